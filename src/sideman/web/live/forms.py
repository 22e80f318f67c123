"""Half-filled forms, which a window need not ask about again: it is sent their slots when they change."""

import secrets
from collections.abc import Mapping
from typing import Any

from sideman.rules import Game
from sideman.table.offers import Offer
from sideman.web.live.templates import macros_in
from sideman.web.live.watched import WatchedTable

MOST_FORMS_A_SEAT = 8

Slots = dict[str, str]
"""The HTML of each slot of a form, by name."""


class FilledForm:
    """The slots of a form as HTML, for what has been chosen in it. The page's own macros make them."""

    def __init__(self, game: Game, offer: Offer, looks: Mapping[str, str]) -> None:
        """`looks` has the name of each field that the page shows, and as JSON how it laid that out."""
        self.ticket = secrets.token_hex(4)
        self._macros = macros_in("offer.html", game)
        self._looks = looks
        self._shown: dict[str, tuple[object, ...]] = {}
        self.slots: Slots = {}
        self.follow(offer)

    def follow(self, offer: Offer) -> None:
        """Only the slots that differ are written again."""
        macros, slots = self._macros, {}

        def write(name: str, macro: Any, *shown: object) -> None:
            same = name in self.slots and self._shown[name] == shown
            slots[name] = self.slots[name] if same else str(macro(*shown))
            self._shown[name] = shown

        if offer.fields:
            fields = {field.name: field for field in offer.fields}
            for name, look in self._looks.items():
                write(name, macros.slot, fields.get(name), name, look)
            write(".help", macros.help_slot, offer.help, offer.field_helps)
        write(".advice", macros.advice_slot, offer.preview, offer.warnings, offer.refusal, offer.suggestions)
        self.offer, self.slots = offer, slots


class FilledForms:
    """One seat's. A browser is given a ticket for each, and asks again if an update no longer lists it."""

    def __init__(self) -> None:
        self._forms: dict[tuple[str, str | None], FilledForm] = {}

    def watch(self, form: FilledForm) -> str:
        """Two windows with the same form share a ticket, or each would keep outdating the other's."""
        key = form.offer.move, form.offer.character
        known = self._forms.get(key)
        if known is None or (known.offer, known.slots) != (form.offer, form.slots):
            known = self._forms[key] = form
        if len(self._forms) > MOST_FORMS_A_SEAT:
            del self._forms[next(iter(self._forms))]
        return known.ticket

    def as_they_stand(self, table: WatchedTable, game: Game) -> dict[str, Slots]:
        """The slots of each, by ticket. One that no longer applies is forgotten."""
        for key, form in list(self._forms.items()):
            now = table.offer(game, form.offer.move, form.offer.chosen)
            if not now.applies:
                del self._forms[key]
            elif now is not form.offer:
                form.follow(now)
        return {form.ticket: form.slots for form in self._forms.values()}
