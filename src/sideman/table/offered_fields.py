"""The fields of a move as a form shows them: each with its choices, given those that come before it."""

import dataclasses
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from pydantic_core import to_jsonable_python

from sideman.errors import Refusal
from sideman.rules import Character, CharacterMove, Choice, Move, Piece, Table
from sideman.rules.choices import choice_of
from sideman.rules.fields import Slot
from sideman.rules.inputs import Input, inputs_of
from sideman.table.targets import with_side_and_state


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    help: str
    kind: str
    """choice, number, flag, text or group; or what the move says, such as dice."""
    required: bool
    many: bool
    default: Any = dataclasses.field(hash=False)
    choices: tuple[Choice, ...] = ()
    least: int | None = None
    most: int | None = None
    parts: tuple["Field", ...] = ()
    """The fields of a group."""
    suggestions: tuple[str, ...] = ()
    """For a text: what people usually type."""


Derive = Callable[[Hashable, Callable[[Table], Field | None]], Field | None]
"""Does some named work on the table, unless it remembers a result that still holds."""


def fields_of(
    kind: type[Move], values: Mapping[str, Any], table: Table, skip: str = "", derive: Derive | None = None
) -> tuple[Field, ...]:
    return tuple(_fill_in(half_made(kind, values), values, table, skip, derive))


def likeliest_move(kind: type[Move], values: Mapping[str, Any], table: Table) -> Move:
    """The move that its form would send if only these fields were chosen."""
    move = half_made(kind, values)
    list(_fill_in(move, values, table, skip="character"))
    return kind.read({**vars(move), **values})


def half_made(kind: type[Move], values: Mapping[str, Any]) -> Move:
    """A move that has only these fields. Reading any other raises AttributeError."""
    return _unmade(kind).model_copy(update=values)


@cache
def _unmade(kind: type[Move]) -> Move:
    move = kind.model_construct()
    vars(move).clear()
    return move


class UntilUnchosen:
    """Stops a `with` block quietly at its first use of a field that is not chosen yet."""

    def __init__(self, move: Move) -> None:
        self._move = move

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, AttributeError):
            return False
        return error.obj is self._move and error.name in type(self._move).model_fields


def _fill_in(
    move: Move, values: Mapping[str, Any], table: Table, skip: str, derive: Derive | None = None
) -> Iterator[Field]:
    """Each field is worked out as if those before it had their chosen value, or else their likeliest."""
    for each in inputs_of(type(move)):
        field = None
        if each.slot.name != skip:
            if derive and each.among:
                name = type(move), each.attribute, repr(vars(move))
                field = derive(name, partial(_field, each, move.model_copy()))
            else:
                field = _field(each, move, table)
            likeliest = _likeliest(each, field, values)
            if likeliest is not None or not each.slot.required:  # with nothing to choose, it stays unchosen
                vars(move)[each.attribute] = likeliest
        if field:
            yield field


def _field(declared: Input, move: Move, table: Table) -> Field | None:
    slot, applies, is_open, choices = declared.slot, False, False, None
    with UntilUnchosen(move), suppress(Refusal):
        applies = declared.applies(move, table)
        is_open = bool(applies and declared.among and declared.among.is_open(move, table))
        choices = choices_of(declared, move, table) if applies else None
    plain = _plain_fields(type(move))[slot.name]
    if not applies:
        return None
    if is_open:
        return replace(plain, suggestions=tuple(choice.label for choice in choices or ()))
    if choices is None and not declared.among:
        return plain
    if not choices and not slot.required:
        return None
    return _with_choices(plain, declared, choices or [])


def choices_of(declared: Input, move: Move, table: Table) -> list[Choice] | None:
    if declared.among:
        choices = declared.among.choices(move, table)
    elif declared.slot.shape == "id":  # of no stated kind
        pieces = played_by_seat(table) if declared.slot.name == "character" else table.every(Piece)
        choices = [Choice.of(piece) for piece in pieces]
    else:
        return list(_plain_fields(type(move))[declared.slot.name].choices) or None
    if isinstance(move, CharacterMove) and declared.slot.shape == "id":
        return with_side_and_state(choices, vars(move).get("character"), table)
    return choices


def _with_choices(field: Field, declared: Input, choices: list[Choice]) -> Field:
    """A field must be chosen unless leaving it out is itself one of its choices."""
    unset = declared.among.unset if declared.among else "None" if declared.default is None else ""
    if unset and not (field.required or field.many):
        choices = [Choice(declared.default, unset), *choices]
    possible = [choice for choice in choices if not choice.refusal]
    suggested = [choice.value for choice in possible if choice.suggested]
    if field.many:
        required, default = field.required, suggested or field.default
    else:
        usual = None if field.required else choice_of(declared.default, possible)
        required = not usual
        default = to_jsonable_python(suggested[0] if suggested else usual.value if usual else None)
    return Field(field.name, field.label, field.help, "choice", required, field.many, default, tuple(choices))


@cache
def _plain_fields(kind: type[Move]) -> dict[str, Field]:
    return {
        each.slot.name: replace(plain_field(each.slot), label=each.label, kind=each.kind)
        for each in inputs_of(kind)
    }


def plain_field(slot: Slot) -> Field:
    """A field as its type alone describes it."""
    choices = tuple(Choice(word, word.replace("-", " ").capitalize()) for word in slot.choices)
    parts = tuple(map(plain_field, slot.parts))
    about = (slot.name, slot.label, slot.help, slot.shape, slot.required, slot.many, slot.default)
    return Field(*about, choices, slot.least, slot.most, parts)


def _likeliest(declared: Input, field: Field | None, values: Mapping[str, Any]) -> Any:
    chosen = values.get(declared.attribute)
    if field is None or field.kind != "choice" or field.many:
        return values.get(
            declared.attribute, _blank(declared.slot) if declared.slot.required else declared.default
        )
    possible = [choice for choice in field.choices if not choice.refusal]
    wanted = chosen if declared.attribute in values else field.default
    choice = choice_of(wanted, possible) or next(iter(possible), None)
    return declared.default if choice is None or choice.value is None else declared.read(choice.value)


def _blank(slot: Slot) -> object:
    if slot.many:
        return []
    if slot.shape == "number":
        return slot.least or 0
    return ""


def played_by_seat(table: Table) -> list[Character[Any]]:
    return [character for character in table.every(Character) if table.plays(character)]
