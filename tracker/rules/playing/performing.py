"""One play from its words to its effects."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import LEADING, POINTS, Fact, Gives, Term, Test, Trigger
from tracker.notation.lines import NotationError, listed, split_at
from tracker.notation.plays import Mana, Wish, read_wish
from tracker.notation.points import read_points
from tracker.rules.engine import effects
from tracker.rules.engine.decide import actor, require_full_attendance
from tracker.rules.engine.effects import Doing
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck, tracks
from tracker.rules.playing import choosing, paying, points, sources
from tracker.rules.playing.choosing import Aim
from tracker.rules.playing.sources import Source, Way
from tracker.rules.state import keys, traces
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.state.facts import has_fought
from tracker.rules.state.hand import WOUND, Hand, owned
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.traces import Cards, Trace
from tracker.rules.supply import piles

Advance = Callable[[Phase], object]
_REPEATED = (Gives.DISCARD, Gives.TRASH, Gives.PAY, Gives.PAIRS, Gives.SET_DIE)
"""What is paid once however often an effect is repeated."""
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
        targets, picking = split_at(wish.targets, "as")
        wish = replace(wish, targets=targets, picking=picking or "")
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
    if not aim and (phase := choosing.phase_for(play, hero, way)) and phase != Combat(play).phase and not broken:
        advance(phase)
    unit = way.source.unit(hero)
    quiet = bool(aim and way.source.kind == "unit" and unit and not way.grant) and _is_plain(play, way, wish)
    trace = way.trace(hero, 0 if quiet else play.serial())
    doing = Doing(
        play, hero, trace, listed(wish.targets) if wish.targets else [], unit=unit if way.half == "attached" else None
    )
    doing.colors, doing.aimed = choosing.colors_for_any(way, wish.picking), aim.strikes if aim else ()
    _bring(play, hero, way, unit)
    if not quiet:
        play.put(str(trace), Cards.plays)
    _announce(play, hero, way, unit, quiet=quiet)
    _lay_down(doing, way, unit)
    rest = paying.pay(play, hero, way, (*paid, *wish.paid))
    doing.tint = effects.tint_of(play, trace)
    _carry_out(doing, way)
    _follow(doing, way, unit)
    if doing.names and _leads(way):
        sideways = any(term.gives == Gives.BONUS and term.words[1] == "sideways" for term in trace.terms)
        inner = read_wish(", ".join(doing.names))
        how = " sideways" if sideways and not inner.half else ""
        following = ", ".join(doing.names).replace(inner.name, inner.name + how, 1)
        return doing.points + perform(play, hero, following, advance, aim, rest)
    if doing.names:
        raise NotationError(f"{doing.source} has no use for `{doing.names[0]}` as a target here.")
    if rest:
        raise Refusal(
            f"{doing.source} takes no {'more ' if paying.needs(play, way) else ''}mana when played so.", "mana"
        )
    return doing.points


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
    if source.kind == "wound" and not any(
        one.term.words[1] == "wound" for one in traces.in_force(play.game, hero.id, Gives.BONUS)
    ):
        play.protest("A wound cannot be played, not even sideways.", "cards")
    from_hand = source.kind == "card" and way.half != "attached" and not (way.grant or source.lent)
    if from_hand and in_combat(play, hero) and Combat(play).hand_discarded and not Hand(hero).tracked:
        play.protest(f"{hero.name}'s hand was discarded in this combat, so no card can be played.", "knock-out")
    if from_hand and unit:
        play.protest(f"{name} lies on {unit.name}, and is not in the hand.", "banners")


def use_skill(play: Play, hero: Hero, key: str) -> None:
    """Mark a skill as used, if the rules allow it now."""
    skill = play.catalog.skills[key]
    if any(
        term.gives == Gives.FORGO and "motivation" in term.words for option in skill.ways for term in terms_of(option)
    ):
        if traces.forgone(play.game, hero.id, "motivation"):
            play.protest(f"{hero.name} cannot use a Motivation again until the end of the next turn.", "skills")
        if has_had_the_last_turn(play, hero):
            play.protest(f"{hero.name} has had the round's last turn, and cannot use {skill.name}.", "skills")
    if not skill.any_turn and skill.use != "passive":
        require_full_attendance(play, hero)
    if key in hero.flipped or key in play.turn.skills:
        play.protest(f"{skill.name} works once a {skill.use}, and has been used.", "skills")
    elif skill.use != "passive":
        play.put(key, hero.keys.flipped if skill.use == "round" else Turn.skills)


def has_had_the_last_turn(pos: Position, hero: Hero) -> bool:
    order = list(pos.order)
    if not pos.announcer or pos.announcer not in order or pos.active not in order:
        return False
    order = order[order.index(pos.announcer) :] + order[: order.index(pos.announcer)]
    return order.index(hero.id) < order.index(pos.active)


def _lay_down(doing: Doing, way: Way, unit: Recruit | None) -> None:
    """The card leaves the hand, the unit is spent, the skill is used."""
    play, hero, source = doing.play, doing.hero, way.source
    if way.grant:
        effects.use_up(play, way.grant, way.grant.term.amount)
    elif source.lent:
        _use_the_loan(doing, source, source.lent)
    elif source.kind in ("card", "wound") and way.half != "attached":
        _lay_down_a_card(doing, way)
    elif source.kind == "unit" and unit:
        if unit.spent and doing.aimed:
            play.say(f"{unit.name} was already spent on record.", "units")
        elif unit.spent:
            play.protest(f"{unit.name} is spent.", "units")
        play.set(unit.keys.spent, True)
    elif source.kind == "skill":
        use_skill(play, hero, source.id)
    elif source.kind == "tactic":
        _use_the_tactic(doing)
    elif source.kind == "token" and not play.lone:
        play.special.use(play, source.id)


def _use_the_tactic(doing: Doing) -> None:
    play, tactic, used = doing.play, doing.play.catalog.tactics[doing.trace.id], Cards.tactic_used_by(doing.hero.id)
    if play.game.flag(used) or doing.scene().count(Test(Fact.USE)):
        play.protest(f"{tactic.name} has been used.", "tactics")
    play.set(used, tactic.use != "turn")


def _use_the_loan(doing: Doing, source: Source, loan: Trace) -> None:
    """A skill that is not flipped works twice."""
    play = doing.play
    offer = loan.term.words[0]
    twice = source.kind == "skill" and play.catalog.skills[source.id].use == "turn"
    effects.use_up(play, loan, 2 if twice else 1)
    if offer == "artifacts" and not play.lone:
        piles.fetch(play, source.id, offer, keys.under(offer))
    elif not play.lone and source.id not in play.game.at(keys.offer(offer)):
        piles.name(play, keys.offer(offer), source.id)
    effects.fire(play, doing.hero, Trigger.BORROWED, only=lambda trace: trace.serial == loan.serial)


def _lay_down_a_card(doing: Doing, way: Way) -> None:
    play, hero, card, leader = doing.play, doing.hero, way.source.id, way.source.leader
    if not play.lone and not Hand(hero).tracked and card != WOUND:
        if card not in owned(hero):
            play.say(f"{hero.name} is not known to own {doing.source}; `gain {card}` puts it on record.", "cards")
        elif traces.cards_played(play.game, hero.id).count(card) > owned(hero).count(card):
            play.say(f"That is more copies of {doing.source} than {hero.name} is known to own.", "cards")
    deck.discard(play, hero, card)
    if leader:
        effects.drop(play, leader)
    thrown = (card in play.catalog.artifacts and way.half == "strong") or (leader and leader.term.gives == Gives.REPEAT)
    if thrown:
        deck.throw_away(play, hero, card)


def _carry_out(doing: Doing, way: Way) -> None:
    leader = way.source.leader.term if way.source.leader else None
    times = leader.amount if leader and leader.gives == Gives.REPEAT else 1
    plus = leader.amount if leader and leader.gives == Gives.BOOST else 0
    terms = terms_of(way.option)
    for term in _merged(doing, terms):
        if term.gives not in POINTS or term.when:
            whole = term.gives == Gives.HEAL
            for _ in range(1 if term.gives in _REPEATED or whole else times):
                effects.carry_out(doing, replace(term, amount=term.amount * times) if whole else term)
    for text in points.frozen(doing.scene(), terms, times=times, plus=plus):
        points.give(doing, text)


def _merged(doing: Doing, terms: Sequence[Term]) -> list[Term]:
    """All the healing of an option is one pool."""
    healing = [term for term in terms if term.gives == Gives.HEAL and not term.when]
    scene = doing.scene()
    total = sum(scene.amount(term) for term in healing if scene.holds(term.test))
    pooled = [replace(term, amount=total, per=None, test=None) for term in healing[:1] if total]
    return [one for term in terms for one in (pooled if term in healing[:1] else [] if term in healing else [term])]


def _follow(doing: Doing, way: Way, unit: Recruit | None) -> None:
    """What other cards make of this play, and what this one makes of earlier events."""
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

    def own(waiting: Trace) -> bool:
        return waiting.serial == trace.serial

    if any(term.when == Trigger.WOUND for term in trace.terms):
        taken = (Combat(play).wounds if has_fought(play, hero) else 0) + play.game.number(Cards.wounds_of(hero.id))
        for _ in range(taken):
            effects.fire(play, hero, Trigger.WOUND, only=own)
    if in_combat(play, hero):
        for strike in Combat(play).blocked_foes:
            effects.fire(play, hero, Trigger.BLOCKED, strike=strike, only=own)
        if Combat(play).phase == Phase.ATTACK:
            effects.fire(play, hero, Trigger.ATTACK_PHASE, only=own)


def note_units(play: Play, handles: Sequence[str]) -> None:
    """A unit has had to do with these enemies. Only a game with named cards can come to ask."""
    if play.game.at(Cards.plays):
        play.fill(Cards.met_by_units, dict.fromkeys((*Cards(play.game).met_by_units, *handles)))
