"""Random dice notation for the property tests."""

from hypothesis import settings
from hypothesis import strategies as st

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def spelled(*parts):
    pieces = [
        part if isinstance(part, st.SearchStrategy) else st.sampled_from(part.split("|")) for part in parts
    ]
    return st.tuples(*pieces).map("".join)


def modified(*kinds, most):
    return st.lists(st.one_of(*kinds), max_size=most).map(" ".join)


# Every die here has three or more faces, and no target takes in all of them.
targets = spelled("|1|<1|=2|>2|>=3")
selects = spelled("kh|kl|dh|dl", "0|1|2|3")
clamps = spelled("min|max", "-1|2|3")
once = spelled("ro|xo", targets)
endless = spelled("r|!|!!", targets)
dice = spelled("0|1|2|3|(1d3-1)", "d3|d4|dF")
successes = spelled("||| cs>=3| cs<2| cs=1")

finite_pools = spelled(dice, modified(selects, clamps, once, most=3), successes)
endless_pools = spelled(
    dice, modified(selects, clamps, most=1), endless, " ", modified(selects, clamps, most=2), successes
)
sums = spelled(finite_pools, "+|-|*", "1d3|2d2kh|-2|(1d2+1)", "|/2|/-1d2| [fire]")
