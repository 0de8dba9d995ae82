"""Volkare's Quest: he marches on the portal, and heavy losses slow him."""

from tracker.game import hexes
from tracker.game.hexes import Hex
from tracker.notation.names import counted
from tracker.rules import exploring
from tracker.rules.board import Space
from tracker.rules.combat.arithmetic import Foe
from tracker.rules.combat.state import Combat
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.scenarios.volkare import state
from tracker.rules.scenarios.volkare.general import Volkare
from tracker.rules.special import special_rules

PORTAL: Hex = (0, 0)
CLOSING_RANGE = 3
KILLS_PER_PLAYER = 2


def _on_the_map(pos: Position, direction: str) -> bool:
    """Face-down tiles are part of the map; the sea is not."""
    spot = hexes.step(state.at(pos), direction)
    space = pos.board.by_hex.get(spot)
    return space.terrain != "ocean" if space else exploring.exists(pos, hexes.slot_of(spot))


@special_rules("volkares-quest")
class VolkaresQuest(Volkare):
    def step(self, play: Play, color: str, *, second: bool) -> None:
        here, direction = state.at(play), play.terms.directions[color]
        inwards = sorted(
            state.nearer(here, PORTAL), key=lambda way: (not _on_the_map(play, way), way not in ("sw", "w"))
        )
        if here == PORTAL and second and play.game.number("volkare.slowed"):
            play.set("volkare.slowed", 0)
            play.set("volkare.kills", 0)
            play.say("Volkare spends his second step recovering.", "volkare")
            return
        if here == PORTAL:
            self.triumph(play, "Volkare passes through the portal.")
            return
        if hexes.distance(here, PORTAL) == 1:
            self.walk(play, inwards[0])
        elif _on_the_map(play, direction):
            self.walk(play, direction)
        else:
            self.walk(play, inwards[0], f", as the map ends to the {direction}")
        self._close_portal(play)
        self.fall_upon(play)

    def _close_portal(self, play: Play) -> None:
        if play.game.number("volkare.portal-closed") or hexes.distance(state.at(play), PORTAL) > CLOSING_RANGE:
            return
        play.set("volkare.portal-closed", 1)
        play.say("The portal closes. From now on it holds one figure.", "volkare")
        for key in play.heroes_on(play.board.by_hex[PORTAL]):
            play.set(play.hero(key).key("space"), "")
            play.say(f"{play.name_of(key)} is still on the portal, and is out of the game.", "volkare")

    def holds_many(self, pos: Position, space: Space) -> bool:
        return space.at != PORTAL or not pos.game.number("volkare.portal-closed")

    def enemy_defeated(self, play: Play, combat: Combat, foe: Foe) -> None:
        super().enemy_defeated(play, combat, foe)
        heavy = play.game.number("volkare.kills") >= KILLS_PER_PLAYER * len(play.heroes)
        if heavy and state.army(play) and not play.game.number("volkare.slowed"):
            play.set("volkare.slowed", 1)
            play.say("His losses slow Volkare: he will spend his next turn recovering.", "volkare")

    def progress(self, pos: Position) -> list[str]:
        number = pos.game.number
        portal = "closed portal" if number("volkare.portal-closed") else "portal"
        losses = f"{number('volkare.kills')} of the {KILLS_PER_PLAYER * len(pos.heroes)} losses that slow him"
        return [
            f"{counted(hexes.distance(state.at(pos), PORTAL), 'space')} from the {portal}",
            "Slowed: he loses his next turn" if number("volkare.slowed") else losses,
        ]
