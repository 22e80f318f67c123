from tests.games.jaystorm.making import a, shown
from tests.games.jaystorm.tabletop import hit_points, refused, sheet_of


def test_eight_scores_are_rolled_once_in_sight_and_assigned_freely(table, ana, draft):
    table.load_dice(1, 6, 4, 4, *[2, 2, 2] * 7)
    entry = table.move("roll-statistics", ana, character=draft)
    assert entry.result["scores"] == [14, 6, 6, 6, 6, 6, 6, 6]
    assert "4D+2, 2D, 2D" in table.log(table.join("Ben"))[-2].headline
    table.move("swap-scores", ana, character=draft, statistic="STR", other="willpower")
    assert list(sheet_of(table, draft).scores.values()) == [6, 6, 6, 6, 6, 6, 6, 14]
    refused(table, "Only the GM may roll it again", "roll-statistics", ana, character=draft)
    refused(
        table,
        "what the dice gave",
        "revise",
        ana,
        character=draft,
        edits=[{"path": "scores.strength", "value": 14}],
    )


def test_the_totals_of_real_dice_must_be_ones_that_the_method_can_give(table, ana, draft):
    totals = "4, 9, 9, 9, 9, 9, 9, 9"
    refused(table, "cannot give 4", "roll-statistics", ana, character=draft, scores=totals, method="steady")
    assert "with real dice" in table.move("roll-statistics", ana, character=draft, scores=totals).headline


def test_choosing_a_class_can_make_the_swaps_that_it_needs(table, ana, draft):
    table.move("roll-statistics", ana, character=draft, scores="9,6,5,5,5,6,5,5")
    refused(table, "No order", "choose-class", ana, character=draft, swap=True, **{"class": "martial artist"})
    table.move("choose-class", ana, character=draft, swap=True, **{"class": "paladin"})
    statistics = shown(sheet_of(table, draft), "Statistics")
    assert [statistics[name] for name in ("Strength", "Wisdom", "Charisma")] == ["2D", "2D", "3D"]


def test_the_table_is_told_at_once_that_a_1_rules_out_a_mage(table, ana, draft):
    assert "rules out a mage." in table.move("roll-skill-dice", ana, character=draft, dice=[1]).headline
    assert "rules out" not in table.move("roll-skill-dice", character=draft, dice=[2]).headline
    table.rule("prayer", "skill-die")
    assert "a mage, a cleric and a druid" in table.move("roll-skill-dice", character=draft, dice=[1]).headline


def test_only_a_class_with_divine_favor_rolls_for_more(table, ana, draft):
    refused(table, "no divine favor", "roll-favor", ana, character=draft)
    table.move("choose-class", ana, character=draft, **{"class": "priest"})
    assert table.move("roll-favor", ana, character=draft, dice=[6]).result == {"favor": 2}


def test_one_class_skill_too_many_displaces_the_oldest(table, ana, draft):
    table.move("choose-class", ana, character=draft, **{"class": "thief"})
    for skill in ("Hide", "Open locks", "Find traps", "Open locks"):
        table.move("pick-class-skill", ana, character=draft, skill=skill)
    assert sheet_of(table, draft).class_skills == ["Find traps"]
    refused(table, "no free skill of a thief", "pick-class-skill", ana, character=draft, skill="Axe")


def test_hit_points_are_rolled_on_entering_play_and_never_rise(table, ana):
    table.load_dice(1, 2, 3)
    hero = table.add(a("fighter", CON=11, hit_points=None), ana)
    assert hit_points(table, hero) == 28
    refused(table, "never rise", "change-hit-points", ana, character=hero, amount=1, heal=True)
    refused(table, "are rolled", "enter-hit-points", ana, character=hero, hit_points=38)
    table.rule("hit-points", "manual")
    refused(table, "never rise", "enter-hit-points", ana, character=hero, hit_points=38)


def test_a_player_who_finishes_before_rolling_can_go_back_to_the_builder(table, ana, draft):
    table.move("revise", ana, character=draft, edits=[{"path": "name", "value": "Hob"}])
    refused(table, "in the builder already", "reopen", ana, character=draft)
    table.move("finish", ana, character=draft)
    table.move("reopen", ana, character=draft)
    table.move("roll-statistics", ana, character=draft, scores="6,9,9,9,9,9,9,9")
    table.move("swap-scores", ana, character=draft, statistic="STR", other="CON")
    table.move("finish", ana, character=draft, dice=[1, 2])
    assert hit_points(table, draft) == 23


def test_once_statistics_are_rolled_only_the_gm_reopens_the_builder_and_the_rolls_stand(table, ana):
    hero = table.add(a("fighter"), ana)
    refused(table, "Only the GM", "reopen", ana, character=hero)
    table.move("reopen", character=hero)
    refused(table, "Only the GM may roll it again", "roll-statistics", ana, character=hero)
    table.move("choose-class", ana, character=hero, **{"class": "thief"})
    table.move("finish", ana, character=hero)
    assert (sheet_of(table, hero).class_, hit_points(table, hero)) == ("thief", 28)
