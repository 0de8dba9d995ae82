"""The log in people's words."""

import random
import re
from dataclasses import replace

import pytest

from tests.rules.test_random_games import meddling
from tests.support import CONQUEST, WHOLE_GAME, fight, new_game, play, random_lines
from tracker.catalog import load
from tracker.game.events import Marked, Said
from tracker.reports.campaign import example
from tracker.reports.narrator import Log, Sentence, differences, entries, log, tell
from tracker.saves import history

KEEPS = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"
CATALOG = load()
HEROES, PLAYERS = ("tovak", "arythea", "goldyx", "norowas"), ("Ann", "Bob", "Cleo", "Dee")
SECTIONS = (CATALOG.cards, CATALOG.units, CATALOG.enemies, CATALOG.skills, CATALOG.tactics, CATALOG.ruins)
IDS = {key for section in SECTIONS for key in section if "-" in key}
CODE = re.compile(r"\w\.(c|ne|nw|se|sw|e|w)\b|`|(^|\s)[*?]\w|\bc\d\b")


def sentences(table, line):
    before = table.pos
    play(table, line)
    return tell(before, table.entries[-1])


def told(table, line):
    return [sentence.text for sentence in sentences(table, line)]


def started(options=KEEPS, *lines):
    return new_game(options, "skip", *lines)


def test_a_keep_is_taken():
    table = started(KEEPS, "move nw")
    assert told(table, "move nw") == [
        "Ann moves to the keep on tile 10 (Move 3).",
        "Ann assaults the keep on tile 10: reputation falls 1 step (modifier 0).",
    ]
    assert told(table, "draw golems") == [
        "A garrison shows itself in the keep on tile 10: Golems.",
        "Ann faces the Golems (attack 2, armor 5).",
    ]
    assert told(table, "attack golems") == [
        "Ann takes 2 damage from the Golems: 1 wound.",
        "Ann defeats the Golems: fame +4.",
        "Ann conquers the keep on tile 10.",
    ]


def test_a_turn_ends_with_the_draw_and_the_next_players_name():
    assert sentences(started(), "end") == [
        Sentence("Ann draws up to 5.", "tovak", "hand-limit", "draw-up"),
        Sentence("Bob's turn", "arythea", "turn", "turn"),
    ]


def test_the_steps_of_a_walk_and_an_exploration_are_merged():
    table = started(f"{CONQUEST} --tiles 1,2 --players Ann,Bob")
    assert told(table, "move ne w")[0] == "Ann moves 2 spaces to the north-western plains on the start tile (Move 5)."
    play(table, "set space 1.e")
    assert told(table, "explore 3 ne")[0] == "Ann explores north-east (Move 2) and finds tile 3."


def test_reputation_is_the_modifier_on_the_track():
    table = started()
    assert told(table, "rep +2") == ["Ann's reputation rises 2 steps (modifier +1)."]
    assert told(table, "rep -9") == ["Ann's reputation falls 9 steps (modifier X)."]


def test_a_new_round_belongs_to_nobody_and_lists_what_to_do_at_the_table():
    table = started(KEEPS, "set unit magic familiars!", "announce")
    _, heading, *chores = sentences(table, "end")
    assert heading == Sentence("Round 2 of 6: night falls", "", "rounds", "round")
    assert {(chore.kind, chore.turn) for chore in chores} == {("chore", "")}
    text = " ".join(chore.text for chore in chores)
    for words in ("Roll the Source: 4 dice", "4 regular units", "Slide the spell offer", "Magic Familiars a crystal"):
        assert words in text


def test_the_dummy_flips_in_a_turn_of_its_own():
    table = started("--scenario solo-conquest --heroes tovak --tiles 1,2")
    flips = next(sentence for sentence in sentences(table, "end") if sentence.topic == "dummy")
    left = len(table.pos.dummy.deck)
    assert (flips.text, flips.turn) == (f"The dummy flips {16 - left} cards: {left} left.", "dummy")


