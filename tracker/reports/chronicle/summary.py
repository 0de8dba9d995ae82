"""What the story and the record entry by entry both say about a game."""

from tracker.reports import words
from tracker.reports.chronicle.model import Table
from tracker.rules import Position
from tracker.saves.history import History
from tracker.wording import joined


def title(pos: Position) -> str:
    return f"{pos.book.title}: {joined(hero.name for hero in pos.heroes)}"


def facts(history: History) -> tuple[str, ...]:
    """The campaign, and the days of play. Words that were added later do not count."""
    first, *later = history.entries
    played = [first, *(entry for entry in later if not entry.is_a_note)]
    start, end = (entry.time.date().isoformat() for entry in (played[0], played[-1]))
    campaign = [f"Campaign: {history.setup.campaign}"] if history.setup.campaign else []
    return *campaign, start if start == end else f"{start} to {end}"


def score(pos: Position) -> Table | None:
    if not (rows := words.score_table(pos)):
        return None
    return Table("Score" if pos.over else "Score if the game ended now", rows[0], rows[1:], total=True)
