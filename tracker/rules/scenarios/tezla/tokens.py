"""The factions' reward tokens: earning, using, trading and scoring them."""

from collections import Counter
from collections.abc import Iterable

from tracker.catalog.tokens import FactionToken
from tracker.game.events import Task
from tracker.notation.lines import listed, split_at
from tracker.notation.names import counted, find, fits, joined, plain
from tracker.rules import interaction, levels, movement, piles, source, tracks
from tracker.rules.agenda import Question, asks, runs
from tracker.rules.choices import Choice
from tracker.rules.combat import outcome
from tracker.rules.combat.arithmetic import Foe
from tracker.rules.combat.state import Combat, in_combat
from tracker.rules.hero import Hero
from tracker.rules.play import Play
from tracker.rules.position import Position
from tracker.rules.refusal import Refusal
from tracker.rules.scenarios.tezla import scouting
from tracker.rules.scoring import Term
from tracker.rules.special import Special, extra_rules
from tracker.rules.verbs import correction, verb

TRADE_FAME, TRADE_INFLUENCE = 1, 3
MAP_REACH = 3
MOST_DRAINED = 4
WITHOUT_TOKENS = "no-faction-tokens"


def held(pos: Position, hero: Hero) -> dict[str, str]:
    return piles.names_of(pos, "faction", pos.game.at(hero.key("tokens")))


def _pile(pos: Position, token: str) -> str:
    return f"faction-{pos.catalog.faction_tokens[token].faction}"


def _discard(play: Play, hero: Hero, token: str) -> None:
    play.move(token, hero.key("tokens"), f"discard.{_pile(play, token)}")


@runs("faction-token")
def _gain(play: Play, task: Task) -> None:
    hero = play.hero(task.hero)
    place = hero.key("tokens")
    if not piles.deal(play, f"faction-{task.subject}", place):
        play.say("That faction has no token left.", "factions")
        return
    name = piles.describe(play, "faction", play.game.at(place)[-1]).replace("unnamed", "the top")
    play.say(f"{hero.name} takes {name}, face up.", "factions")
    play.next(Task("name", hero.id, place))


@verb("trade TOKEN for fame | influence", "in an interaction, give up a faction token", box="tezla")
def _trade(play: Play, text: str) -> None:
    hero = play.actor
    name, wish = split_at(text, "for")
    token = find(name, held(play, hero), f"one of {hero.name}'s faction tokens")
    gain = find(wish or "", plain(("fame", "influence")), "what it is traded for")
    if not interaction.interacting(play):
        play.protest("A faction token is traded in an interaction: `interact` first.", "factions")
    _discard(play, hero, token)
    title = play.catalog.faction_tokens[token].name
    if gain == "fame":
        tracks.gain_fame(play, hero, TRADE_FAME, title)
    else:
        play.add("turn.traded", TRADE_INFLUENCE)
        play.say(f"{title} brings {TRADE_INFLUENCE} influence. {interaction.account(play)}.", "interaction")


@correction("tokens TOKEN, ...", "all the faction tokens held; those left out return to their piles", box="tezla")
def _tokens(play: Play, text: str) -> None:
    hero, known = play.actor, piles.names_of(play, "faction", play.catalog.faction_tokens)
    place, wanted = hero.key("tokens"), [find(name, known, "a faction token") for name in listed(text)]
    for token in play.game.at(place):
        play.move(token, place, f"pile.{_pile(play, token)}" if token in known else "")
    for token in wanted:
        piles.fetch(play, token, _pile(play, token), place)
    play.say(f"Corrected: {hero.name}'s faction tokens are {joined(known[token] for token in wanted)}.", "corrections")


def _defeated(pos: Position, hero: Hero) -> int:
    """The enemies that the hero has defeated in this turn's combat, once that is over."""
    combat = Combat(pos)
    fought = pos.action == "combat" and combat.phase == "over" and combat.hero.id == hero.id
    return len(pos.game.at("combat.defeated")) if fought else 0


def _untimely(pos: Position, hero: Hero, key: str) -> str:
    """Why the token cannot be used now; empty if it can."""
    token, fighting = pos.catalog.faction_tokens[key], in_combat(pos) and Combat(pos).hero.id == hero.id
    if not fighting and hero.id != pos.active:
        return f"A faction token is used in its owner's turn, and this is not {hero.name}'s."
    if f"{hero.id}:{key}" in pos.game.at("turn.tokens"):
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
            play.next(Task("herbs", hero.id))
        case "relearn":
            if not hero.skills or not play.game.at(levels.COMMON):
                raise Refusal("That needs a skill of the hero's, and one in the common offer.", "factions")
            play.next(Task("unlearn", hero.id))
        case "explore":
            if not scouting.places(play, hero, MAP_REACH):
                raise Refusal(f"No tile can be placed within {MAP_REACH} spaces.", "exploring")
            play.next(Task("scout", hero.id, str(MAP_REACH)))
        case "spare":
            play.add("combat.cloaked", 1)
        case "drain":
            play.next(Task("chalice", hero.id))
        case "draw":
            play.add(hero.key("hand"), 1)
        case "twilight":
            play.next(Task("twilight", hero.id))
        case "conceal":
            play.set("turn.concealed", 1)


