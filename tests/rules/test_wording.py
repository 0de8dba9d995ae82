"""What the app says, where a slip would mislead."""

from tests.rules.positions import game, in_city, next_round
from tests.support import play, refused


def test_a_space_whose_rampager_is_beaten_is_bare_terrain():
    assert "2.nw (hills):" in play(game("set enemy 2.nw none; set space 2.c"), "move nw")


def test_equal_tokens_and_rewards_are_counted():
    assert "2 face-down gray tokens and face-down white token" in play(game(), "set tile c7 at 1,1")
    table = game("set space c1.w", "enter", "draw medusa, gargoyle", tile="c1")
    assert "an artifact and 3 crystal rolls" in play(table, "won")


def test_messages_are_whole_sentences():
    assert play(game("set space 1.e", "interact"), "buy artifact !").count("costs 0. At the end") == 1
    assert "+1 from a shield." in play(in_city("green"), "interact")
    assert "1.ne is a lake" in refused(game("set space 1.e"), "move nw")
    assert "blue city is not on the map" in refused(game(), "set city blue 3")
    assert "of the spell offer" in next_round(game())
