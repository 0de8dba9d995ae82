"""The points of a `shoot`, a `block` or an `attack`: numbers, what the line plays, and what was played before it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from tracker.catalog.base import Reach
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import Gives, Term, Trigger
from tracker.game.keys import BOX
from tracker.notation.points import Points, read_terms
from tracker.rules.engine import effects
from tracker.rules.engine.play import Play
from tracker.rules.playing import performing, points, sources
from tracker.rules.playing.choosing import Aim
from tracker.rules.playing.points import TYPED, Sum
from tracker.rules.state import traces
from tracker.rules.state.combat import Combat, Phase
from tracker.rules.state.hero import Recruit
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.traces import Cards, Trace


def abilities(unit: Recruit, kind: Gives) -> list[tuple[Points, list[Term]]]:
    """A unit's ways to give attack, block or move points, each with the other terms of that option."""
    return [
        (given, [other for other in terms if other != term])
        for terms in map(terms_of, unit.card.ways)
        for term in terms
        if term.gives == kind and (given := points.of(term))
    ]


def bring(play: Play, text: str | None, aim: Aim) -> list[Trace]:
    """Play what a line names, and return its points."""
    hero, found, acted = Combat(play).hero, [], []
    named = text is not None and any(isinstance(term, str) for term in read_terms(text))
    for term in read_terms(sources.with_ids(play, text) if named else text) if text is not None else ():
        if isinstance(term, Points):
            if (
                term.reach == Reach.MOVE
                and aim.kind == Gives.ATTACK
                and not traces.in_force(play.game, hero.id, Gives.CONVERT)
            ):
                raise Refusal("Move points do not attack.", "attacking")
            if term.reach in (Reach.RANGED, Reach.SIEGE) and aim.kind == Gives.BLOCK:
                raise Refusal("Ranged and siege points do not block.", "blocking")
            found.append(TYPED.leaving(points.written(aim.kind, term)))
            continue
        pieces = performing.perform(play, hero, term, lambda _: None, aim)
        for unit in {piece.id for piece in pieces if piece.kind == "unit" and not piece.used}:
            if unit in acted:
                raise Refusal(f"{pieces[0].name(play.catalog)} can act only once.", "units")
            acted.append(unit)
        found += pieces
    return found


def waiting(pos: Position, aim: Aim) -> list[Trace]:
    """The points played before that can count here. Some are bound to an enemy, or barred from one.

    Beside siege points, ranged ones that cannot reach go on waiting. Alone they stay in, so that the shot is refused.
    """
    summoners = (Combat(pos).summoner_of(strike.foe) for strike in aim.strikes)
    handles = {strike.foe.handle for strike in aim.strikes} | {foe.handle for foe in summoners if foe}

    def counts(piece: Trace) -> bool:
        barred = piece.target.removeprefix("not ")
        return barred not in handles if barred != piece.target else piece.target in ("", *handles)

    found = [piece for piece in traces.read_all(pos.game, Cards.waiting) if counts(piece)]
    if Combat(pos).phase != Phase.RANGED:
        return found
    far = {piece: given for piece in found if (given := _from_afar(pos, piece, aim))}
    reaching = [piece for piece in found if any(map(aim.worth, far.get(piece, ())))]
    return reaching or [piece for piece in found if piece in far]


def _from_afar(pos: Position, piece: Trace, aim: Aim) -> list[Points]:
    total = points.add_up(pos, Combat(pos).hero, [piece], aim.kind, aim.strikes, aim.worth)
    return [given for given in total.points if given.reach]


def so_far(pos: Position, aim: Aim, more: Sequence[Trace] = ()) -> Sum:
    return points.add_up(pos, Combat(pos).hero, [*waiting(pos, aim), *more], aim.kind, aim.strikes, aim.worth)


def gather(play: Play, played: list[Trace], aim: Aim) -> Sum:
    """Add these to the points that wait, and use them all up. What counts for nothing here goes on waiting."""
    total = so_far(play, aim, played)
    counted = [part.piece for part in total.parts]
    points.settle(play, total)
    for piece in counted:
        if piece not in played:
            play.move(str(piece), Cards.waiting, BOX)
    for piece in played:
        if piece not in counted and piece.id == TYPED.id:
            total.parts.append(points.Part(piece, points.of(piece.term) or Points(0)))
        elif piece not in counted:
            play.put(str(piece), Cards.waiting)
    if any(piece.kind == "unit" for piece in counted):
        performing.note_units(play, [strike.foe.handle for strike in aim.strikes])
    if any(part.reasons or (part.piece.kind != "unit" and part.piece.id != TYPED.id) for part in total.parts):
        play.say(
            f"{aim.kind.title()} points: {' + '.join(points.explained(play, part) for part in total.parts)}.", "cards"
        )
    return total


def lapse(play: Play, phase: Phase) -> None:
    """The points of a phase are lost with it. Those that a card gave for the attack phase stay.

    Points that are spread over several enemies all come in one phase, so those not yet played are lost too.
    """
    for grant in traces.in_force(play.game, Combat(play).hero_id, Gives.AGAIN):
        if any(term.gives == Gives.SPREAD for term in traces.whole_play(play.game, grant).terms):
            effects.drop(play, grant)

    def stays(piece: Trace) -> bool:
        gives = piece.term.gives
        if gives == Gives.ATTACK:
            whole = traces.whole_play(play.game, piece)
            return not any(term.gives == Gives.ATTACK and not term.when for term in whole.terms)
        return gives != Gives.BLOCK or phase == Phase.BLOCK

    play.fill(Cards.waiting, (str(piece) for piece in traces.read_all(play.game, Cards.waiting) if stays(piece)))


def part_of(gathered: Sum) -> Callable[[Trace], bool]:
    """Tells whether an effect comes from a play that is in the sum."""
    serials = {part.piece.serial for part in gathered.parts}
    return lambda trace: trace.serial in serials


def forget_follow_ups(play: Play, gathered: Sum) -> None:
    follow_ups = effects.waiting_for(play, Combat(play).hero, Trigger.IT_KILLS, Trigger.IT_BLOCKS)
    for trace in filter(part_of(gathered), follow_ups):
        effects.drop(play, trace)


def is_to_be_checked(written: str | None, gathered: Sum) -> bool:
    """Where no points are given, and only change is left from an earlier sum, the player's word is taken."""
    return written is not None or any(part.piece.id != TYPED.id for part in gathered.parts)


def give_change(play: Play, gathered: Sum, suffices: Callable[[list[Points]], bool]) -> None:
    """Move or Influence buys no more than the sum needs, and the rest of it goes on waiting."""
    left, change = gathered.points, Counter[str]()
    for index, part in enumerate(gathered.parts):
        while part.rate and left[index].value >= part.rate.amount > 0:
            fewer = replace(left[index], value=left[index].value - part.rate.amount)
            if not suffices([*left[:index], fewer, *left[index + 1 :]]):
                break
            left[index] = fewer
            change[part.rate.words[0]] += part.rate.limit
    for kind, amount in change.items():
        play.put(str(replace(TYPED, serial=play.serial(), text=f"{kind} {amount}")), Cards.waiting)
        play.say(f"{kind.title()} {amount} is left.", "cards")
