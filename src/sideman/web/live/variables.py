"""What the templates of a table's pages are given."""

import secrets
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sideman.rules import Character, Table
from sideman.table.log import Entry
from sideman.table.records import Seat, Settings
from sideman.web.live.portraits import portrait_url
from sideman.web.live.templates import Lazy
from sideman.web.live.view import View
from sideman.web.live.watched import WatchedSeat


def _title(view: View) -> str:
    return view.table.one(Settings).name


def _seats(view: View) -> dict[str, Seat]:
    return view.seats


def _mine(view: View) -> list[Character[Any]]:
    return [each for each in view.table.every(Character) if view.table.plays(each)]


def _asking(view: View) -> dict[int, Entry]:
    return {each["seq"]: view.entry(each["seq"]) for each in view.waiting}


_ON_DEMAND: dict[str, Callable[[View], object]] = {
    "title": _title,
    "seats": _seats,
    "mine": _mine,
    "asking": _asking,
    "waiting": lambda view: view.waiting,
    "log": lambda view: view.log,
    "struck": lambda view: view.struck,
    "latest": lambda view: view.latest,
    "seq": lambda view: view.seq,
    "opened": lambda view: view.opened,
}
"""A template that names one of these is rendered again whenever it changes."""


def variables_of(view: View, fields: Mapping[str, Any]) -> dict[str, Any]:
    """A part depends only on those that its templates name, even among its own fields."""
    return {
        "table": view.table,
        "seat": WatchedSeat(view),
        "home": view.home,
        "api": view.api,
        "portrait": partial(portrait_url, view.game, view.api),
        "seed": Lazy(_seed, view),
        **{name: Lazy(fetch, view) for name, fetch in _ON_DEMAND.items()},
        **{name: Lazy(view.memory.use, name, value) for name, value in fields.items()},
    }


def _seed(view: View) -> int:
    """For a ready-made character. It is the seat's own, and is drawn anew when a character comes or goes."""
    view.table.derive("seed", _seat_and_characters)
    return secrets.randbits(31)


def _seat_and_characters(table: Table) -> list[str]:
    return [table.seat, *(each.id for each in table.every(Character))]
