"""What a term does to the hero and the units: fame, wounds, healing, readying, and the costs that are no mana."""

from dataclasses import replace

from tracker.catalog.vocabulary import Fact, Gives, Term
from tracker.game.events import Task
from tracker.notation.names import Names
from tracker.rules.engine import effects
from tracker.rules.engine.agenda import Question, asks
from tracker.rules.engine.effects import Doing, Unclear, does
from tracker.rules.engine.play import Play
from tracker.rules.heroes import healing, tracks, units
from tracker.rules.state import tasks, traces
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.traces import Cards
from tracker.rules.supply import piles, source
from tracker.wording import counted

_WOUNDING_FACES = ("red", "black")


@does(Gives.FAME)
def _fame(doing: Doing, term: Term) -> None:
    tracks.gain_fame(doing.play, doing.hero, term.amount, doing.source)


@does(Gives.REPUTATION)
def _reputation(doing: Doing, term: Term) -> None:
    tracks.change_reputation(doing.play, doing.hero, term.amount, doing.source)


@does(Gives.HAND)
def _hand_limit(doing: Doing, term: Term) -> None:
    doing.play.add(doing.hero.keys.next_draw, term.amount)
    doing.play.say(f"{doing.source}: {doing.hero.name}'s next draw is {term.amount} higher.", "hand-limit")


@does(Gives.WOUND)
def _wound(doing: Doing, term: Term) -> None:
    doing.play.say(f"{doing.hero.name} takes {counted(term.amount, 'wound')} for {doing.source}.", "healing")
    tracks.take_wounds(doing.play, doing.hero, *((0, term.amount) if term.words else (term.amount, 0)))


@does(Gives.RISK)
def _risk(doing: Doing, term: Term) -> None:
    doing.play.next(*[Task(tasks.RISK, doing.hero.id, doing.trace.id)] * term.amount)


@asks(tasks.RISK)
def _ask_risk(pos: Position, task: Task) -> Question:
    def answer(play: Play, face: str) -> None:
        hero, hurt = play.hero(task.hero), face in _WOUNDING_FACES
        play.say(f"The die shows {face}: {f'{hero.name} takes a wound' if hurt else 'no wound'}.", "mana")
        tracks.take_wounds(play, hero, hurt)
        if hurt and Combat(play).hero_id == hero.id and not in_combat(play):
            play.add(Combat.wounds, 1)  # the attack that it was rolled for has ended the combat

    return piles.die(pos, f"Roll a spare die: red or black wounds {pos.name_of(task.hero)}. What does it show?", answer)


def _wounds_at_hand(hero: Hero) -> int:
    hand = Hand(hero)
    return hand.wounds_at_most if hand.tracked else hero.wounds


@does(Gives.UNWOUND)
def _unwound(doing: Doing, term: Term) -> None:
    """Where several wounds may go, none has to."""
    at_hand = doing.hero.wounds if doing.waited else _wounds_at_hand(doing.hero)
    doing.counts[Fact.HEALED] = count = min(term.amount, at_hand)
    if count and "healing" in term.words:
        healing.heal_hand(doing.play, doing.hero, count)
    elif count:
        tracks.lose_wounds(doing.play, doing.hero, count)
    elif not doing.waited and term.amount == 1:
        doing.play.protest(f"{doing.hero.name} has no wound in hand to throw away.", "healing")


def _names(found: list[Recruit]) -> Names:
    return {unit.handle: unit.name for unit in found}


def _unit(doing: Doing, likely: list[Recruit], prompt: str) -> Recruit | None:
    """The unit that the option is about: all its terms mean the same one."""
    hero = doing.hero
    if doing.unit is None:
        handle = doing.target(_names(likely), "a unit", prompt, _names(hero.units))
        doing.unit = next((unit for unit in hero.units if unit.handle == handle), None)
    return next((unit for unit in hero.units if doing.unit and unit.place == doing.unit.place), None)


@does(Gives.HEAL)
def _heal(doing: Doing, term: Term) -> None:
    """The units that are named come first, and the rest goes to the hand. What is left waits for more."""
    play, hero = doing.play, doing.hero
    pool = before = Cards(play.game).healing + term.amount
    readying = any(one.gives == Gives.READY and not one.when for one in doing.trace.terms)
    saving = False
    while handle := doing.named(_names([unit for unit in hero.units if unit.wounds or not readying]), "a unit"):
        unit = units.find_unit(hero, handle)
        if not unit.wounds:
            raise Refusal(f"{unit.name} is not wounded.", "healing")
        if saving := pool < unit.card.level:
            play.say(f"{unit.name} needs Heal {unit.card.level}, and {pool} is there so far.", "healing")
            break
        pool -= unit.card.level
        healing.heal_unit(play, hero, unit)
    if not saving and (count := min(pool, _wounds_at_hand(hero))):
        pool -= count
        healing.heal_hand(play, hero, count)
    play.set(Cards.healing, pool)
    doing.counts[Fact.HEALED] = own = min(before - pool, term.amount)
    rewarding = [one for one in doing.trace.terms if healing.rewards_use(one)]
    healing.reward_use(play, hero, before - pool - (own if rewarding else 0))
    for one in rewarding:
        healing.await_use(doing, one, term.amount - own)


def _make_ready(doing: Doing, unit: Recruit) -> None:
    if unit.spent:
        doing.play.set(unit.keys.spent, False)
        doing.readied.append(unit)
        doing.play.say(f"{unit.name} is ready.", "units")


