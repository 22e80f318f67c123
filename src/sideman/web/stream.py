"""Server-sent events: each entry as the seat may see it, from wherever the listener left off."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Header
from fastapi.concurrency import run_in_threadpool
from sse_starlette import EventSourceResponse, ServerSentEvent

from sideman.store.table import PAGE
from sideman.table.log import Entry
from sideman.table.sight import see_entry
from sideman.web.access import AsSeat, Visit
from sideman.web.api import Seq
from sideman.web.bodies import entry_json

router = APIRouter(prefix="/api/tables/{table_id}")

PULSE_SECONDS = 10


@router.get("/stream")
async def stream(
    visit: AsSeat,
    after: Seq = 0,
    pulse: bool = False,
    last_event_id: Annotated[int | None, Header(ge=0, lt=2**62)] = None,
) -> EventSourceResponse:
    """A script cannot see SSE's comments, so `pulse` asks for an event by which to know a dead line."""
    beat = ServerSentEvent("", event="pulse") if pulse else ServerSentEvent(comment="pulse")
    events = _events(visit, after if last_event_id is None else last_event_id)
    return EventSourceResponse(events, ping=PULSE_SECONDS, ping_message_factory=lambda: beat, send_timeout=30)


async def _events(visit: Visit, seq: int) -> AsyncIterator[ServerSentEvent]:
    seq = min(seq, visit.table.last.seq)
    yield ServerSentEvent(comment="open")  # gets the reply past a proxy at once
    with visit.host.news.listening(visit.table.id) as news:
        while visit.still_seated:
            news.clear()
            last = visit.table.last
            if last.seq == seq:
                await news.wait()
                continue
            entries = [last] if last.seq == seq + 1 else await run_in_threadpool(_page, visit, seq)
            for entry in entries:
                if visit.still_seated and (seen := see_entry(visit.seat, entry)):
                    yield ServerSentEvent(json.dumps(entry_json(seen)), id=str(entry.seq))
            seq = entries[-1].seq
            await asyncio.sleep(0)


def _page(visit: Visit, after: int) -> list[Entry]:
    with visit.table.file() as file:
        return file.after(after, PAGE)
