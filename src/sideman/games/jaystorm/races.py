"""Humans and the nine races, whose adjustments are in pips."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from sideman.games.jaystorm.rulings import DARK_ELF_HP, Edition
from sideman.games.jaystorm.statistics import CHR, CON, DEX, INT, PER, STR, WIL, WIS, Stat
from sideman.rules import Name, Ruling, find, signed, slug


@dataclass(frozen=True)
class Race:
    name: str
    revised: Mapping[Stat, int]
    original: Mapping[Stat, int] | None = None
    """Its adjustments in the original rules, where they differ."""
    new: bool = False
    """Whether it was added in 1999."""
    frailty: Ruling[str] | None = None
    """A ruling that can halve its hit points."""

    @property
    def id(self) -> str:
        return slug(self.name)

    def exists_in(self, edition: Edition) -> bool:
        return edition.pick(True, not self.new)

    def adjustments(self, edition: Edition) -> Mapping[Stat, int]:
        return edition.pick(self.revised, self.original or self.revised)

    def adjust(self, scores: Mapping[Stat, int], edition: Edition) -> dict[Stat, int]:
        """The statistics, in pips, that these scores give."""
        return {
            stat: scores[stat] + self.adjustments(edition).get(stat, 0) for stat in Stat if stat in scores
        }

    def summary(self, edition: Edition) -> str:
        changes = [f"{stat.name} {signed(pips)}" for stat, pips in self.adjustments(edition).items()]
        return ", ".join(changes) or "no adjustments"


RACES = {
    race.id: race
    for race in (
        Race("Human", {}),
        Race("Dwarf", {CON: 1, WIL: 1, CHR: -1, PER: -1}),
        Race("Grey elf", {DEX: 1, WIS: 1, STR: -1, CON: -1}, new=True),
        Race("High elf", {DEX: 1, INT: 1, CHR: 1, STR: -1, CON: -1, WIS: -1}, new=True),
        Race("Wood elf", {DEX: 1, WIS: 1, STR: -1, CHR: -1}, {DEX: 1, WIS: 1, STR: -1, CON: -1}),
        Race(
            "Dark elf",
            {INT: 2, WIL: 1, WIS: -2, CON: -1},
            {INT: 2, WIL: 1, WIS: -2, PER: -1},
            frailty=DARK_ELF_HP,
        ),
        Race("Gnome", {INT: 1, PER: 1, WIS: -1, CHR: -1}),
        Race("Halfling", {DEX: 1, CHR: 1, STR: -1, WIL: -1}),
        Race("Half-orc", {STR: 2, CON: 1, INT: -2, WIS: -1}),
        Race("Balkallii", {DEX: 2, STR: 1, INT: -1, WIS: -1, CHR: -1}),
    )
}

RaceId = Annotated[
    Name,
    AfterValidator(lambda name: find(name, RACES, "race").id),
    Field(json_schema_extra={"enum": list(RACES)}),
]
