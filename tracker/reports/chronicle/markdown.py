"""The chronicle as Markdown, for a forum."""

import re
from collections.abc import Iterator, Sequence

from tracker.reports import hexmap, words
from tracker.reports.chronicle import overview, turns
from tracker.saves.history import History
from tracker.storage import printable

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_MARKUP = re.compile(r"[\\`*_\[\]|~#$^@{}]|^[-+=]|:(?=//|\w{1,60}:)|(?<=[^\W_])\.(?=[^\W_])")
_LIST_ITEM = re.compile(r"^(\d+)([.)])(?= |$)")


def escaped(text: str) -> str:
    """Text that stays text: no emphasis, link, list, table cell or HTML can come of it."""
    text = _LIST_ITEM.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", printable(text).strip()))
    return re.sub("[&<>]", lambda found: _ENTITIES[found[0]], text)


def _code(text: str) -> str:
    """A code span, whose fence is longer than any run of backticks in it."""
    text = printable(text).strip()
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _table(rows: Sequence[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(map(escaped, row))} |" for row in rows)
    return "\n".join([head, "|:--|" + "--:|" * (len(rows[0]) - 1), *body])


def _step(step: turns.Step) -> str:
    parts = [_code(step.line)] if step.line.strip() and not step.only_a_note else []
    parts += (["**(overruled)**"] if step.forced else []) + ([escaped(" ".join(step.said))] if step.said else [])
    parts += [f"**Note:** {escaped(step.note)}"] if step.note else []
    return f"- **{step.number}** {' '.join(parts)}"


def _blocks(story: History) -> Iterator[str]:
    pos, rounds = story.pos, turns.rounds(story)
    yield f"# {escaped(story.book.title)}"
    yield f"**{escaped(words.state(pos))}**"
    yield escaped(" · ".join(overview.facts(story)))
    yield "## Heroes"
    for hero in pos.heroes:
        yield f"**{escaped(hero.title)}**: {escaped(overview.hero_line(pos, hero))}"
        yield "\n".join(f"- {name}: {escaped(text)}" for name, text in overview.hero_facts(pos, hero).items())
    if scores := words.score_table(pos):
        yield from (f"## {overview.score_title(pos)}", _table(scores))
    yield "## Fame at the end of each round"
    fame = ([one.title, *map(str, one.turns[-1].fame)] for one in rounds)
    yield _table([["", *(hero.name for hero in pos.heroes)], *fame])
    yield from (f"## {overview.map_title(pos)}", f"```text\n{hexmap.figure(pos)}\n```")
    lying = [*pos.special.status(pos), *words.tokens(pos), *(f"Shields on {line}" for line in words.shields(pos))]
    yield "\n".join(f"- {escaped(line)}" for line in lying)
    for one in rounds:
        yield f"## Round {one.number}: {one.title}"
        for turn in one.turns:
            yield from (f"### {escaped(turn.title)}", "\n".join(map(_step, turn.steps)))


def render(story: History) -> str:
    return "\n\n".join(filter(None, _blocks(story))) + "\n"
