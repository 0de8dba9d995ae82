"""Conquer and Hold: only keeps and towers score, and their guards grow with the rounds."""

from collections.abc import Iterable

from tracker.catalog.land import Fight
from tracker.catalog.scenarios import Scoring
from tracker.game.events import Task
from tracker.rules.engine import scoring
from tracker.rules.engine.play import Play
from tracker.rules.engine.scoring import Term
from tracker.rules.engine.verbs import verb
from tracker.rules.state import sites, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Goal
from tracker.rules.state.special import Special
from tracker.wording import counted


@verb("concede", "Conquer and Hold: give up the game")
def _concede(play: Play, text: str) -> None:
    if not isinstance(play.special, ConquerAndHold):
        raise Refusal("Only Conquer and Hold ends by concession.", "scenario")
    play.set(Goal.conceded, play.actor.id)
    play.say(f"{play.actor.name} concedes.", "scenario")
    play.next(Task(tasks.END_GAME))


class ConquerAndHold(Special):
    def start_turn(self, play: Play, hero: Hero) -> None:
        near = (sites.owner(play, space) for space in sites.on_or_beside(play, hero) if space.site == "mage-tower")
        towers = len(sites.owned(play, hero, "mage-tower"))
        if towers and any(holder and play.allied(holder, hero.id) for holder in near):
            color = "black" if play.time == "night" else "gold"
            play.say(f"The towers give {counted(towers, f'{color} mana token')}.", "scenario")

    def guards(self, pos: Position, fight: Fight) -> tuple[str, ...]:
        """A rival's site has one guard in the first two rounds, two in the next two, then three."""
        return fight.enemies * ((pos.round + 1) // 2 if fight.fame_factor == "half" else 1)

    def score_terms(self, pos: Position) -> Iterable[Term]:
        points = pos.terms.scoring or Scoring()
        yield Term("Keeps", lambda hero: points.keep * len(sites.owned(pos, hero, "keep")), summed=True)
        yield Term(
            "Mage towers", lambda hero: points.mage_tower * len(sites.owned(pos, hero, "mage-tower")), summed=True
        )

    def winners(self, pos: Position) -> list[str]:
        """A tie has no winner."""
        sheet, conceded = scoring.live_sheet(pos), pos.goal.conceded
        totals = {side: total for side, total in zip(sheet.sides, sheet.totals, strict=True) if conceded not in side}
        best = [side for side, total in totals.items() if total == max(totals.values())]
        return list(best[0]) if len(best) == 1 else []
