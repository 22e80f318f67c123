import pytest

from sideman.dice import TypedFaces
from sideman.games.jazz.damage import Attack, attack
from sideman.games.jazz.recovery import Wounds, rest
from sideman.games.jazz.success import Effort, roll
from sideman.rules import Refusal, Rolling, Rulings


def work(rule, inputs, *faces, **rulings):
    play = Rolling(
        TypedFaces(faces), Rulings({name.replace("_", "-"): value for name, value in rulings.items()})
    )
    result = rule(inputs, play)
    play.source.finish()
    return result


@pytest.mark.parametrize(
    ("faces", "level", "picks"),
    [
        ((1, 1), "failure", 0),
        ((1, 2), "costly", 0),
        ((2, 3), "costly", 0),
        ((3, 3), "good", 0),
        ((4, 4), "good", 0),
        ((4, 5), "better", 1),
        ((5, 6), "better", 1),
        ((6, 6), "best", 3),
    ],
)
def test_six_is_costly_nine_good_twelve_better_and_fifteen_best(faces, level, picks):
    success = work(roll, Effort(trait=3), *faces)
    assert (success.level, success.picks) == (level, picks)


def test_beyond_their_competence_a_character_adds_nothing():
    assert work(roll, Effort(), 3, 4).total == 7


def test_gear_does_not_stack_with_a_trait():
    assert work(roll, Effort(trait=2, gear=3), 3, 3).total == 9
    assert work(roll, Effort(trait=2, gear=1), 3, 3).total == 8


def test_a_plot_point_raises_the_level_by_one():
    assert work(roll, Effort(plot_point=True), 4, 5).level == "better"
    assert work(roll, Effort(trait=3, plot_point=True), 6, 6).level == "best"


def test_a_plot_point_lifts_a_failure_only_by_ruling():
    assert work(roll, Effort(plot_point=True), 1, 1).level == "failure"
    assert work(roll, Effort(plot_point=True), 1, 1, plot_point_on_failure="yes").level == "costly"


def test_damage_is_a_d6_and_bonus_less_the_targets_d6_and_bonus():
    assert work(attack, Attack(trait=2, defense=1), 3, 4, 5, 2).damage == 4


def test_damage_is_never_below_zero():
    assert work(attack, Attack(trait=2, defense=3), 3, 4, 1, 6).damage == 0


def test_a_miss_rolls_no_damage():
    assert work(attack, Attack(), 1, 1).damage == 0


def test_a_costly_hit_deals_one_at_the_most():
    assert work(attack, Attack(), 3, 3, 6, 1).damage == 1
    assert work(attack, Attack(), 3, 3, 1, 6).damage == 0
    assert work(attack, Attack(), 3, 3, costly_damage="always-one").damage == 1


def test_each_pick_of_more_adds_a_d6():
    assert work(attack, Attack(trait=3), 6, 6, 1, 2, 3, 4, 5).damage == 8


def test_each_pick_of_better_adds_what_the_table_has_set():
    assert work(attack, Attack(trait=3, better=3), 6, 6, 4, 4).damage == 6
    assert work(attack, Attack(trait=3, better=3), 6, 6, 4, 4, better_damage="2").damage == 9


def test_the_penalty_is_on_the_damage_roll_too():
    hit = work(attack, Attack(trait=2, penalty=1), 4, 4, 5, 2)
    assert (hit.total, hit.damage) == (9, 4)


def test_a_brief_rest_heals_half_of_what_is_lost_rounded_down():
    assert work(rest, Wounds(health=3, max=10)).health == 6


def test_a_brief_rest_heals_temporary_damage_whole():
    assert work(rest, Wounds(health=3, max=10, temporary=2)).health == 7
    assert work(rest, Wounds(health=0, temporary=10)).health == 10


@pytest.mark.parametrize("wounds", [{"health": 11, "max": 10}, {"health": 9, "max": 10, "temporary": 2}])
def test_impossible_wounds_are_refused(wounds):
    with pytest.raises(Refusal, match=r"above the max|more than the 1 lost"):
        Wounds.read(wounds)
