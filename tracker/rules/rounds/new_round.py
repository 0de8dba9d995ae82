"""Between rounds: day and night, the Source, the offers and the heroes. And the end of the game."""

from tracker.game.events import Task
from tracker.rules.engine import scoring
from tracker.rules.engine.agenda import runs
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck, rewards
from tracker.rules.rounds import by_cards, tactics
from tracker.rules.state import sites, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Turn
from tracker.rules.supply import offers, piles, revealing, source
from tracker.wording import counted, joined


def _glance(play: Play) -> None:
    """Nobody logs every card, so these two drift from the table."""
    for hero in play.heroes:
        crystals = joined((f"{count} {color}" for color, count in hero.crystals.items() if count), empty="none")
        play.say(
            f"Check against the table: {hero.name} has {counted(hero.wounds, 'wound')}; crystals: {crystals}.",
            "corrections",
        )


@runs(tasks.END_ROUND)
def _end_round(play: Play, task: Task) -> None:
    play.special.end_round(play)
    if play.round >= play.terms.rounds or play.goal.met or not any(hero.space for hero in play.heroes):
        play.next(Task(tasks.END_GAME))
        return
    _glance(play)
    for owed in play.game.agenda:
        if owed.deferred and rewards.offers_for(owed):
            play.say(f"{play.name_of(owed.hero)} has still to pick from an offer that now changes.", "rewards")
    tactics.collect(play)
    by_cards.end_round(play)
    play.add(Position.round, 1)
    play.set(Position.recorded_time, "day" if play.time == "night" else "night")
    play.set(Position.announcer, "")
    play.say(
        f"Round {play.round} of {play.terms.rounds}: {'night falls' if play.time == 'night' else 'day breaks'}.",
        "rounds",
    )
    await_tactics(play)
    if play.time == "day":
        revealing.dawn(play)
    source.roll_all(play)
    offers.deal_units(play)
    offers.renew_monasteries(play)
    kind = tasks.DUMMY_GAINS if play.terms.dummy else tasks.RETIRE_CARD
    play.next(
        Task(kind, subject="actions"), Task(kind, subject="spells"), Task(tasks.NEW_HANDS), Task(tasks.START_ROUND)
    )


def await_tactics(play: Play) -> None:
    """Until tactics are picked, the first hero of the old order is on turn."""
    play.clear(Turn.ALL)
    play.set(Turn.hero, next(key for key in play.order if key in play.setup.heroes and play.hero(key).space))


@runs(tasks.RETIRE_CARD)
def _retire_card(play: Play, task: Task) -> None:
    for card in offers.cards(play, task.subject)[-1:]:
        offers.put_under(play, task.subject, card)
        play.say(f"The lowest card of the {piles.noun(task.subject)} offer goes under its deck.", "offers")
    offers.refill(play, task.subject)


@runs(tasks.NEW_HANDS)
def _new_hands(play: Play, task: Task) -> None:
    for hero in play.heroes:
        if hero.space:
            _refresh(play, hero)


def _refresh(play: Play, hero: Hero) -> None:
    play.fill(hero.keys.flipped, ())
    play.fill(hero.keys.flipped_banners, ())
    play.set(hero.keys.skips, False)
    play.set(hero.keys.plundered, False)
    for unit in hero.units:
        play.set(unit.keys.spent, False)
        if unit.card.upkeep_crystals:
            play.say(f"{hero.name} pays {unit.name} a crystal, or must disband them.", "units")
    ready = ", readies the units" if hero.units else ""
    play.say(f"{hero.name} shuffles all cards{ready} and draws up to {sites.hand_limit(play, hero)}.", "hand-limit")
    deck.shuffle_all(play, hero)
    deck.draw(play, hero, sites.hand_limit(play, hero).total)
    play.set(hero.keys.next_draw, 0)


@runs(tasks.START_ROUND)
def _start_round(play: Play, task: Task) -> None:
    tactics.lay_out(play)
    play.special.start_round(play)


@runs(tasks.END_GAME)
def _end_game(play: Play, task: Task) -> None:
    for other in play.game.agenda:
        if not other.deferred:
            play.settle(other)
    _glance(play)
    play.set(Position.over, True)
    play.say(f"The game is over. {scoring.record(play)}", "scoring")
