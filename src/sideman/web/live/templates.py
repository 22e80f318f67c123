"""Pages from templates. A game's own templates stand in front of the default ones."""

import json
from collections.abc import Callable, Collection, Mapping, MutableMapping
from datetime import datetime
from functools import cache, lru_cache, partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup

from sideman.rules import Character, CharacterMove, Game, Gauge, HasHealth, Piece, listing, plural, signed
from sideman.rules.fields import slots
from sideman.showing import label_of, percent
from sideman.store.pictures.picture import MEGABYTE, MOST_FILE_BYTES
from sideman.table.amend import may_take_back, undoable
from sideman.table.campaign.markup import as_html
from sideman.table.campaign.wings import is_npc
from sideman.table.guide import cards_for, glossary, spoken
from sideman.table.paths import steps_of
from sideman.table.records import kinds
from sideman.table.wording import shown
from sideman.web.live.form_names import form_names

TEMPLATES = Path(__file__).parents[1] / "templates"
_REPLACEABLE = ("builder.html", "manage.html", "play.html", "scene.html")


class Lazy(partial[object]):
    """A variable that is fetched when a template names it, so that it is known which ones a template uses."""


class _Context(Context):
    def __init__(
        self, environment: "_Environment", parent: dict[str, Any], name: str | None, *rest: Any, **more: Any
    ) -> None:
        if environment.is_own_screen(name):  # a game keeps its names, whatever the part around it is given
            parent = {**parent, **environment.page_names}
        super().__init__(environment, parent, name, *rest, **more)

    def resolve_or_missing(self, key: str) -> Any:
        value = super().resolve_or_missing(key)
        return value() if isinstance(value, Lazy) else value


class _Environment(Environment):
    context_class = _Context
    own_templates: Collection[str] = ()
    page_names: Mapping[str, object] = MappingProxyType({})

    def is_own_screen(self, template: str | None) -> bool:
        return template in _REPLACEABLE and template in self.own_templates

    def join_path(self, template: str, parent: str) -> str:
        """A game's template includes the game's own, even if a common one has the same name."""
        from_the_game = parent.startswith("pages/") or self.is_own_screen(parent)
        return f"pages/{template}" if from_the_game and template in self.own_templates else template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja copies them for each template that it renders, and its own chain of maps is slow to copy."""
        return {**self.globals, **(d or {})}


def render(template: str, game: Game | None, variables: Mapping[str, Any]) -> str:
    return _environment(game).get_template(template).render(variables)


def macros_in(template: str, game: Game) -> Any:
    return _environment(game).get_template(template).module


def page(template: str, status: int = 200, /, **variables: Any) -> HTMLResponse:
    """A page that belongs to no table."""
    return HTMLResponse(render(template, None, variables), status)


def assets_of(game: Game) -> list[str]:
    return [name for name in ("look.css", "game.css", "game.js") if (game.folder / "pages" / name).exists()]


@cache
def _environment(game: Game | None) -> Environment:
    folders = [TEMPLATES, *([game.folder / "pages", game.folder] if game else []), TEMPLATES / "default"]
    environment = _Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(signed=signed, plural=plural, listing=listing, percent=percent, label=label_of)
    environment.filters.update(shown=shown, at=_at, clock=_clock, steps=steps_of, slots=slots)
    environment.tests.update(
        gauge=_is(Gauge), has_health=_is(HasHealth), character=_is(Character), undoable=undoable, npc=is_npc
    )
    environment.globals.update(game=game, Character=Character, Piece=Piece, may_take_back=may_take_back)
    environment.globals.update(picture_megabytes=MOST_FILE_BYTES // MEGABYTE, reusing=_reusing)
    environment.filters.update(
        json=json.dumps, from_json=json.loads, markdown=_markdown, spoken=partial(spoken, game)
    )
    environment.globals.update(assets_of=assets_of, cards_for=cards_for, glossary=glossary)
    if game:
        environment.own_templates = FileSystemLoader(game.folder / "pages").list_templates()
        environment.page_names = game.page_names
        environment.globals.update(form_names(game))
        environment.globals.update(
            {kind.__name__: kind for kind in (*kinds(game).values(), *game.records)}, **game.page_names
        )
        environment.globals.update(
            assets=assets_of(game),
            character_moves=[move for move in game.moves if issubclass(move, CharacterMove)],
            game_moves={move.slug() for move in game.moves},
            gm_moves=[move for move in game.moves if not issubclass(move, CharacterMove)],
        )
    return environment


def _reusing(macro: Callable[..., str], most: int) -> Callable[..., str]:
    """The same macro, run once for each of so many sets of arguments. It must use nothing else."""
    return lru_cache(most)(macro)


def _markdown(text: str, api: str, heading: int = 4) -> Markup:
    return Markup(as_html(text, f"{api}/pictures", heading))


def _is(kind: type) -> Any:
    return lambda value: isinstance(value, kind)


def _clock(time: str) -> str:
    return f"{datetime.fromisoformat(time).astimezone():%d %B %Y, %H:%M}"


def _at(data: Any, path: str) -> Any:
    """The value at a path such as traits.0.name, or None."""
    for step in path.split("."):
        if isinstance(data, list):
            data = {str(index): item for index, item in enumerate(data)}
        data = (data or {}).get(step)
    return data
