import pytest

from sideman.games.jaystorm.statistics import Stat
from tests.games.jaystorm.making import LEGAL, ORIGINAL, a, advised, broken, shown, skills, spent

MINIMUMS = {
    "fighter": {"STR": 6},
    "mage": {"INT": 9, "WIL": 6},
    "cleric": {"WIS": 6, "WIL": 6},
    "thief": {"DEX": 6},
    "paladin": {"STR": 6, "WIS": 6, "CHR": 9},
    "ranger": {"STR": 6, "WIS": 6, "CON": 6},
    "druid": {"WIS": 6, "CHR": 9},
    "bard": {"DEX": 6, "INT": 6, "CHR": 9},
    "martial-artist": {"STR": 6, "DEX": 6, "WIS": 6, "CON": 9},
    "merchant": {"CHR": 6, "PER": 6},
    "solar-warrior": {},
}


def abilities(sheet, rulings=None):
    return shown(sheet, "Class abilities", rulings)


@pytest.mark.parametrize("class_", LEGAL)
def test_each_class_has_its_minimums_and_no_others(class_):
    barely = dict.fromkeys(Stat.__members__, 4) | MINIMUMS[class_]
    assert broken(a(class_, hit_points=25, **barely)) == set()
    for name, least in MINIMUMS[class_].items():
        short = a(class_, hit_points=25, **barely | {name: least - 1})
        assert broken(short) == {f"{class_}-{Stat[name]}-{least - 1}"}


@pytest.mark.parametrize(
    ("class_", "low", "advice"),
    [
        ("fighter", {"STR": 8}, {"low-strength"}),
        ("fighter", {"CON": 8, "DEX": 8}, {"low-constitution", "low-dexterity"}),
        ("fighter", {"DEX": 8, "armor": [{"name": "Mail"}]}, set()),
        ("mage", {"DEX": 8}, {"low-dexterity"}),
        ("cleric", {"STR": 8}, set()),
        ("cleric", {"STR": 8, "INT": 8, "CHR": 8}, {"low-strength", "low-charisma"}),
        ("thief", {"DEX": 8, "WIL": 8}, {"low-dexterity", "low-willpower"}),
        ("ranger", {"PER": 8}, {"low-perception"}),
    ],
)
def test_what_a_class_is_only_advised_to_have_is_a_warning(class_, low, advice):
    assert (advised(a(class_, **low)), broken(a(class_, **low))) == (advice, set())


def test_the_gm_says_what_a_good_statistic_is():
    assert advised(a("ranger", PER=8), {"good-statistic": "2D+2"}) == set()


def test_everyone_has_1d_of_fighting_and_rogue_and_spends_1d3_more_dice():
    sheet = a("merchant", skill_roll=3, skill_dice={"Rogue": 1, "chi": 1, "psionics": 1})
    assert shown(sheet, "Base skills") == {"Fighting": "1D", "Rogue": "2D", "Chi": "1D", "Psionics": "1D"}
    assert broken(sheet) == set()
    assert broken(a("merchant", skill_roll=1)) == {"skill-dice-2-of-1"}
    assert advised(a("merchant", skill_roll=3)) == {"skill-dice-2-of-3"}


@pytest.mark.parametrize(
    "class_", ["fighter", "mage", "cleric", "thief", "bard", "merchant", "solar-warrior"]
)
def test_originally_only_paladins_rangers_and_druids_had_bonuses(class_):
    sheet = a(class_, class_skills=[], favor_roll=6)
    assert skills(sheet, ORIGINAL).keys() <= {"Prayer"}
    assert shown(sheet, "Character", ORIGINAL)["Divine favor"] == "0"
    assert "Inspire" not in abilities(sheet, ORIGINAL)
    assert broken(sheet, ORIGINAL) == set()


def test_a_fighter_has_one_weapon_at_5d():
    assert skills(a("fighter")) == {"Axe": "5D"}
    assert broken(a("fighter", class_skills=[])) == {"free-weapon-skill-0"}
    assert broken(a("fighter", class_skills=["Axe", "Bow"])) == {"free-weapon-skill-2"}
    assert broken(a("fighter", class_skills=["Axe", "Hide"])) == {"not-free-hide"}


