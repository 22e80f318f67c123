"""A move that has waited looks at the table again, and ends if it no longer makes sense."""

from sideman.errors import NotFound, Overtaken, Refusal
from sideman.rules import Move, Rulings, Table
from sideman.rules.records import kind_of
from sideman.rules.table import State
from sideman.rules.working import Line
from sideman.table.changes import Change, applied
from sideman.table.checking import check_move
from sideman.table.discretion import discreet_line
from sideman.table.house import house_for
from sideman.table.log import Entry
from sideman.table.position import Position
from sideman.table.records import Waiting, kinds


def look_again(position: Position, waiting: Waiting, move: Move) -> None:
    """Ask whether the move could be begun now. What it has spent already does not count against it."""
    entries = position.history.action(waiting.action)
    state, _ = _take_back(position.state, [change for entry in entries for change in entry.changes])
    rulings = Rulings(waiting.rulings, house_for(waiting, position.game, position.state, position.history))
    table = Table(state, kinds(position.game), rulings, waiting.seat.id, waiting.seat.is_gm)
    table.resuming = True
    try:
        check_move(move, table)
    except NotFound:
        raise Overtaken("Someone or something that it concerns has left the table.") from None
    except Refusal as refusal:
        raise Overtaken(str(refusal)) from None


def call_off(position: Position, waiting: Waiting, why: Overtaken) -> Entry:
    """End the move, and put back whatever it changed that nobody has changed again."""
    entries = position.history.action(waiting.action)
    own = [(entry.seq, change) for entry in entries for change in entry.changes if not _is_pause(change)]
    touched = position.history.touching({change.path[0] for _, change in own}, waiting.action)
    others = [entry for entry in touched if entry.action != waiting.action]
    free = [change for seq, change in own if not _changed_since(change, seq, others)]
    _, changes = _take_back(position.state, free)
    said = [f"This goes no further. {why}"]
    if any(change.before != change.after for change in changes):
        said.append("What it spent or changed is put back.")
    if any(change.before != change.after and change not in free for _, change in own):
        said.append("What has changed again since is left as it is.")
    told = Line(" ".join(said), headline=True)
    if entries[-1].numbers_hidden:
        told = discreet_line(told, names=())
    closed = Change(path=(waiting.id,), before=position.state[waiting.id])
    ended = entries[-1].model_copy(
        update={
            "seq": position.seq,
            "time": position.time,
            "working": (*entries[-1].working, told),
            "changes": (*changes, closed),
            "waiting": False,
        }
    )
    return position.finished(ended)


def _is_pause(change: Change) -> bool:
    return kind_of(change.path[0]) == Waiting.kind


def _changed_since(change: Change, seq: int, others: list[Entry]) -> bool:
    return any(change.overlaps(later) for entry in others if entry.seq > seq for later in entry.changes)


def _take_back(state: State, changes: list[Change]) -> tuple[State, list[Change]]:
    """The state without some changes, and the changes that lead there."""
    back = []
    for change in reversed(changes):
        gone = change.path[1:] and change.path[0] not in state
        if not (gone or _is_pause(change)):
            back.append(change.reversed())
            state = applied(state, back[-1:])
    return state, back
