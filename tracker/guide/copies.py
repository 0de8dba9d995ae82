"""Saves between friends: what is news in a file, its other copies, and the words for how two of them stand."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from tracker.guide.going_back import gist
from tracker.guide.panels.heading import day_name
from tracker.reports import campaign
from tracker.reports.narrator import Log, Sentence
from tracker.rules import Position, Refusal
from tracker.saves import elsewhere, history
from tracker.saves.history import History
from tracker.saves.seen import Seen
from tracker.storage import StorageError, free_path, saves_folder
from tracker.storage.files import real
from tracker.table import Table, merging
from tracker.table.merging import Clash, Doubt, Merge

Pick = Literal["this", "other", "both"]
_TOLD = 300


@dataclass(frozen=True, slots=True)
class Copy:
    """Another file of the same game, and what comes of playing its later lines after the open game's."""

    path: Path
    story: History
    merge: Merge
    entries: int
    """How many the open game has."""

    @property
    def only_continues(self) -> bool:
        return not self.merge.ours and bool(self.merge.theirs)

    @property
    def can_be_joined(self) -> bool:
        """Whether a new file would hold more than either."""
        joined = self.merge.outcome
        return isinstance(joined, History) and len(joined.entries) > max(self.entries, len(self.story.entries))


@dataclass(frozen=True, slots=True)
class Version:
    """One side of a comparison. `told` is what this copy alone holds."""

    name: str
    played: datetime
    standing: str
    fame: tuple[tuple[str, str, int], ...]
    """Each hero's id, the player's name, and the fame."""
    steps: int
    told: tuple[Sentence, ...]
    left_out: int
    """How many of its steps are too far back to be told."""


def compared(story: History, path: Path) -> Copy:
    """Raises `StorageError` if that file cannot be read, and `Refusal` if it holds another game."""
    other = history.read(path)
    return Copy(path, other, merging.merge(story, other), len(story.entries))


def with_more(story: History, path: Path) -> Iterator[Copy]:
    """The copies that hold something which this game lacks, the latest first: among the user's, and beside this one."""
    beside: list[Path] = []
    with suppress(OSError):
        beside += path.parent.glob("*.toml")
    games = campaign.survey(saves_folder(), [path, *elsewhere.paths(), *beside]).games
    origins = {game.origin for game in games if real(game.path) == real(path)}
    for game in games:
        if game.origin in origins and real(game.path) != real(path):
            with suppress(StorageError, Refusal):
                copy = compared(story, game.path)
                if copy.merge.theirs or _has_more_notes(copy):
                    yield copy


def _has_more_notes(copy: Copy) -> bool:
    return isinstance(copy.merge.outcome, History) and len(copy.merge.outcome.entries) > copy.entries


def name_of(path: Path, beside: str) -> str:
    """A copy that is called as the open one goes by its folder too."""
    return path.name if path.name != beside else f"{real(path).parent.name}/{path.name}"


def _told(story: History, numbers: Iterable[int]) -> tuple[Sentence, ...]:
    """What happened in these entries, without what had to be done at the table."""
    log = Log(story)
    return tuple(sentence for number in numbers for sentence in log.of(number) if sentence.kind != "chore")


def moment(pos: Position) -> str:
    """As in "Night 1, Ann's turn"."""
    day = day_name(pos)
    return f"{day}, the game's end" if pos.over else f"{day}, {pos.spoken.name_of(pos.active)}'s turn"


def version(story: History, name: str, numbers: tuple[int, ...]) -> Version:
    pos = story.pos.spoken
    fame = tuple((hero.id, pos.name_of(hero.id), hero.fame) for hero in pos.heroes)
    played = max((entry.time for entry in story.entries), key=datetime.timestamp)
    told = _told(story, numbers[-_TOLD:])
    return Version(name, played, moment(pos), fame, len(numbers), told, len(numbers[:-_TOLD]))


def doubt(one: Doubt) -> str:
    """What follows the naming of the step."""
    return {
        "twice": "stands in both copies with the same time, and is now played twice. Was one of them amended?",
        "drawn": "has another draw than it had, since the first copy had already taken that one.",
        "idle": "changes nothing any more, and is left out.",
    }[one.kind]


def verdict(copy: Copy) -> list[str]:
    """Whether the other copy, on the right, can follow the open one."""
    merge, log = copy.merge, Log(copy.story)
    if isinstance(clash := merge.outcome, Clash):
        step = f"“{gist(log, clash.number)}” cannot follow the steps on the left."
        return ["They cannot be joined:", step, clash.why, "Pick one; the other file stays as it is."]
    if merge.ours and merge.theirs:
        doubts = (f"“{gist(log, one.number)}” {doubt(one)}" for one in merge.doubts)
        return ["The steps on the right can follow those on the left. Both files stay as they are.", *doubts]
    if copy.can_be_joined:
        return ["Each holds notes or steps that the other lacks, and they fit together. Both files stay as they are."]
    if len(copy.story.entries) == copy.entries:
        return ["They hold the same steps."]
    longer, shorter = ("right", "left") if len(copy.story.entries) > copy.entries else ("left", "right")
    return [f"The one on the {longer} holds all that the one on the {shorter} does, and more."]


def settle(game: Table, copy: Copy, pick: Pick) -> tuple[Table, str]:
    """The game to go on with, and what to say. Neither file is written, and neither is asked about again as it is."""
    if pick == "both" and isinstance(copy.merge.outcome, History):
        path = free_path(saves_folder(), f"{(game.path or copy.path).stem} joined")
        table, words = Table.written(copy.merge.outcome, path), f"The copies are joined in {path}."
    elif pick == "other":
        table, words = Table.open(copy.path), f"The game goes on in {copy.path}."
    else:
        table, words = game, f"The game goes on in this file, and {copy.path.name} stays as it is."
    seen = Seen(game.history)
    for story in (game.history, copy.story):
        if pick == "both" or (story is copy.story) == (pick == "this"):
            seen.pass_over(story)
    return table, words
