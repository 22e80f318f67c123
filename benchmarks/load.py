"""Loads a real server on loopback with tables of six browsers, and prints the figures in docs/performance.md.

    python benchmarks/load.py [--only PART] [--actions N] [--tables N] [--rate N] [--seconds N]

It reads /proc, so it needs Linux, and it takes the first release from this repository's history.
"""

import argparse
import asyncio
import gc
import subprocess
import tempfile
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from random import Random
from time import perf_counter

import uvloop
from browsers import ReleasedBrowser, TodaysBrowser, shown_everywhere
from chromium import in_chromium
from clients import Server, heading, row, spread
from fight import Fight
from free_play import FreePlay

RELEASE = "1bd6e0e"
NPCS = 4
WARM_UP = 25
SPELLS = 5
HEAVY_ODDS = "odds?dice=300d10kh150"


async def watched(fight, browser=TodaysBrowser):
    fight.browsers = [await browser(fight, seat).open() for seat in fight.seats]
    return fight


async def watched_fight(server, npcs=NPCS, browser=TodaysBrowser):
    return await watched(await Fight.open(server, npcs), browser)


def leave(fights):
    for fight in fights:
        for browser in fight.browsers:
            browser.close()


async def cpu_for(fight, actions):
    """Each action waits until all six pages are done with the last, so that none shares another's work."""
    before = fight.server.cpu()
    for _ in range(actions):
        await shown_everywhere(fight, await fight.act())
    return fight.server.cpu() - before


@cache
def released_source(folder):
    folder.mkdir()
    archive = subprocess.run(
        ["git", "archive", RELEASE, "src"], cwd=Path(__file__).parents[1], capture_output=True
    )
    if archive.returncode:
        raise SystemExit(f"Commit {RELEASE} is not in this copy's history. {archive.stderr.decode()}")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder / "src"


async def milliseconds_an_action(fights, actions):
    """The tables take turns, since a shared machine changes speed from minute to minute."""
    for fight in fights:
        await cpu_for(fight, WARM_UP)
    spell = actions // SPELLS
    spent = [[await cpu_for(fight, spell) for fight in fights] for _ in range(SPELLS)]
    leave(fights)
    return [1000 * sum(each) / (spell * SPELLS) for each in zip(*spent, strict=True)]


async def cpu(folder, options):
    with ExitStack() as stack:
        old = stack.enter_context(closing(Server(folder / "old", released_source(folder / "release"))))
        new, large = (stack.enter_context(closing(Server(folder / name))) for name in ("new", "large"))
        fights = [
            await watched_fight(old, browser=ReleasedBrowser),
            await watched_fight(new),
            await watched_fight(large, 10 * NPCS),
        ]
        then, now, crowded = await milliseconds_an_action(fights, options.actions)
    row(f"CPU for an action with its six pages, at commit {RELEASE}", f"{then:.1f} ms")
    row("The same, today", f"{now:.1f} ms: {now / then:.2f}× that", "0.2×")
    row(f"The same, with {10 * NPCS} NPCs instead of {NPCS}", f"{crowded:.1f} ms: {crowded / now:.2f}×", "2×")


async def delays_of(fights, rate, seconds):
    """Actions are due at random moments, whether or not the server keeps up, and are timed from then."""
    random, made, start = Random(0), [], perf_counter()

    async def act(fight, due):
        made.append((fight, await fight.act(), due))

    async with asyncio.TaskGroup() as actions:
        for due in sorted(start + random.uniform(0, seconds) for _ in range(int(rate * seconds))):
            await asyncio.sleep(due - perf_counter())
            actions.create_task(act(random.choice(fights), due))
    for fight, seq, _ in made:
        await shown_everywhere(fight, seq)
    return [max(browser.time_of(seq) for browser in fight.browsers) - due for fight, seq, due in made]


async def delays_once_warm(fights, options):
    for fight in fights:
        await cpu_for(fight, 3)
    return await delays_of(fights, options.rate, options.seconds)


async def ask_too_much(fight):
    """One table keeps both workers busy, with a PDF and a large question of odds."""
    gm, player, *_ = fight.seats

    async def again_and_again(path):
        while True:
            await fight.server.get(f"{fight.api}/{path}", gm.token)

    sheet = f"characters/{player.form['character']}/pdf"
    await asyncio.gather(again_and_again(sheet), again_and_again(HEAVY_ODDS))


async def crowd(folder, options):
    with closing(Server(folder / "crowd")) as server:
        fights = [await watched_fight(server) for _ in range(options.tables)]
        delays = await delays_once_warm(fights, options)
        what = f"{options.rate} actions a second at {options.tables} tables: all six pages show each"
        row(what, spread(delays), "p99 150 ms")
        row("Peak memory, with the workers", f"{server.peak_megabytes():.0f} MB", "500 MB")
        heavy = asyncio.create_task(ask_too_much(await Fight.open(server, NPCS)))
        delays = await delays_of(fights, options.rate / 2, options.seconds / 3)
        row(f"{options.rate / 2:.0f} a second, beside endless PDFs and large odds", spread(delays))
        heavy.cancel()
        leave(fights)


async def chromium(folder, options):
    with closing(Server(folder / "chromium")) as server:
        fight = await watched_fight(server)
        await in_chromium(fight)
        leave([fight])


async def free(folder, options):
    with closing(Server(folder / "free")) as server:
        with closing(Server(folder / "old-free", released_source(folder / "release"))) as old:
            pair = [
                await watched(await FreePlay.open(old), ReleasedBrowser),
                await watched(await FreePlay.open(server)),
            ]
            then, now = await milliseconds_an_action(pair, options.actions)
        row(f"Outside a fight: CPU for an action with its six pages, at commit {RELEASE}", f"{then:.1f} ms")
        row("The same, today", f"{now:.1f} ms: {now / then:.2f}× that")
        tables = [await watched(await FreePlay.open(server, seed)) for seed in range(options.tables)]
        delays = await delays_once_warm(tables, options)
        row(f"Outside a fight: {options.rate} actions a second at {options.tables} tables", spread(delays))
        leave(tables)


def main():
    parts = {"cpu": cpu, "crowd": crowd, "chromium": chromium, "free": free}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=parts)
    for name, default in {"actions": 150, "tables": 25, "rate": 50, "seconds": 45}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    gc.disable()  # a pause of the clients would be counted against the server
    heading()
    with tempfile.TemporaryDirectory() as scratch:
        for part in [parts[options.only]] if options.only else parts.values():
            uvloop.run(part(Path(scratch), options))


if __name__ == "__main__":
    main()
