"""The log told as a story: one line for each action."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta

from sideman.table.log import Audience, Entry

EVENING_BREAK = timedelta(hours=6)


def actions(newest_first: Iterable[Entry]) -> Iterator[Entry]:
    """The latest entry of each action that has something to tell."""
    seen: set[int] = set()
    for entry in newest_first:
        if entry.action not in seen and (entry.headline or entry.waiting):
            yield entry
        seen.add(entry.action)


def recap(name: str, newest_first: Iterable[Entry], struck: Callable[[list[Entry]], set[int]]) -> str:
    """The last evening as Markdown, without what was undone. An evening begins after a long break."""
    evening: list[Entry] = []
    for entry in actions(newest_first):
        if evening and _when(evening[-1]) - _when(entry) > EVENING_BREAK:
            break
        evening.append(entry)
    undone = struck(evening)
    told = [
        entry for entry in reversed(evening) if not (entry.quiet or entry.flips or entry.action in undone)
    ]
    heading = [f"# {_as_text(name)}", "", *(f"{_when(entry):%A %d %B %Y}\n" for entry in evening[-1:])]
    return "\n".join([*heading, *map(_line, told), ""])


def _line(entry: Entry) -> str:
    note = f" ({_as_text(entry.note)})" if entry.note else ""
    secret = "" if entry.audience is Audience.ALL else " *(secret)*"
    return f"- {_when(entry):%H:%M} **{_as_text(entry.by)}**: {_as_text(entry.headline)}{note}{secret}"


def _when(entry: Entry) -> datetime:
    return datetime.fromisoformat(entry.time).astimezone()


def _as_text(text: str) -> str:
    """Users' words, with nothing in them that Markdown would act on."""
    line = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()
    return re.sub(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=www)\.", r"\\\g<0>", line)
