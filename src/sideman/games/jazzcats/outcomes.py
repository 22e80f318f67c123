"""What a gig's outcomes do for a cat, once the trading is over."""

from sideman.games.jazzcats import lore
from sideman.games.jazzcats.pieces import Cat, heal
from sideman.games.jazzcats.rulings import GIG_FIX, GIG_HEAL, GIG_VICE, SLANG
from sideman.games.jazzcats.sets import Outcome
from sideman.games.jazzcats.sheet import CatSheet, Slang
from sideman.rules import CharacterMove, Name, Play, Refusal, Rulings, Table, find, listing, slug


class TakeOutcome(CharacterMove):
    """Take an outcome that needs its cat: to choose an item, a word, a spell or a vice, or to roll."""

    outcome: Outcome
    choice: Name = ""
    meaning: Name = ""
    """What a new word of slang means."""

    def make(self, table: Table, play: Play) -> None:
        cat = table.get(Cat, self.character)
        if self.outcome not in cat.earned:
            if self.outcome in cat.outcomes:
                raise Refusal("Outcomes are applied when the gig is over, after any trades.")
            raise Refusal(f"{cat} has no {self.outcome} to take from a gig.")
        take(cat, self.outcome, play, self.choice, self.meaning)


def choices(sheet: CatSheet, outcome: Outcome, rulings: Rulings) -> list[str]:
    """What the outcome can be spent on. A word or a spell can also be any other."""
    match outcome:
        case Outcome.FIX:
            most = 0 if rulings[GIG_FIX] == "broken-only" else lore.USES - 1
            return [item for item, uses in sheet.items.items() if uses <= most]
        case Outcome.SLANG:
            return [word for word in lore.PRINTED_SLANG if word not in sheet.slang(rulings)]
        case Outcome.SPELL:
            return [spell for spell in lore.SPELLS if spell not in sheet.spells]
        case Outcome.VICE if rulings[GIG_VICE] == "gain":
            return [vice.value for vice in lore.Vice if vice not in sheet.vices]
    return []


def take_the_plain_ones(cat: Cat, play: Play) -> None:
    """Apply each outcome that leaves the player nothing to choose or roll."""
    for outcome in list(cat.earned):
        rolled = outcome is Outcome.HEAL and play.rulings[GIG_HEAL] == "d6" and cat.hp < cat.max_hp
        named = outcome in (Outcome.SLANG, Outcome.SPELL)
        if not (rolled or named or len(choices(cat.sheet, outcome, play.rulings)) > 1):
            take(cat, outcome, play)


def take(cat: Cat, outcome: Outcome, play: Play, choice: str = "", meaning: str = "") -> None:
    cat.earned.remove(outcome)
    match outcome:
        case Outcome.HEAL:
            _heal(cat, play)
        case Outcome.FIX:
            _fix(cat, choice, play)
        case Outcome.SLANG:
            _learn_slang(cat, choice, meaning, play)
        case Outcome.SPELL:
            _learn_spell(cat, choice, play)
        case Outcome.VICE:
            _vice(cat, choice, play)


def _heal(cat: Cat, play: Play) -> None:
    rolled = play.ruling(GIG_HEAL) == "d6" and cat.hp < cat.max_hp
    heal(cat, play.roll("1d6", "Healing", by=cat) if rolled else cat.max_hp, play)


def _fix(cat: Cat, choice: str, play: Play) -> None:
    play.ruling(GIG_FIX)
    if item := _one_of(choices(cat.sheet, Outcome.FIX, play.rulings), choice, "item to fix"):
        cat.mend(item, play)
    else:
        play.tell(f"{cat} has nothing to fix.")


def _vice(cat: Cat, choice: str, play: Play) -> None:
    play.ruling(GIG_VICE)
    if vice := _one_of(choices(cat.sheet, Outcome.VICE, play.rulings), choice, "new vice"):
        cat.sheet.gig_vices.append(lore.Vice(vice))
        play.tell(f"{cat} takes to {vice}.")
    else:
        play.tell(f"{cat} gives in to {listing(cat.sheet.vices, 'or') or 'temptation'}.")


def _learn_slang(cat: Cat, choice: str, meaning: str, play: Play) -> None:
    play.ruling(SLANG)
    word = _new(choice, list(lore.PRINTED_SLANG), list(cat.sheet.slang(play.rulings)), "word", cat)
    meaning = lore.PRINTED_SLANG.get(word, meaning)
    cat.sheet.gig_slang.append(Slang(word=word, meaning=meaning))
    play.tell(f"{cat} learns “{word}”{meaning and f': {meaning}'}.")


def _learn_spell(cat: Cat, choice: str, play: Play) -> None:
    spell = _new(choice, list(lore.SPELLS), cat.sheet.spells, "spell", cat)
    cat.sheet.gig_spells.append(spell)
    play.tell(f"{cat} learns {spell}.")


def _one_of(among: list[str], choice: str, what: str) -> str:
    """The one that was chosen or, if there is no choice to make, the only one or none."""
    if choice:
        return find(choice, {each: each for each in among}, what)
    if len(among) > 1:
        raise Refusal(f"Choose the {what}: {listing(among, 'or')}.")
    return "".join(among)


def _new(name: str, usual: list[str], known: list[str], what: str, cat: Cat) -> str:
    """A name that the cat does not know yet, in its usual spelling if it has one."""
    if not slug(name):
        raise Refusal(f"Name the {what} that {cat} learns.")
    if slug(name) in map(slug, known):
        raise Refusal(f"{cat} knows {name} already. Learn a new {what}.")
    return next((each for each in usual if slug(each) == slug(name)), name)
