"""The mana that a play costs, and checking and taking what the line says has paid it."""

from collections.abc import Sequence
from itertools import permutations

from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import Fact, Gives, Trigger
from tracker.game.keys import BOX
from tracker.notation.plays import Mana
from tracker.rules.engine import effects
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks
from tracker.rules.playing.sources import Way
from tracker.rules.state import traces
from tracker.rules.state.facts import under_night_rules
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Cards
from tracker.rules.supply import source
from tracker.wording import joined

Need = tuple[str, ...]
"""One mana, as the colours that serve."""

OPPOSITES = {"red": "blue", "blue": "red", "green": "white", "white": "green"}


def _comes_free(way: Way) -> bool:
    """Whether another play gives this half, so that no mana powers it."""
    leader, lent = way.source.leader, way.source.lent
    return bool(way.grant or (leader and leader.term.gives != Gives.SHIFT) or (lent and lent.term.words[1:]))


def needs(pos: Position, way: Way) -> list[Need]:
    """What powers the half, and then what its option asks for besides."""
    found: list[Need] = []
    key = way.source.id
    if way.source.kind == "card" and not _comes_free(way):
        colors, spell = pos.catalog.cards[key].colors, key in pos.catalog.spells
        if colors and (way.half == "strong" or (spell and way.half == "basic")):
            found.append(colors)
        if spell and way.half == "strong":
            found.append(("black",))
    asked = [term.color for term in terms_of(way.option) if term.gives == Gives.PAY] * way.times
    return found + [(*BASIC_COLORS, "black") if color == "any" else (color,) for color in asked]


def works(pos: Position, hero: Hero, color: str) -> bool:
    """Black mana is of the night and gold of the day, unless a card allows it."""
    allowed = (one.term.color for one in traces.in_force(pos.game, hero.id, Gives.ALLOW))
    return color != ("gold" if under_night_rules(pos, hero) else "black") or color in allowed


def _serves(pos: Position, hero: Hero, mana: Mana, need: Need) -> bool:
    basic = not set(need).isdisjoint(BASIC_COLORS)
    wild = (one.term.color for one in traces.in_force(pos.game, hero.id, Gives.WILD))
    if basic and mana.means == "die" and mana.color in wild:
        return True
    return works(pos, hero, mana.color) and (mana.color in need or (mana.color == "gold" and basic))


def _serves_turned(pos: Position, hero: Hero, mana: Mana, need: Need) -> bool:
    """As its opposite. By day black stands for any basic colour, and by night gold for black."""
    if under_night_rules(pos, hero):
        return OPPOSITES.get(mana.color, "black" if mana.color == "gold" else "") in need
    return OPPOSITES.get(mana.color) in need or (mana.color == "black" and need != ("black",))


def _paired(
    pos: Position, hero: Hero, paid: Sequence[Mana], wanted: list[Need], turns: int
) -> list[tuple[Mana, Need]] | None:
    for order in permutations(wanted, len(paid)):
        pairs = list(zip(paid, order, strict=True))
        odd = [pair for pair in pairs if not _serves(pos, hero, *pair)]
        if len(odd) <= turns and all(_serves_turned(pos, hero, *pair) for pair in odd):
            return pairs
    return None


def pay(play: Play, hero: Hero, way: Way, paid: Sequence[Mana], serial: int) -> list[Mana]:
    """Take what paid, and return what is left for the play that follows. For the rest the player's word is taken."""
    wanted, name = needs(play, way), way.trace(hero).name(play.catalog)
    if ("black",) in wanted and not works(play, hero, "black"):
        play.protest(f"{name} needs black mana, which works only under night rules.", "mana")
    paid, rest = list(paid[: len(wanted)]), list(paid[len(wanted) :])
    pairs = _paired(play, hero, paid, wanted, 0)
    if pairs is None and (polarizing := traces.in_force(play.game, hero.id, Gives.POLARIZE)):
        pairs = _paired(play, hero, paid, wanted, 1)
        effects.drop(play, polarizing[0])
    if pairs is None:
        asked = joined(joined(need, "or") for need in wanted)
        dead = next(
            (f" {mana.color.title()} mana does not work now." for mana in paid if not works(play, hero, mana.color)), ""
        )
        play.protest(f"{name} takes {asked} mana, not {joined(mana.color for mana in paid)}.{dead}", "mana")
        pairs = list(zip(paid, wanted, strict=False))
    _note_idle_colors(play, hero, way, pairs, serial)
    colors = []
    for mana, need in pairs:
        _take(play, hero, mana, name)
        if mana.means == "die" and mana.color not in need:
            source.spend_wildness(play, hero, mana.color)
        wanted.remove(need)
        colors.append(mana.color if mana.color in need else need[0])
    for need in wanted:
        _use_a_token(play, hero, need)
        if len(need) == 1:
            colors.append(need[0])
    for color in colors if _has_a_turn(play, hero) else ():
        _suffer_for(play, hero, color)
        rest = _pay_twice(play, hero, color, rest)
    return rest


