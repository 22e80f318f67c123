"""A power as someone has bought it: a row of the table, with options, advantages and disadvantages."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, SerializerFunctionWrapHandler, model_serializer

from sideman.games.supers.powers import POWERS, Band, Damage, Duration, Listing, Target, look_up, spell
from sideman.games.supers.rulings import MENTAL_DEFENSE_TARGET
from sideman.rules import Model, Name, Refusal, Ruling, Rulings, listing, slug

MOST_RANK = 1000

Modifiers = Annotated[
    list[Annotated[Name, BeforeValidator(lambda item: str(item) if isinstance(item, int | float) else item)]],
    Field(max_length=20),
]
"""Advantages or disadvantages, each a name or a percentage."""


class Options(Model):
    """Whatever changes a base cost."""

    rank: int = Field(1, ge=1, le=MOST_RANK)
    """Its dots; for Extra Actions and Extra Limbs, how many."""
    range: Band | None = None
    """How far Teleportation goes: skirmish (if not given), firefight or visual."""
    doublings: int = Field(0, ge=0, le=100)
    """How many times Teleportation doubles the mass that it moves."""
    sense_groups: int = Field(1, ge=1, le=100)
    """How many sense groups ESP carries."""
    past: bool = False
    """ESP sees the past."""
    future: bool = False
    """ESP sees the future."""
    dimensions: bool = False
    """ESP sees into a related group of other dimensions."""
    interstellar: bool = False
    """Flight crosses interstellar space."""


class Power(Options):
    name: Annotated[Name, AfterValidator(spell)] = ""
    kind: Name = ""
    """What a Blast is made of. For any other power, a word that tells two of them apart."""
    damage: Damage | None = None
    physical: bool = False
    """Whether a Blast is matter, such as arrows, which passes through the intangible."""
    advantages: Modifiers = Field(default_factory=list)
    disadvantages: Modifiers = Field(default_factory=list)

    def __str__(self) -> str:
        return (self.name or "An unnamed power") + (f" ({self.kind})" if self.kind else "")

    @property
    def key(self) -> str:
        """What tells it from its owner's other powers: blast-fire."""
        return slug(str(self))

    @property
    def row(self) -> Listing:
        """Its row of the table. It is refused if there is none."""
        return POWERS.get(self.name) or look_up(self.name)

    def target(self, rulings: Rulings) -> Target:
        return Target(rulings[self.target_rulings[0]]) if self.target_rulings else self.row.target

    @property
    def target_rulings(self) -> tuple[Ruling[str], ...]:
        return (MENTAL_DEFENSE_TARGET,) if self.name == "Mental Defense" else ()

    def usable(self, rulings: Rulings) -> bool:
        """Whether it is used with an action. The rest are only ever on or off."""
        return self.row.duration is Duration.INSTANT or self.target(rulings) is not Target.SELF

    @property
    def reach(self) -> Band | None:
        """How far off its target can be. A range other than the table's needs the GM's waiver."""
        return self.row.range and (self.range or self.row.range)

    def steps(self, option: str) -> int:
        """How much of an option is paid for. The first sense group and skirmish range come with the power."""
        value = getattr(self, option)
        if isinstance(value, Band):
            return value.steps
        return int(value) - (option == "sense_groups") if isinstance(value, int) else 0

    def misfits(self) -> Iterator[tuple[str, str]]:
        """Each option that is set and that this power cannot have, with the reason."""
        offered = self.row.options
        for option in (*Options.model_fields, "damage", "physical"):
            restated = option == "range" and self.range == self.row.range
            if option not in offered and not restated and not self._is_default(option):
                has = listing(each.replace("_", " ") for each in offered)
                yield option, f"{self.name} has no option of {option.replace('_', ' ')}. It has {has}."
        if "range" in offered and self.range is Band.REMOTE:
            yield "range", f"{self.name} reaches visual range at the most, not remote."

    def refuse_misfits(self) -> None:
        if reasons := [reason for _, reason in self.misfits()]:
            raise Refusal(" ".join(reasons))

    def _is_default(self, field: str) -> bool:
        return bool(getattr(self, field) == Power.model_fields[field].get_default(call_default_factory=True))

    @model_serializer(mode="wrap")
    def _only_what_is_chosen(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """A file lists a power by its name, then its own numbers and whatever else was chosen."""
        offered = POWERS[self.name].options if self.name in POWERS else ()
        numbers = {"rank", "sense_groups", "doublings"}.intersection(offered)
        kept = {key: each for key, each in dump(self).items() if key in numbers or not self._is_default(key)}
        return {"name": self.name} | kept
