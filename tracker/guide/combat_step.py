"""The steps of a combat: what each enemy needs and why, and what its damage would do."""

from dataclasses import dataclass, replace

from tracker.catalog.base import Element
from tracker.guide import things
from tracker.guide.menus import combat as menus
from tracker.guide.menus import common
from tracker.guide.text import Do, Item, Key, Line, Menu, Open, Run, Span, Step, Type, dim, line, separated
from tracker.rules import Position, choices
from tracker.rules.combat import explain, needs, phases, start
from tracker.rules.rounds import cooperative
from tracker.rules.state import arithmetic, sites
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import PHASES, Combat, Phase, Strike
from tracker.wording import capital, counted


@dataclass(frozen=True, slots=True)
class Selection:
    """The row that the keys act on, and the enemies marked to be attacked as a group."""

    row: str = ""
    marked: frozenset[str] = frozenset()
    roomy: int = 2
    """Up to so many enemies all get their full two lines; of more, only the selected one does."""

    def choosing(self, row: str) -> "Selection":
        """Choosing the selected row again marks or unmarks it."""
        return replace(self, marked=self.marked ^ {row}) if row == self.row else replace(self, row=row)


def title(combat: Combat) -> str:
    pos, space, fight = combat.pos, combat.space, combat.fight
    if space is None:
        site = pos.book.sites.get(combat.fight_key.partition(".")[0])
        cities = " and ".join(city.name for city in combat.cities)
        return fight.title or (f"Combat at the {(cities or site.name).lower()}" if site else "Combat")
    if commander := combat.commander:
        return f"Combat with {pos.enemy(commander).name} at {space.name}"
    if fight.title or not combat.garrison_place:
        return f"{fight.title or 'Combat'} at {space.name}"
    return f"{'Assault on' if fight.retreat else 'Combat in'} the {sites.title(pos, space)} at {space.name}"


def shown_phase(combat: Combat) -> Phase:
    """With no attack left to block or take, the attack phase is all that remains."""
    return Phase.ATTACK if combat.phase in (Phase.BLOCK, Phase.DAMAGE) and not combat.strikes else combat.phase


def stages(combat: Combat, now: Phase) -> Line:
    first = "assault" if combat.fight.retreat else "enemies"
    names = [first, *PHASES, "outcome"]
    index = [Phase.NONE, *PHASES, Phase.OVER].index(now)
    topics = {
        "ranged": "attacking",
        "block": "blocking",
        "attack": "attacking",
        "enemies": "combat",
        "outcome": "rewards",
    }
    spans = [
        Span(
            f" {name.upper()} " if at == index else name.title(),
            "chosen" if at == index else "good" if at < index else "dim",
            about=("topic", topics.get(name, name)),
        )
        for at, name in enumerate(names)
    ]
    return line(separated(spans, " ► "))


def rows(combat: Combat) -> dict[str, Foe | Strike]:
    """What can be selected: attacks while they are blocked or taken, else enemies."""
    if shown_phase(combat) in (Phase.BLOCK, Phase.DAMAGE):
        return {strike.handle: strike for strike in combat.strikes}
    return {foe.handle: foe for foe in combat.living}


def _digits(combat: Combat) -> dict[str, str]:
    """Each row's key. An enemy keeps its digit for the whole combat; it leads to its first open attack."""
    digits = dict(zip((foe.handle for foe in combat.foes), "1234567890", strict=False))
    return {handle: digits.pop(handle.partition("/")[0], "") for handle in rows(combat)}


def _block(strike: Strike) -> str:
    element = strike.attack.element
    return str(strike.attack.block_needed) + (
        f" against {explain.element(element)}" if element != Element.PHYSICAL else ""
    )


def _toll(combat: Combat, strikes: list[Strike]) -> str:
    """What these attacks would cost if they all hit the hero."""
    hits = [phases.foresee(combat, strike, []) for strike in strikes]
    wounds, poison = sum(hit.wounds for hit in hits), sum(hit.wounds_to_discard for hit in hits)
    knocked = combat.knocks_out(wounds)
    fate = ["knocked out"] if knocked else (["hand discarded"] if any(hit.paralyzed for hit in hits) else [])
    return ", ".join([counted(wounds, "wound"), *([f"{poison} more by poison"] if poison else []), *fate])


