from pathlib import Path

from playwright.sync_api import expect

TAMSIN = Path(__file__).parents[2] / "examples" / "tamsin.toml"
GUARD = "Guard, DP 14, CON 11, REA 12, long reach, Spear 12"


def open_fight(room):
    """Tamsin at (4, 5) and a guard at (9, 5). She goes first."""
    host = room.server.open_table("jags")
    player = host.join("Ana")
    player.move("add-character", text=TAMSIN.read_text(encoding="utf-8"))
    host.move("add-npcs", line=GUARD, revealed=True)
    host.move("next-round", dice=[1, 2, 3, 4, 5, 5, 1, 1])
    return room.gm(host), room.seat(player)


def touch(person, x, y):
    """Touch the middle of a square."""
    person.page.locator("#map").evaluate("map => map.scrollIntoView({block: 'center'})")
    where = "(map, [x, y]) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM()).toJSON()"
    point = person.page.locator("#map").evaluate(where, [x, y])
    person.page.touchscreen.tap(point["x"], point["y"])


def stands(person, text):
    expect(person.page.locator(".token title", has_text=text)).to_have_count(1)


def test_two_fighters_close_drift_and_resolve_a_resisted_attack(room):
    gm, ana = open_fight(room)
    price = ana.page.locator("#scene .odds")
    for person in (gm, ana):
        person.use_real_dice()

    # Running in on a spear is priced, refused, and changes nothing.
    touch(ana, 8, 5)
    ana.sees("this costs 15, and Tamsin Okafor has 12 left", price)
    room.failures_expected = True
    ana.tap("Move")
    ana.sees("Each action is paid for in REA", ana.trouble)
    stands(gm, "Tamsin Okafor at (4, 5)")
    ana.sees("12/12", ana.card("Tamsin Okafor"))

    touch(ana, 6, 5)
    ana.sees("REA 5", price)
    ana.tap("Move")
    stands(gm, "Tamsin Okafor at (6, 5)")

    # The dart hits, the guard's dodge fails, and the chances were on show beforehand.
    ana.choose("Tranquilliser")
    ana.sees("catastrophic 44%", ana.page.locator("[id^=attack] .odds"))
    ana.tap("Attack")
    ana.rolled(1, 2, 3, 4)
    gm.tap("Dodge (3 REA, needs 7)")
    gm.rolled(5, 5, 5, 6)
    ana.rolled(3, 3, 3, 3)
    ana.sees("12 against 19: a Major effect. Guard: asleep.")
    ana.sees("Tranquilliser: asleep", ana.card("Guard"))

    # By keyboard, the guard may drift back but not closer.
    gm.card("Guard").get_by_role("link", name="Play").click()
    expect(gm.page.get_by_role("checkbox", name="Drift")).to_be_checked()
    board = gm.page.get_by_role("application", name="Battle map")
    board.press("ArrowLeft")
    gm.sees("never closer to an enemy", gm.page.locator("#scene .odds"))
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        board.press(key)
    stands(ana, "Guard at (10, 5)")
    gm.inspect("jags-gm")
    touch(ana, 6, 3)
    ana.inspect("jags-player")
    gm.page.get_by_role("button", name="Veto").click()
    stands(ana, "Guard at (9, 5)")

    gm.select("Place anyone", "Tamsin Okafor")
    gm.fill("Across", "1")
    gm.tap("Place")
    stands(ana, "Tamsin Okafor at (1, 5)")


def test_a_fight_goes_on_without_the_map(room):
    gm, ana = open_fight(room)
    gm.unfold("The map, and ending the fight")
    gm.tap("Play without the map")
    scene = ana.page.locator("#scene")
    ana.choose("Medium", scene)
    ana.sees("REA 10", scene)
    scene.get_by_role("radio", name="Long", exact=True).check()
    ana.tap("Move")
    ana.sees("Tamsin Okafor takes 1 Step to Long reach of Guard, for 5 REA.")
    ana.use_real_dice()
    ana.tap("Attack")
    ana.rolled(1, 2, 3, 4)
    gm.tap("Take the hit")
    ana.fill("Your answer", "6")
    ana.tap("Done")
    gm.sees("8/14", gm.card("Guard"))
    ana.unfold("Roll, dodge, resist or take damage")
    ana.inspect("jags-bands")

    ana.tap("Sheet")
    ana.page.wait_for_url("**/characters/*")
    ana.tap("Add Taser")
    ana.sees("Intensity 19, POWER 12 against CON", ana.page.locator("#facts"))
    ana.inspect("jags-builder")
