"""Volkare's Quest: he marches on the portal, and heavy losses slow him."""

from tracker.game import hexes
from tracker.game.hexes import Hex
from tracker.rules.engine.play import Play
from tracker.rules.land import exploring
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.position import Position
from tracker.rules.volkare import standing
from tracker.rules.volkare.general import Volkare
from tracker.rules.volkare.standing import General
from tracker.wording import counted

PORTAL: Hex = (0, 0)
CLOSING_RANGE = 3
KILLS_PER_PLAYER = 2


def _on_the_map(pos: Position, direction: str) -> bool:
    """Face-down tiles are part of the map; the sea is not."""
    spot = hexes.step(standing.at(pos), direction)
    space = pos.board.by_hex.get(spot)
    return space.terrain != "ocean" if space else exploring.exists(pos, hexes.slot_of(spot))


class VolkaresQuest(Volkare):
    def step(self, play: Play, color: str, *, second: bool) -> None:
        here, direction = standing.at(play), play.terms.directions[color]
        inwards = sorted(
            standing.nearer(here, PORTAL), key=lambda way: (not _on_the_map(play, way), way not in ("sw", "w"))
        )
        if here == PORTAL and second and General(play.game).slowed:
            play.set(General.slowed, False)
            play.set(General.kills, 0)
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
        if General(play.game).portal_closed or hexes.distance(standing.at(play), PORTAL) > CLOSING_RANGE:
            return
        play.set(General.portal_closed, True)
        play.say("The portal closes. From now on it holds one figure.", "volkare")
        for key in play.heroes_on(play.board.by_hex[PORTAL]):
            play.set(play.hero(key).keys.space, "")
            play.say(f"{play.name_of(key)} is still on the portal, and is out of the game.", "volkare")

    def holds_many(self, pos: Position, space: Space) -> bool:
        return space.at != PORTAL or not General(pos.game).portal_closed

    def enemy_defeated(self, play: Play, combat: Combat, foe: Foe) -> None:
        super().enemy_defeated(play, combat, foe)
        heavy = General(play.game).kills >= KILLS_PER_PLAYER * len(play.heroes)
        if heavy and standing.army(play) and not General(play.game).slowed:
            play.set(General.slowed, True)
            play.say("His losses slow Volkare: he will spend his next turn recovering.", "volkare")

    def progress(self, pos: Position) -> list[str]:
        general = General(pos.game)
        portal = "closed portal" if general.portal_closed else "portal"
        losses = f"{general.kills} of the {KILLS_PER_PLAYER * len(pos.heroes)} losses that slow him"
        return [
            f"{counted(hexes.distance(standing.at(pos), PORTAL), 'space')} from the {portal}",
            "Slowed: he loses his next turn" if general.slowed else losses,
        ]
