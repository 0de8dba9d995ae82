"""Layouts, own keys, Caps Lock, pastes, and keys that come quickly."""

import pytest
from textual import events

from tests.support import CONQUEST, hero, new_game
from tests.tui.looking import drive, paste, pressing, shown, text
from tracker.tui import settings
from tracker.tui.keyboard.keymap import LAYOUTS, KeyMap, _clashes
from tracker.tui.settings import Settings

QUIET = f"{CONQUEST} --tiles 1,2 --players Ann,Bob"


def set_up(written):
    settings.path().parent.mkdir(parents=True, exist_ok=True)
    settings.path().write_text(written, "utf-8")


def sending(*timed):
    """Keys as a terminal sends them, each with the second at which it came."""

    async def script(pilot):
        for character, second in timed:
            event = events.Key({"\r": "enter"}.get(character, character), character)
            event.time = second
            await pilot.app.on_event(event)
        await pilot.app.keys_played()

    return script


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_layout_has_a_clash(layout):
    assert list(_clashes(KeyMap(layout).keys)) == []


@pytest.mark.parametrize(("layout", "presses"), [("qwerty", "eza"), ("QWERTZ", "eya"), ("azerty", "ewq")])
def test_the_steps_keep_their_place_on_each_layout(layout, presses):
    set_up(f'layout = "{layout}"')
    game = new_game(QUIET, "skip", "move e")
    drive(game, pressing(*presses))
    assert [entry.line for entry in game.entries[-3:]] == ["move ne", "move sw", "move w"]


def test_own_keys_work_and_the_footer_and_help_show_them():
    set_up('[keys]\nundo = "F5"\nrest = "T"')
    game = new_game(QUIET, "skip", "move e")
    assert "f5 Undo" in shown(game)
    assert "T Rest" in shown(game, "question_mark").replace("►", "")
    drive(game, pressing("u"))
    assert game.entries[-1].line == "move e"
    drive(game, pressing("f5"))
    assert game.entries[-1].line == "skip"


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ('[keys]\nrest = "u"', "The key u is given to both rest and undo."),
        ('[keys]\nundoo = "T"', '"undoo" is not an action. Did you mean undo'),
        ('[keys]\nrest = "banana"', '"banana", given to rest, is not a key.'),
        ('layout = "dvorak"', 'The layout "dvorak" is not known.'),
        ('light = "very"', "The setting light must be true or false."),
    ],
)
def test_a_faulty_setting_is_named(written, message):
    set_up(written)
    assert message in " ".join(shown(new_game(QUIET, "skip")).split())


def test_changing_a_setting_keeps_the_rest_of_the_file():
    set_up('# mine\nzoom = "far"\n[keys]\nrest = "T"\n')
    Settings.load()[0].change(light=True)
    assert "# mine" in settings.path().read_text("utf-8")
    assert Settings.load()[0] == Settings(light=True, keys={"rest": "T"})


def test_the_keypad_is_bound():
    assert "Type to narrow" in shown(new_game(QUIET, "skip"), "divide")
    drive(new_game(QUIET, "skip"), pressing("add", "subtract"))
    assert Settings.load()[0].zoom >= 0


def test_a_crystal_key_says_what_it_did_and_to_whom():
    assert "Ann gains a white crystal" in shown(new_game(QUIET, "skip"), "W")


@pytest.mark.parametrize("key", ["E", "left_square_bracket"])
def test_losing_what_the_hero_lacks_makes_no_entry(key):
    game = new_game(QUIET, "skip")
    assert "Ann has none to lose" in shown(game, key)
    assert game.entries[-1].line == "skip"


def test_a_wound_goes_to_the_hero_who_acts_whoever_is_looked_at():
    game = new_game(QUIET, "skip")
    drive(game, pressing("tab", "right_square_bracket"))
    assert (hero(game)["wounds"], hero(game, "arythea")["wounds"]) == (1, 0)


def test_once_caps_lock_shows_itself_capitals_change_nothing():
    game = new_game(QUIET, "skip")
    assert "Caps Lock" in shown(game, "D", "W", "E")
    assert len(game.entries) == 2


def test_pasted_lines_are_all_played_and_never_read_as_keys():
    game = new_game(QUIET, "skip")

    async def script(pilot):
        await paste(pilot, "move e\r\nend\r\nmove ne\r\n")
        assert len(game.entries) == 2
        await pilot.press("enter")

    drive(game, script)
    assert [entry.line for entry in game.entries[2:]] == ["move e", "end", "move ne"]


def test_the_rest_of_a_paste_stays_when_a_line_is_refused():
    async def script(pilot):
        await paste(pilot, "move e\nfly away\nend")
        await pilot.press("enter")
        assert "fly away ↵ end" in text(pilot.app)

    drive(new_game(QUIET, "skip"), script)


def test_a_paste_goes_into_a_menus_search():
    async def script(pilot):
        await pilot.press("slash")
        await paste(pilot, "swiftness")
        assert pilot.app.screen.input.value == "swiftness"

    drive(new_game(QUIET, "skip"), script)


def test_a_burst_of_keys_lands_in_the_picker_that_the_first_one_opens():
    game = new_game(f"{CONQUEST} --tiles 10,9", "move nw")
    drive(game, sending(*((key, index / 1000) for index, key in enumerate("wswordsmen\r"))))
    assert [entry.line for entry in game.entries[-2:]] == ["move nw", "draw swordsmen"]


def test_a_held_enter_ends_one_turn():
    game = new_game(QUIET, "skip", "move e")
    drive(game, sending(("\r", 0), *(("\r", 0.5 + repeat / 30) for repeat in range(10))))
    assert [entry.line for entry in game.entries[2:]] == ["move e", "end"]


def test_an_input_methods_sequence_is_not_played_as_keys():
    game = new_game(QUIET, "skip", "wounds +1")
    drive(game, sending(*((key, 0) for key in "^[0;;20320u")))
    assert game.entries[-1].line == "wounds +1"
