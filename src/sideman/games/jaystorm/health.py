"""Wounds and healing, and the passing of days."""

from pydantic import Field

from sideman.games.jaystorm.features import Period
from sideman.games.jaystorm.pieces import Adventurer
from sideman.games.jaystorm.rulings import DAILY_HEALING
from sideman.rules import CharacterMove, Move, Play, Refusal, Table

DAYS = {Period.DAY: 1, Period.WEEK: 7}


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
