"""What all of a table's windows share."""

from sideman.rules import Game
from sideman.rules.table import State
from sideman.store.live import LiveTable
from sideman.web.live.memory import Shared
from sideman.web.live.parsed import ParsedRecords
from sideman.web.live.recent import SeenEntries
from sideman.web.live.snapshot import SeenRecords


class Common:
    def __init__(self) -> None:
        self.parsed = ParsedRecords()
        self.entries = SeenEntries()
        self.memos: Shared = {}
        self._seen: list[SeenRecords] = []
        self._seq = 0

    def keep_up_with(self, table: LiveTable) -> None:
        """Forget what was of use only until the table's next entry."""
        if self._seq != table.last.seq:
            self._seq = table.last.seq
            self.memos.clear()
            self._seen.clear()
            self.parsed.keep_only(table.state.keys())

    def seen_records(self, game: Game, state: State) -> SeenRecords:
        """The same object for all the windows that see these records."""
        for seen in self._seen:
            if seen.state == state:
                return seen
        self._seen.append(SeenRecords(game, state))
        return self._seen[-1]
