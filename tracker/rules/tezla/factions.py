"""What the scenarios with factions share: their rampagers, their cities, their leaders and the points for them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from tracker.notation.lines import number
from tracker.notation.names import find, fits
from tracker.rules.combat import leaders
from tracker.rules.engine import scoring
from tracker.rules.engine.play import Play
from tracker.rules.engine.scoring import Term
from tracker.rules.engine.verbs import correction
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.board import Marker, Space
from tracker.rules.state.combat import combat_first, in_combat
from tracker.rules.state.figures import Count, Figures, Miscount, OfHero, OfTable
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Map
from tracker.rules.state.special import Host, Piece, Special
from tracker.rules.supply import piles, revealing
from tracker.wording import counted, joined

ELEMENTALIST, DARK_CRUSADER = "elementalist", "dark-crusader"
NAMES = {ELEMENTALIST: "Elementalists", DARK_CRUSADER: "Dark Crusaders"}
_HOLDINGS = {ELEMENTALIST: "glade", DARK_CRUSADER: "graveyard"}


def seats(pos: Position) -> dict[str, Space]:
    """The leaders that have appeared, each with its space."""
    return {key: seat for key, leader in pos.catalog.leaders.items() for seat in pos.board.with_site(leader.seat)}


def _seats_of(pos: Position, faction: str) -> list[Space]:
    return [seat for key, seat in seats(pos).items() if pos.catalog.leaders[key].faction == faction]


def _leaders_shields(pos: Position, faction: str) -> list[str]:
    """The highest level's first."""
    return [hero for seat in _seats_of(pos, faction) for hero in pos.shields(seat)]


class _FactionCounts:
    """What is counted of one faction."""

    def __init__(self, faction: str) -> None:
        name, holding = NAMES[faction].removesuffix("s"), _HOLDINGS[faction]

        def highest(pos: Position, hero: Hero) -> int:
            shields = _leaders_shields(pos, faction)
            return max(pos.terms.leader_level, len(shields)) - shields.index(hero.id) if hero.id in shields else 0

        self.beaten = OfTable(
            f"{faction}-beaten",
            f"{name} beaten",
            f"Whether the leader of the {NAMES[faction]} has lost every level.",
            lambda pos: sum(not leaders.left(pos, seat) for seat in _seats_of(pos, faction)),
            yes_no=True,
        )
        self.on_leader = OfHero(
            f"{faction}-leader",
            f"Shields on {name}",
            f"The hero's shields on the leader of the {NAMES[faction]}.",
            lambda pos, hero: _leaders_shields(pos, faction).count(hero.id),
        )
        self.highest = OfHero(
            f"{faction}-highest",
            "  highest level, in a tie",
            f"The {name} leader's highest level that bears the hero's shield. It only breaks a tie.",
            highest,
        )
        self.on_sites = OfHero(
            f"{faction}-sites",
            f"Shields on {holding}s",
            f"The hero's shields on the {holding}s that the {NAMES[faction]} held.",
            lambda pos, hero: sum(pos.shields(space).count(hero.id) for space in pos.board.with_site(holding)),
        )

    def with_most_shields(self, figures: Figures) -> list[str]:
        shields = {hero: figures.of(self.on_leader, hero) + figures.of(self.on_sites, hero) for hero in figures.heroes}
        return [hero for hero, count in shields.items() if count and count == max(shields.values())]

    def greatest_enemy(self, figures: Figures) -> str:
        """Most shields on its leader and its sites. Of tied heroes, the one with a shield on the higher level."""
        best = self.with_most_shields(figures)
        if len(best) == 1:
            return best[0]
        struck = [hero for hero in best if figures.of(self.on_leader, hero)]
        return max(struck, key=lambda hero: figures.of(self.highest, hero), default="")

    def undecided(self, figures: Figures) -> list[str]:
        """The tied heroes between whom the stated levels do not decide."""
        struck = [hero for hero in self.with_most_shields(figures) if figures.of(self.on_leader, hero)]
        levels = {hero: figures.of(self.highest, hero) for hero in struck}
        highest = [hero for hero, level in levels.items() if level == max(levels.values())]
        return highest if len(highest) > 1 else []


