"""A short cut for the rolls that people make most: sums of numbers and plain or kept dice, like 2d20kh+5."""

from sideman.dice.limits import MAX_NUMBER
from sideman.dice.modifiers import Select, kept_ranks
from sideman.dice.tree import Group, Labelled, Negative, Node, Number, Pool, Sum

Throw = tuple[int, int, range, slice | None]
"""A pool's sign, its number of dice, their faces, and the ranks that it keeps (None for all)."""


def flatten(node: Node, sign: int = 1) -> tuple[int, list[Throw]] | None:
    """A tree as a bonus and some throws, if it is that simple."""
    match node:
        case Number(value) if value < MAX_NUMBER // 10_000:  # so that no sum of them needs checking
            return sign * value, []
        case Group(inner) | Labelled(inner):
            return flatten(inner, sign)
        case Negative(inner):
            return flatten(inner, -sign)
        case Pool(Number(count), die, modifiers, None, ()) if count:
            selects = [modifier for modifier in modifiers if isinstance(modifier, Select)]
            if len(selects) == len(modifiers):
                ranks = kept_ranks(selects, count)
                return 0, [(sign, count, die, slice(ranks.start, ranks.stop) if selects else None)]
        case Sum(terms):
            parts = [part for inner_sign, term in terms if (part := flatten(term, sign * inner_sign))]
            if len(parts) == len(terms):
                return sum(bonus for bonus, _ in parts), [throw for _, throws in parts for throw in throws]
    return None
