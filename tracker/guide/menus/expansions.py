"""Corrections for what the expansions put on the table: Volkare, the factions, pursuers and the head start."""

from functools import reduce

from tracker.game import hexes
from tracker.guide.acts import Ask, Do
from tracker.guide.forms import Amount, Form, Note, Pick, Values
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import common, places
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.state import naming, sites
from tracker.rules.state.board import Space
from tracker.rules.supply import offers
from tracker.rules.tezla import factions, realm_of_the_dead
from tracker.rules.variants import head_start, pursuit
from tracker.rules.volkare import army, camp, corrections, frightening, quest, standing, the_return
from tracker.rules.volkare.standing import General
from tracker.wording import capital

_MOST_STEPS = 20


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


def _off_the_map(pos: Position) -> Form:
    """Unexplored ground has no name, so it is given by steps from a space that has one."""
    starts = {"": "Where he is now"} | {name: places.title(pos, space) for name, space in pos.board.spaces.items()}
    ways = {way: capital(words) for way, words in naming.COMPASS.items()}

    def steps(values: Values) -> list[str]:
        return [values[f"way-{leg}"] for leg in (1, 2) for _ in range(int(values[f"steps-{leg}"]))]

    def preview(values: Values) -> list[Note]:
        start = pos.space(values["start"]).at if values["start"] else standing.at(pos)
        return [Note("He stands at", standing.where(pos.spoken, reduce(hexes.step, steps(values), start)))]

    fields: list[Pick | Amount] = [
        Pick("start", "Count from", starts),
        Pick("way-1", "Direction", ways, group="First"),
        Amount("steps-1", "Spaces", 1, _MOST_STEPS, 1, group="First"),
        Pick("way-2", "Direction", ways, group="Then"),
        Amount("steps-2", "Spaces", 0, _MOST_STEPS, group="Then"),
    ]
    return Form(
        "Where does Volkare stand?",
        fields,
        lambda values: " ".join(filter(None, ("set volkare space", values["start"], *steps(values)))),
        preview,
    )


def _his_space(pos: Position) -> Menu:
    spaces = [places.item(pos, one, Do(f"set volkare space {name}")) for name, one in pos.board.spaces.items()]
    return Menu("Where does Volkare stand?", [Item("On unexplored ground…", Ask(_off_the_map)), *spaces])


def _volkare(pos: Position) -> list[Item]:
    troops = common.enemy_tokens(pos)
    levels = range(army.LOWEST_LEVEL, army.HIGHEST_LEVEL + 1)
    return [
        submenu("Volkare's space", _his_space, standing.where(pos.spoken, standing.at(pos))),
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
    leaders = [_leader(pos, key) for key in factions.seats(pos)]
    left = pos.game.number(head_start.BUDGET)
    budget = [Item("Influence left to spend…", Ask(_budget), str(left))] if head_start.is_shopping(pos) else []
    return [*budget, *(_volkare(pos) if pos.terms.volkare else ()), *leaders]


def _budget(pos: Position) -> Form:
    field = Amount("left", "Influence left", 0, 99, pos.game.number(head_start.BUDGET))
    return Form("Buying cards for the start", [field], lambda values: f"set influence {values['left']}")


def _pursuer(pos: Position, name: str) -> Menu:
    """The corrections to the pursuer on a space, or making one of the rampaging enemy there."""
    pursuer = next((one for one in pursuit.pursuers(pos) if one.space.name == name), None)
    start = f"set pursuer {name}"
    prey = {hero.id: hero.name for hero in pos.heroes} | ({"none": "nobody"} if pursuer else {})
    items = [
        Item(f"It pursues {who}", Do(f"{start} {key}"), "now" if pursuer and key == (pursuer.hero or "none") else "")
        for key, who in prey.items()
    ]

    def moved(pos: Position) -> Menu:
        land = (one for one in pos.board.spaces.values() if one.terrain != "ocean")
        return Menu("Where is the pursuer?", [places.item(pos, one, Do(f"{start} to {one.name}")) for one in land])

    def token(pos: Position) -> Menu:
        names = common.in_game(pos, pos.catalog.enemies)
        return common.components(pos, "Which token pursues?", "enemy", names, f"{start} token {{}}")

    if pursuer:
        label, side = ("Flip it back", "up") if pursuer.flipped else ("Flip it", "down")
        items += [Item(label, Do(f"{start} {side}")), submenu("It is elsewhere", moved), submenu("Its token", token)]
    return Menu(f"The pursuit {naming.at(pos.spoken, pos.space(name))}", items)


def on_space(pos: Position, space: Space) -> list[Item]:
    """The corrections that the expansions add to a space."""
    name, found = space.name, []
    if isinstance(pos.special, pursuit.Pursuit) and sites.has_rampager(pos, space):
        found.append(submenu("Correct the pursuit", lambda pos: _pursuer(pos, name)))
    if space.site == "graveyard":
        now, orders = realm_of_the_dead.order_of(pos, space), range(1, len(realm_of_the_dead.GRAVEYARDS) + 1)
        order = common.numbers("Which graveyard to appear was it?", orders, f"set graveyard {name} {{}}", now)
        found.append(submenu("Correct the graveyard's number", lambda _: order, str(now)))
    if space.tile == standing.CAMP and isinstance(pos.special, camp.VolkaresCamp):
        names = {"none": "Nobody"} | {hero.id: hero.name for hero in pos.heroes}
        who = common.words("Who has pursued stragglers here?", names, f"set stragglers {name} {{}}")
        found.append(
            submenu("Correct the stragglers' shield", lambda _: who, names[camp.pursuits(pos).get(name, "none")])
        )
    return found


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
