"""`draw`, `take` and `skip`: finding the question that a name answers."""

from collections.abc import Callable, Iterator
from functools import partial

from tracker.game import unknown
from tracker.game.events import Drew
from tracker.game.keys import BOX, Place
from tracker.notation import names
from tracker.notation.lines import listed, split_at
from tracker.notation.names import Names
from tracker.rules.combat import phases
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.state import keys
from tracker.rules.state.combat import Combat, Phase
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.spaces import find_space
from tracker.rules.supply import piles, revealing

_OFFERS = ("spells", "actions", "units", "monastery", "skills")


def summoning(pos: Position) -> Question | None:
    """With a living summoner, naming its token opens the block phase."""
    combat = Combat(pos)
    if combat.phase != Phase.RANGED or not combat.summoners or agenda.blocking(pos):
        return None
    summoned = [pile for foe in combat.summoners for pile in phases.summoned_piles(combat, foe)]
    choices = piles.names_of(pos, "green", (token for pile in summoned for token in piles.possible(pos, pile)))

    def answer(play: Play, token: str) -> None:
        phases.open_block_phase(play)
        places = (keys.summons(foe.handle) for foe in combat.summoners)
        place = next((place for place in places if token in piles.unseen_in(play, place)), None)
        if place:
            piles.name(play, place, token)
        elif token:
            raise Refusal(f"The app draws the tokens in this game{play.voiced(': `draw ?` summons', '')}.", "draws")

    def roll(play: Play) -> str:
        return "" if agenda.app_draws(play, "tokens") or not choices else piles.roll(play, summoned[0])

    return Question("draw", "Which token is summoned?", choices, answer, "summon", roll=roll)


def open_draws(pos: Position) -> Iterator[Question]:
    """What could be named now without being needed yet, oldest first."""
    return (question for place in piles.unnamed_places(pos) if (question := piles.naming(pos, place)))


def _urgent_draw(pos: Position) -> Question | None:
    """The draw that the game waits for, or the unnamed components among which it waits for a choice."""
    question = agenda.blocking(pos)
    if question is None:
        return summoning(pos)
    return question if question.roll else piles.naming(pos, question.place)


def _place(pos: Position, text: str) -> Place:
    for piece in pos.special.pieces(pos):
        here = pos.board.by_hex.get(piece.at)
        if text in (piece.id, here and here.name) and not all(map(unknown.is_known, piece.tokens)):
            return piece.place
    if "." not in text:
        return keys.offer(names.find(text, names.plain(_OFFERS), "a space or an offer"))
    space = find_space(pos, text)
    ruin = keys.ruin(space.name)
    return ruin if not all(map(unknown.is_known, pos.game.at(ruin))) else keys.enemies(space.seat)


def _accepted(play: Play, question: Question) -> Names:
    return {**(question.overruled if play.forced else {}), **question.unseen, **question.choices}


def _match(play: Play, text: str, questions: list[Question], *, urgent: bool) -> tuple[Question, str] | None:
    """The first question that the name fits, an exact fit before a partial one.

    While a question is urgent, the others take only whole names, so that a slip cannot land in one of them.
    """
    ways: tuple[Callable[[str, Names], list[str]], ...] = (names.exact, names.partial)
    tries = [(question, way) for way in ways for question in questions]
    if urgent:
        tries = [(question, way) for question, way in tries if question is questions[0] or way is names.exact]
    for question, way in tries:
        if way(text, _accepted(play, question)):
            return question, names.find_among(text, question.choices, _accepted(play, question), "an answer")
    return None


def _misfit(play: Play, text: str, questions: list[Question], *, urgent: bool) -> Refusal:
    asked = questions[:1] if urgent else questions
    if named := [question.overruled[key] for question in asked for key in names.exact(text, question.overruled)]:
        return Refusal(
            f"{play.voiced(f'`{text}`', named[0])} cannot come here. {asked[0].prompt}",
            asked[0].topic,
            overrulable=True,
        )
    hint = names.suggest(text, {key: None for question in asked for key in _accepted(play, question)})
    what = f"does not fit. {asked[0].prompt}" if len(asked) == 1 else "fits no open question."
    return Refusal(f"`{text}` {what}{hint}", asked[0].topic)


