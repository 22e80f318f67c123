"""Exact odds, held as whole-number weights and turned into fractions only when asked."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import gcd, inf, lcm, sqrt
from numbers import Rational
from types import MappingProxyType
from typing import NamedTuple, cast

_SMALL_PRIMES = lcm(*range(1, 128))


@Rational.register
class _LowestTerms(NamedTuple):
    """`Fraction` takes a rational at its word, and so skips a greatest common divisor of its own."""

    numerator: int
    denominator: int


class Odds(Mapping[int, Fraction]):
    """The chance of each total, in ascending order. An impossible total has the chance 0.

    Where dice have no end, the weights fall short of the denominator by the `remainder`, which lies
    somewhere within `unlisted`.
    """

    def __init__(
        self,
        weights: dict[int, int],
        denominator: int,
        unlisted: tuple[float, float] | None = None,
        mean: Fraction | None = None,
    ) -> None:
        self.weights: Mapping[int, int] = MappingProxyType(weights)
        self.denominator = denominator
        self._unlisted = unlisted or (-inf, inf)
        self._mean = mean

    def __getitem__(self, total: int) -> Fraction:
        return self._chance(self.weights.get(total, 0))

    def __contains__(self, total: object) -> bool:
        return total in self.weights

    def __iter__(self) -> Iterator[int]:
        return iter(self.weights)

    def __len__(self) -> int:
        return len(self.weights)

    def __reduce__(self) -> tuple[object, ...]:
        return Odds, (dict(self.weights), self.denominator, self._unlisted, self._mean)

    def __repr__(self) -> str:
        return f"<Odds from {min(self)} to {max(self)}, mean {float(self.mean):g}>"

    @property
    def remainder(self) -> Fraction:
        """The chance of all the totals that are not listed."""
        return self._chance(self.denominator - self._listed)

    @property
    def mean(self) -> Fraction:
        """The true mean, or that of the listed totals for endless dice that have no simple formula."""
        return self._listed_mean if self._mean is None else self._mean

    @cached_property
    def _listed_mean(self) -> Fraction:
        return Fraction(sum(total * weight for total, weight in self.weights.items()), self._listed)

    @cached_property
    def spread(self) -> float:
        """The standard deviation of the listed totals."""
        squares = sum(total * total * weight for total, weight in self.weights.items())
        return sqrt(Fraction(squares, self._listed) - self._listed_mean**2)

    def at_least(self, total: int) -> Fraction:
        return self._between(total, inf)

    def at_most(self, total: int) -> Fraction:
        return self._between(-inf, total)

    def _between(self, low: float, high: float) -> Fraction:
        weight = sum(weight for total, weight in self.weights.items() if low <= total <= high)
        if low <= self._unlisted[0] and self._unlisted[1] <= high:
            weight += self.denominator - self._listed
        return self._chance(weight)

    @cached_property
    def _listed(self) -> int:
        return sum(self.weights.values())

    @cached_property
    def _factors(self) -> tuple[int, int]:
        """A small number made of the denominator's small primes, and the denominator without them."""
        probe = gcd(self.denominator, _SMALL_PRIMES)
        return probe, self.denominator // gcd(self.denominator, pow(probe, 1 << 14, self.denominator))

    def _chance(self, weight: int) -> Fraction:
        # A denominator is a huge power of a few small primes, so trying those beats Euclid many times over.
        if not weight or self.denominator.bit_length() < 200:
            return Fraction(weight, self.denominator)
        probe, rough = self._factors
        denominator, common = self.denominator, gcd(weight, rough)
        if common > 1:
            weight, denominator = weight // common, denominator // common
        while (common := gcd(probe, weight)) > 1 and (common := gcd(common, denominator)) > 1:
            weight, denominator, probe = weight // common, denominator // common, common * common
        return Fraction(cast(Rational, _LowestTerms(weight, denominator)))
