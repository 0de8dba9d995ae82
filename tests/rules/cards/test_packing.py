from tests.rules.positions import game
from tests.support import hero, play, refused
from tracker.rules.cards import packing


def test_what_is_not_written_down_is_the_rest_of_the_deck():
    table = game("gain fireball", "pack tovak hand rage, rage, fireball", "pack discard march")
    rest = packing.remainder(table.pos, table.pos.hero("tovak"))
    assert (len(rest), rest.count("rage"), rest.count("march")) == (13, 0, 1)


def test_a_card_cannot_be_in_two_places_nor_be_anothers():
    table = game("pack hand rage, rage")
    assert "no further Rage" in refused(table, "pack discard rage")
    assert "one of Tovak's cards" in refused(table, "pack hand fireball")
    play(table, "pack hand rage", "pack discard rage")


def test_more_wounds_than_on_record_correct_the_record():
    assert hero(game("wounds +1", "pack hand wound, wound"))["wounds"] == 2


def test_the_source_and_a_decks_top_are_written_down_until_play_goes_on():
    table = game("pack source red, gold", "pack spells top chill", "note home time")
    assert (table.pos.game.at("pack.source"), packing.packed(table.pos, "spells", "top")) == (
        ("red", "gold"),
        ("chill",),
    )
    play(table, "move e")
    assert packing.packed(table.pos, "spells", "top") == ()
