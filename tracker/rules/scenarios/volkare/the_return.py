"""Volkare's Return: he explores until the city is found, then marches on it."""

from tracker.game import hexes
from tracker.game.events import Task
from tracker.notation.names import counted
from tracker.rules import exploring, sites
from tracker.rules.agenda import runs
from tracker.rules.board import Space
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.scenarios.volkare import attacks, state
from tracker.rules.scenarios.volkare.general import Volkare, rules_of
from tracker.rules.special import special_rules


def the_city(pos: Position) -> Space | None:
    """The city, once it is revealed; of a megapolis, the half nearer to him."""
    halves = [half for city in pos.board.with_site("city") for half in pos.board.halves(city)]
    return min(halves, key=lambda half: hexes.distance(half.at, state.at(pos)), default=None)


def _can_go(pos: Position, direction: str) -> bool:
    spot = hexes.step(state.at(pos), direction)
    space = pos.board.by_hex.get(spot)
    return space.terrain != "ocean" if space else exploring.may_explore(pos, hexes.slot_of(spot))


@special_rules("volkares-return", "volkares-return-blitz")
class VolkaresReturn(Volkare):
    def hunts(self, pos: Position) -> bool:
        return the_city(pos) is None

    def out_of_cards(self, play: Play) -> None:
        play.say("Volkare's deck is empty. In his frenzy he moves as for a blue spell.", "volkare")
        self.march(play, "blue", 2)

    def step(self, play: Play, color: str, *, second: bool) -> None:
        ways, city = state.turning_from(play.terms.directions[color]), the_city(play)
        if city is None:
            self._explore(play, ways)
        elif hexes.distance(state.at(play), city.at) > 1:
            self.walk(play, min(state.nearer(state.at(play), city.at), key=ways.index), ", towards the city")
            self.fall_upon(play)
        elif sites.is_conquered(play, city):
            play.say(f"Volkare attacks the {sites.title(play, city)}. Its defenders must {_to_repel(play)}.", "volkare")
            play.set("volkare.kills", 0)
            play.next(Task("volkare-siege", subject=city.name))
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
        play.next(Task("volkare-advance", subject=direction))
        spot = hexes.step(state.at(play), direction)
        if spot not in play.board.by_hex:
            play.say(f"Volkare explores: a tile goes {direction} of {state.where(play, state.at(play))}.", "volkare")
            play.next(Task("tile", subject=hexes.write_pair(hexes.slot_of(spot))))

    def progress(self, pos: Position) -> list[str]:
        city = the_city(pos)
        if city is None:
            return ["He explores until the city is revealed"]
        steps = hexes.distance(state.at(pos), city.at) - 1
        near = f"{counted(steps, 'step')} from the city's gates" if steps > 0 else "His next step attacks the city"
        return [near + "; it has been plundered once" * sites.is_plundered(pos, city)]


def _to_repel(pos: Position) -> str:
    return f"defeat {counted(len(pos.heroes), 'troop')}"


@runs("volkare-advance")
def _advance(play: Play, task: Task) -> None:
    """The tile that he has just revealed may put half of a megapolis in his way."""
    ahead = play.board.by_hex.get(hexes.step(state.at(play), task.subject))
    if ahead and ahead.site == "city":
        play.say("Volkare halts before the city's gates.", "volkare")
        return
    rules_of(play).walk(play, task.subject)
    rules_of(play).fall_upon(play)


@runs("volkare-siege")
def _siege(play: Play, task: Task) -> None:
    """The outcome of his attack on the conquered city."""
    rules, city = rules_of(play), play.space(task.subject)
    if not state.army(play):
        return
    if not attacks.defenders(play):
        if sites.is_plundered(play, city):
            rules.triumph(play, "Nobody defends the city a second time, and Volkare takes it.")
            return
        play.set(f"space.{city.seat}.plundered", 1)
        play.say("Nobody defends the city, and Volkare plunders it: no more trade or hand limit there.", "volkare")
    elif play.game.number("volkare.kills") < len(play.heroes):
        rules.triumph(play, f"The defenders had to {_to_repel(play)}, and Volkare takes the city.")
    else:
        inwards = (state.nearer(state.at(play), city.at) or ["ne"])[0]
        rules.walk(play, state.turning_from(inwards)[-1], ", thrown back from the city")
        rules.fall_upon(play)
