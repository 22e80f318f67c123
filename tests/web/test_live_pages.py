"""What a page's own address pushes, and what it answers to a poll."""

import asyncio
import json
from contextlib import ExitStack
from functools import partial

import pytest
from fastapi import Request

from sideman.rules.catalog import load_game
from sideman.store.keys import Keys
from sideman.store.library import Library
from sideman.table.records import GM_SEAT
from sideman.web.access import Visit
from sideman.web.host import Host
from sideman.web.live.replies import prepared_page
from sideman.web.pages.play import play_page


@pytest.fixture
def follow():
    """Opens the stream of a seat's page as it stands, and gives its updates."""
    with ExitStack() as streams:

        def open_stream(client, path=""):
            headers = {"Accept": "text/event-stream", **asking(client, client.get().json()["seq"])}
            reply = streams.enter_context(
                client.server.http.stream("GET", f"/t/{client.table}{path}", headers=headers)
            )
            events = (json.loads(line[6:]) for line in reply.iter_lines() if line.startswith("data: "))
            assert "page" not in next(events)
            return (event for event in events if "page" in event)

        yield open_stream


def asking(client, after):
    return {"Authorization": f"Bearer {client.token}", "Sideman-After": str(after)}


def test_a_page_is_pushed_what_its_seat_may_see_and_no_sign_of_the_rest(server, follow):
    gm = server.open_table()
    ana = gm.join("Ana")
    theirs, hers = follow(gm), follow(ana)
    [lurker] = gm.move("add-npcs", line="Lurker, +1")["result"]["pieces"]
    secret = next(theirs)
    assert "Lurker" in secret["page"] and secret["changed"] == [lurker]
    said = gm.move("say", text="Aloud")
    update = next(hers)
    assert (update["seq"], update["changed"], update["told"]) == (said["seq"], [], [[said["seq"], "Aloud"]])
    assert "Lurker" not in update["page"]


def test_only_the_parts_that_have_changed_are_pushed(server, follow):
    gm = server.open_table()
    first, second = gm.move("add-npcs", line="Thug x2, +1, Health 5")["result"]["pieces"]
    updates = follow(gm)
    gm.move("change-health", pieces=[first], amount="1")
    page = next(updates)["page"]
    assert f'id="status-{first}"' in page and second not in page and 'id="page"' not in page


@pytest.mark.parametrize(
    ("path", "move", "fields", "shown"),
    [
        ("/log", "say", {"text": "Onward"}, "Onward"),
        ("/rulings", "set-ruling", {"name": "costly-damage", "value": "always-one"}, '"always-one" checked'),
        ("/people", "rename-table", {"name": "Sunday"}, "Scan to join Sunday"),
        ("/odds", "rename-table", {"name": "Saturday"}, "Saturday"),
        ("/survival", "add-npcs", {"line": "Lurker, +1"}, "Lurker"),
        (
            "/characters/character-2",
            "revise",
            {"character": "character-2", "edits": [{"path": "name", "value": "Zed"}]},
            "Zed",
        ),
    ],
)
def test_every_page_of_a_table_is_live(server, follow, path, move, fields, shown):
    gm = server.open_table(demo=True)
    updates = follow(gm, path)
    gm.move(move, **fields)
    assert shown in next(updates)["page"]


def test_a_poll_gets_nothing_until_something_has_happened(server):
    gm = server.open_table()
    assert server.http.get(f"/t/{gm.table}", headers=asking(gm, 1)).status_code == 204
    gm.move("say", text="Onward")
    update = server.http.get(f"/t/{gm.table}", headers=asking(gm, 1)).json()
    assert update["seq"] == 2 and "Onward" in update["page"] and "data-same" not in update["page"]


