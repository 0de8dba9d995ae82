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
from tracker.advisor.planner import WOUND, Chances, Holdings, Plan, Result
from tracker.advisor.planner.model import MANA_COLORS, MOST_NAMED
from tracker.catalog.base import BASIC_COLORS
from tracker.guide import text
from tracker.guide.plans import chance_lines, plan_lines
from tracker.guide.text import Item, Key, Line, Run, Span, dim, key_line, labelled, separated
from tracker.notation.names import counted, handles, joined
from tracker.rules import Position, Refusal, piles
from tracker.rules.adjustments import deck
from tracker.rules.board import Space
from tracker.rules.combat.state import Combat
from tracker.rules.decide import actor
from tracker.rules.source import SOURCE
from tracker.rules.tracks import MOST_CRYSTALS
from tracker.tui.dialog import Dialog
from tracker.tui.panel import Panel
from tracker.tui.picker import narrowed
from tracker.tui.wrapping import rows_of, wrap

LONGEST_SEARCH = 60
_WIDEST = 110
_LABEL = 9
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


class PlannerScreen(Dialog[list[str] | None]):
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
        self.line, self.hand, self.problem = line, list(hand), ""
        self.pos, self.playable = pos, True
        try:
            self._foresee(space)
        except Refusal as refusal:
            self.problem = refusal.message
        self.hero = self.pos.hero(actor(self.pos))
        self.dice = set(pos.game.at(SOURCE))
        self.crystals = Counter(self.hero.crystals)
        self.tokens: Counter[str] = Counter()
        self.typed = ""
        self.pointer: int | None = None
        """The highlighted choice. While there is none, Enter belongs to the plans."""
        self.page = 0
        self.label = ""
        self.found: Result | Chances | None = None
        self.fraction: float | None = None
        self.stop = Event()
        self.holdings = Panel(id="holdings")
        self.answers = Answers(frame="rule")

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
            yield self.holdings
            yield self.answers

    def _title(self) -> str:
        if self.problem:
            return "Fight planner"
        unknown = Counter(piles.noun(pile) for _, pile in planner.awaited(self.pos))
        known = [token for place in self.pos.game.at("combat.sources") for token in self.pos.game.at(place)]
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
            mana = (list(self.crystals.elements()), sorted(self.dice), list(self.tokens.elements()))
            self.run_worker(
                partial(self._work, Holdings(list(self.hand), *mana), self.stop), thread=True, exit_on_error=False
            )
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

    def _card_name(self, card: str) -> str:
        return "Wound" if card == WOUND else self.pos.catalog.cards[card].name

    def _choices(self) -> list[Item]:
        """The cards that are not yet in the hand and, to one who types, the mana."""
        cards = self.pos.catalog.cards
        left = cards if self.pos.lone else Counter(deck(self.pos, self.hero)) - Counter(self.hand)
        keys = sorted(
            left, key=lambda key: (self.pos.lone and key not in self.pos.catalog.basic_actions, cards[key].name)
        )
        items = [
            Item(
                self._card_name(key), Run("add", key), tone="".join(f"mana-{color}" for color in cards[key].colors[:1])
            )
            for key in keys
        ]
        items = narrowed([*items, Item("Wound", Run("add", WOUND))], self.typed)
        kinds = (("die", MANA_COLORS), ("crystal", BASIC_COLORS), ("token", MANA_COLORS))
        mana = [Item(f"{color} {kind}", Run(kind, color)) for kind, colors in kinds for color in colors]
        return items + (narrowed(mana, self.typed) if self.typed.strip() else [])

    def _choice_line(self) -> Line:
        """As many choices as fit in a few rows, and a way to the next ones."""
        width, rows = min(self.app.size.width, _WIDEST) - 4, 3 if self.app.size.height < 30 else 4
        typing = [dim("Add".ljust(_LABEL)), Span(self.typed, "strong"), Span("█ ", "title")]
        pages: list[list[Span]] = [[]]
        more = Span("more…", "title", Run("page"))
        for index, item in enumerate(self._choices()):
            span = Span(item.label, "chosen" if index == self.pointer else item.tone, item.act)
            if len(wrap(text.line(typing, separated([*pages[-1], span, more]), hang=_LABEL), width)) > rows:
                pages.append([])
            pages[-1].append(span)
            if index == self.pointer:
                self.page = len(pages) - 1
        shown = separated([*pages[self.page % len(pages)], *[more] * (len(pages) > 1)])
        return text.line(typing, shown or [dim("Nothing fits.")], hang=_LABEL)

    def _holding_lines(self) -> list[Line]:
        hand = [Span(self._card_name(card), "strong", Run("drop", str(index))) for index, card in enumerate(self.hand)]
        dice: list[Span] = []
        for number, face in enumerate(MANA_COLORS, 1):
            act, shows = Run("die", face), face in self.dice
            dice += [
                Span(str(number), "key", act),
                Span(f"{'■' if shows else '·'}{face}", f"strong mana-{face}" if shows else "dim", act),
                Span("  "),
            ]

        def counts(kind: str, held: Counter[str], colors: Sequence[str]) -> list[Span]:
            names = {color: color[0].upper() if color in BASIC_COLORS else f"{color} " for color in colors}
            spans = (
                Span(f"{names[c]}{held[c]}", f"strong mana-{c}" if held[c] else "dim", Run(kind, c)) for c in colors
            )
            return separated(spans, " ")

        crystals, tokens = counts("crystal", self.crystals, BASIC_COLORS), counts("token", self.tokens, MANA_COLORS)
        return [
            labelled("Hand", hand or [dim("type or click the cards that you hold")], width=_LABEL),
            self._choice_line(),
            text.line(dim("Source".ljust(_LABEL)), dice, hang=_LABEL),
            text.line(dim("Crystals".ljust(_LABEL)), crystals, dim("   Tokens "), tokens, hang=_LABEL),
        ]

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
        keys = [Key(("enter",), "add", Run("confirm"))] * (self.pointer is not None)
        if self.plans and self.playable and not keys:
            keys.append(
                Key(("enter",), "play to the draw" if self.plans[self.chosen].assumed else "play it", Run("enter"))
            )
        keys += [Key(("down",), "next plan", Run("step", "1"))] * (len(self.plans) > 1)
        keys += [Key(("pgdn",), "more", Run("scroll", "8"))] * overflows
        keys += [Key((".",), "stop", Run("stop"))] * (self.fraction is not None)
        keys += [Key(("bksp",), "remove", Run("erase"))] * bool(self.hand and len(keys) < 3)
        return [*keys, Key(("escape",), "clear" if self.typed else "close", Run("back"))]

    def _draw(self, keep: int | None = 0) -> None:
        found, lines = self.found, [text.line(Span(self.problem, "bad"))] * bool(self.problem)
        if isinstance(found, Chances):
            lines = chance_lines(self.pos, found)
        elif found:
            lines = plan_lines(found.plans, self.chosen)
        if found and found.notes:
            lines += [text.line(), *(text.line(dim(note)) for note in found.notes)]
        self.holdings.show(self._holding_lines())
        self.holdings.refresh(layout=True)
        title = "Chances" if planner.awaited(self.pos) else "Plans"
        title += " for a later turn" * (not self.playable)
        self.answers.heading = title + ", from a complete search" * bool(found and found.complete)
        status, room = self._status(), self.answers.room
        overflows = bool(room) and len(rows_of([*lines, *status], room.width)) >= room.height
        self.answers.show(lines, [*status, key_line(self._keys(overflows=overflows))], keep=keep)

    def _change(self, action: str, what: str) -> None:
        """A count of mana goes round, from the most back to none."""
        if action == "add" and len(self.hand) < MOST_NAMED:
            self.hand.append(what)
        elif action == "drop":
            del self.hand[int(what)]
        elif action == "die":
            self.dice ^= {what}
        elif action in ("crystal", "token"):
            held = self.crystals if action == "crystal" else self.tokens
            held[what] = (held[what] + 1) % (MOST_CRYSTALS + 1)
        self.typed, self.pointer = "", None
        self._search()

    def _type(self, typed: str) -> None:
        self.typed, self.page = typed[:30].lstrip(), 0
        self.pointer = 0 if self.typed else None
        self._draw(keep=None)

    def _enter(self) -> None:
        """A summoned token is drawn for real, so a plan that assumes one is entered only up to the draw."""
        plan = self.plans[self.chosen]
        for card in plan.certain_cards:
            self.hand.remove(card)
        self.dismiss([*[self.line] * bool(self.line), *plan.certain, *["phase block"] * bool(plan.assumed)])

    def _carry_out(self, act: Run) -> None:
        match act.action:
            case "confirm" if self.pointer is not None:
                acts = (item.act for item in self._choices()[self.pointer :] if isinstance(item.act, Run))
                self._carry_out(next(acts, Run("back" if self.typed else "")))
            case "confirm" | "enter" if self.plans and self.playable:
                self._enter()
            case "add" | "drop" | "die" | "crystal" | "token":
                self._change(act.action, act.argument)
            case "erase" if self.typed:
                self._type(self.typed[:-1])
            case "erase" if self.hand:
                self._change("drop", "-1")
            case "back" if self.typed:
                self._type("")
            case "back":
                self.dismiss(None)
            case "stop":
                self.stop.set()
            case "point":
                step = int(act.argument)
                self.pointer = (min(step, 0) if self.pointer is None else self.pointer + step) % (
                    len(self._choices()) or 1
                )
                self._draw(keep=None)
            case "page":
                self.page, self.pointer = self.page + 1, None
                self._draw(keep=None)
            case "step" | "choose" if self.plans:
                index = int(act.argument) + self.chosen * (act.action == "step")
                self.label, self.typed, self.pointer = self._labels()[index % len(self.plans)], "", None
                self._draw()
            case "step" | "scroll":
                self.answers.scroll_rows(int(act.argument))

    def _name_is_whole(self) -> bool:
        """Whether a space ends the highlighted name, and does not just lead to its next word."""
        choices = self._choices()
        names = [item.label for item in choices[self.pointer or 0 :][:1]]
        return len(choices) == 1 or any(len(name.split()) <= len(self.typed.split()) for name in names)

    def on_key(self, event: events.Key) -> None:
        own = {"enter": "confirm", "escape": "back", "backspace": "erase"}
        if event.key in _MOVES or event.key in own:
            self._carry_out(_MOVES.get(event.key) or Run(own[event.key]))
        elif event.key == "comma" or (event.key == "space" and self._name_is_whole()):
            self._carry_out(Run("confirm" if self.typed else ""))
        elif event.is_printable and event.character:
            self._type(self.typed + event.character)
        else:
            return
        event.stop()

    @on(Panel.Clicked)
    def _clicked(self, message: Panel.Clicked) -> None:
        if isinstance(message.act, Run):
            self._carry_out(message.act)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss(None)
