from sideman_lantern import GAME, Delver, DelverSheet

from sideman.testing import Tabletop, check_game


def test_lantern_passes_the_checks_that_every_game_must(tmp_path):
    check_game(GAME, tmp_path)


def test_burning_oil_gives_a_second_roll(tmp_path):
    table = Tabletop(GAME, tmp_path)
    wick = table.add(DelverSheet(name="Wick", nerve=2, wits=3))
    table.load_dice(1, 4, 2, 5)
    table.move("delve", character=wick, knack="nerve")
    assert table.answer("yes").result == {"safe": True, "burned": 1}
    assert table.get(Delver, wick).oil == 3
    table.close()