def test_a_mage_buys_wizardry_and_gathering_with_skill_dice():
    assert broken(a("mage", skill_dice={"wizardry": 2})) == {"needs-gathering"}
    assert broken(a("mage", skill_dice={"gathering": 2})) == {"needs-wizardry"}


def test_a_mage_has_one_school_at_3d_or_three_at_1d():
    three = ["Illusion school", "Evocation school", "Necromancy school"]
    assert skills(a("mage")) == {"Illusion school": "3D"}
    assert skills(a("mage", class_skills=three)) == dict.fromkeys(three, "1D")
    assert broken(a("mage", class_skills=three[:2])) == {"free-school-2"}


def test_a_school_costs_5_and_starts_where_the_gm_rules():
    mage = a("mage", {"learn": "Evocation school"}, skill_roll=3, skill_dice={"wizardry": 2, "gathering": 1})
    assert (spent(mage), skills(mage)["Evocation school"]) == ([5], "1D")
    assert skills(mage, {"school-level": "wizardry"})["Evocation school"] == "2D"


def test_a_generous_gm_accepts_a_mage_with_intelligence_2d():
    generous = {"mage-intelligence": "2d"}
    assert (broken(a("mage", INT=6), generous), advised(a("mage", INT=6), generous)) == (
        set(),
        {"low-intelligence"},
    )
    assert broken(a("mage", INT=5), generous) == {"mage-intelligence-5"}


@pytest.mark.parametrize("class_", ["cleric", "druid"])
def test_clerics_and_druids_buy_faith_and_prayer_and_more_spheres_at_5(class_):
    assert broken(a(class_, skill_dice={"fighting": 2})) == {"needs-faith"}
    assert broken(a(class_, ledger=[])) == {"prayer"}
    more = a(class_, {"learn": "Weather sphere"}, skill_dice={"faith": 2})
    assert (spent(more), skills(more)["Weather sphere"], broken(more)) == ([1, 5], "2D", set())


def test_prayer_is_a_normal_skill_an_advanced_one_or_a_skill_die():
    cleric = a("cleric", skill_dice={"faith": 2})
    assert (spent(cleric), skills(cleric)["Prayer"]) == ([1], "2D")
    assert (spent(cleric, {"prayer": "advanced"}), skills(cleric, {"prayer": "advanced"})["Prayer"]) == (
        [6],
        "1D",
    )
    by_die = a("cleric", ledger=[], skill_dice={"faith": 1, "prayer": 1})
    assert (broken(by_die, {"prayer": "skill-die"}), broken(by_die)) == (set(), {"prayer-die"})
    assert broken(cleric, {"prayer": "skill-die"}) == {"needs-prayer", "base-prayer"}


def test_a_cleric_has_two_spheres_at_2d_or_faith_or_else_three_at_faith():
    three = ["Sun sphere", "Healing sphere", "Combat sphere"]
    assert skills(a("cleric"))["Sun sphere"] == "2D"
    assert skills(a("cleric", skill_roll=3, skill_dice={"faith": 3}))["Sun sphere"] == "3D"
    assert skills(a("cleric", class_skills=three, ledger=[])) == dict.fromkeys(three, "1D")


@pytest.mark.parametrize("class_", ["cleric", "paladin", "ranger", "druid"])
def test_the_devout_start_with_1_divine_favor_or_2_on_a_6(class_):
    favor = [shown(a(class_, favor_roll=face), "Character")["Divine favor"] for face in (None, 5, 6)]
    assert favor == ["1", "1", "2"]


def test_a_thief_has_two_thief_skills_at_5d():
    assert skills(a("thief")) == {"Hide": "5D", "Open locks": "5D"}
    assert broken(a("thief", class_skills=["Hide", "hide"])) == {"free-thief-skill-1"}


@pytest.mark.parametrize(("class_", "weapon"), [("paladin", "Long sword"), ("ranger", "Bow")])
def test_since_1999_paladins_and_rangers_have_a_weapon_at_3d_or_fighting(class_, weapon):
    assert skills(a(class_))[weapon] == "3D"
    assert skills(a(class_, skill_roll=3, skill_dice={"fighting": 3}))[weapon] == "4D"
    assert weapon not in skills(a(class_), ORIGINAL)


