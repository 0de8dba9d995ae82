"""The tactics that a tracked hand need not play by name: those that act when picked, and one for a draw cut short."""

from tracker.game.events import Task
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.heroes import deck
from tracker.rules.playing import choosing, performing, picking, sources
from tracker.rules.playing.sources import Source, Way
from tracker.rules.state import tasks
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Cards
from tracker.wording import counted


def _use(play: Play, hero: Hero, words: str = "") -> None:
    performing.perform(play, hero, f"{hero.tactic} as {words}" if words else hero.tactic, lambda phase: None)


def _open_ways(pos: Position, hero: Hero) -> list[Way]:
    if not (hero.tactic and Hand(hero).tracked) or pos.game.flag(Cards.tactic_used_by(hero.id)):
        return []
    return sources.ways(pos, hero, Source("tactic", hero.tactic)) if hero.acts_on_pick else []


@asks(tasks.ON_PICK)
def _ask_how_many(pos: Position, task: Task) -> Question | None:
    hero = pos.hero(task.hero)
    ways = _open_ways(pos, hero)
    if len(ways) < 2:
        return None
    by_count = {count: way for way in ways if (count := picking.cards_given_up(way)) <= len(Hand(hero).held)}

    def answer(play: Play, count: str) -> None:
        _use(play, play.hero(hero.id), choosing.picking_for(pos, hero, by_count[int(count)], ways))

    counts = sorted(by_count, key=lambda count: (not count, count))
    return Question(
        "take",
        f"How many cards does {hero.name} discard for {pos.catalog.tactics[hero.tactic].name}?",
        {str(count): counted(count, "card") if count else "None" for count in counts},
        answer,
        "tactics",
        skip=lambda play, _: None,
        soft=True,
    )


@runs(tasks.ON_PICK)
def _act_at_once(play: Play, task: Task) -> None:
    hero = play.hero(task.hero)
    if _open_ways(play, hero):
        _use(play, hero)
        play.set(Cards.tactic_acted_for(hero.id), True)


@asks(tasks.SHORT_DRAW)
def _ask_to_refill(pos: Position, task: Task) -> Question | None:
    """The task stays, so that the draw goes on once the tactic is used, whether by this answer or by name."""
    hero = pos.hero(task.hero)
    if not deck.can_be_refilled(pos, hero):
        return None
    name = pos.catalog.tactics[hero.tactic].name

    def answer(play: Play, choice: str) -> None:
        if choice == "later":
            play.settle(task)
        else:
            _use(play, play.hero(hero.id))

    return Question(
        "take",
        f"The deck is empty, with {counted(int(task.subject), 'card')} still to draw. Does {hero.name} use {name}?",
        {"now": "Use it now", "later": "Keep it"},
        answer,
        "tactics",
        again=True,
        skip=lambda play, _: None,
        soft=True,
    )


@runs(tasks.SHORT_DRAW)
def _draw_on(play: Play, task: Task) -> None:
    deck.draw(play, play.hero(task.hero), int(task.subject))
