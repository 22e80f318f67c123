"""A small table with characters and foes, at which a lone newcomer can play at once."""

from collections.abc import Mapping
from functools import partial

from sideman.rules import Game
from sideman.store.library import Library
from sideman.store.table import SavedTable
from sideman.table.records import GM_SEAT
from sideman.table.referee import begin


def demonstrate(library: Library, game: Game) -> SavedTable:
    table = library.create(game, f"{game.name} demonstration")
    moves: list[tuple[str, Mapping[str, object]]] = [
        *(("add-character", {"seed": seed}) for seed in (1, 2)),
        *(("add-npcs", {"line": line, "revealed": True}) for line in game.demo.npcs),
        *game.demo.moves,
    ]
    for name, body in moves:
        table.commit(partial(begin, seat=table.seat(GM_SEAT), name=name, body=body))
    return table
