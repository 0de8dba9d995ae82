"""The list of saved games."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from textual.content import Content
from textual.widgets import OptionList

from tracker.storage import printable
from tracker.theme import VARIABLE_DEFAULTS
from tracker.tui.ink import bold, dim, inked, lines, separated

if TYPE_CHECKING:
    from tracker.reports.campaign import Record, Survey


def _seat(hero: str, player: str) -> Content:
    color = f"hero-{hero.lower()}"
    name = bold(player or hero, color if color in VARIABLE_DEFAULTS else "")
    return name + dim(f" ({hero})") if player and player != hero else name


def _game(game: Record) -> Content:
    party = separated(map(_seat, game.heroes, game.players), ", ")
    return lines(
        [
            separated([bold(game.scenario), inked(game.state, "good" if game.over and game.winners else "")]),
            party,
            dim(" · ".join(filter(None, (game.date, game.campaign, printable(game.path.name))))),
        ]
    )


def _unreadable(path: Path, why: str) -> Content:
    return inked(printable(why.replace(str(path), path.name)), "warn")


class SavedGames(OptionList):
    """The games, newest first, and then the files that could not be read. `paths` runs parallel to the options."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self.paths: list[Path] = []

    def show(self, survey: Survey) -> None:
        self.paths = [*(game.path for game in survey.games), *(path for path, _ in survey.unreadable)]
        prompts = [*map(_game, survey.games), *(_unreadable(*file) for file in survey.unreadable)]
        self.clear_options().add_options([part for prompt in prompts for part in (prompt, None)])
        self.highlighted = 0 if survey.games else None
        self.display = bool(prompts)
