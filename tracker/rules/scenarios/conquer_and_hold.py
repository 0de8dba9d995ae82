"""Conquer and Hold: only keeps and towers score, and their guards grow with the rounds."""

from collections.abc import Iterable

from tracker.catalog.land import Fight
from tracker.rules.engine.play import Play
from tracker.rules.engine.scoring import Sheet, Term
from tracker.rules.state import sites
from tracker.rules.state.figures import Count, Figures, OfHero
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.special import Special
from tracker.rules.state.traces import Cards
from tracker.wording import counted

_KEEPS = OfHero("keeps", "Keeps", "Those that the hero holds.", lambda pos, hero: len(sites.owned(pos, hero, "keep")))
_TOWERS = OfHero(
    "towers", "Mage towers", "Those that the hero holds.", lambda pos, hero: len(sites.owned(pos, hero, "mage-tower"))
)
_CONCEDED = OfHero(
    "conceded",
    "Conceded",
    "A side that concedes cannot win, whatever it holds.",
    lambda pos, hero: pos.goal.conceded == hero.id,
    yes_no=True,
    decides=True,
    together=1,
)


class ConquerAndHold(Special):
    def start_turn(self, play: Play, hero: Hero) -> None:
        near = (sites.owner(play, space) for space in sites.on_or_beside(play, hero) if space.site == "mage-tower")
        towers = len(sites.owned(play, hero, "mage-tower"))
        if towers and any(holder and play.allied(holder, hero.id) for holder in near):
            color = "black" if play.time == "night" else "gold"
            for _ in range(towers):
                play.put(color, Cards.mana_of(hero.id))
            play.say(f"The towers give {counted(towers, f'{color} mana token')}.", "scenario")

    def guards(self, pos: Position, fight: Fight) -> tuple[str, ...]:
        """A rival's site has one guard in the first two rounds, two in the next two, then three."""
        return fight.enemies * ((pos.round + 1) // 2 if fight.fame_factor == "half" else 1)

    def counts(self, figures: Figures) -> Iterable[Count]:
        return _KEEPS, _TOWERS, _CONCEDED

    def score_terms(self, figures: Figures) -> Iterable[Term]:
        yield Term("Keeps", lambda hero: figures.scoring.keep * figures.of(_KEEPS, hero), summed=True)
        yield Term("Mage towers", lambda hero: figures.scoring.mage_tower * figures.of(_TOWERS, hero), summed=True)

    def winners(self, figures: Figures, sheet: Sheet) -> list[str]:
        """A tie has no winner."""
        sides = zip(sheet.sides, sheet.totals, strict=True)
        totals = {side: total for side, total in sides if not any(figures.of(_CONCEDED, hero) for hero in side)}
        best = [side for side, total in totals.items() if total == max(totals.values())]
        return list(best[0]) if len(best) == 1 else []
