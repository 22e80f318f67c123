import pytest


def test_a_d20_that_passes_13_succeeds(work):
    assert work("test --dice 14") == {"total": 14, "success": True}
    assert work("test --dice 13") == {"total": 13, "success": False}
    assert work("test --dice 13 --ruling pass=meet")["success"]
    assert not work("test --dice 12 --ruling pass=meet")["success"]


def test_stealth_subtracts_size(work, fats):
    assert work("test --size 4 --stealth --dice 17")["total"] == 13
    assert fats("act", stealth=True, dice=[17]).result == {"total": 13, "success": False}


def test_swing_adds_size(work, fats):
    assert work("test --size 4 --swing --dice 10")["total"] == 14
    assert fats("act", swing=True, dice=[10]).result == {"total": 14, "success": True}


@pytest.mark.parametrize(("line", "cause"), [("test --stealth", "size"), ("test --size 7", "6")])
def test_stealth_needs_a_size_from_1_to_6(sideman, line, cause):
    result = sideman(f"jazzcats {line}")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_thing_that_helps_adds_a_d6_and_spends_a_use(work, fats):
    assert work("test --thing --dice 9,5")["total"] == 14
    assert fats("act", thing="lock pick", dice=[9, 5]).result["total"] == 14
    assert fats.uses == {"Skins": 3, "Lock pick": 2, "Yo-Yo": 3}


def test_slang_adds_one(work, fats, refused):
    assert work("test --slang --dice 13")["total"] == 14
    assert fats("act", slang="cat’s meow", dice=[13]).result["total"] == 14
    refused("no such slang as 'Groovy'", fats, "act", slang="Groovy")


def test_the_eight_printed_words_are_everyones_unless_they_must_be_learned(table, fats, refused):
    words = ["Bad", "Cat's Meow", "Fried", "Smokin'", "Goof", "Zoot", "Tuna", "Fly"]
    assert list(fats.cat.sheet.slang(table.view().rulings)) == words
    table.rule("slang", "learned")
    refused("slang that Fats has learned", fats, "act", slang="Fly")


def test_a_saving_throw_subtracts_size_where_that_applies(work, fats, refused):
    assert work("save --dice 14") == {"total": 14, "success": True}
    assert work("save --size 3 --dice 14") == {"total": 11, "success": False}
    assert fats("act", action="save", dice=[14]).result["total"] == 14
    assert fats("act", action="save", less_size=True, dice=[14]).result["total"] == 10
    refused("this is a save", fats, "act", action="save", swing=True)


def test_each_helper_adds_a_d6_after_the_things(work):
    assert work("test --thing --helpers 2 --dice 1,2,3,4")["total"] == 10
    assert work("test --helpers 1 --odds")["odds"]["success"]["true"] == "21/40"


def test_help_adds_a_d6_to_the_next_roll_and_spends_the_helpers_item(table, fats, slim):
    slim("offer-help", friend=fats.id, item="flashlight")
    assert slim.uses["Flashlight"] == 3
    assert float(table.forecast("act", fats.seat, character=fats.id).fields["success"][True]) == 0.525
    assert fats("act", dice=[10, 4]).result == {"total": 14, "success": True}
    assert slim.uses["Flashlight"] == 2
    assert fats("act", dice=[10]).result["total"] == 10


def test_help_needs_an_item_that_works(player, fats, slim, refused):
    tom = player("Tom", size=1, things=[{"name": "Yo-Yo", "uses": 0}])
    refused("fitting item", slim, "offer-help", friend=fats.id)
    refused("no item of Slim", slim, "offer-help", friend=fats.id, item="Yo-Yo")
    refused("broken", tom, "offer-help", friend=fats.id, item="Yo-Yo")


def test_only_the_helpers_own_player_offers_help_and_only_to_another(table, fats, slim, refused):
    offer = {"character": slim.id, "friend": fats.id, "item": "Flashlight"}
    refused("not your character", table.move, "offer-help", fats.seat, **offer)
    refused("two cats", slim, "offer-help", friend=slim.id, item="Flashlight")


def test_an_offer_lapses_with_its_item(fats, slim):
    slim("offer-help", friend=fats.id, item="Flashlight")
    slim("drop", thing="Flashlight")
    assert fats("act", dice=[10]).result["total"] == 10


def test_the_gm_or_either_cat_can_call_help_off_at_no_cost(table, player, fats, slim, refused):
    tom = player("Tom", size=1)
    for seat in (table.gm, fats.seat, slim.seat):
        slim("offer-help", friend=fats.id, item="Flashlight")
        refused("not your character", table.move, "call-off-help", tom.seat, helper=slim.id)
        table.move("call-off-help", seat, helper=slim.id)
        assert fats("act", dice=[10]).result["total"] == 10
    assert slim.uses["Flashlight"] == 3


def test_the_gm_can_pass_bad_consequences_on_to_a_helper(table, fats, slim, refused):
    refused("just helped", table.move, "pass-on", helper=slim.id, damage=1)
    slim("offer-help", friend=fats.id, item="Flashlight")
    fats("act", action="fight", dice=[2, 2, 1])
    assert (slim.cat.hp, slim.cat.stake.damage) == (2, 1)
    refused("Only the GM", table.move, "pass-on", fats.seat, helper=slim.id, damage=1)
    table.move("pass-on", helper=slim.id, damage=1)
    assert (fats.cat.hp, slim.cat.hp, slim.cat.stake) == (3, 1, None)


def test_the_gm_can_pass_good_consequences_on_too(table, fats, slim):
    slim("offer-help", friend=fats.id, item="Horn")
    fats("act", dice=[19, 2])
    entry = table.move("pass-on", helper=slim.id, consequence="a cut of the tuna")
    assert entry.headline == "Slim shares the consequences: a cut of the tuna"


def test_with_real_dice_a_helper_rolls_their_own_d6(table, fats, slim):
    table.move("real-dice", slim.seat, on=True)
    slim("offer-help", friend=fats.id, item="Flashlight")
    table.load_dice(9)
    fats("act")
    table.restart()
    assert table.asked == slim.seat
    assert table.answer(dice=[5]).result["total"] == 14
    assert slim.uses["Flashlight"] == 2
