"""A fighter's numbers. The text has no rules for making a character, so they are entered, not derived."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Annotated, Self, TypeVar

from pydantic import Field

from sideman.games.jags import examples
from sideman.games.jags.reach import STEP_REA, Reach
from sideman.games.jags.resistance import LEVELS, MOST_POINTS, USUAL_POWER, Effect
from sideman.games.jags.rulings import REACH_YARDS, STEP_YARDS, UNSTATED
from sideman.rules import Fact, Model, Name, Play, Problem, Refusal, Rulings, Sheet, plural, slug

NEEDED = ("dp", "con", "wil", "rea")
USUAL_INTENSITY = range(15, 26)

M = TypeVar("M", bound=Model)
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]
Score = Annotated[int, Field(ge=0, le=1000)]


class Effects(Model):
    """A resisted attack's own words for what each level does."""

    minor: Name = ""
    standard: Name = ""
    major: Name = ""
    critical: Name = ""
    catastrophic: Name = ""

    def of(self, effect: Effect) -> str:
        return "" if effect is Effect.NONE else str(getattr(self, effect))


class Weapon(Model):
    """Any way to attack. With an Intensity it is a resisted attack; without, its damage is entered."""

    name: Name = ""
    skill: Score | None = None
    """The target of the roll to hit. Without one it lands unrolled, as a gas does."""
    ranged: bool = False
    intensity: int | None = Field(None, ge=1, le=MOST_POINTS)
    power: Score = USUAL_POWER
    psionic: bool = False
    effects: Effects = Field(default_factory=Effects)

    @property
    def key(self) -> str:
        return slug(self.name) or self.name

    @property
    def words(self) -> dict[Effect, str]:
        return {level: words for level in LEVELS if (words := self.effects.of(level))}

    @property
    def details(self) -> str:
        resisted = (
            f"Intensity {self.intensity}, POWER {self.power} against {'WIL' if self.psionic else 'CON'}"
        )
        return ", ".join(text for text, so in (("ranged", self.ranged), (resisted, self.intensity)) if so)

    def problems(self, number: int) -> Iterator[Problem]:
        name = self.name or f"Attack {number}"
        if not self.name:
            yield Problem(f"attack-{number}-name", f"{name} has no name.", "An attack is chosen by its name.")
        if self.intensity is None and (self.words or self.psionic):
            rule = "A resisted attack has an Intensity."
            yield Problem(f"attack-{number}-intensity", f"{name} is resisted, and has no Intensity.", rule)
        elif self.intensity is None and self.skill is None:
            rule = "An attack has a skill to hit with, an Intensity, or both."
            yield Problem(f"attack-{number}-skill", f"{name} has no skill.", rule)
        elif self.intensity and self.intensity not in USUAL_INTENSITY:
            rule = f"Most attacks have an Intensity from {USUAL_INTENSITY[0]} to {USUAL_INTENSITY[-1]}."
            yield Problem(
                f"attack-{number}-unusual", f"{name} has Intensity {self.intensity}.", rule, advice=True
            )


