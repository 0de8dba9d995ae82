"""One play from its words to its effects."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import LEADING, POINTS, Gives, Term, Trigger, Whom
from tracker.notation.lines import NotationError, listed, split_at
from tracker.notation.plays import Mana, Wish, read_wish
from tracker.notation.points import read_points
from tracker.rules.engine import effects
from tracker.rules.engine.decide import actor, require_full_attendance
from tracker.rules.engine.effects import Doing
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks
from tracker.rules.playing import choosing, laying_down, paying, picking, points, sources
from tracker.rules.playing.choosing import Aim
from tracker.rules.playing.sources import Way
from tracker.rules.state import traces
from tracker.rules.state.combat import Combat, Phase, Strike, in_combat
from tracker.rules.state.facts import has_fought
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.traces import Cards, Trace

Advance = Callable[[Phase], object]
_PLAIN = (*POINTS, Gives.PAY, Gives.REPUTATION, Gives.DOUBLE_VS_SWIFT)


def _leads(way: Way) -> bool:
    """Whether what follows `on` may be the card that this one takes hold of."""
    terms = (term for term in terms_of(way.option) if not term.party)
    return any(
        term.gives in LEADING or (term.gives in (Gives.BONUS, Gives.RECAST) and "once" in term.words) for term in terms
    )


def _meant(pos: Position, hero: Hero, wish: Wish, aim: Aim | None) -> tuple[Way, str, Wish]:
    """The option, the rule that it breaks, and the wish with its `as` put where it belongs."""
    source, named_half = sources.find(pos, hero, wish.name, units_first=aim is not None)
    later = [] if wish.half == "sideways" else sources.later_ways(pos, hero, source)
    ways = later or sources.ways(pos, hero, source, wish.half or named_half)
    if not wish.picking and not any(map(_leads, ways)):
        targets, words = split_at(wish.targets, "as")
        wish = replace(wish, targets=targets, picking=words or "")
    if aim and source.kind == "unit" and not later and wish.picking and (given := read_points(wish.picking)):
        ways = [
            way
            for way in ways
            if any(points.of(term) == given and term.gives in (aim.kind, Gives.MOVE) for term in terms_of(way.option))
        ]
        ways, wish = ways or [Way(source, "", points.written(aim.kind, given))], replace(wish, picking="")
        return max(ways, key=lambda way: (choosing.is_free(way), -len(way.option))), "", wish
    if not ways:
        if source.kind == "skill" and pos.catalog.skills[source.id].use == "passive":
            raise Refusal(f"{sources.name_of(pos, source)} always works, and is not played.", "skills")
        if aim or source.kind == "tactic":
            raise Refusal(f"{sources.name_of(pos, source)} has nothing to play here.", "cards")
        ways = [Way(source, wish.half or ("basic" if source.kind == "card" else ""), "")]
    return *choosing.choose(pos, hero, ways, wish, aim), wish


def perform(
    play: Play, hero: Hero, text: str, advance: Advance, aim: Aim | None = None, paid: Sequence[Mana] = ()
) -> list[Trace]:
    """Play what the words say, and return the points that it adds to a combat."""
    wish = read_wish(text)
    way, broken, wish = _meant(play, hero, wish, aim)
    if broken:
        play.protest(broken, "cards")
    phase = choosing.phase_for(play, hero, way)
    moves_on = bool(phase) and phase != Combat(play).phase and not aim and not broken
    before_summons = any(term.gives == Gives.CANCEL for term in terms_of(way.option))
    if moves_on and not before_summons:
        advance(phase)
    unit = way.source.unit(hero)
    quiet = bool(aim and way.source.kind == "unit" and unit and not way.grant) and _is_plain(play, way, wish)
    trace = way.trace(hero, 0 if quiet else play.serial())
    doing = Doing(
        play, hero, trace, listed(wish.targets) if wish.targets else [], unit=unit if way.half == "attached" else None
    )
    doing.colors, doing.aimed = picking.colors_for_any(way, wish.picking), aim.strikes if aim else ()
    _bring(play, hero, way, unit)
    if not quiet:
        play.put(str(trace), Cards.plays)
    _announce(play, hero, way, unit, quiet=quiet)
    laying_down.lay_down(doing, way, unit)
    rest = paying.pay(play, hero, way, (*paid, *wish.paid), trace.serial)
    doing.tint = effects.tint_of(play, trace)
    healed = play.game.number(Cards.healed_by(hero.id))
    _bind_points(doing)
    _carry_out(doing, way)
    _follow(doing, way, unit)
    _look_back(doing, healed)
    _cut_armor(doing)
    if moves_on and before_summons:
        advance(phase)
    if doing.names and _leads(way):
        followed = perform(play, hero, _following(doing), advance, aim, rest)
        _check_the_follower(doing)
        return doing.points + followed
    if doing.names:
        raise NotationError(f"{doing.source} has no use for `{doing.names[0]}` as a target here.")
    if rest:
        raise Refusal(
            f"{doing.source} takes no {'more ' if paying.needs(play, way) else ''}mana when played so.", "mana"
        )
    return doing.points


def _following(doing: Doing) -> str:
    """The play that this one takes hold of. It is sideways without saying, where that is what it improves."""
    text = ", ".join(doing.names)
    inner = read_wish(text)
    sideways = any(term.gives == Gives.BONUS and term.words[1] == "sideways" for term in doing.trace.terms)
    return text.replace(inner.name, f"{inner.name} sideways", 1) if sideways and not inner.half else text


def _check_the_follower(doing: Doing) -> None:
    """An effect that is still in force has not taken hold of the play that was named for it."""
    for leader in traces.in_force(doing.play.game, doing.hero.id, Gives.BOOST, Gives.REPEAT):
        if leader.serial == doing.trace.serial:
            half = "basic" if "basic" in leader.term.words else "strong"
            doing.play.protest(f"{doing.source} takes only the {half} half of an action card.", "cards")


def _is_plain(pos: Position, way: Way, wish: Wish) -> bool:
    """A unit that only adds its points leaves no trace, so such a game stays readable by the first release."""
    plain = all(term.gives in _PLAIN for term in terms_of(way.option))
    return plain and not wish.paid and not pos.game.at(Cards.plays)


def _announce(play: Play, hero: Hero, way: Way, unit: Recruit | None, *, quiet: bool) -> None:
    trace = way.trace(hero)
    name, does = trace.name(play.catalog), choosing.label(way) if way.option else "The app knows no more of it"
    if way.source.kind == "unit" and unit and not way.grant:
        fee = unit.card.assault_influence if in_combat(play, hero) and Combat(play).fight.retreat else 0
        play.say(f"{unit.name} is spent: {does}" + (f"; pay Influence {fee}." if fee else "."), "units")
    else:
        how = {"strong": ", powered", "sideways": " sideways"}.get(way.half, "")
        how = "" if way.source.id in play.catalog.spells and way.half == "strong" else how
        play.say(
            f"{hero.name} {'plays' if way.source.kind in ('card', 'wound') else 'uses'} {name}{how}: {does}.", "cards"
        )
    if sources.abilities(play, way.source, way.half).partial and way.half != "sideways":
        play.say(f"{name} does more than the app follows.", "cards")


def acts_unasked(pos: Position, hero: Hero) -> bool:
    """Whether a line that names nobody is this hero's."""
    return hero.id == actor(pos)


