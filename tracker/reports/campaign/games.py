"""A listed game as the record sees it: its kind, who sat where, and how each side did."""

from dataclasses import dataclass

from tracker.game.records import KIND
from tracker.game.setup import Setup
from tracker.reports.campaign.heads import Record
from tracker.reports.campaign.kinds import GameKind, kind_of
from tracker.saves import history
from tracker.storage import Contents, StorageError, printable
from tracker.wording import joined


@dataclass(frozen=True, slots=True)
class Seat:
    """`hero` is an id. `player` is empty for somebody who gave no name."""

    index: int
    hero: str
    player: str

    @property
    def hero_name(self) -> str:
        return self.hero.title()

    @property
    def name(self) -> str:
        return self.player or self.hero_name

    @property
    def title(self) -> str:
        """As in "Ann (Tovak)"."""
        return f"{self.player} ({self.hero_name})" if self.player else self.hero_name


def seats_of(setup: Setup) -> list[Seat]:
    """The form for a new game gives a hero's own name to a nameless player among named ones."""
    names = (*map(printable, setup.players), *[""] * len(setup.heroes))
    return [
        Seat(index, hero, "" if names[index] == hero.title() else names[index])
        for index, hero in enumerate(setup.heroes)
    ]


@dataclass(frozen=True, slots=True)
class Side:
    """Those who share a score: a hero, a team, or everybody in a cooperative game."""

    seats: tuple[Seat, ...]
    score: int | None
    won: bool

    @property
    def name(self) -> str:
        return joined(seat.name for seat in self.seats)


@dataclass(frozen=True, slots=True)
class Played:
    """`sides` has the winners first, and then goes by score."""

    record: Record
    setup: Setup
    kind: GameKind
    sides: tuple[Side, ...]

    @property
    def seats(self) -> list[Seat]:
        return seats_of(self.setup)

    @property
    def top(self) -> Side:
        """The side with the highest score."""
        return max(self.sides, key=lambda side: side.score or 0)

    def side_of(self, seat: Seat) -> Side:
        return next(side for side in self.sides if seat in side.seats)

    @property
    def outcome(self) -> str:
        """In a word or three."""
        record, winners = self.record, [side for side in self.sides if side.won]
        if not record.over:
            return f"Round {record.round} of {record.rounds}"
        if record.conceded:
            return "Given up"
        if self.kind.cooperative:
            return "Victory" if winners else "Defeat"
        if len(winners) != 1:
            return "A tie" if winners else "Nobody won"
        return f"{winners[0].name} won"


def played(record: Record) -> Played:
    """Raises StorageError if the set-up is none that can be played."""
    setup = history.read_setup(record.path, Contents(KIND.format, {"setup": record.setup}))
    try:
        kind = kind_of(setup)
    except ValueError:
        raise StorageError(printable(f"{record.path} is damaged: its set-up does not fit its scenario.")) from None
    seats = seats_of(setup)
    groups = [setup.heroes] if kind.cooperative else setup.teams or [(hero,) for hero in setup.heroes]
    sides = []
    for group in groups:
        members = tuple(seat for seat in seats if seat.hero in group)
        score = record.scores[members[0].index] if record.scores else None
        sides.append(Side(members, score, members[0].hero_name in record.winners))
    sides.sort(key=lambda side: (not side.won, -(side.score or 0)))
    return Played(record, setup, kind, tuple(sides))
