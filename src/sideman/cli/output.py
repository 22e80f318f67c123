"""Writing to the terminal. It is light to import, since `sideman roll` uses it."""

import json
import os
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import click


def plain(text: str) -> str:
    """Text with its control characters made visible, so that it cannot steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", lambda found: ascii(found[0])[1:-1], text)


def say(text: str = "", err: bool = False, **style: Any) -> None:
    text = plain(text)
    click.echo(click.style(text, **style) if style and not os.environ.get("NO_COLOR") else text, err=err)


def say_json(data: object) -> None:
    click.echo(json.dumps(data))


def key_of(value: object) -> str:
    """A result's value as a key of the odds, and as a label: 7, good, true."""
    return value if isinstance(value, str) else json.dumps(value)


def odds_json(fields: Mapping[str, Mapping[Any, Fraction]], remainder: Fraction) -> dict[str, object]:
    odds = {
        name: {key_of(value): str(chance) for value, chance in each.items()} for name, each in fields.items()
    }
    return {"odds": odds, "remainder": str(remainder)}
