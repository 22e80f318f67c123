"""Whether a change to a piece matters to work that has noted what it read; see rules/noted_fields.py."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Set
from functools import cache, cached_property

from sideman.rules import Game, Record
from sideman.rules.noted_fields import NOTED_WHOLE, NotedField, fields_in
from sideman.rules.records import kind_of
from sideman.rules.table import State
from sideman.table.records import kinds


@cache
def fields_in_play(kind: type[Record]) -> frozenset[str]:
    """Those that are noted one by one. A change to any other matters to whoever has the record at all."""
    members = ChainMap(*(dict(vars(base)) for base in kind.__mro__))
    # What a piece has worked out once, or can be looked up by, is used again without reading a field.
    remembers = (
        kind.__private_attributes__
        or members["__hash__"]
        or any(isinstance(each, cached_property) for each in members.values())
    )
    stored_otherwise = any(field.alias or field.exclude for field in kind.model_fields.values())
    if remembers or stored_otherwise or members["__dict__"] is not NOTED_WHOLE:
        return frozenset()
    return frozenset(name for name in kind.model_fields if isinstance(members.get(name), NotedField))


def alike(one: Record, other: Record, noted: Set[str]) -> bool:
    """Whether two versions of a record are the same to work that noted only these."""
    if type(one) is not type(other):
        return False
    in_play = frozenset() if f"{one.id}.*" in noted else fields_in_play(type(one))
    others = fields_in(other)
    for name, value in fields_in(one).items():
        if value is not others.get(name):
            matters = name not in in_play or f"{one.id}.{name}" in noted
            if matters and value != others.get(name):
                return False
    return True


def fields_among(noted: Set[str]) -> list[str]:
    return sorted(name for name in noted if "." in name)


def changes_between(game: Game, before: State, after: State) -> Iterator[str]:
    """The ids of the records that differ. If only fields in play do, each is named: character-3.health."""
    yield from before.keys() ^ after.keys()
    for record_id, new in after.items():
        if record_id in before and (old := before[record_id]) is not new and old != new:
            changed = {key for key in old.keys() & new.keys() if old[key] != new[key]}
            changed |= old.keys() ^ new.keys()
            if changed <= fields_in_play(kinds(game)[kind_of(record_id)]):
                yield from (f"{record_id}.{name}" for name in sorted(changed))
            else:
                yield record_id


def names_noted_for(changes: Iterable[str]) -> set[str]:
    """Every name that work may have noted for these changes.

    A wound gives character-3.health, and character-3.* for work that took the piece whole.
    A new name gives character-3, and character for work that went through all of that kind.
    """
    names = set()
    for name in changes:
        record_id, _, field = name.partition(".")
        names |= {name, f"{record_id}.*" if field else kind_of(record_id)}
    return names
