from functools import partial

import pytest

from sideman.rules.catalog import load_game
from sideman.store.demo import demonstrate
from sideman.store.library import Library
from sideman.table import amend, referee, seating
from sideman.table.records import GM_SEAT


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path / "data")
    yield library
    library.close()


@pytest.fixture
def move():
    def make(table, name, seat=GM_SEAT, /, **body):
        return table.commit(partial(referee.begin, seat=table.seat(seat), name=name, body=body))

    return make


@pytest.fixture
def table(library, move):
    """It has a player (seat-6), secrets, an undone action, and at its end a waiting choice."""
    table = demonstrate(library, load_game("jazz"))
    assert table.commit(partial(seating.join, name="Inés")).seat == "seat-6"
    move(table, "add-npcs", line="Lurker")
    move(table, "say", text="The butler did it.", hidden=True)
    move(table, "free-roll", "seat-6", expression="4d6kh3", note="two\nlines, 龍")
    slip = move(table, "damage", character="character-3", amount=2)
    table.commit(partial(amend.undo, seat=table.seat(GM_SEAT), body={"seq": slip.seq}))
    assert move(table, "act", character="character-2", dice=[6, 6]).waiting
    return table
