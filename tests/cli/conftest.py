import pytest

from tests.cli.commands import saved


@pytest.fixture
def save(tmp_path):
    """Three entries after the set-up, which leave Tovak with fame 1, 3 and 3."""
    (tmp_path / "games").mkdir()
    return saved(tmp_path / "games" / "game.toml", "fame +1", "fame +2", "note Zoë was here")
