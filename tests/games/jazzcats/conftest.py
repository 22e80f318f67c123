import json

import pytest

from sideman.games.jazzcats import GAME
from sideman.games.jazzcats.pieces import Cat
from sideman.games.jazzcats.sheet import CatSheet
from sideman.rules import Refusal


class Player:
    """Someone at the table with a cat, who makes its moves from their own seat."""

    def __init__(self, table, name, **sheet):
        self.table = table
        self.seat = table.join(f"{name}'s player")
        self.id = table.add(CatSheet.read({"name": name, **sheet}), self.seat)

    def __call__(self, move, **fields):
        return self.table.move(move, self.seat, character=self.id, **fields)

    @property
    def cat(self):
        return self.table.get(Cat, self.id)

    @property
    def uses(self):
        return self.cat.sheet.items


@pytest.fixture
def table(tabletop):
    return tabletop(GAME)


@pytest.fixture
def player(table):
    return lambda name, **sheet: Player(table, name, **sheet)


@pytest.fixture
def fats(player):
    return player("Fats", size=4, axe="Skins", vice="Hooch", things=["Lock pick", "Yo-Yo"])


@pytest.fixture
def slim(player):
    return player("Slim", call=2, size=2, spell="Sleep", axe="Horn", vice="Hope", things=["Flashlight"])


@pytest.fixture
def refused(table):
    """Checks that a move is refused for a reason, and changes nothing."""

    def check(reason, make, *move, **fields):
        before = table.state, len(table.log())
        with pytest.raises(Refusal, match=reason):
            make(*move, **fields)
        assert (table.state, len(table.log())) == before

    return check


@pytest.fixture
def work(sideman):
    """Works a rule on the command line, for its result or its odds."""

    def run(line):
        reply = json.loads(sideman(f"jazzcats {line} --json").stdout)
        return reply.get("result", reply)

    return run
