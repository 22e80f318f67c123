"""A table in play: each request is decided, committed to the file, and only then remembered."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property
from itertools import chain
from threading import RLock
from time import monotonic

from sideman.dice import Source, random_source
from sideman.errors import Conflict, Refusal, Unavailable
from sideman.rules import Game, Table
from sideman.rules.catalog import load_game
from sideman.store.file import Receipt, TableFile
from sideman.store.pictures.picture import Picture
from sideman.table.changes import applied
from sideman.table.log import Entry
from sideman.table.position import Position
from sideman.table.records import GM_SEAT, Seat, Settings
from sideman.table.sight import see_entry, see_table
from sideman.table.upgrades import upgraded_log, upgraded_state

PAGE = 500


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class SavedTable:
    """Safe to share between threads. `state` is replaced, never changed, so reading it needs no lock."""

    def __init__(self, file: TableFile, dice: Source | None = None) -> None:
        self.id = file.path.stem
        self.path = file.path
        self.dice = dice or random_source()
        self.used = monotonic()
        self.deleted = False
        """Whether it was in the trash when the library last looked."""
        self._file = file
        self._lock = RLock()
        stored, self.last = file.examine()
        self.state = stored
        if self.playable:
            try:
                self.state = upgraded_state(self.game, stored)
            except Unavailable as fault:
                raise Unavailable(f"{self} cannot be played. {fault}") from fault
        # An older file is rewritten only by the first move, so that listing or exporting it changes nothing.
        self._outdated = self.state is not stored

    def __str__(self) -> str:
        return f"“{self.settings.name}” ({self.id})"

    @property
    def settings(self) -> Settings:
        return Settings.read(self.state[Settings.kind])

    @cached_property
    def game(self) -> Game:
        try:
            return load_game(self.settings.game)
        except Refusal as fault:
            raise Unavailable(f"{self} cannot be played. {fault}") from None

    @property
    def playable(self) -> bool:
        """Whether its game is installed, and loads."""
        try:
            return bool(self.game)
        except Unavailable:
            return False

    @property
    def listing(self) -> dict[str, object]:
        """How a list of tables shows it."""
        about = {key: self.state[Settings.kind][key] for key in ("name", "game")}
        return {"id": self.id, **about, "seq": self.last.seq, "played": self.last.time}

    def seat(self, seat_id: str) -> Seat:
        return Seat.read(self.state[seat_id])

    def view(self, seat: Seat) -> Table:
        """The records as a seat may see them now."""
        return see_table(self.game, seat, self.state)

    @contextmanager
    def file(self) -> Iterator[TableFile]:
        """The file, for this thread alone. No entry is made meanwhile."""
        with self._lock:
            self.used = monotonic()
            yield self._file

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def answered(self, receipt: Receipt | None) -> Entry | None:
        """The entry that a request got, if it has been seen before."""
        with self.file() as file:
            if not (receipt and (earlier := file.receipt(receipt.key))):
                return None
        if earlier[0] != receipt.request:
            raise Conflict("This Idempotency-Key was used before, for a different request.")
        return earlier[1]

    def commit(
        self,
        decide: Callable[[Position], Entry],
        receipt: Receipt | None = None,
        pictures: Collection[Picture] = (),
    ) -> Entry:
        """Make the next entry. A request that has been seen before gets its first entry again."""
        with self.file() as file:
            if earlier := self.answered(receipt):
                return earlier
            if self._outdated:
                file.upgrade(self.whole_log(), self.state)
                self._outdated = False
            entry = decide(Position(self.game, self.state, file, self.last.seq + 1, now(), self.dice))
            state = applied(self.state, entry.changes)
            file.append(entry, state, receipt, pictures)
            self.state, self.last = state, entry
            return entry

    def pages(self, after: int = 0) -> Iterator[list[Entry]]:
        """The whole log, oldest first. Nothing in it has passed through `sight`."""
        while True:
            with self.file() as file:
                page = file.after(after, PAGE)
            if not page:
                return
            yield page
            after = page[-1].seq

    def whole_log(self) -> Iterator[Entry]:
        """Every entry, oldest first, as it leads to `state`. Nothing in it has passed through `sight`."""
        stored = chain.from_iterable(self.pages())
        return upgraded_log(self.game, stored) if self._outdated else stored

    def whole_log_backwards(self) -> Iterator[Entry]:
        """The same, newest first."""
        return reversed(list(self.whole_log())) if self._outdated else self.newest(self.seat(GM_SEAT))

    def entries(self, seat: Seat, after: int = 0) -> Iterator[Entry]:
        """The log as a seat may see it, oldest first."""
        return filter(None, (see_entry(seat, entry) for page in self.pages(after) for entry in page))

    def newest(
        self,
        seat: Seat,
        before: int | None = None,
        page_size: int = 40,
        see: Callable[[Seat, Entry], Entry | None] = see_entry,
    ) -> Iterator[Entry]:
        """The log as a seat may see it, newest first."""
        before = before or self.last.seq + 1
        while True:
            with self.file() as file:
                page = file.before(before, page_size)
            if not page:
                return
            yield from filter(None, (see(seat, entry) for entry in page))
            before = page[-1].seq

    def struck(self, entries: list[Entry]) -> set[int]:
        """The actions among these entries that stand undone."""
        with self.file() as file:
            return file.struck({entry.action for entry in entries})
