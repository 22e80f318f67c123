"""The log told as a story: one line for each action, evening by evening."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, datetime, timedelta
from itertools import islice
from typing import Literal

from sideman.errors import NotFound
from sideman.rules import Id
from sideman.rules.working import Line
from sideman.table.campaign.markup import escaped
from sideman.table.campaign.records import JournalPage
from sideman.table.log import Audience, Entry
from sideman.table.sight import OUT_OF_SIGHT

EVENING_BREAK = timedelta(hours=6)

CLOSING = "end-evening"

Which = date | Literal["last", "all"] | Id
"""An evening is named by the day on which it began, or by the page that tells its story."""

Struck = Callable[[list[Entry]], set[int]]
Stories = Mapping[str, JournalPage]


def actions(newest_first: Iterable[Entry]) -> Iterator[Entry]:
    """The latest entry of each action that has something to tell."""
    seen: set[int] = set()
    for entry in newest_first:
        if entry.action not in seen and entry.listed and (entry.headline or entry.waiting):
            yield entry
        seen.add(entry.action)


def evenings(newest_first: Iterable[Entry], struck: Struck) -> Iterator[list[Entry]]:
    """What each evening has to tell, in order, the last evening first. Mere housekeeping is no evening."""
    for sitting in sittings(actions(newest_first), struck):
        undone = struck(sitting)
        if told := [entry for entry in reversed(sitting) if entry.action not in undone and _is_story(entry)]:
            yield told


def sittings(newest_first: Iterable[Entry], struck: Struck) -> Iterator[list[Entry]]:
    """One ends when the GM says so, which may be the morning after, or else with a long break."""
    sitting: list[Entry] = []
    closed = False
    for entry in newest_first:
        closes = entry.move == CLOSING and not struck([entry])
        if sitting and (closes or (not closed and _when(sitting[-1]) - _when(entry) > EVENING_BREAK)):
            yield sitting
            sitting = []
        sitting.append(entry)
        closed = closes or (closed and not _is_story(entry))
    yield sitting


def _is_story(entry: Entry) -> bool:
    return not (entry.quiet or entry.flips or entry.working == (OUT_OF_SIGHT,))


def recap(
    name: str,
    newest_first: Iterable[Entry],
    struck: Struck,
    which: Which = "last",
    stories: Stories | None = None,
) -> str:
    """Evenings as Markdown, each with its story if it has one, and without what was undone."""
    chosen = list(islice(evenings(newest_first, struck), 1 if which == "last" else None))
    if isinstance(which, date):
        chosen = [evening for evening in chosen if _when(evening[0]).date() == which]
        if not chosen:
            raise NotFound(f"No evening of play began on {which:%d %B %Y}.")
    elif which not in ("last", "all"):
        chosen = [evening for evening in chosen if _story_of(evening) == which]
        if not chosen:
            raise NotFound("No evening ended with that page.")
    lines = [f"# {escaped(name)}"]
    for evening in reversed(chosen):
        lines += ["", f"**{_when(evening[0]):%A %d %B %Y}**", ""]
        if story := (stories or {}).get(_story_of(evening)):
            lines += [f"## {escaped(story.title)}", "", story.text, "", "## Roll by roll", ""]
        lines += map(_line, evening)
    return "\n".join([*lines, ""])


def _story_of(evening: list[Entry]) -> str:
    """The id of its page."""
    return str((evening[-1].result or {}).get("page")) if evening[-1].move == CLOSING else ""


def _line(entry: Entry) -> str:
    note = f" ({escaped(entry.note)})" if entry.note else ""
    secret = "" if entry.audience is Audience.ALL else " *(secret)*"
    told = " ".join(_sentence(line) for line in entry.headlines)
    return f"- {_when(entry):%H:%M} **{escaped(entry.by)}**: {told}{note}{secret}"


def _sentence(line: Line) -> str:
    return f"*(secret: {escaped(line.text)})*" if line.secret else escaped(line.text)


def _when(entry: Entry) -> datetime:
    return datetime.fromisoformat(entry.time).astimezone()
