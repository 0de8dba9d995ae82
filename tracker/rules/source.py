"""The Source, tracked for those who let the app roll the dice."""

from tracker.catalog.base import BASIC_COLORS
from tracker.game.events import Task
from tracker.notation.lines import listed
from tracker.notation.names import find, joined, plain
from tracker.rules import sites
from tracker.rules.agenda import Question, app_draws, asks
from tracker.rules.combat.state import Combat, in_combat
from tracker.rules.decide import pass_over_tactics
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.refusal import Refusal
from tracker.rules.verbs import verb

SOURCE = "source"


def size(pos: Position) -> int:
    return len(pos.setup.heroes) + 2 + pos.terms.extra_dice


def depleted(pos: Position) -> str:
    """The colour that cannot be used now."""
    here = pos.board.spaces.get(pos.game.word(f"hero.{pos.active}.space"))
    night = Combat(pos).night_rules if in_combat(pos) else pos.time == "night" or sites.is_dark(pos, here)
    return "gold" if night else "black"


def _roll(play: Play) -> str:
    return play.pick("source", play.catalog.tracks.die_faces)


def _show(play: Play) -> None:
    play.say(f"The Source shows {joined(play.game.at(SOURCE))}.", "mana")


def roll_all(play: Play) -> None:
    """Gold and black dice are rolled again until at least half show a basic colour."""
    play.drop("reserve-die")
    for hero in play.heroes:
        play.fill(hero.key("die"), ())
    if not app_draws(play, "dice"):
        play.fill(SOURCE, ())
        play.say(f"Roll the Source: {size(play)} dice, at least half of them showing a basic colour.", "mana")
        return
    dice = [_roll(play) for _ in range(size(play))]
    while 2 * sum(die in BASIC_COLORS for die in dice) < len(dice):
        dice = [die if die in BASIC_COLORS else _roll(play) for die in dice]
    play.fill(SOURCE, dice)
    _show(play)


def return_dice(play: Play) -> None:
    if taken := play.game.at("turn.dice"):
        play.fill("turn.dice", ())
        play.fill(SOURCE, [*play.game.at(SOURCE), *(_roll(play) for _ in taken)])
        _show(play)


def reroll(play: Play, face: str) -> None:
    index = play.game.at(SOURCE).index(face)
    play.move(face, SOURCE, "")
    play.put(_roll(play), SOURCE, index)
    play.say(f"A {face} die is rerolled to {play.game.at(SOURCE)[index]}.", "mana")


@asks("reserve-die")
def _ask_reserved_die(pos: Position, task: Task) -> Question | None:
    """The tactic Mana Steal keeps a die aside, for one turn of this round."""

    def answer(play: Play, face: str) -> None:
        play.move(face, SOURCE, play.hero(task.hero).key("die"))
        play.say(f"{play.name_of(task.hero)} keeps a {face} die aside.", "mana")

    faces = {face: f"Keep a {face} die aside" for face in pos.game.at(SOURCE) if face in BASIC_COLORS}
    return (
        Question("take", f"Which die does {pos.name_of(task.hero)} keep aside?", faces, answer, "mana")
        if faces
        else None
    )


def _die(play: Play, text: str) -> str:
    if not play.game.at(SOURCE):
        raise Refusal("The app holds no dice. `set source red, gold, black` gives it the Source.", "mana")
    return find(text, plain(play.game.at(SOURCE)), "a die in the Source")


@verb("mana COLOUR | kept", "use a Source die; it is rerolled when the turn ends", "answer")
def _mana(play: Play, text: str) -> None:
    pass_over_tactics(play)
    if text == "kept":
        kept = play.actor.key("die")
        if not play.game.at(kept):
            raise Refusal(f"{play.actor.name} keeps no die aside.", "mana")
        play.say(f"{play.actor.name} uses the {play.game.at(kept)[0]} die that was kept aside.", "mana")
        play.move(play.game.at(kept)[0], kept, "turn.dice")
        return
    face = _die(play, text)
    if face == depleted(play):
        play.protest(f"A {face} die cannot be used {'by day' if face == 'black' else 'under night rules'}.", "mana")
    if play.actor.id in play.game.at("turn.dice-users"):
        play.protest("Only one Source die may be used in a turn.", "mana")
    play.move(face, SOURCE, "turn.dice")
    play.put(play.actor.id, "turn.dice-users")
    play.say(f"{play.actor.name} uses a {face} die.", "mana")


@verb("reroll COLOUR, ...", "reroll Source dice", "answer")
def _reroll(play: Play, text: str) -> None:
    for word in listed(text):
        reroll(play, _die(play, word))
