"""Starting at a higher level: each hero in turn takes skills, then spends influence on cards of the hero's own deal."""

from tracker.catalog.base import BASIC_COLORS
from tracker.game import unknown
from tracker.game.events import Task, TaskKind
from tracker.game.keys import BOX, Number, Place, Prefix
from tracker.notation.lines import number
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import correction
from tracker.rules.heroes import levels, tracks, units
from tracker.rules.state import keys
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.special import Special
from tracker.rules.supply import piles
from tracker.wording import counted, joined

HEAD_START = TaskKind("head-start")
START_LEVEL = TaskKind("start-level")
START_SKILLS = TaskKind("start-skills")
START_BUY = TaskKind("start-buy")
START_CRYSTALS = TaskKind("start-crystals")
HEAD_START_OVER = TaskKind("head-start-over")
START_SKILL = TaskKind("start-skill")
START_PAY = TaskKind("start-pay")

INFLUENCE_PER_LEVEL = 6
DEALT = {"actions": 2, "regular": 1, "spells": 0, "artifacts": -1}
"""How many more than the level are dealt from each deck."""
PRICES = {"actions": 6, "spells": 9, "artifacts": 12}
CRYSTAL_PRICE, SPELL_WITH_CRYSTAL = 3, 7
BUDGET, FREE = Number("head-start.influence"), Number("head-start.free")
"""The influence left, and how many advanced actions are still free."""
_SHOPPING = Prefix("head-start.")
DONE = "done"


def _place(pile: str) -> Place:
    return keys.drawn(f"start-{pile}")


def _begin(play: Play, level: int) -> None:
    play.say(f"The heroes start at level {level}.", "set-up")
    play.next(*(Task(HEAD_START, key, str(level)) for key in play.setup.heroes))


@asks(START_LEVEL)
def _ask_level(pos: Position, task: Task) -> Question:
    rows = sorted(pos.catalog.tracks.levels[1:], key=lambda row: row.level != 3)
    choices = {str(row.level): f"Level {row.level}: fame {row.fame}" for row in rows}
    prompt = "At which level do the heroes start?"
    return Question("take", prompt, choices, lambda play, level: _begin(play, int(level)), "set-up")


def _starting_fame(pos: Position, hero: Hero) -> int:
    """The least for the level, and a blitz's extra fame for each line crossed, unless the scenario names its own."""
    if hero.level == pos.terms.start_level:
        return max(pos.terms.start_fame, hero.level_token.fame)
    return hero.level_token.fame + pos.terms.fame_per_level * (hero.level - 1)


def _deal(play: Play, pile: str, count: int) -> None:
    place = _place(pile)
    before = len(play.game.at(place))
    dealt = sum(piles.deal(play, pile, place) for _ in range(count))
    known = [piles.describe(play, pile, card) for card in play.game.at(place)[before:] if unknown.is_known(card)]
    play.say(f"Deal {counted(dealt, piles.noun(pile))}{f': {joined(known)}' if known else ''}.", "set-up")


