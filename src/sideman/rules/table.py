"""The table as a move handles it: a scratch copy of the state, which notes what was read and changed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from typing import Any, TypeVar

from sideman.errors import Forbidden, NotFound, Refusal
from sideman.rules.noted_fields import fields_in
from sideman.rules.reads import note_read
from sideman.rules.records import Record, age, hides_numbers, kind_of
from sideman.rules.rulings import Rulings
from sideman.rules.visibility import SeenBy
from sideman.rules.working import Numbers, Working

R = TypeVar("R", bound=Record)

State = Mapping[str, Mapping[str, Any]]
"""Every record of a table as plain data, by id."""

MOST_OF_A_KIND = 500


class Table:
    """Hands out records to read and to change. Nothing is saved unless the move ends without a refusal.

    A record that is held across a roll or a question is brought up to date when the move goes on, so a
    change to it applies to the table as it is by then. Do not hold a list or a model from inside one.
    """

    def __init__(
        self,
        state: State,
        kinds: Mapping[str, type[Record]],
        rulings: Rulings,
        seat: str,
        by_gm: bool,
        working: Working | None = None,
    ) -> None:
        self.rulings = rulings
        self.seat = seat
        """The id of the seat that makes the move, or looks at the page."""
        self.by_gm = by_gm
        self.resuming = False
        """Whether a move that has waited is being checked again, when whose turn it is no longer matters."""
        self.forecasting = False
        """Whether only the move's chances are wanted, and it will not be made."""
        self._state = state
        self._kinds = kinds
        self._working = working or Working()
        self._seq = 0
        self._held: dict[str, Record] = {}
        self._removed: set[str] = set()
        self._named: set[str] = set()

    def get(self, kind: type[R], record_id: str) -> R:
        """The record with this id. Only those who may see it may name it, and only they see the move."""
        record = self._load(kind, record_id)
        if record is None or not self.sees(record):
            raise NotFound(f"There is no such {getattr(kind, 'kind', 'piece')} at this table now.")
        self._name(record)
        return record

    def find(self, kind: type[R], record_id: str | None) -> R | None:
        """The record with this id, unless it is gone or hidden."""
        record = self._load(kind, record_id) if record_id else None
        return None if record is None or record.hidden_by_gm() else record

    def one(self, kind: type[R]) -> R:
        """The table's only record of this kind."""
        own = next((each for each in self._kinds.values() if issubclass(each, kind)), kind)
        record_id = self._stored_as(own)
        return self._load(own, record_id) or self._blank(own, record_id)

    def has(self, kind: type[Record]) -> bool:
        """Whether the game has records of this kind at all: rounds, say."""
        return any(issubclass(each, kind) for each in self._kinds.values())

    def all(self, kind: type[R]) -> list[R]:
        """Those that are in play and in sight, oldest first."""
        return [record for record in self.every(kind) if not (record.hidden_by_gm() or record.in_builder())]

    def in_play(self, kind: type[R]) -> list[R]:
        """Those that this seat could choose: the GM's hidden ones too, and no drafts."""
        return [piece for piece in self.every(kind) if not piece.in_builder() and self.sees(piece)]

    def each(self, kind: type[R]) -> Iterator[R]:
        """Those that are in play, hidden or not. What a loop notes about a hidden one stays secret."""
        for piece in self.every(kind):
            if not piece.in_builder():
                with self.about(piece):
                    yield piece

    def every(self, kind: type[R]) -> list[R]:
        """All of a kind, drafts and hidden ones too. A page's table holds only what its seat may see."""
        return [record for record_id in self._ids(kind) if (record := self._load(kind, record_id))]

    @contextmanager
    def about(self, piece: Record, field: str = "") -> Iterator[None]:
        """Keep the working of a block from whoever may not see the piece, or that field of it."""
        outer = self._working.seen_by
        self._working.seen_by = outer & piece.who_may_see(field)
        try:
            with self._working.marking(Numbers.HIDDEN if hides_numbers(fields_in(piece)) else None):
                yield
        finally:
            self._working.seen_by = outer

    @contextmanager
    def in_secret(self) -> Iterator[None]:
        """Keep the working of a block for the GM. What the block names does not make the move a secret."""
        outer, self._working.seen_by = self._working.seen_by, SeenBy.GM
        try:
            yield
        finally:
            self._working.seen_by = outer

    def add(self, record: R) -> R:
        """Put a new record on the table, and give it its id."""
        kind = self._stored_as(type(record))
        first = f"{kind}-{self._seq}"
        siblings = sum(each == first or each.startswith(f"{first}-") for each in self._ids_of({kind}))
        record.id = first + (f"-{siblings + 1}" if siblings else "")
        return self.put_back(record)

    def put_back(self, record: R) -> R:
        """Put a record on the table under the id that it has."""
        if len(self._ids_of({kind_of(record.id)}) - self._removed) >= MOST_OF_A_KIND:
            raise Refusal(f"A table holds at most {MOST_OF_A_KIND} of a kind: remove a {record.kind} first.")
        self._held[record.id] = record
        self._name(record)
        return record

    def read(self, stored: Mapping[str, Any]) -> Record:
        """A record from its plain data. It is not on the table until it is added or put back."""
        return self._kinds[kind_of(stored["id"])].read(stored)

    def remove(self, record: Record) -> None:
        """Take a record off the table. Others may still hold its id, so follow ids with `find`."""
        self._removed.add(record.id)

    def sees(self, record: Record, field: str = "") -> bool:
        """Whether this seat may see a record, or one of its fields."""
        seen_by = record.who_may_see(field)
        return not seen_by.secret or self.by_gm or self.seat in seen_by

    def plays(self, piece: Record) -> bool:
        """Whether this seat may make the piece's moves."""
        return self.by_gm or piece.played_by_seat(self.seat)

    def own(self, kind: type[R], piece_id: str) -> R:
        """The piece with this id, if this seat plays it."""
        piece = self.get(kind, piece_id)
        if not self.plays(piece):
            raise Forbidden(f"{piece} is not your character.")
        return piece

    @property
    def named(self) -> list[Record]:
        """The records that the move asked for by id, or added."""
        return [self._held[each] for each in sorted(self._named) if each in self._held]

    def is_tied_up(self, piece: Record, move: str) -> bool:
        """Whether a move of this name is waiting that names the piece. A secret one does not count."""
        waiting = [self._state[each] for each in self._ids(self._kinds["waiting"])]
        in_sight = [each for each in waiting if not (each.get("secret") or each.get("veiled"))]
        return any(each["move"] == move and piece.id in each["fields"].values() for each in in_sight)

    def _stored_as(self, kind: type[Record]) -> str:
        """A common record goes by another word at the table of a game that has taken its own."""
        return next((word for word, each in self._kinds.items() if each is kind), kind.kind)

    def _is_of(self, kind: type[Record], record_id: str) -> bool:
        stored_as = self._kinds.get(kind_of(record_id))
        return stored_as is not None and issubclass(stored_as, kind)

    def _words_for(self, kind: type[Record]) -> set[str]:
        return {word for word, stored_as in self._kinds.items() if issubclass(stored_as, kind)}

    def _ids(self, kind: type[Record]) -> list[str]:
        words = self._words_for(kind)
        note_read(words)
        return sorted(self._ids_of(words), key=age)

    def _ids_of(self, words: set[str]) -> set[str]:
        return {each for each in chain(self._state, self._held) if kind_of(each) in words}

    def _parse(self, record_id: str) -> Record:
        return self._kinds[kind_of(record_id)].read(self._state[record_id])

    def _load(self, kind: type[R], record_id: str) -> R | None:
        note_read([record_id])
        if not self._is_of(kind, record_id) or record_id in self._removed:
            return None
        if record_id not in self._held and record_id in self._state:
            self._hold(self._parse(record_id))
        record = self._held.get(record_id)
        return record if isinstance(record, kind) else None

    def _blank(self, kind: type[R], record_id: str) -> R:
        return self._hold(kind.read({"id": record_id}))

    def _hold(self, record: R) -> R:
        record.model_fields_set.clear()  # from here on, it lists the fields that the move assigns
        self._held[record.id] = record
        return record

    def _name(self, record: Record) -> None:
        if not self._working.secret:
            self._named.add(record.id)
