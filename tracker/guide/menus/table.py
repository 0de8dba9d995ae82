"""Menus for the table as a whole: the round, the offers, the Source, the dummy and who draws."""

from tracker.game import unknown
from tracker.guide import things
from tracker.guide.acts import Do, Open, Type
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers, common, expansions
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.engine.decide import actor
from tracker.rules.engine.verbs import CORRECTIONS, in_game
from tracker.rules.state import keys
from tracker.rules.supply import offers, piles

OFFER_TITLES = {
    "spells": "Spell offer",
    "actions": "Advanced action offer",
    "units": "Unit offer",
    "monastery": "The monasteries' cards",
    "skills": "Common skill offer",
}


def correct_offer(pos: Position, name: str) -> Menu:
    pile = offers.PILES.get(name, "skills")
    names = common.in_game(pos, piles.components(pos, pile))
    choices = (lambda _: names) if name == "units" else common.once(names)
    return common.collecting(
        pos, f"{OFFER_TITLES[name]}, from the top", f"set offer {name} {{}}", choices, things.about(pile, "").kind
    )


def offer(pos: Position, name: str) -> Menu:
    place, pile = keys.offer(name), offers.PILES.get(name, "skills")
    items = [Item("Name the cards…", answers.opener(place))] * bool(piles.unnamed_in(pos, place))
    for card in filter(unknown.is_known, pos.game.at(place)):
        gaining = {"units": "gain unit", "skills": "gain skill"}.get(name, "gain") + f" {card}"
        act = answers.with_room(pos, actor(pos), gaining) if name == "units" else Do(gaining)
        about = things.about(pile, card)
        gain = Menu(
            piles.describe(pos, pile, card),
            [Item(f"{pos.name_of(actor(pos))} gains it through a card", act, about=about)],
        )
        items.append(
            Item(piles.describe(pos, pile, card), common.opening(gain), about=about, color=things.color(pos, about))
        )
    return Menu(OFFER_TITLES[name], [*items, submenu("Correct the offer", lambda pos: correct_offer(pos, name))])


def _offer_item(name: str) -> Item:
    return submenu(OFFER_TITLES[name], lambda pos: offer(pos, name))


def offers_menu(pos: Position) -> Menu:
    dice = [submenu("The Source", source_menu)]
    return Menu("Offers and open draws", [*answers.open_items(pos), *map(_offer_item, OFFER_TITLES), *dice])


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
            lambda _: common.numbers("Crystals", range(9), f"set dummy {color} {{}}", count),
            str(count),
        )

    left = len(pos.dummy.deck)
    cards = submenu("Cards left", lambda _: common.numbers("Cards left", range(26), "set dummy {}", left), str(left))
    return Menu("Correct the dummy", [cards, *(crystals(*held) for held in pos.dummy.crystals.items())])


def draws(pos: Position) -> Menu:
    items = [
        Item(f"Everything: {label}", Do(f"set draws all {who}"))
        for who, label in (("app", "by the app"), ("table", "at the table"))
    ]
    for group in piles.GROUPS:
        now = pos.game.word(keys.who_draws(group))
        items.append(
            Item(group.title(), Do(f"set draws {group} {'table' if now == 'app' else 'app'}", draws), f"now: {now}")
        )
    return Menu("Who draws? Pick a pile to change it", items)


def round_items(pos: Position) -> list[Item]:
    players = {key: pos.name_of(key).removeprefix("the ").title() for key in pos.order}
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


def menu(pos: Position) -> Menu:
    other = "day" if pos.time == "night" else "night"
    typed = [Item(f"set {verb.usage}", Type(f"set {name} ")) for name, verb in in_game(pos, CORRECTIONS).items()]
    return Menu(
        "Correct the table",
        [
            *expansions.items(pos),
            *round_items(pos),
            Item(f"Make it {other}", Do(f"set time {other}")),
            submenu("Who draws", draws),
            *([submenu("The dummy", dummy_menu)] if pos.terms.dummy else []),
            Item("Offers and the Source…", Open(offers_menu)),
            Item("Any other fact…", common.opening(Menu("Type a correction", typed))),
        ],
    )
