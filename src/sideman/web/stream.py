"""Server-sent events: each entry as the seat may see it, from wherever the listener left off."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import suppress
from random import uniform
from typing import Annotated

from fastapi import APIRouter, Header
from fastapi.concurrency import run_in_threadpool
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.types import Receive, Scope, Send

from sideman.store.table import PAGE
from sideman.table.log import Entry
from sideman.table.sight import see_entry
from sideman.web.access import AsSeat, Visit
from sideman.web.api import Seq
from sideman.web.bodies import entry_json

router = APIRouter(prefix="/api/tables/{table_id}")

PULSE_SECONDS = (10, 20)  # each stream draws its own, or all that reconnect together would pulse together

_lately: deque[tuple[Entry, bytes]] = deque(maxlen=4)


class _Stream(EventSourceResponse):
    """It counts against the limits for exactly as long as it is being sent."""

    def __init__(self, visit: Visit, seq: int, beat: ServerSentEvent) -> None:
        news = asyncio.Event()
        self._listening = visit.host.news.listening(visit.table.id, visit.token, news)
        super().__init__(
            _events(visit, seq, news),
            ping=uniform(*PULSE_SECONDS),
            ping_message_factory=lambda: beat,
            send_timeout=30,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._listening, suppress(TimeoutError):  # a listener that has stopped reading is dropped
            await super().__call__(scope, receive, send)


@router.get("/stream")
async def stream(
    visit: AsSeat,
    after: Seq = 0,
    pulse: bool = False,
    last_event_id: Annotated[int | None, Header(ge=0, lt=2**62)] = None,
) -> EventSourceResponse:
    """A script cannot see SSE's comments, so `pulse` asks for an event by which to know a dead line."""
    beat = ServerSentEvent("", event="pulse") if pulse else ServerSentEvent(comment="pulse")
    return _Stream(visit, min(after if last_event_id is None else last_event_id, visit.table.last.seq), beat)


async def _events(visit: Visit, seq: int, news: asyncio.Event) -> AsyncIterator[bytes]:
    yield ServerSentEvent(comment="open").encode()  # gets the reply past a proxy at once
    while True:
        news.clear()
        last = visit.table.last
        if not visit.still_seated:
            return
        for entry in [last] if last.seq == seq + 1 else await _backlog(visit, seq, last.seq):
            if seen := see_entry(visit.seat, entry):
                yield _event(seen)
            seq = entry.seq
            if seq < last.seq:
                await asyncio.sleep(0)  # a long backlog must not keep others waiting
        if seq == last.seq:
            await news.wait()


def _event(seen: Entry) -> bytes:
    """A table's streams wake together and most see the same, so each view of an entry is written once."""
    for earlier, event in _lately:
        if earlier is seen or (earlier.seq == seen.seq and earlier == seen):
            return event
    event = f"id: {seen.seq}\r\ndata: {entry_json(seen)}\r\n\r\n".encode()
    _lately.appendleft((seen, event))
    return event


async def _backlog(visit: Visit, after: int, until: int) -> list[Entry]:
    """A page that stops at `until`, the last entry made while the seat is known to have been there."""

    def read() -> list[Entry]:
        with visit.table.file() as file:
            return file.after(after, min(until - after, PAGE))

    return await run_in_threadpool(read) if until > after else []
