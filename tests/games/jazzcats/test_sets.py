from collections import Counter, defaultdict
from fractions import Fraction

import pytest

from sideman.games.jazzcats.sets import Outcome, Sets, chance_of_encores, gig_odds, roll_gig
from sideman.rules import Rolling, Rulings


class OutOfDiceError(Exception):
    pass


def every_gig(sets, most_dice, faces=()):
    """Play the rule with each run of faces that ends the gig within so many dice."""
    left = list(faces)

    def source(count, die):
        if not left:
            raise OutOfDiceError
        return [left.pop(0)]

    try:
        outcomes = roll_gig(Sets(sets=sets), Rolling(source)).outcomes
    except OutOfDiceError:
        for face in range(1, 7) if len(faces) + sets - ends(faces) <= most_dice else ():
            yield from every_gig(sets, most_dice, (*faces, face))
    else:
        yield outcomes, Fraction(1, 6 ** len(faces))


def ends(faces):
    return sum(-1 if face == 6 else 1 for face in faces)


def heals_die_by_die(sets, most_encores):
    """The chance of each number of heals, by following every gig one die at a time."""
    going, done = {(sets, 0, 0): Fraction(1)}, defaultdict(Fraction)
    while going:
        after = defaultdict(Fraction)
        for (dice, heals, encores), chance in going.items():
            if not dice:
                done[heals] += chance
            elif encores <= most_encores:
                for face in range(1, 7):
                    state = (
                        (dice + 1, heals, encores + 1)
                        if face == 6
                        else (dice - 1, heals + (face == 1), encores)
                    )
                    after[state] += chance / 6
        going = after
    return done


def test_each_face_has_its_outcome(work):
    outcomes = [work(f"gig --dice {face}")["outcomes"] for face in range(1, 6)]
    assert outcomes == [["heal"], ["fix"], ["slang"], ["spell"], ["vice"]]


def test_an_encore_is_two_more_rolls_even_within_an_encore(work):
    assert work("gig --dice 6,3,3")["outcomes"] == ["slang", "slang"]
    assert work("gig --sets 2 --dice 6,6,6,1,2,3,4,5")["outcomes"] == list(Outcome)


def test_the_command_plays_up_to_three_sets(sideman, work):
    assert len(work("gig --sets 3 --dice 1,1,1")["outcomes"]) == 3
    assert sideman("jazzcats gig --sets 4").exit_code == 2


@pytest.mark.parametrize("sets", [1, 2, 3])
def test_the_chance_of_each_number_of_encores_is_that_of_playing_every_gig(sets):
    played = Counter()
    for outcomes, chance in every_gig(sets, 5):
        played[len(outcomes) - sets] += chance
    assert len(played) > 1
    assert played == {encores: chance_of_encores(encores, sets) for encores in played}


@pytest.mark.parametrize("sets", [1, 2, 3])
def test_the_odds_are_those_of_enumeration_with_an_exact_remainder(sets):
    odds = gig_odds(Sets(sets=sets), Rulings())
    enumerated = heals_die_by_die(sets, most_encores=max(odds.fields["heal"]) - sets)
    assert odds.fields == dict.fromkeys(["heal", "fix", "slang", "spell", "vice"], enumerated)
    assert 0 < odds.remainder == 1 - sum(enumerated.values()) < Fraction(1, 10**9)
