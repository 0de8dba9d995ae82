"""The step of a hero's turn: where each direction leads, the actions at hand, and an interaction's wares."""

from collections import defaultdict

from tracker.guide import questions, things
from tracker.guide.menus import common
from tracker.guide.text import Act, Do, Item, Key, Line, Menu, Span, Step, dim, line
from tracker.notation.names import joined
from tracker.rules import Position, choices, duel, exploring, interaction, movement, offers, sites
from tracker.rules.choices import Choice
from tracker.rules.combat.outcome import REWARD_NAMES
from tracker.rules.hero import Hero

STEP_KEYS = {"nw": ("w", "7"), "ne": ("e", "9"), "w": ("a", "4"), "e": ("d", "6"), "sw": ("z", "1"), "se": ("x", "3")}
"""The six keys around S, and the number pad."""
_VERB_KEYS = {
    "interact": "s",
    "enter": "s",
    "duel": "s",
    "challenge": "c",
    "burn": "b",
    "plunder": "p",
    "rest": "r",
    "announce": "n",
}
_SPARE_KEYS = "gsbcprn"
_COLUMN = 30


def direction(pos: Position, hero: Hero, way: str) -> Key:
    """What a step in this direction would do, said before it is taken. Towards the unknown it explores."""
    here, keys = pos.space(hero.space), STEP_KEYS[way]
    target = here.around.get(way)
    if target is None:
        if exploring.may_explore(pos, exploring.slots_beside(pos, hero)[way]):
            return Key(keys, f"explore {exploring.cost(pos, hero)}", Do(f"explore {way}"), "good")
        return Key(keys, "–", Do(f"explore {way}"), "dim")
    about, move = ("space", target.name), Do(f"move {way}")
    what = target.terrain if sites.is_spent(pos, target) else sites.title(pos, target).split(" and ")[-1]
    if sites.has_rampager(pos, target):
        return Key(keys, f"challenge {what.split()[-1]}", Do(f"challenge {target.name}"), "warn", about)
    if movement.obstacle(pos, hero, here, target):
        return Key(keys, what, move, "dim", about)
    cost = movement.step_cost(pos, hero, here, target)
    if sites.is_hostile(pos, hero, target):
        host = pos.special.host(pos, target)
        loss = pos.fight(host.fight if host else target.site).reputation_attempt
        return Key(keys, f"assault {cost}" + f", rep {loss}" * bool(loss), move, "warn", about)
    if movement.starts_combat(pos, hero, here, target):
        return Key(keys, f"{what.split()[-1]} {cost}, combat", move, "warn", about)
    return Key(keys, f"{what} {cost}", move, about=about)


def _compass(keys: list[Key]) -> list[Line]:
    """The six directions, laid out as their keys are."""
    arrows = dict(zip(STEP_KEYS, (way.upper().ljust(3) for way in STEP_KEYS), strict=True))
    cells = []
    for key, arrow in zip(keys, arrows.values(), strict=True):
        cap, label = key.spans()
        cells.append(
            [cap, Span(f" {arrow}", "dim", key.act, key.about), Span(label.text[1:], key.tone, key.act, key.about)]
        )
    rows = zip(cells[::2], cells[1::2], strict=True)
    return [line(left, " " * max(_COLUMN - len(str(line(left))), 1), right) for left, right in rows]


def _act(hero: Hero, choice: Choice) -> Act:
    """A maze's path may take a unit along."""
    companions = [unit for unit in hero.units if not unit.wounds and not unit.spent]
    if not choice.line.startswith("enter ") or not companions:
        return Do(choice.line)
    items = [
        Item(f"With {unit.name}", Do(f"{choice.line} with {unit.handle}"), about=("unit", unit.id))
        for unit in companions
    ]
    return common.opening(Menu("Who comes along?", [*items, Item("Alone", Do(choice.line))]))


def _action_keys(hero: Hero, found: list[Choice]) -> list[Key]:
    """A key for each verb. Several choices of one verb share it, behind a menu."""
    by_verb = defaultdict(list)
    for choice in found:
        by_verb[choice.line.split()[0]].append(choice)
    if len(rampagers := by_verb.get("challenge", [])) > 1:
        rampagers.append(
            Choice("challenge " + ", ".join(one.line.split()[1] for one in rampagers), "Challenge them all")
        )
    keys: dict[str, Key] = {}
    rest: list[Item] = []
    for verb in sorted(by_verb, key=lambda verb: verb not in _VERB_KEYS):
        items = [Item(one.label, _act(hero, one)) for one in by_verb[verb]]
        letter = next((one for one in _VERB_KEYS.get(verb, "") + _SPARE_KEYS if one not in keys), "")
        if not letter:
            rest += items
        elif len(items) == 1:
            keys[letter] = Key((letter,), items[0].label[0].lower() + items[0].label[1:], _act(hero, by_verb[verb][0]))
        else:
            keys[letter] = Key((letter,), f"{verb}…", common.opening(Menu(verb.capitalize(), items)))
    return [*keys.values(), *[Key(("full_stop",), "more…", common.opening(Menu("More", rest)))] * bool(rest)]


