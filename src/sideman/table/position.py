"""A table at the moment when a request reaches it."""

from dataclasses import dataclass
from typing import Any

from sideman.dice import Source
from sideman.errors import NotFound
from sideman.rules import Game, HasHealth
from sideman.rules.records import hides_numbers, kind_of
from sideman.rules.table import State
from sideman.rules.visibility import SeenBy, followed_by, who_sees
from sideman.table.changes import Change, applied
from sideman.table.log import Audience, Entry, History
from sideman.table.records import Seat, kinds
from sideman.table.sight import may_see
from sideman.table.wording import effects


@dataclass(frozen=True)
class Position:
    game: Game
    state: State
    history: History
    seq: int
    """The seq that the next entry takes."""
    time: str
    dice: Source

    def entry(self, seat: Seat, move: str, **content: Any) -> Entry:
        """The next entry, which begins an action unless it is told otherwise."""
        content = {"action": self.seq, **content}
        entry = Entry(seq=self.seq, time=self.time, seat=seat.id, by=seat.name, move=move, **content)
        return self.finished(entry)

    def finished(self, entry: Entry) -> Entry:
        """The entry with each change marked with who may see it, and with words for those who see no more."""
        after = applied(self.state, entry.changes)
        changes = tuple(self._marked(change, after) for change in entry.changes)
        told = (
            self._effects(entry, after) if entry.numbers_hidden or entry.audience is not Audience.ALL else ()
        )
        return entry.model_copy(update={"changes": changes, "effects": told})

    def _marked(self, change: Change, after: State) -> Change:
        record_id = change.path[0]
        versions = self.state.get(record_id), after.get(record_id)
        kind = kinds(self.game)[kind_of(record_id)]
        if issubclass(kind, HasHealth) and any(each and hides_numbers(each) for each in versions):
            in_plain_sight = any(change.path[1 : len(path) + 1] == path for path in kind.plain_paths())
            if not in_plain_sight:
                return change.model_copy(update={"secret": True, "shown_to": ()})
        seen_by = SeenBy.EVERYONE
        for followed in followed_by(versions[0] or versions[1] or {}):
            seen_by &= who_sees(after[followed]) if followed in after else SeenBy.GM
        if seen_by.secret:
            return change.model_copy(update={"secret": True, "shown_to": seen_by.seats})
        return change.between(*versions)

    def _effects(self, entry: Entry, after: State) -> tuple[str, ...]:
        """The log shows only an action's latest entry, so that one tells the earlier effects too."""
        touched = entry.touched
        if entry.audience is Audience.ALL:  # its own words tell who has entered
            touched = [each for each in touched if each in self.state and not self.state[each].get("hidden")]
        now = effects(self.game, self.state, after, touched)
        earlier = self.history.action(entry.action) if entry.action != entry.seq else []
        return (*(earlier[-1].effects if earlier else ()), *now)

    def action(self, seq: int, seat: Seat) -> list[Entry]:
        """The entries of an action that this seat may see."""
        entries = self.history.action(seq)
        if not entries or not may_see(seat, entries[-1]):
            raise NotFound(f"The log has no entry {seq}.")
        return entries
