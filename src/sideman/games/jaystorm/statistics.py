"""The eight statistics, and the two ways to roll them."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import AfterValidator

from sideman.games.jaystorm.codes import code
from sideman.rules import Commas, Model, Piece, Play, Refusal, Word, listing


class Stat(Word):
    STR = "strength"
    DEX = "dexterity"
    CON = "constitution"
    INT = "intelligence"
    WIS = "wisdom"
    CHR = "charisma"
    PER = "perception"
    WIL = "willpower"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return cls.__members__.get(str(value).upper()) or super()._missing_(value)


STR, DEX, CON, INT, WIS, CHR, PER, WIL = Stat

AFFECTS = {
    STR: "lifting, running, damage",
    DEX: "dodging, initiative",
    CON: "hit points",
    INT: "learned skills, creation points",
    WIS: "religious skills, common sense",
    CHR: "lying, being liked",
    PER: "noticing, following",
    WIL: "magic, saving throws",
}

POINTS_PER_PIP = 3
"""The whole table of creation points is three for each pip of Intelligence."""
SPEECHLESS = 2
"""At this Intelligence, +2, a character has no spoken language."""


class Method(Word):
    STANDARD = "standard"
    STEADY = "steady"


DICE = {Method.STANDARD: "1d6r1+2d4", Method.STEADY: "3d4+2"}
POSSIBLE = {Method.STANDARD: range(4, 15), Method.STEADY: range(5, 15)}


def _eight_scores(scores: tuple[int, ...]) -> tuple[int, ...]:
    if len(scores) != len(Stat):
        raise Refusal(f"Give eight scores, not {len(scores)}. The 8 statistics are {listing(Stat)}.")
    if impossible := [score for score in scores if score not in POSSIBLE[Method.STANDARD]]:
        raise Refusal(f"The dice cannot give {listing(impossible, 'or')}: a score is 4 to 14.")
    return scores


EightScores = Annotated[tuple[int, ...], Commas, AfterValidator(_eight_scores)]


def assigned(scores: tuple[int, ...]) -> dict[Stat, int]:
    """Eight scores, given to the statistics in the text's order."""
    return dict(zip(Stat, scores, strict=True))


class StatRoll(Model):
    method: Method = Method.STANDARD
    """Standard is 1d6 (a 1 is rolled again) and 2d4. Steady is 3d4+2."""


@dataclass(frozen=True)
class Score:
    score: int
    code: str


def stat(request: StatRoll, play: Play, by: Piece | None = None, label: str = "Statistic") -> Score:
    """Roll one statistic, and give its D-code."""
    score = play.roll(DICE[request.method], label, by=by)
    play.note(f"{score} is {code(score)}, at three pips to the die.")
    return Score(score, code(score))


def roll_scores(method: Method, play: Play, by: Piece | None = None) -> tuple[int, ...]:
    request = StatRoll(method=method)
    return tuple(stat(request, play, by, f"Score {number} of 8").score for number, _ in enumerate(Stat, 1))
