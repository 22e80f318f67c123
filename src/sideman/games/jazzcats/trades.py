"""Bandmates trade outcomes. Nothing changes paws, not even as a gift, until the other cat agrees."""

from sideman.games.jazzcats.gig import gig_that_is_on
from sideman.games.jazzcats.pieces import Cat, Trade, companion
from sideman.games.jazzcats.sets import Outcome
from sideman.rules import CharacterMove, Forbidden, Id, Move, Play, Refusal, Table


class OfferTrade(CharacterMove):
    """Offer an outcome, ask for one, or both. It replaces this cat's earlier offer to the same bandmate."""

    to: Id
    give: Outcome | None = None
    take: Outcome | None = None

    def make(self, table: Table, play: Play) -> dict[str, str]:
        gig_that_is_on(table)
        cat = table.get(Cat, self.character)
        other = companion(cat, self.to, table)
        if self.give == self.take:
            raise Refusal("Choose an outcome to give, a different one to take, or both.")
        trade = Trade(by=cat.id, to=other.id, give=self.give, take=self.take)
        trade.hidden = cat.hidden or other.hidden
        _must_hold(trade, cat, other)
        for earlier in table.every(Trade):
            if (earlier.by, earlier.to) == (cat.id, other.id):
                table.remove(earlier)
        play.tell(f"{cat} offers {other} {trade}.")
        return {"trade": table.add(trade).id}


class AcceptTrade(Move):
    """Agree to an offer."""

    trade: Id

    def permit(self, table: Table) -> None:
        other = table.get(Cat, table.get(Trade, self.trade).to)
        if not table.plays(other):
            raise Forbidden(f"A trade takes consent: only {other} can accept this one.")

    def make(self, table: Table, play: Play) -> None:
        trade = table.get(Trade, self.trade)
        cat, other = table.get(Cat, trade.by), table.get(Cat, trade.to)
        _must_hold(trade, cat, other)
        for outcome, giver, taker in ((trade.give, cat, other), (trade.take, other, cat)):
            if outcome:
                giver.outcomes.remove(outcome)
                taker.outcomes.append(outcome)
        table.remove(trade)
        play.tell(f"{other} agrees: {cat} trades {trade}.")


class DeclineTrade(Move):
    """Turn an offer down, or take one's own back."""

    trade: Id

    def permit(self, table: Table) -> None:
        trade = table.get(Trade, self.trade)
        sides = [cat for side in (trade.by, trade.to) if (cat := table.find(Cat, side))]
        if not (table.by_gm or any(map(table.plays, sides))):
            raise Forbidden("That trade is between two other cats.")

    def make(self, table: Table, play: Play) -> None:
        trade = table.get(Trade, self.trade)
        table.remove(trade)
        play.tell(f"The trade of {trade} is off.")


def _must_hold(trade: Trade, cat: Cat, other: Cat) -> None:
    for outcome, holder in ((trade.give, cat), (trade.take, other)):
        if outcome and outcome not in holder.outcomes:
            raise Refusal(f"{holder} holds no {outcome}. Only outcomes from this gig can be traded.")
