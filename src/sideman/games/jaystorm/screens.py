"""What the templates in pages/ can use, besides the table and its records."""

from sideman.games.jaystorm import features
from sideman.games.jaystorm.actions import damage_rolls
from sideman.games.jaystorm.codes import D, code
from sideman.games.jaystorm.learning import learnable, price
from sideman.games.jaystorm.ledger import improvement_price
from sideman.games.jaystorm.problems import gear_problems, strays, unfinished
from sideman.games.jaystorm.qualify import prospects, ruled_out
from sideman.games.jaystorm.races import RACES
from sideman.games.jaystorm.rolling import DIFFICULTIES
from sideman.games.jaystorm.rulings import BASE_SKILLS, EDITION, HIT_POINTS, IMPROVEMENTS, SKILLS
from sideman.games.jaystorm.skills import EVERYONES, SAVE, Base, Kind
from sideman.games.jaystorm.statistics import AFFECTS, Stat

PAGE_NAMES: dict[str, object] = {
    **{words.__name__: words for words in (Base, Kind, Stat, features.Threat)},
    **{function.__name__: function for function in (code, damage_rolls, improvement_price, learnable, price)},
    **{function.__name__: function for function in (gear_problems, prospects, ruled_out, strays, unfinished)},
    "features": features,
    "AFFECTS": AFFECTS,
    "BASE_SKILLS": BASE_SKILLS,
    "D": D,
    "DAMAGES": [code(pips) for pips in range(1, 8 * D + 1)],
    "DIFFICULTIES": DIFFICULTIES,
    "EDITION": EDITION,
    "EVERYONES": EVERYONES,
    "HIT_POINTS": HIT_POINTS,
    "IMPROVEMENTS": IMPROVEMENTS,
    "RACES": RACES,
    "SAVE": SAVE,
    "SKILLS": SKILLS,
}
