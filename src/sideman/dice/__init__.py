"""Dice notation, rolling and exact odds. It needs only the standard library."""

from sideman.dice.chances import Odds
from sideman.dice.expression import Expression, Roll, odds, parse, pool, roll
from sideman.dice.sources import Source, TypedFaces, random_source, read_faces
from sideman.dice.tray import Die

__all__ = [
    "Die",
    "Expression",
    "Odds",
    "Roll",
    "Source",
    "TypedFaces",
    "odds",
    "parse",
    "pool",
    "random_source",
    "read_faces",
    "roll",
]
