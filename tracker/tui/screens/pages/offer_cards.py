"""All the offers as full cards."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer, TabbedContent, TabPane

from tracker.guide import faces
from tracker.guide.acts import Act
from tracker.guide.panels import offers
from tracker.guide.steps.choice import Card
from tracker.rules import Position
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.widgets.cards import Cards
from tracker.tui.widgets.messages import Chosen

_PAGES = {
    "Units": ("units",),
    "Spells and actions": ("spells", "actions"),
    "Monasteries and skills": ("monastery", "skills"),
}
_LARGE = (150, 44)
_LARGE_PAGES = {
    "Units, spells and actions": ("units", "spells", "actions"),
    "Monasteries and skills": ("monastery", "skills"),
}


class OfferCards(Dialog[Act | None]):
    """A click on a card does what it does in the offers' panel. A large terminal needs fewer pages."""

    DEFAULT_CLASSES = "gallery"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q,O,enter", "dismiss", "Close"),
        Binding("tab,space,right", "turn(1)", "Next page", priority=True),
        Binding("shift+tab,left", "turn(-1)", show=False, priority=True),
        Binding("down,pagedown", "scroll(1)", show=False, priority=True),
        Binding("up,pageup", "scroll(-1)", show=False, priority=True),
    ]

    def __init__(self, pos: Position) -> None:
        super().__init__()
        self.cards = {
            offer.key: [Card(faces.face(pos, row.about, row.name), row.act) for row in offer.rows]
            for offer in offers.on_offer(pos)
        }

    def compose(self) -> ComposeResult:
        large = self.app.size.width >= _LARGE[0] and self.app.size.height >= _LARGE[1]
        with TabbedContent():
            for title, keys in (_LARGE_PAGES if large else _PAGES).items():
                if cards := [card for key in keys for card in self.cards.get(key, ())]:
                    yield TabPane(title, Cards(cards))
        yield Footer(show_command_palette=False)

    def action_turn(self, step: int) -> None:
        tabs = self.query_one(TabbedContent)
        pages = [pane.id or "" for pane in tabs.query(TabPane)]
        if pages:
            tabs.active = pages[(pages.index(tabs.active) + step) % len(pages)]

    def action_scroll(self, step: int) -> None:
        for cards in self.query(Cards):
            cards.scroll_relative(y=4 * step, animate=False)

    def on_chosen(self, message: Chosen) -> None:
        self.dismiss(message.act)
