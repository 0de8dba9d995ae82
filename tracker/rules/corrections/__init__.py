"""`set`: make the app match the table, applying no rule."""

from tracker.notation.names import find, plain
from tracker.rules.corrections import heroes, land, table  # noqa: F401
from tracker.rules.play import Play
from tracker.rules.verbs import CORRECTIONS, in_game, verb

_ALIASES = {"reputation": "rep", "enemies": "enemy", "shields": "shield", "crystals": "crystal", "ruins": "ruin"}


@verb("set FACT VALUE", "correct any tracked fact", "any")
def _set(play: Play, text: str) -> None:
    fact, _, value = text.partition(" ")
    CORRECTIONS[find(_ALIASES.get(fact, fact), plain(in_game(play, CORRECTIONS)), "a fact that can be set")].run(
        play, value
    )
