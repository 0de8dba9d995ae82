"""`set volkare` and `set stragglers`: make his side of the app match the table."""

from collections.abc import Callable

from tracker.game import hexes
from tracker.game.keys import Flag
from tracker.notation.lines import NotationError, number
from tracker.notation.names import find, plain
from tracker.rules.corrections import on_the_map
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import correction
from tracker.rules.state import keys
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.spaces import find_direction, find_space
from tracker.rules.supply import offers
from tracker.rules.volkare import army, camp, frightening, standing, the_return
from tracker.rules.volkare.general import rules_of
from tracker.rules.volkare.standing import General

MOST_CARDS = 40
MOST_KILLS = 99


def _space(play: Play, text: str) -> str:
    """A space, or where he is, and then any steps: that reaches unexplored ground too."""
    words = text.replace(",", " ").split()
    if not words:
        raise NotationError(
            "Write `set volkare space 3.ne`, or steps from there or from him: `set volkare space sw w`."
        )
    spot = find_space(play, words.pop(0)).at if "." in words[0] else standing.at(play)
    for word in words:
        spot = hexes.step(spot, find_direction(word))
    if hexes.distance(spot, (0, 0)) > standing.FARTHEST // 2:
        raise Refusal("That is far off the map.", "corrections")
    play.set(General.spot, hexes.write_pair(spot))
    return f"Volkare is at {standing.where(play, spot)}"


def _army(play: Play, text: str) -> str:
    on_the_map.replace_tokens(play, standing.ARMY, text)
    return f"Volkare's army is {standing.army_text(play, standing.army(play))}"


def _level(play: Play, text: str) -> str:
    level = number(text, army.LOWEST_LEVEL, army.HIGHEST_LEVEL)
    on_the_map.replace_tokens(play, standing.ARMY, "none", muster=False)
    play.set(General.level, level)
    army.raise_army(play, standing.ARMY, level)
    on_the_map.muster_if_fought(play, standing.ARMY)
    return "Volkare has a fresh army"


def _deck(play: Play, text: str) -> str:
    name, _, count = text.rpartition(" ")
    card = find(name, plain(standing.CARDS), "a kind of card in his deck, followed by its number")
    others = [other for other in play.game.at(standing.DECK) if other != card]
    play.fill(standing.DECK, sorted(others + [card] * number(count, 0, MOST_CARDS)))
    return f"Volkare's deck holds {standing.cards_text(play.game.at(standing.DECK))}"


def _mark(play: Play, text: str) -> str:
    word, _, name = text.partition(" ")
    color = find(word, plain(frightening.colors(play)), "the colour of a marked slot")
    card = "" if name == "none" else find(name, offers.known(play, "units"), "a named unit in the offer")
    play.set(General.slot(color), card)
    return f"the marked units are {frightening.marks_text(play)}"


def _kills(play: Play, text: str) -> str:
    play.set(General.kills, number(text, 0, MOST_KILLS))
    return f"Volkare has lost {General(play.game).kills} since his turn came"


def _flag(play: Play, track: Flag, text: str, fact: str) -> str:
    holds = find(text, plain(("yes", "no")), "yes or no") == "yes"
    play.set(track, holds)
    return fact.format("" if holds else "not ")


def _plundered(play: Play, text: str) -> str:
    if (city := the_return.the_city(play)) is None:
        raise Refusal("No city is revealed.", "corrections")
    return _flag(play, keys.of_space(city.seat).plundered, text, "the city is {}plundered")


_FACTS: dict[str, Callable[[Play, str], str]] = {
    "space": _space,
    "army": _army,
    "level": _level,
    "deck": _deck,
    "mark": _mark,
    "kills": _kills,
    "slowed": lambda play, text: _flag(play, General.slowed, text, "Volkare is {}slowed"),
    "closed": lambda play, text: _flag(play, General.portal_closed, text, "the portal is {}closed"),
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
    if space.tile != standing.CAMP:
        raise Refusal(f"{play.voiced(space.name, 'That space')} is not on or next to Volkare's camp.", "corrections")
    hero = "" if who == "none" else find(who, {one.id: one.name for one in play.heroes}, "a hero in this game")
    play.set(camp.pursuit_of(space), hero)
    play.say(f"Corrected: {play.name_of(hero) if hero else 'nobody'} has pursued at {space.name}.", "corrections")
