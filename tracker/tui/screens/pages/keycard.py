"""The game screen's keys in a few words each, in columns that fit one page."""

from collections.abc import Iterator
from dataclasses import dataclass

from textual.binding import Binding

from tracker.catalog.base import BASIC_COLORS
from tracker.guide.controls import PICKS, Control
from tracker.tui.bindings import GROUPS, IN_A_LONE_FIGHT
from tracker.tui.keyboard.keymap import cap

_STEPS = (Control.NW, Control.NE, Control.E, Control.SE, Control.SW, Control.W)
_TOGETHER: dict[str, tuple[str, ...]] = {
    "Step or explore": _STEPS,
    "That answer or enemy": tuple(PICKS.values()),
    "Undo, redo": ("undo", "redo"),
    "Take, heal a wound": ("wound", "heal"),
    "Gain a crystal": tuple(f"gain_{color}" for color in BASIC_COLORS),
    "Spend a crystal": tuple(f"spend_{color}" for color in BASIC_COLORS),
    "Zoom in, out, to fit": ("zoom_in", "zoom_out", "zoom_to_fit"),
}
"""The bindings that share a row, by id."""

_BRIEF: dict[str, str] = {
    Control.SITE: "Interact, or enter",
    Control.CHALLENGE: "Challenge a rampager",
    Control.ANNOUNCE: "Announce round's end",
    Control.SPECIAL: "Scenario's actions",
    Control.CLAIM: "Claim what is owed",
    Control.ONWARD: "End the turn, go on",
    Control.POINTS: "Check the points",
    Control.DAMAGE: "Damage to units",
    Control.EFFECT: "A card's effect",
    Control.GROUP: "Group enemies",
    Control.WON: "All defeated",
    Control.WARES: "Recruit or buy",
    Control.SKIP: "Skip, or put off",
    Control.MORE: "Challenge another",
    "undo_turn": "Take the turn back",
    "undo_step": "Undo a player's step",
    "catch_up": "Catch up",
    Control.CHRONICLE: "Write the story",
    "play_card": "Play a card",
    "hand": "The hand",
    "hero_menu": "The hero's menu",
    "offers": "Offers and Source",
    "offer_cards": "Offers as cards",
    "tab": "Table, or next panel",
    "pack": "Pack up",
    "correct": "Correct the table",
    "overrule": "Play it anyway",
    "clear": "Put details away",
    "whole_map": "The whole map",
    "space": "The cursor's space",
    "turn_map": "Turn it half round",
    "plan": "Plan a fight",
    "history": "History, and amend",
    "look_back": "Look back; what if",
    "rules": "Look up a rule",
    "odds": "What might be there",
    "reach": "Shade your reach",
    "rehearse": "Rehearse",
    "copies": "Join two copies",
    "leave": "Leave; it is saved",
}
"""A shorter wording for the bindings whose own would not fit a column, by id."""

_OF_A_GAME = ("In a turn", "In an interaction", "The map")
_NOT_IN_A_LONE_FIGHT = (Control.SKIP, Control.NAME_OFFERS, Control.CHRONICLE)


@dataclass(frozen=True, slots=True)
class Row:
    """One or more keys, and the ids of their bindings."""

    keys: str
    text: str
    ids: tuple[str, ...] = ()


Group = tuple[str, list[Row]]

_POINTING = {
    "The map": [
        Row("arrows", "Cursor; Shift pans"),
        Row("click", "Cursor; again to go"),
        Row("drag", "Pan; wheel zooms"),
    ],
    "In a question": [Row("a-z", "Type the answer")],
    "In a combat": [Row("arrows", "Choose the enemy")],
    "The app": [Row("PgUp", "and PgDn: scroll")],
}


def usable(*, lone: bool) -> dict[str, list[Binding]]:
    """The groups of keys; in a lone fight, only the keys that work there."""
    if not lone:
        return GROUPS
    groups = {
        title: [
            one
            for one in bindings
            if one.action.partition("(")[0] in IN_A_LONE_FIGHT and one.id not in _NOT_IN_A_LONE_FIGHT
        ]
        for title, bindings in GROUPS.items()
        if title not in _OF_A_GAME
    }
    return {title: bindings for title, bindings in groups.items() if bindings}


def _rows(bindings: list[Binding]) -> Iterator[Row]:
    caps = {one.id: cap(one.id or "") for one in bindings}
    for one in bindings:
        shared = next(((text, ids) for text, ids in _TOGETHER.items() if one.id in ids), None)
        if shared is None:
            yield Row(caps[one.id], _BRIEF.get(one.id or "", one.tooltip or one.description), (one.id or "",))
        elif one.id == shared[1][0]:
            text, ids = shared
            keys = [caps[id] for id in ids]
            yield Row("1-9 0" if one.id in PICKS.values() else ("" if len(keys) > 3 else " ").join(keys), text, ids)


def columns(count: int, *, lone: bool) -> list[list[Group]]:
    """The groups, dealt into columns of about the same length."""
    groups = [(title, [*_rows(found), *_POINTING.get(title, [])]) for title, found in usable(lone=lone).items()]
    dealt: list[list[Group]] = [[] for _ in range(count)]
    for group in sorted(groups, key=lambda group: -len(group[1])):
        min(dealt, key=lambda column: sum(len(rows) + 1 for _, rows in column)).append(group)
    ordered = [sorted(column, key=groups.index) for column in dealt if column]
    return sorted(ordered, key=lambda column: groups.index(column[0]))
