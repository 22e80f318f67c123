"""Help for testing a game."""

from sideman.testing.tabletop import Tabletop

__all__ = ["Tabletop"]
