"""Help for testing a game: a table driven from Python, and the checks that every game must pass."""

from sideman.testing.checks import check_game
from sideman.testing.tabletop import Tabletop

__all__ = ["Tabletop", "check_game"]
