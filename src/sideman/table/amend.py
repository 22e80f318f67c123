"""Second thoughts: cancelling, undoing and revealing. Each is a new entry, and no old one changes."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sideman.errors import Conflict, Forbidden, Refusal
from sideman.rules import Model
from sideman.rules.records import kind_of
from sideman.rules.working import Line
from sideman.table.changes import Change
from sideman.table.log import Audience, Entry, Seq
from sideman.table.position import Position
from sideman.table.records import Seat
from sideman.table.referee import waiting_at
from sideman.table.reversal import reverse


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
            changes, _ = reverse(position, seat, entries)
    closing = {
        "seq": position.seq,
        "time": position.time,
        "working": (*last.working, Line(f"{seat.name} cancels this.", headline=True)),
        "changes": tuple(changes),
        "waiting": False,
    }
    return position.finished(last.model_copy(update=closing))


def reveal(position: Position, seat: Seat, body: Mapping[str, Any]) -> Entry:
    """Show a secret roll or note to everyone."""
    last = position.action(Target.read(body).seq, seat)[-1]
    if last.audience is Audience.ALL:
        raise Refusal("Everyone can see that already.")
    if last.waiting:
        raise Refusal("That move still waits for an answer. Reveal it when it is done.")
    _refuse_unless_revealable(position, last.action)
    working = (Line(f"Revealed, from {last.by}:", headline=True), *last.working)
    return position.entry(
        seat,
        "reveal",
        note=last.note,
        working=working,
        result=last.result,
        reveals=last.action,
        numbers_hidden=last.numbers_hidden,
    )


def _refuse_unless_revealable(position: Position, action: int) -> None:
    if position.history.struck([action]):
        raise Conflict("That has been undone, so there is nothing to reveal.")
    if shown := _standing_reveal(position, action):
        raise Conflict(f"That has been revealed already, in entry {shown}.")


def _standing_reveal(position: Position, action: int) -> int | None:
    reveals = position.history.reveals(action)
    return min(reveals - position.history.struck(reveals), default=None)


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
    chain = (last.action, *last.flips)
    original, redo = position.history.action(chain[-1])[-1], len(chain) % 2 == 0
    if redo and original.reveals:
        _refuse_unless_revealable(position, original.reveals)
    if shown := _standing_reveal(position, original.action):
        raise Conflict(f"Entry {shown} revealed that to everyone. Undo that first.")
    changes, mends = reverse(position, seat, entries)
    only_words = not (original.changes or original.dice) or original.move == "reveal"
    conceals = (only_words and not redo) or any(map(_takes_out_of_sight, changes))
    # Whoever saw a secret action must see it struck out.
    author = [original.seat] if original.audience is Audience.AUTHOR else []
    return position.entry(
        seat,
        "undo",
        working=[*_telling(seat, original, redo, conceals), *mends],
        changes=changes,
        flips=chain,
        numbers_hidden=original.numbers_hidden,
        audience=original.audience,
        shown_to=(*original.shown_to, *author),
    )


def _telling(seat: Seat, original: Entry, redo: bool, conceals: bool) -> list[Line]:
    """An undo quotes what it takes back, but to the GM alone if that would show it to the players again."""
    quoted = [replace(line, rulings=(), verdict=None) for line in original.headlines]
    if conceals:
        quoted = [Line(line.text, headline=True, secret=True) for line in quoted]
    end = ":" if any(line.instead or not line.secret for line in quoted) else "."
    opening = f"{seat.name} {'puts back' if redo else 'undoes'} entry {original.seq}{end}"
    return [Line(opening, headline=True), *quoted]


def _takes_out_of_sight(change: Change) -> bool:
    field = change.path[1:2]
    if not field:
        return change.after is None and "hidden" in (change.before or ())  # a piece goes
    if change.before == change.after:
        return False
    if field[0] in ("hidden", "sideman_numbers_hidden"):
        return bool(change.after)
    return field[0] in ("sideman_shown_to", "private_fields")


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
    records = {record for entry in entries for record in entry.touched}
    later = position.history.touching(records, entries[-1].seq)
    changes = (change for entry in later for change in entry.changes if change.path[0] in records)
    return any(change.path[1:] == ("owner",) and change.before == seat.id for change in changes)
