"""The Source, tracked for those who let the app roll the dice."""

from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.vocabulary import Gives
from tracker.game.events import Task
from tracker.game.keys import BOX
from tracker.notation.lines import listed
from tracker.notation.names import find, plain
from tracker.rules.engine import effects
from tracker.rules.engine.agenda import Question, app_draws, asks
from tracker.rules.engine.decide import pass_over_tactics, require_full_attendance
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.state import sites, tasks, traces
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.traces import Cards
from tracker.wording import counted, joined


def size(pos: Position) -> int:
    return len(pos.setup.heroes) + 2 + pos.terms.extra_dice


def depleted(pos: Position) -> str:
    """The colour that cannot be used now."""
    here = pos.board.spaces.get(pos.hero(pos.active).space)
    night = Combat(pos).night_rules if in_combat(pos) else pos.time == "night" or sites.is_dark(pos, here)
    return "gold" if night else "black"


def _roll(play: Play) -> str:
    return play.pick("source", play.catalog.tracks.die_faces)


def _show(play: Play) -> None:
    play.say(f"The Source shows {joined(play.source)}.", "mana")


def roll_all(play: Play) -> None:
    """Gold and black dice are rolled again until at least half show a basic colour."""
    play.drop(tasks.RESERVE_DIE)
    for hero in play.heroes:
        play.fill(hero.keys.die, ())
    if not app_draws(play, "dice"):
        play.fill(Position.source, ())
        play.say(f"Roll the Source: {size(play)} dice, at least half of them showing a basic colour.", "mana")
        return
    dice = [_roll(play) for _ in range(size(play))]
    while 2 * sum(die in BASIC_COLORS for die in dice) < len(dice):
        dice = [die if die in BASIC_COLORS else _roll(play) for die in dice]
    play.fill(Position.source, dice)
    _show(play)


def return_dice(play: Play) -> None:
    """Those that were used are rolled, and those that a card has set stay as they show."""
    taken, turned = play.turn.dice, Cards(play.game).set_dice
    if taken or turned:
        play.fill(Turn.dice, ())
        play.fill(Cards.set_dice, ())
        play.fill(Position.source, [*play.source, *turned, *(_roll(play) for _ in taken)])
        _show(play)


def reroll_all(play: Play) -> None:
    play.fill(Position.source, [_roll(play) for _ in play.source])
    _show(play)


def untracked_spare(pos: Position, hero: Hero) -> int:
    """Where the app holds no dice, one that a hero uses may be the one that the tactic keeps aside."""
    tactic = pos.catalog.tactics.get(hero.tactic)
    return int(not pos.source and tactic is not None and tactic.reserves_die)


def spend_wildness(play: Play, hero: Hero, face: str) -> None:
    """A die stands for another colour. Where that is allowed for just one die, this was the one."""
    wild = [one for one in traces.in_force(play.game, hero.id, Gives.WILD) if one.term.color == face]
    if wild and all("once" in one.term.words for one in wild):
        effects.drop(play, wild[0])


def use_die(play: Play, hero: Hero, face: str) -> None:
    """Take a die for its mana. Where the app holds no dice, it only counts them."""
    barring = traces.forgone(play.game, hero.id, "die")
    if face in hero.die and (barring or face not in play.source or hero.id in play.turn.dice_users):
        play.say(f"{hero.name} uses the {face} die that was kept aside.", "mana")
        play.move(face, hero.keys.die, Turn.dice)
        return
    extra = sum(one.term.amount for one in traces.in_force(play.game, hero.id, Gives.DICE))
    used = play.turn.dice_users.count(hero.id)
    stolen = untracked_spare(play, hero)
    if barring and used >= stolen:
        play.protest(f"{barring.name(play.catalog)} allows no Source die in this turn.", "mana")
    if used >= extra:
        require_full_attendance(play, hero)
        if freezing := traces.forgone(play.game, hero.id, "free-die"):
            play.protest(f"{freezing.name(play.catalog)} takes the free Source die from {hero.name}.", "mana")
    if used > extra + stolen:
        play.protest(
            f"Only {counted(extra + 1, 'Source die', 'Source dice').replace('1 ', 'one ')} may be used in a turn.",
            "mana",
        )
    if face in play.source:
        play.move(face, Position.source, Turn.dice)
    elif play.source:
        play.protest(f"The Source shows no {face} die.", "mana")
    play.put(hero.id, Turn.dice_users)
    play.say(f"{hero.name} uses a {face} die.", "mana")


def reroll(play: Play, face: str) -> None:
    index = play.source.index(face)
    play.move(face, Position.source, BOX)
    play.put(_roll(play), Position.source, index)
    play.say(f"A {face} die is rerolled to {play.source[index]}.", "mana")


@asks(tasks.RESERVE_DIE)
def _ask_reserved_die(pos: Position, task: Task) -> Question | None:
    """The tactic Mana Steal keeps a die aside, for one turn of this round."""

    def answer(play: Play, face: str) -> None:
        play.move(face, Position.source, play.hero(task.hero).keys.die)
        play.say(f"{play.name_of(task.hero)} keeps a {face} die aside.", "mana")

    faces = {face: f"Keep a {face} die aside" for face in pos.source if face in BASIC_COLORS}
    return (
        Question("take", f"Which die does {pos.name_of(task.hero)} keep aside?", faces, answer, "mana")
        if faces
        else None
    )


def _die(play: Play, text: str) -> str:
    if not play.source:
        raise Refusal("The app holds no dice.", "mana", hint="`set source red, gold, black` gives it the Source.")
    return find(text, plain(play.source), "a die in the Source")


@verb("mana COLOUR | kept", "use a Source die; it is rerolled when the turn ends", "answer")
def _mana(play: Play, text: str) -> None:
    pass_over_tactics(play)
    if text == "kept":
        kept = play.actor.keys.die
        if not play.game.at(kept):
            raise Refusal(f"{play.actor.name} keeps no die aside.", "mana")
        play.say(f"{play.actor.name} uses the {play.game.at(kept)[0]} die that was kept aside.", "mana")
        play.move(play.game.at(kept)[0], kept, Turn.dice)
        return
    face = _die(play, text)
    allowed = (one.term.color for one in traces.in_force(play.game, play.actor.id, Gives.ALLOW, Gives.WILD))
    if face == depleted(play) and face not in allowed:
        if polarizing := traces.in_force(play.game, play.actor.id, Gives.POLARIZE):
            effects.drop(play, polarizing[0])
        else:
            play.protest(f"A {face} die cannot be used {'by day' if face == 'black' else 'under night rules'}.", "mana")
    if face == depleted(play):
        spend_wildness(play, play.actor, face)
    use_die(play, play.actor, face)


@verb("reroll COLOUR, ...", "reroll Source dice", "answer")
def _reroll(play: Play, text: str) -> None:
    for word in listed(text):
        reroll(play, _die(play, word))
