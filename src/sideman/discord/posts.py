"""What a channel is told of an entry: no more than the shared screen shows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from sideman.discord.handouts import handouts_of
from sideman.discord.text import messages, plain
from sideman.rules.records import kind_of
from sideman.rules.rulings import Citation
from sideman.rules.working import Line
from sideman.store.live import LiveTable
from sideman.store.pictures.picture import media_type
from sideman.table.log import Entry
from sideman.table.records import ANYONE, AskedRoll, Seat
from sideman.table.sight import OUT_OF_SIGHT, see_entry, see_waiting


@dataclass(frozen=True)
class Post:
    """One message."""

    text: str
    question: int | None = None
    """The entry that waits for an answer. The bot gives it a button."""
    asks_for_roll: bool = False
    """The bot gives this a button too."""
    picture: bytes = field(default=b"", repr=False)

    @property
    def picture_name(self) -> str:
        return file_name(self.picture)


def file_name(picture: bytes) -> str:
    return f"picture.{media_type(picture).removeprefix('image/')}"


def posts_of(table: LiveTable, entry: Entry) -> list[Post]:
    seen = see_entry(ANYONE, entry)
    if seen is None or not seen.listed or (seen.quiet and not seen.waiting):
        return []
    posts = _results(table, seen)
    for handout in handouts_of(table, seen):
        posts += [*map(Post, messages(handout.lines)), *(Post("", picture=each) for each in handout.pictures)]
    return posts


def _results(table: LiveTable, seen: Entry) -> list[Post]:
    news = list(new_lines(table, ANYONE, seen))
    if not seen.dice:  # with dice, each step is needed to get from their faces to the result
        news = [line for line in news if line.headline or line.caution or line.rulings]
    asked = [each["asked"] for each in see_waiting(ANYONE, table.state) if each["seq"] == seen.seq]
    if not asked and news in ([], [OUT_OF_SIGHT]):
        return []
    waits = [f"*Waiting for {plain(table.seat(seat))}.*" for seat in asked]
    *first, last = messages([byline(seen), *written(news), *waits])
    return [*map(Post, first), Post(last, seen.seq if asked else None, _asks_for_roll(table, seen))]


def _asks_for_roll(table: LiveTable, seen: Entry) -> bool:
    return any(kind_of(record) == AskedRoll.kind and record in table.state for record in seen.touched)


def new_lines(table: LiveTable, seat: Seat, seen: Entry) -> Sequence[Line]:
    """An entry holds its action's whole working, of which the seat has been told the part before a pause."""
    if seen.seq == seen.action:
        return seen.working
    with table.file() as file:
        previous = [each for each in file.action(seen.seq) if each.seq < seen.seq][-1]
    told = see_entry(seat, previous)
    known = 0
    for before, now in zip(told.working if told else (), seen.working, strict=False):
        if before != now:
            break
        known += 1
    return seen.working[known:]


def byline(seen: Entry) -> str:
    note = f" · “{plain(seen.note)}”" if seen.note.strip() else ""
    return f"**{plain(seen.by)}** · {seen.seq}{note}"


def in_brief(seen: Entry) -> list[str]:
    """Who did it and what happened, without the working."""
    return [byline(seen), *written(seen.headlines)]


def written(lines: Iterable[Line]) -> Iterator[str]:
    """What happened in ordinary type, and its working in small. Each ruling is named once, in small."""
    named: set[Citation] = set()
    for line in lines:
        rulings = [f"({each})" for each in line.rulings if each not in named]
        named.update(line.rulings)
        marks = ["(real dice)"] if line.real else []
        marks += ["(secret)"] if line.secret and line.instead is None else []
        told = [line.text, *marks]
        large, small = (told, rulings) if line.headline or line.caution else ([], [*told, *rulings])
        if text := plain(" ".join(large)):
            yield text
        if text := plain(" ".join(small)):
            yield f"-# {text}"
