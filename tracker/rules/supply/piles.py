"""Drawing from piles and decks, at the table or by the app, and putting things back.

A pile keeps no order. Cards put under a deck come last, and spent tokens come back once their pile runs out.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from tracker.catalog.base import PILE_COLORS, Component
from tracker.game import unknown
from tracker.game.events import Task
from tracker.game.keys import BOX, Place
from tracker.notation.names import Names
from tracker.rules.engine.agenda import Question, app_draws, asks
from tracker.rules.engine.play import Play
from tracker.rules.state import keys, tasks
from tracker.rules.state.naming import holding
from tracker.rules.state.position import Position
from tracker.wording import joined, several

GROUPS = ("tiles", "tokens", "units", "actions", "spells", "artifacts", "skills", "dice", "dummy")
"""The piles, as the players choose who draws them."""

_NOUNS = {
    "ruins": "ruins token",
    "regular": "regular unit",
    "elite": "elite unit",
    "actions": "advanced action",
    "spells": "spell",
    "artifacts": "artifact",
    "skills": "skill",
    "faction": "faction token",
}
_OFFERS = {
    "units": "in the unit offer",
    "monastery": "for the monasteries",
    "actions": "in the offer",
    "spells": "in the offer",
    "skills": "in the common offer",
}


def _kind(pile: str) -> str:
    return pile.partition("-")[0]


def group_of(pile: str) -> str:
    kind = _kind(pile)
    if kind in PILE_COLORS or kind in ("ruins", "faction"):
        return "tokens"
    return "units" if kind in ("regular", "elite") else kind


def noun(pile: str) -> str:
    return _NOUNS.get(_kind(pile)) or f"{_kind(pile)} token"


def components(pos: Position, pile: str) -> Mapping[str, Component]:
    """Every component of the kind that this pile holds."""
    sections = {"regular": "units", "elite": "units", "actions": "advanced_actions", "faction": "faction_tokens"}
    kind = _kind(pile)
    found: Mapping[str, Component] = getattr(
        pos.catalog, "enemies" if kind in PILE_COLORS else sections.get(kind, kind)
    )
    return found


def names_of(pos: Position, pile: str, items: Iterable[str]) -> dict[str, str]:
    known = components(pos, pile)
    return {item: known[item].name for item in items if unknown.is_known(item)}


def describe(pos: Position, pile: str, item: str, *, unnamed: str = "unnamed") -> str:
    """A component's name, or what little is known of a placeholder. `unnamed` is the word for a face-up one."""
    if unknown.is_known(item):
        return (pos.enemy(item) if _kind(pile) in PILE_COLORS else components(pos, pile)[item]).name
    return f"{'face-down' if unknown.is_face_down(item) else unnamed} {noun(unknown.pile_of(item))}"


def token_pile(pos: Position, token: str) -> str:
    """The pile to which an enemy token belongs: its faction's, where the scenario keeps that apart."""
    enemy = pos.catalog.enemies[token]
    return f"{enemy.pile}-{enemy.faction}" if enemy.faction in pos.terms.factions else enemy.pile


def faction_pile(pos: Position, color: str, faction: str) -> str:
    """A faction's tokens of a colour; with all of them in use, an ordinary one stands in."""
    return own if left(pos, own := f"{color}-{faction}") > 0 else color


def card_pile(pos: Position, card: str) -> str:
    catalog = pos.catalog
    return "spells" if card in catalog.spells else "artifacts" if card in catalog.artifacts else "actions"


def possible(pos: Position, pile: str) -> tuple[str, ...]:
    """What an unknown component of this pile may turn out to be. Piles of tokens get reshuffled, so discards count."""
    at = pos.game.at
    top, under = at(keys.pile(pile)) + at(keys.discard(pile)), at(keys.under(pile))
    come_round = under and outstanding(pos, pile) > len(top) - pos.game.number(keys.unnamed_under(pile))
    return top + under if come_round else top or under


def undiscarded(pos: Position, pile: str) -> tuple[str, ...]:
    """As `possible`, without the discards that cannot have been shuffled in yet."""
    fresh = pos.game.at(keys.pile(pile))
    return fresh if pos.game.at(keys.discard(pile)) and len(fresh) >= outstanding(pos, pile) else possible(pos, pile)


def outstanding(pos: Position, pile: str) -> int:
    """How many placeholders count against this pile."""
    hidden, seen = unknown.face_down(pile), unknown.unnamed_prefix(pile)
    places = (items for place, items in pos.game.places.items() if not place.startswith(keys.pile))
    return sum(item == hidden or item.startswith(seen) for items in places for item in items)


def left(pos: Position, pile: str) -> int:
    at = pos.game.at
    return len(at(keys.pile(pile)) + at(keys.under(pile)) + at(keys.discard(pile))) - outstanding(pos, pile)


def deal(play: Play, pile: str, place: Place, *, face_down: bool = False, at: int | None = None) -> bool:
    """Put a pile's next component in a place. False if none is left."""
    remaining = left(play, pile)
    if remaining <= 0:
        return False
    discards = play.game.at(keys.discard(pile))
    if discards and remaining <= len(discards):
        play.say(f"The {_kind(pile)} pile is empty: shuffle its discards.", "draws")
        play.fill(keys.pile(pile), play.pile(pile) + discards)
        play.fill(keys.discard(pile), ())
    if face_down:
        play.put(unknown.face_down(pile), place, at)
    else:
        _show(play, pile, place, at)
    return True


