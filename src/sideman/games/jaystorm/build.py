"""A character's numbers, worked out from the choices. It begins as race and class leave them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from sideman.games.jaystorm.choices import Choices, Gain, Improve, Weapon
from sideman.games.jaystorm.classes import CLASSES, Class, Grant
from sideman.games.jaystorm.codes import D, code, pips_of
from sideman.games.jaystorm.features import (
    DRUIDS_LANGUAGES,
    HOLY_SWORD,
    INSPIRE,
    SHAPECHANGES,
    Feature,
    Threat,
)
from sideman.games.jaystorm.races import RACES
from sideman.games.jaystorm.rulings import (
    CLASS_SKILLS,
    DAMAGE,
    EDITION,
    HOLY_SWORDS,
    ORIGINAL_LANGUAGES,
    PRAYER,
    SCHOOL_LEVEL,
    SHAPECHANGE,
    SKILLS,
    Cited,
    Edition,
)
from sideman.games.jaystorm.skills import EVERYONES, OTHER_NAMES, SUPPLIED, Base, Kind, Skill
from sideman.games.jaystorm.statistics import INT, POINTS_PER_PIP, SPEECHLESS, STR, Stat
from sideman.rules import Problem, Rulings, plural, slug

LUCKY_FAVOR_ROLL = 6
NO_CLASS = Class("Character", {})
_PRAYER_AS = {"normal": Kind.NORMAL, "advanced": Kind.ADVANCED, "skill-die": Kind.BASE}
_SUPPLIED = {slug(skill.name): skill for skill in SUPPLIED}


@dataclass
class Known:
    """A skill that the character has."""

    skill: Skill
    start: int
    why: str
    rulings: Cited = ()
    raised: int = 0

    @property
    def level(self) -> int:
        return self.start + self.raised


@dataclass(frozen=True)
class Line:
    """An entry of the ledger, priced."""

    text: str
    points: int
    """What it adds to the points in hand."""
    faults: list[Problem] = field(default_factory=list)
    rulings: Cited = ()


class Build:
    """`ledger.work_out` makes one and posts the ledger to it. Skills are keyed by the slug of their name."""

    def __init__(self, sheet: Choices, rulings: Rulings) -> None:
        self.sheet = sheet
        self.rulings = rulings
        self.edition = rulings[EDITION]
        self.race = RACES[sheet.race]
        self.class_ = CLASSES[sheet.class_] if sheet.class_ else NO_CLASS
        self.statistics = self.race.adjust(sheet.scores, self.edition)
        self.creation_points = POINTS_PER_PIP * max(self.statistics.get(INT, 0), 0)
        self.speaks = self.statistics.get(INT, D) > SPEECHLESS
        self.first_favor = self.edition.pick(*self.class_.favor)
        self.favor = self.first_favor + bool(self.first_favor and sheet.favor_roll == LUCKY_FAVOR_ROLL)
        self.grants = [grant for grant in self.class_.grants if grant.given(rulings)]
        self.skill_list = self._skill_list()
        self.skills = dict(self._base_skills())
        for grant in self.grants:
            self.skills |= {slug(skill.name): self._granted(skill, grant) for skill in self.taken(grant)}
        self.specialties: dict[str, list[Improve]] = {}
        self.lines: list[Line] = []

    # Skills

    def listed(self, name: str) -> Skill | None:
        return self.skill_list.get(key_of(name))

    def level(self, under: Stat | Base | None) -> int:
        if isinstance(under, Stat):
            return self.statistics.get(under, 0)
        return self.skills[under].level if under in self.skills else 0

    def beginning(self, skill: Skill) -> Known:
        """A skill as it would be if it were learned now."""
        cited: Cited = (PRAYER,) if slug(skill.name) == Base.PRAYER else ()
        cited += (SCHOOL_LEVEL,) if skill.kind is Kind.SCHOOL else ()
        cited += (SKILLS,) if skill in self.rulings[SKILLS] else ()
        if not self.starts_at_base(skill):
            return Known(skill, D, f"{skill.kind}, from 1D", cited)
        level = self.level(skill.under)
        return Known(skill, level, f"from {str(skill.under).title()} {code(level)}", cited)

    def starts_at_base(self, skill: Skill) -> bool:
        if skill.kind is Kind.SCHOOL:
            return self.rulings[SCHOOL_LEVEL] == "wizardry"
        return skill.under is not None and skill.kind is not Kind.ADVANCED

    def offered(self, grant: Grant) -> list[Skill]:
        return [skill for skill in self.skill_list.values() if grant.offers(skill)]

    def taken(self, grant: Grant) -> list[Skill]:
        """The skills that the character has from one of the class's grants."""
        chosen = [
            skill for skill in map(self.listed, self.sheet.class_skills) if skill and grant.offers(skill)
        ]
        return list(dict.fromkeys([*(self.skill_list[slug(name)] for name in grant.always), *chosen]))

    @property
    def grant_rulings(self) -> Cited:
        """What decides which free skills the class has."""
        cited = (ruling for grant in self.class_.grants for ruling in grant.rests_on(self.rulings))
        return tuple(dict.fromkeys(cited))

    def _skill_list(self) -> dict[str, Skill]:
        skills = _SUPPLIED | {slug(skill.name): skill for skill in self.rulings[SKILLS]}
        kinds = {slug(name): Kind.ADVANCED for name in self.class_.advanced}
        kinds[Base.PRAYER] = _PRAYER_AS[self.rulings[PRAYER]]
        for key, kind in kinds.items():
            skills[key] = replace(
                skills[key], kind=kind, under=None if kind is Kind.BASE else skills[key].under
            )
        return skills

    def _base_skills(self) -> Iterator[tuple[str, Known]]:
        for base in Base:
            free, spent = int(base in EVERYONES), self.sheet.skill_dice.get(base, 0)
            parts = ["1D free"] * free + [plural(spent, "skill die", "skill dice")] * bool(spent)
            if parts:
                cited = (PRAYER,) if base is Base.PRAYER else ()
                yield base.value, Known(self.skill_list[base], (free + spent) * D, " and ".join(parts), cited)

    def _granted(self, skill: Skill, grant: Grant) -> Known:
        count = len(self.taken(grant))
        listed = grant.levels[min(grant.levels, key=lambda allowed: abs(allowed - count))]
        bought = self.beginning(skill)
        free, edition = f"free to a {self.class_}", grant.rests_on(self.rulings)
        if listed >= bought.start and listed:
            return Known(skill, listed, f"{free} at {code(listed)}", edition)
        if grant.or_base or not listed:
            return Known(skill, bought.start, f"{free}, {bought.why}", edition + bought.rulings)
        if self.rulings[CLASS_SKILLS] == "at-least-base":
            return Known(skill, bought.start, f"{free}, {bought.why}", (*edition, CLASS_SKILLS))
        return Known(skill, listed, f"{free} at {code(listed)}", (*edition, CLASS_SKILLS))

    # Points, hit points and divine favor

    @property
    def points(self) -> int:
        """What is left to spend."""
        return self.creation_points + sum(line.points for line in self.lines)

    @property
    def halved(self) -> bool:
        return self.race.frailty is not None and self.rulings[self.race.frailty] == "half"

    @property
    def hit_points(self) -> int:
        normal = self.sheet.hit_points or 0
        return half(normal) if self.halved else normal

    @property
    def ladder(self) -> list[Feature]:
        """All that the class has or can come to, under these rulings."""
        by_skill = SHAPECHANGES if self.rulings[SHAPECHANGE] == "faith-skill" else None
        found = [each for each in self.class_.features if self.edition.pick(True, not each.new)]
        return sorted(
            (each for each in found if each is not by_skill), key=lambda each: each.rung(self.edition)
        )

    @property
    def features(self) -> list[Feature]:
        """What the character has reached."""
        return [each for each in self.ladder if each.rung(self.edition) <= self.favor]

    def amount(self, feature: Feature) -> int:
        from_2 = feature is DRUIDS_LANGUAGES and self.rulings[ORIGINAL_LANGUAGES] == "above-2"
        rung = feature.rung(Edition.REVISED if from_2 else self.edition)
        return feature.amount(self.favor, rung) if feature.amount else 0

    def rests_on(self, feature: Feature) -> Cited:
        if feature is DRUIDS_LANGUAGES and self.edition is Edition.ORIGINAL:
            return (EDITION, ORIGINAL_LANGUAGES)
        return (EDITION, *feature.rests_on) if feature.new or any(feature.favor) else feature.rests_on

    def measure(self, feature: Feature) -> str:
        """Its amount in words, if it has one: 4 HP, 3 a day."""
        return feature.unit.format(self.amount(feature)) if feature.amount else ""

    def save_bonuses(self, threat: Threat) -> list[Feature]:
        """Each is worth 1D."""
        return [feature for feature in self.features if threat in feature.saves]

    @property
    def inspiration(self) -> int:
        """The pips that the character's best art gives the party."""
        arts = [known.level for known in self.skills.values() if known.skill.kind is Kind.ART]
        return 2 * (max(arts, default=0) // (5 * D)) if INSPIRE in self.features else 0

    @property
    def spell_resistance(self) -> int:
        """The highest level of spell that a holy sword turns aside."""
        holy = [f"{each.name} {each.kind}".lower() for each in self.sheet.weapons if each.holy]
        armed = any("sword" in words or self.rulings[HOLY_SWORDS] == "any-weapon" for words in holy)
        return self.level(Base.FAITH) // D if armed and HOLY_SWORD in self.features else 0

    # Weapons

    def improvements(self, weapon: str, gain: Gain) -> list[Improve]:
        return [each for each in self.specialties.get(weapon, ()) if each.gain is gain]

    def damage(self, weapon: Weapon) -> int:
        strength = self.level(STR) if self.rulings[DAMAGE] == "strength+weapon" else 0
        return strength + pips_of(weapon.damage or "0D") + len(self.improvements(weapon.kind, Gain.DAMAGE))

    def initiative(self, weapon: Weapon) -> int:
        original = weapon.initiative or 0
        return max(original - len(self.improvements(weapon.kind, Gain.INITIATIVE)), half(original))


def key_of(name: str) -> str:
    """The key of a skill, by any of its names."""
    return OTHER_NAMES.get(slug(name), slug(name))


def half(number: int) -> int:
    """Rounded up, so that it is never below half."""
    return (number + 1) // 2
