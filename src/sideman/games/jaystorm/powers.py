"""What the classes do besides rolling."""

from typing import ClassVar

from sideman.games.jaystorm.build import Build, half
from sideman.games.jaystorm.features import (
    CURING_DISEASE,
    DETECT_EVIL,
    INSPIRE,
    LAYING_ON_HANDS,
    SHAPECHANGES,
    TITHE,
    Feature,
)
from sideman.games.jaystorm.pieces import Adventurer
from sideman.games.jaystorm.rulings import EDITION, LAY_ON_HANDS, SHAPECHANGE, TITHE_ROUNDING
from sideman.rules import CharacterMove, Id, Name, Play, Refusal, Table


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
        if not (gold := hero.sheet.gold):
            raise Refusal(f"{hero} has no gold.")
        given = half(gold) if gold % 2 and play.ruling(TITHE_ROUNDING) == "round-up" else gold // 2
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
