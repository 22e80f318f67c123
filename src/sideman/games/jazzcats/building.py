"""The parts of a new cat that a player cannot simply type in."""

from pydantic import Field

from sideman.games.jazzcats import lore
from sideman.games.jazzcats.pieces import Cat
from sideman.games.jazzcats.sheet import Thing, roll_axe, roll_size
from sideman.games.jazzcats.things import must_have_room
from sideman.rules import CharacterMove, Conflict, Name, Play, Refusal, Table, find


class RollUp(CharacterMove):
    """Lock in the Secret Sauce call, then roll Size and Axe."""

    building = True

    call: int | None = Field(None, ge=1, le=6)

    def make(self, table: Table, play: Play) -> dict[str, object]:
        cat = table.get(Cat, self.character)
        if cat.sheet.size is not None and (cat.sheet.axe or self.call):
            raise Refusal("Size is rolled once, and the call comes before it.")
        if cat.sheet.size is None:
            self._size(cat, play)
        if cat.sheet.axe is None:
            axe = roll_axe(play, cat)
            cat.sheet.axe = cat.sheet.axe or axe
        return {"size": cat.sheet.size, "axe": cat.sheet.axe, "arcane": cat.sheet.arcane}

    def _size(self, cat: Cat, play: Play) -> None:
        if self.call and cat.sheet.call not in (None, self.call):
            raise Refusal(f"The call is locked in at {cat.sheet.call}.")
        call = cat.sheet.call = cat.sheet.call or self.call
        play.tell(f"{cat.name or 'A new cat'} {f'calls {call}' if call else 'makes no call'}.")
        size = roll_size(call, play, cat)
        if cat.sheet.size is not None or cat.sheet.call != call:
            raise Conflict("Size was rolled or called while this waited for its die. Cancel this roll.")
        cat.sheet.size = size
        cat.hp = size if cat.hp else 0  # a cat that went into play unrolled may be out by now


class ChooseThing(CharacterMove):
    """Choose a new cat's one Thing from the text's six, or put it back."""

    building = True
    quiet = True

    thing: Name = ""

    def make(self, table: Table, play: Play) -> None:
        cat = table.get(Cat, self.character)
        if not cat.draft:
            raise Refusal(f"{cat} is in play, and picks Things up instead.")
        cat.sheet.things = []
        if self.thing:
            name = find(self.thing, {each: each for each in lore.THINGS}, "starting Thing")
            if cat.sheet.size is not None:
                must_have_room(cat, play)
            cat.sheet.things = [Thing(name=name)]