def test_a_paladins_code_is_on_the_sheet():
    assert {"Tithe", "Followers", "Company", "Detect evil"} <= abilities(a("paladin")).keys()


def test_a_paladin_takes_exorcism_only_as_an_advanced_skill():
    paladin, cleric = (
        a(each, {"learn": "Exorcism"}, skill_dice={"faith": 2}) for each in ("paladin", "cleric")
    )
    assert (spent(paladin), skills(paladin)["Exorcism"]) == ([6], "1D")
    assert (spent(cleric)[-1], skills(cleric)["Exorcism"]) == (1, "2D")


def test_a_paladin_owns_one_magic_item_for_each_divine_favor_besides_holy_ones():
    gear = {
        "weapons": [{"name": "Long sword", "magical": True}],
        "items": [{"name": "Ring", "magical": True}, {"name": "Relic", "magical": True, "holy": True}],
    }
    assert broken(a("paladin", **gear)) == {"magic-items-2-of-1"}
    assert broken(a("paladin", favor=2, **gear)) == broken(a("fighter", **gear)) == set()


@pytest.mark.parametrize(
    ("class_", "ability", "revised", "original"),
    [
        ("paladin", "Holy steed", 3, 4),
        ("paladin", "Priest spheres", 4, 9),
        ("ranger", "Animal and plant spheres", 4, 7),
        ("druid", "Identify nature", 2, 3),
        ("druid", "Pass without trace", 2, 3),
        ("druid", "Woodland languages", 2, 3),
        ("druid", "Shapechange", 3, 5),
        ("druid", "Immune to charm", 4, 7),
        ("druid", "Ageless", 5, 8),
        ("druid", "Hibernate", 5, 9),
        ("druid", "Immune to poison", 5, 10),
        ("druid", "Alter appearance", 6, 11),
        ("druid", "Plane of earth", 8, 13),
        ("druid", "Plane of water", 8, 15),
        ("druid", "Plane of air", 8, 17),
        ("druid", "Plane of fire", 8, 19),
    ],
)
def test_each_rung_of_a_favor_ladder_comes_at_its_favor_in_both_editions(class_, ability, revised, original):
    for favor, rulings in ((revised, None), (original, ORIGINAL)):
        assert ability in abilities(a(class_, favor=favor), rulings)
        assert shown(a(class_, favor=favor - 1), "With more divine favor", rulings)[ability] == f"at {favor}"


def test_a_paladin_learns_spheres_from_4_divine_favor_and_keeps_them_if_it_falls():
    sun = {"learn": "Sun sphere"}
    assert broken(a("paladin", sun, favor=3)) == {"favor-sun-sphere"}
    assert broken(a("paladin", sun, {"favor": -2}, favor=4)) == set()
    assert broken(a("paladin", sun, favor=8, class_skills=[]), ORIGINAL) == {"favor-sun-sphere"}


def test_a_ranger_begins_with_two_handed_fighting_tracking_and_animal_empathy():
    ranger = a("ranger", PER=11, WIS=7, class_skills=[])
    for rulings in (None, ORIGINAL):
        assert skills(ranger, rulings) == {"Tracking": "3D+2", "Animal empathy": "2D+1"}
        assert "2-handed fighting 1/3" in abilities(ranger, rulings)


def test_a_ranger_learns_only_the_animal_and_plant_spheres():
    spheres = [{"learn": f"{name} sphere"} for name in ("Animal", "Plant", "Sun")]
    assert broken(a("ranger", *spheres, favor=4)) == {"class-sun-sphere"}
    assert broken(a("ranger", spheres[0], favor=3)) == {"favor-animal-sphere"}


def test_a_druid_has_one_free_sphere_and_the_secret_language():
    for rulings in (None, ORIGINAL):
        assert skills(a("druid", INT=10, ledger=[]), rulings) == {
            "Plant sphere": "1D",
            "Druid language": "3D+1",
        }
    assert broken(a("druid", class_skills=["Plant sphere", "Sun sphere"])) == {"free-sphere-2"}
    assert broken(a("bard", {"learn": "Druid language"})) == {"class-druid-language"}
    assert "Neutral" in abilities(a("druid"))


