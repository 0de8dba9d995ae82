"""Lines tried on a private copy of a game, with the draws and the rolls that they meet taken as assumed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tracker.game.events import Cleared, Marked
from tracker.rules import Position, Refusal, decide
from tracker.rules.engine import agenda
from tracker.rules.state import tasks
from tracker.rules.state.combat import Combat, in_combat

_HARMLESS_FACE = "gold"
_MOST_QUESTIONS = 12


@dataclass(slots=True)
class Rehearsal:
    """`certain` counts the lines before the first draw or roll, and `paused` is the position that waits for it."""

    pos: Position
    wounds: int
    lines: tuple[str, ...] = ()
    certain: int | None = None
    paused: Position | None = None
    over: bool = False

    def enter(self, line: str, answers: Sequence[str] = (), written: str = "") -> None:
        """Also answers what the line asks: with `answers`, and else by assuming the first choice."""
        self._decide(line, written or line)
        left = list(answers)
        for _ in range(_MOST_QUESTIONS):
            question = agenda.blocking(self.pos)
            if question and question.group == "dice" and question.topic == "mana":
                self.pause()
                self._decide(f"draw {_HARMLESS_FACE}")
            elif not question or self.over or question.verb != "take":
                return
            elif question.task and question.task.kind == tasks.SHORT_DRAW:
                self._decide("skip")  # no plan counts on a draw, so none spends a tactic on one
            elif left and left[0] in question.choices:
                self._decide(f"take {left.pop(0)}")
            else:
                if not question.soft:
                    self.pause()
                self._decide(f"take {next(iter(question.choices))}")

    def pause(self) -> None:
        if self.certain is None:
            self.certain, self.paused = len(self.lines), self.pos

    def _decide(self, line: str, written: str = "") -> None:
        decision = decide(self.pos, line)
        if decision.undone:
            raise Refusal(f"`{line}` is left undone.")
        for event in decision.events:
            self.over |= event == Cleared(Combat.ALL)
            if isinstance(event, Marked) and event.track == Combat.wounds and not self.over:
                self.wounds = int(event.value)
        self.pos, self.lines = decision.after, (*self.lines, written or line)
        self.over |= not in_combat(self.pos)

    def copy(self) -> "Rehearsal":
        return replace(self)
