import pytest

from sideman.games.jazz.effects import Action
from sideman.games.jazz.pieces import Wall
from sideman.rules import Refusal
from tests.evening import BEST, BETTER, COSTLY, FAILURE, GOOD


@pytest.mark.parametrize("action", Action)
def test_each_of_the_eleven_example_actions_and_any_other_can_be_tried(evening, action):
    entry = evening.act(*FAILURE, action=action, target=evening.otis, description="with style")
    assert entry.result == {"total": 5, "level": "failure"}
    assert "(with style)" in entry.headline
    assert evening.hero(evening.otis).health == 10


def test_harm_is_taken_from_health(evening):
    entry = evening.shoot(*GOOD, 2, 2)
    assert entry.result["damage"] == {evening.thug: 2}
    assert evening.hero(evening.thug).health == 3


def test_harm_that_comes_to_nothing_is_blocked(evening):
    assert "Blocked by Thug 1." in evening.shoot(*GOOD, 1, 6).headline


def test_health_stops_at_zero_where_a_character_is_unconscious(evening):
    assert "is unconscious" in evening.shoot(*GOOD, 6, 1).headline
    assert evening.hero(evening.thug).health == 0
    with pytest.raises(Refusal, match="unconscious"):
        evening.thug_strikes()


def test_the_defender_chooses_a_trait_or_gear_unless_they_have_named_one(evening):
    evening.thug_strikes(4, 4, 6, 1)
    assert evening.asked == evening.ana
    evening.answer("Armored coat")
    assert evening.hero(evening.marlowe).health == 6
    evening.move("guard", evening.ana, character=evening.marlowe, using="gunslinger")
    evening.thug_strikes(4, 4, 6, 1)
    assert evening.hero(evening.marlowe).health == 3


def test_healing_is_opposed_and_stops_at_full_health(evening):
    evening.hurt(evening.otis, 6)
    evening.act(*GOOD, 3, 2, action="heal", target=evening.otis)
    assert "healing" in evening.answer("no bonus").rulings
    assert evening.hero(evening.otis).health == 8
    evening.rule("healing", "unopposed")
    assert evening.act(*GOOD, 6, action="heal", target=evening.otis).result["healing"] == {evening.otis: 2}
    assert evening.hero(evening.otis).health == 10


@pytest.mark.parametrize(("first", "temporary"), [("lasting", 4), ("temporary", 0)])
def test_healing_mends_the_kind_of_damage_that_the_table_has_chosen(evening, first, temporary):
    evening.rule("healing", "unopposed")
    if first == "temporary":
        evening.rule("heals-first", first)
    evening.hurt(evening.otis, 4)
    evening.hurt(evening.otis, 4, temporary=True)
    evening.act(*GOOD, 1, action="heal", target=evening.otis)
    assert evening.hero(evening.otis).temporary == temporary


def test_gear_that_is_taken_gives_no_bonus_until_it_is_replaced_after_the_adventure(evening):
    evening.act(*GOOD, action="take-gear", target=evening.otis)
    evening.answer("Lockpick set")
    pick_a_lock = {"character": evening.otis, "gear": "Lockpick set"}
    with pytest.raises(Refusal, match="has been taken"):
        evening.move("act", evening.ben, **pick_a_lock)
    evening.move("end-adventure")
    evening.load_dice(1, 1)
    assert evening.move("act", evening.ben, **pick_a_lock).result["total"] == 3


def test_the_gm_can_take_gear_and_give_it_back(evening):
    coat = {"character": evening.marlowe, "gear": "armored coat"}
    evening.move("set-gear", **coat, loss="destroyed")
    assert "Armored coat" not in evening.hero(evening.marlowe).bonuses
    evening.move("set-gear", **coat)
    assert "Armored coat" in evening.hero(evening.marlowe).bonuses


def test_a_protector_lends_their_bonus_until_their_next_turn(evening):
    evening.move("guard", character=evening.otis, using="no bonus")
    evening.act(*GOOD, action="protect", target=evening.otis)
    assert evening.thug_strikes(4, 4, 6, 1, target=evening.otis).result["damage"] == {evening.otis: 3}
    evening.act(*FAILURE)
    assert evening.thug_strikes(4, 4, 6, 1, target=evening.otis).result["damage"] == {evening.otis: 6}


def test_protection_can_be_left_to_the_story(evening):
    evening.rule("protect", "story")
    assert evening.act(*GOOD, action="protect", target=evening.otis).rulings == ["protect"]
    assert evening.hero(evening.marlowe).protecting == []


def test_a_wall_defends_at_the_traits_bonus_and_one_more_for_each_better(evening):
    evening.act(*BEST, action="build", description="a wall of stone")
    wall = evening.answer("better", "better", "faster").result["wall"]
    assert evening.get(Wall, wall).defense == 5
    evening.move("take-cover", character=evening.thug, wall=wall)
    assert evening.shoot(*GOOD, 5, 1).result["damage"] == {evening.thug: 2}
    evening.rule("cover", "adds")
    assert evening.shoot(*GOOD, 5, 1).result["damage"] == {evening.thug: 1}


