"""Weights as polynomials: the weight of a total is the coefficient of x to that power.

Adding two rolls multiplies their polynomials, so a pool of dice is a power of one die.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

K = TypeVar("K")
Weights = dict[int, int]
Factor = tuple[tuple[int, int], ...]
"""A polynomial with few terms, as (power, coefficient) in ascending order from the power 0."""

ONE_MINUS_X: Factor = ((0, 1), (1, -1))


def gather(terms: Iterable[tuple[K, int]]) -> dict[K, int]:
    """Add up the weights of like terms, and leave out those that cancel."""
    weights: dict[K, int] = {}
    for key, weight in terms:
        weights[key] = weights.get(key, 0) + weight
    return weights if all(weights.values()) else {key: weight for key, weight in weights.items() if weight}


def pair_up(left: Mapping[K, int], right: Mapping[K, int], join: Callable[[K, K], K]) -> dict[K, int]:
    """Join each outcome on the left with each on the right."""
    return gather((join(a, b), x * y) for a, x in left.items() for b, y in right.items())


def times(left: Iterable[tuple[int, int]], right: Factor) -> Weights:
    return gather((a + b, x * y) for a, x in left for b, y in right)


def packed_product(left: Weights, right: Weights, bits: int) -> Weights:
    """Kronecker's substitution: pack each side into one integer, `bits` to a weight, and multiply once."""
    width = bits // 8 + 1

    def pack(weights: Weights) -> int:
        totals = range(min(weights), max(weights) + 1)
        return int.from_bytes(b"".join(weights.get(t, 0).to_bytes(width, "little") for t in totals), "little")

    totals = range(min(left) + min(right), max(left) + max(right) + 1)
    product = (pack(left) * pack(right)).to_bytes(width * len(totals), "little")
    slots = (product[start : start + width] for start in range(0, len(product), width))
    return listed(totals.start, (int.from_bytes(slot, "little") for slot in slots))


def listed(low: int, coefficients: Iterable[int]) -> Weights:
    return {total: weight for total, weight in enumerate(coefficients, low) if weight}


def factorise(weights: Weights) -> dict[Factor, int]:
    """The polynomial, moved down to the power 0, as powers of factors with as few terms as can be found.

    Multiplying by 1 - x leaves only the places where the weight changes: any plain die is two terms over two.
    """
    low = min(weights)
    plain = tuple(sorted((total - low, weight) for total, weight in weights.items()))
    changes = tuple(sorted(times(plain, ONE_MINUS_X).items()))
    return {changes: 1, ONE_MINUS_X: -1} if 2 * len(changes) < len(plain) + 2 else {plain: 1}


def expand(factors: Mapping[Factor, int], first: int, length: int) -> list[int]:
    """The first coefficients of a product of powers, scaled so that they begin with `first`.

    For f = Π p^n, f'/f = Σ n p'/p. Over the common denominator q that reads q f' = r f, which gives each
    coefficient from a few earlier ones. For one factor this is J. C. P. Miller's recurrence, and for
    plain dice it has three terms.
    """
    q: Weights = {0: 1}
    r: Weights = {}  # multiplied by x, to line up with q
    for factor, exponent in factors.items():
        slope = tuple((power, exponent * power * coefficient) for power, coefficient in factor[1:])
        r = gather([*times(r.items(), factor).items(), *times(q.items(), slope).items()])
        q = times(q.items(), factor)
    terms = [(-j, r.get(j, 0) + j * q.get(j, 0), q.get(j, 0)) for j in q.keys() | r.keys() if 0 < j < length]
    padding, lead = -min(terms, default=[0])[0], q[0]
    series = [0] * padding + [first]
    for m in range(1, length):
        total = 0
        for back, constant, rate in terms:
            total += (constant - rate * m) * series[back]
        series.append(total // (lead * m))
    return series[padding:]
