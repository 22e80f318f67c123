"""The records that every table has, whatever its game."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from sideman.rules import Game, Gauge, Id, Model, Name, Piece, Question, Record, Table, gm_only
from sideman.rules.model import TEXT_LENGTH
from sideman.rules.table import State
from sideman.table.campaign.records import JournalPage, Offstage, PreparedScene, Stage
from sideman.table.maps import MapToken, PictureMap

GM_SEAT = "seat-0"
MOST_SEGMENTS = 24

Note = Annotated[str, StringConstraints(max_length=TEXT_LENGTH, strip_whitespace=False)]
"""What a request says of itself, kept exactly as it was sent."""


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"
    DISPLAY = "display"


class Seat(Record):
    kind = "seat"

    name: Name
    role: Role = Role.PLAYER
    generation: int = 1
    """Part of the seat's token: raising it revokes the old one."""
    real_dice: bool = False
    request: int | None = None
    """The entry in which someone asked for this seat back, while that waits for the GM."""
    granted: int | None = None
    """The last such request that the GM agreed to."""

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM


ANYONE = Seat(name="Anyone", role=Role.DISPLAY)
"""An onlooker, who sees only what everyone may."""


class Settings(Record):
    kind = "settings"

    name: Name
    game: Name
    invitation: int = 1
    """The generation of the invitation."""
    rulings: dict[str, str] = Field(default_factory=dict)
    upgrades: list[str] = Field(default_factory=list)
    """The steps of `upgrades.py` that the table has had, or never needed."""


class HouseRules(Record):
    kind = "houserules"

    items: dict[str, str] = Field(default_factory=dict)
    """What a `House` stores, as far as everyone may read it."""
    gm_items: dict[str, str] = Field(default_factory=dict)
    private_fields: dict[str, list[Id]] | None = gm_only("gm_items")


class NamedRolls(Record):
    """The dice that a character keeps by name. They lie beside it, since its fields are its game's."""

    kind = "namedrolls"

    character: str = ""
    rolls: dict[str, str] = Field(default_factory=dict)


class Clock(Piece):
    kind = "clock"
    carded = False

    name: Name = Field(title="Name")
    filled: int = Field(0, ge=0, le=MOST_SEGMENTS, title="Filled")
    segments: int = Field(ge=1, le=MOST_SEGMENTS, title="Segments")

    @property
    def is_full(self) -> bool:
        return self.filled >= self.segments

    @property
    def reading(self) -> str:
        return f"{self.name} {self.filled}/{self.segments}"

    def status(self, table: Table) -> list[Gauge]:
        return [Gauge("Filled", self.filled, self.segments)]


class AskedRoll(Record):
    """A roll that the GM has asked of one character, until it is made."""

    kind = "askedroll"

    character: Id
    what: str
    difficulty: int
    about: str = ""
    """What it is for, if the GM said."""
    task: str
    """All of that in words."""


class Response(Model):
    """Faces or an answer, saved so that a move can be played again up to its pause."""

    label: str
    values: list[int | str]
    real: bool = False
    resumes: bool = False
    """Whether the move had paused for this."""


class Step(Model):
    """The records that a move had read by the time it paused, as they then stood."""

    seq: int
    state: dict[str, dict[str, Any]]
    unchanged: list[Id] = Field(default_factory=list)
    """Those that stood as at the step before, and so are not written out again."""


class Faces(Model):
    """The real dice that a move waits for."""

    count: int
    lowest: int
    highest: int


class Waiting(Record):
    """A move that has paused for one person."""

    kind = "waiting"

    action: int
    seq: int
    """The entry that asked."""
    seat: Seat
    move: str
    fields: dict[str, Any]
    note: Note = ""
    secret: bool = False
    """Whether its author asked for it to be hidden."""
    gm_only: bool = Field(False, alias="veiled")
    """Whether it concerns a hidden piece."""
    by_hand: bool = False
    """Whether it began with real dice, and so goes on with them."""
    rulings: dict[str, str]
    steps: list[Step] = Field(default_factory=list)
    responses: list[Response] = Field(default_factory=list, alias="marks")
    question: Question = Field(default_factory=lambda: Question("", ""))
    faces: Faces | None = None
    asked: Id = GM_SEAT
    """A seat, or a piece for whoever plays it."""

    def states(self) -> list[tuple[State, int]]:
        """What the move had read at each of its pauses, with the number of that entry."""
        state: State = {}
        states: list[tuple[State, int]] = []
        for step in self.steps:
            state = {key: record for key, record in state.items() if key in step.unchanged} | step.state
            states.append((state, step.seq))
        return states

    def add_step(self, seq: int, read: State) -> None:
        before = self.states()[-1][0] if self.steps else {}
        unchanged = [record_id for record_id in read if read[record_id] == before.get(record_id)]
        changed = {record_id: dict(read[record_id]) for record_id in read if record_id not in unchanged}
        self.steps.append(Step(seq=seq, state=changed, unchanged=unchanged))


def waiting_in(state: State) -> list[Mapping[str, Any]]:
    """The moves that wait, as they are stored."""
    first = f"{Waiting.kind}-"
    return [record for record_id, record in state.items() if record_id.startswith(first)]


def seat_behind(state: State, record_id: str) -> str:
    """The seat that answers for a seat or a piece. The GM stands in for anyone who has left."""
    seat: str = state.get(record_id, {}).get("owner", record_id)
    return seat if seat in state and seat.startswith(Seat.kind) else GM_SEAT


LATER_KINDS: tuple[type[Record], ...] = (
    HouseRules,
    NamedRolls,
    *(PictureMap, MapToken),
    Clock,
    AskedRoll,
    *(PreparedScene, Stage, Offstage, JournalPage),
)
"""Common records that are newer than some games, which may have taken their names."""


@cache
def kinds(game: Game) -> dict[str, type[Record]]:
    """Each class of record, by the word that its ids begin with. A game keeps its own words."""
    every: list[type[Record]] = [*game.records, game.character, Seat, Settings, Waiting]
    named = {kind.kind: kind for kind in every}
    for kind in LATER_KINDS:
        named[f"common{kind.kind}" if kind.kind in named else kind.kind] = kind
    return named
