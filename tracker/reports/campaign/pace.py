"""A game in progress against each player's best finished game of the same kind."""

from collections.abc import Iterable
from dataclasses import dataclass

from tracker.reports.campaign.games import Played, Seat, seats_of
from tracker.reports.campaign.kinds import kind_of
from tracker.reports.campaign.rounds import Course, course
from tracker.saves import history
from tracker.saves.history import History
from tracker.storage import StorageError


@dataclass(frozen=True, slots=True)
class Pace:
    """One player's fame by round, in this game and in the `best` one, which ended with `score`."""

    seat: Seat
    now: Course
    best: Played
    best_seat: Seat
    then: Course
    score: int

    def fame(self, number: int) -> tuple[int | None, int | None]:
        """In this game and in the best one."""
        now, then = self.now.at(number, self.seat.index), self.then.at(number, self.best_seat.index)
        return now.fame if now else None, then.fame if then else None

    def lead(self, number: int) -> int | None:
        """How far this game was ahead when that round ended, if both games have its end."""
        now, then = self.fame(number)
        return now - then if now is not None and then is not None and self.now.has_ended(number) else None


def _is_the_same_player(one: Seat, other: Seat, *, solo: bool) -> bool:
    """Without names, all solo games are one player's, and in a group the hero stands for the player."""
    if one.player or other.player:
        return one.player.casefold() == other.player.casefold()
    return solo or one.hero == other.hero


def paces(story: History, games: Iterable[Played]) -> list[Pace]:
    """For each player who has finished such a game with the app. It reads those best games whole."""
    kind, now = kind_of(story.setup), course(story)
    alike = [game for game in games if game.kind == kind and game.record.tracked and game.record.scores]
    courses: dict[Played, Course | None] = {}
    found = []
    for seat in seats_of(story.setup):
        own = [
            (game.record.scores[other.index], game, other)
            for game in alike
            for other in game.seats
            if _is_the_same_player(seat, other, solo=kind.players == 1)
        ]
        for score, game, other in sorted(own, key=lambda one: (-one[0], one[1].record.played)):
            if game not in courses:
                courses[game] = _course_of(game)
            if then := courses[game]:
                found.append(Pace(seat, now, game, other, then, score))
                break
    return found


def _course_of(game: Played) -> Course | None:
    """None for a file that is damaged below its head, so that the next best game takes its place."""
    try:
        story = history.read(game.record.path)
    except StorageError:
        return None
    return course(story) if story.setup == game.setup else None
