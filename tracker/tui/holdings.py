"""The fight planner's form: the hand and the mana, named by typing or clicking."""

from collections import Counter
from collections.abc import Sequence

from tracker.advisor.planner import WOUND, Holdings
from tracker.advisor.planner.model import MANA_COLORS, MOST_NAMED
from tracker.catalog.base import BASIC_COLORS
from tracker.guide import text
from tracker.guide.text import Action, Item, Line, Run, Span, dim, labelled, separated
from tracker.rules import Position
from tracker.rules.cards.adjustments import deck
from tracker.rules.engine.decide import actor
from tracker.rules.heroes.tracks import MOST_CRYSTALS
from tracker.tui.panel import Panel
from tracker.tui.picker import narrowed
from tracker.tui.wrapping import wrap

_WIDEST = 110
_LABEL = 9


class HoldingsForm(Panel):
    def __init__(self, pos: Position, hand: Sequence[str]) -> None:
        super().__init__(id="holdings")
        self.pos, self.hero = pos, pos.hero(actor(pos))
        self.hand = list(hand)
        self.dice = set(pos.source)
        self.crystals = Counter(self.hero.crystals)
        self.tokens: Counter[str] = Counter()
        self.typed = ""
        self.pointer: int | None = None
        """The highlighted choice. While there is none, Enter belongs to the plans."""
        self.page = 0

    def holdings(self) -> Holdings:
        return Holdings(
            list(self.hand), list(self.crystals.elements()), sorted(self.dice), list(self.tokens.elements())
        )

    def draw(self) -> None:
        self.show(self._lines())
        self.refresh(layout=True)

    def change(self, action: Action, what: str) -> None:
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
        self.stop_typing()

    def narrow(self, typed: str) -> None:
        self.typed, self.page = typed[:30].lstrip(), 0
        self.pointer = 0 if self.typed else None

    def stop_typing(self) -> None:
        self.typed, self.pointer = "", None

    def point(self, step: int) -> None:
        self.pointer = (min(step, 0) if self.pointer is None else self.pointer + step) % (len(self._choices()) or 1)

    def turn_page(self) -> None:
        self.page, self.pointer = self.page + 1, None

    def highlighted(self) -> Run:
        """What Enter does while a choice is pointed at."""
        acts = (item.act for item in self._choices()[self.pointer :] if isinstance(item.act, Run))
        return next(acts, Run("back" if self.typed else "nothing"))

    def name_is_whole(self) -> bool:
        """Whether a space ends the highlighted name, and does not just lead to its next word."""
        choices = self._choices()
        names = [item.label for item in choices[self.pointer or 0 :][:1]]
        return len(choices) == 1 or any(len(name.split()) <= len(self.typed.split()) for name in names)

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
        kinds: tuple[tuple[Action, Sequence[str]], ...] = (
            ("die", MANA_COLORS),
            ("crystal", BASIC_COLORS),
            ("token", MANA_COLORS),
        )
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
        shown = separated([*pages[self.page % len(pages)], *([more] if len(pages) > 1 else [])])
        return text.line(typing, shown or [dim("Nothing fits.")], hang=_LABEL)

    def _lines(self) -> list[Line]:
        hand = [Span(self._card_name(card), "strong", Run("drop", str(index))) for index, card in enumerate(self.hand)]
        dice: list[Span] = []
        for number, face in enumerate(MANA_COLORS, 1):
            act, shows = Run("die", face), face in self.dice
            dice += [
                Span(str(number), "key", act),
                Span(f"{'■' if shows else '·'}{face}", f"strong mana-{face}" if shows else "dim", act),
                Span("  "),
            ]

        def counts(kind: Action, held: Counter[str], colors: Sequence[str]) -> list[Span]:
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
