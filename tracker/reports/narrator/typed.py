"""What only the line can tell, since it changes nothing: notes, overruled rules, passive skills and a duel's sums."""

from tracker.game.events import Said
from tracker.notation import names
from tracker.notation.lines import NO_TEXT, Action, split_at
from tracker.notation.points import Points, read_terms
from tracker.reports.narrator import cards
from tracker.reports.narrator.telling import Telling
from tracker.rules.combat import duel
from tracker.rules.state import arithmetic, sites, terrain
from tracker.rules.state.hero import Hero
from tracker.wording import joined


def remark(t: Telling, said: Said) -> None:
    if said.remark in ("introduction", "conclusion") and said.words == NO_TEXT:
        t.aside(f"The story has no {said.remark}.", said.topic, "note")
    elif said.is_a_note:
        t.aside(said.text, said.topic, "note")
    elif said.remark == "overruled":
        t.aside(f"The table overrules a rule ({said.topic.replace('-', ' ')})", said.topic, "overruled")


def before_events(t: Telling) -> None:
    for action in t.actions:
        if action.verb == "use":
            hero = _actor(t, action)
            skills = {key: skill.name for key, skill in hero.skills.items()}
            for key in (names.exact(action.text, skills) or names.partial(action.text, skills))[:1]:
                if hero.skills[key].use == "passive" or key in (*hero.flipped, *t.pos.turn.skills):
                    cards.use(t, hero, key)
        elif action.verb == "strike" and t.pos.turn.opponent:
            _strike(t, action)


def after_events(t: Telling) -> None:
    if t.pos.turn.opponent and not t.before.turn.opponent:
        for action in t.actions:
            if action.verb == "strike":
                _strike(t, action)
    if any(action.verb == "hold" and action.text == "off" for action in t.actions):
        t.say(f"{t.name(t.entry.hero)}'s hand is not tracked", "hand")
    last = t.entry.events[-1] if t.entry.events else None
    stopped = isinstance(last, Said) and last.topic == "draws" and not last.remark
    if stopped and "set" not in t.verbs:
        t.say("The rest is left undone until the question is answered", "draws")


def _actor(t: Telling, action: Action) -> Hero:
    named = names.normal(action.hero)
    fitting = (
        hero
        for hero in t.pos.heroes
        if named and (named == names.normal(hero.player) or names.fits(action.hero, {hero.id: hero.printed_name}))
    )
    return next(fitting, t.pos.hero(t.entry.hero))


def _points(text: str | None) -> list[Points]:
    return [term for term in read_terms(text) if isinstance(term, Points)] if text else []


def _strike(t: Telling, action: Action) -> None:
    pos, hero = t.pos, _actor(t, action)
    target = pos.hero(pos.turn.opponent if hero.id == pos.active else pos.active)
    attack, block = map(_points, split_at(action.text, "against"))
    ranged = all(term.reach for term in attack)
    dealt = duel.damage(attack, block, ranged=ranged)
    phase = "at range, where blocks count half" if ranged else "in melee"
    t.say(f"{hero.name} deals {target.name} {dealt} damage {phase}", "player-combat", "combat")
    prices = [f"{target.armor} for a wound"]
    for unit in target.units:
        resistant = any(arithmetic.resists(unit.resistances, term.element) for term in attack)
        if not unit.wounds:
            prices.append(f"{2 * unit.armor if resistant else unit.armor} to wound the {unit.card.name}")
    if not ranged:
        safe = (one for one in pos.space(target.space).around.values() if sites.is_safe(pos, target, one))
        prices.append(f"{duel.THEFT} for an artifact")
        prices += (f"{terrain.printed(pos, target, one)} for a push to {t.place(one.name)}" for one in safe)
    t.chore(f"Spend it: {joined(prices, 'or')}", "player-combat")
