import gc

import pytest

from sideman.games.jazz import act
from sideman.rules import Conflict, Forbidden, Refusal
from tests.evening import BETTER, COSTLY, FAILURE, GOOD


def test_a_waiting_move_goes_on_after_a_restart(evening):
    evening.shoot(*BETTER)
    evening.restart()
    assert evening.answer("more", dice=[1, 1, 1]).result["damage"] == {evening.thug: 3}


def test_a_waiting_move_keeps_its_inputs_and_rulings(evening):
    evening.shoot(*BETTER, 1, 2)
    evening.rule("better-damage", 50)
    evening.move("override", record=evening.marlowe, path="penalty", value=3)
    assert evening.answer("better").result["damage"] == {evening.thug: 2}


def test_a_waiting_move_ends_on_the_table_as_it_is_by_then(evening):
    evening.shoot(*BETTER, 1, 2)
    evening.hurt(evening.thug, 2)
    evening.answer("better")
    assert evening.hero(evening.thug).health == 1


def test_what_a_move_did_before_it_paused_is_done_once(evening):
    evening.shoot(*COSTLY, 6, 1)
    assert evening.hero(evening.thug).health == 4
    evening.answer("gear")
    evening.answer("Lockpick set")
    assert evening.hero(evening.thug).health == 4


def test_one_open_choice_does_not_block_the_table(evening):
    evening.shoot(*BETTER)
    assert evening.move("free-roll", evening.ben, expression="5").result == {"total": 5}
    assert evening.question.label == "picks"


def test_only_the_one_asked_and_the_gm_may_answer(evening):
    evening.act(*BETTER)
    with pytest.raises(Forbidden, match="someone else"):
        evening.answer("more", seat=evening.ben)
    assert not evening.answer("more", seat=evening.gm).waiting


def test_a_question_follows_its_character_to_another_seat(evening):
    evening.act(*BETTER)
    evening.move("remove-seat", seat=evening.ana)
    assert evening.asked == evening.gm
    evening.move("hand-over", character=evening.marlowe, seat=evening.ben)
    assert evening.answer("more", seat=evening.ben).result["picks"] == ["more"]


def test_a_move_whose_rule_has_changed_under_it_stops_and_can_be_cancelled(evening, monkeypatch):
    entry = evening.act(*BETTER)
    monkeypatch.setattr(act, "roll", lambda effort, play, actor: play.roll("3d6", "Action"))
    with pytest.raises(Conflict, match="needs 3d6 but had 2d6"):
        evening.answer("more")
    evening.cancel(entry)
    assert evening.question is None


def test_a_player_may_cancel_only_before_their_dice_are_rolled(evening):
    with pytest.raises(Forbidden, match="dice have been rolled"):
        evening.cancel(evening.act(*BETTER), evening.ana)
    evening.move("real-dice", evening.ben, on=True)
    entry = evening.move("act", evening.ben, character=evening.otis)
    assert "Ben cancels this." in evening.cancel(entry, evening.ben).headline


def test_each_person_is_asked_for_their_own_real_dice(evening):
    for seat in (evening.ana, evening.gm):
        evening.move("real-dice", seat, on=True)
    evening.shoot()
    evening.answer(dice=GOOD)
    assert (evening.question.prompt, evening.asked) == ("Damage: roll 1d6", evening.ana)
    evening.answer(dice=[2])
    assert (evening.question.prompt, evening.asked) == ("Thug 1 defends: roll 1d6", evening.gm)
    evening.load_dice(1)
    entry = evening.answer()
    assert [line.real for line in entry.working if line.dice] == [True, True, False]
    assert evening.hero(evening.thug).health == 2


def test_real_dice_that_explode_are_asked_for_again(evening):
    evening.move("real-dice", evening.ana, on=True)
    evening.move("free-roll", evening.ana, expression="2d6!")
    evening.answer(dice=[6, 2])
    assert evening.answer(dice=[3]).result == {"total": 11}


@pytest.mark.parametrize(
    ("dice", "cause"), [([7, 1], "7"), ([3], "dice"), ([*FAILURE, 3], "dice"), ([*BETTER, 3], "Make 1 pick")]
)
def test_bad_real_dice_are_refused_and_change_nothing(evening, dice, cause):
    before = evening.whole_log
    with pytest.raises(Refusal, match=cause):
        evening.shoot(dice=dice)
    assert evening.whole_log == before


def test_a_move_cancelled_before_it_has_rolled_costs_nothing(evening):
    evening.move("next-round")
    evening.move("real-dice", evening.ana, on=True)
    before = evening.state
    evening.cancel(evening.act(), evening.ana)
    assert evening.state == before


def test_a_move_and_its_answers_leave_nothing_for_the_garbage_collector(evening):
    """Each collection stops a whole server, so play must give it no reason to run."""

    def play():
        evening.shoot(*BETTER, 3, 3, 3, 3)
        while evening.question:
            evening.answer(*evening.question.default)
        evening.move("free-roll", expression="2d6+3")

    play()
    while gc.collect():  # what earlier tests left may take several passes
        pass
    gc.disable()
    try:
        play()
        assert gc.collect() == 0
    finally:
        gc.enable()
