"""The game screen's commands: its menus, pages and advice."""

from pathlib import Path

from textual import on

from tracker.game.events import Cleared, Said
from tracker.game.keys import BOX
from tracker.guide import checklist, details, sheets
from tracker.guide.menus import heroes, joining, land, table
from tracker.guide.text import Do, Item, Key, Line, Menu, Open, Run, Span, dim, line, separated
from tracker.rules import Refusal
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.keys import enemies
from tracker.rules.state.sections import Turn
from tracker.storage import StorageError, free_path, printable, saves_folder
from tracker.table import Amendment, Reply, Table
from tracker.tui.dialogs.prompt import Prompt
from tracker.tui.game import history, keys
from tracker.tui.game.board import TABS
from tracker.tui.game.command_bar import CommandBar
from tracker.tui.game.playing import Playing
from tracker.tui.sheet import Checklist, Sheet
from tracker.wording import counted

_MOST_MOVE = 20
_TURN_STARTS = Cleared(Turn.ALL)


class GameScreen(Playing):
    """`first` names an action to run on opening. A screen that is `alone` quits the app when it is left."""

    BINDINGS = list(keys.GAME_KEYS)  # noqa: RUF012

    def __init__(self, table: Table, *, first: str = "", alone: bool = False) -> None:
        super().__init__(table)
        self.first = first
        self.alone = alone
        self.hands: dict[int, tuple[str, ...]] = {}
        """The hand last named to the planner, by the entry with which its turn began."""
        self._may_lose = False

    async def on_mount(self) -> None:
        zoom = self.tracker.settings.zoom
        self.board.map.zoom_level = None if zoom < 0 else zoom
        self.said = [*self.said, *(Said(f"Warning: {text}") for text in self.table.history.warnings)]
        if self.pos.packed:
            self.said = [*self.said, Said("This game was packed up: k shows how to set it up again.")]
        self.lay_out()
        self.follow_hero()
        if self.table.history.warnings:
            self._page("This file was damaged", [line(Span(text, "warn")) for text in self.table.history.warnings])
        if self.first:
            self.call_after_refresh(self.run_action, self.first)

    def on_unmount(self) -> None:
        self.game.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.bar.display:
            return False
        return not self.pos.lone or action in (*keys.LONE, "select", "point", "read", "search", "nothing", "save_as")

    def _page(self, title: str, lines: list[Line], page_keys: list[Key] | None = None) -> None:
        self.app.push_screen(Sheet(title, lines, page_keys or ()), self.carry_out)

    def _tell(self, text: str) -> None:
        self.show_reply(Reply((Said(printable(text)),)))

    def _refuse(self, text: str) -> None:
        self.refused = "", Refusal(text)
        self.draw_step()

    @on(CommandBar.Entered)
    def _typed(self, message: CommandBar.Entered) -> None:
        """Two lines open a page here instead of answering at once: `rule` and `amend`."""
        word, _, rest = message.line.strip().partition(" ")
        self.bar.close()
        if word.lower() == "rule":
            self.action_rules(rest)
        elif word.lower() == "amend":
            sheet, amendment = history.preview(self.table, rest)
            self.app.push_screen(sheet, lambda act: self._amend(amendment if act else None))
        else:
            self.submit(message.line)

    def _amend(self, amendment: Amendment | None) -> None:
        if amendment:
            self.show_reply(self.table.amend(amendment))

    def action_type(self, start: str = "") -> None:
        """After a refusal the bar opens with that line, to be mended."""
        self.bar.open(
            self.pos, start or (self.refused[0] if self.refused and self.refused[0] in self.bar.earlier else "")
        )

    def action_overrule(self) -> None:
        if self.refused and self.refused[1].overrulable:
            self.submit(f"{self.refused[0].partition('#')[0].rstrip(' ;')}!")

    def action_nothing(self) -> None:
        """What a menu's way out does."""

    def action_hero_menu(self, hero: str = "") -> None:
        self.open_menu(heroes.menu(self.pos, hero or self.shown_hero or actor(self.pos)))

    def action_offers(self) -> None:
        self.open_menu(table.offers_menu(self.pos))

    def action_space(self) -> None:
        self.open_menu(land.menu(self.pos, self.board.map.cursor))

    def action_correct(self) -> None:
        self.open_menu(table.menu(self.pos))

    def action_join(self) -> None:
        self.open_menu(joining.form(self.pos))

    def action_palette(self) -> None:
        self.open_menu(Menu("All commands", keys.palette(self.step, lone=self.pos.lone)))

    def action_help(self) -> None:
        self._page("Help", keys.help_lines(self.pos, self.step, ascii_only=self.tracker.ascii_only))

    def action_rules(self, typed: str = "") -> None:
        """Straight after a refusal, this opens the rule that stood in the way."""
        if self.refused and self.refused[1].topic and not typed:
            self.action_read(f"topic {self.refused[1].topic}")
        else:
            self.action_search(typed)

    def action_search(self, typed: str = "") -> None:
        self.open_menu(details.rules_menu(self.pos.catalog, None if self.pos.lone else self.pos.setup.sets, typed))

    def action_read(self, subject: str) -> None:
        kind, _, key = subject.partition(" ")
        title, lines = details.details(self.pos, (kind, key))
        related = [
            Span(name, "title", Run("read", f"topic {one}"))
            for one, name in details.related(self.pos, (kind, key)).items()
        ]
        spaced = [part for paragraph in lines for part in (line(), paragraph)][1:]
        spaced += [line(), line(dim("See also: "), separated(related))] if related else []
        self._page(title, spaced, [Key(("slash",), "search the rules", Run("search"))])

    def action_tab(self, tab: str = "") -> None:
        if self.board.folded:
            self.board.show_tab(tab or TABS[(TABS.index(self.board.tab) + 1) % len(TABS)])
        else:
            everyone = self.pos.setup.heroes
            self.action_hero(everyone[(everyone.index(self.shown_hero or actor(self.pos)) + 1) % len(everyone)])

    def action_zoom(self, step: int) -> None:
        if step:
            self.board.map.zoom(step)
        else:
            self.board.map.zoom_level = None
        level = self.board.map.zoom_level
        self.tracker.settings.zoom = -1 if level is None else level
        self.tracker.settings.save()

    def action_reach(self, points: str = "") -> None:
        if not points:
            items = [Item(str(count), Run("reach", str(count))) for count in range(1, _MOST_MOVE + 1)]
            self.open_menu(Menu(f"Reach by {self.pos.time}: how many move points?", items, start=5))
            return
        self.reach, self.board.tab = int(points), "map"
        self.draw()

    def _space_in_question(self) -> Space | None:
        """Where the combat's unnamed tokens lie, or the combat's own space; else the one under the cursor."""
        pos = self.pos
        if not in_combat(pos):
            return pos.board.by_hex.get(self.board.map.cursor)
        asked = question.place if (question := agenda.blocking(pos)) else BOX
        return pos.board.spaces.get(enemies.member(asked)) or Combat(pos).space

    def action_odds(self) -> None:
        if space := self._space_in_question():
            lines = details.what_might_be(self.pos, self.pos.hero(actor(self.pos)), space)
            self._page(f"What might be at {space.name}", lines, [Key(("f",), "plan the fight", Run("plan"))])

    def action_dummy(self) -> None:
        if self.pos.terms.dummy:
            self._page("The dummy", details.dummy_lines(self.pos), [Key(("c",), "correct it", Open(table.dummy_menu))])
        else:
            self._refuse("This game has no dummy.")

    def action_scenario(self) -> None:
        terms = self.pos.terms
        lines = [line(Span(terms.goal_text, "strong")), line(terms.special_text), line()]
        lines += [line(text, hang=2) for text in self.pos.special.status(self.pos)]
        self._page(self.pos.book.title, lines, [Key(("c",), "correct something", Open(table.menu))])

    def action_plan(self) -> None:
        from tracker.tui.planner import PlannerScreen

        opening = "" if in_combat(self.pos) else land.fight_line(self.pos, self.board.map.cursor)
        if not opening and not in_combat(self.pos):
            self._refuse("Put the cursor on an enemy or a site to plan a fight there.")
            return
        turn = next(
            (
                number
                for number in range(len(self.table.entries) - 1, 0, -1)
                if _TURN_STARTS in self.table.entries[number].events
            ),
            0,
        )
        planner = PlannerScreen(self.pos, opening, self.hands.get(turn, ()), self._space_in_question())

        def enter(lines: list[str] | None) -> None:
            self.hands = {turn: tuple(planner.hand)}
            if lines:
                self.submit("; ".join(lines))

        self.app.push_screen(planner, enter)

    def action_rehearse(self, verdict: str = "") -> None:
        tried = len(self.table.entries) - len(self.game.entries)
        if self.table is self.game:
            self.table = self.game.rehearsal()
            self._tell("Rehearsal: nothing is saved until you keep it, with t.")
        elif tried and not verdict:
            lines = [line(entry.line) for entry in self.table.entries[-tried:]]
            ways = [
                Key(("k",), "keep it", Run("rehearse", "keep"), "good"),
                Key(("d",), "drop it", Run("rehearse", "drop"), "warn"),
            ]
            self._page(f"This rehearsal has {counted(tried, 'line')}", lines, ways)
        else:
            rehearsal, self.table = self.table, self.game
            dropped = Reply((Said("The rehearsal is dropped."),))
            self.show_reply(self.game.keep(rehearsal) if verdict == "keep" else dropped)

    def action_history(self, number: str = "") -> None:
        self.app.push_screen(history.HistoryScreen(self.table, int(number or len(self.table.entries) - 1)), self._amend)

    def action_score(self) -> None:
        self._page(
            "Final score" if self.pos.over else "Score",
            sheets.score(self.pos),
            [Key(("c",), "write the chronicle", Run("export"))],
        )

    def action_checklist(self) -> None:
        sections = [("", checklist.setting_up(self.table.history.position_at(0)), "")]
        self.app.push_screen(
            Checklist("Set up the table", sections, [Key(("enter",), "play", Run("nothing"), "good")]),
            lambda _: self.board.show_news(),
        )

    def action_pack(self) -> None:
        from tracker.reports import pack

        sections = [(one.title, one.items, one.figure) for one in pack.sheet(self.table.history, notation=False)]
        page = joining.page(heroes.pack, Item("Done: back to the sheet", Run("pack"), tone="good"))
        ways = [
            Key(("w",), "write down the cards", Open(page)),
            Key(("p",), "write it to a file, to print", Run("print_pack")),
        ]
        self.app.push_screen(Checklist("Pack up, and set up again", sections, ways), self.carry_out)

    def _beside_the_save(self, ending: str) -> Path:
        path = self.game.path or saves_folder() / "demo.toml"
        return path.with_name(path.stem + ending)

    def action_print_pack(self) -> None:
        from tracker.reports import pack
        from tracker.storage import write_atomic

        path = self._beside_the_save(" pack-up.txt")
        try:
            write_atomic(path, pack.text(self.table.history).encode())
            self._tell(f"The sheet is written to {path}.")
        except StorageError as error:
            self._refuse(str(error))

    def action_export(self) -> None:
        self.app.push_screen(
            Prompt("Write the chronicle to (.html, .md or .txt)", str(self._beside_the_save(".html"))), self._export
        )

    def _export(self, name: str | None) -> None:
        from tracker.reports import chronicle

        if name:
            try:
                warnings = chronicle.export(self.table.history, Path(name).expanduser())
                self._tell(" ".join([f"The chronicle is written to {name}.", *warnings]))
            except (StorageError, Refusal, RuntimeError) as error:
                self._refuse(str(error))

    def action_save_as(self) -> None:
        if not self.pos.lone:
            folder = Path.home() if self.game.unsaved else saves_folder()
            prompt = Prompt("Go on in a new file", str(free_path(folder, self._beside_the_save("").name)))
            self.app.push_screen(prompt, lambda name: self.carry_out(Do(f"save {name}") if name else None))

    def warn_of_unsaved(self) -> bool:
        """Ask before lines are lost. True if it has asked."""
        if self._may_lose or not (self.game.unsaved or len(self.table.entries) > len(self.game.entries)):
            return False
        saving = Run("save_as") if self.game.unsaved else Run("rehearse", "keep")
        ways = [
            Key(("enter",), "save them", saving, "good"),
            Key(("x",), "leave and lose them", Run("leave", "anyway"), "warn"),
        ]
        self._page("Some lines are not saved", [line(self.game.unsaved or "A rehearsal is under way.")], ways)
        return True

    def action_leave(self, anyway: str = "") -> None:
        self._may_lose = bool(anyway)
        if self.warn_of_unsaved():
            return
        if self.alone:
            self.app.exit()
        else:
            self.dismiss()
