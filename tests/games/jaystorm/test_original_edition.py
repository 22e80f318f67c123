import pytest

from tests.games.jaystorm.making import ORIGINAL, a, broken, skills, under


def fact(sheet, label):
    """A line of the sheet in the original edition: its value, its reason and the rulings that it cites."""
    [found] = [each for each in sheet.facts(under(ORIGINAL)) if each.label == label]
    return found.value, found.why, [ruling.name for ruling in found.rulings]


def test_an_original_cleric_is_shown_why_there_is_no_divine_favor():
    assert fact(a("cleric"), "Divine favor") == ("0", "0 as a cleric", ["edition"])


@pytest.mark.parametrize(("class_", "free"), [("merchant", "Bargain"), ("solar-warrior", "Spear")])
def test_the_gm_rules_whether_original_merchants_and_solar_warriors_have_free_skills(class_, free):
    assert fact(a(class_), "Free skills") == ("none", "in the original rules", ["edition", "original-grants"])
    kept = {**ORIGINAL, "original-grants": "kept"}
    assert (skills(a(class_), kept), skills(a("fighter"), kept)) == ({free: "5D"}, {})


def test_the_gm_rules_where_an_original_druids_languages_count_from():
    two = ({"learn": "Pixie language"}, {"learn": "Dryad language"})
    value, _, cited = fact(a("druid", favor=3), "Woodland languages")
    assert (value, cited) == ("up to 1", ["edition", "original-languages"])
    from_2 = {**ORIGINAL, "original-languages": "above-2"}
    assert broken(a("druid", *two, favor=3), from_2) == set()
    assert broken(a("druid", two[0], favor=2), from_2) == {"favor-pixie-language"}
