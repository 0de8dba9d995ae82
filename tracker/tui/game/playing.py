"""The game screen's core: keys and clicks become lines, and the stage shows what follows."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from textual import events, on
from textual.app import ComposeResult
from textual.binding import ActiveBinding
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer

from tracker.guide import going_back
from tracker.guide.acts import About, Act, Action, Ask, Do, Open, Read, Run, Type
from tracker.guide.controls import Control
from tracker.guide.menu import Menu
from tracker.guide.menus import owed, playing
from tracker.guide.panels.heading import who_is_on
from tracker.guide.steps import combat, present
from tracker.guide.steps.base import Step
from tracker.guide.steps.combat import CombatStep, Selection
from tracker.guide.steps.turn import TurnStep
from tracker.rules import Position, Refusal
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.engine.effects import Unclear
from tracker.rules.state.combat import Combat, in_combat
from tracker.shell import Steady
from tracker.storage import printable
from tracker.table import Amendment, Table, is_own_line, steps
from tracker.tui.bindings import IN_A_LONE_FIGHT
from tracker.tui.dialogs.form import FormDialog
from tracker.tui.dialogs.picker import Picker
from tracker.tui.dialogs.prompt import Prompt
from tracker.tui.game.command_bar import BREAK, CommandBar
from tracker.tui.game.notice import NoticeLine, saved_state
from tracker.tui.game.session import Notice, Session
from tracker.tui.game.stages import Stages
from tracker.tui.keyboard import caps_lock
from tracker.tui.keyboard.keymap import cap, is_letter
from tracker.tui.map.widget import MapView
from tracker.tui.panels.top_line import TopLine
from tracker.tui.screens.pages.article import ArticlePage
from tracker.tui.steps.stage import Moment
from tracker.tui.steps.table import fit
from tracker.tui.widgets.messages import Chosen, Pointed

if TYPE_CHECKING:
    from tracker.guide.acts import Build
    from tracker.guide.holdings import Draft
    from tracker.tui.app import TrackerApp

_HAND_OVER_SECONDS = 3
"""How long the hand-over stays, with a second more for each sentence on it."""


class Playing(Steady, Screen[None]):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.session = Session(table)
        self.top, self.stages, self.notice, self.bar = TopLine(), Stages(), NoticeLine(), CommandBar()
        self.table, self.footer = self.stages.table, Footer(show_command_palette=False)
        self.step = Step(title="")
        self.selection = Selection()
        self.shown_hero = ""
        self.at_table = False
        """Whether the player has asked for the table while the step has a stage of its own."""
        self.drafts: dict[tuple[int, str], Draft] = {}
        """The hand last named to the planner, by the entry with which the turn began and the hero who holds it."""
        self._handing: Timer | None = None
        self._may_lose = False
        self._caps_lock = caps_lock.CapsLock()

    @property
    def pos(self) -> Position:
        return self.session.pos

    @property
    def tracker(self) -> TrackerApp:
        return cast("TrackerApp", self.app)

    def compose(self) -> ComposeResult:
        yield from (self.top, self.stages, self.notice, self.bar, self.footer)

    def on_screen_suspend(self) -> None:
        """Under a dialog, the game's keys do nothing."""
        self.footer.visible = False

    def on_screen_resume(self) -> None:
        self.footer.visible = True

    async def on_resize(self) -> None:
        fit(self)
        await self.draw()

    # From the game to the stage

    def _moment(self) -> Moment:
        pos, settings = self.pos, self.tracker.settings
        self.selection = combat.settled(Combat(pos), self.selection) if in_combat(pos) else Selection()
        drawn = self.session.new_hands() if present.is_between_rounds(agenda.blocking(pos)) else ()
        self.step = present.step(pos, self.selection, turned=settings.turned, drawn=drawn)
        told = self.session.told(in_combat=isinstance(self.step, CombatStep) and not self.at_table)
        return Moment(pos, self.step, told, settings.guidance)

    async def draw(self, *, played: bool = False) -> None:
        """Show the game as it stands. Straight after a line that was `played`, that includes its news."""
        moment, now = self._moment(), who_is_on(self.pos)
        if self.tracker.key_map.answering != bool(self.step.answers):
            self.tracker.key_map.answering = bool(self.step.answers)
            self.refresh_bindings()
        handing = self.session.hand_over(self.step) if played and isinstance(self.step, TurnStep) else None
        if self._handing:
            self._handing.stop()
        self._handing = self.set_timer(_HAND_OVER_SECONDS + len(handing.meanwhile), self._hand_on) if handing else None
        self.table.hero = self.shown_hero or (now if now in self.pos.setup.heroes else actor(self.pos))
        self.top.state = saved_state(self.session)
        with self.app.batch_update():
            self.tracker.show_time(night=self.pos.time == "night")
            self.top.show_position(self.pos)
            self.notice.show_session(self.session)
            await self.stages.show(moment, at_table=self.at_table, handing=handing)
            self.table.hide_details()
            if played and self.stages.current is self.table:
                self.table.show_news(moment)

    async def _hand_on(self) -> None:
        """The hand-over stays as long as a question lies over it."""
        if self.app.screen is self:
            await self.draw()
        else:
            self._handing = self.set_timer(_HAND_OVER_SECONDS, self._hand_on)

    async def _changed(self) -> None:
        """The game is another now, so whatever the player was looking at gives way."""
        self.shown_hero, self.table.reach, self.at_table = "", 0, False
        if self.session.played and not self.session.notice and self.table.hides_the_log:
            self.session.notice = Notice(self.session.news())
        await self.draw(played=self.session.played)
        self._follow_hero()

    def _follow_hero(self) -> None:
        if space := self.pos.hero(actor(self.pos)).space:
            with self.prevent(MapView.CursorMoved):
                self.table.map.rest_cursor(self.pos.space(space).at)

    async def _tell(self, notice: Notice | None) -> None:
        self.session.notice = notice
        await self.draw()

    async def _look_at_table(self) -> None:
        if self.stages.current is not self.table and not self.pos.lone:
            self.at_table = True
            await self.draw()
            self._follow_hero()

    # From keys and clicks to the game

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.bar.display or (self.pos.lone and action not in IN_A_LONE_FIGHT):
            return False
        if action == "undo_turn":
            return not self.step.answers
        return action != "control" or Control(str(parameters[0])) in self.step.offered

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """While a question takes the letters, the footer shows the other keys."""
        found = super().active_bindings
        return {key: one for key, one in found.items() if not (self.step.answers and is_letter(key))}

    async def on_key(self, event: events.Key) -> None:
        """A letter answers an open question, and so does a digit that picks nothing."""
        typed = event.character or ""
        if self.bar.display or not event.is_printable:
            return
        if self.step.answers and (typed.isalpha() or (typed.isdecimal() and not self.step.placed)):
            event.stop()
            self._answer(typed)
        elif self._caps_lock.stops(typed, bound=any(event.key in keys for keys in self.tracker.key_map.keys.values())):
            event.stop()
            await self._tell(Notice(caps_lock.WARNING, "warn"))

    def on_paste(self, event: events.Paste) -> None:
        """Pasted text is never keys: it goes into the open question, or else into the command bar."""
        if self.step.answers and not self.bar.display:
            self._answer(", ".join(filter(None, map(printable, event.text.splitlines()))))
        else:
            self.bar.open(self.pos, self.bar.input.value if self.bar.display else "")
            self.bar.input.paste(event.text)

    def _answer(self, typed: str) -> None:
        if self.step.answers and (menu := self.step.answers.build(self.pos)):
            self._open_menu(replace(menu, typed=typed))

    def _ask_what_came_up(self) -> None:
        self._open_menu(self.session.revealed(unprompted=self.tracker.settings.naming))

    async def submit(self, line: str) -> bool:
        accepted = self.session.submit(line)
        await (self._changed() if accepted else self.draw())
        return accepted

    async def play(self, line: str, then: Build | None = None, *, waiting: bool = True) -> bool:
        """Play a line, and open what it leads to. While `waiting`, a pick that it would spoil is asked for first."""
        if self._changes_the_past(line):
            return False
        if waiting and not is_own_line(line) and (owing := owed.before_the_offers_change(self.pos, line)):
            self._open_menu(owing)
            return False
        if not await self.submit(line):
            if (notice := self.session.notice) and isinstance(notice.refusal, Unclear):
                await self._tell(None)
                self._open_menu(playing.clarifying(line, notice.refusal))
            return False
        if then and (menu := then(self.pos)):
            self._open_menu(menu)
        elif self.session.played:
            self._ask_what_came_up()
        return True

    async def action_go_on(self, line: str) -> None:
        await self.play(line, waiting=False)

    async def carry_out(self, act: Act | None) -> None:
        self.table.map.light(())
        match act:
            case Do(line, then):
                await self.play(line, then)
            case Type(start):
                self.bar.open(self.pos, start)
            case Open(build):
                self._open_menu(build(self.pos))
            case Ask(build):
                self.app.push_screen(FormDialog(build(self.pos), self.pos), self.carry_out)
            case Read(about):
                self._open(ArticlePage(self.pos, about))
            case Run(action, argument):
                await self.run_action(f"{action}({argument!r})" if argument else action)

    def _open(self, page: Screen[Act | None]) -> None:
        self.app.push_screen(page, self.carry_out)

    def _open_menu(self, menu: Menu | None) -> None:
        if menu:
            picker = Picker(menu, self.pos, self._light)
            fighting = isinstance(self.step, CombatStep) and self.stages.current is not self.table
            self._open(picker.set_class(fighting and not (self.table.folded or menu.asking or menu.numbered), "low"))

    def _light(self, about: About | None) -> None:
        self.table.light(self.pos, [about.id] if about and about.kind == "space" else [])

    async def action_control(self, control: str) -> None:
        await self.carry_out(self.step.offered[Control(control)].act)

    @on(Chosen)
    async def _clicked(self, message: Chosen) -> None:
        self.bar.action_close()
        await self.carry_out(message.act)

    @on(Pointed)
    def _pointed(self, message: Pointed) -> None:
        self.table.point(self.pos, message)

    @on(CommandBar.Entered)
    async def _typed(self, message: CommandBar.Entered) -> None:
        """Pasted lines are played in order. If one is refused, it and the rest stay in the bar."""
        *earlier, last = message.lines
        for index, line in enumerate(earlier):
            if not await self.submit(line):
                self.bar.open(self.pos, BREAK.join(message.lines[index:]))
                return
        word, _, rest = last.strip().partition(" ")
        if word.lower() == "rule":
            await self.carry_out(Run(Action.SEARCH, rest))
        else:
            self.bar.earlier += [last] if earlier else []
            await self.play(last)

    def _changes_the_past(self, line: str) -> bool:
        """If the line asks for that, start on it. One that is refused is left to be refused like any other."""
        try:
            request = self.session.table.request(line)
        except Refusal:
            return False
        if request:
            from tracker.tui.screens.history import revise

            revise(self.app, self.session.table, request, self._amend, preview=request.kind != "undo")
        return request is not None

    async def _amend(self, amendment: Amendment | None) -> None:
        if amendment:
            self.session.amend(amendment)
            await self._changed()

    async def action_undo(self) -> None:
        table = self.session.table
        if table.next_undone == self.session.last and steps.is_interleaved(table.history):
            self.action_undo_step()
        else:
            await self.submit("undo")

    def action_undo_step(self) -> None:
        self._open_menu(going_back.steps_menu(self.session.table.history, self.session.log))

    async def action_undo_turn(self) -> None:
        await self.play("undo turn")

    async def action_redo(self) -> None:
        await self.submit("redo")

    async def action_adjust(self, line: str) -> None:
        """A wound or a crystal goes to the hero who acts, whoever is being looked at, and the notice says so."""
        at_table = self.at_table
        if self.session.is_idle(line):
            await self._tell(Notice(f"{self.pos.name_of(actor(self.pos))} has none to lose.", "warn"))
        elif await self.submit(line):
            self.at_table = at_table
            await self._tell(Notice(f"{self.session.news()} {cap('undo')} undoes it.", "warn"))

    async def action_overrule(self) -> None:
        if (notice := self.session.notice) and notice.refusal and notice.refusal.overrulable:
            await self.play(f"{notice.line.partition('#')[0].rstrip(' ;')}!")

    def action_type(self) -> None:
        """After a refusal the bar opens with that line, to be mended."""
        refused = self.session.notice.line if self.session.notice else ""
        self.bar.open(self.pos, refused if refused in self.bar.earlier else "")

    def action_note(self) -> None:
        async def written(text: str | None) -> None:
            if text:
                menu = going_back.note_menu(self.session.table.history, text)
                await self.carry_out(Open(lambda _: menu) if menu else Do(f"note {text}"))

        self.app.push_screen(Prompt("A note for the log"), written)
