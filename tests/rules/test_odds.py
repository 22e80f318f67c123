from fractions import Fraction

import pytest

from sideman.rules import Origin, Refusal, Ruling, Rulings, chances

EDGE = Ruling.number("edge", Origin.SUPPLIED, "A bonus.", 0)


def test_a_later_roll_may_depend_on_an_earlier_one():
    odds = chances(lambda play: {"total": play.roll(f"{play.roll('1d2', 'Count')}d2", "Total")})
    assert odds.fields["total"] == {
        1: Fraction(1, 4),
        2: Fraction(3, 8),
        3: Fraction(1, 4),
        4: Fraction(1, 8),
    }


def test_dice_with_no_end_leave_an_exact_remainder():
    odds = chances(lambda play: {"high": play.roll("1d6!", "Roll") > 6})
    assert 0 < odds.remainder < 1e-9
    assert odds.fields["high"] == {False: Fraction(5, 6), True: Fraction(1, 6) - odds.remainder}


def test_a_question_gets_its_default_answer():
    assert chances(lambda play: {"go": play.confirm("go", "Go?", of=None, default=True)}).fields == {
        "go": {True: 1}
    }


def test_odds_name_the_rulings_that_any_path_relied_on():
    odds = chances(
        lambda play: {"total": play.roll("1d2-1", "Roll") and play.ruling(EDGE)}, Rulings({"edge": "5"})
    )
    assert list(odds.fields["total"]) == [0, 5]
    assert [(each.name, each.value) for each in odds.rulings] == [("edge", "5")]


def test_a_rule_with_too_many_paths_is_refused():
    with pytest.raises(Refusal, match="too large"):
        chances(lambda play: {"total": sum(play.roll("1d6", "Die") for _ in range(3))}, most_paths=215)
