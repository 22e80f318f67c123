"""When remembered work is done again, and when it is shared."""

import weakref

import pytest

from sideman.rules.catalog import load_game
from sideman.rules.reads import note_read
from sideman.table.records import ANYONE
from sideman.web.live.memory import Memory
from sideman.web.live.snapshot import SeenRecords, Snapshot


class Window:
    """It shows the name of one clock, and which that is stands in the name of another."""

    def __init__(self):
        self.kept, self.done = None, []

    def show(self, pointer, names, shared=None):
        records = {key: {"id": key, "name": name} for key, name in {"clock-1": pointer, **names}.items()}
        snapshot = Snapshot(
            SeenRecords(load_game("jazz"), records), {}, ANYONE, False, frozenset(), 0, [], set(), set()
        )
        memory = Memory(snapshot, self.kept, {} if shared is None else shared)
        memory.table, self.kept, self.done = records, memory.kept, []

        def name_pointed_at(records):
            self.done.append("name")
            pointed_at = records["clock-1"]["name"]
            note_read(["clock-1.name", f"{pointed_at}.name"])
            return records[pointed_at]["name"]

        def heading():
            self.done.append("heading")
            return memory.derive("name", name_pointed_at).upper()

        return memory.recall("page", lambda: memory.recall("heading", heading))


@pytest.fixture
def window():
    window = Window()
    assert window.show("clock-2", {"clock-2": "doom", "clock-3": "doom"}) == "DOOM"
    return window


def test_nothing_is_done_again_for_what_it_did_not_read(window):
    assert window.show("clock-2", {"clock-2": "doom", "clock-3": "dawn"}) == "DOOM"
    assert window.done == []


def test_an_equal_result_spares_its_user_which_then_follows_what_was_read_this_time(window):
    assert window.show("clock-3", {"clock-2": "doom", "clock-3": "doom"}) == "DOOM"
    assert window.done == ["name"]
    assert window.show("clock-3", {"clock-2": "doom", "clock-3": "dawn"}) == "DAWN"
    assert window.done == ["name", "heading"]


def test_another_window_shares_a_result_only_if_it_would_have_got_the_same():
    shared, first, second, third = {}, Window(), Window(), Window()
    first.show("clock-2", {"clock-2": "doom", "clock-3": "secret"}, shared)
    assert second.show("clock-2", {"clock-2": "doom"}, shared) == "DOOM" and second.done == []
    assert third.show("clock-2", {"clock-2": "dawn"}, shared) == "DAWN"


def test_what_has_changed_is_remembered_without_keeping_the_older_records_alive():
    game = load_game("jazz")
    older, newer = SeenRecords(game, {}), SeenRecords(game, {"clock-1": {"id": "clock-1"}})
    assert newer.changes_since(older) == ["clock-1"]
    assert newer.changes_since(older) is newer.changes_since(older)
    gone = weakref.ref(older)
    del older
    assert gone() is None
