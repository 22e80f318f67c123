"""Heavy work runs in other processes, where it cannot hold up anyone's roll."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Thread
from typing import Any, TypeVar

from sideman.errors import Unavailable

T = TypeVar("T")

PROCESSES = 2
MOST_QUEUED = 16


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._queued = 0

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Call a module-level function with arguments that can be pickled."""
        if self._queued >= MOST_QUEUED:
            raise Unavailable("The host is busy with other odds and sheets. Try again in a moment.")
        self._pool = self._pool or ProcessPoolExecutor(
            PROCESSES, multiprocessing.get_context("spawn"), _serve
        )
        self._queued += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))
        except BrokenProcessPool:
            self._pool = None
            raise Unavailable("That work was too heavy for the host, and was stopped.") from None
        finally:
            self._queued -= 1

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


def _serve() -> None:
    """Leave Ctrl-C to the server, and end with it however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
