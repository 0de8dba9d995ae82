"""The fight planner's screen: name a hand, watch the plans come, and enter one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from threading import Event

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.worker import Worker, WorkerState, get_current_worker

from tracker.advisor import planner
from tracker.advisor.planner import Chances, Holdings, Plan, Result
from tracker.advisor.planner.model import MANA_COLORS
from tracker.guide import text
from tracker.guide.plans import chance_lines, plan_lines
from tracker.guide.text import Action, Key, Line, Run, Span, dim, key_line
from tracker.notation.names import handles
from tracker.rules import Position, Refusal
from tracker.rules.engine.decide import actor
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.supply import piles
from tracker.tui.dialogs.dialog import Popup
from tracker.tui.holdings import HoldingsForm
from tracker.tui.panel import Panel
from tracker.tui.wrapping import rows_of
from tracker.wording import counted, joined

LONGEST_SEARCH = 60
_MOVES = {
    "right": Run("point", "1"),
    "tab": Run("point", "1"),
    "left": Run("point", "-1"),
    "shift+tab": Run("point", "-1"),
    "down": Run("step", "1"),
    "up": Run("step", "-1"),
    "pagedown": Run("scroll", "8"),
    "pageup": Run("scroll", "-8"),
    "full_stop": Run("stop"),
    **{str(number): Run("die", face) for number, face in enumerate(MANA_COLORS, 1)},
}


class Answers(Panel):
    """Its height changes with the rows that the hand and the choices take."""

    class Resized(Message):
        pass

    def on_resize(self) -> None:
        self.post_message(self.Resized())


class PlannerScreen(Popup[list[str] | None]):
    """Dismissed with the lines of the chosen plan. `line` starts the fight where `pos` is not in one.

    If the rules refuse that line now, the fight at `space` is planned as for a later turn, and cannot be entered.
    `hand` is the hand as last named, less the cards of a plan that was entered.
    """

    DEFAULT_CSS = """
    PlannerScreen {
        align: center middle;
        Vertical {
            width: 110; max-width: 100%; height: 100%; max-height: 28;
            border: round $primary; border-title-style: bold; background: $surface;
        }
        #holdings { height: auto; margin: 0 1; }
    }
    """

    @dataclass
    class Reported(Message):
        """A search is known by the event that stops it. `fraction` is None once it has ended."""

        search: Event
        found: Result | Chances
        fraction: float | None

    def __init__(self, pos: Position, line: str = "", hand: Sequence[str] = (), space: Space | None = None) -> None:
        super().__init__()
        self.line, self.problem = line, ""
        self.pos, self.playable = pos, True
        try:
            self._foresee(space)
        except Refusal as refusal:
            self.problem = refusal.message
        self.hero = self.pos.hero(actor(self.pos))
        self.label = ""
        self.found: Result | Chances | None = None
        self.fraction: float | None = None
        self.stop = Event()
        self.form = HoldingsForm(self.pos, hand)
        self.answers = Answers(frame="rule")

    @property
    def hand(self) -> list[str]:
        return self.form.hand

    def _foresee(self, space: Space | None) -> None:
        try:
            self.pos = planner.prospect(self.pos, self.line) if self.line else self.pos
        except Refusal:
            if space is None:
                raise
            self.pos, self.playable = planner.prospect_at(self.pos, space), False

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = Content(self._title())
            yield self.form
            yield self.answers

    def _title(self) -> str:
        if self.problem:
            return "Fight planner"
        unknown = Counter(piles.noun(pile) for _, pile in planner.awaited(self.pos))
        known = [token for place in Combat(self.pos).sources for token in self.pos.game.at(place)]
        names = [self.pos.enemy(token).name for token in known if token in self.pos.catalog.enemies]
        names += [counted(count, noun) for noun, count in unknown.items()]
        names = names if unknown else [foe.name for foe in Combat(self.pos).living]
        title = f"{self.hero.name} against {joined(names)}"
        return (
            title if len(title) < 70 else f"{self.hero.name} against {len(Combat(self.pos).living) or 'many'} enemies"
        )

    def on_mount(self) -> None:
        self._search()

    @on(Answers.Resized)
    def _resized(self) -> None:
        self._draw(keep=None)

    def _search(self) -> None:
        """Start afresh, as the hand or the mana has changed."""
        self.stop.set()
        self.stop, self.found, self.label = Event(), None, ""
        if not self.problem:
            self.fraction = 0
            self.run_worker(partial(self._work, self.form.holdings(), self.stop), thread=True, exit_on_error=False)
        self._draw()

    def _work(self, holdings: Holdings, stop: Event) -> None:
        worker = get_current_worker()

        def report(found: Result | Chances, fraction: float | None) -> None:
            self.post_message(self.Reported(stop, found, fraction))

        def cancelled() -> bool:
            return stop.is_set() or worker.is_cancelled

        search = planner.chances if planner.awaited(self.pos) else planner.plan
        report(search(self.pos, holdings, seconds=LONGEST_SEARCH, cancelled=cancelled, progress=report), None)

    @on(Reported)
    def _reported(self, message: Reported) -> None:
        if message.search is self.stop:
            self.found, self.fraction = message.found, message.fraction
            self._draw(keep=None)

    @on(Worker.StateChanged)
    def _worker_changed(self, event: Worker.StateChanged) -> None:
        if event.state is WorkerState.ERROR:
            error = event.worker.error
            self.problem = (
                error.message if isinstance(error, Refusal) else f"The planner failed ({type(error).__name__})."
            )
            self.found = self.fraction = None
            self._draw()

    @property
    def plans(self) -> list[Plan]:
        return self.found.plans if isinstance(self.found, Result) else []

    @property
    def chosen(self) -> int:
        """The choice follows its label while the plans improve."""
        return next((index for index, key in enumerate(self._labels()) if key == self.label), 0)

    def _labels(self) -> list[str]:
        return handles(plan.label for plan in self.plans)

    def _status(self) -> list[Line]:
        if self.fraction is not None:
            filled = round(20 * self.fraction)
            return [
                text.line(Span("█" * filled, "title"), dim("░" * (20 - filled) + " Searching; there may be better."))
            ]
        if self.found and not self.found.complete:
            return [text.line(Span("The search is not complete: there may be better.", "warn"))]
        return []

    def _keys(self, *, overflows: bool) -> list[Key]:
        keys = [Key(("enter",), "add", Run("confirm"))] if self.form.pointer is not None else []
        if self.plans and self.playable and not keys:
            keys.append(
                Key(("enter",), "play to the draw" if self.plans[self.chosen].assumed else "play it", Run("enter"))
            )
        keys += [Key(("down",), "next plan", Run("step", "1"))] if len(self.plans) > 1 else []
        keys += [Key(("pgdn",), "more", Run("scroll", "8"))] if overflows else []
        keys += [Key((".",), "stop", Run("stop"))] if self.fraction is not None else []
        keys += [Key(("bksp",), "remove", Run("erase"))] if self.hand and len(keys) < 3 else []
        return [*keys, Key(("escape",), "clear" if self.form.typed else "close", Run("back"))]

    def _draw(self, keep: int | None = 0) -> None:
        found, lines = self.found, ([text.line(Span(self.problem, "bad"))] if self.problem else [])
        if isinstance(found, Chances):
            lines = chance_lines(self.pos, found)
        elif found:
            lines = plan_lines(found.plans, self.chosen)
        if found and found.notes:
            lines += [text.line(), *(text.line(dim(note)) for note in found.notes)]
        self.form.draw()
        title = "Chances" if planner.awaited(self.pos) else "Plans"
        title += " for a later turn" if not self.playable else ""
        self.answers.heading = title + (", from a complete search" if found and found.complete else "")
        status, room = self._status(), self.answers.room
        overflows = bool(room) and len(rows_of([*lines, *status], room.width)) >= room.height
        self.answers.show(lines, [*status, key_line(self._keys(overflows=overflows))], keep=keep)

    def _type(self, typed: str) -> None:
        self.form.narrow(typed)
        self._draw(keep=None)

    def _enter(self) -> None:
        """A summoned token is drawn for real, so a plan that assumes one is entered only up to the draw."""
        plan = self.plans[self.chosen]
        for card in plan.certain_cards:
            self.hand.remove(card)
        self.dismiss([*([self.line] if self.line else []), *plan.certain, *(["phase block"] if plan.assumed else [])])

    def _carry_out(self, act: Run) -> None:
        match act.action:
            case "confirm" if self.form.pointer is not None:
                self._carry_out(self.form.highlighted())
            case "confirm" | "enter" if self.plans and self.playable:
                self._enter()
            case "add" | "drop" | "die" | "crystal" | "token":
                self.form.change(act.action, act.argument)
                self._search()
            case "erase" if self.form.typed:
                self._type(self.form.typed[:-1])
            case "erase" if self.hand:
                self._carry_out(Run("drop", "-1"))
            case "back" if self.form.typed:
                self._type("")
            case "back":
                self.dismiss(None)
            case "stop":
                self.stop.set()
            case "point":
                self.form.point(int(act.argument))
                self._draw(keep=None)
            case "page":
                self.form.turn_page()
                self._draw(keep=None)
            case "step" | "choose" if self.plans:
                index = int(act.argument) + self.chosen * (act.action == "step")
                self.label = self._labels()[index % len(self.plans)]
                self.form.stop_typing()
                self._draw()
            case "step" | "scroll":
                self.answers.scroll_rows(int(act.argument))

    def on_key(self, event: events.Key) -> None:
        own: dict[str, Action] = {"enter": "confirm", "escape": "back", "backspace": "erase"}
        if event.key in _MOVES or event.key in own:
            self._carry_out(_MOVES.get(event.key) or Run(own[event.key]))
        elif event.key == "comma" or (event.key == "space" and self.form.name_is_whole()):
            self._carry_out(Run("confirm" if self.form.typed else "nothing"))
        elif event.is_printable and event.character:
            self._type(self.form.typed + event.character)
        else:
            return
        event.stop()

    @on(Panel.Clicked)
    def _clicked(self, message: Panel.Clicked) -> None:
        if isinstance(message.act, Run):
            self._carry_out(message.act)
