"""A turn's start and end, and whose turn comes next."""

from tracker.game.events import Task
from tracker.notation.names import counted, joined
from tracker.rules import duel, movement, rewards, sites, source, tracks
from tracker.rules.agenda import Question, asks, runs
from tracker.rules.combat import start
from tracker.rules.hero import Hero
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.refusal import Refusal
from tracker.rules.verbs import verb


@runs("start-turn")
def _start_turn(play: Play, task: Task) -> None:
    """Anyone in the round order who is no hero has a task of their own name, such as `dummy-turn`."""
    source.return_dice(play)
    play.clear("turn.")
    play.set("turn.hero", task.hero)
    if task.hero not in play.setup.heroes:
        play.next(Task(f"{task.hero}-turn"), Task("next-turn", task.hero))
        return
    hero = play.hero(task.hero)
    if hero.number("skips") or not hero.space:
        if hero.space:
            play.say(f"{hero.name}'s order token turns face up, and the turn is skipped.", "turn")
        play.set(hero.key("skips"), 0)
        play.set(hero.key("plundered"), 0)
        play.next(Task("next-turn", hero.id))
        return
    play.say(f"{hero.name}'s {'last ' * play.ending}turn.", "turn")
    here = play.space(hero.space)
    site = play.site(here)
    mana = {time: color for time, color in site.start_of_turn_mana.items() if time == play.time} if site else {}
    if mana and play.special.gives_benefit(play, here):
        play.say(f"The {sites.title(play, here)} gives a {joined(mana.values())} mana token.", "mana")
    play.special.start_turn(play, hero)


@verb("rest", "rest: no movement and no action this turn")
def _rest(play: Play, text: str) -> None:
    if play.turn_begun:
        play.protest(f"{play.actor.name} has already moved or acted, and cannot rest.", "resting")
    if movement.pounces(play, play.actor):
        play.protest(f"A pursuer attacks, so {play.actor.name} cannot rest. `end` starts that combat.", "pursuit")
    play.set("turn.action", "rest")
    play.say(f"{play.actor.name} rests: discard one card and any wounds, or, with wounds only, one wound.", "resting")


@verb("announce", "give up the turn to announce the end of the round")
def _announce(play: Play, text: str) -> None:
    if announcer := play.game.word("round.announcer"):
        raise Refusal(f"The end of the round is already announced, by {play.name_of(announcer)}.", "end-of-round")
    only_first = "The end of the round is announced at the start of a turn, in place of it."
    if play.action or play.path:
        play.protest(only_first, "end-of-round")
    elif play.turn_begun:  # tiles may have been entered to catch up with the table
        play.say(f"{only_first} The tiles explored stay.", "end-of-round")
    announce(play, play.actor.id)
    play.drop("glade")
    play.next(Task("next-turn", play.actor.id))


def announce(play: Play, who: str) -> None:
    play.set("round.announcer", who)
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
    play.drop("glade")
    play.next(Task("end-turn", hero.id, "stays" * play.forced), Task("next-turn", hero.id, "again" * (text == "again")))
    if not play.forced and (other := duel.opponent(play, hero)):
        duel.begin(play, hero, other)


def ends_along(play: Play, hero: str) -> None:
    """A hero who fought in another's turn ends a turn along with it."""
    play.put(hero, "turn.along")


@runs("end-turn")
def _end_turn(play: Play, task: Task) -> None:
    source.return_dice(play)
    play.next(*(Task("collect", hero) for hero in (task.hero, *play.game.at("turn.along"))))
    play.special.end_turn(play, play.hero(task.hero))
    if not task.subject:
        _withdraw(play, play.hero(task.hero))


def _withdraw(play: Play, hero: Hero) -> None:
    """A hero on an unsafe space retraces the path to a safe one, with a wound for each step."""
    start, path, steps = hero.space, list(play.path), 0
    while path and not sites.is_safe(play, hero, play.space(hero.space)):
        play.set(hero.key("space"), path.pop())
        steps += 1
    if steps:
        tracks.take_wounds(play, hero, steps)
        wounds = counted(steps, "wound")
        play.say(f"{start} is not safe: {hero.name} is forced back to {hero.space}, with {wounds}.", "safe-spaces")


