"""Results and odds in words and as JSON, alike for the terminal and the web."""

import json
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any


def key_of(value: object) -> str:
    """A result's value as a key of its odds: 7, good, true."""
    return str(value) if isinstance(value, str) else json.dumps(value)


def label_of(value: object) -> str:
    """A result's value as a person reads it."""
    if isinstance(value, dict):
        return ", ".join(f"{key} {label_of(each)}" for key, each in value.items()) or "none"
    if isinstance(value, list | tuple):
        return ", ".join(map(label_of, value)) or "none"
    return "none" if value is None else "yes" if value is True else "no" if value is False else str(value)


def percent(chance: Fraction | float, decimals: int = 2) -> str:
    """Never 0% for what can happen, nor 100% for what can fail to."""
    step = 10 ** -(decimals + 2)
    if 0 < chance <= step / 2:
        return f"<{step:.{decimals}%}"
    if 1 - step / 2 <= chance < 1:
        return f">{1 - step:.{decimals}%}"
    return f"{float(chance):.{decimals}%}"


def odds_json(fields: Mapping[str, Mapping[Any, Fraction]], remainder: Fraction) -> dict[str, object]:
    odds = {
        name: {key_of(key): exactly(chance) for key, chance in each.items()} for name, each in fields.items()
    }
    return {"odds": odds, "remainder": exactly(remainder)}


def exactly(chance: Fraction) -> str:
    """1/36. It goes through Decimal because `str` refuses an integer of over 4,300 digits."""
    return f"{Decimal(chance.numerator)}/{Decimal(chance.denominator)}".removesuffix("/1")
