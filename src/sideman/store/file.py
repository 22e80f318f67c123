"""One table's SQLite file: the log, and beside it the state that the log leads to."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sideman.errors import Unavailable
from sideman.rules.table import State
from sideman.table.log import Entry

FORMAT = 1

_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN;
CREATE TABLE entries (seq INTEGER PRIMARY KEY, action INTEGER NOT NULL, body TEXT NOT NULL);
CREATE INDEX entries_by_action ON entries (action);
CREATE TABLE records (id TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE touches (record TEXT, seq INTEGER, PRIMARY KEY (record, seq)) WITHOUT ROWID;
CREATE TABLE flips (action INTEGER, seq INTEGER, PRIMARY KEY (action, seq)) WITHOUT ROWID;
CREATE TABLE receipts (key TEXT PRIMARY KEY, request TEXT NOT NULL, seq INTEGER NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@dataclass(frozen=True)
class Receipt:
    """Digests of an idempotency key with its seat, and of the request that carried it."""

    key: str
    request: str


class TableFile:
    """Connects when it is used, so it can be closed whenever it is idle. One thread at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None

    @classmethod
    def create(cls, path: Path) -> "TableFile":
        file = cls(path)
        with file._reporting():
            connection = sqlite3.connect(path)
            try:
                connection.executescript(_SCHEMA)
            finally:
                connection.close()
        return file

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def append(self, entry: Entry, state: State, receipt: Receipt | None = None) -> None:
        """Save an entry together with the state after it, or neither."""
        touched = {change.path[0] for change in entry.changes}
        body = entry.model_dump_json(exclude_defaults=True)
        with self.connected() as db, db:
            db.execute("INSERT INTO entries VALUES (?, ?, ?)", (entry.seq, entry.action, body))
            db.executemany("INSERT INTO touches VALUES (?, ?)", [(record, entry.seq) for record in touched])
            db.executemany("INSERT INTO flips VALUES (?, ?)", [(action, entry.seq) for action in entry.flips])
            for record in touched:
                if record in state:
                    db.execute("REPLACE INTO records VALUES (?, ?)", (record, json.dumps(state[record])))
                else:
                    db.execute("DELETE FROM records WHERE id = ?", (record,))
            if receipt:
                db.execute("INSERT INTO receipts VALUES (?, ?, ?)", (receipt.key, receipt.request, entry.seq))

    def state(self) -> dict[str, Mapping[str, Any]]:
        with self.connected() as db:
            return {key: json.loads(body) for key, body in db.execute("SELECT id, body FROM records")}

    def receipt(self, key: str) -> tuple[str, Entry] | None:
        """The request that first carried a key, and the entry that it made."""
        with self.connected() as db:
            query = "SELECT request, body FROM receipts JOIN entries USING (seq) WHERE key = ?"
            row = db.execute(query, (key,)).fetchone()
            return row and (row[0], Entry.model_validate_json(row[1]))

    def after(self, seq: int, most: int) -> list[Entry]:
        """The entries that follow one, oldest first."""
        return list(self._entries("WHERE seq > ? ORDER BY seq LIMIT ?", seq, most))

    def before(self, seq: int, most: int) -> list[Entry]:
        """The entries that precede one, newest first."""
        return list(self._entries("WHERE seq < ? ORDER BY seq DESC LIMIT ?", seq, most))

    def last(self) -> Entry:
        for entry in list(self._entries("ORDER BY seq DESC LIMIT 1")):
            return entry
        raise Unavailable(f"{self.path.name} is damaged: its log is empty.")

    def action(self, seq: int) -> list[Entry]:
        return list(
            self._entries("WHERE action = (SELECT action FROM entries WHERE seq = ?) ORDER BY seq", seq)
        )

    def touching(self, records: Collection[str], after: int) -> Iterator[Entry]:
        later = "SELECT seq FROM touches WHERE record IN (SELECT value FROM json_each(?)) AND seq > ?"
        return self._entries(f"WHERE seq IN ({later}) ORDER BY seq DESC", json.dumps(list(records)), after)

    def struck(self, actions: Collection[int]) -> set[int]:
        query = """SELECT action FROM flips WHERE action IN (SELECT value FROM json_each(?))
                   GROUP BY action HAVING count(*) % 2"""
        with self.connected() as db:
            return {action for (action,) in db.execute(query, (json.dumps(list(actions)),))}

    def _entries(self, clauses: str, *values: object) -> Iterator[Entry]:
        with self.connected() as db:
            for (body,) in db.execute(f"SELECT body FROM entries {clauses}", values):
                yield Entry.model_validate_json(body)

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        with self._reporting():
            self._connection = self._connection or self._connect()
            yield self._connection

    def _connect(self) -> sqlite3.Connection:
        # mode=rw: a file that has gone must not come back empty.
        connection = sqlite3.connect(
            f"{self.path.absolute().as_uri()}?mode=rw", uri=True, check_same_thread=False
        )
        try:
            [version] = connection.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise Unavailable(
                    f"{self.path.name} is in format {version}, and this sideman reads format {FORMAT}. "
                    "Upgrade sideman."
                )
            connection.execute("PRAGMA synchronous = FULL")
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise Unavailable(f"{self.path.name} cannot be used: {error}. Nothing was changed.") from error
        except (ValidationError, json.JSONDecodeError) as error:
            raise Unavailable(f"{self.path.name} is damaged: a part of it cannot be read.") from error
