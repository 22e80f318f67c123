"""The last few actions as one seat sees them. A window keeps its own, and seldom reads the file."""

from collections.abc import Callable
from itertools import chain, islice
from typing import NamedTuple

from sideman.store.live import LiveTable
from sideman.table.amend import may_take_back
from sideman.table.log import Entry
from sideman.table.recap import actions
from sideman.table.records import Seat

LOG_LENGTH = 15
MOST_SKIPPED = 1000


class Recent(NamedTuple):
    seq: int
    """The entry up to which the log has been read."""
    log: list[Entry]
    """The latest entry of each action, newest first."""
    struck: set[int]
    """The actions among those that stand undone."""


def actions_before(table: LiveTable, seat: Seat, seq: int, length: int = LOG_LENGTH) -> Recent:
    newest = islice(table.newest(seat, seq, length + 5), MOST_SKIPPED)
    log = list(islice(actions(newest), length))
    return Recent(seq - 1, log, table.struck(log))


def caught_up(table: LiveTable, earlier: Recent, see: Callable[[Entry], Entry | None]) -> Recent | None:
    """None if too much has happened since, or an undo, for the new entries to tell all."""
    missed = table.last.seq - earlier.seq
    entries = table.entries_after(earlier.seq) if missed <= LOG_LENGTH else []
    if len(entries) < missed or any(entry.flips for entry in entries):
        return None
    seen = [each for entry in reversed(entries) if (each := see(entry))]
    moved_on = {entry.action for entry in seen}
    rest = [entry for entry in earlier.log if entry.action not in moved_on]
    log = list(islice(chain(actions(seen), rest), LOG_LENGTH))
    if len(log) < len(earlier.log):
        return None
    return Recent(table.last.seq, log, earlier.struck and earlier.struck & {entry.action for entry in log})


def own_among(entries: list[Entry], seat: Seat) -> set[int]:
    """Those that the seat may take back, by seq."""
    return {entry.seq for entry in entries if may_take_back(seat, entry)}
