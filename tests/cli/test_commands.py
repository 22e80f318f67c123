import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest
from click.testing import CliRunner

from sideman.cli import main
from sideman.showing import exactly
from tests.games.bundled import GAMES


def answer(sideman, line):
    done = sideman(f"{line} --json")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def test_a_roll_has_a_result_its_dice_and_its_working(sideman):
    roll = answer(sideman, "roll 4d6kh3 + 1 --dice 1,3,5,6")
    assert (roll["result"], roll["dice"]) == ({"total": 15}, [1, 3, 5, 6])
    assert roll["working"][-1]["text"].endswith("= 15")


def test_an_expression_may_begin_with_a_minus(sideman):
    assert answer(sideman, "roll -1d4 --dice 3")["result"] == {"total": -3}


@pytest.mark.parametrize("line", ["roll 20d20", "jazz attack --trait 3", "new jazz --random"])
def test_a_seed_gives_the_same_output_every_time(sideman, line):
    first, again, other = (sideman(f"{line} --seed {seed}").output for seed in (1, 1, 2))
    assert first == again != other


def test_the_dice_of_a_roll_replay_it(sideman):
    rolled = answer(sideman, "jazz attack --trait 3 --seed 5")
    faces = ",".join(map(str, rolled["dice"]))
    assert answer(sideman, f"jazz attack --trait 3 --dice {faces}")["result"] == rolled["result"]


def test_odds_are_exact_fractions_for_each_field(sideman):
    odds = answer(sideman, "jazz roll --trait 3 --odds")
    assert (odds["odds"]["level"]["best"], odds["odds"]["picks"]["1"], odds["remainder"]) == (
        "1/36",
        "1/4",
        "0",
    )


def test_a_fraction_too_long_for_python_to_print_is_printed():
    assert exactly(Fraction(1, 10**5000)) == "1/1" + "0" * 5000


def test_a_wide_chart_is_cut_into_runs(sideman):
    lines = sideman("odds 100d6").output.splitlines()
    assert len(lines) < 50
    assert lines[-1] == "  mean 350.00, spread 17.08"


def test_the_working_names_the_rulings_that_it_relied_on(sideman):
    output = sideman("jazz attack --dice 3,3 --ruling Costly-Damage=ALWAYS-ONE").output
    assert "[ruling: costly-damage = always-one]" in output


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jazz roll --dice 7,1", "7"),
        ("jazz roll --dice 3", "dice"),
        ("jazz roll --dice 3,3,3", "dice"),
        ("jazz roll --dice 3,3 --odds", "--odds"),
        ("jazz roll --trait lots", "trait"),
        ("jazz roll --ruling healing=maybe", "opposed or unopposed"),
        ("jazz roll --ruling heeling=opposed", "Did you mean 'healing'"),
        ("jazz roll --ruling healing", "NAME=VALUE"),
        ("jazz roll --ruling health=0", "from 1 to 1000"),
        ("jazz rest --health 3 --seed 1 --odds", "rolls no dice"),
        ("jazz atack", "attack"),
        ("jaz roll", "Did you mean 'jazz'"),
        ("roll 2d6 --sead 1", "--sead"),
        ("check nowhere.toml", "nowhere.toml: No such file"),
        ("new jazz --random --kind wizard", "wizard"),
    ],
)
def test_input_that_cannot_be_used_exits_2_and_names_the_cause(sideman, line, cause):
    done = sideman(line)
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


def test_check_exits_1_and_lists_every_problem(sideman, marlowe, tmp_path):
    broken = tmp_path / "broken.toml"
    broken.write_text(marlowe.read_text("utf-8").replace("bonus = 2", "bonus = 3"), "utf-8")
    assert answer(sideman, f"check '{marlowe}'")["valid"] is True
    done = sideman(f"check '{marlowe}' '{broken}' --json")
    problems = json.loads(done.stdout)["problems"]
    assert (done.exit_code, len(problems), {problem["file"] for problem in problems}) == (1, 3, {str(broken)})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["new.toml", "new.json"])
def test_a_random_character_is_legal_and_never_written_over(sideman, tmp_path, game, name):
    line = f"new {game} --random --seed 3 -o '{tmp_path / name}'"
    assert sideman(line).exit_code == 0
    assert sideman(f"check --explain '{tmp_path / name}'").exit_code == 0
    assert "exists already" in sideman(line).stderr


def test_new_asks_questions_and_asks_again_after_a_bad_answer(sideman):
    typed = "Vera\nThief\nlocks\n" + "\n" * 10 + "Rope\n9\n2\n\n"
    done = sideman("new jazz --seed 1 --json", typed)
    made = json.loads(done.stdout.splitlines()[-1])
    assert made["traits"][0] == {"name": "Thief", "focus": "locks", "bonus": 3}
    assert made["gear"] == [{"name": "Rope", "bonus": 2}]
    assert "There is no choice '9'" in done.stderr


def test_rulings_are_listed_with_value_origin_and_reason(sideman):
    healing = next(each for each in answer(sideman, "rulings jazz")["rulings"] if each["name"] == "healing")
    assert (healing["value"], healing["origin"], [*healing["values"]]) == (
        "opposed",
        "ruling",
        ["opposed", "unopposed"],
    )
    assert healing["reason"]


@pytest.mark.parametrize(("no_color", "styled"), [("", True), ("1", False)])
def test_no_color_turns_styles_off(no_color, styled):
    done = CliRunner().invoke(main, "roll 1", color=True, env={"NO_COLOR": no_color})
    assert ("\x1b[" in done.output) is styled


def test_the_shell_can_complete_a_games_rules():
    asked = {"_SIDEMAN_COMPLETE": "bash_complete", "COMP_WORDS": "sideman jazz at", "COMP_CWORD": "2"}
    assert CliRunner().invoke(main, env=asked, prog_name="sideman").output == "plain,attack\n"


def test_rolling_dice_loads_no_game_and_no_model():
    command = [sys.executable, "-X", "importtime", "-m", "sideman", "roll", "2d6"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "sideman.dice" in imports
    assert "pydantic" not in imports


def test_output_is_utf_8_whatever_the_system_prefers():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [sys.executable, "-m", "sideman", "odds", "d4"], capture_output=True, env=environment
    )
    assert "█" in done.stdout.decode()


def test_new_with_nobody_to_answer_points_to_random(sideman):
    done = sideman("new jazz", "")
    assert done.exit_code == 2
    assert "--random" in done.stderr


def test_new_does_not_ask_for_a_name_that_it_was_given(sideman):
    done = sideman("new jazz --name Tom --json", "\n" * 13)
    assert json.loads(done.stdout.splitlines()[-1])["name"] == "Tom"


def test_with_no_command_it_serves_the_folder_that_the_environment_names(sideman, monkeypatch, tmp_path):
    given = {}
    monkeypatch.setattr("sideman.cli.serve.serve.callback", given.update)
    monkeypatch.setenv("SIDEMAN_DATA", str(tmp_path))
    assert sideman("").exit_code == 0
    assert (given["data"], given["port"]) == (tmp_path, 5299)
