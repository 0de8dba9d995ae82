"""Turns that overlap, and steps that are taken back."""

from tests.support import CONQUEST, hero, new_game, play
from tests.tui.looking import drive, paste, pressing, shown, text, type_line

KEEPS = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"
OFFERS = "set offer spells fireball, chill, expose; set offer actions fire-bolt, agility, intimidate"


def ann_is_owed_a_spell(*lines):
    """She has taken the mage tower at level 2, so that no level-up follows, and has put her spell off."""
    won = ("set fame 3; take none", "set enemy 9.sw monks", "move e", "move ne", "attack monks", "end", "skip")
    game = new_game(KEEPS, "skip", OFFERS, "set offer units peasants", *won)
    play(game, *lines)
    return game


def test_a_reward_is_taken_during_another_heros_combat():
    game = ann_is_owed_a_spell("set enemy 10.sw golems", "move nw", "move nw")
    drive(game, pressing("j", *"chill", "enter"))
    assert hero(game)["cards"] == ["chill"]
    assert "Golems" in shown(game)


def test_the_key_for_what_was_put_off_names_the_player():
    assert "Owed to Ann" in shown(ann_is_owed_a_spell())


def test_what_is_owed_is_asked_for_before_the_round_changes_the_offer():
    game = ann_is_owed_a_spell("announce")

    async def script(pilot):
        await pilot.press("enter")
        assert "The round ends, and changes an offer" in text(pilot.app) and game.pos.round == 1
        await pilot.press("enter", *"expose", "enter")

    drive(game, script)
    assert hero(game)["cards"] == ["expose"]


def test_a_typed_round_end_says_who_has_still_to_pick():
    assert "Tovak has still to pick" in play(ann_is_owed_a_spell("announce"), "end")


def test_undo_asks_whose_step_and_leaves_the_others():
    game = ann_is_owed_a_spell("move ne", "tovak: take chill")

    async def script(pilot):
        await pilot.press("u")
        assert "Take back whose step?" in text(pilot.app)
        await pilot.press(*"bob", "enter")
        assert "Undone, Bob's step" in text(pilot.app)

    drive(game, script)
    assert (hero(game)["cards"], hero(game, "arythea")["space"]) == (["chill"], "start.c")


def test_a_wrong_step_is_taken_back_after_the_next_player_has_begun():
    game = new_game(KEEPS, "skip", "move e", "end", "move ne")
    drive(game, pressing("U", *"ann", "enter"))
    assert (hero(game)["space"], hero(game, "arythea")["space"], game.pos.active) == ("start.c", "start.ne", "arythea")


def test_a_plain_undo_names_the_player():
    assert "Undone, Ann's step: Ann moves" in shown(new_game(KEEPS, "skip", "move e"), "u")


def test_one_key_takes_a_turn_back_to_its_last_reveal():
    game = new_game(KEEPS, "skip", "move nw", "draw golems", "move se", "wounds +1", "crystal red +1")
    drive(game, pressing("backspace"))
    assert game.entries[-1].line == "draw golems"


def test_a_typed_amendment_that_brings_a_level_up_goes_through():
    game = new_game(KEEPS, "skip", "move e", "end", "move e", "end")

    async def script(pilot):
        await type_line(pilot, "amend 2 move e; fame +3")
        await pilot.press("enter")

    drive(game, script)
    assert (hero(game)["level"], hero(game, "arythea")["space"]) == (2, "start.e")


def test_a_note_after_the_end_of_a_turn_goes_to_that_turn():
    game = new_game(KEEPS, "skip", "move e", "end")

    async def script(pilot):
        await pilot.press("N")
        await paste(pilot, "A quiet start.\n\nNo mana at all.")
        await pilot.press("enter")
        assert "Ann's last turn" in text(pilot.app)
        await pilot.press("enter")

    drive(game, script)
    assert [entry.line for entry in game.entries[-2:]] == ["note A quiet start. No mana at all.", "end"]


def test_a_note_is_kept_when_no_turn_is_picked():
    game = new_game(KEEPS, "skip", "move e", "end")
    drive(game, pressing("N", *"hm", "enter", "escape"))
    assert game.entries[-1].line == "note hm"
