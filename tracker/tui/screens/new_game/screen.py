"""The form for a new game: scenario, heroes and players, sets, who draws, and any changes to the set-up."""

import secrets
from collections.abc import Iterable
from datetime import date
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Button, Checkbox, Collapsible, Footer, Input, Label, Select, Static

from tracker.catalog import DataError, load
from tracker.catalog.base import SETS
from tracker.catalog.scenarios import Scenario
from tracker.rules import Refusal, setup
from tracker.saves import own_cards
from tracker.shell import Steady
from tracker.storage import StorageError, free_path, saves_folder
from tracker.table import Table
from tracker.tui.ink import bold, dim
from tracker.tui.screens.new_game.fields import Tick, choice, row, section

_SEATS = 5
_NUMBERS = {"rounds": "Rounds", "countryside": "Countryside", "core_other": "Core tiles", "core_city": "City tiles"}
_SHAPES = {"wedge": "Wedge", "open-3": "Three columns", "open-4": "Four columns", "open-5": "Fully open"}
_DRAWS = {"table": "We draw at the table, and say what came up", "app": "The app draws; the piles stay in the box"}
_SHORT_SETS = {"lost-legion": "Lost Legion", "krang": "Krang", "tezla": "Tezla", "ultimate": "Bonus cards"}


class NewGame(Steady, Screen[Table | None]):
    """Dismissed with the table of the game, which is saved by then."""

    CSS_PATH = "new_game.tcss"
    AUTO_FOCUS = "#scenario"
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "start", "Start"),
        Binding("tab", "app.focus_next", "Next field"),
        Binding("escape", "dismiss", "Back"),
    ]

    def __init__(self, title: str = "New game") -> None:
        super().__init__()
        self.heading = title
        self.catalog = load()

    def compose(self) -> ComposeResult:
        with Vertical(id="form"):
            yield Static(self.heading, id="heading")
            with VerticalScroll(can_focus=False):
                yield section("The game", *self._game_fields())
                yield section("Who plays", *self._seat_fields())
                yield section("At the table", *self._table_fields())
                yield Collapsible(*self._set_up_fields(), title="Change the set-up", collapsed_symbol="►")
            yield Static(id="problem", markup=False)
            with Horizontal(id="buttons"):
                yield Static("Enter opens a list, or ticks a box.")
                yield Button("Back", compact=True, action="screen.dismiss")
                yield Button("Start the game", "primary", compact=True, id="start")
        yield Footer(show_command_palette=False)

    def _game_fields(self) -> ComposeResult:
        first = next(iter(self.catalog.scenarios))
        yield row("Expansions", *(Tick(name, f"set-{key}") for key, name in _SHORT_SETS.items()), id="sets-row")
        yield row("", Label("Tick one to add its scenarios and heroes to the lists.", id="hint"))
        yield row("Scenario", choice("scenario", self._scenarios(["base"]), value=first), id="scenario-row")
        yield Static(id="about", markup=False)
        levels = choice("combat_level", {}, "easiest combat"), choice("race_level", {}, "easiest race")
        yield row("Difficulty", *levels, id="levels-row")

    def _seat_fields(self) -> ComposeResult:
        heroes = self._heroes(["base"])
        seated = dict(enumerate(list(heroes)[:2]))
        for seat in range(_SEATS):
            hero = seated.get(seat, "")
            name = Input(placeholder="the player's name", id=f"player-{seat}", compact=True, max_length=40)
            yield row(f"Hero {seat + 1}", choice(f"hero-{seat}", heroes, "nobody", hero), name, id=f"seat-{seat}")
        yield row("Dummy", choice("dummy", heroes, "any unused hero"), id="dummy-row")

    def _table_fields(self) -> ComposeResult:
        yield row("Draws", choice("draws", _DRAWS, value="table"))
        name = Input(placeholder="a name to group games by, if you like", id="campaign", compact=True, max_length=60)
        yield row("Campaign", name)

    def _set_up_fields(self) -> ComposeResult:
        yield row("Map", choice("map", _SHAPES, "as the scenario says"))
        for key, label in (_NUMBERS | {"city_levels": "City levels"}).items():
            yield row(label, Input(id=key, compact=True, restrict=r"[0-9, ]*", max_length=20))
        yield row("Teams", Tick("Heroes 1 and 3 against 2 and 4", "teams"), id="teams-row")
        for key, text in setup.VARIANTS.items():
            yield row("Variant", Tick(text, f"variant-{key}"), id=f"variant-row-{key}")

    def on_mount(self) -> None:
        self._follow_scenario()

    def _heroes(self, sets: Iterable[str]) -> dict[str, str]:
        return {key: hero.name for key, hero in self.catalog.heroes.items() if hero.set in sets}

    def _scenarios(self, sets: Iterable[str]) -> dict[str, str]:
        return {key: one.name for key, one in self.catalog.scenarios.items() if one.set in sets}

    def _chosen(self, id: str) -> str:
        value = self.query_one(f"#{id}", Select).value
        return value if isinstance(value, str) else ""

    def _typed(self, id: str) -> str:
        return self.query_one(f"#{id}", Input).value.strip()

    def _ticked(self, prefix: str, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if self.query_one(f"#{prefix}{key}", Checkbox).value]

    def _offer(self, id: str, options: dict[str, str]) -> None:
        """Change a list's options, keeping its choice if that is still among them."""
        select, chosen = self.query_one(f"#{id}", Select), self._chosen(id)
        select.set_options((name, key) for key, name in options.items())
        if chosen in options:
            select.value = chosen

    @property
    def _sets(self) -> list[str]:
        return ["base", *self._ticked("set-", list(SETS)[1:])]

    @property
    def _scenario(self) -> Scenario:
        return self.catalog.scenario(self._chosen("scenario") or next(iter(self.catalog.scenarios)))

    def _seats(self) -> list[int]:
        return [
            seat for seat in range(_SEATS) if self.query_one(f"#seat-{seat}").display and self._chosen(f"hero-{seat}")
        ]

    @on(Checkbox.Changed)
    def _sets_changed(self, message: Checkbox.Changed) -> None:
        if (message.checkbox.id or "").startswith("set-"):
            self._offer("scenario", self._scenarios(self._sets))
            for id in ("dummy", *(f"hero-{seat}" for seat in range(_SEATS))):
                self._offer(id, self._heroes(self._sets))
            self._follow_scenario()

    @on(Select.Changed)
    def _choice_changed(self, message: Select.Changed) -> None:
        if message.select.id == "scenario":
            terms = self._scenario.terms(1)
            self._offer("combat_level", {level: f"Combat: {level}" for level in terms.combat_levels})
            self._offer("race_level", {level: f"Race: {level}" for level in terms.race_levels})
        self._follow_scenario()

    def _follow_scenario(self) -> None:
        """Show only the fields that this scenario has, with its own figures as their hints."""
        scenario = self._scenario
        counts = scenario.player_counts_with(self._sets)
        for seat in range(_SEATS):
            self.query_one(f"#seat-{seat}").display = seat < max(counts)
        terms = scenario.terms(len(self._seats()))
        players = f"{counts[0]}{f' to {counts[-1]}' if len(counts) > 1 else ''} player{'s' if counts != [1] else ''}"
        about = bold(f"{players}, {terms.rounds} rounds. ") + terms.goal_text + dim(f" {terms.special_text}")
        self.query_one("#about", Static).update(about)
        self.query_one("#dummy-row").display = terms.dummy
        self.query_one("#levels-row").display = bool(terms.combat_levels)
        self.query_one("#teams-row").display = terms.teams and len(self._seats()) == setup.TEAM_GAME
        for key in setup.VARIANTS:
            self.query_one(f"#variant-row-{key}").display = key in setup.variants_for(self._sets)
        for key in _NUMBERS:
            self.query_one(f"#{key}", Input).placeholder = str(getattr(terms, key))
        self.query_one("#city_levels", Input).placeholder = (
            ", ".join(map(str, terms.city_levels)) or "as the scenario says"
        )
        self.query_one("#problem").display = False

    def _choices(self) -> dict[str, Any]:
        heroes = [self._chosen(f"hero-{seat}") for seat in self._seats()]
        players = [self._typed(f"player-{seat}") for seat in self._seats()]
        numbers = {
            key: [int(word) for word in self._typed(key).replace(",", " ").split()]
            for key in (*_NUMBERS, "city_levels")
        }
        teamed = self.query_one("#teams-row").display and self._ticked("", ["teams"])
        return {
            **{key: self._chosen(key) for key in ("scenario", "draws", "map", "combat_level", "race_level")},
            **{key: values if key == "city_levels" else values[0] for key, values in numbers.items() if values},
            "heroes": heroes,
            "players": (
                [name or self.catalog.heroes[hero].name for name, hero in zip(players, heroes, strict=True)]
                if any(players)
                else []
            ),
            "sets": self._sets,
            "dummy": self._chosen("dummy") if self.query_one("#dummy-row").display else "",
            "campaign": self._typed("campaign"),
            "teams": [heroes[0::2], heroes[1::2]] if teamed else [],
            "variants": self._ticked("variant-", setup.variants_for(self._sets)),
            "seed": secrets.randbelow(10**9),
        }

    @on(Input.Submitted)
    def _next_field(self) -> None:
        self.focus_next()

    @on(Button.Pressed, "#start")
    def action_start(self) -> None:
        try:
            catalog = own_cards.catalog_with()
            chosen = setup.choose(catalog, **self._choices())
            table = Table.create(free_path(saves_folder(), f"{date.today()} {chosen.scenario}"), catalog, chosen)
        except (Refusal, DataError, StorageError) as error:
            problem = self.query_one("#problem", Static)
            problem.update(str(error))
            problem.display = True
        else:
            self.dismiss(table)
