"""A table's records as its pages get them: parsed once for each time that they change, and shared."""

from collections.abc import Set
from typing import Any, TypeVar

from sideman.rules import Record
from sideman.rules.noted_fields import fields_in
from sideman.rules.table import State
from sideman.table.changes import Stored

R = TypeVar("R", bound=Record)

MOST_VERSIONS = 3
MOST_ID_LISTS = 16

IdsByKind = dict[type[Record], tuple[set[str], list[str]]]
"""For each class of record, the words that its ids may begin with, and those ids in order."""


class ParsedRecords:
    """The last few versions of each record of a table. Seats that see less of one have their own."""

    def __init__(self) -> None:
        self._versions: dict[str, list[tuple[Stored, Any]]] = {}
        self._ids: dict[frozenset[str], IdsByKind] = {}

    def ids_by_kind(self, records: State) -> IdsByKind:
        """Filled in as it is needed, by all the seats that see the same records."""
        if len(self._ids) > MOST_ID_LISTS:
            self._ids.clear()
        return self._ids.setdefault(frozenset(records), {})

    def get(self, kind: type[R], stored: Stored) -> R:
        versions = self._versions.setdefault(stored["id"], [])
        record: R
        for data, record in versions:
            if data is stored or data == stored:
                return record
        record = kind.read(stored)
        if versions:
            _share_equal_fields(record, versions[0][1])
        versions[:] = [(stored, record), *versions[: MOST_VERSIONS - 1]]
        return record

    def keep_only(self, record_ids: Set[str]) -> None:
        for record_id in self._versions.keys() - record_ids:
            del self._versions[record_id]


def _share_equal_fields(record: Record, before: Record) -> None:
    """A sheet is then compared once, and not again for each part that shows it."""
    fields, earlier = fields_in(record), fields_in(before)
    for name, value in fields.items():
        if name in earlier and earlier[name] == value:
            fields[name] = earlier[name]
