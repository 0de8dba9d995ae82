"""Playing cards by name on the screen, and a tracked hand."""

from tests.support import CONQUEST, fight, hero, new_game, seen
from tests.tui.looking import click_on, drive, pressing, shown, text
from tracker.guide.menus import playing

SOLO = "--scenario solo-conquest --heroes tovak --tiles 1,2 --draws app"
HAND = "hold rage, march, stamina, threaten, concentration"


def test_a_card_is_played_in_three_keys_and_counts_towards_the_move():
    game = new_game(SOLO, "tactic 1")
    assert "Move 4 played, 2 spent: 2 left" in shown(game, "comma", *"st", "2", "d")
    assert hero(game)["played"] == ["stamina"]


def test_a_card_in_a_tracked_hand_takes_two_keys_or_two_clicks():
    game = new_game(SOLO, "tactic 1", HAND)
    drive(game, pressing("comma", "1"))
    drive(game, lambda pilot: click_on(pilot, "Stamina", "Stamina, powered"))
    assert hero(game)["hand"] == ["rage", "threaten", "concentration"]
    assert "Tovak plays Stamina, powered: Move 4." in shown(game)


def test_points_add_up_against_the_need():
    game = fight("swordsmen", "phase block")

    async def script(pilot):
        await pilot.press("comma", *"rage", "1")
        assert "Block 2 of 6 · 4 more needed" in text(pilot.app)
        await pilot.press("comma", *"determ", "2")
        assert "Block 7 of 6 · enough" in text(pilot.app)
        await pilot.press("b", "enter")

    drive(game, script)
    assert seen(game)["combat"]["wounds"] == 0


def test_a_target_is_asked_for():
    game = fight("guardsmen swordsmen")

    async def script(pilot):
        await pilot.press("comma", *"whirlw", "1")
        assert "On whom is Whirlwind played?" in text(pilot.app)
        await pilot.press("2")

    drive(game, script)
    assert game.entries[-1].line == "play whirlwind on swordsmen"


def test_a_crystal_pays_from_its_own_row():
    game = new_game(SOLO, "tactic 1", "crystal green +1")

    async def script(pilot):
        await pilot.press("comma", *"march")
        await click_on(pilot, "powered, green crystal")

    drive(game, script)
    assert hero(game)["crystals"]["green"] == 0


def test_a_hand_is_named_card_by_card_and_so_are_later_draws():
    game = new_game(SOLO, "tactic 1")

    async def script(pilot):
        await pilot.press("H", "1")
        for name in ("rage", "rage", "march", "promise", "threaten"):
            await pilot.press(*name, "enter")
        await pilot.press("comma", *"mar", "1", "enter")
        assert "Name 1 card in Tovak's hand" in text(pilot.app)
        await pilot.press(*"stam", "enter")

    drive(game, script)
    assert hero(game)["hand"] == ["rage", "rage", "promise", "threaten", "stamina"]


def test_a_card_drawn_before_a_question_is_asked_for_after_the_answer():
    """Of 16 cards, three are in hand, twelve discarded and one in the deck, so Long Night is offered mid-draw."""
    twelve = ", ".join("?" * 12)
    night = "set time night; set tactic long night"
    game = new_game(SOLO, "tactic 1", night, f"hold tranquility, march, rage, {twelve}", f"discard {twelve}", "move ne")

    async def script(pilot):
        await pilot.press("enter")
        assert "Does Tovak use Long Night?" in text(pilot.app)
        assert "Tactics" not in text(pilot.app)
        await pilot.press("2")
        assert "Name 1 card in Tovak's hand" in text(pilot.app)

    drive(game, script)


def test_sparing_power_is_offered_to_a_tracked_hand_until_it_is_used_or_the_turn_is_under_way():
    def night(*lines):
        return new_game(SOLO, "tactic 1", "set time night; set tactic sparing power", *lines)

    game = night("hold march, rage, promise, threaten, stamina")
    assert "Sparing Power…" in shown(game)
    assert "Sparing Power…" not in shown(game, "g", "1")
    assert f"deck {16 - 5 - 1}" in shown(game)
    assert "Sparing Power…" not in shown(night("hold march", "move ne"))
    assert "Sparing Power…" not in shown(night())


def test_a_rivals_hand_shows_only_when_asked_for():
    game = new_game(f"{CONQUEST} --tiles 1,2", "skip", HAND)
    for keys in ((), ("l",), ("l", "n"), ("u",)):
        assert "threaten" not in shown(game, *keys).lower()
    game.submit("redo")
    assert "5 cards" in shown(game) and "Threaten" in shown(game, "H")


def test_a_word_after_the_name_narrows_its_rows():
    menu = playing.menu(new_game(f"{CONQUEST} --tiles 1,2", "skip").pos)
    assert {row.label for row in menu.search("march side")} == {"March, sideways"}
    assert [row.label for row in menu.search("march str")] == ["March, powered"]
