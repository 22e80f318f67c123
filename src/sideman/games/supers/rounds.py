"""Rounds: everyone's normal action, and then the Extra Actions."""

from sideman.games.supers.pieces import Hero, Scene
from sideman.rules import CharacterMove, Move, Play, Refusal, Table, listing


def yet_to_act(table: Table) -> list[Hero]:
    """Those in sight whose normal action is still to come. Waiting for a hidden one would give it away."""
    return [hero for hero in table.all(Hero) if hero.conscious and not hero.actions_taken]


def must_have_action(hero: Hero, table: Table) -> None:
    hero.must_be_conscious()
    if not (table.one(Scene).round and hero.actions_taken):
        return
    if not hero.actions_left:
        unused = hero.sheet.ranks("Extra Actions") >= hero.actions_taken
        raise Refusal(
            f"{hero} has no action left this round" + (": Extra Actions is off." if unused else ".")
        )
    if waiting := yet_to_act(table):
        raise Refusal(f"Extra Actions come after everyone's normal ones. Still to act: {listing(waiting)}.")


def use_action(hero: Hero, table: Table, play: Play) -> None:
    must_have_action(hero, table)
    if table.one(Scene).round:
        if hero.actions_taken:
            play.note(f"This is Extra Action {hero.actions_taken} of {hero.working('Extra Actions')}.")
        hero.actions_taken += 1


class Pass(CharacterMove):
    """Waive an action."""

    def make(self, table: Table, play: Play) -> None:
        hero = table.get(Hero, self.character)
        if not table.one(Scene).round:
            raise Refusal("Nobody is counting rounds, so there is no action to waive.")
        use_action(hero, table, play)
        play.tell(f"{hero} waives an action.")


class PassTheRest(Move):
    """Waive every normal action that is still to come, so that Extra Actions can begin."""

    def make(self, table: Table, play: Play) -> None:
        waiting = yet_to_act(table)
        if not (table.one(Scene).round and waiting):
            raise Refusal("Nobody has a normal action to waive.")
        for hero in waiting:
            hero.actions_taken = 1
        play.tell(f"Normal actions are over. Waived: {listing(waiting)}.")


class NextRound(Move):
    """Start the first round, or the next."""

    def make(self, table: Table, play: Play) -> None:
        play.tell(f"Round {_turn_to(table.one(Scene).round + 1, table)}.")


class EndRounds(Move):
    """Stop counting rounds."""

    def make(self, table: Table, play: Play) -> None:
        _turn_to(0, table)
        play.tell("The rounds are over.")


def _turn_to(number: int, table: Table) -> int:
    table.one(Scene).round = number
    for hero in table.each(Hero):
        hero.actions_taken = 0
    return number
