"""Level-ups: a command token at odd levels, a skill and an advanced action at even ones."""

from tracker.game import unknown
from tracker.game.events import Task
from tracker.game.keys import Place
from tracker.rules.engine.agenda import Question, asks, put_off, runs
from tracker.rules.engine.play import Play
from tracker.rules.heroes import rewards
from tracker.rules.state import keys, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.supply import offers, piles
from tracker.wording import counted

COMMON = keys.offer("skills")
SKILLS_DRAWN = 2


def skill_pile(pos: Position, skill: str) -> str:
    return f"skills-{pos.catalog.skills[skill].hero}"


@runs(tasks.LEVEL_UP)
def _level_up(play: Play, task: Task) -> None:
    """One level at a time, until the level matches the fame."""
    hero = play.hero(task.hero)
    if not hero.level_up_due:
        return
    play.add(hero.keys.level, 1)
    play.next(task)
    token = hero.level_token
    if token.gains == "skill":
        play.say(f"{hero.name} reaches level {hero.level}: a skill and an advanced action.", "levels")
        place = keys.drawn(str(play.serial()))
        for _ in range(SKILLS_DRAWN):
            piles.deal(play, f"skills-{hero.id}", place)
        offers.bring_in(play, "actions")
        play.next(Task(tasks.SKILL, hero.id, place))
    else:
        gains = f"armor {token.armor}, hand limit {token.hand_limit} and command token number {token.command_tokens}"
        play.say(f"{hero.name} reaches level {hero.level}: {gains}.", "levels")


def learn(play: Play, hero: Hero, skill: str, *sources: Place) -> None:
    """Take a skill, and deal the units that it adds to the offer."""
    take_skill(play, hero, skill, *sources)
    for _ in range(play.catalog.skills[skill].unit_offer_regular):
        offers.deal_unit(play, "regular")


def take_skill(play: Play, hero: Hero, skill: str, *sources: Place) -> None:
    """The skill comes from one of these places, the common offer or its pile."""
    for place in (*sources, COMMON):
        if skill in piles.unseen_in(play, place):
            piles.name(play, place, skill)
    piles.fetch(play, skill, skill_pile(play, skill), hero.keys.skills, first=[*sources, COMMON])
    play.say(f"{hero.name} learns {play.catalog.skills[skill].name}.", "skills")


def _of_others(pos: Position, hero: str, skills: dict[str, str]) -> dict[str, str]:
    return {key: name for key, name in skills.items() if pos.catalog.skills[key].hero != hero}


@asks(tasks.SKILL)
def _ask_skill(pos: Position, task: Task) -> Question | None:
    hero, place = pos.hero(task.hero), Place(task.subject)
    own = piles.names_of(pos, "skills", pos.game.at(place))
    common = _of_others(pos, hero.id, piles.names_of(pos, "skills", pos.game.at(COMMON)))
    unseen = piles.unseen_in(pos, place) | _of_others(pos, hero.id, piles.unseen_in(pos, COMMON))

    def answer(play: Play, skill: str) -> None:
        learn(play, play.hero(hero.id), skill, place)
        for rest in play.game.at(place):
            play.move(rest, place, COMMON)
            if unknown.is_known(rest):
                play.say(f"{play.catalog.skills[rest].name} goes to the common offer.", "skills")
        dummy = play.setup.dummy
        if play.terms.mode == "solo" and dummy and piles.deal(play, f"skills-{dummy}", COMMON):
            joins = piles.describe(play, "skills", play.game.at(COMMON)[-1], unnamed="a random")
            play.say(f"{joins} of {play.catalog.heroes[dummy].name} joins the common offer.", "skills")
        borrowed = play.catalog.skills[skill].hero != hero.id
        play.next(Task(tasks.LOWEST_ACTION if borrowed else tasks.CARD, hero.id, "actions"))

    if not (own or common or unseen):
        return None
    prompt = f"Which skill does {hero.name} take?"
    if common:
        prompt += " Another hero's brings the lowest advanced action."
    anything = piles.names_of(pos, "skills", pos.catalog.skills)
    return Question(
        "take", prompt, own | common, answer, "levels", unseen=unseen, overruled=anything, place=place, skip=put_off
    )


