"""One to Return: the portal closes after the first round, and whoever stands on it at the end wins."""

from collections.abc import Iterable

from tracker.rules.engine.play import Play
from tracker.rules.engine.scoring import Sheet
from tracker.rules.state.board import Space
from tracker.rules.state.figures import Count, Figures, OfHero
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.special import Special

PORTAL = "start.c"


def _has_returned(pos: Position, hero: Hero) -> bool:
    """In a game given up before the portal closed, those on it have never left."""
    return hero.id in pos.heroes_on(pos.space(PORTAL))[:1] and not (pos.final.conceded and pos.round == 1)


_RETURNED = OfHero(
    "returned",
    "Returned",
    "Who stood on the portal at the end, if anyone did.",
    _has_returned,
    yes_no=True,
    decides=True,
    together=1,
)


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

    def counts(self, figures: Figures) -> Iterable[Count]:
        yield _RETURNED

    def winners(self, figures: Figures, sheet: Sheet) -> list[str]:
        """A team's choice of its returning member is secret, so the table judges whether this was the one."""
        return [hero for hero in figures.heroes if any(figures.of(_RETURNED, one) for one in figures.side_of(hero))]
