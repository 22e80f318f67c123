"""What a seat may see. Pages, the API, the stream, odds and exports show nothing that has not passed here."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sideman.rules import Game, HasHealth, Table
from sideman.rules.catalog import load_game
from sideman.rules.records import hides_numbers, kind_of
from sideman.rules.table import State
from sideman.rules.visibility import followed_by, has_a_secret, who_sees
from sideman.rules.working import Line
from sideman.table.changes import Change, Stored
from sideman.table.house import rulings_in
from sideman.table.log import Audience, Entry
from sideman.table.records import Seat, Settings, Waiting, kinds, seat_behind, waiting_in
from sideman.table.stand_ins import outline, stand_in

OUT_OF_SIGHT = Line("Something happens out of sight.", headline=True)


def may_see(seat: Seat, entry: Entry) -> bool:
    """Whether the seat may see more of an entry than its effects."""
    author = entry.audience is Audience.AUTHOR and entry.seat == seat.id
    return seat.is_gm or entry.audience is Audience.ALL or author or seat.id in entry.shown_to


class Sight(NamedTuple):
    """How much of an entry someone sees. All who have the same sight of it see the same."""

    working: bool
    secrets: bool = False
    seat: str = ""
    """Who looks, if some secret of the entry is shared with them."""


def sight_of(seat: Seat, entry: Entry) -> Sight:
    if seat.is_gm:
        return Sight(working=True, secrets=entry.has_secrets or bool(entry.flips))
    return Sight(may_see(seat, entry), seat=seat.id if entry.shares_a_secret_with(seat.id) else "")


def see_entry(seat: Seat, entry: Entry) -> Entry | None:
    """The entry as the seat may see it, or None if they may not know that it happened."""
    return seen_with(sight_of(seat, entry), entry)


def seen_with(sight: Sight, entry: Entry) -> Entry | None:
    changes = tuple(change for change in entry.changes if kind_of(change.path[0]) != Waiting.kind)
    if sight.secrets or (sight.working and not (entry.has_secrets or entry.flips)):
        return entry if len(changes) == len(entry.changes) else entry.model_copy(update={"changes": changes})
    changes = tuple(_see_changes(sight.seat, changes, unnamed=bool(entry.flips) or not sight.working))
    effects = [Line(effect, headline=True) for effect in entry.effects]
    if not sight.working:
        changes = tuple(change for change in changes if change.before != change.after)
        told = {"changes": changes, "working": (OUT_OF_SIGHT, *effects)}
        return without_content(entry).model_copy(update=told) if changes or effects else None
    working = [*_see_lines(sight.seat, entry.working), *(effects if entry.numbers_hidden else ())]
    result = None if entry.numbers_hidden else entry.result
    if entry.headline and not any(line.headline for line in working):
        working.append(OUT_OF_SIGHT)
    return entry.model_copy(update={"working": tuple(working), "changes": changes, "result": result})


def _see_lines(seat_id: str, lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        if not line.secret or seat_id in line.shown_to:
            yield line
        elif line.instead:
            yield Line(line.instead, line.headline, line.dice, line.real, verdict=line.verdict)


def _see_changes(seat_id: str, changes: Iterable[Change], unnamed: bool) -> Iterator[Change]:
    """`unnamed` leaves out what a record held, if it goes."""
    for change in changes:
        record_id, *field = change.path
        if change.secret and seat_id not in change.shown_to:
            continue
        if field in (["hidden"], ["sideman_shown_to"]) and change.after is not False:
            yield change.model_copy(update={"name": ""})  # a clue's name is its whole text
        elif field:
            yield change
        elif unnamed and change.after is None:
            yield Change(path=change.path, before={"id": record_id})
        else:
            before, after = (each and _see_fields(seat_id, each) for each in (change.before, change.after))
            yield change.model_copy(update={"before": before, "after": after})


def without_content(entry: Entry) -> Entry:
    """An entry with everything taken out but its place in the log."""
    place = entry.model_dump(include={"seq", "action", "time", "seat", "by", "flips"})
    return Entry(**place, move="unseen", working=(OUT_OF_SIGHT,))


def see_state(seat: Seat, state: State) -> State:
    """The records that the seat may see. One that it may see whole is the very one that is stored."""
    seen = dict(state)
    for waiting in waiting_in(state):
        if may_know_of(seat, waiting):
            seen[waiting["id"]] = _see_wait(seat, waiting, state)
        else:
            del seen[waiting["id"]]
    if seat.is_gm:
        return seen
    guarded = {record_id: record for record_id, record in seen.items() if has_a_secret(record)}
    for record_id, record in guarded.items():
        if seat.id in who_sees(record):
            seen[record_id] = _see_fields(seat.id, record)
        else:
            del seen[record_id]
    adrift = [key for key in guarded if key in seen and not all(map(seen.get, followed_by(seen[key])))]
    for record_id in adrift:
        del seen[record_id]
    if foes := [record_id for record_id in guarded if record_id in seen and hides_numbers(seen[record_id])]:
        game = _game_of(state)
        rulings = rulings_in(game, state)
        seen |= {foe: stand_in(game, seen[foe], rulings) for foe in foes}
    return seen


def published_state(seat: Seat, state: State) -> State:
    """`see_state` for the API and exports, where a stand-in's made-up numbers would only mislead."""
    seen = dict(see_state(seat, state))
    for record_id, record in seen.items():
        if "sideman_seen_as" in record:
            kind = kinds(_game_of(state))[kind_of(record_id)]
            if issubclass(kind, HasHealth):
                seen[record_id] = outline(kind, record)
    return seen


def _game_of(state: State) -> Game:
    return load_game(state[Settings.kind]["game"])


def _see_fields(seat_id: str, record: Stored) -> Stored:
    """A field that is left out is read as its default."""
    if not record.get("private_fields"):
        return record
    return {field: value for field, value in record.items() if seat_id in who_sees(record, field)}


def see_waiting(seat: Seat, state: State) -> list[dict[str, Any]]:
    """The waiting moves that the seat may know of, as it may see them."""
    return [_see_wait(seat, waiting, state) for waiting in waiting_in(state) if may_know_of(seat, waiting)]


def may_know_of(seat: Seat, waiting: Mapping[str, Any]) -> bool:
    return seat.is_gm or not (waiting["veiled"] or (waiting["secret"] and waiting["seat"]["id"] != seat.id))


def _see_wait(seat: Seat, waiting: Mapping[str, Any], state: State) -> dict[str, Any]:
    """Everyone sees who is waited for, and about whom; only they and the GM see the question."""
    asked = seat_behind(state, waiting["asked"])
    public = {key: waiting[key] for key in ("id", "action", "seq", "move")} | {"asked": asked}
    fields = {} if waiting["secret"] or waiting["veiled"] else waiting["fields"]
    public["fields"] = {
        name: value for name, value in fields.items() if isinstance(value, str) and value in state
    }
    if seat.is_gm or seat.id == asked:
        return public | {"question": waiting["question"], "faces": waiting.get("faces")}
    return public


def see_table(game: Game, seat: Seat, state: State) -> Table:
    """The seat's view as records, for pages and odds to read."""
    seen = see_state(seat, state)
    return Table(seen, kinds(game), rulings_in(game, seen), seat.id, seat.is_gm)


def see_reads(seat: Seat, state: State, read: set[str]) -> list[str]:
    """The ids and kinds that an answer rests on. What the seat does not see is named only by its kind."""
    seen = see_state(seat, state)
    names = {name if name in seen else kind_of(name) for name in read if "." not in name}
    return sorted(name for name in names if name == kind_of(name) or kind_of(name) not in names)
