"""The fight planner's screen: name a hand, watch the plans come, and enter one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Footer, Input, Static
from textual.worker import Worker, WorkerState, get_current_worker

from tracker.advisor import planner
from tracker.advisor.planner import Chances, Holdings, Result
from tracker.advisor.planner.model import LONGEST_WALK
from tracker.guide import plans
from tracker.guide.holdings import Draft, Holding, Mana, mana_holding
from tracker.guide.plans import Advice
from tracker.rules import Position, Refusal
from tracker.rules.state.board import Space
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.screens.planner.answers import Answers, Enemies, Picked
from tracker.tui.screens.planner.holdings import FACES, Added, CardChooser, Dropped, Hand, ManaTable

LONGEST_SEARCH = 60
_TYPING_PAUSE = 0.25
"""A search waits this many seconds for the next card, so that a hand typed in one go starts only one."""


def _key(keys: str, action: str, description: str = "", shown_as: str | None = None) -> Binding:
    """It comes before the field for names, which keeps the focus, and gets the key if the action does not apply."""
    return Binding(keys, action, description, show=bool(description), key_display=shown_as, priority=True)


class PlannerScreen(Dialog[list[str] | None]):
    """Dismissed with the lines of the chosen plan. `line` starts the fight where `pos` is not in one.

    If the rules refuse that line now, the fight at `space` is planned as for a later turn, and cannot be entered.
    `earlier` is what was last named in this turn, less the cards of a plan that was entered.
    """

    CSS_PATH = "planner.tcss"
    AUTO_FOCUS = "NameInput"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        _key("enter", "add", "Add", "enter"),
        _key("enter", "clear"),
        _key("enter", "play", "Play it", "enter"),
        _key("enter", "play_to_draw", "Play to the draw", "enter"),
        _key("comma", "end_name"),
        _key("space", "end_word"),
        _key("right,tab", "point(1)"),
        _key("left,shift+tab", "point(-1)"),
        _key("down", "next_plan", "Next plan"),
        _key("down", "step(1)"),
        _key("up", "step(-1)"),
        _key("pagedown", "more", "More"),
        _key("pageup", "less"),
        _key("minus", "walk(-1)", "Walk", "- +"),
        _key("plus,equals_sign", "walk(1)"),
        _key("full_stop", "stop"),
        _key("backspace", "drop_last", "Remove", "bksp"),
        _key("backspace", "erase"),
        _key("0", "empty_hand"),
        *(_key(str(number), f"die('{face}')") for number, face in enumerate(FACES, 1)),
        _key("escape", "clear", "Clear"),
        _key("escape", "stop", "Stop"),
        _key("escape", "close", "Close"),
    ]

    @dataclass
    class Reported(Message):
        """A search is known by the event that stops it. `fraction` is None once it has ended."""

        search: Event
        found: Result | Chances | Refusal
        fraction: float | None

    def __init__(
        self,
        pos: Position,
        line: str = "",
        hand: Sequence[str] = (),
        space: Space | None = None,
        earlier: Draft | None = None,
    ) -> None:
        super().__init__()
        self.line = line
        self.fight = plans.foresee(pos, line, space)
        self.draft = Draft(self.fight.pos, hand, earlier)
        self.walk = self.fight.walk
        self.found: Result | Chances | Refusal | None = None
        self.fraction: float | None = None
        self.stop = Event()
        self.chosen_key = ""
        self.chooser = CardChooser(self.draft)
        self.answers = Answers(self.fight)

    @property
    def hand(self) -> list[str]:
        return self.draft.hand

    @property
    def advice(self) -> list[Advice]:
        return plans.advice(self.found) if isinstance(self.found, Result) else []

    @property
    def chosen(self) -> int:
        """The choice follows its key while the plans improve."""
        return next((index for index, one in enumerate(self.advice) if one.key == self.chosen_key), 0)

    def compose(self) -> ComposeResult:
        with Vertical(id="planner"):
            yield Static(id="title", markup=False)
            with Horizontal():
                with Vertical(id="cards"):
                    yield self.chooser
                    yield Hand()
                with Vertical():
                    if self.fight.enemies:
                        yield Enemies(self.fight.enemies)
                    yield ManaTable()
                    yield self.answers
            yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self.watch(self.answers.page, "show_vertical_scrollbar", self.refresh_bindings, init=False)
        self._search()

    def _search(self) -> None:
        """Start afresh, as the hand or the mana has changed."""
        self.stop.set()
        self.stop, self.found, self.fraction, self.chosen_key = Event(), None, None, ""
        if self.draft.named and not self.fight.problem:
            self.fraction = 0
            self.run_worker(
                partial(self._work, self.draft.holdings(), self.walk, self.stop), thread=True, exit_on_error=False
            )
        self.chooser.reset()
        walk = f"Move {self.walk}, then " if self.walk else ""
        self.query_one("#title", Static).update(walk + self.fight.title)
        self.query_one(Hand).show(self.draft)
        self.query_one(ManaTable).show(self.draft)
        self.answers.page.scroll_home(animate=False)
        self._show_answers()

    def _work(self, holdings: Holdings, walk: int, stop: Event) -> None:
        worker = get_current_worker()

        def report(found: Result | Chances | Refusal, fraction: float | None) -> None:
            self.post_message(self.Reported(stop, found, fraction))

        def cancelled() -> bool:
            return stop.is_set() or worker.is_cancelled

        if stop.wait(_TYPING_PAUSE):
            return report(Result(complete=False), None)
        search = planner.chances if self.fight.hidden else planner.plan
        try:
            pos = self.fight.pos
            report(search(pos, holdings, seconds=LONGEST_SEARCH, cancelled=cancelled, progress=report, move=walk), None)
        except Refusal as refusal:
            report(refusal, None)

    @on(Reported)
    def _reported(self, message: Reported) -> None:
        if message.search is self.stop:
            self.found, self.fraction = message.found, message.fraction
            self._show_answers()

    @on(Worker.StateChanged)
    def _worker_changed(self, message: Worker.StateChanged) -> None:
        """A fault in the advice must not close the game."""
        if message.state is WorkerState.ERROR:
            self.found = self.fraction = None
            self.answers.refuse(f"The planner failed ({type(message.worker.error).__name__}).")
            self.refresh_bindings()

    def _show_answers(self) -> None:
        if self.fight.problem:
            self.answers.refuse(self.fight.problem)
        elif isinstance(self.found, Refusal):
            self.answers.refuse(self.found.message)
        elif self.draft.named:
            self.answers.show(self.found, self.chosen, self.fraction)
        else:
            self.answers.ask()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        choosing, advice = self.chooser.choosing, self.advice
        match action:
            case "add":
                return self.chooser.highlighted is not None
            case "clear":
                return choosing
            case "play" | "play_to_draw":
                if choosing or not advice or not self.fight.playable:
                    return False
                return advice[self.chosen].pauses == (action == "play_to_draw")
            case "end_word":
                return not self.chooser.typed or self.chooser.name_is_whole
            case "next_plan":
                return len(advice) > 1 and not choosing
            case "more":
                return self.answers.page.show_vertical_scrollbar
            case "drop_last":
                return bool(self.hand) and not self.chooser.field.value
            case "empty_hand":
                return not self.draft.named
            case "close":
                return not choosing
            case "stop":
                return self.fraction is not None and not self.stop.is_set()
            case "walk":
                return bool(self.line)
        return True

    @on(Input.Changed)
    def _typed(self) -> None:
        self.refresh_bindings()

    @on(Added)
    def _added(self, message: Added) -> None:
        self._add(message.holding)

    @on(Dropped)
    def _dropped(self, message: Dropped) -> None:
        del self.hand[message.index : message.index + 1]
        self._search()

    @on(Picked)
    def _picked(self, message: Picked) -> None:
        if message.index < len(self.advice):
            self._choose(message.index)

    def _add(self, holding: Holding) -> None:
        self.draft.add(holding)
        self.chooser.settle()
        self._search()

    def _choose(self, index: int) -> None:
        self.chosen_key = self.advice[index % len(self.advice)].key
        self.chooser.reset()
        self.answers.page.scroll_home(animate=False)
        self._show_answers()

    def action_add(self) -> None:
        if holding := self.chooser.highlighted:
            self._add(holding)
        else:
            self.action_clear()

    def action_end_name(self) -> None:
        if self.chooser.typed:
            self.action_add()

    def action_end_word(self) -> None:
        self.action_end_name()

    def action_die(self, face: str) -> None:
        self._add(mana_holding(Mana.DIE, face))

    def action_drop_last(self) -> None:
        self.hand.pop()
        self._search()

    def action_erase(self) -> None:
        self.chooser.field.action_delete_left()

    def action_empty_hand(self) -> None:
        self.draft.said_empty = True
        self._search()

    def action_point(self, step: int) -> None:
        self.chooser.point(step)
        self.refresh_bindings()

    def action_next_plan(self) -> None:
        self.action_step(1)

    def action_step(self, step: int) -> None:
        """Among the cards while one is being chosen, else among the plans, or through the chances."""
        if self.chooser.choosing or not self.draft.named:
            self.action_point(step)
        elif self.advice:
            self._choose(self.chosen + step)
        else:
            self.answers.page.scroll_relative(y=step, animate=False)

    def action_more(self) -> None:
        self.answers.page.scroll_page_down(animate=False)

    def action_less(self) -> None:
        self.answers.page.scroll_page_up(animate=False)

    def action_stop(self) -> None:
        self.stop.set()
        self.refresh_bindings()

    def action_walk(self, step: int) -> None:
        self.walk = min(max(self.walk + step, 0), LONGEST_WALK)
        self._search()

    def action_play(self) -> None:
        chosen = self.advice[self.chosen]
        self.draft.spend(chosen.plan.certain_cards)
        self.found = None
        self.dismiss(chosen.lines(self.line))

    def action_play_to_draw(self) -> None:
        self.action_play()

    def action_clear(self) -> None:
        self.chooser.settle()
        self.chooser.reset()
        self.refresh_bindings()

    def action_close(self) -> None:
        self.dismiss(None)
