"""The factions' reward tokens: earning, using, trading and scoring them."""

from collections import Counter
from collections.abc import Iterable

from tracker.catalog.tokens import FactionToken
from tracker.game.events import Task, TaskKind
from tracker.game.keys import BOX, Place
from tracker.notation.lines import listed, split_at
from tracker.notation.names import find, fits, plain
from tracker.rules.combat import outcome
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.engine.scoring import Term
from tracker.rules.engine.verbs import correction, verb
from tracker.rules.heroes import levels, tracks
from tracker.rules.land import interaction, movement
from tracker.rules.state import keys, tasks
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.choice import Choice
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.state.counts import FAME
from tracker.rules.state.figures import Count, Figures, OfHero
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.special import Special
from tracker.rules.supply import piles
from tracker.rules.tezla import scouting
from tracker.wording import counted, joined

HERBS = TaskKind("herbs")
UNLEARN = TaskKind("unlearn")
CHALICE = TaskKind("chalice")
TWILIGHT = TaskKind("twilight")
RELEARN = TaskKind("relearn")

TRADE_FAME, TRADE_INFLUENCE = 1, 3
MAP_REACH = 3
MOST_DRAINED = 4
WITHOUT_TOKENS = "no-faction-tokens"
_USED = Place("turn.tokens")
"""The tokens used in this turn, each as HERO:TOKEN."""


def held(pos: Position, hero: Hero) -> dict[str, str]:
    return piles.names_of(pos, "faction", hero.tokens)


def _pile(pos: Position, token: str) -> str:
    return f"faction-{pos.catalog.faction_tokens[token].faction}"


def _discard(play: Play, hero: Hero, token: str) -> None:
    play.move(token, hero.keys.tokens, keys.discard(_pile(play, token)))


@runs(tasks.FACTION_TOKEN)
def _gain(play: Play, task: Task) -> None:
    hero = play.hero(task.hero)
    place = hero.keys.tokens
    if not piles.deal(play, f"faction-{task.subject}", place):
        play.say("That faction has no token left.", "factions")
        return
    name = piles.describe(play, "faction", play.game.at(place)[-1], unnamed="the top")
    play.say(f"{hero.name} takes {name}, face up.", "factions")
    play.next(Task(tasks.NAME, hero.id, place))


@verb("trade TOKEN for fame | influence", "in an interaction, give up a faction token", box="tezla")
def _trade(play: Play, text: str) -> None:
    hero = play.actor
    name, wish = split_at(text, "for")
    token = find(name, held(play, hero), f"one of {hero.name}'s faction tokens")
    gain = find(wish or "", plain(("fame", "influence")), "what it is traded for")
    if not interaction.interacting(play):
        play.protest(
            f"A faction token is traded in an interaction: {play.voiced('`interact`', 'start one')} first.", "factions"
        )
    _discard(play, hero, token)
    title = play.catalog.faction_tokens[token].name
    if gain == "fame":
        tracks.gain_fame(play, hero, TRADE_FAME, title)
    else:
        play.add(Turn.traded, TRADE_INFLUENCE)
        play.say(f"{title} brings {TRADE_INFLUENCE} influence. {interaction.account(play)}.", "interaction")


@correction("tokens TOKEN, ...", "all the faction tokens held; those left out return to their piles", box="tezla")
def _tokens(play: Play, text: str) -> None:
    hero, known = play.actor, piles.names_of(play, "faction", play.catalog.faction_tokens)
    place, wanted = hero.keys.tokens, [find(name, known, "a faction token") for name in listed(text)]
    for token in play.game.at(place):
        play.move(token, place, keys.pile(_pile(play, token)) if token in known else BOX)
    for token in wanted:
        piles.fetch(play, token, _pile(play, token), place)
    play.say(f"Corrected: {hero.name}'s faction tokens are {joined(known[token] for token in wanted)}.", "corrections")


def _defeated(pos: Position, hero: Hero) -> int:
    """The enemies that the hero has defeated in this turn's combat, once that is over."""
    combat = Combat(pos)
    fought = pos.action == "combat" and combat.phase == Phase.OVER and combat.hero.id == hero.id
    return len(Combat(pos).defeated) if fought else 0


