"""What the rules hand to a screen is in people's words, and what they hand to a command keeps the notation."""

import random
import re

import pytest

from tests.spoken import CATALOG, HEROES, notation_in, spoken_positions
from tests.support import CONQUEST, new_game, play, refused
from tracker.game.hexes import DIRECTIONS
from tracker.rules import Refusal, choices, decide
from tracker.rules.cards.answers import open_draws
from tracker.rules.engine import agenda
from tracker.rules.engine.play import Play
from tracker.rules.state import keys
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.supply import piles

NAMED = f"{CONQUEST} --players Ann,Bob --tiles 1,2"
PLAIN_LINES = ("rest", "end", "enter", "burn", "interact", "plunder", "duel", "announce", "skip", "done", "assault")
ON_A_SPACE = ("move", "fly", "challenge", "tunnel", "reveal", "set space")


def refusal_of(pos, line):
    with pytest.raises(Refusal) as caught:
        decide(pos, line)
    return caught.value


def _offered(pos, dice):
    """Lines that a key, a click or a menu might send now, whether or not they fit."""
    yield from dice.sample([*PLAIN_LINES, "mark", "incant", "seal", "pursue both", "buy artifact", "heal 1"], 5)
    yield from (f"{verb} {dice.choice(list(DIRECTIONS))}" for verb in ("move", "explore"))
    yield from (f"{verb} {dice.choice(list(pos.board.spaces))}" for verb in dice.sample(ON_A_SPACE, 3))
    if in_combat(pos):
        yield from (f"{verb} {foe.handle}" for foe in Combat(pos).foes[:2] for verb in ("shoot", "block", "attack"))


def _words(pos, dice):
    blocking = agenda.blocking(pos)
    for question in filter(None, (blocking, *agenda.deferred(pos), *open_draws(pos))):
        yield question.prompt
        yield from question.choices.values()
    if not blocking and not in_combat(pos):
        yield from (choice.label for choice in choices.turn_choices(pos))
    yield from pos.special.status(pos)
    yield from (piece.name for piece in pos.special.pieces(pos))
    yield from (piles.where(pos, place) for place in pos.game.places if keys.enemies.has(place))
    for line in _offered(pos, dice):
        try:
            decide(pos, line)
        except Refusal as refusal:
            yield refusal.reason


@pytest.mark.parametrize("scenario", CATALOG.scenarios)
def test_a_spoken_game_holds_no_notation_and_names_the_players(scenario):
    dice = random.Random(scenario)
    said = {text for pos in spoken_positions(scenario, 70) for text in _words(pos, dice)}
    assert [text for text in said if notation_in(text)] == []
    assert [text for text in said if re.search("|".join(HEROES), text, re.IGNORECASE)] == []


@pytest.mark.parametrize("text", ["at 9.e", "`end`", "prowlers.2", "Explore ne", "e of it", "guardian-golems", "c3"])
def test_the_search_for_notation_finds_it(text):
    assert notation_in(text)


def test_advice_on_what_to_type_stays_out_of_the_reason():
    table = new_game(NAMED, "rest")
    assert refusal_of(table.pos, "move nw").message == (
        "Tovak is resting this turn, and cannot move any more. `end` ends the turn."
    )
    assert refusal_of(table.pos.spoken, "move nw").reason == "Ann is resting this turn, and cannot move any more."
    assert "cannot move any more. `end` ends the turn." in play(table, "move nw !")


def test_an_open_question_is_the_reason_for_refusing_a_step():
    table = new_game(CONQUEST)
    assert refused(table, "move nw").endswith("Answer first with `draw NAME` or `draw ?` for the app to draw.")
    reason = refusal_of(table.pos.spoken, "move nw").reason
    assert reason == "An answer is needed first. Which countryside tile lies on the left?"


def test_a_space_to_be_pushed_to_goes_by_its_direction():
    table = new_game(NAMED, "arythea: set space 1.c", "set space 1.e", "move w", "duel", "take partly", "take tovak")
    written, spoken = agenda.blocking(table.pos), agenda.blocking(table.pos.spoken)
    assert (written.prompt, written.choices["1.e"]) == ("To which space is Arythea pushed?", "1.e, village")
    assert (spoken.prompt, spoken.choices["1.e"]) == ("To which space is Bob pushed?", "East: the village")


def test_a_challenge_says_which_way_the_enemy_is():
    pos = new_game(NAMED, "set enemy 2.nw prowlers", "skip", "set space 2.c").pos
    assert "Challenge Prowlers at 2.nw" in [choice.label for choice in choices.turn_choices(pos)]
    assert "Challenge Prowlers to the north-west" in [choice.label for choice in choices.turn_choices(pos.spoken)]


@pytest.mark.parametrize(
    ("cards", "words"),
    [({"tovak": 1, "arythea": 1, "goldyx": 1}, "3 skills"), ({"tovak": 3, "arythea": 2}, "5 skills")],
)
def test_skills_from_several_piles_are_counted_together(cards, words):
    pos = new_game("--scenario full-conquest --heroes tovak,arythea,goldyx --tiles 1,2").pos
    laying = Play(pos)
    for hero, count in cards.items():
        for _ in range(count):
            piles.deal(laying, f"skills-{hero}", keys.offer("skills"))
    for voice in (laying, laying.spoken):
        assert piles.naming(voice, keys.offer("skills")).prompt == f"Name the {words} in the common offer."


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("solo-conquest --heroes tovak --cities 1", "Conquer the city."),
        ("solo-conquest --heroes tovak", "Conquer both cities."),
        ("solo-conquest --heroes tovak --cities 3", "Conquer all 3 cities."),
        ("druid-nights --heroes tovak,arythea --rounds 6", "in the third night."),
        ("druid-nights --heroes tovak,arythea --rounds 2", "in the first night."),
        ("first-reconnaissance --heroes tovak,arythea --cities 2", "Reveal a city."),
        ("first-reconnaissance --heroes tovak,arythea --variants player-combat", "No elite units."),
        ("the-lost-relic-solo --heroes tovak --sets all --variants higher-level", "Start at a level of your choice."),
    ],
)
def test_the_goal_and_the_special_rules_give_the_games_own_figures(options, words):
    terms = new_game(f"--scenario {options}").pos.terms
    assert words in f"{terms.goal_text} {terms.special_text}"


@pytest.mark.parametrize("scenario", CATALOG.scenarios.values(), ids=CATALOG.scenarios)
def test_an_unchanged_set_up_keeps_the_scenarios_own_words(scenario):
    for row in scenario.setups:
        terms = scenario.terms(row.players)
        assert terms.reworded() == terms
