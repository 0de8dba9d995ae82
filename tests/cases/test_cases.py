"""The rule cases in this folder's TOML files.

A `[[case]]` has `fight` or `new` (that command's arguments), `lines` (a leading "!" means that the line must be
refused) and `expect` (dotted paths into the JSON view; lists compare in any order, except the offers). It may have
`move`: the Move that the turn has cost, which the view leaves out.
"""

import tomllib
from pathlib import Path

import pytest

from tests.support import fight, new_game, play, refused, seen

CASES = [
    case
    for path in sorted(Path(__file__).parent.glob("*.toml"))
    for case in tomllib.loads(path.read_text("utf-8"))["case"]
]


def look_up(value, path):
    """A key may itself hold a dot, as the space "3.ne" does."""
    parts = path.split(".")
    while parts:
        width = 2 if ".".join(parts[:2]) in value else 1
        value, parts = value[".".join(parts[:width])], parts[width:]
    return value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    table = fight(case["fight"]) if "fight" in case else new_game(case["new"])
    for line in case["lines"]:
        if line.startswith("!"):
            refused(table, line[1:])
        else:
            play(table, line)
    for path, wanted in case["expect"].items():
        found = look_up(seen(table), path)
        if isinstance(wanted, list) and ".offers." not in path:
            wanted, found = sorted(wanted), sorted(found)
        assert found == wanted, path
    if "move" in case:
        assert table.pos.turn.moved == case["move"]