def _show(play: Play, pile: str, place: Place, at: int | None) -> None:
    if app_draws(play, group_of(pile)) and possible(play, pile):
        fetch(play, roll(play, pile), pile, place, at)
    else:
        play.put(unknown.unnamed(pile, play.serial()), place, at)


def roll(play: Play, pile: str) -> str:
    """What the app draws: any of the pile, else the first card put under it."""
    at = play.game.at
    return play.pick(pile, at(keys.pile(pile)) or at(keys.under(pile))[:1] or at(keys.discard(pile)))


def turn_up(play: Play, place: Place) -> bool:
    """Turn up whatever lies face down in a place. False if nothing did."""
    hidden = [(index, item) for index, item in enumerate(play.game.at(place)) if unknown.is_face_down(item)]
    for index, item in hidden:
        play.move(item, place, BOX)
        _show(play, unknown.pile_of(item), place, index)
    return bool(hidden)


def fetch(
    play: Play, item: str, pile: str, place: Place, at: int | None = None, *, first: Iterable[Place] = ()
) -> None:
    """Bring a named component to a place, from the first place that holds it."""
    sources = (*first, keys.pile(pile), keys.under(pile), keys.discard(pile), keys.out(pile))
    source = next((source for source in sources if item in play.game.at(source)), BOX)
    if not source:
        name = components(play, pile)[item].name
        play.protest(f"No {name} is left: every copy is in play, or its set is not in this game.", "draws")
    play.move(item, source, place, at)


def give_back(play: Play, item: str, place: Place, target: Place) -> None:
    """Take a component out of a place. An unknown one simply stops counting against its pile."""
    play.move(item, place, target if unknown.is_known(item) else BOX)
    if keys.under.has(target) and not unknown.is_known(item):
        play.add(keys.unnamed_under(keys.under.member(target)), 1)  # so that `possible` knows when the deck comes round


def discard_token(play: Play, token: str, place: Place) -> None:
    play.move(token, place, keys.discard(token_pile(play, token)) if token in play.catalog.enemies else BOX)


def unnamed_in(pos: Position, place: Place) -> list[str]:
    return [item for item in pos.game.at(place) if unknown.is_unnamed(item)]


def unseen_in(pos: Position, place: Place) -> dict[str, str]:
    """What the unnamed components of a place may be."""
    found: dict[str, str] = {}
    for pile in dict.fromkeys(map(unknown.pile_of, unnamed_in(pos, place))):
        found |= names_of(pos, pile, sorted(possible(pos, pile)))
    return found


def _anything_in(pos: Position, place: Place) -> Names:
    found: dict[str, str] = {}
    for pile in dict.fromkeys(map(unknown.pile_of, unnamed_in(pos, place))):
        found |= names_of(pos, pile, components(pos, pile))
    return found


def name(play: Play, place: Place, item: str) -> None:
    """The table says that the first unnamed component in a place that can be this item is this item."""
    waiting = unnamed_in(play, place)
    fitting = [one for one in waiting if item in possible(play, unknown.pile_of(one))]
    placeholder = (fitting or [one for one in waiting if item in components(play, unknown.pile_of(one))])[0]
    pile, index = unknown.pile_of(placeholder), play.game.at(place).index(placeholder)
    play.move(placeholder, place, BOX)
    fetch(play, item, token_pile(play, item) if _kind(pile) in PILE_COLORS else pile, place, index)


def where(pos: Position, place: Place) -> str:
    """A place, as it stands at the end of a sentence."""
    if own := pos.special.whereabouts(pos, place):
        return own
    if name := keys.enemies.member(place) or keys.ruin.member(place):
        space = pos.board.spaces.get(name)
        return holding(pos, space) if space else pos.voiced(f"at {name}", "drawn")
    return _OFFERS.get(keys.offer.member(place)) or ("summoned" if keys.summons.has(place) else "drawn")


def naming(pos: Position, place: Place) -> Question | None:
    """The question of what lies unnamed in a place."""
    piles = [pile for pile in map(unknown.pile_of, unnamed_in(pos, place)) if possible(pos, pile)]
    if not piles:
        return None

    def answer(play: Play, item: str) -> None:
        name(play, place, item)
        play.say(f"{describe(play, piles[0], item)} {where(play, place)}.")

    kinds = [several(count, kind) for kind, count in Counter(map(noun, piles)).items()]
    return Question(
        "draw",
        f"Name the {joined(kinds)} {where(pos, place)}.",
        unseen_in(pos, place),
        answer,
        overruled=_anything_in(pos, place),
        roll=lambda play: roll(play, piles[0]),
        group=group_of(piles[0]),
        place=place,
        again=True,
    )


@asks(tasks.NAME)
def _name_all(pos: Position, task: Task) -> Question | None:
    return naming(pos, Place(task.subject))


def unnamed_places(pos: Position) -> list[Place]:
    """The places with open questions, oldest question first."""
    ages = {
        place: min(map(unknown.age_of, unnamed))
        for place in pos.game.places
        if not keys.pile.has(place) and not keys.out.has(place) and (unnamed := unnamed_in(pos, place))
    }
    return sorted(ages, key=ages.__getitem__)


def die(pos: Position, prompt: str, answer: Callable[[Play, str], None]) -> Question:
    """The question of what a mana die shows."""
    faces = pos.catalog.tracks.die_faces
    choices = {face: face.title() for face in faces}
    return Question("draw", prompt, choices, answer, "mana", roll=lambda play: play.pick("die", faces), group="dice")
