"""What the GM does between rolls: clues, traps, cures and the next scene."""

from pydantic import Field

from sideman.games.jazzcats.combat import Dice
from sideman.games.jazzcats.pieces import Cat, Clue, Foe, harm, heal
from sideman.games.jazzcats.rulings import REST, ZERO_HP
from sideman.rules import Id, Move, Name, Piece, Play, Refusal, Table, Text, plural

MOST_CLUES_AT_ONCE = 50


class AddClues(Move):
    """Write down a mystery's clues, one to a line. Each stays hidden until it is revealed."""

    mystery: Name = ""
    clues: Text = Field(min_length=1)

    def make(self, table: Table, play: Play) -> dict[str, list[str]]:
        lines = [line.strip() for line in self.clues.splitlines() if line.strip()]
        if len(lines) > MOST_CLUES_AT_ONCE:
            raise Refusal(f"Add at most {MOST_CLUES_AT_ONCE} clues at once, not {len(lines)}.")
        clues = [table.add(Clue(mystery=self.mystery, text=line, hidden=True)) for line in lines]
        play.tell(f"{plural(len(clues), 'hidden clue')}{self.mystery and f' for {self.mystery}'}.")
        return {"clues": [clue.id for clue in clues]}


class Harm(Move):
    """Deal damage outside a combat test, as a trap or a spell does. A player may harm their own cat."""

    piece: Id
    amount: Dice = "1"

    def permit(self, table: Table) -> None:
        table.own(Piece, self.piece)

    def make(self, table: Table, play: Play) -> None:
        victim = _living(self.piece, table)
        harm(victim, max(play.roll(self.amount, "Damage"), 0), play)


class Heal(Move):
    """Heal outside a gig, as a spell might."""

    piece: Id
    amount: Dice = "1"

    def make(self, table: Table, play: Play) -> None:
        patient = _living(self.piece, table)
        heal(patient, play.roll(self.amount, "Healing"), play)


class Rest(Move):
    """Let the whole band kick back and heal."""

    def make(self, table: Table, play: Play) -> None:
        play.tell("The band kicks back.")
        for cat in table.each(Cat):
            if cat.hp < cat.max_hp and not cat.npc:
                heal(cat, cat.max_hp if play.ruling(REST) == "full" else 1, play)


class NextScene(Move):
    """Move on. Offers of help end, and cats that were out of the scene may come back."""

    def make(self, table: Table, play: Play) -> None:
        play.tell("A new scene.")
        for cat in table.each(Cat):
            if cat.helping or cat.stake:
                cat.helping = cat.stake = None
            if not cat.hp:
                cat.hp = int(play.ruling(ZERO_HP) == "next-scene")
                play.tell(f"{cat} is back, with 1 HP." if cat.hp else f"{cat} is out until healed.")


def _living(piece_id: str, table: Table) -> Cat | Foe:
    piece = table.get(Piece, piece_id)
    if isinstance(piece, Foe) or (isinstance(piece, Cat) and not piece.draft):
        return piece
    raise Refusal("Only foes and cats that are in play have HP.")
