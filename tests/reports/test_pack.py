"""The pack-up sheet and the plain view of a game."""

import re
from itertools import islice

import pytest

from tests.cli.commands import done, saved
from tests.support import CONQUEST, COUNTRYSIDE, new_game, play, random_lines
from tracker.catalog import load
from tracker.reports import hexmap, pack, standing

GAME = f"{CONQUEST} --tiles 1,2"
SOLO = "--scenario solo-conquest --heroes tovak --dummy goldyx --tiles 1,2"


def section(table, title):
    [found] = [one for one in pack.sheet(table.history, table.pos.setup.heroes) if one.title.startswith(title)]
    return found.items


def item(table, title, start):
    [found] = [one for one in section(table, title) if one.startswith(start)]
    return found


def test_the_map_shows_each_tile_where_it_lies():
    drawing = hexmap.figure(new_game(GAME, "set space 1.e").pos).split("\n\n")[0]
    assert drawing.split("\n") == [
        r"   / \ / \ ".rstrip(),
        r"  |orc  ~ |",
        r" /   [1]   \ / \ / \ ".rstrip(),
        r"| .  gld TOV|orc gld|",
        r" \         /   [2]   \ ".rstrip(),
        r"  | .   . | .   .  vil|",
        r"   \ / \ / \         /",
        r"    | .   . |min  . |",
        r"   / [start] \ / \ /",
        r"  | ~  ARY  . |",
        r"   \         /",
        r"    | ~   ~ |",
        r"     \ / \ /",
    ]


def test_tiles_come_in_order_and_the_deck_holds_the_rest():
    table = new_game(GAME, "set space 1.e; explore 3 ne")
    tiles = section(table, "Tiles")
    assert [line.split(",")[0] for line in tiles] == ["Start tile A", "Countryside 1", "Countryside 2", "Countryside 3"]
    assert tiles[1] == "Countryside 1, with 1.se north-east of start.nw."
    core, city, shuffle, countryside = section(table, "Tile deck")
    assert (core, city) == (
        "1 core tile at random and unseen, out of c1, c2, c3, c4.",
        "2 city tiles at random and unseen, out of c5, c6, c7, c8.",
    )
    assert "together" in shuffle
    assert countryside.endswith("5 countryside tiles at random and unseen, out of 4, 5, 6, 7, 8, 9, 10, 11.")


def test_walls_and_markers_are_on_the_sheet():
    table = new_game(f"{CONQUEST} --sets lost-legion --tiles 13,2")
    assert hexmap.figure(table.pos).split("\n\n")[0].count("#") == 2
    table = new_game(f"{GAME} --city-levels 14,4", *COUNTRYSIDE, "explore c7 ne", "draw red")
    assert "red city's figure on c7.e" in section(table, "Tiles")[-1]


def test_tokens_and_shields_and_what_their_piles_lack():
    table = new_game(GAME, "draw prowlers at 1.nw", "draw diggers at 2.nw", "set space 1.c", "challenge 1.nw", "won")
    play(table, "end", "set space 1.e; explore 3 ne", "set shield 1.e tovak")
    assert section(table, "Tokens")[:2] == [
        "2.nw (marauding orcs): Diggers [green].",
        "3.ne (keep): face-down gray token.",
    ]
    assert section(table, "Shields") == ["1.e (village): Tovak."]
    green = "Green tokens: take out Diggers, Prowlers. Shuffle the other 10. Discard pile: Prowlers."
    assert item(table, "Piles", "Green") == green
    assert "gray tokens" in item(table, "Piles", "Shuffle as they come")


def test_offers_and_the_cards_on_and_under_a_deck():
    table = new_game(SOLO, "set offer spells fireball, chill, expose", "set offer actions agility, learning, ice bolt")
    play(table, "announce", "pack spells top tremor")
    assert item(table, "Offers", "Spells") == "Spells: unnamed spell, Fireball, Chill."
    spells = item(table, "Piles", "Spells")
    assert (
        "Shuffle the other 12. On top, topmost first: Tremor. Underneath, the last at the very bottom: Expose."
        in spells
    )
    assert spells.endswith("Back in the box: Energy Flow, Mana Claim, Mana Meltdown, Mind Read.")
    assert "blue x5, green x4, red x4, white x4" in item(table, "The dummy", "Deck")
    assert item(table, "The dummy", "Advanced actions").endswith("Ice Bolt.")
    assert item(table, "The dummy", "Crystals") == "Crystals: 1 blue, 2 green, 1 white."


def test_a_factions_piles_are_kept_apart_and_none_of_its_tokens_goes_back_in_the_box():
    table = new_game("--scenario life-and-death-solo --heroes tovak --tiles 1,2")
    whole = item(table, "Piles", "Shuffle as they come")
    assert "elementalist green tokens" in whole
    assert "dark crusader faction tokens" in whole


