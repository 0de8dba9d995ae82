"""Gaining a card, a unit or a skill from an offer, by a term."""

from tracker.catalog.vocabulary import Gives, Term
from tracker.game.events import Task
from tracker.game.keys import BOX
from tracker.notation.names import Names
from tracker.rules.engine.agenda import Question, asks, put_off
from tracker.rules.engine.effects import Doing, does
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck, levels, units
from tracker.rules.playing.sources import is_action
from tracker.rules.state import keys, tasks
from tracker.rules.state.hand import Hand, owned
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.supply import offers, piles

NOTHING = "none"


def _on_offer(pos: Position, hero: Hero, offer: str, color: str) -> tuple[Names, Names]:
    """What can be gained: that which is known to lie there, and that which may."""
    if offer == "discarded":
        cards = (card for other in pos.heroes if other.id != hero.id for card in owned(other) if is_action(pos, card))
        seen, unseen = {card: pos.catalog.cards[card].name for card in cards}, {}
    else:
        place = keys.offer(offer)
        seen, unseen = (
            piles.names_of(pos, offers.PILES.get(offer, offer), pos.game.at(place)),
            piles.unseen_in(pos, place),
        )

    def fitting(found: Names) -> Names:
        if offer == "units":
            return {key: name for key, name in found.items() if not pos.catalog.units[key].influence_only}
        return {key: name for key, name in found.items() if not color or color in pos.catalog.cards[key].colors}

    return fitting(seen), fitting(unseen)


def _gain(play: Play, hero: Hero, offer: str, key: str, where: str) -> None:
    if key == NOTHING:
        return
    if offer == "skills":
        levels.learn(play, hero, key)
    elif offer == "units":
        offers.take(play, offer, key, units.make_room(play, hero))
        play.say(f"{play.catalog.units[key].name} joins {hero.name}.", "units")
    else:
        play.say(f"{hero.name} gains {play.catalog.cards[key].name}: it goes to the {where or 'deck'}.", "rewards")
        if offer == "discarded":
            _steal(play, hero, key)
        else:
            offers.take(play, offer, key, hero.keys.cards)
        hand = Hand(hero)
        if hand.tracked and where:
            play.put(key, hand.keys.held if where == "hand" else hand.keys.discards)


def _steal(play: Play, hero: Hero, card: str) -> None:
    rivals = [other for other in play.heroes if other.id != hero.id and card in owned(other)]
    victim = max(rivals, key=lambda other: card in Hand(other).discards)
    deck.forget(play, victim, card)
    if card in victim.cards:
        play.move(card, victim.keys.cards, hero.keys.cards)
    else:
        play.put(card, victim.keys.trashed)
        play.move(card, BOX, hero.keys.cards)


@does(Gives.GAIN)
def _gain_from_an_offer(doing: Doing, term: Term) -> None:
    play, hero, (offer, *where) = doing.play, doing.hero, term.words
    if play.lone:
        doing.names.clear()
        return
    seen, unseen = _on_offer(play, hero, offer, term.color)
    if key := doing.named(seen, "on offer") or doing.named(unseen, "on offer"):
        _gain(play, hero, offer, key, "".join(where))
        return
    if not seen and not unseen and offer != "discarded":
        play.protest(f"Nothing on offer fits {doing.source}.", "offers")
    asked = [task for task in play.game.agenda if task.kind == tasks.PART_WITH and not task.deferred]
    play.queue(Task(tasks.GAIN, hero.id, f"{offer}|{term.color}|{''.join(where)}"), len(asked))


@asks(tasks.GAIN)
def _ask_gain(pos: Position, task: Task) -> Question | None:
    hero, (offer, color, where) = pos.hero(task.hero), task.subject.split("|")
    seen, unseen = _on_offer(pos, hero, offer, color)
    stealing = offer == "discarded"
    noun = "discarded action" if stealing else "unit" if offer == "units" else piles.noun(offer)
    question = Question(
        "take",
        f"Which {f'{color} {noun}'.strip()} does {hero.name} gain?",
        {**seen, NOTHING: "None"} if stealing else seen,
        lambda play, key: _gain(play, play.hero(hero.id), offer, key, where),
        "rewards",
        unseen=unseen,
        place=BOX if stealing else keys.offer(offer),
        skip=(lambda play, _: None) if stealing else put_off,
        soft=stealing,
    )
    return question if seen or unseen else None
