"""The record across games. Games and wins add up over all of them, and scores only within one kind."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from statistics import fmean

from tracker.reports.campaign.games import Played, Seat, Side, played
from tracker.reports.campaign.heads import Record, completed
from tracker.reports.campaign.kinds import GameKind
from tracker.reports.campaign.listing import distinct
from tracker.storage import StorageError, printable

RECENT = 3
"""How many of the latest games a trend sets against those before."""


@dataclass(frozen=True, slots=True)
class Tally:
    """A player's, hero's or scenario's finished games, and whether each was won, oldest first.

    Somebody nearly always wins a competitive scenario, so its `results` are empty.
    """

    name: str
    games: int
    results: tuple[bool, ...]
    last: str

    @property
    def wins(self) -> int:
        return sum(self.results)


@dataclass(frozen=True, slots=True)
class Scores:
    """A player's or hero's scores in one kind of game."""

    name: str
    games: int
    wins: int
    best: int
    mean: float


@dataclass(frozen=True, slots=True)
class KindRecord:
    """The games of one kind that ended with a score, oldest first."""

    kind: GameKind
    games: list[Played]

    @property
    def trend(self) -> list[int]:
        """Each game's top score."""
        return [game.top.score or 0 for game in self.games]

    @property
    def lately(self) -> tuple[float, float] | None:
        """The mean top score of the latest games, and of those before. None until each has two or more."""
        trend = self.trend
        return (fmean(trend[-RECENT:]), fmean(trend[:-RECENT])) if len(trend) >= RECENT + 2 else None

    @property
    def bests(self) -> list[tuple[Played, Side]]:
        """Every side's score, the highest first. Of equal ones, the first to be reached stays ahead."""
        sides = ((game, side) for game in self.games for side in game.sides)
        return sorted(sides, key=lambda pair: -(pair[1].score or 0))

    @property
    def players(self) -> list[Scores]:
        return self._scores(lambda seat: seat.player)

    @property
    def heroes(self) -> list[Scores]:
        return self._scores(lambda seat: seat.hero_name)

    def _scores(self, name_of: Callable[[Seat], str]) -> list[Scores]:
        found = []
        for name, outcomes in _by_seat(self.games, name_of):
            scores = [side.score or 0 for _, side in outcomes]
            found.append(Scores(name, len(scores), sum(side.won for _, side in outcomes), max(scores), fmean(scores)))
        return sorted(found, key=lambda one: (-one.mean, one.name))


@dataclass(frozen=True, slots=True)
class Campaign:
    """`games` holds one copy of each, unfinished ones too, newest first. `faults` are the files that were left out."""

    name: str
    games: list[Played]
    faults: list[tuple[Path, str]]

    @property
    def results(self) -> list[Played]:
        return [game for game in self.games if game.record.over]

    @property
    def unfinished(self) -> list[Played]:
        return [game for game in self.games if not game.record.over]

    @property
    def players(self) -> list[Tally]:
        return self._tallies(lambda seat: seat.player)

    @property
    def heroes(self) -> list[Tally]:
        return self._tallies(lambda seat: seat.hero_name)

    @property
    def scenarios(self) -> list[Tally]:
        groups: dict[str, list[Played]] = defaultdict(list)
        for game in reversed(self.results):
            groups[game.kind.title].append(game)
        tallies = []
        for title, games in groups.items():
            results = tuple(game.sides[0].won for game in games if game.kind.cooperative)
            tallies.append(Tally(title, len(games), results, games[-1].record.date))
        return _most_played_first(tallies)

    @property
    def kinds(self) -> list[KindRecord]:
        """The most played first, and of those the latest."""
        groups: dict[GameKind, list[Played]] = defaultdict(list)
        for game in self.results:
            if game.record.scores:
                groups[game.kind].insert(0, game)
        return sorted((KindRecord(kind, games) for kind, games in groups.items()), key=lambda one: -len(one.games))

    @property
    def months(self) -> list[tuple[date, int]]:
        """Each month from the first finished game's to the last one's, with how many ended in it."""
        counts = Counter(game.record.played.year * 12 + game.record.played.month - 1 for game in self.results)
        months = range(min(counts), max(counts) + 1) if counts else ()
        return [(date(month // 12, month % 12 + 1, 1), counts[month]) for month in months]

    def _tallies(self, name_of: Callable[[Seat], str]) -> list[Tally]:
        return _most_played_first(
            Tally(name, len(outcomes), tuple(side.won for _, side in outcomes), outcomes[-1][0].record.date)
            for name, outcomes in _by_seat(self.results[::-1], name_of)
        )


def _most_played_first(tallies: Iterable[Tally]) -> list[Tally]:
    return sorted(tallies, key=lambda tally: (-tally.games, -tally.wins, tally.name))


def _by_seat(games: Sequence[Played], name_of: Callable[[Seat], str]) -> list[tuple[str, list[tuple[Played, Side]]]]:
    """Each name with its games. Names that differ only in case are one, and one who plays two allies counts once."""
    groups: dict[str, tuple[str, list[tuple[Played, Side]]]] = {}
    for game in games:
        for side in game.sides:
            for key, name in {name.casefold(): name for name in map(name_of, side.seats) if name}.items():
                known, seats = groups.get(key, (name, []))
                groups[key] = (name if known.islower() else known, [*seats, (game, side)])
    return list(groups.values())


def campaign_names(records: Iterable[Record]) -> list[str]:
    names = {record.campaign.casefold(): record.campaign for record in records if not record.what_if}
    return [names[key] for key in sorted(names) if key]


def tally(records: Iterable[Record], name: str | None = None) -> Campaign:
    """The record over all the games, or over those of one campaign. "What if" copies have no part in it."""
    wanted = (name or "").strip().casefold()
    found = Campaign(printable(name or ""), [], [])
    for record in sorted(distinct(records), key=lambda record: record.played, reverse=True):
        if not record.what_if and wanted in ("", record.campaign.casefold()):
            try:
                found.games.append(played(record))
            except StorageError as error:
                found.faults.append((record.path, str(error)))
    return found


def with_categories(campaign: Campaign) -> Campaign:
    """It reads the finished saves from release 1 whole. One that fails stays as its head gives it, among the faults."""
    found = Campaign(campaign.name, [], list(campaign.faults))
    for game in campaign.games:
        try:
            record = completed(game.record)
            found.games.append(game if record is game.record else played(record))
        except StorageError as error:
            found.games.append(game)
            found.faults.append((game.record.path, str(error)))
    return found