def test_volkare_and_a_tile_that_lies_apart_can_be_found():
    table = new_game("--scenario volkares-quest --heroes tovak --draws app")
    assert any("on its own, with its centre reached from" in line for line in section(table, "Tiles"))
    assert "face-down green token x" in item(table, "Tokens", "Volkare, on volkare-camp.c")


def test_a_unit_that_volkare_frightened_away_unnamed_leaves_the_deck_unseen(tmp_path):
    with new_game("--scenario volkares-quest --heroes tovak", path=tmp_path / "game.toml") as table:
        for line in random_lines(table, 1, {"end": 50, "draw": 50, "announce": 0.1}):
            play(table, line)
            if table.pos.game.at("out.regular"):
                break
    assert "Of those, put 1 back in the box unseen" in item(table, "Piles", "Regular")
    assert "sound save" in done("check", table.path)


def test_a_heros_deck_is_the_remainder():
    table = new_game(GAME, "gain fireball", "trash promise", "wounds +2", "set unit peasants", "wound peasants")
    play(table, "pack tovak hand rage, march, wound", "pack tovak discard march, stamina", "pack tovak top fireball")
    assert section(table, "Tovak")[-6:] == [
        "Units: Peasants (wounded).",
        "Cards: the 16 starting cards, plus Fireball, 2 wounds, less Promise.",
        "Hand: Rage, March, Wound.",
        "Discard pile: March, Stamina.",
        "Top of the deck, topmost first: Fireball.",
        "The deck, shuffled (12): Cold Toughness, Concentration, Crystallize, Improvisation, Mana Draw, Rage, Stamina, "
        "Swiftness x2, Threaten, Tranquility, Wound.",
    ]


def test_the_sheet_says_what_is_missing_until_it_is_written_down_and_again_after_play():
    table = new_game(f"{SOLO} --draws app")

    def asked():
        return [re.findall(r"`(pack \w+ \w+)", line)[0] for line in pack.missing(table.history)]

    assert asked() == ["pack tovak hand", "pack tovak discard"]
    play(table, "pack tovak hand rage")
    assert item(table, "Before", "Still").count("pack tovak discard") == 1
    assert item(table, "Tovak", "Not written down, so in the discard or deck (15)")
    play(table, "pack discard none")
    assert asked() == []
    play(table, "move ne")
    assert asked() == ["pack tovak hand", "pack tovak discard"]


def test_the_source_tactics_and_unnamed_tokens():
    table = new_game(GAME, "tactic early bird", "tactic planning")
    assert "`pack source" in "".join(pack.missing(table.history))
    assert "`draw NAME at 1.nw`, and likewise at 2.nw" in "".join(pack.missing(table.history))
    play(table, "pack source red, gold, black, red")
    assert section(table, "Round")[1:] == [
        "The Source shows red, gold, black, red.",
        "Round order: Arythea then Tovak.",
        "Tactics: Arythea has Early Bird (day 1); Tovak has Planning (day 4).",
    ]
    assert section(table, "Playing on") == ["It is Arythea's turn."]


def test_an_open_question_and_an_open_combat():
    table = new_game(GAME, "set space 1.c", "challenge 1.nw")
    assert "Name the green token at 1.nw" in item(table, "Playing on", "To answer now")
    play(table, "draw prowlers", "block prowlers")
    for text in (pack.text(table.history), standing.text(table.history)):
        assert "block phase of a combat" in text
        assert "attack 4 is blocked" in " ".join(text.split())


@pytest.mark.parametrize("scenario", list(load().scenarios))
def test_every_scenario_prints_within_80_columns_with_its_own_pieces(scenario):
    count = load().scenarios[scenario].player_counts[0]
    heroes = ",".join(["tovak", "arythea", "goldyx", "norowas"][:count])
    table = new_game(f"--scenario {scenario} --heroes {heroes} --sets all --draws app")
    for line in islice(random_lines(table, 1), 15):
        play(table, line)
    pos = table.pos
    for text in (pack.text(table.history), standing.text(table.history)):
        assert max(map(len, text.split("\n"))) <= 80
        for told in (*pos.special.status(pos), *(piece.name for piece in pos.special.pieces(pos))):
            assert told in " ".join(text.split())


def test_a_map_too_wide_for_the_page_continues_below():
    table = new_game(f"{GAME} --sets all")
    far = "2"
    for tile in map(str, range(3, 12)):
        play(table, f"set space {far}.e; explore {tile} ne !")
        far = tile
    figure = hexmap.figure(table.pos)
    assert max(map(len, figure.split("\n"))) <= 80
    assert "[11]" in figure.split("Further east:")[1]


def test_the_commands_print_the_sheet_and_the_standing(tmp_path):
    path = saved(tmp_path / "game.toml", "fame +2", "crystal red +1", "pack tovak hand rage")
    assert "[ ] Hand: Rage." in done("pack", path, "--reveal", "tovak")
    shown = done("show", path)
    for fact in ("Day 1, round 1 of 6", "Fame 2, level 1", "Crystals: 1 red", "3. pack tovak hand ..."):
        assert fact in shown
