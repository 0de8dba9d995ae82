"""The story: what it tells of a game, what it leaves out, and where the players' own words stand."""

import re
import subprocess
import sys
from itertools import islice
from xml.etree import ElementTree

import pytest

from tests.rules.rounds.test_cooperative import siege
from tests.support import CONQUEST, WEIGHTS, WHOLE_GAME, new_game, play, random_lines, refused
from tracker.catalog import load
from tracker.reports.chronicle import bbcode, markdown, page, story
from tracker.reports.chronicle.model import Quote
from tracker.reports.narrator import Log
from tracker.saves import formats, history
from tracker.table import Table, steps

RIVALS = f"{CONQUEST} --tiles 10,9"
SOLO = "--scenario solo-conquest --heroes tovak --dummy goldyx --tiles 10,9"
AT_THE_KEEP = ("move nw nw", "draw crossbowmen")
"""The Crossbowmen have a swift attack of 4 and armor 4, and give 3 fame, which is level 2."""
LEVEL_2 = ("take double time", "take blood rage")
HEROES = ("tovak", "arythea", "goldyx", "norowas", "wolfhawk")
CODES = re.compile(r"\b(start|c?\d+)\.(c|[ns]?[ew])\b|\b[Tt]ile c?\d|[`|?*]\w|[\x00-\x09\x0b-\x1f]|Corrected|[Ee]ntry")


def blocks(table):
    """The chapters' paragraphs and notes in order; a note begins with `>`."""
    found = (block for chapter in story.of(table.history).chapters for block in chapter.blocks)
    return ["> " + " / ".join(block.paragraphs) if isinstance(block, Quote) else str(block) for block in found]


def told(table):
    return "\n".join([*blocks(table), *map(str, story.of(table.history).ending)])


def in_order(text, *parts):
    assert re.search(".*".join(map(re.escape, parts)), text, re.DOTALL), text


def sentence_with(table, words):
    [found] = [one for one in re.split(r"(?<=\.)\s", told(table)) if words in one]
    return found


def test_the_set_up_is_one_line():
    table = new_game(f"{SOLO} --players Sam --city-levels 6,9")
    assert str(story.of(table.history).set_up) == (
        "Tovak (Sam), solo. Six rounds, cities of levels 6 and 9, Goldyx as the dummy. The goal: conquer both cities."
    )


def test_a_fight_is_told_with_its_enemy_and_the_cards_that_blocked_and_won():
    table = new_game(RIVALS, "crystal green +1", "play march strong with green crystal", "play stamina", *AT_THE_KEEP)
    play(
        table,
        "block crossbowmen with cold toughness strong + rage",
        "attack crossbowmen with concentration strong on rage",
    )
    in_order(
        told(table), "north-west", "keep", "Crossbowmen", "Cold Toughness and Rage stopped", "Concentration", "fell"
    )
    assert not re.search("March|Stamina|crystal|wound", told(table))


def test_the_units_that_fought_or_were_hurt_are_named():
    table = new_game(RIVALS, "set units peasants, utem swordsmen", *AT_THE_KEEP, "damage crossbowmen to peasants")
    play(table, "attack crossbowmen with utem swordsmen as 3 + 1")
    in_order(told(table), "with his Utem Swordsmen", "a wound", "his Peasants were hurt")


def test_a_lost_assault_is_no_conquest():
    table = new_game(RIVALS, *AT_THE_KEEP, "done")
    in_order(told(table), "attacked a keep", "Crossbowmen", "driven back with two wounds")
    play(table, "end again", "move nw", "won")
    assert "went back to the keep, and this time beat the Crossbowmen" in told(table)


def test_a_fight_that_is_only_declared_won_was_not_won_at_range():
    assert "afar" in told(new_game(RIVALS, *AT_THE_KEEP, "shoot crossbowmen"))
    assert "afar" not in told(new_game(RIVALS, *AT_THE_KEEP, "won"))


def test_a_skill_for_close_combat_is_not_credited_with_a_shot():
    table = new_game(
        RIVALS, "set skills cold swordsmanship", *AT_THE_KEEP, "use cold swordsmanship", "shoot crossbowmen"
    )
    assert "Cold Swordsmanship" not in told(table)


def test_a_level_up_that_is_picked_in_anothers_turn_stays_with_its_fight():
    table = new_game(RIVALS, *AT_THE_KEEP, "won", "end", "skip", "move e", "tovak: take double time", "take blood rage")
    in_order(told(table), "Crossbowmen", "Level 2", "Double Time", "Blood Rage", "Arythea moved")


