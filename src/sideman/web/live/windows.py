"""What is remembered of the windows that are open on a table, so that their pages cost little to renew."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from sideman.store.live import LiveTable
from sideman.table.log import Entry
from sideman.web.access import Visit
from sideman.web.live.common import Common
from sideman.web.live.forms import FilledForm, FilledForms, Slots
from sideman.web.live.memory import Memos
from sideman.web.live.parts import Part, Rendered, rendered
from sideman.web.live.snapshot import SeenRecords
from sideman.web.live.view import View

MOST_WINDOWS = 64
MOST_TABLES = 256

PageOf = Callable[[View], Part]
"""Says what a page shows. It is called after every entry, so it only picks and sorts."""


class Window(NamedTuple):
    seat: str
    address: str
    opened: frozenset[str]


class Shown(NamedTuple):
    """A page as it stood after one entry."""

    seq: int
    page: Rendered
    seen: SeenRecords
    log: list[Entry]
    forms: dict[str, Slots]
    """The slots of the seat's filled forms, by ticket."""


class Windows:
    def __init__(self) -> None:
        self._lock = Lock()
        self._views: dict[Window, Memos] = {}
        self._forms: defaultdict[str, FilledForms] = defaultdict(FilledForms)
        self._common = Common()

    def show(self, visit: Visit, window: Window, page_of: PageOf) -> Shown:
        with self._lock:
            self._common.keep_up_with(visit.table)
            view = View(visit, window.opened, self._views.pop(window, None), self._common)
            page = rendered(page_of(view), view)
            forms = self._forms[window.seat].as_they_stand(view.table, view.game)
            shown = Shown(view.seq, page, view.snapshot.seen, view.log, forms)
            self._views[window] = view.close()
            if len(self._views) > MOST_WINDOWS:
                del self._views[next(iter(self._views))]
            return shown

    def watch_form(self, seat_id: str, filled: FilledForm) -> str:
        with self._lock:
            return self._forms[seat_id].watch(filled)


@lru_cache(maxsize=MOST_TABLES)
def windows_on(table: LiveTable) -> Windows:
    return Windows()
