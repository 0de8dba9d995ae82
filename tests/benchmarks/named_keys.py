"""Count the keys for the shipped example, in which the hand is tracked and every card and its mana are named."""

from collections import Counter

from tests.benchmarks.keys import keys_for, leads_to, name, typing
from tests.support import seen
from tests.tui.looking import drive
from tracker.guide.controls import PICKS
from tracker.guide.menus import playing
from tracker.reports.campaign import example
from tracker.rules import Refusal, decide
from tracker.rules.engine import agenda
from tracker.rules.engine.effects import Unclear
from tracker.saves import history
from tracker.table import Table
from tracker.tui.dialogs.picker import Picker


def _lines(story):
    """In the app the tactic comes before the hand is named, and the first attack card brings on unassigned damage."""
    lines, turn_starts = [], 0
    for line in (entry.line for entry in story.entries[1:] if not entry.is_a_note):
        if line == "phase attack" or (line.startswith("damage") and " to " not in line):
            continue
        lines.insert(turn_starts if line.startswith("tactic") else len(lines), line)
        if line == "end":
            turn_starts = len(lines)
    return lines


def _rows(menu, called=""):
    """Each row's act with the letters and the digit that choose it, the fewest letters first."""
    for count in range(len(called) + 1):
        for digit, item in zip(PICKS, menu.search(called[:count]) if count else menu.items, strict=False):
            yield item.act, [*called[:count], digit]


def _digits(question):
    return dict(zip(question.choices, PICKS, strict=False))


def _follow_ups(pos, act):
    """What the app asks after this row: the position then, and each answer's line with its keys."""
    try:
        after = decide(pos, act.line).after.spoken
    except Unclear as unclear:
        return pos, [(one.line, keys) for one, keys in _rows(playing.clarifying(act.line, unclear))]
    except Refusal:
        return pos, []
    if question := agenda.blocking(after):
        return after, [(f"take {choice}", [digit]) for choice, digit in _digits(question).items()]
    return after, [(one.line, keys) for one, keys in _rows(act.then(after))] if act.then else []


def _to_play(pos, line):
    """The keys of a row that does all that this line does, or else of a row and the answer to what it asks."""
    wanted = decide(pos, line).after.game
    rows = list(_rows(playing.menu(pos), line.split()[1].partition("-")[0]))
    for act, keys in rows:
        if leads_to(pos, act.line, wanted):
            return ["comma", *keys]
    for act, keys in rows:
        after, answers = _follow_ups(pos, act)
        for answer, more in answers:
            if leads_to(after, answer, wanted):
                return ["comma", *keys, *more]
    return ["colon", *typing(line), "enter"]


async def _press(pilot, *keys):
    await pilot.press(*keys)
    return len(keys)


def _cards(line):
    return [card.strip(" +") for card in line.partition(" ")[2].split(",")]


async def _name_the_draw(pilot, line):
    opening = 0 if isinstance(pilot.app.screen, Picker) else await _press(pilot, "H", "1")
    return opening + sum([await name(pilot, card) for card in _cards(line)])


async def _discard(pilot, line):
    count = await _press(pilot, "H", "1")
    for card in _cards(line):
        digits = {item.code: digit for digit, item in zip(PICKS, pilot.app.screen.items, strict=False)}
        count += await _press(pilot, digits[card])
    return count


async def _rest(pilot, table, line):
    """A rest asks for its card, and then how many wounds go with it."""
    card, *wounds = _cards(line)
    count = 0
    for choice in (card, str(len(wounds))):
        if question := agenda.blocking(table.pos):
            count += await _press(pilot, _digits(question)[choice])
    return count


def example_game():
    """The mean keys a turn, and the part of it that goes on lines for which no shorter way than typing is found."""
    story = history.read(example())
    table = Table.create(None, story.book.catalog, story.setup)
    lines, pressed = _lines(story), Counter()

    async def script(pilot):
        for line in lines:
            if line.startswith("hold"):
                while (question := agenda.blocking(table.pos)) and question.soft:
                    pressed["chosen"] += await _press(pilot, "greater_than_sign")
                pressed["chosen"] += await _name_the_draw(pilot, line)
                continue
            while isinstance(pilot.app.screen, Picker):
                pressed["chosen"] += await _press(pilot, "escape")
            if line.startswith("discard"):
                resting = table.pos.action == "rest"
                pressed["chosen"] += await (_rest(pilot, table, line) if resting else _discard(pilot, line))
                continue
            pos, selection = table.pos.spoken, pilot.app.screen.selection
            if line.startswith("play"):
                keys = _to_play(pos, line)
            else:
                keys = min((keys_for(pos, selection, one) for one in (line, f"{pos.active}: {line}")), key=len)
            pressed["typed" if keys[0] == "colon" else "chosen"] += await _press(pilot, *keys)

    drive(table, script)
    assert seen(table) == seen(story), "the keys played another game"
    turns = lines.count("end")
    return pressed.total() / turns, pressed["typed"] / turns
