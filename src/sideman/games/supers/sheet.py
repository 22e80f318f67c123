"""A character as built: a power level, the powers that its dots buy, and the Karma ledger."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import Self

from pydantic import Field, field_serializer

from sideman.games.supers import making
from sideman.games.supers.body import Body
from sideman.games.supers.cost import price
from sideman.games.supers.facts import facts
from sideman.games.supers.karma import MOST_LINES, Line
from sideman.games.supers.levels import PowerLevel
from sideman.games.supers.power import Power
from sideman.games.supers.powers import POWERS
from sideman.games.supers.problems import problems
from sideman.rules import Fact, Play, Problem, Rulings, Sheet, find, slug

MOST_POWERS = 60


class SupersSheet(Sheet):
    kinds = tuple(level.value for level in PowerLevel)

    power_level: PowerLevel = PowerLevel.COMMON
    """The campaign's, before any trade."""
    traded: int = Field(0, ge=0, le=len(PowerLevel))
    """How many power levels were given up for fiction levels."""
    brawn: int = Field(0, ge=-100, le=1000)
    reflexes: int = Field(0, ge=-100, le=1000)
    toughness: int = Field(0, ge=-100, le=1000)
    endurance: int = Field(15, ge=1, le=100_000)
    mass: float = Field(100, ge=0.001, le=10**9)
    """In kilograms."""
    powers: list[Power] = Field(default_factory=list, max_length=MOST_POWERS)
    karma: list[Line] = Field(default_factory=list, max_length=MOST_LINES)

    @field_serializer("mass")
    def _whole_if_it_is(self, mass: float) -> int | float:
        return mass if mass % 1 else int(mass)

    @property
    def level(self) -> PowerLevel:
        """The power level that is left after any trade."""
        return self.power_level.lowered(self.traded)

    @property
    def listed(self) -> list[Power]:
        """The powers that are in the table. Any other is a problem, and counts for nothing."""
        return [power for power in self.powers if power.name in POWERS]

    def usable(self, rulings: Rulings) -> list[Power]:
        return [power for power in self.listed if power.usable(rulings)]

    def power(self, name: str) -> Power:
        """One of the character's powers. "Blast" will do for "Blast (fire)" if it is the only one."""
        namesakes = [power for power in self.listed if slug(power.name) == slug(name)]
        if len(namesakes) == 1:
            return namesakes[0]
        return find(name, {power.key: power for power in self.listed}, f"power of {self.name} called")

    def ranks(self, name: str) -> int:
        return sum(power.rank for power in self.powers if power.name == name)

    @property
    def body(self) -> Body:
        """With persistent powers only."""
        natural = Body(self.brawn, self.reflexes, self.toughness, self.endurance, Fraction(str(self.mass)))
        return natural.armored(self.ranks("Armor"))

    def spent(self, rulings: Rulings) -> int:
        return sum(price(power, rulings).dots for power in self.listed)

    def bought(self, rulings: Rulings) -> int:
        """The dots that Karma paid for. They count only towards the power that they were bought for."""
        paid: Counter[str] = Counter()
        for line in self.karma:
            if power := self.bought_in(line):
                paid[power.key] += line.dots_bought
        return sum(min(paid.pop(each.key, 0), price(each, rulings).dots) for each in self.listed)

    def bought_in(self, line: Line) -> Power | None:
        """The power that a line of the ledger bought, if the sheet has it."""
        wanted = slug(line.power or "")
        matches = [power for power in self.listed if power.key == wanted]
        namesakes = [power for power in self.listed if slug(power.name) == wanted]
        return matches[0] if matches else namesakes[0] if len(namesakes) == 1 else None

    def dots(self, rulings: Rulings) -> int:
        """All the dots that there are to spend."""
        return self.level.dots(rulings) + self.bought(rulings)

    def balance(self, rulings: Rulings) -> int:
        return sum(line.change(rulings) for line in self.karma)

    def problems(self, rulings: Rulings) -> Iterator[Problem]:
        return problems(self, rulings)

    def facts(self, rulings: Rulings) -> Iterator[Fact]:
        return facts(self, rulings)

    @classmethod
    def random(cls, rng: Random, rulings: Rulings, kind: str | None = None) -> Self:
        return cls.read(making.at_random(rng, PowerLevel(kind or PowerLevel.COMMON), rulings))

    @classmethod
    def interview(cls, play: Play, suggestion: Self) -> Self:
        return cls.read(making.by_questions(play, suggestion.dump()))