class JagsSheet(Sheet):
    dp: Points = 0
    adp: Points = 0
    con: Score = 0
    wil: Score = 0
    rea: Score = 0
    init: Score | None = None
    """REA with its modifiers, if there are any."""
    dodge: Score | None = None
    reach: Reach = Reach.UNARMED
    step: int | None = Field(None, ge=1, le=100)
    """The yards in a Step, if they are not the table's."""
    attacks: list[Weapon] = Field(default_factory=list, max_length=20)

    @property
    def initiative(self) -> int:
        """Init: the target of the roll for initiative."""
        return self.rea if self.init is None else self.init

    def problems(self, rulings: Rulings) -> Iterator[Problem]:
        for name in NEEDED:
            if not getattr(self, name):
                yield Problem(name, f"{name.upper()} is missing.", "DP, CON, WIL and REA are each 1 or more.")
        if 0 < self.rea < STEP_REA:
            rule = f"A Step or an attack costs {STEP_REA} REA."
            yield Problem("slow", f"REA {self.rea} is too little to move or attack.", rule, advice=True)
        for number, attack in enumerate(self.attacks, 1):
            yield from attack.problems(number)
        for key, count in Counter(attack.key for attack in self.attacks if attack.name).items():
            if count > 1:
                rule = "Each attack needs its own name, to be told apart in play."
                yield Problem("same-attack", f"The attack {key} is listed {count} times.", rule)

    def facts(self, rulings: Rulings) -> Iterator[Fact]:
        yield Fact("Numbers", "DP", str(self.dp))
        yield Fact("Numbers", "ADP", str(self.adp), "lost before DP")
        yield Fact("Numbers", "CON", str(self.con), "resists POWER")
        yield Fact("Numbers", "WIL", str(self.wil), "resists psionics")
        yield Fact("Numbers", "REA", str(self.rea), "to spend each round")
        yield Fact("Numbers", "Init", str(self.initiative), "as REA" if self.init is None else "")
        if self.dodge is None:
            yield Fact("Footwork", "Dodge", str(rulings[UNSTATED]), rulings=(UNSTATED,))
        else:
            yield Fact("Footwork", "Dodge", str(self.dodge))
        zone = f"controls {plural(rulings[REACH_YARDS][self.reach.band.rank], 'yard')}"
        yield Fact("Footwork", "Reach", self.reach.capitalize(), zone, (REACH_YARDS,))
        step = plural(self.step or rulings[STEP_YARDS], "yard")
        yield Fact("Footwork", "Step", step, f"for {STEP_REA} REA", () if self.step else (STEP_YARDS,))
        for attack in self.attacks:
            skill = "no roll" if attack.skill is None else str(attack.skill)
            words = [f"{level.capitalize()}: {words}" for level, words in attack.words.items()]
            yield Fact("Attacks", attack.name, skill, "; ".join(filter(None, [attack.details, *words])))

    @classmethod
    def random(cls, rng: Random, rulings: Rulings, kind: str | None = None) -> Self:
        weapon, reach = rng.choice(list(examples.WEAPONS.items()))
        con, wil, rea, dodge = (rng.randint(10, 13) for _ in range(4))
        return cls(
            name=f"{rng.choice(examples.GIVEN_NAMES)} {rng.choice(examples.SURNAMES)}",
            dp=rng.randint(12, 18),
            adp=rng.choice((0, 4, 8)),
            con=con,
            wil=wil,
            rea=rea,
            init=rea + rng.randint(0, 2),
            dodge=dodge,
            reach=reach,
            attacks=[
                Weapon(name=weapon, skill=rng.randint(12, 15)),
                Weapon.read(rng.choice(examples.RESISTED)),
            ],
        )

    @classmethod
    def interview(cls, play: Play, suggestion: Self) -> Self:
        sheet = cls(name=suggestion.name)
        for field in ("dp", "adp", "con", "wil", "rea"):
            sheet = _enter(sheet, field, field.upper(), getattr(suggestion, field), play)
        sheet = _enter(sheet, "init", "Init (REA with its modifiers)", sheet.rea, play)
        sheet = _enter(sheet, "dodge", "Dodge", suggestion.dodge, play)
        sheet = _enter(sheet, "reach", "Reach (unarmed, short, medium or long)", suggestion.reach, play)
        sheet = _enter(sheet, "step", "Yards in a Step (or nothing, for the table's)", "", play)
        while (attack := _enter(Weapon(), "name", "An attack's name (or nothing)", "", play)).name:
            sheet = sheet.read(sheet.dump() | {"attacks": [*sheet.attacks, _describe(attack, play)]})
        return sheet


def _describe(attack: Weapon, play: Play) -> Weapon:
    attack = _enter(attack, "skill", "Skill to hit with it", 12, play)
    attack.ranged = play.confirm("ranged", "Is it ranged?", of=None)
    attack = _enter(attack, "intensity", "Intensity, if it is resisted (or nothing)", "", play)
    if attack.intensity:
        attack = _enter(attack, "power", "POWER", USUAL_POWER, play)
        attack.psionic = play.confirm("psionic", "Is it psionic?", of=None)
        for level in LEVELS:
            attack.effects = _enter(
                attack.effects, level, f"Its {level.capitalize()} effect, in words", "", play
            )
    return attack


def _enter(model: M, field: str, prompt: str, offered: object, play: Play) -> M:
    """Ask for one field until the answer fits it."""
    while answer := play.words(prompt, str(offered or "")):
        try:
            return model.read(model.dump() | {field: answer})
        except Refusal as refusal:
            play.note(str(refusal))
    return model
