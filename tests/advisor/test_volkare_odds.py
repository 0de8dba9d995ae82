"""At a fair race his deck has 4 actions and 1 spell of each colour, and 18 wounds in his Return or 20 in his Quest."""

from fractions import Fraction

from tests.rules.expansions.test_volkare import CONQUERED, questing, returning, reveal
from tests.support import CONQUEST, new_game
from tracker.advisor.volkare_odds import Course, Outcome, attack_chance, chance, outcomes
from tracker.guide.volkare_outlook import outlook
from tracker.rules.volkare import standing


def ends(table, among):
    """How many cards in so many leave him on each space."""
    counts = {}
    for one in outcomes(table.pos):
        space = table.pos.board.by_hex.get(one.course.path[-1]) if one.course.path else None
        name = space.name if space else "unexplored" if one.course.path else "stays"
        counts[name] = counts.get(name, 0) + one.chance * among
    return counts


def test_the_first_card_of_his_return():
    steps = {f"volkare-camp.{way}": 4 for way in ("ne", "e", "se")}
    assert ends(returning(), 38) == {"stays": 18 + 5, **steps, "start.ne": 1, "1.nw": 1, "unexplored": 1}


def test_white_and_blue_lead_the_same_way_in_his_quest():
    assert ends(questing(), 40) == {"stays": 25, "volkare-camp.sw": 8, "volkare-camp.w": 4, "unexplored": 3}


def test_only_spells_reach_a_hero_two_spaces_off():
    found = outcomes(returning("set space start.ne").pos)
    assert attack_chance(found, "tovak") == Fraction(2, 38)  # the green one walks, and the red one hunts
    assert chance(found, lambda course: course.rests) == Fraction(18 + 4, 38)


def test_a_hero_next_door_is_hunted_or_walked_over():
    found = outcomes(returning("set space volkare-camp.se", heroes="tovak,arythea").pos)
    assert (attack_chance(found, "tovak"), attack_chance(found, "arythea")) == (Fraction(5 + 5, 38), 0)


def test_a_card_that_was_seen_no_longer_counts():
    table = returning()
    reveal(table, "red action")
    assert ends(table, 37)["stays"] == 22


def test_at_the_gates_every_card_but_a_wound_attacks_the_city():
    held = outcomes(returning(CONQUERED).pos)
    open_to_him = outcomes(returning("set tile c5 at 2,0; set volkare space c5.w").pos)
    assert chance(held, lambda course: course.besieges) == Fraction(20, 38)
    assert chance(held, lambda course: course.wins) == 0
    assert chance(open_to_him, lambda course: course.wins) == Fraction(20, 38)


def test_a_frenzy_and_a_recovery_are_certain():
    assert ends(returning(*(f"set volkare deck {card} 0" for card in standing.CARDS)), 1) == {"1.nw": 1}
    assert outcomes(questing("set volkare slowed yes").pos) == [Outcome(Course(), Fraction(1))]


def test_nothing_hidden_is_used_and_nothing_changes():
    table = returning("set draws dummy app", "set draws tiles app")
    before = table.pos.game.copy()
    assert outcomes(table.pos) == outcomes(returning(options="--seed 2").pos)
    assert table.pos.game == before
    assert "A tile that he reveals" in outlook(table.pos).caveat


def test_there_are_no_odds_without_him():
    assert outcomes(new_game(CONQUEST).pos) == []


def test_a_move_is_told_with_its_directions_and_cards():
    rows = {row.cause: row.deed for row in outlook(returning().pos).courses}
    assert rows["1 blue spell"].startswith("Moves east, then east to ")
