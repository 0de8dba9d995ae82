"""The record entry by entry, the lines, and which files an export replaces."""

import re
import shlex
from itertools import islice
from xml.etree import ElementTree

import pytest

from tests.cli.commands import done, run, saved
from tests.support import CONQUEST, new_game, play, random_lines
from tracker.catalog import load
from tracker.reports import chronicle
from tracker.reports.chronicle import record
from tracker.saves import history, own_cards

GAME = f"{CONQUEST} --tiles 1,2"
EVENING = (
    *("tactic 4", "tactic 2", "move ne", "fame +2", "note What a start", "end"),
    *("fly 1.ne !", "arythea: fame +1", "set space 1.c", "end again", "end", "announce", "end"),
)
TROLL = '[enemies.troll]\nname = "Troll"\nnote = "a\\nb"\npile = "green"\narmor = 5\nfame = 4\nattacks = [{value = 4}]'


@pytest.fixture
def finished(tmp_path):
    """Tovak ends with fame 2 and Arythea with 1, and nobody has scored anything else."""
    return saved(tmp_path / "game.toml", *EVENING, options=f"{GAME} --seed 1 --rounds 1 --players Ann,Bob")


def exported(path, suffix, flags=("--entries",)):
    done("export", path, path.with_suffix(suffix), *flags)
    return path.with_suffix(suffix).read_text(encoding="utf-8")


def test_entries_are_gathered_into_rounds_and_turns():
    rounds = record.rounds(new_game(GAME, *EVENING, "move e", "end").history)
    assert [one.title for one in rounds] == ["Day 1", "Night 1"]
    assert [(turn.title, [step.number for step in turn.steps], turn.fame) for turn in rounds[0].turns] == [
        ("Setting up", [0, 1, 2], (0, 0)),
        ("Tovak", [3, 4, 5, 6], (2, 0)),
        ("Arythea", [7, 8, 9, 10], (2, 1)),
        ("Arythea", [11], (2, 1)),
        ("Tovak", [12], (2, 1)),
        ("Arythea", [13], (2, 1)),
    ]
    assert [(turn.title, len(turn.steps)) for turn in rounds[1].turns] == [("Tovak", 2)]


def test_the_page_holds_the_map_the_chart_the_log_and_the_score_and_fetches_nothing(finished):
    html = exported(finished, ".html")
    assert not re.search(r"""<script|<link|<img|src=|url\(|@import|href="[^#]""", html)
    page = ElementTree.fromstring(re.sub("<!doctype html>|<head>.*</head>", "", html, flags=re.DOTALL))
    land, chart = (page.find(f".//svg[@class='{name}']") for name in ("map", "chart"))
    assert len(land.findall(".//use[@class='space']")) == 3 * 7
    assert len(land.findall(".//circle[@class='figure']")) == 2
    arythea, tovak = ([float(y) for y in re.findall(r",(\S+)", one.get("points"))] for one in chart.iter("polyline"))
    zero = tovak[0]
    assert [(zero - y) / (zero - arythea[-1]) for y in tovak] == pytest.approx([0, 2, 2, 2, 2, 2], abs=0.01)
    assert [note.text for note in page.iter("q")] == ["What a start"]
    assert [line.text for line in page.findall(".//li[@class='forced']//code")] == ["fly 1.ne !"]
    assert [cell.text for cell in page.find(".//tfoot/tr")] == ["Total", "2", "1"]


def test_the_markdown_holds_the_same(finished):
    text = exported(finished, ".md")
    for part in ("**Tovak wins", "**Tovak (Ann)**", "| **Total** | **2** | **1** |", "| Day 1 | 2 | 1 |", "[start]"):
        assert part in text
    assert "- **5** **Note:** What a start\n" in text
    assert "- **7** `fly 1.ne !` **(overruled)**" in text


def test_the_bbcode_holds_the_same(finished):
    text = exported(finished, ".bbcode")
    for part in ("[b]Tovak wins", "[b]Tovak (Ann)[/b]", "(start)", "[b]5[/b] [b]Note:[/b] What a start\n"):
        assert part in text
    assert "[b]7[/b] [c]fly 1.ne ![/c] [b](overruled)[/b]" in text
    assert re.search(r"\nTotal +2 +1\[/c\]", text)


@pytest.mark.parametrize("scenario", [key for key, one in load().scenarios.items() if one.set != "base"])
def test_an_expansions_pieces_and_status_are_in_the_chronicle(tmp_path, scenario):
    heroes = ["tovak", "arythea", "goldyx", "norowas"][: load().scenarios[scenario].player_counts[0]]
    story = new_game(f"--scenario {scenario} --heroes {','.join(heroes)} --draws app").history
    for name in ("out.html", "out.md", "out.bbcode", "out.txt"):
        assert chronicle.export(story, tmp_path / name, entries=True) == []
    page = ElementTree.fromstring(re.findall("(?s)<body>.*</body>", (tmp_path / "out.html").read_text("utf-8"))[0])
    assert set(story.pos.special.status(story.pos)) <= set(page.itertext())
    assert {piece.name for piece in story.pos.special.pieces(story.pos)} <= set(page.find(".//figure").itertext())


def replayed(path, monkeypatch):
    """The game that comes of doing what the exported file's first two lines say."""
    monkeypatch.chdir(path.parent)
    new, log = (shlex.split(line)[2:] for line in path.read_text(encoding="utf-8").split("\n")[:2])
    done(*new)
    done(*log)
    return history.read(path.parent / log[1])


