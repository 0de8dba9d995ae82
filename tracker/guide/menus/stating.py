"""Saying how something stands now, however it came about: by a typed figure, a space on the map, or a menu."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tracker.game import hexes
from tracker.game.hexes import Hex
from tracker.guide.acts import About, Act, Action, Do, Open, Run
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers, common, draws, heroes, joining, land, places, table
from tracker.guide.menus.common import submenu
from tracker.notation.lines import NotationError, is_number, number
from tracker.rules import Position, Refusal, choices, decide
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.heroes import tracks
from tracker.rules.state import keys, naming, sites, tasks
from tracker.rules.state.board import Space, tile_label
from tracker.rules.state.combat import in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.supply import offers, piles
from tracker.wording import either

# What the app was still asking when the players stopped


def _skips(pos: Position, passing: Callable[[Question], bool]) -> Iterator[str]:
    while (question := agenda.blocking(pos)) and passing(question):
        yield "skip"
        pos = decide(pos, "skip").after


def unhindered(pos: Position, line: str) -> str:
    """The line, after which any reward or level-up that would hold up the game is put off. Empty if it is idle."""
    try:
        after = decide(pos, line).after
    except Refusal:
        return line
    if after.game == pos.game:
        return ""
    return "; ".join([line, *_skips(after, lambda question: question.skip is agenda.put_off)])


def _moving_on(pos: Position, *actions: str) -> Do:
    """Another turn or round leaves behind every question that can be passed over."""
    return Do("; ".join([*_skips(pos, lambda question: question.skip is not None), *actions]))


def left_open(pos: Position) -> str:
    """What has to be settled before another turn can be stated; empty if nothing has."""
    question = agenda.blocking(pos)
    if question and not question.skip:
        return question.prompt
    return "A combat is under way." if in_combat(pos) else ""


def settling(pos: Position) -> Menu:
    if question := agenda.blocking(pos):
        return answers.menu(pos, question)
    return Menu("How did that combat end?", [Item("Every enemy fell", Do("won")), Item("As it stands", Do("done"))])


# The round and the turn


def going_to_round(pos: Position, wanted: int) -> Act:
    """In a later round the announcement and the tactics are void, and what was spent or flipped is ready again."""
    if wanted == pos.round:
        return Run(Action.NOTHING)
    void = ["set announcer none"] if pos.announcer else []
    for hero in pos.heroes:
        void += [f"{hero.id}: set tactic none"] if hero.tactic else []
        spent = (*(unit.handle for unit in hero.units if unit.spent), *hero.flipped, *hero.flipped_banners)
        void += (f"{hero.id}: ready {one}" for one in spent)
    return _moving_on(pos, f"set round {wanted}", *(void if wanted > pos.round else ()))


def rounds(pos: Position) -> Menu:
    items = [
        Item(str(one), going_to_round(pos, one), "day" if one % 2 else "night")
        for one in range(1, pos.terms.rounds + 1)
    ]
    return Menu("Which round is it?", items, start=pos.round - 1)


def turns(pos: Position) -> Menu:
    playing = (key for key in pos.order if key in pos.setup.heroes)
    items = [Item(pos.name_of(key), _moving_on(pos, f"set turn {key}"), color=f"hero-{key}") for key in playing]
    return Menu("Whose turn begins?", items)


def anything_else(pos: Position) -> Menu:
    whole = table.menu(pos)
    return replace(whole, items=[item for item in whole.items if item.act != Run(Action.CATCH_UP)])


# A hero's figures


def counting(hero: Hero, fact: str, now: int, typed: str) -> Do:
    """A number is the new count, and one with a sign is added to the old."""
    count = now + number(typed, -now) if typed.startswith(("+", "-")) else number(typed)
    return Do(f"{hero.id}: set {fact} {count}")


def reputation(pos: Position, hero: Hero, typed: str) -> Act:
    """By the modifier that the board prints. Where several spaces print it, the player picks one."""
    track = pos.catalog.tracks
    printed = str(tracks.signed(number(typed, -9999, 9999)) if is_number(typed) else typed.upper())
    lines = [
        Do(f"{hero.id}: set rep {one.position}") for one in track.reputation if tracks.signed(one.modifier) == printed
    ]
    if not lines:
        there = dict.fromkeys(tracks.signed(one.modifier) for one in track.reputation)
        raise NotationError(f"The reputation track has only {', '.join(there)}.")
    whole = heroes.reputation_track(pos, hero.id)
    alike = Menu(whole.title, [item for item in whole.items if item.act in lines])
    return lines[0] if len(lines) == 1 else common.opening(alike)


def crystals(hero: Hero, typed: str) -> Do:
    """A letter for each crystal, as in "rrg", or "0" for none."""
    letters, held = typed.lower().replace(" ", "").strip("0"), hero.crystals
    if set(letters) - {color[0] for color in held}:
        raise NotationError(f"Type a letter for each crystal: {either([color[0] for color in held])}. 0 is none.")
    counts = {color: letters.count(color[0]) for color in held}
    if max(counts.values()) > tracks.MOST_CRYSTALS:
        raise NotationError(f"A hero holds at most {tracks.MOST_CRYSTALS} crystals of a colour.")
    changed = [color for color in held if counts[color] != held[color]] or list(held)
    return Do("; ".join(f"{hero.id}: set crystal {color} {counts[color]}" for color in changed))


def crystals_menu(pos: Position, key: str) -> Menu | None:
    return joining.page(lambda pos: heroes.crystals(pos, key), Item("Done", Run(Action.NOTHING), tone="good"))(pos)


# A hero's units and skills


def units(pos: Position, hero: Hero) -> Menu:
    led = [
        Item(f"Has {one.name}: disband, wound…", heroes.unit_opener(hero.id, one.handle), one.condition)
        for one in hero.units
    ]
    names = common.in_game(pos, pos.catalog.units)
    gained = common.components(pos, "", "unit", names, f"{hero.id}: set unit {{}}")
    return Menu(f"Add a unit to {hero.name}'s", [*led, *gained.items])


def skills_owed(pos: Position, hero: Hero) -> int:
    return sum(task.hero == hero.id and task.kind in (tasks.SKILL, tasks.PASSED_LEVEL) for task in pos.game.agenda)


def skills(pos: Position, hero: Hero) -> Menu:
    """A level-up that the app had begun is answered by the skill, and not asked again."""
    begun = any(task.hero == hero.id and task.kind == tasks.SKILL for task in pos.game.agenda)

    def learning(key: str) -> Do:
        taking = f"{hero.id}: take {key}"
        return Do(taking if begun and choices.accepts(pos, taking) else f"{hero.id}: set skill {key}")

    def losing(key: str) -> Do:
        return Do(f"{hero.id}: set skills {', '.join(one for one in hero.skills if one != key) or 'none'}")

    names = heroes.skills_in_game(pos, hero.id)
    new = [
        Item(name, learning(key), about=About("skill", key)) for key, name in names.items() if key not in hero.skills
    ]
    held = [Item(f"Has {skill.name}: take it away", losing(key), tone="dim") for key, skill in hero.skills.items()]
    return Menu(f"Add a skill to {hero.name}'s", [*new, *held])


# The map


def _on_its_tile(pos: Position, space: Space, name: str) -> str:
    return name if naming.is_unique(pos, space) else f"{name} on {tile_label(space.tile)}"


def short_name(pos: Position, space: Space) -> str:
    """As in "keep on 9", for a narrow column."""
    return _on_its_tile(pos, space, naming.what_stands(pos, space))


def site_name(pos: Position, space: Space) -> str:
    """As `short_name`, but a site that is cleared or burned still goes by what it was."""
    return _on_its_tile(pos, space, sites.title(pos, space))


def _by_name(pos: Position, title: str, picking: Callable[[Space], Act | None]) -> Menu:
    """Each space that can be picked, the sites first. "keep 9" finds the keep on tile 9."""
    items = [
        replace(places.item(pos, space, act), code=f"{sites.title(pos, space)} {space.name}")
        for space in sorted(pos.board.spaces.values(), key=lambda one: not one.site)
        if space.seat == space.name and (act := picking(space))
    ]
    return Menu(title, items)


def standing(hero: Hero, space: Space) -> Do | None:
    return None if space.terrain == "ocean" else Do(f"{hero.id}: set space {space.name}")


def places_to_stand(pos: Position, hero: Hero) -> Menu:
    return _by_name(pos, f"Where does {hero.name} stand?", lambda space: standing(hero, space))


def _restocking(pos: Position, space: Space) -> list[str]:
    """The tokens that a site had when its tile was laid."""
    site = pos.site(space)
    laid = site.enemies if site and site.drawn == "on-reveal" else ()
    return [f"set enemy {space.seat} {', '.join(laid)}"] if laid else []


def _shared_site(pos: Position, hero: Hero, space: Space) -> Menu:
    """A city or a maze, where several shields lie."""
    lying, seat = list(pos.shields(space)), space.seat
    items = [Item(f"One more shield of {hero.name}'s", Do(f"set shield {seat} {', '.join([*lying, hero.id])}"))]
    if hero.id in lying:
        del lying[-1 - lying[::-1].index(hero.id)]
        items.append(Item("One fewer", Do(f"set shield {seat} {', '.join(lying) or 'none'}")))
    if pos.enemies(space):
        items.append(Item("Every defender has fallen", Do(f"set enemy {seat} none")))
    return Menu(f"{places.title(pos, space)}: {places.state(pos, space) or 'no shield'}", items)


def shielding(pos: Position, hero: Hero, space: Space) -> Act | None:
    """Put the hero's shield on a site, or take it off again."""
    site, seat = pos.site(space), space.seat
    if site and (site.paths or site.enemies_from == "level"):
        staying = joining.page(
            lambda pos: _shared_site(pos, hero, pos.space(seat)), Item("Done", Run(Action.NOTHING), tone="good")
        )
        return Open(staying)
    if hero.id in pos.shields(space):
        return Do("; ".join([f"set shield {seat} none", *_restocking(pos, space)]))
    if site and (site.shield or site.burn or site.drawn == "on-fight"):
        return Do("; ".join([f"set shield {seat} {hero.id}", *([f"set enemy {seat} none"] if site.burn else ())]))
    return None


