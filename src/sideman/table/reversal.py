"""The changes that take an action back, if nothing stands in their way."""

from collections.abc import Iterator

from sideman.errors import Conflict
from sideman.rules import Piece, Rulings, Table
from sideman.rules.records import age
from sideman.rules.table import State
from sideman.rules.words import free_name
from sideman.rules.working import Line
from sideman.table.changes import Change, applied
from sideman.table.log import Entry
from sideman.table.position import Position
from sideman.table.records import GM_SEAT, Seat, kinds, waiting_in
from sideman.table.sight import see_entry


def reverse(position: Position, seat: Seat, entries: list[Entry]) -> tuple[list[Change], list[Line]]:
    """The changes, and a line about anything that cannot come back quite as it was."""
    _refuse_if_blocked(position, seat, entries)
    changes, earlier = [], position.state
    for change in reversed([change.reversed() for entry in entries for change in entry.changes]):
        gone = change.path[1:] and change.path[0] not in earlier
        if gone or not change.fits(earlier):
            raise Conflict("What that changed has changed again since. Use an override instead.")
        changes.append(change)
        earlier = applied(earlier, [change])
    mends = list(_mends(position, earlier, entries))
    return changes + [change for change, _ in mends], [line for _, line in mends]


def _refuse_if_blocked(position: Position, seat: Seat, entries: list[Entry]) -> None:
    action = entries[0].action
    records = {record for entry in entries for record in entry.touched}
    for other in waiting_in(position.state):
        read = {record for step in other["steps"] for record in step["state"]}
        if other["action"] != action and read & records:
            blocker = describe(position.history.action(other["action"])[-1], seat)
            raise Conflict(f"A waiting move is in the way: {blocker} Answer or cancel it first.")
    undone = {action}
    for later in position.history.touching(records, action):
        if later.action in undone:
            continue
        if later.flips and later.flips[0] > action:
            undone.add(later.flips[0])  # an action and its undo, both later, leave nothing behind
            continue
        earlier = [change for entry in entries if entry.seq < later.seq for change in entry.changes]
        if any(change.overlaps(ours) for change in later.changes for ours in earlier):
            raise Conflict(f"A later change is in the way: {describe(later, seat)} Undo that first.")


def describe(entry: Entry, seat: Seat) -> str:
    seen = see_entry(seat, entry)
    if seen is None or seen.move != entry.move:
        return "something that only the GM can see."
    told = next((line.text for line in seen.headlines), entry.move)
    return f"entry {entry.seq}, by {entry.by}: “{told}”"


def _mends(position: Position, state: State, entries: list[Entry]) -> Iterator[tuple[Change, Line]]:
    """A piece comes back to a table where its player may have left, and its name may have been taken."""
    table = Table(state, kinds(position.game), Rulings(), GM_SEAT, by_gm=True)
    touched = {record for entry in entries for record in entry.touched}
    pieces = table.every(Piece)
    names = [str(piece) for piece in pieces]
    newcomers = {str(piece) for piece in pieces if age(piece.id)[0] > entries[-1].seq}
    for piece in (piece for piece in pieces if piece.id in touched):
        name, owner = str(piece), getattr(piece, "owner", None)
        if owner and owner not in state:
            told = Line(f"The player of {name} has left, so the GM runs them.", True, secret=piece.hidden)
            yield Change(path=(piece.id, "owner"), before=owner, name=name), told
        elif owner and owner not in piece.who_may_see():
            raise Conflict("That would hide a character from the player who plays it.")
        path = (piece.id, "sheet", "name") if "sheet" in state[piece.id] else (piece.id, "name")
        rename = Change(path=path, before=name, after=free_name(name, names), name=name)
        if piece.id not in position.state and name in newcomers and piece.carded and rename.fits(state):
            names.append(rename.after)
            yield rename, Line(f"{name} comes back as {rename.after}.", True, secret=piece.hidden)
