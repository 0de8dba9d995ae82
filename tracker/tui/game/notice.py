"""The line above the footer: a refusal with its ways through, a failed save, or a word from the app."""

from textual.content import Content

from tracker.guide.acts import Action, Run
from tracker.tui import ink
from tracker.tui.game.session import Session
from tracker.tui.keyboard.keymap import cap
from tracker.tui.widgets.facts import Facts


def saved_state(session: Session) -> tuple[Content, Run]:
    """Whether the game is on disk, for the top line."""
    if session.table is not session.game:
        return ink.badge(f"REHEARSAL: {cap('rehearse')} keeps or drops it", "warning"), Run(Action.REHEARSE)
    if session.table.unsaved:
        return ink.badge("NOT SAVED", "error"), Run(Action.SAVE_AS)
    if session.table.history.lineage.what_if:
        return ink.badge("WHAT IF", "warning") + ink.dim(" saved"), Run(Action.SAVE_AS)
    return ink.dim("saved" if session.table.path else "" if session.pos.lone else "demo"), Run(Action.SAVE_AS)


class NoticeLine(Facts):
    def _way(self, binding: str, words: str, action: Action) -> Content:
        return self.link(ink.key_cap(cap(binding)) + f" {words}", Run(action))

    def show_session(self, session: Session) -> None:
        lines = []
        if error := session.table.save_error:
            lines.append(
                self.link(
                    ink.inked(f"{error} The game goes on in memory: save it elsewhere.", "bad"), Run(Action.SAVE_AS)
                )
            )
        if notice := session.notice:
            parts = [ink.inked(notice.text, notice.tone)]
            if notice.refusal and notice.refusal.overrulable:
                parts.append(self._way("overrule", "A card allows it", Action.OVERRULE))
            if notice.refusal and notice.refusal.topic:
                parts.append(self._way("rules", "The rule", Action.RULES))
            if notice.offer:
                parts.append(self._way(notice.offer.action, notice.offer.words, notice.offer.action))
            lines.append(ink.separated(parts, "  "))
        self.display = bool(lines)
        self.show(ink.lines(lines))
