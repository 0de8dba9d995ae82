"""The fame and reputation tracks, and the mana die."""

from typing import Literal

from tracker.catalog.base import Change, Count, Model, Positive


class Level(Model):
    level: Positive
    fame: Count
    armor: Positive
    hand_limit: Positive
    command_tokens: Positive
    gains: Literal["skill", "command"] | None = None


class ReputationSpace(Model):
    """A space with no modifier is the X, which forbids interaction."""

    position: Change
    modifier: Change | None = None


class Tracks(Model):
    die_faces: tuple[str, ...]
    levels: tuple[Level, ...]
    reputation: tuple[ReputationSpace, ...]

    def level_for(self, fame: int) -> int:
        return max(1, sum(fame >= row.fame for row in self.levels))

    def level(self, level: int) -> Level:
        return self.levels[min(max(level, 1), len(self.levels)) - 1]

    def clamp(self, position: int) -> int:
        return min(max(position, self.reputation[0].position), self.reputation[-1].position)

    def modifier(self, position: int) -> int | None:
        return self.reputation[self.clamp(position) - self.reputation[0].position].modifier