def _need(combat: Combat, row: Foe | Strike, phase: Phase) -> list[Span]:
    if isinstance(row, Strike):
        unblocked = Span(f"Unblocked: {_toll(combat, [row])}.", "warn", about=("topic", "damage"))
        blocking = Span(f"Needs {explain.block_need(row.attack)}. ", "strong", about=("topic", "blocking"))
        return [blocking, unblocked] if phase == Phase.BLOCK else [unblocked]
    need = needs.attack_need([row], combat.foes, last_phase=phase == Phase.ATTACK)
    told = explain.need_text(need)
    topic = "fortification" if need.out_of_reach or need.siege_only else "resistance" if need.halved else "attacking"
    spans = [
        Span(
            f"{capital(told)}. " if need.out_of_reach else f"Needs {told}. ",
            "strong",
            about=("topic", topic),
        )
    ]
    if row.levels:
        spans.append(dim(f"That takes one of its {counted(row.levels, 'level')}. "))
    strikes = [strike for strike in combat.strikes if strike.foe.handle == row.handle]
    if phase == Phase.RANGED and strikes:
        blocks = " and ".join(map(_block, strikes))
        spans.append(Span(f"Else Block {blocks}, or {_toll(combat, strikes)}.", "dim", about=("topic", "blocking")))
    return spans


def _gist(combat: Combat, row: Foe | Strike, phase: Phase) -> str:
    """The bare figures, for a row that is not selected."""
    if isinstance(row, Strike):
        return (f"Block {_block(row)}, or " if phase == Phase.BLOCK else "") + _toll(combat, [row])
    need = needs.attack_need([row], combat.foes, last_phase=phase == Phase.ATTACK)
    points = f"{' or '.join(need.reaches).capitalize() or 'Attack'} {need.points}"
    return ("out of reach" if need.out_of_reach else points) + (
        f", resists {', '.join(sorted(row.resistances))}" if row.resistances else ""
    )


def _row_lines(combat: Combat, selection: Selection, phase: Phase) -> tuple[list[Line], int]:
    """The rows, and the last line of the selected one."""
    lines: list[Line] = []
    focus, found = 0, rows(combat)
    indent = 5 * (len(combat.foes) > 1)
    digits = _digits(combat)
    for handle, row in found.items():
        foe = row.foe if isinstance(row, Strike) else row
        chosen, act, about = handle == selection.row, Run("select", handle), ("enemy", foe.token)
        mark = Span("+" if handle in selection.marked else "►" if chosen else " ", "title", act)
        number = Span(f" {digits[handle]:1} ", ("key" if digits[handle] else ""), act)
        summoner = combat.summoner_of(foe)
        label = row.name + (f" (for {summoner.name})" if summoner else "")
        name = Span(label, f"strong {things.tone(combat.pos, about)}", act, about)
        head = [mark, number, Span(" "), name] if indent else [name]
        if chosen or len(found) <= selection.roomy:
            facts = f"attack {explain.attack_text(row.attack)}" if isinstance(row, Strike) else explain.profile(foe)
            lines.append(line(head, Span(f"  {facts}", about=about), hang=indent))
            lines.append(line(" " * indent, _need(combat, row, phase), hang=indent))
            focus = len(lines) if chosen else focus
        else:
            lines.append(line(head, dim(f"  {_gist(combat, row, phase)}"), hang=indent))
    return lines, focus


def _so_far(combat: Combat) -> Line:
    wounds = combat.wounds
    facts = ([f"fame +{combat.fame}"] if combat.fame else []) + ([counted(wounds, "wound")] if wounds else [])
    facts += ["hand discarded"] if combat.hand_discarded else []
    return line(
        dim(" ".join(filter(None, [explain.limits(combat), (f"So far: {', '.join(facts)}." if facts else "")])))
    )


def _onward(combat: Combat, phase: Phase) -> Key:
    """Enter: go on without doing anything more in this phase."""
    if phase == Phase.RANGED:
        return Key(("enter",), "on to the block phase", Do("phase block"))
    if phase != Phase.ATTACK:
        return Key(
            ("enter",),
            f"take {'all ' if len(combat.strikes) > 1 else ''}the damage: {_toll(combat, combat.strikes)}",
            Do("phase attack"),
            "warn",
        )
    lost = combat.fight.retreat and not combat.won
    return Key(("enter",), "give up and withdraw" if lost else "end the combat", Do("done"), "warn")


def _attack_keys(combat: Combat, targets: list[Foe], phase: Phase) -> list[Key]:
    names = ", ".join(foe.handle for foe in targets)
    keys = []
    if phase == Phase.RANGED and arithmetic.reaches(targets):
        keys.append(Key(("s",), "shot down", menus.striking("shoot", targets), "good"))
    if phase == Phase.ATTACK:
        keys.append(Key(("a",), "defeated", menus.striking("attack", targets), "good"))
    verb = "attack" if phase == Phase.ATTACK else "shoot"
    return [*keys, Key(("p",), "points", Type(f"{verb} {names} with "))]


