from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sideman import Refusal, odds, roll
from sideman.dice import parse
from tests.dice.expressions import SEEDED, endless_pools, sums


@pytest.mark.parametrize(
    ("normal", "spellings"),
    [
        (
            "2d6+3",
            [
                "2 D6 + 3",
                " 2d6\t+\n3 ",
                "2\u00a0d\u00a06+3",
                "2D+3",
                "\ufeff2d6+3",
                "2d(2*3)+3",
                "/r 2d6+3",
                "+2d6+--3",
            ],
        ),
        ("1d20-2*3/2", ["d20 − 2 × 3 ÷ 2", "D20–2·3/2"]),
        ("4d6kh3", ["4d6k3", "4D6 KH 3", "4dk3"]),
        ("4d6dl1", ["4d6d1", "4d6d", "4d6pl1", "4d6dl"]),
        ("4d6dh1", ["4d6ph", "4d6dh"]),
        ("2d6r1", ["2d6rr1", "2d6r", "2d6r=1"]),
        ("2d6!", ["2d6x", "2d6e6", "2d6!=6"]),
        ("2d6r6!", ["2d6rr6e"]),
        ("2d6!6!6", ["2d6xx"]),
        ("2d6min2max5", ["2d6mi2ma5"]),
        ("5d10>=8", ["5d10cs>=8", "5d10 ≥ 8"]),
        ("4dFr=-1", ["4dfr", "4DF r = −1"]),
    ],
)
def test_the_spellings_of_other_tools_are_read(normal, spellings):
    assert [parse(text).text for text in spellings] == [normal] * len(spellings)


def test_the_reading_says_in_words_what_a_disputed_spelling_means():
    assert parse("4d6r1d1 / 2").reading == (
        "4 6-sided dice (reroll any that shows 1 until it does not, then drop the lowest 1) "
        "divided by 2 (rounded down)"
    )


def test_labels_and_comments_stay_as_they_were_typed():
    rolled = roll("1d6 [Fire #2 – ≥ hot] # To the [Door] 🧙\u200d♂", dice=[4])
    assert (rolled.working, rolled.comment) == ("1d6 (4) [Fire #2 – ≥ hot] = 4", "To the [Door] 🧙\u200d♂")


@pytest.mark.parametrize(
    ("before", "after", "mend"),
    [
        ("", "", "such as 3 or 2d6"),
        ("2d6+", "", "such as 3 or 2d6"),
        ("2d6 ", "1d8", "operator is missing"),
        ("1d20 ", "damage", "comment after #"),
        ("1d20 + ", "dex", "number or dice"),
        ("1d6!", "p", "not a modifier"),
        ("2*", "(1d6+2", "never closed"),
        ("1d6", ")", "closes nothing"),
        ("1d6 ", "[fire", "Add ]"),
        ("1d6*1", ".5", "whole numbers"),
        ("(1d6)", "x2", "write *"),
        ("(2d6)", "kh1", "straight after its dice"),
        ("1d20+5", ">=15", "success count"),
        ("2d6min", "", "min3"),
        ("1d", "0", "sides"),
        ("1d", "(1d6)", "cannot be rolled"),
        ("1/", "0", "zero"),
        ("d1", "!", "explode"),
        ("d1", "!!", "explode"),
        ("1d6", "r<7", "never stop"),
        ("", "99999999d6", "too many dice"),
        ("15000d6+", "15000d6", "too many dice"),
        ("1+", "9" * 20, "too large"),
    ],
)
def test_an_error_points_at_the_place_and_suggests_the_mend(before, after, mend):
    with pytest.raises(Refusal) as refusal:
        parse(before + after)
    _, text, caret, advice = str(refusal.value).splitlines()
    assert (text, caret) == (f"  {before}{after}", f"  {' ' * len(before)}^")
    assert mend in advice


def test_input_up_to_the_limits_is_read():
    assert roll("(" * 64 + "1d1" + ")d1" * 64).total == 1
    assert dict(odds("-(" * 64 + "1d1" + "*1+0)" * 64)) == {1: 1}
    assert odds("1d2" + "*1" * 998).mean == 1.5
    assert odds("+".join(["d6"] * 333)).mean == 333 * 3.5
    assert roll("-" * 1999 + "1").total == -1


@pytest.mark.parametrize(
    "text", ["(" * 65 + "1" + ")" * 65, "1+" * 1000 + "1", "1d6" + "r1" * 21, "9" * 1999]
)
def test_input_past_the_limits_is_refused_in_a_few_lines(text):
    with pytest.raises(Refusal, match="limit") as refusal:
        parse(text)
    assert len(str(refusal.value)) < 300


@SEEDED
@given(sums | endless_pools)
def test_the_normal_form_means_the_same(text):
    normal = parse(text).text
    assert parse(normal).text == normal
    assert roll(normal, seed=1).working == roll(text, seed=1).working


WORDS = "d d d 0 1 2 6 20 % f k kh dl r ro ! !! x xo e mi max cs < > = ≥ + - * / ( ) [ ] # . ² ٣ İ"


@settings(SEEDED, max_examples=600)
@given(st.text() | st.lists(st.sampled_from([*WORDS.split(), " "]), max_size=12).map("".join))
def test_any_text_is_either_rolled_or_refused(text):
    with suppress(Refusal):
        rolled = roll(text, seed=1)
        assert rolled.working.endswith(f" = {rolled.total}")
        assert rolled.reading