def test_a_reward_and_a_recruit_are_told_where_they_were_had():
    table = new_game(f"{CONQUEST} --tiles 4,3", "set space 4.e", "set enemy 4.c monks", "move w", "won", "end")
    play(table, "take fireball", *LEVEL_2, "set space 3.sw", "interact", "recruit peasants")
    in_order(told(table), "mage tower", "Monks", "the spell Fireball", "Level 2")
    assert sentence_with(table, "Peasants") == "At a village Arythea recruited the Peasants."


def test_corrections_are_not_told():
    table = new_game(RIVALS, *AT_THE_KEEP, "won", "end", *LEVEL_2)
    before = blocks(table)
    play(table, "tovak: set cards fireball; set units peasants; set skills double time, shield mastery; set rep 2")
    play(table, "set space 9.c; set wounds 1", "set shield 9.e arythea")
    assert blocks(table) == before


def test_rounds_that_were_caught_up_are_summed_up_once():
    table = new_game(RIVALS, *AT_THE_KEEP, "won", "end", *LEVEL_2, "set round 5", "note back again")
    play(table, "tovak: set fame 48; set units peasants", "arythea: set fame 35; set skills dark paths")
    chapters = story.of(table.history).chapters
    assert [(one.title, one.pos.hero("tovak").fame) for one in chapters] == [("Day 1", 3), ("Day 3", 48)]
    in_order(told(table), "jumps ahead to Day 3", "level 7 with 48 fame", "Peasants", "level 6 with 35", "> back again")


def test_a_duel_is_told_with_its_winner_and_its_wounds():
    table = new_game(RIVALS, "arythea: set space start.nw", "move nw", "duel", "take partly", "arythea: wounds +2")
    play(table, "take tovak")
    in_order(told(table), "Tovak attacked Arythea", "Arythea lost the duel", "Arythea took two wounds")


def test_a_cooperative_assault_is_one_battle():
    table = siege("assault tovak 1, arythea 2", "draw monks", "won", "won")
    _, battle = blocks(table)
    in_order(
        battle,
        "Tovak and Arythea attacked the blue city together",
        "Monks",
        "the Golems and the Swordsmen",
        "Arythea as its leader",
    )
    failed = siege("assault tovak 1, arythea 2", "draw monks", "won", "attack golems", "done")
    in_order(told(failed), "Arythea", "The Swordsmen", "The blue city held out")


def test_a_game_that_is_given_up_says_so():
    table = new_game("--scenario conquer-and-hold --heroes tovak,arythea --draws app", "concede")
    in_order(told(table), "Tovak conceded on Day 1", "Arythea won")


def test_volkare_marches_and_wins_against_a_hero_who_does_nothing():
    table = new_game("--scenario volkares-quest --heroes tovak --draws app", "move ne")
    for line in random_lines(table, 1, dict.fromkeys(WEIGHTS, 0.01) | {"end": 100}):
        play(table, line)
    in_order(told(table), "Volkare marched", "passed through the portal", "The game was lost")
    assert story.of(table.history).result.startswith("Defeat")
    assert "volkare" in {route.who for one in story.of(table.history).chapters for route in one.routes}


@pytest.mark.parametrize("scenario", load().scenarios)
def test_any_game_is_told_in_whole_sentences_without_codes(scenario):
    players = load().scenarios[scenario].player_counts_with(("lost-legion",))[-1]
    table = new_game(f"--scenario {scenario} --heroes {','.join(HEROES[:players])} --sets all --draws app")
    for line in islice(random_lines(table, 2, WEIGHTS | {"enter": 5, "challenge": 4, "block": 3}), 150):
        play(table, line)
    text, whole = told(table), story.of(table.history)
    assert not CODES.search(text)
    assert not re.search(r"  | [,.;]|\bnothing\b(?<!settled nothing)|\b(\w+) \1\b|^[a-z]|[^.!?]$", text, re.MULTILINE)
    assert all(render(whole) for render in (markdown.story, bbcode.story, page.story))


def test_a_whole_game_is_a_few_pages_with_a_chapter_for_each_round():
    whole = story.of(history.read(WHOLE_GAME))
    assert [one.title for one in whole.chapters] == ["Day 1", "Night 1", "Day 2", "Night 2", "Day 3", "Night 3"]
    assert 700 < len(markdown.story(whole).split()) < 1600


def test_the_story_reads_no_line_and_no_stored_sentence(tmp_path):
    text = re.sub(r'(?m)^line = ".*"$', 'line = ""', WHOLE_GAME.read_text("utf-8"))
    (tmp_path / "mute.toml").write_text(re.sub(r'say = "(?!Note: )(?:[^"\\]|\\.)*"', 'say = "-"', text), "utf-8")
    assert told(Table(history.read(tmp_path / "mute.toml"))) == told(Table(history.read(WHOLE_GAME)))


