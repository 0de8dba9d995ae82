"""Saying what lies unnamed on the table: one place after another, and any number of names at a time."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tracker.game import unknown
from tracker.game.keys import Place
from tracker.guide import finding
from tracker.guide.acts import Do, Open
from tracker.guide.controls import Control, Next
from tracker.guide.menu import Asking, Item, Lying, Menu
from tracker.guide.menus import answers
from tracker.rules import Position, Refusal, decide
from tracker.rules.engine import agenda
from tracker.rules.heroes import rewards
from tracker.rules.land import interaction
from tracker.rules.state import keys
from tracker.rules.supply import piles
from tracker.wording import capital

Unnamed = tuple[Place, str]
"""A placeholder, with the place where it lies."""

_COLUMNS = (keys.offer("spells"), keys.offer("actions"))
"""The offers whose order matters, since their lowest card goes first."""


def unnamed(pos: Position) -> list[Unnamed]:
    """What everybody can see and nobody has named, in the order in which it was dealt."""
    places = (place for place in piles.unnamed_places(pos) if not keys.drawn.has(place) and piles.naming(pos, place))
    return [(place, item) for place in places for item in piles.unnamed_in(pos, place)]


def on_sale(pos: Position) -> list[Place]:
    """The offers from which the present interaction sells."""
    shop = interaction.shop(pos)
    sold = [offer for kind, offer in interaction.CARD_OFFERS.items() if kind in shop.prices]
    return [keys.offer(offer) for offer in ("units", *sold)]


def due(before: Position, pos: Position, asked: Collection[Unnamed]) -> list[Place]:
    """The places to ask about now: what was not `asked` yet, and what an interaction has just put on sale."""
    selling = on_sale(pos) if interaction.interacting(pos) and not interaction.interacting(before) else ()
    return list(dict.fromkeys(place for place, item in ripe(pos) if (place, item) not in asked or place in selling))


def ripe(pos: Position) -> list[Unnamed]:
    """A level-up's spare skill waits to be named until its advanced action is picked."""
    question = agenda.blocking(pos)
    picking = question is not None and question.task is not None and rewards.offers_for(question.task) == ("actions",)
    return [one for one in unnamed(pos) if not (picking and one[0] == keys.offer("skills"))]


def _at(pos: Position, place: Place) -> str:
    """How a line says that it means this place, where the notation has a word for it."""
    if (question := agenda.blocking(pos)) and question.verb == "draw" and question.place == place:
        return ""
    piece = next((piece.id for piece in pos.special.pieces(pos) if piece.place == place), "")
    space = keys.enemies.member(place) or keys.ruin.member(place)
    word = keys.offer.member(place) or (space if space in pos.board.spaces else piece)
    return f" at {word}" if word else ""


def candidates(pos: Position, place: Place) -> tuple[list[Item], list[Item]]:
    """What can still be in the piles concerned; and all else of their kind, for a table that knows better."""
    question = piles.naming(pos, place)
    if question is None:
        return [], []
    likely: dict[str, str] = {}
    for pile in dict.fromkeys(map(unknown.pile_of, piles.unnamed_in(pos, place))):
        likely |= piles.names_of(pos, pile, sorted(piles.undiscarded(pos, pile)))
    others = {key: name for key, name in {**question.overruled, **question.choices}.items() if key not in likely}
    spent = [replace(item, hint="not in the pile", tone="warn") for item in answers.items(pos, question, others)]
    return answers.items(pos, question, likely), spent


