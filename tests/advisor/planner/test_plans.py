"""Plans for lone fights. `ask` replays every plan; the expected figures are worked out from the cards and tokens."""

import random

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


def test_disintegrate_destroys_and_weakens_at_one_moment():
    # Weakened Ghouls with the Priests' Defend 1 would fall to 4, but once the Priests are gone they get Defend 2.
    fight_of = "corrupted-priests elven-protectors gibbering-ghouls --night --level 3"
    assert best(fight_of, "swift-bolt,demolish,flame-wall", crystals="white,red,red", source="black") == (3, 3, 2)


def test_no_card_follows_a_knock_out_even_where_defenders_make_that_order_tempting():
    fight_of = "elven-protectors corrupted-priests elven-protectors --night --level 3"
    assert best(fight_of, "blood-rage,expose,whirlwind", crystals="red,white,white", source="black") == (5, 3, 3)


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


def test_partial_cards_are_named():
    assert ask("prowlers", "rage").notes == []
    assert "Ice Shield" in ask("prowlers", "rage,ice-shield").notes[0]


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
