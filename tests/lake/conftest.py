"""Every lake test keeps its games in a folder of its own."""

import pytest


@pytest.fixture(autouse=True)
def lake_home(tmp_path, monkeypatch):
    monkeypatch.setenv("MKTRACKER_HOME", str(tmp_path))
    monkeypatch.delenv("NO_COLOR", raising=False)
