"""The score pad's sheets, worked from the rulebooks, and what it says of bad figures."""

from datetime import UTC, date, datetime

import pytest

from tracker.catalog import load
from tracker.guide.score_pad.pad import Pad
from tracker.reports import campaign
from tracker.saves import results

NOW = datetime(2025, 3, 10, 21, tzinfo=UTC)


def pad(scenario, heroes, **entered):
    """A tuple has a figure for each hero. An underscore in a name is a hyphen."""
    typed = {"scenario": scenario, "hero.2": ""}
    for name, value in {"hero": tuple(heroes.split()), **entered}.items():
        key = name.replace("_", "-").replace("set-", "set.")
        each = {f"{key}.{seat}": one for seat, one in enumerate(value, 1)} if isinstance(value, tuple) else {key: value}
        typed |= {key: str(one) for key, one in each.items()}
    return Pad(load(), typed, NOW.date())


def test_a_full_conquest():
    found = pad(
        "full-conquest",
        "tovak arythea",
        player=("Ann", "Bob"),
        fame=(80, 84),
        spells=(2, 1),
        advanced_actions=(3, 5),
        artifacts=(1, 2),
        crystals=(5, 3),
        unit_levels=("3+2", 4),
        wounded_levels=("3+1", ""),
        conqueror=(3, 1),
        wounds=(1, 4),
        cities_led=(2, 0),
        cities_joined=(0, 1),
    )
    ann = 80 + (7 + 1) + 4 + (6 + 3) + (6 + 3) + 0 - 2 + (14 + 5)
    bob = 84 + (7 + 1) + (5 + 3) + 4 + 2 + 0 + (-8 - 3) + 4
    assert found.verdict == f"Ann wins: Ann {ann}, Bob {bob}."
    result = found.result(NOW)
    assert result.setup == {"scenario": "full-conquest", "heroes": ["tovak", "arythea"], "players": ["Ann", "Bob"]}
    assert (result.scores, result.fame, result.winners, result.played) == ([ann, bob], [80, 84], ["tovak"], NOW)
    assert (result.categories["Leader"], result.categories["Greatest knowledge"]) == ([6, 4], [1, 1])
    assert result.typed["date"] == "2025-03-10"


def test_a_solo_conquest_won_a_round_early_and_the_same_given_up():
    figures = {"fame": (120,), "cities_led": (2,), "last_round": 5, "dummy_cards": 7, "announced": "no"}
    assert pad("solo-conquest", "tovak", **figures).verdict == f"Victory, with a score of {120 + 20 + 15 + 30 + 7 + 5}."
    given_up = pad("solo-conquest", "tovak", **figures | {"cities_led": (1,), "given_up": "yes"})
    assert given_up.verdict == "Given up. Defeat, with a score of 130."
    path = results.write(given_up.result(NOW))
    assert [game.conceded for game in campaign.survey(path.parent).games] == [True]


def test_a_cooperation_takes_the_lowest_fame_and_the_best_of_the_rest():
    found = pad("full-cooperation", "tovak goldyx", fame=(70, 90), spells=(1, 3), wounds=(4, 1), cities_led=(2, 1))
    assert found.result(NOW).scores == [70 + 6 - 8 + 30 + 15 + 10] * 2


def test_teams():
    found = pad("blitz-conquest", "tovak arythea goldyx norowas", team=("a", "B", "b", "A"), fame=(50, 40, 45, 30))
    assert (found.result(NOW).scores, found.winners) == ([30, 40, 40, 30], ["arythea", "goldyx"])


def test_volkares_bonus_follows_his_levels():
    levels = {"combat_level": "heroic", "race_level": "tight", "fame": (100,), "cities_led": (1,), "volkare_cards": 7}
    won = pad("volkares-return", "tovak", **levels, volkare_defeated="yes")
    assert won.verdict == f"Victory, with a score of {100 + 20 + (40 + 14) * 3 // 2}."
    assert pad("volkares-return", "tovak", **levels).verdict == "Defeat, with a score of 120."


def test_dungeons_and_mines():
    lords = pad("dungeon-lords", "tovak arythea", fame=(0, 0), adventurer_4=(2, 1), adventurer=(0, 1))
    assert lords.sheet.totals == [8 + 5, 6]
    mines = pad("mines-liberation", "tovak arythea", fame=(0, 0), countryside_mines=(2, 0), core_mines=(0, 1))
    assert mines.sheet.totals == [8 + 5, 7]


