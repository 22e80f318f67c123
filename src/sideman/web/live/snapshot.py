"""All that a page may depend on, and what differs between two windows or two moments."""

from dataclasses import dataclass
from typing import Any

from sideman.rules import Game
from sideman.rules.table import State
from sideman.table.log import Entry
from sideman.table.noting import names_changed
from sideman.table.records import Seat
from sideman.web.live.recent import Recent


@dataclass(frozen=True, eq=False)
class Snapshot:
    """What one window knows at one moment. Work that reads a field notes its name as @log or @seat."""

    records: State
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
    def recent(self) -> Recent:
        return Recent(self.seq, self.log, self.struck)

    def differences(self, other: "Snapshot", game: Game) -> set[str]:
        """Work that noted none of these names comes out the same for both."""
        names, others = set(), vars(other)
        for name, value in vars(self).items():
            if value is not others[name] and value != others[name]:
                names.add(f"@{name}")
        if "@records" in names:
            names |= names_changed(game, other.records, self.records)
        return names