_COUNTS = {faction: _FactionCounts(faction) for faction in NAMES}
SEALED = OfTable(
    "graveyards-sealed",
    "Graveyards sealed",
    "Those that bear a shield.",
    lambda pos: sum(bool(pos.shields(space)) for space in pos.board.with_site("graveyard")),
)


def _beaten(figures: Figures) -> int:
    return sum(figures.table(_COUNTS[faction].beaten) for faction in figures.terms.factions)


def is_countryside_glade(pos: Position, space: Space) -> bool:
    return space.site == "glade" and pos.catalog.tiles[space.tile].kind == "countryside"


def occupy(play: Play, name: str, faction: str, colors: Iterable[str], *, face_down: bool = False) -> None:
    """Put a faction's tokens on a space."""
    place = keys.enemies(name)
    for color in colors:
        piles.deal(play, piles.faction_pile(play, color, faction), place, face_down=face_down)
    space = play.space(name)
    deed = "rampage" if sites.has_rampager(play, space) else f"hold the {sites.title(play, space)}"
    play.say(f"{NAMES[faction]} {deed} at {name}: {revealing.tokens_text(play, place)}.", "factions")


def _dismiss_followers(play: Play, seat: Space) -> None:
    for token in play.enemies(seat):
        piles.discard_token(play, token, keys.enemies(seat.name))


@correction("leader NAME LEVEL", "a faction leader's level; 0 is beaten. `set shield` has its shields", box="tezla")
def _leader(play: Play, text: str) -> None:
    name, _, value = text.rpartition(" ")
    found = {key: play.catalog.leaders[key] for key in seats(play)}
    present = {key: f"{leader.name} {leader.seat}" for key, leader in found.items()}
    others = {key: leader.also_called for key, leader in found.items()}
    if not present:
        raise Refusal("No faction's leader is on the map.", "leaders")
    known = present if fits(name, present) else others
    key = find(name, known, "a leader on the map") if name or len(present) > 1 else next(iter(present))
    leader, seat = play.catalog.leaders[key], seats(play)[key]
    level = number(value, 0, len(leader.levels))
    if in_combat(play) or play.assault.heroes:
        raise combat_first(play)
    play.set(keys.of_space(seat.name).level, level)
    play.set(keys.of_space(seat.name).left, level)
    if not level:
        _dismiss_followers(play, seat)
    play.say(f"Corrected: {leader.name} is {f'of level {level}' if level else 'beaten'}.", "corrections")


