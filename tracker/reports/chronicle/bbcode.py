"""The story, or the record entry by entry, in the markup of BoardGameGeek's forums.

That has no lists, no tables and no way to escape a tag. `[c]` is its fixed-width text, and `[q]` its quotation.
"""

import re
from collections.abc import Iterable, Iterator

from tracker.reports import columns, hexmap
from tracker.reports.chronicle.model import KICKER, Block, Quote, Story, Table
from tracker.reports.chronicle.record import Record, Step
from tracker.storage import printable

_LOOK_ALIKES = str.maketrans("[]<", "［］＜")
"""A bracket may open a tag, and the forum may drop all that follows a `<`."""
_STARTS_A_CODE = re.compile(r"(?<=[:;@{])(?=[^\s\d])|(?<=\bwww)(?=\.)", re.IGNORECASE)
"""Where a smiley, an icon, a mention or a link would be recognised."""
_ZERO_WIDTH_SPACE = "\u200b"


def _untagged(text: str) -> str:
    return printable(text).translate(_LOOK_ALIKES)


def _unlinked(text: str) -> str:
    return _STARTS_A_CODE.sub(_ZERO_WIDTH_SPACE, text)


def escaped(text: str) -> str:
    """Text that stays text."""
    return _unlinked(_untagged(text))


def _heading(text: str, size: int = 14) -> str:
    return f"[size={size}][b]{escaped(text)}[/b][/size]"


def _fixed(lines: Iterable[str]) -> str:
    return "[c]" + "\n".join(map(_unlinked, lines)) + "[/c]"


def _table(table: Table, corner: str = "") -> str:
    rows = [[corner, *table.head[1:]], *table.rows]
    head, *body = columns.aligned([[_untagged(cell) for cell in row] for row in rows])
    rule = "-" * max(map(columns.width, (head, *body)))
    return _fixed([head, rule, *body[:-1], *([rule] if table.total else []), *body[-1:]])


def _block(block: Block) -> str:
    if isinstance(block, Quote):
        return "[q]" + "\n\n".join(map(escaped, block.paragraphs)) + "[/q]"
    return "".join(f"[i]{escaped(span.text)}[/i]" if span.title else escaped(span.text) for span in block.spans)


def _head(told: Story | Record) -> Iterator[str]:
    yield f"{_heading(told.title, 18)}\n[i]{KICKER}[/i] · {escaped(' · '.join(told.facts))}"
    yield f"[b]{escaped(told.result)}[/b]"


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def story(told: Story) -> str:
    blocks = [*_head(told), *map(escaped, told.introduction), f"[b]Set-up.[/b] {_block(told.set_up)}"]
    for chapter in told.chapters:
        blocks += [_heading(chapter.title), *map(_block, chapter.blocks)]
    blocks += [_heading(told.ending_title), *map(_block, told.ending)]
    if told.score:
        blocks.append(_table(told.score, told.score.title))
    if told.conclusion:
        blocks += [_heading("Conclusion"), *map(escaped, told.conclusion)]
    return _joined(blocks)


def _step(step: Step) -> str:
    parts = [f"[c]{escaped(step.line)}[/c]"] if step.line.strip() and not step.only_a_note else []
    parts += (["[b](overruled)[/b]"] if step.forced else []) + ([escaped(" ".join(step.said))] if step.said else [])
    parts += [f"[b]{step.heading}:[/b] {escaped(step.note)}"] if step.note else []
    return f"[b]{step.number}[/b] {' '.join(parts)}"


def _list(heading: str, lines: Iterable[str]) -> str:
    return "\n".join([heading, *(f"• {escaped(line)}" for line in lines)])


def record(told: Record) -> str:
    blocks = [*_head(told), _heading("Heroes")]
    for hero in told.heroes:
        belongings = (f"{name}: {text}" for name, text in hero.belongings.items())
        blocks.append(_list(f"[b]{escaped(hero.title)}[/b]: {escaped(hero.line)}", belongings))
    for table in filter(None, (told.score, told.fame)):
        blocks += [_heading(table.title), _table(table)]
    narrow = str.maketrans("[]<", "()(")  # the look-alikes are twice as wide, and would bend the map
    blocks += [_heading(told.map_title), _fixed(hexmap.figure(told.pos).translate(narrow).splitlines())]
    blocks += (_list(f"[b]{heading}[/b]", lines) for heading, lines in told.lying.items())
    for one in told.rounds:
        blocks.append(_heading(f"Round {one.number}: {one.title}"))
        blocks += ("\n".join([f"[u]{escaped(turn.title)}[/u]", *map(_step, turn.steps)]) for turn in one.turns)
    return _joined(blocks)
