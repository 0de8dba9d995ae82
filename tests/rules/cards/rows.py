"""Tables of plays, each with all that it changes. The values are worked out from the components' texts.

A row is `NAME | SCENE | LINES | CHANGES`.

NAME     an id, with `strong` for that half. The hero has it, and a spell's strong half is played at night.
SCENE    one of `SCENES`, or `vs` and the arguments of `fight`; then, after `:`, lines that set it up.
LINES    `@` stands for `play NAME`, and `$` for the bare NAME. A line that begins with `!` must be refused.
CHANGES  every fact of `facts` that differs afterwards: a count by how much, anything else by its new value.
         A unit is spent, a once-a-round skill flipped and a strong artifact thrown away without saying.

A row of mere points is `NAME = POINTS, ...`, and lists them all. `for red` is the mana that they cost.
"""

from collections import Counter
from dataclasses import dataclass, replace

from tests.rules.positions import game
from tests.support import fight, play, refused
from tracker.catalog import load
from tracker.rules.combat import phases
from tracker.rules.combat import points as sums
from tracker.rules.playing import points, sources
from tracker.rules.state import terrain
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.state.hand import Hand, owned
from tracker.rules.state.traces import Cards

CATALOG = load()
OPTIONS = "--scenario full-conquest --heroes tovak,arythea --sets all"
SCENES = {
    "plains": "set space 1.se",
    "night": "set space 1.se; set time night",
    "forest": "set space 1.w",
    "glade": "set space 1.c",
    "hills": "set space 2.c",
    "village": "set space 1.e; set offer units peasants, foresters, herbalists; interact",
    "offers": "set space 1.se; set offer spells fireball, chill, snowstorm; set offer units peasants, foresters; "
    "set offer actions blood rage, ice bolt, swift bolt; set offer skills dark paths, potion making!",
}
STOCK = "crystal red +1; crystal blue +1; crystal green +1; crystal white +1"
"""Every hero starts a row with one crystal of each colour."""
TERRAINS = ("plains", "hills", "forest", "wasteland", "desert", "swamp", "lake", "mountain")


@dataclass(frozen=True)
class Row:
    name: str
    scene: str
    lines: str
    changes: str
    choices: int = 0

    def __str__(self):
        return f"{self.name}: {self.lines}"

    @property
    def key(self):
        return self.name.split()[0]

    @property
    def strong(self):
        return self.name.endswith(" strong")


def _point_rows(name, text):
    listed = text.split(", ")
    for item in listed:
        given, _, color = item.partition(" for ")
        scene = (
            "vs swordsmen" if "block" in given else "vs swordsmen: effect no-attack" if "attack" in given else "plains"
        )
        paid, spent = (f" with {color} crystal", f", {color} crystal -1") if color else ("", "")
        yield Row(name, scene, f"@ as {given}{paid}", given + spent, len(listed))


def rows(table):
    found = []
    for line in filter(None, table.splitlines()):
        if "|" in line:
            found.append(Row(*(cell.strip() for cell in line.split("|"))))
        else:
            found += _point_rows(*line.split(" = "))
    return found


def _of_a_hero(pos, hero):
    hand = Hand(hero)
    found = Counter(fame=hero.fame, reputation=hero.reputation, wounds=hero.wounds, hand=len(hand.held))
    found.update({"next draw": hero.next_draw, "flipped": len(hero.flipped)})
    found.update({f"{color} crystal": count for color, count in hero.crystals.items()})
    found.update(f"{color} token" for color in pos.game.at(Cards.mana_of(hero.id)))
    found.update(f"own {key}" for key in (*owned(hero), *hero.skills, *(unit.id for unit in hero.units)))
    for unit in hero.units:
        found.update({f"spent {unit.id}": int(unit.spent), f"wounded {unit.id}": unit.wounds})
    return found