@asks("herbs")
def _ask_patient(pos: Position, task: Task) -> Question | None:
    hero = pos.hero(task.hero)
    units = {unit.handle: unit for unit in hero.units if unit.wounds and unit.card.level == 1}

    def answer(play: Play, who: str) -> None:
        if who in units:
            play.add(f"{units[who].place}.wounds", -1)
            play.say(f"{units[who].name} is healed of one wound.", "healing")
        else:
            _heal_hero(play, task)

    choices = {hero.id: hero.name} | {handle: unit.name for handle, unit in units.items()}
    return Question("take", "Who loses a wound?", choices, answer, "healing") if units else None


@runs("herbs")
def _heal_hero(play: Play, task: Task) -> None:
    tracks.lose_wounds(play, play.hero(task.hero), 1)


@asks("chalice")
def _ask_drained(pos: Position, task: Task) -> Question:
    hero = pos.hero(task.hero)

    def answer(play: Play, count: str) -> None:
        play.say(f"{hero.name} discards {counted(int(count), 'wound')} from hand.", "factions")

    choices = {str(count): counted(count, "wound") for count in range(min(_defeated(pos, hero), MOST_DRAINED), -1, -1)}
    return Question("take", f"How many wounds does {hero.name} discard?", choices, answer, "factions")


@asks("twilight")
def _ask_twilight(pos: Position, task: Task) -> Question | None:
    dice = pos.game.at(source.SOURCE)
    turned = {old: new for old, new in (("black", "gold"), ("gold", "black")) if old in dice}

    def answer(play: Play, face: str) -> None:
        play.move(face, source.SOURCE, "")
        play.put(turned[face], source.SOURCE, dice.index(face))
        play.say(f"A {face} die is turned to {turned[face]}.", "mana")

    choices = {old: f"{old.title()} to {new}" for old, new in turned.items()}
    return Question("take", "Which die is turned?", choices, answer, "mana") if turned else None


@asks("unlearn")
def _ask_old_skill(pos: Position, task: Task) -> Question | None:
    hero = pos.hero(task.hero)
    skills = piles.names_of(pos, "skills", hero.skills)

    def answer(play: Play, skill: str) -> None:
        play.move(skill, hero.key("skills"), levels.COMMON)
        play.move(skill, hero.key("flipped"), "")
        play.say(f"{skills[skill]} goes to the common offer.", "skills")
        play.next(Task("relearn", hero.id))

    return Question("take", f"Which skill does {hero.name} give up?", skills, answer, "skills") if skills else None


@asks("relearn")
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


@extra_rules(lambda setup, terms: "tezla" in setup.sets)
class FactionTokens(Special):
    def set_up(self, play: Play) -> None:
        for key, token in play.catalog.faction_tokens.items() if WITHOUT_TOKENS not in play.setup.variants else ():
            play.fill(f"pile.{_pile(play, key)}", [*play.game.at(f"pile.{_pile(play, key)}"), *[key] * token.copies])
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
        play.put(f"{hero.id}:{key}", "turn.tokens")
        play.say(f"{hero.name} uses {token.name}. {token.text}", "factions")
        _apply(play, hero, token)
        return True

    def _uses(self, pos: Position, hero: Hero) -> list[Choice]:
        usable = ((key, name) for key, name in held(pos, hero).items() if not _untimely(pos, hero, key))
        return [Choice(f"use {key}", f"Use {name}") for key, name in usable]

    def choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        yield from super().choices(pos, hero)
        yield from self._uses(pos, hero)
        for key, name in held(pos, hero).items() if interaction.interacting(pos) else ():
            yield Choice(f"trade {key} for influence", f"Trade {name} for {TRADE_INFLUENCE} influence", sure=True)
            yield Choice(f"trade {key} for fame", f"Trade {name} for {TRADE_FAME} fame", sure=True)

    def combat_choices(self, pos: Position, hero: Hero) -> Iterable[Choice]:
        return [*super().combat_choices(pos, hero), *self._uses(pos, hero)]

    def score_terms(self, pos: Position) -> Iterable[Term]:
        """Each token is fame, so in a team it counts only as far as it raises the lowest fame."""
        yield from super().score_terms(pos)
        scoring = pos.terms.scoring
        if scoring is None or scoring.base == "none" or WITHOUT_TOKENS in pos.setup.variants:
            return
        each = scoring.per_faction_token or TRADE_FAME

        def points(hero: Hero) -> int:
            side = [other for other in pos.heroes if pos.allied(other.id, hero.id)]
            raised = min(one.fame + each * len(pos.game.at(one.key("tokens"))) for one in side)
            return raised - min(one.fame for one in side)

        yield Term("Faction tokens", points)

    def status(self, pos: Position) -> list[str]:
        lines = super().status(pos)
        for hero in pos.heroes:
            tokens = Counter(piles.describe(pos, "faction", token) for token in pos.game.at(hero.key("tokens")))
            if tokens:
                names = (f"{count} {name}".removeprefix("1 ") for name, count in tokens.items())
                lines.append(f"{hero.name}'s faction tokens: {joined(names)}")
        return lines
