"""The game screen's keys that work in every step. The help and the command palette are made from these."""

from textual.binding import Binding

from tracker.guide import completion
from tracker.guide.text import Item, Key, Line, Run, Span, Step, dim, key_line, line
from tracker.guide.turn_step import STEP_KEYS
from tracker.rules import Position
from tracker.rules.engine.verbs import CORRECTIONS, in_game
from tracker.tui.map.legend import legend

_CRYSTALS = {"red": "RE", "blue": "BV", "green": "GF", "white": "WQ"}
_SIGNS = {
    "colon": ":",
    "slash": "/",
    "question_mark": "?",
    "exclamation_mark": "!",
    "equals_sign": "=",
    "plus": "+",
    "minus": "-",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
    "escape": "esc",
}


def _key(keys: str, action: str, description: str, footer: str = "") -> Binding:
    """`footer` is its short label in the bottom line; the others show only in the help and the palette."""
    return Binding(keys, action, description, show=bool(footer), tooltip=footer)


GAME_KEYS = [
    _key("u,ctrl+z", "line('undo')", "Undo", "undo"),
    _key("y,ctrl+y", "line('redo')", "Redo"),
    _key("h", "hero_menu", "Hero: crystals, wounds, fame, units, skills, cards", "hero"),
    _key("o", "offers", "Offers, open draws and the Source", "offers"),
    _key("space", "space", "The space under the cursor: go, fly, correct", "cursor"),
    _key("f", "plan", "Plan a fight with your hand", "plan"),
    _key("l", "history", "History: step through the log, and amend an entry", "log"),
    _key("colon", "type", "Type a line", "type"),
    _key("slash", "rules", "Look up a rule, card, unit, token or site", "rules"),
    _key("m,ctrl+p", "palette", "Menu of all commands", "menu"),
    _key("question_mark,f1", "help", "Help", "help"),
    _key("q", "leave", "Leave the game; it is already saved", "quit"),
    _key("i", "odds", "What might be there, under the cursor"),
    _key("v", "reach", "Reach: shade where some move points lead"),
    _key("t", "rehearse", "Rehearse without saving; again to keep or drop it"),
    _key("equals_sign", "score", "Score sheet"),
    _key("k", "pack", "Pack up, and set up again"),
    _key("N", "type('note ')", "Write a note"),
    _key("C", "correct", "Correct the table: round, turn, dummy, scenario, who draws"),
    _key("exclamation_mark", "overrule", "Play the refused line anyway"),
    _key("right_square_bracket", "line('wounds +1')", "Take a wound"),
    _key("left_square_bracket", "line('wounds -1')", "Throw away a wound"),
    *(_key(keys[0], f"line('crystal {color} +1')", f"Gain a {color} crystal") for color, keys in _CRYSTALS.items()),
    *(_key(keys[1], f"line('crystal {color} -1')", f"Spend a {color} crystal") for color, keys in _CRYSTALS.items()),
    _key("plus", "zoom(1)", "Zoom in"),
    _key("minus", "zoom(-1)", "Zoom out"),
    _key("Z", "zoom(0)", "Let the map choose its zoom"),
    _key("tab", "tab", "Next panel, or next hero where all panels show"),
    _key("escape", "clear", "Put away details, reach and messages"),
]
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
KEYLESS = {
    "join": "Join a game under way: the guided form",
    "checklist": "The set-up checklist",
    "scenario": "The scenario: its goal, and how it stands",
    "dummy": "The dummy's chances of announcing",
    "export": "Write the chronicle (.html, .md) or the lines (.txt)",
    "save_as": "Save under another name",
    "app.toggle_light": "Light or dark theme",
    "app.toggle_ascii": "ASCII mode on or off",
}
"""The commands that only the palette has."""
LONE = (
    "line",
    "hero_menu",
    "plan",
    "type",
    "rules",
    "palette",
    "help",
    "leave",
    "overrule",
    "clear",
    "app.toggle_light",
    "app.toggle_ascii",
)
"""The actions that make sense in a fight with no game around it."""


def cap(binding: Binding) -> str:
    first = binding.key.split(",")[0]
    return _SIGNS.get(first, first)


def usable(*, lone: bool) -> list[Binding]:
    return [binding for binding in GAME_KEYS if not lone or binding.action.partition("(")[0] in LONE]


def footer(width: int, *, lone: bool) -> Line:
    """As many of the shown keys as fit; the last four always do."""
    keys = [Key((cap(one),), one.tooltip, Run("bound", one.action)) for one in usable(lone=lone) if one.show]
    while len(str(key_line(keys))) > width + 2:
        del keys[-5]
    return key_line(keys)


def palette(step: Step, *, lone: bool) -> list[Item]:
    items = [Item(key.label.capitalize(), key.act, key.spans()[0].text.strip()) for key in step.keys if key.label]
    items += [Item(one.description, Run("bound", one.action), cap(one)) for one in usable(lone=lone)]
    return items + [Item(text, Run("bound", action)) for action, text in KEYLESS.items() if not lone or action in LONE]


def help_lines(pos: Position, step: Step, *, ascii_only: bool) -> list[Line]:
    def heading(text: str) -> list[Line]:
        return [line(), line(Span(text, "title"))]

    def row(keys: str, text: str) -> Line:
        return line(" " * (7 - len(keys)), Span(f" {keys} ", "key"), f" {text}", hang=10)

    ways = ", ".join(f"{keys[0]} {way}" for way, keys in STEP_KEYS.items())
    lines = [line("The step panel says what happens next, and which key does it. Whatever shows a key can be clicked.")]
    lines += [*heading("Now"), key_line(step.keys), *heading("At any time")]
    lines += [row(cap(one), one.description) for one in usable(lone=pos.lone)]
    lines += [
        *heading("The map"),
        row("wedxza", f"Step or explore: {ways}. The number pad does the same."),
        row("arrows", "Move the cursor, and with shift pan. In a combat, up and down choose the enemy."),
        row("mouse", "A click moves the cursor, a second click goes there. Drag to pan; the wheel zooms."),
        line(),
    ]
    signs = [
        (Span(sample.plain.strip() or "■", "strong"), dim(f" {meaning}   ")) for sample, meaning in legend(ascii_only)
    ]
    lines += [line(span for sign in signs for span in sign), *heading("Lines, after the : key")]
    usages = [
        *completion.usages(pos).values(),
        *((f"set {verb.usage}", verb.summary) for verb in in_game(pos, CORRECTIONS).values() if not pos.lone),
    ]
    return lines + [line(Span(usage, "strong"), dim(f"  {summary}"), hang=4) for usage, summary in usages]
