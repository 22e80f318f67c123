"""Writing in the ledger. The same moves serve a new character and one that has been played for years."""

from pydantic import Field

from sideman.games.jaystorm import choices
from sideman.games.jaystorm.build import Build, Line, key_of
from sideman.games.jaystorm.choices import MOST_ENTRIES, Entry, Gain
from sideman.games.jaystorm.creation import Step
from sideman.games.jaystorm.features import Feature
from sideman.games.jaystorm.ledger import objection, post
from sideman.games.jaystorm.pieces import Adventurer
from sideman.games.jaystorm.problems import gear_problems
from sideman.games.jaystorm.rulings import EDITION, IMPROVEMENTS
from sideman.rules import CharacterMove, Id, Move, Name, Play, Refusal, Table, listing, plural, signed


def write(entry: Entry, hero: Adventurer) -> None:
    """Add to the ledger. Pips for one skill, bought one after another, share a line."""
    last = hero.sheet.ledger[-1] if hero.sheet.ledger else None
    if isinstance(entry, choices.Raise) and isinstance(last, choices.Raise) and last.skill == entry.skill:
        last.pips += entry.pips
    elif len(hero.sheet.ledger) < MOST_ENTRIES:
        hero.sheet.ledger.append(entry)
    else:
        raise Refusal(f"A ledger holds at most {MOST_ENTRIES:,} lines.")


class Purchase(CharacterMove):
    building = True
    quiet = True

    skill: Name = Field(min_length=1)

    def entry(self, skill: str) -> Entry:
        raise NotImplementedError

    def make(self, table: Table, play: Play) -> dict[str, int]:
        hero = table.get(Adventurer, self.character)
        entry, line, left = self._quote(hero, play)
        write(entry, hero)
        for ruling in line.rulings:
            play.ruling(ruling)
        play.tell(f"{hero} spends {plural(-line.points, 'point')} and has {left} left.")
        play.tell(f"{line.text}.")
        return {"price": -line.points, "left": left}

    def forecast(self, table: Table, play: Play) -> dict[str, int]:
        _, line, left = self._quote(table.get(Adventurer, self.character), play)
        return {"price": -line.points, "left": left}

    def _quote(self, hero: Adventurer, play: Play) -> tuple[Entry, Line, int]:
        build = hero.build(play.rulings)
        listed = build.skill_list.get(key_of(self.skill))
        entry = self.entry(listed.name if listed else self.skill)
        if reason := objection(line := post(entry, build), build):
            raise Refusal(reason)
        return entry, line, build.points


class LearnSkill(Purchase):
    """Learn a skill, a school or a sphere."""

    def entry(self, skill: str) -> Entry:
        return choices.Learn(learn=skill)


class RaiseSkill(Purchase):
    """Raise a skill, at one point a pip."""

    pips: int = Field(1, ge=1, le=300)

    def entry(self, skill: str) -> Entry:
        return choices.Raise(skill=skill, pips=self.pips)


class Specialize(Purchase):
    """Specialize in a weapon."""

    def entry(self, skill: str) -> Entry:
        return choices.Specialize(specialize=skill)


class ImproveWeapon(Purchase):
    """Buy a pip of damage, a point of initiative or a special move for a specialized weapon."""

    gain: Gain = Gain.DAMAGE
    special_move: Name | None = None

    def entry(self, skill: str) -> Entry:
        move = self.special_move if self.gain is Gain.MOVE else None
        return choices.Improve(improve=skill, gain=self.gain, move=move)

    def _quote(self, hero: Adventurer, play: Play) -> tuple[Entry, Line, int]:
        entry, line, left = super()._quote(hero, play)
        if hero.draft and line.points and play.ruling(IMPROVEMENTS) == "in-play":
            raise Refusal(f"By the ruling {IMPROVEMENTS.name}, a weapon is improved only in play.")
        return entry, line, left


class Refund(Step):
    """Strike a line from the ledger. A player may, until the character enters play."""

    quiet = True

    line: int = Field(ge=1)
    """Counted from 1."""

    def make(self, table: Table, play: Play) -> None:
        hero = self.in_builder(table)
        lines = hero.build(play.rulings).lines
        if self.line > len(lines):
            raise Refusal(f"The ledger has {plural(len(lines), 'line')}, so there is no line {self.line}.")
        if (
            isinstance(hero.sheet.ledger.pop(self.line - 1), choices.Award | choices.Favor)
            and not table.by_gm
        ):
            raise Refusal("Only the GM strikes out an award or a change of divine favor.")
        play.tell(f"Struck from {hero}'s ledger: {lines[self.line - 1].text}.")


class AwardPoints(Move):
    """Give character points: to one character, or to every player character."""

    character: Id | None = None
    points: int = Field(ge=1, le=1000)
    reason: Name | None = None

    def make(self, table: Table, play: Play) -> None:
        party = (hero for hero in table.each(Adventurer) if not hero.npc)
        play.tell(f"The GM awards {plural(self.points, 'point')}{f': {self.reason}' if self.reason else ''}.")
        for hero in [table.get(Adventurer, self.character)] if self.character else party:
            write(choices.Award(award=self.points, reason=self.reason), hero)
            play.tell(f"{hero} has {hero.build(play.rulings).points} to spend.")


class ChangeFavor(Move):
    """Raise or lower divine favor, and say what that unlocks or takes away."""

    character: Id
    change: int = Field(1, ge=-100, le=100)
    reason: Name | None = None

    def make(self, table: Table, play: Play) -> dict[str, object]:
        hero = table.get(Adventurer, self.character)
        before = hero.build(play.rulings)
        if not self.change or before.favor + self.change < 0:
            raise Refusal(
                f"{hero} has {before.favor} divine favor, which cannot change by {signed(self.change)}."
            )
        write(choices.Favor(favor=self.change, reason=self.reason), hero)
        after = hero.build(play.rulings)
        play.tell(f"{hero} has {after.favor} divine favor{f': {self.reason}' if self.reason else ''}.")
        changes = favor_changes(before, after)
        for heading, names in changes.items():
            if names:
                play.ruling(EDITION)
                play.tell(f"{heading.capitalize()}: {listing(names)}.")
        had = {problem.message for problem in gear_problems(before)}
        for problem in gear_problems(after):
            if problem.message not in had:
                play.tell(problem.message)
        return {"favor": after.favor, **changes}


def favor_changes(before: Build, after: Build) -> dict[str, list[str]]:
    def worded(feature: Feature) -> str:
        return f"{feature.name.lower()} {after.measure(feature)}".strip()

    kept = [each for each in after.features if each in before.features]
    return {
        "now": [worded(each) for each in kept if before.amount(each) != after.amount(each)],
        "lost": [each.name.lower() for each in before.features if each not in kept],
        "unlocked": [worded(each) for each in after.features if each not in kept],
    }