def _ending(pos: Position, hero: Hero) -> Key:
    """What ending the turn now would bring."""
    here = pos.space(hero.space)
    if movement.pounces(pos, hero):
        return Key(("enter",), "stop here: a pursuer attacks", Do("end"), "warn")
    if other := duel.opponent(pos, hero):
        return Key(("enter",), f"stop here: attack {pos.name_of(other)}", Do("end"), "warn")
    if pos.path and not sites.is_safe(pos, hero, here):
        return Key(("enter",), "end the turn here: not safe", Do("end"), "warn")
    due = ["rewards"] * bool(pos.game.at(hero.key("rewards")))
    due += ["level-up"] * (pos.catalog.tracks.level_for(hero.fame) > hero.level)
    due += [f"draw up to {sites.hand_limit(pos, hero).total}"] * (not pos.game.word("round.announcer"))
    return Key(("enter",), "end the turn" + f": {', '.join(due)}" * bool(due), Do("end"), "strong")


def _loose_ends(pos: Position) -> list[Key]:
    claims = questions.claims(pos)
    if len(claims) == 1 and isinstance(claims[0].act, Do):
        return [Key(("j",), claims[0].label, claims[0].act, "good")]
    return [Key(("j",), "claim what was put off", common.opening(Menu("Put off", claims)), "good")] * bool(claims)


def _whereabouts(pos: Position, hero: Hero) -> Line:
    here, moved = pos.space(hero.space), pos.game.number("turn.moved")
    doing = {"": "", "rest": " · resting"}.get(pos.action, " · action taken")
    at = Span(f"{here.name}, {sites.title(pos, here)}", about=("space", here.name))
    return line(things.who(pos, hero.id), " at ", at, dim(f" · Move {moved} spent" * bool(moved) + doing))


def step(pos: Position) -> Step:
    hero = pos.hero(pos.active)
    found = [choice for choice in choices.turn_choices(pos) if choice.line.split()[0] not in ("end", "explore")]
    if interaction.interacting(pos):
        return _interaction(pos, hero, found)
    lines, keys = [_whereabouts(pos, hero)], [_ending(pos, hero), *_action_keys(hero, found), *_loose_ends(pos)]
    if movement.may_move(pos):
        compass = [direction(pos, hero, way) for way in STEP_KEYS]
        lines += _compass(compass)
        keys += [Key(key.keys, "", key.act) for key in compass]
    if rewards := pos.game.at(hero.key("rewards")):
        named = joined(REWARD_NAMES[reward.partition(":")[0]] for reward in rewards)
        lines.append(line(Span(f"When the turn ends: {named}.", "good", about=("topic", "rewards"))))
    if pos.action:
        lines.append(line(Span(f"Hand limit {sites.hand_limit(pos, hero)}", about=("topic", "hand-limit"))))
    return Step(f"{hero.name}'s {'last ' * pos.ending}turn", lines, keys)


def _wares(pos: Position, hero: Hero) -> list[Item]:
    """Units and cards for sale, with those that may lie unnamed in the offers."""
    shop = interaction.shop(pos)
    items = [
        Item(
            name,
            questions.with_room(pos, hero.id, f"recruit {key}"),
            f"unit, {shop.price_of(pos.catalog.units[key])}",
            ("unit", key),
        )
        for key, name in (offers.known(pos, "units") | offers.unseen(pos, "units")).items()
        if shop.sells(pos.catalog.units[key])
    ]
    for kind, offer in interaction.CARD_OFFERS.items():
        cards = offers.known(pos, offer) | offers.unseen(pos, offer) if kind in shop.prices else {}
        price = f"{offer.removesuffix('s').replace('monastery', 'action')}, {shop.prices.get(kind)}"
        items += [
            Item(name, Do(f"buy {key}"), price, ("card", key), things.tone(pos, ("card", key)))
            for key, name in cards.items()
        ]
    return items


def _interaction(pos: Position, hero: Hero, found: list[Choice]) -> Step:
    shop = interaction.shop(pos)
    buys = [
        Key((digit,), choice.label, Do(choice.line), about=things.guess(pos, choice.line.split()[-1], units=True))
        for digit, choice in zip("1234567890", found, strict=False)
    ]
    wares = _wares(pos, hero)
    rest = [Item(choice.label, Do(choice.line)) for choice in found[len(buys) :]]
    account = interaction.account(pos) or "Reputation adds nothing here."
    lines = [line(Span(account, "strong", about=("topic", "interaction")))]
    lines.append(
        line(*(part for key in buys for part in (key.spans(), "  ")))
        if buys
        else line(dim("Nothing named is on sale."))
    )
    keys = [_ending(pos, hero), *(Key(key.keys, "", key.act) for key in buys)]
    if wares or rest:
        keys.append(Key(("r", "b"), "recruit or buy by name", common.opening(Menu("Recruit or buy", wares + rest))))
    influence = common.numbers("How much influence is played?", range(31), "interact {}")
    keys.append(Key(("p",), "influence played", common.opening(influence)))
    return Step(f"{hero.name} at the {sites.title(pos, shop.space)}", lines, keys + _loose_ends(pos))
