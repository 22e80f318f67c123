from sideman.games.jazz.sheet import Gear, JazzSheet, Trait
from sideman.rules import Rulings


def sheet(bonuses=(3, 2, 2, 1, 1, 1), gear=(), focus="some"):
    traits = [Trait(name=f"Trait {number}", focus=focus, bonus=bonus) for number, bonus in enumerate(bonuses)]
    kit = [Gear(name=f"Gear {number}", bonus=bonus) for number, bonus in enumerate(gear)]
    return JazzSheet(name="Vera", traits=traits, gear=kit)


def broken(character):
    return [problem.message for problem in character.check(Rulings()) if problem.breaks_rules]


def test_the_pyramid_is_one_best_two_better_and_three_good_traits():
    assert broken(sheet()) == []
    assert broken(sheet((3, 3, 2, 1, 1, 1))) == [
        "The pyramid has 2 best traits (+3) and needs 1.",
        "The pyramid has 1 better trait (+2) and needs 2.",
    ]


def test_a_focus_is_advised_and_not_required():
    problems = sheet(focus="").check(Rulings())
    assert len(problems) == 6
    assert all(problem.advice for problem in problems)


def test_gear_comes_to_three_at_the_most():
    assert broken(sheet(gear=(2, 1))) == []
    assert broken(sheet(gear=(2, 2))) == ["The gear comes to +4."]


def test_each_piece_of_gear_is_one_to_three():
    assert broken(sheet(gear=(0,))) == ["Gear 0 is +0."]
    assert "The gear comes to +4." in broken(sheet(gear=(4, -1)))


def test_every_problem_is_listed_at_once():
    character = sheet((4, 2, 2, 1, 1, 1), gear=(3, 3))
    character.name, character.health, character.traits[2].name = "", 0, "trait 1"
    assert len(broken(character)) == 6


def test_health_is_the_tables_unless_the_character_has_its_own():
    assert sheet().full_health(Rulings({"health": "12"})) == 12
    assert JazzSheet(health=7).full_health(Rulings({"health": "12"})) == 7
