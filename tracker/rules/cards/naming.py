"""`play`, `hold` and `discard`: cards by name, and a hand that the app tracks."""

from collections import Counter

from tracker.game.keys import BOX
from tracker.notation import names
from tracker.notation.lines import listed
from tracker.notation.names import find_among
from tracker.notation.plays import read_wish
from tracker.rules.combat import phases
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.engine.decide import actor, clear_the_way
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import deck
from tracker.rules.land import interaction, movement
from tracker.rules.playing import choosing, performing, sources
from tracker.rules.rounds import resting
from tracker.rules.state import keys, tasks, traces
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import UNNAMED, WOUND, Hand, all_cards, card_name
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.traces import Cards
from tracker.wording import counted, joined

MOST_HELD = 40


@verb(
    "play NAME [strong | sideways] [as WORDS] [on TARGET, ...] [with MANA, ...]",
    "play a card, unit, skill or tactic, with all that it does",
    "answer",
    lone=True,
)
def _play(play: Play, text: str) -> None:
    """`+` joins several plays."""
    for one in text.split(" + "):
        _play_one(play, one.strip())


def _tactician(pos: Position, text: str) -> str:
    """The hero whose tactic the words name, if they name one."""
    holders = {hero.tactic: hero.id for hero in pos.heroes if hero.tactic}
    found = names.exact(read_wish(text).name, {key: pos.catalog.tactics[key].name for key in holders})
    return holders[found[0]] if found else ""


def _invites_a_tactic(question: Question) -> bool:
    kind = question.task.kind if question.task else None
    return question.verb == "tactic" or kind in (tasks.ON_PICK, tasks.SHORT_DRAW)


def _play_one(play: Play, text: str) -> None:
    """A tactic that works when it is picked is played while the others still pick. It never acts twice."""
    tactician, question = _tactician(play, sources.with_ids(play, text)), agenda.blocking(play)
    if tactician and play.game.flag(acted := Cards.tactic_acted_for(tactician)):
        play.actor = play.hero(tactician)
        play.set(acted, False)
        play.say(f"{play.catalog.tactics[play.actor.tactic].name} has acted already, when it was picked.", "tactics")
        return
    if not (tactician and question and _invites_a_tactic(question)) and not choosing.is_duelling(play):
        clear_the_way(play)
    if not play.addressed:
        play.actor = play.hero(tactician or actor(play))
    if play.lone and not in_combat(play):
        raise Refusal("No combat is being fought. This one is over.", "combat")
    hero, before = play.actor, (Cards(play.game).move, play.turn.influence)
    if play.packed:
        play.clear(keys.pack.prefix)
    if _is_a_token_with_its_own_rule(play, hero, text):
        return
    pieces = performing.perform(play, hero, sources.with_ids(play, text), lambda phase: phases.advance(play, phase))
    if pieces and in_combat(play, hero):
        play.set(Combat.begun, True)
        for piece in pieces:
            play.put(str(piece), Cards.waiting)
    if Cards(play.game).move != before[0]:
        play.say(f"{movement.account(play)}.", "moving")
    if play.turn.influence != before[1]:
        play.say(f"{interaction.account(play)}.", "interaction")


def _is_a_token_with_its_own_rule(play: Play, hero: Hero, text: str) -> bool:
    """Most faction tokens are carried out by their scenario, as `use` does."""
    tokens = play.catalog.faction_tokens if hero.tokens else {}
    own = {key: tokens[key].name for key in hero.tokens if key in tokens and tokens[key].does}
    return bool(names.exact(text, own)) and play.special.use(play, text)


def _card(pos: Position, hero: Hero, text: str) -> str:
    if text == "?":
        return UNNAMED
    everything = {key: card.name for key, card in pos.catalog.cards.items()}
    likely = {card: card_name(hero, card) for card in (*all_cards(hero), WOUND)}
    return find_among(text, likely, everything, "a card")


@verb(
    "hold CARD, ... | +CARD, ... | off",
    "the whole hand, which the app then tracks; `+` names cards drawn",
    "any",
    lone=True,
)
def _hold(play: Play, text: str) -> None:
    hero, hand = play.actor, Hand(play.actor)
    if text == "off":
        if hand.tracked:
            play.clear(hand.keys.all)
        play.say(f"{hero.name}'s hand is not tracked.", "hand")
        return
    named = [_card(play, hero, word.lstrip("+ ")) for word in listed(text)]
    if text.startswith("+"):
        while len(named) > hand.unnamed and agenda.pass_over_hand_question(play):
            pass
        if len(named) > hand.unnamed:
            raise Refusal(
                f"{hero.name} holds {counted(hand.unnamed, 'unnamed card')}.",
                "hand",
                hint="`hold` with no `+` gives the whole hand.",
            )
        known = [card for card in hand.held if card != UNNAMED]
        named = [*known, *named, *[UNNAMED] * (hand.unnamed - len(named))]
    if len(named) > MOST_HELD:
        raise Refusal(f"A hand holds at most {MOST_HELD} cards.", "hand")
    _take_up(play, hero, named)
    shown = (
        joined(card_name(hero, card) for card in named)
        if play.cooperative or play.lone
        else counted(len(named), "card")
    )
    play.say(f"{hero.name} holds {shown}" + ("." if play.lone else f"; {hand.in_deck} in the deck."), "hand")


def _take_up(play: Play, hero: Hero, cards: list[str]) -> None:
    """A named card that has left the hand was discarded, and one that is not in the deck comes back from there."""
    hand = Hand(hero)
    gone = Counter(hand.held if hand.tracked else traces.cards_played(play.game, hero.id))
    gone = gone - Counter(cards) if hand.tracked else gone & Counter(all_cards(hero))
    del gone[UNNAMED]
    discards = Counter(hand.discards) + gone
    if (more := cards.count(WOUND) - hero.wounds) > 0:
        play.add(hero.keys.wounds, more)
        play.say(f"That is more wounds than were on record; {hero.name} now has {hero.wounds}.", "corrections")
    own = Counter(all_cards(hero))
    discards -= Counter(cards) + discards - own
    play.set(hand.keys.tracked, True)
    play.fill(hand.keys.held, cards)
    play.fill(hand.keys.discards, discards.elements())
    if (strange := [card for card in Counter(cards) - own if card != UNNAMED]) and not play.lone:
        what = joined(card_name(hero, card) for card in strange) if play.cooperative else "all of those"
        play.say(f"{hero.name} is not known to own {what}; `gain` puts a card on record.", "hand")


@verb("discard CARD, ...", "discard from a tracked hand", "any", lone=True)
def _discard(play: Play, text: str) -> None:
    hero, hand = play.actor, Hand(play.actor)
    cards = [_card(play, hero, word) for word in listed(text)]
    if not hand.tracked:
        raise Refusal(f"{hero.name}'s hand is not tracked.", "hand", hint="`hold` starts that.")
    for card in cards:
        if card == UNNAMED and hand.unnamed:
            play.move(UNNAMED, hand.keys.held, BOX)
            play.add(hand.keys.unseen_discards, 1)
        elif card == UNNAMED:
            raise Refusal(f"{hero.name} holds no unnamed card.", "hand")
        else:
            deck.discard(play, hero, card)
    play.say(f"{hero.name} discards {joined(card_name(hero, card) for card in cards)}.", "hand")
    resting.count_discards(play, hero, cards)
