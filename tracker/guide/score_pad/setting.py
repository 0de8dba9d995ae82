"""The upper part of the pad: which game was played, when, and by whom."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import Any

from tracker.catalog import Catalog
from tracker.catalog.base import SETS
from tracker.catalog.scenarios import Terms
from tracker.game.setup import Setup
from tracker.game.state import Game
from tracker.guide.score_pad import dates
from tracker.guide.score_pad.fields import NO, YES, Field, Line, Reading
from tracker.rules import Position, Refusal, setup
from tracker.rules.book import open_book
from tracker.rules.volkare import camp
from tracker.wording import counted

OLD = Field(
    "old", "tick", "Only the date, scenario, heroes and scores are needed.", "Only the scores are known", start=NO
)
_SHORT_SETS = {"lost-legion": "Lost Legion", "krang": "Krang", "tezla": "Tezla", "ultimate": "Bonus cards"}
_VARIANTS = {"volkare-camp": "Volkare's camp as a city", "no-faction-tokens": "No faction tokens"}
"""Those that change what is counted."""
_AS_PRINTED = "Leave it empty if you played as the scenario says."
_FIRST_SEATS, _FEWEST_FOR_TEAMS, _LARGEST = 2, 3, 99
LONGEST_TEXT = 60


@dataclass(frozen=True, slots=True)
class Seat:
    """A column of the pad, counted from 1. Its figures stay with it when its hero changes."""

    number: int
    hero: str
    name: str

    def key(self, name: str) -> str:
        return f"{name}.{self.number}"


class Setting:
    """`pos` is a game of this set-up in which nothing has happened. A field that is at fault is left out of it.

    `seats` holds one more than were chosen while the scenario has room. Unless the heroes are `seated` as the scenario
    allows, those of `pos` only stand in for them.
    """

    def __init__(self, catalog: Catalog, reading: Reading, today: date) -> None:
        self._catalog, self._reading = catalog, reading
        self._chosen: dict[str, Any] = {}
        self.old = reading.is_ticked(OLD)
        self.game_lines: list[Line] = []
        self.seat_lines: list[Line] = []
        self._read_scenario()
        self.date = self._read_date(today)
        self._read_campaign()
        self._read_sets()
        self.seats = self._read_seats()
        self.seated = self._seat_heroes()
        self._read_players()
        self._read_teams()
        self._read_levels()
        self._read_variants()
        self._read_terms()
        self.game_lines.append(Line("Old result", (OLD,)))
        self.pos = Position(Game(self._setup), open_book(catalog, self._setup))

    @property
    def _terms(self) -> Terms:
        return open_book(self._catalog, self._setup).terms

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.hero]

    def _choose(self, key: str, **more: Any) -> bool:
        """Add to the set-up, or lay what the rules have against that at the field with this key."""
        try:
            self._setup: Setup = setup.choose(self._catalog, **self._chosen | more)
        except Refusal as refusal:
            self._reading.faults[key] = refusal.message
            return False
        self._chosen |= more
        return True

    def _read_scenario(self) -> None:
        choices = tuple((key, one.name) for key, one in self._catalog.scenarios.items())
        hint = "Enter opens the list, and typing finds a name."
        field = Field("scenario", "pick", hint, start=choices[0][0], choices=choices)
        self._chosen["scenario"] = self._reading.text(field)
        self._scenario = self._catalog.scenario(self._chosen["scenario"])
        self.game_lines.append(Line("Scenario", (field,)))

    def _read_date(self, today: date) -> date | None:
        hint = "As in 1 May 2024, 2024-05-01, 1.5.2024, May 2024 or yesterday."
        self._date = Field("date", "text", hint, blank="1 May 2024" if self.old else "today")
        text = self._reading.text(self._date, "Enter the date, or just its month or year." if self.old else "")
        try:
            return dates.read(text, today) if text else None if self.old else today
        except dates.DateError as error:
            self._reading.faults[self._date.key] = str(error)
            return None

    def _read_campaign(self) -> None:
        field = Field("campaign", "text", "A name to group games by, if you like.", "Campaign", "none")
        self._chosen["campaign"] = self._reading.text(field)[:LONGEST_TEXT].strip()
        self.game_lines.append(Line("Date", (self._date, field)))

    def _read_sets(self) -> None:
        fields = {}
        for key, name in _SHORT_SETS.items():
            own = key == self._scenario.set
            hint = f"Whether {SETS[key]} was in play."
            fields[key] = Field(f"set.{key}", "tick", hint, name, start=YES if own else NO, locked=own)
        self._chosen["sets"] = [key for key, field in fields.items() if self._reading.is_ticked(field)]
        self.game_lines.append(Line("Expansions", tuple(fields.values())))

    def _read_seats(self) -> list[Seat]:
        self._allowed = self._scenario.player_counts_with(self._chosen["sets"])
        choices = tuple((key, hero.name) for key, hero in self._catalog.heroes.items())
        fields, seats = [], []
        for number in range(1, max(self._allowed) + 1):
            start = self._first_hero(number)
            hint = "Enter opens the list. The figures stay in their column when its hero changes."
            field = Field(f"hero.{number}", "pick", hint, "", "" if number == 1 else "nobody", start, choices)
            hero = self._reading.text(field)
            fields.append(field)
            seats.append(Seat(number, hero, dict(choices).get(hero, "")))
        shown = max(seat.number for seat in seats if seat.hero) + 1
        self.seat_lines.append(Line("Hero", tuple(fields[:shown]), by_hero=True))
        return seats[:shown]

    def _first_hero(self, number: int) -> str:
        """Who sits here until the players choose. A scenario written for one hero too begins with one."""
        typed, heroes = self._reading.typed, list(self._catalog.heroes)
        alone = any(row.players == 1 and not row.variant for row in self._scenario.setups)
        in_use = any(text for key, text in typed.items() if key.endswith(f".{number}"))
        if number > _FIRST_SEATS or (number > 1 and alone and not in_use):
            return ""
        taken = {hero for key, hero in typed.items() if key.startswith("hero.") and key != f"hero.{number}"}
        return next(hero for hero in (heroes[number - 1], *heroes[_FIRST_SEATS:], *heroes) if hero not in taken)

    def _seat_heroes(self) -> bool:
        heroes = [seat.hero for seat in self.playing]
        twice = [seat for index, seat in enumerate(self.playing) if seat.hero in heroes[:index]]
        at_fault = next(iter(twice), self.seats[-1]).key("hero")
        if self._choose(at_fault, heroes=heroes):
            return True
        count = min(self._allowed, key=lambda count: abs(count - len(heroes)))
        self._choose(at_fault, heroes=list(self._catalog.heroes)[:count])
        return False

    def _by_seat(self, label: str, fields: dict[Seat, Field]) -> None:
        self.seat_lines.append(Line(label, tuple(map(fields.get, self.seats)), by_hero=True))

    def _read_players(self) -> None:
        hint = "The player's name, if you like. The campaign keeps a record for each."
        fields = {seat: Field(seat.key("player"), "text", hint, blank="name") for seat in self.playing}
        self._by_seat("Player", fields)
        names = {seat: self._reading.text(field)[:LONGEST_TEXT].strip() for seat, field in fields.items()}
        if self.seated and any(names.values()):
            self._choose(self.seats[0].key("player"), players=[name or seat.name for seat, name in names.items()])

    def _read_teams(self) -> None:
        if not self._terms.teams or len(self.playing) < _FEWEST_FOR_TEAMS:
            return
        usual = {hero: letter for team, letter in zip(self._setup.teams, "AB", strict=False) for hero in team}
        hint = "Give allies the same letter, or leave all empty."
        fields = {seat: Field(seat.key("team"), "text", hint, blank=usual.get(seat.hero, "-")) for seat in self.playing}
        self._by_seat("Team", fields)
        teams: dict[str, list[Seat]] = defaultdict(list)
        for seat, field in fields.items():
            teams[self._reading.text(field).casefold()].append(seat)
        if "" in teams and len(teams) > 1:
            self._reading.missing |= {seat.key("team"): "Give every hero a team, or none." for seat in teams[""]}
        elif "" not in teams and self.seated:
            self._choose(self.playing[-1].key("team"), teams=[[seat.hero for seat in team] for team in teams.values()])

    def _read_levels(self) -> None:
        fields = []
        for name, levels in (("combat", self._terms.combat_levels), ("race", self._terms.race_levels)):
            if levels:
                choices = tuple((level, f"{name.title()}: {level}") for level in levels)
                hint = f"Volkare's {name} level."
                fields.append(Field(f"{name}-level", "pick", hint, start=levels[0], choices=choices))
                self._choose(fields[-1].key, **{f"{name}_level": self._reading.text(fields[-1])})
        if fields:
            self.game_lines.append(Line("Volkare", tuple(fields)))

    def _read_variants(self) -> None:
        terms, fields = self._terms, []
        with_camp = camp.replaces_a_city(self._setup.model_copy(update={"variants": ("volkare-camp",)}), terms)
        matters = {
            "volkare-camp": bool(terms.city_levels) and with_camp and not camp.replaces_a_city(self._setup, terms),
            "no-faction-tokens": bool(terms.scoring and terms.scoring.base != "none"),
        }
        for key, text in setup.variants_for(self._setup.sets).items():
            if matters.get(key):
                fields.append(Field(f"variant.{key}", "tick", f"{text}.", _VARIANTS[key], start=NO))
                if self._reading.is_ticked(fields[-1]):
                    self._choose(fields[-1].key, variants=[*self._setup.variants, key])
        if fields:
            self.game_lines.append(Line("Variants", tuple(fields)))

    def _read_terms(self) -> None:
        """A figure that is the scenario's own is no change, so that such a game is like those that leave it out."""
        printed = self._terms
        numbers = {"rounds": Field("rounds", "figure", f"The round limit. {_AS_PRINTED}", blank=str(printed.rounds))}
        if printed.city_levels or printed.city_state == "ruined":
            hint = f"The city tiles in the game. {_AS_PRINTED}"
            numbers["core_city"] = Field("cities", "figure", hint, "Cities", str(printed.core_city))
        for name, field in numbers.items():
            if self._reading.figure(field, 1, _LARGEST) not in (None, getattr(printed, name)):
                self._choose(field.key, **{name: self._reading.figure(field, 1, _LARGEST)})
        fields = list(numbers.values())
        if printed.city_levels:
            hint = f"In the order of their discovery. {_AS_PRINTED}"
            fields.append(Field("city-levels", "text", hint, "City levels", ", ".join(map(str, printed.city_levels))))
            self._read_city_levels(fields[-1], printed.city_levels)
        self.game_lines.append(Line("Rounds", tuple(fields)))

    def _read_city_levels(self, field: Field, printed: tuple[int, ...]) -> None:
        levels, cities = tuple(self._reading.listed(field, 1, _LARGEST, "5, 8")), self._terms.core_city
        if len(levels) > cities:
            self._reading.faults[field.key] = f"That is {len(levels)} levels, for {counted(cities, 'city', 'cities')}."
        elif levels and levels != printed:
            self._choose(field.key, city_levels=levels)