def test_a_tie_for_a_factions_greatest_enemy_asks_for_the_levels():
    tied = {"fame": (0, 0), "dark_crusader_leader": (3, 2), "dark_crusader_sites": (0, 1)}
    found = pad("the-realm-of-the-dead-competitive", "tovak arythea", **tied)
    assert set(found.faults) == {"dark-crusader-highest.1", "dark-crusader-highest.2"}
    found = pad("the-realm-of-the-dead-competitive", "tovak arythea", **tied, dark_crusader_highest=(3, 5))
    assert found.sheet.totals == [0, 5]


def test_the_realm_of_the_dead_is_won_with_its_leader_and_every_graveyard():
    figures = {"fame": (60,), "faction_tokens": (2,), "dark_crusader_beaten": "yes"}
    solo = "the-realm-of-the-dead-solo"
    assert (
        pad(solo, "tovak", **figures, graveyards_sealed=2).verdict == f"Victory, with a score of {62 + 10 + 10 + 10}."
    )
    assert pad(solo, "tovak", **figures, graveyards_sealed=1).verdict == f"Defeat, with a score of {62 + 5 + 10}."


def test_terms_that_are_the_scenarios_own_are_no_change():
    usual = pad("solo-conquest", "tovak", fame=(1,), rounds=6, city_levels="5 8").result(NOW)
    assert usual.setup == {"scenario": "solo-conquest", "heroes": ["tovak"]}
    other = pad("solo-conquest", "tovak", fame=(1,), rounds=4, city_levels="8, 11", set_krang="yes").result(NOW)
    assert other.setup == usual.setup | {"rounds": 4, "city_levels": [8, 11], "sets": ["base", "krang"]}


@pytest.mark.parametrize(
    ("entered", "key", "message"),
    [
        *(({"fame": (bad, 1)}, "fame.1", "from 0 to 999") for bad in ("x", "-1", "1.5", "1 2", "1000", "900+900", "+")),
        ({"crystals": (0, 13)}, "crystals.2", "from 0 to 12"),
        ({"wounded_levels": (5, "")}, "wounded-levels.1", "each one by itself"),
        ({"cities_led": (2, 1)}, "cities-led.2", "come to 3, and the game has only 2"),
        ({"cities_led": (1, 0), "cities_joined": (1, 0)}, "cities-joined.1", "lead 0 cities"),
        ({"hero": ("tovak", "tovak")}, "hero.2", "only once"),
        ({"hero": ("tovak",)}, "hero.2", "is for 2, 3 or 4 players"),
        ({"date": "01/02/2024"}, "date", "could be"),
        ({"rounds": 0}, "rounds", "from 1 to 99"),
        ({"cities": 9}, "cities", "from 1 to 4"),
        ({"city_levels": "4, 4, 4"}, "city-levels", "3 levels, for 2 cities"),
        ({"city_levels": "4, 40"}, "city-levels", "at most 22"),
    ],
)
def test_a_bad_figure_has_a_message_at_its_field(entered, key, message):
    found = pad("full-conquest", "tovak arythea", **{"fame": (1, 1)} | entered)
    assert list(found.faults) == [key] and message in found.faults[key]
    assert key in found.fields and found.result(NOW) is None


def test_an_old_result_needs_only_its_date_and_scores():
    assert set(pad("full-conquest", "tovak arythea", old="yes").missing) == {"date", "score.1", "score.2"}
    result = pad("full-conquest", "tovak arythea", old="yes", date="May 2024", score=(-3, 120)).result(NOW)
    assert (result.result, result.winners) == ("Arythea wins: Arythea 120, Tovak -3.", ["arythea"])
    assert (result.played.date(), result.fame, result.categories) == (date(2024, 5, 1), [], {})


def test_an_old_result_asks_who_won_where_the_scores_do_not_tell():
    entered = {"old": "yes", "date": "2024", "score": (150,)}
    assert set(pad("full-cooperation", "tovak arythea", **entered).missing) == {"goal-met"}
    won = pad("full-cooperation", "tovak arythea", **entered, goal_met="yes").result(NOW)
    assert (won.scores, won.winners) == ([150, 150], ["tovak", "arythea"])
    returned = pad("one-to-return", "tovak arythea", **entered, returned=("no", "yes")).result(NOW)
    assert (returned.scores, returned.result) == ([], "Arythea wins.")
    assert pad("conquer-and-hold", "tovak arythea", **entered | {"score": (8, 8)}).result(NOW).winners == []


@pytest.mark.parametrize("scenario", load().scenarios)
def test_every_scenario_opens_ready_for_its_figures(scenario):
    for old in ("yes", "no"):
        found = Pad(load(), {"scenario": scenario, "old": old}, NOW.date())
        assert not found.faults and found.sheet is not None
