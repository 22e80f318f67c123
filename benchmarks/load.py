"""Loads a real server on loopback, and prints the table in docs/performance.md.

    python benchmarks/load.py [--tables N] [--rate N] [--seconds N] [--entries N]

Actions arrive at random moments, whether or not the server keeps up, and each is timed from the moment when
it was due until the last of its table's six streams has it. It reads /proc, so it needs Linux.
"""

import argparse
import asyncio
import json
import os
import platform
import re
import resource
import secrets
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from sideman.dice import random_source
from sideman.rules.catalog import load_game
from sideman.store.demo import demonstrate
from sideman.store.file import Receipt
from sideman.store.library import Library
from sideman.table.records import GM_SEAT
from sideman.table.referee import answer, begin

SEATS = 6
ROLL = {"expression": "2d6+3"}


def action(random, character):
    """A free roll, a Jazz roll that may go on to ask questions, or a change to a character."""
    rest = {"character": character, "night": True}
    return random.choice([("free-roll", ROLL), ("act", {"character": character}), ("rest", rest)])


def default_answer(waiting):
    return {"seq": waiting["seq"], "answer": waiting["question"]["default"]}


class Server:
    """A client of bare sockets, which takes little of the CPU that it shares with the server."""

    def __init__(self, folder):
        self.folder = folder
        self.idle = defaultdict(list)
        command = ["serve", "--data", str(folder), "--host", "127.0.0.1", "--port", "0", "--json"]
        self.process = subprocess.Popen([sys.executable, "-m", "sideman", *command], stdout=subprocess.PIPE)
        ready = json.loads(self.process.stdout.readline())
        self.port, self.host = int(ready["url"].rpartition(":")[2]), ready["host_token"]

    def close(self):
        self.process.terminate()
        self.process.communicate()

    async def send(self, method, path, token, body=None, line=None):
        """Returns the connection, and the head of the reply."""
        reader, writer = line or await asyncio.open_connection("127.0.0.1", self.port, limit=2**22)
        content = json.dumps(body or {}) if method == "POST" else ""
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token}\r\nIdempotency-Key: {secrets.token_hex(8)}\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        if head.split()[1] != b"200":
            sys.exit(f"{path}: {head.split()[1].decode()} {(await reader.read(1000)).decode()}")
        return (reader, writer), head

    async def request(self, method, path, token, body=None):
        """Each seat keeps its connection between requests, as a browser does."""
        idle = self.idle[token]
        idle[:] = [line for line in idle if not line[0].at_eof()]
        line, head = await self.send(method, path, token, body, idle.pop() if idle else None)
        reply = await line[0].readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        idle.append(line)
        return reply

    async def get(self, path, token):
        return await self.request("GET", path, token)

    async def post(self, path, token, **body):
        return json.loads(await self.request("POST", path, token, body))

    def cpu(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self):
        """Of the server and its workers."""
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        family = [self.process.pid, *(pid for children in tasks for pid in children.read_text().split())]
        peaks = (re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()) for pid in family)
        return sum(int(peak[1]) for peak in peaks) * 1024 / 1e6


@dataclass
class Table:
    id: str
    tokens: list
    characters: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    """Each is the table's next action."""
    heard: dict = field(default_factory=lambda: defaultdict(list))
    """When each stream got each entry."""

    @property
    def api(self):
        return f"/api/tables/{self.id}"


async def open_table(server):
    opened = await server.post("/api/tables", server.host, game="jazz")
    table = Table(opened["id"], [opened["gm_token"]])
    for number in range(1, SEATS):
        seat = await server.post(f"{table.api}/seats", "", invite=opened["invite"], name=f"Player {number}")
        entry = await server.post(f"{table.api}/characters", seat["token"], seed=number)
        table.tokens.append(seat["token"])
        table.characters.append(entry["result"]["character"])
    return table


async def listen(table, line, head):
    reader, writer = line
    with closing(writer):
        while True:
            if event := re.search(rb"\nid: (\d+)\r\n", await reader.readuntil(b"\r\n\r\n")):
                table.heard[int(event[1])].append(perf_counter())


async def play(server, tables, rate, seconds, choose=action, seed=0):
    """How long each action took to reach every seat, and the server's CPU time for each."""
    random, made = Random(seed), []

    async def act(table, due):
        move, body = choose(random, random.choice(table.characters))
        path, body = ("answers", table.answers.pop()) if table.answers else (f"moves/{move}", body)
        gm = table.tokens[0]
        entry = await server.post(
            f"{table.api}/{path}", random.choice(table.tokens) if body is ROLL else gm, **body
        )
        made.append((table.heard[entry["seq"]], due))
        if entry["waiting"]:
            waiting = json.loads(await server.get(table.api, gm))["records"]["waiting"]
            table.answers += [default_answer(each) for each in waiting if each["seq"] == entry["seq"]]

    cpu, start = server.cpu(), perf_counter()
    async with asyncio.TaskGroup() as actions:
        for due in sorted(start + random.uniform(0, seconds) for _ in range(int(rate * seconds))):
            await asyncio.sleep(due - perf_counter())
            actions.create_task(act(random.choice(tables), due))
    async with asyncio.timeout(30):  # a seat that is never told fails the run
        while any(len(heard) < SEATS for heard, _ in made):
            await asyncio.sleep(0.1)
    return [max(heard) - due for heard, due in made], (server.cpu() - cpu) / len(made)


