"""An expression as a tree, and how each part of it is rolled."""

from typing import NamedTuple

from sideman.dice.limits import check_count, check_number, divide
from sideman.dice.modifiers import Modifier, Target
from sideman.dice.tray import Tray


class Number(NamedTuple):
    value: int

    def roll(self, tray: Tray) -> int:
        return self.value


class Pool(NamedTuple):
    """Dice of one kind. They are summed by face, by `worth` of face, or as 1 for each `success`."""

    size: "Node"
    die: range
    modifiers: tuple[Modifier, ...] = ()
    success: Target | None = None
    worth: tuple[int, ...] = ()

    def score(self, value: int) -> int:
        """What a die adds to the total."""
        if self.success:
            return int(value in self.success.values)
        return self.worth[value - 1] if self.worth else value

    def roll(self, tray: Tray) -> int:
        size, die, modifiers, success, worth = self
        count = size.value if type(size) is Number else check_count(size.roll(tray))
        start = len(tray.faces)
        faces = tray.throw(count, die)
        live = dict(enumerate(faces, start)) if modifiers else None
        if live:
            for modifier in modifiers:
                live = modifier.apply(live, die, tray)
        tray.hands.append((die, start, len(tray.faces), live))
        values = faces if live is None else live.values()
        if success:
            return sum(map(success.values.__contains__, values))
        return sum(map(self.score, values) if worth else values)


class Sum(NamedTuple):
    """Terms, each with its sign: 1 or -1."""

    terms: tuple[tuple[int, "Node"], ...]

    def roll(self, tray: Tray) -> int:
        total = 0
        for sign, term in self.terms:
            total += sign * term.roll(tray)
        return total


class Product(NamedTuple):
    """A first factor, then each `*` or `/` from left to right."""

    first: "Node"
    steps: tuple[tuple[str, "Node"], ...]

    def roll(self, tray: Tray) -> int:
        total = self.first.roll(tray)
        for operator, factor in self.steps:
            value = factor.roll(tray)
            total = check_number(total * value) if operator == "*" else divide(total, value)
        return total


class Negative(NamedTuple):
    inner: "Node"

    def roll(self, tray: Tray) -> int:
        return -self.inner.roll(tray)


class Group(NamedTuple):
    """Parentheses, kept so that the working looks like what was typed."""

    inner: "Node"

    def roll(self, tray: Tray) -> int:
        return self.inner.roll(tray)


class Labelled(NamedTuple):
    inner: "Node"
    label: str

    def roll(self, tray: Tray) -> int:
        return self.inner.roll(tray)


Node = Number | Pool | Sum | Product | Negative | Group | Labelled