@pytest.mark.parametrize(
    "options",
    [
        '--scenario solo-conquest --heroes goldyx --dummy krang --sets all --seed=-5 --campaign "Zoë\'s year"',
        f"{CONQUEST} --draws app --players='-A,B b' --rounds 4 --map open-3 --countryside 6 --core 0 --cities 1 "
        "--city-levels 7 --variants no-player-combat",
        "--scenario full-conquest --heroes tovak,goldyx,krang,wolfhawk --team tovak,goldyx --team krang,wolfhawk",
        "--scenario volkares-return --heroes tovak --combat-level heroic --race-level tight --draws app",
    ],
)
def test_the_lines_replay_into_the_same_game(tmp_path, monkeypatch, options):
    table = new_game(options, "note a; b # c")
    for line in islice(random_lines(table, 4), 50):
        play(table, line)
    assert chronicle.export(table.history, tmp_path / "our game.txt") == []
    again = replayed(tmp_path / "our game.txt", monkeypatch)
    assert again.pos.game == table.pos.game
    assert [(one.line, one.events) for one in again.entries] == [(one.line, one.events) for one in table.entries]


@pytest.mark.parametrize("draws", ["app", "table"])
def test_an_amended_game_replays_with_the_draws_that_it_had(tmp_path, monkeypatch, draws):
    asked = ["draw ? at 4.w"] if draws == "table" else []
    table = new_game(f"{GAME} --draws {draws}", "note nothing yet", "set space 1.e", "explore 4 ne", *asked)
    for line in islice(random_lines(table, 1), 5):
        play(table, line)
    play(table, "amend 1 set space 2.ne; explore 5 e" + "; draw ? at 5.e" * len(asked))
    assert chronicle.export(table.history, tmp_path / "game.txt") == []
    assert "\ndrew green " in (tmp_path / "game.txt").read_text()
    assert replayed(tmp_path / "game.txt", monkeypatch).pos.game == table.pos.game


def test_the_lines_carry_the_games_own_cards_and_no_others(tmp_path, monkeypatch):
    (cards := tmp_path / "cards.toml").write_text(TROLL)
    table = new_game(f"{GAME} --data {shlex.quote(str(cards))}", "draw troll at 1.nw")
    plain = new_game(GAME, "fame +1")
    own_cards.folder().mkdir(parents=True)
    cards.rename(own_cards.folder() / "other.toml").write_text(TROLL.replace("troll", "ogre"))
    for name, story in (("own.txt", table.history), ("plain.txt", plain.history)):
        chronicle.export(story, tmp_path / name)
        again = replayed(tmp_path / name, monkeypatch)
        assert (again.pos.game, again.pos.catalog.own) == (story.pos.game, story.pos.catalog.own)


def test_a_line_that_would_not_replay_becomes_a_comment_with_a_warning(finished):
    finished.write_bytes(finished.read_bytes().replace(b'line = "fame +2"', b'line = "save elsewhere.toml"'))
    result = run("export", finished, finished.with_suffix(".txt"))
    assert result.status == 0
    assert "entry 4 is refused" in result.err
    assert "\n# Refused: save elsewhere.toml\n" in finished.with_suffix(".txt").read_text(encoding="utf-8")


def test_no_save_is_overwritten_but_an_earlier_export_is(finished, tmp_path):
    data = finished.read_bytes()
    saves = {"self.txt": data, "cut.md": data[:40], "wide.html": data.decode().encode("utf-16")}
    for name, content in saves.items():
        (tmp_path / name).write_bytes(content)
    for name, content in saves.items():
        assert "is a saved game" in run("export", tmp_path / "self.txt", tmp_path / name).refusal
        assert (tmp_path / name).read_bytes() == content
    for suffix in (".HTML", ".md", ".bbcode", ".txt"):
        story, _, again = (exported(finished, suffix, flags) for flags in ((), ("--entries",), ()))
        assert story == again


@pytest.mark.parametrize(
    ("name", "old"),
    [
        ("old.html", '<!doctype html>\n<html lang="en"><body><header><p class="kicker">A Mage Knight chronicle</p>'),
        ("old.md", "# Solo Conquest\n\n**Victory**\n\n## Fame at the end of each round\n\n| | Tovak |\n"),
    ],
)
def test_an_export_of_the_first_release_is_replaced(finished, tmp_path, name, old):
    (tmp_path / name).write_text(old)
    done("export", finished, tmp_path / name)
    assert "What a start" in (tmp_path / name).read_text("utf-8")


@pytest.mark.parametrize("suffix", [".md", ".bbcode"])
def test_a_post_that_only_quotes_a_story_is_not_replaced(finished, suffix):
    post = "Dear all, here is my game.\n\n" + exported(finished, suffix, ())
    finished.with_suffix(suffix).write_text(post, "utf-8")
    assert "no earlier export" in run("export", finished, finished.with_suffix(suffix)).refusal
    assert finished.with_suffix(suffix).read_text("utf-8") == post


@pytest.mark.parametrize("name", ["out.pdf", "out", "game.toml"])
def test_an_unknown_suffix_is_refused(finished, tmp_path, name):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "end the name with .html" in run("export", finished, tmp_path / name).refusal
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