async def ask_too_much(server, table):
    """One table keeps the workers busy, and rolls the most dice allowed every second."""
    gm, [hero, foe, *_] = table.tokens[0], table.characters

    async def again_and_again(request, pause=0):
        while True:
            await request()
            await asyncio.sleep(pause)

    attack = {"character": hero, "target": foe, "action": "harm"}
    await asyncio.gather(
        again_and_again(partial(server.get, f"{table.api}/characters/{hero}/pdf", gm)),
        again_and_again(partial(server.post, f"{table.api}/moves/act/odds", gm, **attack)),
        again_and_again(partial(server.post, f"{table.api}/rolls", gm, expression="10000d6"), pause=1),
    )


async def crowd(server, options):
    tables = [await open_table(server) for _ in range(options.tables + 1)]
    listeners = [
        asyncio.create_task(
            listen(table, *await server.send("GET", f"{table.api}/stream?after={2**40}", token))
        )
        for table in tables
        for token in table.tokens
    ]
    greedy = tables.pop()
    crowded = f"{len(tables)} tables of {SEATS} seats, {options.rate} a second"
    for what, choose in {"free rolls": lambda *_: ("free-roll", ROLL), "mixed actions": action}.items():
        delays, cpu = await play(server, tables, options.rate, options.seconds, choose)
        row(f"{crowded}, {what}: every seat is told", spread(delays), "p99 100 ms")
        row("The server's CPU time for each", f"{cpu * 1000:.1f} ms")
    row("Peak memory", f"{server.peak_megabytes():.0f} MB", "500 MB")

    heavy = asyncio.create_task(ask_too_much(server, greedy))
    for rate in (options.rate / 5, options.rate):
        delays, _ = await play(server, tables, rate, options.seconds / 3)
        row(f"{rate:.0f} mixed actions a second, beside endless PDFs, odds and 10,000 dice", spread(delays))
    row("Peak memory, with the workers", f"{server.peak_megabytes():.0f} MB", "500 MB")
    for task in (heavy, *listeners):
        task.cancel()

    pages = [(f"/t/{table.id}", token) for table in tables[:20] for token in table.tokens]
    await server.get(*pages[0])
    cpu = server.cpu()
    for page in pages:
        await server.get(*page)
    row("The server's CPU time for one play page", f"{(server.cpu() - cpu) / len(pages) * 1000:.1f} ms")


def long_campaign(folder, entries):
    """Play it in another folder, so that the server cannot have opened it."""
    table, random = demonstrate(Library(folder), load_game("jazz")), Random(0)
    gm, table.dice = table.seat(GM_SEAT), random_source(random)
    with table.file() as file, file.connected() as db:
        db.execute("PRAGMA synchronous = OFF")
    while table.last.seq < entries:
        move, body = action(random, "character-2")
        decide = partial(begin, seat=gm, name=move, body=body)
        if table.last.waiting:
            decide = partial(
                answer, seat=gm, body=default_answer(table.state[f"waiting-{table.last.action}"])
            )
        table.commit(decide, Receipt(secrets.token_hex(16), secrets.token_hex(16)))
    table.close()
    return table.path


async def campaign(server, path, entries):
    new = await server.post("/api/tables", server.host, game="jazz", demo=True)
    await server.get(f"/t/{new['id']}", new["gm_token"])
    size = path.stat().st_size
    path.rename(server.folder / "tables" / path.name)
    start = perf_counter()
    old = await server.post(f"/api/tables/{path.stem}/gm", server.host)
    await server.get(f"/t/{old['id']}", old["gm_token"])
    took = perf_counter() - start
    row(f"A table of {entries:,} entries ({size / 1e6:.0f} MB) opens, with its page", f"{took:.2f} s", "1 s")

    times = {old["id"]: [], new["id"]: []}
    for table in (old, new) * 500:
        start = perf_counter()
        await server.post(f"/api/tables/{table['id']}/rolls", table["gm_token"], **ROLL)
        times[table["id"]].append(perf_counter() - start)
    there, fresh = map(median, times.values())
    figure = f"{there * 1000:.2f} ms against {fresh * 1000:.2f} ms: {there / fresh:.2f}×"
    row("A roll there, against one at a new table (medians)", figure, "1×")


def disk_syncs(folder):
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(300):
            file.write(bytes(4096))
            start = perf_counter()
            os.fsync(file)
            yield perf_counter() - start


def spread(seconds):
    figures = {
        "median": median(seconds),
        "p99": quantiles(seconds, n=100, method="inclusive")[98],
        "worst": max(seconds),
    }
    return ", ".join(f"{name} {figure * 1000:.1f} ms" for name, figure in figures.items())


def row(what, measured, target=""):
    print(f"| {what} | {measured} | {target} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, default in {"tables": 200, "rate": 200, "seconds": 45, "entries": 100_000}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    print(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}", end=", ")
    print(f"load average {os.getloadavg()[0]:.1f} at the start\n\n| | measured | target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        row("The disk syncs 4 KB", spread(list(disk_syncs(folder))))
        with closing(Server(folder / "crowd")) as server:
            asyncio.run(crowd(server, options))
        path = long_campaign(folder / "elsewhere", options.entries)
        with closing(Server(folder / "campaign")) as server:
            asyncio.run(campaign(server, path, options.entries))


if __name__ == "__main__":
    main()
