"""What a server does by itself: it backs tables up, and closes the files of idle ones."""

import asyncio
import logging

from sideman.errors import Refusal
from sideman.store.backups import back_up, is_due
from sideman.store.library import Library

ROUND_SECONDS = 60
PAUSE_SECONDS = 0.1  # between tables, so that a round of backups is never felt

_log = logging.getLogger("sideman")


async def keep_up(library: Library) -> None:
    told: dict[str, str | None] = {}
    while True:
        for table_id in library.ids():
            fault = await asyncio.to_thread(_back_up, library, table_id)
            if fault and fault != told.get(table_id):
                _log.warning("No backup was made. %s", fault)
            told[table_id] = fault
            await asyncio.sleep(PAUSE_SECONDS)
        await asyncio.sleep(ROUND_SECONDS)
        await asyncio.to_thread(library.close, ROUND_SECONDS)


def _back_up(library: Library, table_id: str) -> str | None:
    try:
        if is_due(library, table := library.open(table_id)):
            back_up(library, table)
    except Refusal as fault:
        return str(fault)
    return None
