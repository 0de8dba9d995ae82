from collections import Counter
from fractions import Fraction
from itertools import islice, permutations

import pytest

from tests.support import CONQUEST, COUNTRYSIDE, new_game, play, random_lines
from tracker.advisor.odds import dummy_chances, possibilities
from tracker.catalog import load
from tracker.rules import Position

SOLO = "--scenario solo-conquest --heroes tovak --dummy arythea --tiles 1,2"


def countryside(*lines, options=""):
    return new_game(f"{CONQUEST} --tiles 1,2 {options}", "set time night", *COUNTRYSIDE, "set space start.c", *lines)


def at(table, name, hero="tovak"):
    return possibilities(table.pos, table.pos.hero(hero), table.pos.space(name))


def counts(table, name):
    return {pile.pile: pile.count for pile in at(table, name)}


def token(table, name, key):
    return next(one for pile in at(table, name) for one in pile.tokens if one.token == key)


def where(table, site):
    return table.pos.board.with_site(site)[0].name


def test_a_face_down_garrison_is_any_gray_token_and_fortified():
    table = countryside()
    assert counts(table, "3.ne") == {"gray": 1}
    one = token(table, "3.ne", "crossbowmen")
    assert (one.copies, one.chance, one.wounds, one.damage) == (3, Fraction(3, 10), 2, "2 wounds")
    assert (one.ranged, one.block[:7], one.attack) == ("Siege 4: fortified", "Block 8", "Attack 4")
    assert token(table, "3.ne", "guardsmen").ranged == "out of reach: fortified twice"


def test_chances_equal_an_enumeration_of_the_tokens_that_nobody_has_seen():
    table = countryside("set enemy 9.e guardsmen", "set enemy 10.sw golems", "set enemy 10.sw none")
    unseen = [key for key, one in table.pos.catalog.enemies.items() if (one.pile, one.set) == ("gray", "base")]
    unseen = [key for key in unseen for _ in range(table.pos.catalog.enemies[key].copies)]
    unseen.remove("guardsmen")
    for gone in table.pos.game.at("discard.gray"):
        unseen.remove(gone)
    deals = Counter(second for _, second in permutations(unseen, 2))
    [pile] = at(table, "3.ne")
    assert {one.token: one.chance for one in pile.tokens} == {k: Fraction(n, deals.total()) for k, n in deals.items()}


def test_a_defeated_token_cannot_come_again_until_the_pile_runs_out():
    table = countryside()
    den = where(table, "dungeon")
    browns = list(table.pos.game.at("pile.brown"))
    play(table, f"set space {den}")
    for brown in browns[:-1]:
        play(table, "enter !", f"draw {brown}", "done")
    assert [(one.token, one.chance) for one in at(table, den)[0].tokens] == [(browns[-1], 1)]
    play(table, "enter !", f"draw {browns[-1]}", "done")
    assert {one.token: one.copies for one in at(table, den)[0].tokens} == Counter(browns)


def test_nothing_is_unknown_on_open_ground_at_a_named_garrison_or_at_an_own_keep():
    table = countryside("set enemy 9.e guardsmen", "set enemy 3.ne none", "set shield 3.ne tovak")
    assert at(table, "start.ne") == at(table, "9.e") == at(table, "3.ne") == []


def test_a_rivals_keep_has_a_fresh_guard_unless_its_owner_is_at_home():
    table = countryside("set enemy 3.ne none", "set shield 3.ne arythea")
    assert token(table, "3.ne", "crossbowmen").ranged == "Siege 4: fortified"
    play(table, "arythea: set space 3.ne")
    assert at(table, "3.ne") == []


@pytest.mark.parametrize(("site", "pile"), [("monster-den", "brown"), ("dungeon", "brown"), ("monastery", "violet")])
def test_a_site_that_draws_on_entering_gives_no_fortification(site, pile):
    table = new_game(f"{CONQUEST} --tiles 1,2", "set space 1.e; explore 7 ne", "set space 1.nw; explore 6 nw")
    assert counts(table, where(table, site)) == {pile: 1}
    assert not any(one.foe.site_fortifications for one in at(table, where(table, site))[0].tokens)


def test_a_conquered_den_is_empty_and_a_conquered_dungeon_is_not():
    table = countryside()
    den, dungeon = where(table, "monster-den"), where(table, "dungeon")
    play(table, f"set shield {den} tovak", f"set shield {dungeon} tovak")
    assert (counts(table, den), counts(table, dungeon)) == ({}, {"brown": 1})


