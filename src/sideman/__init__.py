"""A toolkit and live table for small tabletop role-playing games."""

from sideman.dice import odds, roll
from sideman.errors import Refusal

__all__ = ["Refusal", "odds", "roll"]
