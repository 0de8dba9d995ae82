"""Player against player. The table fights it out; the app records the outcome and does the sums on request."""

from dataclasses import dataclass

from tracker.game.events import Task
from tracker.notation.lines import split_at
from tracker.notation.points import Points, read_terms
from tracker.rules.combat import outcome
from tracker.rules.engine.agenda import Question, asks
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import healing, tracks
from tracker.rules.state import arithmetic, naming, sites, tasks, terrain
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.supply import revealing, site_mana
from tracker.wording import counted, joined

THEFT = 5
"""The damage that stealing an artifact costs."""


def forbidden(pos: Position, hero: Hero, other: str, space: Space) -> str:
    """Why the hero may not attack the other there; empty if nothing forbids it."""
    if pos.terms.no_player_combat or pos.allied(hero.id, other):
        return "These heroes do not fight each other in this game."
    if pos.ending:
        return "There is no player combat once the round or the game is ending."
    if pos.hero(other).skips:
        return "A hero whose order token is face down cannot be attacked."
    return "Nobody fights on the portal or in a city." if sites.is_shared(pos, space) else ""


def opponent(pos: Position, hero: Hero) -> str:
    """Whom the hero attacks by ending the movement here, if anyone."""
    here = pos.space(hero.space)
    others = sites.others_on(pos, hero, here) if pos.path and not pos.action else []
    return next((other for other in others if not forbidden(pos, hero, other, here)), "")


def under_way(pos: Position) -> bool:
    return any(task.kind in tasks.DUEL for task in pos.game.agenda)


def begin(play: Play, hero: Hero, other: str) -> None:
    here = play.space(hero.space)
    play.set(Turn.action, "combat")
    play.set(Turn.opponent, other)
    play.say(f"{hero.name} attacks {play.name_of(other)}.", "player-combat")
    if sites.is_hostile(play, hero, here):
        tracks.change_reputation(play, hero, play.fight(f"{here.site}.rival").reputation_attempt, "the assault")
    site = play.site(here)
    if (site and site.fortified) or (play.path and play.space(play.path[-1]).walled_from(here)):
        play.say(f"{play.name_of(other)} is fortified: {hero.name} needs siege attacks at range.", "player-combat")
    healing.lapse(play, hero)
    play.next(Task(tasks.DUEL_ATTEND, other), Task(tasks.DUEL_OUTCOME, hero.id, other))


@verb("duel", "attack the hero on this space")
def _duel(play: Play, text: str) -> None:
    here = play.space(play.actor.space)
    others = [key for key in play.heroes_on(here) if key != play.actor.id]
    if not others:
        raise Refusal(f"No other hero is on {naming.called(play, here)}.", "player-combat")
    if why := forbidden(play, play.actor, others[0], here):
        play.protest(why, "player-combat")
    elif play.action:
        play.protest("The turn's action is already taken.", "player-combat")
    begin(play, play.actor, others[0])


def attend(play: Play, hero: Hero, how: str) -> None:
    """A hero attacked out of turn who attends fully ends a turn now, and skips the next."""
    play.say(f"{hero.name} attends {how}" + (", and skips the next turn." if how == "fully" else "."), "player-combat")
    if how == "fully":
        play.set(hero.keys.skips, True)
        play.put(hero.id, Turn.along)
        site_mana.give(play, hero)


ATTENDANCE = {
    "fully": "Fully: a die, skills and a new hand, but the next turn is lost",
    "partly": "Partly: cards, units and crystals only",
}


@asks(tasks.DUEL_ATTEND)
def _ask_attendance(pos: Position, task: Task) -> Question:
    prompt = f"How does {pos.name_of(task.hero)} attend the combat?"

    def answer(play: Play, how: str) -> None:
        attend(play, play.hero(task.hero), how)

    return Question("take", prompt, ATTENDANCE, answer, "player-combat", attacked=task.hero)


def fame_for_pushing(winner: Hero, loser: Hero) -> int:
    if winner.level < loser.level:
        return 1 + 2 * (loser.level - winner.level)
    return int(winner.level == loser.level and winner.fame < loser.fame)


