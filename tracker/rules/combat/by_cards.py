"""What a term does to an enemy, and which enemy that is."""

from dataclasses import replace

from tracker.catalog import phrasing
from tracker.catalog.base import Ability
from tracker.catalog.options import read_term
from tracker.catalog.vocabulary import ENEMY_FACTS, Gives, Term, Whom
from tracker.game.events import Task
from tracker.notation.points import Points
from tracker.rules.combat import effects, outcome
from tracker.rules.engine import effects as terms
from tracker.rules.engine.agenda import ONLY_ANSWER, Question, asks
from tracker.rules.engine.effects import Doing, Unclear, does
from tracker.rules.engine.play import Play
from tracker.rules.playing import picking, points
from tracker.rules.state import arithmetic, tasks
from tracker.rules.state.arithmetic import LOSABLE, Effect, EffectKind
from tracker.rules.state.combat import Combat, Phase, Strike, in_combat
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Cards, read_trace

_ON_ONE_ATTACK = (Gives.WEAKEN, Gives.STRENGTHEN, Gives.CANCEL, Gives.QUENCH, Gives.DRAW_FIRE)
ON_ENEMIES = (
    Gives.ARMOR, Gives.WEAKEN, Gives.STRENGTHEN, Gives.HARDER, Gives.NO_ATTACK, Gives.CANCEL, Gives.DESTROY,
    Gives.UNFORTIFY, Gives.IGNORE_SITE, Gives.STRIP_RESISTANCES, Gives.LOSE, Gives.QUENCH, Gives.CUMBERSOME,
)  # fmt: skip
_MOST = {Whom.TWO: 2, Whom.THREE: 3}


def is_on_one_attack(term: Term) -> bool:
    return term.gives in _ON_ONE_ATTACK or (term.gives == Gives.LOSE and term.words == ("offensive",))


def effects_of(term: Term, amount: int, tint: frozenset[str]) -> list[Effect]:
    match term.gives, term.words:
        case Gives.ARMOR, _:
            return [Effect(EffectKind.ARMOR_TO if term.limit else EffectKind.ARMOR, term.limit or amount, tint)]
        case Gives.WEAKEN | Gives.STRENGTHEN, _:
            return [Effect(EffectKind.ATTACK, amount if term.gives == Gives.STRENGTHEN else -amount, tint)]
        case Gives.LOSE, ("offensive",):
            return [Effect(EffectKind.DISARM, colors=tint)]
        case Gives.LOSE, ("summon",):
            return [Effect(EffectKind.NO_SUMMON, colors=tint)]
        case Gives.LOSE, ("defend",):
            return [Effect(EffectKind.NO_DEFEND, colors=tint)]
        case Gives.LOSE, (lost,):
            return [Effect(EffectKind.LOSE, colors=tint, ability=LOSABLE[lost], printed=True)]
        case Gives.QUENCH, _:
            return [Effect(EffectKind.QUENCH, colors=tint, ability=term.element)]
    return [Effect(EffectKind(term.gives), amount if term.gives == Gives.HARDER else 0, tint)]


def _candidates(combat: Combat, option: tuple[Term, ...]) -> list[Strike]:
    """The attacks still to come, for an option that bears on one; else the enemies."""
    present = effects.targetable(combat)
    coming = [one for one in combat.strikes if one.foe in present]
    if any(term.gives == Gives.CANCEL for term in option):
        coming += [Strike(foe, 0) for foe in combat.summoners if foe in present]
    if coming and any(map(is_on_one_attack, option)):
        return coming
    if combat.phase == Phase.BLOCK and any(term.gives == Gives.BLOCK for term in option):
        return list({one.foe.handle: one for one in coming}.values()) or [Strike(foe, 0) for foe in combat.living]
    attackers = [foe for foe in present if foe.role != "summon"]
    lost = next((term.words[0] for term in option if term.gives == Gives.LOSE and term.whom == Whom.ONE), "")
    having = [foe for foe in present if len(option) < 3 and foe.has(lost)]
    return [Strike(foe, 0) for foe in having or attackers]


def _named(doing: Doing, most: int) -> list[Strike]:
    found: list[Strike] = []
    combat = Combat(doing.play)
    for text in list(doing.names):
        if len(found) < most and picking.names_an_enemy(doing.play, text):
            doing.names.remove(text)
            foe = combat.find(text.partition("/")[0].strip())
            found.append(effects.find_strike(combat, text) if foe.attacks else Strike(foe, 0))
    return found


def _chosen(doing: Doing, term: Term) -> list[Strike]:
    most, combat = _MOST.get(term.whom, 1), Combat(doing.play)
    if named := _named(doing, most):
        return named
    if doing.names and not doing.aimed:
        combat.find(doing.names[0])
    likely = list(doing.aimed) if len(doing.aimed) == 1 else _candidates(combat, doing.trace.terms)
    if len(likely) > most:
        choices = {one.handle: one.name for one in likely}
        raise Unclear(
            f"{'On whom' if most == 1 else f'On which {most}, at most,'} is {doing.source} played?", "on", choices
        )
    return likely


def _aimed_at(doing: Doing, term: Term) -> list[Strike]:
    combat = Combat(doing.play)
    match term.whom:
        case Whom.ALL:
            doing.names[:] = [text for text in doing.names if text != "all"]
            return [Strike(foe, 0) for foe in effects.targetable(combat)]
        case Whom.IT:
            return doing.strikes
        case Whom.ANOTHER:
            return _named(doing, 1) or doing.strikes
    if not doing.strikes:
        doing.strikes = _chosen(doing, term)
        _bind(doing)
        _check_the_target(doing)
    return doing.strikes


