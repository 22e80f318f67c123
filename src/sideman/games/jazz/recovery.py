"""Rest and recovery."""

from dataclasses import dataclass
from typing import Self

from pydantic import Field, model_validator

from sideman.games.jazz.rulings import BRIEF_REST, HEALTH
from sideman.rules import Model, Play, Refusal


class Wounds(Model):
    health: int = Field(ge=0)
    """Health now."""
    max: int | None = Field(None, ge=1, le=100_000)
    """Full Health. The table's starting Health if it is left out."""
    temporary: int = Field(0, ge=0)
    """How much of the loss is temporary damage."""
    left_by_rest: int | None = Field(None, ge=0)
    """The loss that an earlier brief rest left, if there has been one since the last night's rest."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.max is not None and self.health > self.max:
            raise Refusal(f"A health of {self.health} is above the max of {self.max}.")
        if self.max is not None and self.temporary > self.max - self.health:
            raise Refusal(
                f"{self.temporary} temporary damage is more than the {self.max - self.health} lost."
            )
        return self


@dataclass(frozen=True)
class Rested:
    health: int


def rest(wounds: Wounds, play: Play) -> Rested:
    """Rest for an hour: temporary damage heals whole, then half of what is still lost."""
    if wounds.max is None:
        return rest(Wounds.read({**wounds.dump(), "max": play.ruling(HEALTH)}), play)
    health = wounds.health + wounds.temporary
    if wounds.temporary:
        play.note(f"All {wounds.temporary} temporary damage heals.")
    lost = wounds.max - health
    if lost and wounds.left_by_rest is not None:
        if play.ruling(BRIEF_REST) == "once-per-night":
            play.note("This is not the first brief rest, so the rest must wait for the night.")
            return Rested(health)
        lost = max(lost - wounds.left_by_rest, 0)
        play.note(f"Only the {lost} lost since the last brief rest can be halved.")
    play.note(f"Half of {lost} lost Health, rounded down, is {lost // 2}.")
    return Rested(health + lost // 2)
