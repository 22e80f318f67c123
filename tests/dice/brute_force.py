"""Odds found the slow way: by rolling an expression with every sequence of faces there is."""

from collections import Counter
from fractions import Fraction
from heapq import heappop, heappush
from itertools import product

from sideman.dice import parse


class Wanted(Exception):
    pass


def brute_force(expression, most_rolls=20_000):
    """The chance of each total, and the chance of the least likely sequences, which were not reached."""
    expression = parse(expression) if isinstance(expression, str) else expression
    chances, waiting = Counter(), [(1, ())]
    for _ in range(most_rolls):
        if not waiting:
            break
        one_in, batches = heappop(waiting)
        script = iter(batches)

        def source(count, die, script=script):
            if (faces := next(script, None)) is None:
                raise Wanted(count, die)
            return faces

        try:
            chances[expression.roll(source).total] += Fraction(1, one_in)
        except Wanted as wanted:
            count, die = wanted.args
            if len(die) ** count <= most_rolls and len(waiting) <= 5 * most_rolls:
                for faces in product(die, repeat=count):
                    heappush(waiting, (one_in * len(die) ** count, (*batches, faces)))
    return dict(chances), 1 - sum(chances.values())
