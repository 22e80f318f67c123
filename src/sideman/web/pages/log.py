"""The parts that show entries: the log, and the dock with its questions."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sideman.table.amend import may_take_back, undoable
from sideman.table.log import Audience, Entry
from sideman.table.records import Seat
from sideman.web.live.parts import Part, reused
from sideman.web.live.recent import own_among
from sideman.web.live.view import View
from sideman.web.pages.asked_rolls import AwaitedRoll, awaited_rolls


class Action(NamedTuple):
    """An action's latest entry, and what this seat may do about it."""

    entry: Entry
    undone: bool
    may_undo: bool
    may_reveal: bool
    portrait: str
    """The address of the portrait of whoever acted, if this seat sees them."""


class Question(NamedTuple):
    waiting: dict[str, Any]
    """The waiting move, with its `question` and `faces` if this seat may answer."""
    asked: str
    """The name of whoever it waits for."""
    action: Action
    may_cancel: bool


class LogEntry(Part):
    template = "parts/log_entry.html"

    action: Action


class Log(Part):
    template = "parts/entries.html"

    id: str = "entries"
    entries: list[LogEntry]


class Dock(Part):
    template = "parts/dock.html"

    id: str = "dock"
    yours: list[Question]
    theirs: list[Question]
    rolls_for_you: list[AwaitedRoll]
    rolls_for_others: list[AwaitedRoll]
    last: Action | None


def log_of(view: View, entries: list[Entry], struck: Collection[int]) -> Log:
    return _log(view, entries, struck, own_among(entries, view.seat))


@reused
def recent_log_of(view: View) -> Log:
    """Most players have nothing of their own to take back, and so share one."""
    return _log(view, view.log, view.struck, view.own)


def _log(view: View, entries: list[Entry], struck: Collection[int], own: set[int]) -> Log:
    return Log(entries=[_entry(view, each, each.action in struck, each.seq in own) for each in entries])


@reused
def _entry(view: View, entry: Entry, undone: bool, own: bool) -> LogEntry:
    return LogEntry(id=f"action-{entry.action}", action=_action(view, entry, undone, own))


def dock_of(view: View) -> Dock:
    rolls, waiting, latest, seat = awaited_rolls(view), view.waiting, view.latest, view.seat
    return Dock(
        rolls_for_you=[roll for roll in rolls if roll.yours],
        rolls_for_others=[roll for roll in rolls if not roll.yours],
        yours=[_question(view, each) for each in waiting if each["asked"] == seat.id],
        theirs=[_question(view, each) for each in waiting if each["asked"] != seat.id],
        last=_recent_action(view, latest) if latest else None,
    )


def _recent_action(view: View, entry: Entry) -> Action:
    return _action(view, entry, entry.action in view.struck, may_take_back(view.seat, entry))


def _action(view: View, entry: Entry, undone: bool, own: bool) -> Action:
    may_undo = own and undoable(entry) and not undone
    may_reveal = view.is_gm and entry.audience is not Audience.ALL and not (entry.waiting or undone)
    return Action(entry, undone, may_undo, may_reveal, view.portraits.get(entry.actor or "", ""))


def _question(view: View, waiting: dict[str, Any]) -> Question:
    entry, asked = view.entry(waiting["seq"]), view.table.get(Seat, waiting["asked"])
    return Question(waiting, asked.name, _recent_action(view, entry), may_take_back(view.seat, entry))
