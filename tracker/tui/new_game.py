"""The form for a new game: scenario, heroes and players, sets, who draws, and any changes to the set-up."""

import secrets
from collections.abc import Iterable
from datetime import date
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Collapsible, Input, Label, Select, Static

from tracker.catalog import DataError, load
from tracker.catalog.base import SETS
from tracker.catalog.scenarios import Scenario
from tracker.rules import Refusal, setup
from tracker.saves import own_cards
from tracker.storage import StorageError, free_path, saves_folder
from tracker.table import Table

_SEATS = 5
_NUMBERS = {"rounds": "Rounds", "countryside": "Countryside", "core_other": "Core tiles", "core_city": "City tiles"}
_SHAPES = {"wedge": "Wedge", "open-3": "Three columns", "open-4": "Four columns", "open-5": "Fully open"}
_SHORT_SETS = {"lost-legion": "Lost Legion", "krang": "Krang", "tezla": "Tezla", "ultimate": "Bonus cards"}


def _row(label: str, *fields: Widget, id: str | None = None) -> Horizontal:
    return Horizontal(Label(label), *fields, classes="row", id=id)


def _select(id: str, options: dict[str, str], blank: str = "", value: str = "") -> Select[str]:
    """With `blank`, that is what it shows while nothing is chosen."""
    pairs = [(name, key) for key, name in options.items()]
    return Select(pairs, id=id, compact=True, prompt=blank, allow_blank=bool(blank), value=value or Select.NULL)


class Tick(Checkbox):
    """A checkbox that is empty when it is off, so that colour is not its only signal."""

    def __init__(self, label: str, id: str) -> None:
        super().__init__(Content(label), id=id, compact=True)

    def render(self) -> Content:
        label = self._label.stylize(self.get_visual_style("toggle--label"))
        return Content.assemble(("[x] " if self.value else "[ ] ", "bold $primary"), label)


class NewGame(Screen[Table | None]):
    DEFAULT_CSS = """
    NewGame {
        align: center middle;
        #form { width: 80; max-height: 34; border: round $primary; border-title-style: bold; padding: 0 1; }
        VerticalScroll { scrollbar-size-vertical: 1; }
        .row { height: 1; }
        .row > Label { width: 13; color: $text-muted; }
        .row > Select, .row > Input { width: 1fr; margin-right: 1; }
        .row > Checkbox { margin-right: 1; background: transparent; }
        Select:focus > SelectCurrent, Input:focus { background: $primary 35%; }
        #about { margin: 0 0 1 13; min-height: 3; color: $text-muted; }
        .row > #hint { width: auto; }
        #draws-row { margin-top: 1; }
        Collapsible { border: none; padding: 0; margin-top: 1; background: transparent; }
        Collapsible > Contents { padding: 0; }
        #problem { color: $error; }
        #buttons { height: 1; }
        #buttons Static { width: 1fr; color: $text-muted; }
        Button { margin-left: 2; }
    }
    """
    BINDINGS = [("escape", "dismiss", "Back"), ("ctrl+s", "start", "Start")]  # noqa: RUF012
    AUTO_FOCUS = "#scenario"

    def __init__(self) -> None:
        super().__init__()
        self.catalog = load()

    def compose(self) -> ComposeResult:
        heroes, first = self._heroes(["base"]), next(iter(self.catalog.scenarios))
        with Vertical(id="form") as form:
            form.border_title = "New game"
            with VerticalScroll(can_focus=False):
                yield _row("Expansions", *(Tick(name, f"set-{key}") for key, name in _SHORT_SETS.items()))
                yield _row("", Label("Tick one to add its scenarios and heroes to the lists.", id="hint"))
                yield _row("Scenario", _select("scenario", self._scenarios(["base"]), value=first))
                yield Static(id="about", markup=False)
                for seat, hero in zip(range(_SEATS), [*list(heroes)[:2], "", "", ""], strict=False):
                    name = Input(placeholder="the player's name", id=f"player-{seat}", compact=True, max_length=40)
                    yield _row(
                        f"Hero {seat + 1}", _select(f"hero-{seat}", heroes, "nobody", hero), name, id=f"seat-{seat}"
                    )
                draws = {
                    "table": "We draw at the table, and say what came up",
                    "app": "The app draws; the piles stay in the box",
                }
                yield _row("Draws", _select("draws", draws, value="table"), id="draws-row")
                yield _row("Dummy", _select("dummy", heroes, "any unused hero"), id="dummy-row")
                yield _row(
                    "Difficulty",
                    _select("combat_level", {}, "easiest combat"),
                    _select("race_level", {}, "easiest race"),
                    id="levels-row",
                )
                yield _row(
                    "Campaign",
                    Input(
                        placeholder="a name to group games by, if you like", id="campaign", compact=True, max_length=60
                    ),
                )
                with Collapsible(title="Change the set-up"):
                    yield _row("Map", _select("map", _SHAPES, "as the scenario says"))
                    for key, label in (_NUMBERS | {"city_levels": "City levels"}).items():
                        yield _row(label, Input(id=key, compact=True, restrict=r"[0-9, ]*", max_length=20))
                    yield _row("Teams", Tick("Heroes 1 and 3 against 2 and 4", "teams"), id="teams-row")
                    for key, text in setup.VARIANTS.items():
                        yield _row("Variant", Tick(text, f"variant-{key}"), id=f"variant-row-{key}")
            yield Static(id="problem", markup=False)
            with Horizontal(id="buttons"):
                yield Static("tab: next field · enter: open a list")
                yield Button("Back (esc)", compact=True, action="screen.dismiss")
                yield Button("Start (ctrl+s)", "primary", compact=True, id="start")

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
        self.query_one("#about", Static).update(
            f"{players}, {terms.rounds} rounds. {terms.goal_text} {terms.special_text}"
        )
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
