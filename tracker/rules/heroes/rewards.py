"""Rewards at the end of a turn: cards, artifacts, units and crystals."""

from dataclasses import replace

from tracker.catalog.base import BASIC_COLORS
from tracker.game import unknown
from tracker.game.events import Task
from tracker.game.keys import BOX, Place
from tracker.rules.engine.agenda import Question, asks, put_off, runs
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks, units
from tracker.rules.state import keys, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.supply import offers, piles
from tracker.wording import counted, joined, with_article

_TASKS = {
    "spell": tasks.SPELL,
    "advanced-action": tasks.ADVANCED_ACTION,
    "unit": tasks.UNIT,
    "random-crystal": tasks.RANDOM_CRYSTAL,
    "chosen-crystal": tasks.CHOSEN_CRYSTAL,
    "crystal-set": tasks.CRYSTAL_SET,
    "roll": tasks.ROLL,
    "faction-token": tasks.FACTION_TOKEN,
}

_PICKS_FROM = {
    tasks.SKILL: ("skills", "actions"),
    tasks.LOWEST_ACTION: ("actions",),
    tasks.UNIT: ("units",),
    tasks.ROLL: ("spells",),
}


def tasks_for(hero: Hero, rewards: list[str]) -> list[Task]:
    """Artifacts are drawn together, and a roll that may add to them comes first."""
    parts = (reward.partition(":") for reward in rewards)
    owed = [Task(_TASKS[kind], hero.id, subject) for kind, _, subject in parts if kind != "artifact"]
    if artifacts := rewards.count("artifact"):
        owed.append(Task(tasks.ARTIFACTS, hero.id, str(artifacts)))
    return owed


def offers_for(task: Task) -> tuple[str, ...]:
    """The offers from which a reward or a level-up picks."""
    return (task.subject,) if task.kind == tasks.CARD else _PICKS_FROM.get(task.kind, ())


def card_question(pos: Position, task: Task, offer: str, prompt: str) -> Question | None:
    known, unseen = offers.known(pos, offer), offers.unseen(pos, offer)
    if not known and not unseen:
        return None
    pile = offers.PILES[offer]
    return Question(
        "take",
        prompt,
        known,
        lambda play, card: offers.gain(play, play.hero(task.hero), offer, card),
        "rewards",
        unseen=unseen,
        overruled=piles.names_of(pos, pile, piles.components(pos, pile)),
        place=keys.offer(offer),
        skip=put_off,
    )


@runs(tasks.SPELL)
@runs(tasks.ADVANCED_ACTION)
def _card_reward(play: Play, task: Task) -> None:
    offer = "spells" if task.kind == tasks.SPELL else "actions"
    offers.bring_in(play, offer)
    play.next(Task(tasks.CARD, task.hero, offer))


@asks(tasks.CARD)
def _ask_card(pos: Position, task: Task) -> Question | None:
    return card_question(
        pos, task, task.subject, f"Which {piles.noun(task.subject)} does {pos.name_of(task.hero)} take?"
    )


@runs(tasks.CARD)
@runs(tasks.UNIT)
def _nothing_left(play: Play, task: Task) -> None:
    play.say("The offer is empty, so that reward gives nothing.", "rewards")


@runs(tasks.ARTIFACTS)
def _draw_artifacts(play: Play, task: Task) -> None:
    """Draw one more than were won; one goes back."""
    won, place = int(task.subject), keys.drawn(str(play.serial()))
    drawn = sum(piles.deal(play, "artifacts", place) for _ in range(won + 1))
    play.say(f"{play.name_of(task.hero)} draws {counted(drawn, 'artifact')} and keeps {min(won, drawn)}.", "rewards")
    play.next(*[Task(tasks.ARTIFACT, task.hero, place)] * min(won, drawn))


