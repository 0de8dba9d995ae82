"""The saved games of a folder, and the record across them.

The start screen lists games with this, so it reads only each file's head, and imports the rules only if it must.
"""

import csv as spreadsheet
import io
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tracker import storage
from tracker.game.records import KIND
from tracker.reports import columns
from tracker.reports.plot import plot
from tracker.saves import elsewhere
from tracker.storage import OtherGameError, StorageError, printable
from tracker.storage.errors import cause
from tracker.storage.files import real

_COPY = re.compile(r"\.(backup|damaged)-[0-9]+$")
_LARGEST = 10**12
_WIDTH, _PLOT_HEIGHT = 79, 12


@dataclass(frozen=True, slots=True)
class Record:
    """One saved game. `heroes` are names; `players` and `fame`, and `scores` once there are any, run parallel to them.

    A player without a name is "". `state` is the result, or the round and whose turn it is.
    """

    path: Path
    scenario: str
    heroes: tuple[str, ...]
    players: tuple[str, ...]
    campaign: str
    round: int
    rounds: int
    time: str
    over: bool
    fame: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[str, ...]
    state: str
    played: datetime
    origin: str = ""
    """What all copies of one game share: its set-up, and the moment at which it began."""
    entries: int = 0

    @property
    def date(self) -> str:
        return self.played.date().isoformat()

    @property
    def party(self) -> str:
        """As in "Tovak (Ann), Arythea"."""
        seats = zip(self.heroes, self.players, strict=True)
        return ", ".join(f"{hero} ({player})" if player else hero for hero, player in seats)


@dataclass(frozen=True, slots=True)
class Survey:
    """The games, newest first, and each file that could not be read, with the reason."""

    games: list[Record]
    unreadable: list[tuple[Path, str]]


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's, hero's or scenario's finished games. Without a scored one, `best` and `mean` are None."""

    name: str
    games: int
    wins: int
    best: int | None
    mean: float | None


@dataclass(frozen=True, slots=True)
class Campaign:
    """`games` holds unfinished ones too, newest first. `trend` is each finished game's top score, oldest first."""

    name: str
    games: list[Record]
    players: list[Tally]
    heroes: list[Tally]
    scenarios: list[Tally]
    trend: list[tuple[datetime, int]]

    @property
    def results(self) -> list[Record]:
        return [game for game in self.games if game.over]


def survey(folder: Path, others: Iterable[Path] = ()) -> Survey:
    """The games in a folder, and in some other files. A folder that does not exist holds none."""
    found = Survey([], [])
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.is_symlink(), path))
    except FileNotFoundError:
        paths = []
    except (OSError, ValueError) as error:
        found.unreadable.append((folder, printable(f"Cannot read {folder}: {cause(error)}.")))
        paths = []
    files: dict[Path, Path] = {}
    for path in filter(_may_be_a_game, (*paths, *others)):
        files.setdefault(real(path), path)
    for path in files.values():
        try:
            found.games.append(_read(path))
        except StorageError as error:
            if path.suffix.lower() == ".toml" and not (isinstance(error, OtherGameError) and error.game == "lake"):
                found.unreadable.append((path, str(error)))
    found.games.sort(key=lambda game: game.played, reverse=True)
    return found


def distinct(games: Iterable[Record]) -> list[Record]:
    """One copy of each game: a finished one, else the one that was played furthest."""
    chosen: dict[object, Record] = {}
    for game in sorted(games, key=lambda game: (game.over, game.entries, game.played, -len(game.path.name))):
        chosen[game.origin or game.path] = game
    return list(chosen.values())


def example() -> Path:
    """The example game: inside the package once that is installed, else among a checkout's saves."""
    installed = storage.data_folder().with_name("_saves")
    return (installed if installed.is_dir() else installed.with_name("saves")) / "example.toml"


def own_games() -> Survey:
    """The user's folder of saves and the games opened elsewhere, without the example."""
    found = survey(storage.saves_folder(), elsewhere.paths())
    return Survey([game for game in found.games if game.path.absolute() != example()], found.unreadable)


