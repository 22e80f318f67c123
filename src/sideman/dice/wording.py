"""A tree as text: its normal form, its reading in words, and the working of a roll."""

from collections.abc import Callable
from functools import partial

from sideman.dice.modifiers import Compound, Explode, Target
from sideman.dice.sources import FATE, die_name
from sideman.dice.tray import Hand, Tray
from sideman.dice.tree import Group, Labelled, Negative, Node, Number, Pool, Product, Sum

_SYMBOLS = {"+": " + {}", "-": " - {}", "*": " * {}", "/": " / {}"}
_TIGHT = {operator: form.replace(" ", "") for operator, form in _SYMBOLS.items()}
_WORDS = {"+": " plus {}", "-": " minus {}", "*": " times {}", "/": " divided by {} (rounded down)"}


def _spell(tree: Node, operators: dict[str, str], pool: Callable[[Pool, str], str]) -> str:
    """Write a tree out in the order in which it is rolled. `pool` gets each pool and its written size."""
    spell = partial(_spell, operators=operators, pool=pool)
    match tree:
        case Number(value):
            return str(value)
        case Pool():
            return pool(tree, spell(tree.size))
        case Sum(((_, first), *terms)):
            steps = tuple(("+" if sign > 0 else "-", term) for sign, term in terms)
        case Product(first, steps):
            pass
        case Negative(inner):
            return f"-{spell(inner)}"
        case Group(inner):
            return f"({spell(inner)})"
        case Labelled(inner, label):
            return f"{spell(inner)} [{label}]"
    return spell(first) + "".join(operators[operator].format(spell(step)) for operator, step in steps)


def normal_form(tree: Node) -> str:
    return _spell(tree, _TIGHT, _notation)


def _notation(pool: Pool, size: str) -> str:
    parts = [modifier.text() for modifier in pool.modifiers]
    explosions = {place: m for place, m in enumerate(pool.modifiers) if isinstance(m, Explode | Compound)}
    for place, explosion in explosions.items():
        # The usual target goes unsaid, unless ! and ! could then run together.
        if len(explosions) == 1 and explosion.target == Target.of("=", pool.die[-1]):
            parts[place] = parts[place].removesuffix(explosion.target.text())
    if pool.success:
        parts.append(f"{'cs' if parts else ''}{pool.success.sign}{pool.success.number}")
    return size + die_name(pool.die) + "".join(parts)


def reading(tree: Node) -> str:
    return _spell(tree, _WORDS, _words)


def _words(pool: Pool, size: str) -> str:
    kind = "Fate" if pool.die == FATE else f"{len(pool.die)}-sided"
    dice = f"{size} {kind} {'die' if size == '1' else 'dice'}"
    steps = [modifier.words() for modifier in pool.modifiers]
    if pool.success:
        steps.append(f"count those that show {pool.success.words()}")
    if pool.worth:
        steps.append(f"faces count as {', '.join(map(str, pool.worth))}")
    return f"{dice} ({', then '.join(steps)})" if steps else dice


def working(tree: Node, tray: Tray) -> str:
    hands = iter(tray.hands)
    rerolled, exploded = set(tray.rerolled), set(tray.exploded)

    def shown(pool: Pool, hand: Hand) -> list[str]:
        _, start, stop, live = hand
        if live is None:
            return [f"{face}{_counted(pool, face, face)}" for face in tray.faces[start:stop]]
        chains: dict[int, list[int]] = {}
        for place in range(start, stop):
            chains.setdefault(tray.added_to.get(place, place), []).append(place)
        dice = []
        for first, chain in chains.items():
            faces = "+".join(f"{tray.faces[place]}{'!' if place in exploded else ''}" for place in chain)
            rolled = sum(tray.faces[place] for place in chain)
            if first in live:
                dice.append(faces + _counted(pool, rolled, live[first]))
            else:
                dice.append(f"{faces} {'rerolled' if first in rerolled else 'dropped'}")
        return dice

    return _spell(
        tree, _SYMBOLS, lambda pool, size: f"{_notation(pool, size)} ({', '.join(shown(pool, next(hands)))})"
    )


def _counted(pool: Pool, rolled: int, value: int) -> str:
    """A note on a die that counts as something other than what it shows."""
    counts_as = value if pool.success else pool.score(value)
    changed = f" as {counts_as}" if counts_as != rolled else ""
    return changed + (" hit" if pool.success and pool.score(value) else "")
