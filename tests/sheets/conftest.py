import sys

import pytest
import typst

from sideman.rules import catalog
from sideman.sheets import press

PLUGIN = """
from sideman.rules import *

class Spell(Model):
    name: Name = ""
    mana_cost: int = 1

class WalkerSheet(Sheet):
    hit_points: int = 7
    motto: Name | None = None
    spells: list[Spell] = []
    skills: dict[str, int] = {{}}
    {sheet}

class Walker(Character[WalkerSheet]):
    pass

GAME = Game("walk", "Long Walk", "A game of roads.", "Made for this test.", Walker, {game})
"""


@pytest.fixture(autouse=True)
def only_bundled_fonts(monkeypatch):
    monkeypatch.setattr(press, "_fonts", lambda: typst.Fonts(include_system_fonts=False))


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a stranger's game, called walk, through its entry point."""

    def install(sheet="", game="", design=None):
        (tmp_path / "walk").mkdir()
        (tmp_path / "walk/__init__.py").write_text(PLUGIN.format(sheet=sheet, game=game), "utf-8")
        if design:
            (tmp_path / "walk/sheet.typ").write_text(design, "utf-8")
        (info := tmp_path / "walk-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: walk\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[sideman.games]\nwalk = walk:GAME\n")
        monkeypatch.syspath_prepend(tmp_path)
        catalog._entry_points.cache_clear()

    yield install
    sys.modules.pop("walk", None)
    catalog._entry_points.cache_clear()
