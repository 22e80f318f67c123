"""A Jazz fight that never ends: a GM and five players, each with an attack ready in their form."""

import asyncio
import json
import sqlite3
from dataclasses import dataclass
from itertools import count

PLAYERS = 5
FOES_WHO_ATTACK = 3


@dataclass
class Seat:
    token: str
    form: dict
    """What stands in the seat's form. The GM's is the first foe's."""


class Fight:
    def __init__(self, server, table_id, seats, foes):
        self.server, self.id, self.seats, self.foes = server, table_id, seats, foes
        self.api = f"/api/tables/{table_id}"
        self.browsers = []
        self.turn = asyncio.Lock()
        self._moves = self._requests()
        self._file = sqlite3.connect(server.folder / "tables" / f"{table_id}.sqlite")

    @classmethod
    async def open(cls, server, npcs):
        table_id, gm, players = await open_with_players(server)
        line = f"Thug x{npcs}, +1, Health 60"
        added = await server.post(f"/api/tables/{table_id}/moves/add-npcs", gm, line=line, revealed=True)
        foes = added["result"]["pieces"]
        seats = [
            Seat(token, _attack(hero, foes[number % FOES_WHO_ATTACK]))
            for number, (token, hero) in enumerate(players)
        ]
        seats.insert(0, Seat(gm, _attack(foes[0], seats[0].form["character"])))
        return cls(server, table_id, seats, foes)

    def address_of(self, seat):
        return f"/t/{self.id}?as={seat.form['character']}"

    async def act(self):
        """Make the table's next request, and return its entry's number."""
        async with self.turn:
            token, path, body = self._answer() or next(self._moves)
            return (await self.server.post(f"{self.api}/{path}", token, **body))["seq"]

    async def start_afresh(self):
        """Answer whatever waits, mend everyone and begin a round."""
        while self._answer():
            await self.act()
        gm = self.seats[0].token
        for whom in ({}, {"character": self.foes[-1]}):
            await self.server.post(f"{self.api}/moves/rest", gm, night=True, **whom)
        return (await self.server.post(f"{self.api}/moves/next-round", gm))["seq"]

    def _requests(self):
        """Everyone attacks, and then the GM mends the wounded, so that nobody ever goes down."""
        gm, *players = self.seats
        heroes = [player.form["character"] for player in players]
        for round_ in count():
            yield gm.token, "moves/next-round", {}
            for player in players:
                yield player.token, "moves/act", player.form
            for number, foe in enumerate(self.foes[:FOES_WHO_ATTACK]):
                yield gm.token, "moves/act", _attack(foe, heroes[(round_ + number) % PLAYERS])
                yield gm.token, "moves/rest", {"night": True}
            for foe in self.foes[:FOES_WHO_ATTACK] if round_ % 2 else ():
                yield gm.token, "moves/rest", {"character": foe, "night": True}

    def _answer(self):
        """The question is read from the table's file, since a browser has it without asking the server."""
        found = self._file.execute("SELECT body FROM records WHERE id GLOB 'waiting-*'").fetchall()
        if not found:
            return None
        waiting = json.loads(found[0][0])
        asked = next(
            (seat for seat in self.seats if seat.form["character"] == waiting["asked"]), self.seats[0]
        )
        return asked.token, "answers", {"seq": waiting["seq"], "answer": waiting["question"]["default"]}


async def open_with_players(server):
    """A new table's id, its GM's token, and the token and the character of each player."""
    opened = await server.post("/api/tables", server.host, game="jazz")
    api, players = f"/api/tables/{opened['id']}", []
    for number in range(PLAYERS):
        seat = await server.post(f"{api}/seats", "", invite=opened["invite"], name=f"Player {number + 1}")
        added = await server.post(f"{api}/characters", seat["token"], seed=number)
        players.append((seat["token"], added["result"]["character"]))
    return opened["id"], opened["gm_token"], players


def _attack(character, target):
    return {"character": character, "action": "harm", "target": target}
