"""Print each budget beside its baseline from the same run: `python -m tests.benchmarks`."""

import os
import shutil
import tempfile
import time
import tomllib
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from statistics import median

from tests.advisor.planner import sizes
from tests.benchmarks import keys, named_keys
from tests.benchmarks.terminal import BARE, TRACKER, Terminal
from tests.support import CONQUEST, WEIGHTS, WHOLE_GAME, new_game, play, random_lines
from tracker.reports import campaign
from tracker.table import Table

LEFT, RIGHT = "\x1b[D", "\x1b[C"


def report(label, value, budget, baseline=None, unit=""):
    """With a baseline, the budget is for the ratio."""
    figure = value / baseline if baseline else value
    measured = f"{value:8.1f} {unit:4}" + (f" against {baseline:7.1f} = {figure:5.2f}x" if baseline else "")
    print(f"{label:44} {measured:42} budget {budget:<4} {'holds' if figure <= budget else 'OVER'}", flush=True)


def timed(work):
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def medians(rounds, *measures):
    """Interleaved, so that a busy moment falls on all alike."""
    samples = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*samples, strict=True)]


def count_keys():
    keeps = f"{CONQUEST} --tiles 10,9"
    report(
        "Keys, quiet turn",
        sum(keys.play_by_keys(new_game(f"{CONQUEST} --tiles 1,2", "skip"), ["move ne", "move w", "end"])),
        3,
    )
    assault = ["move nw", "draw guardsmen", "block guardsmen", "attack guardsmen", "end"]
    report("Keys, keep assault", sum(keys.play_by_keys(new_game(keeps, "move nw"), assault)), 6)
    solo = new_game("--scenario solo-conquest --heroes tovak --tiles 1,2", "tactic 1")
    pressed = sum(keys.play_by_keys(solo, ["end"]))
    assert solo.pos.game.at("dummy.discard") and solo.pos.active == "tovak"
    report("Keys, dummy turn", pressed - 1, 0)
    report("Keys a turn, no cards named", keys.whole_game(), 10)
    naming, turn = keys.whole_game_at_the_table()
    report("Keys to name a thing", naming, 3.2)
    report("Keys a turn, draws at the table", turn, 21)
    report("Keys to play a card", keys.playing_cards(tracked=False), 4)
    report("Keys to play a card from a hand", keys.playing_cards(tracked=True), 2.5)
    turn, typed = named_keys.example_game()
    print(f"{'Keys a turn, the example with all named':44} {turn:8.1f}, of which {typed:.1f} in typed lines; no budget")


def plan_fights(bare):
    assert sizes.seven_cards().complete
    report("Planner, 7 cards, against a bare first frame", *medians(5, lambda: timed(sizes.seven_cards)), 1, bare, "ms")
    report("Planner, level 8 city, against the same", timed(sizes.city), 20, bare, "ms")
    report("Its chances face down, 10 samples", timed(sizes.hidden_city), 30, bare, "ms")


def long_games(folder, *counts):
    """Saves with so many entries of one random game that nobody ends, each stopped at a turn's start."""
    table = new_game("--scenario one-to-return --heroes tovak,arythea --draws app")
    lines = random_lines(table, 1, WEIGHTS | {"announce": 0})
    for count in counts:
        for line in islice(lines, count - len(table.entries)):
            play(table, line)
        while table.pos.game.agenda or table.pos.turn_begun:
            play(table, next(lines))
        with Table(table.history) as copy:
            play(copy, f"save {folder / f'{count}.toml'}")
        yield folder / f"{count}.toml"


def open_saves(long, longest, folder):
    parse, opened, opened_longest = medians(
        5,
        lambda: timed(lambda: tomllib.loads(long.read_text("utf-8"))),
        lambda: timed(lambda: Table.open(long).close()),
        lambda: timed(lambda: Table.open(longest).close()),
    )
    report("Open 1,500 entries, against tomllib", opened, 2, parse, "ms")
    report("Open 15,000 entries, against 1,500", opened_longest, 12, opened, "ms")
    folder.mkdir()
    for number in range(200):
        shutil.copy(WHOLE_GAME, folder / f"{number}.toml")
    listed, one = medians(
        5, lambda: timed(lambda: campaign.survey(folder)), lambda: timed(lambda: Table.open(WHOLE_GAME).close())
    )
    report("List 200 games, against opening one of them", listed, 2, one, "ms")


def first_frame(command, marker):
    with Terminal(command, marker) as terminal:
        return terminal.first_frame * 1000


def alone(path):
    """The app on that save, away from the other copies of its game."""
    home = Path(tempfile.mkdtemp(dir=Path(path).parent))
    os.environ["MKTRACKER_HOME"] = str(home)
    return Terminal([*TRACKER, shutil.copy(path, home)], "Undo")


def paint(short, long, whole, combat):
    with ExitStack() as stack:
        bare = stack.enter_context(Terminal(BARE, "ready"))
        early, late, finished, fighting = (stack.enter_context(alone(path)) for path in (short, long, whole, combat))
        for terminal in (bare, early, late, finished, fighting):
            terminal.settle(0.5)
        memory = finished.resident_mib(), 2.5, bare.resident_mib()

        def mean(terminal, *presses):
            """The first time is not counted, as it may change what the panels show."""
            return lambda: [sum(map(terminal.press, presses)) for _ in range(2)][1] * 1000 / len(presses)

        def first_arrow():
            taken = late.press(RIGHT)
            late.press(LEFT)
            return taken * 1000

        def end_turn():
            taken = late.press("\r")
            late.press("\t")
            return taken * 1000

        # A red crystal gained and spent; then from the combat to the table and back; then a turn's end.
        label, opening, cursor, at_first, at_last, staged, handed = medians(
            15,
            mean(bare, "a", "b"),
            first_arrow,
            mean(late, RIGHT, LEFT),
            mean(early, "R", "E"),
            mean(late, "R", "E"),
            mean(fighting, "\t", "\t"),
            end_turn,
        )
    report("Cursor key to paint, against a bare label", cursor, 5, label, "ms")
    report("The first one, which opens the details", opening, 30, label, "ms")
    report("A line saved and painted, at entry 10", at_first, 14, label, "ms")
    report("A line saved and painted, at entry 1,500", at_last, 14, label, "ms")
    report("A change of stage: combat and table", staged, 30, label, "ms")
    report("A turn's end, with its hand-over", handed, 30, label, "ms")
    report("Memory with a whole game, against a bare app", *memory, "MiB")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["MKTRACKER_HOME"] = str(folder / "home")
        bare, start = medians(9, lambda: first_frame(BARE, "ready"), lambda: first_frame(TRACKER, "New game"))
        report("First frame, against a bare app", start, 1.6, bare, "ms")
        short, long, longest = long_games(folder, 10, 1500, 15000)
        open_saves(long, longest, folder / "many")
        combat = folder / "combat.toml"
        new_game(f"{CONQUEST} --tiles 10,9", "set enemy 10.sw golems, guardsmen", "move nw nw", path=combat).close()
        paint(short, long, shutil.copy(WHOLE_GAME, folder), combat)
        plan_fights(bare)
        count_keys()


if __name__ == "__main__":
    main()
