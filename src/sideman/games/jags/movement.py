"""Nobody moves without paying REA, but for the yard that comes with a dodge or an attack."""

from math import dist

from sideman.games.jags.ground import Ground, Route, set_band
from sideman.games.jags.pieces import Deed, Fighter, Leeway, Scene, Spot, Yards, in_play
from sideman.games.jags.reach import STEP_REA, Approach, Band, close
from sideman.games.jags.rounds import price, take_action
from sideman.games.jags.rulings import CLOSING, FREE_YARDS, OUTSIDE_ROUNDS, RETREAT_YARDS, STEP_YARDS, ZONES
from sideman.rules import CharacterMove, Id, Move, Play, Refusal, Table, listing, plural

_VERBS = {Leeway.DRIFT: "drifts", Leeway.CIRCLE: "circles", Leeway.RETREAT: "retreats"}


def _must_wait(table: Table) -> bool:
    return not table.one(Scene).round and table.rulings[OUTSIDE_ROUNDS] == "gm-moves"


def _quote(fighter: Fighter, route: Route, table: Table) -> dict[str, object]:
    """While a fighter must wait for the rounds to start, the price is what it would be in one."""
    rea = route.steps * STEP_REA
    if not _must_wait(table):
        rea = price(fighter, rea, table, Deed.STEP)
    risk = {"free attack for": listing(route.rushed)} if route.rushed else {}
    return {"REA": rea, "Steps": route.steps, **risk}


def _walk(fighter: Fighter, route: Route, where: str, table: Table, play: Play) -> dict[str, object]:
    if _must_wait(table):
        raise Refusal(
            "Nobody moves without paying REA, and no round has begun. "
            f"The GM can start one, place anyone, or change the {OUTSIDE_ROUNDS.name} setting."
        )
    rea = take_action(fighter, route.steps * STEP_REA, table, play, Deed.STEP)
    play.tell(f"{fighter} takes {plural(route.steps, 'Step')} {where}, for {rea} REA.")
    if route.rushed:
        fighter.rushed = list(dict.fromkeys([*fighter.rushed, *(enemy.id for enemy in route.rushed)]))
        play.ruling(CLOSING)
        play.tell(f"{listing(route.rushed)} may make a free attack.")
    return {"steps": route.steps, "rea": rea, "free_attack": bool(route.rushed)}


class Go(CharacterMove):
    """Move on the map in a straight line: by paid Steps, or by the leeway of a dodge or an attack."""

    x: Yards
    y: Yards
    free: bool = False
    """Whether to drift, circle or retreat instead of paying."""

    def make(self, table: Table, play: Play) -> dict[str, object]:
        fighter, ground = table.get(Fighter, self.character), Ground(table)
        start, end = self._ends(fighter, ground)
        if self.free:
            leeway = _check_leeway(fighter, start, end, ground, play)
            play.tell(f"{fighter} {_VERBS[leeway]} to {end}.")
            fighter.leeway, fighter.came_from = None, None if leeway is Leeway.RETREAT else start
            result: dict[str, object] = {"steps": 0, "rea": 0, "free_attack": False}
        else:
            result = _walk(fighter, _route(fighter, start, end, ground, play), f"to {end}", table, play)
        fighter.at = end
        return result

    def forecast(self, table: Table, play: Play) -> dict[str, object]:
        fighter, ground = table.get(Fighter, self.character), Ground(table)
        start, end = self._ends(fighter, ground)
        if self.free:
            _check_leeway(fighter, start, end, ground, play)
        cost = {"REA": 0} if self.free else _quote(fighter, _route(fighter, start, end, ground, play), table)
        bands = {f"to {enemy}:": ground.band_at(end, there) for enemy, there in ground.threats(fighter)}
        in_reach = {name: band for name, band in bands.items() if band is not Band.BEYOND}
        return {**cost, "yards": ground.yards(start, end), **in_reach}

    def _ends(self, fighter: Fighter, ground: Ground) -> tuple[Spot, Spot]:
        end = ground.spot(self.x, self.y)
        if fighter.at is None:
            raise Refusal(f"{fighter} is not on the map yet. The GM can place them.")
        if fighter.at == end:
            raise Refusal(f"Choose a square for {fighter} to move to.")
        return fighter.at, end


