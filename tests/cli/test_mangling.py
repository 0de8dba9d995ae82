"""Mangled saves and random lines get a clear refusal or a game that plays on, and nothing else."""

import copy
import json
import random
import tomllib
from datetime import date, datetime
from functools import cache
from itertools import islice

import pytest
import tomli_w

from tests.cli.commands import run
from tests.support import new_game, play, random_lines
from tracker.game.records import write_entry
from tracker.reports import view
from tracker.rules import choices
from tracker.rules.engine.verbs import CORRECTIONS, VERBS
from tracker.saves import history
from tracker.table import Table

GAMES = [
    "--scenario solo-conquest --heroes tovak",
    "--scenario dungeon-lords --heroes tovak,goldyx --players Ann,Bob --sets all --draws app",
    "--scenario volkares-return --heroes wolfhawk --draws app",
]
ODD = [0, -1, 7, 10**9, -(10**9), 2**63 - 1, 1.5, True, "", "?", "*", "?x:y", "*gray", "a|b", "9,9", "\x1b", [], {}]
ODD += [["x"], [[]], [1], {"set": 1}, date(2024, 1, 1), datetime(1, 1, 1), datetime(9999, 12, 31, 23, 59)]


@cache
def document(options):
    table = new_game(options)
    for line in islice(random_lines(table, 5), 40):
        play(table, line)
    play(table, "set unit peasants", "pack hand march, wound", "pack source red, gold")
    head = {"format": 1, "game": "mage-knight", **history.header_of(table.history.setup, table.pos.catalog)}
    summary = view.summary(table.pos) | {"played": table.entries[-1].time}
    return head | {"summary": summary, "entry": [write_entry(entry) for entry in table.entries]}


def slots(value):
    """Every container in a document, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


def mangled(original, dice):
    """One to three values are removed, made odd, or swapped for another that the same key has elsewhere."""
    changed = copy.deepcopy(original)
    for _ in range(dice.choice([1, 1, 2, 3])):
        everywhere = list(slots(changed))
        part = dice.choices([changed, changed.get("setup"), changed.get("summary")], [12, 1, 1])[0]
        holder, key = dice.choice(list(slots(part)) or everywhere)
        alike = [one[name] for one, name in everywhere if name == key and type(one[name]) is type(holder[key])]
        way = dice.random()
        if way < 0.15:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(dice.choice(alike if way < 0.7 else ODD))
    return changed


def overwritten(original, dice):
    """The last entry also gives one of the game's places or tracks a value that belongs elsewhere, or nowhere."""
    changed = copy.deepcopy(original)
    events = [event for entry in changed["entry"] for event in entry["events"]]
    places = sorted({event.get("fill") or event.get("to", "source") for event in events if "set" not in event})
    tracks = sorted({event["set"] for event in events if "set" in event})
    names = sorted({str(event.get("move", event.get("to", ""))) for event in events})
    name = dice.choice(dice.choice([names, [odd for odd in ODD if isinstance(odd, str)]]))
    changed["entry"][-1]["events"].append(
        dice.choice(
            [
                {"fill": dice.choice(places), "with": [name] * dice.randrange(3)},
                {"move": name, "to": dice.choice(places)},
                {"set": dice.choice(tracks), "to": dice.choice([name, 0, -1, 99, 10**9])},
            ]
        )
    )
    return changed


def clear(result):
    """Whether the command succeeded. If not, it must have refused with one message."""
    return result.status == 0 or not result.refusal


def exercise(path, dice):
    """Every reader, and then some play. False if the file is refused."""
    before = path.read_bytes()
    assert clear(run("campaign", path.parent))
    if not clear(run("show", path)):
        assert not clear(run("log", path, stdin="end"))
        assert path.read_bytes() == before
        return False
    assert clear(run("pack", path))
    assert all(clear(run("export", path, path.with_suffix(suffix))) for suffix in (".html", ".md", ".txt"))
    assert clear(run("export", path, path.with_suffix(".html"), "--entries"))
    table = Table(history.read(path))
    for turn in range(8):
        line = dice.choice(choices.options(table.pos) or ["end"]) if turn < 6 else "undo"
        table.submit(line)
    assert clear(run("log", path, "--json", stdin="amend 38 note changed\nundo\nnote still here"))
    return True


@pytest.mark.parametrize("options", GAMES)
def test_a_save_with_mangled_values(tmp_path, options):
    opened = []
    for seed in range(10):
        dice, path = random.Random(seed), tmp_path / str(seed) / "game.toml"
        path.parent.mkdir()
        path.write_text(tomli_w.dumps((mangled, overwritten)[seed % 2](document(options), dice)), encoding="utf-8")
        opened.append(exercise(path, dice))
    assert set(opened) == {True, False}


def test_a_save_with_mangled_bytes(save):
    original, opened = save.read_bytes(), []
    for seed in range(60):
        dice = random.Random(seed)
        start = dice.randrange(len(original))
        noise = dice.choice([b"", b"\n", b'"', b"[", b"]", b"\0", b"\xff", b"9", original[dice.randrange(999) :][:40]])
        save.write_bytes(original[:start] + noise + original[start + dice.choice([0, 1, 1, 30, 10**6]) :])
        opened.append(exercise(save, dice))
    assert set(opened) == {True, False}


def nonsense(dice):
    """A line made of the language's own words, in any order."""
    words = "tovak goldyx tovak: none ? ! ; , + -1 +2 0 3 999 1e9 ² 1.ne start.c c5.c ne w to with on at all . / # é"
    words += " prowlers prowlers.2 guardsmen/2 peasants fireball march wound red gold fire siege hand top spells app"
    head = dice.choice([*VERBS, *(f"set {fact}" for fact in CORRECTIONS), "undo", "redo", "amend", "amend 2", ""])
    return " ".join([head, *dice.choices(words.split(), k=dice.choice([0, 1, 1, 2, 2, 3, 5]))])


@pytest.mark.parametrize("options", GAMES)
def test_random_lines_are_played_or_clearly_refused_and_the_file_still_opens(tmp_path, options):
    dice, path = random.Random(options), tmp_path / "game.toml"
    with new_game(options, path=path) as table:
        for _ in range(600):
            sensible = dice.random() < 0.1 and choices.options(table.pos)
            line = dice.choice(sensible) if sensible else nonsense(dice)
            before = table.pos.game.copy()
            if table.submit(line).refusal:
                assert table.pos.game == before, line
    assert history.read(path).pos.game == table.pos.game
    assert tomllib.loads(path.read_text(encoding="utf-8"))["summary"]["entries"] == len(table.entries) - 1


def test_random_bytes_in_a_pipe_each_get_an_answer(save):
    dice = random.Random(1)
    lines = [b"x" + dice.randbytes(dice.randrange(30)).replace(b"\n", b"").replace(b"\r", b"") for _ in range(30)]
    result = run("log", save, "--json", stdin=b"# noise\n" + b"\n".join([*lines, b"a" * 100_000]))
    assert clear(result)
    assert [json.loads(reply)["ok"] for reply in result.out.splitlines()] == [True] * 2 + [False] * 31
