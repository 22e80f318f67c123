"""A character as its sheet shows it, with the reason for each number."""

from collections.abc import Iterator

from sideman.games.jaystorm.build import Build, Cited, half
from sideman.games.jaystorm.choices import Award, Gain, Item, Weapon
from sideman.games.jaystorm.codes import code
from sideman.games.jaystorm.features import (
    FIRE_SPELLS,
    HOLY_SWORD,
    INSPIRE,
    LAYING_ON_HANDS,
    PROTECTION_FROM_EVIL,
    SHAPECHANGES,
    Feature,
)
from sideman.games.jaystorm.rolling import BASE_HIT_POINTS
from sideman.games.jaystorm.rulings import (
    DAMAGE,
    EDITION,
    HIT_POINTS,
    INSPIRATION,
    LAY_ON_HANDS,
    PROTECTION,
    SHAPECHANGE,
    SKILLS,
)
from sideman.games.jaystorm.skills import Kind
from sideman.games.jaystorm.statistics import INT, STR, Stat
from sideman.rules import Fact, listing, plural, signed, slug

_RESTS_ON = {
    LAYING_ON_HANDS: LAY_ON_HANDS,
    PROTECTION_FROM_EVIL: PROTECTION,
    SHAPECHANGES: SHAPECHANGE,
    INSPIRE: INSPIRATION,
}


def facts(build: Build) -> Iterator[Fact]:
    for section in (_character, _statistics, _skills, _gear, _features, _ledger):
        yield from section(build)


def _character(build: Build) -> Iterator[Fact]:
    sheet, race = build.sheet, build.race
    cited = (EDITION,) if race.new or race.original else ()
    yield Fact("Character", "Race", race.name, race.summary(build.edition), cited)
    minimums = build.class_.minimums(build.rulings).items()
    needs = listing(f"{stat.name} {code(pips)}" for stat, pips in minimums)
    yield Fact("Character", "Class", build.class_.name if sheet.class_ else "", needs and f"needs {needs}")
    yield _hit_points(build)
    yield _favor(build)
    yield _points(build)
    if not build.speaks:
        yield Fact("Character", "Speech", "none", "Intelligence +2")


def _hit_points(build: Build) -> Fact:
    normal, why = build.sheet.hit_points, "as entered"
    if build.rulings[HIT_POINTS] == "20+con":
        why = f"{BASE_HIT_POINTS} + {normal - BASE_HIT_POINTS if normal else 'a roll'} for Constitution"
    cited: Cited = (HIT_POINTS, build.race.frailty) if build.race.frailty else (HIT_POINTS,)
    return Fact(
        "Character", "Hit points", str(build.hit_points or ""), why + ", halved" * build.halved, cited
    )


def _favor(build: Build) -> Fact:
    start = Build(build.sheet, build.rulings).favor
    parts = {
        f"{build.first_favor} as a {build.class_}": build.first_favor,
        "+1 for rolling a 6": start > build.first_favor,
        f"{signed(build.favor - start)} in play": build.favor != start,
    }
    cited = (EDITION,) if len(set(build.class_.favor)) > 1 else ()
    return Fact("Character", "Divine favor", str(build.favor), ", ".join(filter(parts.get, parts)), cited)


def _points(build: Build) -> Fact:
    awarded = sum(entry.award for entry in build.sheet.ledger if isinstance(entry, Award))
    parts = {
        f"{build.creation_points} for Intelligence {code(build.level(INT))}": True,
        f"{awarded} awarded": awarded,
        f"{build.creation_points + awarded - build.points} spent": True,
    }
    return Fact("Character", "Points left", str(build.points), ", ".join(filter(parts.get, parts)), (SKILLS,))


def _statistics(build: Build) -> Iterator[Fact]:
    for stat in Stat:
        if stat not in build.statistics:
            yield Fact("Statistics", stat.title(), "")
            continue
        adjustment = build.race.adjustments(build.edition).get(stat)
        race = f", {build.race.name.lower()} {signed(adjustment)}" if adjustment else ""
        yield Fact(
            "Statistics", stat.title(), code(build.level(stat)), f"rolled {build.sheet.scores[stat]}{race}"
        )


def _skills(build: Build) -> Iterator[Fact]:
    for known in build.skills.values():
        section = "Base skills" if known.skill.kind is Kind.BASE else "Skills"
        why = known.why + (f", +{plural(known.raised, 'pip')}" if known.raised else "")
        yield Fact(section, known.skill.name, code(known.level), why, known.rulings)


def _gear(build: Build) -> Iterator[Fact]:
    for weapon in build.sheet.weapons:
        yield from _weapon(weapon, build)
    for key, improvements in build.specialties.items():
        name = build.skill_list[key].name if key in build.skill_list else key
        moves = [each.move for each in build.improvements(key, Gain.MOVE) if each.move]
        why = f"special moves: {listing(moves)}" if moves else ""
        yield Fact("Weapons", f"Specialized in {name}", plural(len(improvements), "improvement"), why)
    for item in (*build.sheet.armor, *build.sheet.items):
        yield Fact("Gear", item.name, "", _qualities(item))
    if build.sheet.gold:
        yield Fact("Gear", "Gold", str(build.sheet.gold))


def _weapon(weapon: Weapon, build: Build) -> Iterator[Fact]:
    better = len(build.improvements(weapon.kind, Gain.DAMAGE))
    parts = {
        f"Strength {code(build.level(STR))} and": build.rulings[DAMAGE] == "strength+weapon",
        f"{weapon.damage} for the weapon": True,
        f"and {plural(better, 'pip')}": better,
    }
    why = " ".join(filter(parts.get, parts)) if weapon.damage else "no damage is entered"
    value, cited = (code(build.damage(weapon)), (DAMAGE,)) if weapon.damage else ("", ())
    yield Fact(
        "Weapons", f"{weapon.name} damage", value, "; ".join(filter(None, [why, _qualities(weapon)])), cited
    )
    if weapon.initiative is not None:
        now = build.initiative(weapon)
        why = (
            f"from {weapon.initiative}, never below {half(weapon.initiative)}"
            if now < weapon.initiative
            else ""
        )
        yield Fact("Weapons", f"{weapon.name} initiative", str(now), why)


def _qualities(item: Item) -> str:
    return ", ".join(name for name, value in item if value is True)


def _features(build: Build) -> Iterator[Fact]:
    for feature in build.ladder:
        rung = feature.rung(build.edition)
        cited: Cited = (EDITION,) if rung or feature.new else ()
        cited += (_RESTS_ON[feature],) if feature in _RESTS_ON else ()
        if rung <= build.favor:
            yield Fact("Class abilities", feature.name, _measure(feature, build), feature.meaning, cited)
        else:
            yield Fact("With more divine favor", feature.name, f"at {rung}", feature.meaning, cited)


def _measure(feature: Feature, build: Build) -> str:
    special = {
        INSPIRE: f"+{build.inspiration} pips",
        HOLY_SWORD: f"to level {build.spell_resistance}" if build.spell_resistance else "",
        FIRE_SPELLS: "yes" if slug(FIRE_SPELLS.only[0]) in build.skills else "no",
    }
    return special.get(feature, build.measure(feature))


def _ledger(build: Build) -> Iterator[Fact]:
    for line in build.lines:
        yield Fact("Ledger", line.text, signed(line.points) if line.points else "", rulings=line.rulings)
