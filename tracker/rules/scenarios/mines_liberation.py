"""Mines Liberation: enemies hold every mine, and a freed one pays its liberator every round."""

from collections.abc import Iterable

from tracker.game.events import Task
from tracker.rules.engine.play import Play
from tracker.rules.engine.scoring import Term
from tracker.rules.heroes import tracks
from tracker.rules.land import exploring
from tracker.rules.state import keys, tasks
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.figures import Count, Figures, OfHero
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.special import Special
from tracker.rules.supply import piles, revealing

MINES = ("mine", "deep-mine")


def _is_core(pos: Position, space: Space) -> bool:
    return pos.catalog.tiles[space.tile].kind != "countryside"


def _freed_by(pos: Position, hero: Hero) -> list[Space]:
    return [mine for mine in pos.board.with_site(*MINES) if hero.id in pos.shields(mine)]


_COUNTRYSIDE_MINES = OfHero(
    "countryside-mines",
    "Countryside mines freed",
    "The hero's shields on the mines of countryside tiles.",
    lambda pos, hero: sum(not _is_core(pos, mine) for mine in _freed_by(pos, hero)),
)
_CORE_MINES = OfHero(
    "core-mines",
    "Core mines freed",
    "The hero's shields on the mines of core tiles.",
    lambda pos, hero: sum(_is_core(pos, mine) for mine in _freed_by(pos, hero)),
)


class MinesLiberation(Special):
    def populate(self, play: Play, space: Space) -> bool:
        if space.site in MINES:
            place = keys.enemies(space.name)
            piles.deal(play, "red" if _is_core(play, space) else "green", place)
            piles.deal(play, "brown", place, face_down=True)
            play.say(f"The mine at {space.name} is held by {revealing.tokens_text(play, place)}.", "scenario")
        return False

    def combat_ended(self, play: Play, combat: Combat) -> None:
        if combat.fight_key in MINES and combat.won and combat.space:
            tracks.change_reputation(play, combat.hero, 1 + _is_core(play, combat.space), "freeing the mine")

    def start_round(self, play: Play) -> None:
        for hero in play.heroes:
            for mine in _freed_by(play, hero):
                if len(mine.colors) == 1:
                    tracks.change_crystals(play, hero, mine.colors[0], 1, f"the mine at {mine.name}")
                else:
                    play.next(Task(tasks.CHOSEN_CRYSTAL, hero.id, " ".join(mine.colors)))

    def goal_met(self, pos: Position) -> bool:
        return exploring.deck_is_empty(pos) and not any(map(pos.enemies, pos.board.with_site(*MINES)))

    def counts(self, figures: Figures) -> Iterable[Count]:
        return _COUNTRYSIDE_MINES, _CORE_MINES

    def score_terms(self, figures: Figures) -> Iterable[Term]:
        scoring = figures.scoring

        def points(hero: str) -> int:
            countryside, core = figures.of(_COUNTRYSIDE_MINES, hero), figures.of(_CORE_MINES, hero)
            return scoring.countryside_mine * countryside + scoring.core_mine * core

        yield Term("Mines", points, scoring.mine_title, "Greatest liberator")

    def status(self, pos: Position) -> list[str]:
        mines = pos.board.with_site(*MINES)
        return [f"Mines freed: {sum(not pos.enemies(mine) for mine in mines)} of {len(mines)} revealed"]