@runs("collect")
def _collect(play: Play, task: Task) -> None:
    """The site's benefit, rewards, level-ups and the new hand. A unit comes late, when a new command token may help."""
    hero = play.hero(task.hero)
    earned = list(play.game.at(hero.key("rewards")))
    play.fill(hero.key("rewards"), ())
    play.set(hero.key("plundered"), 0)
    play.next(
        *rewards.tasks_for(hero, [reward for reward in earned if reward != "unit"]),
        *[Task("level-up", hero.id)] * bool(earned or hero.level < play.catalog.tracks.level_for(hero.fame)),
        *[Task("unit", hero.id)] * earned.count("unit"),
        Task("draw-up", hero.id),
    )
    here = play.board.spaces.get(hero.space)
    site = play.site(here) if here else None
    if here is None or site is None or not play.special.gives_benefit(play, here):
        return
    if site.end_of_turn == "crystal" and len(here.colors) == 1:
        tracks.change_crystals(play, hero, here.colors[0], 1, "the mine")
    elif site.end_of_turn == "crystal":
        play.next(Task("chosen-crystal", hero.id, " ".join(here.colors)))
    elif site.end_of_turn == "remove-wound" and hero.wounds:
        play.later(Task("glade", hero.id, deferred=True))
        play.say(f"{hero.name} may throw away a wound from hand or discard pile.", "healing")


@asks("glade")
def _ask_glade(pos: Position, task: Task) -> Question | None:
    """Only the player knows whether a wound is within reach. The offer lapses when the next turn ends."""
    hero = pos.hero(task.hero)
    return Question(
        "take",
        f"Does {hero.name} throw away a wound at the glade?",
        {"relief": "Throw away a wound"},
        lambda play, _: tracks.lose_wounds(play, play.hero(hero.id), 1),
        "healing",
    )


def is_last(pos: Position, hero: Hero) -> bool:
    """Whether the hero has no further turn in this round."""
    return bool(pos.game.word("round.announcer")) or (pos.ending and hero.id not in pos.game.at("goal.turns"))


@runs("draw-up")
def _draw_up(play: Play, task: Task) -> None:
    """After a last turn, a bonus for the next draw waits for the next round's hand."""
    hero = play.hero(task.hero)
    if is_last(play, hero):
        return
    tactic = play.catalog.tactics.get(hero.tactic)
    more = ""
    if tactic and tactic.hand_limit_bonus:
        more = f" {tactic.name}: {tactic.hand_limit_bonus} more with {tactic.min_cards_in_hand} or more cards in hand."
    play.say(f"{hero.name} draws up to {sites.hand_limit(play, hero)}.{more}", "hand-limit")
    play.set(hero.key("hand"), 0)


def following(pos: Position, who: str) -> list[str]:
    """The round order, starting after `who` and ending with them."""
    order = list(pos.order)
    index = order.index(who) + 1 if who in order else 0
    return order[index:] + order[:index]


def goal_met(pos: Position) -> bool:
    if pos.terms.goal == "all-cities-conquered":
        cities = pos.board.with_site("city", "volkare-camp")
        return (
            bool(cities) and not pos.game.number("tiles.city") and all(sites.is_conquered(pos, one) for one in cities)
        )
    return pos.special.goal_met(pos)


@runs("next-turn")
def _next_turn(play: Play, task: Task) -> None:
    """Last turns follow whichever came first, the goal or the announcement."""
    announcer, order = play.game.word("round.announcer"), following(play, task.hero)
    if not play.game.number("goal.met") and goal_met(play):
        play.set("goal.met", 1)
        play.say("The goal is met" + ("." if announcer else ": every hero has one last turn."), "end-of-game")
        if not announcer:
            play.set("goal.first", 1)
            play.fill("goal.turns", [key for key in order if key in play.setup.heroes])
    last_turns = play.game.at("goal.turns")
    if not any(hero.space for hero in play.heroes):
        play.next(Task("end-game"))
    elif task.subject == "again":
        play.next(Task("start-turn", task.hero))
    elif play.game.number("goal.first"):
        play.fill("goal.turns", last_turns[1:])
        play.next(Task("start-turn", last_turns[0]) if last_turns else Task("end-game"))
    else:
        play.next(Task("end-round") if order[0] == announcer else Task("start-turn", order[0]))
