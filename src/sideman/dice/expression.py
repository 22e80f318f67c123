"""Expressions and their rolls: what the rest of the program holds in its hands."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from sideman.dice import notation, wording
from sideman.dice.limits import check_count, check_number
from sideman.dice.quick import Throw, flatten
from sideman.dice.sources import Source, TypedFaces, random_source, read_faces, system_source
from sideman.dice.tray import Die, Tray
from sideman.dice.tree import Node, Number, Pool
from sideman.errors import Refusal

if TYPE_CHECKING:
    from sideman.dice.chances import Odds

_SMALL_ODDS = 300  # values; with the size of the cache, this bounds what remembered odds can hold


class Expression:
    """Dice notation that has been read. Get one from `parse` or `pool`."""

    def __init__(self, tree: Node, comment: str = "") -> None:
        self._tree = tree
        self._odds: Odds | None = None
        self.comment = comment

    @cached_property
    def text(self) -> str:
        """The normal form, without the comment."""
        return wording.normal_form(self._tree)

    @cached_property
    def reading(self) -> str:
        """How the text was read, in words."""
        return wording.reading(self._tree)

    @cached_property
    def _flat(self) -> tuple[int, list[Throw]] | None:
        return flatten(self._tree)

    def roll(self, source: Source) -> "Roll":
        if (flat := self._flat) is None:
            tray = Tray(source)
            return Roll(self, check_number(self._tree.roll(tray)), tray.faces)
        total, throws = flat
        faces: list[int] = []
        for sign, count, die, ranks in throws:
            thrown = source(count, die)
            faces += thrown
            total += sign * sum(thrown if ranks is None else sorted(thrown)[ranks])
        return Roll(self, total, faces)

    def odds(self) -> "Odds":
        if self._odds is not None:
            return self._odds
        from sideman.dice.exact import solve  # a program that only rolls starts sooner without it

        odds = solve(self._tree)
        if len(odds.weights) <= _SMALL_ODDS and odds.denominator.bit_length() <= 1000:
            self._odds = odds
        return odds

    def __repr__(self) -> str:
        return f"<Expression {self.text}>"


class Roll:
    """One roll of an expression. What became of each die is found by playing its faces again."""

    __slots__ = ("_tray", "expression", "faces", "total")

    def __init__(self, expression: Expression, total: int, faces: list[int]) -> None:
        self.expression = expression
        self.total = total
        self._tray: Tray | None = None
        self.faces = faces
        """Every face in the order rolled. Given back as real dice, they repeat the roll."""

    def _replay(self) -> Tray:
        if self._tray is None:
            self._tray = Tray(TypedFaces(self.faces))
            self.expression._tree.roll(self._tray)
        return self._tray

    @property
    def dice(self) -> list[Die]:
        return list(self._replay().dice())

    @property
    def working(self) -> str:
        return f"{wording.working(self.expression._tree, self._replay())} = {self.total}"

    @property
    def reading(self) -> str:
        return self.expression.reading

    @property
    def comment(self) -> str:
        return self.expression.comment

    def __repr__(self) -> str:
        return f"<Roll {self.working}>"


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    """Read dice notation. A `Refusal` points at any mistake."""
    return Expression(*notation.read(text))


@lru_cache(maxsize=128)
def pool(count: int, worth: tuple[int, ...]) -> Expression:
    """`count` dice, on which face 1 counts as `worth[0]`, face 2 as `worth[1]`, and so on."""
    if not worth:
        raise Refusal("A die needs at least one side.")
    return Expression(Pool(Number(check_count(count)), range(1, len(worth) + 1), worth=worth))


def roll(text: str, *, dice: Sequence[int] | str | None = None, seed: int | None = None) -> Roll:
    """Roll dice notation: at random, repeatably from a `seed`, or with the faces of real `dice`."""
    if dice is None and seed is None:
        return parse(text).roll(system_source)
    if dice is None:
        from random import Random

        return parse(text).roll(random_source(Random(seed)))
    typed = TypedFaces(read_faces(dice) if isinstance(dice, str) else dice)
    rolled = parse(text).roll(typed)
    typed.finish()
    return rolled


def odds(text: str) -> "Odds":
    """The exact chance of each total of dice notation."""
    return parse(text).odds()
