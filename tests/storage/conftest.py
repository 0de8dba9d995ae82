"""A small game that belongs to no real rules."""

from datetime import datetime

import pytest

from tracker.storage import Journal, Kind


@pytest.fixture
def kind():
    return Kind("chess", 1, "Chess")


@pytest.fixture
def header():
    return {"setup": {"players": ["Zoë", "Bob [/] <b>"], "seed": 7, "piles": {"gray": "app"}}}


@pytest.fixture
def entries():
    return [
        {"time": datetime(2024, 5, 1, 20, 15), "line": "go e", "events": [{"set": "fame", "to": 3}, {"say": "é ] #"}]},
        {"line": "note [[entry]] '''🐉", "events": []},
        {"line": "draw", "events": [{"fill": "pile.gray", "with": ["a", "b"]}]},
    ]


@pytest.fixture
def save(tmp_path, kind, header, entries):
    path = tmp_path / "game.toml"
    Journal.create(path, kind, header, entries, {"round": 2, "heroes": [{"name": "a", "fame": 3}]}).close()
    return path