def test_a_druid_learns_a_woodland_language_at_2_favor_and_one_for_each_more():
    pixie, dryad = {"learn": "Pixie language"}, {"learn": "Dryad language"}
    assert broken(a("druid", pixie)) == {"favor-pixie-language"}
    assert broken(a("druid", pixie, dryad, favor=2)) == {"limit-dryad-language"}
    assert broken(a("druid", pixie, dryad, favor=3)) == broken(a("ranger", pixie, dryad)) == set()
    assert broken(a("druid", pixie, dryad, favor=3), ORIGINAL) == {"limit-dryad-language"}


def test_shapechanging_can_be_a_faith_skill_for_druids_in_place_of_the_rung():
    as_skill, learn = {"shapechange": "faith-skill"}, {"learn": "Shapechanging"}
    assert (broken(a("druid", learn), as_skill), skills(a("druid", learn))["Shapechanging"]) == (set(), "1D")
    assert "Shapechange" not in abilities(a("druid", favor=3), as_skill)
    assert broken(a("cleric", learn), as_skill) == {"class-shapechanging"}
    assert broken(a("druid", learn)) == {"skill-shapechanging"}


def test_a_druids_armor_and_weapons_are_of_natural_materials():
    armor = [{"name": "Hide", "natural": True}, {"name": "Mail"}]
    weapons = [{"name": "Staff", "natural": True}, {"name": "Axe"}]
    assert broken(a("druid", armor=armor, weapons=weapons)) == {"unnatural-mail", "unnatural-axe"}


def test_a_bard_has_an_art_thief_skills_identify_letters_and_lore():
    assert skills(a("bard", INT=8)) == {
        "Singing": "5D",
        "Hide": "5D",
        "Identify": "2D+2",
        "Read/write common": "2D+2",
        "Lore": "1D",
    }
    two = skills(a("bard", class_skills=["Poetry", "Hide", "Pick pockets"]))
    assert (two["Poetry"], two["Hide"], two["Pick pockets"]) == ("5D", "3D", "3D")


def test_a_free_skill_is_no_lower_than_its_base_unless_the_gm_holds_to_the_list():
    bard = a("bard", class_skills=["Poetry", "Hide", "Pick pockets"], skill_roll=3, skill_dice={"rogue": 3})
    assert (skills(bard)["Hide"], skills(bard, {"class-skills": "as-listed"})["Hide"]) == ("4D", "3D")


def test_a_martial_artist_is_told_that_only_the_minimums_are_checked():
    assert advised(a("martial-artist")) == {"missing-rules"}


def test_a_merchant_has_bargain_at_5d_or_bargain_and_con_at_3d_or_charisma():
    assert skills(a("merchant")) == skills(a("merchant", class_skills=["haggle"])) == {"Bargain": "5D"}
    assert skills(a("merchant", CHR=6, class_skills=["Con"])) == {"Bargain": "3D", "Con": "3D"}
    assert skills(a("merchant", CHR=11, class_skills=["Con"])) == {"Bargain": "3D+2", "Con": "3D+2"}


def test_a_solar_warrior_has_a_weapon_at_5d_and_wears_no_armor():
    assert skills(a("solar-warrior")) == {"Spear": "5D"}
    assert broken(a("solar-warrior", armor=[{"name": "Hide", "natural": True}])) == {"armor-hide"}
    assert "The code" in abilities(a("solar-warrior"))


def test_a_solar_warrior_buys_up_to_two_spheres_and_fire_brings_fire_spells():
    spheres = [{"learn": f"{name} sphere"} for name in ("Sun", "Elemental fire", "Combat")]
    assert broken(a("solar-warrior", *spheres)) == {"limit-combat-sphere"}
    assert [abilities(a("solar-warrior", *spheres[:count]))["Fire spells"] for count in (1, 2)] == [
        "no",
        "yes",
    ]


def test_other_classes_learn_schools_and_spheres_only_if_the_gm_allows():
    fighter = a("fighter", {"learn": "Sun sphere"}, {"learn": "Illusion school"})
    assert broken(fighter) == {"class-sun-sphere", "class-illusion-school"}
    assert broken(fighter, {"outside-class": "yes"}) == set()
