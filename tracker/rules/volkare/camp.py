"""Volkare's camp in place of a city: he never moves, and once he is beaten his stragglers can be pursued."""

from collections.abc import Iterable

from tracker.catalog.scenarios import Terms
from tracker.game.keys import Number, Place, Word
from tracker.game.setup import Setup
from tracker.notation.names import find, plain
from tracker.rules.combat import outcome, shares, start
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.land.movement import require_action
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.board import Space
from tracker.rules.state.choice import Choice
from tracker.rules.state.combat import Combat
from tracker.rules.state.figures import Count, Figures, OfHero
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Map
from tracker.rules.state.special import Host, Piece
from tracker.rules.supply import piles, revealing
from tracker.rules.volkare import army
from tracker.rules.volkare.standing import CAMP, VOLKARE
from tracker.wording import joined

STRAGGLERS = keys.enemies("stragglers")
_ELITE_FALLEN, _COMMON_FALLEN = Number("combat.elite"), Number("combat.common")


def replaces_a_city(setup: Setup, terms: Terms) -> bool:
    """Whether the camp stands in for a hostile city in this game."""
    return (CAMP in setup.variants or CAMP in terms.tiles) and not (terms.city_state or terms.volkare)


def pursuit_of(space: Space) -> Word[str]:
    """The hero whose shield marks a pursuit on this space."""
    return Word(keys.of_space(space.name).prefix + "pursued")


def _conquered_camp(pos: Position, hero: Hero) -> Space | None:
    near = sites.on_or_beside(pos, hero)
    return next((space for space in near if space.site == CAMP and sites.is_conquered(pos, space)), None)


def pursuits(pos: Position) -> dict[str, str]:
    """The spaces on and around the camp that a pursuit has closed, each with the hero whose shield marks it."""
    near = (space for camp in pos.board.with_site(CAMP) for space in (camp, *camp.around.values()))
    return {space.name: hero for space in near if (hero := pos.game.word(pursuit_of(space)))}


_PURSUITS = OfHero(
    "pursuits",
    "Pursuits of stragglers",
    "The hero's shields for pursuits, on and around Volkare's camp.",
    lambda pos, hero: list(pursuits(pos).values()).count(hero.id),
    most=7,
    together=7,
)


@verb("pursue green | red | both", "fight stragglers, on or next to Volkare's conquered camp", box="lost-legion")
def _pursue(play: Play, text: str) -> None:
    hero, colors = play.actor, play.book.sites[CAMP].pursuit
    if not colors or not _conquered_camp(play, hero):
        raise Refusal("Stragglers are pursued on or next to Volkare's camp, once it is conquered.", "volkare")
    choice = find(text, plain((*colors, "both")), "a token's colour, or both")
    require_action(play, "pursue")
    if hero.space in pursuits(play):
        play.protest(f"The stragglers {naming.at(play, play.space(hero.space))} have been pursued already.", "volkare")
    play.say(f"{hero.name} pursues Volkare's stragglers.", "volkare")
    start.begin(play, hero, "", play.space(hero.space))
    for pile in colors if choice == "both" else [choice]:
        piles.deal(play, pile, STRAGGLERS)
    start.add_garrison(play, STRAGGLERS)


class VolkaresCamp(army.VolkareFights):
    def adjust(self, setup: Setup, terms: Terms) -> Terms:
        return super().adjust(setup, terms.model_copy(update={"tiles": (*terms.tiles, CAMP)}))

    def populate(self, play: Play, space: Space) -> bool:
        if space.site != CAMP:
            return super().populate(play, space)
        level = max(revealing.city_level(play, play.map.cities_found), army.LOWEST_LEVEL)
        play.add(Map.cities_found, 1)
        play.set(keys.of_space(space.name).level, level)
        army.raise_army(play, keys.enemies(space.name), level)
        return True

    def host(self, pos: Position, space: Space) -> Host | None:
        if space.site == CAMP and pos.enemies(space):
            return Host(VOLKARE, keys.enemies(space.name), CAMP)
        return super().host(pos, space)

    def whereabouts(self, pos: Position, place: Place) -> str:
        return "among the stragglers" if place == STRAGGLERS else super().whereabouts(pos, place)

    def enemy_defeated(self, play: Play, combat: Combat, foe: Foe) -> None:
        """A shield for each elite troop, and for every second common one of the same combat."""
        super().enemy_defeated(play, combat, foe)
        hero, space, camp = combat.hero, combat.space, play.book.sites[CAMP]
        if space is None or foe.role != "garrison":
            return
        if combat.garrison_place == STRAGGLERS and space.name not in pursuits(play):
            play.set(pursuit_of(space), hero.id)
            play.say(f"{hero.name} marks the pursuit at {space.name} with a shield.", "volkare")
        elif combat.fight_key == CAMP:
            elite = shares.is_elite(play, foe.token)
            fallen, each = (_ELITE_FALLEN, camp.elite_per_shield) if elite else (_COMMON_FALLEN, camp.common_per_shield)
            play.add(fallen, 1)
            if play.game.number(fallen) % each == 0:
                play.put(hero.id, keys.shields(space.name))
                play.say(f"{hero.name} puts a shield on the camp.", "volkare")

    def battle_over(self, play: Play, commander: str, space: Space) -> None:
        super().battle_over(play, commander, space)
        if space.site == CAMP and not play.enemies(space):
            outcome.fall(play, space)

    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        yield from super().choices(pos, hero)
        if not pos.action and _conquered_camp(pos, hero):
            for color in pos.book.sites[CAMP].pursuit:
                yield Choice("pursue", color, f"Pursue stragglers: a {color} token")
            yield Choice("pursue", "both", "Pursue stragglers: both tokens")

    def counts(self, figures: Figures) -> Iterable[Count]:
        yield from super().counts(figures)
        if figures.scoring.achievements:
            yield _PURSUITS

    def achievement(self, figures: Figures, hero: str, achievement: str) -> int:
        own = figures.of(_PURSUITS, hero) if achievement == "conqueror" else 0
        return own + super().achievement(figures, hero, achievement)

    def pieces(self, pos: Position) -> list[Piece]:
        held = (camp for camp in pos.board.with_site(CAMP) if pos.enemies(camp))
        return [*super().pieces(pos), *(Piece(VOLKARE, "Volkare", camp.at, figure=True) for camp in held)]

    def faults(self, pos: Position) -> Iterable[str]:
        yield from super().faults(pos)
        if not set(pursuits(pos).values()) <= set(pos.setup.heroes):
            yield "a pursuit bears the shield of no hero"

    def status(self, pos: Position) -> list[str]:
        lines = super().status(pos)
        for camp in pos.board.with_site(CAMP):
            if pos.enemies(camp):
                lines.append(f"Volkare, level {pos.level(camp)}, holds his camp")
        if closed := pursuits(pos):
            shields = (f"{pos.name_of(key)} {naming.at(pos, pos.space(name))}" for name, key in closed.items())
            lines.append(f"Pursuit shields: {joined(shields)}")
        return lines
