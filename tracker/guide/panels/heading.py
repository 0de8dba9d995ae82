"""The top line: the round, and who is on."""

from dataclasses import dataclass

from tracker.rules import Position
from tracker.rules.engine import agenda
from tracker.rules.state.combat import Combat, in_combat
from tracker.wording import capital


@dataclass(frozen=True, slots=True)
class Seat:
    """Someone in the round order. `title` has the hero beside the player."""

    id: str
    name: str
    title: str
    is_on: bool


@dataclass(frozen=True, slots=True)
class Heading:
    when: str
    round: str
    order: tuple[Seat, ...]
    ending: bool


def who_is_on(pos: Position) -> str:
    """Whom the game is waiting for: the one asked, else the one fighting, else the one whose turn it is."""
    question = agenda.blocking(pos)
    if question and question.hero in pos.order:
        return question.hero
    return Combat(pos).hero_id if in_combat(pos) else pos.active


def day_name(pos: Position) -> str:
    """As in "Night 2"."""
    return f"{pos.time.title()} {(pos.round + 1) // 2}"


def seat_name(pos: Position, key: str) -> str:
    return pos.name_of(key) if key in pos.setup.heroes else capital(key)


def heading(pos: Position) -> Heading:
    if pos.lone:
        return Heading(f"Combat by {pos.time}", "", (), ending=False)
    now = "" if pos.over else who_is_on(pos)
    order = tuple(
        Seat(key, name, pos.hero(key).title if key in pos.setup.heroes else name, key == now)
        for key in pos.order
        for name in [seat_name(pos, key)]
    )
    return Heading(day_name(pos), f"round {pos.round} of {pos.terms.rounds}", order, pos.ending and not pos.over)
