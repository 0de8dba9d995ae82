"""The First Reconnaissance, which teaches: offers come when first needed, and each new kind of site is explained."""

from tracker.game.keys import Place
from tracker.rules.engine.agenda import app_draws
from tracker.rules.engine.play import Play
from tracker.rules.state import keys
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.special import Special
from tracker.rules.supply import offers, piles

_TAUGHT = Place("taught")
"""The kinds of site that have been explained."""
_CLOSED_CITY = "It cannot be entered in this scenario. Finding it was the goal: after this turn, everyone has one more."


class FirstReconnaissance(Special):
    def set_up(self, play: Play) -> None:
        play.set(keys.withheld("spells"), True)
        play.set(keys.withheld("actions"), True)

    def start_round(self, play: Play) -> None:
        """The first unit offer is dealt again until a village can recruit from it."""
        while play.round == 1 and app_draws(play, "units") and piles.left(play, "regular") and not _has_villager(play):
            play.say("No unit in the offer can be recruited in a village, so it is dealt again.", "offers")
            offers.deal_units(play)

    def tile_revealed(self, play: Play, tile: str, hero: Hero | None) -> None:
        for printed in play.catalog.tiles[tile].spaces.values():
            if printed.site and printed.site not in play.game.at(_TAUGHT):
                site = play.book.sites[printed.site]
                play.put(printed.site, _TAUGHT)
                lesson = _CLOSED_CITY if printed.site == "city" else " ".join(site.text.splitlines())
                play.say(f"New: {site.name}. {lesson}", "scenario")
            if printed.site == "mage-tower":
                offers.bring_in(play, "spells")

    def goal_met(self, pos: Position) -> bool:
        return bool(pos.board.with_site("city"))


def _has_villager(pos: Position) -> bool:
    return any("village" in pos.catalog.units[unit].recruit_at for unit in offers.known(pos, "units"))
