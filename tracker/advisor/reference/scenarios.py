"""A scenario's set-up and scoring in words, from its data."""

from collections.abc import Iterator

from tracker.catalog.scenarios import Scenario, Scoring, Terms
from tracker.wording import counted, either, joined

_BASES = {"own-fame": "your fame", "lowest-fame": "the lowest fame among you"}
_POINTS = {
    "city_leader": "for each city that you lead",
    "city_with_shield": "for each other conquered city with your shield",
    "per_city": "for each conquered city",
    "all_cities": "for conquering all cities",
    "everyone_leads": "if everyone leads a city",
    "countryside_mine": "for each countryside mine freed",
    "core_mine": "for each core mine freed",
    "keep": "for each keep",
    "mage_tower": "for each mage tower",
    "per_leader": "for each leader beaten",
    "per_graveyard": "for each graveyard sealed",
    "per_piece": "for each piece of the relic",
    "all_goals": "for meeting the whole goal",
    "everyone_on_leader": "if everyone has a shield on a leader",
    "everyone_on_both_leaders": "if everyone has a shield on both",
    "everyone_found_piece": "if everyone found a piece",
    "faction_title": "for being a faction's greatest enemy",
    "per_faction_token": "for each unused faction token",
    "per_unplayed_round": "for each round left unplayed",
    "per_dummy_card": "for each card left in the dummy's deck",
    "round_not_announced": "if the end of the last round was not announced",
}
_TITLES = {
    "city_title": "city conqueror",
    "mine_title": "liberator",
    "relic_title": "relic hunter",
    "adventurer_title": "adventurer",
}


def _figures(terms: Terms) -> Iterator[str]:
    yield counted(terms.rounds, "round")
    core = terms.core_city + terms.core_other
    yield f"{terms.countryside} countryside and {counted(core, 'core tile')}, {terms.core_city} with a city"
    if terms.city_levels:
        yield f"city level{'s' if len(terms.city_levels) > 1 else ''} {joined(map(str, terms.city_levels))}"
    for label, levels in (("city", terms.city_level_by_combat), ("Volkare's", terms.volkare_level_by_combat)):
        if levels:
            yield f"{label} level {either(list(map(str, levels)))} by combat level"
    if terms.leader_level:
        yield f"leader level {terms.leader_level}"


def set_up_text(scenario: Scenario) -> str:
    """A line for each number of players."""
    return "\n".join(
        f"Set-up for {counted(count, 'player')}: {'; '.join(_figures(scenario.terms(count)))}."
        for count in scenario.player_counts
    )


def scoring_text(scenario: Scenario) -> str:
    scoring = scenario.scoring
    if scoring is None:
        return ""
    if scoring.winner:
        return "There is no score: whoever stands on the portal at the end wins."
    parts = [_BASES.get(scoring.base, "")]
    if scoring.achievements:
        parts.append("the achievements and their titles" if scoring.titles else "the achievements")
    parts += [f"{points} {what}" for key, what in _POINTS.items() if (points := getattr(scoring, key))]
    sentences = [f"Points scored: {'; '.join(filter(None, parts)) or 'none'}."]
    for site, changes in scenario.sites.items():
        if "shield_points" in changes:
            sentences.append(f"A shield on a {site.replace('-', ' ')} is worth {changes['shield_points']}.")
    for key, name in _TITLES.items():
        if (title := getattr(scoring, key)) != Scoring.model_fields[key].default:
            sentences.append(f"The greatest {name} gets {title[0]}, or {title[1]} each if tied.")
    if scoring.volkare_bonus_by_combat:
        bonus = either(list(map(str, scoring.volkare_bonus_by_combat)))
        times = either([f"{one:g}" for one in scoring.volkare_multiplier_by_race])
        sentences.append(
            f"Beating Volkare adds {bonus} by combat level and {scoring.volkare_per_card} for each card left in his "
            f"deck, all times {times} by race level."
        )
    return " ".join(sentences)