class _Naming:
    """The menu for one place. Its text is names between commas, of which the last is being looked for."""

    def __init__(self, pos: Position, place: Place, places: Sequence[Place]) -> None:
        self.pos, self.place, self.places = pos, place, places
        self.waiting = len(piles.unnamed_in(pos, place))

    def act(self, names: Sequence[str]) -> Do:
        return Do(f"draw {', '.join(names)}{_at(self.pos, self.place)}", lambda pos: menu(pos, self.places))

    def _fitting(self, pos: Position, typed: str) -> list[Item]:
        likely, others = candidates(pos, self.place)
        listed = finding.marked(likely, typed)
        if not typed.strip():
            return listed
        whole = [item for item in others if finding.fit(item, typed) == finding.Fit.WHOLE]
        return (
            [*whole, *listed]
            if whole and not (listed and finding.fit(listed[0], typed) == finding.Fit.WHOLE)
            else listed
        )

    def _read(self, typed: str) -> tuple[list[Item], Position, str, str]:
        """The things named before the last comma, the game with those named, the text after it, and what is amiss."""
        *parts, last = typed.split(",")
        named: list[Item] = []
        pos, parts = self.pos, [part for part in parts if part.strip()]
        if len(parts) + bool(last.strip()) > self.waiting:
            return named, pos, last, f"That is more names than the {self.waiting} that are missing here."
        for part in parts:
            best = self._fitting(pos, part)[:1]
            if not best:
                return named, pos, last, f'Nothing fits "{part.strip()}".'
            try:
                pos = decide(self.pos, self.act([item.code for item in (*named, *best)]).line).after
            except Refusal as refusal:
                return named, pos, last, refusal.reason
            named += best
        return named, pos, last, ""

    def search(self, typed: str) -> list[Item]:
        named, pos, last, amiss = self._read(typed)
        if amiss:
            return [Item(amiss, None, tone="bad")]
        codes = [item.code for item in named]
        listed = self._fitting(pos, last) if len(named) < self.waiting else []
        done = [Item("Name these", self.act(codes), tone="good")] if named and not last.strip() else []
        return [*done, *(replace(item, act=self.act([*codes, item.code])) for item in listed)]

    def lying(self, typed: str) -> list[Lying]:
        """The place as it would lie. Where order plays no part and all is alike, there is nothing to show."""
        named, rows = iter(self._read(typed)[0]), []
        there, asked = self.pos.game.at(self.place), False
        kind = unknown.pile_of(piles.unnamed_in(self.pos, self.place)[0])
        for index, key in enumerate(there):
            spot = (
                "" if self.place not in _COLUMNS else "top" if not index else "lowest" if key is there[-1] else "middle"
            )
            if not unknown.is_unnamed(key):
                rows.append(Lying(spot, capital(piles.describe(self.pos, kind, key))))
            elif item := next(named, None):
                rows.append(Lying(spot, item.label))
            else:
                rows.append(Lying(spot, piles.noun(unknown.pile_of(key)), named=False, asked=not asked))
                asked = True
        return rows if len(rows) > 1 else []


def _reopened(pos: Position, undone: Position, places: Sequence[Place]) -> list[Place]:
    """The places to go on with after an undo: none, unless it was a name that was taken back."""
    again = [place for place, item in unnamed(pos) if item not in undone.game.at(place)]
    return [*again, *places] if again else []


def menu(pos: Position, places: Sequence[Place]) -> Menu | None:
    """Ask about the first of these places that holds anything unnamed. Each answer leads on to the next."""
    question = next(filter(None, (piles.naming(pos, place) for place in places)), None)
    if question is None:
        return None
    naming = _Naming(pos, question.place, places)
    asking = Asking(
        drawing=naming.act("?" * naming.waiting),
        undoing=Do("undo", lambda undone: menu(undone, _reopened(undone, pos, places))),
        lying=naming.lying,
        about=answers.space_of(pos, question.place),
    )
    return Menu(question.prompt, naming.search(""), naming.search, asking=asking)


def opener(*places: Place) -> Open:
    return Open(lambda pos: menu(pos, places))


def everything(pos: Position) -> Menu | None:
    return menu(pos, list(dict.fromkeys(place for place, _ in unnamed(pos))))


def open_items(pos: Position) -> list[Item]:
    """Each place that could be named now."""
    questions = (piles.naming(pos, place) for place in piles.unnamed_places(pos))
    return [Item(question.prompt.rstrip("."), opener(question.place)) for question in questions if question]


def offered(pos: Position) -> list[Next]:
    """The way back to whatever was left unnamed."""
    count = len(unnamed(pos))
    return [Next(Control.NAME_OFFERS, f"Name {count} unnamed", Open(everything))] if count else []
