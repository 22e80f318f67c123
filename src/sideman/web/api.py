"""The API of one table. A request goes one way: who is it, decide, commit, tell the others."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from sideman.errors import Forbidden, Refusal
from sideman.rules.records import age, kind_of
from sideman.showing import odds_json
from sideman.table import amend, referee
from sideman.table.forecast import forecast
from sideman.table.log import Entry
from sideman.table.moves import moves_of
from sideman.table.records import Role, Settings
from sideman.table.sight import see_entry, see_state, unseen
from sideman.web.access import AsGm, AsSeat, Visit
from sideman.web.bodies import Body, entry_json, receipt_for
from sideman.web.glance import at_a_glance

router = APIRouter(prefix="/api/tables/{table_id}")

LOG_PAGE = 500

Seq = Annotated[int, Query(ge=0, lt=2**62)]


async def _as_actor(visit: AsSeat) -> Visit:
    if visit.seat.role is Role.DISPLAY:
        raise Forbidden("A shared screen only watches.")
    return visit


AsActor = Annotated[Visit, Depends(_as_actor)]


async def _commit(
    request: Request, visit: Visit, body: dict[str, Any], decide: Callable[..., Entry]
) -> JSONResponse:
    receipt = receipt_for(request, body, visit.seat.id)
    entry = await run_in_threadpool(visit.table.commit, partial(decide, seat=visit.seat, body=body), receipt)
    visit.host.news.announce(visit.table.id)
    return JSONResponse(entry_json(see_entry(visit.seat, entry) or unseen(entry)))


@router.post("/moves/{move}")
async def make_move(move: str, request: Request, visit: AsActor, body: Body) -> JSONResponse:
    return await _commit(request, visit, body, partial(referee.begin, name=move))


@router.post("/rolls")
async def roll(request: Request, visit: AsActor, body: Body) -> JSONResponse:
    return await make_move("free-roll", request, visit, body)


@router.post("/characters")
async def add_character(request: Request, visit: AsActor, body: Body) -> JSONResponse:
    return await make_move("add-character", request, visit, body)


@router.post("/answers")
async def answer(request: Request, visit: AsActor, body: Body) -> JSONResponse:
    return await _commit(request, visit, body, referee.answer)


@router.post("/cancel")
async def cancel(request: Request, visit: AsActor, body: Body) -> JSONResponse:
    return await _commit(request, visit, body, amend.cancel)


@router.post("/undo")
async def undo(request: Request, visit: AsActor, body: Body) -> JSONResponse:
    return await _commit(request, visit, body, amend.undo)


@router.post("/reveal")
async def reveal(request: Request, visit: AsGm, body: Body) -> JSONResponse:
    return await _commit(request, visit, body, amend.reveal)


@router.post("/moves/{move}/odds")
def move_odds(move: str, visit: AsActor, body: Body) -> dict[str, Any]:
    """A half-filled form asks this at each change, so a refusal here is an answer, not an error."""
    try:
        odds = forecast(visit.table.game, visit.table.state, visit.seat, move, body)
    except Refusal as refusal:
        return {"odds": {}, "refusal": str(refusal)}
    return {**odds_json(odds.fields, odds.remainder), "glance": at_a_glance(odds)}


@router.get("/moves")
def list_moves(visit: AsSeat) -> dict[str, Any]:
    return {"moves": {name: move.model_json_schema() for name, move in moves_of(visit.table.game).items()}}


@router.get("")
def look(visit: AsSeat) -> dict[str, Any]:
    with visit.table.file():  # so that the state and its seq belong together
        listing, state = visit.table.listing, see_state(visit.seat, visit.table.state)
    records: dict[str, list[Mapping[str, Any]]] = {}
    for record_id in sorted(state.keys() - {Settings.kind}, key=age):
        records.setdefault(kind_of(record_id), []).append(state[record_id])
    return {
        **listing,
        "you": visit.seat.dump(),
        "rulings": state[Settings.kind]["rulings"],
        "records": records,
    }


@router.get("/log")
def log(visit: AsSeat, after: Seq = 0) -> JSONResponse:
    entries = list(islice(visit.table.entries(visit.seat, after), LOG_PAGE))
    struck = visit.table.struck(entries)
    return JSONResponse({"entries": [entry_json(entry, struck) for entry in entries]})
