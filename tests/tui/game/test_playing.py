"""Whole turns by keys alone and by mouse alone, within the key budgets."""

from tests.support import CONQUEST, fight, hero, new_game, space
from tests.tui.driving import NARROW, click_on, click_space, drive, text, type_line
from tracker.saves import history
from tracker.table import Table

KEEPS = f"{CONQUEST} --tiles 10,9"
OFFERS = "set offer spells fireball, chill, expose; set offer actions fire-bolt, agility, intimidate"


def pressing(*keys):
    return lambda pilot: pilot.press(*keys)


def test_a_quiet_turn_takes_three_keys():
    game = new_game(KEEPS, "skip")
    drive(game, pressing("e", "a", "enter"))
    assert hero(game)["space"] == "start.nw"
    assert game.pos.active == "arythea"


def test_a_keep_assault_is_won_in_five_keys():
    game = new_game(KEEPS, "move nw")

    async def script(pilot):
        await pilot.press("w")
        assert "Name the gray token at 10.sw" in text(pilot.app)
        await pilot.press("1")
        assert "Needs Siege 4: fortified" in text(pilot.app)
        await pilot.press("b", "a", "enter")
        assert "Tovak draws up to" not in text(pilot.app)  # 3 fame: the level-up comes first

    drive(game, script)
    assert space(game, "10.sw")["shields"] == ["tovak"]
    assert {key: hero(game)[key] for key in ("fame", "reputation", "wounds", "hand_limit")} == {
        "fame": 3,
        "reputation": -1,
        "wounds": 0,
        "hand_limit": 6,
    }


def test_a_keep_assault_is_lost_by_enter_alone():
    game = new_game(KEEPS, "set enemy 10.sw swordsmen", "move nw")

    async def script(pilot):
        await pilot.press("w", "enter")
        assert "take the damage: 3 wounds" in text(pilot.app)
        await pilot.press("enter", "enter", "enter")
        assert "Tovak draws up to 5." in text(pilot.app)

    drive(game, script)
    assert {key: hero(game)[key] for key in ("space", "reputation", "wounds")} == {
        "space": "start.nw",
        "reputation": -1,
        "wounds": 3,
    }
    assert space(game, "10.sw")["enemies"] == ["swordsmen"]


def conquered_the_tower(game):
    assert space(game, "9.sw")["shields"] == ["tovak"]
    assert {key: hero(game)[key] for key in ("fame", "level", "cards", "skills")} == {
        "fame": 4,
        "level": 2,
        "cards": ["chill", "agility"],
        "skills": ["double-time"],
    }
    assert game.pos.active == "arythea"


def test_a_mage_tower_with_its_spell_and_a_level_up_by_keys():
    game = new_game(KEEPS, OFFERS, "set enemy 9.sw monks", "move e")
    drive(game, pressing("e", "s", "enter", "enter", *"chi", "enter", "enter", *"dou", "enter", "2"))
    conquered_the_tower(game)


def test_a_mage_tower_with_its_spell_and_a_level_up_by_mouse():
    game = new_game(KEEPS, OFFERS, "move e")

    async def script(pilot):
        await click_space(pilot, "9.sw")
        assert "go there: move 4, assault" in text(pilot.app)
        await click_space(pilot, "9.sw")
        for words in ("Monks", "blocked", "defeated", "end the turn"):
            await click_on(pilot, f" {words}")
        for words in (" Chill", " Double Time", " Agility"):
            await click_on(pilot, words)

    drive(game, script)
    conquered_the_tower(game)


def test_typed_points_are_checked_and_a_refusal_can_be_overruled():
    game = fight("wolf-riders")

    async def script(pilot):
        await pilot.press("enter", "p", "5", "enter")
        assert "That counts 5, 1 short" in text(pilot.app)
        await pilot.press("slash")
        assert pilot.app.screen.panel.heading == "Blocking"
        await pilot.press("escape", "exclamation_mark", "a")
        assert "Victory: fame +3, 0 wounds" in text(pilot.app)

    drive(game, script)
    assert game.entries[-2].line == "block wolf-riders with 5!"


def test_a_group_is_attacked_and_damage_goes_to_a_unit():
    game = fight("prowlers diggers --unit foresters")
    drive(game, pressing("enter", "down", "b", "d", "enter", "g", "2", "g", "a"))
    assert [entry.line for entry in game.entries[2:]] == [
        "block diggers",
        "damage prowlers to foresters",
        "attack prowlers, diggers",
    ]


def test_crystals_and_wounds_are_one_key_each_and_undo_takes_them_back():
    game = new_game(KEEPS, "skip")
    drive(game, pressing("R", "R", "E", "right_square_bracket", "B", "u", "tab", "G"))
    assert hero(game)["crystals"] == {"red": 1, "blue": 0, "green": 0, "white": 0}
    assert hero(game)["wounds"] == 1
    assert hero(game, "arythea")["crystals"]["green"] == 1


def test_a_game_resumes_inside_a_combat_and_survives_a_resize(tmp_path):
    path = tmp_path / "game.toml"
    drive(new_game(KEEPS, "set enemy 10.sw golems", "move nw", path=path), pressing("w", "enter"))

    async def script(pilot):
        for size in (NARROW, (60, 20), (200, 50)):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            if size == (60, 20):
                await pilot.press("b")
                assert type(pilot.app.screen).__name__ == "TooSmall"
            else:
                assert "Needs Block 2" in text(pilot.app)
        await pilot.press("b", "a")

    drive(Table.open(path), script)
    assert history.read(path).pos.game.at("shields.10.sw") == ("tovak",)


def test_users_text_stays_text():
    game = new_game(f"{KEEPS} --players 'Bob [/] <b>,[red]Ann'", "skip")

    async def script(pilot):
        await type_line(pilot, "note [/] and [bold]this")
        assert "Tovak (Bob [/] <b>)" in text(pilot.app)
        assert "Note: [/] and [bold]this" in text(pilot.app)
        await type_line(pilot, "[/]x")
        assert "`[/]x` is not a known word" in text(pilot.app)
        for key in ("l", "k"):
            await pilot.press(key)
            await pilot.pause()
            assert key == "k" or "note [/] and [bold]this" in text(pilot.app)
            await pilot.press("escape")

    drive(game, script)


def test_tab_completes_in_the_command_bar():
    game = new_game(KEEPS, "skip")
    drive(game, pressing("colon", *"ga", "tab", *"fireb", "tab", "enter"))
    assert hero(game)["cards"] == ["fireball"]
