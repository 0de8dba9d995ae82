import pytest

from tests import monkey


@pytest.mark.parametrize("start", monkey.STARTS)
def test_random_input_crashes_nothing(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert monkey.play(1, 120, tmp_path, start).total() > 0
