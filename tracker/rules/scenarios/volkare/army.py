"""Raising Volkare's army, and the die that sets his own attack."""

from collections import Counter
from collections.abc import Iterable

from tracker.game.events import Task
from tracker.notation.names import counted
from tracker.rules import piles
from tracker.rules.agenda import Question, asks
from tracker.rules.board import Space
from tracker.rules.combat.state import Combat
from tracker.rules.play import Play
from tracker.rules.position import VOLKARE, Position
from tracker.rules.special import Special

LOWEST_LEVEL, HIGHEST_LEVEL = 4, 60


def troops(pos: Position, level: int) -> Counter[str]:
    """The tokens of an army, by pile.

    Above the dial's last level the army is that of half the level, twice. Where the piles cannot supply that, the level
    is split into more equal parts, which need fewer green tokens.
    """
    rows = {row["level"]: row for row in pos.catalog.volkare.army}
    level, fewest = max(level, LOWEST_LEVEL), 1
    while level > max(rows) * fewest:
        fewest *= 2

    def in_parts(parts: int) -> Counter[str]:
        total: Counter[str] = Counter()
        for index in range(parts):
            total.update({pile: count for pile, count in rows[(level + index) // parts].items() if pile != "level"})
        return total

    splits = [in_parts(parts) for parts in (range(fewest, level // LOWEST_LEVEL + 1) if fewest > 1 else [1])]
    supplied = (army for army in splits if all(count < piles.left(pos, pile) for pile, count in army.items()))
    return next(supplied, splits[0])


def raise_army(play: Play, place: str, level: int) -> None:
    wanted = troops(play, level)
    missing = sum(not piles.deal(play, pile, place, face_down=True) for pile in wanted.elements())
    tokens = ", ".join(f"{count} {pile}" for pile, count in wanted.items())
    short = f" The piles are {counted(missing, 'token')} short." * bool(missing)
    play.say(f"Volkare is of level {max(level, LOWEST_LEVEL)}. His army, face down: {tokens}.{short}", "volkare")


@asks("volkare-die")
def _ask_die(pos: Position, task: Task) -> Question | None:
    """One roll serves every hero of a battle."""

    def answer(play: Play, face: str) -> None:
        play.set("volkare.die", face)
        play.set("volkare.rolled", 1)
        play.say(f"The die for Volkare's own attack shows {face}.", "volkare")

    if pos.game.number("volkare.rolled"):
        return None
    return piles.die(pos, "Roll a spare die for Volkare's own attack. What does it show?", answer)


class VolkareFights(Special):
    """What his camp and his scenarios have in common."""

    def before_combat(self, pos: Position) -> Iterable[Task]:
        combat = Combat(pos)
        return [*super().before_combat(pos), *[Task("volkare-die", combat.hero.id)] * (combat.commander == VOLKARE)]

    def battle_over(self, play: Play, commander: str, space: Space) -> None:
        super().battle_over(play, commander, space)
        play.set("volkare.rolled", 0)

    def faults(self, pos: Position) -> Iterable[str]:
        yield from super().faults(pos)
        if pos.game.word("volkare.die") not in ("", *pos.catalog.tracks.die_faces):
            yield "Volkare's die shows no colour"
