"""The turn list, the damage box and conditions, for any game that has rounds, health or conditions."""

from typing import NamedTuple

from sideman.rules import HasConditions, HasHealth, Piece, Rounds, Standing, Table
from sideman.rules.rounds import round_in, turns_in
from sideman.web.live.parts import Part, reused
from sideman.web.live.view import View
from sideman.web.live.watched import WatchedTable


class TurnLine(NamedTuple):
    """A turn without its piece, so that a wound leaves it equal."""

    piece_id: str
    name: str
    standing: Standing
    note: str
    hidden: bool


class TurnList(Part):
    template = "parts/turn_list.html"

    id: str = "turn-list"
    round: int
    turns: list[TurnLine]


class OwnTurn(Part):
    """In a character's play panel: where they stand in the round."""

    template = "parts/own_turn.html"

    id: str = "own-turn"
    round: int
    turn: TurnLine


class Damage(Part):
    """The damage box and the conditions of one piece."""

    template = "parts/damage.html"

    piece: Piece
    health: bool
    conditions: bool


class DamagePanel(Part):
    """The same, folded away under a heading."""

    template = "parts/damage_panel.html"

    heading: str
    damage: Damage | None
    """None until it is opened."""


class Ticked(Part):
    """The same again, for all the cards that the GM has ticked."""

    template = "parts/ticked.html"

    id: str = "ticked"
    health: bool
    conditions: bool


@reused
def turn_list_of(view: View) -> TurnList | None:
    if not view.table.has(Rounds):
        return None
    return TurnList(round=view.table.one(Rounds).round, turns=view.table.derive("turns", _turn_lines))


def own_turn_of(view: View, piece: Piece) -> OwnTurn | None:
    piece_id = piece.id
    turn = view.table.derive(("turn", piece_id), lambda table: _turn_of(table, piece_id))
    return turn and OwnTurn(round=round_in(view.table), turn=turn)


def _turn_of(table: WatchedTable, piece_id: str) -> TurnLine | None:
    return next((turn for turn in table.derive("turns", _turn_lines) if turn.piece_id == piece_id), None)


def ticked_of(view: View) -> Ticked | None:
    health, conditions = view.table.has(HasHealth), view.table.has(HasConditions)
    return Ticked(health=health, conditions=conditions) if view.is_gm and (health or conditions) else None


def damage_of(view: View, piece: Piece, place: str) -> Damage | None:
    """`place` tells it from any other on the page."""
    health = isinstance(piece, HasHealth)
    conditions = isinstance(piece, HasConditions) and view.is_gm
    if not (health or conditions):
        return None
    return Damage(id=f"{place}-damage", piece=piece, health=health, conditions=conditions)


def damage_panel_of(view: View, piece: Piece) -> DamagePanel | None:
    place = f"harm-{piece.id}"
    damage = damage_of(view, piece, place)
    if damage is None:
        return None
    heading = "Damage or healing" if damage.health else "Conditions"
    if damage.health and damage.conditions:
        heading = "Damage and conditions"
    return DamagePanel(id=place, heading=heading, damage=damage if place in view.opened else None)


def _turn_lines(table: Table) -> list[TurnLine]:
    return [
        TurnLine(each.piece.id, str(each.piece), each.standing, each.note, each.piece.hidden)
        for each in turns_in(table)
    ]
