"""The conventions of the source that neither mypy nor import-linter can hold."""

import ast
from pathlib import Path

import pytest

from tests.support import CONQUEST, new_game
from tracker.game.events import Task
from tracker.rules import Refusal, book, decide
from tracker.rules.engine import agenda
from tracker.rules.engine.verbs import VERBS, Verb
from tracker.rules.state import tasks
from tracker.rules.state.special import Special
from tracker.rules.volkare import his_tasks

SOURCE = Path(__file__).parent.parent / "tracker"
MAKERS_OF_KEYS = {"Place", "Number", "Flag", "Word", "Prefix", "Family", "TaskKind"}
BASE_ROOMS = ("state", "engine", "supply", "heroes", "combat", "land", "rounds", "cards", "corrections")


def nodes(paths):
    return [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def test_no_key_is_spelt_outside_the_rules_and_the_game():
    outside = (path for path in SOURCE.rglob("*.py") if path.relative_to(SOURCE).parts[0] not in ("rules", "game"))
    spelt = [
        f"{path}:{node.lineno}"
        for path, node in nodes(outside)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in MAKERS_OF_KEYS
        and isinstance(node.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert spelt == []


def test_no_ability_element_or_phase_is_compared_with_a_bare_string():
    """A string enum equals its word, so mypy would pass a misspelt one."""
    typed = {"abilities", "resistances", "element", "phase", "reach"}
    bare = [
        f"{path}:{node.lineno}"
        for path, node in nodes(SOURCE.rglob("*.py"))
        if isinstance(node, ast.Compare)
        and any(getattr(side, "attr", "") in typed for side in (node.left, *node.comparators))
        and any(
            isinstance(part, ast.Constant) and isinstance(part.value, str)
            for side in (node.left, *node.comparators)
            for part in getattr(side, "elts", [side])
        )
    ]
    assert bare == []


def test_the_base_rules_name_volkare_only_in_the_index_of_topics():
    paths = (path for room in BASE_ROOMS for path in (SOURCE / "rules" / room).glob("*.py"))
    assert [path.name for path in paths if "volkare" in path.read_text("utf-8").lower()] == ["refusal.py"]


def test_every_hook_has_a_user():
    users = (*book.SCENARIOS.values(), *(layer for layer, _ in book.LAYERS))
    overridden = {name for user in users for base in user.__mro__ if base is not Special for name in vars(base)}
    assert [hook for hook in vars(Special) if not hook.startswith("_") and hook not in overridden] == []


def test_layers_combine_in_their_stated_order_over_the_scenarios_own_rules():
    table = new_game("--scenario dungeon-lords --heroes tovak,goldyx --sets all --variants pursuit,ambush")
    order = [kind.__name__ for kind in type(table.pos.special).__mro__[1:-1]]
    assert order == ["Ambush", "FactionTokens", "Pursuit", "DungeonLords", "Special"]


@pytest.mark.parametrize("module", [tasks, his_tasks])
def test_every_named_task_has_a_rule(module):
    kinds = [kind for name, kind in vars(module).items() if name.isupper() and isinstance(kind, str)]
    assert kinds
    assert [kind for kind in kinds if not agenda.is_declared(kind)] == []


def with_verb(monkeypatch, run):
    monkeypatch.setitem(VERBS, "slip", Verb("slip", "slip", "", "any", run, lone=False))
    return new_game(f"{CONQUEST} --tiles 1,2")


def test_a_task_that_no_rule_knows_is_raised_as_a_bug(monkeypatch):
    table = with_verb(monkeypatch, lambda play, text: play.next(Task("level-upp", "tovak")))
    with pytest.raises(LookupError, match="level-upp"):
        decide(table.pos, "slip")


def test_a_bug_in_a_rule_is_no_refusal_and_leaves_the_game_whole(monkeypatch):
    def slip(play, text):
        play.add(play.actor.keys.fame, 1)
        raise TypeError("a bug")

    table = with_verb(monkeypatch, slip)
    with pytest.raises(TypeError, match="a bug"):
        table.submit("slip")
    assert (len(table.entries), table.pos.hero("tovak").fame) == (1, 0)


def test_a_refusal_for_an_open_question_carries_that_question():
    with pytest.raises(Refusal) as caught:
        decide(new_game(CONQUEST).pos, "rest")
    assert caught.value.question.task.kind == tasks.TILE


def test_notes_and_overruled_rules_are_told_apart_again_when_a_save_is_read(tmp_path):
    from tracker.saves import history

    path = tmp_path / "game.toml"
    with new_game(f"{CONQUEST} --tiles 1,2", "rest", "rest!", "note a quiet turn", path=path) as table:
        remarks = [getattr(event, "remark", "") for entry in history.read(path).entries for event in entry.events]
        assert [remark for remark in remarks if remark] == ["overruled", "note"]
        assert history.read(path).entries == table.entries
