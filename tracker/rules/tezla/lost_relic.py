"""The Lost Relic: every city is a ruin, and a red enemy guards its piece of the relic."""

from collections.abc import Iterable
from dataclasses import replace

from tracker.rules.engine import scoring
from tracker.rules.engine.play import Play
from tracker.rules.engine.scoring import Term
from tracker.rules.state import keys, sites
from tracker.rules.state.board import Marker, Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.figures import Count, Figures, OfHero
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Map
from tracker.rules.state.special import Special
from tracker.rules.supply import piles, revealing
from tracker.wording import joined

RUIN = "ruined-city"


def finders(pos: Position) -> list[str]:
    """A hero for each piece found."""
    return [hero for ruin in pos.board.with_site(RUIN) for hero in pos.shields(ruin)[:1]]


_PIECES = OfHero(
    "relic-pieces", "Relic pieces", "Those that the hero found.", lambda pos, hero: finders(pos).count(hero.id)
)


class LostRelic(Special):
    def set_up(self, play: Play) -> None:
        units = play.catalog.units
        play.fill(keys.pile("elite"), [key for key in play.pile("elite") if units[key].recruit_at != ("city",)])
        play.say("Take out the elite units that only cities recruit.", "scenario")

    def populate(self, play: Play, space: Space) -> bool:
        site, place = play.site(space), keys.enemies(space.name)
        if site and site.enemies_from == "level":
            play.put(str(Marker(space.name, RUIN, terrain="city")), Map.markers)
            play.add(Map.cities_found, 1)
            piles.deal(play, "red", place, face_down=True)
        elif space.site == "draconum":
            play.put(str(Marker(space.name, "orcs")), Map.markers)
            piles.deal(play, "green", place)
        else:
            return False
        title = sites.title(play, play.space(space.name))
        play.say(f"{title} at {space.name}: {revealing.tokens_text(play, place)}.", "revealing")
        return True

    def combat_ended(self, play: Play, combat: Combat) -> None:
        if combat.fight_key == RUIN and combat.won:
            count = f"{len(finders(play))} of {play.terms.core_city}"
            play.say(f"{combat.hero.name} finds a piece of the relic: {count}.", "scenario")

    def goal_follows(self, figures: Figures) -> bool:
        return figures.total(_PIECES) >= figures.terms.core_city

    def counts(self, figures: Figures) -> Iterable[Count]:
        yield replace(_PIECES, most=figures.terms.core_city, together=figures.terms.core_city)

    def score_terms(self, figures: Figures) -> Iterable[Term]:
        points = figures.scoring
        yield Term(
            "Relic pieces",
            lambda hero: points.per_piece * figures.of(_PIECES, hero),
            points.relic_title,
            "Greatest relic hunter",
            summed=True,
        )
        terms = (
            ("The whole relic", points.all_goals, self.goal_follows(figures)),
            ("Everyone found a piece", points.everyone_found_piece, figures.everyone_has(_PIECES)),
        )
        yield from (scoring.shared(label, each * holds) for label, each, holds in terms if each)

    def status(self, pos: Position) -> list[str]:
        found = finders(pos)
        who = f" ({joined(map(pos.name_of, found))})" if found else ""
        return [f"Relic pieces: {len(found)} of {pos.terms.core_city}{who}"]
