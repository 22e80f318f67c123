"""Steps through typed text, past differences of case, spacing and typography, and points at mistakes."""

import re

from sideman.dice.sources import MINUS_SIGNS
from sideman.errors import Refusal

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
# One character for one, so that a place in the plain text is the same place in what was typed.
_PLAIN = str.maketrans(
    _LETTERS.upper() + MINUS_SIGNS + "×✕⋅·∗÷",
    _LETTERS + "-" * len(MINUS_SIGNS) + "*****/",
)
_MARGIN = 36  # characters shown on each side of a mistake


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = plain = text
        if not text.isprintable():
            # Invisible joiners are spacing in notation, but belong to the words and emoji of a label.
            self.text = re.sub(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)
            plain = "".join(letter if letter.isprintable() else " " for letter in text)
        self._plain = plain.translate(_PLAIN)
        self._move(0)

    def _move(self, place: int) -> None:
        self.rest = self._plain[place:].lstrip()
        self.place = len(self.text) - len(self.rest)

    def take(self, *words: str) -> str:
        """Step over the first of `words` that comes next, and give it; or give ""."""
        if not self.rest.startswith(words):
            return ""
        word = next(filter(self.rest.startswith, words))
        self._move(self.place + len(word))
        return word

    def digits(self) -> str:
        digits = self.rest.removesuffix(self.rest.lstrip("0123456789"))
        self._move(self.place + len(digits))
        return digits

    def verbatim(self, end: int) -> str:
        """Step to `end`, and give the words on the way as they were typed."""
        words = self.text[self.place : end].split()
        self._move(end)
        return " ".join(words)

    def back_to_word(self) -> None:
        """Go back to the start of a word whose first letters passed for notation, like the d of "damage"."""
        if self.rest[:1].isalpha():
            self._move(len(self._plain[: self.place].rstrip(_LETTERS)))

    def error(self, mend: str, place: int | None = None) -> Refusal:
        place = self.place if place is None else place
        before = ("..." if place > _MARGIN else "") + self.text[max(place - _MARGIN, 0) : place]
        after = self.text[place : place + _MARGIN] + ("..." if len(self.text) > place + _MARGIN else "")
        return Refusal(f"Cannot use these dice:\n  {before}{after}\n  {' ' * len(before)}^\n{mend}")
