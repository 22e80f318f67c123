import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from sideman.cli import main

ADA = 'game = "jazz"\nname = "Ada"\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ada.toml").write_text(ADA)


def sheet(line):
    return CliRunner().invoke(main, ["sheet", *line.split()])


def texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_several_files_go_into_one_pdf_even_if_they_break_the_rules():
    Path("bix.json").write_text('{"game": "jazz", "name": "Bix"}')
    result = sheet("ada.toml bix.json -o party.pdf")
    assert (result.exit_code, result.output) == (0, "Wrote party.pdf.\n")
    ada, bix = texts("party.pdf")
    assert "Ada" in ada
    assert "Bix" in bix


def test_a_blank_sheet_comes_on_the_paper_asked_for():
    result = sheet("--blank Jazz --paper Letter -o blank.pdf --json")
    assert json.loads(result.stdout) == {"output": "blank.pdf", "paper": "letter", "warnings": []}
    assert PdfReader("blank.pdf").pages[0].mediabox.width == 612


def test_a_summary_has_the_rulings_given_and_replaces_an_older_pdf():
    sheet("ada.toml -o out.pdf")
    sheet("--summary jazz --ruling healing=unopposed -o out.pdf")
    [page] = texts("out.pdf")
    assert "unopposed" in page


def test_a_letter_that_cannot_be_drawn_is_a_warning_and_not_a_failure():
    # Unicode will never assign U+FDD0, so no ordinary font has it.
    Path("odd.toml").write_text('game = "jazz"\nname = "Ada \\uFDD0"')
    result = sheet("odd.toml -o odd.pdf --json")
    assert result.exit_code == 0
    assert "U+FDD0" in result.stderr
    assert "U+FDD0" in json.loads(result.stdout)["warnings"][0]
    assert "Ada" in texts("odd.pdf")[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ada.toml -o ada.toml", "ada.toml is not a PDF"),
        ("--blank jazz -o ada.toml", "ada.toml is not a PDF"),
        ("ada.toml -o nowhere/out.pdf", "There is no folder nowhere"),
        ("ada.toml -o .", "is a folder"),
        ("ada.toml missing.toml -o out.pdf", "missing.toml: No such file"),
        ("-o out.pdf", "Name one thing to print"),
        ("ada.toml --blank jazz -o out.pdf", "Name one thing to print"),
        ("--summary jaz -o out.pdf", "Did you mean 'jazz'"),
        ("ada.toml --ruling helth=3 -o out.pdf", "Did you mean 'health'"),
        ("ada.toml --paper a5 -o out.pdf", "'a5' is not one of"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(line, cause):
    result = sheet(line)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"ada.toml": ADA}
