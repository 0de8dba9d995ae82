"""Whole turns by keys alone and by mouse alone, within the key budgets."""

import pytest

from tests.support import CONQUEST, fight, hero, new_game, space
from tests.tui.looking import NARROW, WIDE, click_on, click_space, drive, pressing, text, type_line
from tracker.saves import history
from tracker.table import Table

KEEPS = f"{CONQUEST} --tiles 10,9"
OFFERS = "set offer spells fireball, chill, expose; set offer actions fire-bolt, agility, intimidate"


def test_a_quiet_turn_takes_three_keys():
    game = new_game(f"{CONQUEST} --tiles 1,2", "skip")
    drive(game, pressing("e", "a", "enter"))
    assert hero(game)["space"] == "start.nw"
    assert game.pos.active == "arythea"


def test_a_keep_assault_is_won_in_six_keys():
    game = new_game(KEEPS, "move nw")

    async def script(pilot):
        await pilot.press("w")
        assert "Name the gray token at the keep on tile 10" in text(pilot.app)
        await pilot.press("c", "enter")
        assert "Needs Siege 4" in text(pilot.app)
        await pilot.press("b", "a", "enter")
        assert "Tovak reaches level 2" in text(pilot.app)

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
        assert "Take the damage: 3 wounds" in text(pilot.app)
        await pilot.press("enter", "enter", "enter")
        assert "Tovak draws up to" in text(pilot.app) and "Arythea's turn" in text(pilot.app)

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
    drive(game, pressing("e", "s", "enter", "enter", *"chi", "enter", "escape", *"dou", "enter", "2"))
    conquered_the_tower(game)


def test_a_mage_tower_with_its_spell_and_a_level_up_by_mouse():
    game = new_game(KEEPS, OFFERS, "move e")

    async def script(pilot):
        await click_space(pilot, "9.sw")
        assert "Move 4, assault" in text(pilot.app)
        await click_space(pilot, "9.sw")
        await click_on(pilot, "Monks", "Blocked", "Defeated", "End the turn", "Chill", "Later", "Double Time")
        await click_on(pilot, "Agility")

    drive(game, script)
    conquered_the_tower(game)


def test_typed_points_are_checked_and_a_refusal_can_be_overruled():
    game = fight("wolf-riders")

    async def script(pilot):
        await type_line(pilot, "block wolf-riders with 5")
        assert "That is 1 short." in text(pilot.app)
        await pilot.press("slash")
        assert pilot.app.screen.heading == "Blocking"
        await pilot.press("escape", "exclamation_mark", "a")
        assert "Victory" in text(pilot.app) and "Fame +3" in text(pilot.app)

    drive(game, script)
    assert game.entries[-2].line == "block wolf-riders with 5!"


def test_the_points_form_counts_what_is_missing_as_the_card_does():
    """Fire 3 takes 6 ordinary points. 4 count as 2, and 1 of ice makes up the rest."""
    game = fight("fire-golems", "phase block")

    async def script(pilot):
        await pilot.press("p", "4", "enter")
        assert "That is 2 short, or 1 of ice." in text(pilot.app)
        await pilot.press("down", "down", "1", "enter")

    drive(game, script)
    assert game.entries[-1].line == "block fire-golems with 4 + ice 1"


def test_a_unit_joins_the_points_by_mouse():
    game = fight("prowlers --unit utem-guardsmen", "phase block")
    drive(game, lambda pilot: click_on(pilot, "Check points", "Stays out", "Joins in", "Play these points"))
    assert game.entries[-1].line == "block prowlers with utem-guardsmen"


def test_a_group_and_a_units_wound_by_mouse():
    game = fight("prowlers diggers --unit foresters")

    async def script(pilot):
        await click_on(pilot, "On to blocking", "Diggers", "Blocked", "Damage to a unit", "Foresters wounded")
        await click_on(pilot, "Group", "2  Diggers", "Group", "Defeated")

    drive(game, script)
    assert [entry.line for entry in game.entries[2:]] == [
        "block diggers",
        "damage prowlers to foresters",
        "attack prowlers, diggers",
    ]


@pytest.mark.parametrize("size", [WIDE, NARROW])
@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_tactics_an_interaction_and_a_new_round(by, size):
    game = new_game(f"{CONQUEST} --tiles 1,2", "set offer units peasants, illusionists", "set space 1.c")

    async def script(pilot):
        async def do(key, words):
            await (pilot.press(key) if by == "keys" else click_on(pilot, words))

        await do("5", "Great Start")
        await do("2", "Rethink")
        await do("d", "village")
        await do("s", "Interact")
        await do("1", "Peasants")
        await do("enter", "End the turn")
        await do("n", "Announce")
        await do("enter", "End the turn")
        await do("escape", "Later")
        assert "Night 1 begins" in text(pilot.app)

    drive(game, script, size)
    assert [unit.id for unit in game.pos.hero("tovak").units] == ["peasants"]
    assert game.pos.round == 2


def test_the_table_can_be_looked_at_during_a_combat_and_the_stage_comes_back():
    game = new_game(KEEPS, "set enemy 10.sw golems", "move nw", "move nw")

    async def script(pilot):
        await pilot.press("tab")
        assert "Hand limit" in text(pilot.app) and "Needs" not in text(pilot.app)
        await click_on(pilot, "Back")
        assert "Needs Siege" in text(pilot.app)
        await pilot.press("tab", "enter")
        assert "Needs Block 2" in text(pilot.app)

    drive(game, script)


def test_on_a_turned_map_a_key_leads_where_it_points():
    game = new_game(KEEPS, "skip")
    drive(game, pressing("X", "z"))
    assert hero(game)["space"] == "start.ne"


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
    assert hero(game)["crystals"] == {"red": 1, "blue": 0, "green": 1, "white": 0}
    assert hero(game)["wounds"] == 1
    assert hero(game, "arythea")["crystals"]["green"] == 0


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
                assert "To block" in text(pilot.app) or "Needs Block 2" in text(pilot.app)
        await pilot.press("b", "a")

    drive(Table.open(path), script)
    assert history.read(path).pos.game.at("shields.10.sw") == ("tovak",)


def test_users_text_stays_text():
    game = new_game(f"{KEEPS} --players 'Bob [/] <b>,[red]Ann'", "skip")

    async def script(pilot):
        await type_line(pilot, "note [/] and [bold]this")
        assert "Bob [/] <b> · Tovak" in text(pilot.app)
        assert "[/] and [bold]this" in text(pilot.app)
        await type_line(pilot, "[/]x")
        assert "[/]x" in text(pilot.app)
        for key in ("l", "k"):
            await pilot.press(key)
            await pilot.pause()
            assert key == "k" or "[/] and [bold]this" in text(pilot.app)
            await pilot.press("escape")

    drive(game, script)


def test_tab_completes_in_the_command_bar():
    game = new_game(KEEPS, "skip")
    drive(game, pressing("colon", *"ga", "tab", *"fireb", "tab", "enter"))
    assert hero(game)["cards"] == ["fireball"]
