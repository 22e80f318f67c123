"""The GM sets the stage: the map or none, who stands where, and who is on whose side."""

from itertools import combinations

from sideman.games.jags.ground import Ground, set_band
from sideman.games.jags.pieces import Fighter, Side, Yards, in_play
from sideman.games.jags.reach import Band
from sideman.rules import Id, Move, Play, Refusal, Table


class SetMap(Move):
    """Play on a map of some size, and line up on it whoever is not."""

    width: Yards | None = None
    height: Yards | None = None

    def make(self, table: Table, play: Play) -> None:
        ground = Ground(table)
        scene = ground.scene
        scene.mapped, scene.width, scene.height = True, self.width or scene.width, self.height or scene.height
        for fighter in table.each(Fighter):
            fighter.came_from = None
            ground.line_up(fighter)
        play.tell(f"The map is {scene.width} by {scene.height} yards.")


class PutMapAway(Move):
    """Play by reach bands alone, starting from the ranges on the map."""

    def make(self, table: Table, play: Play) -> None:
        ground = Ground(table)
        if not ground.scene.mapped:
            raise Refusal("The map is away already.")
        ground.scene.mapped = False
        fighters = list(table.each(Fighter))
        for fighter in fighters:
            fighter.came_from, fighter.bands = None, {}
        for one, other in combinations(fighters, 2):
            if (
                one.at
                and other.at
                and (band := ground.band_at(one.at, other.at)) is not ground.band(one, other)
            ):
                set_band(one, other, band)
        play.tell("The map is put away: the fight goes by reach bands.")


class Place(Move):
    """Put anyone anywhere on the map, for nothing."""

    character: Id
    x: Yards
    y: Yards

    def make(self, table: Table, play: Play) -> None:
        fighter = in_play(table, self.character)
        fighter.at, fighter.came_from = Ground(table).spot(self.x, self.y), None
        play.tell(f"The GM places {fighter} at {fighter.at}.")


class SetBand(Move):
    """Without the map, put two fighters at any range, for nothing."""

    character: Id
    target: Id
    to: Band

    def make(self, table: Table, play: Play) -> None:
        if Ground(table).scene.mapped:
            raise Refusal("This fight is on the map: place them there.")
        one, other = in_play(table, self.character), in_play(table, self.target)
        set_band(one, other, self.to)
        play.tell(f"The GM puts {one} {self.to.where} of {other}.")


class SetSide(Move):
    """Say whose side a fighter is on, and so who their enemies are."""

    character: Id
    side: Side

    def make(self, table: Table, play: Play) -> None:
        fighter = in_play(table, self.character)
        fighter.sides_with = self.side
        stance = "stands alone" if self.side is Side.ALONE else f"sides with the {self.side}"
        play.tell(f"{fighter} {stance}.")