def _note_idle_colors(play: Play, hero: Hero, way: Way, pairs: list[tuple[Mana, Need]], serial: int) -> None:
    """Which of a card's colours have not powered it, where an effect in force will ask."""
    tests = (one.term.test for one in traces.standing(play.game, hero.id))
    if way.source.kind != "card" or not any(test and test.fact == Fact.POWERED for test in tests):
        return
    colors = play.catalog.cards[way.source.id].colors
    named = [mana.color for mana, need in pairs if need == colors and mana.color in need]
    idle = (*colors, "black") if _comes_free(way) else [color for color in colors if named and color not in named]
    for color in idle:
        play.put(f"{serial} {color}", Cards.unpowered)


def _use_a_token(play: Play, hero: Hero, need: Need) -> None:
    """Where the line is silent, a token on record is likely what paid: it would be lost at the turn's end."""
    held = play.game.at(Cards.mana_of(hero.id))
    gold = ["gold"] if _serves(play, hero, Mana("gold", "token"), need) else []
    if not any(one.term.color in need for one in traces.in_force(play.game, hero.id, Gives.ENDLESS)):
        for color in [color for color in (*need, *gold, "any") if color in held][:1]:
            play.move(color, Cards.mana_of(hero.id), BOX)


def _take(play: Play, hero: Hero, mana: Mana, name: str) -> None:
    if mana.means == "die":
        source.use_die(play, hero, mana.color)
    elif mana.means == "token":
        _use_a_token(play, hero, (mana.color,))
    elif mana.color not in BASIC_COLORS:
        play.protest(f"There is no {mana.color} crystal.", "mana")
    elif hero.crystals[mana.color]:
        tracks.change_crystals(play, hero, mana.color, -1, name)
    elif not play.lone:
        play.say(f"{hero.name} had no {mana.color} crystal on record; `crystal {mana.color} +1` records one.", "mana")


def _has_a_turn(pos: Position, hero: Hero) -> bool:
    """A hero who attends a combat fully, or joins an assault, is taking a turn ahead of time."""
    return hero.id in (pos.active, *pos.turn.along, *pos.assault.heroes)


def _suffer_for(play: Play, hero: Hero, color: str) -> None:
    """What other players have laid on a colour strikes once in each of the hero's own turns."""
    for trace in effects.waiting_for(play, hero, Trigger.MANA, Trigger.OTHER_MANA):
        mark, moment = f"{trace.serial} {hero.id} {color}", trace.term.when or Trigger.MANA
        if (trace.term.when_color == color) == (moment == Trigger.MANA) and mark not in Cards(play.game).suffered:
            play.put(mark, Cards.suffered)
            effects.fire(play, hero, moment, only=trace.__eq__)


def _pay_twice(play: Play, hero: Hero, color: str, spare: list[Mana]) -> list[Mana]:
    """Take the second mana that a rival asks for the turn's first basic one, and return what the line has left."""
    left = list(spare)
    for trace in traces.in_force(play.game, hero.id, Gives.PAY_TWICE):
        if color in BASIC_COLORS and (mark := f"{trace.serial} {hero.id}") not in Cards(play.game).suffered:
            play.put(mark, Cards.suffered)
            play.say(f"{trace.name(play.catalog)}: {hero.name} pays a second {color} mana.", "mana")
            if second := next((mana for mana in left if _serves(play, hero, mana, (color,))), None):
                left.remove(second)
                _take(play, hero, second, trace.name(play.catalog))
            else:
                _use_a_token(play, hero, (color,))
    return left