def takes_part(pos: Position, hero: Hero) -> bool:
    """Whether this turn is the hero's, or one in which the hero has to fight."""
    fighting = in_combat(pos, hero) or hero.id in (pos.turn.opponent, *pos.turn.along, *pos.assault.heroes)
    return fighting or hero.id == pos.active or pos.special.attends_partly(pos, hero.id)


def _bring(play: Play, hero: Hero, way: Way, unit: Recruit | None) -> None:
    """Refuse what the hero cannot play now, whatever it does."""
    source, name = way.source, sources.name_of(play, way.source)
    any_turn = source.kind == "skill" and play.catalog.skills[source.id].any_turn
    if not takes_part(play, hero) and not any_turn and source.kind != "tactic":
        play.protest(f"It is {play.name_of(play.active)}'s turn, and {hero.name} cannot play {name} in it.", "turn")
    if any(term.gives == Gives.HEAL for term in terms_of(way.option)):
        require_full_attendance(play, hero)
    if unit and (source.kind == "unit" or any(term.gives == Gives.SPEND for term in terms_of(way.option))):
        if in_combat(play, hero) and Combat(play).unit_barred(unit):
            play.protest(f"{unit.name} cannot take part in this combat.", "combat")
        if unit.wounds:
            play.protest(f"{unit.name} is wounded, and a wounded unit cannot act.", "units")
    if source.kind == "unit" and source.lent and in_combat(play, hero) and Combat(play).fight.no_units:
        play.protest("No unit takes part in this combat, not even a borrowed one.", "combat")
    if source.kind == "wound" and not any(
        one.term.words[1] == "wound" for one in traces.in_force(play.game, hero.id, Gives.BONUS)
    ):
        play.protest("A wound cannot be played, not even sideways.", "cards")
    from_hand = source.kind == "card" and way.half != "attached" and not (way.grant or source.lent)
    if from_hand and in_combat(play, hero) and Combat(play).empty_handed and not Hand(hero).tracked:
        play.protest(f"{hero.name}'s hand was discarded in this combat, so no card can be played.", "knock-out")
    if from_hand and unit:
        play.protest(f"{name} lies on {unit.name}, and is not in the hand.", "banners")


