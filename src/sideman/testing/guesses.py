"""Plausible values for the fields of a rule or a move, guessed from their shapes."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from sideman.rules.fields import Slot


def guess(
    slots: Sequence[Slot], rng: Random, ids: Sequence[str] = (), words: Sequence[str] = ()
) -> dict[str, Any]:
    """A value for each field that needs one, and for about half of the others."""

    def one(slot: Slot) -> object:
        if slot.shape == "group":
            return guess(slot.parts, rng, ids, words)
        among: Mapping[str, Sequence[object]] = {
            "flag": (True, False),
            "number": (0, 1, 1, 2, 3, 5, 12),
            "choice": slot.choices,
            "id": ids,
            "text": words,
        }
        return rng.choice(among[slot.shape] or ["2d6"])

    return {
        slot.name: [one(slot) for _ in range(rng.randint(1, 2))] if slot.many else one(slot)
        for slot in slots
        if slot.required or rng.random() < 0.5
    }


def words_in(data: object) -> Iterator[str]:
    """The keys and texts of a record, among which are the names that its moves take."""
    if isinstance(data, str) and data:
        yield data
    elif isinstance(data, Mapping):
        yield from (key for key, value in data.items() if not isinstance(value, str))
        yield from words_in(list(data.values()))
    elif isinstance(data, list):
        for item in data:
            yield from words_in(item)
