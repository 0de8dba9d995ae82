"""The planner in a whole game: what it reads there, what its lines record, and the chances against unknown tokens."""

from fractions import Fraction
from itertools import permutations

import pytest

from tests.advisor.planner.helping import assert_kept, holdings, score
from tests.support import CONQUEST, COUNTRYSIDE, fight, hero, new_game, play
from tracker.advisor import planner
from tracker.advisor.planner import Holdings
from tracker.rules import Refusal, decide
from tracker.rules.engine.play import Play

KEEP = "3.ne"


def game(*lines, options=CONQUEST):
    return new_game(f"{options} --tiles 1,2", COUNTRYSIDE[0], "set space 3.c", *lines)


def wide_game(*lines):
    return new_game(f"{CONQUEST} --tiles 1,2", *COUNTRYSIDE, *lines)


def at_keep(enemy, *lines, options=CONQUEST):
    return game(f"set enemy {KEEP} {enemy}", *lines, f"move {KEEP}", options=options)


def site(table, kind):
    return next(space for space in table.pos.board.spaces.values() if space.site == kind)


def test_the_lines_record_crystals_dice_skills_units_and_artifacts():
    table = at_keep(
        "guardsmen",
        "crystal red +1; set source blue, black; set unit peasants; gain horn-of-wrath; gain skill cold-swordsmanship",
        f"set enemy {KEEP} guardsmen, swordsmen",
    )
    before = table.pos.game.copy()
    plan = planner.plan(table.pos, Holdings(["rage", "determination", "horn-of-wrath"])).plans[0]
    assert table.pos.game == before
    assert score(plan) == (7, 0, 3)
    assert_kept(table, plan)
    tovak = table.pos.hero("tovak")
    assert (tovak.crystals["red"], tovak.cards, tovak.units[0].spent) == (0, (), True)
    assert table.pos.game.at("turn.skills") == ("cold-swordsmanship",)


def test_a_used_skill_and_a_used_die_are_not_used_again():
    lines = ("gain skill cold-swordsmanship", "set source red, red")
    hand = Holdings(["rage"])
    assert planner.plan(at_keep("swordsmen", *lines).pos, hand).plans[0].fame == 4
    assert planner.plan(at_keep("swordsmen", *lines, "use cold").pos, hand).plans[0].fame == 0
    assert planner.plan(at_keep("swordsmen", *lines, "mana red").pos, hand).plans[0].fame == 0
    table = at_keep("swordsmen", *lines)
    assert_kept(table, planner.plan(table.pos, hand).plans[0])
    assert table.pos.game.at("turn.dice") == ("red",)


@pytest.mark.parametrize(("held", "left"), [(0, 1), (3, 3)])
def test_a_crystal_that_a_skill_gives_is_counted_once(held, left):
    table = at_keep("crossbowmen", "gain skill red-crystal-craft !", f"crystal blue +{held}")
    assert_kept(table, planner.plan(table.pos, Holdings(["rage"])).plans[0])
    assert hero(table)["crystals"]["blue"] == left


def test_a_banner_adds_points_and_fame():
    table = at_keep("crossbowmen", "set unit utem-crossbowmen; gain banner-of-glory; attach glory to utem")
    plan = planner.plan(table.pos, Holdings()).plans[0]
    assert score(plan) == (3 + 1, 2, 0)
    assert_kept(table, plan)


def test_a_blitz_adds_fame_for_a_level():
    table = at_keep("crossbowmen", options="--scenario blitz-conquest --heroes tovak,arythea")
    assert planner.plan(table.pos, holdings("rage", source="red")).plans[0].fame == 3 + 1


def test_a_plan_never_depends_on_what_the_app_would_draw():
    found = []
    for seed in (1, 2, 3):
        table = at_keep("illusionists", "set draws tokens app; set fame 48", options=f"{CONQUEST} --seed {seed}")
        found.append(planner.plan(table.pos, holdings("fireball", source="red")).plans[0])
        assert_kept(table, found[-1])
    assert found[0] == found[1] == found[2]
    assert found[0].assumed == ("minotaur",)


def enumerated(pos, tokens, hand):
    """Name the tokens in every order in which the pile can give them, and plan each combat."""
    outcomes = []
    for drawn in tokens:
        plans = planner.plan(decide(pos, f"draw {', '.join(drawn)}").after, hand).plans
        outcomes.append(min((plan.wounds for plan in plans if plan.conquers), default=None))
    return Fraction(sum(one is not None for one in outcomes), len(outcomes)), Fraction(outcomes.count(0), len(outcomes))


def test_the_chances_against_a_face_down_garrison():
    table = game(f"set enemy {KEEP} gray", "set time night")
    pos, hand = planner.prospect(table.pos, f"move {KEEP}"), holdings("rage,determination,march", "red,blue")
    found = planner.chances(pos, hand)
    assert found.complete
    # Attack 7 at most: all but the Golems fall. Block 5 and attack 5 stop nobody who also falls.
    assert (found.win, found.unhurt) == (Fraction(8, 10), 0)
    assert {one.tokens: (one.chance, one.wounds) for one in found.outcomes} == {
        ("crossbowmen",): (Fraction(3, 10), 2),
        ("guardsmen",): (Fraction(3, 10), 2),
        ("swordsmen",): (Fraction(2, 10), 3),
        ("golems",): (Fraction(2, 10), None),
    }
    with pytest.raises(Refusal, match="named"):
        planner.plan(pos, hand)