@runs(tasks.SKILL)
def _no_skill_left(play: Play, task: Task) -> None:
    play.next(Task(tasks.CARD, task.hero, "actions"))


@asks(tasks.LOWEST_ACTION)
def _ask_lowest_action(pos: Position, task: Task) -> Question | None:
    cards = offers.cards(pos, "actions")
    if not cards or unknown.is_known(cards[-1]) or not piles.possible(pos, "actions"):
        return None

    def answer(play: Play, card: str) -> None:
        rewards.name_bottom(play, "actions", card)
        offers.gain(play, play.hero(task.hero), "actions", card)

    prompt = f"{pos.name_of(task.hero)} takes the lowest advanced action. Which is it?"
    unseen = offers.unseen(pos, "actions")
    return Question("take", prompt, {}, answer, "levels", unseen=unseen, place=keys.offer("actions"), skip=put_off)


@runs(tasks.LOWEST_ACTION)
def _take_lowest_action(play: Play, task: Task) -> None:
    for card in filter(unknown.is_known, offers.cards(play, "actions")[-1:]):
        offers.gain(play, play.hero(task.hero), "actions", card)


def set_level(play: Play, hero: Hero, level: int) -> None:
    """A correction. Each skill level that it passes is offered, and holds nothing up."""
    passed = Task(tasks.PASSED_LEVEL, hero.id, deferred=True)
    rows = play.catalog.tracks.levels
    owed = sum(row.gains == "skill" for row in rows[:level]) - sum(row.gains == "skill" for row in rows[: hero.level])
    for _ in range(min(-owed, play.game.agenda.count(passed))):
        play.settle(passed)
    for _ in range(owed):
        play.later(passed)
    play.set(hero.keys.level, level)
    if owed > 0:
        play.say(f"That passes {counted(owed, 'level-up')} with a skill, which can be entered at any time.", "levels")


@asks(tasks.PASSED_LEVEL)
def _ask_passed_level(pos: Position, task: Task) -> Question:
    hero = pos.hero(task.hero)

    def answer(play: Play, skill: str) -> None:
        if skill != "none":
            learn(play, play.hero(hero.id), skill)
            offers.bring_in(play, "actions")
            play.later(Task(tasks.EARLIER_ACTION, hero.id, deferred=True))

    skills = piles.names_of(pos, "skills", piles.possible(pos, f"skills-{hero.id}") + pos.game.at(COMMON))
    prompt = f"Which skill did {hero.name} take at an earlier level-up?"
    return Question("take", prompt, {"none": "None to enter"}, answer, "levels", unseen=skills)


@asks(tasks.EARLIER_ACTION)
def _ask_earlier_action(pos: Position, task: Task) -> Question:
    """The offer may have moved on since, so the card can be any that is not on record elsewhere."""
    hero = pos.hero(task.hero)

    def answer(play: Play, card: str) -> None:
        if card in offers.cards(play, "actions") or card in offers.unseen(play, "actions"):
            offers.gain(play, play.hero(hero.id), "actions", card)
        else:
            play.say(f"{hero.name} gains {play.catalog.cards[card].name}.", "rewards")
            piles.fetch(play, card, "actions", hero.keys.cards)

    return Question(
        "take",
        f"Which advanced action did {hero.name} take at that level-up?",
        offers.known(pos, "actions"),
        answer,
        "levels",
        unseen=piles.names_of(pos, "actions", (*piles.possible(pos, "actions"), *pos.game.at(keys.under("actions")))),
        overruled=piles.names_of(pos, "actions", piles.components(pos, "actions")),
    )
