"""A table at the moment when a request reaches it."""

from dataclasses import dataclass
from typing import Any

from sideman.dice import Source
from sideman.errors import NotFound
from sideman.rules import Game
from sideman.rules.table import State
from sideman.table.log import Entry, History
from sideman.table.records import Seat
from sideman.table.sight import may_see


@dataclass(frozen=True)
class Position:
    game: Game
    state: State
    history: History
    seq: int
    """The seq that the next entry takes."""
    time: str
    dice: Source

    def entry(self, seat: Seat, move: str, **content: Any) -> Entry:
        """The next entry, which begins an action unless it is told otherwise."""
        content = {"action": self.seq, **content}
        return Entry(seq=self.seq, time=self.time, seat=seat.id, by=seat.name, move=move, **content)

    def action(self, seq: int, seat: Seat) -> list[Entry]:
        """The entries of an action that this seat may see."""
        entries = self.history.action(seq)
        if not entries or not may_see(seat, entries[-1]):
            raise NotFound(f"The log has no entry {seq}.")
        return entries