def test_ruins_show_their_guards_once_the_token_is_known():
    table = new_game(f"{CONQUEST} --tiles 8,2")
    ruins = where(table, "ruins")
    assert at(table, ruins) == []
    play(table, f"draw gray and brown at {ruins}")
    assert counts(table, ruins) == {"gray": 1, "brown": 1}


def test_a_citys_defenders_and_their_summons_have_its_bonus():
    table = countryside("set space 6.e", "set tile c8 at 0,4", "set space start.c")
    assert counts(table, "c8.c") == {"brown": 1, "violet": 2}
    assert token(table, "c8.c", "gargoyle").wounds == 5  # 5, doubled as brutal, against armor 2
    illusionists = token(table, "c8.c", "illusionists")
    assert (illusionists.block, illusionists.damage, illusionists.wounds) == ("Summons brown", "5 to 7 wounds", 7)


def test_an_elusive_token_shows_both_needs():
    table = countryside(options="--sets base,lost-legion")
    assert token(table, where(table, "dungeon"), "shadow").attack.endswith("; 4 once blocked")


def test_volkares_army_is_unknown_by_pile_and_not_fortified_in_the_open():
    table = new_game("--scenario volkares-return --heroes tovak --tiles 1,2")
    [volkare] = table.pos.special.pieces(table.pos)
    camp = table.pos.board.by_hex[volkare.at].name
    assert counts(table, camp) == {"white": 1, "red": 1, "green": 2}
    assert token(table, camp, "prowlers").ranged == "Ranged or siege 3"


@pytest.mark.parametrize("scenario", load().scenarios)
def test_every_space_of_every_scenario_has_chances_that_add_up(scenario):
    heroes = ",".join(("tovak", "arythea")[: load().scenarios[scenario].player_counts[0]])
    table = new_game(f"--scenario {scenario} --heroes {heroes} --sets all")
    for line in islice(random_lines(table, 0), 40):
        play(table, line)
    found = [pile for name in table.pos.board.spaces for pile in at(table, name)]
    assert {sum(one.chance for one in pile.tokens) for pile in found} <= {1}


def with_dummy(deck, crystals, discard=(), draws="app"):
    pos = new_game(SOLO).pos
    game = pos.game.copy()
    game.places |= {"dummy.deck": tuple(deck), "dummy.discard": tuple(discard)}
    game.tracks |= {f"dummy.crystals.{color}": crystals.get(color, 0) for color in ("red", "blue", "green", "white")}
    game.tracks["draws.dummy"] = draws
    return Position(game, pos.book)


def enumerated(cards, size, crystals):
    """Play out every order of the cards."""
    turns = Counter()
    for deck in permutations(cards, size):
        turn = 1
        while deck:
            extra = max(crystals.get(color, 0) for color in deck[2].split("+")) if len(deck) > 2 else 0
            deck, turn = deck[3 + extra :], turn + 1
        turns[turn] += 1
    return [Fraction(sum(turns[t] for t in range(turn + 1)), turns.total()) for turn in range(1, max(turns) + 1)]


@pytest.mark.parametrize("crystals", [{}, {"red": 2, "white": 1}, {"red": 1, "green": 4}])
@pytest.mark.parametrize("size", [0, 2, 3, 4, 7, 8])
def test_the_dummys_chances_equal_an_enumeration_of_its_deck(size, crystals):
    deck = ["red", "white", "red+green", "blue", "red", "green", "blue", "blue"][:size]
    assert dummy_chances(with_dummy(deck, crystals, ["red"])) == enumerated(deck, size, crystals)


def test_where_the_table_flips_only_the_count_of_the_dummys_cards_is_known():
    deck, discard, crystals = ["blue"] * 5, ["red", "red", "white"], {"red": 2, "white": 1}
    assert dummy_chances(with_dummy(deck, crystals, discard, "table")) == enumerated(deck + discard, 5, crystals)


def test_a_fresh_dummy_needs_five_turns_at_least_and_seven_at_most():
    chances = dummy_chances(new_game(SOLO).pos)
    # Four turns of at most 5 cards can empty 16; six turns of 3 must, and the announcement comes a turn later.
    assert chances[3] == 0 < chances[4] < chances[5] < chances[6] == 1 == chances[-1]


def test_there_are_no_chances_without_a_dummy():
    assert dummy_chances(new_game(CONQUEST).pos) == []