def _untimely(pos: Position, hero: Hero, key: str) -> str:
    """Why the token cannot be used now; empty if it can."""
    token, fighting = pos.catalog.faction_tokens[key], in_combat(pos, hero)
    if not fighting and hero.id != pos.active:
        return f"A faction token is used in its owner's turn, and this is not {hero.name}'s."
    if f"{hero.id}:{key}" in pos.game.at(_USED):
        return f"Only one {token.name} can be used in a turn."
    timely = {
        "combat": (fighting, "in a combat"),
        "outside-combat": (not fighting, "outside combat"),
        "movement": (movement.may_move(pos) and not fighting, "while the hero can still move"),
        "after-combat": (bool(_defeated(pos, hero)), "after a combat in which an enemy fell"),
    }
    holds, when = timely.get(token.timing or "", (True, ""))
    return "" if holds else f"{token.name} is used {when}."


def _apply(play: Play, hero: Hero, token: FactionToken) -> None:
    """The part of a token's effect that touches what the app tracks."""
    match token.does:
        case "heal":
            play.next(Task(HERBS, hero.id))
        case "relearn":
            if not hero.skills or not play.game.at(levels.COMMON):
                raise Refusal("That needs a skill of the hero's, and one in the common offer.", "factions")
            play.next(Task(UNLEARN, hero.id))
        case "explore":
            if not scouting.places(play, hero, MAP_REACH):
                raise Refusal(f"No tile can be placed within {MAP_REACH} spaces.", "exploring")
            play.next(Task(scouting.SCOUT, hero.id, str(MAP_REACH)))
        case "spare":
            play.add(Combat.cloaked, 1)
        case "drain":
            play.next(Task(CHALICE, hero.id))
        case "draw":
            play.add(hero.keys.next_draw, 1)
        case "twilight":
            play.next(Task(TWILIGHT, hero.id))
        case "conceal":
            play.set(Turn.concealed, True)


@asks(HERBS)
def _ask_patient(pos: Position, task: Task) -> Question | None:
    hero = pos.hero(task.hero)
    units = {unit.handle: unit for unit in hero.units if unit.wounds and unit.card.level == 1}

    def answer(play: Play, who: str) -> None:
        if who in units:
            play.add(units[who].keys.wounds, -1)
            play.say(f"{units[who].name} is healed of one wound.", "healing")
        else:
            _heal_hero(play, task)

    choices = {hero.id: hero.name} | {handle: unit.name for handle, unit in units.items()}
    return Question("take", "Who loses a wound?", choices, answer, "healing") if units else None


@runs(HERBS)
def _heal_hero(play: Play, task: Task) -> None:
    tracks.lose_wounds(play, play.hero(task.hero), 1)


@asks(CHALICE)
def _ask_drained(pos: Position, task: Task) -> Question:
    hero = pos.hero(task.hero)

    def answer(play: Play, count: str) -> None:
        play.say(f"{hero.name} discards {counted(int(count), 'wound')} from hand.", "factions")

    choices = {str(count): counted(count, "wound") for count in range(min(_defeated(pos, hero), MOST_DRAINED), -1, -1)}
    return Question("take", f"How many wounds does {hero.name} discard?", choices, answer, "factions")


@asks(TWILIGHT)
def _ask_twilight(pos: Position, task: Task) -> Question | None:
    dice = pos.source
    turned = {old: new for old, new in (("black", "gold"), ("gold", "black")) if old in dice}

    def answer(play: Play, face: str) -> None:
        play.move(face, Position.source, BOX)
        play.put(turned[face], Position.source, dice.index(face))
        play.say(f"A {face} die is turned to {turned[face]}.", "mana")

    choices = {old: f"{old.title()} to {new}" for old, new in turned.items()}
    return Question("take", "Which die is turned?", choices, answer, "mana") if turned else None


@asks(UNLEARN)
def _ask_old_skill(pos: Position, task: Task) -> Question | None:
    hero = pos.hero(task.hero)
    skills = piles.names_of(pos, "skills", hero.skills)

    def answer(play: Play, skill: str) -> None:
        play.move(skill, hero.keys.skills, levels.COMMON)
        play.move(skill, hero.keys.flipped, BOX)
        play.say(f"{skills[skill]} goes to the common offer.", "skills")
        play.next(Task(RELEARN, hero.id))

    return Question("take", f"Which skill does {hero.name} give up?", skills, answer, "skills") if skills else None


