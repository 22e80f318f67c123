"""Writing to the terminal. It is light to import, since `sideman roll` uses it."""

import json
import os
import re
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
