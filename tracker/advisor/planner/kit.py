"""What the hero can bring to one combat: the options of the cards, units, skills and tokens, and what is left out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tracker.advisor.planner.model import WOUND, Holdings
from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import LEADING, POINTS, Fact, Gives, Party, Term, Trigger, Whom
from tracker.game import unknown
from tracker.rules import Position
from tracker.rules.cards.adjustments import is_used
from tracker.rules.engine.play import Play
from tracker.rules.playing import choosing, picking, sources
from tracker.rules.playing.sources import Source, Way
from tracker.rules.state import keys, traces
from tracker.rules.state.combat import Combat
from tracker.rules.state.facts import Scene
from tracker.rules.state.traces import Half, Trace
from tracker.wording import joined

MANA = (
    Gives.MANA, Gives.CRYSTAL, Gives.DICE, Gives.ENDLESS, Gives.ALLOW, Gives.WILD, Gives.POLARIZE,
)  # fmt: skip
GUARDS = (Gives.RESIST, Gives.UNIT_ARMOR, Gives.ABSORB, Gives.SPARE)
CHANGING_POINTS = (Gives.BONUS, Gives.RECAST)
_HELPING = (*POINTS, *MANA, *GUARDS, *CHANGING_POINTS, *LEADING, Gives.CONVERT, Gives.FAME)
_NOT_IN_A_COMBAT = (*picking.RESTFUL, Gives.FLY, Gives.PEEK, Gives.ACTION, Gives.ATTACH)
_UNFORESEEN = (Gives.DRAW, Gives.LUCKY, Gives.UNWOUND, Gives.GAIN, Gives.UNBANK)
_LATER = (Trigger.RECRUIT, Trigger.OWN_TURN, Trigger.HAND_HEALED, Trigger.UNIT_HEALED)
_HALVES: tuple[Half, ...] = ("basic", "strong")
_NO_HALF: tuple[Half, ...] = ("",)


class Option(NamedTuple):
    """`leader` is the play that takes hold of this one, such as Concentration."""

    way: Way
    leader: Way | None = None


def concerns_the_hero(term: Term) -> bool:
    return term.party in (Party.SELF, Party.EVERYONE) and term.when not in _LATER


def helps(term: Term) -> bool:
    return concerns_the_hero(term) and (term.gives in _HELPING or term.whom != Whom.NOBODY)


def _as_told(pos: Position, holdings: Holdings) -> Position:
    """The position with the crystals and the dice that the player has named."""
    play, hero = Play(pos), Combat(pos).hero
    for color in () if holdings.crystals is None else BASIC_COLORS:
        play.set(hero.keys.crystals(color), list(holdings.crystals or ()).count(color))
    if holdings.source is not None:
        play.fill(Position.source, holdings.source)
    return Position(play.game, pos.book)


class Kit:
    def __init__(self, pos: Position, holdings: Holdings) -> None:
        self.holdings, self.pos = holdings, _as_told(pos, holdings)
        self.combat = combat = Combat(self.pos)
        self.hero = combat.hero
        self.hand = Counter(card for card in holdings.hand if card == WOUND or not combat.empty_handed)
        self.cards = self.hand.total() - self.hand[WOUND]
        """How many cards can be played."""
        self.units = [unit for unit in self.hero.units if not (unit.wounds or unit.spent or combat.unit_barred(unit))]
        self.attends = not self.pos.special.attends_partly(self.pos, self.hero.id)
        """One who attends Volkare's attack only partly has no skills and no free Source die."""
        self.standing = [one for one in traces.standing(self.pos.game, self.hero.id) if one.term.when not in _LATER]
        self.left_out: dict[str, None] = {}
        """The names of what could help in ways that no plan can count on."""
        distinct = {(replace(one.way, grant=None), bool(one.way.grant), one.leader): one for one in self._options()}
        self.options = list(distinct.values())
        self.terms = [term for one in self.options for term in terms_of(one.way.option)]
        self.terms += [one.term for one in self.standing]

    def has(self, gives: Gives, *words: str) -> bool:
        """Whether anything can do this, with one of these words if any are given."""
        return any(term.gives == gives and (not words or set(words) & set(term.words)) for term in self.terms)

    @property
    def notes(self) -> list[str]:
        names = list(self.left_out)
        verb = "does" if len(names) == 1 else "do"
        notes = [f"{joined(names)} {verb} more than a plan can count on, so there may be better."] if names else []
        return notes + (["The hand was discarded, so no card can be played."] if self.combat.empty_handed else [])

    def _sources(self) -> Iterator[tuple[Source, Half]]:
        pos, hero = self.pos, self.hero
        for card in self.hand:
            if card != WOUND and not pos.game.flag(traces.Cards.set_aside(hero.id, card)):
                yield from ((Source("card", card), "basic"), (Source("card", card), "strong"))
        for unit in self.units:
            yield Source("unit", unit.handle), ""
            if unit.gift:
                yield Source("card", unit.banner), "attached"
        for skill in dict.fromkeys((*hero.skills, *self.holdings.skills)) if self.attends else ():
            if not is_used(pos, hero, skill):
                yield Source("skill", skill), ""
        yield from (
            (Source("token", key), "") for key in dict.fromkeys(hero.tokens) if key in pos.catalog.faction_tokens
        )

    def _options(self) -> Iterator[Option]:
        for source, half in self._sources():
            for way in self._ways(source, half):
                leading = [term for term in terms_of(way.option) if term.gives in LEADING]
                if leading:
                    led = self._led(way.trace(self.hero).leaving(leading[0].text))
                    yield from (Option(one, way) for one in led)
                else:
                    yield Option(way)
                    yield from self._later(way.trace(self.hero), terms_of(way.option))
        for trace in self.standing:
            if trace.term.gives in LEADING:
                yield from map(Option, self._led(trace))
            yield from self._later(trace, trace.terms, granted=True)

    def _ways(self, source: Source, half: Half) -> list[Way]:
        if source.kind == "token" and self.pos.catalog.faction_tokens[source.id].does:
            spares = self.pos.catalog.faction_tokens[source.id].does == "spare"
            return [Way(source, half, "spare 1")] if spares else []
        if sources.abilities(self.pos, source, half).partial and source.kind != "token":
            if any(map(self._could_help, sources.ways_of(self.pos, source, half))):
                self.left_out[sources.name_of(self.pos, source)] = None
            return []
        return [way for way in sources.ways_of(self.pos, source, half) if self._is_followed(way)]

    def _could_help(self, way: Way) -> bool:
        return any(helps(term) or term.gives in _UNFORESEEN for term in terms_of(way.option))

    def _is_followed(self, way: Way) -> bool:
        scene, terms = Scene(self.pos, self.hero), [term for term in terms_of(way.option) if concerns_the_hero(term)]
        tests = [term.test for term in terms if term.gives == Gives.ONLY and term.test]
        if any(test.fact in (Fact.COMBAT, Fact.INTERACTION) and not scene.holds(test) for test in tests):
            return False
        if any(term.gives in _NOT_IN_A_COMBAT and not term.when and scene.holds(term.test) for term in terms):
            return False
        blind = [term for term in terms if self._is_blind(term)]
        if blind or any(term.per and term.per.fact == Fact.CRYSTAL_SET and scene.amount(term) for term in terms):
            self.left_out[sources.name_of(self.pos, way.source)] = None
        return any(map(helps, terms)) and all(term.gives == Gives.DRAW for term in blind)

    def _is_blind(self, term: Term) -> bool:
        """Whether the term rests on luck, or on something that the game does not know."""
        if term.gives == Gives.GAIN:
            return "discard" not in term.words
        if term.gives == Gives.BORROW or (term.test and term.test.fact == Fact.SPELL):
            return not self._knows(term.words[0] if term.words else "spells")
        rerolls_all = term.gives == Gives.REROLL and bool(term.words)
        return term.gives in _UNFORESEEN or rerolls_all or (term.gives == Gives.WOUND and bool(term.party))

    def _knows(self, offer: str) -> bool:
        shown = () if self.pos.lone or offer == "artifacts" else self.pos.game.at(keys.offer(offer))
        return bool(shown) and all(map(unknown.is_known, shown))

    def _led(self, leader: Trace) -> Iterator[Way]:
        """The plays of which a leading term can take hold."""
        pos, term = self.pos, leader.term
        halves: tuple[Half, ...] = tuple(half for half in _HALVES if half in term.words) or _HALVES
        if term.gives == Gives.BORROW:
            followers = list(sources.on_loan(pos, leader)) if self._knows(term.words[0]) else []
            if self.combat.fight.no_units:
                followers = [one for one in followers if one.kind != "unit"]
        else:
            able = pos.catalog.basic_actions if term.gives == Gives.SHIFT else self.hand
            cards = (card for card in self.hand if card in able and sources.is_action(pos, card))
            followers = [Source("card", card, leader=leader) for card in cards]
            halves = ("strong",) if term.gives == Gives.BOOST else halves
        for source in followers:
            for half in halves if source.kind == "card" else _NO_HALF:
                yield from (way for way in self._ways(source, half) if not _leads(way))

    def _later(self, trace: Trace, terms: tuple[Term, ...], *, granted: bool = False) -> Iterator[Option]:
        """What an `again` term allows."""
        for term in terms:
            if term.gives == Gives.AGAIN and not term.when and (granted or not term.party):
                source, grant = Source(trace.kind, trace.id), replace(trace, text=term.text)
                for option in sources.abilities(self.pos, source, trace.half).later_ways:
                    way = Way(source, trace.half, option, grant)
                    fitting = term.color in ("", *(one.color for one in terms_of(option)))
                    once = granted and any(one.gives == Gives.ONCE for one in terms_of(option))
                    used_up = once and choosing.fit(self.pos, self.hero, way)[0] == choosing.Fit.AGAINST_A_RULE
                    if fitting and not used_up and self._is_followed(way):
                        yield Option(way)


def _leads(way: Way) -> bool:
    return any(term.gives in LEADING for term in terms_of(way.option))
