"""The details of spaces, tiles and articles."""

from tests.support import CONQUEST, new_game
from tracker.guide.acts import About, Read
from tracker.guide.details import Part, details, rules_menu

KEEPS = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"


def test_a_space_goes_by_what_stands_on_it_and_names_its_owner():
    found = details(new_game(KEEPS, "set shields 9.e arythea").pos, About("space", "9.e"))
    assert (found.title, found.code) == ("Keep on tile 9", "9.e")
    assert found.facts == ("Wasteland, Move 4",)
    assert found.parts == (Part("Bob", "owns it", "hero-arythea"),)


def test_a_known_token_shows_its_numbers_and_a_hidden_one_only_its_back():
    pos = new_game(KEEPS, "set enemy 10.sw golems").pos
    [golems], [hidden] = (details(pos, About("space", name)).parts for name in ("10.sw", "9.sw"))
    assert golems == Part("Golems", "armor 5, resists physical · attack 2 · fame 4", "pile-gray")
    assert hidden == Part("Face-down violet token", color="pile-violet")


def test_the_search_leads_to_articles_and_they_to_their_topics():
    pos = new_game(KEEPS).pos
    first = rules_menu(pos.catalog, pos.setup.sets).search("fireball")[0]
    assert first.act == Read(About("card", "fireball"))
    found = details(pos, first.about)
    assert (found.title, found.color) == ("Fireball", "mana-red")
    assert [one.about for one in found.related] == [About("topic", "mana")]
