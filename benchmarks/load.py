"""Loads a real server on loopback, and prints the table in docs/performance.md.

    python benchmarks/load.py [--tables N] [--rate N] [--seconds N] [--entries N]

Actions arrive at random moments, whether or not the server keeps up, and each is timed from the moment when
it was due until the last of its table's six streams has it. It reads /proc, so it needs Linux.
"""

import argparse
import asyncio
import gc
import json
import os
import platform
import resource
import secrets
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import uvloop
from clients import SEATS, Browser, Server, listen, open_table

from sideman.dice import random_source
from sideman.rules.catalog import load_game
from sideman.store.demo import demonstrate
from sideman.store.file import Receipt
from sideman.store.library import Library
from sideman.table.records import GM_SEAT
from sideman.table.referee import answer, begin

ROLL = {"expression": "2d6+3"}
HEAVY_ODDS = "odds?dice=300d10kh150"


def action(random, character):
    """A free roll, a Jazz roll that may go on to ask questions, or a change to a character."""
    rest = {"character": character, "night": True}
    return random.choice([("free-roll", ROLL), ("act", {"character": character}), ("rest", rest)])


def default_answer(waiting):
    return {"seq": waiting["seq"], "answer": waiting["question"]["default"]}


async def play(server, tables, rate, seconds, choose=action):
    """How long each action took to reach every seat, and the server's CPU time for each."""
    random, made = Random(0), []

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
    """One table keeps both workers busy, with a PDF and a large question of odds."""
    gm, [hero, *_] = table.tokens[0], table.characters

    async def again_and_again(path):
        while True:
            await server.get(f"{table.api}/{path}", gm)

    await asyncio.gather(again_and_again(f"characters/{hero}/pdf"), again_and_again(HEAVY_ODDS))


async def roll_too_much(server, table):
    while True:
        await server.post(f"{table.api}/rolls", table.tokens[0], expression="10000d6")
        await asyncio.sleep(1)


async def crowd(server, options):
    tables = [await open_table(server) for _ in range(options.tables + 1)]
    listeners = [await listen(server, table, token) for table in tables for token in table.tokens]
    gc.disable()  # a pause here would be counted against the server
    greedy = tables.pop()
    crowded = f"{len(tables)} tables of {SEATS} seats, {options.rate} a second"
    for what, choose in {"free rolls": lambda *_: ("free-roll", ROLL), "mixed actions": action}.items():
        delays, cpu = await play(server, tables, options.rate, options.seconds, choose)
        row(f"{crowded}, {what}: every seat is told", spread(delays), "p99 100 ms")
        row("The server's CPU time for each", f"{cpu * 1000:.1f} ms")
    row("Peak memory", f"{server.peak_megabytes():.0f} MB", "500 MB")

    beside = {"endless PDFs and large odds": ask_too_much, "10,000 dice each second": roll_too_much}
    for what, too_much in beside.items():
        heavy = asyncio.create_task(too_much(server, greedy))
        delays, _ = await play(server, tables, options.rate / 2, options.seconds / 2)
        row(f"{options.rate / 2:.0f} mixed actions a second, beside {what}", spread(delays))
        heavy.cancel()

    for table in tables:
        seats = zip(table.tokens, [None, *table.characters], strict=True)
        table.browsers = {token: Browser(server, table, token, character) for token, character in seats}
    await server.get(f"/t/{greedy.id}", greedy.tokens[1])  # the first page of a game compiles its templates
    for rate in (options.rate / 100, options.rate / 25):
        delays, cpu = await play(server, tables, rate, options.seconds)
        row(f"{rate:.0f} mixed actions a second, every seat a browser: all six pages show it", spread(delays))
    row("The server's CPU time for each, with its pages", f"{cpu * 1000:.1f} ms")
    row("Peak memory, with the workers", f"{server.peak_megabytes():.0f} MB", "500 MB")
    for task in listeners:
        task.cancel()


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
            uvloop.run(crowd(server, options))
        path = long_campaign(folder / "elsewhere", options.entries)
        with closing(Server(folder / "campaign")) as server:
            uvloop.run(campaign(server, path, options.entries))


if __name__ == "__main__":
    main()
