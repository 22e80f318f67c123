"""A character as its sheet shows it, with the reason for each number."""

from collections.abc import Iterator

from sideman.games.jaystorm.build import Build, half
from sideman.games.jaystorm.choices import Award, Gain, Item, Weapon
from sideman.games.jaystorm.codes import code
from sideman.games.jaystorm.features import FIRE_SPELLS, HOLY_SWORD, INSPIRE, Feature
from sideman.games.jaystorm.rolling import BASE_HIT_POINTS
from sideman.games.jaystorm.rulings import DAMAGE, EDITION, HIT_POINTS, SKILLS, Cited
from sideman.games.jaystorm.skills import Kind
from sideman.games.jaystorm.statistics import INT, STR, Stat
from sideman.rules import Fact, listing, plural, signed, slug


def facts(build: Build) -> Iterator[Fact]:
    for section in (_character, _statistics, _skills, _gear, _features, _ledger):
        yield from section(build)


def _character(build: Build) -> Iterator[Fact]:
    sheet, race = build.sheet, build.race
    cited = (EDITION,) if race.new or race.original else ()
    yield Fact("Character", "Race", race.name, race.summary(build.edition), cited)
    minimums = build.class_.minimums(build.rulings).items()
    needs = listing(f"{stat.name} {code(pips)}" for stat, pips in minimums)
    name = build.class_.name if sheet.class_ else ""
    yield Fact("Character", "Class", name, needs and f"needs {needs}", build.class_.minimums_rest_on)
    if build.class_.grants and not build.grants:
        yield Fact("Character", "Free skills", "none", "in the original rules", build.grant_rulings)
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
    parts = [f"{build.first_favor} as a {build.class_}"] if any(build.class_.favor) else []
    if start > build.first_favor:
        parts.append("+1 for rolling a 6")
    if build.favor != start:
        parts.append(f"{signed(build.favor - start)} in play")
    cited = (EDITION,) if len(set(build.class_.favor)) > 1 else ()
    return Fact("Character", "Divine favor", str(build.favor), ", ".join(parts), cited)


def _points(build: Build) -> Fact:
    awarded = sum(entry.award for entry in build.sheet.ledger if isinstance(entry, Award))
    why = f"{build.creation_points} for Intelligence {code(build.level(INT))}"
    if awarded:
        why += f", {awarded} awarded"
    why += f", {build.creation_points + awarded - build.points} spent"
    return Fact("Character", "Points left", str(build.points), why, (SKILLS,))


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
        yield _damage(weapon, build)
        if weapon.initiative is not None:
            now, original = build.initiative(weapon), weapon.initiative
            why = f"from {original}, never below {half(original)}" if now < original else ""
            yield Fact("Weapons", f"{weapon.name} initiative", str(now), why)
    for key, improvements in build.specialties.items():
        name = build.skill_list[key].name if key in build.skill_list else key
        moves = [each.move for each in build.improvements(key, Gain.MOVE) if each.move]
        why = f"special moves: {listing(moves)}" if moves else ""
        yield Fact("Weapons", f"Specialized in {name}", plural(len(improvements), "improvement"), why)
    for item in (*build.sheet.armor, *build.sheet.items):
        yield Fact("Gear", item.name, "", _qualities(item))
    if build.sheet.gold:
        yield Fact("Gear", "Gold", str(build.sheet.gold))


def _damage(weapon: Weapon, build: Build) -> Fact:
    label, qualities = f"{weapon.name} damage", _qualities(weapon)
    qualities = qualities and f"; {qualities}"
    if not weapon.damage:
        return Fact("Weapons", label, "", f"no damage is entered{qualities}")
    why = f"{weapon.damage} for the weapon"
    if build.rulings[DAMAGE] == "strength+weapon":
        why = f"Strength {code(build.level(STR))} and {why}"
    if better := len(build.improvements(weapon.kind, Gain.DAMAGE)):
        why += f" and {plural(better, 'pip')}"
    return Fact("Weapons", label, code(build.damage(weapon)), why + qualities, (DAMAGE,))


def _qualities(item: Item) -> str:
    return ", ".join(name for name, value in item if value is True)


def _features(build: Build) -> Iterator[Fact]:
    for feature in build.ladder:
        rung, cited = feature.rung(build.edition), build.rests_on(feature)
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
