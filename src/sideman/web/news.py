"""Wakes the streams of a table when it has a new entry."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class News:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    def announce(self, table_id: str) -> None:
        for listener in self._listeners[table_id]:
            listener.set()

    @contextmanager
    def listening(self, table_id: str) -> Iterator[asyncio.Event]:
        listener = asyncio.Event()
        self._listeners[table_id].add(listener)
        try:
            yield listener
        finally:
            self._listeners[table_id].discard(listener)