@pytest.mark.parametrize(
    ("count", "hand"),
    [
        (1, holdings("determination,rage,march,promise", "red,blue")),
        (2, holdings("snowstorm,mana-bolt,determination", "green,blue,blue,blue")),
    ],
)
def test_the_chances_equal_plain_enumeration(count, hand):
    table = game(f"set enemy {KEEP} {', '.join(['gray'] * count)}", "set time night; set fame 8")
    pos = planner.prospect(table.pos, f"move {KEEP}")
    found = planner.chances(pos, hand)
    assert (found.win, found.unhurt) == enumerated(pos, permutations(pos.game.at("pile.gray"), count), hand)
    assert 0 < found.unhurt < found.win


def test_the_chances_count_what_a_summoner_may_draw():
    pos = planner.prospect(game(f"set enemy {KEEP} illusionists").pos, f"move {KEEP}")
    found = planner.chances(pos, holdings("flame-wall", "red"))
    # A Minotaur knocks the hero out and a Medusa paralyzes; the other three leave the Flame Wall in hand.
    assert (found.win, found.unhurt, found.complete) == (Fraction(6, 10), 0, True)


def test_a_prospect_draws_nothing_even_where_the_app_draws(monkeypatch):
    table = wide_game("set draws tokens app")
    den = site(table, "dungeon")
    play(table, f"set space {den.name}")
    before = table.pos.game.copy()
    monkeypatch.setattr(Play, "pick", lambda *_: pytest.fail("the app drew"))
    found = planner.chances(planner.prospect(table.pos, "enter"), holdings("fireball", "red"))
    assert sum(one.chance for one in found.outcomes) == 1
    assert found.unhurt == Fraction(8, 10)
    assert table.pos.game == before


@pytest.mark.parametrize("kind", ["keep", "mage-tower", "dungeon", "monster-den", "orcs"])
def test_a_prospect_of_a_distant_site(kind):
    table = wide_game("rest !")
    found = planner.chances(planner.prospect_at(table.pos, site(table, kind)), holdings("rage"))
    assert len(found.outcomes) > 1
    assert sum(one.chance for one in found.outcomes) == 1


def test_a_prospect_of_burning_a_monastery():
    table = game("set tile 5 at 2,2")
    assert planner.awaited(planner.prospect_at(table.pos, site(table, "monastery")))[0][1] == "violet"


def test_a_prospect_of_nothing_is_refused():
    table = game()
    with pytest.raises(Refusal, match="nobody to fight"):
        planner.prospect_at(table.pos, site(table, "village"))
    with pytest.raises(Refusal, match="starts no combat"):
        planner.prospect(table.pos, "fame +1")


def test_cancelled_chances_are_not_complete():
    pos = planner.prospect(game(f"set enemy {KEEP} gray", "set time night").pos, f"move {KEEP}")
    assert not planner.chances(pos, holdings("rage"), cancelled=lambda: True).complete


def test_a_lone_fight_has_chances_too():
    assert planner.chances(fight("prowlers").pos, holdings("swiftness", "white")).unhurt == 1


def test_hundreds_of_garrisons_are_sampled_with_a_margin():
    table = wide_game(f"set enemy {KEEP} gray, gray, violet, violet, white", "set space 3.c; set time night")
    pos, reports = planner.prospect(table.pos, f"move {KEEP}"), []
    found = planner.chances(
        pos,
        holdings("rage"),
        cancelled=lambda: any(one.samples >= 10 for one in reports),
        progress=lambda one, _: reports.append(one),
    )
    # With no win in n samples, Wilson's interval reaches to 3.84 / (n + 3.84).
    assert (found.win, found.complete) == (0, False)
    assert found.margin == pytest.approx(3.84 / (found.samples + 3.84), abs=0.001)


def test_a_unit_is_borrowed_from_the_offer():
    table = at_keep("crossbowmen", "set offer units utem-swordsmen, peasants; gain call-to-arms")
    plan = planner.plan(table.pos, holdings("call-to-arms", "white")).plans[0]
    assert (score(plan), plan.label) == ((3, 2, 1), "best found")
    assert_kept(table, plan)


def test_entering_a_plan_plays_its_cards_from_a_tracked_hand():
    table = at_keep("crossbowmen", "hold rage, march", "set source red")
    assert_kept(table, planner.plan(table.pos, Holdings(["rage", "march"])).plans[0])
    assert (hero(table)["played"], hero(table)["hand"]) == (["rage"], ["march", "wound", "wound"])


def test_a_plan_pays_with_the_glades_token():
    """Prowlers have armor 3: Swiftness shoots for 3 only when it is powered."""
    table = game("set enemy 1.nw prowlers; set space 1.c; set turn tovak", "challenge 1.nw")
    best = planner.plan(table.pos, Holdings(["swiftness"], [], [], [])).plans[0]
    assert "gold token" in " ".join(best.lines)
    play(table, *best.lines)
    assert (hero(table)["fame"], hero(table)["wounds"]) == (2, 0)
