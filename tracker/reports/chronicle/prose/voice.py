"""The storyteller's memory: who was last named, which places are known, and which turns of phrase were used."""

import re
from collections import Counter

from tracker.game.hexes import Hex
from tracker.reports.chronicle.deeds import Spot
from tracker.reports.chronicle.model import Block, Paragraph, Quote, Span
from tracker.rules import Position
from tracker.storage import printable
from tracker.wording import with_article

# Control characters, which no name can hold, stand in a draft for its hero and round the titles of cards.
HE, HIM, HIS, _TITLE = "\x11", "\x12", "\x13", "\x14"
_HEROINES = ("arythea", "wolfhawk")
_BETWEEN_NAMINGS = 4
_SHORT_SENTENCE = 12
_ON_TERRAIN = {"plains": "on the plains", "lake": "on a lake", "city": "", "mountain": "in the mountains"}


def title(name: str) -> str:
    return f"{_TITLE}{printable(name)}{_TITLE}"


def paragraph(draft: str) -> Paragraph:
    parts = enumerate(draft.split(_TITLE))
    return Paragraph(tuple(Span(printable(text), bool(index % 2)) for index, text in parts if text))


def in_terrain(terrain: str) -> str:
    return _ON_TERRAIN.get(terrain, f"in the {terrain}")


def a_site(name: str) -> str:
    """Ancient ruins and spawning grounds are plural."""
    return name if name.endswith("s") else with_article(name)


def _with_pronouns(draft: str, who: str) -> str:
    pronouns = ("she", "her", "her") if who in _HEROINES else ("he", "him", "his")
    return draft.translate(dict(zip(map(ord, (HE, HIM, HIS)), pronouns, strict=True)))


class Voice:
    """Sentences go in by `say`, and come out of `take` as paragraphs."""

    def __init__(self, pos: Position) -> None:
        self.pos = pos
        self.conquerors: dict[Hex, str] = {}
        self.failures: set[tuple[str, Hex]] = set()
        """Each hero with the places that held out against that hero."""
        self._blocks: list[Block] = []
        self._sentences: list[str] = []
        self._named, self._since_named = "", 0
        self._open_for = self._began_with = ""
        self._picks = Counter[str]()
        self.last_place: Hex | None = None
        """The place that the present paragraph last named."""
        self._visited: set[Hex] = set()
        self._last_of_its_kind: dict[str, Hex] = {}
        self._kinds_in_paragraph: set[str] = set()

    def pick(self, occasion: str, *wordings: str) -> str:
        """Each wording in turn, so that none comes twice running and a game is always told alike."""
        self._picks[occasion] += 1
        return wordings[(self._picks[occasion] - 1) % len(wordings)]

    def name(self, who: str) -> str:
        return self.pos.name_of(who)

    @property
    def in_a_paragraph(self) -> bool:
        return bool(self._sentences)

    def then(self, who: str) -> str:
        """An opening that keeps two sentences running from both beginning with the same hero."""
        if not self._sentences or self._began_with != who:
            return ""
        return self.pick("then", "then ", "after that ", "later ", "soon afterwards ")

    def say(self, who: str, draft: str, *, open_ended: bool = False) -> None:
        """A sentence about a hero, who is named where a pronoun would be in doubt. `who` is empty if about several."""
        self._open_for = who if open_ended else ""
        self._began_with = who if draft.startswith(HE) else ""
        self._since_named += 1
        if not who:
            self._named = ""
        elif (who != self._named or self._since_named > _BETWEEN_NAMINGS) and re.search(f"[{HE}{HIM}{HIS}]", draft):
            name = self.name(who)
            draft = re.sub(f"[{HE}{HIM}{HIS}]", lambda one: f"{name}'s" if one[0] == HIS else name, draft, count=1)
            self._named, self._since_named = who, 0
        draft = _with_pronouns(draft, who)
        stop = "" if draft.rstrip(_TITLE).endswith((".", "!", "?")) else "."
        self._sentences.append(f"{draft[:1].upper()}{draft[1:]}{stop}")

    def go_on(self, who: str, clause: str) -> bool:
        """Add to the last sentence, if that is short, open-ended and about this hero."""
        last = self._sentences[-1] if self._sentences else ""
        if not last.endswith(".") or who != self._open_for or "," in last or len(last.split()) > _SHORT_SENTENCE:
            return False
        self._sentences[-1] = f"{last[:-1]}, {_with_pronouns(clause, who)}."
        return True

    def forget_the_subject(self) -> None:
        """Someone else was just mentioned, so the next sentence names its hero."""
        self._named = ""

    def new_paragraph(self, after_words: int = 0) -> None:
        """Unless the present one is shorter than that."""
        draft = " ".join(self._sentences)
        if draft and len(draft.split()) >= after_words:
            self._blocks.append(paragraph(draft))
            self._sentences, self._named, self._kinds_in_paragraph = [], "", set()
            self.last_place = None

    def quote(self, note: Quote) -> None:
        self.new_paragraph()
        self._blocks.append(note)

    def take(self) -> tuple[Block, ...]:
        self.new_paragraph()
        blocks, self._blocks = tuple(self._blocks), []
        return blocks

    def sight(self, spot: Spot) -> str:
        """A place as it is first seen."""
        self._last_of_its_kind[spot.title], self.last_place = spot.at, None
        return self.place(spot) if spot.unique else a_site(spot.title)

    def place(self, spot: Spot, who: str = "") -> str:
        """A place that a hero has come to: "a keep", "the keep", "another keep", "his keep"."""
        name = spot.title
        just_told, known = self._last_of_its_kind.get(name) == spot.at, spot.at in self._visited
        another = name in self._kinds_in_paragraph and not name.endswith("s")
        self._visited.add(spot.at)
        self.last_place = spot.at
        self._last_of_its_kind[name] = spot.at
        self._kinds_in_paragraph.add(name)
        if spot.unique or spot.bare:
            return name if "'" in name else f"the {name}"
        if name == "keep" and who and self.conquerors.get(spot.at) == who and not just_told:
            return f"{HIS} keep"
        if just_told:
            return f"the {name}"
        if known:
            return f"the {name} {in_terrain(spot.terrain)}".strip()
        return f"another {name}" if another else f"some {name}" if name.endswith("s") else with_article(name)

    def whereabouts(self, spot: Spot, who: str = "") -> str:
        return in_terrain(spot.terrain) if spot.bare else f"at {self.place(spot, who)}"
