"""The list of saved games, and the record across them."""

import csv
import io
import re
import subprocess
import sys
from datetime import UTC, date, datetime

import pytest

from tests.campaigns import SOLO, old_result, saved, what_if
from tests.cli.commands import done, run
from tests.support import new_game
from tracker.reports import campaign
from tracker.reports.campaign.coverage import coverage
from tracker.reports.campaign.kinds import kind_of
from tracker.reports.campaign.tallies import Scores, Tally, tally
from tracker.reports.plot import bar, plot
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


def record_of(folder):
    return tally(campaign.survey(folder).games)


def csv_rows():
    return list(csv.DictReader(io.StringIO(done("campaign", "--csv"))))


def test_the_record_by_player_hero_and_scenario(folder):
    record = record_of(folder)
    assert record.players == [
        Tally("Ann", 3, (True, False, True), "2024-05-03"),
        Tally("Bob", 2, (False, True), "2024-05-02"),
    ]
    assert [(one.name, one.games, one.wins) for one in record.heroes] == [
        ("Tovak", 3, 3),
        ("Arythea", 2, 1),
        ("Goldyx", 1, 0),
    ]
    assert record.scenarios == [Tally("Full Conquest", 3, (), "2024-05-03")]
    [kind] = record.kinds
    assert kind.players == [Scores("Bob", 2, 1, 2, 1.5), Scores("Ann", 3, 2, 2, 1.0)]
    assert kind.heroes == [
        Scores("Tovak", 3, 3, 2, 5 / 3),
        Scores("Arythea", 2, 1, 1, 1.0),
        Scores("Goldyx", 1, 0, 0, 0),
    ]
    assert kind.trend == [2, 2, 1]
    assert [(side.name, side.score) for _, side in kind.bests[:3]] == [("Ann", 2), ("Bob", 2), ("Bob", 1)]


def test_the_command_prints_the_record_of_all_games_or_of_one_campaign(folder):
    text = done("campaign")
    assert text.startswith("All games: 3 finished, 1 in progress.")
    assert re.search(r"^Tovak +3 +3 +2 +1\.7$", text, re.MULTILINE)
    assert re.search(r"2024-05-01 +2024-05-03", text)
    assert "2 players; 1 round; cities 4, 4; base game" in text
    assert "Ann: Fame 2\n" in text
    assert "Heroes still unplayed: Norowas, Wolfhawk, Krang, Braevalar." in text
    assert "2 finished, 0 in progress" in done("campaign", folder, "--name", "winter")
    assert "The campaigns there: Winter" in run("campaign", "--name", "summer").refusal


def kind(options):
    return kind_of(new_game(options).history.setup)


def test_a_term_that_is_stated_as_the_scenario_has_it_makes_no_other_kind():
    stated = "--rounds 6 --city-levels 5,8 --map wedge --countryside 7 --draws app --dummy norowas --players Ann"
    assert kind(f"--scenario solo-conquest --heroes goldyx {stated}") == kind(SOLO)
    assert kind(SOLO).terms == ["solo", "6 rounds", "cities 5, 8", "base game"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--rounds 4", "4 rounds"),
        ("--city-levels 8,11", "cities 8, 11"),
        ("--sets lost-legion", "with The Lost Legion"),
        ("--variants megapolis", "megapolis"),
        ("--countryside 5", "5 countryside tiles"),
    ],
)
def test_any_other_term_makes_another_kind_and_is_named(options, words):
    other = kind(f"{SOLO} {options}")
    assert other != kind(SOLO)
    assert words in other.terms


def test_volkares_levels_are_terms_also_where_the_easiest_held():
    setup = new_game("--scenario volkares-return --heroes tovak").history.setup
    unstated = kind_of(setup.model_copy(update={"combat_level": None, "race_level": None}))
    assert (unstated, unstated.combat_level, unstated.race_level) == (kind_of(setup), "daring", "fair")
    assert kind("--scenario volkares-return --heroes tovak --race-level tight") != unstated


def test_scores_of_different_kinds_are_never_mixed(folder):
    old_result(1, 150)
    old_result(2, 100)
    old_result(3, 300, city_levels=[1, 1])
    kinds = record_of(folder).kinds
    assert [(one.kind.title, one.trend) for one in kinds] == [
        ("Full Conquest", [2, 2, 1]),
        ("Solo Conquest", [150, 100]),
        ("Solo Conquest", [300]),
    ]
    assert kinds[1].players == [Scores("Ann", 2, 2, 150, 125)]


