"""The step of a hero's turn: where each direction leads, the actions at hand, and an interaction's wares."""

from collections import defaultdict

from tracker.game import unknown
from tracker.guide import questions, things
from tracker.guide.menus import common
from tracker.guide.text import Act, Do, Item, Key, Line, Menu, Span, Step, dim, key_line, line
from tracker.rules import Position, choices
from tracker.rules.combat import duel
from tracker.rules.combat.outcome import rewards_text
from tracker.rules.land import exploring, interaction, movement
from tracker.rules.rounds import turn
from tracker.rules.state import keys as places
from tracker.rules.state import sites
from tracker.rules.state.choice import Choice
from tracker.rules.state.hero import Hero
from tracker.rules.supply import offers, piles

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
_VERB_LABELS = {"assault": "assault together", "use": "use a token"}
_SPARE_KEYS = "gsbcprn"
_COLUMN = 30


def direction(pos: Position, hero: Hero, way: str) -> Key:
    """What a step in this direction would do, said before it is taken. Towards the unknown it explores."""
    here, keys = pos.space(hero.space), STEP_KEYS[way]
    target = here.around.get(way)
    if target is None:
        slot = exploring.slots_beside(pos, hero)[way]
        if exploring.may_explore(pos, slot):
            return Key(keys, f"explore {exploring.cost(pos, hero)}", Do(f"explore {way}"), "good")
        return Key(
            keys, "no tile fits now" if exploring.exists(pos, slot) else "the coast", Do(f"explore {way}"), "dim"
        )
    about, move = ("space", target.name), Do(f"move {way}")
    if lairs := sites.rampagers_on(pos, target):
        token = pos.game.at(lairs[0])[0]
        name = pos.enemy(token).name.split()[-1] if unknown.is_known(token) else f"{unknown.back_of(token)} token"
        return Key(keys, f"challenge {name}", Do(f"challenge {target.name}"), "warn", about)
    host, others = pos.special.host(pos, target), sites.others_on(pos, hero, target)
    ground = sites.sight(pos, target).split(" and ")[-1]
    who = pos.enemy(host.commander).name if host else pos.name_of(others[0]) if others else ""
    if movement.obstacle(pos, hero, here, target):
        return Key(keys, f"{who}, {target.terrain}" if who else ground, move, "dim", about)
    cost = movement.step_cost(pos, hero, here, target)
    if sites.is_hostile(pos, hero, target):
        loss = pos.fight(host.fight if host else target.site).reputation_attempt
        rival = who or (pos.name_of(owner) if (owner := sites.owner(pos, target)) else "")
        what = f"{rival} {cost}" if loss and rival else f"assault {rival} {cost}" if rival else f"assault {cost}"
        return Key(keys, what + (f", rep {loss}" if loss else ""), move, "warn", about)
    if movement.starts_combat(pos, hero, here, target):
        return Key(keys, f"{ground.split()[-1]} {cost}, combat", move, "warn", about)
    return Key(keys, f"{target.terrain} {cost}, {who}" if who else f"{ground} {cost}", move, about=about)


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
    if choice.verb != "enter" or not choice.subject or not companions:
        return Do(choice.line)
    items = [
        Item(f"With {unit.name}", Do(f"{choice.line} with {unit.handle}"), about=("unit", unit.id))
        for unit in companions
    ]
    return common.opening(Menu("Who comes along?", [*items, Item("Alone", Do(choice.line))]))


def _action_keys(hero: Hero, found: list[Choice]) -> list[Key]:
    """A key for each verb. Several choices of one verb share it, behind a menu."""
    by_verb: dict[str, list[Choice]] = defaultdict(list)
    for choice in found:
        by_verb[choice.verb].append(choice)
    if len(rampagers := by_verb.get("challenge", [])) > 1:
        rampagers.append(Choice("challenge", ", ".join(one.subject for one in rampagers), "Challenge them all"))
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
            keys[letter] = Key(
                (letter,), f"{_VERB_LABELS.get(verb, verb)}…", common.opening(Menu(verb.capitalize(), items))
            )
    return [*keys.values(), *([Key(("full_stop",), "more…", common.opening(Menu("More", rest)))] if rest else [])]


