"""The Hidden Valley: exploring is dear, and every rampaging Elementalist that falls shows the way to a tile."""

from tracker.game.events import Task
from tracker.rules.engine.play import Play
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.tezla import factions, scouting

VALLEY_KEEP = "c7.w"


class HiddenValley(factions.Factions):
    def populate(self, play: Play, space: Space) -> bool:
        if space.name != VALLEY_KEEP:
            return super().populate(play, space)
        factions.occupy(play, space.name, factions.ELEMENTALIST, ("green", "green"), face_down=True)
        return True

    def combat_ended(self, play: Play, combat: Combat) -> None:
        """An ordinary token that stands in for an Elementalist counts as one."""
        fallen = sum(foe.role == "rampager" and foe.defeated for foe in combat.foes)
        play.next(*[Task(scouting.SCOUT, combat.hero.id)] * fallen)
