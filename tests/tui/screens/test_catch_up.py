"""Catching up: stating how things stand, by keys and by clicks."""

import pytest

from tests.support import CONQUEST, hero, new_game, space
from tests.tui.looking import NARROW, WIDE, click_at, click_on, drive, offset_of, shown, text
from tracker.guide import catching_up
from tracker.guide.menus import stating
from tracker.rules.engine import agenda
from tracker.saves import history
from tracker.tui.app import TrackerApp

FOUR = "--scenario full-conquest --heroes tovak,arythea,goldyx,norowas --players Ann,Bob,Cleo,Dmitri --tiles 10,9,3"
TWO = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"
TOWER = ("skip", "move e", "move ne", "draw ice-mages")
_KEYS = {
    "^": "ctrl+k",
    "⏎": "enter",
    "↓": "down",
    "↑": "up",
    "→": "right",
    "⇥": "tab",
    "⎋": "escape",
    " ": "space",
    "⌫": "ctrl+z",
}

FIVE_TURNS = (
    "K↓↓bo⏎↓⏎7⏎⎋",  # Bob's turn, and tile 7
    "⇥ke 10⏎↓5⏎-1⏎⏎1⏎↓↓↓ke 10⏎",  # Ann took a keep
    "⇥vil 3⏎↓↓↓↓↓pea⏎",  # Bob recruited
    "⇥mon 7⏎↓3⏎↓↓g⏎",  # Cleo beat the orcs
    "⇥tow 9⏎↓9⏎↓2⏎↓↓↓tow 9⏎",  # Dmitri took a tower
    "⇥orc 7⏎↓fireb⏎chi⏎exp⏎⎋",
)


def keys(typed):
    return [_KEYS.get(key, key) for key in typed]


def stated(game, typed, size=WIDE):
    """What the screen shows after these keys."""
    return " ".join(shown(game, *keys(typed), size=size).split())


def test_four_players_state_five_turns_and_play_on(tmp_path):
    game = new_game(FOUR, "skip", path=tmp_path / "game.toml")
    assert "Catch up" not in stated(game, "".join(FIVE_TURNS), NARROW)
    pos = history.read(game.path).pos
    assert (pos.active, agenda.blocking(pos)) == ("arythea", None)
    assert [(pos.space(one.space).site, one.fame, one.level, one.wounds) for one in pos.heroes] == [
        ("keep", 5, 2, 1),
        ("village", 0, 1, 0),
        ("monastery", 3, 2, 0),
        ("mage-tower", 9, 3, 2),
    ]
    assert (hero(game)["influence"], hero(game, "arythea")["units"]) == (-1, ["peasants"])
    assert hero(game, "goldyx")["crystals"]["green"] == 1
    assert (space(game, "10.sw")["shields"], space(game, "10.sw")["enemies"]) == (["tovak"], [])
    assert space(game, pos.hero("norowas").space)["shields"] == ["norowas"]
    assert space(game, "7.ne")["enemies"] == []
    assert pos.game.at("offer.spells") == ("fireball", "chill", "expose")


@pytest.mark.parametrize("size", [NARROW, WIDE])
def test_the_mouse_alone_states_a_figure_a_place_and_a_shield(size):
    game = new_game(TWO, "skip")

    async def pick(pilot, name):
        view = pilot.app.screen.map
        for _ in range(2):
            await click_at(pilot, *view.content_region.offset + view.offset_of(game.pos.space(name).at))

    async def script(pilot):
        await pilot.press("C")
        await click_on(pilot, "Catch up", "Wounds")
        x, y = offset_of(pilot.app, "narrow the list")
        await click_at(pilot, x, y + 3)
        await click_on(pilot, "portal")
        await pick(pilot, "10.sw")
        await click_on(pilot, "Shields")
        await pick(pilot, "10.sw")
        await click_on(pilot, "Back", "Done: play on")
        assert "Catch up" not in text(pilot.app)

    drive(game, script, size)
    assert (hero(game)["wounds"], hero(game)["space"], space(game, "10.sw")["shields"]) == (2, "10.sw", ["tovak"])


