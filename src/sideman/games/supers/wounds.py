"""Endurance that is lost or regained with no attack rolled."""

from pydantic import Field

from sideman.games.supers.pieces import Hero, in_play
from sideman.games.supers.rulings import REST
from sideman.rules import CharacterMove, Id, Move, Play, Refusal, Table


class Lose(CharacterMove):
    """Lose Endurance: to a roll that the table made in its own way, or to a fall."""

    amount: int = Field(ge=1, le=1_000_000)

    def make(self, table: Table, play: Play) -> None:
        table.get(Hero, self.character).harm(self.amount, play)


class Recover(Move):
    """Give back some Endurance, or all of it. The rules for when are in JazzCore, so the GM decides."""

    character: Id
    amount: int | None = Field(None, ge=1, le=1_000_000)

    def make(self, table: Table, play: Play) -> None:
        hero = in_play(table, self.character)
        if not hero.share_lost:
            raise Refusal(f"{hero} has lost no Endurance.")
        hero.heal(self.amount, play)


class Rest(Move):
    """Let the whole party rest."""

    def make(self, table: Table, play: Play) -> None:
        play.tell("The party rests.")
        for hero in table.each(Hero):
            if hero.share_lost and not hero.npc:
                lost = hero.body(play.rulings).endurance - hero.endurance(play.rulings)
                hero.heal(None if play.ruling(REST) == "full" else (lost + 1) // 2, play)
