"""The menus and forms, without the screen."""

import random
import re

import pytest

from tests.spoken import CATALOG, named_game, notation_in, spoken_positions
from tests.support import CONQUEST, new_game, play
from tracker.guide import catching_up, forms
from tracker.guide.acts import About, Action, Ask, Do, Open, Read, Run, Type
from tracker.guide.menu import narrowed
from tracker.guide.menus import answers, combat, draws, heroes, land, table
from tracker.rules import Refusal, choices, decide
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.engine.verbs import CORRECTIONS
from tracker.rules.state import keys
from tracker.rules.state.combat import Combat, in_combat

NAMED = f"{CONQUEST} --players Ann,Bob --tiles 10,9"
DUEL = ("arythea: set space start.nw", "arythea: set unit peasants", "move nw", "duel", "take partly")


def item_of(menu, label):
    return next(item for item in menu.items if item.label.startswith(label))


def picked(pos, menu, *labels):
    """The act that comes of choosing the items that start so."""
    act = item_of(menu, labels[0]).act
    return picked(pos, act.build(pos), *labels[1:]) if labels[1:] else act


def _walk(pos, menu, dice, depth):
    """The words of a menu and of a sample of those behind it, with the reasons for which their lines are refused."""
    yield menu.title
    for item in menu.items:
        yield from (item.label, item.hint)
        assert not isinstance(item.act, Type)
    for item in dice.sample(list(menu.items), min(len(menu.items), 1 + 2 * depth)):
        match item.act:
            case Do(line):
                try:
                    decide(pos, line)
                except Refusal as refusal:
                    yield refusal.reason
            case Ask(build):
                form = build(pos)
                verdict = forms.judge(pos, form, forms.opening_values(form))
                yield from (form.title, verdict.problem, *(note.text for note in verdict.notes))
            case Open(build) if depth and (further := build(pos)):
                yield from _walk(pos, further, dice, depth - 1)


def _menus(pos, dice):
    yield from (heroes.menu(pos, actor(pos)), table.menu(pos), table.offers_menu(pos))
    facts = [fact for sheet in catching_up.sheets(pos) for row in sheet.rows.values() for fact in row]
    yield from (fact.menu(pos) for fact in dice.sample(facts, 8))
    yield from (land.marked(pos), land.menu(pos, dice.choice(list(pos.board.by_hex))), heroes.pack(pos))
    if question := agenda.blocking(pos):
        yield answers.menu(pos, question)
    elif in_combat(pos):
        fight = Combat(pos)
        yield from (combat.effects(fight, foe) for foe in fight.living[:1])
        yield from (combat.damage(fight, strike, []) for strike in fight.strikes[:1])


@pytest.mark.parametrize("scenario", CATALOG.scenarios)
def test_no_menu_of_a_random_game_holds_notation_or_needs_a_typed_line(scenario):
    dice = random.Random(scenario)
    positions = list(spoken_positions(scenario, 60))[14::15]
    said = {text for pos in positions for menu in _menus(pos, dice) for text in _walk(pos, menu, dice, 2)}
    assert [text for text in said if notation_in(text)] == []


def _facts(pos, menu, depth=3):
    """The facts that accepted lines from this menu and those behind it set."""
    tried = set()
    for item in menu.items:
        match item.act:
            case Do(line) if fact := re.search(r"\bset (\w+)", line):
                if fact[1] not in tried and choices.accepts(pos, line):
                    tried.add(fact[1])
            case Ask(build):
                if act := forms.judge(pos, build(pos), forms.opening_values(build(pos))).act:
                    tried.add(act.line.split()[1])
            case Open(build) if depth and not item.label.startswith("Done") and (further := build(pos)):
                if item.about is None or item.about.kind == "space":
                    tried |= _facts(pos, further, depth - 1)
    return tried


def test_every_correction_is_reached_without_typing_a_line():
    dead = named_game("the-realm-of-the-dead-solo", "--tiles 1,2")
    play(dead, "set tile c6 at 1,1", "set tile 8 at 2,0")
    camp = named_game("solo-conquest", "--variants volkare-camp --tiles 1,2")
    play(camp, "set tile volkare-camp at 1,1", "set tile c5 at 2,0")
    reached = set()
    for game in (dead, camp, named_game("volkares-quest"), named_game("the-lost-relic-solo")):
        pos = game.pos.spoken
        reached |= _facts(pos, table.menu(pos))
        reached |= _facts(pos, table.offer(pos, "spells"))
    assert reached == set(CORRECTIONS)


def test_a_space_is_picked_by_what_stands_on_it_and_found_by_its_code():
    pos = new_game(NAMED, "set shield 9.e arythea").pos.spoken
    spaces = heroes.space(pos, "tovak").items
    [keep] = narrowed(spaces, "9.e")
    assert (keep.label, keep.hint, keep.act) == ("The keep on tile 9", "Bob's shield", Do("set space 9.e"))
    assert narrowed(spaces, "keep on tile 9") == [keep]