def test_a_glade_gives_mana_and_a_tactic_its_effect():
    table = new_game(f"{CONQUEST} --tiles 1,2 --players Ann,Bob", "tovak: set space 1.c")
    assert "Draw 2 extra cards" in told(table, "tactic great start")[1]
    assert told(table, "tactic 1")[-1] == "The magical glade gives Ann a gold mana token."


def test_the_first_reconnaissance_teaches_each_new_site():
    table = new_game("--scenario first-reconnaissance --heroes tovak,arythea")
    assert any(sentence.text.startswith("New: Village. ") for sentence in Log(table.history).of(0))


def test_a_purchase_names_its_price():
    table = started(f"{CONQUEST} --tiles 1,2 --players Ann,Bob", "set space 1.e", "set offer units peasants")
    play(table, "set space " + table.pos.board.with_site("village")[0].name, "interact 6")
    assert told(table, "recruit peasants") == ["Ann recruits the Peasants for 4 influence (2 left)."]


def test_a_strike_is_worked_out():
    table = started(KEEPS, "arythea: set space start.nw", "move nw", "duel", "take partly")
    assert told(table, "strike ranged 5 against 4") == [
        "Ann deals Bob 3 damage at range, where blocks count half.",
        "Spend it: 2 for a wound.",
    ]


def test_a_unit_that_needs_mana_says_so():
    table = fight("golems --at keep --unit catapults")
    assert (
        told(table, "shoot golems with catapults as siege fire 5")[0]
        == f"{table.pos.heroes[0].name} spends the Catapults, paying red mana."
    )


def test_notes_corrections_and_overruled_rules_are_set_apart():
    table = started(KEEPS, "rest")
    assert sentences(table, "note 3.ne [b]") == [Sentence("Note: 3.ne [b]", "tovak", "", "note")]
    overruled = Sentence("The table overrules a rule (turn).", "tovak", "turn", "overruled")
    assert sentences(table, "move nw!")[0] == overruled
    assert [(one.kind, one.text) for one in sentences(table, "arythea: set wounds 2; fame +1")] == [
        ("correction", "Corrected: Bob has 2 wounds."),
        ("", "Bob gains 1 fame, now 1."),
    ]


def test_packed_hands_are_named_only_where_nobody_competes():
    assert told(started(), "pack hand rage, march") == ["Packed: Ann's hand (2 cards)."]
    solo = started("--scenario solo-conquest --heroes tovak --tiles 1,2")
    assert told(solo, "pack hand rage, march") == ["Packed: Tovak's hand (Rage and March)."]


def test_an_entry_whose_events_make_no_sense_is_told_as_it_was_stored():
    table = started()
    nonsense = (Marked(table.pos.hero("tovak").keys.space, "99.e"), Said("Tovak is lost."))
    assert [one.text for one in tell(table.pos, replace(table.entries[-1], events=nonsense))] == ["Tovak is lost."]


def test_differences_between_positions():
    table = started()
    before = table.pos
    play(table, "fame +2; arythea: wounds +1")
    assert differences(before, table.pos) == [
        ("Ann has fame 0, at level 1", "Ann has fame 2, at level 1"),
        ("Bob has 0 wounds", "Bob has 1 wound"),
    ]


def test_the_log_follows_undo_redo_and_amending():
    table = started(KEEPS, *["fame +1", "fame -1"] * 40, "fame +1")
    story = Log(table.history)
    for line in ("wounds +1", "undo", "redo", "undo", "fame +3", "amend 3 fame +5", "amend 2 delete"):
        story.latest(200)
        play(table, line)
        assert story.latest(200) == Log(table.history).latest(200)
        assert story.before(len(table.entries)).game == table.pos.game
        assert story.before(40).game == table.history.position_at(39).game
    assert story.latest(1) == [(len(table.entries) - 1, Sentence("Ann gains 3 fame, now 9.", "tovak", "fame"))]


