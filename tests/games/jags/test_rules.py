"""The three rules that are worked from plain numbers."""

import pytest

TEN = "--dice 1,2,3,4"


def test_a_roll_is_4d6_with_each_six_counted_as_zero(jags):
    assert jags("roll --target 10 --dice 6,6,6,6") == {"roll": 0, "margin": 10, "success": True}
    assert jags("roll --target 10 --dice 5,5,5,5") == {"roll": 20, "margin": -10, "success": False}


def test_a_roll_succeeds_at_or_under_its_target(jags):
    assert jags(f"roll --target 10 {TEN}")["success"]
    assert not jags(f"roll --target 9 {TEN}")["success"]
    assert jags("roll --target 10 --odds")["success"]["true"] == "721/1296"


def test_an_elephant_tranquilliser_has_a_ten_against_an_elephant(jags):
    assert jags(f"resist --intensity 500 --dp 500 --con 12 {TEN}") == {
        "target": 10,
        "roll": 10,
        "effect": "minor",
    }
    odds = jags("resist --intensity 500 --dp 500 --con 12 --odds")["effect"]
    assert (odds["minor"], odds["standard"], odds["catastrophic"]) == ("137/432", "5/27", "1/1296")


@pytest.mark.parametrize(("scale", "target"), [("divisor", "498"), ("ratio", "417")])
def test_the_same_dose_is_catastrophic_for_a_human_on_any_roll(jags, scale, target):
    odds = jags(f"resist --intensity 500 --dp 12 --con 12 --ruling scale={scale} --odds")
    assert (odds["target"], odds["effect"]) == ({target: "1"}, {"catastrophic": "1"})


@pytest.mark.parametrize(
    ("intensity", "dp", "target"),
    [
        (14, 12, 12),
        (60, 50, 12),
        (140, 42, 30),
        (30, 20, 20),
        (30, 21, 12),
        (125, 101, 13),
        (260, 201, 12),
        (1025, 501, 21),
    ],
)
def test_large_numbers_are_divided_before_they_are_compared_with_halves_rounded_up(
    jags, intensity, dp, target
):
    assert jags(f"resist --intensity {intensity} --dp {dp} --con 12 {TEN}")["target"] == target


def test_intensity_is_compared_with_dp_and_adp(jags):
    assert jags(f"resist --intensity 19 --dp 10 --adp 4 --con 12 {TEN}")["target"] == 15


def test_the_variant_adds_con_to_the_defence(jags):
    line = f"resist --intensity 19 --dp 10 --con 10 --ruling resist-with=con+dp+adp {TEN}"
    assert jags(line)["target"] == 11


def test_each_point_of_con_over_power_helps_the_defender_by_one(jags):
    even = f"resist --intensity 15 --dp 15 {TEN}"
    targets = [jags(f"{even} {more}")["target"] for more in ("--con 13", "--con 10", "--con 13 --power 14")]
    assert targets == [9, 12, 11]


def test_wil_resists_a_psionic_attack_instead_of_con(jags):
    assert jags(f"resist --intensity 15 --dp 15 --con 8 --wil 14 {TEN}")["target"] == 8


def test_the_margin_gives_the_level_of_effect(jags):
    effects = [
        jags(f"resist --intensity {20 + margin} --dp 20 --con 12 {TEN}")["effect"] for margin in range(-1, 11)
    ]
    assert effects == [
        "none",
        *["minor"] * 3,
        *["standard"] * 3,
        *["major"] * 2,
        *["critical"] * 2,
        "catastrophic",
    ]


def test_the_gm_can_set_the_margins(jags, sideman):
    line = f"resist --intensity 22 --dp 20 --con 12 {TEN} --ruling effect-margins="
    assert jags(f"{line}0,1,2,3,4")["effect"] == "major"
    assert "five rising whole numbers" in sideman(f"jags {line}0,3,3,8,10").output


def test_a_defender_without_dp_is_refused(sideman):
    run = sideman("jags resist --intensity 19 --dp 0 --con 10")
    assert (run.exit_code, "dp:" in run.output) == (2, True)


@pytest.mark.parametrize(
    ("start", "to", "reach", "steps"),
    [
        ("long", "short", "long", 2),
        ("long", "close", "long", 3),
        ("long", "medium", "medium", 1),
        ("long", "short", "medium", 2),
        ("beyond", "short", "long", 3),
        ("medium", "medium", "long", 0),
    ],
)
def test_inside_a_zone_of_control_each_band_takes_a_step_of_5_rea(jags, start, to, reach, steps):
    cost = jags(f"close --from {start} --to {to} --their-reach {reach}")
    assert cost == {"steps": steps, "rea": 5 * steps, "free_attack": False}


def test_one_step_goes_right_up_to_short_reach_of_someone_unarmed(jags):
    assert jags("close --from long --to short --their-reach unarmed")["steps"] == 1
    assert jags("close --from long --to close --their-reach unarmed")["steps"] == 2


@pytest.mark.parametrize(
    ("to", "reach", "struck"),
    [
        ("short", "medium", True),
        ("close", "short", True),
        ("medium", "medium", False),
        ("close", "unarmed", False),
    ],
)
def test_a_rush_takes_one_step_and_gives_a_free_attack_to_the_weapon_it_passes(jags, to, reach, struck):
    cost = jags(f"close --from long --to {to} --their-reach {reach} --ruling closing=rush")
    assert cost == {"steps": 1, "rea": 5, "free_attack": struck}


def test_moving_away_is_not_closing(sideman):
    assert "moving away" in sideman("jags close --from short --to long --their-reach long").output
