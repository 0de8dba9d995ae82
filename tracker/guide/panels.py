"""What the standing panels say: the heading, the heroes, the shields and the offers."""

from collections import Counter
from collections.abc import Iterator

from tracker.game import unknown
from tracker.guide import questions, things
from tracker.guide.menus import heroes as hero_menus
from tracker.guide.menus import land, table
from tracker.guide.text import Act, Line, Open, Run, Span, dim, labelled, line, separated
from tracker.rules import Position
from tracker.rules.cards import adjustments
from tracker.rules.heroes import tracks
from tracker.rules.rounds import dummy
from tracker.rules.state import keys, sites
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.rules.supply import offers, source

_BAR = 12
_LONG = 50
_FEW = 2
"""A brief panel lists no more than this of what matters least."""
_OFFERS = {"spells": "Spells", "actions": "Actions", "units": "Units", "monastery": "Monast.", "skills": "Skills"}


def heading(pos: Position) -> list[list[Span]]:
    """The parts of the top line, the most needed first."""
    if pos.lone:
        return [[Span(f"Combat by {pos.time}", "strong")]]
    act = Open(table.menu)
    when = f"{pos.time.title()} {(pos.round + 1) // 2}"
    parts = [[Span(when, "strong title", act), Span(f" (round {pos.round} of {pos.terms.rounds})", "", act)]]
    if pos.terms.dummy and not pos.over:
        first, last = dummy.turns_left(pos)
        turns = "next turn" if last == 1 else f"in {first}{f'–{last}' * (last > first)} turns"
        ends = "round ending" if pos.announcer else f"announces {turns}"
        parts.append([Span(f"Dummy: {len(pos.dummy.deck)} cards, {ends}", "", Run("dummy"), ("topic", "dummy"))])
    elif pos.ending and not pos.over:
        parts.append([Span("Last turns", "strong warn", act)])
    order = [
        Span(span.text, "chosen" if key == pos.active else span.tone, act)
        for key in pos.order
        for span in [things.who(pos, key)]
    ]
    return [*parts, separated(order, " ► "), [Span(pos.book.title, "dim", about=("scenario", pos.setup.scenario))]]


