"""The game screen's keys that change nothing but the view: heroes, tabs, settings and the map."""

from __future__ import annotations

from dataclasses import replace

from textual import on

from tracker.guide.acts import About, Action, Run
from tracker.guide.controls import Control
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import land
from tracker.guide.steps import combat
from tracker.guide.steps.combat import CombatStep
from tracker.rules.state.combat import Combat
from tracker.tui.game import pages
from tracker.tui.game.playing import Playing
from tracker.tui.game.session import Notice
from tracker.tui.game.stages import OWN_STAGES
from tracker.tui.keyboard.keymap import LAYOUTS, cap
from tracker.tui.map.widget import MapView
from tracker.tui.steps.table import TABS
from tracker.tui.widgets.messages import Pointed

_MOST_MOVE = 20


class Looking(Playing):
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
            await self.carry_out(Run(Action.HERO_MENU, hero))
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
