"""Adding up points, with what other plays do to them: bonuses, a new element or reach, and one kind for another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from tracker.catalog import phrasing
from tracker.catalog.base import Ability, Element, Reach
from tracker.catalog.vocabulary import POINTS, Gives, Term
from tracker.notation.points import Points
from tracker.rules.engine import effects
from tracker.rules.engine.effects import Doing, does
from tracker.rules.engine.play import Play
from tracker.rules.state import traces
from tracker.rules.state.combat import Strike, in_combat
from tracker.rules.state.facts import Scene
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Turn
from tracker.rules.state.traces import Cards, Trace

Worth = Callable[[Points], float]
TYPED = Trace(0, "", "wound", "")
"""Stands for the play behind points that are given as a number."""

_PLENTY = 12
"""An amount by which to compare rates, so that none is rounded."""
_BLENDS = {
    ("fire", Element.PHYSICAL): Element.FIRE,
    ("fire", Element.ICE): Element.COLD_FIRE,
    ("ice", Element.PHYSICAL): Element.ICE,
    ("ice", Element.FIRE): Element.COLD_FIRE,
}


def of(term: Term) -> Points | None:
    if term.gives not in POINTS or term.when:
        return None
    return Points(term.amount, term.element, Reach.MOVE if term.gives == Gives.MOVE else term.reach)


def written(kind: Gives, points: Points) -> str:
    """As a term."""
    if points.reach == Reach.MOVE:
        return f"move {points.value}"
    element = "" if points.element == Element.PHYSICAL else points.element
    return " ".join(filter(None, (points.reach, element, kind, str(min(points.value, 999)))))


def frozen(scene: Scene, terms: Sequence[Term], *, times: int = 1, plus: int = 0) -> Iterator[str]:
    """An option's points of each kind, counted as far as they can be before their enemy is known."""
    marks = [term.text for term in terms if term.gives in (Gives.DOUBLE_VS_SWIFT, Gives.SPREAD)]
    for kind in POINTS:
        own = [term for term in terms if term.gives == kind and not term.when]
        open_ended = [term for term in own if effects.depends_on_an_enemy(term)]
        value = sum(scene.amount(term) for term in own if term not in open_ended and scene.holds(term.test))
        if own:
            total = Points(value * times + plus, own[0].element, own[0].reach)
            yield " + ".join([written(kind, total), *[term.text for term in open_ended] * times, *marks])


@dataclass(frozen=True, slots=True)
class Part:
    """One play's share of a sum, with the bonuses that are in it."""

    piece: Trace
    points: Points
    reasons: tuple[str, ...] = ()
    rate: Term | None = None
    """The `convert` by which Move or Influence has bought these points."""


@dataclass
class Sum:
    """`spent` are the effects that work only once, and have."""

    parts: list[Part] = field(default_factory=list)
    spent: list[Trace] = field(default_factory=list)

    @property
    def points(self) -> list[Points]:
        return [part.points for part in self.parts]


def _is_converted(pos: Position, piece: Trace) -> bool:
    """Whether this is Move or Influence that its own card turns into Attack or Block, which the card does not give."""
    whole = traces.whole_play(pos.game, piece)
    return any(term.gives == Gives.CONVERT and term.words[1] == piece.term.gives for term in whole.terms)


def _is_from(scene: Scene, source: str) -> bool:
    piece, catalog = scene.play or TYPED, scene.pos.catalog
    if source != "any" and _is_converted(scene.pos, piece):
        return False
    return {
        "any": True,
        "card": piece.kind == "card" or piece.half == "sideways",
        "action": piece.half in ("basic", "strong") and piece.id not in (*catalog.spells, *catalog.artifacts),
        "unit": piece.kind == "unit",
        "sideways": piece.kind == "card" and piece.half == "sideways",
        "wound": piece.kind == "wound" and piece.half == "sideways",
    }[source]


def bears_on(scene: Scene, effect: Trace, kind: Gives, points: Points) -> bool:
    wanted, source, *rest = effect.term.words
    piece = scene.play or TYPED
    attack = kind == Gives.ATTACK
    fits = {
        "points": True,
        "ranged": attack and points.reach == Reach.RANGED,
        "siege": attack and points.reach == Reach.SIEGE,
        "physical": attack and points.element == Element.PHYSICAL,
    }.get(wanted, wanted == kind)
    twins = piece.id.partition(".")[0] == effect.id.partition(".")[0]
    only_later = twins or "next" in rest or "later" in rest
    in_order = piece.serial > effect.serial if only_later else piece.serial != effect.serial
    return fits and in_order and _is_from(scene, source) and scene.holds(effect.term.test)


