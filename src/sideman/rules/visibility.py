"""Who may see something: everyone, some seats, or the GM alone. The GM sees everything."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class SeenBy:
    """`SeenBy.EVERYONE`, `SeenBy.GM`, or `SeenBy.only(seat, ...)`. `a & b` is those who may see both."""

    EVERYONE: ClassVar["SeenBy"]
    GM: ClassVar["SeenBy"]

    secret: bool
    seats: tuple[str, ...] = ()
    """The ids of the seats that share a secret with the GM."""

    @staticmethod
    def only(*seats: str) -> "SeenBy":
        return SeenBy(True, tuple(sorted(set(seats))))

    def __contains__(self, seat: str) -> bool:
        return not self.secret or seat in self.seats

    def __and__(self, other: "SeenBy") -> "SeenBy":
        return SeenBy.only(*(seat for seat in self.seats if seat in other)) if self.secret else other

    def __or__(self, other: "SeenBy") -> "SeenBy":
        return SeenBy.only(*self.seats, *other.seats) if self.secret and other.secret else SeenBy.EVERYONE


SeenBy.EVERYONE = SeenBy(False)
SeenBy.GM = SeenBy(True)


def gm_only(*fields: str) -> dict[str, list[str]]:
    """A default for a record's `private_fields`."""
    return {field: [] for field in fields}


def has_a_secret(record: Mapping[str, Any]) -> bool:
    """Whether a player may see less than all of it. Every field that hides something must be named here."""
    return any(map(record.get, ("hidden", "private_fields", "sideman_follows", "sideman_numbers_hidden")))


def followed_by(record: Mapping[str, Any]) -> Sequence[str]:
    """The ids of the records that must be seen for this one to be: a token's piece, and its map."""
    return record.get("sideman_follows") or ()


def who_sees(record: Mapping[str, Any], field: str = "") -> SeenBy:
    """Who may see a stored record, or one of its fields."""
    shown_to = record.get("sideman_shown_to") or ()
    seen_by = SeenBy.only(*shown_to) if record.get("hidden") else SeenBy.EVERYONE
    private = record.get("private_fields") or {}
    return seen_by & SeenBy.only(*private[field]) if field in private else seen_by
