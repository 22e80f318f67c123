"""What goes in and out of the API as JSON."""

import json
from collections.abc import Collection
from dataclasses import asdict
from hashlib import sha256
from typing import Annotated, Any

from fastapi import Depends, Request

from sideman.errors import Refusal
from sideman.store.file import Receipt
from sideman.table.log import Entry


async def _body(request: Request) -> dict[str, Any]:
    try:
        body = json.loads(await request.body() or "{}")
        json.dumps(
            body, ensure_ascii=False, allow_nan=False
        ).encode()  # half a surrogate pair cannot be stored
    except (ValueError, RecursionError) as error:
        raise Refusal(f"The request's body is not valid JSON: {error}.") from None
    if not isinstance(body, dict):
        raise Refusal("The request's body must be a JSON object.")
    return body


Body = Annotated[dict[str, Any], Depends(_body)]


def receipt_for(request: Request, body: dict[str, Any], sender: str) -> Receipt | None:
    key = request.headers.get("Idempotency-Key")
    if not key:
        return None
    return Receipt(_digest([sender, key]), _digest([request.url.path, body]))


def _digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def entry_json(entry: Entry, struck: Collection[int] = ()) -> dict[str, Any]:
    """An entry that has passed through `sight`."""
    return {
        **entry.model_dump(mode="json", exclude={"working"}),
        "headline": entry.headline,
        "working": [asdict(line) for line in entry.working],
        "dice": entry.dice,
        "undone": entry.action in struck,
    }
