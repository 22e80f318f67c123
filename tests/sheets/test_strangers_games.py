import re
from pathlib import Path

import pytest

from sideman.errors import Unavailable
from sideman.sheets import PAPERS, print_blank, print_sheets, print_summary
from tests.sheets.reading import Words, overflow, pages

ODA = ("walk", {"name": "Oda", "spells": [{"name": "Spark", "mana_cost": 3}], "skills": {"Riding": 4}})

FACTS = """
    def facts(self, rulings):
        yield Fact("Body", "Health", str(self.hit_points * 2), "twice the hit points", GAME.rulings)
        yield from (Fact("Skills", name, signed(rank)) for name, rank in self.skills.items())
"""
PACE = 'rulings=[Ruling.number("pace", Origin.SUPPLIED, "Miles in a day.", 20)]'

WORDY = """
    rulings=[
        Ruling.choice(f"ruling-about-thing-{n}", Origin.RULING, "The text is unclear. " * 8,
                      {"as-it-is-written": "This is what it then means. " * 4, "other": "Not so."})
        for n in range(22)
    ],
    summary={f"Part {n}": ["A rule that takes quite a few words to set down. " * 2] * 5 for n in range(7)},
"""


def test_a_game_with_no_design_and_no_facts_prints_its_fields(install):
    install()
    words = Words(print_sheets([ODA], {}, "a4"))
    for line in ("Oda", "Hit points 7", "Spells Spark mana cost 3", "Riding 4", "Made for this test."):
        assert line in words


def test_its_blank_sheet_has_the_labels_and_no_values(install):
    install()
    assert "Character Hit points Motto Spells Skills" in Words(print_blank("walk", {}, "a4"))


def test_a_game_with_no_design_prints_its_facts_with_reasons_and_rulings(install):
    install(sheet=FACTS, game=PACE)
    words = Words(print_sheets([ODA], {}, "a4"))
    assert "Health twice the hit points 14 a" in words
    assert "a pace = 20 (supplied). Miles in a day." in words


def test_games_share_a_pdf_and_each_takes_its_own_rulings(install):
    install(sheet=FACTS, game=PACE)
    result = print_sheets([ODA, ("jazz", {"name": "Ada"})], {"Pace": "5", "health": "12"}, "letter")
    assert "pace = 5" in Words(result, page=0)
    assert "health = 12" in Words(result, page=1)
    assert "Made for this test." not in Words(result, page=1)


def test_the_design_in_the_manual_works(install):
    manual = (Path(__file__).parents[2] / "docs/sheets.md").read_text("utf-8")
    install(sheet=FACTS, game=PACE, design=re.search(r"```typst\n(.*?)```", manual, re.DOTALL)[1])
    words = Words(print_sheets([ODA], {}, "a4"))
    for line in ("A wanderer", "Health 14 a", "Riding +4", "Friends"):
        assert line in words
    assert "Wounds" in Words(print_blank("walk", {}, "a4"))


def test_a_broken_design_is_reported_with_its_line(install):
    install(design="#let sheet(c) = c.sheet.luck")
    with pytest.raises(Unavailable, match=r'(?s)"luck".*sheet\.typ:1'):
        print_sheets([ODA], {}, "a4")


@pytest.mark.parametrize("paper", PAPERS)
def test_the_summary_of_a_wordy_game_is_still_one_page(install, paper):
    install(game=WORDY)
    summary = print_summary("walk", {}, paper)
    assert len(pages(summary)) == 1
    assert "ruling-about-thing-21" in Words(summary)
    assert overflow(summary) == []


def test_a_game_with_no_summary_or_rulings_still_has_its_page(install):
    install()
    assert "A game of roads." in Words(print_summary("walk", {}, "a4"))
