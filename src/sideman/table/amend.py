"""Second thoughts: cancelling, undoing and revealing. Each is a new entry, and no old one changes."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sideman.errors import Conflict, Forbidden, Refusal
from sideman.rules import Model
from sideman.rules.records import kind_of
from sideman.rules.table import State
from sideman.rules.working import Line
from sideman.table.log import Audience, Change, Entry, Seq, applied, is_secret, value_at
from sideman.table.position import Position
from sideman.table.records import Seat, waiting_in
from sideman.table.referee import waiting_at
from sideman.table.sight import may_see


class Target(Model):
    seq: Seq
    """Any entry of the action."""


def cancel(position: Position, seat: Seat, body: Mapping[str, Any]) -> Entry:
    """Close a waiting move. Once it has rolled, what it has spent stays spent unless it is then undone."""
    waiting = waiting_at(position, Target.read(body).seq, seat)
    entries = position.action(waiting.seq, seat)
    last = entries[-1]
    _permit(seat, last, "cancel")
    changes = [Change(path=(waiting.id,), before=position.state[waiting.id])]
    if not last.dice:
        with suppress(Conflict):  # a move can always be closed, even if it cannot be taken back
            _refuse_if_blocked(position, seat, entries)
            changes = _reverse(position.state, entries)
    return last.model_copy(
        update={
            "seq": position.seq,
            "time": position.time,
            "working": (*last.working, Line(f"{seat.name} cancels this.", headline=True)),
            "changes": tuple(changes),
            "waiting": False,
        }
    )


def reveal(position: Position, seat: Seat, body: Mapping[str, Any]) -> Entry:
    """Show a secret roll or note to everyone."""
    last = position.action(Target.read(body).seq, seat)[-1]
    if last.audience is Audience.ALL:
        raise Refusal("Everyone can see that already.")
    if last.waiting:
        raise Refusal("That move still waits for an answer. Reveal it when it is done.")
    working = (Line(f"Revealed, from {last.by}:", headline=True), *last.working)
    return position.entry(seat, "reveal", note=last.note, working=working, result=last.result)


def undo(position: Position, seat: Seat, body: Mapping[str, Any]) -> Entry:
    """Take back a whole action. Undoing an undo puts the action back."""
    entries = position.action(Target.read(body).seq, seat)
    last = entries[-1]
    _permit(seat, last, "undo")
    if not undoable(last):
        raise Refusal("Seats and invitations are not undone. The GM changes them on the People page.")
    if not seat.is_gm and _changed_hands(position, seat, entries):
        raise Forbidden("That concerns a character that is no longer yours. Ask the GM to undo it.")
    if position.history.struck([last.action]):
        raise Conflict("That has been undone already.")
    _refuse_if_blocked(position, seat, entries)
    changes = _reverse(position.state, entries)
    opening = Line(f"{seat.name} undoes entry {last.seq}:", headline=True)
    told = [replace(line, rulings=()) for line in last.working if line.headline]
    flips = (last.action, *last.flips)
    return position.entry(
        seat, "undo", working=[opening, *told], changes=changes, flips=flips, audience=last.audience
    )


def undoable(entry: Entry) -> bool:
    """Undoing these would bring a revoked link back to life, or lock someone out."""
    return not any(
        kind_of(change.path[0]) == Seat.kind or change.path[1:] == ("invitation",) for change in entry.changes
    )


def may_take_back(seat: Seat, last: Entry) -> bool:
    """A player who could take back a roll could roll until they liked it."""
    return seat.is_gm or (last.seat == seat.id and not last.dice)


def _permit(seat: Seat, last: Entry, verb: str) -> None:
    if not may_take_back(seat, last):
        raise Forbidden(f"Only the GM may {verb} someone else's move, or one whose dice have been rolled.")


def _changed_hands(position: Position, seat: Seat, entries: list[Entry]) -> bool:
    records = {change.path[0] for entry in entries for change in entry.changes}
    later = position.history.touching(records, entries[-1].seq)
    changes = (change for entry in later for change in entry.changes if change.path[0] in records)
    return any(change.path[1:] == ("owner",) and change.before == seat.id for change in changes)


def _refuse_if_blocked(position: Position, seat: Seat, entries: list[Entry]) -> None:
    action = entries[0].action
    records = {change.path[0] for entry in entries for change in entry.changes}
    for other in waiting_in(position.state):
        read = {record for step in other["steps"] for record in step["state"]}
        if other["action"] != action and read & records:
            blocker = _describe(position.history.action(other["action"])[-1], seat)
            raise Conflict(f"A waiting move is in the way: {blocker} Answer or cancel it first.")
    undone = {action}
    for later in position.history.touching(records, action):
        if later.action in undone:
            continue
        if later.flips and later.flips[0] > entries[-1].seq:
            undone.add(later.flips[0])  # an action and its undo, both later, leave nothing behind
            continue
        earlier = [change for entry in entries if entry.seq < later.seq for change in entry.changes]
        if any(change.overlaps(ours) for change in later.changes for ours in earlier):
            raise Conflict(f"A later change is in the way: {_describe(later, seat)} Undo that first.")


def _describe(entry: Entry, seat: Seat) -> str:
    if not may_see(seat, entry):
        return "something that only the GM can see."
    told = next((line.text for line in entry.working if line.headline and not line.secret), entry.move)
    return f"entry {entry.seq}, by {entry.by}: “{told}”"


def _reverse(state: State, entries: list[Entry]) -> list[Change]:
    changes, earlier = [], state
    for change in reversed([change for entry in entries for change in entry.changes]):
        gone = change.path[1:] and change.path[0] not in earlier
        if gone or value_at(earlier, change.path) != change.after:
            raise Conflict("What that changed has changed again since. Use an override instead.")
        changes.append(change.model_copy(update={"before": change.after, "after": change.before}))
        earlier = applied(earlier, changes[-1:])
    return [_as_of_now(change, state, earlier) for change in changes]


def _as_of_now(change: Change, *states: State) -> Change:
    """A piece may have been hidden or revealed since. What it was called while hidden stays secret."""
    versions = [state.get(change.path[0]) for state in states]
    secret = is_secret(change.path, change.before, change.after, versions)
    return change.model_copy(
        update={"secret": secret, "name": "" if change.secret and not secret else change.name}
    )
