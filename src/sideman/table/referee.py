"""Takes a move, or an answer to a waiting one, and lets it be played if it may be."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from sideman.dice import TypedFaces, read_faces, with_faces
from sideman.errors import Conflict, Forbidden, Overtaken
from sideman.rules import Model, Move, Name, Table
from sideman.table.checking import check_move
from sideman.table.discretion import discreet_refusals
from sideman.table.house import rulings_in
from sideman.table.log import Entry, Seq
from sideman.table.moves import find_move
from sideman.table.moves.free import FreeRoll
from sideman.table.playing import play_on
from sideman.table.position import Position
from sideman.table.records import Note, Response, Seat, Settings, Waiting, kinds, seat_behind, waiting_in
from sideman.table.second_look import call_off, look_again
from sideman.table.sight import may_know_of

Dice = Annotated[list[int], BeforeValidator(lambda dice: read_faces(dice) if isinstance(dice, str) else dice)]


class RequestOptions(Model):
    """What any move's request may hold besides the move's own fields."""

    dice: Dice = Field(default_factory=list)
    """The faces of real dice, in the order in which the move rolls them."""
    hidden: bool = False
    note: Note = ""


class Answer(Model):
    seq: Seq
    """The entry that asked."""
    answer: list[Name] = Field(default_factory=list)
    dice: Dice = Field(default_factory=list)
    """Real dice. If the move waits for some and none are given, they are rolled."""


def read_move(kind: type[Move], body: Mapping[str, Any]) -> tuple[Move, RequestOptions]:
    fields = dict(body)
    options = {
        key: value for key in RequestOptions.model_fields if (value := fields.pop(key, None)) is not None
    }
    return kind.read(fields), RequestOptions.read(options)


def begin(position: Position, seat: Seat, name: str, body: Mapping[str, Any]) -> Entry:
    """Make a move."""
    move, options = read_move(find_move(position.game, name), body)
    begun = Waiting(
        id=f"{Waiting.kind}-{position.seq}",
        action=position.seq,
        seq=position.seq,
        seat=seat,
        move=move.slug(),
        fields=move.dump(),
        note=options.note,
        secret=options.hidden or (isinstance(move, FreeRoll) and move.secret),
        by_hand=bool(options.dice),
        rulings=Settings.read(position.state[Settings.kind]).rulings,
    )
    table = Table(
        position.state, kinds(position.game), rulings_in(position.game, position.state), seat.id, seat.is_gm
    )
    with discreet_refusals(position, seat, move):
        move.permit(table)
        check_move(move, table)
        return with_faces(options.dice, partial(play_on, position, begun, move))


def answer(position: Position, seat: Seat, body: Mapping[str, Any]) -> Entry:
    """Give a waiting move what it asked for."""
    request = Answer.read(body)
    return with_faces(request.dice, partial(_answer, position, seat, request))


def _answer(position: Position, seat: Seat, request: Answer, typed: TypedFaces) -> Entry:
    waiting = waiting_at(position, request.seq, seat)
    if not (seat.is_gm or seat.id == seat_behind(position.state, waiting.asked)):
        raise Forbidden("This question is for someone else.")
    values: list[int | str]
    if faces := waiting.faces:
        source = typed if request.dice else position.dice
        values = list(source(faces.count, range(faces.lowest, faces.highest + 1)))
    else:
        values = list(waiting.question.check(request.answer))
    waiting.responses.append(
        Response(label=waiting.question.label, values=values, real=bool(request.dice), resumes=True)
    )
    move = find_move(position.game, waiting.move).read(waiting.fields)
    try:
        with discreet_refusals(position, seat, move):
            look_again(position, waiting, move)
            return play_on(position, waiting, move, typed)
    except Overtaken as why:
        return call_off(position, waiting, why)


def waiting_at(position: Position, seq: int, seat: Seat) -> Waiting:
    """The move that waits at this entry."""
    for stored in waiting_in(position.state):
        if stored["seq"] == seq and may_know_of(seat, stored):
            return Waiting.read(stored)
    position.action(seq, seat)  # refuses an entry that this seat may not know of
    raise Conflict("Nothing waits there any more: it has been answered or cancelled.")