def test_a_note_on_a_past_turn_follows_that_turn():
    table = new_game(RIVALS, *AT_THE_KEEP, "won", "end", *LEVEL_2, "move e", "end", "rest", "end")
    _, arytheas, tovaks = steps.turn_ends(table.history, 3)
    play(table, f"insert {arytheas.number} note hers", f"insert {tovaks.number} note his; #1 // and more")
    in_order(
        told(table), "Crossbowmen", "Blood Rage.\n> his; #1 / and more\n", "resting", "Arythea moved", ".\n> hers\n"
    )


def test_a_note_stays_in_its_round_and_one_in_a_fight_follows_the_fight():
    table = new_game(RIVALS, "note first", *AT_THE_KEEP, "note ouch", "done", "end", "announce", "end", "note dusk")
    day, night = story.of(table.history).chapters
    assert [block.paragraphs for block in day.blocks if isinstance(block, Quote)] == [("first",), ("ouch",)]
    assert night.blocks == (Quote(("dusk",)),)
    in_order(told(table), "> first", "driven back", "> ouch", "At nightfall")


def test_the_last_introduction_and_conclusion_hold_and_none_removes_them():
    table = new_game(SOLO, "introduction old", "conclusion So; #1 // The End!", "Introduction New // er")
    whole = story.of(table.history)
    assert (whole.introduction, whole.conclusion) == (("New", "er"), ("So; #1", "The End!"))
    in_order(markdown.story(whole), "\n\nNew\n\ner\n\n**Set-up", "Total", "## Conclusion\n\nSo; \\#1\n\nThe End!\n")
    in_order(bbcode.story(whole), "\n\nNew\n\ner\n\n[b]Set-up", "Total", "Conclusion", "\n\nSo; #1\n\nThe End!\n")
    play(table, "introduction none")
    assert story.of(table.history).introduction == ()
    assert Log(table.history).of(4)[0].text == "The story has no introduction."
    assert "`conclusion none` removes it" in refused(table, "conclusion")


@pytest.mark.parametrize("lines", [(), AT_THE_KEEP[:1], AT_THE_KEEP, ("announce", "end")])
def test_they_change_nothing_belong_to_nobody_and_keep_the_first_format(tmp_path, lines):
    with new_game(f"{RIVALS} --rounds 1", *lines, path=tmp_path / "game.toml") as table:
        game, last = table.pos.game, steps.last_steps(table.history)
        play(table, "introduction Hello", "conclusion Goodbye")
        assert (table.pos.game, steps.last_steps(table.history), formats.needed(table.entries)) == (game, last, 1)
    assert story.of(history.read(tmp_path / "game.toml")).conclusion == ("Goodbye",)


@pytest.mark.parametrize("line", ["undo turn", "undo tovak", "amend 1 move ne"])
def test_they_outlast_a_change_to_the_past(line):
    table = new_game(RIVALS, "move nw", "end", "introduction Hello; #1")
    play(table, line)
    assert story.of(table.history).introduction == ("Hello; #1",)


def test_a_conclusion_leaves_the_recorded_score_as_it_is(tmp_path):
    new_game(f"{RIVALS} --rounds 1", "fame +2", "end", "announce", "end", path=(path := tmp_path / "game.toml")).close()
    path.write_text(path.read_text("utf-8").replace("Fame|2|0", "Fame|9|0").replace("Tovak 2,", "Tovak 9,"), "utf-8")
    table = Table(history.read(path))
    play(table, "conclusion Under the old rules")
    assert story.of(table.history).score.rows[-1] == ["Total", "9", "0"]


def test_the_page_steps_through_the_map_without_a_script_and_fetches_nothing():
    table = new_game(RIVALS, *AT_THE_KEEP, "won", "end", *LEVEL_2, "announce", "end", "move se")
    html = page.story(story.of(table.history))
    assert not re.search(r"""<script|<link|<img|src=|url\(|@import|href="[^#]""", html)
    body = ElementTree.fromstring(re.findall("(?s)<body>.*</body>", html)[0])
    assert {use.get("href")[1:] for use in body.iter("use")} <= {one.get("id") for one in body.iter()}
    atlas = list(body.find(".//div[@class='atlas']"))
    assert [one.tag for one in atlas] == ["input", "label", "figure"] * 3
    assert [label.text for label in atlas[1::3]] == ["Day 1", "Night 1", "All rounds"]
    assert [label.get("for") for label in atlas[1::3]] == [radio.get("id") for radio in atlas[::3]]
    maps = body.findall(".//g[@class='land']")
    assert [len(one.findall(".//path[@class='leg']")) for one in maps] == [2, 1, 3]
    assert [len(one.findall("circle[@class='fight']")) for one in maps] == [1, 0, 1]


def test_the_templates_are_loaded_only_for_an_export():
    code = (
        "import sys, tracker.cli, tracker.tui.game.screen, tracker.reports.chronicle; sys.exit('jinja2' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