def _keys(combat: Combat, selection: Selection, phase: Phase) -> list[Key]:
    pos, found = combat.pos, rows(combat)
    row = found[selection.row]
    keys = []
    if isinstance(row, Strike):
        if phase == Phase.BLOCK:
            keys += [
                Key(("b",), "blocked", Do(f"block {row.handle}"), "good"),
                Key(("p",), "points", Type(f"block {row.handle} with ")),
            ]
        if combat.takers(row):
            keys.append(
                Key(
                    ("d",),
                    "damage to a unit" + (" (ends all blocking)" if phase == Phase.BLOCK and len(found) > 1 else ""),
                    Open(lambda pos: menus.damage(Combat(pos), row, [])),
                )
            )
    else:
        targets = [foe for foe in combat.living if foe.handle in selection.marked] or [row]
        keys += _attack_keys(combat, targets, phase)
        own = [strike for strike in combat.strikes if strike.foe.handle == row.handle]
        if phase == Phase.RANGED and len(own) == 1 and len(found) == 1:
            keys.insert(len(keys) - 1, Key(("b",), "blocked", Do(f"block {row.handle}"), "good"))
        if len(found) > 1:
            keys.append(Key(("g",), "group", Run("select", selection.row)))
    keys += [_onward(combat, phase), Key(("x",), "card effect", Open(lambda pos: menus.effects(Combat(pos), row)))]
    keys.append(
        Key(
            ("w",),
            "won",
            common.opening(common.numbers("All defeated. How many wounds to hand?", range(21), "won wounds {}")),
        )
    )
    keys += joining(combat)
    held = pos.special.combat_choices(pos, combat.hero)
    if uses := [Item(choice.label, Do(choice.line)) for choice in held if choices.accepts(pos, choice.line)]:
        keys.append(Key(("r",), "faction token", common.opening(Menu("Faction tokens", uses))))
    digits = _digits(combat).items()
    return keys + [Key((digit,), "", Run("point", handle)) for handle, digit in digits if digit]


def joining(combat: Combat) -> list[Key]:
    """Rampagers next door may be challenged into a combat that has only just begun."""
    pos, sources = combat.pos, combat.sources
    beside = sites.on_or_beside(pos, combat.hero)[1:] if start.may_be_joined(pos) else []
    names = [one.name for one in beside if set(sites.rampagers_on(pos, one)) - set(sources)]
    if len(names) == 1:
        return [
            Key(("c",), f"challenge {choices.rampager_name(pos, pos.space(names[0]))} too", Do(f"challenge {names[0]}"))
        ]
    return [Key(("c",), "challenge more", common.opening(menus.challenges(names)))] if names else []


def settled(combat: Combat, selection: Selection) -> Selection:
    """The selection, kept to rows that are still there."""
    found = rows(combat)
    row = selection.row if selection.row in found else next(iter(found), "")
    return replace(selection, row=row, marked=selection.marked.intersection(found))


def step(pos: Position, selection: Selection) -> Step:
    combat = Combat(pos)
    phase, selection = shown_phase(combat), settled(combat, selection)
    lines, focus = _row_lines(combat, selection, phase)
    group = [foe for foe in combat.living if foe.handle in selection.marked]
    if len(group) > 1 and phase in (Phase.RANGED, Phase.ATTACK):
        need = explain.attack_need(group, combat.foes, last_phase=phase == Phase.ATTACK)
        lines.append(line(Span(f"Together: {need}.", "title", about=("topic", "attacking"))))
    if str(so_far := _so_far(combat)):
        lines.append(so_far)
    whose = f"{combat.hero.name}: " if not pos.lone and combat.hero.id != pos.active else ""
    return Step(whose + title(combat), [stages(combat, phase), *lines], _keys(combat, selection, phase), focus)


def outcome(combat: Combat) -> list[Line]:
    """How the last combat went."""
    if combat.cooperative:
        won = cooperative.prevailed(combat)
        told = "Won together: no defender is left." if won else "The defenders hold: everyone withdraws."
        return [stages(combat, Phase.OVER), line(Span(told, "strong good" if won else "strong warn"))]
    facts = [
        f"fame +{combat.fame}",
        counted(combat.wounds + combat.wounds_to_discard, "wound"),
    ]
    facts += [f"reputation {combat.reputation:+d}"] if combat.reputation else []
    won = not combat.living
    verdict = "Conquered" if combat.conquered else "Victory" if won else "Enemies survive"
    good = won or combat.conquered
    return [
        stages(combat, Phase.OVER),
        line(Span(f"{verdict}: ", "strong good" if good else "strong warn"), ", ".join(facts) + "."),
    ]
