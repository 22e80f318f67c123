"""Casting. What a spell does is in whichever book it came from."""

from sideman.games.jazzcats.pieces import Cat
from sideman.games.jazzcats.rulings import CASTING
from sideman.rules import CharacterMove, Move, Name, Play, Refusal, Rulings, Table, find, listing


class Cast(CharacterMove):
    """Cast a spell, once a day."""

    spell: Name

    def make(self, table: Table, play: Play) -> None:
        cat = table.get(Cat, self.character)
        cat.must_be_up()
        spell = find(self.spell, {each: each for each in cat.sheet.spells}, f"spell of {cat} called")
        if spell not in castable(cat, play.rulings):
            raise Refusal(f"{cat} has cast {listing(cat.cast_today)} today. Casting is once a day.")
        if cat.sheet.gig_spells:
            play.ruling(CASTING)
        cat.cast_today = [*cat.cast_today, spell]
        play.tell(f"{cat} casts {spell}.")


class NewDay(Move):
    """Let every cat cast again."""

    def make(self, table: Table, play: Play) -> None:
        for cat in table.each(Cat):
            if cat.cast_today:
                cat.cast_today = []
        play.tell("A new day: every spell can be cast again.")


def castable(cat: Cat, rulings: Rulings) -> list[str]:
    if cat.cast_today and rulings[CASTING] == "one-a-day":
        return []
    return [spell for spell in cat.sheet.spells if spell not in cat.cast_today]
