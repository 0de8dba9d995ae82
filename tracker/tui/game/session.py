"""One sitting at a game: the table being played, its log, and what came of the last line. It draws nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tracker.game.events import Cleared, Marked, Said
from tracker.guide.acts import Action, Tone
from tracker.guide.going_back import gist
from tracker.guide.menu import Menu
from tracker.guide.menus import draws, hands
from tracker.guide.steps import hand_over, questions
from tracker.guide.steps.hand_over import Draw, HandOver
from tracker.guide.steps.turn import TurnStep
from tracker.reports.narrator import Log, Sentence
from tracker.rules import Position, Refusal, decide
from tracker.rules.engine import agenda
from tracker.rules.state import keys, tasks
from tracker.rules.state.combat import Combat
from tracker.rules.state.sections import Turn
from tracker.table import Amendment, Table, steps
from tracker.table.table import is_own_line
from tracker.wording import counted, joined

_TOLD = 40
"""More sentences than any log panel holds."""


class Offer(NamedTuple):
    """An action whose binding has its name."""

    action: Action
    words: str


@dataclass(frozen=True, slots=True)
class Notice:
    """Something to say that is not part of the log. A refused line comes with its refusal."""

    text: str
    tone: Tone = ""
    line: str = ""
    refusal: Refusal | None = None
    offer: Offer | None = None


class Session:
    """`table` is the one being played: the `game` itself, or a rehearsal of it."""

    def __init__(self, game: Table) -> None:
        self.game = self.table = game
        self.log = Log(game.history)
        self.notice: Notice | None = None
        self.played = False
        """Whether the last entry was played just now, and has not merely become the last."""
        self._asked = set(draws.unnamed(self.pos)) if self.last else set()
        self._before = self._before_questions = self.pos

    @property
    def pos(self) -> Position:
        return self.table.pos.spoken

    @property
    def last(self) -> int:
        return len(self.table.entries) - 1

    @property
    def rehearsed(self) -> int:
        """How many lines the rehearsal has."""
        return len(self.table.entries) - len(self.game.entries)

    def _enrolled_at(self) -> int:
        """The entry in which the present combat's enemies were met."""
        first = keys.of_foe(Combat(self.pos).handles[0]).token
        entries = self.table.entries
        return next(
            number
            for number in range(self.last, -1, -1)
            if not number or any(isinstance(event, Marked) and event.track == first for event in entries[number].events)
        )

    def told(self, *, in_combat: bool = False) -> list[tuple[int, Sentence]]:
        """The log's latest sentences. A combat's own stage shows who is fought, so it gets only what came after."""
        latest = self.log.latest(max(_TOLD, len(self.log.of(self.last))))
        since = self._enrolled_at() if in_combat and Combat(self.pos).handles else -1
        return [(number, sentence) for number, sentence in latest if number > since]

    def _reason(self, line: str, refusal: Refusal) -> str:
        """The refusal in people's words, which the rules give when asked again about the spoken position."""
        try:
            if not is_own_line(line):
                decide(self.pos, line)
        except Refusal as spoken:
            return spoken.reason
        return refusal.message

    def submit(self, line: str) -> bool:
        """Play a line. False if it was refused."""
        before = self.last
        self._mark()
        undone = self._undone([self.table.next_undone]) if is_own_line(line) else ""
        reply = self.table.submit(line)
        if reply.refusal:
            self.notice = Notice(self._reason(line, reply.refusal), "bad", line, reply.refusal)
            return False
        self.played = self.last > before
        if self.last < before:
            self.notice = Notice(undone)
        else:
            self.notice = None if self.played or not reply.said else Notice(" ".join(said.text for said in reply.said))
        return True

    def is_idle(self, line: str) -> bool:
        """Whether the line would be accepted, and change nothing."""
        try:
            return all(isinstance(event, Said) for event in decide(self.pos, line).events)
        except Refusal:
            return False

    def _undone(self, numbers: Sequence[int]) -> str:
        """What to say once these entries are taken back: whose they were, and what the first one did."""
        owners = dict.fromkeys(steps.owner(self.table.history, number) for number in numbers)
        whose = joined(f"{self.pos.name_of(hero)}'s" for hero in owners if hero and not self.pos.lone)
        if len(numbers) > 1:
            return f"Undone, {whose} {len(numbers)} steps from: {gist(self.log, numbers[0])}"
        return f"Undone{f', {whose} step' if whose else ''}: {gist(self.log, numbers[0])}"

    def revealed(self, *, unprompted: bool) -> Menu | None:
        """What to ask for after a line: a draw that holds up the game, or else, `unprompted`, what is newly unnamed."""
        pos = self.pos
        if (question := agenda.blocking(pos)) and question.verb == "draw":
            return questions.listing(question).build(pos) if questions.is_a_reveal(question) else None
        places = draws.due(self._before, pos, self._asked) if unprompted and not pos.over else []
        drawn = hands.newly_drawn(self._before_questions, pos) if unprompted and not agenda.blocking(pos) else None
        self._asked = {*draws.ripe(pos), *self._asked.intersection(draws.unnamed(pos))}
        self._mark()
        return draws.menu(pos, places) or drawn

    def _mark(self) -> None:
        """Cards that are drawn while a question is open count as new until it is answered."""
        self._before = self.pos
        if not agenda.blocking(self.pos):
            self._before_questions = self.pos

    def news(self) -> str:
        """What the last line brought, in a few sentences."""
        return " ".join(sentence.text for sentence in self.log.of(self.last))

    def amend(self, amendment: Amendment) -> None:
        request = amendment.request
        later = counted(self.last + 1 - request.number - len(request.removed), "later step")
        undone = self._undone(request.removed) if request.kind == "undo" else ""
        self.table.amend(amendment)
        kept = " The version before is kept beside the save." if self.table.path and not self.table.unsaved else ""
        changed = f"That is {'amended' if request.removed else 'inserted'}, and {later} replayed.{kept}"
        if request.is_a_note:
            changed = f"The note is in {self.pos.name_of(self.log.before(request.number).active)}'s turn."
        dropped = sum(one.kind == "dropped" for one in amendment.adjustments)
        lost = f" That has dropped {counted(dropped, 'later step')}." if dropped else ""
        self.notice, self.played = Notice((undone or changed) + lost), False

    def _turn_to(self, table: Table, words: str) -> None:
        self.table, self.log, self.notice, self.played = table, Log(table.history), Notice(words), False

    def rehearse(self) -> None:
        self._turn_to(self.game.rehearsal(), "Rehearsal: nothing is saved until you keep it.")

    def end_rehearsal(self, *, keep: bool) -> None:
        self._turn_to(self.game, self.game.keep(self.table).said[-1].text if keep else "The rehearsal is dropped.")

    def hand_over(self, now: TurnStep) -> HandOver | None:
        """The hand-over that the line just played has brought, if it has."""
        if not self.played:
            return None
        return hand_over.hand_over(
            self.log.before(self.last), self.table.entries[-1], self.log.of(self.last), self.pos, now
        )

    def new_hands(self) -> tuple[Draw, ...]:
        """The hands drawn for the round that is about to begin."""
        for number in range(self.last, 0, -1):
            before = self.log.before(number)
            if drawn := hand_over.draws(before, self.table.entries[number], tasks.NEW_HANDS):
                return drawn
            if before.round != self.pos.round:
                break
        return ()

    def turn_started_at(self) -> int:
        """The entry with which the present turn began."""
        return next(
            (number for number in range(self.last, 0, -1) if Cleared(Turn.ALL) in self.table.entries[number].events), 0
        )
