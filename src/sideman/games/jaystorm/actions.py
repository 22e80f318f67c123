"""Rolling a statistic, a skill, a saving throw or damage at the table, with the classes' effects applied."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from pydantic import Field

from sideman.games.jaystorm.build import Build, key_of
from sideman.games.jaystorm.codes import D, code
from sideman.games.jaystorm.features import PROTECTION_FROM_EVIL, Threat
from sideman.games.jaystorm.pieces import Adventurer
from sideman.games.jaystorm.rolling import Attempt, Difficulty, roll
from sideman.games.jaystorm.rulings import DAMAGE, HOLY_SWORDS, INSPIRATION, PROTECTION
from sideman.games.jaystorm.skills import SAVE
from sideman.rules import CharacterMove, Id, Name, Play, Refusal, Table, find, plural, signed


def damage_rolls(build: Build) -> dict[str, int]:
    return {f"{weapon.name} damage": build.damage(weapon) for weapon in build.sheet.weapons if weapon.damage}


class Roll(CharacterMove):
    """Roll a statistic, a skill, "Save" or a weapon's damage, such as "Axe damage"."""

    using: Name
    difficulty: Difficulty | None = None
    against: Threat = Threat.OTHER
    """What a saving throw is against."""
    spell_level: int | None = Field(None, ge=1, le=100)
    target: Id | None = None
    """Whom the roll attacks."""
    modifier: int = Field(0, ge=-20, le=20)
    """Whole dice that the GM adds or takes away."""

    def make(self, table: Table, play: Play) -> dict[str, object]:
        hero = table.get(Adventurer, self.character)
        attempt = self._attempt(hero, table, play)
        return asdict(roll(attempt, play, hero)) if attempt else {"success": True}

    def forecast(self, table: Table, play: Play) -> Callable[[Play], dict[str, object]]:
        return partial(_chances, self._attempt(table.get(Adventurer, self.character), table, play))

    def _attempt(self, hero: Adventurer, table: Table, play: Play) -> Attempt | None:
        """What to roll, or None if the character is immune."""
        build = hero.build(play.rulings)
        name, pips = self._level(hero, build)
        if name == SAVE and (reason := self._immunity(build, play)):
            play.tell(f"{hero} needs no saving throw: {reason}.")
            return None
        is_damage = name in damage_rolls(build)
        target = table.get(Adventurer, self.target) if self.target and name != SAVE else None
        if is_damage:
            play.ruling(DAMAGE)
        play.note(f"{name}{' (Willpower)' * (name == SAVE)} is {code(pips)}.")
        dice = self._extra_dice(build, name == SAVE, play)
        if target and hero.evil and not is_damage:
            dice -= _protection(target, table, play)
        attempt = Attempt(
            code=code(pips + dice * D),
            difficulty=None if is_damage else self.difficulty,
            pips=_inspiration(hero, table, play),
        )
        play.tell(f"{hero} {self._intention(name, target)}, {_worded(attempt)}:")
        return attempt

    def _level(self, hero: Adventurer, build: Build) -> tuple[str, int]:
        levels = hero.levels(build) | damage_rolls(build)
        skill = None if hero.codes else build.listed(self.using)
        if skill and key_of(skill.name) not in build.skills:
            instead = f" The GM may call for {skill.under.title()} instead." if skill.under else ""
            raise Refusal(f"{hero} has not learned {skill.name}.{instead}")
        named = {name: (name, pips) for name, pips in levels.items()}
        return find(skill.name if skill else self.using, named, f"statistic or skill of {hero} called")

    def _immunity(self, build: Build, play: Play) -> str:
        if any(feature.immunity is self.against for feature in build.features):
            return f"immune to {self.against}"
        if self.spell_level and self.spell_level <= build.spell_resistance:
            play.ruling(HOLY_SWORDS)
            return f"the holy sword resists spells up to level {build.spell_resistance}"
        return ""

    def _extra_dice(self, build: Build, saving: bool, play: Play) -> int:
        helps = build.save_bonuses(self.against) if saving else []
        for feature in helps:
            play.note(f"As a {build.class_}: {feature.meaning}")
        if self.modifier:
            play.note(f"Modifier: {signed(self.modifier)}D.")
        return len(helps) + self.modifier

    def _intention(self, name: str, target: Adventurer | None) -> str:
        if name == SAVE:
            return "saves" if self.against is Threat.OTHER else f"saves against {self.against}"
        return f"rolls {name} at {target}" if target else f"rolls {name}"


def _chances(attempt: Attempt | None, play: Play) -> dict[str, object]:
    if attempt is None:
        return {"success": True}
    outcome = roll(attempt, play)
    chance = {"total": outcome.total} if outcome.success is None else {"success": outcome.success}
    return {"rolling": _worded(attempt), **chance}


def _worded(attempt: Attempt) -> str:
    return f"{attempt.code} and {plural(attempt.pips, 'pip')}" if attempt.pips else attempt.code


def _party(hero: Adventurer, table: Table) -> list[Adventurer]:
    """The player characters are one party, and the NPCs another."""
    return [each for each in table.all(Adventurer) if each.npc == hero.npc]


def _protection(target: Adventurer, table: Table, play: Play) -> int:
    """The dice that an evil attacker loses."""
    shielding = [target, *_party(target, table)]
    paladin = next(
        (each for each in shielding if PROTECTION_FROM_EVIL in each.build(play.rulings).features), None
    )
    if paladin is None:
        return 0
    if paladin is not target and play.ruling(PROTECTION) == "paladin":
        play.note(f"{paladin}'s protection from evil does not cover {target}.")
        return 0
    play.note(f"{paladin} is protected from evil: −1D.")
    return 1


def _inspiration(hero: Adventurer, table: Table, play: Play) -> int:
    """The pips that the best performing bard gives this member of the party."""
    bards = [each for each in _party(hero, table) if each.performing]
    if hero in bards and play.ruling(INSPIRATION) == "companions":
        play.note(f"{hero} inspires only the others.")
        bards.remove(hero)
    offers = [(bard.build(play.rulings).inspiration, bard.name) for bard in bards]
    pips, name = max(offers, default=(0, ""))
    if pips:
        play.note(f"{name} is performing: +{pips} pips.")
    return pips