@does(Gives.READY)
def _ready(doing: Doing, term: Term) -> None:
    play, hero = doing.play, doing.hero
    tired = [unit for unit in hero.units if unit.spent and (doing.trace.kind, doing.trace.id) != ("unit", unit.handle)]
    if "all" in term.words:
        chosen = tired
    elif "levels" in term.words:
        chosen = []
        while handle := doing.named(_names(tired), "a spent unit"):
            chosen.append(units.find_unit(hero, handle))
        if not chosen and sum(unit.card.level for unit in tired) > term.amount:
            within = [unit for unit in tired if unit.card.level <= term.amount]
            if len(within) > 1:
                raise Unclear(f"Which units, of {term.amount} levels in all, become ready?", "on", _names(within))
            chosen = within
        chosen = chosen or [unit for unit in tired if unit.card.level <= term.amount]
    else:
        within = [unit for unit in tired if term.words or unit.card.level <= term.amount]
        chosen = list(filter(None, [_unit(doing, within, "Which unit becomes ready?")]))
    if term.amount and sum(unit.card.level for unit in chosen) > term.amount:
        play.protest(f"{doing.source} readies no more than level {term.amount}.", "units")
    for unit in chosen:
        _make_ready(doing, unit)


@does(Gives.MEND)
def _mend(doing: Doing, term: Term) -> None:
    """An option that readies a unit too heals only that one."""
    if not doing.readied and any(one.gives == Gives.READY for one in doing.trace.terms):
        return
    hurt = [unit for unit in doing.hero.units if unit.wounds]
    for unit in hurt if term.words else filter(None, [_unit(doing, hurt, "Which unit is healed?")]):
        for _ in range(min(unit.wounds, term.amount or unit.wounds)):
            healing.heal_unit(doing.play, doing.hero, units.find_unit(doing.hero, unit.handle))


@does(Gives.ATTACH)
def _attach(doing: Doing, term: Term) -> None:
    unit = _unit(doing, doing.hero.units, "Which unit carries it?")
    if unit is None:
        raise Refusal(f"{doing.hero.name} has no unit to carry {doing.source}.", "banners")
    units.attach(doing.play, doing.hero, doing.trace.id, unit)


@does(Gives.RESIST)
def _resist(doing: Doing, term: Term) -> None:
    if term.words[1] == "units":
        effects.keep(doing, term)
    elif unit := _unit(doing, doing.hero.units, "Which unit is protected?"):
        effects.keep(doing, term, unit.place)


@does(Gives.SPARE)
def _spare(doing: Doing, term: Term) -> None:
    if in_combat(doing.play, doing.hero):
        doing.play.add(Combat.cloaked, term.amount)


@does(Gives.HURT)
def _hurt(doing: Doing, term: Term) -> None:
    play = doing.play
    for unit in doing.hero.units:
        if unit.handle == doing.trace.id and not doing.trace.used and not unit.wounds:
            units.wound(play, doing.hero, unit)
            play.put(unit.place, Cards.hurt)


@does(Gives.FLIP)
def _flip(doing: Doing, term: Term) -> None:
    play, hero, trace = doing.play, doing.hero, doing.trace
    if trace.kind == "tactic":
        play.set(Cards.tactic_used_by(hero.id), True)
    elif trace.kind == "card":
        if trace.id in hero.flipped_banners:
            play.protest(f"The {doing.source} works once a round, and has been used.", "banners")
        play.fill(hero.keys.flipped_banners, dict.fromkeys((*hero.flipped_banners, trace.id)))
    elif trace.id in hero.skills and trace.id not in hero.flipped:
        play.put(trace.id, hero.keys.flipped)


@does(Gives.ACTION)
def _action(doing: Doing, term: Term) -> None:
    if doing.play.action:
        doing.play.protest(f"{doing.source} takes the turn's action, which is already taken.", "turn")
    else:
        doing.play.set(Turn.action, "card")


@does(Gives.DISGUISE)
def _disguise(doing: Doing, term: Term) -> None:
    doing.play.add(Turn.disguised, 1)
    doing.play.set(Turn.modifier, 0)


@does(Gives.BEARING)
def _bearing(doing: Doing, term: Term) -> None:
    """The player's word is taken for the mana on a unit, and then holds for the round."""
    told = (one for one in traces.in_force(doing.play.game, doing.hero.id, Gives.BEARING) if one.id == doing.trace.id)
    earlier = next(told, None)
    if earlier is None:
        effects.keep(doing, replace(term, text=f"{term.text} all-round", all_round=True))
    elif earlier.term.color != term.color:
        doing.play.protest(f"{doing.source} has {earlier.term.color} mana on it in this round.", "units")


@does(Gives.FORGO)
def _forgo(doing: Doing, term: Term) -> None:
    play, hero, [what] = doing.play, doing.hero, term.words
    if what == "die" and play.turn.dice_users.count(hero.id) > source.untracked_spare(play, hero):
        play.protest(f"{hero.name} has used a Source die in this turn.", "mana")
    if what == "recruit" and play.turn.recruited:
        play.protest(f"{hero.name} has recruited in this turn.", "interaction")
    if what == "motivation":
        effects.keep(doing, replace(term, all_round=True), "this" if hero.id == play.active else "")
    else:
        effects.keep(doing, term)


@does(Gives.PAY)
def _paid(doing: Doing, term: Term) -> None:
    """It is paid together with the mana that powers the card."""
    doing.color(term)