def _bind(doing: Doing) -> None:
    """The terms that wait mean the same enemy. Where that is a summoned token, they mean its summoner."""
    if doing.strikes and any(term.gives == Gives.MARK or term.whom == Whom.IT for term in doing.trace.terms):
        foe = doing.strikes[0].foe
        doing.bound = (Combat(doing.play).summoner_of(foe) or foe).handle


def _check_the_attack(doing: Doing, strike: Strike) -> None:
    """A summoner has no attack to lower, and one that is over cannot be raised."""
    now = {term.gives for term in doing.trace.terms if not term.when} - {Gives.ONLY, Gives.AGAIN, Gives.PAY}
    if strike.attack.summon and Gives.WEAKEN in now and now <= {Gives.WEAKEN, Gives.CUMBERSOME}:
        doing.play.protest(f"{strike.foe.name} does not attack itself; the token that it summons does.", "summon")
    if strike.attack.state and Gives.STRENGTHEN in now:
        doing.play.protest(f"The attack of {strike.name} is already {strike.attack.state}.", "blocking")


def _check_the_target(doing: Doing) -> None:
    for strike in doing.strikes:
        if strike.foe.attacks:
            _check_the_attack(doing, strike)
    for term in doing.trace.terms:
        if term.gives != Gives.ONLY or not term.test or term.test.fact not in ENEMY_FACTS:
            continue
        if not all(doing.scene(strike).holds(term.test) for strike in doing.strikes):
            condition = phrasing.condition(replace(term.test, negated=False))
            doing.play.protest(f"{doing.source} cannot be played {condition}.", "cards")


@does(*ON_ENEMIES)
def _affect(doing: Doing, term: Term) -> None:
    """An option that gives points too is played for those, even where its effect is turned away."""
    play = doing.play
    if not in_combat(play, doing.hero):
        doing.names.clear()
        return
    if not doing.waited:
        effects.require_combat(play)
    if term.whom == Whom.OTHER:
        play.next(Task(tasks.SPLASH, doing.hero.id, str(doing.trace.leaving(term.text.partition(" when ")[0]))))
        return
    useful = (
        len(
            [one for one in doing.trace.terms if one.gives in (*ON_ENEMIES, Gives.ATTACK, Gives.BLOCK) and not one.when]
        )
        > 1
    )
    for aimed in _aimed_at(doing, term):
        strike = Strike(Combat(play).foe(aimed.foe.handle), aimed.index)
        scene = doing.scene(strike)
        if strike.foe.defeated or not scene.holds(term.test) or (term.per and not scene.amount(term)):
            continue
        for effect in effects_of(term, scene.amount(term), doing.tint):
            gentle = doing.waited or term.whom == Whom.ALL or (useful and not _all_in_vain(doing, strike))
            every = range(len(strike.foe.attacks)) if term.gives == Gives.HARDER else [strike.index]
            for index in every:
                effects.inflict(play, Strike(strike.foe, index), effect, gently=gentle)
    if not doing.waited and not Combat(play).living:
        outcome.conclude(play)


def _all_in_vain(doing: Doing, strike: Strike) -> bool:
    option = [term for term in doing.trace.terms if not term.when]
    made = (
        effect for term in option if term.gives in ON_ENEMIES for effect in effects_of(term, term.amount, doing.tint)
    )
    gives_points = any(term.gives in (Gives.ATTACK, Gives.BLOCK) for term in option)
    return not gives_points and all(arithmetic.immunity(strike.foe, effect) for effect in made)


@does(Gives.MARK)
def _mark(doing: Doing, term: Term) -> None:
    if in_combat(doing.play, doing.hero):
        _aimed_at(doing, term)


@does(Gives.POSSESS)
def _possess(doing: Doing, term: Term) -> None:
    """Its attacks wait for the attack phase, and count against the others only. Effects on them are left out."""
    for strike in _aimed_at(doing, term) if in_combat(doing.play, doing.hero) else ():
        if Ability.ARCANE_IMMUNITY not in strike.foe.abilities:
            for attack in (attack for attack in strike.foe.attacks if attack.printed):
                text = points.written(Gives.ATTACK, Points(attack.unaltered, attack.element))
                doing.play.put(str(doing.trace.leaving(text, f"not {strike.foe.handle}")), Cards.waiting)


@does(Gives.DRAW_FIRE)
def _draw_fire(doing: Doing, term: Term) -> None:
    for strike in _aimed_at(doing, term) if in_combat(doing.play, doing.hero) and not doing.trace.used else ():
        terms.keep(doing, term, strike.handle)


@asks(tasks.SPLASH)
def _ask_other_enemy(pos: Position, task: Task) -> Question | None:
    trace = read_trace(task.subject)
    living = {foe.handle: foe.name for foe in Combat(pos).living} if in_combat(pos) else {}

    def answer(play: Play, handle: str) -> None:
        term = replace(read_term(trace.text), whom=Whom.IT)
        doing = Doing(play, play.hero(task.hero), trace, tint=terms.tint_of(play, trace), waited=True)
        doing.strikes = [Strike(Combat(play).foe(handle), 0)]
        _affect(doing, term)

    prompt = f"Which enemy does {trace.name(pos.catalog)} also strike?"
    question = Question("take", prompt, living, answer, "cards", skip=lambda play, _: None, soft=True)
    if len(living) == 1:
        return replace(question, roll=lambda play: next(iter(living)), group=ONLY_ANSWER)
    return question if living else None
