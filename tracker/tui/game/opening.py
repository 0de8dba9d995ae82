"""The menus and pages that open over a game."""

from __future__ import annotations

from dataclasses import replace

from tracker.advisor import volkare_odds
from tracker.guide import details, giving_up
from tracker.guide.acts import About, Act, Run
from tracker.guide.menus import hands, heroes, land, playing, table
from tracker.rules.engine.decide import actor
from tracker.table import Amendment
from tracker.tui.game import pages
from tracker.tui.game.looking import Looking
from tracker.tui.game.session import Notice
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


class Opening(Looking):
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

    def action_give_up(self) -> None:
        self._open_menu(giving_up.menu(self.pos))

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
        self._open(ScorePage(self.pos, self.session.table.history, self.session.game.path))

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

        async def amended(outcome: Amendment | Run | None) -> None:
            if isinstance(outcome, Amendment):
                await self._amend(outcome)
                self.action_history(str(outcome.number))
            else:
                await self.carry_out(outcome)

        session = self.session
        self.app.push_screen(HistoryScreen(session.table, session.log, int(number or session.last)), amended)

    def action_look_back(self, number: str = "") -> None:
        from tracker.tui.screens.look_back.screen import LookBack

        async def closed(act: Act | None) -> None:
            await self.draw()
            await self.carry_out(act)

        session = self.session
        self.app.push_screen(
            LookBack(session.table, int(number or session.last), self._amend, turned=self.table.map.turned), closed
        )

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
