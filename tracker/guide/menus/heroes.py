"""Menus for a hero: what cards did, and corrections."""

from collections import Counter
from collections.abc import Sequence

from tracker.game import hexes
from tracker.guide.acts import About, Action, Do, Kind, Open, Read, Run, Type
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers, common, expansions
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.cards import adjustments, packing
from tracker.rules.engine.decide import actor
from tracker.rules.heroes import tracks
from tracker.rules.land import adventure
from tracker.rules.rounds import tactics
from tracker.rules.state import keys
from tracker.rules.supply import piles


def _for(pos: Position, key: str) -> str:
    """The start of a line that acts for this hero."""
    return "" if key == actor(pos) else f"{key}: "


def _steps(pos: Position, key: str, verb: str, amounts: Sequence[int], noun: str) -> list[Item]:
    return [
        Item(
            f"{amount:+d} {noun if abs(amount) > 1 else noun.removesuffix('s')}",
            Do(f"{_for(pos, key)}{verb} {amount:+d}"),
        )
        for amount in amounts
    ]


def fame(pos: Position, key: str) -> Menu:
    hero = pos.hero(key)
    correct = submenu(
        "Correct it", lambda pos: common.numbers("Fame", range(241), f"{_for(pos, key)}set fame {{}}", hero.fame)
    )
    return Menu(f"{hero.name}'s fame: {hero.fame}", [*_steps(pos, key, "fame", (1, 2, 3, 4, 5, -1), "fame"), correct])


def reputation(pos: Position, key: str) -> Menu:
    hero = pos.hero(key)
    places = [
        Item(
            f"Correct to space {one.position}",
            Do(f"{_for(pos, key)}set rep {one.position}"),
            f"influence {tracks.signed(one.modifier)}",
        )
        for one in pos.catalog.tracks.reputation
    ]
    return Menu(
        f"{hero.name}'s reputation: space {hero.reputation}",
        [*_steps(pos, key, "rep", (-1, 1, -2, 2), "reputation"), *places],
    )


def wounds(pos: Position, key: str) -> Menu:
    hero = pos.hero(key)
    correct = submenu(
        "Correct it", lambda pos: common.numbers("Wounds", range(41), f"{_for(pos, key)}set wounds {{}}", hero.wounds)
    )
    return Menu(
        f"{hero.name}'s wounds: {hero.wounds}", [*_steps(pos, key, "wounds", (-1, 1, -2, 2, -3, 3), "wounds"), correct]
    )


def crystals(pos: Position, key: str) -> Menu:
    items = [
        Item(
            f"{color.title()} {amount:+d}",
            Do(f"{_for(pos, key)}crystal {color} {amount:+d}"),
            f"has {count}",
            color=f"mana-{color}",
        )
        for color, count in pos.hero(key).crystals.items()
        for amount in (1, -1)
    ]
    return Menu(f"{pos.name_of(key)}'s crystals", items)


def unit(pos: Position, key: str, handle: str) -> Menu | None:
    hero, who = pos.hero(key), _for(pos, key)
    one = next((unit for unit in hero.units if unit.handle == handle), None)
    if one is None:
        return None
    lines = {"Ready it": "ready"} if one.spent else {"Spend it": "spend"}
    lines |= {"Heal one wound": "heal"} if one.wounds else {}
    lines |= {"Wound it": "wound", "Disband it": "disband"}
    items = [Item(label, Do(f"{who}{verb} {handle}"), about=About("unit", one.id)) for label, verb in lines.items()]
    for banner, name in adjustments.banners(pos, hero).items():
        text = f"detach {banner}" if banner == one.banner else f"attach {banner} to {handle}"
        items.append(Item(f"{text.split()[0].title()} the {name}", Do(who + text), about=About("card", banner)))
    if one.gift and one.gift.readies:
        items.insert(
            0, Item("Flip the banner to ready it", Do(f"{who}use {one.banner}"), about=About("card", one.banner))
        )
    return Menu(f"{one.name}, {one.condition}", items)


def unit_opener(key: str, handle: str) -> Open:
    return Open(lambda pos: unit(pos, key, handle))


