"""The story, or the record entry by entry, as Markdown."""

import re
from collections.abc import Iterable, Iterator

from tracker.reports import hexmap
from tracker.reports.chronicle.model import KICKER, Block, Quote, Story, Table
from tracker.reports.chronicle.record import Record, Step
from tracker.storage import printable

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_MARKUP = re.compile(r"[\\`*_\[\]|~#$^@{}]|^[-+=]|:(?=//|\w{1,60}:)|(?<=[^\W_])\.(?=[^\W_])")
_LIST_ITEM = re.compile(r"^(\d+)([.)])(?= |$)")
_ADDRESS = re.compile(r"(?<=@)(?=\S)")
_WORD_JOINER = "&#8288;"
"""GitHub makes a link of an e-mail address or a mention even if it is escaped. This unseen character keeps it text."""


def _inline(text: str) -> str:
    text = _LIST_ITEM.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", printable(text)))
    return _ADDRESS.sub(_WORD_JOINER, re.sub("[&<>]", lambda found: _ENTITIES[found[0]], text))


def escaped(text: str) -> str:
    """Text that stays text: no emphasis, link, list, table cell or HTML can come of it."""
    return _inline(text.strip())


def _code(text: str) -> str:
    """A code span, whose fence is longer than any run of backticks in it."""
    text = printable(text).strip()
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _table(table: Table) -> str:
    rows = [list(map(escaped, table.head)), *([escaped(label), *figures] for label, *figures in table.rows)]
    if table.total:
        rows[-1] = [f"**{cell}**" for cell in rows[-1]]
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([head, "|:--|" + "--:|" * (len(table.head) - 1), *body])


def _block(block: Block) -> str:
    if isinstance(block, Quote):
        return "\n>\n".join(f"> {escaped(text)}" for text in block.paragraphs)
    return "".join(f"*{escaped(span.text)}*" if span.title else _inline(span.text) for span in block.spans)


def _head(told: Story | Record) -> Iterator[str]:
    yield f"# {escaped(told.title)}"
    yield f"*{KICKER}* · {escaped(' · '.join(told.facts))}"
    yield f"**{escaped(told.result)}**"


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def story(told: Story) -> str:
    blocks = [*_head(told), *map(escaped, told.introduction), f"**Set-up.** {_block(told.set_up)}"]
    for chapter in told.chapters:
        blocks += [f"## {chapter.title}", *map(_block, chapter.blocks)]
    blocks += [f"## {told.ending_title}", *map(_block, told.ending)]
    if told.score:
        blocks.append(_table(Table("", [told.score.title, *told.score.head[1:]], told.score.rows, total=True)))
    if told.conclusion:
        blocks += ["## Conclusion", *map(escaped, told.conclusion)]
    return _joined(blocks)


def _step(step: Step) -> str:
    parts = [_code(step.line)] if step.line.strip() and not step.only_a_note else []
    parts += (["**(overruled)**"] if step.forced else []) + ([escaped(" ".join(step.said))] if step.said else [])
    parts += [f"**{step.heading}:** {escaped(step.note)}"] if step.note else []
    return f"- **{step.number}** {' '.join(parts)}"


def record(told: Record) -> str:
    blocks = [*_head(told), "## Heroes"]
    for hero in told.heroes:
        blocks.append(f"**{escaped(hero.title)}**: {escaped(hero.line)}")
        blocks.append("\n".join(f"- {name}: {escaped(text)}" for name, text in hero.belongings.items()))
    for table in filter(None, (told.score, told.fame)):
        blocks += [f"## {table.title}", _table(table)]
    blocks += [f"## {told.map_title}", f"```text\n{hexmap.figure(told.pos)}\n```"]
    for heading, lines in told.lying.items():
        blocks += [f"**{heading}**", "\n".join(f"- {escaped(line)}" for line in lines)]
    for one in told.rounds:
        blocks.append(f"## Round {one.number}: {one.title}")
        for turn in one.turns:
            blocks += [f"### {escaped(turn.title)}", "\n".join(map(_step, turn.steps))]
    return _joined(blocks)
