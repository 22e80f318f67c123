import tomllib

import pytest

from sideman.games.jazzcats.pieces import Cat
from sideman.games.jazzcats.sheet import CatSheet
from sideman.rules import Rulings

LEGAL = {"name": "Fats", "size": 2, "axe": "Sax", "vice": "Hooch", "things": ["Yo-Yo"]}


def problems(rulings=None, **changes):
    sheet = CatSheet.read(LEGAL | changes)
    return [problem.id for problem in sheet.check(Rulings(rulings)) if problem.breaks_rules]


@pytest.fixture
def build(table):
    """Makes a move with a player's new draft."""
    seat = table.join("Ana")
    draft = table.move("add-character", seat).result["character"]

    def move(name, **fields):
        table.move(name, seat, character=draft, **fields)
        return table.get(Cat, draft)

    return move


def test_a_cat_needs_a_nickname_a_size_an_axe_and_a_vice():
    assert problems() == []
    assert [each.id for each in CatSheet().check(Rulings())] == ["name", "size", "axe", "vice", "thing"]
    assert problems(size=7) == ["size-7"]


def test_size_is_a_d6_and_is_the_cats_most_hp(build):
    build("revise", edits=[{"path": "name", "value": "Tom"}])
    build("roll-up", dice=[5, 1])
    cat = build("finish")
    assert (cat.sheet.size, cat.hp, cat.max_hp) == (5, 5, 5)


@pytest.mark.parametrize(
    ("face", "axe"), list(enumerate(["Horn", "Sax", "'Bone", "Keytar", "Skins", "Double Bass"], 1))
)
def test_a_d6_picks_the_axe(build, face, axe):
    assert build("roll-up", dice=[1, face]).sheet.axe == axe


def test_a_cat_takes_one_of_the_six_vices(build, refused):
    assert build("revise", edits=[{"path": "vice", "value": "hooch"}]).sheet.vice == "Hooch"
    refused(
        "Grass, Ass, Dice, Dope, Hope or Hooch", build, "revise", edits=[{"path": "vice", "value": "Gin"}]
    )


def test_a_new_cat_gets_one_of_the_six_things(build, refused):
    build("choose-thing", thing="dynamite")
    assert build("choose-thing", thing="Phone Book").sheet.items == {"Phone book": 3}
    refused("no starting Thing 'Tank'", build, "choose-thing", thing="Tank")
    refused("Only the GM", build, "revise", edits=[{"op": "append", "path": "things", "value": "Tank"}])


def test_a_right_call_gives_one_spell(build):
    assert build("roll-up", call=3, dice=[3, 1]).sheet.arcane
    assert build("revise", edits=[{"path": "spell", "value": "Hairball"}]).sheet.spells == ["Hairball"]
    assert problems(call=2) == ["spell-missing"]
    assert problems(call=2, spell="Sleep") == []


def test_a_wrong_call_gives_no_spell(build, refused):
    build("roll-up", call=3, dice=[4, 1])
    refused("right call", build, "revise", edits=[{"path": "spell", "value": "Sleep"}])
    assert problems(call=3, spell="Sleep") == problems(spell="Sleep") == ["spell-unearned"]
    assert problems(gig_spells=["Sleep"]) == []


def test_the_call_is_locked_in_before_size_is_rolled(build, refused):
    refused("rolled", build, "revise", edits=[{"path": "size", "value": 6}])
    build("roll-up", call=3, dice=[4, 1])
    refused("locked in first", build, "revise", edits=[{"path": "call", "value": 4}])
    refused("rolled once", build, "roll-up", call=4)


def test_the_call_cannot_change_while_a_real_die_is_waited_for(table, build, refused):
    table.move("real-dice", table.log()[-1].seat, on=True)
    assert build("roll-up", call=3).sheet.call == 3
    refused("locked in at 3", build, "roll-up", call=4)


def test_a_file_is_read_as_people_type_it():
    sheet = CatSheet.read({"Axe": "‘bone", "VICE": "dope", "things": ["Dynamite", "dynamite", "'Bone"]})
    assert list(sheet.items) == ["'Bone", "Dynamite", "dynamite 2", "'Bone 2"]
    assert CatSheet.read({"axe": 6}).axe == "Double Bass"


def test_the_example_is_legal(sideman, pytestconfig):
    assert sideman(["check", str(pytestconfig.rootpath / "examples/fats.toml")]).exit_code == 0


def test_new_asks_for_the_call_before_it_rolls_size(sideman):
    cats = [
        tomllib.loads(sideman("new jazzcats --seed 1", f"Tom\n{call}\n\n\n\n").stdout) for call in range(1, 7)
    ]
    assert [cat["call"] for cat in cats] == [1, 2, 3, 4, 5, 6]
    assert [cat["call"] for cat in cats if "spell" in cat] == [cats[0]["size"]]


def test_a_spell_is_cast_once_a_day(table, slim, fats, refused):
    assert slim("cast", spell="sleep").headline == "Slim casts Sleep."
    refused("once a day", slim, "cast", spell="Sleep")
    refused("no spell of Fats", fats, "cast", spell="Sleep")
    table.move("new-day")
    assert slim("cast", spell="Sleep").headline == "Slim casts Sleep."


def test_each_spell_has_its_own_day_unless_the_gm_rules_one_in_all(table, player, refused):
    witch = player("Witch", size=1, gig_spells=["Light", "Shield", "Sleep"])
    witch("cast", spell="Light")
    witch("cast", spell="Shield")
    table.rule("casting", "one-a-day")
    refused("once a day", witch, "cast", spell="Sleep")


def test_rolling_size_late_does_not_bring_a_cat_back(table, player):
    tom = player("Tom")
    table.move("harm", piece=tom.id)
    tom("roll-up", dice=[5, 1])
    assert (tom.cat.hp, tom.cat.max_hp) == (0, 5)
