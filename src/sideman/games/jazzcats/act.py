"""A roll of the d20 at the table: a test, a saving throw or a fight."""

from dataclasses import dataclass

from sideman.games.jazzcats.combat import Exchange, axe_die, damage, swings, wears_axe
from sideman.games.jazzcats.helping import enlist
from sideman.games.jazzcats.lore import Axe
from sideman.games.jazzcats.luck import MOST_HELPERS, Edge, Hands, roll, save_terms, size_terms
from sideman.games.jazzcats.pieces import OUT, Cat, Foe, Stake, harm
from sideman.games.jazzcats.rulings import CLAW_DAMAGE, FOE_DAMAGE, SLANG
from sideman.rules import CharacterMove, Id, Name, Play, Refusal, Table, Word, find, listing


class Action(Word):
    TEST = "test"
    SAVE = "save"
    FIGHT = "fight"


_ONLY_FOR = {
    "stealth": (Action.TEST, Action.FIGHT),
    "swing": (Action.TEST, Action.FIGHT),
    "less_size": (Action.SAVE,),
    "foe": (Action.FIGHT,),
    "claws": (Action.FIGHT,),
}


@dataclass(frozen=True)
class Plan:
    """What a roll is made with, taken from the table before any die falls."""

    thing: str
    word: str
    sized: dict[str, int]
    foe: Foe | None
    axe: Axe | None

    def edge(self, helpers: list[Cat]) -> Edge:
        return Edge(thing=bool(self.thing), helpers=min(len(helpers), MOST_HELPERS), slang=bool(self.word))


class Act(CharacterMove):
    """Roll the d20, with any help that is on offer."""

    action: Action = Action.TEST
    stealth: bool = False
    swing: bool = False
    less_size: bool = False
    """Whether Size counts against a saving throw."""
    thing: Name = ""
    slang: Name = ""
    """The word that the player worked in."""
    foe: Id | None = None
    """While no foe is in sight it can be left out, and the GM keeps the foe's HP."""
    claws: bool = False
    """Whether to spare the Axe."""
    description: Name = ""

    def make(self, table: Table, play: Play) -> dict[str, object]:
        cat = table.get(Cat, self.character)
        plan = self._plan(cat, table, play)
        foe_damage = plan.foe.damage if plan.foe else None
        play.tell(self._intention(cat, plan))
        if plan.thing:
            cat.wear(plan.thing, play)
        helpers = enlist(cat, table, play)
        hands = Hands(cat, helpers, plan.foe)
        result = roll(plan.edge(helpers), plan.sized, play, hands)
        outcome, taken = dict(vars(result)), 0
        if self.action is Action.FIGHT:
            blow = damage(result.success, plan.axe.number if plan.axe else None, foe_damage, play, hands)
            _land(blow, cat, plan, play)
            outcome, taken = outcome | vars(blow), blow.taken
        for helper in helpers:
            helper.stake = Stake(friend=cat.id, success=result.success, damage=taken)
        return outcome

    def forecast(self, table: Table, play: Play) -> dict[str, object]:
        cat = table.get(Cat, self.character)
        plan = self._plan(cat, table, play)
        shown: dict[str, object] = {"success": roll(plan.edge(cat.helpers(table)), plan.sized, play).success}
        if self.action is Action.FIGHT:
            shown["deals"] = axe_die(plan.axe.number) if plan.axe else table.rulings.text(CLAW_DAMAGE)
            shown["risks"] = plan.foe.die(table) if plan.foe else table.rulings.text(FOE_DAMAGE)
        return shown

    def _plan(self, cat: Cat, table: Table, play: Play) -> Plan:
        cat.must_be_ready()
        for field, actions in _ONLY_FOR.items():
            if getattr(self, field) and self.action not in actions:
                raise Refusal(f"{field} is for a {listing(actions, 'or a')}, and this is a {self.action}.")
        size, fighting = cat.sheet.bulk, self.action is Action.FIGHT
        swing = swings(self.swing, play) if fighting else self.swing
        return Plan(
            thing=self.thing and cat.working(cat.thing(self.thing)),
            word=self.slang and self._word(cat, table),
            sized=save_terms(size) if self.less_size else size_terms(size, self.stealth, swing),
            foe=self._foe(table) if fighting else None,
            axe=cat.sheet.axe if fighting and cat.has_axe and not self.claws else None,
        )

    def _foe(self, table: Table) -> Foe | None:
        if self.foe is None:
            if any(foe.hp for foe in table.all(Foe)):
                raise Refusal("Choose which foe to fight.")
            return None
        foe = table.get(Foe, self.foe)
        if not foe.hp:
            raise Refusal(f"{foe} is at 0 HP, and {OUT} already.")
        return foe

    def _word(self, cat: Cat, table: Table) -> str:
        what = (
            f"slang that {cat} has learned, such as" if table.rulings[SLANG] == "learned" else "such slang as"
        )
        return find(self.slang, {word: word for word in cat.sheet.slang(table.rulings)}, what)

    def _intention(self, cat: Cat, plan: Plan) -> str:
        deed = {
            Action.TEST: "tries it",
            Action.SAVE: "makes a saving throw",
            Action.FIGHT: f"fights {plan.foe or 'a foe'}",
        }[self.action]
        means = {
            f"the {plan.axe}" if plan.axe else "claws": self.action is Action.FIGHT,
            "Stealth": self.stealth,
            "Swing": self.swing,
            f"the {plan.thing}": plan.thing,
            f"“{plan.word}”": plan.word,
        }
        used = listing(each for each, applies in means.items() if applies)
        return f"{cat} {deed}{used and f' with {used}'}{self.description and f' ({self.description})'}."


def _land(blow: Exchange, cat: Cat, plan: Plan, play: Play) -> None:
    if plan.axe and wears_axe(blow.success, play):
        cat.wear(plan.axe.value, play)
    elif plan.axe:
        play.note(f"The {plan.axe} keeps its uses.")
    if not blow.success:
        harm(cat, blow.taken, play)
    elif plan.foe:
        harm(plan.foe, blow.dealt, play)
    else:
        play.tell(f"{cat} deals {blow.dealt} damage.")
