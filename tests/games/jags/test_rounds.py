import pytest

from sideman.games.jags.pieces import Scene
from sideman.games.jags.rounds import up_next
from sideman.rules import Refusal


def test_a_round_is_six_seconds(fight):
    for _ in range(3):
        fight.round()
    assert fight.table.view().one(Scene).seconds == 18
    assert "18 seconds" in fight.table.move("end-rounds").headline


def test_initiative_is_init_less_the_roll_and_the_highest_goes_first(fight):
    assert fight.round(14, 9).headline == "Round 1. Guard +3 and Ana +1."
    fight.refuses("highest initiative goes first: Guard", "go", x=3, y=5)
    fight.table.move("end-turn", character=fight.guard)
    assert fight.play("go", x=3, y=5).result["rea"] == 5


def test_a_tie_goes_to_the_higher_init(fight):
    fight.rearm(fight.guard, init=16)
    fight.round(14, 15)
    assert up_next(fight.table.view()).id == fight.guard


def test_a_table_may_take_its_turns_in_any_order(fight):
    fight.table.rule("turns", "any-order")
    fight.round(20, 9)
    assert fight.play("go", x=3, y=5).result["rea"] == 5


def test_each_action_draws_on_a_pool_of_rea_that_refills_each_round(fight):
    fight.round()
    left = []
    for length in ("long", "short"):
        fight.play("act", length=length)
        left.append(fight[fight.ana].rea)
    assert left == [7, 4]
    fight.refuses("this costs 5, and Ana has 4 left", "act", length="medium")
    fight.round()
    assert fight[fight.ana].rea == 15


def test_a_turn_ends_by_itself_when_nothing_can_be_paid_for(fight):
    fight.round()
    fight.play("act", length="long")
    fight.play("act", length="medium")
    assert up_next(fight.table.view()).id == fight.guard


def test_a_plain_roll_costs_nothing_and_waits_for_nobody(fight):
    fight.round(20, 9)
    assert fight.play("act", target=12, dice=[1, 2, 6, 4]).result == {"roll": 7, "margin": 5, "success": True}
    assert fight[fight.ana].rea == 15


@pytest.mark.parametrize(("roll", "left"), [(10, 10), (11, 5)])
def test_init_made_by_5_gives_a_free_step_with_an_attack(fight, roll, left):
    fight.place(fight.ana, 5, 5)
    fight.round(roll, 12)
    fight.play("go", x=6, y=5)
    fight.swing()
    assert fight[fight.ana].rea == left


def test_the_free_step_may_follow_the_attack_and_comes_once(fight):
    fight.place(fight.ana, 6, 5)
    fight.round(10, 12)
    fight.swing()
    assert fight.price(3, 5) == 0
    fight.play("go", x=3, y=5)
    assert (fight[fight.ana].rea, fight.price(2, 5)) == (10, 5)


def test_without_an_attack_no_step_is_free(fight):
    fight.round(0, 12)
    assert [fight.play("go", x=2, y=y).result["rea"] for y in (4, 3)] == [5, 5]


def test_a_latecomer_rolls_initiative_once_and_is_given_a_square(fight):
    fight.round()
    [late] = fight.table.npcs("Late, REA 11")
    fight.table.move("roll-initiative", character=late, dice=[1, 1, 1, 1])
    assert (fight[late].initiative, fight[late].at) == (7, (9, 5))
    with pytest.raises(Refusal, match="once a round"):
        fight.table.move("roll-initiative", character=late)


def test_a_hidden_fighter_rolls_in_secret_and_holds_nobody_up(fight):
    [lurker] = fight.table.npcs("Lurker, REA 20", revealed=False)
    fight.round(12, 12, 0)
    assert fight[lurker].initiative == 20
    fight.play("go", x=3, y=5)
    assert "Lurker" not in repr(fight.table.log(fight.seat))


def test_a_player_cannot_raise_their_rea_during_a_round(fight):
    fight.round()
    fight.refuses("Only the GM changes", "revise", edits=[{"path": "rea", "value": 99}])
