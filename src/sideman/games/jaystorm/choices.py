"""What a character's file holds: the rolls, the choices and the ledger. All else is worked out from them."""

from typing import Annotated

from pydantic import Discriminator, Field, Tag

from sideman.games.jaystorm.classes import ClassId
from sideman.games.jaystorm.codes import Code
from sideman.games.jaystorm.races import RaceId
from sideman.games.jaystorm.skills import Base
from sideman.games.jaystorm.statistics import Method, Stat
from sideman.rules import Model, Name, Sheet, Word, slug

MOST_ENTRIES = 1000


class Learn(Model):
    learn: Name = Field(min_length=1)


class Raise(Model):
    skill: Name = Field(alias="raise", min_length=1)
    pips: int = Field(1, ge=1, le=300)


class Specialize(Model):
    specialize: Name = Field(min_length=1)


class Gain(Word):
    DAMAGE = "damage"
    INITIATIVE = "initiative"
    MOVE = "move"


class Improve(Model):
    improve: Name = Field(min_length=1)
    gain: Gain
    move: Name | None = None
    """The name of the special move."""


class Award(Model):
    award: int = Field(ge=-1000, le=1000)
    reason: Name | None = None


class Favor(Model):
    favor: int = Field(ge=-100, le=100)
    reason: Name | None = None


_VERBS = ("learn", "raise", "specialize", "improve", "award", "favor")


def _verb(entry: object) -> str | None:
    keys = entry.dump() if isinstance(entry, Model) else entry if isinstance(entry, dict) else ()
    return next((slug(str(key)) for key in keys if slug(str(key)) in _VERBS), None)


Entry = Annotated[
    Annotated[Learn, Tag("learn")]
    | Annotated[Raise, Tag("raise")]
    | Annotated[Specialize, Tag("specialize")]
    | Annotated[Improve, Tag("improve")]
    | Annotated[Award, Tag("award")]
    | Annotated[Favor, Tag("favor")],
    Discriminator(
        _verb,
        custom_error_type="entry",
        custom_error_message=f"An entry has one of the keys {', '.join(_VERBS)}",
    ),
]
"""One line of the ledger, such as { raise = "Dodge", pips = 2 }."""


class Item(Model):
    name: Name = ""
    magical: bool = False
    holy: bool = False


class Armor(Item):
    natural: bool = False
    """Whether it is made of natural materials."""


class Weapon(Item):
    skill: Name | None = None
    """The skill that wields it, if that is not its name."""
    damage: Code | None = None
    initiative: int | None = Field(None, ge=0, le=100)
    natural: bool = False

    @property
    def kind(self) -> str:
        return slug(self.skill or self.name)


class Choices(Sheet):
    race: RaceId = "human"
    class_: ClassId | None = Field(None, alias="class")
    method: Method = Method.STANDARD
    scores: dict[Stat, Annotated[int, Field(ge=0, le=100)]] = Field(default_factory=dict)
    """As the dice gave them, before the race's adjustments."""
    skill_roll: int | None = Field(None, ge=1, le=3)
    """The 1D3 that gives the skill dice."""
    skill_dice: dict[Base, Annotated[int, Field(ge=0, le=20)]] = Field(default_factory=dict)
    """Where they went. The free 1D of Fighting and of Rogue is not listed."""
    favor_roll: int | None = Field(None, ge=1, le=6)
    """The 1D6 for extra divine favor."""
    hit_points: int | None = Field(None, ge=1, le=100_000)
    """Before any halving for a dark elf."""
    class_skills: list[Name] = Field(default_factory=list, max_length=20)
    """The free skills that the player chose."""
    ledger: list[Entry] = Field(default_factory=list, max_length=MOST_ENTRIES)
    weapons: list[Weapon] = Field(default_factory=list, max_length=50)
    armor: list[Armor] = Field(default_factory=list, max_length=50)
    items: list[Item] = Field(default_factory=list, max_length=100)
    gold: int = Field(0, ge=0, le=10**9)

    @property
    def gear(self) -> list[Item]:
        return [*self.weapons, *self.armor, *self.items]