def _route(fighter: Fighter, start: Spot, end: Spot, ground: Ground, play: Play) -> Route:
    stride = fighter.sheet.step or play.ruling(STEP_YARDS)
    route = ground.route(fighter, start, end, stride, play.ruling(CLOSING) == "rush")
    ground.cite(play)
    play.ruling(ZONES)
    play.note(
        f"{start} to {end} is {plural(ground.yards(start, end), 'yard')}. At {stride} to a Step, "
        f"and with any zones of control on the way, it takes {route.steps}."
    )
    return route


def _check_leeway(fighter: Fighter, start: Spot, end: Spot, ground: Ground, play: Play) -> Leeway:
    leeway = fighter.leeway
    if leeway is None or fighter.out:
        raise Refusal("Nobody moves without paying REA, except once just after a dodge or an attack.")
    most = play.ruling(RETREAT_YARDS if leeway is Leeway.RETREAT else FREE_YARDS)
    if (yards := ground.yards(start, end)) > most:
        raise Refusal(f"{fighter} may {leeway} {plural(most, 'yard')} at the most, and that is {yards}.")
    for enemy, there in ground.threats(fighter):
        before, after = ground.band_at(start, there), ground.band_at(end, there)
        if leeway is Leeway.CIRCLE and before is not after:
            raise Refusal(f"Circling may change no reach band: {enemy} would go from {before} to {after}.")
        if leeway is not Leeway.CIRCLE and dist(end, there) < dist(start, there):
            raise Refusal(
                f"A dodger moves aside or back, never closer to an enemy: that is closer to {enemy}."
            )
    ground.cite(play)
    kept = "changes no reach band" if leeway is Leeway.CIRCLE else "comes no closer to an enemy"
    play.note(f"{start} to {end} is {plural(yards, 'yard')} and {kept}, so it costs nothing.")
    return leeway


class Close(CharacterMove):
    """Without the map, change the reach band to another fighter: close in, or back off."""

    target: Id
    to: Band

    def make(self, table: Table, play: Play) -> dict[str, object]:
        fighter, other = table.get(Fighter, self.character), in_play(table, self.target)
        route = self._route(fighter, other, Ground(table), play)
        where = f"{'' if self.to is Band.BEYOND else 'to '}{self.to.phrase} of {other}"
        if route.steps:
            result = _walk(fighter, route, where, table, play)
        else:
            fighter.leeway = None
            play.tell(f"{fighter} retreats {where}.")
            result = {"steps": 0, "rea": 0, "free_attack": False}
        set_band(fighter, other, self.to)
        return result

    def forecast(self, table: Table, play: Play) -> dict[str, object]:
        fighter, other = table.get(Fighter, self.character), in_play(table, self.target)
        route = self._route(fighter, other, Ground(table), play)
        return _quote(fighter, route, table) if route.steps else {"REA": 0}

    def _route(self, fighter: Fighter, other: Fighter, ground: Ground, play: Play) -> Route:
        if ground.scene.mapped:
            raise Refusal("This fight is on the map: move there.")
        start = ground.band(fighter, other)
        if start is self.to:
            raise Refusal(f"{other} is {start.where} already.")
        if fighter.leeway is Leeway.RETREAT and self.to.rank == start.rank + 1 and not fighter.out:
            play.ruling(RETREAT_YARDS)
            return Route(0, [])
        ground.cite(play)
        play.note(f"{other} is {start.where}.")
        play.ruling(ZONES)
        if self.to.rank > start.rank or not ground.hinders(other, fighter):
            play.note("No zone of control is in the way, so one Step is enough.")
            return Route(1, [])
        cost = close(Approach(start=start, to=self.to, their_reach=other.sheet.reach), play)
        return Route(cost.steps, [other] if cost.free_attack else [])


class Veto(Move):
    """Send a fighter back to where their free yard began."""

    character: Id

    def make(self, table: Table, play: Play) -> None:
        fighter = table.get(Fighter, self.character)
        if fighter.came_from is None:
            raise Refusal(f"{fighter} has not just taken a free yard.")
        fighter.at, fighter.came_from = fighter.came_from, None
        why = "The GM vetoes the free yard" if table.by_gm else "A free yard stands only if nobody objects"
        play.tell(f"{why}: {fighter} is back at {fighter.at}.")


class Object(Veto):
    """Object to a free yard, which undoes it."""

    def permit(self, table: Table) -> None:
        """Anyone at the table may."""
