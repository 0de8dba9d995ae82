"""A turn's start and end, and whose turn comes next."""

from tracker.game.events import Task
from tracker.rules.combat import duel, start
from tracker.rules.engine.agenda import runs
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import deck, rewards, tracks
from tracker.rules.land import exploring, movement
from tracker.rules.rounds import by_cards, glade, resting
from tracker.rules.state import sites, tasks
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import DUMMY, Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Goal, Turn
from tracker.rules.supply import site_mana, source
from tracker.wording import counted


@runs(tasks.START_TURN)
def _start_turn(play: Play, task: Task) -> None:
    """The dummy's turn is a task of its own, and so is that of anyone whom the scenario adds to the round order."""
    source.return_dice(play)
    play.drop(tasks.REST)
    play.clear(Turn.ALL)
    play.set(Turn.hero, task.hero)
    if task.hero not in play.setup.heroes:
        kind = tasks.DUMMY_TURN if task.hero == DUMMY else play.special.turn_of(task.hero)
        if kind is None:
            raise LookupError(f"No rule plays a turn for {task.hero}.")
        play.next(Task(kind), Task(tasks.NEXT_TURN, task.hero))
        return
    hero = play.hero(task.hero)
    if hero.skips or not hero.space:
        if hero.space:
            play.say(f"{hero.name}'s order token turns face up, and the turn is skipped.", "turn")
        by_cards.take_back(play, hero)
        play.set(hero.keys.skips, False)
        play.set(hero.keys.plundered, False)
        play.next(Task(tasks.NEXT_TURN, hero.id))
        return
    play.say(f"{hero.name}'s {'last ' if play.ending else ''}turn.", "turn")
    site_mana.give(play, hero)
    play.special.start_turn(play, hero)
    by_cards.start_turn(play, hero)


@verb("announce", "give up the turn to announce the end of the round")
def _announce(play: Play, text: str) -> None:
    if announcer := play.announcer:
        raise Refusal(f"The end of the round is already announced, by {play.name_of(announcer)}.", "end-of-round")
    only_first = "The end of the round is announced at the start of a turn, in place of it."
    if play.action or play.path:
        play.protest(only_first, "end-of-round")
    elif play.turn_begun:  # tiles may have been entered to catch up with the table
        play.say(f"{only_first} The tiles explored stay.", "end-of-round")
    announce(play, play.actor.id)
    play.drop(tasks.GLADE)
    play.next(Task(tasks.NEXT_TURN, play.actor.id))


def announce(play: Play, who: str) -> None:
    play.set(Position.announcer, who)
    play.say(f"{play.name_of(who)} announces the end of the round: everyone else has one last turn.", "end-of-round")


@verb("end [again]", "end the turn; `again` for an extra turn")
def _end(play: Play, text: str) -> None:
    if text not in ("", "again", "turn"):
        raise Refusal("Write `end`, or `end again` for an extra turn.", "notation")
    hero = play.actor
    if not play.forced and movement.pounces(play, hero) and not duel.opponent(play, hero):
        start.begin(play, hero, "", play.space(hero.space))
        start.add_attackers(play, hero)
        play.say("The turn goes on until that combat is over.", "pursuit")
        return
    play.drop(tasks.GLADE)
    play.next(
        Task(tasks.END_TURN, hero.id, ("stays" if play.forced else "")),
        Task(tasks.NEXT_TURN, hero.id, ("again" if text == "again" or by_cards.has_extra_turn(play, hero.id) else "")),
    )
    if not play.forced and (other := duel.opponent(play, hero)):
        duel.begin(play, hero, other)


def ends_along(play: Play, hero: str) -> None:
    """A hero who fought in another's turn ends a turn along with it."""
    play.put(hero, Turn.along)


@runs(tasks.END_TURN)
def _end_turn(play: Play, task: Task) -> None:
    source.return_dice(play)
    play.next(*(Task(tasks.COLLECT, hero) for hero in (task.hero, *play.turn.along)))
    play.special.end_turn(play, play.hero(task.hero))
    if not task.subject:
        _withdraw(play, play.hero(task.hero))


def _withdraw(play: Play, hero: Hero) -> None:
    """A hero on an unsafe space retraces the path to a safe one, with a wound for each step."""
    start, path, steps = hero.space, list(play.path), 0
    while path and not sites.is_safe(play, hero, play.space(hero.space)):
        play.set(hero.keys.space, path.pop())
        steps += 1
    if steps:
        tracks.take_wounds(play, hero, steps)
        wounds = counted(steps, "wound")
        play.say(f"{start} is not safe: {hero.name} is forced back to {hero.space}, with {wounds}.", "safe-spaces")


