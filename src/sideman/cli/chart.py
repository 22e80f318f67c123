"""Odds as a bar chart in the terminal."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from sideman.cli.output import say
from sideman.showing import label_of, percent

BAR_WIDTH = 30
MOST_BARS = 40
_ALWAYS_SHOWN = 21
_LONGEST_FRACTION = 10**9
_FAINT = Fraction(1, 10_000)


def chart(title: str, odds: Mapping[Any, Fraction]) -> None:
    numeric = all(type(value) is int for value in odds)
    say(title, bold=True)
    rows = _rows(odds) if numeric else [(label_of(value), chance, "") for value, chance in odds.items()]
    width = max(len(label) for label, _, _ in rows)
    tallest = max(chance for _, chance, _ in rows)
    for label, chance, at_least in rows:
        bar = "█" * round(BAR_WIDTH * chance / tallest)
        exact = str(chance) if chance.denominator < _LONGEST_FRACTION else ""
        say(f"  {label:>{width}}  {bar:<{BAR_WIDTH}} {percent(chance):>7}  {at_least}{exact}".rstrip())
    if numeric:
        mean = sum(value * float(chance) for value, chance in odds.items())
        spread = sum((value - mean) ** 2 * float(chance) for value, chance in odds.items()) ** 0.5
        say(f"  mean {mean:.2f}, spread {spread:.2f}")


def _rows(odds: Mapping[int, Fraction]) -> list[tuple[str, Fraction, str]]:
    """A row for each value or, where there are many, for each run of values; the faint tails get one each."""
    values = list(odds)
    faint = max(odds.values()) * _FAINT if len(values) > _ALWAYS_SHOWN else 0
    seen = [index for index, value in enumerate(values) if odds[value] >= faint]
    middle = values[seen[0] : seen[-1] + 1]
    size = -(-len(middle) // MOST_BARS)
    runs = [middle[start : start + size] for start in range(0, len(middle), size)]
    runs = list(filter(None, [values[: seen[0]], *runs, values[seen[-1] + 1 :]]))
    rows, at_least = [], Fraction(1)
    for run in runs:
        chance = sum((odds[value] for value in run), Fraction(0))
        label = str(run[0]) if len(run) == 1 else f"{run[0]} to {run[-1]}"
        rows.append((label, chance, f"at least {percent(at_least):>7}  "))
        at_least -= chance
    return rows
