"""The log: one entry for each step of play, holding what it showed and what it changed."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import Annotated, Any, Protocol

from pydantic import BaseModel, ConfigDict, Field

from sideman.rules import Id
from sideman.rules.working import Line, Verdict
from sideman.table.changes import Change

Seq = Annotated[int, Field(ge=0, lt=2**62)]
"""An entry's number as someone gives it, within what SQLite can look up."""


class Audience(StrEnum):
    """Who may see an entry besides the GM."""

    ALL = "all"
    AUTHOR = "author"
    GM = "gm"


class Entry(BaseModel):
    """An action takes one entry, and one more for each answer that it waits for."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    seq: int
    action: int
    """The seq of the action's first entry."""
    time: str
    seat: Id
    """The seat that began the action."""
    by: str
    move: str
    actor: Id | None = None
    """The character who acts, if one does."""
    note: str = ""
    working: tuple[Line, ...] = ()
    """The whole action's working so far."""
    result: dict[str, Any] | None = None
    changes: tuple[Change, ...] = ()
    effects: tuple[str, ...] = ()
    """What anyone can see of the action's changes, in words, for those who may not see its working."""
    audience: Audience = Audience.ALL
    shown_to: tuple[str, ...] = ()
    """Seats that may see it besides its audience."""
    numbers_hidden: bool = False
    """Whether it concerns a foe whose numbers are hidden. Players then get effects, and no result."""
    quiet: bool = False
    listed: bool = True
    """Whether the log's page and the recap list it. Each edit of a half-built character is not worth that."""
    waiting: bool = False
    flips: tuple[int, ...] = ()
    """For an undo: the action that it strikes out, then those which that one had struck out or restored."""
    reveals: int | None = None
    """The secret action that it shows to everyone."""

    def __hash__(self) -> int:
        """Pages remember what they have made of an entry by the entry itself."""
        return self.seq

    @property
    def touched(self) -> list[str]:
        """The ids of the records that it changed."""
        return list(dict.fromkeys(change.path[0] for change in self.changes))

    @property
    def dice(self) -> list[int]:
        return [die.face for line in self.working for die in line.dice]

    @property
    def headline(self) -> str:
        """What happened, without the working."""
        return " ".join(line.text for line in self.headlines)

    @property
    def headlines(self) -> list[Line]:
        return [line for line in self.working if line.headline]

    @property
    def rolls(self) -> list[Line]:
        return [line for line in self.working if line.dice]

    @property
    def has_real_dice(self) -> bool:
        return any(line.real for line in self.working)

    @property
    def verdicts(self) -> list[Verdict]:
        return [line.verdict for line in self.working if line.verdict]

    @property
    def caution(self) -> str:
        return " ".join(line.text for line in self.working if line.caution)

    @property
    def has_secrets(self) -> bool:
        """Whether some part of it is for the GM alone, whoever its audience."""
        return (
            self.numbers_hidden
            or any(line.secret for line in self.working)
            or any(change.secret or change.private_fields for change in self.changes)
        )

    def shares_a_secret_with(self, seat_id: str) -> bool:
        """Whether this seat may see some secret line, change or field of it."""
        parts: list[Line | Change] = [*self.working, *self.changes]
        return any(seat_id in part.shown_to for part in parts) or any(
            seat_id in seats for change in self.changes for seats in change.private_fields.values()
        )

    @property
    def rulings(self) -> list[str]:
        """The names of the rulings and supplied values that it relied on."""
        return list(dict.fromkeys(cited.name for line in self.working for cited in line.rulings))


class History(Protocol):
    """What undo and reveal need to know of the entries that came before."""

    def action(self, seq: int) -> list[Entry]:
        """The entries of the action that this one belongs to, oldest first."""

    def touching(self, records: Collection[str], after: int) -> Iterator[Entry]:
        """The later entries that changed any of these records, newest first."""

    def struck(self, actions: Collection[int]) -> set[int]:
        """Those of these actions that stand undone."""

    def reveals(self, action: int) -> set[int]:
        """The entries that have shown a secret action to everyone, whether they stand or not."""
