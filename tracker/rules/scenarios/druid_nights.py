"""Druid Nights: mark glades by day and night, and once a night summon an enemy for each."""

from collections.abc import Iterable

from tracker.notation.names import counted
from tracker.rules import interaction, piles, sites
from tracker.rules.board import Space
from tracker.rules.choices import Choice
from tracker.rules.combat import outcome, start
from tracker.rules.hero import Hero
from tracker.rules.movement import require_action
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.refusal import Refusal
from tracker.rules.special import Special, special_rules
from tracker.rules.verbs import verb

SUMMONED = (("brown",), ("red",), ("brown", "red"))
"""For each marked glade, by night; the third is the epic game's. The nth night brings n crystals a glade."""


def _marked(pos: Position, hero: Hero) -> list[Space]:
    return [glade for glade in pos.board.with_site("glade") if hero.id in pos.shields(glade)]


def _night(pos: Position) -> int:
    return min(max(pos.round // 2, 1), len(SUMMONED))


def _has_summoned(pos: Position, hero: Hero) -> bool:
    return hero.number("incantation") == pos.round


def _require_scenario(play: Play) -> None:
    if not isinstance(play.special, DruidNights):
        raise Refusal("That belongs to Druid Nights.", "scenario")


@verb("mark", "Druid Nights: end the movement and put a shield on this glade")
def _mark(play: Play, text: str) -> None:
    _require_scenario(play)
    hero, here = play.actor, play.space(play.actor.space)
    if here.site != "glade" or hero.id in play.shields(here):
        raise Refusal(f"{here.name} is not a glade that {hero.name} has yet to mark.", "scenario")
    if sites.others_on(play, hero, here):
        play.protest("Another hero is on this glade.", "safe-spaces")
    play.set("turn.halted", 1)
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
    play.set(hero.key("incantation"), play.round)
    play.say(f"{hero.name} performs the incantation with {counted(glades, 'glade')}.", "scenario")
    outcome.earn(play, hero, ["random-crystal"] * glades * _night(play))
    start.begin(play, hero, "incantation", here)
    for pile in SUMMONED[_night(play) - 1] * glades:
        piles.deal(play, pile, "summons.incantation")
    start.add_garrison(play, "summons.incantation")


@special_rules("druid-nights")
class DruidNights(Special):
    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        if pos.space(hero.space).site == "glade":
            yield Choice("mark", "Mark this glade")
        if pos.time == "night" and not pos.action and not _has_summoned(pos, hero):
            yield Choice("incant", "Perform the incantation")

    def end_round(self, play: Play) -> None:
        if play.time == "night" and play.round < play.terms.rounds:
            for glade in play.board.with_site("glade"):
                play.fill(f"shields.{glade.name}", ())
            play.say("All shields leave the glades.", "scenario")

    def goal_met(self, pos: Position) -> bool:
        return pos.round == pos.terms.rounds and all(_has_summoned(pos, hero) for hero in pos.heroes)

    def status(self, pos: Position) -> list[str]:
        return [
            f"{hero.name}: {counted(len(_marked(pos, hero)), 'glade')}" + ", has summoned" * _has_summoned(pos, hero)
            for hero in pos.heroes
        ]
