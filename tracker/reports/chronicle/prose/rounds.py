"""A round in paragraphs: one thread for each hero, broken where the heroes' paths meet."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from tracker.notation.lines import paragraphs
from tracker.reports.chronicle.deeds import (
    Act,
    Deed,
    Duel,
    Fight,
    Find,
    JointAssault,
    Journey,
    LevelUp,
    March,
    Note,
    Onslaught,
    Outcome,
    Rewarded,
    Round,
    Turning,
    Visit,
)
from tracker.reports.chronicle.model import Block, Quote
from tracker.reports.chronicle.prose import episodes, fights, standings, travel
from tracker.reports.chronicle.prose.voice import HE, HIS, Voice, title
from tracker.wording import joined

_PARAGRAPH, _SHORT_PARAGRAPH = 70, 25
"""After so many words a paragraph ends at the next chance; after the second, where the subject changes."""


def tell(v: Voice, one: Round, previous: Round | None, *, last: bool) -> tuple[Block, ...]:
    deeds = [deed for deed in one.deeds if not isinstance(deed, Visit) or deed.prizes or deed.healed]
    while deeds and isinstance(deeds[0], Note) and not deeds[0].who and not one.resumed:
        _quote(v, deeds[0])
        del deeds[0]
    if one.resumed:
        standings.caught_up(v, one, one.resumed, previous)
        v.new_paragraph()
    _tactics(v, one)
    closing = one.closed and not (last and v.pos.over)
    last_words = list(takewhile(lambda deed: isinstance(deed, Note), reversed(deeds)))[::-1]
    last_words = last_words if closing and len(v.pos.heroes) == 1 and not one.resumed else []
    for thread in _threads(deeds[: len(deeds) - len(last_words)]):
        v.new_paragraph(_SHORT_PARAGRAPH)
        _follow(v, thread)
    if closing:
        v.new_paragraph(0 if len(v.pos.heroes) > 1 else 2 * _PARAGRAPH)
        standings.at_the_close(v, one)
    _follow(v, last_words)
    return v.take()


def _tactics(v: Voice, one: Round) -> None:
    picks = [(who, title(tactic)) for who, tactic in one.tactics.items()]
    if len(picks) == 1:
        [(who, tactic)] = picks
        wordings = (
            f"{HE} began the {one.time} with the tactic {tactic}",
            f"for the {one.time} {HE} chose {tactic}",
            f"{HIS} tactic this time was {tactic}",
            f"{HE} opened with {tactic}",
        )
        v.say(who, v.pick("tactic", *wordings))
    elif picks:
        (first, tactic), *others = picks
        chosen = [f"{v.name(first)} took {tactic}", *(f"{v.name(who)} {card}" for who, card in others)]
        v.say("", f"{v.pick('tactics', 'of the tactics', f'for the {one.time}')}, {joined(chosen)}")
        v.new_paragraph()


def _is_shared(deed: Deed) -> bool:
    in_a_battle = isinstance(deed, Fight) and (deed.share or deed.commander is not None)
    return in_a_battle or isinstance(deed, Duel | JointAssault | Outcome | Onslaught | Turning)


def _threads(deeds: list[Deed]) -> Iterator[list[Deed]]:
    """Each one's own deeds in a row, up to something that concerns several, which is a thread itself."""
    own: dict[str, list[Deed]] = {}
    shared: list[Deed] = []
    for deed in deeds:
        if _is_shared(deed):
            approach = own.get(deed.who, [])
            while approach and isinstance(approach[-1], Journey | March):
                shared.insert(0, approach.pop())
            yield from filter(None, own.values())
            own = {}
            shared.append(deed)
        elif shared and isinstance(deed, LevelUp | Find | Note):
            shared.append(deed)
        else:
            yield from filter(None, [shared])
            shared = []
            own.setdefault(deed.who, []).append(deed)
    yield from filter(None, [shared, *own.values()])


def _summed_up(thread: list[Deed]) -> list[Deed]:
    """Steps in a row are one journey, and a note waits until the deed before it has had its rewards."""
    told: list[Deed] = []
    for deed in thread:
        last = told[-1] if told else None
        if isinstance(deed, Journey) and isinstance(last, Journey) and last.who == deed.who:
            told[-1] = replace(last, steps=last.steps + deed.steps, tiles=last.tiles + deed.tiles)
        elif isinstance(deed, March) and isinstance(last, March):
            told[-1] = replace(deed, start=last.start, steps=last.steps + deed.steps)
        elif isinstance(deed, Visit) and isinstance(last, Visit) and (deed.who, deed.spot) == (last.who, last.spot):
            told[-1] = replace(deed, prizes=last.prizes + deed.prizes, healed=last.healed + deed.healed)
        elif isinstance(deed, Turning) and deed.kind == "fallen" and isinstance(last, Outcome):
            told[-1] = deed
        elif isinstance(deed, LevelUp) and isinstance(last, Note):
            at = max((index + 1 for index, one in enumerate(told) if not isinstance(one, Note)), default=0)
            told.insert(at, deed)
        elif not (isinstance(deed, Act) and isinstance(last, Act) and replace(deed, turn=last.turn) == last):
            told.append(deed)
    return told


def _follow(v: Voice, thread: list[Deed]) -> None:
    deeds = _summed_up(thread)
    for before, deed, after in zip([None, *deeds], deeds, [*deeds[1:], None], strict=False):
        if isinstance(deed, Note):
            _quote(v, deed)
        elif isinstance(deed, Journey):
            if after:
                v.new_paragraph(_SHORT_PARAGRAPH if isinstance(after, Fight) and fights.is_great(after) else _PARAGRAPH)
            if _is_at_a_place(after) and after and after.who == deed.who:
                travel.discoveries(v, deed, after.spot if isinstance(after, Rewarded) else None)
            elif isinstance(after, Act) and after.kind == "rested" and not deed.tiles:
                continue
            elif deed.tiles or before is None or len(deed.steps) > 1 or not deed.steps[-1].bare:
                travel.arrival(v, deed)
        elif _is_at_a_place(deed):
            if not isinstance(before, Journey | JointAssault | Onslaught):
                great = isinstance(deed, Fight) and fights.is_great(deed) and not deed.share
                v.new_paragraph(_SHORT_PARAGRAPH if great else _PARAGRAPH)
            episodes.tell(v, deed, _lead(v, before, deed, first=before is deeds[0]))
        else:
            episodes.tell(v, deed)


def _is_at_a_place(deed: Deed | None) -> bool:
    return isinstance(deed, Rewarded | Duel) or (
        isinstance(deed, Act) and deed.kind in ("plundered", "sealed", "marked")
    )


def _lead(v: Voice, before: Deed | None, deed: Deed, *, first: bool) -> str:
    """How a deed is joined to the one before it, which may be the `first` of its thread."""
    if before is None or before.who != deed.who or isinstance(before, Note | JointAssault):
        return ""
    if isinstance(before, Journey) and not before.tiles and (way := travel.lead_in(v, before)):
        return way
    if not v.in_a_paragraph or (first and isinstance(before, Journey) and not before.tiles):
        return ""
    if not isinstance(before, Journey) and deed.turn == before.turn + 1:
        return v.pick("next turn", "on the next turn ", "a turn later ")
    return v.then(deed.who)


def _quote(v: Voice, note: Note) -> None:
    if text := tuple(paragraphs(note.text)):
        v.quote(Quote(text))
