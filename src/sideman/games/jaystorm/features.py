"""What the classes can and cannot do, and the divine favor at which each thing comes."""

from collections.abc import Callable
from dataclasses import dataclass

from sideman.games.jaystorm.rulings import (
    HOLY_SWORDS,
    INSPIRATION,
    LAY_ON_HANDS,
    PROTECTION,
    SHAPECHANGE,
    TITHE_ROUNDING,
    Cited,
    Edition,
)
from sideman.games.jaystorm.skills import Kind
from sideman.rules import Word, slug


class Threat(Word):
    """What a saving throw can be against, where that matters to some class."""

    FIRE = "fire"
    ELECTRICITY = "electricity"
    DISEASE = "disease"
    NATURAL_POISON = "natural poison"
    OTHER_POISON = "mineral or gas poison"
    WOODLAND_CHARM = "woodland charm"
    SPELL = "spell"
    OTHER = "anything else"


class Period(Word):
    DAY = "day"
    WEEK = "week"


@dataclass(frozen=True)
class Feature:
    name: str
    meaning: str
    favor: tuple[int, int] = (0, 0)
    """The rung of the favor ladder that it is on: since 1999, and originally."""
    new: bool = False
    """Whether it was added in 1999."""
    amount: Callable[[int, int], int] | None = None
    """How much of it there is, given divine favor and its own rung."""
    unit: str = "{}"
    per: Period | None = None
    """When its uses come back."""
    saves: tuple[Threat, ...] = ()
    """The saving throws that it adds 1D to."""
    immunity: Threat | None = None
    teaches: Kind | None = None
    """What it lets the character learn, up to `amount` of them."""
    only: tuple[str, ...] = ()
    rests_on: Cited = ()

    @property
    def id(self) -> str:
        return slug(self.name)

    def rung(self, edition: Edition) -> int:
        return edition.pick(*self.favor)


SCHOOLS = Feature("Schools", "May learn schools of magic.", teaches=Kind.SCHOOL)
SPHERES = Feature("Spheres", "May learn priest spheres.", teaches=Kind.SPHERE)

DETECT_EVIL = Feature("Detect evil", "Senses evil intent.")
LAYING_ON_HANDS = Feature(
    "Lay on hands",
    "Heals 2 hit points for each divine favor.",
    amount=lambda favor, _: 2 * favor,
    unit="{} HP",
    per=Period.DAY,
    rests_on=(LAY_ON_HANDS,),
)
CURING_DISEASE = Feature(
    "Cure disease",
    "Once a week for each 2 divine favor.",
    amount=lambda favor, _: favor // 2,
    unit="{} a week",
    per=Period.WEEK,
)
PROTECTION_FROM_EVIL = Feature(
    "Protection from evil", "Evil opponents attack at −1D.", rests_on=(PROTECTION,)
)
HOLY_SWORD = Feature(
    "Holy sword", "With one, resists spells of a level up to the dice in Faith.", rests_on=(HOLY_SWORDS,)
)
FEW_MAGIC_ITEMS = Feature(
    "Magic items",
    "Owns at most one for each divine favor. Holy items do not count.",
    amount=lambda favor, _: favor,
    unit="up to {}",
)
TITHE = Feature(
    "Tithe", "Keeps no wealth, and gives the temple half of all gold once a year.", rests_on=(TITHE_ROUNDING,)
)
PALADIN = (
    DETECT_EVIL,
    Feature("Blessed saves", "+1D on every saving throw.", saves=tuple(Threat)),
    Feature("Immune to disease", "Never needs to save against it.", immunity=Threat.DISEASE),
    *(LAYING_ON_HANDS, CURING_DISEASE, PROTECTION_FROM_EVIL, HOLY_SWORD, FEW_MAGIC_ITEMS, TITHE),
    Feature("Followers", "Must wait for them to come, and never seek them."),
    Feature("Company", "Is at ease only among people of the same faith."),
    Feature("Holy steed", "May go in search of one.", (3, 4)),
    Feature("Priest spheres", "May learn them.", (4, 9), teaches=Kind.SPHERE),
)

RANGER = (
    Feature("2-handed fighting 1/3", "As written: the text does not explain it."),
    Feature("Woodland languages", "May learn them.", teaches=Kind.WOODLAND),
    Feature(
        "Animal and plant spheres",
        "May learn these two.",
        (4, 7),
        teaches=Kind.SPHERE,
        only=("Animal sphere", "Plant sphere"),
    ),
)

NATURAL_ARMS = Feature("Natural arms", "Uses only armor and weapons made of natural materials.")
SHAPECHANGES = Feature(
    "Shapechange",
    "Takes another shape.",
    (3, 5),
    amount=lambda *_: 3,
    unit="{} a day",
    per=Period.DAY,
    rests_on=(SHAPECHANGE,),
)
DRUIDS_LANGUAGES = Feature(
    "Woodland languages",
    "May learn one, and another for each further divine favor.",
    (2, 3),
    amount=lambda favor, rung: 1 + favor - rung,
    unit="up to {}",
    teaches=Kind.WOODLAND,
)
_PLANES = {"earth": 13, "water": 15, "air": 17, "fire": 19}
DRUID = (
    SPHERES,
    Feature("Elemental saves", "+1D against fire and electricity.", saves=(Threat.FIRE, Threat.ELECTRICITY)),
    NATURAL_ARMS,
    Feature("Neutral", "Keeps the balance, an eye for an eye, and is to be played responsibly."),
    Feature("Identify nature", "Knows plants, animals and pure water without fail.", (2, 3)),
    Feature("Pass without trace", "Leaves no trail in natural terrain.", (2, 3)),
    DRUIDS_LANGUAGES,
    SHAPECHANGES,
    Feature("Immune to charm", "No woodland creature's charm works.", (4, 7), immunity=Threat.WOODLAND_CHARM),
    Feature("Ageless", "Grows no older.", (5, 8)),
    Feature("Hibernate", "May sleep the seasons away.", (5, 9)),
    Feature("Immune to poison", "Natural, not mineral or gas.", (5, 10), immunity=Threat.NATURAL_POISON),
    Feature("Alter appearance", "At will.", (6, 11)),
    *(Feature(f"Plane of {plane}", "May enter it.", (8, original)) for plane, original in _PLANES.items()),
)

INSPIRE = Feature(
    "Inspire",
    "While performing, gives the party +2 pips for each 5D in the art.",
    new=True,
    rests_on=(INSPIRATION,),
)

NO_ARMOR = Feature("No armor", "Wears none.")
FIRE_SPELLS = Feature(
    "Fire spells",
    "With the elemental fire sphere, casts wizards' fire spells as cleric spells.",
    only=("Elemental fire sphere",),
)
SOLAR_WARRIOR = (
    Feature("Priest spheres", "May learn two.", amount=lambda *_: 2, unit="up to {}", teaches=Kind.SPHERE),
    FIRE_SPELLS,
    NO_ARMOR,
    Feature("The code", "Follows the order's code, whose private part only the GM has."),
)
