"""Pages that are renewed part by part, against the same pages rendered from nothing."""

import re
from functools import partial
from random import Random

import pytest

from sideman.rules import Character
from sideman.rules.catalog import load_game
from sideman.testing.crowd import Crowd
from sideman.web.access import Visit
from sideman.web.live import parts, variables, watched
from sideman.web.live.windows import Window, Windows
from sideman.web.pages.play import play_page
from tests.games.bundled import GAMES


class Browser:
    """One seat's window on the play page. A GM's has every Manage open."""

    def __init__(self, table, windows, seat, manages=False, playing=""):
        self.visit = Visit(None, table._saved, table._saved.seat(seat), "")
        self.windows = windows
        self.manages = manages
        self.playing = playing
        self.had = None

    def show(self, windows):
        opened = frozenset(f"manage-{each}" for each in self.visit.table.state if self.manages)
        window = Window(self.visit.seat.id, self.playing, opened)
        return windows.show(self.visit, window, partial(play_page, playing=self.playing)).page

    def renew(self):
        """What would be pushed to it."""
        had, self.had = self.had, self.show(self.windows)
        return self.had.written(had)


@pytest.fixture
def renders(monkeypatch):
    """The templates that are rendered."""
    names, render = [], parts.render
    monkeypatch.setattr(parts, "render", lambda name, *rest: names.append(name) or render(name, *rest))
    return names


@pytest.mark.parametrize("game", GAMES)
def test_a_page_that_reuses_and_shares_parts_is_the_page_rendered_afresh(game, tabletop, monkeypatch):
    monkeypatch.setattr(variables.secrets, "randbits", lambda _: 0)
    rng, table, windows = Random(2), tabletop(load_game(game)), Windows()
    crowd = Crowd(table, rng)
    browsers = [Browser(table, windows, seat) for seat in (table.gm, *crowd.players[:2], "seat-1")]
    played = table.view().every(Character)[-1]
    browsers.append(Browser(table, windows, table.gm, manages=True, playing=played.id))
    for step in [crowd.move, crowd.answer, crowd.whisper, crowd.move, crowd.undo] * 4:
        step(rng)
        for browser in rng.sample(browsers, 4):  # one misses this entry, and any may be the first to work
            browser.renew()
            assert browser.had.written() == browser.show(Windows()).written()


@pytest.fixture
def jazz(tabletop):
    """A table, and the browsers of its GM and of three players with characters."""
    table, windows = tabletop(load_game("jazz")), Windows()
    players = [table.join(name) for name in ("Ana", "Bo", "Cy")]
    for seed, seat in enumerate(players):
        table.move("add-character", seat, seed=seed)
    table.npcs("Thug x3, +1, Health 5")
    browsers = [Browser(table, windows, seat) for seat in (table.gm, *players)]
    for browser in browsers:
        browser.renew()
    return table, browsers


def test_a_free_roll_is_rendered_once_for_the_gm_and_once_for_all_the_players(jazz, renders):
    table, browsers = jazz
    table.move("free-roll", expression="41")
    pushed = [browser.renew() for browser in browsers]
    assert renders.count("parts/log_entry.html") == renders.count("parts/dock.html") == 2
    assert set(renders) == {"parts/log_entry.html", "parts/dock.html", "parts/entries.html"}
    assert all("41 = 41" in page and "Thug" not in page and "Any dice" not in page for page in pushed)


def test_a_wound_renders_one_status_for_everyone_and_sends_no_other(jazz, renders):
    table, browsers = jazz
    thug = list(table.state)[-1]
    table.move("override", record=thug, path="health", value=2)
    pushed = [browser.renew() for browser in browsers]
    assert (renders.count("parts/status.html"), renders.count("parts/card.html")) == (1, 0)
    assert [re.findall(r'<div class="status" id="status-([^"]+)"', page) for page in pushed] == [[thug]] * 4


def test_a_spent_turn_renders_nothing_of_the_other_players_panels(jazz, renders, monkeypatch):
    table, browsers = jazz
    table.move("next-round")
    for browser in browsers:
        browser.renew()
    hero = next(each for each in table.view().every(Character) if each.owner)
    table.move("pass", character=hero.id)
    renders.clear()
    offered, offer = [], watched.offer
    monkeypatch.setattr(watched, "offer", lambda *given: offered.append(given[3]) or offer(*given))
    for browser in browsers[1:]:
        browser.renew()
    assert renders.count("parts/play_panel.html") == 1 and "parts/status.html" not in renders
    assert {chosen["character"] for chosen in offered} == {hero.id}


def test_a_manage_panel_is_filled_only_once_it_is_opened_and_only_for_the_gm(jazz):
    _, (gm, ana, *_) = jazz
    assert "managing-" not in gm.had.written()
    gm.manages = ana.manages = True
    assert "managing-" in gm.renew()
    assert "managing-" not in ana.renew()
