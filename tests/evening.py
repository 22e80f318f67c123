"""A Jazz table with two players and two thugs, on which the spine's own tests are played too."""

from pathlib import Path

from sideman.games.jazz import GAME
from sideman.games.jazz.pieces import Hero
from sideman.rules.files import open_character
from sideman.testing import Tabletop

MARLOWE = Path(__file__).parent.parent / "examples" / "marlowe.toml"

FAILURE, COSTLY, GOOD, BETTER, BEST = (1, 1), (1, 2), (3, 3), (5, 5), (6, 6)
"""The faces that give each level to a roll at +3."""


class Evening(Tabletop):
    def __init__(self, folder):
        super().__init__(GAME, folder)
        self.rule("plot-points", 0)
        self.ana, self.ben = self.join("Ana"), self.join("Ben")
        sheet = open_character(MARLOWE)[1]
        self.marlowe = self.add(sheet, self.ana)
        self.otis = self.add(sheet.model_copy(update={"name": "Otis"}), self.ben)
        self.thug, self.other_thug = self.npcs("Thug x2, +1, Health 5")

    def act(self, *faces, **fields):
        """Ana has Marlowe do something with her best trait."""
        self.load_dice(*faces)
        return self.move("act", self.ana, **{"character": self.marlowe, "trait": "Gunslinger", **fields})

    def shoot(self, *faces, **fields):
        return self.act(*faces, **{"action": "harm", "target": self.thug, **fields})

    def thug_strikes(self, *faces, **fields):
        self.load_dice(*faces)
        strike = {"character": self.thug, "action": "harm", "trait": "Thug", "target": self.marlowe}
        return self.move("act", **strike | fields)

    def hurt(self, hero, amount, **fields):
        return self.move("damage", character=hero, amount=amount, **fields)

    def hero(self, hero):
        return self.get(Hero, hero)
