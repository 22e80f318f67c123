"""What a power costs: its base, then advantages, then disadvantages, in exact fractions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor, prod
from typing import Annotated, Any

from pydantic import Field

from sideman.games.supers.power import Modifiers, Options, Power
from sideman.games.supers.powers import POWERS, Band, Duration, Target, Tariff, look_up
from sideman.games.supers.pricelists import ADVANTAGE, DISADVANTAGE, Modifier, Side
from sideman.games.supers.rulings import ADVANTAGES, DISADVANTAGES, POWER_PRICES, UNPRICED_POWER
from sideman.rules import POSITIONAL, Model, Name, Play, Refusal, Ruling, Rulings, find, plural, slug

LEAST_COST = 1

_STEP_NAMES = {
    "rank": "rank {steps}",
    "range": "{power.range} range",
    "doublings": "×{mass} mass",
    "sense_groups": "{power.sense_groups} sense groups",
    "past": "the past",
    "future": "the future",
    "dimensions": "other dimensions",
    "interstellar": "interstellar flight",
}


@dataclass(frozen=True)
class Step:
    """A number on the way to a cost, with its reason."""

    dots: int
    why: str = ""
    rulings: tuple[Ruling[Any], ...] = ()

    def show(self, play: Play) -> int:
        for ruling in self.rulings:
            play.ruling(ruling)
        if self.why:
            play.note(self.why)
        return self.dots


@dataclass(frozen=True)
class Price:
    base: Step
    effective: Step
    total: Step

    @property
    def dots(self) -> int:
        return self.total.dots

    @property
    def why(self) -> str:
        return " ".join(step.why for step in (self.base, self.effective, self.total) if step.why)

    @property
    def rulings(self) -> tuple[Ruling[Any], ...]:
        return self.base.rulings + self.effective.rulings + self.total.rulings


@dataclass(frozen=True)
class Catalog:
    """The advantages, or the disadvantages, that a table knows."""

    side: Side
    ruling: Ruling[Mapping[str, Modifier]]

    def find(self, typed: str, rulings: Rulings) -> Modifier:
        """One that the table knows by name, or else one that is typed with its percentage."""
        known = rulings[self.ruling]
        return known.get(slug(typed)) or self.side.parse(typed) or find(typed, known, self.side.word)

    def knows(self, modifier: Modifier, rulings: Rulings) -> bool:
        known = rulings[self.ruling].get(slug(modifier.name))
        return known is not None and known.percent == modifier.percent

    def readable(self, typed: Sequence[str], rulings: Rulings) -> list[Modifier]:
        """Those that can be priced. A sheet lists the others as problems."""
        modifiers = []
        for each in typed:
            try:
                modifiers.append(self.find(each, rulings))
            except Refusal:
                continue
        return modifiers

    def apply(self, dots: int, modifiers: Sequence[Modifier], rulings: Rulings) -> Step:
        """Multiply them all, and only then round, halves up."""
        if not modifiers:
            return Step(dots)
        exact = dots * prod(Fraction(each.percent) / 100 for each in modifiers)
        rounded = floor(exact + Fraction(1, 2))
        product = " × ".join(map(str, (dots, *modifiers)))
        why = f"With {self.ruling.name}: {product} = {_decimal(Fraction(exact))}"
        why += "." if rounded == exact else f", rounded to {rounded}."
        why += f" A power costs at least {LEAST_COST} dot." if rounded < LEAST_COST else ""
        by_gm = any(each != self.side.written and self.knows(each, rulings) for each in modifiers)
        return Step(max(rounded, LEAST_COST), why, (self.ruling,) if by_gm else ())


CATALOGS = {
    "advantages": Catalog(ADVANTAGE, ADVANTAGES),
    "disadvantages": Catalog(DISADVANTAGE, DISADVANTAGES),
}


def _decimal(number: Fraction) -> str:
    """Cut short, never rounded: 12.4999 must not read as 12.5."""
    whole, part = divmod(floor(number * 10_000), 10_000)
    if (number * 10_000).denominator > 1:
        return f"{whole}.{part:04}…"
    return f"{whole}.{part:04}".rstrip("0").rstrip(".")


def tariff(name: str, rulings: Rulings) -> tuple[Tariff, tuple[Ruling[Any], ...]]:
    """The text's price for a power or else the table's, and the setting that it comes from."""
    if written := POWERS[name].tariff:
        return written, ()
    if dots := rulings[POWER_PRICES].get(name):
        return Tariff(each={"rank": dots}), (POWER_PRICES,)
    return Tariff(each={"rank": rulings[UNPRICED_POWER]}), (UNPRICED_POWER,)


def base_cost(power: Power, rulings: Rulings) -> Step:
    prices, cited = tariff(power.row.name, rulings)
    terms = {"the power": prices.flat}
    for option, each in prices.each.items():
        if each and (steps := power.steps(option)):
            name = _STEP_NAMES[option].format(steps=steps, power=power, mass=2**power.doublings)
            terms[f"{name} at {each} each" if each > 1 and option == "rank" else name] = steps * each
    why = " + ".join(f"{dots} for {name}" for name, dots in terms.items() if dots)
    return Step(sum(terms.values()), f"Base cost: {why}.", cited)


def price(power: Power, rulings: Rulings) -> Price:
    base = base_cost(power, rulings)
    return Price(base, *_modified(base.dots, power.advantages, power.disadvantages, rulings))


def _modified(base: int, better: Sequence[str], worse: Sequence[str], rulings: Rulings) -> tuple[Step, Step]:
    up, down = CATALOGS.values()
    effective = up.apply(base, up.readable(better, rulings), rulings)
    return effective, down.apply(effective.dots, down.readable(worse, rulings), rulings)


class Modified(Model):
    advantage: Modifiers = Field(default_factory=list)
    """A percentage such as 125, or a name such as autofire. May be repeated."""
    disadvantage: Modifiers = Field(default_factory=list)
    """A percentage such as 65, or a name. May be repeated."""


class Costing(Modified):
    base: int = Field(ge=1, le=1_000_000)
    """The base cost, in dots."""


@dataclass(frozen=True)
class Cost:
    effective: int
    total: int


def cost(inputs: Costing, play: Play) -> Cost:
    """Apply advantages and disadvantages to a base cost."""
    return _show_cost(inputs.base, inputs, play)


def _show_cost(base: int, inputs: Modified, play: Play) -> Cost:
    for catalog, typed in zip(CATALOGS.values(), (inputs.advantage, inputs.disadvantage), strict=True):
        for each in typed:
            catalog.find(each, play.rulings)
    steps = _modified(base, inputs.advantage, inputs.disadvantage, play.rulings)
    effective, total = (step.show(play) for step in steps)
    play.tell(f"It costs {plural(total, 'dot')}.")
    return Cost(effective, total)


class Enquiry(Modified, Options):
    name: Annotated[Name, POSITIONAL]


@dataclass(frozen=True)
class Quote:
    name: str
    base: int
    effective: int
    total: int
    duration: Duration
    range: Band | None
    target: Target


def quote(inputs: Enquiry, play: Play) -> Quote:
    """Look up a power: its cost, duration, range and target."""
    row = look_up(inputs.name)
    power = Power(name=row.name, **inputs.model_dump(include=set(Options.model_fields)))
    power.refuse_misfits()
    target = power.target(play.rulings)
    for ruling in power.target_rulings:
        play.ruling(ruling)
    play.note(f"{row.name}: {usage(power, play.rulings)}.")
    base = base_cost(power, play.rulings).show(play)
    dots = _show_cost(base, inputs, play)
    return Quote(row.name, base, dots.effective, dots.total, row.duration, row.range, target)


def usage(power: Power, rulings: Rulings) -> str:
    """Such as: instant, firefight range, others."""
    words = (power.row.duration, power.reach and f"{power.reach} range", power.target(rulings))
    return ", ".join(filter(None, words))
