"""How to turn the piles of a freshly sorted box into those of a game in progress."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tracker.catalog.base import PILE_COLORS
from tracker.game import unknown
from tracker.game.events import Filled
from tracker.reports import words
from tracker.rules import Position
from tracker.rules.cards import packing
from tracker.rules.land import exploring
from tracker.rules.state import keys
from tracker.rules.supply import piles
from tracker.saves.history import History
from tracker.wording import capital, joined

_DECKS = ("ruins", "regular", "elite", "actions", "spells", "artifacts")


def _title(pile: str) -> str:
    kind, _, owner = pile.partition("-")
    if kind == "skills":
        return f"{owner.title()}'s skills"
    return capital(f"{words.pile_name(pile)} tokens" if owner else f"{piles.noun(pile)}s")


def _in_the_box(pos: Position, pile: str) -> Counter[str]:
    """Every copy that the game's sets hold for this pile, with those that the scenario leaves out."""
    kind, _, owner = pile.partition("-")
    found: Counter[str] = Counter()
    sets = {*pos.setup.sets, *(card.set for key, card in pos.catalog.heroes.items() if key == owner)}
    for key, one in piles.components(pos, pile).items():
        if kind in PILE_COLORS:
            belongs = piles.token_pile(pos, key) == pile
        else:
            belongs = all(getattr(one, name, value) == value for name, value in _traits(kind, owner).items())
        if belongs and one.set in sets:
            found[key] = getattr(one, "copies", 1)
    return found


def _traits(kind: str, owner: str) -> dict[str, str]:
    """What tells a pile's components from others of their kind."""
    return {"skills": {"hero": owner}, "faction": {"faction": owner}}.get(kind, {"tier": kind})


def _at_the_start(story: History) -> dict[str, Counter[str]]:
    """All that each pile held at any moment of the set-up."""
    held: dict[str, Counter[str]] = {}
    for event in story.entries[0].events:
        if isinstance(event, Filled) and keys.pile.has(event.place):
            pile = keys.pile.member(event.place)
            held[pile] = held.get(pile, Counter()) | Counter(event.items)
    return held


def _steps(pos: Position, pile: str, first: Counter[str]) -> Iterator[str]:
    known = piles.components(pos, pile)

    def names(items: Iterable[str]) -> list[str]:
        return [known[item].name for item in items if item in known]

    at, box = pos.game.at, _in_the_box(pos, pile)
    top = packing.packed(pos, pile, "top")
    rest = Counter(at(keys.pile(pile))) - Counter(top)
    taken, discards = sorted(names((box - rest).elements())), sorted(names(at(keys.discard(pile))))
    if not rest:
        yield "none is left to shuffle."
    elif taken and taken == discards:
        yield f"put {words.tally(taken)} on the discard pile. Shuffle the other {rest.total()}."
    elif taken:
        yield f"{words.sentence(f'take out {words.tally(taken)}')} Shuffle the other {rest.total()}."
    else:
        yield f"shuffle all {rest.total()}."
    if unseen := sum(not unknown.is_known(item) for item in at(keys.out(pile))):
        yield f"Of those, put {unseen} back in the box unseen."
    if top:
        yield f"On top, topmost first: {', '.join(names(top))}."
    if under := names(card for card in at(keys.under(pile)) if card not in top):
        yield f"Underneath, the last at the very bottom: {', '.join(under)}."
    if discards and (discards != taken or not rest):
        yield f"Discard pile: {words.tally(discards)}."
    if gone := names([*(box - first).elements(), *at(keys.out(pile))]):
        yield words.sentence(f"Back in the box: {words.tally(sorted(gone))}")


def _is_whole(pos: Position, pile: str) -> bool:
    """Whether nothing need be taken out of the pile as the box holds it."""
    return bool(pos.pile(pile)) and not _in_the_box(pos, pile) - Counter(pos.pile(pile))


def sorting(story: History) -> list[str]:
    """An instruction for each pile of tokens, cards and skills. Those that only need shuffling share one."""
    pos, first = story.pos, _at_the_start(story)
    later = (pile for pile, _ in pos.game.under(keys.pile) if pile not in exploring.KINDS)
    order = [*PILE_COLORS, *_DECKS]
    every = sorted({*order, *later, *_emptied(pos, first)}, key=lambda pile: (_rank(order, pile), pile))
    steps = {pile: list(_steps(pos, pile, first.get(pile, Counter()))) for pile in every}
    whole = [pile for pile in every if len(steps[pile]) == 1 and _is_whole(pos, pile)]
    plain = [_title(pile) if keys.skill_piles.has(keys.pile(pile)) else _title(pile).lower() for pile in whole]
    items = [f"{_title(pile)}: {' '.join(steps[pile])}" for pile in every if pile not in whole]
    return ([f"Shuffle as they come: {joined(plain)}."] if whole else []) + items


def _emptied(pos: Position, first: Iterable[str]) -> set[str]:
    """The factions' and heroes' piles of this game, which may have run out since."""
    owners = (*pos.terms.factions, *pos.catalog.heroes)
    kinds = (*PILE_COLORS, "faction", "skills")
    return {f"{kind}-{owner}" for kind in kinds for owner in owners} & set(first)


def _rank(order: list[str], pile: str) -> int:
    kind = pile.partition("-")[0]
    return order.index(kind) if kind in order else len(order)