def _answer(play: Play, give: Callable[[Play, str], None], word: str) -> None:
    """A name that fits nothing yet may be meant for a question that waits behind one about a tracked hand."""
    try:
        give(play, word)
    except Refusal as misfit:
        if not agenda.pass_over_hand_question(play):
            raise
        try:
            _answer(play, give, word)
        except Refusal:
            raise misfit from None
    agenda.run(play)


@verb("draw NAME, ... | ? [at PLACE]", "say what came up; `?` has the app draw it", "any", lone=True)
def _draw(play: Play, text: str) -> None:
    what, at = split_at(text, "at")
    for word in listed(what):
        _answer(play, partial(_draw_one, place=_place(play, at) if at is not None else BOX), word)


def _draw_one(play: Play, text: str, place: Place) -> None:
    if place and piles.turn_up(play, place) and not piles.unnamed_in(play, place) and text == "?":
        play.say(f"It is {revealing.tokens_text(play, place)} {piles.where(play, place)}.", "revealing")
        return
    first = piles.naming(play, place) if place else _urgent_draw(play)
    if first and (found := names.exact(text, first.choices)) and len(found) == 1:
        agenda.answer(play, first, found[0])
        return
    others = [] if place or (first and text == "?") else list(open_draws(play))
    questions = [first, *others] if first else others
    if not questions:
        raise Refusal(f"Nothing is waiting to be drawn{' there' if place else ''}.", "draws")
    if text == "?" and questions[0].roll:
        agenda.answer(play, questions[0], questions[0].roll(play))
    elif match := _match(play, text, questions, urgent=bool(first)):
        agenda.answer(play, *match)
    else:
        raise _misfit(play, text, questions, urgent=bool(first))


@verb("reveal SPACE", "a card turns up what lies face down on a space", "any")
def _reveal(play: Play, text: str) -> None:
    place = _place(play, text)
    if not piles.turn_up(play, place):
        raise Refusal("Nothing lies face down there.", "revealing")
    play.say(f"Revealed {piles.where(play, place)}: {revealing.tokens_text(play, place)}.", "revealing")


@verb("take NAME", "say which reward, skill or card is taken", "any", lone=True)
def _take(play: Play, text: str) -> None:
    for word in listed(text) or [text]:
        _answer(play, _take_one, word)


def _take_one(play: Play, word: str) -> None:
    blocking = agenda.blocking(play)
    waiting = [blocking] if blocking and blocking.verb == "take" else []
    questions = waiting + agenda.deferred(play)
    if play.addressed:
        questions = [question for question in questions if question.hero in ("", play.actor.id)]
    if not questions:
        later = " Rewards come at the end of the turn." if play.actor.rewards else ""
        raise Refusal(f"Nothing is waiting to be taken.{later}", "rewards")
    urgent = questions[0] is blocking
    if not (match := _match(play, word, questions, urgent=urgent)):
        raise _misfit(play, word, questions, urgent=urgent)
    play.actor = play.hero(match[0].hero or play.actor.id)
    agenda.answer(play, *match)


@verb("skip", "put off the tactics or a reward", "answer")
def _skip(play: Play, text: str) -> None:
    question = agenda.blocking(play)
    if question is None or question.skip is None:
        raise Refusal(
            f"That cannot be put off. {question.prompt}" if question else "There is nothing to skip.", "draws"
        )
    agenda.skip(play, question)


@verb("drew PILE NAME", "fix the app's next draw from a pile in this line; exported games use it", "any", lone=True)
def _drew(play: Play, text: str) -> None:
    pile, _, item = text.partition(" ")
    if not item:
        raise Refusal("Write the pile and what comes from it, as in `drew gray golems; move nw`.", "notation")
    play.recorded.append(Drew(pile, item))
