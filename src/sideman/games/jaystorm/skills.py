"""The skill list. The text has none: this one is supplied, around the few skills that it names."""

import re
from dataclasses import dataclass
from functools import lru_cache

from sideman.games.jaystorm.statistics import CHR, CON, DEX, INT, PER, STR, WIL, WIS, Stat
from sideman.rules import Refusal, Word, find, slug


class Base(Word):
    """What the 1D3 skill dice are spent on. Prayer is one only if the GM rules so."""

    FIGHTING = "fighting"
    ROGUE = "rogue"
    FAITH = "faith"
    WIZARDRY = "wizardry"
    GATHERING = "gathering"
    CHI = "chi"
    PSIONICS = "psionics"
    PRAYER = "prayer"


EVERYONES = (Base.FIGHTING, Base.ROGUE)
"""Every character has 1D of each."""


class Kind(Word):
    BASE = "base skill"
    WEAPON = "weapon skill"
    THIEF = "thief skill"
    ART = "art"
    NORMAL = "normal skill"
    ADVANCED = "advanced skill"
    SCHOOL = "school"
    SPHERE = "sphere"
    WOODLAND = "woodland language"


@dataclass(frozen=True)
class Skill:
    name: str
    kind: Kind
    under: Stat | Base | None = None
    only_for: str = ""
    """The one class that may learn it."""
    spoken: bool = False


_UNDER: dict[Kind, Stat | Base] = {
    Kind.WEAPON: Base.FIGHTING,
    Kind.THIEF: Base.ROGUE,
    Kind.ART: CHR,
    Kind.SCHOOL: Base.WIZARDRY,
    Kind.SPHERE: Base.FAITH,
    Kind.WOODLAND: INT,
}


def _skills(kind: Kind, names: str, under: Stat | Base | None = None, spelled: str = "{}") -> list[Skill]:
    spoken = kind is Kind.WOODLAND
    return [
        Skill(spelled.format(name), kind, under or _UNDER[kind], spoken=spoken) for name in names.split(", ")
    ]


SHAPECHANGING = Skill("Shapechanging", Kind.NORMAL, Base.FAITH, only_for="druid")

SUPPLIED = (
    *(Skill(base.title(), Kind.BASE) for base in Base if base is not Base.PRAYER),
    *_skills(Kind.WEAPON, "Axe, Bow, Brawling, Club, Crossbow, Dagger, Long sword, Mace"),
    *_skills(Kind.WEAPON, "Short sword, Sling, Spear, Staff"),
    *_skills(Kind.THIEF, "Climb walls, Find traps, Hide, Move silently, Open locks, Pick pockets"),
    *_skills(Kind.ART, "Musical instrument, Poetry, Singing"),
    *_skills(Kind.NORMAL, "Lifting, Running, Swimming", STR),
    *_skills(Kind.NORMAL, "Acrobatics, Dodge, Riding", DEX),
    *_skills(Kind.NORMAL, "Stamina", CON),
    *_skills(Kind.NORMAL, "History, Identify, Read/write common", INT),
    Skill("Foreign language", Kind.NORMAL, INT, spoken=True),
    Skill("Druid language", Kind.NORMAL, INT, only_for="druid", spoken=True),
    *_skills(Kind.NORMAL, "Animal empathy, First aid, Religion, Survival", WIS),
    *_skills(Kind.NORMAL, "Bargain, Con, Leadership, Persuasion", CHR),
    *_skills(Kind.NORMAL, "Listen, Search, Tracking", PER),
    *_skills(Kind.NORMAL, "Concentration", WIL),
    *_skills(Kind.NORMAL, "Exorcism, Prayer", Base.FAITH),
    SHAPECHANGING,
    *_skills(Kind.ADVANCED, "Alchemy, Engineering, Lore, Medicine", INT),
    *_skills(Kind.SCHOOL, "Abjuration, Alteration, Conjuration, Divination", spelled="{} school"),
    *_skills(Kind.SCHOOL, "Enchantment, Evocation, Illusion, Necromancy", spelled="{} school"),
    *_skills(Kind.SPHERE, "Animal, Combat, Healing, Plant, Protection, Sun, Weather", spelled="{} sphere"),
    *_skills(Kind.SPHERE, "air, earth, fire, water", spelled="Elemental {} sphere"),
    *_skills(Kind.WOODLAND, "Centaur, Dryad, Faun, Pixie, Sprite, Treant", spelled="{} language"),
)

OTHER_NAMES = {"haggle": "bargain", "bargain-haggle": "bargain", "kai": "psionics"}
"""The text's second names for some skills."""

SAVE = "Save"
MOST_ADDED = 100

_CLASSIFIED: dict[str, tuple[Kind, Stat | Base]] = {
    **{under.value: (Kind.NORMAL, under) for under in (*Stat, *Base)},
    **{kind.name.lower(): (kind, under) for kind, under in _UNDER.items()},
    "advanced": (Kind.ADVANCED, INT),
}


@lru_cache(maxsize=64)
def read_additions(text: str) -> tuple[Skill, ...]:
    """The GM's own skills, from such as "Juggling: dexterity; Halberd: weapon"."""
    typed = [] if slug(text) == "none" else [part for part in re.split(r"[;,\n]", text) if part.strip()]
    if len(typed) > MOST_ADDED:
        raise Refusal(f"At most {MOST_ADDED} skills can be added, not {len(typed)}.")
    return tuple(map(_addition, typed))


def _addition(typed: str) -> Skill:
    name, _, classified = (" ".join(part.split()) for part in typed.partition(":"))
    if not (slug(name) and classified and len(name) <= 60 and name.isprintable()):
        raise Refusal(f"{typed.strip()!r:.70} is not a short name and its kind, such as Juggling: dexterity.")
    if slug(name) in (*Stat, *Base, *OTHER_NAMES, slug(SAVE)):
        raise Refusal(f"{name} already means something else, so a new skill cannot be called that.")
    kind, under = find(classified, _CLASSIFIED, "statistic, base skill or kind of skill called")
    return Skill(name, kind, under, spoken=kind is Kind.WOODLAND)
