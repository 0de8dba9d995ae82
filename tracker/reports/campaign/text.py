"""The record as plain text, 79 columns wide."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from tracker.reports import columns
from tracker.reports.campaign.coverage import coverage
from tracker.reports.campaign.games import Played
from tracker.reports.campaign.kinds import GameKind
from tracker.reports.campaign.tallies import Campaign, KindRecord
from tracker.reports.plot import plot
from tracker.storage import printable

_WIDTH, _PLOT_HEIGHT, _BESTS = 79, 9, 3
_INDENT = " " * len("  2024-05-01  ")


def _wrapped(words: str, indent: str = "", hang: str = "  ") -> str:
    return textwrap.fill(words, _WIDTH, initial_indent=indent, subsequent_indent=indent + hang, break_on_hyphens=False)


def _tables(tables: Sequence[list[list[str]]]) -> list[str]:
    """Those that have more than a heading, with their columns under one another."""
    filled = [table for table in tables if len(table) > 1]
    lines = iter(columns.aligned([row for table in filled for row in table]))
    return ["\n".join(next(lines) for _ in table) for table in filled]


def _tallies(campaign: Campaign) -> list[str]:
    groups = {"Player": campaign.players, "Hero": campaign.heroes, "Scenario": campaign.scenarios}
    return _tables(
        [
            [[heading, "Games", "Wins", "Last played"]]
            + [[one.name, str(one.games), str(one.wins) if one.results else "-", one.last] for one in tallies]
            for heading, tallies in groups.items()
        ]
    )


def _terms(kind: GameKind) -> str:
    return "; ".join(kind.terms)


def _scores(record: KindRecord) -> Iterator[str]:
    title = record.kind.title
    bests = (f"{side.score} by {side.name} on {game.record.date}" for game, side in record.bests[:_BESTS])
    yield "\n".join((title, "-" * len(title), _wrapped(_terms(record.kind)), _wrapped(f"Best: {'; '.join(bests)}.")))
    if len(record.games) > 1:
        yield from _tables(
            [
                [[heading, "Games", "Wins", "Best", "Mean"]]
                + [[one.name, str(one.games), str(one.wins), str(one.best), f"{one.mean:.1f}"] for one in scores]
                for heading, scores in {"Player": record.players, "Hero": record.heroes}.items()
            ]
        )
        dates = record.games[0].record.date, record.games[-1].record.date
        yield f"The top score of each game\n{plot(record.trend, _WIDTH, _PLOT_HEIGHT, dates, plain=True)}"


def _unplayed(campaign: Campaign) -> str:
    found = coverage(campaign)
    names = {
        "Heroes": [found.heroes[key] for key in found.unplayed_heroes],
        "Scenarios": [found.scenarios[key].name for key in found.unplayed_scenarios],
    }
    return "\n".join(_wrapped(f"{what} still unplayed: {', '.join(left)}.") for what, left in names.items() if left)


def _game(game: Played) -> Iterator[str]:
    record = game.record
    yield f"  {record.date}  {record.scenario}: {record.party}"
    yield _wrapped(_terms(game.kind), _INDENT)
    yield f"{_INDENT}{record.state} [{printable(record.path.name)}]"
    for side in game.sides if record.categories else ():
        points = ((label, figures[side.seats[0].index]) for label, figures in record.categories)
        earned = ", ".join(f"{label} {figure}" for label, figure in points if figure) or "no points"
        yield _wrapped(f"{side.name}: {earned}" if len(game.sides) > 1 else earned, _INDENT)


def _listing(heading: str, games: Iterable[Played]) -> str:
    lines = [line for game in games for line in _game(game)]
    return "\n".join([heading, *lines]) if lines else ""


def as_text(campaign: Campaign) -> str:
    title = f"Campaign {campaign.name}" if campaign.name else "All games"
    blocks = [
        f"{title}: {len(campaign.results)} finished, {len(campaign.unfinished)} in progress.",
        *_tallies(campaign),
        _unplayed(campaign) if campaign.results else "",
        *(block for record in campaign.kinds for block in _scores(record)),
        _listing("Results", campaign.results),
        _listing("In progress", campaign.unfinished),
    ]
    return "\n\n".join(filter(None, blocks))
