"""The manual is true: its examples play, its links lead somewhere, and it names every line and key."""

import re
from pathlib import Path

import pytest

from tests.support import fight, new_game, play
from tests.tui.looking import drive
from tracker.rules.engine.verbs import CORRECTIONS, VERBS
from tracker.table import TABLE_VERBS
from tracker.tui import bindings
from tracker.tui.keyboard import keymap

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in (*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md")))}
EXAMPLES = [
    pytest.param(options, lines, id=f"{path.stem} {options}")
    for path, text in PAGES.items()
    for options, lines in re.findall(r"^```mk (.+?)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
]


@pytest.mark.parametrize(("options", "lines"), EXAMPLES)
def test_an_example_plays_to_its_end(options, lines):
    """A block that opens with ```mk has the options of `new`, or `fight` and its options."""
    table = fight(options.removeprefix("fight ")) if options.startswith("fight ") else new_game(options)
    assert "Left undone" not in play(table, *lines.splitlines())


def test_the_first_game_takes_its_keep():
    [(options, lines)] = [example.values for example in EXAMPLES if example.id.startswith("first-game")]
    assert new_game(options, *lines.splitlines()).pos.game.at("shields.3.ne") == ("arythea",)


def test_the_first_games_keys_take_it_too():
    table = PAGES[ROOT / "docs" / "first-game.md"].partition("## Try it")[2]
    keys = [key for row in re.findall(r"^\| (`.*?) \|", table, re.MULTILINE) for key in re.findall("`(.+?)`", row)]

    async def script(pilot):
        await pilot.press(*("escape" if key == "esc" else key for key in keys))
        pos = pilot.app.screen.pos
        arythea = pos.hero("arythea")
        assert (pos.active, pos.game.at("shields.3.ne")) == ("goldyx", ("arythea",))
        assert (arythea.fame, list(arythea.skills), list(arythea.cards)) == (1 + 2 + 3, ["dark-paths"], ["fire-bolt"])

    drive(None, script)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_to_files(path):
    links = re.findall(r"\]\((?!http)([^)#]+)", PAGES[path])
    assert [link for link in links if not (path.parent / link).exists()] == []


def test_every_verb_correction_and_key_is_in_the_manual():
    manual = "\n".join(PAGES.values())
    words = [*VERBS, *(usage.split()[0] for usage in TABLE_VERBS), *(f"set {fact}" for fact in CORRECTIONS)]
    assert [word for word in words if f"`{word}" not in manual] == []
    caps = {keymap.cap(one.id) for group in bindings.GROUPS.values() for one in group} - set("2345678")
    assert [cap for cap in caps if f"`{cap}`" not in PAGES[ROOT / "docs" / "keys.md"]] == []


def test_ci_runs_the_readmes_test_command():
    [command] = [line for line in PAGES[ROOT / "README.md"].splitlines() if ".venv/bin/pytest" in line]
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
