"""Spaces and tiles as items to pick: each by what stands on it, and still found by its code."""

from collections import Counter

from tracker.guide.acts import About, Act
from tracker.guide.menu import Item
from tracker.rules import Position
from tracker.rules.state import keys, naming
from tracker.rules.state.board import Space
from tracker.rules.supply import revealing
from tracker.wording import capital, counted, joined


def title(pos: Position, space: Space) -> str:
    """As in "The keep on tile 9"."""
    return capital(naming.called(pos.spoken, space))


def state(pos: Position, space: Space) -> str:
    """Who stands on a space, whose shields it bears, and what defends it."""
    parts = [f"{pos.name_of(key)} is here" for key in pos.heroes_on(space)]
    for key, count in Counter(pos.shields(space)).items():
        parts.append(f"{pos.name_of(key)}'s {'shield' if count == 1 else counted(count, 'shield')}")
    if len(enemies := pos.enemies(space)) > 1:
        parts.append(counted(len(enemies), "enemy", "enemies"))
    elif enemies:
        parts.append(revealing.tokens_text(pos, keys.enemies(space.seat)))
    return joined(parts, empty="")


def item(pos: Position, space: Space, act: Act, hint: str | None = None) -> Item:
    """Unless it is given, the hint is how the space stands."""
    hint = state(pos, space) if hint is None else hint
    return Item(title(pos, space), act, hint, About("space", space.name), code=space.name)
