"""Stock for random fighters. The taser's Intensity and the tranquilliser's death are the text's."""

from sideman.games.jags.reach import Reach

WEAPONS = {
    "Fists": Reach.UNARMED,
    "Knife": Reach.SHORT,
    "Baton": Reach.MEDIUM,
    "Sword": Reach.MEDIUM,
    "Staff": Reach.LONG,
    "Spear": Reach.LONG,
}

RESISTED = (
    {
        "name": "Taser",
        "skill": 13,
        "intensity": 19,
        "effects": {
            "minor": "jolted",
            "standard": "stunned",
            "major": "knocked down",
            "critical": "helpless",
            "catastrophic": "unconscious",
        },
    },
    {
        "name": "Tranquilliser",
        "skill": 12,
        "ranged": True,
        "intensity": 22,
        "effects": {
            "minor": "drowsy",
            "standard": "drops in a few rounds",
            "major": "asleep",
            "critical": "comatose",
            "catastrophic": "death",
        },
    },
    {
        "name": "Dread",
        "ranged": True,
        "intensity": 16,
        "psionic": True,
        "effects": {
            "minor": "uneasy",
            "standard": "shaken",
            "major": "flees",
            "critical": "frozen",
            "catastrophic": "faints",
        },
    },
)

GIVEN_NAMES = ("Anouk", "Bram", "Dara", "Emeka", "Hale", "Ilse", "Joss", "Kenji", "Mira", "Rook", "Tamsin")
SURNAMES = ("Adeyemi", "Brandt", "Calder", "Duarte", "Farrow", "Haddad", "Mercer", "Novak", "Sato", "Voss")
