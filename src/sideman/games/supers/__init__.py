"""JazzSupers, the superhero module for Jazz 2e, by Brandon Blackmoor."""

from sideman.games.supers import making
from sideman.games.supers.act import Act, Outfly
from sideman.games.supers.advancement import Approve, AwardKarma, Buy, Decline, asking_price
from sideman.games.supers.body import density, minus
from sideman.games.supers.cost import CATALOGS, cost, price, quote, usage
from sideman.games.supers.facts import effect
from sideman.games.supers.karma import karma
from sideman.games.supers.levels import PowerLevel
from sideman.games.supers.npcs import npc
from sideman.games.supers.pieces import Hero, Scene
from sideman.games.supers.places import TERRAIN_NAMES, AddPlace, Place, spots
from sideman.games.supers.power import Power
from sideman.games.supers.powers import BLASTS, POWERS, Band, Damage
from sideman.games.supers.resolution import attack, defense, flight
from sideman.games.supers.rounds import EndRounds, NextRound, Pass, PassTheRest, yet_to_act
from sideman.games.supers.rulings import RESOLUTION, RULINGS
from sideman.games.supers.switching import OPPOSITE_DENSITY, Switch
from sideman.games.supers.travel import VERBS, Go, Put
from sideman.games.supers.wounds import Lose, Recover, Rest
from sideman.rules import Demo, Game, Rule

SUMMARY = {
    "Building": (
        "Dots by power level: 0, 5, 10, 20, 30, 45, 60+. The GM may let you trade one for a fiction level.",
        "Multiply the base cost by advantages and round, then by disadvantages and round. Halves go up.",
        "A power costs 1 dot at the least. A rise costs 5 Karma a dot of the new level, if the GM agrees.",
    ),
    "Using powers": (
        "Instant powers are over at once. Constant ones drop if you pass out. Persistent ones are always on.",
        "Skirmish range is about 10 m, firefight 100 m, visual as far as you see; remote has no limit.",
        "An area covers everything within skirmish range of its target.",
        "Extra Actions come after everyone's normal ones. Flight crosses one range band an action.",
    ),
    "Armor and Density": (
        "A dot of Armor is +2 against Bashing and +2 against Killing. A dot of either Density is +1/+1.",
        "Increase, each dot: twice the mass, +1 Brawn, −1 Reflexes, more Endurance; wounds keep their share.",
        "Decrease, each dot: about half the mass, −1 Brawn, +1 Reflexes. At 5 dots you are intangible.",
    ),
    "Attacks (supplied, from Jazz 4e)": (
        "Roll 2d6 + Reflexes. 6 hits for 1 at the most, at a cost; 9 hits; 12 adds 1d6; 15 adds 3d6.",
        "Damage is 1d6 + the Blast's dots or Brawn, less 1d6 + defence. At 0 Endurance you are unconscious.",
    ),
}

_FOR_PAGES = (Band, Damage, Power, PowerLevel, defense, effect, minus, price, usage)

GAME = Game(
    id="supers",
    name="JazzSupers",
    about="Superheroes: build powers from dots, advantages and disadvantages, and raise them with Karma.",
    credit="JazzSupers, a module for Jazz 2e, is by Brandon Blackmoor.",
    character=Hero,
    rulings=RULINGS,
    rules=(
        Rule("power", quote, rolls=False),
        Rule("cost", cost, rolls=False),
        Rule("density", density, rolls=False),
        Rule("karma", karma, rolls=False),
        Rule("attack", attack),
        Rule("flight", flight),
    ),
    moves=(
        *(Act, Switch, Go, Outfly, Pass, Lose, Recover, Buy, Decline),
        *(NextRound, PassTheRest, EndRounds, Rest, AddPlace, Put, AwardKarma, Approve),
    ),
    records=(Scene, Place),
    npc=npc,
    summary=SUMMARY,
    demo=Demo(
        npcs=(
            "Henchman x2, Brawn 2, Reflexes 1, Endurance 6, Blast 2 killing physical pistol",
            "Baron Gale, Reflexes 2, Endurance 20, Blast 6 wind, Armor 2, Flight 4, Extra Actions 1",
        ),
        moves=(
            ("add-place", {"name": "The rooftops", "band": "firefight", "terrain": "sheer"}),
            ("add-place", {"name": "The bank vault", "band": "skirmish", "terrain": "sealed"}),
            ("award-karma", {"amount": 30, "reason": "Earlier adventures"}),
        ),
    ),
    page_names={
        **{each.__name__: each for each in _FOR_PAGES},
        "asking_price": asking_price,
        "spots": spots,
        "yet_to_act": yet_to_act,
        "making": making,
        "BLASTS": BLASTS,
        "CATALOGS": CATALOGS,
        "DENSITIES": OPPOSITE_DENSITY,
        "POWERS": POWERS,
        "RESOLUTION": RESOLUTION,
        "TERRAIN_NAMES": TERRAIN_NAMES,
        "WAYS": VERBS,
    },
)
