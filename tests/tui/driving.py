"""Driving the app as a player would: by keys, or by clicking on words and spaces."""

import asyncio

from rich.cells import cell_len

from tracker.tui.app import TrackerApp
from tracker.tui.panel import Panel

WIDE, NARROW = (120, 36), (80, 24)


def drive(table, script, size=WIDE):
    """Run `script(pilot)` on the app, opened on a table or, with None, on the start screen."""

    async def run():
        async with TrackerApp(table).run_test(size=size) as pilot:
            await pilot.pause()
            press = pilot.press

            async def press_and_wait(*keys):
                await press(*keys)
                await pilot.app.keys_played()
                await pilot.pause()

            pilot.press = press_and_wait
            await script(pilot)

    asyncio.run(run())


def panels(app):
    return [panel for panel in app.screen.query(Panel) if panel.is_on_screen and panel.display and panel.size.area]


def text(app):
    """All that the present screen's panels show, with wrapped rows joined."""
    rows = (
        row
        for panel in panels(app)
        for row in (panel.heading, *("".join(span.text for span in row) for row in panel.shown_rows))
    )
    return " ".join(" ".join(rows).split())


async def click_on(pilot, words):
    """Click the first clickable span that holds these words."""
    for panel in panels(pilot.app):
        for y, row in enumerate(panel.shown_rows):
            x = 0
            for span in row:
                if words in span.text and span.act:
                    await pilot.click(offset=panel.region.offset + panel.inset + (x + span.text.index(words), y))
                    await pilot.pause()
                    return
                x += cell_len(span.text)
    raise AssertionError(f"Nothing to click says {words!r} in: {text(pilot.app)}")


async def click_space(pilot, name):
    screen = pilot.app.screen
    view = screen.board.map
    await pilot.click(offset=view.content_region.offset + view.offset_of(screen.pos.space(name).at))
    await pilot.pause()


async def type_line(pilot, line):
    await pilot.press("colon")
    pilot.app.screen.bar.input.value = line
    await pilot.press("enter")
    await pilot.pause()
