"""All that a page may depend on, and what differs between two windows or two moments."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from sideman.rules import Game
from sideman.rules.table import State
from sideman.table.log import Entry
from sideman.table.noting import changes_between, names_noted_for
from sideman.table.records import Seat
from sideman.web.live.recent import Recent


class SeenRecords:
    """The records that some windows see. What has changed in them is worked out once for all of those."""

    def __init__(self, game: Game, state: State) -> None:
        self.state = state
        self._game = game
        self._changes: WeakKeyDictionary[SeenRecords, list[str]] = WeakKeyDictionary()

    def changes_since(self, other: "SeenRecords") -> list[str]:
        if other not in self._changes:
            self._changes[other] = list(changes_between(self._game, other.state, self.state))
        return self._changes[other]


@dataclass(frozen=True, eq=False)
class Snapshot:
    """What one window knows at one moment. Work that reads a field notes its name as @log or @seat."""

    seen: SeenRecords
    rulings: dict[str, Any]
    """The chosen readings and the house rules."""
    seat: Seat
    is_gm: bool
    opened: frozenset[str]
    """The ids of the panels that the person has opened. The others need not be filled."""
    seq: int
    log: list[Entry]
    struck: set[int]
    """The actions of the log that stand undone."""
    own: set[int]
    """The entries of the log that the seat may take back."""

    @property
    def records(self) -> State:
        return self.seen.state

    @property
    def recent(self) -> Recent:
        return Recent(self.seq, self.log, self.struck)

    def differences(self, other: "Snapshot") -> set[str]:
        """Work that noted none of these names comes out the same for both."""
        names, others = set(), vars(other)
        for name, value in vars(self).items():
            if value is not others[name] and value != others[name]:
                names.add(f"@{name}")
        if changes := self.seen.changes_since(other.seen):
            names |= {"@records", *names_noted_for(changes)}  # @records is noted by whatever takes them all
        return names
