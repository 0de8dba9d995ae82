import pytest

from tracker.cli import main
from tracker.storage import data_folder


@pytest.mark.parametrize("path", sorted(data_folder().glob("*.toml")), ids=lambda path: path.name)
def test_every_shipped_data_file_is_sound(path, capsys):
    assert main(["check", str(path)]) == 0
    assert "a sound data file" in capsys.readouterr().out
