"""Dealing: the offers, and the cards that a hero draws to choose from."""

from collections import Counter

from tracker.game import unknown
from tracker.game.events import Marked, Moved, Task
from tracker.game.keys import Place
from tracker.reports.narrator import phrases, tokens
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.heroes.levels import COMMON
from tracker.rules.state import keys, tasks
from tracker.rules.supply import offers, piles
from tracker.rules.variants import head_start
from tracker.wording import counted, joined


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Moved(skill, source, place) if place == COMMON:
            _share_skill(t, skill, source)
        case Moved(card, source, place) if place.startswith((keys.offer, keys.drawn)) and tokens.is_stock(source):
            dealt = [card, *(move.item for move in t.gather_moves(lambda move: move.target == place))]
            if keys.offer.has(place):
                _deal(t, keys.offer.member(place), dealt)
            else:
                _draw(t, dealt)
        case Moved(_, place) if place == keys.offer("monastery") and t.during(tasks.END_ROUND):
            t.once("Put the monasteries' advanced actions under their deck", "offers", "chore")
        case Marked(track, 0):
            for offer in offers.PILES:
                if track == keys.withheld(offer):
                    t.chore(f"{phrases.offer_name(offer)} comes into the game, as a column of cards", "offers")
        case Task(tasks.RETIRE_CARD, _, offer) if offers.cards(t.pos, offer):
            t.chore(f"Put the lowest card of {phrases.offer_name(offer)} under its deck", "offers")
        case Task(tasks.CARD | tasks.UNIT as kind, _, offer):
            if not offers.cards(t.pos, "units" if kind == tasks.UNIT else offer):
                t.say("The offer is empty, so that reward gives nothing", "rewards")


def _deal(t: Telling, offer: str, cards: list[str]) -> None:
    named = all(map(unknown.is_known, cards))
    what = phrases.components(t.pos, cards)
    if offer == "monastery":
        t.chore(
            f"Add {what} to the unit offer, for {'a monastery' if len(cards) == 1 else 'the monasteries'}", "offers"
        )
    elif offer == "units" and len(offers.cards(t.pos, offer)) == 1 and len(cards) > 1:
        if t.during(tasks.START_ROUND):
            t.say("No unit in the offer can be recruited in a village, so it is dealt again", "offers")
        if not named:
            tiers = Counter(offers.pile_of(t.pos, offer, card) for card in cards)
            what = joined(counted(count, piles.noun(tier)) for tier, count in tiers.items())
        old = "" if t.during(tasks.LAY_OUT) else "Put the old units under their decks. "
        t.chore(f"{old}Deal the unit offer: {what}", "offers")
    elif offer == "units":
        t.chore(f"Add {what} to the unit offer", "offers")
    elif len(cards) < offers.SIZE:
        t.chore(f"Slide {phrases.offer_name(offer)} down and deal {what if named else len(cards)} on top", "offers")
    else:
        t.chore(f"Deal {phrases.offer_name(offer)}: {what if named else counted(len(cards), 'card')}", "offers")


def _draw(t: Telling, cards: list[str]) -> None:
    if t.task is None:
        return
    name = t.name(t.task.hero)
    if t.during(head_start.HEAD_START) or t.during(head_start.START_SKILL):
        t.chore(f"Deal {name} {phrases.components(t.pos, cards)}", "set-up")
    elif t.during(tasks.ARTIFACTS):
        kept = min(int(t.task.subject), len(cards))
        t.chore(f"{name} draws {counted(len(cards), 'artifact')} and keeps {kept}", "rewards")
    else:
        t.chore(f"{name} draws {counted(len(cards), 'skill')}", "levels")


def _share_skill(t: Telling, skill: str, source: Place) -> None:
    if unknown.is_known(skill):
        name = phrases.component(t.pos, skill)
    else:
        name = "a random skill" if tokens.is_stock(source) else "the other skill"
    if tokens.is_stock(source) and t.pos.setup.dummy:
        name += f" of {t.pos.catalog.heroes[t.pos.setup.dummy].name}"
    t.once(f"Put {name} in the common offer", "skills", "chore")
