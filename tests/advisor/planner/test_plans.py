"""Plans for lone fights. `ask` replays every plan; the expected figures are worked out from the cards and tokens."""

import random
import re

import pytest

from tests.advisor.planner import sizes
from tests.advisor.planner.helping import ask, assert_kept, best, holdings, score
from tests.support import fight
from tracker.advisor import planner
from tracker.catalog import load
from tracker.rules import Refusal


def labelled(result):
    return {plan.label: score(plan) for plan in result.plans}


def test_strong_rage_kills_the_wolf_riders_after_their_damage():
    [plan] = ask("wolf-riders", "rage,rage,march", source="red").plans
    assert (plan.fame, plan.wounds, plan.cards) == (3, 2, ("rage",))
    assert plan.steps == (
        "Take the attack of Wolf Riders: 2 wounds.",
        "Attack Wolf Riders, needing 4. Rage (strong) for the red die: attack 4.",
    )


@pytest.mark.parametrize(
    ("encounter", "hand", "more", "expected"),
    [
        ("prowlers", "swiftness", {"source": "gold"}, (2, 0, 1)),
        ("prowlers --night", "swiftness", {"source": "gold"}, (0, 2, 0)),
        ("prowlers --at dungeon", "swiftness", {"source": "gold"}, (0, 2, 0)),
        ("prowlers prowlers", "swiftness,swiftness", {"source": "white,white"}, (2, 2, 1)),
        ("guardsmen --night", "fireball", {"source": "black", "crystals": "red"}, (3, 1, 1)),
        ("guardsmen", "fireball", {"source": "black", "crystals": "red"}, (0, 2, 0)),
        ("prowlers prowlers", "swiftness,swiftness,mana-draw", {}, (2, 4, 3)),
        ("prowlers prowlers", "swiftness,swiftness,mana-draw", {"mana": "white"}, (4, 0, 3)),
        ("swordsmen", "concentration,swiftness", {"source": "green"}, (4, 0, 2)),
        ("swordsmen", "improvisation,wound", {"source": "red"}, (0, 3, 0)),
        ("swordsmen", "improvisation,march", {"source": "red"}, (4, 3, 2)),
        ("prowlers", "ruby-ring,fire-bolt", {}, (3, 0, 2)),
    ],
    ids=[
        "gold by day",
        "no gold at night",
        "night rules in a dungeon",
        "one die",
        "a strong spell at night",
        "none by day",
        "no card pays for itself",
        "mana from a card",
        "boost",
        "a wound is no discard",
        "discard",
        "a ring's fame",
    ],
)
def test_mana_boosts_and_discards(encounter, hand, more, expected):
    assert best(encounter, hand, **more) == expected


def test_paralysis_and_a_knock_out_empty_the_hand_before_the_attack():
    assert best("medusa", "rage", source="red") == (0, 3, 0)
    assert best("minotaur", "rage,march", source="red") == (0, 5, 0)
    assert best("minotaur --level 3", "rage,march", source="red") == (4, 4, 2)
    assert best("medusa --unit amotep-gunners") == (5, 3, 0)


def test_only_the_last_card_may_bring_the_knock_out():
    assert best("prowlers swordsmen", "blood-rage", "shoot prowlers", "wounds +1") == (4, 4, 1)
    assert best("swordsmen", "blood-ritual,determination", "wounds +4") == (0, 3, 0)


def test_a_wounded_unit_cannot_attack_but_one_that_resists_can():
    assert labelled(ask("prowlers --unit utem-crossbowmen")) == {"best": (2, 2, 0), "no wounds": (0, 0, 0)}
    assert best("diggers --unit fire-golems") == (2, 0, 0)
    assert best("diggers --at dungeon --unit fire-golems") == (0, 2, 0)
    assert best("diggers --unit fire-golems", "", "spend fire-golems") == (0, 0, 0)


def test_units_that_want_influence_are_paid_first():
    assert best("swordsmen --at keep --unit heroes-red")[0] == 0
    assert best("swordsmen --at keep --unit heroes-red", "promise") == (4, 3, 1)
    assert best("swordsmen --unit thugs", "", "spend thugs") == (0, 3, 0)
    assert best("swordsmen --unit thugs", "promise", "spend thugs") == (0, 1, 1)


def test_options_with_a_condition_that_the_combat_settles():
    assert best("swordsmen --unit utem-swordsmen") == (4, 3, 0)
    assert best("fire-dragon --unit illusionists", source="white") == (0, 0, 0)
    assert best("lava-dragon --unit illusionists", source="white")[1] > 0
    assert best("ice-golems", "fire-bolt", source="red", skills="resistance-break") == (5, 0, 1)
    assert best("diggers", "rage", skills="curse") == (2, 2, 1)


