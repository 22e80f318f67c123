"""A random character that is legal, and that someone might want to play."""

from dataclasses import dataclass
from random import Random

from sideman.dice import random_source
from sideman.games.jaystorm.build import Build
from sideman.games.jaystorm.choices import Armor, Choices, Entry, Learn, Raise, Specialize, Weapon
from sideman.games.jaystorm.classes import CLASSES, Class
from sideman.games.jaystorm.ledger import objection, post, work_out
from sideman.games.jaystorm.qualify import fewest_swaps, swapped
from sideman.games.jaystorm.races import RACES
from sideman.games.jaystorm.rolling import roll_hit_points
from sideman.games.jaystorm.rulings import EDITION
from sideman.games.jaystorm.skills import Base, Kind
from sideman.games.jaystorm.statistics import CON, INT, Method, Stat, roll_scores
from sideman.rules import Play, Rolling, Rulings, slug


@dataclass(frozen=True)
class Taste:
    """What a class tends to choose. None of this is a rule."""

    dice: Base
    weapons: str
    skills: str
    """In order of importance."""
    armor: str = ""


TASTES = {
    "fighter": Taste(Base.FIGHTING, "Long sword, Axe, Spear", "Dodge, Bow, Riding, Stamina", "Chain mail"),
    "mage": Taste(Base.WIZARDRY, "Staff, Dagger", "Evocation school, Concentration, Read/write common, Lore"),
    "cleric": Taste(Base.FAITH, "Mace, Staff", "Healing sphere, Religion, First aid, Exorcism", "Chain mail"),
    "thief": Taste(
        Base.ROGUE, "Dagger, Short sword", "Hide, Open locks, Move silently, Dodge, Con", "Leather"
    ),
    "paladin": Taste(Base.FAITH, "Long sword, Mace", "Riding, Leadership, Religion, Dodge", "Plate mail"),
    "ranger": Taste(
        Base.FIGHTING, "Bow, Short sword, Spear", "Survival, Move silently, Dodge, Listen", "Leather"
    ),
    "druid": Taste(
        Base.FAITH, "Staff, Club, Sling", "Survival, Animal empathy, Shapechanging, First aid", "Leather"
    ),
    "bard": Taste(Base.ROGUE, "Short sword, Dagger", "Singing, Persuasion, History, Dodge", "Leather"),
    "martial-artist": Taste(Base.CHI, "Staff", "Brawling, Acrobatics, Dodge, Concentration, Running"),
    "merchant": Taste(
        Base.ROGUE, "Dagger, Crossbow", "Bargain, Persuasion, Read/write common, Riding, Search"
    ),
    "solar-warrior": Taste(
        Base.FAITH, "Spear, Long sword", "Elemental fire sphere, Dodge, Religion, Stamina"
    ),
}

NAMES = "Aldous, Brenna, Corvin, Dagny, Elowen, Fenwick, Gisla, Hob, Isaude, Jory, Kestrel"
BYNAMES = "Ashgrove, Blackbriar, Coldwater, of the Fens, Harrow, Oakenhand, Stormcrow, the Younger"
NATURAL = ("Staff", "Club", "Sling", "Bow", "Leather")
FOR_PIPS = 6
"""Points to keep back from luxuries."""


def generate(rng: Random, rulings: Rulings, kind: str | None) -> Choices:
    class_ = CLASSES[kind] if kind else rng.choice(list(CLASSES.values()))
    taste, play = TASTES[class_.id], Rolling(random_source(rng), rulings)
    races = [race.id for race in RACES.values() if race.exists_in(rulings[EDITION])]
    name = " ".join(rng.choice(names.split(", ")) for names in (NAMES, BYNAMES))
    sheet = Choices(name=name, class_=class_.id)
    sheet.race = rng.choice(["human"] * 3 + races)
    _roll_statistics(sheet, class_, rng, play)
    needed = class_.skill_dice(rulings)
    sheet.skill_roll = rng.randint(max(len(needed), 1), 3)
    dice = [*needed, taste.dice, Base.FIGHTING, taste.dice][: sheet.skill_roll]
    sheet.skill_dice = {base: dice.count(base) for base in dice}
    weapon = rng.choice(taste.weapons.split(", "))
    sheet.weapons = [Weapon(name=weapon, natural=weapon in NATURAL)]
    sheet.armor = [Armor(name=taste.armor, natural=taste.armor in NATURAL)] if taste.armor else []
    build = Build(sheet, rulings)
    sheet.favor_roll = rng.randint(1, 6) if build.first_favor else None
    sheet.hit_points = roll_hit_points(build.level(CON), play)
    wanted = [weapon, *taste.skills.split(", ")]
    sheet.class_skills = _class_skills(build, wanted, rng)
    _spend(sheet, wanted, rng, rulings)
    return sheet


def _roll_statistics(sheet: Choices, class_: Class, rng: Random, play: Play) -> None:
    """Roll until the class is within reach, and put the best scores where it wants them."""
    advised = [stat for advice in class_.advice for stat in advice.ways[0]]
    demanded = [stat for stat, _ in sorted(class_.minimums(play.rulings).items(), key=lambda each: -each[1])]
    order = dict.fromkeys(
        [*demanded[:2], *advised[:2], INT, CON, *demanded, *rng.sample(list(Stat), len(Stat))]
    )
    while True:
        placed = dict(zip(order, sorted(roll_scores(Method.STANDARD, play), reverse=True), strict=True))
        sheet.scores = {stat: placed[stat] for stat in Stat}
        if (swaps := fewest_swaps(class_, Build(sheet, play.rulings))) is not None:
            sheet.scores = swapped(sheet.scores, *swaps)
            if Build(sheet, play.rulings).creation_points >= 2 * FOR_PIPS:
                return


def _class_skills(build: Build, wanted: list[str], rng: Random) -> list[str]:
    chosen = []
    for grant in build.grants:
        offered = [skill.name for skill in build.offered(grant)]
        rng.shuffle(offered)
        offered.sort(key=lambda name: name not in wanted[:2])
        chosen += offered[: rng.choice(list(grant.levels)) - len(grant.always)]
    return chosen


def _spend(sheet: Choices, wanted: list[str], rng: Random, rulings: Rulings) -> None:
    def buy(entry: Entry, spare: int = 0) -> None:
        build = work_out(sheet, rulings)
        if not objection(post(entry, build), build) and build.points >= spare:
            sheet.ledger.append(entry)

    for name in ["Prayer"] * work_out(sheet, rulings).class_.prays + wanted[:2]:
        buy(Learn(learn=name))
    for name in wanted[2:]:
        buy(Learn(learn=name), FOR_PIPS)
    if rng.random() < sheet.skill_dice.get(Base.FIGHTING, 0) / 2:
        buy(Specialize(specialize=wanted[0]), FOR_PIPS)
    build = work_out(sheet, rulings)
    skills = [known.skill.name for known in build.skills.values() if known.skill.kind is not Kind.BASE]
    # A low skill gains most from a pip, and the weapon is what keeps its owner alive.
    weights = [(1 + (name == wanted[0])) / (1 + build.skills[slug(name)].level) for name in skills]
    pips = rng.choices(skills, weights, k=build.points)
    sheet.ledger += [Raise(skill=name, pips=pips.count(name)) for name in skills if name in pips]
