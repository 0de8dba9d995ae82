"""A hero's cards, skills and faction tokens, and the cards written down when packing up."""

from tracker.game import unknown
from tracker.game.events import Event, Filled, Marked, Moved, Task
from tracker.game.keys import Place
from tracker.reports.narrator import land, phrases, plays
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.cards import packing
from tracker.rules.state import keys, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.sections import Turn
from tracker.rules.supply import piles
from tracker.rules.tezla.tokens import TRADE_INFLUENCE
from tracker.rules.variants import head_start
from tracker.wording import joined

_PARTS = {"hand": "hand", "discard": "discard pile", "top": "top of the deck", "played": "cards in play"}


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Moved(skill, _, Turn.skills):
            use(t, next((hero for hero in t.pos.heroes if skill in hero.skills), t.pos.hero(t.entry.hero)), skill)
        case Moved(item, source, place) if hero := t.owner(place):
            _receive(t, hero, item, source, place)
        case Moved(item, place) if hero := t.owner(place):
            _give_up(t, hero, item, place)
        case Task(tasks.PASSED_LEVEL, who) if "take" in t.verbs and not isinstance(t.next, Moved):
            t.say(f"{t.name(who)} enters no skill for that level", "levels")
        case Filled(keys.PACKED_SOURCE, dice):
            t.say(f"Packed: the Source shows {joined(dice)}")
        case Filled(key) | Marked(key) if key.startswith(keys.pack):
            _pack(t, key)


def use(t: Telling, hero: Hero, skill: str) -> None:
    card = t.pos.catalog.skills[skill]
    if not plays.just_played(t, "skill", skill):
        t.say(f"{hero.name} uses {card.name}. {card.text}", "skills")


def _receive(t: Telling, hero: Hero, item: str, source: Place, place: Place) -> None:
    own = hero.keys
    if place == own.cards:
        _gain(t, hero, item, source)
    elif place == own.skills:
        t.say(f"{hero.name} learns {phrases.component(t.pos, item)}", "skills")
    elif place == own.flipped:
        use(t, hero, item)
    elif place == own.flipped_banners:
        t.chore(f"{hero.name} flips the {phrases.component(t.pos, item)}", "banners")
    elif place == own.trashed:
        t.say(f"{hero.name} throws away {phrases.component(t.pos, item)}")
    elif place == own.tokens:
        t.say(f"{hero.name} takes {phrases.components(t.pos, [item])}, face up", "factions")


def _gain(t: Telling, hero: Hero, card: str, source: Place) -> None:
    name = phrases.component(t.pos, card) if unknown.is_known(card) else "the top advanced action"
    if t.during(head_start.START_BUY):
        t.say(f"{hero.name} takes {name}", "set-up", of=hero.id)
    elif paid := land.price(t):
        spell = t.pos.catalog.spells.get(card)
        mana = f" and one {joined(spell.colors, 'or')} mana" if spell else ""
        t.say(f"{hero.name} buys {name}{paid}{mana}: it goes on top of the deck", "interaction")
    elif t.verbs & {"gain", "play"} or t.during(tasks.GAIN, tasks.EARLIER_ACTION):
        giver = t.owner(source)
        t.say(f"{hero.name} gains {name}" + (f" from {giver.name}" if giver else ""), "rewards")
    else:
        t.say(f"{hero.name} gains {name}: it goes on top of the deck", "rewards")
        if t.during(tasks.ARTIFACT) and isinstance(t.next, Moved) and t.next.source == source:
            t.chore("Put the other artifact under its deck", "rewards")


def _give_up(t: Telling, hero: Hero, item: str, place: Place) -> None:
    own = hero.keys
    if place == own.cards:
        t.say(f"{hero.name} throws away {phrases.component(t.pos, item)}")
    elif place in (own.flipped, own.flipped_banners) and "ready" in t.verbs:
        t.say(f"{hero.name} turns {phrases.component(t.pos, item)} face up", "skills")
    elif place == own.tokens:
        token, after = t.pos.catalog.faction_tokens[item], t.next
        if isinstance(after, Marked):
            t.say(f"{hero.name} trades {token.name}", "factions", of=hero.id)
            if after.track == Turn.traded:
                t.detail(hero.id, f"influence +{TRADE_INFLUENCE}")
        else:
            t.say(f"{hero.name} uses {token.name}. {token.text}", "factions")


def _pack(t: Telling, key: str) -> None:
    """Where the players compete, the log names none of a hero's cards."""
    pos = t.pos

    def same(event: Event) -> bool:
        return isinstance(event, Marked) and event.track == key

    t.gather(same)
    for deck in packing.DECKS:
        if key == keys.packed(deck, "top"):
            cards = phrases.some(len(packing.packed(pos, deck, "top")), "card")
            t.say(f"Packed: {cards} on top of the {piles.noun(deck)} deck")
    for hero in pos.heroes:
        for part, title in _PARTS.items():
            if key == keys.packed(hero.id, part):
                held = packing.packed(pos, hero.id, part)
                names = joined((packing.card_name(pos, card) for card in held), empty="empty")
                t.say(f"Packed: {hero.name}'s {title} ({names if pos.cooperative else _count(held)})")


def _count(cards: tuple[str, ...]) -> str:
    return phrases.some(len(cards), "card") if cards else "empty"
