"""Corrections for what the expansions put on the table: Volkare, the leaders and the faction tokens."""

from tracker.catalog.base import PILE_COLORS
from tracker.guide.acts import About, Do
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import common
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.state import sites
from tracker.rules.supply import offers
from tracker.rules.volkare import army, corrections, frightening, quest, standing, the_return
from tracker.rules.volkare.standing import General


def _number(label: str, values: range, fact: str, now: int) -> Item:
    return submenu(label, lambda _: common.numbers(label, values, f"set volkare {fact} {{}}", now), str(now))


def _switch(label: str, fact: str, *, now: bool) -> Item:
    return Item(label, Do(f"set volkare {fact} {'no' if now else 'yes'}"), f"now: {'yes' if now else 'no'}")


def _deck(pos: Position) -> Menu:
    counts, deck = range(corrections.MOST_CARDS + 1), pos.game.at(standing.DECK)
    kinds = [
        _number(f"{standing.card_name(card).capitalize()}s", counts, f"deck {card}", deck.count(card))
        for card in standing.CARDS
    ]
    return Menu("Cards left in Volkare's deck", kinds)


def _marks(pos: Position) -> Menu:
    units = offers.known(pos, "units")

    def slot(color: str) -> Item:
        title = f"The unit marked {color}"
        menu = common.words(title, units | {"none": "None"}, f"set volkare mark {color} {{}}")
        return submenu(title, lambda _: menu, units.get(frightening.card_in(pos, color), ""))

    return Menu("Marked units", [*map(slot, frightening.colors(pos))])


def _progress(pos: Position) -> list[Item]:
    general = General(pos.game)
    if isinstance(pos.special, quest.VolkaresQuest):
        return [
            _number("Volkare's losses since his turn", range(corrections.MOST_KILLS + 1), "kills", general.kills),
            _switch("Volkare is slowed", "slowed", now=general.slowed),
            _switch("The portal is closed", "closed", now=general.portal_closed),
        ]
    city = the_return.the_city(pos)
    return [_switch("The city is plundered", "plundered", now=sites.is_plundered(pos, city))] if city else []


def _volkare(pos: Position) -> list[Item]:
    spaces = [Item(name, Do(f"set volkare space {name}"), about=About("space", name)) for name in pos.board.spaces]
    troops = common.in_game(pos, pos.catalog.enemies) | {color: f"A face-down {color} token" for color in PILE_COLORS}
    levels = range(army.LOWEST_LEVEL, army.HIGHEST_LEVEL + 1)
    return [
        submenu("Volkare's space", lambda _: Menu("Where does Volkare stand?", spaces)),
        submenu(
            "Volkare's army",
            lambda pos: common.collecting(pos, "His army", "set volkare army {}", lambda _: troops, "enemy"),
        ),
        _number("Volkare's level", levels, "level", General(pos.game).level),
        submenu("Volkare's deck", _deck),
        submenu("Marked units", _marks),
        *_progress(pos),
    ]


def _leader(pos: Position, key: str) -> Item:
    leader = pos.catalog.leaders[key]
    levels = range(len(leader.levels) + 1)
    return submenu(
        f"{leader.name}'s level", lambda _: common.numbers("Level; 0 is beaten", levels, f"set leader {key} {{}}")
    )


def items(pos: Position) -> list[Item]:
    figures = [piece.id for piece in pos.special.pieces(pos)]
    leaders = [_leader(pos, key) for key in figures if pos.terms.factions and key in pos.catalog.leaders]
    return [*(_volkare(pos) if pos.terms.volkare else ()), *leaders]


def tokens(pos: Position, who: str) -> list[Item]:
    """`who` starts a line for the hero whose faction tokens these are."""
    if "tezla" not in pos.setup.sets:
        return []
    names = common.in_game(pos, pos.catalog.faction_tokens)
    title = "Correct the faction tokens"
    return [
        submenu(
            title, lambda pos: common.collecting(pos, title, f"{who}set tokens {{}}", lambda _: names, "faction-token")
        )
    ]
