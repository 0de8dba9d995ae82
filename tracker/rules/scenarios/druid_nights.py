"""Druid Nights: mark glades by day and night, and once a night summon an enemy for each."""

from collections.abc import Iterable

from tracker.game.keys import Number
from tracker.rules.combat import outcome, start
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.land import interaction
from tracker.rules.land.movement import require_action
from tracker.rules.state import keys, sites
from tracker.rules.state.board import Space
from tracker.rules.state.choice import Choice
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.special import Special
from tracker.rules.supply import piles
from tracker.wording import counted

SUMMONED = (("brown",), ("red",), ("brown", "red"))
"""For each marked glade, by night; the third is the epic game's. The nth night brings n crystals a glade."""


def _marked(pos: Position, hero: Hero) -> list[Space]:
    return [glade for glade in pos.board.with_site("glade") if hero.id in pos.shields(glade)]


def _night(pos: Position) -> int:
    return min(max(pos.round // 2, 1), len(SUMMONED))


def _last_incantation(hero: Hero) -> Number:
    """The round in which the hero last summoned."""
    return Number(hero.keys.prefix + "incantation")


def _has_summoned(pos: Position, hero: Hero) -> bool:
    return pos.game.number(_last_incantation(hero)) == pos.round


def _require_scenario(play: Play) -> None:
    if not isinstance(play.special, DruidNights):
        raise Refusal("That belongs to Druid Nights.", "scenario")


@verb("mark", "Druid Nights: end the movement and put a shield on this glade")
def _mark(play: Play, text: str) -> None:
    _require_scenario(play)
    hero, here = play.actor, play.space(play.actor.space)
    if here.site != "glade" or hero.id in play.shields(here):
        raise Refusal(f"{play.voiced(here.name, 'This')} is not a glade that {hero.name} has yet to mark.", "scenario")
    if sites.others_on(play, hero, here):
        play.protest("Another hero is on this glade.", "safe-spaces")
    play.set(Turn.halted, True)
    outcome.claim(play, hero, here)


@verb("incant", "Druid Nights: summon an enemy for each marked glade")
def _incant(play: Play, text: str) -> None:
    _require_scenario(play)
    hero, here = play.actor, play.space(play.actor.space)
    glades = len(_marked(play, hero))
    if not glades:
        raise Refusal("The incantation needs a marked glade.", "scenario")
    require_action(play, "summon")
    if play.time != "night" or _has_summoned(play, hero):
        play.protest("The incantation is performed once each night.", "scenario")
    if not interaction.closed(play, hero, here):
        play.protest("The incantation needs a space where no interaction is possible.", "scenario")
    play.set(_last_incantation(hero), play.round)
    play.say(f"{hero.name} performs the incantation with {counted(glades, 'glade')}.", "scenario")
    outcome.earn(play, hero, ["random-crystal"] * glades * _night(play))
    start.begin(play, hero, "incantation", here)
    for pile in SUMMONED[_night(play) - 1] * glades:
        piles.deal(play, pile, keys.summons("incantation"))
    start.add_garrison(play, keys.summons("incantation"))


class DruidNights(Special):
    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        if pos.space(hero.space).site == "glade":
            yield Choice("mark", label="Mark this glade")
        if pos.time == "night" and not pos.action and not _has_summoned(pos, hero):
            yield Choice("incant", label="Perform the incantation")

    def end_round(self, play: Play) -> None:
        if play.time == "night" and play.round < play.terms.rounds:
            for glade in play.board.with_site("glade"):
                play.fill(keys.shields(glade.name), ())
            play.say("All shields leave the glades.", "scenario")

    def goal_met(self, pos: Position) -> bool:
        return pos.round == pos.terms.rounds and all(_has_summoned(pos, hero) for hero in pos.heroes)

    def status(self, pos: Position) -> list[str]:
        return [
            f"{hero.name}: {counted(len(_marked(pos, hero)), 'glade')}"
            + (", has summoned" if _has_summoned(pos, hero) else "")
            for hero in pos.heroes
        ]
