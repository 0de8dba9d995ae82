"""Carrying out a term of an option: at once, for as long as it lasts, or when its moment comes.

Each room declares with `does` what the terms of its chapter do, and calls `fire` at the moments that it knows of.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tracker.catalog.vocabulary import ENEMY_FACTS, Fact, Gives, Party, Term, Trigger
from tracker.game.keys import BOX, Place
from tracker.notation import names
from tracker.notation.names import Names
from tracker.rules.engine.play import Play
from tracker.rules.state import traces
from tracker.rules.state.combat import Combat, Strike, in_combat
from tracker.rules.state.facts import Scene
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal, Topic
from tracker.rules.state.traces import Cards, Trace
from tracker.wording import either

LASTING = {
    Gives.AGAIN, Gives.DISCOUNT, Gives.EXTRA_TURN, Gives.MAY_RETURN, Gives.RECALL, Gives.DICE, Gives.ENDLESS,
    Gives.ALLOW, Gives.WILD, Gives.POLARIZE, Gives.BONUS, Gives.RECAST, Gives.CONVERT, Gives.BOOST, Gives.REPEAT,
    Gives.SHIFT, Gives.BORROW, Gives.UNIT_ARMOR, Gives.SHELTER, Gives.ABSORB, Gives.SAFE, Gives.CLOSE, Gives.STRIDE,
    Gives.EXPLORE_RANGE, Gives.EXPLORE_COST, Gives.PAY_TWICE,
}  # fmt: skip
"""The terms that do nothing but stay in force, for the rule that they bend to find."""
_JUDGED_LATER = (Gives.BONUS, Gives.RECAST, Gives.ABSORB)
_MARKS = (Gives.ONLY, Gives.ONCE, Gives.DOUBLE_VS_SWIFT, Gives.SPREAD)


class Unclear(Refusal):
    """A play that needs one more word. `choices` may follow its `keyword`, which is `as` or `on`."""

    def __init__(self, prompt: str, keyword: str, choices: Names, topic: Topic = "cards") -> None:
        ways = either([f"`{keyword} {key}`" for key in list(choices)[:8]])
        super().__init__(prompt, topic, hint=f"Add {ways}.")
        self.keyword, self.choices = keyword, choices


@dataclass
class Doing:
    """One play, or one waiting term, as it is carried out.

    names    the targets that the line gave, and that no term has taken yet
    colors   the colours that the line gave for `any`
    tint     the colours by which a resistance turns an effect away
    aimed    the attacks or enemies of the `shoot`, `block` or `attack` in which this is played
    strikes  those that the option's terms have settled on
    readied  the units that it has made ready
    points   what it adds to a combat's sums
    """

    play: Play
    hero: Hero
    trace: Trace
    names: list[str] = field(default_factory=list)
    colors: list[str] = field(default_factory=list)
    tint: frozenset[str] = frozenset()
    aimed: Sequence[Strike] = ()
    strikes: list[Strike] = field(default_factory=list)
    unit: Recruit | None = None
    bound: str = ""
    counts: dict[Fact, int] = field(default_factory=dict)
    readied: list[Recruit] = field(default_factory=list)
    points: list[Trace] = field(default_factory=list)
    waited: bool = False
    """Whether the term has waited for its moment, so that nobody chooses its target now."""

    @property
    def source(self) -> str:
        return self.trace.name(self.play.catalog)

    def scene(self, strike: Strike | None = None) -> Scene:
        return Scene(self.play, self.hero, self.trace, strike or next(iter(self.strikes), None), self.counts)

    def color(self, term: Term) -> str:
        return self.colors.pop(0) if term.color == "any" and self.colors else term.color

    def named(self, candidates: Names, what: str) -> str:
        """The first of the line's targets that is one of these, which is then used up. Empty if none is."""
        for way in (names.exact, names.partial):
            for text in self.names:
                if way(text, candidates):
                    self.names.remove(text)
                    return names.find(text, candidates, what)
        return ""

    def target(self, likely: Names, what: str, prompt: str, possible: Names | None = None) -> str:
        """As `named`, where a target is needed: the only likely one goes without saying. Empty if there is none."""
        if found := self.named({**(possible or {}), **likely}, what):
            return found
        if len(likely) > 1:
            raise Unclear(prompt, "on", likely)
        return next(iter(likely), "")


Handler = Callable[[Doing, Term], None]
HANDLERS: dict[Gives, Handler] = {}


def does(*kinds: Gives) -> Callable[[Handler], Handler]:
    """Declare what a term does. Its amount is worked out by then, unless that depends on an enemy."""

    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(kinds, handler))
        return handler

    return register


def depends_on_an_enemy(term: Term) -> bool:
    return any(test and test.fact in ENEMY_FACTS for test in (term.per, term.test))


