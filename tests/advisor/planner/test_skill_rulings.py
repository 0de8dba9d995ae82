"""The planner keeps to the rulings on skills. `ask` fails if the rules have refused a plan that it tried."""

from tests.advisor.planner.helping import best
from tests.support import fight
from tracker.advisor import planner
from tracker.rules.combat import effects, ordinary
from tracker.rules.engine.play import Play
from tracker.rules.state.arithmetic import Effect, EffectKind
from tracker.rules.state.combat import Combat, Strike


def test_dueling_is_not_planned_against_an_enemy_that_is_stopped():
    """Whirlwind stops the Prowlers, and Rage is 1 short of their armor. Dueling's 1 costs their 2 wounds."""
    assert best("prowlers", "whirlwind,rage", skills="dueling", crystals="white") == (3, 2, 1)


def test_forked_lightning_is_planned_within_one_phase():
    """Shooting with Swiftness 3 + 1 and attacking with Rage 2 + 1 would cost 2 wounds. All in one attack costs 4."""
    found = best("prowlers wolf-riders", "swiftness,rage", skills="forked-lightning", crystals="white")
    assert found == (5, 4, 2)


def test_a_possessed_enemy_lends_its_attack_without_effects():
    """Swordsmen lend 6, which is 1 short of the Guardsmen's armor."""
    found = best("swordsmen guardsmen --night", "charm", "effect attack +2 on swordsmen", mana="white,black")
    assert found == (0, 2, 1)


def test_cards_that_are_drawn_after_a_knock_out_are_planned_with():
    """Arythea's Motivation also gives the red mana for Rage's 4."""
    assert best("prowlers", "rage,march", "wounds +3", "damage prowlers", "play motivation") == (2, 0, 1)


def test_an_attack_of_0_that_is_harder_to_block_is_planned_and_explained():
    """Orc Trackers have armor 3 once blocked, and 6 otherwise."""
    play = Play(fight("orc-trackers", "effect attack -4").pos)
    effects.inflict(play, Strike(Combat(play).foes[0], 0), Effect(EffectKind.HARDER, 1))
    need = ordinary.block_need(Combat(play).foes[0].attacks[0])
    assert (need.points, need.why) == (1, "attack 4 -3 effects")
    result = planner.plan(play, planner.Holdings(["rage", "march", "stamina"], [], [], [], []))
    assert (result.complete, result.plans[0].fame, len(result.plans[0].cards)) == (True, 3, 3)
