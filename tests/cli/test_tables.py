"""`sideman table`, mostly beside a running server."""

import json
from dataclasses import replace

import pytest

from sideman.rules.catalog import load_game
from sideman.store.library import Library


@pytest.fixture
def table(sideman, server):
    def run(*words, data=server.folder, fails=False):
        result = sideman(["table", *map(str, words), "--data", str(data)])
        assert result.exit_code == (2 if fails else 0), result.output
        return result.stderr if fails else json.loads(result.stdout) if "--json" in words else result.output

    return run


def test_a_table_in_play_is_exported_and_imported_and_the_server_opens_the_copy(server, table, tmp_path):
    gm = server.open_table(name="The Blue Note", demo=False)
    gm.join("Inés").move("say", text="Hello.")
    table("export", "the blue note", "-o", tmp_path / "blue.json")
    assert (tmp_path / "blue.json").read_text("utf-8") == table("export", gm.table) == gm.get("export").text
    copy = table("import", tmp_path / "blue.json", "--json")["id"]
    token = server.request("POST", f"/api/tables/{copy}/gm", server.host_token).json()["gm_token"]
    assert replace(gm, table=copy, token=token).log() == gm.log()
    assert gm.move("say", text="Play goes on.")["seq"] == 4

    ambiguous = table("log", "The Blue Note", fails=True)
    assert gm.table in ambiguous and copy in ambiguous
    assert "Did you mean 'The Blue Note'" in table("log", "The Blue Nose", fails=True)


def test_the_log_and_the_export_can_be_had_as_a_seat_sees_them(server, table):
    gm = server.open_table()
    ana = gm.join("Ana")
    gm.move("say", text="The butler did it.", hidden=True)
    gm.post("undo", seq=ana.move("free-roll", expression="2d6", dice=[3, 4])["seq"])
    assert table("log", gm.table, "--json")["entries"] == gm.log()
    assert table("log", gm.table, "--json", "--seat", "ana", "--last", 3)["entries"] == ana.log()[-3:]
    text = table("log", gm.table)
    assert "GM: say [secret]\n    The butler did it.\n" in text and "Ana: free-roll [undone]" in text
    assert "butler" not in table("export", gm.table, "--seat", "Ana")


def test_only_an_earlier_export_of_the_same_table_is_overwritten(server, table, tmp_path):
    gm, path = server.open_table(), tmp_path / "friday.json"
    gm.join("Ana")
    table("export", gm.table, "-o", path)
    gm.move("say", text="Later.")
    table("export", gm.table, "-o", path)
    for words in (
        ["export", server.open_table(name="Other").table],
        ["export", gm.table, "--seat", "Ana"],
        ["log", gm.table],
    ):
        assert "would be overwritten" in table(*words, "-o", path, fails=True)
    assert "would be overwritten" in table("export", gm.table, "-o", tmp_path, fails=True)
    assert "No such file" in table("export", gm.table, "-o", tmp_path / "no" / "where", fails=True)
    assert list(tmp_path.iterdir()) == [path] and "Later." in path.read_text("utf-8")


def test_a_running_server_heeds_a_delete_and_an_undelete(server, table):
    gm = server.open_table(name="Doomed")
    table("delete", "Doomed")
    assert gm.post("rolls", expression="d6").status_code == 401
    assert "Doomed" in table("list").partition("In the trash:")[2]
    assert "in the trash" in table("log", gm.table, fails=True)
    table("undelete", "doomed")
    assert gm.post("rolls", expression="d6").is_success


@pytest.mark.parametrize("harm", [lambda path: path.write_text("junk" * 99), lambda path: path.unlink()])
def test_a_table_whose_file_is_ruined_or_gone_is_restored_by_its_id(table, tmp_path, harm):
    saved = Library(tmp_path).create(load_game("jazz"), "Friday")
    assert "no backup" in table("restore", "Friday", data=tmp_path, fails=True)
    table("backup", "Friday", data=tmp_path)
    harm(saved.path)
    assert "to entry 1" in table("backups", saved.id, data=tmp_path)
    restored = table("restore", saved.id, "--json", data=tmp_path)
    listed = table("list", "--json", data=tmp_path)
    assert listed["tables"] == [restored] and restored["name"] == "Friday"
    assert len(listed["faults"]) == saved.path.exists()


def test_text_from_an_import_cannot_steer_the_terminal_or_pass_for_an_entry(server, table, tmp_path):
    file = server.open_table().get("export").json()
    file["log"][0] |= {"by": "\x1b[2J\x9b2J", "note": "x\n2  GM: forged"}
    (tmp_path / "odd.json").write_text(json.dumps(file))
    table("import", tmp_path / "odd.json", data=tmp_path)
    log = table("log", "Friday", data=tmp_path)
    assert "\\x1b[2J\\x9b2J" in log and "\n    2  GM: forged" in log
    assert not {"\x1b", "\x9b"} & set(log + table("export", "Friday", data=tmp_path))


def test_what_is_not_an_export_is_refused_by_name_and_no_folder_is_made(table, marlowe, tmp_path):
    data = tmp_path / "data"
    assert f"{marlowe}: It is not valid JSON" in table("import", marlowe, data=data, fails=True)
    assert "No such file" in table("import", tmp_path / "absent", data=data, fails=True)
    assert "There are no tables" in table("list", data=data)
    assert not data.exists()
