"""What the classes do besides rolling; wounds and healing; and the passing of days."""

from typing import ClassVar

from pydantic import Field

from sideman.games.jaystorm.build import Build, half
from sideman.games.jaystorm.features import (
    CURING_DISEASE,
    DETECT_EVIL,
    INSPIRE,
    LAYING_ON_HANDS,
    SHAPECHANGES,
    TITHE,
    Feature,
    Period,
)
from sideman.games.jaystorm.pieces import Adventurer
from sideman.games.jaystorm.rulings import DAILY_HEALING, EDITION, LAY_ON_HANDS, SHAPECHANGE
from sideman.rules import CharacterMove, Id, Move, Name, Play, Refusal, Table

DAYS = {Period.DAY: 1, Period.WEEK: 7}


class Power(CharacterMove):
    feature: ClassVar[Feature]

    def user(self, table: Table) -> tuple[Adventurer, Build]:
        """The character, if they have this power and some of it is left."""
        hero, feature = table.get(Adventurer, self.character), self.feature
        build = hero.build(table.rulings)
        if feature not in build.ladder:
            raise Refusal(f"{feature.name} is not one of {hero}'s abilities under this table's rulings.")
        if feature not in build.features:
            raise Refusal(
                f"{feature.name} takes {feature.rung(build.edition)} divine favor, not {build.favor}."
            )
        if feature.per and not build.amount(feature):
            raise Refusal(f"{hero} has too little divine favor to {feature.name.lower()}. {feature.meaning}")
        if feature.per and not hero.left(feature, build):
            raise Refusal(f"{hero} cannot {feature.name.lower()} again until a new {feature.per}.")
        return hero, build

    def spend(self, hero: Adventurer, amount: int = 1) -> None:
        hero.used[self.feature.id] = hero.used.get(self.feature.id, 0) + amount


class LayOnHands(Power):
    """Heal 2 hit points for each divine favor."""

    feature = LAYING_ON_HANDS

    patient: Id

    def make(self, table: Table, play: Play) -> dict[str, int]:
        hero, build = self.user(table)
        play.ruling(LAY_ON_HANDS)
        play.tell(f"{hero} lays on hands, with {build.favor} divine favor.")
        healed = table.get(Adventurer, self.patient).heal(hero.left(self.feature, build), play)
        self.spend(hero, healed)
        return {"healed": healed}


class CureDisease(Power):
    """Cure a disease, once a week for each 2 divine favor."""

    feature = CURING_DISEASE

    patient: Id | None = None
    """Left out, it is someone who is not on the table."""

    def make(self, table: Table, play: Play) -> None:
        hero, build = self.user(table)
        patient = table.get(Adventurer, self.patient) if self.patient else "someone"
        self.spend(hero)
        play.tell(f"{hero} cures {patient} of disease, with {hero.left(self.feature, build)} left this week.")


class DetectEvil(Power):
    """Ask the GM whether there is evil intent nearby."""

    feature = DETECT_EVIL

    def make(self, table: Table, play: Play) -> dict[str, bool]:
        hero, _ = self.user(table)
        play.tell(f"{hero} searches for evil intent.")
        evil = play.confirm("evil", f"Is there evil intent near {hero}?", of=None)
        play.tell("It is there." if evil else "There is none.")
        return {"evil": evil}


class Tithe(Power):
    """Give the temple its yearly half of the character's gold."""

    feature = TITHE

    def make(self, table: Table, play: Play) -> None:
        hero, _ = self.user(table)
        if not (given := half(hero.sheet.gold)):
            raise Refusal(f"{hero} has no gold.")
        hero.sheet.gold -= given
        play.tell(f"{hero} tithes {given} gold and has {hero.sheet.gold}.")


class Shapechange(Power):
    """Change shape, three times a day."""

    feature = SHAPECHANGES

    shape: Name = ""

    def make(self, table: Table, play: Play) -> None:
        hero, build = self.user(table)
        self.spend(hero)
        play.ruling(SHAPECHANGE)
        change = f"becomes {self.shape}" if self.shape else "changes shape"
        play.tell(f"{hero} {change}, with {hero.left(self.feature, build)} left today.")


class Perform(Power):
    """Begin to inspire the party."""

    feature = INSPIRE

    def make(self, table: Table, play: Play) -> None:
        hero, build = self.user(table)
        if not build.inspiration:
            raise Refusal(f"It takes 5D in an art to inspire anyone, and {hero} has less.")
        hero.performing = True
        play.ruling(EDITION)
        play.tell(f"{hero} performs: the party has +{build.inspiration} pips on every roll.")


class StopPerforming(CharacterMove):
    """End a performance, and its bonus."""

    def make(self, table: Table, play: Play) -> None:
        hero = table.get(Adventurer, self.character)
        if not hero.performing:
            raise Refusal(f"{hero} is not performing.")
        hero.performing = False
        play.tell(f"{hero} stops performing.")


class ChangeHitPoints(CharacterMove):
    """Take damage, or with `heal` recover from it."""

    amount: int = Field(ge=1, le=100_000)
    heal: bool = False

    def make(self, table: Table, play: Play) -> None:
        hero = table.get(Adventurer, self.character)
        if not hero.sheet.hit_points:
            raise Refusal(f"{hero} has no hit points yet. Enter them on the sheet.")
        (hero.heal if self.heal else hero.harm)(self.amount, play)


class PassTime(Move):
    """Begin a new day or week, which brings back limited abilities and heals a little."""

    period: Period = Period.DAY

    def make(self, table: Table, play: Play) -> None:
        play.tell(f"A new {self.period} begins.")
        for hero in table.each(Adventurer):
            for feature in hero.build(play.rulings).ladder:
                if self.period in (feature.per, Period.WEEK) and hero.used.pop(feature.id, 0):
                    play.tell(f"{hero} can {feature.name.lower()} again.")
            if hero.wounds and (daily := play.ruling(DAILY_HEALING)):
                hero.heal(daily * DAYS[self.period], play)


class Recover(Move):
    """Bring every player character back to full hit points."""

    def make(self, table: Table, play: Play) -> None:
        play.tell("The party recovers.")
        for hero in table.each(Adventurer):
            if hero.wounds and not hero.npc:
                hero.heal(hero.wounds, play)
