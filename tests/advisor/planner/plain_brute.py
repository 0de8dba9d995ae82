"""A naive planner to compare with: it tries every play in every order, and shares no code with the real one.

It knows no summoners, and of the options that come with a condition only the Utem Swordsmen's.
"""

from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

BASIC = ("red", "blue", "green", "white")
RANGED, BLOCK, DAMAGE, ATTACK = range(4)
GOOD_BLOCKS = {"fire": ("ice", "coldfire"), "ice": ("fire", "coldfire"), "coldfire": ("coldfire",)}


class Enemy(NamedTuple):
    key: str
    attacks: tuple  # of (value, element, "" or "blocked" or "dealt")
    resists: frozenset
    walls: int
    change: int = 0
    defended: int = 0
    defends: int = 0
    silent: bool = False


class State(NamedTuple):
    phase: int
    hand: tuple
    mana: tuple
    dice: tuple
    units: tuple  # of (id, may act, may take damage)
    skills: tuple
    enemies: tuple
    points: tuple = ()  # of (kind, reach, element, value)
    wounds: int = 0


def without(items, *gone):
    rest = list(items)
    for item in gone:
        rest.remove(item)
    return tuple(rest)


def put(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def subsets(items):
    return {part for size in range(1, len(items) + 1) for part in combinations(items, size)}


def resisted(resists, element):
    return {"fire", "ice"} <= set(resists) if element == "coldfire" else element in resists


@cache
def parsed(option):
    """Its points, effects, gains of mana, price in mana and other amounts; None if it is of no use in a combat."""
    terms = [term.split() for term in option.split(" + ")]
    if any(term[0] in ("heal", "draw", "influence", "boost") for term in terms) or option.startswith("fame"):
        return None
    points = [
        (
            term[-2],
            next((word for word in term if word in ("ranged", "siege")), ""),
            next((word for word in term if word in ("fire", "ice", "coldfire")), "physical"),
            int(term[-1]),
        )
        for term in terms
        if {"attack", "block", "move"} & set(term)
    ]
    effects = [term for term in terms if term[-1] in ("one", "all")]
    gains = [
        [term[1]] if term[1] != "any" else BASIC if term[0] == "crystal" else (*BASIC, "black")
        for term in terms
        if term[0] in ("mana", "crystal")
    ]
    amount = {word: sum(int(term[1]) for term in terms if term[0] == word) for word in ("discard", "wound", "fame")}
    return points, effects, gains, [term[1] for term in terms if term[0] == "pay"], amount


class Brute:
    def __init__(self, catalog, level, night, fortified):
        self.catalog, self.night, self.fortified = catalog, night, fortified
        self.armor, self.limit = catalog.tracks.level(level).armor, catalog.tracks.level(level).hand_limit
        self.outcomes = cache(self._outcomes)

    def solve(self, enemies, hand, mana, dice, units, skills):
        """Every undominated (fame, wounds, cards)."""
        foes = []
        for key in enemies:
            card = self.catalog.enemies[key]
            walls = ("fortified" in card.abilities) + (self.fortified and "unfortified" not in card.abilities)
            attacks = tuple((one.value, one.element, "") for one in card.attacks)
            foes.append(Enemy(key, attacks, frozenset(card.resistances), walls, defends=card.defend))
        units = tuple((unit, True, True) for unit in units)
        return self.outcomes(State(RANGED, tuple(hand), tuple(mana), tuple(dice), units, tuple(skills), tuple(foes)))

    def _outcomes(self, state):
        found = {(0, state.wounds, 0)} if state.phase == ATTACK or not state.enemies else set()
        for after, fame, cards in self.moves(state) if state.enemies else ():
            found |= {(f + fame, w, c + cards) for f, w, c in self.outcomes(after)}
        return {a for a in found if not any(b != a and b[0] >= a[0] and b[1] <= a[1] and b[2] <= a[2] for b in found)}

    def moves(self, state):
        if state.phase != DAMAGE:
            yield from self.plays(state)
        if state.phase in (RANGED, ATTACK):
            yield from self.attacks(state)
        coming = [
            (i, j)
            for i, enemy in enumerate(state.enemies)
            for j, attack in enumerate(enemy.attacks)
            if not attack[2] and not enemy.silent
        ]
        for i, j in coming if state.phase == BLOCK else ():
            yield from self.blocks(state, i, j)
        if state.phase == DAMAGE and coming:
            yield from self.damages(state, *coming[0])
        elif state.phase != ATTACK:
            yield state._replace(phase=state.phase + 1, points=()), 0, 0

    def plays(self, state):
        cards = self.catalog.cards
        for key in set(state.hand):
            card, rest = cards[key], state._replace(hand=without(state.hand, key))
            spell = key in self.catalog.spells
            tries = [(option, [], ()) for option in ("attack 1", "block 1", "move 1")]
            for color in card.colors or [None]:
                power = [color] if color else []
                for half, cost in ((card.basic, power * spell), (card.strong, power + ["black"] * spell)):
                    if half.timing is None or (half.timing == "attack-phase" and state.phase == ATTACK):
                        tries += [(option, cost, card.colors) for option in half.options]
            for option, cost, colors in tries:
                if not option.startswith("boost"):
                    yield from ((after, f, c + 1) for after, f, c in self.use(rest, option, cost, colors))
                    continue
                for other in set(rest.hand) - set(self.catalog.spells) - set(self.catalog.artifacts):
                    less = rest._replace(hand=without(rest.hand, other))
                    for strong in cards[other].strong.options if not cards[other].strong.timing else ():
                        uses = self.use(less, strong, cost, cards[other].colors, int(option.split()[1]))
                        yield from ((after, f, c + 2) for after, f, c in uses)
        for index, (key, ready, open_) in enumerate(state.units):
            for option in self.catalog.units[key].options if ready else ():
                spent = state._replace(units=put(state.units, index, (key, False, open_)))
                twice = self.catalog.units[key].block_doubles_vs_swift
                paid = [term.split()[1] for term in option.split(" + ") if term.startswith("pay")]
                yield from self.use(spent, option, [], paid, twice=twice)
            for option in ("attack 6", "block 6") if ready and key == "utem-swordsmen" else ():
                yield from self.use(state._replace(units=put(state.units, index, (key, False, False))), option, [], ())
        for key in state.skills:
            skill, rest = self.catalog.skills[key], state._replace(skills=without(state.skills, key))
            sideways = key == "i-dont-give-a-damn"
            for option in () if sideways else skill.options:
                yield from self.use(rest, option, [], ())
            for card, kind in product(set(state.hand) if sideways else (), ("attack", "block", "move")):
                option = f"{kind} {2 if card in self.catalog.basic_actions else 3}"
                uses = self.use(rest._replace(hand=without(state.hand, card)), option, [], ())
                yield from ((after, f, 1) for after, f, _ in uses)

    def pay(self, state, colors):
        if not colors:
            yield state
            return
        if colors[0] == "black" and not self.night:
            return
        for face in {colors[0], "gold" if not self.night and colors[0] != "black" else colors[0]}:
            if face in state.mana:
                yield from self.pay(state._replace(mana=without(state.mana, face)), colors[1:])
            if face in state.dice:
                yield from self.pay(state._replace(dice=()), colors[1:])

    def use(self, state, option, cost, colors, boost=0, twice=False):
        if not (read := parsed(option)):
            return
        points, effects, gains, pays, amount = read
        for kind, reach, element, value in points:
            timely = state.phase == BLOCK if kind != "attack" else state.phase == ATTACK or (reach and not state.phase)
            if timely:
                kind = "double block" if twice and kind == "block" else kind
                state = state._replace(points=tuple(sorted((*state.points, (kind, reach, element, value + boost)))))
            elif not effects:
                return
        cost = [*cost, *pays]
        targets = range(len(state.enemies)) if any(term[-1] == "one" for term in effects) else [None]
        for paid, discards, gained, target in product(
            set(self.pay(state, cost)), set(combinations(state.hand, amount["discard"])), product(*gains), targets
        ):
            after = paid._replace(hand=without(paid.hand, *discards), mana=tuple(sorted(paid.mana + gained)))
            enemies, fame = list(after.enemies), amount["fame"]
            for term, (index, before) in product(effects, enumerate(after.enemies)):
                card = self.catalog.enemies[before.key]
                shuns = ("red" in colors and "fire" in before.resists) or ("blue" in colors and "ice" in before.resists)
                immune = shuns or "arcane-immunity" in card.abilities
                if (enemy := enemies[index]) and not immune and (term[-1] == "all" or index == target):
                    enemies[index] = {
                        "armor": enemy._replace(change=enemy.change + (int(term[1]) if term[0] == "armor" else 0)),
                        "no-attack": enemy._replace(silent=True),
                        "unfortify": enemy._replace(walls=0),
                        "strip-resistances": enemy._replace(resists=frozenset()),
                    }.get(term[0])
                    fame += card.fame * (term[0] == "destroy")
            yield self.hurt(after._replace(enemies=tuple(filter(None, enemies))), amount["wound"]), fame, len(discards)

    def hurt(self, state, wounds, paralyze=False):
        lost = wounds and (paralyze or state.wounds + wounds >= self.limit)
        return state._replace(wounds=state.wounds + wounds, hand=() if lost else state.hand)

    def attacks(self, state):
        everyone = range(len(state.enemies))
        orders = permutations if any(enemy.defends for enemy in state.enemies) else combinations
        for group in (group for size in everyone for group in orders(everyone, size + 1)) if state.points else ():
            enemies = list(state.enemies)
            givers = sorted((i for i in everyone if enemies[i].defends), key=lambda i: enemies[i].defends)
            for giver, target in zip(givers, [i for i in group if not enemies[i].defended], strict=False):
                enemies[target] = enemies[target]._replace(defended=enemies[giver].defends)
                enemies[giver] = enemies[giver]._replace(defends=0)
            need = 0
            for enemy in (enemies[i] for i in group):
                card = self.catalog.enemies[enemy.key]
                blocked = state.phase == ATTACK and not enemy.silent and all(a[2] == "blocked" for a in enemy.attacks)
                need += max(
                    (card.armor if blocked else card.elusive_armor or card.armor) + enemy.change + enemy.defended, 1
                )
            walls = max(enemies[i].walls for i in group) if state.phase == RANGED else 0
            for used in subsets([p for p in state.points if not walls or (walls == 1 and p[1] == "siege")]):
                weak = sum(p[3] for p in used if any(resisted(enemies[i].resists, p[2]) for i in group))
                if sum(p[3] for p in used) - weak + weak // 2 >= need:
                    left = tuple(enemy for i, enemy in enumerate(enemies) if i not in group)
                    fame = sum(self.catalog.enemies[enemies[i].key].fame for i in group)
                    yield state._replace(enemies=left, points=without(state.points, *used)), fame, 0

    def blocks(self, state, i, j):
        """All the points played so far go to this attack."""
        enemy = state.enemies[i]
        abilities, (value, element, _) = self.catalog.enemies[enemy.key].abilities, enemy.attacks[j]
        swift = "swift" in abilities
        if "cumbersome" in abilities:
            value = max(value - sum(p[3] for p in state.points if p[0] == "move"), 0)
        blocks = [(p[2], p[3] * (2 if swift and p[0] == "double block" else 1)) for p in state.points if p[0] != "move"]
        weak = sum(worth for kind, worth in blocks if element != "physical" and kind not in GOOD_BLOCKS[element])
        stopped = sum(worth for _, worth in blocks) - weak + weak // 2 >= value * (2 if swift else 1)
        if stopped or value != enemy.attacks[j][0]:
            attacks = put(enemy.attacks, j, (value, element, "blocked" * stopped))
            yield state._replace(enemies=put(state.enemies, i, enemy._replace(attacks=attacks)), points=()), 0, 0

    def damages(self, state, i, j):
        enemy = state.enemies[i]
        abilities, (value, element, _) = self.catalog.enemies[enemy.key].abilities, enemy.attacks[j]
        able = [index for index, unit in enumerate(state.units) if unit[2] and "assassination" not in abilities]
        for order in (order for size in range(len(able) + 1) for order in permutations(able, size)):
            damage, units, drained = value * (2 if "brutal" in abilities else 1), list(state.units), 0
            for index in order:
                key, ready, _ = units[index]
                card = self.catalog.units[key]
                if damage > 0:
                    damage -= card.armor * resisted(card.resistances, element)
                    units[index] = (key, ready and damage <= 0, False)
                    drained += damage > 0
                    damage -= card.armor
            wounds = max(-(-damage // self.armor), 0)
            change = enemy.change + (drained + wounds) * ("vampiric" in abilities)
            dealt = enemy._replace(attacks=put(enemy.attacks, j, (value, element, "dealt")), change=change)
            after = state._replace(enemies=put(state.enemies, i, dealt), units=tuple(units))
            yield self.hurt(after, wounds, "paralyze" in abilities), 0, 0
