"""The API of one table. A request goes one way: who is it, decide, commit, tell the others."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic_core import to_json

from sideman.errors import Forbidden, Refusal
from sideman.rules.records import age, kind_of
from sideman.table import amend, referee
from sideman.table.log import Entry
from sideman.table.moves import moves_of
from sideman.table.position import Position
from sideman.table.records import Role, Settings
from sideman.table.sight import see_entry, see_state, unseen
from sideman.web import chores
from sideman.web.access import AsGm, AsSeat, Visit, as_seat
from sideman.web.bodies import Body, body_of, entries_json, entry_json, receipt_for

router = APIRouter(prefix="/api/tables/{table_id}")

Seq = Annotated[int, Query(ge=0, lt=2**62)]


async def _as_actor(request: Request) -> Visit:
    visit = await as_seat(request)
    if visit.seat.role is Role.DISPLAY:
        raise Forbidden("A shared screen only watches.")
    return visit


async def _commit(request: Request, visit: Visit, decide: Callable[..., Entry]) -> Response:
    """These routes call for their seat and body themselves, which is much quicker than `Depends`."""
    body = await body_of(request)

    def decide_if_seated(position: Position) -> Entry:
        visit.confirm()
        return decide(position, seat=visit.seat, body=body)

    receipt = receipt_for(request, body, visit.seat.id)
    entry = await visit.host.commit(visit.table, decide_if_seated, receipt)
    return Response(entry_json(see_entry(visit.seat, entry) or unseen(entry)), media_type="application/json")


@router.post("/moves/{move}")
async def make_move(move: str, request: Request) -> Response:
    return await _commit(request, await _as_actor(request), partial(referee.begin, name=move))


@router.post("/rolls")
async def roll(request: Request) -> Response:
    return await make_move("free-roll", request)


@router.post("/characters")
async def add_character(request: Request) -> Response:
    return await make_move("add-character", request)


@router.post("/answers")
async def answer(request: Request) -> Response:
    return await _commit(request, await _as_actor(request), referee.answer)


@router.post("/cancel")
async def cancel(request: Request) -> Response:
    return await _commit(request, await _as_actor(request), amend.cancel)


@router.post("/undo")
async def undo(request: Request) -> Response:
    return await _commit(request, await _as_actor(request), amend.undo)


@router.post("/reveal")
async def reveal(request: Request, visit: AsGm) -> Response:
    return await _commit(request, visit, amend.reveal)


@router.post("/moves/{move}/odds")
async def move_odds(move: str, visit: Annotated[Visit, Depends(_as_actor)], body: Body) -> Response:
    """A half-filled form asks this at each change, so a refusal here is an answer, not an error."""
    game, state = visit.table.game, visit.table.state
    visit.confirm()
    try:
        odds = await visit.host.workers.run(chores.move_odds, game.id, state, visit.seat, move, body)
    except Refusal as refusal:
        odds = {"odds": {}, "refusal": str(refusal)}
    return JSONResponse(odds)


@router.get("/moves")
def list_moves(visit: AsSeat) -> dict[str, Any]:
    return {"moves": {name: move.model_json_schema() for name, move in moves_of(visit.table.game).items()}}


@router.get("")
async def look(request: Request) -> Response:
    visit = await as_seat(request)
    async with visit.host.turn(visit.table):  # so that the state and its seq belong together
        listing, state = visit.table.listing, see_state(visit.seat, visit.table.state)
    records: dict[str, list[Mapping[str, Any]]] = {}
    for record_id in sorted(state.keys() - {Settings.kind}, key=age):
        records.setdefault(kind_of(record_id), []).append(state[record_id])
    rulings = state[Settings.kind]["rulings"]
    view = {**listing, "you": visit.seat.dump(), "rulings": rulings, "records": records}
    return Response(to_json(view), media_type="application/json")


@router.get("/log")
def log(visit: AsSeat, after: Seq = 0) -> Response:
    entries: list[Entry] = []
    for page in visit.table.pages(after):
        # An empty reply means the end, so a page of nothing but secrets is passed over.
        if entries := [seen for entry in page if (seen := see_entry(visit.seat, entry))]:
            break
    listed = entries_json(entries, visit.table.struck(entries))
    return Response(f'{{"entries":{listed}}}', media_type="application/json")
