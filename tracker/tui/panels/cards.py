"""The rows that cards played by name add to a hero: the hand, the mana held, and what is in force."""

from collections.abc import Iterator

from textual.content import Content

from tracker.guide import things
from tracker.guide.acts import About, Action, Run
from tracker.guide.panels import cards
from tracker.rules import Position
from tracker.rules.state.hand import WOUND, card_name
from tracker.rules.state.hero import Hero
from tracker.tui import ink
from tracker.tui.widgets.facts import Facts


def rows(facts: Facts, pos: Position, hero: Hero, width: int, label: int) -> Iterator[Content]:
    if hand := cards.hand_line(pos, hero):
        names = [
            facts.link(ink.inked("Wound", "bad"), about=About("topic", "healing"))
            if card == WOUND
            else facts.link(
                ink.inked(card_name(hero, card), color=things.color(pos, About("card", card))),
                Run(Action.PLAY_CARD, card),
                About("card", card),
            )
            for card in hand.cards
        ]
        rest = [facts.link(ink.dim(hand.rest), Run(Action.HAND, hero.id))] if hand.rest else []
        yield ink.labelled("Hand", [*names, *rest], width, label)
    if mana := cards.mana(pos, hero):
        tokens = [ink.inked(f"● {color}", color="" if color == "any" else f"mana-{color}") for color in mana]
        yield ink.labelled("Mana", tokens, width, label)
    for index, (name, words) in enumerate(cards.in_force(pos, hero).items()):
        yield ink.hanging(
            ink.cell(ink.dim("" if index else "In force"), label), Content(name) + ink.dim(f": {words}"), width
        )
