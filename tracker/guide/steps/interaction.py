"""An interaction: what is on sale at what price, and what the hero has to pay and lead it with."""

from dataclasses import dataclass

from tracker.guide import faces, things
from tracker.guide.acts import About, Do
from tracker.guide.controls import PICKS, Control, Next
from tracker.guide.faces import Face
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers, common, draws
from tracker.guide.panels.heroes import UnitLine, unit_line
from tracker.guide.steps import turn
from tracker.guide.steps.base import Step
from tracker.rules import Position, choices
from tracker.rules.heroes import units
from tracker.rules.land import interaction
from tracker.rules.state import naming
from tracker.rules.state.choice import Choice
from tracker.rules.state.hero import Hero
from tracker.rules.supply import offers, piles
from tracker.wording import either


@dataclass(frozen=True, slots=True)
class Ware:
    """A row of the price table. `to_play` is the influence that it would still take, and `catch` any snag."""

    pick: Next
    kind: str
    price: int | None
    to_play: int | None
    catch: str
    face: Face


@dataclass(frozen=True, slots=True)
class Purse:
    """`bonuses` are what reputation and the like add. `played` and `left` are None while nobody is counting."""

    bonuses: tuple[tuple[int, str], ...]
    played: int | None
    spent: int
    left: int | None
    to_play: int


@dataclass(frozen=True, kw_only=True)
class InteractionStep(Step):
    """`elsewhere` are the units on offer that this site does not hire, and `unnamed` counts cards that it might."""

    hero_title: str
    wares: tuple[Ware, ...]
    elsewhere: tuple[tuple[str, str], ...]
    unnamed: int
    purse: Purse
    command: int
    units: tuple[UnitLine, ...]


def _purse(pos: Position) -> Purse:
    this_turn = pos.turn
    extras = ((this_turn.shields, "shields"), (this_turn.traded, "tokens"))
    return Purse(
        bonuses=((interaction.from_reputation(pos), "reputation"), *(extra for extra in extras if extra[0])),
        played=this_turn.influence if this_turn.budgeted else None,
        spent=this_turn.spent,
        left=interaction.budget(pos),
        to_play=max(this_turn.spent - interaction.bonus(pos), 0) if this_turn.spent else 0,
    )


def _described(pos: Position, hero: Hero, choice: Choice) -> tuple[str, str, About | None]:
    """A purchase's name, its kind, and its card if it has one."""
    if choice.verb == "recruit":
        about = About("unit", choice.subject)
        return faces.name(pos, about), "under the banner" if choice.manner else "", about
    if choice.verb == "buy" and choice.subject in interaction.SERVICES:
        return interaction.SERVICES[choice.subject][1], "", None
    if choice.verb == "buy":
        about = About("card", choice.subject)
        color = either(list(pos.catalog.cards[choice.subject].colors))
        return (
            faces.name(pos, about),
            f"spell, and {color} mana" if choice.subject in pos.catalog.spells else "action",
            about,
        )
    if choice.verb == "heal":
        patient = next((unit.name for unit in hero.units if unit.handle == choice.subject), "a wound")
        return f"Heal {patient}", "", None
    return choice.label, "", None


def _ware(pos: Position, hero: Hero, control: Control, choice: Choice) -> Ware:
    """What is out of reach stays on show: picking it says what is missing."""
    name, kind, about = _described(pos, hero, choice)
    crowded = choice.verb == "recruit" and not choice.manner and not units.has_room(hero)
    act = answers.with_room(pos, hero.id, choice.line) if crowded else Do(choice.line)
    purse, to_play = _purse(pos), None
    if choice.cost is not None:
        in_hand = purse.left if purse.left is not None else interaction.bonus(pos) - purse.spent + purse.to_play
        to_play = max(choice.cost - in_hand, 0)
    short = purse.left is not None and bool(to_play)
    catch = "you will disband a unit" if crowded else f"{to_play} short" if short else ""
    gist = faces.gist(pos, about) if about else ""
    pick = Next(control, name, act, "dim" if short else "", gist, about, things.color(pos, about))
    return Ware(pick, kind, choice.cost, to_play, catch, faces.face(pos, about, name))


def _by_name(pos: Position, hero: Hero) -> list[Item]:
    """Units and cards for sale, with those that may lie unnamed in the offers."""
    shop, items = interaction.shop(pos), []
    for key, name in (offers.known(pos, "units") | offers.unseen(pos, "units")).items():
        if shop.sells(unit := pos.catalog.units[key]):
            recruiting = answers.with_room(pos, hero.id, f"recruit {key}")
            items.append(Item(name, recruiting, f"unit, {shop.price_of(unit)}", About("unit", key)))
    for kind, offer in interaction.CARD_OFFERS.items():
        for key, name in (offers.known(pos, offer) | offers.unseen(pos, offer)).items() if kind in shop.prices else ():
            price, about = f"{piles.noun(offers.PILES[offer])}, {shop.prices[kind]}", About("card", key)
            items.append(Item(name, Do(f"buy {key}"), price, about, color=things.color(pos, about)))
    return items


def _unnamed(pos: Position) -> int:
    return sum(len(piles.unnamed_in(pos, place)) for place in draws.on_sale(pos))


def step(pos: Position) -> InteractionStep:
    hero, shop = pos.hero(pos.active), interaction.shop(pos)
    found = list({choice.line: choice for choice in (*choices.purchases(pos, hero), *turn.turn_choices(pos))}.values())
    wares = tuple(_ware(pos, hero, control, choice) for control, choice in zip(PICKS.values(), found, strict=False))
    listed = [*_by_name(pos, hero), *(Item(choice.label, Do(choice.line)) for choice in found[len(wares) :])]
    counting = pos.turn.budgeted
    influence = common.numbers(f"How much {'more ' if counting else ''}influence is played?", range(31), "interact {}")
    bar = [
        turn.ending(pos, hero),
        Next(Control.INFLUENCE, "Add influence" if counting else "Count the influence", common.opening(influence)),
    ]
    if listed:
        bar.append(Next(Control.WARES, "Recruit or buy by name", common.opening(Menu("Recruit or buy", listed))))
    if _unnamed(pos):
        bar.append(Next(Control.NAME_OFFERS, "Name the offers", draws.opener(*draws.on_sale(pos))))
    units_on_offer = ((name, pos.catalog.units[key]) for key, name in offers.known(pos, "units").items())
    return InteractionStep(
        title=f"{hero.name} at {naming.called(pos, shop.space)}",
        hero=hero.id,
        guidance="Play influence, add your reputation once, and buy as much as that pays for.",
        bar=tuple(bar),
        placed=tuple(ware.pick for ware in wares),
        hero_title=hero.title,
        wares=wares,
        elsewhere=tuple(
            (name, either([faces.HIRED_AT[site] for site in unit.recruit_at]))
            for name, unit in units_on_offer
            if not shop.sells(unit)
        ),
        unnamed=_unnamed(pos),
        purse=_purse(pos),
        command=hero.command,
        units=tuple(unit_line(pos, unit) for unit in hero.units),
    )
