"""A form that is being filled in asks for its slots again."""

from typing import Any, Literal

from fastapi import APIRouter
from pydantic import Field

from sideman.errors import Refusal
from sideman.rules import Game, Model, Move, Name, Text
from sideman.rules.inputs import inputs_of
from sideman.rules.reads import noting_reads
from sideman.rules.table import State
from sideman.table.checking import method_of
from sideman.table.moves import find_move
from sideman.table.offers import Offer, offer
from sideman.table.records import Seat
from sideman.table.referee import read_move
from sideman.table.rehearsal import narrow
from sideman.table.sight import see_reads, see_table
from sideman.web.access import AsActor
from sideman.web.api.bodies import Body
from sideman.web.live.form_names import look_json
from sideman.web.live.forms import FilledForm
from sideman.web.live.windows import windows_on

router = APIRouter()

MOST_SLOTS = 100


class Look(Model):
    """How the page laid a slot out; see `field` in offer.html."""

    label: Text | int | None = None
    control: Literal["chips", "select"] | None = None
    placeholder: Text | int | None = None
    stays: bool | None = None
    value: Any = None
    css: Name | None = None
    detail: Text | int | None = None


class Form(Model):
    chosen: dict[str, Any]
    slots: dict[Name, Look] = Field(max_length=MOST_SLOTS)


@router.post("/api/tables/{table_id}/moves/{move}/form")
def narrow_form(move: str, visit: AsActor, body: Body) -> dict[str, Any]:
    form, game, state = Form.read(body), visit.table.game, visit.table.state
    visit.confirm()
    with noting_reads() as read:
        narrowed = narrow(game, state, visit.seat, move, form.chosen)
    names = {each.slot.name for each in inputs_of(find_move(game, move))}
    looks = {name: look_json(**look.dump()) for name, look in form.slots.items() if name in names}
    filled = FilledForm(game, narrowed, looks)
    reply = {"html": "".join(filled.slots.values())}
    if in_full := _checked_in_full(game, state, visit.seat, narrowed):
        filled.follow(in_full)
        return {**reply, "ticket": windows_on(visit.table).watch_form(visit.seat.id, filled)}
    return {**reply, "read": see_reads(visit.seat, state, read)}


def _checked_in_full(game: Game, state: State, seat: Seat, narrowed: Offer) -> Offer | None:
    """The plain offer with every field given, if that alone says all that the form shows."""
    kind = find_move(game, narrowed.move)
    own = [
        name for name in ("check", "preview", "warnings") if method_of(kind, name) is not getattr(Move, name)
    ]
    if own != ["check"] or narrowed.suggestions:
        return None
    try:
        move, _ = read_move(kind, narrowed.chosen)
    except Refusal:
        return None
    filled = offer(game, see_table(game, seat, state), narrowed.move, move.model_dump(mode="json"))
    return filled if (filled.refusal, filled.fields) == (narrowed.refusal, narrowed.fields) else None
