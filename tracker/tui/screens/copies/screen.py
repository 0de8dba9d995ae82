"""Two copies of one game side by side, from where they part. The player joins them or picks one."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Footer, Static

from tracker.guide import copies
from tracker.guide.acts import Tone
from tracker.guide.copies import Copy, Pick, Version
from tracker.saves.history import History
from tracker.storage import printable
from tracker.table.merging import Clash
from tracker.tui import ink
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.screens.history import prose
from tracker.wording import counted


def _button(key: str, label: str, pick: Pick, *, likely: bool) -> Button:
    words = ink.badge(key) + f" {label}"
    return Button(words, compact=True, action=f"screen.pick('{pick}')", classes="likely" if likely else "")


class Copies(Dialog[Pick | None]):
    """`story` is the open game, in the file called `name`."""

    CSS_PATH = "copies.tcss"
    AUTO_FOCUS = ".likely"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "pick('this')", show=False),
        Binding("2", "pick('other')", show=False),
        Binding("j", "pick('both')", show=False),
        Binding("up,pageup", "read(-1)", "Up"),
        Binding("down,pagedown", "read(1)", "Down"),
        Binding("escape,q", "dismiss", "Decide later"),
    ]

    def __init__(self, story: History, name: str, copy: Copy) -> None:
        super().__init__()
        self.story, self.copy = story, copy
        self.versions = (
            copies.version(story, name, copy.merge.ours),
            copies.version(copy.story, copies.name_of(copy.path, beside=name), copy.merge.theirs),
        )

    def compose(self) -> ComposeResult:
        merge = self.copy.merge
        parting = f"They agree up to {copies.moment(self.story.position_at(merge.parts_after))}."
        yield Static(ink.heading("Two copies of this game") + f"  {parting}", id="parting")
        with Horizontal(id="versions"):
            yield self._side(self.versions[0], "the open one", _button("1", "Go on with this", "this", likely=False))
            other = _button("2", "Go on with this", "other", likely=self.copy.only_continues)
            yield self._side(self.versions[1], "", other)
        tone: Tone = "warn" if isinstance(merge.outcome, Clash) or merge.doubts else "good"
        yield Static(ink.inked(printable(" ".join(copies.verdict(self.copy))), tone), id="verdict")
        if self.copy.can_be_joined:
            yield _button("j", "Join them in a new file, and go on there", "both", likely=True)
        yield Footer(show_command_palette=False)

    @staticmethod
    def _side(version: Version, remark: str, button: Button) -> Vertical:
        fame = ink.separated(ink.bold(name, f"hero-{hero}") + f" {fame}" for hero, name, fame in version.fame)
        own = f"{counted(version.steps, 'step')} of its own" if version.steps else "No step of its own"
        head = [ink.bold(version.standing), ink.dim("Fame  ") + fame, ink.dim(own)]
        side = Vertical(
            Static(ink.lines(head), classes="head"),
            VerticalScroll(Static(prose.account(version.told, version.left_out)), can_focus=False),
            button,
            classes="box",
        )
        played = ink.dim(f"last played {version.played.astimezone():%d %b, %H:%M}")
        ink.entitle(side, ink.separated([ink.heading(printable(version.name)), ink.dim(remark)]), played)
        return side

    def action_read(self, direction: int) -> None:
        for side in self.query(VerticalScroll):
            side.scroll_relative(y=direction * max(side.size.height // 2, 1), animate=False)

    def action_pick(self, pick: Pick) -> None:
        if pick != "both" or self.copy.can_be_joined:
            self.dismiss(pick)