def test_the_trend_sets_the_last_three_against_those_before():
    for day, score in enumerate((100, 120, 130, 140, 180), 1):
        old_result(day, score)
    assert record_of(saves_folder()).kinds[0].lately == (150, 110)


def test_allies_share_one_score_and_one_who_plays_both_counts_once():
    options = "--scenario full-cooperation --heroes tovak,goldyx --players Ann,ann --tiles 1,2,3"
    saved("both", 1, options, "tovak: set fame 2", "goldyx: set fame 1", "concede")
    record = record_of(saves_folder())
    assert [side.score for _, side in record.kinds[0].bests] == [1]
    assert [one.games for one in (*record.players, *record.heroes)] == [1, 1, 1]
    assert [row["score_lowest_fame"] for row in csv_rows()] == ["1", "1"]


def test_months_without_a_game_are_kept():
    old_result(1, 100)
    old_result(2, 100)
    old_result(70, 100)
    assert record_of(saves_folder()).months == [(date(2024, 5, 1), 2), (date(2024, 6, 1), 0), (date(2024, 7, 1), 1)]


def test_what_is_unplayed_leaves_out_games_in_progress(folder):
    found = coverage(record_of(folder))
    assert found.unplayed_heroes == ["norowas", "wolfhawk", "krang", "braevalar"]
    assert set(found.scenarios) - set(found.unplayed_scenarios) == {"full-conquest"}
    assert found.games["full-conquest", "tovak"] == 3


def test_the_csv_keeps_its_first_columns_and_adds_the_terms_and_categories():
    saved("g", 1, f"{SOLO} --tiles 1,2 --variants megapolis", "set fame 2", "crystal red +2", "wounds +1", "concede")
    [row] = csv_rows()
    assert ",".join(list(row)[:11]) == "date,file,campaign,scenario,round,over,hero,player,fame,score,won"
    terms = {"players": "1", "rounds": "6", "city_levels": "5, 8", "sets": "base", "variants": "megapolis"}
    points = {"score": "1", "score_fame": "2", "score_loot": "1", "score_beating": "-2", "score_knowledge": "0"}
    assert row == row | terms | points | {"given_up": "1", "tracked": "1", "won": "0"}


def test_a_save_from_release_1_gets_the_same_facts_by_being_read_whole(folder):
    before = done("campaign"), done("campaign", "--csv")
    for path in folder.iterdir():
        path.write_text(re.sub(r"(?m)^categories = .*\n", "", path.read_text("utf-8")), "utf-8")
    assert not any(game.categories for game in campaign.survey(folder).games)
    assert (done("campaign"), done("campaign", "--csv")) == before


def test_a_game_that_was_given_up_says_so():
    saved("g", 1, f"{SOLO} --tiles 1,2", "concede")
    [game] = record_of(saves_folder()).results
    assert (game.record.conceded, game.outcome) == (True, "Given up")


def test_results_from_the_pad_count_each_for_itself_and_are_told_from_saves(folder):
    old_result(1, 150)
    old_result(1, 150).rename(folder / "renamed")
    games = campaign.survey(folder).games
    assert [game.tracked for game in games].count(False) == 2
    assert len(record_of(folder).results) == 5
    rows = [row for row in csv_rows() if row["tracked"] == "0"]
    assert [(row["score"], row["fame"], row["round"], row["city_levels"]) for row in rows] == [
        ("150", "", "", "5, 8")
    ] * 2


@pytest.mark.parametrize(("old", "new"), [("[150]", "[1, 2]"), ("solo-conquest", "solo-cake"), ("[summary]", "[x]")])
def test_a_damaged_result_is_named_and_the_rest_count(folder, old, new):
    path = old_result(1, 150)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    result = run("campaign")
    assert (result.status, f"{path.name} is damaged" in result.err) == (0, True)
    assert "3 finished" in result.out


def test_a_what_if_copy_is_listed_as_a_game_of_its_own_but_is_not_in_the_record(folder):
    before = done("campaign"), done("campaign", "--csv")
    what_if(folder / "a.toml")
    games = campaign.survey(folder).games
    assert [game.path.stem for game in campaign.distinct(games) if game.what_if] == ["what-if"]
    assert len(campaign.distinct(games)) == 5
    assert (done("campaign"), done("campaign", "--csv")) == before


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


@pytest.mark.parametrize(("value", "cells"), [(160, "██"), (120, "█▄"), (80, "█"), (1, "▁"), (0, ""), (-9, "")])
def test_a_bar_starts_at_nought_and_rises_in_eighths(value, cells):
    assert bar(value, 160, 2) == cells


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