@asks(RELEARN)
def _ask_new_skill(pos: Position, task: Task) -> Question | None:
    known = piles.names_of(pos, "skills", pos.game.at(levels.COMMON))
    if not known:
        return None
    return Question(
        "take",
        f"Which skill of the common offer does {pos.name_of(task.hero)} take?",
        known,
        lambda play, skill: levels.learn(play, play.hero(task.hero), skill),
        "skills",
        unseen=piles.unseen_in(pos, levels.COMMON),
        place=levels.COMMON,
    )


_HELD = OfHero("faction-tokens", "Faction tokens", "Those that are still unused.", lambda _, hero: len(hero.tokens))


def _are_scored(figures: Figures) -> bool:
    return figures.scoring.base != "none" and WITHOUT_TOKENS not in figures.setup.variants


class FactionTokens(Special):
    def set_up(self, play: Play) -> None:
        for key, token in play.catalog.faction_tokens.items() if WITHOUT_TOKENS not in play.setup.variants else ():
            play.fill(keys.pile(_pile(play, key)), [*play.game.at(keys.pile(_pile(play, key))), *[key] * token.copies])
        super().set_up(play)

    def enemy_defeated(self, play: Play, combat: Combat, foe: Foe) -> None:
        super().enemy_defeated(play, combat, foe)
        if foe.card.faction and WITHOUT_TOKENS in play.setup.variants:
            tracks.gain_fame(play, combat.hero, 1, "a faction's enemy")
        elif foe.card.faction:
            outcome.earn(play, combat.hero, [f"faction-token:{foe.card.faction}"])

    def use(self, play: Play, text: str) -> bool:
        hero = play.actor
        if not fits(text, held(play, hero)):
            return super().use(play, text)
        key = find(text, held(play, hero) | piles.names_of(play, "skills", hero.skills), "a skill or a faction token")
        if why := _untimely(play, hero, key):
            play.protest(why, "factions")
        token = play.catalog.faction_tokens[key]
        _discard(play, hero, key)
        play.put(f"{hero.id}:{key}", _USED)
        play.say(f"{hero.name} uses {token.name}. {token.text}", "factions")
        _apply(play, hero, token)
        return True

    def _uses(self, pos: Position, hero: Hero) -> list[Choice]:
        usable = ((key, name) for key, name in held(pos, hero).items() if not _untimely(pos, hero, key))
        return [Choice("use", key, f"Use {name}") for key, name in usable]

    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        yield from super().choices(pos, hero)
        yield from self._uses(pos, hero)
        for key, name in held(pos, hero).items() if interaction.interacting(pos) else ():
            yield Choice("trade", key, f"Trade {name} for {TRADE_INFLUENCE} influence", "for influence", sure=True)
            yield Choice("trade", key, f"Trade {name} for {TRADE_FAME} fame", "for fame", sure=True)

    def combat_choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        return [*super().combat_choices(pos, hero), *self._uses(pos, hero)]

    def counts(self, figures: Figures) -> Iterable[Count]:
        yield from super().counts(figures)
        if _are_scored(figures):
            yield _HELD

    def score_terms(self, figures: Figures) -> Iterable[Term]:
        """Each token is fame, so in a team it counts only as far as it raises the lowest fame."""
        yield from super().score_terms(figures)
        if not _are_scored(figures):
            return
        each = figures.scoring.per_faction_token or TRADE_FAME

        def points(hero: str) -> int:
            side = figures.side_of(hero)
            raised = min(figures.of(FAME, one) + each * figures.of(_HELD, one) for one in side)
            return raised - min(figures.of(FAME, one) for one in side)

        yield Term("Faction tokens", points)

    def status(self, pos: Position) -> list[str]:
        lines = super().status(pos)
        for hero in pos.heroes:
            tokens = Counter(piles.describe(pos, "faction", token) for token in hero.tokens)
            if tokens:
                names = (name if count == 1 else f"{count} {name}" for name, count in tokens.items())
                lines.append(f"{hero.name}'s faction tokens: {joined(names)}")
        return lines
