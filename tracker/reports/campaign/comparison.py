"""Two games with the same set-up and seed, side by side."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from tracker.game.setup import Setup
from tracker.reports import view
from tracker.reports.campaign.games import Played, Seat, played, seats_of
from tracker.reports.campaign.heads import Record
from tracker.reports.campaign.listing import distinct
from tracker.reports.campaign.rounds import Course, course
from tracker.saves.history import History
from tracker.storage import StorageError

_NAMES_ONLY = ("players", "campaign")
_IN_WORDS = {
    "draws": "who draws",
    "tiles": "starting tiles",
    "countryside": "countryside tiles",
    "core_city": "city tiles",
    "core_other": "core tiles",
}


@dataclass(frozen=True, slots=True)
class Attempt:
    """One of the two games. `categories` has each hero's points by label, and is empty until the game is over."""

    story: History
    seats: list[Seat]
    course: Course
    categories: dict[str, list[int]]

    def score(self, seat: int) -> int | None:
        return sum(points[seat] for points in self.categories.values()) if self.categories else None


def attempt(story: History) -> Attempt:
    return Attempt(story, seats_of(story.setup), course(story), view.summary(story.pos).get("categories", {}))


def differences(one: Setup, other: Setup) -> list[str]:
    """In words, what keeps two games from being compared. The names of players and campaigns do not."""
    keys = (key for key in Setup.model_fields if key not in _NAMES_ONLY and getattr(one, key) != getattr(other, key))
    return [_IN_WORDS.get(key, key.replace("_", " ")) for key in keys]


def twins(game: Played, records: Iterable[Record]) -> list[Played]:
    """The other saves with this game's set-up and seed, "what if" copies among them, newest first."""
    found = []
    for record in distinct(records):
        if record.tracked and record.origin != game.record.origin and record.setup.get("seed", 0) == game.setup.seed:
            with suppress(StorageError):
                found.append(played(record))
    alike = (other for other in found if not differences(game.setup, other.setup))
    return sorted(alike, key=lambda other: other.record.played, reverse=True)