@runs(HEAD_START)
def _head_start(play: Play, task: Task) -> None:
    hero, level = play.hero(task.hero), int(task.subject)
    play.set(Turn.hero, hero.id)
    play.set(hero.keys.level, level)
    play.set(hero.keys.fame, _starting_fame(play, hero))
    play.set(BUDGET, INFLUENCE_PER_LEVEL * level)
    play.set(FREE, level // 2)
    play.say(f"{hero.name} has fame {hero.fame}, and {play.game.number(BUDGET)} influence to spend.", "set-up")
    for color in dict.fromkeys(play.catalog.heroes[hero.id].dummy_crystals):
        tracks.change_crystals(play, hero, color, 1, "the start")
    for pile, extra in DEALT.items():
        _deal(play, pile, level + extra)
    play.next(
        *[Task(START_SKILLS, hero.id)] * (level // 2),
        *(Task(START_BUY, hero.id, pile) for pile in ("actions", "artifacts")),
        Task(START_CRYSTALS, hero.id),
        *(Task(START_BUY, hero.id, pile) for pile in ("spells", "regular")),
        Task(HEAD_START_OVER, hero.id),
    )


@runs(START_SKILLS)
def _deal_skills(play: Play, task: Task) -> None:
    place = keys.drawn(str(play.serial()))
    for _ in range(levels.SKILLS_DRAWN):
        piles.deal(play, f"skills-{task.hero}", place)
    play.next(Task(START_SKILL, task.hero, place))


@asks(START_SKILL)
def _ask_skill(pos: Position, task: Task) -> Question | None:
    place = Place(task.subject)
    known, unseen = piles.names_of(pos, "skills", pos.game.at(place)), piles.unseen_in(pos, place)

    def answer(play: Play, skill: str) -> None:
        levels.take_skill(play, play.hero(task.hero), skill, place)
        for other in play.game.at(place):
            play.move(other, place, levels.COMMON)
        play.say("The other skill goes to the common offer.", "skills")
        if more := play.catalog.skills[skill].unit_offer_regular:
            _deal(play, "regular", more)

    prompt = f"Which of two skills does {pos.name_of(task.hero)} keep?"
    return Question("take", prompt, known, answer, "levels", unseen=unseen, place=place) if known or unseen else None


def _crystals_for(pos: Position, hero: Hero, spell: str) -> list[str]:
    return [color for color in pos.catalog.cards[spell].colors if hero.crystals[color]]


def _price(pos: Position, hero: Hero, pile: str, card: str) -> int:
    """The least influence that buys it."""
    if pile == "regular":
        return max(pos.catalog.units[card].cost - units.free_bond(hero), 0)
    if pile == "spells" and _crystals_for(pos, hero, card):
        return SPELL_WITH_CRYSTAL
    return 0 if pile == "actions" and pos.game.number(FREE) else PRICES[pile]


def _can_buy(pos: Position, hero: Hero, pile: str, card: str) -> bool:
    if pile == "regular" and (
        not units.has_room(hero) or pos.catalog.units[card].recruit_mana > sum(hero.crystals.values())
    ):
        return False
    return _price(pos, hero, pile, card) <= pos.game.number(BUDGET)


def _pay(play: Play, price: int, what: str) -> None:
    play.add(BUDGET, -price)
    play.say(f"{what} for {price or 'nothing'}: {play.game.number(BUDGET)} influence left.", "set-up")


@asks(START_BUY)
def _ask_purchase(pos: Position, task: Task) -> Question | None:
    hero, pile, place = pos.hero(task.hero), task.subject, _place(task.subject)

    def priced(names: dict[str, str]) -> dict[str, str]:
        affordable = (card for card in names if _can_buy(pos, hero, pile, card))
        return {card: f"{names[card]}: {_price(pos, hero, pile, card) or 'free'}" for card in affordable}

    def answer(play: Play, card: str) -> None:
        if card != DONE:
            play.next(task)
            _buy(play, play.hero(hero.id), pile, card)

    known, unseen = priced(piles.names_of(pos, pile, pos.game.at(place))), priced(piles.unseen_in(pos, place))
    if not known and not unseen:
        return None
    prompt = f"Which {piles.noun(pile)} does {hero.name} take, with {pos.game.number(BUDGET)} influence left?"
    if pile == "actions" and (free := pos.game.number(FREE)):
        prompt += f" The next {'is' if free == 1 else f'{free} are'} free."
    if pile == "regular" and (discount := units.free_bond(hero)):
        prompt += f" The next goes under Bonds of Loyalty, for {discount} less."
    return Question("take", prompt, known | {DONE: "No more"}, answer, "set-up", unseen=unseen, place=place)


def _buy(play: Play, hero: Hero, pile: str, card: str) -> None:
    place, price = _place(pile), _price(play, hero, pile, card)
    if card not in play.game.at(place):
        piles.name(play, place, card)
    if pile == "regular":
        bonded, slot = bool(units.free_bond(hero)), units.make_room(play, hero)
        play.set(keys.of_unit(slot).bonded, bonded)
        play.move(card, place, slot)
    else:
        play.move(card, place, hero.keys.cards)
    if pile == "actions" and not price:
        play.add(FREE, -1)
    _pay(play, price, f"{hero.name} takes {piles.describe(play, pile, card)}")
    if pile == "spells" and price == SPELL_WITH_CRYSTAL:
        play.next(Task(START_PAY, hero.id, " ".join((*_crystals_for(play, hero, card), "influence"))))
    elif pile == "regular" and play.catalog.units[card].recruit_mana:
        play.next(Task(START_PAY, hero.id, " ".join(color for color in BASIC_COLORS if hero.crystals[color])))


@asks(START_PAY)
def _ask_rest_of_price(pos: Position, task: Task) -> Question | None:
    """The subject lists the crystals that would do, and `influence` where that does too."""
    surcharge = PRICES["spells"] - SPELL_WITH_CRYSTAL
    choices = {color: f"A {color} crystal" for color in task.subject.split() if color in BASIC_COLORS}
    if "influence" in task.subject and pos.game.number(BUDGET) >= surcharge:
        choices["influence"] = f"{surcharge} more influence"

    def answer(play: Play, choice: str) -> None:
        if choice in BASIC_COLORS:
            tracks.change_crystals(play, play.hero(task.hero), choice, -1, "the price")
        else:
            _pay(play, surcharge, "The crystal is kept")

    return Question("take", "What pays the rest of the price?", choices, answer, "set-up") if choices else None


@asks(START_CRYSTALS)
def _ask_crystal(pos: Position, task: Task) -> Question | None:
    hero, budget = pos.hero(task.hero), pos.game.number(BUDGET)
    room = (color for color, count in hero.crystals.items() if count < tracks.MOST_CRYSTALS)
    choices = {DONE: "No more"} | {color: f"{color.title()}: {CRYSTAL_PRICE}" for color in room}

    def answer(play: Play, color: str) -> None:
        if color != DONE:
            play.add(hero.keys.crystals(color), 1)
            _pay(play, CRYSTAL_PRICE, f"{hero.name} takes a {color} crystal")
            play.next(task)

    prompt = f"Which crystal does {hero.name} take, with {budget} influence left? Spells and units come next."
    return Question("take", prompt, choices, answer, "set-up") if budget >= CRYSTAL_PRICE else None


@runs(HEAD_START_OVER)
def _finish(play: Play, task: Task) -> None:
    hero = play.hero(task.hero)
    if play.game.number(BUDGET):
        tracks.gain_fame(play, hero, 1, "influence left over")
    for pile in DEALT:
        for card in play.game.at(_place(pile)):
            play.move(card, _place(pile), keys.pile(pile) if unknown.is_known(card) else BOX)
    play.clear(_SHOPPING)
    play.set(Turn.hero, play.setup.heroes[0])
    play.say(f"{hero.name} shuffles the cards taken into the deed deck, and the others into their decks.", "set-up")


def is_shopping(pos: Position) -> bool:
    """Whether a hero is buying cards for the start."""
    return any(task.kind == HEAD_START_OVER for task in pos.game.agenda)


@correction("influence N", "the influence that a hero who starts at a higher level has left to spend", box="tezla")
def _influence(play: Play, text: str) -> None:
    if not is_shopping(play):
        raise Refusal(
            "Nobody is buying cards for the start.", "set-up", hint="`interact N` adds influence to an interaction."
        )
    play.set(BUDGET, number(text))
    play.say(f"Corrected: {play.game.number(BUDGET)} influence is left.", "corrections")


class HeadStart(Special):
    def set_up(self, play: Play) -> None:
        super().set_up(play)
        if "higher-level" in play.setup.variants:
            play.next(Task(START_LEVEL))
        else:
            _begin(play, play.terms.start_level)
