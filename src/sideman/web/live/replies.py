"""A page's address answers in three ways: with the page, with one update, or with a stream of updates."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import partial
from time import monotonic
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from sideman.rules import Model
from sideman.table.log import Seq
from sideman.web.access import Visit
from sideman.web.api.entries import as_json
from sideman.web.live.forms import Slots
from sideman.web.live.windows import PageOf, Shown, Window, windows_on
from sideman.web.serving.event_stream import EventStream

PULSE_SECONDS = 1.5  # live.js starts to poll when it has heard nothing for a little longer than this

Show = Callable[[], Awaitable[Shown]]


class Asked(Model):
    """The headers that live.js sends, without their "Sideman-"."""

    after: Seq | None = None
    """The entry that the browser shows."""
    opened: str = ""
    """The ids of the panels that have been opened, with spaces between."""
    whole: bool = False
    """Whether the page is wanted even if nothing has happened."""


async def live_page(request: Request, visit: Visit, page_of: PageOf) -> Response:
    """The reply for any page that follows its table."""
    return await _reply(request, visit, partial(_render, visit, page_of))


async def prepared_page(request: Request, visit: Visit, prepare: Callable[[], Awaitable[PageOf]]) -> Response:
    """The same, for a page that must first wait for something after each entry, such as a worker."""

    async def show(window: Window) -> Shown:
        seq = visit.table.last.seq
        shown = await _render(visit, await prepare(), window)
        return shown._replace(seq=seq)  # what happens during the wait is still to be caught up with

    return await _reply(request, visit, show)


async def _render(visit: Visit, page_of: PageOf, window: Window) -> Shown:
    work = partial(windows_on(visit.table).show, visit, window, page_of)
    return await visit.host.renderer.render(visit.table.id, work)


async def _reply(request: Request, visit: Visit, show_in: Callable[[Window], Awaitable[Shown]]) -> Response:
    headers = {name: request.headers.get(f"Sideman-{name}") for name in Asked.model_fields}
    asked = Asked.read({name: value for name, value in headers.items() if value is not None})
    visit.host.presence.note(visit.table.id, visit.seat.id)
    show = partial(show_in, Window(visit.seat.id, str(request.url), frozenset(asked.opened.split())))
    if asked.after is None:
        shown = await show()
        return HTMLResponse(shown.page.written().replace("<body ", f'<body data-seq="{shown.seq}" ', 1))
    if EventStream.media_type in request.headers.get("Accept", ""):
        return PageStream(visit, show, asked.after)
    pings = {"Sideman-Pings": json.dumps(visit.host.pings.recent(visit.table.id))}
    if asked.after == visit.table.last.seq and not asked.whole:
        return Response(status_code=204, headers=pings)
    return Response(as_json(_whole(await show(), asked.after)), headers=pings, media_type="application/json")


class PageStream(EventStream):
    """Each event says how long the stream has been open, so that a browser can tell when it is held back."""

    def __init__(self, visit: Visit, show: Show, after: int) -> None:
        super().__init__(visit, PULSE_SECONDS)
        self._show = show
        self._after = after
        self._had: Shown | None = None
        self._began = monotonic()

    def pulse(self) -> bytes:
        return self._event({})

    async def catch_up(self, seq: int) -> AsyncIterator[bytes]:
        if pings := self.visit.host.pings.recent(self.visit.table.id):
            yield self._event({"pings": pings})
        had = self._had
        if had and had.seq >= seq:
            return
        shown = await self._show()
        if had is None:
            if shown.seq == self._after < self.visit.table.last.seq:
                return  # it may hold more than the browser has, and is about to be outdated anyway
            self._had = shown
            yield self.pulse() if shown.seq == self._after else self._event(_whole(shown, self._after))
        elif shown.seen.changes_since(had.seen) or (shown.page, shown.log) != (had.page, had.log):
            self._had = shown
            yield self._event(_difference(shown, had))

    def _event(self, update: dict[str, Any]) -> bytes:
        self.visit.host.presence.note(self.visit.table.id, self.visit.seat.id)
        return b"data: %b\n\n" % as_json({**update, "age": round((monotonic() - self._began) * 1000)})


def _whole(shown: Shown, after: int) -> dict[str, Any]:
    update = {
        "seq": shown.seq,
        "page": shown.page.written(),
        "forms": list(shown.forms),
        "slots": shown.forms,
        "told": _told(shown, after),
    }
    return {**update, "changed": []} if after == shown.seq else update


def _difference(shown: Shown, had: Shown) -> dict[str, Any]:
    return {
        "since": had.seq,
        "seq": shown.seq,
        "page": shown.page.changes(had.page),
        "forms": list(shown.forms),
        "slots": dict(_changed_slots(shown, had)),
        "told": _told(shown, had.seq),
        "changed": shown.seen.changes_since(had.seen),
    }


def _changed_slots(shown: Shown, had: Shown) -> Iterator[tuple[str, Slots]]:
    for ticket, slots in shown.forms.items():
        before = had.forms.get(ticket, {})
        if changed := {name: html for name, html in slots.items() if html != before.get(name)}:
            yield ticket, changed


def _told(shown: Shown, after: int) -> list[tuple[int, str]]:
    """What a screen reader is to say."""
    return [(each.seq, each.headline) for each in reversed(shown.log) if each.seq > after and not each.quiet]