@asks(tasks.DUEL_OUTCOME)
def _ask_outcome(pos: Position, task: Task) -> Question:
    aggressor, defender = pos.name_of(task.hero), pos.name_of(task.subject)

    def answer(play: Play, winner: str) -> None:
        if winner == "nobody":
            play.say("Nobody is pushed out, so there is no fame.", "player-combat")
            outcome.step_back(play, play.hero(task.hero))
            return
        loser = task.subject if winner == task.hero else task.hero
        play.say(f"{play.name_of(winner)} wins the combat.", "player-combat")
        if fame := fame_for_pushing(play.hero(winner), play.hero(loser)):
            tracks.gain_fame(play, play.hero(winner), fame, f"beating {play.name_of(loser)}")
        here = play.space(play.hero(winner).space)
        if sites.owner(play, here) and sites.is_hostile(play, play.hero(winner), here):
            outcome.claim(play, play.hero(winner), here)
        play.next(Task(tasks.DUEL_PUSH, loser))

    choices = {
        "nobody": f"Nobody: {aggressor} withdraws",
        task.hero: f"{aggressor} pushed {defender} out",
        task.subject: f"{defender} pushed {aggressor} out",
    }
    prompt = "Fight it out, and enter any wounds. Who pushed the other out?"
    return Question("take", prompt, choices, answer, "player-combat", attacked=task.subject)


@asks(tasks.DUEL_PUSH)
def _ask_push(pos: Position, task: Task) -> Question | None:
    loser = pos.hero(task.hero)
    here = pos.space(loser.space)
    safe = {
        space.name: naming.neighbour(pos, here, space)
        for space in here.around.values()
        if sites.is_safe(pos, loser, space)
    }

    def answer(play: Play, space: str) -> None:
        play.set(loser.keys.space, space)
        play.say(f"{loser.name} is pushed to {space}.", "player-combat")
        revealing.look_around(play, play.hero(loser.id))

    return Question("take", f"To which space is {loser.name} pushed?", safe, answer, "player-combat") if safe else None


def damage(attack: list[Points], block: list[Points], *, ranged: bool) -> int:
    """A block may be partial, and counts only half in the ranged phase."""
    blocked = arithmetic.block_total(block, *{term.element for term in attack})
    return max(sum(term.value for term in attack) - (blocked // 2 if ranged else blocked), 0)


def _numbers(text: str | None) -> list[Points]:
    terms = read_terms(text) if text is not None else []
    if not all(isinstance(term, Points) for term in terms):
        raise Refusal("Write the points as numbers, as in `strike ranged fire 4 against 7`.", "notation")
    return [term for term in terms if isinstance(term, Points)]


@dataclass(frozen=True, slots=True)
class Price:
    """Something that damage to a hero buys."""

    what: str
    cost: int


@dataclass(frozen=True, slots=True)
class Blow:
    """One attack on a hero, worked out."""

    damage: int
    ranged: bool
    prices: tuple[Price, ...]


def target_of(pos: Position, striker: str) -> Hero:
    """Whom this hero attacks in the player combat that is being fought."""
    return pos.hero(pos.turn.opponent if striker == pos.active else pos.active)


def blow(pos: Position, target: Hero, attack: list[Points], block: list[Points]) -> Blow:
    """An attack that is all ranged or siege falls in the ranged phase, where it can only wound."""
    ranged = all(term.reach for term in attack)
    prices = [Price(f"a wound to {target.name}", target.armor)]
    for unit in target.units:
        resistant = any(arithmetic.resists(unit.resistances, term.element) for term in attack)
        if not unit.wounds:
            prices.append(Price(f"wounding {unit.name}", 2 * unit.armor if resistant else unit.armor))
    if not ranged:
        prices.append(Price("an artifact", THEFT))
        for way, space in pos.space(target.space).around.items():
            if sites.is_safe(pos, target, space):
                to = pos.voiced(f"to {space.name}", f"{naming.COMPASS[way]}, to the {sites.sight(pos, space)}")
                prices.append(Price(f"a push {to}", terrain.printed(pos, target, space) or 0))
    return Blow(damage(attack, block, ranged=ranged), ranged, tuple(prices))


@verb(
    "strike POINTS [against POINTS]", "work out one attack on a hero; all ranged or siege means the ranged phase", "any"
)
def _strike(play: Play, text: str) -> None:
    if not play.turn.opponent:
        raise Refusal("No player combat is being fought.", "player-combat")
    attack, block = map(_numbers, split_at(text, "against"))
    dealt = blow(play, target_of(play, play.actor.id), attack, block)
    phase = "ranged phase, where blocks count half" if dealt.ranged else "melee phase"
    prices = joined(f"{price.what} {price.cost}" for price in dealt.prices)
    play.say(f"{counted(dealt.damage, 'damage', 'damage')} in the {phase}. Prices: {prices}.", "player-combat")
