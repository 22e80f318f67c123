"""The last few actions as one seat sees them. A window keeps its own, and seldom reads the file."""

from collections.abc import Callable
from itertools import chain, islice
from typing import NamedTuple

from sideman.store.live import LiveTable
from sideman.table.amend import may_take_back
from sideman.table.log import Entry
from sideman.table.recap import actions
from sideman.table.records import Seat
from sideman.table.sight import Sight, see_entry, seen_with, sight_of

LOG_LENGTH = 15
MOST_SKIPPED = 1000
MOST_SEEN = 100

See = Callable[[Seat, Entry], Entry | None]


class Recent(NamedTuple):
    seq: int
    """The entry up to which the log has been read."""
    log: list[Entry]
    """The latest entry of each action, newest first."""
    struck: set[int]
    """The actions among those that stand undone."""


class SeenEntries:
    """All of a table's windows that see the same of an entry get one object, which is quick to compare."""

    def __init__(self) -> None:
        self._seen: dict[tuple[int, Sight], Entry | None] = {}

    def see(self, seat: Seat, entry: Entry) -> Entry | None:
        sight = sight_of(seat, entry)
        if (entry.seq, sight) not in self._seen:
            if len(self._seen) >= MOST_SEEN:
                del self._seen[next(iter(self._seen))]
            self._seen[entry.seq, sight] = seen_with(sight, entry)
        return self._seen[entry.seq, sight]


def actions_before(
    table: LiveTable, seat: Seat, seq: int, length: int = LOG_LENGTH, see: See = see_entry
) -> Recent:
    newest = islice(table.newest(seat, seq, length + 5, see), MOST_SKIPPED)
    log = list(islice(actions(newest), length))
    return Recent(seq - 1, log, table.struck(log))


def caught_up(table: LiveTable, seat: Seat, earlier: Recent, see: See) -> Recent | None:
    """None if too much has happened since, or an undo, for the new entries to tell all."""
    missed = table.last.seq - earlier.seq
    entries = table.entries_after(earlier.seq) if missed <= LOG_LENGTH else []
    if len(entries) < missed or any(entry.flips for entry in entries):
        return None
    seen = [each for entry in reversed(entries) if (each := see(seat, entry))]
    moved_on = {entry.action for entry in seen}
    rest = [entry for entry in earlier.log if entry.action not in moved_on]
    log = list(islice(chain(actions(seen), rest), LOG_LENGTH))
    if len(log) < len(earlier.log):
        return None
    return Recent(table.last.seq, log, earlier.struck and earlier.struck & {entry.action for entry in log})


def own_among(entries: list[Entry], seat: Seat) -> set[int]:
    """Those that the seat may take back, by seq."""
    return {entry.seq for entry in entries if may_take_back(seat, entry)}
