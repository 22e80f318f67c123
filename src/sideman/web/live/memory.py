"""Work that is done again only when something that it read has changed."""

from collections.abc import Callable, Hashable, Mapping, Set
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, TypeVar

from sideman.rules import Game, Record
from sideman.rules.reads import noting_reads
from sideman.table.noting import alike
from sideman.web.live.snapshot import Snapshot

T = TypeVar("T")

_NOTHING: Mapping[str, Any] = MappingProxyType({})


@dataclass(slots=True)
class Memo:
    """The result of some work, with everything on which it depended."""

    result: Any
    read: set[str]
    """The names that it noted, such as character-3.health. If one of them changes, it is done again."""
    used: dict[str, Any]
    """Of the values that it was given, those that it used."""
    derivation: Callable[[Any], Any] | None
    """The work itself, if others depend only on its result and so must be able to try it again."""
    reach: set[str] = field(default_factory=set)
    """Those names, and all that were noted by what it derived. If none changes, it holds at a glance."""
    children: dict[Hashable, "Memo"] = field(default_factory=dict)
    """What it recalled or derived, in order."""
    descendants: dict[Hashable, "Memo"] = field(default_factory=dict)

    def include(self, name: Hashable, child: "Memo") -> None:
        if not child.derivation:
            self.read |= child.read
        self.reach |= child.reach
        self.descendants |= child.descendants
        self.children[name] = self.descendants[name] = child


@dataclass(slots=True)
class Memos:
    """Memos by name, which all hold for one snapshot."""

    snapshot: Snapshot
    by_name: dict[Hashable, Memo] = field(default_factory=dict)


Shared = dict[Hashable, list[tuple[Snapshot, Memo]]]
"""The work that has been done for anyone at a table since its last entry."""


class Memory:
    """One window's work at one moment.

    A result is good for any snapshot that differs in nothing that the work read. That one test tells both
    whether the window's own earlier result still stands, and whether another window's may be shared.
    """

    def __init__(self, game: Game, snapshot: Snapshot, earlier: Memos | None, shared: Shared) -> None:
        self.kept = Memos(snapshot)
        """What was used this time. Only that is handed on, so nothing piles up."""
        self.table: Any = None
        """What derivations are given."""
        self._game = game
        self._earlier = earlier or Memos(snapshot)
        self._shared = shared
        self._differences: dict[Snapshot, set[str]] = {}
        self._in_hand: Memo | None = None

    def use(self, name: str, value: T) -> T:
        """Note that the work in hand depends on one of the values that it was given."""
        if self._in_hand:
            self._in_hand.used[name] = value
        return value

    def recall(self, name: Hashable, work: Callable[[], T], given: Mapping[str, Any] = _NOTHING) -> T:
        """The result of the work, which is done only if no result of that name still holds."""
        memo = self._find(name, given) or self._do(name, work)
        if self._in_hand:
            self._in_hand.include(name, memo)
        else:
            self._keep(name, memo)
        result: T = memo.result
        return result

    def derive(self, name: Hashable, work: Callable[[Any], T]) -> T:
        """The same, but the work in hand depends on the result alone, and not on what was read for it."""
        memo = self._derived(name, work)
        if self._in_hand:
            self._in_hand.include(name, memo)
        result: T = memo.result
        return result

    def _derived(self, name: Hashable, work: Callable[[Any], Any]) -> Memo:
        memo = self.kept.by_name.get(name)
        if memo is None:
            memo = self._find(name, _NOTHING) or self._do(name, lambda: work(self.table), work)
            self._keep(name, memo)
        return memo

    def _keep(self, name: Hashable, memo: Memo) -> None:
        self.kept.by_name |= memo.descendants
        self.kept.by_name[name] = memo

    def _find(self, name: Hashable, given: Mapping[str, Any]) -> Memo | None:
        """The window's own earlier memo if that holds, or else another window's."""
        own = self._earlier.by_name.get(name)
        if own and (memo := self._if_it_holds(own, self._earlier.snapshot, given)):
            return memo
        for snapshot, anothers in self._shared.get(name, ()):
            if memo := self._if_it_holds(anothers, snapshot, given):
                return memo
        return None

    def _if_it_holds(self, memo: Memo, snapshot: Snapshot, given: Mapping[str, Any]) -> Memo | None:
        if memo.used and not _given_the_same(memo, given):
            return None
        if snapshot not in self._differences:
            self._differences[snapshot] = self.kept.snapshot.differences(snapshot, self._game)
        differences = self._differences[snapshot]
        return memo if memo.reach.isdisjoint(differences) else self._renewed(memo, differences)

    def _renewed(self, memo: Memo, differences: Set[str]) -> Memo | None:
        """A copy for this snapshot, if all that it derived comes out equal.

        That is tried in its first order, since a later derivation may rest on an earlier result.
        """
        if not memo.read.isdisjoint(differences):
            return None
        renewed = Memo(memo.result, memo.read, memo.used, memo.derivation, set(memo.read))
        for name, child in memo.children.items():
            now: Memo | None
            if child.reach.isdisjoint(differences):
                now = child
            elif child.derivation:
                now = self._derived(name, child.derivation)
            else:
                now = self._renewed(child, differences)
            if now is None or (now.result is not child.result and now.result != child.result):
                return None
            renewed.include(name, now)
        return renewed

    def _do(
        self, name: Hashable, work: Callable[[], Any], derivation: Callable[[Any], Any] | None = None
    ) -> Memo:
        outer = self._in_hand
        try:
            with noting_reads() as read:
                memo = self._in_hand = Memo(None, read, {}, derivation)
                memo.result = work()
        finally:
            self._in_hand = outer
        memo.reach |= read
        self._shared.setdefault(name, []).append((self.kept.snapshot, memo))
        return memo


def _given_the_same(memo: Memo, given: Mapping[str, Any]) -> bool:
    """A value that is as good as the one before takes its place, so that next time a glance is enough."""
    for name, before in memo.used.items():
        now = given[name]
        if now is not before:
            both_records = isinstance(now, Record) and isinstance(before, Record)
            if not (alike(now, before, memo.read) if both_records else now == before):
                return False
            memo.used[name] = now
    return True