class Factions(Special):
    def faction_at(self, pos: Position, space: Space) -> str:
        """Whose enemies appear on this space."""
        return pos.terms.factions[0]

    def populate(self, play: Play, space: Space) -> bool:
        site, cities = play.site(space), play.terms.cities
        if site and site.kind == "rampaging":
            occupy(play, space.name, self.faction_at(play, space), site.enemies)
            return True
        if space.site != "city":
            return False
        play.add(Map.cities_found, 1)
        role = cities.get(space.colors[0], "friendly")
        if role == "friendly":
            revealing.befriend(play, space)
        else:
            self._seat_leader(play, space.name, role)
        return True

    def _seat_leader(self, play: Play, name: str, site: str) -> None:
        leader = next(leader for leader in play.catalog.leaders.values() if leader.seat == site)
        level = play.terms.leader_level
        play.put(str(Marker(name, site)), Map.markers)
        play.set(keys.of_space(name).level, level)
        play.set(keys.of_space(name).left, level)
        play.say(f"The {play.book.sites[site].name} covers the city, with {leader.name} at level {level}.", "leaders")
        occupy(play, name, leader.faction, Counter(leader.row(level).followers).elements())

    def host(self, pos: Position, space: Space) -> Host | None:
        key = next((key for key, leader in pos.catalog.leaders.items() if leader.seat == space.site), None)
        if key and (leaders.left(pos, space) or pos.enemies(space)):
            return Host(key, keys.enemies(space.name), space.site)
        return None

    def battle_over(self, play: Play, commander: str, space: Space) -> None:
        name, left = play.catalog.leaders[commander].name, leaders.left(play, space)
        play.set(keys.of_space(space.name).level, left)
        if left:
            play.say(f"{name} is of level {left} now.", "leaders")
            return
        fled = " Its last followers flee, and give nothing." if play.enemies(space) else ""
        _dismiss_followers(play, space)
        play.say(f"With {name} gone, the {play.book.sites[space.site].name} is free.{fled}", "leaders")

    def goal_follows(self, figures: Figures) -> bool:
        return _beaten(figures) == len(figures.terms.factions)

    def counts(self, figures: Figures) -> Iterable[Count]:
        points, level = figures.scoring, figures.terms.leader_level
        for own in (_COUNTS[faction] for faction in figures.terms.factions):
            if points.faction_title or points.everyone_on_leader:
                yield replace(own.on_leader, most=level, together=level)
            if points.faction_title:
                yield replace(own.highest, most=level)
            if points.faction_title and figures.terms.glade_tiles:
                yield own.on_sites
            if figures.cooperative:
                yield own.beaten
        if points.per_graveyard:
            yield SEALED

    def miscounts(self, figures: Figures) -> Iterable[Miscount]:
        for faction in figures.terms.factions if figures.scoring.faction_title else ():
            for hero in _COUNTS[faction].undecided(figures):
                tie = "These heroes are tied. Enter the highest level that bears each one's shield."
                yield Miscount(_COUNTS[faction].highest, hero, tie)

    def score_terms(self, figures: Figures) -> Iterable[Term]:
        points = figures.scoring
        for faction in figures.terms.factions if points.faction_title else ():
            holder = _COUNTS[faction].greatest_enemy(figures)
            yield _title(f"Greatest enemy of the {NAMES[faction]}", holder, points.faction_title)
        struck = [_COUNTS[faction].on_leader for faction in figures.terms.factions]
        terms = (
            ("Graveyards sealed", points.per_graveyard, figures.table(SEALED)),
            ("Leaders beaten", points.per_leader, _beaten(figures)),
            ("The whole goal", points.all_goals, self.goal_follows(figures)),
            ("Everyone struck a leader", points.everyone_on_leader, figures.everyone_has(*struck)),
            ("Everyone struck both leaders", points.everyone_on_both_leaders, all(map(figures.everyone_has, struck))),
        )
        yield from (scoring.shared(label, each * count) for label, each, count in terms if each)

    def faults(self, pos: Position) -> Iterable[str]:
        for key, seat in seats(pos).items():
            if not 0 <= leaders.left(pos, seat) <= leaders.level(pos, seat) <= len(pos.catalog.leaders[key].levels):
                yield f"{pos.catalog.leaders[key].name} is of no level"

    def pieces(self, pos: Position) -> list[Piece]:
        standing = ((key, seat) for key, seat in seats(pos).items() if leaders.left(pos, seat))
        return [Piece(key, pos.catalog.leaders[key].name, seat.at, (key,), figure=True) for key, seat in standing]

    def status(self, pos: Position) -> list[str]:
        lines, found = [], seats(pos)
        for key, leader in pos.catalog.leaders.items():
            if seat := found.get(key):
                left, shields = leaders.left(pos, seat), pos.shields(seat)
                how = f"level {left}, {counted(len(pos.enemies(seat)), 'follower')}" if left else "beaten"
                marks = f"; shields from the top level down: {joined(map(pos.name_of, shields))}" if shields else ""
                lines.append(f"{leader.name} {naming.at(pos, seat)}: {how}{marks}")
            elif leader.faction in pos.terms.factions:
                lines.append(f"{leader.name}, level {pos.terms.leader_level}, is not found yet")
        return lines


def _title(label: str, holder: str, points: int) -> Term:
    return Term(label, lambda hero: points if hero == holder else 0, is_title=True)
