"""Between rounds: day and night, the Source, the offers and the heroes. And the end of the game."""

from tracker.game.events import Task
from tracker.notation.names import counted, joined
from tracker.rules import offers, piles, revealing, scoring, sites, source, tactics
from tracker.rules.agenda import runs
from tracker.rules.hero import Hero
from tracker.rules.play import Play


def _glance(play: Play) -> None:
    """Nobody logs every card, so these two drift from the table."""
    for hero in play.heroes:
        crystals = joined(f"{count} {color}" for color, count in hero.crystals.items() if count).replace(
            "nothing", "none"
        )
        play.say(
            f"Check against the table: {hero.name} has {counted(hero.wounds, 'wound')}; crystals: {crystals}.",
            "corrections",
        )


@runs("end-round")
def _end_round(play: Play, task: Task) -> None:
    play.special.end_round(play)
    if play.round >= play.terms.rounds or play.game.number("goal.met") or not any(hero.space for hero in play.heroes):
        play.next(Task("end-game"))
        return
    _glance(play)
    tactics.collect(play)
    play.add("round.number", 1)
    play.set("round.time", "day" if play.time == "night" else "night")
    play.set("round.announcer", "")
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
    kind = "dummy-gains" if play.terms.dummy else "retire-card"
    play.next(Task(kind, subject="actions"), Task(kind, subject="spells"), Task("new-hands"), Task("start-round"))


def await_tactics(play: Play) -> None:
    """Until tactics are picked, the first hero of the old order is on turn."""
    play.clear("turn.")
    play.set("turn.hero", next(key for key in play.order if key in play.setup.heroes and play.hero(key).space))


@runs("retire-card")
def _retire_card(play: Play, task: Task) -> None:
    for card in offers.cards(play, task.subject)[-1:]:
        offers.put_under(play, task.subject, card)
        play.say(f"The lowest card of the {piles.noun(task.subject)} offer goes under its deck.", "offers")
    offers.refill(play, task.subject)


@runs("new-hands")
def _new_hands(play: Play, task: Task) -> None:
    for hero in play.heroes:
        if hero.space:
            _refresh(play, hero)


def _refresh(play: Play, hero: Hero) -> None:
    play.fill(hero.key("flipped"), ())
    play.fill(hero.key("flipped-banners"), ())
    play.set(hero.key("skips"), 0)
    play.set(hero.key("plundered"), 0)
    for unit in hero.units:
        play.set(f"{unit.place}.spent", 0)
        if unit.card.upkeep_crystals:
            play.say(f"{hero.name} pays {unit.name} a crystal, or must disband them.", "units")
    ready = ", readies the units" * bool(hero.units)
    play.say(f"{hero.name} shuffles all cards{ready} and draws up to {sites.hand_limit(play, hero)}.", "hand-limit")
    play.set(hero.key("hand"), 0)


@runs("start-round")
def _start_round(play: Play, task: Task) -> None:
    tactics.lay_out(play)
    play.special.start_round(play)


@runs("end-game")
def _end_game(play: Play, task: Task) -> None:
    for other in play.game.agenda:
        if not other.deferred:
            play.settle(other)
    _glance(play)
    play.set("over", 1)
    play.say(f"The game is over. {scoring.record(play)}", "scoring")
