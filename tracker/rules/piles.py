"""Drawing from piles and decks, at the table or by the app, and putting things back.

`pile.X` holds what may come next, in no order. Cards put under a deck lie in `under.X` and come last; spent tokens lie
in `discard.X` until the pile runs out; what has left the game lies in `out.X`.
"""

from collections.abc import Callable, Iterable, Mapping

from tracker.catalog.base import PILE_COLORS, Component
from tracker.game import unknown
from tracker.game.events import Task
from tracker.notation.names import Names, counted, joined
from tracker.rules.agenda import Question, app_draws, asks
from tracker.rules.play import Play
from tracker.rules.position import Position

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
_PLACES = {
    "offer.units": "in the unit offer",
    "offer.monastery": "for the monasteries",
    "offer.actions": "in the offer",
    "offer.spells": "in the offer",
    "offer.skills": "in the common offer",
    "enemies.volkare": "in Volkare's army",
    "enemies.stragglers": "among the stragglers",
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


def describe(pos: Position, pile: str, item: str) -> str:
    """A component's name, or what little is known of a placeholder."""
    if unknown.is_known(item):
        return (pos.enemy(item) if _kind(pile) in PILE_COLORS else components(pos, pile)[item]).name
    return f"{'face-down' if unknown.is_face_down(item) else 'unnamed'} {noun(unknown.pile_of(item))}"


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
    top, under = at(f"pile.{pile}") + at(f"discard.{pile}"), at(f"under.{pile}")
    come_round = under and outstanding(pos, pile) > len(top) - pos.game.number(f"unnamed.under.{pile}")
    return top + under if come_round else top or under


def outstanding(pos: Position, pile: str) -> int:
    """How many placeholders count against this pile."""
    hidden, seen = unknown.face_down(pile), f"?{pile}:"
    places = (items for place, items in pos.game.places.items() if not place.startswith(("pile.", "map.")))
    return sum(item == hidden or item.startswith(seen) for items in places for item in items)


def left(pos: Position, pile: str) -> int:
    at = pos.game.at
    return len(at(f"pile.{pile}") + at(f"under.{pile}") + at(f"discard.{pile}")) - outstanding(pos, pile)


def deal(play: Play, pile: str, place: str, *, face_down: bool = False, at: int | None = None) -> bool:
    """Put a pile's next component in a place. False if none is left."""
    remaining = left(play, pile)
    if remaining <= 0:
        return False
    discards = play.game.at(f"discard.{pile}")
    if discards and remaining <= len(discards):
        play.say(f"The {_kind(pile)} pile is empty: shuffle its discards.", "draws")
        play.fill(f"pile.{pile}", play.game.at(f"pile.{pile}") + discards)
        play.fill(f"discard.{pile}", ())
    if face_down:
        play.put(unknown.face_down(pile), place, at)
    else:
        _show(play, pile, place, at)
    return True


def _show(play: Play, pile: str, place: str, at: int | None) -> None:
    if app_draws(play, group_of(pile)) and possible(play, pile):
        fetch(play, roll(play, pile), pile, place, at)
    else:
        play.put(unknown.unnamed(pile, play.serial()), place, at)


def roll(play: Play, pile: str) -> str:
    """What the app draws: any of the pile, else the first card put under it."""
    at = play.game.at
    return play.pick(pile, at(f"pile.{pile}") or at(f"under.{pile}")[:1] or at(f"discard.{pile}"))


def turn_up(play: Play, place: str) -> bool:
    """Turn up whatever lies face down in a place. False if nothing did."""
    hidden = [(index, item) for index, item in enumerate(play.game.at(place)) if unknown.is_face_down(item)]
    for index, item in hidden:
        play.move(item, place, "")
        _show(play, unknown.pile_of(item), place, index)
    return bool(hidden)


def fetch(play: Play, item: str, pile: str, place: str, at: int | None = None, *, first: Iterable[str] = ()) -> None:
    """Bring a named component to a place, from the first place that holds it."""
    sources = (*first, f"pile.{pile}", f"under.{pile}", f"discard.{pile}", f"out.{pile}")
    source = next((source for source in sources if item in play.game.at(source)), "")
    if not source:
        name = components(play, pile)[item].name
        play.protest(f"No {name} is left: every copy is in play, or its set is not in this game.", "draws")
    play.move(item, source, place, at)


def give_back(play: Play, item: str, place: str, target: str) -> None:
    """Take a component out of a place. An unknown one simply stops counting against its pile."""
    play.move(item, place, target if unknown.is_known(item) else "")
    if target.startswith("under.") and not unknown.is_known(item):
        play.add(f"unnamed.{target}", 1)  # so that `possible` knows when the deck comes round


def discard_token(play: Play, token: str, place: str) -> None:
    play.move(token, place, f"discard.{token_pile(play, token)}" if token in play.catalog.enemies else "")


def unnamed_in(pos: Position, place: str) -> list[str]:
    return [item for item in pos.game.at(place) if unknown.is_unnamed(item)]


def unseen_in(pos: Position, place: str) -> dict[str, str]:
    """What the unnamed components of a place may be."""
    found: dict[str, str] = {}
    for pile in dict.fromkeys(map(unknown.pile_of, unnamed_in(pos, place))):
        found |= names_of(pos, pile, sorted(possible(pos, pile)))
    return found


def _anything_in(pos: Position, place: str) -> Names:
    found: dict[str, str] = {}
    for pile in dict.fromkeys(map(unknown.pile_of, unnamed_in(pos, place))):
        found |= names_of(pos, pile, components(pos, pile))
    return found


def name(play: Play, place: str, item: str) -> None:
    """The table says that the first unnamed component in a place that can be this item is this item."""
    waiting = unnamed_in(play, place)
    fitting = [one for one in waiting if item in possible(play, unknown.pile_of(one))]
    placeholder = (fitting or [one for one in waiting if item in components(play, unknown.pile_of(one))])[0]
    pile, index = unknown.pile_of(placeholder), play.game.at(place).index(placeholder)
    play.move(placeholder, place, "")
    fetch(play, item, token_pile(play, item) if _kind(pile) in PILE_COLORS else pile, place, index)


def where(place: str) -> str:
    """A place, as it stands at the end of a sentence."""
    kind, _, rest = place.partition(".")
    if rest.startswith("pursuer-"):
        return f"pursuing from {rest.removeprefix('pursuer-')}"
    if kind in ("enemies", "ruin") and place not in _PLACES:
        return f"at {rest}"
    return _PLACES.get(place) or ("summoned" if kind == "summons" else "drawn")


def naming(pos: Position, place: str) -> Question | None:
    """The question of what lies unnamed in a place."""
    piles = [pile for pile in map(unknown.pile_of, unnamed_in(pos, place)) if possible(pos, pile)]
    if not piles:
        return None

    def answer(play: Play, item: str) -> None:
        name(play, place, item)
        play.say(f"{describe(play, piles[0], item)} {where(place)}.")

    kinds = [counted(piles.count(pile), noun(pile)).removeprefix("1 ") for pile in dict.fromkeys(piles)]
    return Question(
        "draw",
        f"Name the {joined(kinds)} {where(place)}.",
        unseen_in(pos, place),
        answer,
        overruled=_anything_in(pos, place),
        roll=lambda play: roll(play, piles[0]),
        group=group_of(piles[0]),
        place=place,
        again=True,
    )


@asks("name")
def _name_all(pos: Position, task: Task) -> Question | None:
    return naming(pos, task.subject)


def unnamed_places(pos: Position) -> list[str]:
    """The places with open questions, oldest question first."""
    ages = {
        place: min(unknown.age_of(item) for item in items if item[0] == "?")
        for place, items in pos.game.places.items()
        if not place.startswith(("pile.", "out.")) and any(item[0] == "?" for item in items)
    }
    return sorted(ages, key=ages.__getitem__)


def die(pos: Position, prompt: str, answer: Callable[[Play, str], None]) -> Question:
    """The question of what a mana die shows."""
    faces = pos.catalog.tracks.die_faces
    choices = {face: face.title() for face in faces}
    return Question("draw", prompt, choices, answer, "mana", roll=lambda play: play.pick("die", faces), group="dice")
