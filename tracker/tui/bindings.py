"""Every key of the game screen. The footer, the help and the command palette are made from these."""

from textual.binding import Binding

from tracker.guide.controls import PICKS, Control

_CRYSTALS = {"red": "RE", "blue": "BV", "green": "GF", "white": "WQ"}


def _control(keys: str, control: Control, description: str) -> Binding:
    """It works only while the stage offers that control, so several can share a key."""
    return Binding(keys, f"control('{control}')", description, show=False, id=control.value)


def _always(keys: str, id: str, description: str, footer: str = "", action: str = "") -> Binding:
    """`footer` is its word in the footer; the others show only in the help and the palette."""
    return Binding(keys, action or id, footer or description, show=bool(footer), tooltip=description, id=id)


GROUPS: dict[str, list[Binding]] = {
    "In a turn": [
        _control("w,7", Control.NW, "North-west"),
        _control("e,9", Control.NE, "North-east"),
        _control("a,4", Control.W, "West"),
        _control("d,6", Control.E, "East"),
        _control("z,1", Control.SW, "South-west"),
        _control("x,3", Control.SE, "South-east"),
        _control("s", Control.SITE, "Interact with the site, or enter it"),
        _control("c", Control.CHALLENGE, "Challenge a rampaging enemy"),
        _control("b", Control.BURN, "Burn the monastery"),
        _control("p", Control.PLUNDER, "Plunder the village"),
        _control("r", Control.REST, "Rest"),
        _control("n", Control.ANNOUNCE, "Announce the round's end"),
        _control("g", Control.SPECIAL, "What the scenario or the place adds"),
        _control("j,dollar_sign", Control.CLAIM, "Claim what was put off"),
        _control("full_stop,decimal", Control.NAME_OFFERS, "Name what is unnamed"),
        _control("enter", Control.ONWARD, "End the turn, or go on"),
    ],
    "In a combat": [
        _control("s", Control.SHOOT, "Shot down"),
        _control("b", Control.BLOCK, "Blocked"),
        _control("a", Control.ATTACK, "Defeated"),
        _control("p", Control.POINTS, "Have the points checked"),
        _control("d", Control.DAMAGE, "Assign the damage to units"),
        _control("x", Control.EFFECT, "A card's effect on an enemy"),
        _control("g", Control.GROUP, "Mark an enemy, to attack a group"),
        _control("r", Control.TOKEN, "Use a faction token"),
        _control("w", Control.WON, "All defeated, with some wounds"),
    ],
    "In an interaction": [
        _control("r,b", Control.WARES, "Recruit or buy by name"),
        _control("p", Control.INFLUENCE, "Count the influence"),
    ],
    "In a question": [
        *(_control(digit, control, "That answer, ware or enemy") for digit, control in PICKS.items()),
        _control("asterisk,multiply", Control.APP_DRAWS, "Let the app draw"),
        _control("greater_than_sign,delete", Control.SKIP, "Skip the tactics, or put off a reward"),
        _control("plus,add", Control.MORE, "Challenge another too, or work out a duel's attack"),
        _control("c", Control.CHRONICLE, "Write the story of a finished game"),
    ],
    "At any time": [
        _always("u,less_than_sign,ctrl+z", "undo", "Undo", "Undo"),
        _always("backspace", "undo_turn", "Take the turn back to its last reveal"),
        _always("U", "undo_step", "Take back one player's last step"),
        _always("y,ctrl+y", "redo", "Redo"),
        _always("h", "hero_menu", "Hero: crystals, wounds, fame, units, skills, cards", "Hero"),
        _always("comma", "play_card", "Play a card, unit or skill by name", "Play"),
        _always("H", "hand", "The hand: track it, see it, discard"),
        _always("o", "offers", "Offers, open draws and the Source"),
        _always("O", "offer_cards", "The offers as full cards"),
        _always("tab", "tab", "The table and back; the next panel or hero"),
        _always("equals_sign", "score", "Score"),
        _always("k", "pack", "Pack up, and set up again"),
        _always("N", "note", "Write a note"),
        _always("C", "correct", "Correct the table: round, turn, dummy, scenario, who draws"),
        _always("K,ctrl+k", "catch_up", "Catch up: state how everything stands now"),
        _always("exclamation_mark", "overrule", "Play the refused line anyway"),
        _always("colon", "type", "Type a line"),
        _always("escape", "clear", "Put away details, reach and messages"),
    ],
    "Wounds and crystals": [
        _always("right_square_bracket", "wound", "Take a wound", action="adjust('wounds +1')"),
        _always("left_square_bracket", "heal", "Throw away a wound", action="adjust('wounds -1')"),
        *(
            _always(
                key, f"{verb}_{color}", f"{verb.title()} a {color} crystal", action=f"adjust('crystal {color} {step}')"
            )
            for color, keys in _CRYSTALS.items()
            for key, verb, step in zip(keys, ("gain", "spend"), ("+1", "-1"), strict=True)
        ),
    ],
    "The map": [
        _always("M", "whole_map", "The map on the whole stage, and back", "Map"),
        _always("space", "space", "The space under the cursor: go, fly, correct"),
        _always("plus,add", "zoom_in", "Zoom in", action="zoom(1)"),
        _always("minus,subtract", "zoom_out", "Zoom out", action="zoom(-1)"),
        _always("Z", "zoom_to_fit", "Let the map choose its zoom", action="zoom(0)"),
        _always("X", "turn_map", "Turn the map half round, for the other side of the table"),
    ],
    "Advice": [
        _always("f", "plan", "Plan a fight with your hand", "Plan"),
        _always("l", "history", "History: step through the log, and amend an entry", "Log"),
        _always("L,ctrl+l", "look_back", "Look back turn by turn, and start a what-if copy"),
        _always("slash,divide", "rules", "Look up a rule, card, unit, token or site", "Rules"),
        _always("i", "odds", "What might be there, under the cursor"),
        _always("v", "reach", "Reach: shade where some move points lead"),
        _always("t", "rehearse", "Rehearse without saving; again to keep or drop it"),
    ],
    "The app": [
        _always("m,semicolon,ctrl+p", "palette", "Menu of all commands", "Menu", action="app.command_palette"),
        _always("J,ctrl+o", "copies", "Compare or join two copies of this game"),
        _always("question_mark,f1", "help", "Help", "Help"),
        _always("q", "leave", "Leave the game; it is already saved", "Quit"),
    ],
}
"""The keys, under the headings of the help."""

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

