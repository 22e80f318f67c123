"""Work that is done again only when something that it read has changed."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from sideman.rules import Record
from sideman.rules.reads import noting_reads
from sideman.table.noting import alike
from sideman.web.live.snapshot import Snapshot

T = TypeVar("T")
Derivation = Callable[[Any], Any]

MOST_SHARED = 16  # of one name, since each may have to be tried

_NOTHING: Mapping[str, Any] = MappingProxyType({})


@dataclass(slots=True)
class Memo:
    """The result of some work, with everything on which it depended."""

    result: Any
    read: set[str]
    """The names that it noted, such as character-3.health. If one of them changes, it is done again."""
    used: dict[str, Any]
    """Of the values that it was given, those that it used."""
    inner: dict[Hashable, "Memo"]
    """What it recalled or derived, in order."""
    derivation: Derivation | None
    """The work itself, if what uses it depends on the result alone, and so must be able to try it again."""
    reach: set[str] = field(init=False)
    """All that it read, and all that was read to derive anything for it."""

    def __post_init__(self) -> None:
        self.reach = self.read.union(*[each.reach for each in self.inner.values()])


class Memos(NamedTuple):
    """Memos by name, and the snapshot for which they hold."""

    by_name: dict[Hashable, Memo]
    snapshot: Snapshot


Shared = dict[Hashable, deque[tuple[Memo, Snapshot]]]
"""The work that has been done for anyone at a table since its last entry."""


class _InHand(NamedTuple):
    """What the work that is being done has used so far, and what it had inside it last time."""

    used: dict[str, Any]
    inner: dict[Hashable, Memo]
    earlier: Memos


class Memory:
    """One window's work at one moment.

    A result is good for any snapshot that differs in nothing that the work read. That one test tells both
    whether the window's own earlier result still stands, and whether another window's may be shared.
    """

    def __init__(self, snapshot: Snapshot, earlier: Memos | None, shared: Shared) -> None:
        self.table: Any = None
        """What derivations are given."""
        self.kept = Memos({}, snapshot)
        """What was used this time. Only that is handed on, so nothing piles up."""
        self._snapshot = snapshot
        self._shared = shared
        self._derived: dict[Hashable, Memo] = {}
        self._differences: dict[Snapshot, set[str]] = {}
        self._in_hand = _InHand({}, self.kept.by_name, earlier or Memos({}, snapshot))

    def use(self, name: str, value: T) -> T:
        """Note that the work in hand depends on one of the values that it was given."""
        self._in_hand.used[name] = value
        return value

    def recall(self, name: Hashable, work: Callable[[], T], given: Mapping[str, Any] = _NOTHING) -> T:
        """The result of the work, which is done only if no result of that name still holds."""
        _, inner, earlier = self._in_hand
        memo = inner[name] = self._find(name, earlier, given) or self._do(name, earlier, work)
        result: T = memo.result
        return result

    def derive(self, name: Hashable, derivation: Callable[[Any], T]) -> T:
        """As `recall`, but the work in hand depends on the result alone, not on what was read for it."""
        _, inner, earlier = self._in_hand
        memo = inner[name] = self._derive(name, earlier, derivation)
        result: T = memo.result
        return result

    def _derive(self, name: Hashable, earlier: Memos, derivation: Derivation) -> Memo:
        if name not in self._derived:
            found = self._find(name, earlier, _NOTHING)
            self._derived[name] = found or self._do(name, earlier, lambda: derivation(self.table), derivation)
        return self._derived[name]

    def _find(self, name: Hashable, earlier: Memos, given: Mapping[str, Any]) -> Memo | None:
        """The earlier memo if that holds, or else another window's."""
        own = earlier.by_name.get(name)
        if own and _given_the_same(own, given) and (memo := self._renewed(own, earlier.snapshot)):
            return memo
        for anothers, snapshot in self._shared.get(name, ()):
            if _given_the_same(anothers, given) and (memo := self._renewed(anothers, snapshot)):
                return memo
        return None

    def _renewed(self, memo: Memo, snapshot: Snapshot) -> Memo | None:
        """A memo that held for that snapshot as it holds for this one, if it does."""
        if snapshot not in self._differences:
            self._differences[snapshot] = self._snapshot.differences(snapshot)
        differences = self._differences[snapshot]
        if memo.reach.isdisjoint(differences):
            return memo
        if not memo.read.isdisjoint(differences):
            return None
        inner = dict(memo.inner)
        for name, before in memo.inner.items():  # in order, since one may rest on the result of another
            if before.reach.isdisjoint(differences):
                continue
            now: Memo | None
            if before.derivation:
                now = self._derive(name, Memos(memo.inner, snapshot), before.derivation)
            else:
                now = self._renewed(before, snapshot)
            if now is None or (now.result is not before.result and now.result != before.result):
                return None
            inner[name] = now
        return Memo(memo.result, memo.read, memo.used, inner, memo.derivation)

    def _do(
        self, name: Hashable, earlier: Memos, work: Callable[[], Any], derivation: Derivation | None = None
    ) -> Memo:
        before, outer = earlier.by_name.get(name), self._in_hand
        used, inner, _ = self._in_hand = _InHand(
            {}, {}, Memos(before.inner if before else {}, earlier.snapshot)
        )
        try:
            with noting_reads() as read:
                result = work()
        finally:
            self._in_hand = outer
        memo = Memo(result, read, used, inner, derivation)
        self._shared.setdefault(name, deque(maxlen=MOST_SHARED)).append((memo, self._snapshot))
        return memo


def _given_the_same(memo: Memo, given: Mapping[str, Any]) -> bool:
    """Whether each value that the work used is as it was. Of a piece, only the fields that it read count."""
    for name, before in memo.used.items():
        now = given[name]
        if now is not before:
            both_records = isinstance(now, Record) and isinstance(before, Record)
            if not (alike(now, before, memo.read) if both_records else now == before):
                return False
            memo.used[name] = now  # so that next time a glance is enough
    return True
