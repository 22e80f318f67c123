"""Reads dice notation into a tree.

sum     = product { ("+" | "-") product }
product = signed { ("*" | "/") signed }
signed  = { "+" | "-" } (pool | atom) { "[" label "]" }
pool    = [atom] "d" [sides] { modifier }
atom    = number | "(" sum ")"
"""

import re

from sideman.dice.limits import MAX_CHARACTERS, MAX_DICE, MAX_MODIFIERS, MAX_NESTING, MAX_NUMBER, MAX_SIDES
from sideman.dice.modifiers import Clamp, Compound, Explode, Modifier, Reroll, Select, Target
from sideman.dice.scanner import Scanner
from sideman.dice.sources import FATE, die_name
from sideman.dice.tray import Tray
from sideman.dice.tree import Group, Labelled, Negative, Node, Number, Pool, Product, Sum
from sideman.errors import Refusal

# Each spelling, with whether it keeps and whether it picks the highest.
_SELECTS = {
    "kh": (True, True),
    "kl": (True, False),
    "k": (True, True),
    "dh": (False, True),
    "dl": (False, False),
    "d": (False, False),
    "ph": (False, True),
    "pl": (False, False),
}
_MODIFIERS = (*_SELECTS, "rr", "ro", "r", "!!", "!", "xo", "x", "e", "min", "mi", "max", "ma")
_COMPARISONS = {"<=": "<=", "≤": "<=", ">=": ">=", "≥": ">=", "<": "<", ">": ">", "=": "="}

# What a person probably meant by text that is left over, tried in order.
_MENDS = (
    (r"\)", "This ) closes nothing. Remove it, or add a ( before it."),
    (r"\]", "This ] closes nothing. Write a label as [fire]."),
    (r"[.,]\d", "Only whole numbers work here, without separators. For a half, write /2."),
    (r"[<>=≤≥]", "A success count goes straight after dice, once, as in 5d10>=8."),
    (r"x\s*[\d(]", "To multiply, write *."),
    (r"[\d(]|d[\d%]", "An operator is missing. Put + - * or / before this."),
    (r"(k[hl]?|d[hl]|r[ro]?|!+)(?![a-z])", "A modifier goes straight after its dice, as in 4d6kh3."),
    (r"[a-z]", "This is not a modifier (kh kl dh dl r ro ! !! xo min max cs). Put a comment after #."),
    (r"", "This is not dice notation. Remove it, or put it in a [label] or after #."),
)


