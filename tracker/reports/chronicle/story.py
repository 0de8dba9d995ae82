"""A game's story, put together from its deeds and the players' own words."""

from collections.abc import Iterator

from tracker.game.events import Said
from tracker.game.hexes import Hex
from tracker.notation.lines import NO_TEXT, paragraphs
from tracker.reports.chronicle import summary
from tracker.reports.chronicle.deeds import Duel, Fight, Journey, March, Round
from tracker.reports.chronicle.model import Chapter, Part, Route, Story, round_title
from tracker.reports.chronicle.prose import rounds, standings
from tracker.reports.chronicle.prose.voice import Voice, paragraph
from tracker.reports.chronicle.reading import annals
from tracker.saves.history import History
from tracker.storage import printable


def own_words(history: History, part: Part) -> tuple[str, ...]:
    """The paragraphs of the introduction or the conclusion. The last one given holds."""
    said = (event for entry in history.entries for event in entry.events if isinstance(event, Said))
    *_, text = NO_TEXT, *(one.words for one in said if one.remark == part)
    return () if text == NO_TEXT else tuple(paragraphs(text))


def _routes(one: Round) -> Iterator[Route]:
    """A route breaks where a hero was pushed, withdrew or was put elsewhere by a correction."""
    ways: dict[str, list[list[Hex]]] = {}
    for deed in one.deeds:
        if isinstance(deed, Journey):
            start, steps = deed.start.at, [step.at for step in deed.steps]
        elif isinstance(deed, March):
            start, steps = deed.start, deed.steps
        else:
            continue
        own = ways.setdefault(deed.who, [[start]])
        if own[-1][-1] != start:
            own.append([start])
        own[-1] += steps
    return (Route(who, tuple(way)) for who, own in ways.items() for way in own if len(way) > 1)


def _chapters(v: Voice, played: list[Round]) -> Iterator[Chapter]:
    for previous, one in zip([None, *played], played, strict=False):
        again = previous is not None and previous.number == one.number
        name = round_title(one.number, one.time) + (", later" if again else "")
        fights = tuple(dict.fromkeys(deed.spot.at for deed in one.deeds if isinstance(deed, Fight | Duel)))
        if blocks := rounds.tell(v, one, previous, last=one is played[-1]):
            yield Chapter(name, one.number, one.time, blocks, one.end, tuple(_routes(one)), fights)


def of(history: History) -> Story:
    pos, played = history.pos, annals.rounds(history)
    v = Voice(pos)
    chapters = tuple(_chapters(v, played))
    standings.ending(v, played)
    return Story(
        title=summary.title(pos),
        result=standings.result(pos, given_up=played[-1].given_up),
        facts=summary.facts(history),
        introduction=own_words(history, "introduction"),
        set_up=paragraph(printable(standings.set_up(pos))),
        chapters=chapters,
        ending_title="The result" if pos.over else "So far",
        ending=v.take(),
        score=summary.score(pos),
        conclusion=own_words(history, "conclusion"),
    )
