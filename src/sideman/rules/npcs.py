"""NPCs from one line, such as "Thug x4, +1, Health 5"."""

import re

from sideman.errors import Refusal
from sideman.rules.game import Game
from sideman.rules.play import Play
from sideman.rules.records import Piece
from sideman.rules.table import Table

MOST_AT_ONCE = 50


def add_npcs(game: Game, line: str, table: Table, play: Play) -> list[Piece]:
    if game.npc is None:
        raise Refusal(f"{game.name} has no one-line NPCs. Add a character and hide it instead.")
    head, *details = (part.strip() for part in re.split(r"[,;]", line))
    return [table.add(game.npc(name, list(filter(None, details)), play)) for name in _names(head, table)]


def _names(head: str, table: Table) -> list[str]:
    """ "Thug x2" is Thug 1 and Thug 2, or the next numbers that are free."""
    several = re.fullmatch(r"(.*\S)\s*(?:\sx|[×*])\s*(\d{1,9})", head, re.IGNORECASE)
    name, count = (several[1], int(several[2])) if several else (head, 1)
    if not 0 < len(name) <= 100:
        raise Refusal("Begin the line with a name of at most 100 characters.")
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(f"One line adds 1 to {MOST_AT_ONCE} NPCs, not {count}.")
    taken = {str(piece) for piece in table.every(Piece)}
    if count == 1 and name not in taken:
        return [name]
    numbered = (f"{name} {number}" for number in range(1 + (name in taken), len(taken) + count + 2))
    return [each for each in numbered if each not in taken][:count]
