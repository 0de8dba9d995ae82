"""The screen on which a game is played: keys and clicks become lines, and the stage shows what follows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events, on
from textual.app import ComposeResult
from textual.binding import ActiveBinding, BindingType
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer

from tracker.advisor import volkare_odds
from tracker.guide import details, going_back
from tracker.guide.acts import About, Act, Action, Ask, Do, Open, Read, Run, Type
from tracker.guide.controls import Control
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import hands, heroes, land, owed, playing, table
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
from tracker.saves import elsewhere
from tracker.shell import Steady
from tracker.storage import free_path, printable, saves_folder, typed_path
from tracker.table import Amendment, Table, is_own_line, steps
from tracker.tui import ink
from tracker.tui.bindings import GAME_BINDINGS, IN_A_LONE_FIGHT
from tracker.tui.dialogs.form import FormDialog
from tracker.tui.dialogs.picker import Picker
from tracker.tui.dialogs.prompt import Prompt
from tracker.tui.game import exports, pages
from tracker.tui.game.command_bar import BREAK, CommandBar
from tracker.tui.game.notice import NoticeLine, saved_state
from tracker.tui.game.palette import GameCommands
from tracker.tui.game.session import Notice, Session
from tracker.tui.game.stages import OWN_STAGES, Stages
from tracker.tui.keyboard import caps_lock
from tracker.tui.keyboard.keymap import LAYOUTS, cap, is_letter
from tracker.tui.map.widget import MapView
from tracker.tui.panels.top_line import TopLine
from tracker.tui.screens.pages.article import ArticlePage
from tracker.tui.screens.pages.dummy import DummyPage
from tracker.tui.screens.pages.help import HelpPage
from tracker.tui.screens.pages.odds import OddsPage
from tracker.tui.screens.pages.offer_cards import OfferCards
from tracker.tui.screens.pages.packing import PackUpPage
from tracker.tui.screens.pages.scenario import ScenarioPage
from tracker.tui.screens.pages.score import ScorePage
from tracker.tui.screens.pages.setting_up import SetUpPage
from tracker.tui.screens.pages.volkare import VolkarePage
from tracker.tui.steps.stage import Moment
from tracker.tui.steps.table import TABS
from tracker.tui.widgets.details import details_content
from tracker.tui.widgets.messages import Chosen, Pointed

if TYPE_CHECKING:
    from tracker.guide.acts import Build
    from tracker.guide.holdings import Draft
    from tracker.tui.app import TrackerApp

_ALL_PANELS, _ROOMY = (110, 32), (140, 44)
"""The sizes from which all panels show at once, and from which they show more."""
_HAND_OVER_SECONDS = 3
"""How long the hand-over stays, with a second more for each sentence on it."""
_MOST_MOVE = 20


class GameScreen(Steady, Screen[None]):
    """`first` names an action to run on opening. A screen that is `alone` quits the app when it is left."""

    CSS_PATH: ClassVar = ["game.tcss", "../steps/table.tcss", "../steps/walk_through.tcss"]
    BINDINGS: ClassVar[list[BindingType]] = list(GAME_BINDINGS)
    COMMANDS: ClassVar = {GameCommands}
    AUTO_FOCUS = ""
    ALLOW_SELECT = False

    def __init__(self, table: Table, *, first: str = "", alone: bool = False) -> None:
        super().__init__()
        self.session, self.first, self.alone = Session(table), first, alone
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

    async def on_mount(self) -> None:
        settings, warnings = self.tracker.settings, self.session.table.history.warnings
        self.table.map.zoom_level, self.table.map.turned = None if settings.zoom < 0 else settings.zoom, settings.turned
        if self.pos.packed:
            self.session.notice = Notice(f"This game was packed up: {cap('pack')} shows how to set it up again.")
        if self.session.game.path:
            elsewhere.remember(self.session.game.path)
        faults = self.tracker.use_keys()
        await self.on_resize()
        self._follow_hero()
        if faults:
            self._open(pages.faulty_settings(faults))
        if warnings:
            self._open(pages.damaged(warnings))
        if self.first:
            self.call_after_refresh(self.run_action, self.first)

    def on_unmount(self) -> None:
        self.session.game.close()

    async def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width < _ALL_PANELS[0] or height < _ALL_PANELS[1], "folded")
        self.set_class(width >= _ROOMY[0] and height >= _ROOMY[1], "roomy")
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
            picker = Picker(
                menu, self.pos, lambda about: self._light([about.id] if about and about.kind == "space" else [])
            )
            fighting = isinstance(self.step, CombatStep) and self.stages.current is not self.table
            self._open(picker.set_class(fighting and not (self.table.folded or menu.asking or menu.numbered), "low"))

    def _light(self, spaces: Sequence[str]) -> None:
        self.table.map.light([space.at for name in spaces if (space := self.pos.board.spaces.get(name))])

    async def action_control(self, control: str) -> None:
        await self.carry_out(self.step.offered[Control(control)].act)

    @on(Chosen)
    async def _clicked(self, message: Chosen) -> None:
        self.bar.action_close()
        await self.carry_out(message.act)

    @on(Pointed)
    def _pointed(self, message: Pointed) -> None:
        self._light(message.spaces)
        found = details.details(self.pos, message.about) if message.about else None
        message.widget.tooltip = ink.lines([ink.heading(found.title), details_content(found)]) if found else None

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
            self.action_search(rest)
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
        if steps.is_interleaved(self.session.table.history):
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
        if await self.submit(line):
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

    # Looking around

    async def action_nothing(self) -> None:
        """The way out of a menu, a page or the hand-over."""
        await self.draw()

    async def action_clear(self) -> None:
        self.table.reach, self.at_table = 0, False
        self.table.remove_class("whole-map")
        await self._tell(None)

    async def action_hero(self, hero: str) -> None:
        """The first click on a name shows that hero in full, and the second opens the hero's menu."""
        if hero == self.table.hero:
            self.action_hero_menu(hero)
        else:
            self.shown_hero = hero
            await self.draw()

    async def action_tab(self, tab: str = "") -> None:
        """From a stage to the table; there through the folded panels or the heroes; and back to any stage."""
        staged, everyone = type(self.step) in OWN_STAGES, self.pos.setup.heroes
        if self.stages.current is not self.table:
            self.table.show_tab("map")
            await self._look_at_table()
            return
        if self.table.folded:
            following = TABS[(TABS.index(self.table.tab) + 1) % len(TABS)]
            self.at_table = staged and (bool(tab) or following != "map")
            self.table.show_tab(next((one for one in TABS if one == tab), following))
        elif staged:
            self.at_table = False
        else:
            self.shown_hero = everyone[(everyone.index(self.table.hero) + 1) % len(everyone)]
        await self.draw()

    async def action_select(self, row: str) -> None:
        self.selection = self.selection.choosing(row)
        await self.draw()

    async def action_point(self, row: str) -> None:
        self.selection = replace(self.selection, row=row)
        await self.draw()

    def action_scroll_panels(self, direction: int) -> None:
        self.stages.current.turn_page(direction)

    async def action_toggle_guidance(self) -> None:
        self.tracker.remember(guidance=not self.tracker.settings.guidance)
        await self.draw()

    async def action_toggle_naming(self) -> None:
        self.tracker.remember(naming=not self.tracker.settings.naming)
        asked = (
            "asked for at once" if self.tracker.settings.naming else f"left unnamed until {cap(Control.NAME_OFFERS)}"
        )
        await self._tell(Notice(f"What is revealed is now {asked}."))

    async def action_layout(self, layout: str = "") -> None:
        if not layout:
            self._open_menu(Menu("Keyboard layout", [Item(one.upper(), Run(Action.LAYOUT, one)) for one in LAYOUTS]))
            return
        self.tracker.remember(layout=layout)
        if faults := self.tracker.use_keys():
            self._open(pages.faulty_settings(faults))
        await self.draw()

    # The map

    async def action_arrow(self, dx: int, dy: int) -> None:
        if isinstance(self.step, CombatStep) and self.selection.row and self.stages.current is not self.table:
            rows = list(combat.rows(Combat(self.pos)))
            await self.action_point(rows[(rows.index(self.selection.row) + dx + dy) % len(rows)])
        elif not self.pos.lone:
            await self._look_at_table()
            with self.prevent(MapView.CursorMoved):  # so that the details are painted in the same frame as the cursor
                self.table.map.move_cursor(dx, dy)
            self.table.show_space(self.pos, self.table.map.cursor)

    def action_pan(self, dx: int, dy: int) -> None:
        self.table.map.pan(dx, dy)

    async def action_whole_map(self) -> None:
        whole = self.stages.current is not self.table or not self.table.has_class("whole-map")
        self.table.set_class(whole, "whole-map")
        self.table.show_tab("map")
        self.at_table = whole
        await self.draw()

    async def action_turn_map(self) -> None:
        self.table.map.turned = not self.table.map.turned
        self.tracker.remember(turned=self.table.map.turned)
        await self.draw()

    def action_zoom(self, step: int) -> None:
        if step:
            self.table.map.zoom(step)
        else:
            self.table.map.zoom_level = None
        level = self.table.map.zoom_level
        self.tracker.remember(zoom=-1 if level is None else level)

    async def action_reach(self, points: str = "") -> None:
        if not points:
            items = [Item(str(count), Run(Action.REACH, str(count))) for count in range(1, _MOST_MOVE + 1)]
            self._open_menu(Menu(f"Reach by {self.pos.time}: how many move points?", items, start=5))
            return
        self.table.reach, self.at_table = int(points), True
        self.table.show_tab("map")
        await self.draw()

    @on(MapView.CursorMoved)
    def _cursor_moved(self, message: MapView.CursorMoved) -> None:
        if self.table.map.is_mouse_over:
            self.table.show_space(self.pos, message.at)

    @on(MapView.Pointed)
    def _space_pointed(self, message: MapView.Pointed) -> None:
        space = self.pos.board.by_hex.get(message.at) if message.at else None
        self._pointed(Pointed(self.table.map, About("space", space.name) if space else None))

    @on(MapView.Chosen)
    async def _space_chosen(self, message: MapView.Chosen) -> None:
        going = land.going(self.pos, message.at)
        await self.carry_out(going.act if going else Run(Action.SPACE))

    # Menus and pages

    def action_hero_menu(self, hero: str = "") -> None:
        self._open_menu(heroes.menu(self.pos, hero or self.shown_hero or actor(self.pos)))

    def action_play_card(self, name: str = "") -> None:
        self._open_menu(replace(playing.menu(self.pos, self.shown_hero), typed=name.replace("-", " ")))

    def action_hand(self, hero: str = "") -> None:
        self._open_menu(hands.menu(self.pos, hero or self.shown_hero or actor(self.pos)))

    def action_offers(self) -> None:
        self._open_menu(table.offers_menu(self.pos))

    def action_space(self) -> None:
        self._open_menu(land.menu(self.pos, self.table.map.cursor))

    def action_correct(self) -> None:
        self._open_menu(table.menu(self.pos))

    def action_catch_up(self) -> None:
        from tracker.tui.screens.catch_up.screen import CatchUpScreen

        async def play_on(act: Act | None) -> None:
            self.session.played = False
            await self._changed()
            await self.carry_out(act)

        self.app.push_screen(CatchUpScreen(self.session, turned=self.table.map.turned), play_on)

    def action_search(self, typed: str = "") -> None:
        self._open_menu(details.rules_menu(self.pos.catalog, None if self.pos.lone else self.pos.setup.sets, typed))

    def action_rules(self) -> None:
        """Straight after a refusal, this opens the rule that stood in the way."""
        if (notice := self.session.notice) and notice.refusal and notice.refusal.topic:
            self._open(ArticlePage(self.pos, About("topic", notice.refusal.topic)))
        else:
            self.action_search()

    def action_offer_cards(self) -> None:
        self._open(OfferCards(self.pos))

    def action_help(self) -> None:
        self._open(HelpPage(self.pos, list(self.step.offered.values())))

    def action_score(self) -> None:
        self._open(ScorePage(self.pos))

    def action_scenario(self) -> None:
        self._open(ScenarioPage(self.pos))

    def action_checklist(self) -> None:
        async def closed(act: Act | None) -> None:
            await self.carry_out(act)
            if act is None:
                self._ask_what_came_up()

        self.app.push_screen(SetUpPage(self.session.table.history), closed)

    def action_pack(self) -> None:
        self._open(PackUpPage(self.session.table.history))

    def action_history(self, number: str = "") -> None:
        """After a change the history comes back, since one mistake seldom comes alone."""
        from tracker.tui.screens.history.screen import HistoryScreen

        async def amended(amendment: Amendment | None) -> None:
            await self._amend(amendment)
            if amendment:
                self.action_history(str(amendment.number))

        session = self.session
        self.app.push_screen(HistoryScreen(session.table, session.log, int(number or session.last)), amended)

    async def action_dummy(self) -> None:
        if self.pos.terms.dummy:
            self._open(DummyPage(self.pos))
        elif volkare_odds.marches(self.pos):
            self._open(VolkarePage(self.pos))
        else:
            await self._tell(Notice("This game has no dummy.", "bad"))

    def action_odds(self) -> None:
        if space := pages.space_in_question(self.pos, self.table.map.cursor):
            self._open(OddsPage(self.pos, self.pos.hero(actor(self.pos)), space))

    async def action_plan(self) -> None:
        turn = self.session.turn_started_at(), actor(self.pos)
        planner = pages.planner(self.pos, self.table.map.cursor, self.drafts.get(turn))
        if planner is None:
            await self._tell(Notice("Put the cursor on an enemy or a site to plan a fight there.", "bad"))
            return

        async def enter(lines: list[str] | None) -> None:
            self.drafts = {turn: planner.draft}
            if lines:
                await self.play("; ".join(lines))

        self.app.push_screen(planner, enter)

    async def action_rehearse(self, verdict: str = "") -> None:
        if self.session.table is self.session.game:
            self.session.rehearse()
        elif self.session.rehearsed and not verdict:
            self._open(pages.rehearsal(self.session))
            return
        else:
            self.session.end_rehearsal(keep=verdict == "keep")
        await self._changed()

    # Files, and leaving

    async def action_print_pack(self) -> None:
        path = exports.beside_the_save(self.session.game, " pack-up.txt")
        await self._tell(exports.write_pack_sheet(self.session.table, path))

    def action_export(self) -> None:
        prompt = Prompt(
            "Write the chronicle to (.html, .md or .txt)", str(exports.beside_the_save(self.session.game, ".html"))
        )
        self.app.push_screen(
            prompt, lambda name: self._tell(exports.write_chronicle(self.session.table, name) if name else None)
        )

    def action_save_as(self) -> None:
        game = self.session.game
        path = free_path(Path.home() if game.unsaved else saves_folder(), exports.beside_the_save(game, "").name)
        self.app.push_screen(
            Prompt("Go on in a new file", str(path)),
            lambda name: self.carry_out(Do(f'save "{typed_path(name)}"') if name else None),
        )

    def warn_of_unsaved(self) -> bool:
        """Ask before lines are lost. True if it has asked."""
        if self._may_lose or not (self.session.game.unsaved or self.session.rehearsed):
            return False
        self._open(pages.unsaved(self.session))
        return True

    def action_leave(self, anyway: str = "") -> None:
        self._may_lose = bool(anyway)
        if self.warn_of_unsaved():
            return
        if self.alone:
            self.app.exit(message=pages.farewell(self.session))
        else:
            self.dismiss()
