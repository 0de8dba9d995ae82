"""Count keys by playing lines through the app, each by the shortest way that the screen offers."""

from tests.support import EXAMPLE, seen
from tests.tui.looking import drive
from tracker.guide.acts import Action, Do, Open, Run, Type
from tracker.guide.menu import narrowed
from tracker.guide.menus import heroes
from tracker.guide.steps.combat import Selection
from tracker.guide.steps.present import step
from tracker.rules import Refusal, decide
from tracker.rules.engine.decide import actor
from tracker.saves import history
from tracker.table import Table
from tracker.tui.bindings import BY_ID, GAME_BINDINGS


def _typing(text):
    return ["space" if character == " " else character for character in text]


def _picking(menu, item):
    """The fewest keys that choose an item: arrows, or the start of its name."""
    for count in range(len(item.label) + 1):
        shown = narrowed(menu.items, item.label[:count].lower())
        if item in shown and (steps := shown.index(item) - (0 if count else menu.start)) >= 0:
            yield [*_typing(item.label[:count].lower()), *["down"] * steps, "enter"]


def _ways(pos, act, line, depth=2):
    """Each line that an act leads to, with a function for the further keys that it takes."""
    if isinstance(act, Do):
        yield act.line, list
    elif isinstance(act, Type) and line.startswith(act.start):
        yield line, lambda: [*_typing(line.removeprefix(act.start)), "enter"]
    elif isinstance(act, Open) and depth and (menu := act.build(pos)):
        for item in menu.items:
            for found, keys in _ways(pos, item.act, line, depth - 1):
                yield found, lambda item=item, keys=keys: min(_picking(menu, item), key=len) + keys()


def _key(binding):
    return binding.key.split(",")[0]


def _starts(pos, selection):
    """The keys that begin something, with their acts."""
    for control, offered in step(pos, selection).offered.items():
        key, act = _key(BY_ID[control]), offered.act
        if isinstance(act, Run) and act.action == Action.POINT and act.argument != selection.row:
            then = step(pos, Selection(act.argument)).offered.values()
            yield from (([key, _key(BY_ID[one.control])], one.act) for one in then)
        yield [key], act
    for binding in GAME_BINDINGS:
        if binding.action.startswith("adjust("):
            yield [_key(binding)], Do(binding.action[8:-2])
    yield ["h"], Open(lambda pos: heroes.menu(pos, actor(pos)))


def keys_for(pos, selection, line):
    """The fewest keys that bring about what this line does."""
    wanted = decide(pos, line).after.game

    def same(other):
        try:
            return other == line or (
                other.split()[0] in (line.split()[0], "wounds") and decide(pos, other).after.game == wanted
            )
        except Refusal:
            return False

    ways = [
        first + rest() for first, act in _starts(pos, selection) for other, rest in _ways(pos, act, line) if same(other)
    ]
    return min([*ways, ["colon", *_typing(line), "enter"]], key=len)


def play_by_keys(table, lines):
    """Press the keys for these lines in the app, and return how many each took."""
    counts = []

    async def script(pilot):
        for line in lines:
            keys = keys_for(table.pos.spoken, pilot.app.screen.selection, line)
            await pilot.press(*keys)
            await pilot.pause()
            counts.append(len(keys))

    drive(table, script)
    return counts


def example_game():
    """The mean keys a turn over the example game, without its notes."""
    story = history.read(EXAMPLE)
    table = Table.create(None, story.book.catalog, story.setup)
    lines = [entry.line for entry in story.entries[1:] if not entry.line.startswith("note")]
    keys = sum(play_by_keys(table, lines))
    assert seen(table) == seen(story), "the keys played another game"
    return keys / lines.count("end")
