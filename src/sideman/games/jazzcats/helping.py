"""Helping a companion, and sharing in what comes of it."""

from pydantic import Field

from sideman.games.jazzcats.luck import MOST_HELPERS
from sideman.games.jazzcats.pieces import MOST_HP, Cat, Help, companion, harm
from sideman.rules import CharacterMove, Conflict, Id, Move, Name, Play, Refusal, Table


class OfferHelp(CharacterMove):
    """Add a d6 to a companion's next roll. That roll spends a use of the item."""

    friend: Id
    item: Name = ""

    def make(self, table: Table, play: Play) -> None:
        cat = table.get(Cat, self.character)
        cat.must_be_ready()
        friend = companion(cat, self.friend, table)
        friend.must_be_up()
        if not self.item:
            raise Refusal("A cat can help only by using a fitting item. Name one.")
        item = cat.working(self.item)
        cat.helping = Help(friend=friend.id, item=item)
        play.tell(f"{cat} offers to help {friend} with the {item}.")


class CallOffHelp(Move):
    """End an offer unspent: the helper thinks again, the friend declines, or the GM finds the item unfit."""

    helper: Id

    def permit(self, table: Table) -> None:
        friend = table.get(Cat, self.helper).helps(table)
        if not (friend and table.plays(friend)):
            table.own(Cat, self.helper)

    def make(self, table: Table, play: Play) -> None:
        helper = table.get(Cat, self.helper)
        if helper.helping is None:
            raise Conflict(f"{helper} is not offering help.")
        play.tell(f"{helper}'s help with the {helper.helping.item} is off.")
        helper.helping = None


class PassOn(Move):
    """Let a helper share in how the roll came out. With neither damage nor words, they are left out of it."""

    helper: Id
    damage: int = Field(0, ge=0, le=MOST_HP)
    consequence: Name = ""
    """Anything else that befalls them, good or bad."""

    def make(self, table: Table, play: Play) -> None:
        helper = table.get(Cat, self.helper)
        if helper.stake is None:
            raise Refusal(f"Consequences pass on only to a cat that has just helped, and {helper} has not.")
        helper.stake = None
        if not (self.damage or self.consequence):
            play.tell(f"Nothing comes back on {helper}.")
        else:
            play.tell(
                f"{helper} shares the consequences{f': {self.consequence}' if self.consequence else '.'}"
            )
        if self.damage:
            harm(helper, self.damage, play)


def enlist(cat: Cat, table: Table, play: Play) -> list[Cat]:
    """Take up the offers of help for a roll, spending each helper's item."""
    helpers = cat.helpers(table)[:MOST_HELPERS]
    for helper in helpers:
        if offer := helper.helping:
            helper.helping = None
            play.tell(f"{helper} helps with the {offer.item}.")
            helper.wear(offer.item, play)
    return helpers
