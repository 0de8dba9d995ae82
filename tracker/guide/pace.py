"""What a game in progress is measured against, and how it stands in a sentence."""

from collections.abc import Sequence
from pathlib import Path

from tracker.reports.campaign import Record
from tracker.reports.campaign.pace import Pace, paces
from tracker.reports.campaign.rounds import round_name
from tracker.reports.campaign.tallies import tally
from tracker.saves.history import History
from tracker.storage.files import real
from tracker.wording import counted


def paces_among(story: History, path: Path | None, records: Sequence[Record]) -> list[Pace]:
    """A finished game has none, nor has a "what if" copy. No game is measured against a copy of itself."""
    file = real(path) if path else None
    own = next((record for record in records if real(record.path) == file), None)
    if story.pos.over or story.pos.lone or (own and own.what_if):
        return []
    return paces(story, tally(record for record in records if not own or record.origin != own.origin).results)


def standing(pace: Pace) -> tuple[str, int]:
    """The sentence, and the lead that it speaks of: 0 until both games have ended the same round."""
    for number in range(pace.now.last, 0, -1):
        if (lead := pace.lead(number)) is not None:
            gap = f"{abs(lead)} fame {'ahead' if lead > 0 else 'behind'}" if lead else "level"
            return f"{gap} after {round_name(number)}", lead
    now, then = pace.fame(pace.now.last)
    if now is None or then is None:
        return "no round to compare yet", 0
    if now > then:
        return f"already {now - then} fame ahead in {round_name(pace.now.last)}", now - then
    return (f"{then - now} fame to go in {round_name(pace.now.last)}" if then > now else "level so far"), 0


def benchmark(pace: Pace) -> str:
    return f"Best tracked: {counted(pace.score, 'point')}, {pace.best_seat.hero_name}, {pace.best.record.date}"
