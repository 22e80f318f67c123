import pytest

from sideman.games.jazzcats.pieces import Clue, Foe


@pytest.fixture
def rat(table):
    return table.npcs("Rat, HP 30, d4")[0]


def test_a_success_deals_damage(work, table, fats, rat):
    assert work("fight --axe 5 --dice 14,10") == {"success": True, "dealt": 10, "taken": 0}
    fats("act", action="fight", foe=rat, dice=[14, 10])
    assert (table.get(Foe, rat).hp, fats.cat.hp) == (20, 4)


def test_a_failure_takes_damage(work, table, fats, rat):
    assert work("fight --axe 5 --dice 13,6") == {"success": False, "dealt": 0, "taken": 6}
    fats("act", action="fight", foe=rat, dice=[13, 3])
    assert (table.get(Foe, rat).hp, fats.cat.hp) == (30, 1)


@pytest.mark.parametrize(("axe", "sides"), [(1, 6), (2, 6), (3, 8), (4, 8), (5, 10), (6, 10)])
def test_a_bigger_axe_has_a_bigger_die(work, axe, sides):
    assert list(work(f"fight --axe {axe} --odds")["odds"]["dealt"]) == [str(n) for n in range(sides + 1)]


def test_a_foe_deals_its_own_die_or_else_the_tables(table, fats, rat, refused):
    [dog] = table.npcs("Dog, 5")
    table.rule("foe-damage", "d2+1")
    refused("5", fats, "act", action="fight", foe=rat, dice=[1, 5])
    assert fats("act", action="fight", foe=dog, dice=[1, 2]).result["taken"] == 3


def test_a_fight_names_its_foe_if_any_is_in_sight(table, fats, refused):
    [lurker] = table.npcs("Lurker, 5", revealed=False)
    refused("no such foe", fats, "act", action="fight", foe=lurker)
    assert fats("act", action="fight", dice=[20, 3]).headline.endswith("Fats deals 3 damage.")
    table.move("reveal", pieces=[lurker])
    refused("Choose which foe", fats, "act", action="fight")


def test_damage_is_never_below_zero(work):
    assert work("fight --foe-damage d4-3 --dice 1,1")["taken"] == 0


@pytest.mark.parametrize(
    "line", ["Rat, 4, d8", "Rat, HP 4, d8", "Rat; d8 damage; 4hp", "Rat, hp: 4, DMG: d8"]
)
def test_a_foe_is_one_line(table, line):
    foe = table.get(Foe, table.npcs(line)[0])
    assert (foe.name, foe.hp, foe.damage) == ("Rat", 4, "d8")


@pytest.mark.parametrize("line", ["Rat", "Rat, d6", "Rat, 4, 6", "Rat, 0", "Rat, 4, teeth"])
def test_a_foes_line_that_cannot_be_read_is_refused(table, refused, line):
    refused("HP|hp|teeth", table.npcs, line)


def test_the_ruling_says_what_wears_the_axe(table, fats, rat):
    def uses_after(d20):
        fats("act", action="fight", foe=rat, dice=[d20, 1])
        return fats.uses["Skins"]

    assert (uses_after(1), uses_after(20)) == (3, 2)
    table.rule("axe-wear", "each-attack")
    assert uses_after(1) == 1
    table.rule("axe-wear", "gm-calls")
    assert uses_after(20) == 1
    table.move("use", character=fats.id, item="Skins")
    assert fats.uses["Skins"] == 0


def test_the_axe_breaks_after_its_third_use_and_leaves_claws(fats, rat, refused):
    dealt = [fats("act", action="fight", foe=rat, dice=[20, 9]).result["dealt"] for _ in range(3)]
    assert (dealt, fats.uses["Skins"]) == ([9, 9, 9], 0)
    refused("9", fats, "act", action="fight", foe=rat, dice=[20, 9])
    assert "with claws" in fats("act", action="fight", foe=rat, dice=[20, 2]).headline


def test_claws_spare_the_axe(table, fats, rat):
    table.rule("claw-damage", "2")
    assert fats("act", action="fight", foe=rat, claws=True, dice=[20]).result["dealt"] == 2
    assert fats.uses["Skins"] == 3


def test_every_attack_is_a_swing_if_the_gm_says_so(work, table, fats):
    assert not work("fight --size 4 --axe 1 --dice 10,1")["success"]
    assert work("fight --size 4 --axe 1 --dice 10,1 --ruling swing=every-attack")["success"]
    table.rule("swing", "every-attack")
    assert fats("act", action="fight", swing=True, dice=[10, 1]).result["total"] == 14
    assert fats("act", action="fight", dice=[10, 1]).result["total"] == 14


def test_at_0_hp_a_cat_or_a_foe_is_out_of_the_scene(table, fats, slim, refused):
    [mouse] = table.npcs("Mouse, 1")
    fats("act", action="fight", foe=mouse, dice=[20, 5])
    refused("Mouse is at 0 HP", fats, "act", action="fight", foe=mouse)
    slim("act", action="fight", dice=[1, 6])
    refused("out of the scene", slim, "act")
    refused("out of the scene", slim, "cast", spell="Sleep")
    refused("out of the scene", slim, "offer-help", friend=fats.id, item="Flashlight")


def test_the_ruling_says_whether_a_cat_is_back_for_the_next_scene(table, slim):
    def hp_next_scene():
        table.move("harm", slim.seat, piece=slim.id, amount="9")
        table.move("next-scene")
        return slim.cat.hp

    assert hp_next_scene() == 1
    table.rule("zero-hp", "until-healed")
    assert hp_next_scene() == 0


def test_the_gm_heals_a_cat_up_to_its_size(table, fats, slim, refused):
    refused("not your character", table.move, "harm", slim.seat, piece=fats.id)
    table.move("harm", piece=fats.id, amount="d6", dice=[3])
    refused("Only the GM", table.move, "heal", fats.seat, piece=fats.id)
    table.move("heal", piece=fats.id, amount="6")
    assert fats.cat.hp == 4


def test_the_gm_can_rest_the_whole_band(table, fats):
    def hp_after_rest():
        table.move("harm", piece=fats.id, amount="3")
        table.move("rest")
        return fats.cat.hp

    assert hp_after_rest() == 4
    table.rule("rest", "one")
    assert hp_after_rest() == 2


def test_undoing_a_fight_gives_back_hp_and_uses(table, fats, slim, rat):
    slim("offer-help", friend=fats.id, item="Flashlight")
    before = table.state
    table.undo(fats("act", action="fight", foe=rat, thing="Yo-Yo", dice=[20, 1, 1, 7]))
    assert table.state == before


def test_the_gm_reveals_a_mysterys_clues_one_by_one(table, fats, refused):
    clues = "Wet prints, six toes\n\nThe butler did it"
    first, second = table.move("add-clues", mystery="The tuna", clues=clues).result["clues"]
    assert "tuna" not in str(table.log(fats.seat))
    refused("Only the GM", table.move, "reveal", fats.seat, pieces=[second])
    table.move("reveal", pieces=[first])
    assert [clue.text for clue in table.view(fats.seat).every(Clue)] == ["Wet prints, six toes"]
    assert "butler" not in str(table.log(fats.seat))
