"""How things stood: at the start, at a round's close, where the record was caught up, and at the end."""

from collections import Counter
from collections.abc import Sequence

from tracker.reports.chronicle.deeds import Fight, Round
from tracker.reports.chronicle.model import round_title
from tracker.reports.chronicle.prose import nouns
from tracker.reports.chronicle.prose.voice import HE, HIS, Voice, a_site, title
from tracker.reports.chronicle.reading import spots
from tracker.rules import Position
from tracker.rules.engine import scoring
from tracker.rules.state import sites
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import DUMMY
from tracker.wording import capital, counted, joined

_SETS = {"lost-legion": "The Lost Legion", "tezla": "Shades of Tezla", "krang": "Krang"}
_VARIANTS = {
    "player-combat": "player combat",
    "no-player-combat": "no player combat",
    "megapolis": "a megapolis",
    "volkare-camp": "Volkare's camp in place of a city",
    "ambush": "ambushes",
    "pursuit": "pursuit",
    "no-faction-tokens": "no faction tokens",
    "higher-level": "a higher start",
}


def side(pos: Position, heroes: Sequence[str]) -> str:
    return joined(pos.hero(key).title for key in heroes)


def set_up(start: Position) -> str:
    """Who played what, on which terms, and to what end."""
    setup, terms = start.setup, start.terms
    teams = [side(start, team) for team in setup.teams]
    who = " against ".join(teams) if teams else side(start, setup.heroes)
    parts = [nouns.some(terms.rounds, "round")]
    if terms.city_levels and not terms.city_state and not terms.factions:
        levels = terms.city_levels[: terms.core_city or None]
        many = (
            f"cities of level {levels[0]}" if len(set(levels)) == 1 else f"cities of levels {joined(map(str, levels))}"
        )
        parts.append(f"a city of level {levels[0]}" if len(levels) == 1 else many)
    if terms.leader_level:
        parts.append(f"{'leaders' if len(terms.factions) > 1 else 'a leader'} of level {terms.leader_level}")
    parts += [f"{setup.combat_level.title()} combat"] if setup.combat_level else []
    parts += [f"a {setup.race_level.title()} race"] if setup.race_level else []
    if terms.dummy and setup.dummy:
        parts.append(f"{start.catalog.heroes[setup.dummy].name} as the dummy")
    parts += (_VARIANTS.get(variant, variant.replace("-", " ")) for variant in setup.variants)
    boxes = joined((_SETS[box] for box in setup.sets if box in _SETS), empty="")
    alone = ", solo" if len(setup.heroes) == 1 else ""
    goal = f" The goal: {terms.goal_text[:1].lower()}{terms.goal_text[1:]}" if terms.goal_text else ""
    return f"{who}{alone}{f', with {boxes}' if boxes else ''}. {capital(', '.join(parts))}.{goal}"


def _units(pos: Position, hero: Hero) -> str:
    return nouns.units(spots.unit_name(pos, unit.id) for unit in hero.units)


def _holdings(pos: Position, hero: Hero) -> str:
    """The fortified sites that bear the hero's shield."""
    held = (space for space, shields in sites.shielded(pos) if hero.id in shields and sites.is_conquered(pos, space))
    found = [spots.spot(pos, space) for space in held if (site := pos.site(space)) and site.kind == "fortified"]
    common = Counter(spot.title for spot in found if not spot.unique)
    great = [spot.title if "'" in spot.title else f"the {spot.title}" for spot in found if spot.unique]
    return joined([*great, *(a_site(one) if n == 1 else nouns.some(n, one) for one, n in common.items())], empty="")


def _level(pos: Position, hero: Hero) -> int:
    return pos.catalog.tracks.level_for(hero.fame)


def _fame(hero: Hero) -> str:
    return f"{hero.fame or 'no'} fame"


def caught_up(v: Voice, one: Round, pos: Position, previous: Round | None) -> None:
    if previous is None:
        v.say("", "the story begins with the game under way")
    elif one.number > previous.number + 1 or (one.number > previous.number and not previous.closed):
        v.say("", f"the story jumps ahead to {round_title(one.number, one.time)}")
    else:
        v.say("", "the story passes over some turns here")
    for index, hero in enumerate(sorted((hero for hero in pos.heroes if hero.fame), key=lambda hero: -hero.fame)):
        level = _level(pos, hero)
        stood = v.pick("stood", "had reached", "stood at", "was at")
        draft = f"{'' if index else 'by then '}{HE} {stood} level {level} with {_fame(hero)}"
        more = [f"held {held}"] if (held := _holdings(pos, hero)) else []
        more += [f"{v.pick('led', 'led', 'commanded')} {_units(pos, hero)}"] if hero.units else []
        v.say(hero.id, ", ".join([draft, *more[:-1], *(f"and {part}" for part in more[-1:])]))
        if len(pos.heroes) == 1 and (known := [title(pos.catalog.cards[key].name) for key in _treasures(pos, hero)]):
            v.say(hero.id, f"{HIS} deck included {joined(known)}")


def _treasures(pos: Position, hero: Hero) -> list[str]:
    return [card for card in hero.cards if card in pos.catalog.spells or card in pos.catalog.artifacts]


