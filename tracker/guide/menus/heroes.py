"""Menus for a hero: what cards did, and corrections."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tracker.game import hexes
from tracker.guide.acts import About, Action, Ask, Do, Kind, Open, Read, Run
from tracker.guide.forms import Form
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers, common, draws, duel, expansions, hands, places, playing
from tracker.guide.menus.common import submenu
from tracker.rules import Position
from tracker.rules.cards import adjustments, packing
from tracker.rules.engine.decide import actor
from tracker.rules.heroes import tracks
from tracker.rules.land import adventure
from tracker.rules.rounds import tactics
from tracker.rules.state import keys, naming
from tracker.rules.state.hand import WOUND
from tracker.rules.state.hand import owned as owned_cards
from tracker.rules.supply import piles
from tracker.wording import counted

_PARTS = {
    "hand": "the hand",
    "discard": "the discard pile",
    "top": "the top of the deck",
    "played": "the cards in play",
}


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


def standing(pos: Position, position: int) -> str:
    """A space of the reputation track by its modifier, told apart from others that print the same."""
    track = pos.catalog.tracks
    modifier = track.modifier(position)
    alike = [one.position for one in track.reputation if one.modifier == modifier]
    if len(alike) == 1:
        return tracks.signed(modifier)
    which = "lower" if position == alike[0] else "upper" if position == alike[-1] else "middle"
    return f"{tracks.signed(modifier)}, the {which} space"


def reputation_track(pos: Position, key: str) -> Menu:
    now = pos.hero(key).reputation
    positions = [one.position for one in reversed(pos.catalog.tracks.reputation)]
    items = [Item(standing(pos, one), Do(f"{key}: set rep {one}"), "now" if one == now else "") for one in positions]
    return Menu(f"Where is {pos.name_of(key)}'s reputation?", items, start=positions.index(now))


def reputation(pos: Position, key: str) -> Menu:
    hero = pos.hero(key)

    def step(amount: int) -> Item:
        reached = pos.catalog.tracks.clamp(hero.reputation + amount)
        return Item(
            f"{counted(abs(amount), 'step')} {'up' if amount > 0 else 'down'}",
            Do(f"{_for(pos, key)}rep {amount:+d}"),
            "the track ends here" if reached == hero.reputation else f"to {standing(pos, reached)}",
        )

    correct = submenu("Correct it", lambda pos: reputation_track(pos, key))
    return Menu(f"{hero.name}'s reputation: {standing(pos, hero.reputation)}", [*map(step, (-1, 1, -2, 2)), correct])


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
        label, text = (
            ("Detach", f"detach {banner}") if banner == one.banner else ("Attach", f"attach {banner} to {handle}")
        )
        items.append(Item(f"{label} the {name}", Do(who + text), about=About("card", banner)))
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


def skills_in_game(pos: Position, key: str) -> dict[str, str]:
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
    owned = {card: pos.catalog.cards[card].name for card in reversed(owned_cards(hero))}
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
            common.component(pos, name, answers.with_room(pos, key, f"{key}: gain unit {one}"), About("unit", one))
            for one, name in names.items()
        ],
    )


def whereabouts(pos: Position, key: str) -> str:
    """Where a hero stands, in words."""
    here = pos.board.spaces.get(pos.hero(key).space)
    return naming.called(pos.spoken, here) if here else "out of the game"


def space(pos: Position, key: str, verb: str = "set space") -> Menu:
    here = pos.board.spaces.get(pos.hero(key).space)
    spaces = [one for one in pos.board.spaces.values() if one.terrain != "ocean"]
    spaces.sort(key=lambda one: hexes.distance(one.at, here.at) if here and verb == "fly" else 0)
    items = [places.item(pos, one, Do(f"{_for(pos, key)}{verb} {one.name}")) for one in spaces]
    return Menu(f"Where does {pos.name_of(key)} {'land' if verb == 'fly' else 'stand'}?", items)


def strike(pos: Position, hero_id: str) -> Form:
    """The form for this hero's attack on the other in a player combat."""
    return duel.form(pos, hero_id)


