"""Character files: TOML that a person can type, or the same as JSON."""

import json
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import tomli_w

from sideman.errors import Refusal
from sideman.rules.catalog import load_game
from sideman.rules.game import Game
from sideman.rules.model import each_key_once, spell_keys, unknown
from sideman.rules.sheet import Sheet

FORMAT = 1
MOST_BYTES = 200_000


def decode(raw: bytes) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        byte = error.object[error.start]
        raise Refusal(f"It is not UTF-8 text (byte {byte:#04x}, line {line}). Save it as UTF-8.") from None


def open_character(path: Path) -> tuple[Game, Sheet]:
    try:
        with path.open("rb") as file:
            return read_character(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}.") from None
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def read_character(raw: bytes) -> tuple[Game, Sheet]:
    if len(raw) > MOST_BYTES:
        raise Refusal(f"A character file is at most {MOST_BYTES:,} bytes.")
    text = decode(raw)
    is_json = text.lstrip().startswith("{")
    try:
        data = json.loads(text, object_pairs_hook=each_key_once) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"It is not valid {'JSON' if is_json else 'TOML'}: {str(error).rstrip('.')}.") from None
    return character_from(data)


def character_from(data: dict[str, Any]) -> tuple[Game, Sheet]:
    data = spell_keys(data.items())
    if "game" not in data:
        slips = [
            unknown(key, ["game"], "key") for key in get_close_matches("game", data.keys() - {"name"}, n=1)
        ]
        raise Refusal(
            " ".join([*slips, 'It does not say which game it is for, in a line such as: game = "…"'])
        )
    if (version := str(data.pop("format", FORMAT))) != str(FORMAT):
        raise Refusal(
            f"It is in format {version:.20}, and this sideman reads format {FORMAT}. Upgrade sideman."
        )
    game = load_game(str(data.pop("game")))
    return game, game.sheet.read(data)


def character_data(game: Game, sheet: Sheet) -> dict[str, Any]:
    """What a file holds. Fields that are empty, and would be read as empty, are left out."""
    blank = game.sheet().dump()
    filled = {key: value for key, value in sheet.dump().items() if value or value != blank.get(key)}
    return {"game": game.id, "format": FORMAT, **filled}


def write_character(game: Game, sheet: Sheet) -> str:
    return tomli_w.dumps(character_data(game, sheet))
