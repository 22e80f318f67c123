"""Rolling a D-code against a difficulty, and the rolls that make a character."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field

from sideman.games.jaystorm.codes import Code, D, code, notation, pips_of
from sideman.games.jaystorm.rulings import BONUS_PIPS, HIT_POINTS, WILD_DIE, WILD_ONE
from sideman.rules import POSITIONAL, Model, Piece, Play, find, signed

DIFFICULTIES = {
    "very easy": 5,
    "easy": 10,
    "moderate": 15,
    "difficult": 20,
    "very difficult": 25,
    "heroic": 30,
}
"""The top of each step of OpenD6's ladder."""
BASE_HIT_POINTS = 20


def _by_name(difficulty: object) -> object:
    named = isinstance(difficulty, str) and difficulty.strip()[:1].isalpha()
    return find(str(difficulty), DIFFICULTIES, "difficulty") if named else difficulty


Difficulty = Annotated[int, Field(ge=0, le=1000), BeforeValidator(_by_name)]


class Attempt(Model):
    code: Annotated[Code, POSITIONAL]
    difficulty: Difficulty | None = None
    """The total to reach: a number, or very-easy, easy, moderate, difficult, very-difficult or heroic."""
    pips: int = Field(0, ge=-100, le=100)
    """A bonus in pips, such as a bard's."""


@dataclass(frozen=True)
class Outcome:
    total: int
    success: bool | None
    complication: bool


def roll(attempt: Attempt, play: Play, by: Piece | None = None) -> Outcome:
    """Roll a D-code, such as 3D+1. A total that reaches the difficulty succeeds."""
    dice, extra = dice_of(attempt, play)
    if dice and play.rulings[WILD_DIE] == "on":
        total, complication = _roll_wild(dice, play, by)
    else:
        total, complication = play.roll(f"{dice}d6", f"{dice}D", by=by) if dice else 0, False
    if extra:
        play.note(f"{total} {signed(extra)} = {total + extra}")
    total += extra
    success = None if attempt.difficulty is None else total >= attempt.difficulty
    verdict = (
        "" if success is None else f" against {attempt.difficulty}, a {'success' if success else 'failure'}"
    )
    play.tell(f"{total}{verdict}{', with a complication' if complication else ''}.")
    return Outcome(total, success, complication)


def dice_of(attempt: Attempt, play: Play) -> tuple[int, int]:
    """How many dice to roll, and what to add to them."""
    pips = pips_of(attempt.code)
    if not attempt.pips:
        return divmod(pips, D)
    if play.ruling(BONUS_PIPS) == "flat":
        play.note(f"{signed(attempt.pips)} is added to the total.")
        return pips // D, pips % D + attempt.pips
    play.note(f"{attempt.code} with {signed(attempt.pips)} in pips is {code(pips + attempt.pips)}.")
    return divmod(max(pips + attempt.pips, 0), D)


def _roll_wild(dice: int, play: Play, by: Piece | None) -> tuple[int, bool]:
    """The total, and whether there is a complication."""
    play.ruling(WILD_DIE)
    wild = play.roll("1d6!", "Wild die", by=by)
    cancels = wild == 1 and play.ruling(WILD_ONE) == "cancels"
    if wild == 1:
        play.note("The wild 1 is lost, with the highest die." if cancels else "The wild 1 is a complication.")
    others = play.roll(f"{dice - 1}d6{'dh1' if cancels else ''}", "Other dice", by=by) if dice > 1 else 0
    return (others, False) if cancels else (wild + others, wild == 1)


def roll_hit_points(constitution: int, play: Play, by: Piece | None = None) -> int:
    play.ruling(HIT_POINTS)
    rolled = play.roll(notation(constitution), f"Hit points: Constitution {code(constitution)}", by=by)
    play.note(f"{BASE_HIT_POINTS} + {rolled} = {BASE_HIT_POINTS + rolled} hit points, which never rise.")
    return BASE_HIT_POINTS + rolled


def possible_hit_points(constitution: int) -> range:
    dice, extra = divmod(max(constitution, 0), D)
    return range(BASE_HIT_POINTS + dice + extra, BASE_HIT_POINTS + 6 * dice + extra + 1)
