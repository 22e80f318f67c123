import json
import os
import shlex
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"

MARLOWE = shlex.quote(str(EXAMPLES / "marlowe.toml"))
FATS = shlex.quote(str(EXAMPLES / "fats.toml"))
FOUR = " ".join([MARLOWE] * 4)


@pytest.fixture
def survive(sideman):
    def run(line, game="jazz"):
        done = sideman(f"{game} survive {line} --json")
        assert done.exit_code == 0, done.output
        return json.loads(done.stdout)

    return run


@pytest.mark.parametrize("ruling", ["capped", "always-one"])
def test_one_against_one_is_the_duel(sideman, survive, ruling):
    option = f"--ruling costly-damage={ruling}"
    duel = json.loads(sideman(f"jazz duel --a 3,3,10 --b 2,2,14 --odds --json {option}").stdout)
    fight = survive(f"{MARLOWE} --foe 'Boss, +2, Health 14' {option}")
    assert fight["exact"]
    assert fight["result"]["win"]["chance"] == pytest.approx(Fraction(duel["odds"]["winner"]["a"]), abs=1e-9)
    assert fight["rulings"] == [{"name": "costly-damage", "value": ruling, "origin": "ruling"}]


def test_four_against_six_comes_within_one_in_a_hundred(survive):
    fight = survive(f"{FOUR} --foe 'Thug x6, +3, Health 6' --seed 1")
    assert not fight["exact"]
    for name in ("win", "lose_someone", "wiped_out"):
        each = fight["result"][name]
        assert each["chance"] - 0.01 <= each["low"] < each["chance"] < each["high"] <= each["chance"] + 0.01


def test_a_fight_is_repeated_by_the_seed_that_it_reports(survive):
    line = f"{FOUR} --foe 'Thug x6, +1, Health 5'"
    first = survive(line)
    assert survive(f"{line} --seed {first['seed']}") == first
    assert survive(f"{line} --seed 1")["result"] != survive(f"{line} --seed 2")["result"]


def test_foes_who_gang_up_are_likelier_to_bring_someone_down(survive):
    line = f"{MARLOWE} {MARLOWE} --foe 'Thug x3, +2, Health 5' --seed 1"
    spread, ganged = survive(line), survive(f"{line} --gang-up")
    assert ganged["result"]["lose_someone"]["low"] > spread["result"]["lose_someone"]["high"]
    assert "at random" in spread["tactics"][1]
    assert "gang up" in ganged["tactics"][1]


def test_a_foe_can_be_a_file_and_supplied_health_is_cited(survive):
    fight = survive(f"{MARLOWE} --foe {MARLOWE} --foe Thug --ruling health=2 --seed 1")
    assert [(foe["name"], foe["health"]) for foe in fight["foes"]] == [("Inés Marlowe", 10), ("Thug", 2)]
    assert {"name": "health", "value": "2", "origin": "supplied"} in fight["rulings"]


def test_a_fight_that_outlasts_the_rounds_is_won_by_neither_side(sideman):
    shown = sideman(f"jazzcats survive {FATS} --foe 'Sofa, HP 100000, damage 0'").output
    assert "Neither side wins   100.0%" in shown
    assert "about 100 rounds" in shown


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"jazz survive {MARLOWE} --foe 'Thug x51'", "1 to 50"),
        (f"jazz survive {MARLOWE} --foe 'Thug x50' --foe Boss", "51 among the foes"),
        (f"jazz survive {MARLOWE} --foe 'Thug, sneaky'", "'sneaky' is not a bonus"),
        (f"jazz survive {MARLOWE} --foe '{'x' * 5000}'", "at most 4000"),
        (f"jazz survive {MARLOWE} --foe nobody.toml", "nobody.toml"),
        (f"jazz survive {FATS} --foe Thug", "for JAZZCATS, not Jazz 4e"),
        (f"jazzcats survive {FATS} --foe {FATS}", "cannot be among the foes"),
        (f"jazzcats survive {FATS} --foe 'Ogre, HP 9, 1d100000'", "too large"),
    ],
    ids=lambda text: text[-20:],
)
def test_what_cannot_be_fought_is_refused_with_its_cause(sideman, line, cause):
    done = sideman(line)
    assert done.exit_code == 2
    assert cause in done.stderr


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_a_long_wait_shows_a_bar_on_a_terminal_and_leaves_the_json_clean():
    impatient = "from sideman.cli import main, survive; survive.PATIENCE_SECONDS = 0; main()"
    line = shlex.split(f"jazz survive {FOUR} --foe 'Thug x6, +1, Health 5' --json")
    screen, terminal = os.openpty()
    done = subprocess.run([sys.executable, "-c", impatient, *line], stdout=subprocess.PIPE, stderr=terminal)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as file:
        shown = file.read(10_000).decode()
    assert "Fighting" in shown
    assert "100%" in shown
    assert json.loads(done.stdout)["fights"] >= 2000
