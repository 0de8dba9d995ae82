"""Gists: the few words of effect that stand beside a component's name."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tracker.catalog.base import Id, Model, one_line
from tracker.catalog.checking import validate
from tracker.storage import read_toml

GistKind = Literal["card", "unit", "skill", "tactic"]
Gist = Annotated[str, Field(min_length=1, max_length=34), AfterValidator(one_line)]
UnitGist = Annotated[str, Field(min_length=1, max_length=22), AfterValidator(one_line)]


class Gists(Model):
    """The gists of the shipped components, by section and id."""

    advanced_actions: dict[Id, Gist]
    spells: dict[Id, Gist]
    artifacts: dict[Id, Gist]
    units: dict[Id, UnitGist]
    skills: dict[Id, Gist]
    tactics: dict[Id, Gist]


def read_gists(path: Path) -> dict[str, dict[str, str]]:
    """The checked gists of a file: section, then id."""
    return dict(validate(Gists, read_toml(path), str(path)))
