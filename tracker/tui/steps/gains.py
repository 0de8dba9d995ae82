"""What a combat has brought, in a few lines."""

from textual.content import Content

from tracker.guide.steps.gains import Gains
from tracker.tui import ink
from tracker.tui.widgets import tracks
from tracker.wording import counted


def verdict(gains: Gains) -> Content:
    return ink.bold(gains.verdict, "success" if gains.won else "warning")


def parts(gains: Gains, hero: str, name: str) -> list[Content]:
    color = f"hero-{hero}"
    found = [ink.inked(f"■ {name}'s shield", color=color) + " goes on it"] if gains.shield else []
    fame = ink.heading(f"Fame +{gains.fame}") + ink.dim(f", now {gains.track.fame}: ")
    found.append(
        fame + (ink.inked(f"level {gains.level}", "good") if gains.level else tracks.fame(gains.track, color, 12))
    )
    if gains.reputation:
        steps = f"{'up' if gains.reputation > 0 else 'down'} {counted(abs(gains.reputation), 'step')}"
        found.append(Content(f"Reputation {steps}") + ink.dim(f", modifier {gains.modifier}"))
    if gains.wounds:
        found.append(ink.inked(counted(gains.wounds, "wound"), "bad"))
    return found
