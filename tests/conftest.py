import pytest


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the user's saves, settings or own cards, nor the colours of the terminal that runs it."""
    monkeypatch.setenv("MKTRACKER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