def _of_the_combat(combat):
    found = Counter()
    for foe in combat.living:
        found[f"{foe.handle} armor"] = foe.armor(last_phase=True)
        found[f"{foe.handle} attack"] = (
            0 if foe.silenced else sum(a.value for a in foe.attacks if a.state != "cancelled")
        )
        found[f"{foe.handle} fortified"] = foe.fortifications
        found[f"{foe.handle} resistances"] = len(foe.resistances)
    if combat.phase == Phase.BLOCK and combat.strikes:
        aim = phases.block_aim(combat.strikes[0])
    else:
        aim = phases.attack_aim(combat, combat.living[:1], last=combat.phase != Phase.RANGED)
    for part in sums.so_far(combat.pos, aim).points:
        found[points.written(aim.kind, part).rpartition(" ")[0]] += part.value
    return found


def facts(pos):
    """The points that would count against the first enemy, and what the app tracks of heroes, enemies and land."""
    first, *others = pos.heroes
    found = dict(_of_a_hero(pos, first))
    for hero in others:
        found |= {f"{hero.id} {name}": count for name, count in _of_a_hero(pos, hero).items()}
    found |= {"move": Cards(pos.game).move - pos.turn.moved, "influence": pos.turn.influence - pos.turn.spent}
    found["heal"] = Cards(pos.game).healing
    if in_combat(pos):
        found |= _of_the_combat(Combat(pos))
    if not pos.lone:
        found |= {"at": first.space, "turn": pos.active}
        for kind in TERRAINS:
            cost = terrain.price(pos, pos.hero(pos.active), replace(pos.space("1.sw"), terrain=kind)).cost
            found[f"{kind} costs"] = "closed" if cost is None else str(cost)
    return found


def changes(before, after):
    """An enemy that has left the combat shows in the fame alone."""
    gone = tuple(name.removesuffix("armor") for name in before if name.endswith(" armor") and name not in after)
    found = set()
    for name in (name for name in before | after if not name.startswith(gone)):
        old, new = before.get(name, 0), after.get(name, 0)
        if old != new:
            found.add(f"{name} {new if isinstance(new, str) else new - old}")
    return found


def _stage(row):
    scene, _, setting = row.scene.partition(": ")
    key, dark = row.key, row.strong and row.key in CATALOG.spells
    if scene.startswith("vs "):
        table = fight(scene[3:] + " --night" * dark + f" --unit {key}" * (key in CATALOG.units), STOCK)
    else:
        table = game(*["set time night"] * (dark or scene == "night"), options=OPTIONS)
        if key in CATALOG.cards and key not in owned(table.pos.hero("tovak")):
            play(table, f"gain {key}")
        for kind in ("unit", "skill", "tactic"):
            if key in getattr(CATALOG, f"{kind}s"):
                play(table, f"set {kind} {key}!")
        play(table, f"command +3; {STOCK}", SCENES[scene])
    play(table, *filter(None, setting.replace("$", key).split("; ")))
    return table


def _unsaid(row, table):
    if row.key in CATALOG.units:
        yield f"spent {row.key} 1"
    if row.key in CATALOG.skills and CATALOG.skills[row.key].use == "round":
        yield "flipped 1"
    if row.key in CATALOG.artifacts and row.strong and not table.pos.lone:
        yield f"own {row.key} -1"


def check(row):
    table = _stage(row)
    before, hero = facts(table.pos), table.pos.heroes[0]
    if row.choices:
        source, _ = sources.find(table.pos, hero, row.key)
        assert len(sources.ways(table.pos, hero, source, "strong" if row.strong else "")) == row.choices
    for line in row.lines.replace("@", f"play {row.name}").replace("$", row.name).split("; "):
        if line.startswith("!"):
            refused(table, line[1:])
        else:
            play(table, line)
    found, wanted = changes(before, facts(table.pos)), {*filter(None, row.changes.split(", ")), *_unsaid(row, table)}
    assert found == wanted, f"{sorted(found - wanted)} instead of {sorted(wanted - found)}"