def menu(pos: Position, key: str) -> Menu:
    hero = pos.hero(key)
    led = [
        Item(f"{one.name}…", unit_opener(key, one.handle), one.condition, About("unit", one.id)) for one in hero.units
    ]
    tracked = [
        submenu(
            "Crystals",
            lambda pos: crystals(pos, key),
            ", ".join(f"{count} {color}" for color, count in hero.crystals.items() if count) or "none",
        ),
        submenu("Wounds", lambda pos: wounds(pos, key), str(hero.wounds)),
        submenu("Play a card, unit or skill", lambda pos: playing.menu(pos, key)),
        submenu("Hand", lambda pos: hands.menu(pos, key)),
    ]
    if pos.lone:
        return Menu("The hero", tracked + led)
    items = [
        *tracked,
        submenu("Fame", lambda pos: fame(pos, key), str(hero.fame)),
        submenu("Reputation", lambda pos: reputation(pos, key), tracks.signed(hero.influence)),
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
            lambda pos: Menu("Command", _steps(pos, key, "command", (1, -1), "tokens")),
            str(hero.command),
        ),
        submenu("Correct: space, units, skills, tactic", lambda pos: corrections(pos, key)),
        *([Item("Plunder the village", Do(f"{key}: plunder"))] if adventure.may_plunder(pos, hero) else []),
        *([Item("End the turn, and take another", Do("end again"))] if key == pos.active else []),
    ]
    if pos.turn.opponent and key in (pos.active, pos.turn.opponent):
        items.insert(0, Item("Work out an attack on the other hero…", Ask(lambda pos: strike(pos, key))))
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
        title = f"All the {fact}"
        return submenu(
            title, lambda pos: common.collecting(pos, title, f"{who}set {fact} {{}}", choices, kind), str(now)
        )

    def one_more(fact: Kind, names: Mapping[str, str]) -> Item:
        title = f"Add a {fact}"
        return submenu(title, lambda pos: common.components(pos, title, fact, names, f"{who}set {fact} {{}}"))

    def tactic(pos: Position) -> Menu:
        held = common.components(pos, "Tactic", "tactic", tactics.of_the_time(pos), f"{who}set tactic {{}}")
        return Menu(held.title, [*held.items, Item("None", Do(f"{who}set tactic none"))])

    units, skills = common.in_game(pos, pos.catalog.units), skills_in_game(pos, key)
    items = [
        submenu("Space", lambda pos: space(pos, key), whereabouts(pos, key)),
        count("Fame", "fame", range(241), hero.fame),
        count("Level", "level", range(1, len(pos.catalog.tracks.levels) + 1), hero.level),
        submenu("Reputation", lambda pos: reputation_track(pos, key), standing(pos, hero.reputation)),
        count("Wounds", "wounds", range(41), hero.wounds),
        *(
            count(f"{color.title()} crystals", f"crystal {color}", range(tracks.MOST_CRYSTALS + 1), held)
            for color, held in hero.crystals.items()
        ),
        several("units", "unit", lambda _: units, len(hero.units)),
        one_more("unit", units),
        several("skills", "skill", common.once(skills), len(hero.skills)),
        one_more("skill", common.once(skills)(list(hero.skills))),
        several("cards", "card", common.once(_gainable(pos)), len(hero.cards)),
        submenu("Tactic", tactic, pos.catalog.tactics[hero.tactic].name if hero.tactic else "none"),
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
        return {card: packing.card_name(pos, card) for card in (*sorted(cards), WOUND)}

    title, count = f"{hero.name}: {_PARTS[part]}", len(packing.packed(pos, key, part))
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
    return Menu("Write down the cards", [*items, *draws.open_items(pos)])