def at_the_close(v: Voice, one: Round) -> None:
    pos = one.end
    when = v.pick(
        f"close of {one.time}", *(("at nightfall", "by dusk") if one.time == "day" else ("at dawn", "by morning"))
    )
    if len(pos.heroes) == 1:
        [hero] = pos.heroes
        if one.announcer == DUMMY:
            when = v.pick("dummy", f"when the dummy ended the {one.time},", when, when)
        wounds = f" and {nouns.some(hero.wounds, 'wound')}" if hero.wounds else ""
        v.say(hero.id, f"{when} {HE} had {_fame(hero)}{wounds}")
    else:
        v.say("", f"{when} {_ranking(pos)}")


def _ranking(pos: Position) -> str:
    first, *rest = ranked = sorted(pos.heroes, key=lambda hero: -hero.fame)
    level = [hero.name for hero in ranked if hero.fame == first.fame]
    if len(level) == len(ranked):
        return f"the heroes were level on {first.fame} fame" if first.fame else "nobody had any fame yet"
    if pos.cooperative:
        return joined([f"{first.name} had {first.fame} fame", *(f"{hero.name} {hero.fame}" for hero in rest)])
    behind = joined(f"{hero.name} ({hero.fame})" for hero in ranked[len(level) :])
    return (
        f"{joined(level)} {'led' if len(level) == 1 else 'shared the lead'} with {first.fame} fame, ahead of {behind}"
    )


def result(pos: Position, *, given_up: bool) -> str:
    """The outcome in a few words, for the head of a report."""
    if not pos.over:
        return f"Unfinished: {round_title(pos.round, pos.time)}, round {pos.round} of {pos.terms.rounds}"
    sheet, won = scoring.sheet(pos), pos.final.winners
    if pos.cooperative:
        word = "Victory" if won else "Given up" if given_up else "Defeat"
        return f"{word}, with a score of {sheet.totals[0]}" if sheet.rows else word
    points = f" with {counted(sheet.scores[won[0]], 'point')}" if sheet.rows and won and won[0] in sheet.scores else ""
    return f"{side(pos, won)} won{points}" if won else "Nobody won"


def ending(v: Voice, rounds: Sequence[Round]) -> None:
    pos = v.pos
    when = round_title(pos.round, pos.time)
    if not pos.over:
        ahead = f". {capital(_ranking(pos))}" if len(pos.heroes) > 1 else ""
        v.say("", f"the story breaks off on {when}, with the game unfinished{ahead}")
    elif pos.cooperative:
        v.say("", _verdict_for_all(v, when, given_up=rounds[-1].given_up))
    else:
        v.say("", _verdict(v, when, given_up=rounds[-1].given_up))
    if len(pos.heroes) > 2:
        v.new_paragraph()
    complete = not any(one.resumed for one in rounds)
    for hero in sorted(pos.heroes, key=lambda hero: -hero.fame) if pos.over or len(pos.heroes) == 1 else ():
        fought = [deed for one in rounds for deed in one.deeds if isinstance(deed, Fight) and deed.who == hero.id]
        _career(v, hero, fought if complete else [])


def _given_up(v: Voice, when: str) -> str:
    who = v.pos.goal.conceded
    alone = who in v.pos.setup.heroes and not v.pos.cooperative
    return f"{v.name(who)} conceded on {when}" if alone else f"the game was given up on {when}"


def _verdict_for_all(v: Voice, when: str, *, given_up: bool) -> str:
    pos, sheet = v.pos, scoring.sheet(v.pos)
    score = f", with a score of {sheet.totals[0]}" if sheet.rows else ""
    if pos.final.winners:
        spare = pos.terms.rounds - pos.round
        early = f"{nouns.some(spare, 'round')} early, on {when}" if spare > 0 else f"on the last {pos.time}"
        return f"the game was won {early}{score}"
    if given_up:
        return _given_up(v, when) + score
    out_of_time = pos.round >= pos.terms.rounds and bool(pos.announcer)
    return f"time ran out, and the game was lost{score}" if out_of_time else f"the game was lost on {when}{score}"


def _verdict(v: Voice, when: str, *, given_up: bool) -> str:
    pos, sheet = v.pos, scoring.sheet(v.pos)
    won = pos.final.winners
    how = _given_up(v, when) if given_up else f"the game ended on {when}"
    if not won:
        return f"{how}, and nobody won"
    others = [total for one, total in zip(sheet.sides, sheet.totals, strict=True) if not set(one) & set(won)]
    margin = sheet.scores.get(won[0], 0) - max(others, default=0) if sheet.rows and others else 0
    by = f" by {nouns.some(margin, 'point') if margin > 1 else 'a single point'}" if margin > 0 else ""
    tied = sum(bool(set(one) & set(won)) for one in sheet.sides) > 1
    return f"{how}. {capital(side(pos, won))} {'shared the victory' if tied else f'won{by}'}"


def _career(v: Voice, hero: Hero, fought: Sequence[Fight]) -> None:
    pos = v.pos
    wounds = nouns.some(hero.wounds, "wound")
    verb = v.pick("ended", "finished", "ended") if pos.over else "stood"
    draft = f"{HE} {verb} at level {_level(pos, hero)}, with {_fame(hero)} and {wounds}"
    if len(pos.heroes) > 1:
        v.say(hero.id, draft + (f", and held {held}" if (held := _holdings(pos, hero)) else ""))
        return
    v.say(hero.id, draft + (f", at the head of {_units(pos, hero)}" if hero.units else ""))
    slain = sum(
        len(blow.enemies)
        for fight in fought
        for blow in fight.blows
        if blow.kind in ("shot", "felled") and not blow.levels
    )
    if slain > 1:
        v.say(hero.id, f"{HE} had defeated {nouns.number(slain)} enemies in {nouns.some(len(fought), 'fight')}")
