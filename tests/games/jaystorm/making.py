"""Characters for the tests: 3D in everything, unless a test says otherwise."""

from sideman.games.jaystorm import GAME
from sideman.games.jaystorm.statistics import Stat
from sideman.rules import Rulings

ORIGINAL = {"edition": "original"}

LEGAL = {
    "fighter": {"class_skills": ["Axe"]},
    "mage": {"class_skills": ["Illusion school"], "skill_dice": {"wizardry": 1, "gathering": 1}},
    "cleric": {"class_skills": ["Sun sphere", "Healing sphere"], "ledger": [{"learn": "Prayer"}]},
    "thief": {"class_skills": ["Hide", "Open locks"]},
    "paladin": {"class_skills": ["Long sword"]},
    "ranger": {"class_skills": ["Bow"]},
    "druid": {"class_skills": ["Plant sphere"], "ledger": [{"learn": "Prayer"}]},
    "bard": {"class_skills": ["Singing", "Hide"]},
    "martial-artist": {},
    "merchant": {},
    "solar-warrior": {"class_skills": ["Spear"]},
}


def a(class_, *entries, favor=1, **fields):
    """A legal character of a class, with more entries in its ledger. Scores are given as STR=6."""
    scores = {stat.value: fields.pop(stat.name, 9) for stat in Stat}
    dice = {"skill_roll": 2, "skill_dice": {"fighting": 1, "faith": 1}, "favor_roll": 1, "hit_points": 28}
    data = {"name": class_.title(), "class": class_, "scores": scores, **dice, **LEGAL[class_], **fields}
    gained = [{"favor": favor - 1}] if favor != 1 else []
    return GAME.sheet.read({**data, "ledger": [*data.get("ledger", []), *gained, *entries]})


def under(rulings):
    return Rulings.read(GAME.rulings, rulings or {})


def broken(sheet, rulings=None):
    return {problem.id for problem in sheet.check(under(rulings)) if problem.breaks_rules}


def advised(sheet, rulings=None):
    return {problem.id for problem in sheet.check(under(rulings)) if problem.advice}


def shown(sheet, section, rulings=None):
    return {fact.label: fact.value for fact in sheet.facts(under(rulings)) if fact.section == section}


def skills(sheet, rulings=None):
    return shown(sheet, "Skills", rulings)


def spent(sheet, rulings=None):
    """The price of each line of the ledger."""
    lines = [fact.value for fact in sheet.facts(under(rulings)) if fact.section == "Ledger"]
    return [-int(value.replace("−", "-") or 0) for value in lines]
