"""The register of verbs. Each chapter declares its own; help and completion are generated from here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tracker.rules.engine.play import Play
from tracker.rules.state.position import Position

Handler = Callable[[Play, str], None]
When = Literal["turn", "combat", "answer", "any"]
"""turn: the active hero, with no question or combat open. combat: in a combat, with no question open.
answer: until the game is over. any: always, for what the table reports."""


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    usage: str
    summary: str
    when: When
    run: Handler
    lone: bool
    box: str = "base"
    """The set that brings it."""


VERBS: dict[str, Verb] = {}
CORRECTIONS: dict[str, Verb] = {}
"""What may follow `set`."""


def verb(
    usage: str,
    summary: str,
    when: When = "turn",
    *,
    lone: bool = False,
    into: dict[str, Verb] = VERBS,
    box: str = "base",
) -> Callable[[Handler], Handler]:
    """Declare a verb by its usage, such as "recruit UNIT". `lone` lets it work in a lone fight, as combat's all do."""

    def register(run: Handler) -> Handler:
        name = usage.split()[0]
        into[name] = Verb(name, usage, summary, when, run, lone or when == "combat", box)
        return run

    return register


def correction(usage: str, summary: str, *, box: str = "base") -> Callable[[Handler], Handler]:
    return verb(usage, summary, "any", into=CORRECTIONS, box=box)


def in_game(pos: Position, verbs: dict[str, Verb] = VERBS) -> dict[str, Verb]:
    """The verbs, or the corrections, of this game's sets."""
    return {name: one for name, one in verbs.items() if one.box == "base" or one.box in pos.setup.sets}