POINTING = [
    *(Binding(key, f"arrow({dx}, {dy})", show=False, id=f"cursor_{key}") for key, (dx, dy) in _ARROWS.items()),
    *(Binding(f"shift+{key}", f"pan({dx}, {dy})", show=False, id=f"pan_{key}") for key, (dx, dy) in _ARROWS.items()),
    Binding("pageup", "scroll_panels(-1)", show=False, id="scroll_up"),
    Binding("pagedown", "scroll_panels(1)", show=False, id="scroll_down"),
]
"""Arrows move the map's cursor, or choose among a combat's enemies or a choice's cards. With Shift they pan."""

GAME_BINDINGS = [*(binding for group in GROUPS.values() for binding in group), *POINTING]

BY_ID = {binding.id: binding for binding in GAME_BINDINGS if binding.id}


def _ids(*groups: str) -> set[str]:
    return {binding.id for group in groups for binding in GROUPS[group] if binding.id}


ANSWERING = {
    "undo",
    "palette",
    "catch_up",
    Control.APP_DRAWS,
    Control.SKIP,
    Control.MORE,
    Control.NAME_OFFERS,
    Control.CLAIM,
}
"""What is needed while a question takes the letters, and so always keeps a key that is no letter."""

_EVER = set(BY_ID) - set(Control) | {Control.ONWARD, Control.CLAIM, Control.NAME_OFFERS}
_PICKS = set(PICKS.values())
TOGETHER = (
    _EVER | _ids("In a turn"),
    _EVER | _ids("In a combat") | _PICKS | {Control.CHALLENGE},
    _EVER | _ids("In an interaction") | _PICKS,
    _EVER - {"zoom_in"} | _ids("In a question"),
)
"""The bindings that work at the same moment, and so cannot share a key."""

KEYLESS = {
    "checklist": "The set-up checklist",
    "scenario": "The scenario: its goal, and how it stands",
    "dummy": "The dummy's chances of announcing, or Volkare's next move",
    "export": "Write the story (.html, .md, .bbcode) or the lines (.txt)",
    "give_up": "Give up the game, and score it as it stands",
    "play_again": "Play this game again, with the same set-up and seed",
    "save_as": "Save under another name",
    "toggle_guidance": "Guidance for new players, on or off",
    "toggle_naming": "Ask at once for what is revealed, on or off",
    "layout": "Keyboard layout: QWERTY, QWERTZ or AZERTY",
    "app.toggle_light": "Light or dark theme",
    "app.toggle_ascii": "ASCII mode on or off",
}
"""The commands that only the palette has, by action."""

IN_A_LONE_FIGHT = {
    "control", "undo", "redo", "adjust", "hero_menu", "plan", "type", "rules", "search", "help", "leave", "overrule",
    "clear", "arrow", "scroll_panels", "select", "point", "nothing", "toggle_guidance", "app.command_palette",
    "app.toggle_light", "app.toggle_ascii", "layout", "go_on", "play_card", "hand",
}  # fmt: skip
"""The actions that make sense in a combat with no game around it."""