def keep(doing: Doing, term: Term, target: str = "") -> None:
    """Leave the term in force."""
    outlives = term.party in (Party.OTHERS, Party.EVERYONE) or term.all_round or term.when == Trigger.OWN_TURN
    trace = replace(doing.trace.leaving(term.text, target), hero=doing.hero.id)
    doing.play.put(str(trace), Cards.lasting if outlives else Cards.effects)


def _home(play: Play, trace: Trace) -> Place | None:
    return next((place for place in (Cards.effects, Cards.lasting) if str(trace) in play.game.at(place)), None)


def drop(play: Play, trace: Trace) -> None:
    if home := _home(play, trace):
        play.move(str(trace), home, BOX)


def change(play: Play, trace: Trace, changed: Trace) -> None:
    if home := _home(play, trace):
        play.fill(home, [str(changed) if item == str(trace) else item for item in play.game.at(home)])


def use_up(play: Play, trace: Trace, times: int) -> None:
    """Count one use of something that works so many times; 0 is without end."""
    if times and trace.used + 1 >= times:
        drop(play, trace)
    elif times:
        change(play, trace, replace(trace, used=trace.used + 1))


def carry_out(doing: Doing, term: Term) -> None:
    play = doing.play
    if term.gives in _MARKS:
        return
    if traces.is_hostile(term) and play.ending:
        play.say(f"The end is under way, so {doing.source} does nothing to the others.", "cards")
        return
    if term.when:
        bound = "" if term.party in (Party.OTHERS, Party.EVERYONE) else doing.bound  # others meet other enemies
        keep(doing, term, Combat(play).phase if term.when == Trigger.PHASE_KILL else bound)
    elif term.gives in LASTING or (term.party and term.gives in (Gives.COST, Gives.FORGO)):
        if term.gives in _JUDGED_LATER or doing.scene().holds(term.test):
            keep(doing, term)
    elif term.party:
        for hero in _party(doing, term.party):
            _now(replace(doing, hero=hero, unit=None), term)
    else:
        _now(doing, term)


def _party(doing: Doing, party: Party) -> list[Hero]:
    """The others are left alone once the end of the round or of the game is under way."""
    play, own = doing.play, doing.trace.hero
    if party == Party.OWNER:
        return [play.hero(doing.trace.target or own)]
    rivals = [hero for hero in play.heroes if hero.id != own and hero.space and not play.ending]
    return rivals if party == Party.OTHERS else [play.hero(own), *rivals]


def _now(doing: Doing, term: Term) -> None:
    if not depends_on_an_enemy(term):
        scene = doing.scene()
        if not scene.holds(term.test) or (term.per and not scene.amount(term)):
            return
        term = replace(term, amount=scene.amount(term), per=None, test=None)
    HANDLERS[term.gives](doing, term)


def waiting_for(play: Play, hero: Hero, *moments: Trigger) -> list[Trace]:
    if not (play.game.at(Cards.effects) or play.game.at(Cards.lasting)):
        return []
    return [trace for trace in traces.standing(play.game, hero.id) if trace.term.when in moments]


def fire(
    play: Play,
    hero: Hero,
    moment: Trigger,
    *,
    strike: Strike | None = None,
    unit: Recruit | None = None,
    counts: Mapping[Fact, int] | None = None,
    only: Callable[[Trace], bool] = lambda trace: True,
) -> None:
    """The moment has come for the hero. A term that is bound to an enemy waits for that one."""
    for trace in filter(only, waiting_for(play, hero, moment)):
        term, aimed, combat = trace.term, strike, Combat(play)
        if trace.target and moment != Trigger.PHASE_KILL:
            if strike and trace.target not in (strike.foe.handle, combat.source(strike.foe)):
                continue
            if not strike and in_combat(play, hero) and trace.target in combat.handles:
                aimed = Strike(combat.foe(trace.target), 0)
        doing = Doing(play, hero, trace, tint=tint_of(play, trace), unit=unit, counts=dict(counts or {}), waited=True)
        doing.strikes, doing.bound = [aimed] if aimed else [], trace.target if aimed and not strike else ""
        if _home(play, trace) and doing.scene().holds(term.test):
            use_up(play, trace, term.times)
            now = replace(term, when=None, test=None, party=Party.SELF, all_round=False)
            if term.gives in LASTING:
                keep(doing, replace(now, text=term.text.partition(" when ")[0]))
            else:
                _now(doing, now)


def tint_of(play: Position, trace: Trace) -> frozenset[str]:
    """A card's colours, or those of the mana that a unit was paid for the play."""
    if trace.kind == "card":
        return frozenset(play.catalog.cards[trace.id].colors)
    whole = traces.whole_play(play.game, trace)
    return frozenset(term.color for term in whole.terms if term.gives == Gives.PAY and trace.kind == "unit")