def test_reputation_is_the_printed_modifier_and_changes_by_steps():
    pos = new_game(NAMED, "set rep -1").pos.spoken
    menu = heroes.reputation(pos, "tovak")
    assert menu.title == "Ann's reputation: 0, the lower space"
    assert item_of(menu, "1 step down").hint == "to -1, the upper space"
    assert item_of(heroes.menu(pos, "tovak"), "Reputation").hint == "0"
    track = picked(pos, menu, "Correct it").build(pos)
    assert len({item.label for item in track.items}) == 15
    assert picked(pos, track, "X") == Do("tovak: set rep -7")
    assert picked(pos, track, "+1, the lower") == Do("tovak: set rep 2")


def test_a_clicked_card_has_its_own_menu():
    pos = new_game(NAMED, "set offer spells fireball, ?, snowstorm").pos.spoken
    menu = table.card(pos, "spells", 2)
    assert menu.title == "Snowstorm"
    assert picked(pos, menu, "Read it") == Read(About("card", "snowstorm"))
    assert picked(pos, menu, "Ann gains it") == Do("gain snowstorm")
    assert picked(pos, table.card(pos, "spells", 1), "Name it", "Tremor").line == "draw tremor at spells"
    assert [item.label for item in table.card(pos, "spells", 3).items] == ["Correct the offer…"]
    assert Run(Action.OFFER_CARDS) in [item.act for item in table.offers_menu(pos).items]


def test_an_enemy_token_is_offered_with_its_figures():
    pos = new_game(f"{CONQUEST} --tiles 1,2").pos.spoken
    menu = draws.menu(pos, [keys.enemies("2.nw")])
    assert menu.title == "Name the green token for the marauding orcs on tile 2."
    assert item_of(menu, "Prowlers").hint == "armor 3, attack 4, fame 2"


def test_a_number_as_an_answer_is_no_tile():
    pos = named_game("full-conquest", "--variants higher-level").pos.spoken
    assert {item.about for item in answers.menu(pos, agenda.blocking(pos)).items} == {None}


def _judged(pos, form, **changes):
    changed = {key.replace("_", "-"): value for key, value in changes.items()}
    return forms.judge(pos, form, forms.opening_values(form) | changed)


def test_the_duel_form_says_what_the_damage_buys():
    pos = new_game(NAMED, *DUEL).pos.spoken
    form = heroes.strike(pos, "tovak")
    melee = _judged(pos, form, attack_fire="6", block_physical="4")
    assert melee.act == Do("tovak: strike fire 6 against 4")
    damage, buys, dear = (note.text for note in melee.notes)
    assert damage == "4, after 2 blocked"  # a physical block counts half against fire
    assert "a wound to Bob (2)" in buys and "wounding Peasants (3)" in buys and "an artifact (5)" in dear
    ranged = _judged(pos, form, attack_physical="6", block_physical="4", phase="ranged")
    assert ranged.act == Do("tovak: strike ranged 6 against 4")
    assert [note.text for note in ranged.notes] == ["4, after 2 blocked", "a wound to Bob (2) · wounding Peasants (3)"]
    assert heroes.strike(pos, "arythea").title == "Bob attacks Ann"


def test_the_duel_form_outside_a_duel_says_why_it_cannot_be_played():
    pos = new_game(NAMED).pos.spoken
    assert _judged(pos, heroes.strike(pos, "tovak")).problem == "No player combat is being fought."


@pytest.mark.parametrize("typed", ["x", "-1", "100", "1.5", "²", "1; end"])
def test_a_bad_amount_is_named(typed):
    pos = new_game(NAMED, *DUEL).pos.spoken
    verdict = _judged(pos, heroes.strike(pos, "tovak"), block_ice=typed)
    assert (verdict.act, verdict.field) == (None, "block-ice")
    assert verdict.problem == "Bob's block, ice: enter a whole number from 0 to 99."


def test_volkare_is_put_on_unexplored_ground_by_steps():
    pos = named_game("volkares-quest").pos.spoken
    form = picked(pos, table.menu(pos), "Volkare's space", "On unexplored").build(pos)
    verdict = _judged(pos, form, start="start.c", way_1="sw", steps_1="3")
    assert verdict.act == Do("set volkare space start.c sw sw sw")
    assert verdict.notes[0].text.startswith("unexplored ground (2 south-west of")


@pytest.mark.parametrize(
    ("labels", "line"),
    [
        (("Volkare's deck", "Blue actions", "2"), "set volkare deck blue-action 2"),
        (("Marked units", "The unit marked red", "Peasants"), "set volkare mark red peasants"),
        (("Volkare's losses", "1"), "set volkare kills 1"),
        (("Volkare is slowed",), "set volkare slowed yes"),
        (("The portal is closed",), "set volkare closed yes"),
    ],
)
def test_volkare_is_corrected_by_menu(labels, line):
    game = new_game("--scenario volkares-quest --heroes tovak --sets all --draws app", "set offer units peasants")
    assert picked(game.pos, table.menu(game.pos), *labels) == Do(line)
    assert choices.accepts(game.pos, line)
