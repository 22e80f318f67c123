"""What a skill costs to learn, and who may learn it."""

from collections.abc import Iterator

from sideman.games.jaystorm.build import Build
from sideman.games.jaystorm.features import Feature
from sideman.games.jaystorm.rulings import EDITION, NEW_BASE_SKILLS, OUTSIDE_CLASS, SHAPECHANGE, SKILLS, Cited
from sideman.games.jaystorm.skills import SHAPECHANGING, Kind, Skill
from sideman.rules import Problem, Refusal, find, listing, plural, slug

ADVANCED = (Kind.ADVANCED, Kind.BASE)
TAUGHT = (Kind.SCHOOL, Kind.SPHERE, Kind.WOODLAND)
"""What only some classes can learn."""


def price(skill: Skill, build: Build) -> int:
    if skill.kind in ADVANCED:
        return build.edition.pick(6, 9)
    return 5 if skill.kind in (Kind.SCHOOL, Kind.SPHERE) else 1


def fault(what: str, name: str, message: str, rule: str, rulings: Cited = ()) -> Problem:
    return Problem(f"{what}-{slug(name)[:80]}", message, rule, rulings=rulings)


def unlisted(name: str, build: Build) -> Iterator[Problem]:
    """The problem with a name that is not on the skill list, and what may have been meant."""
    try:
        build.listed(name) or find(name, {each.name: each for each in build.skill_list.values()}, "skill")
    except Refusal as refusal:
        yield fault("unlisted", name, str(refusal), "The GM can add to the list of skills.", (SKILLS,))


def learnable(build: Build) -> list[Skill]:
    """What the character may learn now, whatever it costs."""
    return [skill for skill in build.skill_list.values() if not any(objections(skill, build))]


def objections(skill: Skill, build: Build) -> Iterator[Problem]:
    """Why the character may not learn a skill now."""
    name = skill.name
    if slug(name) in build.skills:
        yield fault("twice", name, f"{name} is known already.", "A skill is learned once, and then raised.")
    if skill.kind is Kind.BASE and build.rulings[NEW_BASE_SKILLS] == "no":
        rule = "Base skills are bought with the 1D3 skill dice."
        yield fault("base", name, f"Points do not buy {name}.", rule, (NEW_BASE_SKILLS,))
    if skill.only_for not in ("", build.class_.id):
        yield fault(
            "class", name, f"A {build.class_} cannot learn {name}.", f"It is for {skill.only_for}s only."
        )
    if skill == SHAPECHANGING and build.rulings[SHAPECHANGE] == "favor":
        rule = "Druids change shape by divine favor."
        yield fault("skill", name, f"{name} is not a skill at this table.", rule, (SHAPECHANGE,))
    if skill.spoken and not build.speaks:
        rule = "At Intelligence +2 a character has no spoken language."
        yield fault("speech", name, f"{name} takes speech.", rule)
    if skill.kind in TAUGHT:
        teacher = next((feature for feature in build.ladder if feature.teaches is skill.kind), None)
        yield from _beyond(teacher, skill, build) if teacher else _outside_class(skill, build)


def _outside_class(skill: Skill, build: Build) -> Iterator[Problem]:
    if build.rulings[OUTSIDE_CLASS] == "no":
        message, rule = f"A {build.class_} cannot learn {skill.name}.", f"The class has no {skill.kind}s."
        yield fault("class", skill.name, message, rule, (OUTSIDE_CLASS,))


def _beyond(teacher: Feature, skill: Skill, build: Build) -> Iterator[Problem]:
    name, who, rung = skill.name, f"A {build.class_}", teacher.rung(build.edition)
    had = sum(known.skill.kind is skill.kind for known in build.skills.values())
    if teacher.only and name not in teacher.only:
        yield fault("class", name, f"{who} cannot learn {name}.", f"{who} has only {listing(teacher.only)}.")
    elif build.favor < rung:
        message = f"{name} needs {rung} divine favor, not {build.favor}."
        yield fault(
            "favor", name, message, f"{who} learns {skill.kind}s from {rung} divine favor.", (EDITION,)
        )
    elif teacher.amount and had >= build.amount(teacher):
        rule = f"This {build.class_} may have {plural(build.amount(teacher), skill.kind)}."
        yield fault("limit", name, f"{name} is one {skill.kind} too many.", rule, build.rests_on(teacher))
