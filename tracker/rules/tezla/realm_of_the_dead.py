"""The Realm of the Dead: liberate and seal every graveyard, and beat the Necromancer."""

from collections.abc import Iterable
from dataclasses import replace

from tracker.game.keys import Number
from tracker.notation.lines import number
from tracker.rules.combat import outcome
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import correction, verb
from tracker.rules.heroes import tracks
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.board import Marker, Space
from tracker.rules.state.choice import Choice
from tracker.rules.state.combat import Combat
from tracker.rules.state.figures import Count, Figures, Miscount, OfTable, Tracked
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Map
from tracker.rules.state.spaces import find_space
from tracker.rules.tezla import factions
from tracker.wording import joined

GRAVEYARDS = (
    (("green", "green"), ("advanced-action",)),
    (("green", "brown"), ("spell",)),
    (("red",), ("unit",)),
    (("green", "red"), ("artifact",)),
    (("brown", "red"), ("artifact", "advanced-action")),
)
"""The enemies and the reward of each, in the order in which they appear."""


def _order_key(graveyard: Space) -> Number:
    """Which graveyard to appear this one was."""
    return Number(keys.of_space(graveyard.name).prefix + "order")


def order_of(pos: Position, graveyard: Space) -> int:
    return min(max(pos.game.number(_order_key(graveyard)), 1), len(GRAVEYARDS))


_GRAVEYARDS_IN_GAME = OfTable(
    "graveyards",
    "Graveyards in the game",
    "Sealed or not, and revealed or not.",
    lambda pos: max(len(pos.board.with_site("graveyard")), pos.terms.glade_tiles),
)


def _sealed(figures: Figures) -> tuple[int, int]:
    """How many graveyards are sealed, and how many the game has."""
    return figures.table(factions.SEALED), figures.table(_GRAVEYARDS_IN_GAME)


@verb("seal", "The Realm of the Dead: pay a mana to seal this liberated graveyard", box="tezla")
def _seal(play: Play, text: str) -> None:
    hero, here = play.actor, play.space(play.actor.space)
    if not isinstance(play.special, RealmOfTheDead):
        raise Refusal("Graveyards are sealed only in The Realm of the Dead.", "scenario")
    if here.site != "graveyard" or play.enemies(here) or play.shields(here):
        raise Refusal(
            f"{play.voiced(here.name, 'This')} is not a liberated graveyard that is still to be sealed.", "scenario"
        )
    if sites.others_on(play, hero, here):
        play.protest("Another hero is on this graveyard.", "safe-spaces")
    play.say(f"{hero.name} pays one mana and seals the graveyard.", "scenario")
    outcome.claim(play, hero, here)
    tracks.change_reputation(play, hero, 1, "sealing it")


@correction("graveyard SPACE N", "which graveyard to appear this was; that decides its reward", box="tezla")
def _graveyard(play: Play, text: str) -> None:
    name, _, order = text.partition(" ")
    space = find_space(play, name)
    if space.site != "graveyard":
        raise Refusal(f"No graveyard lies {naming.at(play, space)}.", "corrections")
    play.set(_order_key(space), number(order, 1, len(GRAVEYARDS)))
    play.say(f"Corrected: the graveyard at {space.name} is number {order_of(play, space)}.", "corrections")


class RealmOfTheDead(factions.Factions):
    def populate(self, play: Play, space: Space) -> bool:
        if not factions.is_countryside_glade(play, space):
            return super().populate(play, space)
        taken = {order_of(play, other) for other in play.board.with_site("graveyard")}
        order = min(set(range(1, len(GRAVEYARDS))) - taken, default=len(GRAVEYARDS))
        play.set(_order_key(space), order)
        play.put(str(Marker(space.name, "graveyard")), Map.markers)
        play.say(f"Graveyard number {order} covers the glade at {space.name}.", "scenario")
        factions.occupy(play, space.name, factions.DARK_CRUSADER, GRAVEYARDS[order - 1][0], face_down=True)
        return True

    def combat_ended(self, play: Play, combat: Combat) -> None:
        if combat.fight_key == "graveyard" and combat.won and combat.space:
            play.set(Combat.conquered, True)
            play.say("The graveyard is liberated. One mana seals it.", "scenario")
            outcome.earn(play, combat.hero, list(GRAVEYARDS[order_of(play, combat.space) - 1][1]))

    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        if pos.space(hero.space).site == "graveyard":
            yield Choice("seal", label="Seal the graveyard: 1 mana, reputation +1")

    def goal_follows(self, figures: Figures) -> bool:
        sealed, total = _sealed(figures)
        return sealed == total and super().goal_follows(figures)

    def counts(self, figures: Figures) -> Iterable[Count]:
        yield from super().counts(figures)
        if figures.cooperative:
            yield replace(_GRAVEYARDS_IN_GAME, least=figures.terms.glade_tiles, usual=figures.terms.glade_tiles)

    def miscounts(self, figures: Figures) -> Iterable[Miscount]:
        yield from super().miscounts(figures)
        sealed, total = _sealed(figures)
        if sealed > total:
            yield Miscount(factions.SEALED, "", f"The game has only {total}.")

    def status(self, pos: Position) -> list[str]:
        lines = [*super().status(pos), "Graveyards sealed: {} of {}".format(*_sealed(Tracked(pos)))]
        for space in pos.board.with_site("graveyard"):
            order = order_of(pos, space)
            reward = joined(outcome.REWARD_NAMES[reward] for reward in GRAVEYARDS[order - 1][1])
            how = f"held, worth {reward}" if pos.enemies(space) else "sealed" if pos.shields(space) else "liberated"
            lines.append(f"Graveyard {order} {naming.located(pos, space)}: {how}")
        return lines