def _carry_out(doing: Doing, way: Way) -> None:
    leader = way.source.leader.term if way.source.leader else None
    plus = leader.amount if leader and leader.gives == Gives.BOOST else 0
    terms = terms_of(way.option)
    for _ in range(way.times):
        for term in _merged(doing, terms):
            if term.gives not in POINTS or term.when:
                effects.carry_out(doing, term)
        if way.times > 1 and doing.names:
            doing.unit, doing.strikes = None, []
    for text in points.frozen(doing.scene(), terms, times=way.times, plus=plus):
        points.give(doing, text)


def _merged(doing: Doing, terms: Sequence[Term]) -> list[Term]:
    """All the healing of an option is one pool, in the place of its first part."""
    healing = [term for term in terms if term.gives == Gives.HEAL and not term.when]
    scene = doing.scene()
    total = sum(scene.amount(term) for term in healing if scene.holds(term.test))
    merged = [term for term in terms if term not in healing]
    if total:
        merged.insert(terms.index(healing[0]), replace(healing[0], amount=total, per=None, test=None))
    return merged


def _bind_points(doing: Doing) -> None:
    """In `play rage on prowlers` the points wait for that enemy, unless the option has another use for a target."""
    play, terms = doing.play, doing.trace.terms
    fights = any(term.gives in (Gives.ATTACK, Gives.BLOCK) and not term.when for term in terms)
    aims = any(term.whom not in (Whom.NOBODY, Whom.IT, Whom.OTHER) for term in terms)
    if not (fights and in_combat(play, doing.hero)) or aims:
        return
    named = [text for text in doing.names if picking.names_an_enemy(play, text)]
    if len(named) == 1:
        doing.names.remove(named[0])
        doing.bound = Combat(play).find(named[0].partition("/")[0]).handle


def _follow(doing: Doing, way: Way, unit: Recruit | None) -> None:
    """What other cards make of this play."""
    play, hero, trace = doing.play, doing.hero, doing.trace
    if trace.kind == "card" and trace.id in play.catalog.spells and way.half != "sideways" and not way.grant:
        colors = play.catalog.spells[trace.id].colors
        effects.fire(play, hero, Trigger.SPELL, only=lambda waiting: waiting.term.when_color in colors)
    if trace.kind == "unit" and in_combat(play, hero):
        if any(term.gives in (Gives.ATTACK, Gives.BLOCK) for term in trace.terms):
            if unit and unit.gift and unit.gift.fame:
                tracks.gain_fame(play, hero, unit.gift.fame, play.catalog.cards[unit.banner].name)
            effects.fire(play, hero, Trigger.UNIT_FIGHTS)
        note_units(play, [strike.foe.handle for strike in doing.strikes])


def _look_back(doing: Doing, healed: int) -> None:
    """What this play makes of the turn so far, in which so many wounds were healed from the hand."""
    play, hero, combat = doing.play, doing.hero, Combat(doing.play)

    def fire(moment: Trigger, strike: Strike | None = None) -> None:
        effects.fire(play, hero, moment, strike=strike, only=lambda waiting: waiting.serial == doing.trace.serial)

    fought = has_fought(play, hero)
    for _ in range((combat.wounds if fought else 0) + play.game.number(Cards.wounds_of(hero.id))):
        fire(Trigger.WOUND)
    for _ in range(healed):
        fire(Trigger.HAND_HEALED)
    if not in_combat(play, hero):
        return
    for foe in combat.foes:
        if foe.defeated and foe.role != "summon":
            fire(Trigger.KILL, Strike(foe, 0))
    for strike in combat.blocked_foes:
        fire(Trigger.BLOCKED, strike)
    if combat.phase == Phase.ATTACK:
        fire(Trigger.ATTACK_PHASE)


def _cut_armor(doing: Doing) -> None:
    """A block that takes a fixed amount off its enemy's armor does so even if it falls short."""
    for waiting in effects.waiting_for(doing.play, doing.hero, Trigger.IT_BLOCKS):
        fixed = waiting.term.gives == Gives.ARMOR and not waiting.term.per
        if fixed and doing.bound and waiting.serial == doing.trace.serial:
            foe = Combat(doing.play).foe(doing.bound)
            if foe.silenced:
                doing.play.protest(f"{foe.name} does not attack, so no block is played against it.", "blocking")
            effects.fire(doing.play, doing.hero, Trigger.IT_BLOCKS, only=waiting.__eq__)
            effects.drop(doing.play, waiting)


def note_units(play: Play, handles: Sequence[str]) -> None:
    """A unit has had to do with these enemies, and so with their summoners. Only named cards come to ask."""
    if play.game.at(Cards.plays):
        combat = Combat(play)
        summoners = [foe.handle for handle in handles if (foe := combat.summoner_of(combat.foe(handle)))]
        play.fill(Cards.met_by_units, dict.fromkeys((*Cards(play.game).met_by_units, *handles, *summoners)))
