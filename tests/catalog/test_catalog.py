"""The shipped data against the boxes' component lists, and against itself."""

from collections import Counter

import pytest

from tracker.catalog import load

CATALOG = load()


def copies(components, box="base"):
    return sum(getattr(one, "copies", 1) for one in components.values() if one.set == box)


@pytest.mark.parametrize(
    ("section", "base", "lost_legion"),
    [
        ("enemies", 60, 38),
        ("units", 40, 16),
        ("advanced_actions", 28, 12),
        ("spells", 20, 4),
        ("artifacts", 16, 8),
        ("ruins", 12, 3),
    ],
)
def test_each_box_has_its_components(section, base, lost_legion):
    components = getattr(CATALOG, section)
    assert (copies(components), copies(components, "lost-legion")) == (base, lost_legion)


@pytest.mark.parametrize("hero", CATALOG.heroes)
def test_a_hero_has_sixteen_cards_four_of_each_colour_and_eleven_skills(hero):
    deck = CATALOG.deck_of(hero, ["base", "lost-legion"])
    assert list(Counter(CATALOG.cards[key].colors for key in deck).values()) == [4] * 4
    assert sum(CATALOG.cards[key].hero == hero for key in deck) == 2
    assert sum(skill.hero == hero for skill in CATALOG.skills.values()) == 11


def test_the_fame_track():
    levels = CATALOG.tracks.levels
    assert [row.fame for row in levels] == [level * level - 1 for level in range(1, 11)]
    assert [row.armor for row in levels] == [2, 2, 3, 3, 3, 3, 4, 4, 4, 4]
    assert [row.hand_limit for row in levels] == [5, 5, 5, 5, 6, 6, 6, 6, 7, 7]
    assert [CATALOG.tracks.level_for(fame) for fame in (-4, 2, 3, 200)] == [1, 1, 2, 10]


def test_the_reputation_track():
    modifiers = [None, -5, -3, -2, -1, -1, 0, 0, 0, 1, 1, 2, 2, 3, 5]
    assert [CATALOG.tracks.modifier(position) for position in range(-7, 8)] == modifiers


def test_tiles_and_scenarios_name_only_what_exists():
    for tile in CATALOG.tiles.values():
        for printed in tile.spaces.values():
            assert printed.terrain in CATALOG.terrain and printed.site in (None, *CATALOG.sites)
    for scenario in CATALOG.scenarios.values():
        assert set(scenario.tiles) <= CATALOG.tiles.keys() and scenario.sites.keys() <= CATALOG.sites.keys()


def test_no_two_deed_cards_share_an_id():
    decks = (CATALOG.basic_actions, CATALOG.advanced_actions, CATALOG.spells, CATALOG.artifacts)
    assert len(CATALOG.cards) == sum(map(len, decks))
