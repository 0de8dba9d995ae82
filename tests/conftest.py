import os

import pytest

_TICK = 0.035
"""Two frames, in which whatever waits for the next one has run."""


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the user's saves, settings or own cards, nor the colours of the terminal that runs it."""
    monkeypatch.setenv("MKTRACKER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")  # Rich ignores COLORTERM on Windows
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(autouse=True, scope="session")
def patient_pilot():
    """Textual's pilot takes the app for idle by its use of the processor, which Windows counts too coarsely."""
    from textual.pilot import Pilot

    pause, press = Pilot.pause, Pilot.press

    def is_busy(app):
        screen = app.screen
        nodes = (app, *screen.walk_children(with_self=True))
        pending = (node.message_queue_size or getattr(node, "_recompose_required", False) for node in nodes)
        return screen._callbacks or screen._layout_required or any(pending)

    async def until_nothing_is_pending(pilot, delay=None):
        quiet = 0
        for _ in range(50):
            await pause(pilot, delay or (_TICK if os.name == "nt" else None))
            quiet = 0 if pilot.app.screen_stack and is_busy(pilot.app) else quiet + 1
            if quiet > (os.name == "nt") or delay:
                return

    async def once_all_is_drawn(pilot, *keys):
        for key in keys:
            await pilot.pause()
            await press(pilot, key)

    with pytest.MonkeyPatch.context() as patch:
        if os.name == "nt":
            patch.setattr(Pilot, "press", once_all_is_drawn)
        patch.setattr(Pilot, "pause", until_nothing_is_pending)
        yield
