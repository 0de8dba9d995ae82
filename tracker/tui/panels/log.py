"""The latest sentences of the game, the newest last."""

from collections.abc import Sequence

from textual.content import Content

from tracker.guide.acts import About, Action, Read, Run
from tracker.reports.narrator import Sentence
from tracker.tui import ink
from tracker.tui.widgets.facts import Facts


def worded(sentence: Sentence, *, fresh: bool = True) -> Content:
    """A turn's start stands out in its hero's colour, and what is older than the last line recedes."""
    if sentence.kind == "turn":
        return ink.bold(sentence.text, f"hero-{sentence.turn}" if sentence.turn else "primary")
    if sentence.kind == "round":
        return ink.heading(sentence.text)
    if sentence.kind == "note":
        return Content.styled(sentence.text, "italic")
    return ink.inked(sentence.text, "warn" if sentence.kind == "overruled" else "" if fresh else "dim")


class LogPanel(Facts):
    """It shows as many whole sentences as fit. A click on one opens its rule, or else the history."""

    _told: Sequence[tuple[int, Sentence]] = ()

    def tell(self, told: Sequence[tuple[int, Sentence]]) -> None:
        """Each sentence comes with its entry's number."""
        self._told = told
        self.on_resize()

    def _fitting(self) -> list[tuple[int, Sentence]]:
        room, found = self.content_size.height, list[tuple[int, Sentence]]()
        for number, sentence in reversed(self._told):
            room -= ink.height(Content(sentence.text), self.room)
            if room < 0 and found:
                break
            found.insert(0, (number, sentence))
        return found

    @property
    def holds_the_news(self) -> bool:
        """Whether all that the last entry brought is in view."""
        last = [one for one in self._told if one[0] == self._told[-1][0]]
        heights = (ink.height(Content(sentence.text), self.room) for _, sentence in last)
        return sum(heights) <= self.content_size.height

    def on_resize(self) -> None:
        self.show(
            ink.lines(
                self.link(
                    worded(sentence, fresh=number == self._told[-1][0]),
                    Read(About("topic", sentence.topic)) if sentence.topic else Run(Action.HISTORY, str(number)),
                )
                for number, sentence in self._fitting()
            )
        )