def is_single(effect: Trace) -> bool:
    return bool({"once", "next"} & set(effect.term.words))


def recast(points: Points, into: str) -> Points:
    match into:
        case "double":
            return replace(points, value=2 * points.value)
        case "double-ranged":
            return replace(points, value=2 * points.value, reach=Reach.RANGED)
        case "ranged":
            return replace(points, reach=points.reach or Reach.RANGED)
        case "siege":
            return replace(points, reach=Reach.SIEGE)
        case "coldfire":
            return replace(points, element=Element.COLD_FIRE)
    return replace(points, element=_BLENDS.get((into, points.element), points.element))


def shapes(
    scene: Scene, kind: Gives, points: Points, spent: Sequence[Trace] = ()
) -> list[tuple[Points, tuple[Trace, ...]]]:
    """What the points may be turned into, each with the effects that do it. One play does one thing to them."""
    found: list[tuple[Points, tuple[Trace, ...]]] = [(points, ())]
    recasts = (one for one in traces.in_force(scene.pos.game, scene.hero.id, Gives.RECAST) if one not in spent)
    for _, group in groupby(recasts, key=lambda effect: effect.serial):
        choices = list(group)
        found += [
            (recast(shape, effect.term.words[2]), (*through, effect))
            for shape, through in found
            for effect in choices
            if bears_on(scene, effect, kind, shape)
        ]
    return found


def _bonuses(scene: Scene, kind: Gives, points: Points, spent: Sequence[Trace]) -> list[tuple[Trace, int]]:
    """Skills that make a sideways card worth more never add up: the best one counts."""
    in_force = traces.in_force(scene.pos.game, scene.hero.id, Gives.BONUS)
    found = [
        (one, scene.amount(one.term)) for one in in_force if one not in spent and bears_on(scene, one, kind, points)
    ]
    rivals: dict[int, int] = {}
    for effect, amount in found:
        if effect.term.words[1] in ("sideways", "wound"):
            rivals[effect.serial] = rivals.get(effect.serial, 0) + amount
    best = max(rivals, key=rivals.__getitem__, default=0)
    return [(effect, amount) for effect, amount in found if effect.serial not in rivals or effect.serial == best]


def _spend(pos: Position, hero: Hero, total: Sum, effect: Trace) -> None:
    """What one play allows once goes as a whole, whichever part of it was used."""
    if is_single(effect):
        standing = traces.in_force(pos.game, hero.id, Gives.BONUS, Gives.RECAST)
        total.spent += [one for one in standing if one.serial == effect.serial and is_single(one)]


def banner(hero: Hero, piece: Trace) -> tuple[int, str]:
    unit = next(
        (unit for unit in hero.units if piece.kind == "unit" and unit.handle == piece.id and not piece.used), None
    )
    return (unit.gift.points, hero.catalog.cards[unit.banner].name) if unit and unit.gift else (0, "")


def _part(pos: Position, hero: Hero, piece: Trace, strikes: Sequence[Strike], worth: Worth, total: Sum) -> Part:
    terms, strike = piece.terms, next(iter(strikes), None)
    kind, scene = terms[0].gives, Scene(pos, hero, piece, strike)
    value = sum(scene.amount(term) for term in terms if term.gives == kind and scene.holds(term.test))
    points, reasons = replace(of(terms[0]) or Points(0), value=value), []
    fighting = kind in (Gives.ATTACK, Gives.BLOCK)
    if fighting and (gift := banner(hero, piece))[0]:
        points, reasons = replace(points, value=points.value + gift[0]), [f"+{gift[0]} {gift[1]}"]
    for effect, amount in _bonuses(scene, kind, points, list(total.spent)):
        points = replace(points, value=max(points.value + amount, 0))
        reasons += [f"{amount:+d} {effect.name(pos.catalog)}"] if amount else []
        _spend(pos, hero, total, effect)
    if fighting:
        points, through = max(
            shapes(scene, kind, points, total.spent), key=lambda shape: (worth(shape[0]), -len(shape[1]))
        )
        for effect in through:
            reasons.append(f"{effect.term.words[2].replace('-', ' ')} by {effect.name(pos.catalog)}")
            _spend(pos, hero, total, effect)
    for term in terms:
        if (
            term.gives == Gives.DOUBLE_VS_SWIFT
            and kind == Gives.BLOCK
            and strike
            and Ability.SWIFT in strike.attack.abilities
        ):
            points, reasons = replace(points, value=2 * points.value), [*reasons, "twice against swift"]
        elif term.gives == Gives.SPREAD:
            given = sum(part.piece.term.amount for part in total.parts if part.piece.id == piece.id)
            if (over := given + value - term.amount * len(strikes)) > 0:
                points = replace(points, value=max(points.value - over, 0))
                reasons.append(f"only {term.amount} on each")
    return Part(piece, points, tuple(reasons))


