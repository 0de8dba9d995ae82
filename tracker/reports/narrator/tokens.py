"""Tokens that are put out or turned up, and anything that the table names."""

from tracker.game import unknown
from tracker.game.events import Filled, Moved
from tracker.game.keys import BOX, Place
from tracker.reports import words
from tracker.reports.narrator import phrases
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.state import keys, naming, tasks
from tracker.rules.state.combat import Combat, Phase
from tracker.wording import counted


def hear(t: Telling, beat: Beat) -> bool:
    """True where the event needs no other topic."""
    match beat:
        case Moved(item, place, "") if not unknown.is_known(item) and _is_replaced(t, place):
            (_turn_up if unknown.is_face_down(item) else _name)(t, place)
        case Moved(item, source, place) if _holds_tokens(place) and is_stock(source):
            more = t.gather_moves(lambda move: move.target == place and is_stock(move.source))
            _deal(t, place, [item, *(move.item for move in more)])
        case Filled(place, ()) if keys.discard.has(place):
            t.chore(f"Shuffle the {words.pile_name(keys.discard.member(place))} discards into a new pile", "draws")
        case _:
            return False
    return True


def is_stock(place: Place) -> bool:
    """Whether what comes from there comes into play."""
    return place == BOX or place.startswith((keys.pile, keys.under, keys.discard, keys.out))


def _holds_tokens(place: Place) -> bool:
    return place.startswith((keys.enemies, keys.ruin, keys.summons))


def _is_replaced(t: Telling, place: Place) -> bool:
    return isinstance(after := t.next, Moved) and after.target == place and is_stock(after.source)


def _deal(t: Telling, place: Place, tokens: list[str]) -> None:
    if t.pos.lone and t.setting_up:
        return
    known = all(token in t.pos.catalog.enemies for token in tokens)
    what = (phrases.enemies if known else phrases.components)(t.pos, tokens)
    if not keys.summons.has(place):
        filled = t.ahead if t.during(tasks.POPULATE) else t.pos  # a space is told apart from its like once all are held
        t.chore(f"Put {what} {phrases.where(filled if filled.game.at(place) else t.pos, place)}", "revealing")
    elif not known:
        t.chore(f"Draw {what} to be summoned", "summon")


def _turn_up(t: Telling, place: Place) -> None:
    moves = t.gather_moves(
        lambda move: move.target == place or (move.source == place and unknown.is_face_down(move.item))
    )
    shown = [move.item for move in moves if move.target == place]
    if all(map(unknown.is_known, shown)):
        _show(t, place, shown)
    else:
        tokens = "token" if len(shown) == 1 else counted(len(shown), "token")
        t.chore(f"Turn up the {tokens} {phrases.where(t.earlier, place)}", "revealing")


def _name(t: Telling, place: Place) -> None:
    """Names given in a row make one sentence. A card that is named as it is taken needs none."""
    moves = t.gather_moves(
        lambda move: (
            move.target == place or (move.source == place and unknown.is_unnamed(move.item) and not move.target)
        )
    )
    named = [move.item for move in moves if move.target == place]
    taken = {event.item for event in t.step if isinstance(event, Moved) and event.source == place}
    if _holds_tokens(place):
        _show(t, place, named)
    elif hero := t.owner(place):
        t.say(f"{hero.name} has drawn {phrases.components(t.pos, named)}", "draws")
    elif staying := [item for item in named if item not in taken]:
        t.say(f"{phrases.where(t.pos, place)}: {phrases.components(t.pos, staying)}", "offers")


def _show(t: Telling, place: Place, tokens: list[str]) -> None:
    pos, what = t.earlier, phrases.components(t.pos, tokens)
    space = pos.board.spaces.get(keys.enemies.member(place))
    site = pos.site(space) if space else None
    if space and site and site.kind == "fortified":
        t.aside(f"A garrison shows itself in {t.place(space.name)}: {what}", "revealing")
    elif space and site and site.kind == "rampaging":
        t.aside(f"Rampaging {naming.located(pos, space)}: {what}", "revealing")
    elif not (keys.summons.has(place) and Combat(pos).phase == Phase.BLOCK):
        t.aside(f"{phrases.where(pos, place)}: {what}", "revealing")
