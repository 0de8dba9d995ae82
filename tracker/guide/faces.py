"""What is printed on a card, unit, skill, tactic or token, for showing it as a card."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tracker.catalog.base import Component
from tracker.guide import things, traits
from tracker.guide.acts import About
from tracker.rules import Position
from tracker.rules.combat import explain
from tracker.rules.state.arithmetic import make_foe
from tracker.wording import either, joined

HIRED_AT = {
    "village": "village",
    "monastery": "monastery",
    "keep": "keep",
    "mage-tower": "tower",
    "city": "city",
    "glade": "glade",
}
_USES = {"turn": "once a turn", "round": "once a round", "passive": "always"}


@dataclass(frozen=True, slots=True)
class Part:
    """A paragraph of a card. `mana` powers it, and `heading` names it or says when it works."""

    text: str
    heading: str = ""
    mana: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Face:
    """`kind` says whose it is or when it works. `figures` are those of a unit or an enemy, each with its name."""

    name: str = ""
    color: str = ""
    kind: str = ""
    parts: tuple[Part, ...] = ()
    figures: tuple[tuple[str, str], ...] = ()
    gist: str = ""


def name(pos: Position, about: About) -> str:
    catalog = pos.catalog
    sections: dict[str, Mapping[str, Component]] = {"card": catalog.cards, "unit": catalog.units}
    if about.kind not in sections:
        sections = {"skill": catalog.skills, "tactic": catalog.tactics, "faction-token": catalog.faction_tokens}
    return sections[about.kind][about.id].name


def gist(pos: Position, about: About) -> str:
    """A few words of its effect."""
    match about.kind:
        case "card" | "unit" | "skill" | "tactic" as kind:
            return pos.catalog.gist(kind, about.id)
    return ""


def _deed(pos: Position, key: str) -> Face:
    card, catalog = pos.catalog.cards[key], pos.catalog
    color = joined(card.colors, "or", empty="")
    if key in catalog.artifacts:
        return Face(kind="artifact", parts=(Part(card.basic.text), Part(card.strong.text, "Throw it away")))
    if key in catalog.spells:
        strong = Part(card.strong.text, f"{card.strong.name or 'Strong'}, at night", (*card.colors, "black"))
        return Face(parts=(Part(card.basic.text, f"{color.capitalize()} spell", card.colors), strong))
    return Face(parts=(Part(card.basic.text), Part(card.strong.text, f"With {color} mana", card.colors)))


def _unit(pos: Position, key: str) -> Face:
    unit = pos.catalog.units[key]
    resists = f" Resists {joined(unit.resistances)}." if unit.resistances else ""
    hired = f"Hired at a {either([HIRED_AT[site] for site in unit.recruit_at])}."
    figures = (("Cost", str(unit.cost)), ("Armor", str(unit.armor)), ("Level", str(unit.level)))
    return Face(parts=(Part(unit.text + resists), Part(hired)), figures=figures)


def _enemy(pos: Position, key: str) -> Face:
    foe = make_foe(key, key, pos.enemy(key), "garrison")
    attacks = " + ".join(map(explain.strength, foe.attacks)) or "none"
    figures = (("Attack", attacks), ("Armor", str(foe.armor(last_phase=False))), ("Fame", str(foe.card.fame)))
    return Face(parts=tuple(Part(trait.words, trait.name) for trait in traits.of(foe)), figures=figures)


def _printed(pos: Position, about: About, taker: str) -> Face:
    catalog, key = pos.catalog, about.id
    match about.kind:
        case "card":
            return _deed(pos, key)
        case "unit":
            return _unit(pos, key)
        case "enemy":
            return _enemy(pos, key)
        case "skill":
            skill = catalog.skills[key]
            whose = "" if skill.hero == taker else f"{catalog.heroes[skill.hero].name}'s · "
            return Face(kind=whose + _USES[skill.use], parts=(Part(skill.text),))
        case "tactic":
            return Face(parts=(Part(catalog.tactics[key].text),))
        case "faction-token":
            return Face(parts=(Part(catalog.faction_tokens[key].text),))
    return Face()


def face(pos: Position, about: About | None, title: str, taker: str = "") -> Face:
    """The card of something, under this title. What has nothing printed on it shows the title alone.

    A skill says whose it is, unless it is the `taker`'s own.
    """
    if about is None:
        return Face(title)
    return replace(_printed(pos, about, taker), name=title, color=things.color(pos, about), gist=gist(pos, about))
