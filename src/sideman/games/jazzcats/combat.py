"""Combat is one test: a success deals the Axe's die, and a failure takes the foe's."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from sideman.dice import Expression, parse
from sideman.games.jazzcats.luck import NOBODY, Effort, Hands, roll
from sideman.games.jazzcats.rulings import AXE_WEAR, CLAW_DAMAGE, FOE_DAMAGE, SWING
from sideman.rules import Name, Play


def _readable(dice: str) -> str:
    parse(dice)
    return dice


Dice = Annotated[Name, AfterValidator(_readable)]
"""Dice notation or a plain number, as it was typed."""


class Fight(Effort):
    axe: int | None = Field(None, ge=1, le=6)
    """The Axe, from 1 (Horn) to 6 (Double Bass). Left out, the cat uses its claws."""
    foe_damage: Dice | None = None
    """The foe's own damage die, if it has one."""


@dataclass(frozen=True)
class Exchange:
    success: bool
    dealt: int
    taken: int


def fight(inputs: Fight, play: Play) -> Exchange:
    """Make one combat test: its dice, then the damage die of the cat or of the foe."""
    effort = inputs.model_copy(update={"swing": swings(inputs.swing, play)})
    success = roll(effort, effort.sized(), play).success
    blow = damage(success, inputs.axe, inputs.foe_damage, play)
    play.tell(f"The cat deals {blow.dealt} damage." if success else f"The cat takes {blow.taken} damage.")
    return blow


def swings(called: bool, play: Play) -> bool:
    """Whether a combat test adds Size."""
    if not called:
        called = play.ruling(SWING) == "every-attack"
        play.note("Every attack is a Swing." if called else "No Swing was called.")
    return called


def damage(
    success: bool, axe: int | None, foe_damage: str | None, play: Play, hands: Hands = NOBODY
) -> Exchange:
    """What follows from a combat test. A cat with no `axe` uses its claws."""
    dice: str | Expression
    if success:
        dice = axe_die(axe) if axe else play.ruling(CLAW_DAMAGE)
        return Exchange(True, max(play.roll(dice, "Axe" if axe else "Claws", by=hands.cat), 0), 0)
    dice = foe_damage or play.ruling(FOE_DAMAGE)
    return Exchange(False, 0, max(play.roll(dice, "The foe's damage", by=hands.foe), 0))


def axe_die(axe: int) -> str:
    return ("d6", "d8", "d10")[(axe - 1) // 2]


def wears_axe(success: bool, play: Play) -> bool:
    """Whether an attack with the Axe spends one of its uses."""
    wear = play.ruling(AXE_WEAR)
    return wear == "each-attack" or (wear == "each-hit" and success)
