import tomllib

import pytest

from sideman.games.jags.sheet import JagsSheet
from sideman.rules import Refusal, Rulings

NUMBERS = {"name": "Rook", "dp": 14, "con": 11, "wil": 10, "rea": 12}


def problems(**fields):
    return {problem.id: problem.advice for problem in JagsSheet.read(fields).check(Rulings())}


def test_a_fighters_numbers_are_entered_and_none_is_made_up():
    assert problems(**NUMBERS) == {}
    assert list(problems(name="Rook", con=11)) == ["dp", "wil", "rea"]


def test_init_is_rea_unless_it_has_modifiers():
    assert [JagsSheet.read(NUMBERS | more).initiative for more in ({}, {"init": 15})] == [12, 15]


def test_a_resisted_attack_has_an_intensity_and_a_power_of_usually_12():
    assert problems(**NUMBERS, attacks=[{"name": "Gas", "effects": {"minor": "coughs"}}]) == {
        "attack-1-intensity": False
    }
    assert JagsSheet.read({"attacks": [{"intensity": 19}]}).attacks[0].power == 12


def test_an_intensity_outside_15_to_25_draws_only_advice():
    attacks = [{"name": f"Dose {intensity}", "intensity": intensity} for intensity in (15, 25, 500)]
    assert problems(**NUMBERS, attacks=attacks) == {"attack-3-unusual": True}


def test_attacks_need_names_of_their_own_and_a_way_to_hit():
    attacks = [{"name": "Axe", "skill": 12}, {"name": "AXE"}, {"skill": 9}]
    assert list(problems(**NUMBERS, attacks=attacks)) == ["attack-2-skill", "attack-3-name", "same-attack"]


def test_an_npc_is_one_line(fight):
    [npc] = fight.table.npcs(
        "Warden, 20 DP, adp: 6, Reach Long, Boar spear 13-, Dart 12 ranged Intensity 30 POWER 14"
    )
    sheet = fight[npc].sheet
    assert (sheet.dp, sheet.adp, sheet.con, sheet.reach) == (20, 6, 10, "long")
    attacks = [(each.name, each.skill, each.ranged, each.intensity, each.power) for each in sheet.attacks]
    assert attacks == [("Boar spear", 13, False, None, 12), ("Dart", 12, True, 30, 14)]
    assert fight.table.log()[-1].rulings == ["unstated"]
    assert "Warden attacks with Boar spear and Dart." in [line.text for line in fight.table.log()[-1].working]


@pytest.mark.parametrize(
    ("line", "cause"), [("Thug, angry", "'angry' is not a number"), ("Thug, DP -3", "dp:")]
)
def test_an_npcs_line_that_makes_no_sense_is_refused(fight, line, cause):
    with pytest.raises(Refusal, match=cause):
        fight.table.npcs(line)


def test_a_fighter_is_built_by_questions_and_a_bad_answer_is_asked_again(sideman, tmp_path):
    numbers = ["Rook", "lots", "14", "0", "11", "10", "12", "13", "9", "Long", ""]
    dart = ["Dart", "12", "yes", "19", "", "no", "drowsy", "", "", "", "death", ""]
    run = sideman(["new", "jags", "-o", str(tmp_path / "rook.toml")], "\n".join([*numbers, *dart, ""]))
    assert run.exit_code == 0, run.output
    sheet = tomllib.loads((tmp_path / "rook.toml").read_text(encoding="utf-8"))
    assert (sheet["dp"], sheet["init"], sheet["reach"]) == (14, 13, "long")
    assert sheet["attacks"][0]["effects"]["catastrophic"] == "death"
