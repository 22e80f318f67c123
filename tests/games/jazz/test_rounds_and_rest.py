import pytest

from sideman.games.jazz.pieces import Hero
from sideman.rules import Refusal
from tests.evening import FAILURE, GOOD


def yet_to_act(evening):
    return [hero.name for hero in evening.view().all(Hero) if hero.has_turn]


def test_each_character_has_one_turn_a_round(evening):
    evening.move("next-round")
    evening.act(*FAILURE)
    evening.move("pass", evening.ben, character=evening.otis)
    assert yet_to_act(evening) == ["Thug 1", "Thug 2"]
    with pytest.raises(Refusal, match="no turn left"):
        evening.act(*FAILURE)
    evening.move("next-round")
    assert len(yet_to_act(evening)) == 4


def test_characters_go_in_the_order_that_the_gm_calls(evening):
    evening.move("next-round")
    evening.move("call", character=evening.otis)
    with pytest.raises(Refusal, match="called on Otis"):
        evening.act(*FAILURE)
    evening.move("pass", evening.ben, character=evening.otis)
    assert evening.act(*FAILURE).result["level"] == "failure"


def test_someone_deprived_of_their_turn_loses_this_one_or_else_the_next(evening):
    evening.move("next-round")
    evening.move("pass", character=evening.thug)
    evening.act(*GOOD, action="take-turn", target=evening.thug)
    assert "Thug 1 loses this turn." in evening.move("next-round").headline
    evening.act(*GOOD, action="take-turn", target=evening.other_thug)
    assert yet_to_act(evening) == ["Otis"]
    evening.move("next-round")
    assert len(yet_to_act(evening)) == 4


def test_someone_granted_a_turn_goes_twice(evening):
    evening.move("next-round")
    evening.act(*GOOD, action="grant-turn", target=evening.otis)
    evening.move("pass", evening.ben, character=evening.otis)
    assert "Otis" in yet_to_act(evening)
    evening.move("pass", evening.ben, character=evening.otis)
    assert "Otis" not in yet_to_act(evening)


def test_outside_rounds_anyone_acts_at_any_time(evening):
    evening.move("next-round")
    evening.act(*FAILURE)
    evening.move("end-rounds")
    assert [evening.act(*FAILURE).result["total"] for _ in range(2)] == [5, 5]


def test_after_one_brief_rest_only_the_night_heals_more(evening):
    evening.hurt(evening.marlowe, 9)
    evening.move("rest")
    evening.hurt(evening.marlowe, 2)
    assert "brief-rest" in evening.move("rest").rulings
    assert evening.hero(evening.marlowe).health == 3
    evening.move("rest", night=True)
    assert evening.hero(evening.marlowe).health == 10


def test_by_ruling_a_second_brief_rest_halves_new_wounds(evening):
    evening.rule("brief-rest", "new-wounds")
    evening.hurt(evening.marlowe, 8)
    evening.move("rest")
    evening.hurt(evening.marlowe, 4)
    evening.move("rest")
    assert evening.hero(evening.marlowe).health == 4


def test_temporary_damage_heals_at_every_brief_rest(evening):
    for _ in range(2):
        evening.shoot(*GOOD, 6, 1, temporary=True)
        assert not evening.hero(evening.thug).conscious
        evening.move("rest", character=evening.thug)
        assert evening.hero(evening.thug).health == 5


def test_resting_the_party_leaves_its_foes_as_they_are(evening):
    evening.hurt(evening.thug, 4)
    evening.move("rest", night=True)
    assert evening.hero(evening.thug).health == 1


def test_turns_cannot_be_piled_up_before_the_rounds_begin(evening):
    for _ in range(2):
        evening.act(*GOOD, action="grant-turn", target=evening.otis)
        evening.act(*GOOD, action="take-turn", target=evening.thug)
    evening.move("next-round")
    evening.move("pass", evening.ben, character=evening.otis)
    assert yet_to_act(evening) == ["Inés Marlowe", "Thug 2"]
    evening.move("next-round")
    assert len(yet_to_act(evening)) == 4


def test_by_setting_turns_granted_outside_rounds_are_kept(evening):
    evening.rule("turns-outside-rounds", "keep")
    assert evening.act(*GOOD, action="grant-turn", target=evening.otis).rulings == ["turns-outside-rounds"]
    evening.move("next-round")
    evening.move("pass", evening.ben, character=evening.otis)
    assert "Otis" in yet_to_act(evening)


def test_a_new_health_setting_reaches_those_in_play_who_have_none_of_their_own(evening):
    [guard] = evening.npcs("Guard")
    evening.hurt(guard, 3)
    evening.rule("health", 15)
    assert [evening.hero(each).health for each in (guard, evening.marlowe)] == [12, 10]
