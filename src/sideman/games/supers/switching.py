"""Switching constant powers on and off, and Density to any level up to the dots bought."""

from pydantic import Field

from sideman.games.supers.body import SUBSTANCES
from sideman.games.supers.facts import numbers
from sideman.games.supers.pieces import Hero, InUse
from sideman.games.supers.power import MOST_RANK, Power
from sideman.games.supers.powers import Duration, Target
from sideman.games.supers.rounds import use_action
from sideman.games.supers.rulings import BOTH_DENSITIES, DENSITY_ENDURANCE, SWITCHING
from sideman.rules import CharacterMove, Name, Play, Refusal, Table, plural

OPPOSITE_DENSITY = {"Density Increase": "Density Decrease", "Density Decrease": "Density Increase"}

_NO_SWITCH = {
    Duration.PERSISTENT: "is persistent: it is always on",
    Duration.INSTANT: "is instant: it is used, and then it is over",
}


class Switch(CharacterMove):
    """Switch a constant power on or off."""

    power: Name
    on: bool = True
    dots: int | None = Field(None, ge=0, le=MOST_RANK)
    """For Density, how much of it: 0 is off. All of it, if this is left out."""

    def make(self, table: Table, play: Play) -> None:
        hero = table.get(Hero, self.character)
        power = hero.sheet.power(self.power)
        if power.row.duration is not Duration.CONSTANT:
            raise Refusal(f"{power} {_NO_SWITCH[power.row.duration]}.")
        hero.must_be_conscious()
        dots = self._dots(power) if self.on else 0
        if dots == hero.dots_on(power):
            raise Refusal(f"{power} is {'on' if dots else 'off'} already.")
        if dots:
            switch_on(hero, power, table, play, dots)
        else:
            del hero.in_use[power.key]
            play.tell(f"{hero} switches {power} off.")
        if power.name in OPPOSITE_DENSITY:
            _tell_body(hero, power, play)

    def _dots(self, power: Power) -> int:
        if self.dots is None:
            return power.rank
        if self.dots > power.rank:
            raise Refusal(f"{power} was bought to {plural(power.rank, 'dot')}, not {self.dots}.")
        if 0 < self.dots < power.rank and power.name not in OPPOSITE_DENSITY:
            raise Refusal(f"{power} is either on or off. Only Density has levels between.")
        return self.dots


def switch_on(hero: Hero, power: Power, table: Table, play: Play, dots: int | None = None) -> None:
    if power.target(play.rulings) is not Target.SELF:
        raise Refusal(f"{power} needs a target, so it is switched on by using it.")
    opposite = OPPOSITE_DENSITY.get(power.name)
    for other in hero.sheet.listed:
        if other.name == opposite and hero.dots_on(other) and play.ruling(BOTH_DENSITIES) == "one":
            del hero.in_use[other.key]
            play.tell(f"{other} goes off.")
    if play.ruling(SWITCHING) == "action":
        use_action(hero, table, play)
    hero.in_use[power.key] = InUse(dots=dots if opposite else None)
    play.tell(f"{hero} switches {power} on" + (f" at {plural(dots, 'dot')}." if opposite and dots else "."))


def _tell_body(hero: Hero, power: Power, play: Play) -> None:
    body, dense = hero.body(play.rulings), hero.working("Density Increase")
    if power.name == "Density Increase":
        play.ruling(DENSITY_ENDURANCE)
    play.note(f"{numbers(body, play.rulings)}.")
    if hero.share_lost:
        play.note(f"{hero.share_lost} of Endurance is still lost. Any fraction left over is theirs.")
    state = f", as dense as {SUBSTANCES[dense]}" if 0 < dense < len(SUBSTANCES) else ""
    state = ", intangible" if hero.intangible else state
    play.tell(f"{body.weight}{state}, with {hero.endurance(play.rulings)} of {body.endurance} Endurance.")
