"""A tally: some or all of the outcomes of a roll, with whole-number weights over one denominator."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import Generic, TypeVar

from sideman.dice.exact.polynomials import K, gather, pair_up

J = TypeVar("J")


@dataclass(slots=True)
class Tally(Generic[K]):
    weights: dict[K, int]
    denominator: int

    @property
    def weight(self) -> int:
        return sum(self.weights.values())

    @property
    def bits(self) -> int:
        return self.denominator.bit_length()

    def map(self, change: Callable[[K], J]) -> "Tally[J]":
        return Tally(
            gather(zip(map(change, self.weights), self.weights.values(), strict=True)), self.denominator
        )

    def split(self, wanted: Container[K]) -> "tuple[Tally[K], Tally[K]]":
        """The outcomes that are wanted, and the others."""
        hits = {key: weight for key, weight in self.weights.items() if key in wanted}
        misses = {key: weight for key, weight in self.weights.items() if key not in hits}
        return Tally(hits, self.denominator), Tally(misses, self.denominator)

    def scaled(self, numerator: int, denominator: int) -> "Tally[K]":
        weights = {key: weight * numerator for key, weight in self.weights.items()} if numerator else {}
        return Tally(weights, self.denominator * denominator)

    def joined(self, other: "Tally[K]", join: Callable[[K, K], K]) -> "Tally[K]":
        return Tally(pair_up(self.weights, other.weights, join), self.denominator * other.denominator)

    def reduced(self) -> "Tally[K]":
        common = gcd(self.denominator, *self.weights.values())
        if common == 1:
            return self
        return Tally(
            {key: weight // common for key, weight in self.weights.items()}, self.denominator // common
        )


def certain(outcome: K) -> Tally[K]:
    return Tally({outcome: 1}, 1)


def over_one_denominator(parts: Iterable[Tally[K]]) -> list[Tally[K]]:
    parts = list(parts)
    common = lcm(*{part.denominator for part in parts})
    return [part.scaled(common // part.denominator, common // part.denominator) for part in parts]


def merge(parts: Iterable[Tally[K]]) -> Tally[K]:
    """One tally from cases that exclude each other."""
    parts = over_one_denominator(parts)
    return Tally(gather(term for part in parts for term in part.weights.items()), parts[0].denominator)


def moment(tally: Tally[int]) -> Fraction:
    """Each outcome times its chance, summed. For a whole tally it is the mean."""
    return Fraction(sum(total * weight for total, weight in tally.weights.items()), tally.denominator)
