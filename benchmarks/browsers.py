"""Simulated browsers. Each makes the requests that a seat's play page would, and draws nothing."""

import asyncio
import html
import json
import re
from collections import Counter
from time import perf_counter

STATUS_SECONDS = 3


class Browser:
    def __init__(self, fight, seat):
        self.server, self.fight, self.seat = fight.server, fight, seat
        self.address = fight.address_of(seat)
        self.seq = 0
        self.shown = []
        """Each entry that the page has come up to, and when."""
        self.requests = Counter()
        self._tasks = set()

    async def open(self):
        page = (await self.server.get(self.address, self.seat.token)).decode()
        self.seq = seq_of(page)
        self.loaded(page)
        self._following = asyncio.create_task(self.follow())
        return self

    def close(self):
        self._following.cancel()

    def has_shown(self, seq):
        """Whether it shows this entry, and has had the answers to all that it then asked."""
        if self._following.done():
            self._following.result()
            raise SystemExit("A stream has ended.")
        return self.seq >= seq and not self._tasks

    def time_of(self, seq):
        return next(time for shown, time in self.shown if shown >= seq)

    def show(self, seq):
        self.seq = seq
        self.shown.append((seq, perf_counter()))

    def later(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def ask(self, question, body):
        self.requests[question] += 1
        return await self.server.post(f"{self.fight.api}/moves/act/{question}", self.seat.token, **body)


class TodaysBrowser(Browser):
    """As live.js and asking.js do: it is sent what changed, and asks again what rests on that."""

    def loaded(self, page):
        form = re.search(r'<form id="act-.*?</form>', page, re.DOTALL)[0]
        slots = re.findall(r'data-slot="([^"]+)" data-look="([^"]*)"', form)
        looks = {name: json.loads(html.unescape(look)) for name, look in slots}
        self._bodies = {"odds": self.seat.form, "form": {"chosen": self.seat.form, "slots": looks}}
        self._answers = {}
        self._since = {}
        """For each question, the updates that have come since it was asked."""
        for question in self._bodies:
            self.later(self._keep_up(question))

    async def follow(self):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._take_updates())
            while self.seat is self.fight.seats[0]:  # as status.js does for the GM
                await asyncio.sleep(STATUS_SECONDS)
                self.requests["status"] += 1
                await self.server.get(f"{self.fight.api}/status", self.seat.token)

    async def _take_updates(self):
        after = f"Sideman-After: {self.seq}\r\n"
        async for update in self.server.events(self.address, self.seat.token, after):
            if "page" in update:
                self.show(update["seq"])
                for question, updates in self._since.items():
                    updates.append((update.get("changed"), update["forms"]))
                    if self._is_outdated(question):
                        self.later(self._keep_up(question))

    def _is_outdated(self, question):
        answer, updates = self._answers[question], self._since[question]
        if not (answer and updates):
            return False
        if "ticket" in answer:
            return answer["ticket"] not in updates[-1][1]
        if any(ids is None for ids, _ in updates):
            return True
        if "read" not in answer:
            raise SystemExit(f"The server could not keep up, and refused: {answer['refusal']}")
        return any(rests_on(answer, name) for names, _ in updates for name in names)

    async def _keep_up(self, question):
        while True:
            self._answers[question], self._since[question] = None, []
            self._answers[question] = await self.ask(question, self._bodies[question])
            if not self._is_outdated(question):
                return


class ReleasedBrowser(Browser):
    """As the first release's pages did: at each entry it fetches the page, and then its form's odds."""

    def loaded(self, page):
        self._turn = asyncio.Lock()
        self.later(self.ask("odds", self.seat.form))

    async def follow(self):
        async for entry in self.server.events(f"{self.fight.api}/stream?after={self.seq}", self.seat.token):
            self.later(self._refresh(entry["seq"]))

    async def _refresh(self, seq):
        async with self._turn:
            if seq <= self.seq:
                return
            since = f"Sideman-Since: {self.seq}\r\n"
            page = (await self.server.request("GET", self.address, self.seat.token, headers=since)).decode()
            self.show(seq_of(page))
        if "data-odds" in page:
            await self.ask("odds", self.seat.form)


def rests_on(answer, changed):
    record, _, field = changed.partition(".")
    fields = answer.get("fields_read")
    was_read = record in answer["read"] or record.partition("-")[0] in answer["read"]
    return was_read and (not field or fields is None or changed in fields or f"{record}.*" in fields)


def seq_of(page):
    return int(re.search(r'data-seq="(\d+)"', page)[1])


async def shown_everywhere(fight, seq):
    async with asyncio.timeout(60):  # a page that never shows an entry fails the run
        while not all(browser.has_shown(seq) for browser in fight.browsers):
            await asyncio.sleep(0.002)
