"""The table changes while a move waits."""

import pytest

from sideman.errors import Refusal
from sideman.games.jazz import act
from sideman.rules.catalog import load_game
from tests.evening import BEST, BETTER, GOOD


@pytest.fixture
def fight(evening):
    evening.move("next-round")
    return evening


def test_an_attack_whose_target_has_gone_ends_and_gives_back_its_turn(fight):
    fight.shoot(*BETTER)
    fight.move("remove", piece=fight.thug)
    entry = fight.answer("more")
    assert "has left the table. What it spent or changed is put back." in entry.headline
    assert "damage" not in entry.headline
    assert fight.hero(fight.marlowe).has_turn
    assert not fight.waiting


def test_an_attacker_who_is_knocked_out_meanwhile_does_no_harm(fight):
    fight.shoot(*BETTER, 6, 6, 1)
    fight.hurt(fight.marlowe, 100)
    assert "is unconscious" in fight.answer("more").headline
    assert fight.hero(fight.thug).health == 5


def test_a_rule_that_an_upgrade_has_tightened_ends_a_move_though_no_entry_came_between(fight, monkeypatch):
    def stricter(hero, table):
        raise Refusal("That is no longer allowed.")

    fight.shoot(*BETTER, 6, 6, 1)
    monkeypatch.setattr(act, "must_have_turn", stricter)
    assert "That is no longer allowed." in fight.answer("more").headline
    assert fight.hero(fight.thug).health == 5


def test_a_plot_point_that_was_spent_comes_back(fight):
    fight.move("grant-plot-points", character=fight.marlowe)
    fight.shoot(*GOOD)
    fight.answer("yes")
    assert fight.hero(fight.marlowe).plot_points == 0
    fight.move("remove", piece=fight.thug)
    fight.answer("more")
    assert fight.hero(fight.marlowe).plot_points == 1


def test_a_target_that_is_hidden_meanwhile_is_not_harmed_or_named(fight):
    fight.shoot(*BETTER, 6, 6, 1)
    fight.move("hide", piece=fight.thug)
    assert "Thug" not in fight.answer("more").working[-1].text
    assert fight.hero(fight.thug).health == 5


def test_a_target_chosen_in_an_answer_is_looked_at_again_too(fight):
    fight.shoot(*BETTER)
    fight.answer("bigger")
    fight.move("remove", piece=fight.other_thug)
    fight.load_dice(6, 1, 1)
    assert "Thug 2 has left the table" in fight.answer(fight.other_thug).headline
    assert fight.hero(fight.thug).health == 5


def test_a_bystander_who_leaves_does_not_stop_the_move(fight):
    fight.shoot(*BETTER, 1, 1, 1)
    fight.move("remove", piece=fight.other_thug)
    assert fight.answer("more").result["damage"] == {fight.thug: 3}


def test_a_move_goes_on_though_its_turn_is_spent_and_another_is_called(fight):
    fight.shoot(*BETTER, 1, 1, 1)
    fight.move("call", character=fight.otis)
    assert fight.answer("more").result["damage"] == {fight.thug: 3}


def test_a_turn_of_a_later_round_is_not_given_back(fight):
    fight.shoot(*BEST)
    fight.move("next-round")
    fight.move("pass", fight.ana, character=fight.marlowe)
    fight.move("remove", piece=fight.thug)
    assert "is left as it is" in fight.answer("more", "more", "more").headline
    assert not fight.hero(fight.marlowe).has_turn


def test_a_target_that_has_fallen_meanwhile_is_not_said_to_take_damage(fight):
    fight.shoot(*BETTER, 6, 6, 1)
    fight.hurt(fight.thug, 5)
    assert fight.answer("more").headline.endswith("Picked more. Thug 1 is unconscious already.")


@pytest.mark.parametrize("game", ["jazz", "supers", "jazzcats", "jaystorm"])
def test_where_health_stops_at_zero_no_damage_below_it_is_told(tabletop, game):
    table = tabletop(load_game(game))
    foe = table.npcs(table.game.demo.npcs[0])[0]
    table.move("change-health", pieces=[foe], amount="99")
    told = table.move("change-health", pieces=[foe], amount="3").headline
    assert told.endswith("already.") and "damage" not in told
