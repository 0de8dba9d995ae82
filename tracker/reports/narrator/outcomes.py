"""How a combat ends: shields, conquests, and the rewards that wait for the end of the turn."""

from tracker.game.events import Marked, Moved
from tracker.reports.narrator import land, phrases
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.combat import outcome
from tracker.rules.state import keys, sites
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.tezla import lost_relic
from tracker.rules.tezla.realm_of_the_dead import RealmOfTheDead


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Marked(Combat.recorded_phase, Phase.OVER):
            _end(t, Combat(t.pos))
        case Marked(Combat.conquered, 1) if space := Combat(t.pos).space:
            _conquer(t, Combat(t.pos), t.pos.space(space.seat))
        case Moved(who, _, place) if keys.shields.has(place):
            _shield(t, who, t.pos.space(keys.shields.member(place)))
        case Moved(reward, _, place) if (hero := t.owner(place)) and place == hero.keys.rewards:
            more = t.gather_moves(lambda move: move.target == place)
            what = outcome.rewards_text([reward, *(move.item for move in more)])
            t.aside(f"At the end of the turn {hero.name} gets {what}{land.price(t)}", "rewards")


def _end(t: Telling, combat: Combat) -> None:
    hero, fight, space = combat.hero, combat.fight, combat.space
    own = space is not None and bool(combat.garrison_place) and not combat.shared and not combat.commander
    if combat.living:
        survivors = phrases.enemies(t.pos, (foe.token for foe in combat.living))
        t.say(f"{hero.name} leaves {survivors} undefeated", "combat", "combat")
        if own and not combat.won and fight.undefeated == "discard":
            t.chore("Discard the surviving tokens", "adventure-sites")
    elif not Combat(t.ahead).conquered or t.pos.lone:
        t.say(f"{hero.name} wins the combat", "combat", "combat", of=hero.id)
    if own and space and combat.won and fight.repeatable and t.pos.shields(space):
        t.say("It was conquered before: no shield and no reward", "adventure-sites", "combat")


def _conquer(t: Telling, combat: Combat, space: Space) -> None:
    pos, hero, site = t.pos, combat.hero, t.pos.site(space)
    here = phrases.called(pos, space)
    if site and site.enemies_from == "level" and sites.is_conquered(pos, space) and pos.shields(space):
        leader = sites.leader(pos, space)
        t.say(f"{here} is conquered" + (f", and {t.name(leader)} leads it" if leader else ""), "cities", "combat")
    elif combat.commander:
        return
    elif isinstance(pos.special, RealmOfTheDead) and space.site == "graveyard":
        t.say(f"{hero.name} liberates {here}. One mana seals it", "scenario", "combat")
    else:
        t.claim(lambda event: isinstance(event, Moved) and event.target == keys.shields(space.name))
        burns = site is not None and combat.fight is site.burn
        deed = "burns down" if burns else "liberates" if site and site.kind == "resource" else "conquers"
        t.say(f"{hero.name} {deed} {here}", "assault", "combat", of=hero.id)
        if space.site == lost_relic.RUIN:
            found = len(lost_relic.finders(t.ahead))
            t.aside(f"{hero.name} finds a piece of the relic: {found} of {pos.terms.core_city}", "scenario")


def _shield(t: Telling, who: str, space: Space) -> None:
    if in_combat(t.pos) and t.detail(who, "a shield"):
        return
    here = phrases.called(earlier := t.earlier, earlier.space(space.name))
    if space.site == "graveyard" and "seal" in t.verbs:
        t.say(f"{t.name(who)} pays one mana and seals {here} with a shield", "scenario", of=who)
    else:
        t.say(f"{t.name(who)} puts a shield on {here}", "assault", of=who)
