"""Keys and pastes are played one at a time, each on the screen that the one before it has left on top.

Textual hands a burst of keys to one screen, so letters meant for a menu that is opening would move the hero.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.screen import Screen

Typed = events.Key | events.Paste

_PATIENCE = 1
"""Seconds to wait for a widget that may have closed meanwhile."""
_BURST, _REPEAT = 0.004, 0.1
"""Seconds between keys. Below the first no finger is at work, and between the two a keyboard is repeating."""
_FIRST_REPEAT = (0.15, 0.8)
"""How long keyboards wait before they begin to repeat."""
_REPEATING = ("undo", "redo", "zoom_in", "zoom_out")
"""The bindings, by id, that a player may hold down on purpose."""


class Typist:
    def __init__(self, app: App[None], deliver: Callable[[Typed], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._waiting: deque[Typed] = deque()
        self._task: asyncio.Task[None] | None = None
        self._last = events.Key("", None)
        self._held = False
        self._ready: list[Screen[object]] = []

    def take(self, event: Typed) -> None:
        self._waiting.append(event)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._play())
            self._task.add_done_callback(self._pass_on_any_bug)

    def _pass_on_any_bug(self, task: asyncio.Task[None]) -> None:
        """What a task raises is lost, unless the app asks for its result."""
        if not task.cancelled() and task.exception():
            self._app.call_later(task.result)

    async def finished(self) -> None:
        if self._task:
            await self._task

    async def _play(self) -> None:
        while self._waiting and self._app.screen_stack:
            event = self._waiting.popleft()
            if isinstance(event, events.Key) and (await self._is_unread_sequence(event) or await self._is_held(event)):
                continue
            if self._app.screen_stack[-1:] != self._ready:  # a click has put up a screen, which may not be built yet
                await self._settle()
            await self._deliver(event)
            await self._settle()
            self._ready = list(self._app.screen_stack[-1:])

    async def _following(self, event: events.Key, within: float) -> events.Key | None:
        if not self._waiting:
            await asyncio.sleep(within)
        following = self._waiting[0] if self._waiting else None
        return following if isinstance(following, events.Key) and following.time - event.time < within else None

    async def _is_unread_sequence(self, event: events.Key) -> bool:
        """Textual spells out an escape sequence that it cannot read, such as an input method's: `^[0;;20320u`."""
        if event.character != "^" or not (key := await self._following(event, _REPEAT)) or key.character != "[":
            return False
        while key := await self._following(event, _REPEAT):
            event = key
            self._waiting.popleft()
            if (key.character or "").isalpha() or key.character == "~":
                break
        return True

    def _acts_once(self, event: events.Key) -> bool:
        if event.key == "enter":
            return True
        takes_text = self._app.focused is not None and self._app.focused.check_consume_key("a", "a")
        if takes_text or not (event.is_printable or event.key == "backspace"):
            return False
        bound = self._app.screen.active_bindings.get(event.key)
        return not bound or bound.binding.id not in _REPEATING

    async def _is_held(self, event: events.Key) -> bool:
        """A held key repeats after a pause, and then quickly. So a second press waits to see what follows it."""
        last, self._last = self._last, event
        gap = event.time - last.time
        self._held = self._held and event.key == last.key and gap < _REPEAT
        if event.key == last.key and _FIRST_REPEAT[0] < gap < _FIRST_REPEAT[1] and self._acts_once(event):
            following = await self._following(event, _REPEAT)
            self._held = bool(following and following.key == event.key and following.time - event.time > _BURST)
        return self._held

    async def _settle(self) -> None:
        """Wait until a key has passed from its widget to the app, and what it set off has passed that way too."""
        app = self._app
        for _ in range(3):
            for node in (
                app.focused.ancestors_with_self if app.screen_stack and app.focused else (*app.screen_stack[-1:], app)
            ):
                reached = asyncio.Event()
                if node.call_later(reached.set):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(reached.wait(), _PATIENCE)
