import re
from typing import get_args

import pytest

from tracker.advisor import reference
from tracker.advisor.reference import article, search
from tracker.catalog import Catalog, load
from tracker.catalog.base import Ability
from tracker.rules.state.refusal import Topic

CATALOG = load()


def found(text, sets=None):
    return [(one.kind, one.id) for one in search(CATALOG, text, sets)]


def everything():
    return {(one.kind, one.id): one for kind in reference.KINDS for one in search(CATALOG, kind)}.values()


def test_every_topic_that_a_refusal_can_name_has_an_article():
    assert set(get_args(Topic)) - {""} <= reference.topics().keys()


@pytest.mark.parametrize("ability", [*Ability, "elusive", "defend", "summon"])
def test_every_enemy_ability_leads_to_its_topic_first(ability):
    assert found(ability)[0] == ("topic", "fortification" if ability == "fortified" else ability)


def test_every_article_has_one_line_of_facts_and_leads_only_to_topics_that_exist():
    articles = everything()
    assert {one.kind for one in articles} == set(reference.KINDS)
    for one in articles:
        assert one.facts and "\n" not in one.facts, one.id
        assert one.see or one.kind == "site", one.id
        assert set(one.see) <= reference.topics().keys(), one.id
        assert not re.search(r"\b(R|M|C|S|V|LL|TZ)\d+\b", one.text), one.id


def test_a_unit_is_summed_up_in_a_line():
    assert article(CATALOG, "unit", "utem-guardsmen").facts == "level 2 · cost 5 · armor 5 · village, keep"


def test_an_enemy_says_what_it_needs_and_leads_to_its_abilities():
    crossbowmen = article(CATALOG, "enemy", "crossbowmen")
    assert crossbowmen.facts == "armor 4 · attack 4, swift · fame 3"
    assert "To block: 8" in crossbowmen.text
    assert crossbowmen.see == ("swift",)


def test_a_spell_shows_both_halves_with_their_mana():
    basic, strong = article(CATALOG, "card", "fireball").text.split("\n\n")
    assert basic == "Basic (red): Ranged Fire Attack 5."
    assert strong.startswith("Firestorm (red and black): ")


def test_a_doubt_is_shown():
    assert "In doubt: " in article(CATALOG, "faction-token", "healing-herbs").text


def test_an_article_reads_only_its_own_section():
    catalog = Catalog()
    article(catalog, "unit", "peasants")
    assert {"enemies", "cards", "skills"}.isdisjoint(vars(catalog))


def test_names_come_before_search_words_and_those_before_text():
    hits = found("summon")
    assert hits[0] == ("topic", "summon")
    assert hits.index(("enemy", "orc-summoners")) < hits.index(("enemy", "illusionists"))
    assert found("keep")[:2] == [("site", "keep"), ("topic", "assault")]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("  FIRESTORM ", "fireball"),
        ("ban glo", "banner-of-glory"),
        ("pvp", "player-combat"),
        ("knock out", "knock-out"),
    ],
)
def test_search_takes_any_spelling(text, first):
    assert found(text)[0][1] == first


def test_nothing_typed_lists_the_topics_and_nonsense_finds_nothing():
    assert found("") == found("[/] (") == [("topic", key) for key in reference.topics()]
    assert found("zzzz") == []


def test_other_sets_can_be_left_out():
    assert ("topic", "volkare") in found("volkare", ["base", "lost-legion"])
    assert ("topic", "volkare") not in found("volkare", ["base"]) + found("", ["base"])


def test_own_cards_are_found():
    troll = {"name": "Bog Troll", "pile": "brown", "armor": 5, "attacks": [{"value": 4}], "fame": 4}
    assert search(Catalog({"enemies": {"bog-troll": troll}}), "bog")[0].facts == "armor 5 · attack 4 · fame 4"
