"""A table as one seat sees it at one moment. Pages are made from this, and all of it has passed `sight`."""

from operator import itemgetter
from typing import Any, Generic, TypeVar

from sideman.rules import Character, Table
from sideman.rules.reads import note_read
from sideman.rules.table import State
from sideman.table.log import Entry
from sideman.table.records import Seat, Waiting, waiting_in
from sideman.table.sight import see_table
from sideman.web.access import Visit
from sideman.web.live.common import Common
from sideman.web.live.memory import Memory, Memos
from sideman.web.live.portraits import portrait_url
from sideman.web.live.recent import actions_before, caught_up, own_among
from sideman.web.live.snapshot import Snapshot
from sideman.web.live.watched import WatchedTable

T = TypeVar("T")


class Noted(Generic[T]):
    """A field of the view's snapshot. Whatever reads it is done again when it differs."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name, self._noted = name, [f"@{name}"]

    def __get__(self, view: "View", owner: object) -> T:
        note_read(self._noted)
        value: T = getattr(view.snapshot, self._name)
        return value


class View:
    """It starts from what its window kept of an `earlier` view, and takes in what has happened since."""

    seat = Noted[Seat]()
    """What reads this is shared with no other seat, as it can be if it asks only `is_gm`."""
    is_gm = Noted[bool]()
    opened = Noted[frozenset[str]]()
    records = Noted[State]()
    seq = Noted[int]()
    log = Noted[list[Entry]]()
    struck = Noted[set[int]]()
    own = Noted[set[int]]()

    def __init__(self, visit: Visit, opened: frozenset[str], earlier: Memos | None, common: Common) -> None:
        saved = visit.table
        self.visit = visit
        """Reading this is not noted."""
        self.game = saved.game
        self.home = f"/t/{saved.id}"
        self.api = f"/api/tables/{saved.id}"
        with saved.file():  # so that the state, the log and their seq belong together
            visit.confirm()
            state = saved.state
            seat, see = common.parsed.get(Seat, state[visit.seat.id]), common.entries.see
            recent = earlier and caught_up(saved, seat, earlier.snapshot.recent, see)
            seq, log, struck = recent or actions_before(saved, seat, saved.last.seq + 1, see=see)
        plain = see_table(self.game, seat, state)
        self.snapshot = Snapshot(
            seen=common.seen_records(self.game, plain._state),
            rulings=vars(plain.rulings),
            seat=seat,
            is_gm=seat.is_gm,
            opened=opened,
            seq=seq,
            log=log,
            struck=struck,
            own=own_among(log, seat),
        )
        self.memory = Memory(self.snapshot, earlier, common.memos)
        self.table = self.memory.table = WatchedTable(plain, self.memory, common.parsed)

    def close(self) -> Memos:
        """What the window keeps for its next view."""
        self.memory.table = None  # or the two would hold each other until the garbage collector came
        return self.memory.kept

    @property
    def seats(self) -> dict[str, Seat]:
        return {each.id: each for each in self.table.every(Seat)}

    @property
    def portraits(self) -> dict[str, str]:
        """The address of each character's, by id."""
        game, api = self.game, self.api

        def addresses(table: Table) -> dict[str, str]:
            return {each.id: portrait_url(game, api, each) for each in table.every(Character)}

        return self.table.derive("portraits", addresses)

    @property
    def waiting(self) -> list[Any]:
        note_read([Waiting.kind])
        return sorted(waiting_in(self.snapshot.records), key=itemgetter("action"))

    @property
    def latest(self) -> Entry | None:
        """The last result that is worth showing."""
        return next((entry for entry in self.log if not entry.quiet), None)

    def entry(self, seq: int) -> Entry:
        """One that the seat is known to see, such as that which asked a waiting question."""
        logged = next((entry for entry in self.log if entry.seq == seq), None)
        return logged or next(self.visit.table.newest(self.seat, seq + 1, page_size=1))
