"""Reading and clicking the screen as a player sees it, whatever widgets draw it."""

import asyncio

from rich.cells import cell_len
from textual import events
from textual.screen import Screen

from tracker.tui.app import TrackerApp

NARROW, WIDE, HUGE = (80, 24), (120, 36), (200, 50)


def drive(app, script, size=WIDE):
    """Run `script(pilot)` on an app; on the tracker opened on a table; or, with None, on its start screen."""

    async def run():
        async with (app if isinstance(app, TrackerApp) else TrackerApp(app)).run_test(size=size) as pilot:
            await pilot.pause()
            press = pilot.press

            async def press_and_wait(*keys):
                for key in keys:
                    await press(key)
                    await pilot.app.keys_played()
                await pilot.pause()

            pilot.press = press_and_wait
            await script(pilot)

    asyncio.run(run())


def rows(app):
    """Each row of the top screen, as drawn."""
    return [strip.text for strip in app.screen._compositor.render_strips()]


def text(app):
    """All that the top screen shows, with runs of spaces made single."""
    return " ".join(" ".join(rows(app)).split())


def offset_of(app, words):
    for y, row in enumerate(rows(app)):
        if words in row:
            return cell_len(row[: row.index(words)]), y
    raise AssertionError(f"Nothing says {words!r} on:\n" + "\n".join(rows(app)))


async def click_at(pilot, x, y):
    """The pilot would name the screen as what was clicked, which a dialog takes for a click beside it."""
    widget, region = pilot.app.get_widget_at(x, y)
    await pilot.click(widget, (x - region.x, y - region.y))
    await pilot.pause()
    await pilot.pause()


async def click_on(pilot, *places):
    """Click the first place that shows each of these words, one after another."""
    for words in places:
        await click_at(pilot, *offset_of(pilot.app, words))


async def click_space(pilot, name):
    screen = pilot.app.screen
    view = screen.table.map
    await click_at(pilot, *view.content_region.offset + view.offset_of(screen.pos.space(name).at))


async def type_line(pilot, line):
    await pilot.press("colon")
    pilot.app.screen.bar.input.value = line
    await pilot.press("enter")


async def paste(pilot, pasted):
    await pilot.app.on_event(events.Paste(pasted))
    await pilot.app.keys_played()
    await pilot.pause()


def pressing(*keys):
    return lambda pilot: pilot.press(*keys)


def shown(table, *keys, size=WIDE):
    """The rows of the screen after these keys, with runs of spaces made single."""
    found = []

    async def script(pilot):
        await pilot.press(*keys)
        found.extend(" ".join(row.split()) for row in rows(pilot.app))

    drive(table, script, size)
    return "\n".join(found)


class Blank(TrackerApp):
    """The app with nothing behind the page or dialog that a test puts up."""

    def _first_screen(self):
        return Screen()