@asks(tasks.ARTIFACT)
def _ask_artifact(pos: Position, task: Task) -> Question | None:
    place, hero = Place(task.subject), pos.hero(task.hero)
    known, unseen = piles.names_of(pos, "artifacts", pos.game.at(place)), piles.unseen_in(pos, place)

    def answer(play: Play, card: str) -> None:
        if card not in known and card in unseen:
            piles.name(play, place, card)
        piles.fetch(play, card, "artifacts", hero.keys.cards, first=[place])
        play.say(f"{hero.name} keeps {play.catalog.cards[card].name}: it goes on top of the deck.", "rewards")
        if not any(other.subject == place for other in play.game.agenda):
            for rest in play.game.at(place):
                piles.give_back(play, rest, place, keys.under("artifacts"))

    if not known and not unseen:
        return None
    anything = piles.names_of(pos, "artifacts", pos.catalog.artifacts)
    prompt = f"Which artifact does {hero.name} keep?"
    return Question(
        "take", prompt, known, answer, "rewards", unseen=unseen, overruled=anything, place=place, skip=put_off
    )


@asks(tasks.UNIT)
def _ask_unit(pos: Position, task: Task) -> Question | None:
    hero = pos.hero(task.hero)

    def answer(play: Play, key: str) -> None:
        if key == "none":
            play.say(f"{hero.name} forgoes the unit.", "rewards")
            return
        unit = play.catalog.units[key]
        if unit.influence_only:
            play.protest(f"{unit.name} can be had only for influence, never as a reward.", "units")
        offers.take(play, "units", key, units.make_room(play, play.hero(hero.id)))
        play.say(f"{unit.name} joins {hero.name}.", "units")

    if not offers.cards(pos, "units"):
        return None
    choices = offers.known(pos, "units") | {"none": "No unit"}
    prompt = f"Which unit joins {hero.name}, for free?"
    if not units.has_room(hero):
        prompt += " One must be disbanded first."
    return Question(
        "take",
        prompt,
        choices,
        answer,
        "rewards",
        unseen=offers.unseen(pos, "units"),
        place=keys.offer("units"),
        skip=put_off,
    )


@asks(tasks.RANDOM_CRYSTAL)
def _ask_crystal_roll(pos: Position, task: Task) -> Question:
    def answer(play: Play, face: str) -> None:
        hero = play.hero(task.hero)
        if face == "black":
            tracks.gain_fame(play, hero, 1, "rolling black")
        elif face == "gold":
            play.say("The die shows gold: any crystal.", "rewards")
            play.next(Task(tasks.CHOSEN_CRYSTAL, hero.id))
        else:
            tracks.change_crystals(play, hero, face, 1, "the roll")

    prompt = f"Roll a spare die for {pos.name_of(task.hero)}'s crystal. What does it show?"
    return replace(piles.die(pos, prompt, answer), skip=put_off)


@asks(tasks.CHOSEN_CRYSTAL)
def _ask_crystal(pos: Position, task: Task) -> Question:
    """The subject may limit the colours, as a deep mine does."""
    hero = pos.hero(task.hero)
    colors = sorted(task.subject.split() or BASIC_COLORS, key=hero.crystals.__getitem__)
    return Question(
        "take",
        f"Which crystal does {hero.name} take?",
        {color: f"{color.title()} (has {hero.crystals[color]})" for color in colors},
        lambda play, color: tracks.change_crystals(play, play.hero(hero.id), color, 1),
        "rewards",
        skip=put_off,
    )


@runs(tasks.CRYSTAL_SET)
def _crystal_set(play: Play, task: Task) -> None:
    for color in BASIC_COLORS:
        tracks.change_crystals(play, play.hero(task.hero), color, 1, "the reward")


@asks(tasks.ROLL)
def _ask_reward_roll(pos: Position, task: Task) -> Question:
    by_die = pos.fight(task.subject).reward_by_die

    def answer(play: Play, face: str) -> None:
        play.say(f"The die shows {face}: the reward is {with_article(by_die[face])}.", "rewards")
        play.next(*tasks_for(play.hero(task.hero), [by_die[face]]))

    spells = joined((face for face, reward in by_die.items() if reward == "spell"), "or")
    whose = pos.name_of(task.hero)
    prompt = f"Roll a spare die for {whose}'s reward: {spells} is a spell, any other an artifact. What does it show?"
    return replace(piles.die(pos, prompt, answer), skip=put_off)


def name_bottom(play: Play, offer: str, card: str) -> None:
    """The table says what an offer's lowest card is."""
    place, bottom = keys.offer(offer), offers.cards(play, offer)[-1]
    if not unknown.is_known(bottom):
        play.move(bottom, place, BOX)
        piles.fetch(play, card, offer, place)
