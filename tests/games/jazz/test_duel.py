from fractions import Fraction
from itertools import product
from random import Random

import pytest

from sideman.dice import TypedFaces, random_source
from sideman.games.jazz import GAME
from sideman.games.jazz.damage import Attack, attack
from sideman.games.jazz.duel import Duel, damage_odds, duel, duel_odds
from sideman.rules import Refusal, Rolling, Rulings, chances

ALWAYS_ONE = Rulings.read(GAME.rulings, {"costly-damage": "always-one"})


def between(a, b):
    return Duel.read({"a": a, "b": b})


def winners(a, b, rulings=None):
    return duel_odds(between(a, b), rulings or Rulings()).fields["winner"]


def test_a_strikes_first_and_a_fallen_fighter_does_not_strike_back():
    dice = TypedFaces([3, 3, 5, 2])
    assert duel(between("3,1,3", "2,2,3"), Rolling(dice)).winner == "a"
    assert dice.left == 0


def test_wounds_add_up_and_b_can_win():
    a_misses, b_deals_two = [1, 1], [4, 4, 3, 3]
    play = Rolling(TypedFaces((a_misses + b_deals_two) * 2))
    assert duel(between("0,0,4", "2,0,1"), play).winner == "b"
    assert "A is at 2 Health." in [line.text for line in play.working.close()]


@pytest.mark.parametrize("rulings", [Rulings(), ALWAYS_ONE])
@pytest.mark.parametrize(("trait", "defense"), list(product((0, 3, 14), (0, 2, 30))))
def test_the_solver_deals_the_damage_of_the_attack_rule(trait, defense, rulings):
    effort = Attack(trait=trait, defense=defense)
    walked = chances(lambda play: attack(effort, play), rulings)
    solved = damage_odds(effort, rulings)
    assert (solved.fields["damage"], solved.rulings) == (walked.fields["damage"], walked.rulings)


def test_the_odds_are_exact():
    a_wins = Fraction(153347652850158169428218356284176016, 221772942300490561634255992388718125)
    assert winners("3,1,3", "2,2,3") == {"a": a_wins, "b": 1 - a_wins}


def test_at_one_health_each_the_first_to_land_a_blow_wins():
    misses = chances(lambda play: attack(Attack(trait=1, defense=1), play)).fields["damage"][0]
    assert winners("1,1,1", "1,1,1")["a"] == 1 / (1 + misses)


def test_rolled_duels_are_won_as_often_as_the_odds_say():
    source, inputs = random_source(Random(1)), between("1,1,9", "2,0,6")
    wins = sum(duel(inputs, Rolling(source)).winner == "a" for _ in range(100))
    assert wins / 100 == pytest.approx(winners("1,1,9", "2,0,6")["a"], abs=0.12)


def test_a_fighter_who_cannot_be_hurt_always_wins():
    assert winners("0,0,10", "0,50,1") == {"b": 1}


def test_a_duel_that_could_never_end_is_refused_unless_a_ruling_lets_it_end():
    with pytest.raises(Refusal, match="never end"):
        winners("0,50,3", "0,50,3")
    with pytest.raises(Refusal, match="never end"):
        duel(between("0,50,3", "0,50,3"), Rolling(random_source()))
    assert winners("0,50,3", "0,50,3", ALWAYS_ONE)["a"] > Fraction(1, 2)


def test_a_duel_that_drags_on_is_stopped():
    with pytest.raises(Refusal, match="10,000 attacks"):
        duel(between("0,0,1", "0,0,1"), Rolling(lambda count, die: [1] * count))


def test_odds_past_the_limit_of_health_are_refused():
    with pytest.raises(Refusal, match="150 Health"):
        winners("1,1,151", "1,1,1")


@pytest.mark.parametrize(
    ("typed", "cause"), [("3,1", "three numbers"), ("3,1,0", "health"), ("x,1,1", "attack")]
)
def test_a_badly_typed_fighter_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        between(typed, "1,1,1")
