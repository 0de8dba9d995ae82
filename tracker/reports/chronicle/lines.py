"""A game as the lines that were typed, which `log` replays into the same game."""

import re
import shlex
from collections.abc import Iterator
from pathlib import PurePath

from tracker.game.events import Entry
from tracker.game.setup import Setup
from tracker.reports import hands
from tracker.rules import Position, Refusal, decide
from tracker.rules import setup as setting_up
from tracker.saves import own_cards
from tracker.saves.history import History
from tracker.storage import printable

_FLAGS = {"core_other": "core", "core_city": "cities"}


def _quoted(word: str) -> str:
    """Double quotes serve every shell, but some signs are obeyed inside them. Single quotes disarm those."""
    if re.fullmatch(r"[\w.,=/+-]+", word):
        return word
    return shlex.quote(word) if re.search(r"""[$`"\\!%“”„]""", word) else f'"{word}"'


def _option(name: str, value: object) -> list[str]:
    """A name cannot hold a comma on the command line, and a value that begins with a hyphen needs the equals sign."""
    text = ",".join(str(one).replace(",", " ") for one in value) if isinstance(value, list) else str(value)
    flag = "--" + _FLAGS.get(name, name).replace("_", "-")
    return [f"{flag}={text}"] if text.startswith("-") else [flag, text]


def options(setup: Setup) -> list[str]:
    """What `mktracker new` needs in order to set this game up."""
    chosen = setup.model_dump(mode="json", exclude_defaults=True)
    chosen["seed"] = setup.seed
    teams = [("team", team) for team in chosen.pop("teams", [])]
    return [word for name, value in [*chosen.items(), *teams] for word in _option(name, value)]


def _head(story: History, name: str) -> Iterator[str]:
    own = story.pos.catalog.own
    save = f"{PurePath(name).stem.lstrip('-')}-replayed.toml"
    data = _option("data", name) if own or own_cards.in_folder() else []
    yield own_cards.EXPORTED + " ".join(map(_quoted, [save, *options(story.setup), *data]))
    yield f"# mktracker log {_quoted(save)} {_quoted(f'./{name}' if name.startswith('-') else name)}"
    if own:
        yield "# The game's own cards, which --data reads from this file:"
        yield from own_cards.as_comments(own)


def _replayed(pos: Position, entry: Entry) -> tuple[str, Position]:
    """The line that repeats an entry. After an amendment the seed may no longer give the draws that it had."""
    decision = decide(pos, entry.line)
    if decision.events == entry.events or not entry.draws:
        return entry.line, decision.after
    line = "".join(f"drew {draw.pile} {draw.item}; " for draw in entry.draws) + entry.line
    return line, decide(pos, line).after


def _without_hands(line: str, before: Position, after: Position) -> Iterator[str]:
    """All else that the line did. Wounds that were written down may have corrected their count."""
    yield f"# Hidden: {hands.veiled_line(before, line)}"
    if rest := hands.without_hands(before, line):
        yield rest
    for hero in after.heroes:
        if hero.wounds != before.hero(hero.id).wounds:
            yield f"{hero.id}: set wounds {hero.wounds}"


def render(story: History, name: str, *, with_hands: bool = False) -> tuple[str, list[str]]:
    """The text of a file of that name, and a warning if replaying it would not give this game.

    Each line is tried as it is written, so one that would be refused becomes a comment.
    """
    lines = list(_head(story, name))
    pos, shown, stuck = None, 0, 0
    for number, entry in enumerate(story.entries):
        try:
            if pos is None:
                pos = setting_up.begin(story.pos.catalog, story.setup).after
                continue
            if pos.round != shown:
                shown = pos.round
                lines += ["", f"# Round {pos.round}, {pos.time}"]
            before, (line, pos) = pos, _replayed(pos, entry)
            hidden = not with_hands and hands.tells_of_a_hand(story.pos, line)
            lines += _without_hands(line, before, pos) if hidden else [line]
        except Refusal:
            lines.append(f"# Refused: {entry.line if with_hands else hands.veiled_line(story.pos, entry.line)}")
            stuck = stuck or number
    warnings = []
    if pos is None or pos.game != story.pos.game:
        first = f"; entry {stuck} is refused" if stuck else ""
        warnings = [f"These lines do not replay into quite the same game{first}. The save was edited, or is older."]
        lines.insert(2, f"# {warnings[0]}")
    return "".join(f"{printable(line)}\n" for line in lines), warnings
