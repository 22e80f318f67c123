"""What the templates of a table's pages are given. All of it has passed through `sight`."""

from itertools import islice
from typing import Any

from sideman.rules.records import age, kind_of
from sideman.table.log import Entry
from sideman.table.recap import actions
from sideman.table.records import Seat, Waiting
from sideman.table.sight import see_state, see_table
from sideman.web.access import Visit

LOG_LENGTH = 15
MOST_SKIPPED = 1000


def view_of(visit: Visit, before: int | None = None, length: int = LOG_LENGTH) -> dict[str, Any]:
    saved, seat = visit.table, visit.seat
    with saved.file():  # so that the state, the log and their seq belong together
        state, seq = saved.state, saved.last.seq
        log = list(islice(actions(islice(saved.newest(seat, before), MOST_SKIPPED)), length))
        struck = saved.struck(log)
    table, seen = see_table(saved.game, seat, state), see_state(seat, state)
    waiting = [seen[key] for key in sorted(seen, key=age) if kind_of(key) == Waiting.kind]
    return {
        "table": table,
        "title": saved.settings.name,
        "home": f"/t/{saved.id}",
        "api": f"/api/tables/{saved.id}",
        "seq": seq,
        "seat": seat,
        "seats": {each.id: each for each in table.every(Seat)},
        "waiting": waiting,
        "asking": {each["seq"]: _entry(visit, each["seq"]) for each in waiting},
        "log": log,
        "struck": struck,
        "latest": next((entry for entry in log if not entry.quiet), None),
    }


def _entry(visit: Visit, seq: int) -> Entry:
    return next(visit.table.newest(visit.seat, seq + 1, page_size=1))
