"""The data folder, and the tables in it."""

import re
import secrets
from pathlib import Path
from threading import Lock
from time import monotonic

from platformdirs import user_data_path

from sideman.errors import NotFound, Refusal, Unavailable
from sideman.rules import Game
from sideman.store.file import TableFile
from sideman.store.table import SavedTable, now
from sideman.table.log import applied
from sideman.table.seating import opening

SUFFIX = ".sqlite"


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_data_path("sideman", appauthor=False)
        self._tables = self.folder / "tables"
        self._open: dict[str, SavedTable] = {}
        self._lock = Lock()

    def create(self, game: Game, name: str) -> SavedTable:
        entry = opening(game, name, now())
        table_id = secrets.token_hex(4)
        # It gets its real name only when it is whole, so a crash leaves no half-made table.
        unfinished = self._tables / f"{table_id}.new"
        try:
            self._tables.mkdir(parents=True, exist_ok=True)
            file = TableFile.create(unfinished)
            file.append(entry, applied({}, entry.changes))
            file.close()
            unfinished.rename(unfinished.with_suffix(SUFFIX))
        except OSError as error:
            raise Unavailable(f"No table can be saved in {self.folder}: {error.strerror}.") from error
        return self.open(table_id)

    def open(self, table_id: str) -> SavedTable:
        with self._lock:
            if table_id not in self._open:
                path = self._tables / f"{table_id}{SUFFIX}"
                if not (re.fullmatch(r"[0-9a-f]{8}", table_id) and path.is_file()):
                    raise NotFound(f"There is no table {table_id!r:.40}.")
                self._open[table_id] = SavedTable(TableFile(path))
            return self._open[table_id]

    def shelf(self) -> tuple[list[SavedTable], list[str]]:
        """The tables that open, the last played first, and what is wrong with each that does not."""
        tables, faults = [], []
        for path in self._tables.glob(f"*{SUFFIX}"):
            try:
                tables.append(self.open(path.stem))
            except Refusal as fault:
                faults.append(str(fault))
        return sorted(tables, key=lambda table: table.last.time, reverse=True), faults

    def close(self, idle_for: float = 0) -> None:
        """Close the files of tables that have not been used for so many seconds."""
        for table in list(self._open.values()):
            if monotonic() - table.used >= idle_for:
                table.close()
