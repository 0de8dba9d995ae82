"""Menus for the table as a whole: the round, the offers, the Source, the dummy and who draws."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tracker.game import unknown
from tracker.guide import giving_up, things
from tracker.guide.acts import Action, Ask, Do, Open, Read, Run
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers, common, draws, expansions, heroes, land
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.engine.agenda import app_draws
from tracker.rules.engine.decide import actor
from tracker.rules.land import exploring
from tracker.rules.state import keys
from tracker.rules.supply import offers, piles
from tracker.wording import capital, counted

OFFER_TITLES = {
    "spells": "Spell offer",
    "actions": "Advanced action offer",
    "units": "Unit offer",
    "monastery": "The monasteries' cards",
    "skills": "Common skill offer",
}
_DRAWERS = {"app": "by the app", "table": "at the table"}
_DRAWN = {"tokens": "Enemy and ruins tokens", "actions": "Advanced actions", "dummy": "The dummy's or Volkare's cards"}


def correct_offer(pos: Position, name: str, size: int = 0) -> Menu:
    pile = _pile(name)
    names = common.in_game(pos, piles.components(pos, pile))

    def choices(picked: Sequence[str]) -> Mapping[str, str]:
        return {**(names if name == "units" else common.once(names)(picked)), "?": "An unnamed card"}

    title, kind = f"{OFFER_TITLES[name]}, from the top", things.about(pile, "").kind
    return common.collecting(pos, title, f"set offer {name} {{}}", choices, kind, most=size)


def _pile(name: str) -> str:
    return offers.PILES.get(name, "skills")


def card(pos: Position, offer: str, index: int) -> Menu:
    """What can be done with one card of an offer, counted from 0 as the offer lies."""
    place = keys.offer(offer)
    lying = pos.game.at(place)
    correct = submenu("Correct the offer", lambda pos: correct_offer(pos, offer))
    if not 0 <= index < len(lying):
        return Menu(OFFER_TITLES[offer], [correct])
    key = lying[index]
    title = capital(piles.describe(pos, _pile(offer), key))
    if not unknown.is_known(key):
        return Menu(title, [Item("Name it…", draws.opener(keys.offer(offer))), correct])
    gaining = {"units": "gain unit", "skills": "gain skill"}.get(offer, "gain") + f" {key}"
    act = answers.with_room(pos, actor(pos), gaining) if offer == "units" else Do(gaining)
    about = things.about(_pile(offer), key)
    items = [Item("Read it", Read(about)), Item(f"{pos.name_of(actor(pos))} gains it through a card", act), correct]
    return Menu(title, [replace(item, about=about) for item in items])


def offer(pos: Position, name: str) -> Menu:
    place = keys.offer(name)

    def item(index: int, key: str) -> Item:
        opened = Open(lambda pos: card(pos, name, index))
        return common.component(pos, piles.describe(pos, _pile(name), key), opened, things.about(_pile(name), key))

    naming = [Item("Name the cards…", draws.opener(place))] if piles.unnamed_in(pos, place) else []
    cards = [item(index, key) for index, key in enumerate(pos.game.at(place)) if unknown.is_known(key)]
    return Menu(
        OFFER_TITLES[name], [*naming, *cards, submenu("Correct the offer", lambda pos: correct_offer(pos, name))]
    )


def _offer_item(name: str) -> Item:
    return submenu(OFFER_TITLES[name], lambda pos: offer(pos, name))


def offers_menu(pos: Position) -> Menu:
    cards = Item("Read all the cards on offer", Run(Action.OFFER_CARDS))
    dice = [submenu("The Source", source_menu)]
    return Menu("Offers and open draws", [*draws.open_items(pos), cards, *map(_offer_item, OFFER_TITLES), *dice])


def source_menu(pos: Position) -> Menu:
    dice = dict.fromkeys(pos.source)
    faces = {face: face.title() for face in pos.catalog.tracks.die_faces}
    items = [
        Item(f"{verb} a {die} die", Do(f"{word} {die}"), color=f"mana-{die}")
        for verb, word in (("Use", "mana"), ("Reroll", "reroll"))
        for die in dice
    ]
    for hero in pos.heroes:
        items += [Item(f"Use {hero.name}'s {die} die", Do(f"{hero.id}: mana kept")) for die in hero.die]
    return Menu(
        "The Source",
        [
            *items,
            submenu(
                "Correct the dice", lambda pos: common.collecting(pos, "The Source", "set source {}", lambda _: faces)
            ),
        ],
    )


def dummy_menu(pos: Position) -> Menu:
    def crystals(color: str, count: int) -> Item:
        return submenu(
            f"{color.title()} crystals",
            lambda _: common.numbers("Crystals", range(21), f"set dummy {color} {{}}", count),
            str(count),
        )

    left = len(pos.dummy.deck)
    cards = submenu("Cards left", lambda _: common.numbers("Cards left", range(41), "set dummy {}", left), str(left))
    return Menu("Correct the dummy", [cards, *(crystals(*held) for held in pos.dummy.crystals.items())])


def who_draws(pos: Position) -> Menu:
    items = [Item(f"Everything: {label}", Do(f"set draws all {who}")) for who, label in _DRAWERS.items()]
    for group in piles.GROUPS:
        now, other = ("app", "table") if app_draws(pos, group) else ("table", "app")
        label = _DRAWN.get(group, group.title())
        items.append(Item(label, Do(f"set draws {group} {other}", who_draws), f"now {_DRAWERS[now]}"))
    return Menu("Who draws? Pick a pile to change it", items)


def round_items(pos: Position) -> list[Item]:
    players = {key: capital(pos.name_of(key)) for key in pos.order}
    announcer = pos.announcer
    return [
        submenu(
            "Round",
            lambda pos: common.numbers("Round", range(1, pos.terms.rounds + 1), "set round {}", pos.round),
            f"{pos.round}, {pos.time}",
        ),
        submenu("Round order", lambda pos: common.collecting(pos, "Round order", "set order {}", common.once(players))),
        submenu(
            "Whose turn",
            lambda _: common.words("Whose turn is it?", players, "set turn {}"),
            players.get(pos.active, ""),
        ),
        submenu(
            "Who has announced",
            lambda _: common.words("Who has announced?", {"none": "Nobody"} | players, "set announcer {}"),
            players.get(announcer, "nobody"),
        ),
    ]


def _hero_item(pos: Position, key: str) -> Item:
    item = submenu(pos.name_of(key), lambda pos: heroes.corrections(pos, key), "space, tracks, units, skills, cards")
    return replace(item, color=f"hero-{key}")


def menu(pos: Position) -> Menu:
    other = "day" if pos.time == "night" else "night"
    left = sum(exploring.in_deck(pos, kind) for kind in exploring.KINDS)
    return Menu(
        "Correct the table",
        [
            Item("Catch up: state how everything stands now…", Run(Action.CATCH_UP)),
            *expansions.items(pos),
            *round_items(pos),
            Item(f"Make it {other}", Do(f"set time {other}")),
            submenu("Who draws", who_draws),
            *([submenu("The dummy", dummy_menu)] if pos.terms.dummy else []),
            Item("Offers and the Source…", Open(offers_menu)),
            *(_hero_item(pos, hero.id) for hero in pos.heroes),
            submenu("A space: shields, enemies, tokens", land.spaces),
            submenu("The tiles on the map", land.all_tiles, counted(len(pos.board.tiles), "tile")),
            Item("The tile deck…", Ask(land.deck), f"{counted(left, 'tile')} left"),
            *([] if pos.over else [Item("Give up the game…", Open(giving_up.menu))]),
        ],
    )