def places_to_shield(pos: Position, hero: Hero) -> Menu:
    return _by_name(pos, f"Put {hero.name}'s shield on, or take it off", lambda space: shielding(pos, hero, space))


def cleared(pos: Position) -> list[Space]:
    """Where rampaging enemies were laid, and are no more."""
    sited = ((space, pos.site(space)) for space in pos.board.spaces.values())
    return [space for space, site in sited if site and site.kind == "rampaging" and sites.is_spent(pos, space)]


def clearing(pos: Position, space: Space) -> Do | None:
    """Take a space's enemies off, or put rampaging ones back."""
    site = pos.site(space)
    if pos.enemies(space) and not (site and site.shield):
        return Do(f"set enemy {space.seat} none")
    return Do("; ".join(_restocking(pos, space))) if space in cleared(pos) else None


def places_to_clear(pos: Position) -> Menu:
    return _by_name(pos, "Which enemies are gone, or back?", lambda space: clearing(pos, space))


def laying(at: Hex) -> Open | None:
    slot = hexes.slot_of(at)
    return None if slot == (0, 0) else Open(lambda pos: land.tiles(pos, slot))


# The offers


def _dealing(pos: Position, name: str, count: int) -> str:
    """Stating the round deals a unit offer that has no known card, with its elite units where they belong."""
    if name == "units" and not pos.special.marks_units:
        return f"set offer units none; set round {pos.round}; set time {pos.time}"
    return f"set offer {name} {', '.join('?' * count)}" if count and name != "skills" else ""


def offer(pos: Position, name: str) -> Menu:
    """Its cards anew from the top, or the names of those that lie unnamed."""
    size = offers.SIZE if name in ("spells", "actions") else offers.unit_count(pos) if name == "units" else 0
    anew, place = table.correct_offer(pos, name, size), keys.offer(name)
    ways = [submenu("Name the unnamed ones", draws.opener(place).build)] if piles.unnamed_in(pos, place) else []
    if line := _dealing(pos, name, size or len(pos.game.at(place))):
        ways.append(Item("All are new: name them later", Do(line)))
    done, *cards = anew.items
    return replace(anew, items=[*ways, *cards, replace(done, label="The offer is empty", tone="")])
