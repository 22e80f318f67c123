"""Keep and drop for independent dice of one kind, without looking at the sets that they can form."""

from itertools import accumulate, groupby
from math import comb, log2
from operator import itemgetter

from sideman.dice.exact import cost
from sideman.dice.exact.plan import FAR, Plan, known, repeated
from sideman.dice.exact.polynomials import Factor, Weights, gather, listed
from sideman.dice.exact.tally import Tally, certain

Ladder = list[tuple[int, int]]
"""A die's values in order of rank, as what each scores and its weight."""


def ranked(ladder: Ladder, count: int, ranks: range, budget: cost.Budget, horizon: int = FAR) -> Plan:
    """The score of the dice at `ranks` of `count`, where 0 is the lowest. It lists none past `horizon`."""
    if not ranks:
        return known(certain(0))
    budget.spend(len(ladder) * 50 * cost.STEP)
    ladder = [(score, sum(weight for _, weight in run)) for score, run in groupby(ladder, itemgetter(0))]
    sides, kept = sum(weight for _, weight in ladder), len(ranks)
    if kept == count and horizon == FAR:
        return repeated(Tally(gather(ladder), sides), count)
    cost.check_bits(count * log2(sides))
    low, high = min(ladder)[0], max(ladder)[0]
    ladder = [(score - low, weight) for score, weight in ladder]
    span = (kept * low, min(kept * high, horizon))
    length = span[1] - span[0] + 1
    way: _Best | _Middle
    if ranks.stop == count or ranks.start == 0:
        way = _Best(ladder[::-1] if ranks.stop == count else ladder, count, kept, length, budget)
    else:
        way = _Middle(ladder, count, ranks, length)
    return Plan(
        span, length, sides**count, way.seconds(count * log2(sides)), lambda: listed(span[0], way.run())
    )


class _Best:
    """The first `kept` of `count` dice, with the ladder running from the best value to the worst.

    Sum over the value of the worst kept die and the number j of dice that beat it. Those j dice are a
    power of the polynomial of better values. Written as changes / (1 - x), that has few terms, and the
    divisions by 1 - x are running sums, shared by all values through Horner's rule.
    """

    def __init__(self, ladder: Ladder, count: int, kept: int, length: int, budget: cost.Budget) -> None:
        self.count, self.kept, self.length = count, kept, length
        self.rungs: list[tuple[int, int, int, Factor]] = []
        worse = sum(weight for _, weight in ladder)
        changes: Factor = ()
        for score, weight in ladder:
            worse -= weight
            # Past the horizon a value cannot be part of a listed total.
            if score + (kept - 1) * min(score, changes[0][0] if changes else score) < length:
                self.rungs.append((score, weight, worse, changes))
            if kept > 1:
                budget.spend(len(changes) * 4 * cost.STEP)
                changes = tuple(sorted(gather([*changes, (score, weight), (score + 1, -weight)]).items()))

    def seconds(self, bits: float) -> float:
        kept, per_die = self.kept, bits / self.count
        seconds = kept * self.length * cost.multiplying(bits) / 2
        seconds += len(self.rungs) * kept * (25 * cost.STEP + 3 * cost.multiplying(bits / 2, bits / 2))
        for *_, changes in self.rungs:
            if changes:
                reach = min(kept * (changes[-1][0] - changes[0][0]) / 2 + kept, self.length)
                terms = min(comb(kept + min(len(changes), 8) - 1, kept - 1), kept * reach)
                small = kept * max(abs(change) for _, change in changes).bit_length() / 2
                growing = len(changes) * cost.multiplying(small, min(small, per_die))
                seconds += terms * (growing + cost.multiplying(bits - small, small) + 2 * cost.STEP)
        return seconds

    def run(self) -> list[int]:
        kept, length = self.kept, self.length
        layers: list[Weights] = [{} for _ in range(kept)]  # layer j is still to be divided by (1 - x)^j
        for score, weight, worse, changes in self.rungs:
            power = {0: 1}
            for beating, ways in enumerate(self._ways(weight, worse)):
                if beating:
                    power = _times_within(power, changes, length)
                layer, shift = layers[beating], (kept - beating) * score
                for total, coefficient in power.items():
                    total += shift
                    layer[total] = layer.get(total, 0) + ways * coefficient
        series = [0] * length
        while layers:
            series = list(accumulate(series))
            for total, coefficient in layers.pop().items():
                if total < length:
                    series[total] += coefficient
        return series

    def _ways(self, weight: int, worse: int) -> list[int]:
        """For each j, the ways to pick j dice while the rest tie or are worse, with enough ties to keep."""
        dropped = self.count - self.kept
        ways, picks = [], comb(self.count, self.kept)
        others = (weight + worse) ** dropped
        overflow = worse ** (dropped + 1)  # the ways in which one more die leaves too many that are worse
        for ties in range(1, self.kept + 1):
            others = others * (weight + worse) - overflow
            overflow = overflow * weight * (dropped + ties) // ties
            picks = picks * (self.kept - ties + 1) // (dropped + ties)
            ways.append(picks * others)
        return ways[::-1]


def _times_within(left: Weights, right: Factor, length: int) -> Weights:
    product: Weights = {}
    for b, y in right:
        for a, x in left.items():
            if (total := a + b) < length:
                product[total] = product.get(total, 0) + x * y
    return product


class _Middle:
    """Dice dropped at both ends: go up the ladder, choosing how many dice show each value."""

    def __init__(self, ladder: Ladder, count: int, ranks: range, length: int) -> None:
        self.ladder, self.count, self.ranks, self.length = ladder, count, ranks, length

    def seconds(self, bits: float) -> float:
        kept, below = len(self.ranks), self.ranks.start
        moves = len(self.ladder) * self.ranks.stop * (self.ranks.stop + 3) / 2
        terms = len(self.ladder) * (kept * kept / 12 + kept / 4) * self.length
        return (10 * moves + below + 1.5 * terms) * cost.multiplying(bits / 2, bits / 2)

    def run(self) -> list[int]:
        start, stop = self.ranks.start, self.ranks.stop
        series = [0] * self.length
        higher = sum(weight for _, weight in self.ladder)
        states: list[Weights] = [{0: 1}] + [{} for _ in range(stop - 1)]  # by how many dice have a value
        for score, weight in self.ladder:
            higher -= weight
            for placed in reversed(range(stop)):
                left, before = self.count - placed, states[placed]
                # Once the kept ranks are filled, the other dice may show this value or any higher one.
                finishing = (weight + higher) ** left - higher**left
                for showing in range(1, stop - placed):
                    ways = comb(left, showing) * weight**showing
                    finishing -= ways * higher ** (left - showing)
                    shift = score * max(placed + showing - max(placed, start), 0)
                    after = states[placed + showing]
                    for total, so_far in before.items():
                        after[total + shift] = after.get(total + shift, 0) + so_far * ways
                shift = score * (stop - max(placed, start))
                for total, so_far in before.items():
                    if total + shift < self.length:
                        series[total + shift] += so_far * finishing
        return series
