"""The rolls and choices of making a character, where the table can see them."""

from pydantic import Field

from sideman.games.jaystorm.build import LUCKY_FAVOR_ROLL
from sideman.games.jaystorm.classes import CLASSES, ClassId
from sideman.games.jaystorm.codes import code
from sideman.games.jaystorm.pieces import Adventurer
from sideman.games.jaystorm.qualify import fewest_swaps, swapped, tell_ruled_out
from sideman.games.jaystorm.rulings import HIT_POINTS
from sideman.games.jaystorm.statistics import POSSIBLE, EightScores, Method, Stat, assigned, roll_scores
from sideman.rules import CharacterMove, Forbidden, Name, Play, Refusal, Table, find, listing, plural


class Step(CharacterMove):
    building = True

    def first_time(self, table: Table, field: str) -> Adventurer:
        """The character, if this has not been rolled yet. The GM may roll again."""
        hero = table.get(Adventurer, self.character)
        if getattr(hero.sheet, field) and not table.by_gm:
            raise Forbidden("That has been rolled. Only the GM may roll it again.")
        return hero

    def in_builder(self, table: Table) -> Adventurer:
        hero = table.get(Adventurer, self.character)
        if not (hero.draft or table.by_gm):
            raise Forbidden("Only the GM changes that once a character is in play.")
        return hero


class RollStatistics(Step):
    """Roll the eight scores, or enter those that real dice gave."""

    method: Method = Method.STANDARD
    scores: EightScores | None = None

    def make(self, table: Table, play: Play) -> dict[str, tuple[int, ...]]:
        hero = self.first_time(table, "scores")
        scores = self.scores or roll_scores(self.method, play, hero)
        if min(scores) not in POSSIBLE[self.method]:
            raise Refusal(f"The {self.method} method cannot give {min(scores)}.")
        hero.sheet.method, hero.sheet.scores = self.method, assigned(scores)
        play.tell(
            f"Statistics for {hero}, by the {self.method} method{', with real dice' * bool(self.scores)}:"
        )
        play.tell(f"{listing(map(code, scores))}.")
        return {"scores": scores}


class SwapScores(Step):
    """Let two statistics trade their scores."""

    quiet = True

    statistic: Stat
    other: Stat

    def make(self, table: Table, play: Play) -> None:
        hero = self.in_builder(table)
        if not {self.statistic, self.other} <= hero.sheet.scores.keys():
            raise Refusal("Roll the statistics first.")
        hero.sheet.scores = swapped(hero.sheet.scores, (self.statistic, self.other))
        play.tell(f"{hero} swaps {self.statistic.title()} with {self.other.title()}.")


class ChooseClass(Step):
    """Take a class. With `swap`, first make the fewest swaps that meet its minimums."""

    quiet = True

    class_: ClassId = Field(alias="class")
    swap: bool = False

    def make(self, table: Table, play: Play) -> None:
        hero, class_ = self.in_builder(table), CLASSES[self.class_]
        swaps = fewest_swaps(class_, hero.build(play.rulings)) if self.swap else []
        if swaps is None:
            raise Refusal(f"No order of these scores meets a {class_}'s minimums.")
        for one, other in swaps:
            play.tell(f"{one.title()} is swapped with {other.title()}.")
        hero.sheet.scores, hero.sheet.class_ = swapped(hero.sheet.scores, *swaps), class_.id
        play.tell(f"{hero} is a {class_}.")


class RollSkillDice(Step):
    """Roll 1D3 for the dice to spend on base skills."""

    def make(self, table: Table, play: Play) -> dict[str, int]:
        hero = self.first_time(table, "skill_roll")
        rolled = play.roll("1d3", "Skill dice", by=hero)
        hero.sheet.skill_roll = rolled
        play.tell(f"{hero} has {plural(rolled, 'skill die', 'skill dice')}.")
        tell_ruled_out(rolled, play)
        return {"skill_dice": rolled}

    def forecast(self, table: Table, play: Play) -> dict[str, int]:
        return {"skill_dice": play.roll("1d3", "Skill dice")}


class RollFavor(Step):
    """Roll 1D6: a 6 gives one more divine favor."""

    def make(self, table: Table, play: Play) -> dict[str, int]:
        hero = self.first_time(table, "favor_roll")
        build = hero.build(play.rulings)
        if not build.first_favor:
            raise Refusal(f"A {build.class_} starts with no divine favor, and does not roll for more.")
        rolled = play.roll("1d6", "Extra divine favor, on a 6", by=hero)
        hero.sheet.favor_roll = rolled
        favor = hero.build(play.rulings).favor
        play.tell(f"{hero} rolls a {rolled} and has {favor} divine favor.")
        return {"favor": favor}

    def forecast(self, table: Table, play: Play) -> dict[str, bool]:
        return {"extra_favor": play.roll("1d6", "Extra divine favor") == LUCKY_FAVOR_ROLL}


class PickClassSkill(Step):
    """Take one of the class's free skills, or put it back. One too many displaces the oldest."""

    quiet = True

    skill: Name

    def make(self, table: Table, play: Play) -> None:
        hero = self.in_builder(table)
        build = hero.build(play.rulings)
        offers = {each.name: (each, grant) for grant in build.grants for each in build.offered(grant)}
        skill, grant = find(self.skill, offers, f"free skill of a {build.class_} called")
        taken = [each for each in build.taken(grant) if each.name not in grant.always]
        full = len(build.taken(grant)) >= max(grant.levels)
        dropped = [skill] if skill in taken else taken[:1] if full else []
        kept = [name for name in hero.sheet.class_skills if build.listed(name) not in dropped]
        hero.sheet.class_skills = kept if skill in taken else [*kept, skill.name]
        play.tell(f"{hero} {'puts back' if skill in taken else 'takes'} {skill.name} as a class skill.")


class EnterHitPoints(Step):
    """Enter hit points, at a table that does not roll them."""

    hit_points: int = Field(ge=1, le=100_000)

    def make(self, table: Table, play: Play) -> None:
        hero = table.get(Adventurer, self.character)
        if not table.by_gm and play.ruling(HIT_POINTS) != "manual":
            raise Forbidden("At this table hit points are rolled, as a character enters play.")
        if hero.sheet.hit_points and not (hero.draft or table.by_gm):
            raise Forbidden("Hit points never rise in play.")
        hero.sheet.hit_points = self.hit_points
        play.tell(f"{hero} has {plural(hero.build(play.rulings).hit_points, 'hit point')}.")


class Reopen(CharacterMove):
    """Take a character back to the builder. Once the statistics are rolled, only the GM may."""

    building = True

    def make(self, table: Table, play: Play) -> None:
        hero = table.get(Adventurer, self.character)
        if hero.draft or hero.codes:
            raise Refusal(f"{hero} is {'in the builder already' if hero.draft else 'a one-line NPC'}.")
        if hero.sheet.scores and not table.by_gm:
            raise Forbidden("Only the GM sends a character with statistics back to the builder.")
        hero.draft, hero.performing = True, False
        play.tell(f"{hero} goes back to the builder.")
