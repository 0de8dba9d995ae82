"""Reading and clicking the screen as a player sees it, whatever widgets draw it."""

import asyncio

from rich.cells import cell_len

from tracker.tui.app import TrackerApp

NARROW, WIDE, HUGE = (80, 24), (120, 36), (200, 50)


def drive(app, script, size=WIDE):
    """Run `script(pilot)` on an app; on the tracker opened on a table; or, with None, on its start screen."""

    async def run():
        async with (app if isinstance(app, TrackerApp) else TrackerApp(app)).run_test(size=size) as pilot:
            await pilot.pause()
            press = pilot.press

            async def press_and_wait(*keys):
                await press(*keys)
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


async def click_on(pilot, words):
    """Click the first place that shows these words."""
    await pilot.click(offset=offset_of(pilot.app, words))
    await pilot.pause()
    await pilot.pause()
