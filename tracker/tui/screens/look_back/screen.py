"""Step through a game turn by turn, and see the whole table as it stood. Only a note changes the game."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, ClassVar, cast

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer

from tracker.guide import looking_back
from tracker.guide.acts import Act, Action, Read, Run
from tracker.guide.looking_back import Stop
from tracker.reports.narrator import Log
from tracker.rules import Position, audit
from tracker.rules.engine.decide import actor
from tracker.table import Amendment, Table
from tracker.tui import ink
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.dialogs.prompt import Prompt
from tracker.tui.panels.top_line import TopLine
from tracker.tui.screens.history import prose, revise
from tracker.tui.screens.look_back.parts import PastTable, Timeline
from tracker.tui.screens.pages.article import ArticlePage
from tracker.tui.screens.pages.offer_cards import OfferCards
from tracker.tui.steps.table import TABS, fit
from tracker.tui.widgets.messages import Chosen, Pointed

if TYPE_CHECKING:
    from tracker.tui.app import TrackerApp

_DAMAGED = "This part of the file is damaged, so the table cannot be shown as it stood."


class LookBack(Dialog[Act | None]):
    """It opens at the turn that holds entry `number`. `amend` carries out the adding of a note."""

    CSS_PATH = "look_back.tcss"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", "Earlier"),
        Binding("right", "turn(1)", "Later"),
        Binding("pageup,shift+left", "round(-1)", show=False),
        Binding("pagedown,shift+right", "round(1)", show=False),
        Binding("home", "go(0)", show=False),
        Binding("end", "go(-1)", show=False),
        Binding("up", "read(-1)", show=False),
        Binding("down", "read(1)", show=False),
        Binding("tab", "tab", show=False),
        Binding("w", "what_if", "What if, from here"),
        Binding("N,n", "note", "Note"),
        Binding("l", "log", "Log"),
        Binding("escape,q,L", "dismiss", "Back"),
    ]

    def __init__(
        self, table: Table, number: int, amend: Callable[[Amendment | None], Awaitable[None]], *, turned: bool
    ) -> None:
        super().__init__()
        self.game, self.story, self._amend = table, Log(table.history), amend
        self.stops = looking_back.stops(table.history)
        self.at = next(index for index, stop in enumerate(self.stops) if number <= stop.end)
        self.top, self.timeline, self.table = TopLine(), Timeline(), PastTable()
        self.top.state = ink.badge("LOOKING BACK", "warning"), Run(Action.NOTHING)
        self.table.map.turned = turned
        self.shown_hero = ""

    @property
    def stop(self) -> Stop:
        return self.stops[self.at]

    @property
    def pos(self) -> Position:
        return self.story.before(self.stop.start + 1)

    def compose(self) -> ComposeResult:
        yield from (self.top, self.timeline, self.table, Footer(show_command_palette=False))

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        fit(self)
        self._draw()

    def _draw(self) -> None:
        stop, pos, table = self.stop, self.pos, self.table
        told = ink.lines(prose.styled(one, spaced=False) for one in looking_back.told(self.story, stop))
        with self.app.batch_update():
            self.timeline.show_stops(self.stops, self.at)
            if audit.fault(pos):
                told = ink.inked(_DAMAGED, "bad")
            else:
                cast("TrackerApp", self.app).show_time(night=pos.time == "night")
                table.hero = self.shown_hero or (stop.hero if stop.hero in pos.setup.heroes else actor(pos))
                self.top.show_position(pos)
                table.show_position(pos)
                if space := pos.hero(table.hero).space:
                    table.map.rest_cursor(pos.space(space).at)
            title = ink.bold(looking_back.title(stop, pos), f"hero-{stop.hero}" if stop.hero else "primary")
            following = stop.start < stop.end
            ink.entitle(table.next, ink.separated([title, ink.dim("what happened next" if following else "")]))
            table.words.update(told if following else ink.dim(pos.final.result or "This is the game as it stands."))
            table.next.scroll_home(animate=False)

    def action_go(self, index: int) -> None:
        self.at = index % len(self.stops)
        self._draw()

    def action_turn(self, step: int) -> None:
        self.action_go(min(max(self.at + step, 0), len(self.stops) - 1))

    def action_round(self, step: int) -> None:
        firsts = [at for at, stop in enumerate(self.stops) if not at or stop.round != self.stops[at - 1].round]
        beyond = [at for at in firsts if (at - self.at) * step > 0]
        self.action_go(min(beyond, default=-1) if step > 0 else max(beyond, default=0))

    def action_read(self, direction: int) -> None:
        self.table.next.scroll_relative(y=direction * 2, animate=False)

    def action_tab(self) -> None:
        if self.table.folded:
            self.table.show_tab(TABS[(TABS.index(self.table.tab) + 1) % len(TABS)])
        elif self.table.hero:
            everyone = self.pos.setup.heroes
            self.shown_hero = everyone[(everyone.index(self.table.hero) + 1) % len(everyone)]
        self._draw()

    def action_what_if(self) -> None:
        self.dismiss(Run(Action.WHAT_IF, str(self.stop.start)))

    def action_log(self) -> None:
        self.dismiss(Run(Action.HISTORY, str(min(self.stop.start + 1, self.stop.end))))

    def action_note(self) -> None:
        async def noted(amendment: Amendment | None) -> None:
            await self._amend(amendment)
            self.stops = looking_back.stops(self.game.history)
            self._draw()
            self.table.next.scroll_end(animate=False)

        def written(text: str | None) -> None:
            if text:
                revise(self.app, self.game, looking_back.note_line(self.game.history, self.stop, text), noted)

        self.app.push_screen(Prompt("A note on this turn"), written)

    @on(Chosen)
    def _clicked(self, message: Chosen) -> None:
        """Whatever would change the game does nothing here."""
        match message.act:
            case Read(about):
                self.app.push_screen(ArticlePage(self.pos, about))
            case Run(Action.OFFER_CARDS):
                self.app.push_screen(OfferCards(self.pos))
            case Run(Action.LOOK_BACK, start):
                self.action_go(next(at for at, stop in enumerate(self.stops) if str(stop.start) == start))
            case Run(Action.HERO, hero):
                self.shown_hero = hero
                self._draw()
            case Run(Action.TAB, tab) if tab in TABS:
                self.table.show_tab(next(one for one in TABS if one == tab))
                self._draw()
            case Run(Action.TAB):
                self.action_tab()
            case Run(Action.NOTHING):
                self.dismiss(None)

    @on(Pointed)
    def _pointed(self, message: Pointed) -> None:
        self.table.point(self.pos, message)
