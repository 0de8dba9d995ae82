"""Level-ups: a command token at odd levels, a skill and an advanced action at even ones."""

from tracker.game import unknown
from tracker.game.events import Task
from tracker.rules import offers, piles, rewards
from tracker.rules.agenda import Question, asks, put_off, runs
from tracker.rules.hero import Hero
from tracker.rules.play import Play
from tracker.rules.position import Position

COMMON = "offer.skills"
SKILLS_DRAWN = 2


def skill_pile(pos: Position, skill: str) -> str:
    return f"skills-{pos.catalog.skills[skill].hero}"


@runs("level-up")
def _level_up(play: Play, task: Task) -> None:
    """One level at a time, until the level matches the fame."""
    hero = play.hero(task.hero)
    if hero.level >= play.catalog.tracks.level_for(hero.fame):
        return
    play.add(hero.key("level"), 1)
    play.next(task)
    token = hero.level_token
    if token.gains == "skill":
        play.say(f"{hero.name} reaches level {hero.level}: a skill and an advanced action.", "levels")
        place = f"drawn.{play.serial()}"
        for _ in range(SKILLS_DRAWN):
            piles.deal(play, f"skills-{hero.id}", place)
        offers.bring_in(play, "actions")
        play.next(Task("skill", hero.id, place))
    else:
        gains = f"armor {token.armor}, hand limit {token.hand_limit} and command token number {token.command_tokens}"
        play.say(f"{hero.name} reaches level {hero.level}: {gains}.", "levels")


def learn(play: Play, hero: Hero, skill: str, *sources: str) -> None:
    """The skill comes from one of these places, the common offer or its pile."""
    for place in (*sources, COMMON):
        if skill in piles.unseen_in(play, place):
            piles.name(play, place, skill)
    piles.fetch(play, skill, skill_pile(play, skill), hero.key("skills"), first=[*sources, COMMON])
    play.say(f"{hero.name} learns {play.catalog.skills[skill].name}.", "skills")
    for _ in range(play.catalog.skills[skill].unit_offer_regular):
        offers.deal_unit(play, "regular")


def _of_others(pos: Position, hero: str, skills: dict[str, str]) -> dict[str, str]:
    return {key: name for key, name in skills.items() if pos.catalog.skills[key].hero != hero}


@asks("skill")
def _ask_skill(pos: Position, task: Task) -> Question | None:
    hero, place = pos.hero(task.hero), task.subject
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
            joins = piles.describe(play, "skills", play.game.at(COMMON)[-1]).replace("unnamed", "a random")
            play.say(f"{joins} of {play.catalog.heroes[dummy].name} joins the common offer.", "skills")
        borrowed = play.catalog.skills[skill].hero != hero.id
        play.next(Task("lowest-action" if borrowed else "card", hero.id, "actions"))

    if not (own or common or unseen):
        return None
    prompt = f"Which skill does {hero.name} take?" + " Another hero's brings the lowest advanced action." * bool(common)
    anything = piles.names_of(pos, "skills", pos.catalog.skills)
    return Question(
        "take", prompt, own | common, answer, "levels", unseen=unseen, overruled=anything, place=place, skip=put_off
    )


@runs("skill")
def _no_skill_left(play: Play, task: Task) -> None:
    play.next(Task("card", task.hero, "actions"))


@asks("lowest-action")
def _ask_lowest_action(pos: Position, task: Task) -> Question | None:
    cards = offers.cards(pos, "actions")
    if not cards or unknown.is_known(cards[-1]) or not piles.possible(pos, "actions"):
        return None

    def answer(play: Play, card: str) -> None:
        rewards.name_bottom(play, "actions", card)
        offers.gain(play, play.hero(task.hero), "actions", card)

    prompt = f"{pos.name_of(task.hero)} takes the lowest advanced action. Which is it?"
    unseen = offers.unseen(pos, "actions")
    return Question("take", prompt, {}, answer, "levels", unseen=unseen, place="offer.actions", skip=put_off)


@runs("lowest-action")
def _take_lowest_action(play: Play, task: Task) -> None:
    for card in filter(unknown.is_known, offers.cards(play, "actions")[-1:]):
        offers.gain(play, play.hero(task.hero), "actions", card)


def set_level(play: Play, hero: Hero, level: int) -> None:
    """A correction. Each skill level that it passes is offered, and holds nothing up."""
    passed = Task("passed-level", hero.id, deferred=True)
    rows = play.catalog.tracks.levels
    owed = sum(row.gains == "skill" for row in rows[:level]) - sum(row.gains == "skill" for row in rows[: hero.level])
    for _ in range(min(-owed, play.game.agenda.count(passed))):
        play.settle(passed)
    for _ in range(owed):
        play.later(passed)
    play.set(hero.key("level"), level)
    if owed > 0:
        play.say(
            f"That passes {owed} level-up{'s' * (owed > 1)} with a skill, which can be entered at any time.", "levels"
        )


@asks("passed-level")
def _ask_passed_level(pos: Position, task: Task) -> Question:
    hero = pos.hero(task.hero)

    def answer(play: Play, skill: str) -> None:
        if skill != "none":
            learn(play, play.hero(hero.id), skill)
            offers.bring_in(play, "actions")
            play.later(Task("card", hero.id, "actions", deferred=True))

    skills = piles.names_of(pos, "skills", piles.possible(pos, f"skills-{hero.id}") + pos.game.at(COMMON))
    prompt = f"Which skill did {hero.name} take at an earlier level-up?"
    return Question("take", prompt, {"none": "None to enter"}, answer, "levels", unseen=skills)
