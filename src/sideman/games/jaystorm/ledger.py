"""The ledger of points, read from the top. A line that breaks a rule still counts, so a waiver is enough."""

from collections.abc import Callable, Iterator
from typing import Any

from sideman.games.jaystorm.build import Build, Known, Line, half, key_of
from sideman.games.jaystorm.choices import (
    Award,
    Choices,
    Entry,
    Favor,
    Gain,
    Improve,
    Learn,
    Raise,
    Specialize,
)
from sideman.games.jaystorm.codes import MOST_DICE, D, code
from sideman.games.jaystorm.learning import ADVANCED, fault, objections, price, unlisted
from sideman.games.jaystorm.rulings import BASE_SKILLS, EDITION, SPECIALIZATION
from sideman.games.jaystorm.skills import Kind, Skill
from sideman.rules import Problem, Rulings, plural, signed

SPECIALIZING = 5
IMPROVEMENT_STEP = 5


def work_out(sheet: Choices, rulings: Rulings) -> Build:
    """The character as the whole ledger leaves it."""
    build = Build(sheet, rulings)
    for entry in sheet.ledger:
        post(entry, build)
    return build


def post(entry: Entry, build: Build) -> Line:
    """Price one more entry, and apply it."""
    build.lines.append(_POSTINGS[type(entry)](entry, build))
    return build.lines[-1]


def objection(line: Line, build: Build) -> str:
    """Why the line that was just posted cannot stand, if it cannot."""
    for problem in line.faults:
        return f"{problem.message} {problem.rule}"
    if line.points < 0 and build.points < 0:
        return f"That takes {plural(-line.points, 'point')}, with {build.points - line.points} in hand."
    return ""


def improvement_price(weapon: str, build: Build) -> int:
    made = len(build.specialties.get(weapon, ()))
    included = not made and build.rulings[SPECIALIZATION] == "first-is-improvement"
    return 0 if included else IMPROVEMENT_STEP * (made + 1)


def _learn(entry: Learn, build: Build) -> Line:
    skill = build.listed(entry.learn)
    if skill is None:
        stranger = Known(Skill(entry.learn, Kind.NORMAL), 0, "not on the skill list")
        build.skills.setdefault(key_of(entry.learn), stranger)
        return Line(f"Learn {entry.learn}", -1, list(unlisted(entry.learn, build)))
    faults, known = list(objections(skill, build)), build.beginning(skill)
    build.skills.setdefault(key_of(skill.name), known)
    cited = known.rulings + ((EDITION,) if skill.kind in ADVANCED else ())
    return Line(f"Learn {skill.name} at {code(known.start)}", -price(skill, build), faults, cited)


def _raise(entry: Raise, build: Build) -> Line:
    key = key_of(entry.skill)
    if key not in build.skills:
        rule = "A skill is learned before it is raised, and a statistic is never raised."
        missing = fault("unlearned", key, f"{entry.skill} is not one of the character's skills.", rule)
        return Line(f"Raise {entry.skill}", -entry.pips, [missing])
    known, reading = build.skills[key], build.rulings[BASE_SKILLS]
    name, is_base = known.skill.name, known.skill.kind is Kind.BASE
    text = f"Raise {name} from {code(known.level)} to {code(known.level + entry.pips)}"
    line = Line(text, -entry.pips, rulings=(BASE_SKILLS,) if is_base else ())
    known.raised += entry.pips
    if known.level // D > MOST_DICE:
        line.faults.append(fault("most", key, f"{name} is too high.", f"Skills go up to {MOST_DICE}D+2."))
    if is_base and reading == "fixed":
        rule = "Base skills stay as the skill dice left them."
        line.faults.append(fault("fixed", key, f"Points do not raise {name}.", rule, line.rulings))
    if is_base and reading == "raise-together":
        for other in build.skills.values():
            if other.skill.under == key and build.starts_at_base(other.skill):
                other.raised += entry.pips
    return line


def _specialize(entry: Specialize, build: Build) -> Line:
    key, skill = key_of(entry.specialize), build.listed(entry.specialize)
    name, faults = skill.name if skill else entry.specialize, list(unlisted(entry.specialize, build))
    rule = "A specialization is bought once, for one weapon."
    if skill and skill.kind is not Kind.WEAPON:
        faults.append(fault("weapon", key, f"{name} is not a weapon.", rule))
    if key in build.specialties:
        faults.append(fault("specialized", key, f"{name} is specialized in already.", rule))
    build.specialties.setdefault(key, [])
    return Line(f"Specialize in {name}", -SPECIALIZING, faults)


def _improve(entry: Improve, build: Build) -> Line:
    key, skill = key_of(entry.improve), build.listed(entry.improve)
    name = skill.name if skill else entry.improve
    gains = {
        Gain.DAMAGE: "damage +1 pip",
        Gain.INITIATIVE: "initiative −1",
        Gain.MOVE: entry.move or "a move",
    }
    cost, faults = improvement_price(key, build), list(_improvement_faults(entry, key, name, build))
    build.specialties.setdefault(key, []).append(entry)
    return Line(f"Improve {name}: {gains[entry.gain]}", -cost, faults, (SPECIALIZATION,))


def _improvement_faults(entry: Improve, key: str, name: str, build: Build) -> Iterator[Problem]:
    if key not in build.specialties:
        yield fault("unspecialized", key, f"{name} is not specialized in.", "Specialize before improving.")
    if entry.gain is Gain.MOVE and not entry.move:
        yield fault("move", key, f"A special move for {name} has no name.", "A special move is named.")
    if entry.gain is Gain.INITIATIVE:
        original = max((each.initiative or 0 for each in build.sheet.weapons if each.kind == key), default=0)
        if original - len(build.improvements(key, Gain.INITIATIVE)) <= half(original):
            message = f"{name}'s initiative of {original} cannot go below {half(original)}."
            unknown = f"No {name} with an initiative is among the weapons."
            rule = "Initiative is never lowered below half of what it was."
            yield fault("initiative", key, message if original else unknown, rule)


def _award(entry: Award, build: Build) -> Line:
    return Line(_because("Award", entry.reason), entry.award)


def _favor(entry: Favor, build: Build) -> Line:
    build.favor = max(build.favor + entry.favor, 0)
    return Line(_because(f"Divine favor {signed(entry.favor)}, to {build.favor}", entry.reason), 0)


def _because(text: str, reason: str | None) -> str:
    return f"{text}: {reason}" if reason else text


_POSTINGS: dict[type, Callable[[Any, Build], Line]] = {
    Learn: _learn,
    Raise: _raise,
    Specialize: _specialize,
    Improve: _improve,
    Award: _award,
    Favor: _favor,
}
