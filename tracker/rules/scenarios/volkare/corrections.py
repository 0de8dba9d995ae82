"""`set volkare` and `set stragglers`: make his side of the app match the table."""

from collections.abc import Callable

from tracker.game import hexes
from tracker.notation.lines import NotationError, number
from tracker.notation.names import find, plain
from tracker.rules import offers
from tracker.rules.corrections import land
from tracker.rules.play import Play
from tracker.rules.refusal import Refusal
from tracker.rules.scenarios.volkare import army, frightening, state, the_return
from tracker.rules.scenarios.volkare.general import rules_of
from tracker.rules.spaces import find_direction, find_space
from tracker.rules.verbs import correction

MOST_CARDS = 40
MOST_KILLS = 99


def _space(play: Play, text: str) -> str:
    """A space, or where he is, and then any steps: that reaches unexplored ground too."""
    words = text.replace(",", " ").split()
    if not words:
        raise NotationError(
            "Write `set volkare space 3.ne`, or steps from there or from him: `set volkare space sw w`."
        )
    spot = find_space(play, words.pop(0)).at if "." in words[0] else state.at(play)
    for word in words:
        spot = hexes.step(spot, find_direction(word))
    if hexes.distance(spot, (0, 0)) > state.FARTHEST // 2:
        raise Refusal("That is far off the map.", "corrections")
    play.set("volkare.at", hexes.write_pair(spot))
    return f"Volkare is at {state.where(play, spot)}"


def _army(play: Play, text: str) -> str:
    land.replace_tokens(play, state.ARMY, text)
    return f"Volkare's army is {state.army_text(play, state.army(play))}"


def _level(play: Play, text: str) -> str:
    level = number(text, army.LOWEST_LEVEL, army.HIGHEST_LEVEL)
    land.replace_tokens(play, state.ARMY, "none", muster=False)
    play.set("volkare.level", level)
    army.raise_army(play, state.ARMY, level)
    land.muster_if_fought(play, state.ARMY)
    return "Volkare has a fresh army"


def _deck(play: Play, text: str) -> str:
    name, _, count = text.rpartition(" ")
    card = find(name, plain(state.CARDS), "a kind of card in his deck, followed by its number")
    others = [other for other in play.game.at(state.DECK) if other != card]
    play.fill(state.DECK, sorted(others + [card] * number(count, 0, MOST_CARDS)))
    return f"Volkare's deck holds {state.cards_text(play.game.at(state.DECK))}"


def _mark(play: Play, text: str) -> str:
    word, _, name = text.partition(" ")
    color = find(word, plain(frightening.colors(play)), "the colour of a marked slot")
    card = "" if name == "none" else find(name, offers.known(play, "units"), "a named unit in the offer")
    play.set(f"volkare.slot.{color}", card)
    return f"the marked units are {frightening.marks_text(play)}"


def _kills(play: Play, text: str) -> str:
    play.set("volkare.kills", number(text, 0, MOST_KILLS))
    return f"Volkare has lost {play.game.number('volkare.kills')} since his turn came"


def _flag(play: Play, track: str, text: str, fact: str) -> str:
    holds = find(text, plain(("yes", "no")), "yes or no") == "yes"
    play.set(track, holds)
    return fact.format("" if holds else "not ")


def _plundered(play: Play, text: str) -> str:
    if (city := the_return.the_city(play)) is None:
        raise Refusal("No city is revealed.", "corrections")
    return _flag(play, f"space.{city.seat}.plundered", text, "the city is {}plundered")


_FACTS: dict[str, Callable[[Play, str], str]] = {
    "space": _space,
    "army": _army,
    "level": _level,
    "deck": _deck,
    "mark": _mark,
    "kills": _kills,
    "slowed": lambda play, text: _flag(play, "volkare.slowed", text, "Volkare is {}slowed"),
    "closed": lambda play, text: _flag(play, "volkare.portal-closed", text, "the portal is {}closed"),
    "plundered": _plundered,
}


@correction(
    f"volkare {' | '.join(_FACTS)} VALUE", "his figure, army, cards, marked units or progress", box="lost-legion"
)
def _volkare(play: Play, text: str) -> None:
    rules_of(play)
    fact, _, value = text.partition(" ")
    told = _FACTS[find(fact, plain(_FACTS), "a fact about Volkare")](play, value)
    play.say(f"Corrected: {told}.", "corrections")


@correction("stragglers SPACE HERO | none", "the shield of a pursuit at Volkare's camp", box="lost-legion")
def _stragglers(play: Play, text: str) -> None:
    name, _, who = text.partition(" ")
    space = find_space(play, name)
    if space.tile != state.CAMP:
        raise Refusal(f"{space.name} is not on or next to Volkare's camp.", "corrections")
    hero = "" if who == "none" else find(who, {one.id: one.name for one in play.heroes}, "a hero in this game")
    play.set(f"space.{space.name}.pursued", hero)
    play.say(f"Corrected: {play.name_of(hero) if hero else 'nobody'} has pursued at {space.name}.", "corrections")
