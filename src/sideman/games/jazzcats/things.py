"""Using, picking up, giving and dropping."""

from sideman.games.jazzcats.pieces import Cat, Dropped, companion
from sideman.games.jazzcats.rulings import AXE_IS_CARRIED, BROKEN_THINGS
from sideman.games.jazzcats.sheet import CARRYING_RULE, Thing, numbered
from sideman.rules import CharacterMove, Id, Move, Name, Play, Refusal, Table, plural


class Use(CharacterMove):
    """Spend a use of the Axe or of a Thing, with no roll."""

    item: Name

    def make(self, table: Table, play: Play) -> None:
        cat = table.get(Cat, self.character)
        if not table.by_gm:
            cat.must_be_ready()
        item = cat.working(self.item)
        play.tell(f"{cat} uses the {item}.")
        cat.wear(item, play)


class Mend(Move):
    """Give an item all its uses back, for a reason in the story."""

    character: Id
    item: Name

    def make(self, table: Table, play: Play) -> None:
        cat = table.get(Cat, self.character)
        cat.mend(cat.item(self.item), play)


class PickUp(CharacterMove):
    """Pick up a Thing that was dropped, or name a new one that the story offers."""

    dropped: Id | None = None
    thing: Name = ""

    def make(self, table: Table, play: Play) -> None:
        cat = table.get(Cat, self.character)
        cat.must_be_up()
        if bool(self.dropped) == bool(self.thing):
            raise Refusal("Name one Thing to pick up: a new one, or one that was dropped.")
        if self.dropped:
            dropped = table.get(Dropped, self.dropped)
            table.remove(dropped)
            thing = Thing(name=dropped.name, uses=dropped.uses)
        else:
            thing = Thing(name=self.thing)
        _stow(cat, thing, play)
        play.tell(f"{cat} picks up the {thing.name}.")


class Give(CharacterMove):
    """Hand a Thing to a cat that has room for it."""

    thing: Name
    to: Id

    def make(self, table: Table, play: Play) -> None:
        cat = table.get(Cat, self.character)
        cat.must_be_up()
        other = companion(cat, self.to, table)
        thing = _part_with(cat, self.thing)
        _stow(other, thing, play)
        play.tell(f"{cat} gives {other} the {thing.name}.")


class Drop(CharacterMove):
    """Put a Thing down where any cat can pick it up."""

    thing: Name

    def make(self, table: Table, play: Play) -> dict[str, str]:
        cat = table.get(Cat, self.character)
        thing = _part_with(cat, self.thing)
        play.tell(f"{cat} drops the {thing.name}.")
        return {"dropped": table.add(Dropped(name=thing.name, uses=thing.uses, hidden=cat.hidden)).id}


def must_have_room(cat: Cat, play: Play) -> None:
    axe = " and the Axe" if play.ruling(AXE_IS_CARRIED) == "yes" else ""
    if cat.sheet.has_broken_thing:
        play.ruling(BROKEN_THINGS)
    if (carried := cat.sheet.load(play.rulings)) >= cat.sheet.capacity(play.rulings):
        load = f"{plural(carried, 'Thing')}{axe}"
        raise Refusal(f"{cat} is Size {cat.sheet.bulk} and has {load} already. {CARRYING_RULE}")


def _stow(cat: Cat, thing: Thing, play: Play) -> None:
    must_have_room(cat, play)
    cat.sheet.things.append(Thing(name=numbered(thing.name, cat.sheet.items), uses=thing.uses))


def _part_with(cat: Cat, name: str) -> Thing:
    names = [thing.name for thing in cat.sheet.things]
    return cat.sheet.things.pop(names.index(cat.thing(name)))
