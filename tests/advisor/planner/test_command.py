"""`mktracker plan`."""

import json

import pytest

from tests.support import fight, seen
from tracker.cli import main

WHOLE_GAME = ["plan", "wolf-riders", "--hand", "rage,rage,march", "--source", "red"]


def test_json_is_one_object_whose_lines_fight_accepts(capsys):
    assert main([*WHOLE_GAME, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    first = result["plans"][0]
    assert (result["complete"], first["fame"], first["wounds"], first["cards"]) == (True, 3, 2, ["rage"])
    combat = seen(fight("wolf-riders", *first["lines"]))["combat"]
    assert (combat["over"], combat["fame"], combat["wounds"]) == (True, 3, 2)


def test_text_gives_steps_and_takes_names_as_lines_do(capsys):
    assert main(["plan", "wolf", "--hand", "RAGE, Wound, Ice Shi", "--mana", "gold", "--skill", "day sharp"]) == 0
    out = capsys.readouterr().out
    assert "Best: 3 fame, 2 wounds, 1 card\n  1. Take the attack" in out


def test_a_walk_and_what_is_spared(capsys):
    assert main(["plan", "diggers", "--unit", "peasants", "--hand", "march,rage,rage", "--move", "2", "--spare"]) == 0
    assert "Best: 2 fame, 0 wounds, 3 cards; Peasants wounded\n  1. Pay Move 2 for the walk." in capsys.readouterr().out


def test_an_unfinished_search_says_so(capsys):
    assert main([*WHOLE_GAME, "--seconds", "1e-9"]) == 0
    assert "not finished" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--hand rgae", "Did you mean rage"),
        ("--hand rage --crystals gold", "not a crystal's colour"),
        ("--hand rage --source pink", "not a face"),
        ("--hand rage --skill nosuch", "not a skill"),
        ("--hand rage --move -1", "from 0 to"),
        ("--hand rage --move 2", "cannot pay Move 2"),
        ("--hand rage --seconds nan", "more than 0"),
        ("--hand " + "rage," * 31, "up to 30"),
    ],
)
def test_bad_input_gets_one_message(capsys, options, message):
    assert main(["plan", "prowlers", *options.split()]) == 1
    printed = capsys.readouterr()
    assert message in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)
