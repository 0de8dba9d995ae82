"""Keeps, towers and cities by owner. Pointing at a shield lights its space on the map."""

from collections.abc import Sequence

from textual.content import Content

from tracker.guide.acts import About
from tracker.guide.menus import land
from tracker.guide.panels import shields
from tracker.guide.panels.shields import CityStanding, Holding
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.panels.base import Panel
from tracker.wording import counted

_LABEL = 11
_MOST_SIGNS = 6


class ShieldsPanel(Panel):
    def _marks(self, spaces: Sequence[str], sign: Content, words: Content) -> Content:
        """A sign for each space, and then words that stand for them all."""
        signs = [self.link(sign, land.opener(space), About("space", space), (space,)) for space in spaces[:_MOST_SIGNS]]
        more = ink.dim(f"+{len(spaces) - _MOST_SIGNS}" if spaces[_MOST_SIGNS:] else "")
        return ink.separated([*signs, more, self.link(words, land.opener(spaces[0]), spaces=tuple(spaces))], " ")

    def _holding(self, held: Holding, suffix: str = "") -> Content:
        color = f"hero-{held.hero}"
        return self._marks(held.spaces, ink.inked("■", color=color), ink.inked(held.name + suffix, color=color))

    def _city(self, city: CityStanding) -> Content:
        if city.conquered:
            parts = [self._holding(held, " leads" if held.hero == city.leader else "") for held in city.holdings]
        else:
            level = f", level {city.level}" if city.level else ""
            parts = [self._marks([city.space], ink.dim("□"), Content(f"unconquered{level}"))]
            parts += [ink.dim(f"{counted(len(held.spaces), 'shield')} of {held.name}") for held in city.holdings]
        return ink.labelled(city.title, parts, self.room, max(_LABEL, len(city.title) + 1), "  ")

    def draw(self, pos: Position) -> Content:
        held = shields.shields(pos)
        ink.entitle(self, ink.heading(" Shields "))
        lines = []
        for kind in held.kinds:
            parts = [self._holding(one) for one in kind.holdings]
            if kind.free:
                parts.append(self._marks(kind.free, ink.dim("□"), ink.dim("unconquered")))
            lines.append(ink.labelled(kind.title, parts, self.room, _LABEL, "  "))
        untouched = [city for city in held.cities if not city.conquered and not city.holdings]
        if len(untouched) > 1:
            parts = [self._marks([city.space], ink.dim("□"), Content(city.name)) for city in untouched]
            lines.append(ink.labelled("Cities", [ink.dim("unconquered:"), *parts], self.room, _LABEL, " "))
        lines += [self._city(city) for city in held.cities if len(untouched) < 2 or city not in untouched]
        return ink.lines(lines or [ink.dim("No keep, tower or city is on the map yet.")])
