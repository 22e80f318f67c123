from tests.games.jaystorm.making import a
from tests.games.jaystorm.tabletop import hit_points


def test_hit_points_stay_between_0_and_full(table, ana):
    hero = table.add(a("fighter"), ana)
    for fields, left in (
        ({"amount": 99}, 0),
        ({"amount": 5, "heal": True}, 5),
        ({"amount": 99, "heal": True}, 28),
    ):
        table.move("change-hit-points", ana, character=hero, **fields)
        assert hit_points(table, hero) == left


def test_days_heal_as_the_gm_rules_and_the_party_can_recover_at_once(table):
    hero = table.add(a("fighter"))
    table.move("change-hit-points", character=hero, amount=27)
    table.move("pass-time")
    assert hit_points(table, hero) == 4
    table.rule("daily-healing", 1)
    table.move("pass-time", period="week")
    assert hit_points(table, hero) == 11
    table.move("recover")
    assert hit_points(table, hero) == 28