def test_a_change_shows_its_old_value_and_undo_stops_where_the_screen_opened():
    game = new_game(TWO, "skip", "set fame 2")
    assert "17 · was 2" in stated(game, "K⇥↓+15⏎") and hero(game)["fame"] == 17
    assert "2 to name" in stated(game, "K⇥↓1⏎⌫⌫⌫")
    assert hero(game)["fame"] == 17


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("K9⏎", "from 1 to 6"),
        ("K⇥↓u⏎", "Expected a number"),
        ("K⇥↓-1→", "Expected a number"),
        ("K⇥↓↓4⏎", "has only X, -5, -3, -2, -1, 0, +1, +2, +3, +5"),
        ("K⇥↓↓↓↓rrrr⏎", "at most 3"),
        ("K⇥↓↓↓↓q⇥", "a letter for each crystal"),
        ("K⇥↓↓↓↓↓↓↓⏎⏎", "Not there"),
    ],
)
def test_what_cannot_be_is_refused_with_its_reason(typed, reason):
    game = new_game(TWO, "skip")
    assert reason in stated(game, typed, NARROW)
    assert len(game.entries) == 2


def test_a_figure_that_is_typed_again_adds_no_entry():
    game = new_game(TWO, "skip")
    stated(game, "K1⏎⇥↓0⏎↓0⏎0⏎")
    assert len(game.entries) == 2


def test_a_level_up_that_was_being_asked_is_put_off_and_its_skill_settles_it():
    game = new_game(TWO, "skip", "fame +3", "end")
    assert agenda.blocking(game.pos).topic == "levels"
    assert "1 to name" in stated(game, "^⇥↓9⏎")
    assert (agenda.blocking(game.pos), hero(game)["level"]) == (None, 3)
    assert "to name" not in stated(game, "K⇥↓↓↓↓↓↓cold⏎")
    assert (agenda.blocking(game.pos), len(hero(game)["skills"])) == (None, 1)


def test_a_combat_that_was_left_open_is_settled_first():
    game = new_game(TWO, *TOWER)
    assert "Left open A combat is under way." in stated(game, "K")
    assert "Left open" not in stated(game, "K⏎⏎↓↓bo⏎")
    assert (game.pos.active, hero(game)["fame"]) == ("arythea", 5)


def test_a_later_round_readies_the_units_and_voids_tactics_and_the_announcement():
    game = new_game(TWO, "tactic 1", "tactic 2", "tovak: set unit peasants; spend peasants", "announce")
    stated(game, "K2⏎")
    tovak = game.pos.hero("tovak")
    assert (game.pos.time, game.pos.announcer, tovak.tactic, tovak.units[0].spent) == ("night", "", "", False)


def test_a_second_pick_takes_the_shield_off_and_brings_the_garrison_back():
    game = new_game(TWO, "skip")
    stated(game, "K⇥↓↓↓↓↓↓↓keep 10⏎keep 10⏎")
    assert (space(game, "10.sw")["shields"], space(game, "10.sw")["enemies"]) == ([], ["gray"])


def test_a_city_takes_several_shields_and_falls():
    game = new_game(TWO, "skip", "set tile c7 at 10.ne ne")
    stated(game, "K⇥↓↓↓↓↓↓↓city⏎⏎⏎eve⏎")
    assert (space(game, "c7.c")["shields"], space(game, "c7.c")["enemies"]) == (["tovak", "tovak"], [])


def test_a_new_unit_offer_has_elite_places_once_a_core_tile_lies():
    game = new_game(TWO, "skip", "set offer units peasants", "set tile c1 at 10.ne ne")
    line = stating.offer(game.pos, "units").items[0].act.line
    assert game.submit(line).ok
    assert ["elite" in card for card in game.pos.game.at("offer.units")] == [True, False, True, False]


def test_joining_midway_lays_the_first_tiles_here():
    game = new_game(f"{CONQUEST} --players Ann,Bob")
    assert "Left open" in catching_up.sheets(game.pos.spoken)[0].rows
    stated(game, "^10⏎9⏎3⏎")
    assert (list(game.pos.board.tiles.values())[1:], game.pos.round) == (["10", "9"], 3)


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
def test_picture(snap_compare, size):
    async def press(pilot):
        await pilot.press(*keys("".join(FIVE_TURNS[:-1])))
        await pilot.app.keys_played()
        await pilot.pause()

    assert snap_compare(TrackerApp(new_game(FOUR, "skip")), terminal_size=size, run_before=press)
