"""The list of saved games, and the record across them."""

import csv
import io
import re
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from tests.cli.commands import done, run
from tests.support import new_game
from tracker.reports import campaign
from tracker.reports.campaign import Tally
from tracker.reports.plot import plot
from tracker.storage import saves_folder


@pytest.fixture
def folder(monkeypatch):
    """Three games of one round, in which fame is all that scores, and a fourth in progress. Each is a day later."""
    games = {
        "c": ("tovak,arythea --players Ann,Bob --campaign Winter", (2, 1)),
        "a": ("goldyx,tovak --players ann,Bob --campaign Winter", (0, 2)),
        "d": ("tovak,arythea --players Ann", (1, 1)),
        "b": ("norowas,tovak --players Cy,Ann", None),
    }
    for day, (name, (heroes, fame)) in enumerate(games.items(), 1):
        monkeypatch.setattr("tracker.table.table._now", lambda day=day: datetime(2024, 5, day, 12).astimezone(UTC))
        lines = [f"set fame {fame[0]}; announce", f"set fame {fame[1]}; end"] if fame else ["end"]
        options = f"--scenario full-conquest --rounds 1 --tiles 1,2 --heroes {heroes}"
        new_game(options, *lines, path=saves_folder() / f"{name}.toml").close()
    return saves_folder()


def test_games_are_listed_newest_first_with_their_state(folder):
    found = campaign.survey(folder)
    assert ([game.path.stem for game in found.games], found.unreadable) == (["b", "d", "a", "c"], [])
    playing, *_, first = found.games
    assert (playing.over, playing.scores, playing.state) == (False, (), "Day 1, round 1 of 1: Tovak's turn.")
    assert (first.scenario, first.party, first.campaign) == ("Full Conquest", "Tovak (Ann), Arythea (Bob)", "Winter")
    assert (first.over, first.scores, first.winners, first.date) == (True, (2, 1), ("Tovak",), "2024-05-01")


def test_the_record_by_player_hero_and_scenario(folder):
    record = campaign.record(campaign.survey(folder).games)
    assert record.players == [Tally("Bob", 2, 1, 2, 1.5), Tally("Ann", 3, 2, 2, 1.0)]
    assert record.heroes == [
        Tally("Tovak", 3, 3, 2, 5 / 3),
        Tally("Arythea", 2, 1, 1, 1.0),
        Tally("Goldyx", 1, 0, 0, 0),
    ]
    assert record.scenarios == [Tally("Full Conquest", 3, 3, 2, 5 / 3)]
    assert [score for _, score in record.trend] == [2, 2, 1]


def test_the_command_prints_the_record_of_all_games_or_of_one_campaign(folder):
    text = done("campaign")
    assert text.startswith("All games: 3 finished, 1 in progress.")
    assert re.search(r"^Tovak +3 +3 +2 +1\.7$", text, re.MULTILINE)
    assert re.search(r"2024-05-01 +2024-05-03", text)
    assert "2 finished, 0 in progress" in done("campaign", folder, "--name", "winter")
    assert "The campaigns there: Winter" in run("campaign", "--name", "summer").refusal


def test_the_csv_has_a_row_for_each_hero_of_each_game(folder):
    rows = list(csv.DictReader(io.StringIO(done("campaign", "--csv"))))
    assert [(row["file"], row["hero"], row["player"], row["score"], row["won"]) for row in rows[:2] + rows[-1:]] == [
        ("c.toml", "Tovak", "Ann", "2", "1"),
        ("c.toml", "Arythea", "Bob", "1", "0"),
        ("b.toml", "Tovak", "Ann", "", ""),
    ]
    assert len(rows) == 8


def test_an_unreadable_file_is_named_and_what_is_no_game_is_passed_over(folder):
    data = (folder / "a.toml").read_bytes()
    for name in ("a.toml.backup-1", "a.toml.damaged-12", ".a.toml.tmp"):
        (folder / name).write_bytes(data)
    (folder / "lake.toml").write_text('format = 1\ngame = "lake"\n')
    (folder / "notes.txt").write_text('We played "mage-knight".')
    (folder / "old.toml").mkdir()
    (folder / "broken.toml").write_text("not = [toml")
    result = run("campaign")
    assert (result.status, result.err.count("\n")) == (0, 1)
    assert "broken.toml" in result.err
    assert "3 finished, 1 in progress" in result.out


@pytest.mark.parametrize(("old", "new"), [(r"\[summary\].*?\n\n", ""), (r"scores = \S+", 'scores = ["x",')])
def test_without_a_usable_summary_the_entries_are_read(folder, old, new):
    before, path = campaign.survey(folder), folder / "a.toml"
    path.write_text(re.sub(old, new, path.read_text(encoding="utf-8"), flags=re.DOTALL), encoding="utf-8")
    assert campaign.survey(folder) == before


def test_a_game_whose_end_was_cut_off_does_not_count_as_finished(folder):
    (folder / "a.toml").write_bytes((folder / "a.toml").read_bytes()[:-40])
    assert "2 finished, 2 in progress" in done("campaign")


def test_a_list_of_games_reads_no_entries_and_imports_no_rules(folder):
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b"events = [", b"events = oops ["))
    code = (
        "import sys, pathlib; from tracker.reports.campaign import survey;"
        "print(len(survey(pathlib.Path(sys.argv[1])).games), {'tracker.rules', 'pydantic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, folder], text=True).strip() == "4 set()"


def test_no_games_yet():
    assert "no saved games" in done("campaign")


def test_the_plot_puts_each_value_at_its_height():
    assert plot([10, 30, 20], 11, 5, ("a", "z"), plain=True).split("\n") == [
        "30 +   o.",
        "20 + ..  .o",
        "10 +o",
        "   +-------",
        "    a     z",
    ]


@pytest.mark.parametrize("values", [[7], [5, 5], [-40, 160], list(range(300))])
@pytest.mark.parametrize(("width", "height"), [(1, 1), (8, 3), (79, 12)])
def test_the_plot_stays_within_its_size(values, width, height):
    lines = plot(values, width, height, ("2024-05-01", "2024-06-01")).split("\n")
    assert len(lines) == height
    assert max(map(len, lines)) <= width


def test_the_example_is_not_one_of_the_users_games(monkeypatch):
    monkeypatch.delenv("MKTRACKER_HOME")
    monkeypatch.chdir(campaign.example().parent.parent)
    assert "example.toml" in [game.path.name for game in campaign.survey(campaign.example().parent).games]
    assert "example.toml" not in [game.path.name for game in campaign.own_games().games]
