"""A card for each piece, in two lists: the party, and everyone else."""

import re
from typing import Any

from sideman.rules import Character, Gauge, HasConditions, HasHealth, Piece, Table
from sideman.table.records import Seat
from sideman.web.live.parts import Part, reused
from sideman.web.live.view import View
from sideman.web.pages.fight import Damage, Ticked, damage_of, ticked_of


class Manage(Part):
    """The GM's controls for one piece."""

    template = "parts/manage.html"

    piece: Piece
    character: Piece | None
    damage: Damage | None


class Status(Part):
    """Gauges and tags. They change far more often than what stands around them, and are the same for all."""

    template = "parts/status.html"

    shown: list[Gauge | str]


class Card(Part):
    template = "parts/card.html"

    piece: Piece
    status: Status
    down: bool
    player: str
    """The name of the seat that plays it, if any does."""
    current: bool
    """Whether this window is playing it."""
    playable: bool
    tickable: bool
    manage: Manage | None
    """None until the GM opens it."""


class CardGroup(Part):
    """Thug 1 to Thug 4 as one card, with a line for each."""

    template = "parts/card_group.html"

    name: str
    members: list[Card]
    pieces: list[str]
    first: Piece
    numbers_hidden: bool
    may_attack: bool
    attacking: bool
    """Whether the GM has opened the form for that."""


class NewNpcs(Part):
    template = "parts/new_npcs.html"

    id: str = "new-npcs"


class Party(Part):
    template = "parts/party.html"

    id: str = "party"
    cards: list[Card]


class Others(Part):
    template = "parts/others.html"

    id: str = "others"
    cards: list[Card | CardGroup]
    hidden: list[str]
    new_npcs: NewNpcs | None
    ticked: Ticked | None


def cards_of(view: View, playing: Character[Any] | None) -> tuple[Party, Others]:
    playing_id = playing.id if playing else ""
    among_the_party = playing is not None and not (playing.npc or view.is_gm)
    return _party(view, playing_id), _others(view, "" if among_the_party else playing_id)


@reused
def _party(view: View, playing_id: str) -> Party:
    return Party(
        cards=[_card_of(view, each, playing_id) for each in view.table.every(Piece) if _in_party(each)]
    )


@reused
def _others(view: View, playing_id: str) -> Others:
    pieces = [piece for piece in view.table.every(Piece) if piece.carded and not _in_party(piece)]
    return Others(
        cards=[
            _group(view, name, each, playing_id) if each[1:] else _card_of(view, each[0], playing_id)
            for name, each in _grouped(pieces)
        ],
        hidden=[piece.id for piece in pieces if piece.hidden],
        new_npcs=NewNpcs() if view.is_gm else None,
        ticked=ticked_of(view),
    )


def _in_party(piece: Piece) -> bool:
    return isinstance(piece, Character) and not piece.npc


def _grouped(pieces: list[Piece]) -> list[tuple[str, list[Piece]]]:
    """Those belong together whose names differ only in a number, and who are all hidden or all in sight."""
    alike: dict[tuple[str, bool], list[Piece]] = {}
    for piece in pieces:
        name = re.sub(r" \d+$", "", str(piece)) if isinstance(piece, Character | HasHealth) else piece.id
        alike.setdefault((name, piece.hidden), []).append(piece)
    return [(name, each) for (name, _), each in alike.items()]


def _group(view: View, name: str, pieces: list[Piece], playing_id: str) -> CardGroup:
    first = pieces[0]
    place = f"group-{first.id}"
    return CardGroup(
        id=place,
        name=name,
        members=[_card_of(view, piece, playing_id) for piece in pieces],
        pieces=[piece.id for piece in pieces],
        first=first,
        numbers_hidden=all(piece.hides_numbers for piece in pieces),
        may_attack=view.is_gm and view.game.attack is not None and isinstance(first, Character),
        attacking=f"{place}-attack" in view.opened,
    )


def _card_of(view: View, piece: Piece, playing_id: str) -> Card:
    """Whom a player plays makes no difference to any other card, which all the players can then share."""
    return _card(view, piece.id, playing_id if view.is_gm or piece.id == playing_id else "")


@reused
def _card(view: View, piece_id: str, playing_id: str) -> Card:
    piece = view.table.get(Piece, piece_id)
    owner = view.table.find(Seat, piece.owner) if isinstance(piece, Character) else None
    managed = view.is_gm and f"manage-{piece.id}" in view.opened
    return Card(
        id=f"card-{piece.id}",
        piece=piece,
        status=status_of(view, piece, f"status-{piece.id}"),
        down=isinstance(piece, HasHealth) and not piece.in_builder() and piece.is_down(view.table.rulings),
        player=owner.name if owner else "",
        current=piece.id == playing_id,
        playable=isinstance(piece, Character) and not piece.draft and view.table.plays(piece),
        tickable=view.is_gm and isinstance(piece, HasHealth | HasConditions) and not piece.in_builder(),
        manage=_manage(view, piece, playing_id) if managed else None,
    )


def status_of(view: View, piece: Piece, place: str) -> Status:
    """Derived, since a status reads more than it shows: a spent turn seldom makes a tag."""
    piece_id = piece.id

    def as_seen(table: Table) -> list[Gauge | str]:
        now = table.get(Piece, piece_id)
        return [] if now.in_builder() else now.status_as_seen(table)

    return Status(id=place, shown=view.table.derive(("status", piece_id), as_seen))


def _manage(view: View, piece: Piece, playing_id: str) -> Manage:
    place = f"managing-{piece.id}"
    playing = view.table.get(Character, playing_id) if playing_id else None
    return Manage(id=place, piece=piece, character=playing, damage=damage_of(view, piece, place))
