"""The table: the map, the turn, the log and the panels beside them. On a small terminal the panels fold into tabs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, get_args

from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget

from tracker.game.hexes import Hex
from tracker.guide import details
from tracker.guide.acts import About, Action, Run
from tracker.guide.menus import land
from tracker.guide.steps.questions import MapQuestion
from tracker.guide.steps.turn import TurnStep
from tracker.rules.land import exploring
from tracker.rules.state.position import Position
from tracker.tui import ink
from tracker.tui.keyboard.keymap import cap
from tracker.tui.map.survey import scene
from tracker.tui.map.widget import MapView
from tracker.tui.panels.hero import HeroPanel
from tracker.tui.panels.heroes import HeroesPanel
from tracker.tui.panels.log import LogPanel, worded
from tracker.tui.panels.offers import OffersPanel
from tracker.tui.panels.scenario import ScenarioPanel
from tracker.tui.panels.shields import ShieldsPanel
from tracker.tui.panels.turn import TurnPanel
from tracker.tui.steps.stage import Moment, Stage, tab_key
from tracker.tui.widgets.details import details_content
from tracker.tui.widgets.facts import Facts
from tracker.tui.widgets.key_bar import key_of
from tracker.tui.widgets.messages import Pointed
from tracker.wording import counted

Tab = Literal["map", "heroes", "shields", "offers"]
TABS: tuple[Tab, ...] = get_args(Tab)
_ALL_PANELS, _ROOMY = (110, 32), (140, 44)
"""The sizes from which all panels show at once, and from which they show more."""


def fit(screen: Widget) -> None:
    """Give a screen that holds the table the classes for the terminal's size."""
    width, height = screen.app.size
    screen.set_class(width < _ALL_PANELS[0] or height < _ALL_PANELS[1], "folded")
    screen.set_class(width >= _ROOMY[0] and height >= _ROOMY[1], "roomy")


