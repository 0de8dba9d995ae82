"""A new round: what to do at the table, the offers to name, a row for each player, and the tactics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tracker.game import unknown
from tracker.guide.acts import Open
from tracker.guide.controls import Control, Next
from tracker.guide.menus import draws
from tracker.guide.panels.heading import day_name, seat_name
from tracker.guide.steps import choice
from tracker.guide.steps.base import Step
from tracker.guide.steps.choice import Card
from tracker.guide.steps.hand_over import Draw
from tracker.rules import Position
from tracker.rules.engine.agenda import Question
from tracker.rules.rounds import tactics
from tracker.rules.state import keys, sites, tasks
from tracker.rules.supply import offers, piles, source
from tracker.wording import counted, joined

KINDS = (*tactics.PICKING, tasks.DUMMY_GAINS)
"""The tasks that are asked between rounds."""


@dataclass(frozen=True, slots=True)
class PlayerRow:
    """Wounds and crystals drift from the table, so they are shown to be checked. The dummy has only its tactic."""

    id: str
    name: str
    is_on: bool
    tactic: str
    fame: int | None = None
    draws: int | None = None
    wounds: int | None = None
    crystals: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, kw_only=True)
class NewRound(Step):
    chores: tuple[str, ...]
    unnamed: int
    players: tuple[PlayerRow, ...]
    prompt: str
    cards: tuple[Card, ...]


def _dealing(pos: Position, offer: str) -> str:
    """The cards of an offer by name, or how many of each kind to deal."""
    cards = offers.cards(pos, offer)
    if all(map(unknown.is_known, cards)):
        return joined(piles.describe(pos, offers.PILES[offer], card) for card in cards)
    kinds = Counter(offers.pile_of(pos, offer, card) for card in cards)
    return joined(counted(count, piles.noun(pile)) for pile, count in kinds.items())


def _sliding(pos: Position) -> Iterator[str]:
    laid = [offer for offer in ("actions", "spells") if offers.cards(pos, offer)]
    if pos.terms.dummy:
        yield "The lowest advanced action joins the dummy's deck; the lowest spell gives it a crystal."
    elif laid:
        yield f"Put the lowest {joined(map(piles.noun, laid))} under {'their decks' if laid[1:] else 'its deck'}."
    tops = [(offer, offers.cards(pos, offer)[0]) for offer in laid]
    if any(task.kind == tasks.DUMMY_GAINS for task in pos.game.agenda) or not tops:
        return
    if all(unknown.is_known(card) for _, card in tops):
        yield f"Slide down; on top come {joined(piles.describe(pos, offer, card) for offer, card in tops)}."
    else:
        yield "Slide those offers down, and deal a card on top of each."


def _chores(pos: Position) -> Iterator[str]:
    later = pos.round > 1
    if later:
        yield f"Turn the board to {pos.time}{', and turn up all ruins' if pos.time == 'day' else ''}."
    if pos.source:
        yield f"Set the Source to {joined(pos.source)}."
    else:
        yield f"Roll the Source: {source.size(pos)} dice, at least half in basic colours."
    yield f"{'Replace the unit offer with' if later else 'The unit offer:'} {_dealing(pos, 'units')}."
    if offers.cards(pos, "monastery"):
        yield f"For the monasteries, add {_dealing(pos, 'monastery')}."
    if later:
        yield from _sliding(pos)
        yield "Everyone readies units and skills, shuffles all cards, and draws."
    for hero in pos.heroes if later else ():
        for unit in hero.units:
            if unit.card.upkeep_crystals:
                yield f"{hero.name} pays {unit.name} a crystal, or disbands them."


def _player(pos: Position, key: str, asked: str, drawn: Sequence[Draw]) -> PlayerRow:
    card = pos.catalog.tactics.get(pos.tactic_of(key))
    row = PlayerRow(key, seat_name(pos, key), key == asked, f"{card.number} {card.name}" if card else "")
    if key not in pos.setup.heroes:
        return row
    hero = pos.hero(key)
    limit = next((draw.limit for draw in drawn if draw.hero == key), sites.hand_limit(pos, hero))
    held = tuple((color, count) for color, count in hero.crystals.items() if count)
    return replace(row, fame=hero.fame, draws=limit.total if hero.space else None, wounds=hero.wounds, crystals=held)


def step(pos: Position, question: Question, drawn: Sequence[Draw]) -> NewRound:
    """`drawn` are the round's new hands, once they have been dealt."""
    asking = choice.step(pos, question)
    unnamed = sum(len(piles.unnamed_in(pos, keys.offer(offer))) for offer in offers.PILES)
    naming = Next(Control.NAME_OFFERS, "Name the offers", Open(draws.everything), detail=counted(unnamed, "card"))
    return NewRound(
        title=f"{day_name(pos)} begins",
        hero=question.hero,
        guidance=asking.guidance,
        placed=asking.placed,
        bar=(*asking.bar, naming) if unnamed else asking.bar,
        chores=tuple(_chores(pos)),
        unnamed=unnamed,
        players=tuple(_player(pos, key, question.hero, drawn) for key in pos.order),
        prompt=question.prompt,
        cards=asking.cards,
    )
