"""The sheet: a character's choices, joined to the rules that judge and explain them."""

from collections.abc import Iterable
from random import Random
from typing import Self

from sideman.games.jaystorm.choices import Choices
from sideman.games.jaystorm.classes import CLASSES
from sideman.games.jaystorm.facts import facts
from sideman.games.jaystorm.generate import generate
from sideman.games.jaystorm.interview import interview
from sideman.games.jaystorm.ledger import work_out
from sideman.games.jaystorm.problems import problems
from sideman.rules import Fact, Play, Problem, Rulings


class JaystormSheet(Choices):
    kinds = tuple(CLASSES)

    def problems(self, rulings: Rulings) -> Iterable[Problem]:
        return problems(work_out(self, rulings))

    def facts(self, rulings: Rulings) -> Iterable[Fact]:
        return facts(work_out(self, rulings))

    @classmethod
    def random(cls, rng: Random, rulings: Rulings, kind: str | None = None) -> Self:
        return cls.read(generate(rng, rulings, kind).dump())

    @classmethod
    def interview(cls, play: Play, suggestion: Self) -> Self:
        return cls.read(interview(play, suggestion).dump())
