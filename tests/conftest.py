import os

import pytest

# Rich ignores COLORTERM on Windows, and Textual reads this as it is imported.
os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the user's saves, settings or own cards, nor the colours of the terminal that runs it."""
    monkeypatch.setenv("MKTRACKER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
