"""Units: joining, acting, wounded and leaving, and their banners."""

from tracker.catalog.base import Reach
from tracker.catalog.vocabulary import Gives
from tracker.game.events import Marked, Moved, Task
from tracker.game.keys import Place
from tracker.notation.lines import split_at
from tracker.notation.names import fits
from tracker.notation.plays import Wish, read_wish
from tracker.notation.points import Points, read_points, read_terms
from tracker.reports.narrator import land, phrases, plays
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.combat import points
from tracker.rules.state import keys, tasks
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.sections import Turn
from tracker.rules.supply import offers
from tracker.wording import joined


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Moved(unit, _, Turn.recruited):
            t.claim(lambda event: isinstance(event, Moved) and keys.unit.has(event.target))
            card = t.pos.catalog.units[unit]
            mana = " and a basic mana" if card.recruit_mana else ""
            t.say(f"{t.name(t.pos.active)} recruits the {card.name}{land.price(t)}{mana}", "units")
        case Moved(unit, _, place) if keys.unit.has(place) and not t.setting_up and (hero := _leader(t, place)):
            t.say(f"The {phrases.component(t.pos, unit)} join {hero.name}", "units", of=hero.id)
        case Moved(unit, place) if keys.unit.has(place) and (hero := _leader(t, place)):
            _leave(t, hero, unit, place)
        case Marked(track) if track.startswith(keys.unit) and not _is_recruiting(t):
            for hero in t.pos.heroes:
                for one in hero.roster:
                    if track.startswith(one.keys.all):
                        _marked(t, hero, one, track)
        case Marked(_, "unhurt") if (draft := t.open_for(Combat(t.pos).hero_id)) and draft.tag == "damage":
            for one in Combat(t.pos).hero.roster:
                if beat.track == Combat.fate_of(one):
                    draft.details.append(f"the {one.card.name} are unhurt")
                    _pay_for_damage(t, one)
        case Task(tasks.UNIT, who) if not isinstance(t.next, Moved | Marked) and offers.cards(t.pos, "units"):
            t.say(f"{t.name(who)} forgoes the unit", "rewards")


def _is_recruiting(t: Telling) -> bool:
    """A new unit's tracks are set before its card arrives, whether or not its place is listed yet."""
    game = t.pos.game
    return any(not game.at(Place(place)) for hero in t.pos.heroes for place in game.at(hero.keys.units))


def _leader(t: Telling, place: Place) -> Hero | None:
    return next((hero for hero in t.pos.heroes if place in t.pos.game.at(hero.keys.units)), None)


def _leave(t: Telling, hero: Hero, unit: str, place: Place) -> None:
    game, own, name = t.pos.game, keys.of_unit(place), phrases.component(t.pos, unit)
    if not game.flag(own.destroyed):
        _dismiss(t, hero, name)
    if banner := game.word(own.banner):
        t.chore(f"The {phrases.component(t.pos, banner)} goes to {hero.name}'s discard pile", "banners")


def _dismiss(t: Telling, hero: Hero, name: str) -> None:
    if "disband" in t.verbs:
        t.say(f"{hero.name} disbands the {name}", "units")
    else:
        t.say(f"{hero.name}'s {name} lose their command token, and leave the game", "banners")


def _marked(t: Telling, hero: Hero, unit: Recruit, track: str) -> None:
    own, name = unit.keys, unit.card.name
    draft = t.open_for(hero.id)
    if track == own.spent and unit.spent:
        _spend(t, hero, unit)
    elif track == own.spent and not t.during(tasks.NEW_HANDS):
        t.say(f"{hero.name} readies the {name}", "units")
    elif track in (own.wounds, own.destroyed) and draft and draft.tag == "damage":
        draft.details.append(f"the {name} are {Combat(t.pos).unit_fate(unit)}")
        _pay_for_damage(t, unit)
    elif track == own.wounds and t.change > 0:
        t.say(f"{hero.name}'s {name} are wounded{' again' if unit.wounds > 1 else ''}", "units")
    elif track == own.wounds:
        t.say(
            f"{hero.name} heals the {name}{land.price(t)}" + (": one wound is left" if unit.wounds else ""), "healing"
        )
    elif track == own.destroyed:
        _dismiss(t, hero, name)
    elif track == own.banner:
        if unit.banner:
            t.say(f"{hero.name} gives the {phrases.component(t.pos, unit.banner)} to the {name}", "banners")
        if t.was:
            fate = "is discarded" if unit.banner else f"leaves the {name}"
            t.say(f"The {phrases.component(t.pos, str(t.was))} {fate}", "banners")


def _pay_for_damage(t: Telling, unit: Recruit) -> None:
    if price := unit.card.damage_influence:
        t.chore(f"The {unit.card.name} must be paid {price} influence to take damage", "units")


def _spend(t: Telling, hero: Hero, unit: Recruit) -> None:
    """With what the unit costs, where it acts among the points of an attack or a block."""
    if plays.just_played(t, "unit", unit.handle):
        return
    text, wish = f"{hero.name} spends the {unit.card.name}", _term(t, unit)
    if wish is None or not in_combat(t.pos):
        t.say(text, "units")
        return
    combat, asked = Combat(t.pos), read_points(wish.picking)
    kind = Gives.BLOCK if combat.phase == Phase.BLOCK else Gives.ATTACK
    ways = [way for way in points.abilities(unit, kind) if _fits(way[0], asked, combat.phase)]
    mana = [[other.color for other in rest if other.gives == Gives.PAY] for _, rest in ways]
    costs = [f"{joined(dict.fromkeys(colors[0] or '' for colors in mana), 'or')} mana"] if mana and all(mana) else []
    if unit.card.assault_influence and combat.fight.retreat:
        costs.append(f"{unit.card.assault_influence} influence")
    t.say(text + (f", paying {joined(costs)}" if costs else ""), "units", "combat", of=hero.id)


def _fits(given: Points, asked: Points | None, phase: Phase) -> bool:
    return given == asked if asked else phase != Phase.RANGED or given.reach in (Reach.RANGED, Reach.SIEGE)


def _term(t: Telling, unit: Recruit) -> Wish | None:
    played = (split_at(action.text, "with")[1] for action in t.actions if action.verb in ("shoot", "attack", "block"))
    terms = (term for text in played if text for term in read_terms(text) if isinstance(term, str))
    named = (term for term in terms if fits(term.split(" as ")[0].partition(".")[0], {unit.id: unit.card.name}))
    return next(map(read_wish, named), None)
