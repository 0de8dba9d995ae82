"""The reference's own data files: the rule topics, the rulings and players' words."""

from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from tracker.catalog.base import Component, Id, Model, Name, Text
from tracker.catalog.checking import validate
from tracker.storage import data_folder, read_toml

_Filled = Annotated[Text, Field(min_length=1)]


class RuleTopic(Component):
    """`asked` has, for each paragraph in turn, questions that it answers."""

    words: tuple[Name, ...] = ()
    see: tuple[Id, ...] = ()
    source: Text = ""
    asked: tuple[tuple[_Filled, ...], ...] = ()
    text: Text

    @model_validator(mode="after")
    def _asked_of_paragraphs(self) -> Self:
        if len(self.asked) > len(self.text.splitlines()):
            raise ValueError("asked has more lists than the text has paragraphs")
        return self


class Ruling(Model):
    text: _Filled
    source: _Filled
    asked: tuple[_Filled, ...] = ()


class _Rulings(Model):
    kinds: dict[Id, dict[Id, tuple[Ruling, ...]]]


class Wording(Model):
    """`synonyms` has, for a word or phrase of the rules, what players say instead. `sites`: what they ask."""

    fillers: frozenset[Name]
    synonyms: dict[Name, tuple[Name, ...]]
    sites: dict[Id, tuple[_Filled, ...]] = Field(default_factory=dict)


def read_topics(path: Path) -> dict[str, RuleTopic]:
    return {key: validate(RuleTopic, table, f"{path}, entry {key}") for key, table in read_toml(path).items()}


def read_rulings(path: Path) -> dict[tuple[str, str], tuple[Ruling, ...]]:
    """The rulings of a file, by their article's kind and id."""
    kinds = validate(_Rulings, {"kinds": read_toml(path)}, str(path)).kinds
    return {(kind, key): found for kind, section in kinds.items() for key, found in section.items()}


def read_wording(path: Path) -> Wording:
    return validate(Wording, read_toml(path), str(path))


@cache
def topics() -> dict[str, RuleTopic]:
    return read_topics(data_folder() / "rules.toml")


@cache
def rulings() -> dict[tuple[str, str], tuple[Ruling, ...]]:
    return read_rulings(data_folder() / "rulings.toml")


@cache
def wording() -> Wording:
    return read_wording(data_folder() / "synonyms.toml")
