"""Volkare's Return: he explores until the city is found, then marches on it."""

from tracker.game import hexes
from tracker.game.events import Task
from tracker.rules.engine.agenda import runs
from tracker.rules.engine.play import Play
from tracker.rules.land import exploring
from tracker.rules.state import keys, sites, tasks
from tracker.rules.state.board import Space
from tracker.rules.state.position import Position
from tracker.rules.volkare import attacks, his_tasks, standing
from tracker.rules.volkare.general import Volkare, rules_of
from tracker.rules.volkare.standing import General
from tracker.wording import counted


def the_city(pos: Position) -> Space | None:
    """The city, once it is revealed; of a megapolis, the half nearer to him."""
    halves = [half for city in pos.board.with_site("city") for half in pos.board.halves(city)]
    return min(halves, key=lambda half: hexes.distance(half.at, standing.at(pos)), default=None)


def _can_go(pos: Position, direction: str) -> bool:
    spot = hexes.step(standing.at(pos), direction)
    space = pos.board.by_hex.get(spot)
    return space.terrain != "ocean" if space else exploring.may_explore(pos, hexes.slot_of(spot))


class VolkaresReturn(Volkare):
    def hunts(self, pos: Position) -> bool:
        return the_city(pos) is None

    def out_of_cards(self, play: Play) -> None:
        play.say("Volkare's deck is empty. In his frenzy he moves as for a blue spell.", "volkare")
        self.march(play, "blue", 2)

    def step(self, play: Play, color: str, *, second: bool) -> None:
        ways, city = standing.turning_from(play.terms.directions[color]), the_city(play)
        if city is None:
            self._explore(play, ways)
        elif hexes.distance(standing.at(play), city.at) > 1:
            self.walk(play, min(standing.nearer(standing.at(play), city.at), key=ways.index), ", towards the city")
            self.fall_upon(play)
        elif sites.is_conquered(play, city):
            play.say(f"Volkare attacks the {sites.title(play, city)}. Its defenders must {_to_repel(play)}.", "volkare")
            play.set(General.kills, 0)
            play.next(Task(his_tasks.SIEGE, subject=city.name))
            attacks.attack(play, city, [])
        else:
            self.triumph(play, f"Volkare enters the {sites.title(play, city)}, which nobody has conquered.")

    def _explore(self, play: Play, ways: list[str]) -> None:
        direction = next((way for way in ways if _can_go(play, way)), None)
        if direction is None:
            play.say("Volkare has nowhere to go, and stays.", "volkare")
            return
        if direction != ways[0]:
            play.say(f"Volkare cannot go {ways[0]}, and turns {direction}.", "volkare")
        play.next(Task(his_tasks.ADVANCE, subject=direction))
        spot = hexes.step(standing.at(play), direction)
        if spot not in play.board.by_hex:
            play.say(
                f"Volkare explores: a tile goes {direction} of {standing.where(play, standing.at(play))}.", "volkare"
            )
            play.next(Task(tasks.TILE, subject=hexes.write_pair(hexes.slot_of(spot))))

    def progress(self, pos: Position) -> list[str]:
        city = the_city(pos)
        if city is None:
            return ["He explores until the city is revealed"]
        steps = hexes.distance(standing.at(pos), city.at) - 1
        near = f"{counted(steps, 'step')} from the city's gates" if steps > 0 else "His next step attacks the city"
        return [near + ("; it has been plundered once" if sites.is_plundered(pos, city) else "")]


def _to_repel(pos: Position) -> str:
    return f"defeat {counted(len(pos.heroes), 'troop')}"


@runs(his_tasks.ADVANCE)
def _advance(play: Play, task: Task) -> None:
    """The tile that he has just revealed may put half of a megapolis in his way."""
    ahead = play.board.by_hex.get(hexes.step(standing.at(play), task.subject))
    if ahead and ahead.site == "city":
        play.say("Volkare halts before the city's gates.", "volkare")
        return
    rules_of(play).walk(play, task.subject)
    rules_of(play).fall_upon(play)


@runs(his_tasks.SIEGE)
def _siege(play: Play, task: Task) -> None:
    """The outcome of his attack on the conquered city."""
    rules, city = rules_of(play), play.space(task.subject)
    if not standing.army(play):
        return
    if not attacks.defenders(play):
        if sites.is_plundered(play, city):
            rules.triumph(play, "Nobody defends the city a second time, and Volkare takes it.")
            return
        play.set(keys.of_space(city.seat).plundered, True)
        play.say("Nobody defends the city, and Volkare plunders it: no more trade or hand limit there.", "volkare")
    elif General(play.game).kills < len(play.heroes):
        rules.triumph(play, f"The defenders had to {_to_repel(play)}, and Volkare takes the city.")
    else:
        inwards = (standing.nearer(standing.at(play), city.at) or ["ne"])[0]
        rules.walk(play, standing.turning_from(inwards)[-1], ", thrown back from the city")
        rules.fall_upon(play)
