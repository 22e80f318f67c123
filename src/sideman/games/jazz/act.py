"""A character's turn at the table: roll, plot point, picks, effect, and the cost of a costly success."""

from sideman.games.jazz.effects import KINDS, Action, Deed, choose_gear
from sideman.games.jazz.pieces import Hero, Loss
from sideman.games.jazz.rounds import use_turn
from sideman.games.jazz.rulings import PENALTIES
from sideman.games.jazz.sheet import Gear, Trait
from sideman.games.jazz.success import Actor, Effort, Level, Pick, pick, roll
from sideman.rules import CharacterMove, Id, Name, Play, Question, Refusal, Table, signed

TARGETS_PER_BIGGER = 10


class Act(CharacterMove):
    """Do something: one of the text's examples, or anything else that the player describes."""

    action: Action = Action.OTHER
    trait: Name = ""
    gear: Name = ""
    target: Id | None = None
    description: Name = ""
    temporary: bool = False
    """Whether any harm is stress or stunning, which a brief rest heals whole."""

    def make(self, table: Table, play: Play) -> dict[str, object]:
        hero = table.get(Hero, self.character)
        targets = self._targets(hero, table)
        effort = self._effort(hero)
        use_turn(hero, table)
        play.tell(self._intention(hero, targets))
        success = roll(effort, play, Actor(hero, hero.plot_points, hero.spend_plot_point))
        result: dict[str, object] = {"total": success.total, "level": success.level}
        if success.level is Level.FAILURE:
            return result
        picks = pick(success, play, hero, damaging=self.action in (Action.HARM, Action.HEAL))
        if faster := picks.count(Pick.FASTER):
            play.tell(f"It takes 1/{10**faster} of the time.")
        if bigger := picks.count(Pick.BIGGER):
            targets += self._enlarge(bigger, hero, targets, table, play)
        deed = Deed(hero, targets, effort, success.level, picks, self.description, self.temporary)
        result |= {"picks": picks, **(KINDS[self.action].effect(deed, table, play) or {})}
        if success.level is Level.COSTLY:
            result["cost"] = pay_cost(hero, play)
        return result

    def forecast(self, table: Table, play: Play) -> dict[str, object]:
        return {"level": roll(self._effort(table.get(Hero, self.character)), play).level}

    def _effort(self, hero: Hero) -> Effort:
        trait = hero.trait(self.trait).bonus if self.trait else 0
        gear = hero.gear(self.gear).bonus if self.gear else 0
        return Effort(trait=max(trait, 0), gear=max(gear, 0), penalty=hero.penalty)

    def _targets(self, hero: Hero, table: Table) -> list[Hero]:
        kind = KINDS[self.action]
        if self.target is None and kind.needs_target:
            raise Refusal(f"Choose whom to {kind.aim}.")
        if self.target == hero.id and self.action is Action.GRANT_TURN:
            raise Refusal("A turn is granted to someone else.")
        targets = [table.get(Hero, self.target)] if self.target else []
        if any(target.draft for target in targets):
            raise Refusal(f"{targets[0]} is not in play yet.")
        return targets

    def _intention(self, hero: Hero, targets: list[Hero]) -> str:
        kind = KINDS[self.action]
        whom = "".join(f" {target}" if kind.needs_target else f" for {target}" for target in targets)
        items: list[Trait | Gear] = [hero.trait(self.trait)] if self.trait else []
        items += [hero.gear(self.gear)] if self.gear else []
        means = " or ".join(f"{item.name} {signed(item.bonus)}" for item in items) or "no bonus"
        attempt = f"tries to {kind.aim}{whom} with {means}" if kind.aim else f"rolls {means}{whom}"
        return f"{hero} {attempt}" + (f" ({self.description}):" if self.description else ":")

    def _enlarge(self, bigger: int, hero: Hero, targets: list[Hero], table: Table, play: Play) -> list[Hero]:
        """Each pick of bigger reaches up to ten more targets, or else gives ten times the mass."""
        named = {target.id for target in targets} | ({hero.id} if self.action is Action.GRANT_TURN else set())
        others = {other.id: other for other in table.all(Hero) if other.id not in named}
        chosen: list[str] = []
        most = bigger * TARGETS_PER_BIGGER
        if others:
            prompt = f"Bigger: choose up to {most} more targets, or none for {10**bigger} times the mass."
            options = {other.id: other.name for other in others.values()}
            chosen = play.ask(Question("bigger", prompt, options, least=0, most=most), of=hero)
        if chosen:
            play.tell(f"It reaches {len(chosen)} more.")
        if spare := (most - len(chosen)) // TARGETS_PER_BIGGER:
            play.tell(
                f"It has {10**spare} times the mass, or reaches {spare * TARGETS_PER_BIGGER} bystanders."
            )
        return [others[each] for each in chosen]


def pay_cost(hero: Hero, play: Play) -> str:
    """The GM picks what a costly success costs."""
    options = {"health": "1 Health", "penalty": "−1 on all rolls until a night's rest"}
    if hero.gear_at_hand:
        options["gear"] = "Signature gear is destroyed"
    question = Question("cost", f"What does it cost {hero}?", options, ["health"], own_words=True)
    [cost] = play.ask(question, of=None)
    if cost == "health":
        play.tell("The cost:")
        hero.harm(1, play)
    elif cost == "penalty":
        if not hero.penalty or play.ruling(PENALTIES) == "stack":
            hero.penalty += 1
        play.tell(f"The cost: {hero} is at −{hero.penalty} on all rolls until a night's rest.")
    elif cost == "gear" and (name := choose_gear(hero, f"Which of {hero}'s gear is destroyed?", None, play)):
        hero.lost_gear[name] = Loss.DESTROYED
        play.tell(f"The cost: {name} is destroyed.")
    else:
        play.tell(f"The cost: {cost}")
    return cost
