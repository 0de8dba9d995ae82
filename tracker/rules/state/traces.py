"""What cards leave behind: the plays of this turn, the points that wait, and the effects that are in force."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, get_args

from tracker.catalog import Catalog
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import Gives, Party, Term
from tracker.game.keys import Flag, Number, Place, Prefix
from tracker.game.state import Game
from tracker.rules.state.views import View, number, place

Kind = Literal["card", "unit", "skill", "tactic", "token", "wound"]
Half = Literal["", "basic", "strong", "sideways", "attached"]
_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
_HALVES: dict[str, Half] = {half: half for half in get_args(Half)}


@dataclass(frozen=True, slots=True)
class Trace:
    """A play, or something that it has left. All that one play leaves has its `serial`.

    id      of the card, skill, tactic or token; of a unit, its handle
    text    the option that was played, or the terms that are left
    target  the enemy, unit, space, terrain or phase to which it is bound
    used    how often it has worked. Of a play: 1 if it was the card's second use, or a borrowed one
    """

    serial: int
    hero: str
    kind: Kind
    id: str
    half: Half = ""
    text: str = ""
    target: str = ""
    used: int = 0

    def __str__(self) -> str:
        return "|".join(
            map(str, (self.serial, self.hero, self.kind, self.id, self.half, self.text, self.target, self.used))
        )

    @property
    def term(self) -> Term:
        return self.terms[0]

    @property
    def terms(self) -> tuple[Term, ...]:
        return terms_of(self.text)

    def leaving(self, text: str, target: str = "") -> "Trace":
        return replace(self, text=text, target=target, used=0)

    def name(self, catalog: Catalog) -> str:
        """What was played. A spell's strong half has a name of its own."""
        match self.kind:
            case "card":
                card = catalog.cards[self.id]
                return (self.half == "strong" and card.strong.name) or card.name
            case "unit":
                return catalog.units[self.id.partition(".")[0]].name
            case "skill":
                return catalog.skills[self.id].name
            case "tactic":
                return catalog.tactics[self.id].name
            case "token":
                return catalog.faction_tokens[self.id].name
        return "a wound"


@lru_cache(maxsize=2048)
def read_trace(item: str) -> Trace:
    serial, hero, kind, key, half, text, target, used = item.split("|")
    return Trace(int(serial), hero, _KINDS[kind], key, _HALVES[half], text, target, int(used))


class Cards(View):
    """What playing by name keeps. A game in which nothing is played by name has none of it but `MANA`."""

    PREFIXES = (Prefix("cards."), Prefix("turn.cards."), Prefix("combat.cards."))

    MANA = Prefix("turn.cards.mana.")
    """The mana tokens. Those that a site gives are kept in any game."""

    plays = place("turn.cards.plays")
    effects = place("turn.cards.effects")
    """What holds, or waits for its moment, until the turn ends."""
    lasting = place("cards.lasting")
    """What holds until its player's next turn begins, or until the round ends."""
    waiting = place("combat.cards.waiting")
    """The points for the next `shoot`, `block` or `attack`."""
    move = number("turn.cards.move")
    """The Move that named cards have given."""
    healing = number("turn.cards.healing")
    """The Heal that is not used yet."""
    set_dice = place("turn.cards.dice")
    """The dice that return to the Source as they show."""
    suffered = place("turn.cards.suffered")
    """The once-a-turn effects of other players that have struck."""
    unpowered = place("turn.cards.unpowered")
    """A play's serial, with a colour of its card that did not power it."""
    hurt = place("turn.cards.hurt")
    """The units that their own ability has wounded."""
    met_by_units = place("combat.cards.met")
    """The enemies that a unit has had to do with."""

    @staticmethod
    def mana_of(hero: str) -> Place:
        return Place(f"{Cards.MANA}{hero}")

    @staticmethod
    def crystals_spent_by(hero: str) -> Place:
        return Place(f"turn.cards.crystals.{hero}")

    @staticmethod
    def wounds_of(hero: str) -> Number:
        """The wounds taken in this turn outside a combat, since a card was first named."""
        return Number(f"turn.cards.wounds.{hero}")

    @staticmethod
    def healed_by(hero: str) -> Number:
        """The wounds healed from the hand in this turn, since a card was first named."""
        return Number(f"turn.cards.healed.{hero}")

    @staticmethod
    def tactic_used_by(hero: str) -> Flag:
        return Flag(f"cards.round.tactic.{hero}")

    @staticmethod
    def tactic_acted_for(hero: str) -> Flag:
        """The tactic acted by itself when it was picked, and no line has played it since."""
        return Flag(f"cards.round.acted.{hero}")

    @staticmethod
    def cleared_by(hero: str) -> Flag:
        """A tracked hand's turn is ending, and the cards that were played have joined the discards."""
        return Flag(f"turn.cards.cleared.{hero}")

    @staticmethod
    def set_aside(hero: str, card: str) -> Flag:
        """The card sits out the rest of the round."""
        return Flag(f"cards.round.aside.{hero}.{card}")

    ROUND = Prefix("cards.round.")


def read_all(game: Game, where: Place) -> list[Trace]:
    return [read_trace(item) for item in game.at(where)]


def plays_of(game: Game, hero: str) -> list[Trace]:
    return [trace for trace in read_all(game, Cards.plays) if trace.hero == hero]


def cards_played(game: Game, hero: str) -> list[str]:
    """The hero's own cards that have been played in this turn."""
    own = (one for one in plays_of(game, hero) if not one.used and one.half != "attached")
    return [one.id for one in own if one.kind in ("card", "wound")]


def cards_in_play(game: Game, hero: str) -> list[str]:
    """Those of a tracked hand's discards that still lie in front of the player."""
    return [] if game.flag(Cards.cleared_by(hero)) else cards_played(game, hero)


def standing(game: Game, hero: str) -> Iterator[Trace]:
    """Everything that bears on this hero, whether it holds now or waits for its moment."""
    yield from (trace for trace in read_all(game, Cards.effects) if trace.hero == hero)
    for trace in read_all(game, Cards.lasting):
        if _reaches(game, trace, hero):
            yield trace


def _reaches(game: Game, trace: Trace, hero: str) -> bool:
    """A skill spares a teammate; a spell does not."""
    term = trace.term
    if term.party != Party.OTHERS:
        return term.party == Party.EVERYONE or trace.hero == hero
    teammates = any({hero, trace.hero} <= set(team) for team in game.setup.teams)
    return trace.hero != hero and not (teammates and trace.kind == "skill" and is_hostile(term))


def is_hostile(term: Term) -> bool:
    """Whether the term works against the other players. An `again` offers them something."""
    return term.party == Party.OTHERS and term.gives != Gives.AGAIN


def whole_play(game: Game, part: Trace) -> Trace:
    """The play that has left these points or this effect."""
    return next((one for one in read_all(game, Cards.plays) if one.serial == part.serial), part)


def in_force(game: Game, hero: str, *gives: Gives) -> list[Trace]:
    """The effects of these kinds that hold for this hero now."""
    if not (game.at(Cards.effects) or game.at(Cards.lasting)):
        return []
    return [trace for trace in standing(game, hero) if trace.term.gives in gives and not trace.term.when]


def forgone(game: Game, hero: str, what: str) -> Trace | None:
    """The effect by which the hero does without this."""
    return next((trace for trace in in_force(game, hero, Gives.FORGO) if what in trace.term.words), None)
