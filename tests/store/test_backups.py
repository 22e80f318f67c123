import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import product

import pytest

from sideman.errors import NotFound, Unavailable
from sideman.store.backups import back_up, backups_of, is_due, restore
from sideman.store.keys import Keys
from sideman.store.library import Library

EVENING = datetime(2026, 3, 6, 19, tzinfo=UTC)
MINUTE = timedelta(minutes=1)


def test_a_restore_is_a_new_table_that_overwrites_nothing_and_revives_no_link(library, table, move):
    keys, then = Keys(library.folder), table.state
    old_token, old_invitation = keys.token(table.id, table.seat("seat-6")), keys.invitation(table)
    back_up(library, table)
    move(table, "renew-seat", seat="seat-6")
    move(table, "renew-invitation")

    restored = restore(library, table.id)
    assert (restored.state, restored.last.seq) == (then, 12)
    assert Library(library.folder).open(table.id).last.seq == 14
    assert keys.seat_of(restored, old_token.replace(table.id, restored.id)) is None
    assert keys.invitation(restored) != old_invitation
    assert move(restored, "say", text="Play goes on.").seq == 13


def test_a_backup_is_due_only_after_play_and_ten_minutes(library, table, move):
    assert is_due(library, table, EVENING)
    back_up(library, table, EVENING)
    assert not is_due(library, table, EVENING + 600 * MINUTE)
    move(table, "say", text="More.")
    assert [is_due(library, table, EVENING + minutes * MINUTE) for minutes in (9, 10)] == [False, True]


def test_the_six_newest_backups_are_kept_and_the_last_of_each_of_ten_days_of_play(library, table, move):
    made = {}
    for week, turn in [*product(range(11), range(2)), *product([11], range(8))]:
        move(table, "say", text="More.")
        made[week, turn] = back_up(library, table, EVENING + timedelta(weeks=week) + 10 * turn * MINUTE)
    kept = [made[week, 1] for week in range(2, 11)] + [made[11, turn] for turn in range(2, 8)]
    assert backups_of(library, table.id) == kept[::-1]
    assert len(list((library.backups / table.id).iterdir())) == len(kept)
    assert restore(library, table.id, kept[0].seq).last.seq == kept[0].seq
    with pytest.raises(NotFound, match="no backup that ends at entry 13"):
        restore(library, table.id, 13)


def test_a_backup_does_not_wait_for_a_move_that_is_being_saved_and_holds_none_of_it(library, table):
    with closing(sqlite3.connect(table.path)) as saving:
        saving.execute("DELETE FROM records")
        back_up(library, table)
    assert restore(library, table.id).state == table.state


def test_a_table_that_has_been_damaged_pushes_out_no_backup_and_is_restored(library, table, monkeypatch):
    monkeypatch.setattr("sideman.store.file.CHECKED_BYTES", 0)  # however large it is
    sound = back_up(library, table, EVENING)
    table.close()
    with table.path.open("r+b") as file:
        file.seek(8192)  # an index, which opening the table does not read
        file.write(bytes(4096))
    with pytest.raises(Unavailable, match="damaged"):
        back_up(library, table)
    assert list((library.backups / table.id).iterdir()) == [sound.path]
    assert restore(Library(library.folder), table.id).state == table.state


def test_a_damaged_backup_is_named_and_makes_no_table(library, table):
    backup = back_up(library, table)
    backup.path.write_bytes(backup.path.read_bytes()[:5000])
    with pytest.raises(Unavailable, match=f"{backup.path.name} is damaged"):
        restore(library, table.id)
    assert library.ids() == [table.id]