@pytest.mark.parametrize(
    ("skill", "hand", "more", "expected"),
    [
        ("power-of-pain", "wound,march", {}, (2, 2, 2)),
        ("who-needs-magic", "march", {}, (2, 2, 1)),
        ("who-needs-magic", "march,determination", {"source": "blue"}, (2, 2, 1)),
        ("who-needs-magic", "march,determination", {"crystals": "blue"}, (2, 0, 2)),
        ("universal-power", "march", {"source": "red"}, (2, 2, 1)),
        ("universal-power", "march", {}, (0, 2, 0)),
        ("wolfs-howl", "march,rage,promise", {}, (2, 0, 3)),
    ],
)
def test_sideways_skills(skill, hand, more, expected):
    assert best("prowlers", hand, skills=skill, **more) == expected


def test_stripping_a_resistance_lets_a_coloured_effect_through():
    assert best("ice-dragon", "chill", crystals="blue") == (0, 3, 0)
    assert best("ice-dragon", "chill,expose", crystals="blue,white") == (0, 0, 2)


def test_a_feint_uses_a_defend_bonus_up():
    # The Protectors' Defend 2 would lift the Prowlers' armor from 3 to 5, beyond Attack 4.
    assert best("elven-protectors prowlers --level 9", "rage", source="red")[0] == 0
    assert best("elven-protectors prowlers --level 9", "swiftness", source="white", skills="burning-power")[0] == 2


def test_a_defender_that_falls_takes_its_own_bonus_with_it():
    # Attack 4 fells the Sprites with the Priests' Defend 1. Theirs is then lost, so Attack 5 is enough for the Priests.
    hand, more = "swift-bolt,flame-wall", {"crystals": "white,red"}
    assert (
        best("crystal-sprites corrupted-priests --level 9", hand, "effect no-attack on corrupted", **more)[0] == 1 + 3
    )


def test_the_alternatives():
    result = ask("golems --at keep --rampaging prowlers --level 3", "fireball,rage,rage", source="red")
    assert labelled(result)["best"] == (6, 3, 3)
    result = ask("crossbowmen --at keep --rampaging prowlers --level 3", "rage,rage,determination,march")
    assert labelled(result) == {"best": (5, 4, 4), "conquer only": (3, 4, 2), "fewer wounds": (2, 2, 4)}


def test_ties_spare_crystals_units_and_artifacts():
    [plan] = ask("prowlers", "swiftness", source="white", crystals="white").plans
    assert "the white die" in plan.steps[0]
    assert ask("prowlers", "horn-of-wrath,swiftness", source="white").plans[0].cards == ("swiftness",)
    assert "peasants" not in " ".join(ask("prowlers --unit peasants", "swiftness", source="white").plans[0].lines)


def test_what_was_declared_counts():
    assert best("wolf-riders", "rage", "block wolf-riders", source="red") == (3, 0, 1)
    assert best("prowlers", "swiftness", "phase block", source="white") == (2, 2, 1)
    assert best("prowlers", "determination", "phase damage", source="blue") == (0, 2, 0)
    assert best("prowlers", "rage", "effect armor -1", "phase attack") == (2, 0, 1)
    assert best("medusa", "rage", "phase attack", source="red") == (0, 0, 0)


def test_a_summoner_is_killed_first_or_its_draw_is_stated():
    assert not ask("orc-summoners", "swift-bolt", source="white").plans[0].assumed
    result = ask("orc-summoners --level 7", "rage,whirlwind", source="red,white")
    first, safe = result.plans
    assert (score(first), first.assumed, first.certain) == ((4, 3, 1), ("blood-demon",), ())
    assert first.lines[0] == "draw blood-demon"
    assert "Blood Demon" in result.notes[0]
    assert (score(safe), safe.assumed) == ((0, 0, 1), ())
    assert best("orc-summoners --level 7", "rage", "draw gargoyle", source="red") == (4, 2, 1)


@pytest.mark.parametrize(
    ("hand", "skills", "name"),
    [
        ("rage,endless-gem-pouch", "", "Endless Gem Pouch"),
        ("rage,call-to-arms", "", "Call to Arms"),
        ("rage", "tovak-motivation", "Motivation"),
        ("rage", "puppet-master", "Puppet Master"),
    ],
)
def test_what_is_left_out_is_named_and_no_plan_is_called_the_best(hand, skills, name):
    result = ask("prowlers", hand, skills=skills)
    assert name in result.notes[0]
    assert result.plans[0].label == "best found"


def test_what_cannot_help_in_a_combat_is_not_left_out():
    result = ask("prowlers", "rage,tranquility,temporal-portal,banner-of-courage")
    assert (result.notes, result.plans[0].label) == ([], "best")


