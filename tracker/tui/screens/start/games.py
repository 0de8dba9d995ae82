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

_MARGINS = 3
"""An option's padding, and the scrollbar."""


def _seat(hero: str, player: str) -> Content:
    color = f"hero-{hero.lower()}"
    name = bold(player or hero, color if color in VARIABLE_DEFAULTS else "")
    return name + dim(f" ({hero})") if player and player != hero else name


def _spread(left: Content, right: Content, width: int) -> Content:
    """At the two ends of a row, or in two rows if they would meet."""
    gap = width - left.cell_length - right.cell_length
    return left + right.pad_left(gap) if gap > 1 else lines([left, right.pad_left(max(width - right.cell_length, 0))])


def _game(game: Record, width: int) -> Content:
    state = separated([bold(game.scenario), inked(game.state, "good" if game.over and game.winners else "")])
    party = separated(map(_seat, game.heroes, game.players), ", ")
    filed = dim(" · ".join(filter(None, ("what if" if game.what_if else game.campaign, printable(game.path.name)))))
    return lines([_spread(state, dim(game.date), width), _spread(party, filed, width)])


def _unreadable(path: Path, why: str) -> Content:
    return inked(printable(why.replace(str(path), path.name)), "warn")


class SavedGames(OptionList):
    """The games, newest first, and then the files that could not be read. `paths` runs parallel to the options."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self.paths: list[Path] = []
        self._games: list[Record] = []

    @property
    def _room(self) -> int:
        return max(self.size.width - _MARGINS, 1)

    def show(self, survey: Survey) -> None:
        self._games = survey.games
        self.paths = [*(game.path for game in survey.games), *(path for path, _ in survey.unreadable)]
        prompts = [*(_game(game, self._room) for game in survey.games), *(_unreadable(*f) for f in survey.unreadable)]
        self.clear_options().add_options([part for prompt in prompts for part in (None, prompt)][1:])
        self.highlighted = 0 if survey.games else None
        self.display = bool(prompts)

    def on_resize(self) -> None:
        for index, game in enumerate(self._games):
            self.replace_option_prompt_at_index(index, _game(game, self._room))
