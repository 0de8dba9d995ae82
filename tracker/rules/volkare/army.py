"""Raising Volkare's army, and the die that sets his own attack."""

from collections import Counter
from collections.abc import Iterable

from tracker.catalog.tokens import Enemy
from tracker.game.events import Task
from tracker.game.keys import Place
from tracker.rules.engine.agenda import Question, asks
from tracker.rules.engine.play import Play
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Topic
from tracker.rules.state.special import Special
from tracker.rules.supply import piles
from tracker.rules.volkare import his_tasks
from tracker.rules.volkare.standing import VOLKARE, General
from tracker.wording import counted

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


def raise_army(play: Play, place: Place, level: int) -> None:
    wanted = troops(play, level)
    missing = sum(not piles.deal(play, pile, place, face_down=True) for pile in wanted.elements())
    tokens = ", ".join(f"{count} {pile}" for pile, count in wanted.items())
    short = f" The piles are {counted(missing, 'token')} short." if missing else ""
    play.say(f"Volkare is of level {max(level, LOWEST_LEVEL)}. His army, face down: {tokens}.{short}", "volkare")


@asks(his_tasks.DIE)
def _ask_die(pos: Position, task: Task) -> Question | None:
    """One roll serves every hero of a battle."""

    def answer(play: Play, face: str) -> None:
        play.set(General.die, face)
        play.set(General.rolled, True)
        play.say(f"The die for Volkare's own attack shows {face}.", "volkare")

    if General(pos.game).rolled:
        return None
    return piles.die(pos, "Roll a spare die for Volkare's own attack. What does it show?", answer)


class VolkareFights(Special):
    """What his camp and his scenarios have in common."""

    commander_topic: Topic = "volkare"

    def commander(self, pos: Position, token: str) -> Enemy | None:
        """Volkare, with the attack last rolled."""
        if token == VOLKARE:
            return pos.catalog.volkare.as_enemy(General(pos.game).die)
        return super().commander(pos, token)

    def before_combat(self, pos: Position) -> Iterable[Task]:
        yield from super().before_combat(pos)
        if (combat := Combat(pos)).commander == VOLKARE:
            yield Task(his_tasks.DIE, combat.hero.id)

    def battle_over(self, play: Play, commander: str, space: Space) -> None:
        super().battle_over(play, commander, space)
        play.set(General.rolled, False)

    def faults(self, pos: Position) -> Iterable[str]:
        yield from super().faults(pos)
        if General(pos.game).die not in ("", *pos.catalog.tracks.die_faces):
            yield "Volkare's die shows no colour"