def test_the_log_tells_only_what_is_asked_for(monkeypatch):
    table, asked = started(KEEPS, *["fame +1", "fame -1"] * 50), []
    monkeypatch.setattr(log, "tell", lambda before, entry: asked.append(entry) or tell(before, entry))
    story = Log(table.history)
    story.latest(5)
    play(table, "fame +1")
    story.latest(5)
    assert len(asked) == 6


def check(story, number):
    """Every entry that says anything is told from its events, and in people's words."""
    entry, before = story.history.entries[number], story.before(number)
    found = entries.from_events(before, entry)
    assert found or not entry.said, entry.line
    for sentence in found:
        if sentence.kind != "note":
            assert not CODE.search(sentence.text), sentence.text
            assert not (IDS | set(HEROES)) & set(re.findall(r"[\w-]+", sentence.text)), sentence.text
            assert not any(hero.player and hero.printed_name in sentence.text for hero in before.heroes), sentence.text


def test_the_example_game_is_told_from_its_events():
    story = Log(history.read(WHOLE_GAME))
    for number in range(len(story.history.entries)):
        check(story, number)


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(CATALOG.scenarios)))
def test_a_random_game_is_told_from_its_events(seed, scenario):
    count = CATALOG.scenarios[scenario].player_counts[0]
    table = new_game(
        f"--scenario {scenario} --heroes {','.join(HEROES[:count])} --players {','.join(PLAYERS[:count])} "
        f"--sets all --seed {seed} --draws {('table', 'app')[seed % 2]}"
    )
    dice = random.Random(seed)
    for step, line in zip(range(80), random_lines(table, seed), strict=False):
        play(table, line)
        if step % 2:
            table.submit(meddling(dice, table.pos))
    story = Log(table.history)
    for number in range(len(table.entries)):
        check(story, number)


def test_a_units_conditional_ability_keeps_its_condition():
    table = fight("golems --unit utem-swordsmen", "block golems")
    assert told(table, "attack golems with utem-swordsmen as 6 + 4")[1] == "Arythea's Utem Swordsmen are wounded."


def test_volkare_reveals_a_card_and_marches():
    table = started(
        "--scenario volkares-quest --heroes tovak --players Ann --draws app", "set source none", "set draws dummy table"
    )
    play(table, "set turn volkare")
    card, reroll, step = sentences(table, "draw blue action")[:3]
    assert (card.turn, card.text.partition(":")[0]) == ("volkare", "Volkare reveals a blue action")
    assert (reroll.kind, reroll.text) == ("chore", "Reroll a blue die in the Source, or else a gold one.")
    assert step.text.startswith("Volkare moves south-west to the ")


def test_a_game_that_is_given_up_is_told_so_with_no_chores():
    table = new_game("--scenario solo-conquest --heroes tovak --tiles 1,2", "skip", "fame +2", "concede")
    told = [sentence.text for sentence in Log(table.history).of(3)]
    assert told == ["The game is over", "Given up. Defeat, with a score of 2."]


def test_influence_played_by_name_is_told_once_with_what_it_leaves():
    table = new_game(f"{CONQUEST} --tiles 1,2", "skip", "set space 1.e", "interact")
    assert [one.text for one in sentences(table, "play promise")][1:] == ["That makes 2 influence to spend."]
    assert [one.text for one in sentences(table, "interact 3")] == ["Tovak plays Influence 3: 5 to spend."]


def test_the_examples_log_has_no_slip_of_the_pen():
    story = history.read(example())
    whole = " ".join(one.text for number in range(len(story.entries)) for one in Log(story).of(number))
    assert not re.findall(r"\bNone\b|Influence 0|spends Move against|2 Medusa\b|discards Wound", whole)
    assert "throws away a wound at the glade" in whole
    assert "weakens the Ice Dragon: armor -2, now 5" in whole