def test_a_pages_stream_ends_when_its_link_is_revoked_or_its_character_goes(server, follow):
    gm = server.open_table(demo=True)
    ana = gm.join("Ana")
    hers, builder = follow(ana), follow(gm, "/characters/character-2")
    gm.move("remove", piece="character-2")
    assert "character-2" in next(hers)["changed"]
    gm.move("renew-seat", seat=ana.get().json()["you"]["id"])
    assert list(hers) == list(builder) == []


def test_a_filled_form_is_sent_its_slots_only_when_they_change(server, follow):
    gm = server.open_table()
    ana = gm.join("Ana")
    hero = ana.move("add-character", seed=1)["result"]["character"]
    [thug] = gm.move("add-npcs", line="Thug, +1, Health 5", revealed=True)["result"]["pieces"]
    gm.move("change-health", pieces=[thug], amount="1")  # from here on its chip says "hurt"
    attack = {"character": hero, "action": "harm", "target": thug}
    ticket = ana.post("moves/act/form", chosen=attack, slots={"target": {}}).json()["ticket"]
    assert thug not in ana.post("moves/act/odds", **attack).json()["read"]
    updates = follow(ana)
    gm.move("change-health", pieces=[thug], amount="2")
    wounded = next(updates)
    assert wounded["forms"] == [ticket] and "down" not in str(wounded["slots"])
    gm.move("change-health", pieces=[thug], amount="1")
    assert next(updates)["slots"] == {}
    gm.move("change-health", pieces=[thug], amount="3")
    [(name, slot)] = next(updates)["slots"][ticket].items()
    assert name == "target" and "<b>down</b>" in slot
    gm.move("hand-over", character=hero, seat="seat-0")
    assert next(updates)["forms"] == []


def test_a_form_with_suggestions_is_not_sent_slots_that_lack_them(server, follow):
    gm = server.open_table("jazzcats")
    cat = gm.move("add-character", seed=1)["result"]["character"]
    form = gm.post("moves/harm/form", chosen={"piece": cat, "amount": "2d20>15"}, slots={"amount": {}})
    assert "data-fills" in form.json()["html"]
    updates = follow(gm)
    gm.move("say", text="Onward")
    assert next(updates)["forms"] == []


def test_a_page_that_was_worked_out_before_an_entry_does_not_claim_to_show_it(tmp_path):
    host = Host(Library(tmp_path), Keys(tmp_path))
    table = host.library.create(load_game("jazz"), "Friday")

    async def work_out():
        table.move(GM_SEAT, "say", {"text": "Meanwhile"})
        return partial(play_page, playing="")

    request = Request({"type": "http", "path": "/", "headers": []})
    reply = asyncio.run(prepared_page(request, Visit(host, table, table.seat(GM_SEAT), ""), work_out))
    assert table.last.seq == 2 and b'data-seq="1"' in reply.body


def test_an_open_search_drops_a_page_that_is_hidden_again(server, follow):
    gm = server.open_table()
    ana = gm.join("Ana")
    page = gm.move("add-page", title="Letter", text="The butler did it.")["result"]["page"]
    gm.move("show-page", page=page)
    assert "1 match" in ana.page("/journal?q=butler").text
    updates = follow(ana, "/journal?q=butler")
    gm.move("show-page", page=page, to="nobody")
    pushed = next(updates)["page"]
    assert "Nothing matches" in pushed and "butler did it" not in pushed


def test_a_waiting_move_is_not_taken_for_a_character(server):
    gm = server.open_table()
    gm.move("real-dice", on=True)
    waiting = gm.move("free-roll", expression="2d6")
    assert waiting["waiting"] and gm.page(f"/characters/waiting-{waiting['seq']}").status_code == 404


def test_a_players_dock_names_whoever_is_waited_for_once(server):
    gm = server.open_table()
    ana, ben = gm.join("Ana"), gm.join("Ben")
    for seat in (gm, ben):
        seat.move("real-dice", on=True)
    for seat in (gm, gm, ben):
        seat.move("free-roll", expression="2d6")
    page = ana.page("").text
    assert page.count("Waiting for") == 1 and "Waiting for GM and Ben…" in page
