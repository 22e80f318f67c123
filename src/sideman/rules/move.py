"""Something that a seat does at a table. Its fields are the request; `make` is the rule."""

import re
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from sideman.errors import Forbidden, Refusal
from sideman.rules.model import Id, Model
from sideman.rules.play import Play
from sideman.rules.records import Character
from sideman.rules.table import Table

Outlook = Mapping[str, object] | None


class Move(Model):
    """The GM's alone, unless `permit` says otherwise. The class NextRound is the move next-round.

    The names dice, hidden and note belong to every request, so no move has such a field.
    """

    quiet: ClassVar[bool] = False
    """Whether it is too small a matter to displace the latest result on everyone's screen."""

    @classmethod
    def slug(cls) -> str:
        return re.sub(r"(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    @classmethod
    def title(cls) -> str:
        return cls.slug().replace("-", " ").capitalize()

    def permit(self, table: Table) -> None:
        """Refuse a seat whose move this is not."""
        if not table.by_gm:
            raise Forbidden(f"Only the GM may do this: {self.slug()}.")

    def make(self, table: Table, play: Play) -> Any:
        """Play the move, and return its result as a dataclass, a mapping or None.

        After a pause it is run again from the top, and sees what it saw before, up to that pause.
        """
        raise NotImplementedError

    def forecast(self, table: Table, play: Play) -> Outlook | Callable[[Play], Outlook]:
        """Roll the part of the move whose chances are worth showing beforehand. It changes nothing.

        It runs once for each way that the dice can fall. If sizing the move up is costly, do that and
        return a function that rolls.
        """
        return None


class CharacterMove(Move):
    """A move that a character's player may make, as may the GM."""

    building: ClassVar[bool] = False
    """Whether a character that is still in the builder may make it."""

    character: Id

    def permit(self, table: Table) -> None:
        character = table.own(Character, self.character)
        if character.draft and not self.building:
            raise Refusal(f"Finish {character} in the builder first.")
