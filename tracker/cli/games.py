"""The commands that work on one game without the app: new, log, show, check and fight."""

import json
import re
import secrets
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from tracker import storage
from tracker.advisor import reference
from tracker.catalog import read_definitions
from tracker.catalog.gists import read_gists
from tracker.cli.reports import read, warn
from tracker.game.events import Said
from tracker.game.records import KIND
from tracker.game.setup import Setup
from tracker.reports import hands, view
from tracker.rules import Position, Refusal, choices, setup
from tracker.rules.combat.lone import Encounter
from tracker.rules.engine import agenda
from tracker.saves import history, own_cards, results
from tracker.saves.lineage import mark
from tracker.saves.seen import Seen
from tracker.storage import OtherGameError, SaveError, StorageError, printable
from tracker.table import Reply, Table
from tracker.wording import counted


def new(arguments: Namespace) -> None:
    from tracker.guide import checklist

    catalog = own_cards.catalog_with(arguments.data)
    chosen = {key: value for key, value in vars(arguments).items() if key in Setup.model_fields}
    chosen["seed"] = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    with Table.create(arguments.file, catalog, setup.choose(catalog, **chosen)) as table:
        print(*(f"[ ] {item}" for item in checklist.setting_up(table.pos)), "", sep="\n")
        print(*_sentences(table.pos, table.entries[0].said), sep="\n")


def _sentences(pos: Position, said: list[str]) -> list[str]:
    """What was said, and the question that the game now waits on."""
    question = agenda.blocking(pos)
    return [*said, question.prompt] if question else said


def _print_json(pos: Position, reply: Reply, unsaved: str = "") -> None:
    said = [one.text for one in reply.said]
    result = {
        "ok": reply.ok,
        "error": str(reply.refusal) if reply.refusal else unsaved or None,
        "rule": reply.refusal.topic or None if reply.refusal else None,
        "saved": not unsaved,
        "said": _sentences(pos, said) if reply.ok else [],
        "options": choices.options(pos),
        "combat": view.combat_view(pos),
        "game": view.game_view(pos),
    }
    print(json.dumps(result, separators=(",", ":")), flush=True)


def _opening(story: history.History) -> Reply:
    last = hands.veiled(story.pos, story.entries[-1])
    return Reply(tuple(event for event in last.events if isinstance(event, Said)))


def _typed() -> Iterable[str]:
    return storage.lines(sys.stdin.buffer) if sys.stdin else ()


def _converse(table: Table, lines: Iterable[str], *, as_json: bool) -> None:
    """Apply the lines. As text it stops at the first that is refused or cannot be saved."""
    if as_json:
        _print_json(table.pos, _opening(table.history))
    for number, line in enumerate(lines, 1):
        reply = table.submit(line)
        if as_json:
            _print_json(table.pos, reply, table.unsaved)
        elif reply.refusal:
            raise Refusal(f"line {number}: {reply.refusal}")
        elif table.unsaved:
            raise SaveError(f"line {number} was not saved: {table.save_error}")
        elif reply.said:
            print(*map(printable, _sentences(table.pos, [one.text for one in reply.said])), sep="\n", flush=True)
    if table.unsaved:
        raise SaveError(f"the last lines were not saved: {table.save_error}")


def log(arguments: Namespace) -> None:
    lines = storage.read_text(arguments.lines).removesuffix("\n").split("\n") if arguments.lines else _typed()
    with Table.open(arguments.file) as table:
        warn(table.history.warnings)
        seen = Seen(table.history)
        unread = {mark(table.entries[number]) for number in seen.news(table.history, arguments.file).numbers}
        try:
            _converse(table, lines, as_json=arguments.json)
        finally:
            if seen.is_known and table.path and not table.unsaved:
                seen.have(table.history, table.path, unread)


def show(arguments: Namespace) -> None:
    story = read(arguments.file)
    if arguments.json:
        _print_json(story.pos, _opening(story))
    else:
        from tracker.reports import standing

        print(standing.text(story))


def _checked_result(path: Path) -> str:
    result = results.read(path)
    history.read_setup(path, storage.read(path, results.KIND))
    return f"a sound result of {result.title} from the score pad, dated {result.played.date()}. {result.result}"


def _described(title: str, entries: int, contents: storage.Contents) -> str:
    size = counted(entries, "entry", "entries")
    if contents.warnings:
        return f"a save of {title} that is not whole. It opens, with {size}."
    return f"a sound save of {title}, with {size}."


def _checked_save(path: Path) -> str:
    """What the file is."""
    from tracker.lake import saves as lake

    try:
        contents = storage.read(path, KIND)
    except OtherGameError as error:
        if error.game == results.KIND.game:
            return _checked_result(path)
        if error.game != lake.KIND.game:
            raise
        contents = storage.read(path, lake.KIND)
        warn(contents.warnings)
        lake.replayed(contents, path)
        return _described(lake.KIND.title, len(contents.entries), contents)
    warn(contents.warnings)
    story = history.from_contents(path, contents)
    return _described(story.book.title, len(story.entries) - 1, contents)


def _check_settings(path: Path) -> None:
    from tracker.tui.keyboard.keymap import KeyMap
    from tracker.tui.settings import Settings

    settings, problems = Settings.load(path)
    if problems := problems + KeyMap(settings.layout, settings.keys).problems:
        raise StorageError(f"{path}: {' '.join(problems)}")
    print(printable(f"{path}: sound settings."))


def check(arguments: Namespace) -> None:
    """A save begins with its format number, which no data file has."""
    path = arguments.file
    if storage.looks_like_a_save(path):
        print(printable(f"{path}: {_checked_save(path)}"))
    elif path.name == "settings.toml":
        _check_settings(path)
    elif path.name == "rules.toml":
        print(printable(f"{path}: a sound data file, with {len(reference.read_topics(path))} rule topics."))
    elif path.name == "rulings.toml":
        rulings = counted(sum(map(len, reference.read_rulings(path).values())), "ruling")
        print(printable(f"{path}: a sound data file, with {rulings}."))
    elif path.name == "synonyms.toml":
        synonyms = counted(sum(map(len, reference.read_wording(path).synonyms.values())), "synonym")
        print(printable(f"{path}: a sound data file, with {synonyms}."))
    elif path.name == "gists.toml":
        gists = counted(sum(map(len, read_gists(path).values())), "gist", "gists")
        print(printable(f"{path}: a sound data file, with {gists}."))
    elif path.name == "lake.toml":
        from tracker.lake.saves import new_setup

        new_setup(["one", "two"], 1, path)
        print(printable(f"{path}: a sound data file for the lake."))
    else:
        counts = {name.replace("_", " "): len(tables) for name, tables in read_definitions(path).items()}
        sections = ", ".join(
            counted(count, re.sub("ies$", "y", name).removesuffix("s"), name) for name, count in counts.items()
        )
        print(printable(f"{path}: a sound data file, with {sections}."))


def encounter(arguments: Namespace) -> Encounter:
    return Encounter(
        arguments.enemies, arguments.at, arguments.rampaging, arguments.level, arguments.unit, arguments.night
    )


def fight(arguments: Namespace) -> None:
    table = Table.fight(own_cards.catalog_with(arguments.data), encounter(arguments))
    from tracker.cli import apps, terminal

    if arguments.json or not terminal.is_interactive():
        if not arguments.json:
            print(*table.entries[0].said, sep="\n")
        _converse(table, _typed(), as_json=arguments.json)
    else:
        apps.run(arguments, table)
