"""Rounds, in the order that the GM calls."""

from sideman.games.jazz.pieces import Hero, Scene
from sideman.rules import CharacterMove, Id, Move, Play, Refusal, Table


def use_turn(hero: Hero, table: Table) -> None:
    """Spend a character's turn. The GM may let anyone who is awake act out of turn."""
    hero.must_be_conscious()
    if table.one(Scene).round:
        if not table.by_gm:
            _refuse_out_of_turn(hero, table)
        hero.turns_spent += hero.has_turn
        hero.called = False
    if hero.protecting:
        hero.protecting = []


def _refuse_out_of_turn(hero: Hero, table: Table) -> None:
    if not hero.has_turn:
        raise Refusal(f"{hero} has no turn left this round.")
    for other in table.all(Hero):
        if other.called and other.has_turn and not hero.called:
            raise Refusal(f"The GM has called on {other} to go first.")


class Pass(CharacterMove):
    """Let a turn go by."""

    def make(self, table: Table, play: Play) -> None:
        hero = table.get(Hero, self.character)
        use_turn(hero, table)
        play.tell(f"{hero} passes.")


class Call(Move):
    """Ask a character to take their turn."""

    character: Id

    def make(self, table: Table, play: Play) -> None:
        hero = table.get(Hero, self.character)
        if not table.one(Scene).round:
            raise Refusal("Start a round first.")
        if not hero.has_turn:
            raise Refusal(f"{hero} has no turn left this round.")
        for other in table.each(Hero):
            if other.called:
                other.called = False
        hero.called = True
        if hero.protecting:
            hero.protecting = []
        play.tell(f"It is {hero}'s turn.")


class NextRound(Move):
    """Start the first round, or the next."""

    def make(self, table: Table, play: Play) -> None:
        scene = table.one(Scene)
        play.tell(f"Round {scene.round + 1}.")
        for hero in table.each(Hero):
            if scene.round:
                hero.turns_spent, hero.called = max(hero.turns_spent - 1, 0), False
            if hero.turns_spent > 0:
                hero.protecting = []
                play.tell(f"{hero} loses this turn.")
        scene.round += 1


class EndRounds(Move):
    """Stop counting rounds."""

    def make(self, table: Table, play: Play) -> None:
        table.one(Scene).round = 0
        for hero in table.each(Hero):
            hero.turns_spent, hero.called, hero.protecting = 0, False, []
        play.tell("The rounds are over.")
