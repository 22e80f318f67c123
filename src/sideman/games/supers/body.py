"""A character's numbers as Armor and Density leave them."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

from pydantic import Field

from sideman.games.supers.power import MOST_RANK
from sideman.games.supers.rulings import DENSITY_ENDURANCE
from sideman.rules import Model, Play, Refusal, Rulings, plural

ARMOR_PER_DOT = 2
CLINGING_PER_DOT = 2
INTANGIBLE = 5
"""The dots of Density Decrease at which no mass is left."""

SUBSTANCES = ("flesh", "bone", "stone", "steel", "gold", "osmium")
_PERCENT_OF_MASS = (100, 50, 25, 10, 5, 0)


@dataclass(frozen=True)
class Body:
    brawn: int
    reflexes: int
    toughness: int
    """Natural Toughness."""
    endurance: int
    mass: Fraction
    protection: int = 0
    """What powers add against Bashing and Killing alike."""

    def armored(self, dots: int) -> "Body":
        return replace(self, protection=self.protection + ARMOR_PER_DOT * dots)

    def denser(self, dots: int, rulings: Rulings) -> "Body":
        return replace(
            self._shifted(dots, dots),
            endurance=self.endurance + dots * int(rulings[DENSITY_ENDURANCE]),
            mass=self.mass * 2**dots,
        )

    def lighter(self, dots: int) -> "Body":
        share = Fraction(_PERCENT_OF_MASS[min(dots, INTANGIBLE)], 100)
        return replace(self._shifted(-dots, dots), mass=self.mass * share)

    def _shifted(self, brawn: int, protection: int) -> "Body":
        return replace(
            self,
            brawn=self.brawn + brawn,
            reflexes=self.reflexes - brawn,
            protection=self.protection + protection,
        )

    @property
    def weight(self) -> str:
        return weigh(self.mass)


def weigh(mass: Fraction) -> str:
    """A mass as the text's tables give it: 25 kg, 1.6 t."""
    if mass > 10**100:
        return "more than the universe"
    return f"{float(mass / 1000):.6g} t" if mass >= 1000 else f"{float(mass):.6g} kg"


def minus(number: int) -> str:
    """A statistic, which Density can take below zero."""
    return str(number).replace("-", "−")


def endurance_left(maximum: int, lost: Fraction) -> int:
    """The share that is lost is rounded down, in the character's favour."""
    return maximum - floor(maximum * lost)


class Densify(Model):
    endurance: int = Field(15, ge=1, le=100_000)
    """Natural Endurance."""
    lost: int = Field(0, ge=0)
    """How much of it has been lost."""
    dots: int = Field(1, ge=0, le=MOST_RANK)
    """The dots of Density Increase that are switched on."""


@dataclass(frozen=True)
class Endurance:
    maximum: int
    current: int


def density(inputs: Densify, play: Play) -> Endurance:
    """Find Endurance under Density Increase, with wounds kept in proportion."""
    if inputs.lost > inputs.endurance:
        raise Refusal(f"Nobody can have lost {inputs.lost} of {inputs.endurance} Endurance.")
    maximum = Body(0, 0, 0, inputs.endurance, Fraction(0)).denser(inputs.dots, play.rulings).endurance
    each = play.ruling(DENSITY_ENDURANCE)
    play.note(f"{inputs.endurance} + {each} × {plural(inputs.dots, 'dot')} = {maximum} Endurance.")
    lost = Fraction(inputs.lost, inputs.endurance)
    current = endurance_left(maximum, lost)
    if lost:
        rounding = ", rounded in the character's favour" if (maximum * lost).denominator > 1 else ""
        play.note(f"{lost} of it is still lost: {maximum - current}{rounding}.")
    play.tell(f"{current} of {maximum} Endurance.")
    return Endurance(maximum, current)
