import re
import tomllib
from pathlib import Path
from typing import get_args

import pytest

from tests.support import CONQUEST, new_game, play, refused
from tracker.advisor import reference
from tracker.advisor.reference import article, search
from tracker.advisor.reference.articles import entries
from tracker.catalog import Catalog, load
from tracker.catalog.base import Ability
from tracker.catalog.checking import DataError
from tracker.rules.state.refusal import Topic
from tracker.storage import data_folder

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
        assert not any(re.search(r"\b(R|M|C|S|V|LL|TZ)\d+\b", part.text) for part in one.passages), one.id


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


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ("solo-conquest", "1 player: 6 rounds; 7 countryside and 4 core tiles, 2 with a city; city levels 5 and 8."),
        ("solo-conquest", "10 for each conquered city; 15 for conquering all cities; 30 for each round left unplayed"),
        ("full-conquest", "The greatest city conqueror gets 5, or 2 each if tied."),
        ("full-cooperation", "Points scored: the lowest fame among you; the achievements; 10 for each"),
        ("dungeon-lords", "A shield on a tomb is worth 4."),
        ("conquer-and-hold", "Points scored: 3 for each keep; 2 for each mage tower."),
        ("one-to-return", "whoever stands on the portal"),
        ("volkares-return", "Volkare's level 5, 8 or 12 by combat level"),
        ("volkares-quest", "adds 30, 40 or 50 by combat level and 2 for each card left in his deck"),
    ],
)
def test_a_scenario_gives_its_set_up_and_scoring(scenario, words):
    assert words in article(CATALOG, "scenario", scenario).text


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


@pytest.mark.parametrize("name", ["tuning", "more_tuning", "held_out", "many_voices", "table_talk", "blind"])
def test_nine_questions_in_ten_find_their_answer_first(name):
    questions = tomllib.loads((Path(__file__).parent / "questions" / f"{name}.toml").read_text("utf-8"))
    firsts = {text: "".join(one.title for one in search(CATALOG, text)[:1]) for text in questions}
    missed = {
        text: first
        for text, first in firsts.items()
        if not any(one.lower() in first.lower() for one in questions[text])
    }
    assert len(missed) <= len(questions) / 10, missed


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who goes first next round", "lowest first"),
        ("can i split my attack between two monsters", "You may make several attacks"),
        ("does armor reduction go to zero", "below 1"),
        ("can I use a skill on another player's turn", "only one that says so"),
        ("what are banners", "Attach a banner"),
        ("how many tiles for solo conquest", "7 countryside"),
    ],
)
def test_a_question_leads_to_the_passage_that_is_asked_so(question, answer):
    assert answer in search(CATALOG, question)[0].lead.text


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("where can I hire the catapult", "catapults"),
        ("do I pay for familiars every round", "magic-familiars"),
        ("pathfinding and lakes", "path-finding"),
        ("can the swiftness card attack at range", "swiftness"),
        ("does swiftness double the damage", "swift"),
        ("I'm not familiar with how blocking works", "blocking"),
        ("how many crystals can I hold", "mana"),
    ],
)
def test_a_component_is_known_by_what_players_call_it_but_not_by_a_like_word(question, first):
    assert found(question)[0][1] == first


def test_a_word_of_one_article_outweighs_the_words_of_many():
    assert found("does a unit take the damage of an assassin")[0] == ("topic", "assassination")


def test_a_saying_is_understood_though_its_words_are_not():
    assert found("is there zone of control")[0] == ("topic", "rampagers")


def test_nearly_every_question_of_the_data_leads_to_its_own_passage():
    asked = [(one, text) for entry in entries(CATALOG) for text, many in entry.asked.items() for one in many][::5]
    leads = {one: "".join(first.lead.text for first in search(CATALOG, one)[:1] if first.lead) for one, _ in asked}
    astray = [one for one, text in asked if leads[one] != text]
    assert len(astray) <= len(asked) / 10, astray


def test_questions_are_asked_only_of_paragraphs_and_sites_that_exist(tmp_path):
    assert set(reference.read_wording(data_folder() / "synonyms.toml").sites) <= set(CATALOG.sites)
    path = tmp_path / "rules.toml"
    path.write_text('[rest]\nname = "Rest"\nset = "base"\nasked = [["how"], ["why"]]\ntext = "One paragraph."')
    with pytest.raises(DataError, match="more lists than"):
        reference.read_topics(path)


def test_an_answer_leads_with_its_ruling_and_source():
    title, answer, *_ = (one.text for one in new_game(CONQUEST).submit("rule Can I block with a wounded unit?").said)
    assert title == "Units: rule."
    assert "cannot block" in answer
    assert answer.endswith("(Rulebook, Basic Game Concepts: Using Units)")


def test_a_question_on_a_card_leads_with_the_ruling_and_keeps_the_cards_text():
    told = play(new_game(CONQUEST), "rule can concentration power a spell")
    assert told.index("never with a spell") < told.index("Basic: ") < told.index("`rule concentration`")


def test_a_name_gives_the_whole_article_with_its_rulings():
    first = search(CATALOG, "Counterattack?")[0]
    assert (first.id, first.lead) == ("counterattack", None)
    assert "A blocked summon counts. (Q&A Counterattack S5 and S6)" in first.text


def test_every_name_finds_an_article_of_that_name_first():
    for one in everything():
        assert search(CATALOG, one.title)[0].title.lower() == one.title.lower()


def test_every_topic_has_a_source_and_every_ruling_an_article():
    assert all(topic.source for topic in reference.topics().values())
    for (kind, key), rulings in reference.read_rulings(data_folder() / "rulings.toml").items():
        assert len(article(CATALOG, kind, key).rulings) == len(rulings) > 0


@pytest.mark.parametrize(
    "text", ["best pizza in town", "what is the weather today", "how do I fix my car", "the capital of france", "can I"]
)
def test_nonsense_has_no_answer(text):
    assert not any(one.lead for one in search(CATALOG, text))


def test_where_nothing_fits_the_line_says_so():
    assert "No rule, card, unit, token or site fits" in refused(new_game(CONQUEST), "rule best pizza in town")


@pytest.mark.parametrize("text", ['"swift', "swift AND NOT", "{swift}: ^*", "swift) OR (", "swift\0", "-swift ½"])
def test_no_text_is_read_as_a_query(text):
    assert found(text)[0] == ("topic", "swift")


def test_a_question_finds_nothing_of_another_set():
    assert ("topic", "walls") not in found("how much extra to cross a wall", ["base"])
