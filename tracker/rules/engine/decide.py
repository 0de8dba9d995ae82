"""Turn a line into events, or refuse it. This is pure: the position passed in never changes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tracker.game.events import Drew, Event, Said
from tracker.notation import names
from tracker.notation.lines import TEXT_VERBS, Action, NotationError, parse
from tracker.rules.engine import agenda, scoring
from tracker.rules.engine.agenda import Blocked
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import Verb, in_game
from tracker.rules.state import keys, tasks
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn

_ALIASES = {"reputation": "rep", "crystals": "crystal"}


@dataclass(frozen=True, slots=True)
class Decision:
    """An accepted line: who acted, what happened, and the position afterwards."""

    hero: str
    events: tuple[Event, ...]
    after: Position
    undone: tuple[Action, ...] = ()
    """The rest of the line, which was not carried out because the line itself raised a question."""

    @property
    def said(self) -> list[str]:
        return [event.text for event in self.events if isinstance(event, Said)]


def decide(pos: Position, line: str, recorded: Iterable[Drew] = ()) -> Decision:
    """Carry out a line. `recorded` are the draws that the app made when it was first played."""
    play = Play(pos, recorded)
    hero = ""
    undone: tuple[Action, ...] = ()
    try:
        actions = parse(line)
        for index, action in enumerate(actions):
            try:
                _carry_out(play, action)
            except Blocked:
                if not _raised_by_this_line(pos, play):
                    raise
                rest = actions[index:]
                if [(one.verb, one.text) for one in rest] != [("phase", Phase.BLOCK)]:  # done once a summoner draws
                    undone = tuple(rest)
                    play.say(f"Left undone until that is answered: {'; '.join(map(str, undone))}", "draws")
                break
            finally:
                hero = hero or play.actor.id
    except NotationError as error:
        raise Refusal(str(error), "notation") from None
    changed = not all(isinstance(event, Said) and event.is_a_note for event in play.events)
    if pos.over and play.over and changed and (result := scoring.record(play)) != pos.final.result:
        play.say(result, "scoring")
    return Decision(hero, tuple(play.events), Position(play.game, play.book), undone)


def _raised_by_this_line(before: Position, play: Play) -> bool:
    return bool(play.events) and agenda.current(play) != agenda.current(before)


def _carry_out(play: Play, action: Action) -> None:
    verb = _verb(play, action)
    play.forced = action.forced
    play.addressed = bool(action.hero)
    if play.over and verb.when != "any":
        raise Refusal("The game is over.", "end-of-game", hint="`undo` takes back its last line.")
    if verb.when in ("turn", "combat"):
        clear_the_way(play)
        if play.packed:
            play.clear(keys.pack.prefix)  # the hands that were written down change from here on
    play.actor = play.hero(hero_named(play, action.hero) if action.hero else actor(play))
    if verb.when == "turn":
        _require_turn(play, verb)
    text = action.text if verb.name in TEXT_VERBS else names.with_ids(action.text, play.catalog.own_names)
    if verb.name == "heal":
        require_full_attendance(play)
    verb.run(play, _with_leaders_id(play, text) if verb.when == "combat" else text)
    agenda.run(play)


def _with_leaders_id(pos: Position, text: str) -> str:
    """A leader also answers to its scenario's name for it, unless that fits another enemy in the combat."""
    combat = Combat(pos)
    leader = pos.catalog.leaders.get(combat.commander)
    if not leader or names.fits(leader.also_called, {foe.handle: foe.card.name for foe in combat.foes}):
        return text
    return re.sub(rf"\b{names.normal(leader.also_called).replace('-', '[ -]')}\b", combat.commander, text)


def _verb(play: Play, action: Action) -> Verb:
    known = in_game(play)
    verb = known.get(_ALIASES.get(action.verb, action.verb))
    if action.verb in ("undo", "redo", "amend", "insert", "save", "rule"):
        raise Refusal(f"`{action.verb}` needs a line of its own.", "notation")
    if verb is None:
        raise Refusal(f"`{action.verb[:40]}` is not a known word.{names.suggest(action.verb, known)}", "notation")
    if play.lone and not verb.lone:
        raise Refusal(f"{_that(play, verb)} needs a game; this is a single combat.", "notation")
    if action.text and verb.usage == verb.name:
        raise Refusal(f"Nothing follows `{verb.name}`. Join several actions with `;`.", "notation")
    return verb


def _that(pos: Position, verb: Verb) -> str:
    return pos.voiced(f"`{verb.name}`", "That")


def hero_named(pos: Position, text: str) -> str:
    """The hero whom a line means by this name, or by the player's."""
    players = [hero.id for hero in pos.heroes if hero.player and names.normal(hero.player) == names.normal(text)]
    if len(players) == 1 and names.normal(text) not in pos.setup.heroes:
        return players[0]
    return names.find(text, {hero.id: hero.name for hero in pos.heroes}, "a hero in this game")


def actor(pos: Position) -> str:
    """The hero for whom a line acts unless it names another."""
    candidates = (Combat(pos).hero_id if in_combat(pos) else "", pos.active, *pos.order, *pos.setup.heroes)
    return next(key for key in candidates if key in pos.setup.heroes)


def clear_the_way(play: Play) -> None:
    """Pass over questions that yield to play, and stop at one that does not."""
    while question := agenda.blocking(play):
        if not (question.soft or (play.forced and question.skip)):
            raise Blocked(question)
        agenda.skip(play, question)
        agenda.run(play)


def pass_over_tactics(play: Play) -> None:
    """What lasts for a turn needs that turn to have started. Any other question stays open."""
    while (question := agenda.blocking(play)) and question.soft:
        agenda.skip(play, question)
        agenda.run(play)


def require_full_attendance(play: Play, hero: Hero | None = None) -> None:
    """Skills, the free die and healing are denied to a hero who attends partly, also once the combat is over."""
    hero = hero or play.actor
    undecided = any(task.kind == tasks.DUEL_ATTEND for task in play.game.agenda)
    in_duel = hero.id == play.turn.opponent and not undecided and hero.id not in play.turn.along
    if in_duel or play.special.attends_partly(play, hero.id):
        play.protest(f"{hero.name} attends only partly: no skills, no free Source die and no healing.", "player-combat")


def _require_turn(play: Play, verb: Verb) -> None:
    if play.over:
        raise Refusal("The game is over.", "end-of-game")
    if in_combat(play):
        raise Refusal(f"{_that(play, verb)} must wait until the combat is over.", "combat", hint="`done` finishes it.")
    if not play.actor.space:
        raise Refusal(f"{play.actor.name} is out of the game.", "scenario")
    if play.actor.id != play.active:
        play.protest(f"It is {play.name_of(play.active)}'s turn, not {play.actor.name}'s.", "turn")
        dice = play.turn.dice
        play.clear(Turn.ALL)
        play.fill(Turn.dice, dice)
        play.set(Turn.hero, play.actor.id)
