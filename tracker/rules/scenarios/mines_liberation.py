"""Mines Liberation: enemies hold every mine, and a freed one pays its liberator every round."""

from collections.abc import Iterable

from tracker.catalog.scenarios import Scoring
from tracker.game.events import Task
from tracker.rules import exploring, piles, revealing, tracks
from tracker.rules.board import Space
from tracker.rules.combat.state import Combat
from tracker.rules.hero import Hero
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.scoring import Term
from tracker.rules.special import Special, special_rules

MINES = ("mine", "deep-mine")


def _is_core(pos: Position, space: Space) -> bool:
    return pos.catalog.tiles[space.tile].kind != "countryside"


def _freed_by(pos: Position, hero: Hero) -> list[Space]:
    return [mine for mine in pos.board.with_site(*MINES) if hero.id in pos.shields(mine)]


@special_rules("mines-liberation")
class MinesLiberation(Special):
    def populate(self, play: Play, space: Space) -> bool:
        if space.site in MINES:
            place = f"enemies.{space.name}"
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
                    play.next(Task("chosen-crystal", hero.id, " ".join(mine.colors)))

    def goal_met(self, pos: Position) -> bool:
        return exploring.deck_is_empty(pos) and not any(map(pos.enemies, pos.board.with_site(*MINES)))

    def score_terms(self, pos: Position) -> Iterable[Term]:
        scoring = pos.terms.scoring or Scoring()

        def points(hero: Hero) -> int:
            return sum(
                scoring.core_mine if _is_core(pos, mine) else scoring.countryside_mine for mine in _freed_by(pos, hero)
            )

        yield Term("Mines", points, scoring.mine_title, "Greatest liberator")

    def status(self, pos: Position) -> list[str]:
        mines = pos.board.with_site(*MINES)
        return [f"Mines freed: {sum(not pos.enemies(mine) for mine in mines)} of {len(mines)} revealed"]