def test_the_player_picks_after_the_roll_and_before_damage(evening):
    entry = evening.shoot(*BETTER, 1, 1, 3)
    assert (entry.waiting, entry.dice, evening.asked) == (True, [5, 5], evening.ana)
    assert evening.answer("more").dice == [5, 5, 1, 1, 3]


def test_a_best_success_has_three_picks_and_they_may_repeat(evening):
    evening.act(*BEST, action="answer")
    with pytest.raises(Refusal, match="3 choices"):
        evening.answer("faster")
    assert "1/1000 of the time" in evening.answer("faster", "faster", "faster").headline


def test_bigger_reaches_ten_more_targets(evening):
    crowd = evening.npcs("Goon x11, Health 5")
    evening.shoot(*BETTER, 2, *[1] * 11)
    evening.answer("bigger")
    with pytest.raises(Refusal, match="0 to 10"):
        evening.answer(*crowd)
    assert evening.answer(*crowd[:10]).result["damage"] == {evening.thug: 3} | dict.fromkeys(crowd[:10], 4)


def test_bigger_that_reaches_no_more_targets_is_ten_times_the_mass(evening):
    evening.act(*BEST)
    evening.answer("bigger", "bigger", "more")
    assert "100 times the mass" in evening.answer().headline


def test_the_gm_picks_the_cost_of_a_costly_success(evening):
    evening.act(*COSTLY)
    assert evening.asked == evening.gm
    evening.answer("health")
    assert evening.hero(evening.marlowe).health == 9


def test_the_cost_can_be_gear_destroyed(evening):
    evening.act(*COSTLY)
    evening.answer("gear")
    evening.answer("Armored coat")
    assert evening.hero(evening.marlowe).lost_gear == {"Armored coat": "destroyed"}


def test_the_cost_can_be_anything_that_the_gm_says(evening):
    evening.act(*COSTLY)
    assert evening.answer("The pilot changes sides").headline.endswith("The cost: The pilot changes sides")


def test_the_cost_can_be_a_penalty_on_all_rolls_until_a_nights_rest(evening):
    evening.act(*COSTLY)
    evening.answer("penalty")
    evening.move("rest")
    assert evening.act(*FAILURE).result["total"] == 4
    evening.thug_strikes(4, 4, 3, 3)
    assert evening.answer("no bonus").result["damage"] == {evening.marlowe: 2}
    evening.move("rest", night=True)
    assert evening.act(*FAILURE).result["total"] == 5


@pytest.mark.parametrize(("ruling", "penalty"), [(None, 2), ("once", 1)])
def test_a_second_penalty_stacks_unless_the_table_says_otherwise(evening, ruling, penalty):
    if ruling:
        evening.rule("penalties", ruling)
    for _ in range(2):
        evening.act(2, 2)
        evening.answer("penalty")
    assert evening.hero(evening.marlowe).penalty == penalty


def test_a_plot_point_is_spent_after_seeing_the_roll(evening):
    evening.move("grant-plot-points", character=evening.marlowe, count=2)
    assert "9, a good success" in evening.act(*GOOD).headline
    evening.answer("yes")
    assert evening.hero(evening.marlowe).plot_points == 1
    assert evening.answer("faster").result["level"] == "better"


def test_a_plot_point_cannot_be_spent_on_two_waiting_rolls(evening):
    evening.move("grant-plot-points", character=evening.marlowe)
    evening.act(*GOOD)
    evening.act(*GOOD)
    evening.answer("yes")
    evening.answer("more")
    with pytest.raises(Refusal, match="no plot point left"):
        evening.answer("yes")
    assert evening.answer("no").result["level"] == "good"


def test_an_action_shows_its_chances_before_the_roll(evening):
    odds = evening.forecast("act", evening.ana, character=evening.marlowe, trait="Gunslinger")
    assert [str(chance) for chance in odds.fields["level"].values()] == ["1/36", "1/4", "4/9", "1/4", "1/36"]


def test_of_a_trait_and_gear_with_one_name_the_better_defends(evening):
    evening.move("revise", character=evening.marlowe, edits=[{"path": "gear.0.name", "value": "Gunslinger"}])
    evening.move("guard", character=evening.marlowe, using="Gunslinger")
    assert evening.thug_strikes(4, 4, 6, 1).result["damage"] == {evening.marlowe: 3}


def test_the_unconscious_take_cover_only_if_the_gm_moves_them(evening):
    wall = evening.act(*GOOD, action="build").result["wall"]
    evening.hurt(evening.otis, 10)
    with pytest.raises(Refusal, match="unconscious"):
        evening.move("take-cover", evening.ben, character=evening.otis, wall=wall)
    evening.move("take-cover", character=evening.otis, wall=wall)
    assert evening.hero(evening.otis).behind == wall
