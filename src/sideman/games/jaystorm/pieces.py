"""A character at the table: wounds, the uses of the day and the week, and a bard's performance."""

import re
from collections.abc import Iterator

from pydantic import Field, NonNegativeInt

from sideman.games.jaystorm.build import Build
from sideman.games.jaystorm.codes import Code, code, pips_of
from sideman.games.jaystorm.features import LAYING_ON_HANDS, Feature
from sideman.games.jaystorm.ledger import work_out
from sideman.games.jaystorm.problems import gear_problems
from sideman.games.jaystorm.rolling import roll_hit_points
from sideman.games.jaystorm.rulings import HIT_POINTS, LAY_ON_HANDS
from sideman.games.jaystorm.sheet import JaystormSheet
from sideman.games.jaystorm.skills import SAVE
from sideman.games.jaystorm.statistics import CON, WIL, Stat
from sideman.rules import Character, Gauge, Name, Play, Refusal, Rulings, Table, plural, slug

ANYTHING = "Anything"
"""What an NPC's bare D-code is called."""

_ROLLED = ("method", "scores", "skill_roll", "favor_roll", "hit_points")
_SETTLED = ("race", "class", "skill_dice", "class_skills")


class Adventurer(Character[JaystormSheet]):
    wounds: int = Field(0, ge=0)
    """Hit points lost."""
    used: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """How much of each limited ability has gone this day or week."""
    performing: bool = False
    evil: bool = False
    codes: dict[Name, Code] = Field(default_factory=dict, max_length=30)
    """What an NPC rolls, in place of a built sheet."""

    def build(self, rulings: Rulings) -> Build:
        return work_out(self.sheet, rulings)

    def hit_points(self, build: Build) -> int:
        return max(build.hit_points - self.wounds, 0)

    def levels(self, build: Build) -> dict[str, int]:
        """Each statistic and skill that can be rolled, and the saving throw, in pips."""
        levels = {name: pips_of(each) for name, each in self.codes.items()}
        if not self.codes:
            levels |= {stat.title(): pips for stat, pips in build.statistics.items()}
            levels |= {known.skill.name: known.level for known in build.skills.values()}
        will = levels.get(WIL.title(), levels.get(ANYTHING))
        return levels if will is None else {SAVE: will} | levels

    def left(self, feature: Feature, build: Build) -> int:
        """What remains of a limited ability."""
        used, amount = self.used.get(feature.id, 0), build.amount(feature)
        if feature is LAYING_ON_HANDS:
            used = {"once-a-day": amount * bool(used), "daily-pool": used, "at-will": 0}[
                build.rulings[LAY_ON_HANDS]
            ]
        return max(amount - used, 0)

    def harm(self, damage: int, play: Play) -> None:
        build = self.build(play.rulings)
        self.wounds = min(self.wounds + damage, build.hit_points)
        play.tell(f"{self} takes {damage} damage and has {plural(self.hit_points(build), 'hit point')}.")

    def heal(self, amount: int, play: Play) -> int:
        build = self.build(play.rulings)
        lost = min(self.wounds, build.hit_points)
        if not self.wounds:
            raise Refusal(f"{self} is unhurt, and hit points never rise.")
        healed = min(amount, lost)
        self.wounds = lost - healed
        play.tell(f"{self} regains {plural(healed, 'hit point')} and has {self.hit_points(build)}.")
        return healed

    def enter(self, play: Play) -> None:
        build = self.build(play.rulings)
        if self.sheet.hit_points is None and CON in build.statistics and play.rulings[HIT_POINTS] == "20+con":
            rolled = roll_hit_points(build.level(CON), play, self)
            self.sheet.hit_points = rolled
            if build.race.frailty:
                play.ruling(build.race.frailty)
            play.tell(f"{self} has {self.build(play.rulings).hit_points} hit points.")

    def revised(self, play: Play) -> None:
        for problem in gear_problems(self.build(play.rulings)):
            if problem.id not in self.sheet.waived:
                play.tell(f"{problem.message} {problem.rule}")

    def locked(self, path: tuple[str | int, ...]) -> str | None:
        if path[0] in _ROLLED:
            return "Only the GM changes what the dice gave."
        if path[0] == "ledger":
            return "The ledger is written by buying things, and by the GM's awards."
        if path[0] in _SETTLED and not self.draft:
            return "Only the GM changes that once a character is in play."
        return None

    def status(self, table: Table) -> Iterator[Gauge | str]:
        build = self.build(table.rulings)
        if build.hit_points:
            yield Gauge("Hit points", self.hit_points(build), build.hit_points)
        forbidden = [problem for problem in gear_problems(build) if problem.id not in self.sheet.waived]
        tags = {
            f"{build.race.name.lower()} {build.class_}": self.sheet.class_,
            f"divine favor {build.favor}": build.favor or build.first_favor,
            f"performing: +{build.inspiration} pips": self.performing and build.inspiration,
            "cannot speak": not build.speaks,
            "forbidden gear": forbidden,
            "evil": self.evil,
        }
        yield from filter(tags.get, tags)


def npc(name: str, details: list[str], play: Play) -> Adventurer:
    """An NPC from details such as "2D", "Axe 4D+1", "HP 18" and "evil". A bare code is for anything else."""
    codes, hit_points, evil = {}, None, False
    for detail in details:
        if slug(detail) == "evil":
            evil = True
        elif given := re.fullmatch(
            r"(?:hp|hit points)[\s:]*(\d{1,5})|(\d{1,5})\s*(?:hp|hit points)", detail, re.I
        ):
            hit_points = int(given[1] or given[2])
        elif rolls := re.fullmatch(r"(.{0,60}?)[\s:]*(\d+\s*D[\s\d+]*)", detail[:100], re.I):
            codes[_spelled(rolls[1])] = code(pips_of(rolls[2]))
        else:
            raise Refusal(f"{detail!r:.60} is not a D-code such as 2D or Axe 4D+1, nor HP 18, nor evil.")
    if not codes:
        raise Refusal(f"Give {name} a D-code to roll, such as 2D or Axe 4D+1.")
    if hit_points is None:
        constitution = codes.get(CON.title(), codes.get(ANYTHING))
        if constitution is None or play.rulings[HIT_POINTS] == "manual":
            raise Refusal(f"Give {name} hit points, such as HP 18.")
        hit_points = roll_hit_points(pips_of(constitution), play)
    sheet = JaystormSheet.read({"name": name, "hit_points": hit_points})
    return Adventurer.read({"sheet": sheet, "npc": True, "evil": evil, "codes": codes})


def _spelled(name: str) -> str:
    try:
        return Stat(name).title()
    except ValueError:
        return name[:1].upper() + name[1:] or ANYTHING