def skills(pos: Position, key: str) -> Menu:
    hero, who = pos.hero(key), _for(pos, key)
    flipped = hero.flipped
    items = [
        Item(
            f"Turn up {skill.name}" if one in flipped else f"Use {skill.name}",
            Do(f"{who}{'ready' if one in flipped else 'use'} {one}"),
            about=About("skill", one),
        )
        for one, skill in hero.skills.items()
    ]
    tokens = piles.names_of(pos, "faction", hero.tokens)
    items += [
        Item(f"Use {name}", Do(f"{who}use {one}"), about=About("faction-token", one)) for one, name in tokens.items()
    ]
    return Menu(f"{hero.name}'s skills", [*items, submenu("Correct the hero", lambda pos: corrections(pos, key))])


def _skills_in_game(pos: Position, key: str) -> dict[str, str]:
    """The hero's own first; the others' with their hero, since some share a name."""
    skills = pos.catalog.skills
    stock = [
        *pos.hero(key).skills,
        *pos.game.at(keys.offer("skills")),
        *(one for _, pile in pos.game.under(keys.skill_piles) for one in pile),
    ]
    return {
        one: name + (f" ({pos.catalog.heroes[skills[one].hero].name}'s)" if skills[one].hero != key else "")
        for one, name in sorted(
            piles.names_of(pos, "skills", stock).items(), key=lambda pair: skills[pair[0]].hero != key
        )
    }


def _gainable(pos: Position) -> dict[str, str]:
    return {
        key: name
        for key, name in common.in_game(pos, pos.catalog.cards).items()
        if key not in pos.catalog.basic_actions
    }


def cards(pos: Position, key: str) -> Menu:
    hero, who = pos.hero(key), _for(pos, key)
    owned = {card: pos.catalog.cards[card].name for card in reversed(adjustments.deck(pos, hero))}
    items = [
        submenu("Gain a card", lambda pos: common.components(pos, "Gain", "card", _gainable(pos), f"{who}gain {{}}")),
        submenu(
            "Throw a card away", lambda pos: common.components(pos, "Throw away", "card", owned, f"{who}trash {{}}")
        ),
        submenu("Correct the hero", lambda pos: corrections(pos, key)),
    ]
    gained = [
        Item(owned[card], Read(About("card", card)), "gained", About("card", card))
        for card in hero.cards
        if card in owned
    ]
    return Menu(f"{hero.name}'s cards", items + gained)


def _gain_unit(pos: Position, key: str) -> Menu:
    names = common.in_game(pos, pos.catalog.units)
    return Menu(
        "Gain a unit",
        [
            Item(name, answers.with_room(pos, key, f"{key}: gain unit {one}"), about=About("unit", one))
            for one, name in names.items()
        ],
    )


def space(pos: Position, key: str, verb: str = "set space") -> Menu:
    here = pos.board.spaces.get(pos.hero(key).space)
    spaces = [one for one in pos.board.spaces.values() if one.terrain != "ocean"]
    spaces.sort(key=lambda one: hexes.distance(one.at, here.at) if here and verb == "fly" else 0)
    items = [
        Item(one.name, Do(f"{_for(pos, key)}{verb} {one.name}"), one.site or one.terrain, About("space", one.name))
        for one in spaces
    ]
    return Menu(f"Where does {pos.name_of(key)} {'land' if verb == 'fly' else 'stand'}?", items)