class TableStage(Stage):
    """`hero` is the one shown in full, and `reach` the move points whose range is shaded."""

    def __init__(self) -> None:
        super().__init__(classes="tab-map")
        self.map, self.frame = MapView(), Container(id="map", classes="box")
        self.tabs, self.turn = Facts(id="tabs"), TurnPanel(id="turn", classes="box")
        self.heroes, self.sheet = HeroesPanel(id="heroes", classes="ruled"), HeroPanel(id="hero", classes="ruled")
        self.shields, self.offers = (
            ShieldsPanel(id="shields", classes="ruled"),
            OffersPanel(id="offers", classes="ruled"),
        )
        self.scenario = ScenarioPanel(id="scenario", classes="ruled")
        self.strip, self.column = LogPanel(id="strip"), LogPanel(id="log", classes="ruled")
        self.details, self.detail = VerticalScroll(id="details", classes="ruled", can_focus=False), Facts()
        self.tab: Tab = "map"
        self.hero = ""
        self.reach = 0

    def compose(self) -> ComposeResult:
        self.column.border_title = ink.heading(" Log ")
        yield self.tabs
        with self.frame:
            yield self.map
        with Vertical(id="side"):
            yield self.heroes
            with VerticalScroll(id="holdings", can_focus=False):
                yield self.sheet
                yield self.shields
                yield self.scenario
            yield self.offers
            yield self.column
            with self.details:
                yield self.detail
        yield from self.below_the_map()

    def below_the_map(self) -> ComposeResult:
        yield self.turn
        yield self.strip

    @property
    def folded(self) -> bool:
        return self.screen.has_class("folded")

    @property
    def log_panel(self) -> LogPanel:
        return self.column if self.folded or self.screen.has_class("roomy") else self.strip

    @property
    def hides_the_log(self) -> bool:
        return self.display and (self.has_class("whole-map") or (self.folded and self.tab != "map"))

    def show_tab(self, tab: Tab) -> None:
        self.remove_class(f"tab-{self.tab}").add_class(f"tab-{tab}")
        self.tab = tab

    def _show_tabs(self) -> None:
        tabs = [
            self.tabs.link(
                ink.badge(tab.title()) if tab == self.tab else Content(f" {tab.title()} "), Run(Action.TAB, tab)
            )
            for tab in TABS
        ]
        self.tabs.show(ink.separated([*tabs, self.tabs.link(*tab_key("turns the page"))], " "))

    def show_position(self, pos: Position, keys: Mapping[str, str] | None = None) -> None:
        """The map, with the `keys` that lead to the spaces round the hero, and the panels beside it."""
        self.map.show(scene(pos, self.reach, keys or {}))
        title = ink.separated([ink.heading("Map"), ink.dim("turned round" if self.map.turned else "")])
        back = ink.key_cap(cap("whole_map")) + " Back" if self.has_class("whole-map") else ""
        left = sum(exploring.in_deck(pos, kind) for kind in exploring.KINDS)
        ink.entitle(self.frame, title, ink.separated([back, f"{counted(left, 'tile')} left"]))
        self.sheet.hero, self.sheet.in_full = self.hero, self.folded or self.screen.has_class("roomy")
        for panel in (self.heroes, self.sheet, self.shields, self.scenario, self.offers):
            panel.show_position(pos)
        if self.folded:
            self._show_tabs()

    def show(self, moment: Moment) -> None:
        step = moment.step
        leads = zip(step.ways, step.placed, strict=True) if isinstance(step, TurnStep) else ()
        self.show_position(moment.pos, {way: key_of(lead.control) for way, lead in leads})
        own = isinstance(step, TurnStep | MapQuestion)
        # Away from the map, a small terminal has no room for the compass.
        if self.folded and self.tab != "map" and isinstance(step, TurnStep):
            step = replace(step, placed=(), ways=(), warning="")
        self.turn.display = not self.has_class("whole-map") and not (
            self.folded and self.tab == "offers" and isinstance(step, TurnStep)
        )
        self.turn.show_step(
            step,
            [] if own or self.folded else [tab_key("Back")],
            guided=moment.guided,
        )
        self.log_panel.tell(moment.told)

    def light(self, pos: Position, spaces: Sequence[str]) -> None:
        self.map.light([space.at for name in spaces if (space := pos.board.spaces.get(name))])

    def point(self, pos: Position, message: Pointed) -> None:
        """What the mouse rests on gets its details as a tooltip, and its spaces are lit."""
        self.light(pos, message.spaces)
        found = details.details(pos, message.about) if message.about else None
        message.widget.tooltip = ink.lines([ink.heading(found.title), details_content(found)]) if found else None

    def show_details(self, title: str, content: Content) -> None:
        """They take the place of the offers, or when folded that of the log, until they are put away."""
        ink.entitle(self.details, ink.heading(f" {title} "))
        self.detail.least_rows = self.details.content_size.height
        self.detail.show(content)
        self.add_class("detailed")

    def hide_details(self) -> None:
        self.remove_class("detailed")

    def show_space(self, pos: Position, at: Hex) -> None:
        """The details of the space under the cursor, under what its menu would do."""
        if self.tab != "map":
            self.show_tab("map")
        space, going = pos.board.by_hex.get(at), land.going(pos, at)
        found = details.details(pos, About("space", space.name)) if space else None
        words = ink.inked(f" {going.label}…", going.tone) if going else " Menu"
        menu = self.detail.link(ink.key_cap("space") + words, Run(Action.SPACE))
        back = self.detail.link(ink.key_cap("esc") + ("" if self.folded else " Back"), Run(Action.NOTHING))
        rows = [ink.flowed([menu, back], self.heroes.room, "  "), *([details_content(found)] if found else [])]
        self.show_details(found.title if found else "Unexplored", ink.lines(rows))

    def show_news(self, moment: Moment) -> None:
        """What the last line brought is shown as details, if the log has no room for it all."""
        if moment.told and self.log_panel.size.height and not self.log_panel.holds_the_news:
            self.show_details("What happened", ink.lines(worded(sentence) for _, sentence in moment.news))