def _may_be_a_game(path: Path) -> bool:
    """A save may have any name, so a file that is not called `.toml` is judged by how it begins."""
    if path.name.startswith(".") or _COPY.search(path.name):
        return False
    with suppress(OSError):
        if not path.is_file():
            return False
        if path.suffix.lower() != ".toml":
            with path.open("rb") as file:
                return f'"{KIND.game}"'.encode() in file.read(4096).replace(b"\0", b"")
    return True


def _ends_whole(path: Path) -> bool:
    """Whether the file ends as an entry does. If not, its summary may speak of entries that are lost."""
    with suppress(OSError), path.open("rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - 16, 0))
        return file.read().replace(b"\0", b"").rstrip().endswith(b"\n]")
    return False


def _read(path: Path) -> Record:
    head = storage.peek(path, KIND)
    if _ends_whole(path):
        with suppress(LookupError, TypeError, ValueError):
            return _record(path, head.header["setup"], head.summary, head.begun)
    from tracker.reports import view
    from tracker.saves import history

    story = history.read(path)
    summary = view.summary(story.pos) | {"played": story.entries[-1].time, "entries": len(story.entries) - 1}
    return _record(path, story.setup.model_dump(mode="json", exclude_defaults=True), summary, story.entries[0].time)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return printable(value[:200])


def _number(value: object) -> int:
    if type(value) is not int or abs(value) > _LARGEST:
        raise TypeError
    return value


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise TypeError
    return value


def _local(moment: object) -> datetime:
    if not isinstance(moment, datetime):
        raise TypeError
    with suppress(OverflowError, OSError, ValueError):
        return moment.astimezone()
    return moment.replace(tzinfo=UTC)


def _record(path: Path, setup: Mapping[str, Any], summary: Mapping[str, Any], begun: object) -> Record:
    """Raises LookupError, TypeError or ValueError if the tables are not what this program writes."""
    heroes = tuple(_text(hero).title() for hero in _list(setup["heroes"]))
    players = [*map(_text, _list(setup.get("players", []))), *[""] * len(heroes)]
    fame, scores = (tuple(map(_number, _list(summary[key]))) for key in ("fame", "scores"))
    number, rounds, time = _number(summary["round"]), _number(summary["rounds"]), _text(summary["time"])
    if not heroes or len(fame) != len(heroes) or len(scores) not in (0, len(heroes)):
        raise ValueError
    over = summary["over"] is True
    turn = f"{time.title()} {(number + 1) // 2}, round {number} of {rounds}: {_text(summary['active']).title()}'s turn."
    return Record(
        path=path,
        scenario=_text(summary["title"]),
        heroes=heroes,
        players=tuple(players[: len(heroes)]),
        campaign=_text(setup.get("campaign", "")),
        round=number,
        rounds=rounds,
        time=time,
        over=over,
        fame=fame,
        scores=scores,
        winners=tuple(_text(hero).title() for hero in _list(summary["winners"])),
        state=_text(summary["result"]) if over else turn,
        played=_local(summary["played"]),
        origin=f"{_local(begun)} {sorted(setup.items())}",
        entries=_number(summary["entries"]),
    )


def _tallies(outcomes: Iterable[tuple[str, bool, int | None]]) -> list[Tally]:
    """From each outcome's name, win and score; the best mean first. Names that differ only in case are one."""
    groups: dict[str, list[tuple[str, bool, int | None]]] = defaultdict(list)
    for outcome in outcomes:
        if outcome[0]:
            groups[outcome[0].casefold()].append(outcome)
    tallies = []
    for group in groups.values():
        scores = [score for _, _, score in group if score is not None]
        mean = sum(scores) / len(scores) if scores else None
        tallies.append(Tally(group[0][0], len(group), sum(won for _, won, _ in group), max(scores, default=None), mean))
    return sorted(tallies, key=lambda tally: (tally.mean is None, -(tally.mean or 0), tally.name))


def _seats(game: Record) -> Iterator[tuple[str, str, bool, int | None]]:
    """Each hero, with the player, the win and the score."""
    for index, hero in enumerate(game.heroes):
        yield hero, game.players[index], hero in game.winners, game.scores[index] if game.scores else None


def record(games: Iterable[Record], campaign: str | None = None) -> Campaign:
    """The record over all the games, or over those of one campaign. A scenario's score is each game's top one."""
    chosen = [
        game for game in distinct(games) if not campaign or game.campaign.casefold() == campaign.strip().casefold()
    ]
    chosen.sort(key=lambda game: game.played, reverse=True)
    finished = [game for game in chosen if game.over]
    seats = [seat for game in finished for seat in _seats(game)]
    return Campaign(
        name=printable(campaign or ""),
        games=chosen,
        players=_tallies((player, won, score) for _, player, won, score in seats),
        heroes=_tallies((hero, won, score) for hero, _, won, score in seats),
        scenarios=_tallies((game.scenario, bool(game.winners), max(game.scores, default=None)) for game in finished),
        trend=[(game.played, max(game.scores)) for game in reversed(finished) if game.scores],
    )


def trend_plot(trend: Sequence[tuple[datetime, int]], width: int, height: int, *, plain: bool = False) -> str:
    """The trend in at most `height` lines of `width` cells, from the first game's date to the last one's."""
    dates = [played.date().isoformat() for played, _ in trend] or [""]
    return plot([score for _, score in trend], width, height, (dates[0], dates[-1]), plain=plain)


def _tally_rows(heading: str, tallies: Iterable[Tally]) -> list[list[str]]:
    """A table's cells, its heading first."""
    rows = [[heading, "Games", "Wins", "Best", "Mean"]]
    for one in tallies:
        scores = ["-", "-"] if one.mean is None else [str(one.best), f"{one.mean:.1f}"]
        rows.append([one.name, str(one.games), str(one.wins), *scores])
    return rows


def tally_tables(campaign: Campaign) -> list[list[str]]:
    """The lines of the tables by player, hero and scenario, whose columns stand under one another."""
    groups = {"Player": campaign.players, "Hero": campaign.heroes, "Scenario": campaign.scenarios}
    tables = [_tally_rows(heading, tallies) for heading, tallies in groups.items() if tallies]
    lines = iter(columns.aligned([row for table in tables for row in table]))
    return [[next(lines) for _ in table] for table in tables]


def _listing(heading: str, games: list[Record]) -> str:
    lines = [heading]
    for game in games:
        lines += [f"  {game.date}  {game.scenario}: {game.party}", f"{'':14}{game.state} [{printable(game.path.name)}]"]
    return "\n".join(lines) if games else ""


def text(campaign: Campaign) -> str:
    title = f"Campaign {campaign.name}" if campaign.name else "All games"
    unfinished = [game for game in campaign.games if not game.over]
    trend = trend_plot(campaign.trend, _WIDTH, _PLOT_HEIGHT, plain=True) if len(campaign.trend) > 1 else ""
    blocks = [
        f"{title}: {len(campaign.results)} finished, {len(unfinished)} in progress.",
        *map("\n".join, tally_tables(campaign)),
        trend and f"The top score of each game\n{trend}",
        _listing("Results", campaign.results),
        _listing("In progress", unfinished),
    ]
    return "\n\n".join(filter(None, blocks))


def _inert(cell: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe, as does such text after a semicolon."""
    return re.sub(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""", r"\1'", cell) if isinstance(cell, str) else cell


def csv(campaign: Campaign) -> str:
    """A row for each hero of each game, oldest game first."""
    out = io.StringIO()
    writer = spreadsheet.writer(out, lineterminator="\n")
    writer.writerow(["date", "file", "campaign", "scenario", "round", "over", "hero", "player", "fame", "score", "won"])
    for game in reversed(campaign.games):
        shared = [game.date, printable(game.path.name), game.campaign, game.scenario, game.round, int(game.over)]
        for fame, (hero, player, won, score) in zip(game.fame, _seats(game), strict=True):
            writer.writerow(map(_inert, [*shared, hero, player, fame, score, int(won) if game.over else None]))
    return out.getvalue()


def write_csv(campaign: Campaign, path: Path) -> None:
    """With the byte order mark, without which Excel garbles accents."""
    storage.write_export(path, csv(campaign).replace("\n", "\r\n"), re.compile(r"\Adate.file.campaign."), "utf-8-sig")
