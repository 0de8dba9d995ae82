"""Every play that fits the moment, each as the line that makes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import LEADING, Gives
from tracker.notation.plays import Way as Asked
from tracker.rules.engine.effects import Unclear
from tracker.rules.playing import choosing, paying, performing, sources
from tracker.rules.playing.choosing import Fit
from tracker.rules.playing.sources import Source, Way
from tracker.rules.state import traces
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Cards


@dataclass(frozen=True, slots=True)
class Offer:
    way: Way
    fit: Fit
    line: str


def _is_available(pos: Position, hero: Hero, source: Source) -> bool:
    if source.lent:
        return True
    unit, played = source.unit(hero), traces.plays_of(pos.game, hero.id)
    match source.kind:
        case "unit":
            barred = unit is not None and in_combat(pos, hero) and Combat(pos).unit_barred(unit)
            return unit is not None and not (unit.spent or unit.wounds or barred)
        case "skill":
            return source.id in hero.skills and source.id not in (*hero.flipped, *pos.turn.skills)
        case "tactic":
            used = hero.acts_on_pick or pos.game.flag(Cards.tactic_used_by(hero.id))
            return not used and all(one.id != source.id for one in played)
        case "wound":
            return any(one.term.words[1] == "wound" for one in traces.in_force(pos.game, hero.id, Gives.BONUS))
        case "card" if unit:
            return source.id not in hero.flipped_banners
        case "card" if not pos.lone:
            hand, gone = Hand(hero), traces.cards_played(pos.game, hero.id).count(source.id)
            return source.id in hand.playable and (hand.tracked or hand.playable.count(source.id) > gone)
    return True


def _halves(pos: Position, hero: Hero, source: Source) -> Iterator[tuple[Asked, list[Way]]]:
    if later := sources.later_ways(pos, hero, source):
        yield "", later
    elif _is_available(pos, hero, source):
        of_the_deck = source.kind == "card" and not source.unit(hero)
        seen: list[list[Way]] = []
        asked: tuple[Asked, ...] = ("", "strong", "sideways") if of_the_deck else ("",)
        for half in asked[: 2 if source.lent else 3]:
            if (ways := sources.ways(pos, hero, source, half)) and ways not in seen:
                seen.append(ways)
                yield half, ways


def offers(pos: Position, hero: Hero, among: list[Source] | None = None) -> list[Offer]:
    """What breaks no rule. Of what the hero has, unless it is said `among` what."""
    found, prefix = [], "" if performing.acts_unasked(pos, hero) else f"{hero.id}: "
    for source in sources.at_hand(pos, hero) if among is None else among:
        any_turn = source.kind == "tactic" or (source.kind == "skill" and pos.catalog.skills[source.id].any_turn)
        for half, ways in _halves(pos, hero, source) if any_turn or performing.takes_part(pos, hero) else ():
            for way in ways:
                fit = choosing.fit(pos, hero, way)[0]
                dark = ("black",) in paying.needs(pos, way) and not paying.works(pos, hero, "black")
                if fit < Fit.AGAINST_A_RULE and not dark:
                    picking = f"as {choosing.picking_for(pos, hero, way, ways)}" if len(ways) > 1 else ""
                    found.append(Offer(way, fit, " ".join(filter(None, (f"{prefix}play", source.id, half, picking)))))
    return found


def leads(way: Way) -> bool:
    """Whether the play is made for the sake of the card that follows it."""
    terms = (term for term in terms_of(way.option) if not term.party)
    return any(
        term.gives in LEADING or (term.gives == Gives.BONUS and term.words[1] in ("sideways", "wound"))
        for term in terms
    )


def completed(line: str, unclear: Unclear, choice: str) -> str:
    """The line with the word that its last play lacked."""
    body = line.partition("#")[0].rstrip(" ;")
    more = (
        unclear.keyword == "on"
        and re.search(r" on [^;+]*$", body)
        and not re.search(r" (as|with) [^;+]*$", body.rpartition(" on ")[2])
    )
    return (
        f"{body.removesuffix('!')}{',' if more else f' {unclear.keyword}'} {choice}{'!' if body.endswith('!') else ''}"
    )
