"""JAYSTORM: fantasy classes and races on six-sided dice. Its text does not name its author."""

from sideman.games.jaystorm.actions import Roll
from sideman.games.jaystorm.advancement import (
    AwardPoints,
    ChangeFavor,
    ImproveWeapon,
    LearnSkill,
    RaiseSkill,
    Refund,
    Specialize,
)
from sideman.games.jaystorm.creation import (
    ChooseClass,
    EnterHitPoints,
    PickClassSkill,
    Reopen,
    RollFavor,
    RollSkillDice,
    RollStatistics,
    SwapScores,
)
from sideman.games.jaystorm.health import ChangeHitPoints, PassTime, Recover
from sideman.games.jaystorm.pieces import Adventurer, npc
from sideman.games.jaystorm.powers import (
    CureDisease,
    DetectEvil,
    LayOnHands,
    Perform,
    Shapechange,
    StopPerforming,
    Tithe,
)
from sideman.games.jaystorm.qualify import qualify
from sideman.games.jaystorm.rolling import roll
from sideman.games.jaystorm.rulings import RULINGS
from sideman.games.jaystorm.screens import PAGE_NAMES
from sideman.games.jaystorm.statistics import stat
from sideman.rules import Demo, Game, Rule

SUMMARY = {
    "Characters": (
        "Roll 1d6 (no 1s) + 2d4, or 3d4 + 2, eight times and assign freely. Three pips make a die.",
        "The race adjusts pips, and then the class's minimums apply.",
        "Fighting and Rogue start at 1D. 1D3 more dice go to them or to new base skills; a mage needs two.",
    ),
    "Points": (
        "Each pip of Intelligence gives 3 points. A skill costs 1 and starts at its base; a pip costs 1.",
        "An advanced skill costs 6 (originally 9) and starts at 1D. A school or a sphere costs 5.",
        "Specializing costs 5, and improvements 5, 10, 15. Initiative never goes below half.",
    ),
    "Playing": (
        "Roll the D-code and reach 5 (very easy), 10, 15 (moderate), 20, 25 or 30 (heroic).",
        "Saves roll Willpower: +1D for a paladin, and for a druid against fire and electricity.",
        "Evil attacks a paladin at −1D. A performing bard gives +2 pips for each 5D in the art.",
    ),
}

GAME = Game(
    id="jaystorm",
    name="JAYSTORM",
    about="Classic fantasy on six-sided dice: ten races, eleven classes, and skills bought pip by pip.",
    credit="JAYSTORM, as revised on 24 January 1999, is by an author whom its text does not name.",
    character=Adventurer,
    rulings=RULINGS,
    rules=(Rule("stat", stat), Rule("qualify", qualify, rolls=False), Rule("roll", roll)),
    moves=(
        *(RollStatistics, SwapScores, ChooseClass, RollSkillDice, RollFavor, PickClassSkill, EnterHitPoints),
        Reopen,
        *(LearnSkill, RaiseSkill, Specialize, ImproveWeapon, Refund, AwardPoints, ChangeFavor),
        *(Roll, ChangeHitPoints, PassTime, Recover),
        *(LayOnHands, CureDisease, DetectEvil, Tithe, Shapechange, Perform, StopPerforming),
    ),
    npc=npc,
    summary=SUMMARY,
    demo=Demo(npcs=("Orc x2, 2D, Axe 3D+1, HP 18, evil", "Dire wolf, 2D+1, Bite 4D, HP 26")),
    page_names=PAGE_NAMES,
)
