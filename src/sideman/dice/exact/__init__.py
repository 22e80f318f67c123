"""Exact odds of an expression."""

from collections import Counter
from collections.abc import Callable
from operator import add, mul

from sideman.dice.chances import Odds
from sideman.dice.limits import divide
from sideman.dice.tree import Group, Labelled, Negative, Node, Number, Pool, Product, Sum
from sideman.errors import Refusal


def solve(tree: Node) -> Odds:
    weights = _weights(tree)
    return Odds(dict(sorted(weights.items())), sum(weights.values()))


def _pairs(left: dict[int, int], right: dict[int, int], join: Callable[[int, int], int]) -> dict[int, int]:
    weights: Counter[int] = Counter()
    for a, x in left.items():
        for b, y in right.items():
            weights[join(a, b)] += x * y
    return weights


def _weights(node: Node) -> dict[int, int]:
    weights = {0: 1}
    match node:
        case Number(value):
            return {value: 1}
        case Group(inner) | Labelled(inner):
            return _weights(inner)
        case Negative(inner):
            return _pairs({-1: 1}, _weights(inner), mul)
        case Sum(terms):
            for sign, term in terms:
                weights = _pairs(weights, _weights(term if sign > 0 else Negative(term)), add)
        case Product(first, steps):
            weights = _weights(first)
            for operator, factor in steps:
                weights = _pairs(weights, _weights(factor), mul if operator == "*" else divide)
        case Pool(Number(count), die, ()) if count * len(die) < 2000:
            for _ in range(count):
                weights = _pairs(weights, Counter(map(node.score, die)), add)
        case _:
            raise Refusal("These odds are too large to work out.")
    return weights
