"""Count keys by playing lines through the app, each by the shortest way that the screen offers."""

import random
from collections import Counter

from tests.support import WHOLE_GAME, hero, new_game, play, seen
from tests.tui.looking import drive
from tracker.guide.acts import Action, Do, Open, Run, Type
from tracker.guide.controls import PICKS
from tracker.guide.menu import narrowed
from tracker.guide.menus import draws, heroes, playing
from tracker.guide.steps.combat import Selection
from tracker.guide.steps.present import step
from tracker.rules import Refusal, decide
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.state.hand import owned
from tracker.rules.supply import piles
from tracker.saves import history
from tracker.table import Table
from tracker.tui.bindings import BY_ID, GAME_BINDINGS
from tracker.tui.dialogs.picker import Picker


def typing(text):
    return ["space" if character == " " else character for character in text]


def _picking(menu, item):
    """The fewest keys that choose an item: the keys marked on it, arrows, or the start of its name."""
    if menu.asking:
        yield [*typing(item.keys or item.label.lower()), "enter"]
        return
    for count in range(len(item.label) + 1):
        shown = narrowed(menu.items, item.label[:count].lower())
        if item in shown and (steps := shown.index(item) - (0 if count else menu.start)) >= 0:
            yield [*typing(item.label[:count].lower()), *["down"] * steps, "enter"]


def _ways(pos, act, line, depth=2):
    """Each line that an act leads to, with a function for the further keys that it takes."""
    if isinstance(act, Do):
        yield act.line, list
    elif isinstance(act, Type) and line.startswith(act.start):
        yield line, lambda: [*typing(line.removeprefix(act.start)), "enter"]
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
    return min([*ways, ["colon", *typing(line), "enter"]], key=len)


def _to_play(pos, line):
    """The keys with which a reader plays this: its digit if its row has one, after as few letters as that takes."""
    menu = playing.menu(pos)
    wanted = decide(pos, line).after.game
    [item] = [item for item in menu.search(line.split()[1]) if leads_to(pos, item.act.line, wanted)][:1]
    for count in range(len(item.label) + 1):
        typed = item.label[:count].lower()
        rows = [one.act.line for one in menu.search(typed)][: len(PICKS)]
        if item.act.line in rows:
            return ["comma", *typing(typed), list(PICKS)[rows.index(item.act.line)]]
    raise AssertionError(f"No row plays {line}")


def leads_to(pos, line, game):
    try:
        return decide(pos, line).after.game == game
    except Refusal:
        return False


def playing_cards(*, tracked):
    """The mean keys for a card, over random hands of a grown deck in a move, a block, an attack and an interaction."""
    dice, counts = random.Random(1), []
    grown = (
        "set cards fire bolt, ice shield, agility, fireball, horn of wrath; set unit peasants; set skill double time"
    )
    fighting = "set enemy 1.nw diggers; set space 1.c; challenge 1.nw; phase "
    for moment in ("note moving", fighting + "block", fighting + "attack", "set space 1.e; interact") * 6:
        table = new_game("--scenario solo-conquest --heroes tovak --tiles 1,2 --draws app", "tactic 1", grown)
        hand = dice.sample(owned(table.pos.hero("tovak")), 6)
        play(table, f"hold {', '.join(hand)}" if tracked else "hold off", moment)

        async def script(pilot, table=table, hand=hand):
            for card in hand[:3]:
                pos = table.pos.spoken
                rows = [item for item in playing.menu(pos).items if item.code == card and item.tone != "dim"]
                if not rows or agenda.blocking(pos) or isinstance(pilot.app.screen, Picker):
                    break
                keys, before = _to_play(pos, dice.choice(rows).act.line), len(table.entries)
                await pilot.press(*keys)
                assert len(table.entries) == before + 1
                counts.append(len(keys))

        drive(table, script)
    return sum(counts) / len(counts)


async def name(pilot, code):
    """Name a thing as a reader would: by its marked keys, after its first letter if its row is out of sight."""
    picker, pressed = pilot.app.screen, []

    def row():
        return next(index for index, item in enumerate(picker.items) if item.code == code)

    if row() >= picker.listing.size.height:
        pressed.append(picker.items[row()].label[0].lower())
        await pilot.press(*pressed)
    keys = [*typing(picker.items[row()].keys), *([] if picker.items[row()].keys else ["down"] * row()), "enter"]
    await pilot.press(*keys)
    return len(pressed) + len(keys)


async def _play(pilot, table, line):
    """Press the keys for a line, and return how many they were."""
    if isinstance(pilot.app.screen, Picker):
        return await name(pilot, line.removeprefix("draw "))
    keys = keys_for(table.pos.spoken, pilot.app.screen.selection, line)
    await pilot.press(*keys)
    return len(keys)


def play_by_keys(table, lines):
    """Press the keys for these lines in the app, and return how many each took."""
    counts = []

    async def script(pilot):
        counts.extend([await _play(pilot, table, line) for line in lines])

    drive(table, script)
    return counts


def whole_game():
    """The mean keys a turn over the game that names no cards, without its notes."""
    story = history.read(WHOLE_GAME)
    table = Table.create(None, story.book.catalog, story.setup)
    lines = [entry.line for entry in story.entries[1:] if not entry.line.startswith("note")]
    keys = sum(play_by_keys(table, lines))
    assert seen(table) == seen(story), "the keys played another game"
    return keys / lines.count("end")


def _came_up(table, picker, box, truth):
    """What the players turn up: what lies there in the recorded game, or else its next draw that can be meant."""
    there = []
    for place, _ in draws.unnamed(table.pos):
        if picker.menus[0].title == piles.naming(table.pos.spoken, place).prompt:
            there = list((Counter(truth.game.at(place)) - Counter(table.pos.game.at(place))).elements())
    offered = [item.code for item in picker.items]
    assert set(offered) & {*there, *box}, (picker.menus[0].title, table.entries[-1].line, box)
    return next(item for item in (*there, *box) if item in offered)


def whole_game_at_the_table():
    """That game with its draws made from a box and all named: the mean keys for a name, and for a turn."""
    story = history.read(WHOLE_GAME)
    table = Table.create(None, story.book.catalog, story.setup.model_copy(update={"draws": "table"}))
    names, others, box = [], [], []

    async def script(pilot):
        for number, entry in enumerate(story.entries):
            box.extend(draw.item for draw in entry.draws)
            if not number:
                await pilot.press("enter")
                others.append(1)
            elif not entry.is_a_note:
                others.append(await _play(pilot, table, entry.line))
            while isinstance(picker := pilot.app.screen, Picker) or _asks_for_a_draw(table):
                if isinstance(picker, Picker):
                    item = _came_up(table, picker, box, story.position_at(number))
                    names.append(await name(pilot, item))
                else:
                    item = next(item for item in box if item in agenda.blocking(table.pos).choices)
                    others.append(await _play(pilot, table, f"draw {item}"))
                if item in box:
                    box.remove(item)
            box.clear()

    drive(table, script)
    assert not draws.unnamed(table.pos), "something was left unnamed"
    assert all(hero(table, key) == hero(story, key) for key in story.setup.heroes), "the keys played another game"
    turns = sum(entry.line == "end" for entry in story.entries)
    return sum(names) / len(names), (sum(names) + sum(others)) / turns


def _asks_for_a_draw(table):
    question = agenda.blocking(table.pos)
    return question is not None and question.verb == "draw"
