"""The record as CSV: a row for each hero of each game."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from tracker import storage
from tracker.reports.campaign.games import Played
from tracker.reports.campaign.tallies import Campaign
from tracker.storage import printable

_COLUMNS = (
    *("date", "file", "campaign", "scenario", "round", "over", "hero", "player", "fame", "score", "won"),
    *("given_up", "tracked", "players", "teams", "rounds", "city_levels", "sets", "combat_level", "race_level"),
    *("variants", "map_changes"),
)


def _inert(cell: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe, as does such text after a semicolon."""
    return re.sub(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""", r"\1'", cell) if isinstance(cell, str) else cell


def _column(label: str) -> str:
    return "_".join(["score", *re.findall(r"\w+", label.lower().replace("'", ""))])


def _rows(game: Played) -> Iterator[dict[str, object]]:
    record, kind = game.record, game.kind
    for seat in game.seats:
        side = game.side_of(seat)
        yield {
            "date": record.date,
            "file": printable(record.path.name),
            "campaign": record.campaign,
            "scenario": record.scenario,
            "round": record.round if record.tracked or record.categories else None,
            "over": int(record.over),
            "hero": record.heroes[seat.index],
            "player": record.players[seat.index],
            "fame": record.fame[seat.index] if record.fame else None,
            "score": record.scores[seat.index] if record.scores else None,
            "won": int(side.won) if record.over else None,
            "given_up": int(record.conceded),
            "tracked": int(record.tracked),
            "players": kind.players,
            "teams": kind.teams,
            "rounds": kind.rounds,
            "city_levels": ", ".join(map(str, kind.city_levels)),
            "sets": ", ".join(kind.sets),
            "combat_level": kind.combat_level,
            "race_level": kind.race_level,
            "variants": ", ".join(kind.variants),
            "map_changes": ", ".join(kind.map_changes),
        } | {_column(label): points[seat.index] for label, points in record.categories}


def as_csv(campaign: Campaign) -> str:
    """The oldest game is first. The last columns are the categories of the score that any of the games has."""
    rows = [row for game in reversed(campaign.games) for row in _rows(game)]
    out = io.StringIO()
    columns = dict.fromkeys((*_COLUMNS, *(column for row in rows for column in row)))
    writer = csv.DictWriter(out, list(columns), lineterminator="\n")
    writer.writeheader()
    writer.writerows({column: _inert(cell) for column, cell in row.items()} for row in rows)
    return out.getvalue()


def write_csv(campaign: Campaign, path: Path) -> None:
    """With the byte order mark, without which Excel garbles accents."""
    text = as_csv(campaign).replace("\n", "\r\n")
    storage.write_export(path, text, re.compile(r"\Adate.file.campaign."), "utf-8-sig")
