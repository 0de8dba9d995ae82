"""All components, by kind and id. Each data file is read when it is first needed."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

from tracker.catalog.cards import Card, HeroCard, Skill, Tactic, Unit
from tracker.catalog.checking import OWN_SECTIONS, DataError, Definitions, validate, validate_section
from tracker.catalog.gists import GistKind, read_gists
from tracker.catalog.land import Site, Terrain, Tile
from tracker.catalog.scenarios import Scenario
from tracker.catalog.tokens import City, Enemy, FactionToken, General, Leader, Ruin
from tracker.catalog.tracks import Tracks
from tracker.storage import data_folder, read_toml


@cache
def _shipped(section: str) -> dict[str, Any]:
    return validate_section(section, read_toml(data_folder() / f"{section}.toml"), f"{section}.toml")


@cache
def _gists() -> dict[str, dict[str, str]]:
    return read_gists(data_folder() / "gists.toml")


class Catalog:
    """The shipped components, with a user's own definitions laid over them."""

    def __init__(self, own: Definitions | None = None, source: str = "own cards") -> None:
        self.own = own or {}
        for section in self.own:
            if section not in OWN_SECTIONS:
                raise DataError(f"{source}: {section[:60]} cannot be replaced, only {', '.join(OWN_SECTIONS)}.")
        self._own = {section: validate_section(section, tables, source) for section, tables in self.own.items()}

    def _section(self, section: str) -> dict[str, Any]:
        return _shipped(section) | self._own.get(section, {})

    @cached_property
    def own_names(self) -> dict[str, str]:
        return {key: one.name for section in self._own.values() for key, one in section.items()}

    @cached_property
    def enemies(self) -> dict[str, Enemy]:
        return self._section("enemies")

    @cached_property
    def units(self) -> dict[str, Unit]:
        return self._section("units")

    @cached_property
    def basic_actions(self) -> dict[str, Card]:
        return self._section("basic_actions")

    @cached_property
    def advanced_actions(self) -> dict[str, Card]:
        return self._section("advanced_actions")

    @cached_property
    def spells(self) -> dict[str, Card]:
        return self._section("spells")

    @cached_property
    def artifacts(self) -> dict[str, Card]:
        return self._section("artifacts")

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Every deed card."""
        return self.basic_actions | self.advanced_actions | self.spells | self.artifacts

    @cached_property
    def skills(self) -> dict[str, Skill]:
        return self._section("skills")

    @cached_property
    def ruins(self) -> dict[str, Ruin]:
        return self._section("ruins")

    @property
    def tactics(self) -> dict[str, Tactic]:
        return _shipped("tactics")

    @property
    def heroes(self) -> dict[str, HeroCard]:
        return _shipped("heroes")

    @property
    def cities(self) -> dict[str, City]:
        return _shipped("cities")

    @property
    def volkare(self) -> General:
        general: General = _shipped("volkare")["volkare"]
        return general

    @property
    def leaders(self) -> dict[str, Leader]:
        return _shipped("leaders")

    @property
    def faction_tokens(self) -> dict[str, FactionToken]:
        return _shipped("faction_tokens")

    @property
    def terrain(self) -> dict[str, Terrain]:
        return _shipped("terrain")

    @property
    def tiles(self) -> dict[str, Tile]:
        return _shipped("tiles")

    @property
    def sites(self) -> dict[str, Site]:
        return _shipped("sites")

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        return _shipped("scenarios") | _shipped("expansion_scenarios")

    def scenario(self, key: str) -> Scenario:
        """One scenario, without reading the expansions' file for a base game."""
        found: Scenario = _shipped("scenarios").get(key) or self.scenarios[key]
        return found

    @cached_property
    def tracks(self) -> Tracks:
        return validate(Tracks, read_toml(data_folder() / "tracks.toml"), "tracks.toml")

    def city(self, color: str) -> City:
        return self.cities[f"{color}-city"]

    def gist(self, kind: GistKind, key: str) -> str:
        """A few words of effect, on one line. A basic action or a user's own component gives its text, however long."""
        if kind == "card":
            card = self.cards[key]
            sections = ("artifacts", "spells", "advanced_actions", "basic_actions")
            section = next(name for name in sections if key in self._section(name))
            text = f"{card.basic.text} / {card.strong.text}"
        elif kind == "unit":
            options = self.own.get("units", {}).get(key, {}).get("options", ())
            section, text = "units", self.units[key].text or ", ".join(options)
        elif kind == "skill":
            section, text = "skills", self.skills[key].text
        else:
            section, text = "tactics", self.tactics[key].text
        shipped = None if key in self._own.get(section, {}) else _gists().get(section, {}).get(key)
        return shipped or " ".join(text.split())

    def deck_of(self, hero: str, sets: Iterable[str]) -> list[str]:
        """A hero's sixteen starting cards, with the hero's own in place of the common ones that they replace."""
        boxes = {*sets, self.heroes[hero].set}
        deck = [key for key, card in self.basic_actions.items() if not card.hero for _ in range(card.copies)]
        for key, card in self.basic_actions.items():
            if card.hero == hero and card.set in boxes and card.replaces in deck:
                deck[deck.index(card.replaces)] = key
        return deck


@cache
def load() -> Catalog:
    """The shipped components alone."""
    return Catalog()
