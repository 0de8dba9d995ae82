"""The fame and reputation tracks, drawn as tracks."""

from collections.abc import Sequence

from textual.content import Content

from tracker.guide.panels.heroes import FameTrack
from tracker.tui import ink


def fame(track: FameTrack, color: str, width: int) -> Content:
    """The stretch between two levels' lines, with the shield on it."""
    if track.end is None:
        return ink.separated([ink.inked("━" * (width - 1) + "●", color=color), ink.dim("top level")], " ")
    reached = max(track.fame - track.start, 0) * width // (track.end - track.start)
    bar = ink.inked("━" * reached + "●", color=color) + ink.dim("─" * (width - reached - 1))
    ahead = Content.assemble(ink.bold(str(track.end - track.fame)), f" to level {track.next_level}")
    return ink.separated([bar, ahead], " ")


def reputation(spaces: Sequence[str], at: int, color: str) -> Content:
    """Every space as the board prints it, with the hero's in brackets."""
    parts = []
    for index, printed in enumerate(spaces):
        if index == at:
            parts.append(Content.styled(f"[{printed}]", f"bold reverse ${color}"))
        else:
            parts.append(ink.dim(printed))
    return Content(" ").join(parts)
