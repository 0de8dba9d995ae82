"""Cards played by name, and a hand that is tracked."""

from collections import Counter

from tracker.catalog import phrasing
from tracker.catalog.vocabulary import Gives, Term
from tracker.game.events import Event, Filled, Marked, Moved
from tracker.game.keys import BOX
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.state import traces
from tracker.rules.state.facts import Scene
from tracker.rules.state.hand import UNNAMED, WOUND, Hand, card_name
from tracker.rules.state.traces import Cards, Trace
from tracker.wording import counted, joined

_TOLD_BY_THEIR_RESULTS = (
    Gives.CRYSTAL,
    Gives.FAME,
    Gives.REPUTATION,
    Gives.WOUND,
    Gives.GAIN,
    Gives.ATTACH,
    Gives.TRASH,
)


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Moved(item, _, Cards.plays):
            _play(t, traces.read_trace(item))
        case Moved(_, _, key) | Filled(key) | Marked(key) if key.startswith(Cards.PREFIXES):
            for hero in t.pos.heroes:
                if key.startswith((hand := Hand(hero)).keys.all):
                    _hand(t, hand, beat)


def just_played(t: Telling, kind: traces.Kind, key: str) -> bool:
    """Whether this entry has told of that play, so that spending or flipping it needs no sentence."""
    new = Counter(t.pos.game.at(Cards.plays)) - Counter(t.before.game.at(Cards.plays))
    return any((trace.kind, trace.id) == (kind, key) for trace in map(traces.read_trace, new))


def _worth_telling(scene: Scene, term: Term) -> bool:
    at_once = not (term.when or term.party)
    return not at_once or (
        term.gives not in _TOLD_BY_THEIR_RESULTS
        and (term.gives in (Gives.BONUS, Gives.RECAST) or scene.holds(term.test))
    )


def _play(t: Telling, trace: Trace) -> None:
    hero, catalog = t.pos.hero(trace.hero), t.pos.catalog
    name, scene = trace.name(catalog), Scene(t.pos, hero, trace)
    how = {"strong": ", powered", "sideways": " sideways"}.get(trace.half, "")
    how = "" if trace.half == "strong" and trace.id in (*catalog.spells, *catalog.artifacts) else how
    verb = {"card": "plays", "wound": "plays", "unit": "calls on the"}.get(trace.kind, "uses")
    t.say(f"{hero.name} {verb} {name}{how}", "cards", of=hero.id)
    for phrase in filter(None, (phrasing.phrase(term) for term in trace.terms if _worth_telling(scene, term))):
        t.detail(hero.id, phrase)


def _hand(t: Telling, hand: Hand, event: Event) -> None:
    hero, pos = hand.hero, t.pos
    match event:
        case Filled(hand.keys.held) | Marked(hand.keys.tracked) if "hold" in t.verbs:
            held = Hand(t.after.hero(hero.id)).held
            named = joined(card_name(hero, card) for card in held if card != UNNAMED)
            more = f", and {held.count(UNNAMED)} unnamed" if UNNAMED in held else ""
            before = Hand(t.before.hero(hero.id))
            new = Counter(held) - Counter(before.held)
            if before.unnamed and len(held) == len(before.held) and new.total() == before.unnamed - held.count(UNNAMED):
                drawn = joined(card_name(hero, card) for card in new.elements()) if pos.cooperative else "a card"
                t.once(f"{hero.name} has drawn {drawn}", "hand")
            else:
                open_hand = pos.cooperative and held.count(UNNAMED) < len(held)
                t.once(f"{hero.name} holds {named + more if open_hand else counted(len(held), 'card')}", "hand")
        case Filled(hand.keys.held, cards) if cards[-1:] == (UNNAMED,) and not hand.in_deck:
            t.once(f"{hero.name}'s deck is empty", "hand", "chore")
        case Moved(card, _, hand.keys.discards) if not just_played(t, "wound" if card == WOUND else "card", card):
            if (card in Hand(t.after.hero(hero.id)).discards and not isinstance(t.next, Moved | None)) or t.verbs & {
                "discard",
                "take",
            }:
                t.say(
                    f"{hero.name} discards {'a wound' if card == WOUND else card_name(hero, card)}", "hand", of=hero.id
                )
        case Marked(hand.keys.unseen_discards) if "discard" in t.verbs:
            t.say(f"{hero.name} discards a card", "hand")
        case Moved(card, hand.keys.discards, target) if target != BOX:
            t.say(
                f"{card_name(hero, card)} {'returns to the hand' if target == hand.keys.held else 'is set aside'}",
                "hand",
            )
