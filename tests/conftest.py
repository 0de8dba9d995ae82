import pytest


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the user's saves, settings or own cards, nor a terminal's wish for no colour."""
    monkeypatch.setenv("MKTRACKER_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
