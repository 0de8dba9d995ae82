"""The whole pad as it is filled in: its lines, what is wrong in them, and the sheet that the scoring rules make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time

from tracker.catalog import Catalog
from tracker.guide.score_pad.fields import NO, YES, Field, Line, Reading, Typed
from tracker.guide.score_pad.setting import Seat, Setting
from tracker.rules.engine import scoring
from tracker.rules.engine.scoring import Row, Sheet
from tracker.rules.state import counts
from tracker.rules.state.figures import Count, OfHero
from tracker.saves.results import Result

_SCORES = (-999, 9999)
_OUTCOMES = ((YES, "Victory"), (NO, "Defeat"))


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: Sequence[Line]


@dataclass(frozen=True, slots=True)
class Column:
    """A side, as it heads its column of the sheet."""

    names: Sequence[str]
    color: str


class Pad:
    """`faults` and `missing` hold a message for each field's key. `sheet` is None while the heroes are at fault."""

    def __init__(self, catalog: Catalog, typed: Typed, today: date) -> None:
        self.typed, self._reading = typed, Reading(typed)
        self.faults, self.missing = self._reading.faults, self._reading.missing
        self.setting = setting = Setting(catalog, self._reading, today)
        self.pos, self.old = setting.pos, setting.old
        self._values: dict[tuple[str, str], Sequence[int]] = {}
        self._scores: dict[str, int] = {}
        self._asked = list(self._to_count())
        by_hero = [self._by_hero(count) for count in self._asked if isinstance(count, OfHero)]
        once = [self._once(count) for count in self._asked if not isinstance(count, OfHero)]
        self._figures = scoring.stated(self.pos, self._values)
        full = scoring.sheet_of(self._figures)
        scores = [self._score_line()] if self.old and full.rows else []
        self.sections = [
            Section("The game", setting.game_lines),
            Section("The heroes", [*setting.seat_lines, *scores, *by_hero]),
            Section("How it ended", once),
        ]
        self.sheet = (self._bare(full) if self.old else full) if setting.seated else None
        if setting.seated and not self.faults:
            self._cross_check()

    def _to_count(self) -> Iterator[Count]:
        """Of an old result only the scores are known, so nothing else tells whether its goal was met."""
        needed = scoring.to_count(scoring.stated(self.pos, {}))
        if not self.old:
            yield from needed
        else:
            yield from [counts.GOAL_MET] if self.pos.cooperative else (count for count in needed if count.decides)

    def _field(self, count: Count, key: str, hero: str) -> Field:
        """The field of a count, whose value is noted on the way."""
        reading = self._reading
        if count is counts.GOAL_MET:
            field = Field(key, "pick", self.pos.terms.goal_text, blank="choose", choices=_OUTCOMES)
            items: Sequence[int] = [reading.text(field, "Say whether the game was won.") == YES]
        elif count.yes_no:
            field = Field(key, "tick", count.hint, start=YES if count.usual else NO)
            items = [reading.is_ticked(field)]
        elif isinstance(count, OfHero) and count.listed:
            field = Field(key, "figure", count.hint, blank="none")
            items = reading.listed(field, count.least, count.most, "3+2")
        else:
            needed = "Enter the fame, even if it is 0." if count is counts.FAME else ""
            field = Field(key, "figure", count.hint, blank="" if needed else str(count.usual))
            figure = reading.figure(field, count.least, count.most, needed)
            items = [count.usual if figure is None else figure]
        self._values[count.key, hero] = items
        return field

    def _by_hero(self, count: OfHero) -> Line:
        seats = self.setting.seats
        fields = (self._field(count, seat.key(count.key), seat.hero) if seat.hero else None for seat in seats)
        return Line(count.label, tuple(fields), by_hero=True)

    def _once(self, count: Count) -> Line:
        return Line("Outcome" if count is counts.GOAL_MET else count.label, (self._field(count, count.key, ""),))

    def _score_line(self) -> Line:
        """A side has one score, which stands in its first hero's column."""
        followers = {hero for side in self.pos.sides for hero in side[1:]} if self.setting.seated else set()
        hint = "The final score, which allies share." if followers else "The final score."

        def field(seat: Seat) -> Field | None:
            if not seat.hero or seat.hero in followers:
                return None
            made = Field(seat.key("score"), "figure", hint)
            self._scores[seat.hero] = self._reading.figure(made, *_SCORES, "Enter the score.") or 0
            return made

        return Line("Score", tuple(map(field, self.setting.seats)), by_hero=True)

    def _bare(self, full: Sheet) -> Sheet:
        rows = [Row("Score", tuple(self._scores[side[0]] for side in full.sides))] if full.rows else []
        return Sheet(full.sides, rows)

    def _cross_check(self) -> None:
        seats = {seat.hero: seat for seat in self.setting.playing}
        for wrong in scoring.miscounts(self._figures, self._asked):
            key = seats[wrong.hero].key(wrong.count.key) if wrong.hero else wrong.count.key
            self.faults.setdefault(key, wrong.message)

    @property
    def fields(self) -> dict[str, Field]:
        """All that are in sight, in their order."""
        lines = (line for section in self.sections for line in section.lines)
        return {field.key: field for line in lines for field in line.fields if field}

    @property
    def winners(self) -> list[str]:
        """Nobody, until the pad is complete."""
        return scoring.winners(self._figures, self.sheet) if self.sheet and self.is_complete else []

    @property
    def is_complete(self) -> bool:
        """Whether all that the result rests on is there and sound. The date is no part of that."""
        return not (self.faults.keys() | self.missing.keys()) - {"date"}

    @property
    def columns(self) -> list[Column]:
        return [Column([self.pos.spoken.name_of(hero) for hero in side], f"hero-{side[0]}") for side in self.pos.sides]

    @property
    def verdict(self) -> str:
        """Who has won, in the players' names; empty until the pad is complete."""
        if not self.sheet or not self.is_complete:
            return ""
        return scoring.result(self._figures, self.sheet, self.pos.spoken.name_of)

    def result(self, now: datetime) -> Result | None:
        """None while any field is at fault or missing. A game of another day than `now` is dated at its noon."""
        sheet, day, pos = self.sheet, self.setting.date, self.pos
        if self.faults or self.missing or sheet is None or day is None:
            return None
        figures, heroes = self._figures, pos.setup.heroes
        column = {hero: index for index, side in enumerate(sheet.sides) for hero in side}
        typed = {key: field.value(self.typed) for key, field in self.fields.items() if not field.locked}
        if str(day.year) not in typed["date"]:  # "today" would mean another day when the pad is opened again
            typed["date"] = day.isoformat()
        return Result(
            setup=pos.setup.model_dump(mode="json", exclude_defaults=True, exclude={"dummy"}),
            title=pos.book.title,
            round=figures.table(counts.LAST_ROUND) or pos.terms.rounds,
            rounds=pos.terms.rounds,
            result=scoring.result(figures, sheet, pos.name_of),
            scores=[sheet.scores[hero] for hero in heroes] if sheet.rows else [],
            winners=self.winners,
            played=now if day == now.date() else datetime.combine(day, time(12)).astimezone(),
            fame=[figures.of(counts.FAME, hero) for hero in heroes] if counts.FAME in self._asked else [],
            categories={row.label: [row.points[column[hero]] for hero in heroes] for row in sheet.rows if not self.old},
            typed={key: text for key, text in {**self.typed, **typed}.items() if text or key.startswith("hero.")},
            conceded=bool(figures.table(counts.GIVEN_UP)),
        )