def menu(pos: Position, key: str) -> Menu:
    hero, who = pos.hero(key), _for(pos, key)
    led = [
        Item(f"{one.name}…", unit_opener(key, one.handle), one.condition, About("unit", one.id)) for one in hero.units
    ]
    tracked = [
        submenu(
            "Crystals",
            lambda pos: crystals(pos, key),
            " ".join(f"{color[0].upper()}{count}" for color, count in hero.crystals.items()),
        ),
        submenu("Wounds", lambda pos: wounds(pos, key), str(hero.wounds)),
    ]
    if pos.lone:
        return Menu("The hero", tracked + led)
    items = [
        *tracked,
        submenu("Fame", lambda pos: fame(pos, key), str(hero.fame)),
        submenu("Reputation", lambda pos: reputation(pos, key), f"influence {tracks.signed(hero.influence)}"),
        *led,
        *skills(pos, key).items[:-1],
        *([submenu("Fly, by a card or a skill", lambda pos: space(pos, key, "fly"))] if key == pos.active else []),
        submenu("Cards", lambda pos: cards(pos, key), f"{len(hero.cards)} gained"),
        submenu("Gain a unit", lambda pos: _gain_unit(pos, key)),
        submenu(
            "Hand limit for the next draw", lambda pos: Menu("Next draw", _steps(pos, key, "hand", (1, 2, -1), "cards"))
        ),
        submenu(
            "Command tokens",
            lambda pos: Menu("Command", _steps(pos, key, "command", (1, -1), "token")),
            str(hero.command),
        ),
        submenu("Correct: space, units, skills, tactic", lambda pos: corrections(pos, key)),
        *([Item("Plunder the village", Do(f"{key}: plunder"))] if adventure.may_plunder(pos, hero) else []),
        *([Item("End the turn, and take another", Do("end again"))] if key == pos.active else []),
    ]
    if pos.turn.opponent:
        items.insert(0, Item("Work out an attack on the other hero…", Type(f"{who}strike ")))
    others = [
        Item(f"{other.name}…", Run(Action.HERO_MENU, other.id), color=f"hero-{other.id}")
        for other in pos.heroes
        if other.id != key
    ]
    return Menu(hero.name, items + others)


def corrections(pos: Position, key: str) -> Menu:
    """Each of a hero's facts, to be set outright."""
    hero, who = pos.hero(key), f"{key}: "

    def count(label: str, fact: str, values: range, now: int) -> Item:
        return submenu(label, lambda _: common.numbers(label, values, f"{who}set {fact} {{}}", now), str(now))

    def several(fact: str, kind: Kind, choices: common.Choices, now: int) -> Item:
        title = fact.title()
        return submenu(
            title, lambda pos: common.collecting(pos, title, f"{who}set {fact} {{}}", choices, kind), str(now)
        )

    units, reputations = common.in_game(pos, pos.catalog.units), pos.catalog.tracks.reputation
    items = [
        submenu("Space", lambda pos: space(pos, key), hero.space),
        count("Fame", "fame", range(241), hero.fame),
        count(
            "Reputation, as a space of the track",
            "rep",
            range(reputations[0].position, reputations[-1].position + 1),
            hero.reputation,
        ),
        count("Wounds", "wounds", range(41), hero.wounds),
        *(
            count(f"{color.title()} crystals", f"crystal {color}", range(tracks.MOST_CRYSTALS + 1), held)
            for color, held in hero.crystals.items()
        ),
        several("units", "unit", lambda _: units, len(hero.units)),
        several("skills", "skill", common.once(_skills_in_game(pos, key)), len(hero.skills)),
        several("cards", "card", common.once(_gainable(pos)), len(hero.cards)),
        submenu(
            "Tactic",
            lambda pos: common.components(pos, "Tactic", "tactic", tactics.of_the_time(pos), f"{who}set tactic {{}}"),
        ),
        Item(
            "Turn the order token over",
            Do(f"{who}set token {'up' if hero.skips else 'down'}"),
            ("face down" if hero.skips else ""),
        ),
        *expansions.tokens(pos, who),
    ]
    return Menu(f"Correct {hero.name}", items)


def _packing(pos: Position, key: str, part: str) -> Item:
    hero = pos.hero(key)

    def left(picked: Sequence[str]) -> dict[str, str]:
        cards = Counter(packing.remainder(pos, hero, part)) - Counter(picked)
        return {card: packing.card_name(pos, card) for card in (*sorted(cards), packing.WOUND)}

    title, count = f"{hero.name}: {part}", len(packing.packed(pos, key, part))
    return submenu(
        title,
        lambda pos: common.collecting(pos, title, f"pack {key} {part} {{}}", left, "card"),
        (f"{count} written" if count else ""),
    )


def pack(pos: Position) -> Menu:
    faces = {face: face.title() for face in pos.catalog.tracks.die_faces}
    items = [_packing(pos, hero.id, part) for hero in pos.heroes for part in packing.PARTS]
    items.append(
        submenu("The Source", lambda pos: common.collecting(pos, "The Source", "pack source {}", lambda _: faces))
    )
    return Menu("Write down the cards", [*items, *answers.open_items(pos)])
