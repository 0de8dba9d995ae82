"""What a play uses up: the card leaves the hand, the unit is spent, the skill or the tactic is used."""

from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import Fact, Gives, Test, Trigger
from tracker.rules.engine import effects
from tracker.rules.engine.decide import require_full_attendance
from tracker.rules.engine.effects import Doing
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck
from tracker.rules.playing.sources import Source, Way
from tracker.rules.state import keys, traces
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import WOUND, Hand, owned
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Turn
from tracker.rules.state.traces import Cards, Trace
from tracker.rules.supply import piles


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


def lay_down(doing: Doing, way: Way, unit: Recruit | None) -> None:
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
    if rerolled := [term.color for term in doing.trace.terms if term.gives == Gives.REROLL]:
        if doing.hero.id in play.turn.dice_users:
            play.protest(f"{tactic.name} comes before any Source die is used.", "tactics")
        if rerolled.count("gold") < min(play.source.count("gold"), len(rerolled)):
            play.protest(f"{tactic.name} rerolls gold dice before any other.", "tactics")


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
    if card != WOUND and in_combat(play, hero) and Combat(play).redrawn:
        play.add(Combat.redrawn, -1)
    if leader:
        effects.drop(play, leader)
    thrown = (card in play.catalog.artifacts and way.half == "strong") or (leader and leader.term.gives == Gives.REPEAT)
    if thrown:
        deck.throw_away(play, hero, card)
