"""What the planner is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tracker.catalog.base import BASIC_COLORS
from tracker.notation.names import find, plain
from tracker.rules import Position, Refusal
from tracker.rules.cards.adjustments import find_card, find_skill
from tracker.rules.state.hero import Hero
from tracker.wording import counted

WOUND = "wound"
MANA_COLORS = (*BASIC_COLORS, "gold", "black")
MOST_NAMED = 30
LONGEST_WALK = 99


@dataclass(frozen=True, slots=True)
class Holdings:
    """What the game does not know of the hero, as ids.

    hand      cards, and "wound" for each wound
    crystals  one colour a crystal; None takes those on record
    source    the faces of the Source dice; None takes those on record
    mana      tokens already held
    skills    any besides those on record
    """

    hand: Sequence[str] = ()
    crystals: Sequence[str] | None = None
    source: Sequence[str] | None = None
    mana: Sequence[str] = ()
    skills: Sequence[str] = ()


def read_holdings(pos: Position, hero: Hero, typed: Holdings) -> Holdings:
    """Holdings from names as a player types them. Raises a NotationError or a Refusal for one that fits nothing."""

    def colors(texts: Sequence[str], known: Sequence[str], what: str) -> list[str]:
        return [find(text, plain(known), what) for text in texts]

    if any(len(names or ()) > MOST_NAMED for names in (typed.hand, typed.crystals, typed.source, typed.mana)):
        raise Refusal(f"The planner takes up to {MOST_NAMED} cards, crystals, dice or mana tokens.", "combat")
    return Holdings(
        [WOUND if text.lower() in (WOUND, "wounds") else find_card(pos, text) for text in typed.hand],
        None if typed.crystals is None else colors(typed.crystals, BASIC_COLORS, "a crystal's colour"),
        None if typed.source is None else colors(typed.source, MANA_COLORS, "a face of a mana die"),
        colors(typed.mana, MANA_COLORS, "a colour of mana"),
        [find_skill(pos, hero, text) for text in typed.skills],
    )


@dataclass(frozen=True, slots=True)
class Plan:
    """One way to finish the combat. `fame` and `wounds` (to hand) are what its lines add to the combat so far.

    assumed  the tokens that it expects to be summoned; the result holds only if they are
    certain  the lines before that draw, or before a die's roll, and `certain_cards` their cards; else all of them
    costs    all that it takes besides wounds and cards, in words
    walk     how many of its lines are played before the combat starts
    """

    label: str
    fame: int
    wounds: int
    cards: tuple[str, ...]
    conquers: bool
    lines: tuple[str, ...]
    steps: tuple[str, ...]
    assumed: tuple[str, ...]
    certain: tuple[str, ...]
    certain_cards: tuple[str, ...]
    costs: tuple[str, ...] = ()
    cards_left: int = 0
    walk: int = 0

    @property
    def summary(self) -> str:
        return f"{self.fame} fame, {counted(self.wounds, 'wound')}, {counted(len(self.cards), 'card')}"


@dataclass(frozen=True, slots=True)
class Result:
    """The plans, best first. Unless the search is `complete`, there may be better ones."""

    complete: bool
    plans: list[Plan] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