def _fame(pos: Position, hero: Hero, act: Act) -> Line:
    levels = pos.catalog.tracks.levels
    reached = pos.catalog.tracks.level_for(hero.fame)
    floor, ceiling = levels[reached - 1].fame, levels[reached].fame if reached < len(levels) else None
    filled = max(_BAR * (hero.fame - floor) // (ceiling - floor), 0) if ceiling else _BAR
    ahead = (
        "level-up due"
        if reached > hero.level
        else f"{ceiling - hero.fame} to level {reached + 1}"
        if ceiling
        else "top level"
    )
    about = ("topic", "fame")
    bar = [Span("█" * filled, "title", act, about), Span("░" * (_BAR - filled), "dim", act, about)]
    return line(
        Span("Fame   ", "dim", act),
        Span(f"{hero.fame} ", "strong", act, about),
        bar,
        Span(f" {ahead}", ("good" if reached > hero.level else ""), act, about),
    )


def _reputation(pos: Position, hero: Hero, act: Act) -> Line:
    spans, after = [Span("Rep", "dim", act)], False
    for space in pos.catalog.tracks.reputation:
        here, text = space.position == hero.reputation, tracks.signed(space.modifier)
        shown = f"[{text}]" if here else text if after else f" {text}"
        spans.append(Span(shown, "chosen" if here else "dim", act, ("topic", "reputation")))
        after = here
    return line(spans)


def _crystals(hero: Hero) -> list[Span]:
    act = Open(lambda pos: hero_menus.crystals(pos, hero.id))
    return [
        Span(f"{color[0].upper()}{count} ", f"strong mana-{color}" if count else "dim", act, ("topic", "mana"))
        for color, count in hero.crystals.items()
    ]


def _hero_lines(pos: Position, hero: Hero, *, brief: bool) -> Iterator[Line]:
    key = hero.id
    act = Open(lambda pos: hero_menus.menu(pos, key))
    tactic = [Span(pos.catalog.tactics[hero.tactic].name, "", act, ("tactic", hero.tactic))] if hero.tactic else []
    name = things.who(pos, key, act)
    facts = [
        Span(f"level {hero.level}", "", act, ("topic", "levels")),
        Span(f"armor {hero.armor}", "", act, ("topic", "damage")),
    ]
    yield line(
        name,
        dim((f" ({hero.player})" if hero.player not in ("", hero.name) else "") + " · "),
        separated([*facts, *tactic]),
    )
    wounds = Span(
        f"Wounds {hero.wounds}",
        ("bad" if hero.wounds else ""),
        Open(lambda pos: hero_menus.wounds(pos, key)),
        ("topic", "healing"),
    )
    if pos.lone:
        yield line(wounds, dim(f" · knocked out by {hero.level_token.hand_limit}"))
    else:
        yield _fame(pos, hero, Open(lambda pos: hero_menus.fame(pos, key)))
        yield _reputation(pos, hero, Open(lambda pos: hero_menus.reputation(pos, key)))
        yield line(
            dim("Hand   "), Span(f"limit {sites.hand_limit(pos, hero)}", "strong", act, ("topic", "hand-limit")), hang=7
        )
        yield line(dim("Mana   "), _crystals(hero), dim("· "), wounds)
    free = hero.command - len(hero.units)
    led = [
        Span(
            f"{unit.name}{' (banner)' if unit.banner else ''} {unit.condition}".removesuffix(" ready" if brief else ""),
            "bad" if unit.wounds else ("dim" if unit.spent else ""),
            hero_menus.unit_opener(key, unit.handle),
            ("unit", unit.id),
        )
        for unit in hero.units
    ]
    yield labelled(
        "Units",
        led + ([Span(f"room for {free}", "dim", act, ("topic", "units"))] if free > 0 and not pos.lone else []),
        act,
    )
    skills = [
        Span(
            skill.name + (" (used)" if used else ""),
            ("dim" if used else ""),
            Open(lambda pos: hero_menus.skills(pos, key)),
            ("skill", one),
        )
        for one, skill in hero.skills.items()
        for used in [adjustments.is_used(pos, hero, one)]
    ]
    tokens = [things.thing(pos, "faction", token, act) for token in hero.tokens]
    cards = Open(lambda pos: hero_menus.cards(pos, key))
    gained = [things.card(pos, card, cards) for card in hero.cards]
    if brief and len(gained) > _FEW:
        gained = [gained[-1], Span(f"{len(gained) - 1} more…", "", cards)]
    yield from (
        labelled(label, spans, act)
        for label, spans in (("Skills", skills), ("Tokens", tokens), ("Cards", gained))
        if spans
    )


def heroes(pos: Position, shown: str, *, brief: bool = False) -> list[Line]:
    """One hero in full, and a line for each of the others."""
    lines = list(_hero_lines(pos, pos.hero(shown), brief=brief))
    for other in pos.heroes:
        if other.id != shown:
            act = Run("hero", other.id)
            limit = sites.hand_limit(pos, other).total
            facts = f" fame {other.fame} · L{other.level} · rep {tracks.signed(other.influence)} · hand {limit}"
            lines.append(
                line(
                    things.who(pos, other.id, act),
                    Span(facts if other.space else " is out of the game", "dim", act),
                    hang=2,
                )
            )
    return lines


def _marked(pos: Position, space: Space, *, named: bool = False) -> Span:
    shields = Counter(pos.shields(space))
    act, about = land.opener(space.name), ("space", space.name)
    site = f"{sites.title(pos, space).removesuffix(' city').split()[-1]} " if named else ""
    if not shields:
        return Span(f"{site}{space.name} {'free' if not sites.is_conquered(pos, space) else 'open'}", "dim", act, about)
    first = sites.leader(pos, space) or next(iter(shields))
    owners = [
        pos.name_of(key) + f" ×{count}" * (count > 1)
        for key, count in sorted(shields.items(), key=lambda one: one[0] != first)
    ]
    return Span(f"{site}{space.name} {', '.join(owners)}", f"hero-{first}", act, about)


def shields(pos: Position, *, brief: bool = False) -> list[Line]:
    board = pos.board
    groups = {
        "Keeps": board.with_site("keep"),
        "Towers": board.with_site("mage-tower"),
        "Cities": [
            one
            for one in board.with_site("city", "volkare-camp")
            if one.site == "city" or pos.enemies(one) or pos.shields(one)
        ],
    }
    listed = {space for spaces in groups.values() for space in spaces}
    groups["Other"] = [space for space, _ in sites.shielded(pos) if space not in listed]
    lines = [
        labelled(label, [_marked(pos, space, named=label in ("Cities", "Other")) for space in spaces])
        for label, spaces in groups.items()
        if spaces
    ]
    if brief and len(groups["Other"]) > _FEW:
        lines[-1] = labelled("Other", [Span(f"{len(groups['Other'])} sites…", "", Open(land.marked))])
    status = [
        line(Span(text.partition(":")[0] + "…" if brief and len(text) > _LONG else text, "", Run("scenario")), hang=2)
        for text in pos.special.status(pos)
    ]
    return (lines or [line(dim("No keep, tower or city is on the map yet."))]) + status


def _offer(pos: Position, offer: str, *, brief: bool) -> list[Span]:
    place, pile = keys.offer(offer), offers.PILES.get(offer, "skills")
    act = Open(lambda pos: table.offer(pos, offer))
    if offers.is_withheld(pos, offer):
        return [Span("not laid out yet", "dim", act)]
    cards = pos.game.at(place)
    if brief and offer == "skills" and len(cards) > _FEW:
        return [Span(f"{len(cards)} in the common offer…", "", act)]
    if len(cards) > 1 and not any(map(unknown.is_known, cards)):
        return [Span(f"{len(cards)} cards to name…", "dim", questions.opener(place))]
    return [
        things.thing(pos, pile, card, act)
        if unknown.is_known(card)
        else Span("name it…", "dim", questions.opener(place))
        for card in cards
    ]


def offer_lines(pos: Position, *, brief: bool = False) -> list[Line]:
    """Each offer from the top down."""
    lines = [
        labelled(label, spans, Open(table.offers_menu), 8)
        for offer, label in _OFFERS.items()
        if (spans := _offer(pos, offer, brief=brief)) or offer in ("spells", "actions", "units")
    ]
    act, depleted = Open(table.source_menu), source.depleted(pos)
    dice = [Span(die, "dim" if die == depleted else f"strong mana-{die}", act, ("topic", "mana")) for die in pos.source]
    dice += [Span(f"{hero.name}'s {die}", f"mana-{die}", act) for hero in pos.heroes for die in hero.die]
    return lines + ([labelled("Source", dice, act, 8)] if dice else [])
