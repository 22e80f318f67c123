from fractions import Fraction

import pytest

from sideman.games.jaystorm import GAME
from sideman.games.jaystorm.pieces import Adventurer
from sideman.rules import Refusal
from tests.games.jaystorm.making import a, shown, skills


@pytest.fixture
def table(tabletop):
    return tabletop(GAME)


@pytest.fixture
def ana(table):
    return table.join("Ana")


@pytest.fixture
def draft(table, ana):
    return table.move("add-character", ana).result["character"]


def refused(table, cause, move, *seat, **fields):
    before = table.state
    with pytest.raises(Refusal, match=cause):
        table.move(move, *seat, **fields)
    assert table.state == before


def sheet_of(table, hero):
    return table.get(Adventurer, hero).sheet


def hit_points(table, hero):
    return next(iter(table.get(Adventurer, hero).status(table.view()))).value


def rolled(table, hero, using, **fields):
    """The dice that a roll used, and what it added to them."""
    entry = table.move("roll", character=hero, using=using, **fields)
    faces = [die.face for line in entry.working for die in line.dice]
    return len(faces), entry.result["total"] - sum(faces)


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


def test_the_same_ledger_serves_advancement_in_play(table, ana):
    hero = table.add(a("fighter", {"raise": "Axe", "pips": 27}), ana)
    refused(table, "takes 1 point, with 0 in hand", "learn-skill", ana, character=hero, skill="Dodge")
    refused(table, "Only the GM", "award-points", ana, character=hero, points=5)
    refused(
        table,
        "ledger",
        "revise",
        ana,
        character=hero,
        edits=[{"op": "append", "path": "ledger", "value": {"award": 9}}],
    )
    table.move("award-points", points=3, reason="The troll")
    table.move("learn-skill", ana, character=hero, skill="dodge")
    table.move("raise-skill", ana, character=hero, skill="Dodge")
    last = table.move("raise-skill", ana, character=hero, skill="dodge")
    assert sheet_of(table, hero).dump()["ledger"][1:] == [
        {"award": 3, "reason": "The troll"},
        {"learn": "Dodge"},
        {"raise": "Dodge", "pips": 2},
    ]
    table.undo(last, ana)
    assert skills(sheet_of(table, hero))["Dodge"] == "3D+1"


def test_a_purchase_shows_its_price_first_and_an_illegal_one_is_refused_with_its_rule(table, ana):
    hero = table.add(a("paladin", weapons=[{"name": "Axe", "initiative": 2}]), ana)
    refused(
        table, "learns spheres from 4 divine favor", "learn-skill", ana, character=hero, skill="Sun sphere"
    )
    table.move("specialize", ana, character=hero, skill="Axe")
    table.move("improve-weapon", ana, character=hero, skill="Axe", gain="initiative")
    assert table.forecast("improve-weapon", ana, character=hero, skill="Axe").fields["price"] == {10: 1}
    refused(table, "below half", "improve-weapon", ana, character=hero, skill="Axe", gain="initiative")


def test_a_player_strikes_purchases_out_only_while_building(table, ana, draft):
    table.move("award-points", character=draft, points=1)
    table.move("learn-skill", ana, character=draft, skill="Dodge")
    refused(table, "Only the GM strikes out an award", "refund", ana, character=draft, line=1)
    table.move("refund", ana, character=draft, line=2)
    assert skills(sheet_of(table, draft)) == {}
    refused(table, "in play", "refund", ana, character=table.add(a("cleric"), ana), line=1)


def test_a_change_of_favor_says_what_it_unlocks_and_takes_away(table):
    hero = table.add(a("paladin", items=[{"name": "Ring", "magical": True}]))
    rise = table.move("change-favor", character=hero, change=3)
    assert rise.result["unlocked"] == ["holy steed", "priest spheres"]
    assert "lay on hands 8 HP, cure disease 2 a week" in rise.headline
    refused(table, "cannot change by −5", "change-favor", character=hero, change=-5)
    fall = table.move("change-favor", character=hero, change=-4)
    assert "Lost: holy steed and priest spheres. 1 magic item with 0 divine favor" in fall.headline


def test_forbidden_gear_is_pointed_out_as_it_is_taken_up(table, ana):
    hero = table.add(a("solar-warrior"), ana)
    edit = {"op": "append", "path": "armor", "value": {"name": "Mail"}}
    assert "wears no armor" in table.move("revise", ana, character=hero, edits=[edit]).headline
    assert "forbidden gear" in table.get(Adventurer, hero).status(table.view())


def test_any_statistic_skill_save_or_damage_can_be_rolled(table):
    hero = table.add(a("fighter", STR=13, WIL=7, weapons=[{"name": "Axe", "damage": "1D+2"}]))
    names = ("strength", "Axe", "Rogue", "save", "axe damage")
    assert [rolled(table, hero, name) for name in names] == [(4, 1), (5, 0), (1, 0), (2, 1), (6, 0)]
    assert rolled(table, hero, "Axe", modifier=-2) == (3, 0)
    refused(table, "not learned Dodge. The GM may call for Dexterity", "roll", character=hero, using="Dodge")
    odds = table.forecast("roll", character=hero, using="Save", difficulty=8)
    assert odds.fields["success"][True] == Fraction(7, 12)


def test_a_paladin_adds_1d_to_every_save_and_is_immune_to_disease(table):
    hero = table.add(a("paladin"))
    assert table.forecast("roll", character=hero, using="Save").fields["rolling"] == {"4D": 1}
    assert (rolled(table, hero, "Save"), rolled(table, hero, "Willpower")) == ((4, 0), (3, 0))
    assert table.move("roll", character=hero, using="Save", against="disease").result == {"success": True}


