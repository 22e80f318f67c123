"""Wakes the streams of a table when it has a new entry."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from sideman.web.limits import Limits, TooMany


class News:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._listeners: defaultdict[str, dict[asyncio.Event, str]] = defaultdict(dict)
        self._open = 0

    def announce(self, table_id: str) -> None:
        for listener in self._listeners[table_id]:
            listener.set()

    @contextmanager
    def listening(self, table_id: str, token: str, listener: asyncio.Event) -> Iterator[None]:
        listeners = self._listeners[table_id]
        if list(listeners.values()).count(token) >= self._limits.streams_a_seat:
            raise TooMany(f"A seat may have {self._limits.streams_a_seat} streams open. Close one first.")
        if self._open >= self._limits.streams:
            raise TooMany(f"The host has {self._limits.streams:,} streams open, and takes no more.")
        listeners[listener] = token
        self._open += 1
        try:
            yield
        finally:
            del listeners[listener]
            self._open -= 1