def read(text: str) -> tuple[Node, str]:
    """The tree for `text`, and its comment."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal(f"The dice expression is too long: the limit is {MAX_CHARACTERS:,} characters.")
    return _Parser(text).whole()


class _Parser(Scanner):
    depth = 0
    dice = 0

    def whole(self) -> tuple[Node, str]:
        self.take("/roll", "/r", "!roll", "!r")  # pasted along with a chat command
        tree = self.sum()
        if self.take("#"):
            return tree, self.verbatim(len(self.text))
        if self.rest:
            raise self.leftover()
        return tree, ""

    def leftover(self) -> Refusal:
        self.back_to_word()
        return self.error(next(mend for pattern, mend in _MENDS if re.match(pattern, self.rest)))

    def sum(self) -> Node:
        terms = [(1, self.product())]
        while sign := self.take("+", "-"):
            terms.append((1 if sign == "+" else -1, self.product()))
        return Sum(tuple(terms)) if len(terms) > 1 else terms[0][1]

    def product(self) -> Node:
        first, steps = self.signed(), []
        while operator := self.take("*", "/"):
            start = self.place
            steps.append((operator, self.signed()))
            if steps[-1] == ("/", Number(0)):
                raise self.error("This divides by zero. Divide by another number.", start)
        return Product(first, tuple(steps)) if steps else first

    def signed(self) -> Node:
        negative = False
        while sign := self.take("+", "-"):
            negative ^= sign == "-"
        start = self.place
        atom = self.atom()
        node: Node | None = self.pool(atom, start) if self.take("d") else atom
        if node is None:
            raise self.error("A number or dice should come here, such as 3 or 2d6.")
        labels = []
        while self.take("["):
            labels.append(self.label())
        if labels:
            node = Labelled(node, ", ".join(labels))
        return Negative(node) if negative else node

    def label(self) -> str:
        end = self.text.find("]", self.place)
        if end < 0:
            raise self.error(
                "This label is never closed. Add ] after it.", self.text.rfind("[", 0, self.place)
            )
        label = self.verbatim(end)
        self.take("]")
        return label

    def atom(self) -> Number | Group | None:
        start = self.place
        if not self.take("("):
            number = self.number()
            return None if number is None else Number(number)
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.error(f"Parentheses are nested too deep: the limit is {MAX_NESTING} levels.", start)
        inner = self.sum()
        if not self.take(")"):
            if self.rest[:1] not in ("", "#"):
                raise self.leftover()
            raise self.error("This ( is never closed. Add a ) after what it holds.", start)
        self.depth -= 1
        return Group(inner)

    def number(self) -> int | None:
        start, digits = self.place, self.digits()
        if len(digits.lstrip("0")) > len(str(MAX_NUMBER)) or int(digits or 0) > MAX_NUMBER:
            raise self.error(f"This number is too large: the limit is {MAX_NUMBER:,}.", start)
        return int(digits) if digits else None

    def pool(self, size: Node | None, start: int) -> Pool:
        self.dice += size.value if isinstance(size, Number) else 1
        if self.dice > MAX_DICE:
            raise self.error(f"That is too many dice: the limit is {MAX_DICE:,}.", start)
        die = self.die(counted=size is not None)
        modifiers: list[Modifier] = []
        success = None
        while True:
            start = self.place
            if word := self.take(*_MODIFIERS):
                modifiers.append(self.modifier(word, die, start))
            elif not success and (self.take("cs") or self.rest.startswith((*_COMPARISONS,))):
                success = self.target(die[-1])
            else:
                return Pool(size or Number(1), die, tuple(modifiers), success)
            if len(modifiers) > MAX_MODIFIERS:
                raise self.error(f"That is too many modifiers: the limit is {MAX_MODIFIERS}.", start)

    def die(self, counted: bool) -> range:
        if kind := self.take("%", "f"):
            return FATE if kind == "f" else range(1, 101)
        start, dice = self.place, self.dice
        atom = self.atom()
        if atom is None and counted:
            return range(1, 7)  # a D-code
        if atom is None:
            self.back_to_word()
            raise self.error("A number or dice should come here. Dice need their sides, as in d6, d% or dF.")
        if self.dice > dice:
            raise self.error("The number of sides cannot be rolled. Write a number, as in 2d6.", start)
        sides = atom.roll(Tray(lambda count, die: ()))
        if not 1 <= sides <= MAX_SIDES:
            raise self.error(f"A die needs 1 to {MAX_SIDES:,} sides, as in d6.", start)
        return range(1, sides + 1)

    def modifier(self, word: str, die: range, start: int) -> Modifier:
        if word in _SELECTS:
            number = self.number()
            return Select(*_SELECTS[word], 1 if number is None else number)
        if word.startswith("m"):
            return Clamp(word.startswith("mi"), self.operand(word))
        rerolls, once = word.startswith("r"), word.endswith("o")
        target = self.target(die[0] if rerolls else die[-1])
        if not once and target.among(die) == die:
            verb, mend = ("reroll", "ro") if rerolls else ("explode", "xo")
            raise self.error(
                f"Every face of a {die_name(die)} would {verb}, so the dice could never stop. "
                f"Leave a face out, or write {mend} to {verb} once.",
                start,
            )
        if rerolls:
            return Reroll(target, once)
        return Compound(target) if word == "!!" else Explode(target, once)

    def target(self, usual: int) -> Target:
        if sign := self.take(*_COMPARISONS):
            return Target.of(_COMPARISONS[sign], self.operand(sign))
        number = self.number()
        return Target.of("=", usual if number is None else number)

    def operand(self, word: str) -> int:
        sign = -1 if self.take("+", "-") == "-" else 1
        number = self.number()
        if number is None:
            raise self.error(f"A number should come here, as in {word}3.")
        return sign * number