def _bought(rate: Term, amount: int) -> Points:
    return Points(amount // rate.limit * rate.amount, rate.element, rate.reach)


def _converted(pos: Position, hero: Hero, total: Sum, spare: list[Trace], kind: Gives, worth: Worth) -> None:
    """Move or Influence counts as what an effect lets it buy, all of it at the best rate."""
    converting = [one.term for one in traces.in_force(pos.game, hero.id, Gives.CONVERT)]
    for paid in (Gives.MOVE, Gives.INFLUENCE):
        rates = [rate for rate in converting if rate.words == (paid, kind) and worth(_bought(rate, _PLENTY))]
        if not rates:
            continue
        rate, pool = max(rates, key=lambda rate: worth(_bought(rate, _PLENTY))), 0
        for piece in [piece for piece in spare if piece.term.gives == paid]:
            part, before = _part(pos, hero, piece, (), worth, total), _bought(rate, pool).value
            pool += part.points.value
            more = replace(_bought(rate, pool), value=_bought(rate, pool).value - before)
            total.parts.append(Part(piece, more, (*part.reasons, f"for {paid.title()} {part.points.value}"), rate))
            spare.remove(piece)


def add_up(
    pos: Position, hero: Hero, pieces: Sequence[Trace], kind: Gives, strikes: Sequence[Strike], worth: Worth
) -> Sum:
    """The pieces that count towards one kind of points. Move also lowers a cumbersome attack."""
    total = Sum()
    spare = [piece for piece in pieces if piece.term.gives != kind]
    for piece in sorted(pieces, key=lambda piece: piece.serial):
        if piece.term.gives == kind:
            total.parts.append(_part(pos, hero, piece, strikes, worth, total))
    _converted(pos, hero, total, spare, kind, worth)
    if kind == Gives.BLOCK and any(Ability.CUMBERSOME in strike.attack.abilities for strike in strikes):
        total.parts += [_part(pos, hero, one, (), worth, total) for one in spare if one.term.gives == Gives.MOVE]
    return total


def settle(play: Play, total: Sum) -> None:
    for effect in total.spent:
        effects.drop(play, effect)


def explained(pos: Position, part: Part) -> str:
    """As in "ice 8 Cold Toughness (+2 Ambush)"."""
    name = "" if part.piece.id == TYPED.id else part.piece.name(pos.catalog)
    how = " sideways" if part.piece.half == "sideways" else ""
    reasons = f" ({', '.join(part.reasons)})" if part.reasons else ""
    return f"{part.points} {name}{how}".strip() + reasons


def give(doing: Doing, text: str) -> None:
    """In a combat points wait for their sum. Outside one, Move and Influence count at once."""
    play, hero, piece = doing.play, doing.hero, replace(doing.trace, text=text, target=doing.bound)
    kind = piece.term.gives
    if in_combat(play, hero):
        doing.points.append(piece)
    elif kind in (Gives.MOVE, Gives.INFLUENCE) and hero.id == play.active:
        total = add_up(play, hero, [piece], kind, (), lambda points: points.value)
        settle(play, total)
        [part] = total.parts
        play.add(Cards.move if kind == Gives.MOVE else Turn.influence, part.points.value)
        if kind == Gives.INFLUENCE:
            play.set(Turn.budgeted, True)
        if part.reasons:
            play.say(f"That is {phrasing.points(kind, part.points.value)} ({', '.join(part.reasons)}).", "cards")


@does(*POINTS)
def _follow_up(doing: Doing, term: Term) -> None:
    """Points that come later than their play."""
    if in_combat(doing.play, doing.hero):
        piece = doing.trace.leaving(written(term.gives, of(term) or Points(0)), doing.bound)
        doing.play.put(str(piece), Cards.waiting)
        doing.play.say(
            f"{doing.source} gives {phrasing.points(term.gives, term.amount, term.element, term.reach)}.", "cards"
        )
    else:
        give(doing, written(term.gives, Points(term.amount)))
