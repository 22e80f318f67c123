"""Jazz with no foes and no rounds: the mix of actions in the first release's own load benchmark."""

from random import Random

from fight import Fight, Seat, open_with_players


class FreePlay(Fight):
    """A table that only rolls and rests. A seat's form names its character, and no target."""

    seed = 0

    @classmethod
    async def open(cls, server, seed=0):
        table_id, gm, players = await open_with_players(server)
        seats = [Seat(token, {"character": hero}) for token, hero in players]
        table = cls(server, table_id, [Seat(gm, seats[0].form), *seats], foes=[])
        table.seed = seed
        return table

    def _requests(self):
        """A free roll, a Jazz roll or a night's rest, in equal shares."""
        random, (gm, *players) = Random(self.seed), self.seats
        while True:
            player = random.choice(players)
            yield random.choice(
                [
                    (player.token, "moves/free-roll", {"expression": "2d6+3"}),
                    (gm.token, "moves/act", player.form),
                    (gm.token, "moves/rest", {**player.form, "night": True}),
                ]
            )
