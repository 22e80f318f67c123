from sideman.games.jazzcats.sheet import CatSheet
from sideman.rules import Rulings


def test_a_thing_works_three_times_and_then_is_broken(fats, refused):
    fats("use", item="Yo-Yo")
    totals = [fats("act", thing="Yo-Yo", dice=[1, 6]).result["total"] for _ in range(2)]
    assert (totals, fats.uses["Yo-Yo"]) == ([7, 7], 0)
    refused("three uses", fats, "act", thing="Yo-Yo")
    refused("three uses", fats, "use", item="Yo-Yo")


def test_a_card_shows_uses_as_pips(table, player):
    tom = player("Tom", size=1, axe="Sax", axe_uses=2, things=[{"name": "Yo-Yo", "uses": 0}])
    assert list(tom.cat.status(table.view()))[1:] == ["Sax ●●○", "Yo-Yo ○○○ broken"]


def test_a_cat_carries_as_many_things_as_its_size(fats, slim, refused):
    slim("pick-up", thing="Fish")
    refused("as many Things as its Size", slim, "pick-up", thing="Brick")
    refused("Slim is Size 2", fats, "give", thing="Yo-Yo", to=slim.id)
    overloaded = CatSheet.read({"size": 1, "things": ["Fish", "Brick"]})
    assert "overloaded-1" in [problem.id for problem in overloaded.check(Rulings())]


def test_the_axe_counts_against_size_if_the_gm_says_so(table, slim, refused):
    table.rule("axe-is-carried", "yes")
    refused("1 Thing and the Axe", slim, "pick-up", thing="Fish")


def test_a_broken_thing_takes_up_room_unless_the_gm_says_otherwise(table, slim, refused):
    slim("pick-up", thing="Fish")
    for _ in range(3):
        slim("use", item="Fish")
    refused("has 2 Things already", slim, "pick-up", thing="Brick")
    table.rule("broken-things", "free")
    assert "broken-things" in slim("pick-up", thing="Brick").rulings
    refused("has 2 Things already", slim, "pick-up", thing="Hat")


def test_a_thing_that_is_given_keeps_its_wear(fats, slim):
    fats("use", item="Yo-Yo")
    fats("give", thing="yo yo", to=slim.id)
    assert ("Yo-Yo" in fats.uses, slim.uses["Yo-Yo"]) == (False, 2)


def test_a_dropped_thing_is_picked_up_once_and_as_worn_as_it_was(fats, slim, refused):
    fats("use", item="Yo-Yo")
    dropped = fats("drop", thing="Yo-Yo").result["dropped"]
    slim("pick-up", dropped=dropped)
    assert ("Yo-Yo" in fats.uses, slim.uses["Yo-Yo"]) == (False, 2)
    refused("no such", fats, "pick-up", dropped=dropped)


def test_two_things_of_one_name_wear_apart(fats):
    fats("pick-up", thing="Yo-Yo")
    fats("use", item="Yo-Yo 2")
    assert (fats.uses["Yo-Yo"], fats.uses["Yo-Yo 2"]) == (3, 2)


def test_only_the_gm_mends_an_item_away_from_a_gig(table, fats, refused):
    fats("use", item="Skins")
    refused("Only the GM", fats, "mend", item="Skins")
    refused("Only the GM", fats, "revise", edits=[{"path": "axe_uses", "value": 3}])
    table.move("mend", character=fats.id, item="Skins")
    assert fats.uses["Skins"] == 3