@runs(tasks.COLLECT)
def _collect(play: Play, task: Task) -> None:
    """The site's benefit, rewards, level-ups and the new hand. A unit comes late, when a new command token may help."""
    hero = play.hero(task.hero)
    earned = list(hero.rewards)
    play.fill(hero.keys.rewards, ())
    play.set(hero.keys.plundered, False)
    owed = rewards.tasks_for(hero, [reward for reward in earned if reward != "unit"])
    if earned or hero.level_up_due:
        owed.append(Task(tasks.LEVEL_UP, hero.id))
    owed += [Task(tasks.UNIT, hero.id)] * earned.count("unit")
    owed += resting.before_the_draw(play, hero)
    play.next(*owed, *by_cards.returning(play, hero), Task(tasks.DRAW_UP, hero.id))
    by_cards.end_turn(play, hero)
    here = play.board.spaces.get(hero.space)
    site = play.site(here) if here else None
    if here is None or site is None or not sites.gives_benefit(play, here):
        return
    if site.end_of_turn == "crystal" and len(here.colors) == 1:
        tracks.change_crystals(play, hero, here.colors[0], 1, "the mine")
    elif site.end_of_turn == "crystal":
        play.next(Task(tasks.CHOSEN_CRYSTAL, hero.id, " ".join(here.colors)))
    elif site.end_of_turn == "remove-wound" and hero.wounds:
        glade.offer(play, hero)


def is_last(pos: Position, hero: Hero) -> bool:
    """Whether the hero has no further turn in this round."""
    return bool(pos.announcer) or (pos.ending and hero.id not in pos.goal.turns)


def draws_up(pos: Position, hero: Hero) -> bool:
    """Whether a draw ends this turn of the hero's."""
    goes_on = not is_last(pos, hero) or by_cards.has_extra_turn(pos, hero.id)
    return goes_on and not by_cards.skips_the_draw(pos, hero)


@runs(tasks.DRAW_UP)
def _draw_up(play: Play, task: Task) -> None:
    """After a last turn, a bonus for the next draw waits for the next round's hand."""
    hero = play.hero(task.hero)
    if not draws_up(play, hero):
        return
    tactic, hand = play.catalog.tactics.get(hero.tactic), Hand(hero)
    more = ""
    if tactic and tactic.hand_limit_bonus:
        more = f" {tactic.name}: {tactic.hand_limit_bonus} more with {tactic.min_cards_in_hand} or more cards in hand."
    play.say(f"{hero.name} draws up to {sites.hand_limit(play, hero)}.{more}", "hand-limit")
    planned = tactic.hand_limit_bonus if tactic and len(hand.held) >= tactic.min_cards_in_hand else 0
    room = sites.hand_limit(play, hero).total + planned - len(hand.held)
    if hand.tracked and room >= 0:
        glade.note_full_draw(play, hero)
    deck.draw(play, hero, room)
    play.set(hero.keys.next_draw, 0)


def following(pos: Position, who: str) -> list[str]:
    """The round order, starting after `who` and ending with them."""
    order = list(pos.order)
    index = order.index(who) + 1 if who in order else 0
    return order[index:] + order[:index]


def goal_met(pos: Position) -> bool:
    if pos.terms.goal == "all-cities-conquered":
        cities = sites.cities(pos)
        return (
            bool(cities) and not exploring.in_deck(pos, "city") and all(sites.is_conquered(pos, one) for one in cities)
        )
    return pos.special.goal_met(pos)


@runs(tasks.NEXT_TURN)
def _next_turn(play: Play, task: Task) -> None:
    """Last turns follow whichever came first, the goal or the announcement."""
    announcer, order = play.announcer, following(play, task.hero)
    if not play.goal.met and goal_met(play):
        play.set(Goal.met, True)
        play.say("The goal is met" + ("." if announcer else ": every hero has one last turn."), "end-of-game")
        if not announcer:
            play.set(Goal.first, True)
            play.fill(Goal.turns, [key for key in order if key in play.setup.heroes])
    last_turns = play.goal.turns
    if not any(hero.space for hero in play.heroes):
        play.next(Task(tasks.END_GAME))
    elif task.subject == "again":
        play.next(Task(tasks.START_TURN, task.hero))
    elif play.goal.first:
        play.fill(Goal.turns, last_turns[1:])
        play.next(Task(tasks.START_TURN, last_turns[0]) if last_turns else Task(tasks.END_GAME))
    else:
        play.next(Task(tasks.END_ROUND) if order[0] == announcer else Task(tasks.START_TURN, order[0]))
