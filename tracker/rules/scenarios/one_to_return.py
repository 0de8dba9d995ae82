"""One to Return: the portal closes after the first round, and whoever stands on it at the end wins."""

from tracker.rules.engine.play import Play
from tracker.rules.state.board import Space
from tracker.rules.state.position import Position
from tracker.rules.state.special import Special

PORTAL = "start.c"


class OneToReturn(Special):
    def end_round(self, play: Play) -> None:
        if play.round != 1:
            return
        play.say("The portal closes. From now on it holds one hero.", "scenario")
        for key in play.heroes_on(play.space(PORTAL)):
            play.set(play.hero(key).keys.space, "")
            play.say(f"{play.name_of(key)} is still on the portal, and is out of the game.", "scenario")

    def holds_many(self, pos: Position, space: Space) -> bool:
        return space.name != PORTAL or pos.round == 1

    def winners(self, pos: Position) -> list[str]:
        """A team's choice of its returning member is secret, so the table judges whether this was the one."""
        returned = pos.heroes_on(pos.space(PORTAL))[:1]
        return [key for key in pos.setup.heroes if any(pos.allied(key, hero) for hero in returned)]
