"""The eleven classes: what each demands, what it gives, and what it advises."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from sideman.games.jaystorm import features
from sideman.games.jaystorm.codes import D, code
from sideman.games.jaystorm.features import Feature
from sideman.games.jaystorm.rulings import EDITION, MAGE_INTELLIGENCE, ORIGINAL_GRANTS, PRAYER, Cited, Edition
from sideman.games.jaystorm.skills import Base, Kind, Skill
from sideman.games.jaystorm.statistics import CHR, CON, DEX, INT, PER, STR, WIL, WIS, Stat
from sideman.rules import Name, Ruling, Rulings, find, listing, plural, slug


@dataclass(frozen=True)
class Grant:
    """Skills that a class gives free."""

    levels: Mapping[int, int]
    """For each number of skills that may be taken, their level. At 0 they start as if bought."""
    kind: Kind | None = None
    """What the player chooses them from."""
    always: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    or_base: bool = False
    """Whether the text lets a higher base count instead."""
    new: bool = True
    """Whether it was added in 1999."""
    doubtful: bool = False
    """Whether the text leaves it in doubt that it is new."""

    def given(self, rulings: Rulings) -> bool:
        kept = self.doubtful and rulings[ORIGINAL_GRANTS] == "kept"
        return rulings[EDITION] is Edition.REVISED or not self.new or kept

    def rests_on(self, rulings: Rulings) -> Cited:
        if self.doubtful and rulings[EDITION] is Edition.ORIGINAL:
            return (EDITION, ORIGINAL_GRANTS)
        return (EDITION,) if self.new else ()

    def offers(self, skill: Skill) -> bool:
        return skill.kind is self.kind or skill.name in self.optional

    def __str__(self) -> str:
        def way(count: int, level: int) -> str:
            skills = plural(count, self.kind) if self.kind else listing((self.always + self.optional)[:count])
            return f"{skills} at {code(level)}" if level else skills

        return ", or ".join(way(count, level) for count, level in self.levels.items())


class Advice:
    """Statistics that had better be good. Any one of the `ways` will do."""

    def __init__(self, words: str, *ways: tuple[Stat, ...], level: int = 0, unarmored: bool = False) -> None:
        self.words = words
        self.ways = ways
        self.level = level
        """What counts as good, where the text says."""
        self.unarmored = unarmored


@dataclass(frozen=True)
class Class:
    name: str
    least: Mapping[Stat, int | Ruling[int]]
    grants: tuple[Grant, ...] = ()
    features: tuple[Feature, ...] = ()
    advice: tuple[Advice, ...] = ()
    base_skills: tuple[Base, ...] = ()
    """What it must spend skill dice on."""
    prays: bool = False
    favor: tuple[int, int] = (0, 0)
    """Divine favor at the start: since 1999, and originally."""
    advanced: tuple[str, ...] = ()
    """Skills that it can take only as advanced skills."""
    missing: str = ""
    """Rules that the text points to and does not hold."""
    also_called: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return slug(self.name)

    def __str__(self) -> str:
        return self.name.lower()

    def minimums(self, rulings: Rulings) -> dict[Stat, int]:
        return {
            stat: rulings[pips] if isinstance(pips, Ruling) else pips for stat, pips in self.least.items()
        }

    @property
    def minimums_rest_on(self) -> Cited:
        return tuple(least for least in self.least.values() if isinstance(least, Ruling))

    def lacks(self, statistics: Mapping[Stat, int], rulings: Rulings) -> dict[Stat, int]:
        """The minimums that these statistics miss."""
        return {
            stat: pips for stat, pips in self.minimums(rulings).items() if statistics.get(stat, pips) < pips
        }

    def skill_dice(self, rulings: Rulings) -> tuple[Base, ...]:
        """What must each have one of its skill dice."""
        return self.base_skills + ((Base.PRAYER,) if self.prays and rulings[PRAYER] == "skill-die" else ())


_WEAPON_AT_3D = Grant({1: 3 * D}, Kind.WEAPON, or_base=True)

CLASSES = {
    each.id: each
    for each in (
        Class(
            "Fighter",
            {STR: 2 * D},
            grants=(Grant({1: 5 * D}, Kind.WEAPON),),
            advice=(
                Advice("good Strength and Constitution", (STR, CON)),
                Advice("good Dexterity, or else armor", (DEX,), unarmored=True),
            ),
        ),
        Class(
            "Mage",
            {INT: MAGE_INTELLIGENCE, WIL: 2 * D},
            grants=(Grant({1: 3 * D, 3: D}, Kind.SCHOOL),),
            features=(features.SCHOOLS,),
            advice=(Advice("Intelligence 3D", (INT,), level=3 * D), Advice("good Dexterity", (DEX,))),
            base_skills=(Base.WIZARDRY, Base.GATHERING),
            also_called=("wizard",),
        ),
        Class(
            "Cleric",
            {WIS: 2 * D, WIL: 2 * D},
            grants=(Grant({2: 2 * D, 3: 0}, Kind.SPHERE, or_base=True),),
            features=(features.SPHERES,),
            advice=(
                Advice(
                    "a warrior's Strength and Constitution, or a scholar's Intelligence", (STR, CON), (INT,)
                ),
                Advice("good Charisma", (CHR,)),
            ),
            base_skills=(Base.FAITH,),
            prays=True,
            favor=(1, 0),
            also_called=("priest",),
        ),
        Class(
            "Thief",
            {DEX: 2 * D},
            grants=(Grant({2: 5 * D}, Kind.THIEF),),
            advice=(
                Advice("Dexterity 3D", (DEX,), level=3 * D),
                Advice("good Perception and Willpower", (PER, WIL)),
            ),
        ),
        Class(
            "Paladin",
            {STR: 2 * D, WIS: 2 * D, CHR: 3 * D},
            grants=(_WEAPON_AT_3D,),
            features=features.PALADIN,
            favor=(1, 1),
            advanced=("Exorcism",),
        ),
        Class(
            "Ranger",
            {STR: 2 * D, CON: 2 * D, WIS: 2 * D},
            grants=(_WEAPON_AT_3D, Grant({2: 0}, always=("Tracking", "Animal empathy"), new=False)),
            features=features.RANGER,
            advice=(Advice("good Perception and Intelligence", (PER, INT)),),
            favor=(1, 1),
        ),
        Class(
            "Druid",
            {WIS: 2 * D, CHR: 3 * D},
            grants=(
                Grant({1: 0}, Kind.SPHERE, new=False),
                Grant({1: 0}, always=("Druid language",), new=False),
            ),
            features=features.DRUID,
            base_skills=(Base.FAITH,),
            prays=True,
            favor=(1, 1),
        ),
        Class(
            "Bard",
            {DEX: 2 * D, INT: 2 * D, CHR: 3 * D},
            grants=(
                Grant({1: 5 * D}, Kind.ART),
                Grant({1: 5 * D, 2: 3 * D}, Kind.THIEF),
                Grant({2: 0}, always=("Identify", "Read/write common")),
                Grant({1: D}, always=("Lore",)),
            ),
            features=(features.INSPIRE,),
        ),
        Class(
            "Martial artist",
            {STR: 2 * D, DEX: 2 * D, CON: 3 * D, WIS: 2 * D},
            missing="the martial arts rules",
        ),
        Class(
            "Merchant",
            {CHR: 2 * D, PER: 2 * D},
            grants=(
                Grant(
                    {1: 5 * D, 2: 3 * D}, always=("Bargain",), optional=("Con",), or_base=True, doubtful=True
                ),
            ),
        ),
        Class(
            "Solar warrior",
            {},
            grants=(Grant({1: 5 * D}, Kind.WEAPON, doubtful=True),),
            features=features.SOLAR_WARRIOR,
        ),
    )
}

_BY_ANY_NAME = CLASSES | {name: each for each in CLASSES.values() for name in each.also_called}

ClassId = Annotated[
    Name,
    AfterValidator(lambda name: find(name, _BY_ANY_NAME, "class").id),
    Field(json_schema_extra={"enum": list(CLASSES)}),
]
