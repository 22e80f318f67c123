"""The table and the seat as templates get them: read-only, and noting whatever is read of them."""

from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from sideman.rules import Game, Record, Rulings, Table
from sideman.rules.reads import note_read
from sideman.rules.records import kind_of
from sideman.table.offers import Offer, offer
from sideman.web.live.memory import Memory
from sideman.web.live.parsed import ParsedRecords

if TYPE_CHECKING:
    from sideman.web.live.view import View

T = TypeVar("T")
R = TypeVar("R", bound=Record)


class WatchedTable(Table):
    """Its records are parsed once for each time that they change, and shared, so nothing may change them."""

    def __init__(self, table: Table, memory: Memory, parsed: ParsedRecords) -> None:
        vars(self).update(vars(table))
        self._memory = memory
        self._plain = table
        self._parsed = parsed
        self._ids_by_kind = parsed.ids_by_kind(self._state)
        self._lists: dict[type[Record], list[Any]] = {}

    @property
    def rulings(self) -> Rulings:  # type: ignore[override]
        note_read(["@rulings"])
        return self._plain.rulings

    @property
    def seat(self) -> str:  # type: ignore[override]
        note_read(["@seat"])
        return self._plain.seat

    @property
    def by_gm(self) -> bool:  # type: ignore[override]
        note_read(["@is_gm"])
        return self._plain.by_gm

    def derive(self, name: Hashable, work: Callable[["WatchedTable"], T]) -> T:
        """Something worked out from the table, again only when what it read there has changed.

        Whatever uses it depends on the result alone, and so is left as it is if the result comes out equal.
        `name` must tell this work from any other, and `work` must use only the table that it is given.
        It gives no pieces, only their ids, since the fields that it did not read would go stale.
        """
        return self._memory.derive(name, work)

    def offer(self, game: Game, move: str, chosen: Mapping[str, Any]) -> Offer:
        """Each list of choices is remembered too, so that a wound lists nobody's traits again."""

        def work_out(table: WatchedTable) -> Offer:
            return offer(game, table, move, chosen, table.derive)

        return self.derive(("offer", move, repr(chosen)), work_out)

    def every(self, kind: type[R]) -> list[R]:
        """Only the kind is noted, which stands for each record of it."""
        if kind not in self._ids_by_kind:
            self._ids_by_kind[kind] = self._words_for(kind), self._plain._ids(kind)
        words, record_ids = self._ids_by_kind[kind]
        note_read(words)
        if kind not in self._lists:
            self._lists[kind] = list(map(self._stored, record_ids))
        return list(self._lists[kind])

    def plays(self, piece: Record) -> bool:
        """Derived, so that what follows from it is shared by all who get the same answer."""
        piece_id = piece.id
        if self.by_gm or piece is not self._stored(piece_id):
            return super().plays(piece)

        def is_played(table: Table) -> bool:
            now = table._load(Record, piece_id)
            return now is not None and now.played_by_seat(table.seat)

        return self.derive(("plays", piece_id), is_played)

    def _load(self, kind: type[R], record_id: str) -> R | None:
        note_read([record_id])
        record = self._stored(record_id) if self._is_of(kind, record_id) else None
        return record if isinstance(record, kind) else None

    def _blank(self, kind: type[R], record_id: str) -> R:
        return self._parsed.get(kind, {"id": record_id})

    def _stored(self, record_id: str) -> Record | None:
        if record_id not in self._held and record_id in self._state:
            self._held[record_id] = self._parsed.get(self._kinds[kind_of(record_id)], self._state[record_id])
        return self._held.get(record_id)


class WatchedSeat:
    """Most templates ask only whether the seat is the GM's, and so can be shared by all the players."""

    def __init__(self, view: "View") -> None:
        self._view = view

    @property
    def is_gm(self) -> bool:
        return self._view.is_gm

    def __getattr__(self, name: str) -> Any:
        return getattr(self._view.seat, name, None)

    def __str__(self) -> str:
        return str(self.name)

    def __eq__(self, other: object) -> bool:
        return bool(getattr(other, "id", None) == self.id)

    def __hash__(self) -> int:
        return hash(self.id)