def test_a_holy_sword_resists_spells_up_to_the_paladins_dice_in_faith(table):
    sword = {"name": "Dawn", "skill": "Long sword", "holy": True}
    armed, unarmed = (
        table.add(a("paladin", skill_dice={"faith": 2}, weapons=each)) for each in ([sword], [])
    )
    assert table.move("roll", character=armed, using="Save", spell_level=2).result == {"success": True}
    assert (
        rolled(table, armed, "Save", spell_level=3) == rolled(table, unarmed, "Save", spell_level=1) == (4, 0)
    )


def test_evil_attacks_a_paladin_at_1d_less(table):
    paladin, thief = table.add(a("paladin")), table.add(a("thief"))
    [orc], [wolf] = table.npcs("Orc, Axe 4D+1, HP 9, evil"), table.npcs("Wolf, Bite 4D, HP 9")
    assert rolled(table, orc, "Axe", target=paladin) == (3, 1)
    assert (rolled(table, orc, "Axe", target=thief), rolled(table, wolf, "Bite", target=paladin)) == (
        (4, 1),
        (4, 0),
    )
    table.rule("protection-from-evil", "party")
    assert rolled(table, orc, "Axe", target=thief) == (3, 1)


@pytest.mark.parametrize(("ruling", "healed"), [("once-a-day", []), ("daily-pool", [4]), ("at-will", [6, 6])])
def test_laying_on_hands_heals_2_for_each_divine_favor(table, ruling, healed):
    if ruling != "once-a-day":
        table.rule("lay-on-hands", ruling)
    paladin, thief = table.add(a("paladin", favor=3)), table.add(a("thief"))
    table.move("change-hit-points", character=paladin, amount=2)
    table.move("change-hit-points", character=thief, amount=27)
    table.move("lay-on-hands", character=paladin, patient=paladin)
    assert [
        table.move("lay-on-hands", character=paladin, patient=thief).result["healed"] for _ in healed
    ] == healed
    if ruling != "at-will":
        refused(table, "until a new day", "lay-on-hands", character=paladin, patient=thief)
    table.move("pass-time")
    assert table.move("lay-on-hands", character=paladin, patient=thief).result == {"healed": 6}
    refused(table, "not one of Thief's abilities", "lay-on-hands", character=thief, patient=thief)


def test_a_paladin_cures_disease_once_a_week_for_each_2_divine_favor(table):
    refused(table, "too little divine favor", "cure-disease", character=table.add(a("paladin")))
    hero = table.add(a("paladin", favor=5))
    for _ in range(2):
        table.move("cure-disease", character=hero)
    table.move("pass-time", period="day")
    refused(table, "until a new week", "cure-disease", character=hero)
    table.move("pass-time", period="week")
    assert "1 left this week" in table.move("cure-disease", character=hero).headline


def test_a_paladin_detects_evil_by_asking_the_gm(table, ana):
    table.move("detect-evil", ana, character=table.add(a("paladin"), ana))
    assert table.asked == table.gm
    assert table.answer("yes").result == {"evil": True}


def test_a_paladin_tithes_half_of_the_gold(table):
    hero = table.add(a("paladin", gold=45))
    table.move("tithe", character=hero)
    assert sheet_of(table, hero).gold == 22


def test_a_druid_adds_1d_only_against_fire_and_electricity(table):
    hero = table.add(a("druid"))
    threats = ("fire", "electricity", "spell", "natural poison")
    assert [rolled(table, hero, "Save", against=each)[0] for each in threats] == [4, 4, 3, 3]


def test_a_favored_druid_is_immune_to_woodland_charm_and_natural_poison_but_not_to_gas(table):
    hero = table.add(a("druid", favor=5))
    for threat in ("woodland charm", "natural poison"):
        assert table.move("roll", character=hero, using="Save", against=threat).result == {"success": True}
    assert rolled(table, hero, "Save", against="mineral or gas poison") == (3, 0)


def test_a_druid_changes_shape_three_times_a_day(table):
    refused(table, "takes 3 divine favor, not 2", "shapechange", character=table.add(a("druid", favor=2)))
    hero = table.add(a("druid", favor=3))
    for _ in range(3):
        table.move("shapechange", character=hero)
    refused(table, "until a new day", "shapechange", character=hero)
    table.move("pass-time")
    assert "becomes an owl, with 2 left" in table.move("shapechange", character=hero, shape="an owl").headline


def test_a_performing_bard_gives_the_party_2_pips_for_each_5d(table):
    bard, thief = table.add(a("bard", {"raise": "Singing", "pips": 14})), table.add(a("thief"))
    [orc] = table.npcs("Orc, 3D, HP 9")
    assert rolled(table, thief, "Hide") == (5, 0)
    table.move("perform", character=bard)
    assert (rolled(table, thief, "Hide"), rolled(table, orc, "Save")) == ((5, 2), (3, 0))
    table.move("raise-skill", character=bard, skill="Singing")
    assert (rolled(table, thief, "Save"), rolled(table, bard, "Save")) == ((4, 1), (4, 1))
    table.rule("inspiration", "companions")
    assert (rolled(table, thief, "Save"), rolled(table, bard, "Save")) == ((4, 1), (3, 0))
    table.move("stop-performing", character=bard)
    assert rolled(table, thief, "Hide") == (5, 0)


def test_an_npc_is_one_line_of_d_codes(table):
    table.load_dice(2, 3)
    [ogre] = table.npcs("Ogre, 1D, con 2D+1, Great club 5d+2")
    assert hit_points(table, ogre) == 26
    assert [rolled(table, ogre, name) for name in ("great club", "Anything", "Save")] == [
        (5, 2),
        (1, 0),
        (1, 0),
    ]
    refused(table, "not a D-code", "add-npcs", line="Ogre, huge")
    refused(table, "hit points", "add-npcs", line="Ogre, Club 5D")
