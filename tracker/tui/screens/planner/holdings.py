"""The planner's form: the cards to choose from, the hand, and the mana."""

from dataclasses import dataclass

from textual import on
from textual.app import ComposeResult
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Input, Label, OptionList, Static

from tracker.guide.holdings import COLORS, Draft, Holding, Mana, mana_holding
from tracker.tui.ink import bold, dim, inked
from tracker.wording import counted

FACES = COLORS[Mana.DIE]
_ROWS = {Mana.DIE: "Source", Mana.CRYSTAL: "Crystals", Mana.TOKEN: "Tokens"}


@dataclass
class Added(Message):
    holding: Holding


@dataclass
class Dropped(Message):
    """The card at this place in the hand was clicked."""

    index: int


class ClickList(OptionList, can_focus=False):
    """A list that leaves the focus in the field for names. The screen's keys move its highlight."""

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes, compact=True)


class NameInput(Input, inherit_bindings=False):
    """It takes letters. The screen's bindings have the other keys, and the signs and digits, which start no name."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character is not None and character.isalpha()


class CardChooser(Vertical):
    """A field, and the cards and mana that fit what is typed in it. A choice is highlighted only while one is made."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(classes="box")
        self.border_title = "Add a card"
        self.draft = draft
        self.field = NameInput(
            placeholder="type its name", restrict=r"[^.0]*", max_length=30, select_on_focus=False, compact=True
        )
        self.listing = ClickList()
        self.choices: list[Holding] = []
        self.unclear: list[str] = []
        """Names that fit several cards and were typed past. Each is asked about while nothing else is typed."""
        self._listed_for = ""

    def compose(self) -> ComposeResult:
        yield self.field
        yield Static("Nothing fits. Only cards of the deck that are not yet in the hand are offered.", id="unmatched")
        yield self.listing

    @property
    def typed(self) -> str:
        return self.field.value.lstrip()

    @property
    def choosing(self) -> bool:
        return bool(self.typed) or self.listing.highlighted is not None

    @property
    def highlighted(self) -> Holding | None:
        self._follow_typing()
        index = self.listing.highlighted
        return self.choices[index] if self.choices and index is not None else None

    @property
    def name_is_whole(self) -> bool:
        """Whether a space ends the highlighted name, and does not just lead to its next word."""
        choice = self.highlighted
        return choice is not None and (len(self.choices) == 1 or len(choice.name.split()) <= len(self.typed.split()))

    def settle(self) -> None:
        """The name that is being asked about, if one is, has been answered or given up."""
        del self.unclear[: not self.typed]

    def reset(self) -> None:
        self.field.clear()
        self._list()

    def point(self, step: int) -> None:
        if step > 0:
            self.listing.action_cursor_down()
        else:
            self.listing.action_cursor_up()

    @on(Input.Changed)
    def _follow_typing(self) -> None:
        if self.typed != self._listed_for:
            self._list()

    def _list(self) -> None:
        first, _, rest = self.typed.partition(" ")
        if rest.strip() and not self.draft.choices(self.typed) and self.draft.choices(first):
            self.unclear.append(first)
            self.field.value = rest
            self.field.cursor_position = len(rest)
        asked = self.unclear[0] if self.unclear and not self.typed else ""
        self.border_title = f"Which is “{asked}”?" if asked else "Add a card"
        self._listed_for, self.choices = self.typed, self.draft.choices(self.typed or asked)
        self.listing.set_options(inked(one.name, color=one.color) for one in self.choices)
        self.listing.highlighted = 0 if (self.typed or asked) and self.choices else None
        self.set_class(not self.choices, "-unmatched")

    @on(OptionList.OptionSelected)
    def _clicked(self, message: OptionList.OptionSelected) -> None:
        message.stop()
        self.post_message(Added(self.choices[message.option_index]))


class Hand(Vertical):
    """The cards named so far. A click takes one out."""

    def __init__(self) -> None:
        super().__init__(classes="box")
        self.listing = ClickList()

    def compose(self) -> ComposeResult:
        yield self.listing

    def show(self, draft: Draft) -> None:
        self.listing.set_options(bold(card.name, card.color) for card in map(draft.card, draft.hand))
        self.listing.scroll_end(animate=False)
        if draft.hand:
            self.border_title, self.border_subtitle = f"Hand: {counted(len(draft.hand), 'card')}", "a click removes"
        else:
            self.border_title, self.border_subtitle = "Hand: empty" if draft.named else "Hand: not named", ""

    @on(OptionList.OptionSelected)
    def _clicked(self, message: OptionList.OptionSelected) -> None:
        message.stop()
        self.post_message(Dropped(message.option_index))


class ManaToggle(Button, can_focus=False):
    """A face of the Source that is on or off, or a count of crystals or tokens that goes round."""

    def __init__(self, kind: Mana, color: str) -> None:
        super().__init__(compact=True, id=f"{kind}-{color}")
        self.kind, self.color = kind, color
        self.active_effect_duration = 0

    def show(self, count: int) -> None:
        if self.kind is Mana.DIE:
            key, mark = bold(f"{FACES.index(self.color) + 1} ", "primary"), "[x]" if count else "[ ]"
        else:
            key, mark = Content("  "), f"[{count}]"
        self.label = key + (bold(mark, f"mana-{self.color}") if count else dim(mark))

    def on_button_pressed(self, message: Button.Pressed) -> None:
        message.stop()
        self.post_message(Added(mana_holding(self.kind, self.color)))


class ManaTable(Grid):
    """A column for each colour, and a row for each kind of mana."""

    def __init__(self) -> None:
        super().__init__(classes="box")
        self.border_title = "Mana"
        self.border_subtitle = "click, or type “red crystal”"

    def compose(self) -> ComposeResult:
        yield Label()
        for color in FACES:
            yield Label(inked(color.center(5), color=f"mana-{color}"), classes="color")
        for kind, title in _ROWS.items():
            yield Label(title)
            for color in FACES:
                yield ManaToggle(kind, color) if color in COLORS[kind] else Label()

    def show(self, draft: Draft) -> None:
        for toggle in self.query(ManaToggle):
            toggle.show(draft.mana[toggle.kind][toggle.color])