def _ending(pos: Position, hero: Hero) -> Key:
    """What ending the turn now would bring."""
    here = pos.space(hero.space)
    if movement.pounces(pos, hero):
        return Key(("enter",), "stop here: a pursuer attacks", Do("end"), "warn")
    if other := duel.opponent(pos, hero):
        return Key(("enter",), f"stop here: attack {pos.name_of(other)}", Do("end"), "warn")
    if pos.path and not sites.is_safe(pos, hero, here):
        return Key(("enter",), "end the turn here: not safe", Do("end"), "warn")
    due = ["rewards"] if hero.rewards else []
    due += ["level-up"] if hero.level_up_due else []
    due += [f"draw up to {sites.hand_limit(pos, hero).total}"] if not turn.is_last(pos, hero) else []
    return Key(("enter",), "end the turn" + (f": {', '.join(due)}" if due else ""), Do("end"), "strong")


def _loose_ends(pos: Position) -> list[Key]:
    claims = questions.claims(pos)
    if len(claims) == 1 and claims[0].act:
        return [Key(("j",), claims[0].label, claims[0].act, "good")]
    return [Key(("j",), "claim what was put off", common.opening(Menu("Put off", claims)), "good")] if claims else []


def _whereabouts(pos: Position, hero: Hero) -> Line:
    here, moved = pos.space(hero.space), pos.turn.moved
    doing = {"": "", "rest": " · resting"}.get(pos.action, " · action taken")
    at = Span(f"{here.name}, {sites.sight(pos, here)}", about=("space", here.name))
    return line(things.who(pos, hero.id), " at ", at, dim(f" · Move {moved} spent" * bool(moved) + doing))


def step(pos: Position) -> Step:
    hero = pos.hero(pos.active)
    found = [choice for choice in choices.turn_choices(pos) if choice.verb not in ("end", "explore")]
    if interaction.interacting(pos):
        return _interaction(pos, hero, found)
    lines, keys = [_whereabouts(pos, hero)], [_ending(pos, hero), *_action_keys(hero, found), *_loose_ends(pos)]
    if piles.unnamed_in(pos, ruin := places.ruin(hero.space)):  # what entering means depends on the token
        keys = [
            Key(key.keys, "name the ruins token", questions.opener(ruin)) if key.act == Do("enter") else key
            for key in keys
        ]
    if movement.may_move(pos):
        compass = [direction(pos, hero, way) for way in STEP_KEYS]
        lines += _compass(compass)
        keys += [Key(key.keys, "", key.act) for key in compass]
    if rewards := hero.rewards:
        lines.append(line(Span(f"When the turn ends: {rewards_text(rewards)}.", "good", about=("topic", "rewards"))))
    if pos.action:
        lines.append(line(Span(f"Hand limit {sites.hand_limit(pos, hero)}", about=("topic", "hand-limit"))))
    return Step(f"{hero.name}'s {'last ' if pos.ending else ''}turn", lines, keys)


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


def _purchase(pos: Position, hero: Hero, digit: str, choice: Choice) -> Key:
    """What is out of reach stays on show, dimmed: its key says what is missing."""
    needs_room = choice.verb == "recruit" and not choice.manner
    act = questions.with_room(pos, hero.id, choice.line) if needs_room else Do(choice.line)
    tone = "" if choices.accepts(pos, choice.line) else "dim"
    return Key((digit,), choice.label, act, tone, things.guess(pos, choice.subject, units=True))


def _interaction(pos: Position, hero: Hero, found: list[Choice]) -> Step:
    shop = interaction.shop(pos)
    found = list({choice.line: choice for choice in (*choices.purchases(pos, hero), *found)}.values())
    buys = [_purchase(pos, hero, digit, choice) for digit, choice in zip("1234567890", found, strict=False)]
    wares = _wares(pos, hero)
    rest = [Item(choice.label, Do(choice.line)) for choice in found[len(buys) :]]
    account = interaction.account(pos) or "Reputation adds nothing here."
    lines = [line(Span(account, "strong", about=("topic", "interaction")))]
    lines += [key_line(buys)] if buys else []
    if len(wares) > sum(
        one.verb in ("recruit", "buy") and one.subject not in interaction.SERVICES for one in found[: len(buys)]
    ):
        lines.append(line(dim("The offers hold cards that are not named yet: choose one by name.")))
    elif not buys:
        lines.append(line(dim("Nothing in the offers is sold here.")))
    keys = [_ending(pos, hero), *(Key(key.keys, "", key.act) for key in buys)]
    if wares or rest:
        keys.append(Key(("r", "b"), "recruit or buy by name", common.opening(Menu("Recruit or buy", wares + rest))))
    budgeted = interaction.budget(pos) is not None
    influence = common.numbers(f"How much {'more ' if budgeted else ''}influence is played?", range(31), "interact {}")
    keys.append(Key(("p",), "add influence" if budgeted else "count the influence", common.opening(influence)))
    return Step(f"{hero.name} at the {sites.title(pos, shop.space)}", lines, keys + _loose_ends(pos))
