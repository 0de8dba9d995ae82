"""`set`: make the app match the table, applying no rule."""

from tracker.notation.names import find, plain
from tracker.rules.corrections import (
    of_a_hero,  # noqa: F401
    on_the_map,  # noqa: F401
    on_the_table,  # noqa: F401
)
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import CORRECTIONS, in_game, verb

_ALIASES = {"reputation": "rep", "enemies": "enemy", "shields": "shield", "crystals": "crystal", "ruins": "ruin"}


@verb("set FACT VALUE", "correct any tracked fact", "any")
def _set(play: Play, text: str) -> None:
    fact, _, value = text.partition(" ")
    CORRECTIONS[find(_ALIASES.get(fact, fact), plain(in_game(play, CORRECTIONS)), "a fact that can be set")].run(
        play, value
    )