@pytest.mark.parametrize(
    ("encounter", "hand", "more", "expected"),
    [
        ("fire-mages", "cold-toughness", {"source": "blue"}, (0, 0, 1)),
        ("wolf-riders", "shield-bash,rage", {"crystals": "red"}, (3, 0, 2)),
        ("guardsmen --at keep --night", "tremor,rage", {"crystals": "green", "mana": "black"}, (3, 2, 2)),
        ("swordsmen", "maximal-effect,rage", {}, (4, 3, 2)),
        ("prowlers", "agility,march", {"crystals": "white"}, (2, 0, 2)),
        ("fire-mages --at mage-tower", "demolish,swiftness,swiftness", {"crystals": "red,white,white"}, (5, 0, 3)),
        ("cursed-hags", "ice-shield,rage", {"crystals": "blue"}, (3, 0, 2)),
        ("prowlers", "burning-shield", {"crystals": "red"}, (2, 0, 1)),
        ("prowlers prowlers", "swiftness,swiftness,mana-draw", {"source": "white,white"}, (4, 0, 3)),
        ("prowlers", "counterattack,determination", {"source": "blue"}, (2, 0, 2)),
        ("prowlers --night", "offering", {"crystals": "red,red,white", "mana": "black"}, (2, 0, 1)),
        ("diggers", "", {"skills": "battle-hardened"}, (0, 1, 0)),
        ("swordsmen --unit peasants", "into-the-heat", {"crystals": "red"}, (4, 3, 1)),
    ],
)
def test_special_texts(encounter, hand, more, expected):
    assert best(encounter, hand, **more) == expected


def test_the_walk_is_paid_from_the_same_hand():
    assert best("prowlers", "march,swiftness", source="white", move=2) == (2, 0, 2)
    assert best("prowlers", "march,swiftness", source="white", move=4) == (0, 2, 2)
    assert best("prowlers", "agility", source="white", move=1) == (2, 2, 1)
    with pytest.raises(Refusal, match="cannot pay Move 5"):
        ask("prowlers", "march,swiftness", move=5)


def test_an_artifact_is_kept_at_the_risk_of_a_wound():
    thrown, kept = ask("monks --at mage-tower", "horn-of-wrath").plans[:2]
    assert (score(thrown), thrown.costs) == ((4, 0, 1), ("Horn of Wrath thrown away",))
    assert (score(kept), kept.costs) == ((4, 0, 1), ("33% risk of a wound",))
    assert kept.certain == ("play horn-of-wrath",)
    assert ask("monks --at mage-tower", "horn-of-wrath", spare=True).plans[0].costs == kept.costs


def test_a_unit_is_spent_or_kept_ready():
    asked = ("diggers --unit utem-crossbowmen", "rage,swiftness,swiftness,tranquility")
    plans = {plan.label: (score(plan), plan.costs) for plan in ask(*asked, skills="shield-mastery").plans}
    assert plans == {"best": ((2, 0, 0), ("Utem Crossbowmen spent",)), "keeps more": ((2, 0, 2), ())}
    assert best(*asked, skills="shield-mastery", spare=True) == (2, 0, 2)


def test_the_odds_over_all_that_can_be_summoned_are_given():
    assert re.search(
        r"summoned, \d+% win and 0% win unhurt", ask("illusionists", "flame-wall", crystals="red").notes[-1]
    )


def test_seven_cards_against_four_enemies_are_searched_in_full():
    result = sizes.seven_cards()
    assert result.complete
    assert result.plans[0].fame == 2 + 2 + 3 + 4
    for plan in result.plans:
        assert_kept(fight(sizes.SEVEN[0]), plan)


def test_a_cancelled_search_keeps_its_plans_and_says_that_it_is_not_complete():
    table, seen = fight(sizes.CITY[0]), []
    result = planner.plan(
        table.pos,
        sizes.CITY[1],
        cancelled=lambda: any(one.plans for one in seen),
        progress=lambda one, _: seen.append(one),
    )
    assert result.plans
    assert not any(one.complete for one in (*seen, result))
    for plan in result.plans:
        assert_kept(table.rehearsal(), plan)


def test_no_plan_without_a_combat():
    with pytest.raises(Refusal, match="No combat"):
        planner.plan(fight("prowlers", "won").pos, holdings("rage"))


def replay_at_random(seed):
    """Any enemies, site, cards, units and skills, from a random moment of the combat."""
    dice, catalog = random.Random(seed), load()
    site = dice.choice(
        ["keep", "rival-keep", "dungeon", "maze", "blue-city", "white-city", "green-city", "monster-den"]
    )
    words = [
        *dice.choices(list(catalog.enemies), k=dice.randint(1, 2)),
        f"--at {site}",
        f"--level {dice.randint(1, 9)}",
    ]
    words += [f"--unit {unit}" for unit in dice.choices(list(catalog.units), k=dice.randint(0, 2))]
    words += dice.choice([[], [f"--rampaging {dice.choice(list(catalog.enemies))}"]]) + dice.choice([[], ["--night"]])
    useful = [key for key, card in catalog.cards.items() if card.strong.options]
    hand = ",".join(dice.choices([*useful, *catalog.spells, "wound"], k=5))
    more = {
        "crystals": "red,blue,green,white",
        "source": "gold,black",
        "skills": ",".join(dice.sample(list(catalog.skills), 2)),
    }
    plan = dice.choice(ask(" ".join(words), hand, **more).plans)
    ask(" ".join(words), hand, *plan.lines[: dice.randrange(len(plan.lines))], **more)


def test_the_lines_of_random_plans_bring_what_they_promise():
    for seed in range(25):
        replay_at_random(seed)
