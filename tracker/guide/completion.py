"""Completing a line in the command bar."""

import re
from collections.abc import Iterable, Mapping, Sequence

from tracker.catalog.base import BASIC_COLORS, Component
from tracker.game.hexes import DIRECTIONS
from tracker.notation import names
from tracker.notation.lines import TEXT_VERBS
from tracker.rules import Position
from tracker.rules.cards import adjustments, answers
from tracker.rules.combat import effects
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.engine.verbs import CORRECTIONS, in_game
from tracker.rules.land import interaction
from tracker.rules.playing import sources
from tracker.rules.rounds import tactics
from tracker.rules.state import sites
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import owned as owned_cards
from tracker.rules.supply import offers, piles
from tracker.table import TABLE_VERBS

_PLAY_WORDS = ("strong", "sideways", "as", "on", "with")
_WORD = re.compile(r"[^\s,;:+]*$")


def usages(pos: Position) -> dict[str, tuple[str, str]]:
    """Every first word of a line in this game, with its usage and summary."""
    own = {usage.split()[0]: (usage, summary) for usage, summary in TABLE_VERBS.items()}
    return {verb.name: (verb.usage, verb.summary) for verb in in_game(pos).values() if verb.lone or not pos.lone} | own


def _words(text: str) -> list[str]:
    """The finished words of the action being typed."""
    return re.split(r"[;:]", _WORD.sub("", text.lower()))[-1].split()


def usage(pos: Position, text: str) -> str:
    words = _words(text)
    if words[:1] == ["set"] and len(words) > 1 and words[1] in CORRECTIONS:
        return f"set {CORRECTIONS[words[1]].usage}: {CORRECTIONS[words[1]].summary}"
    return ": ".join(usages(pos).get(words[0], ())) if words else ""


def _of(pos: Position, placeholder: str) -> Iterable[str]:
    """What a capitalised word of a usage stands for."""
    catalog, hero, sets = pos.catalog, pos.hero(actor(pos)), pos.setup.sets
    sections: dict[str, Mapping[str, Component]] = {
        "ENEMY": catalog.enemies,
        "UNIT": catalog.units,
        "SKILL": catalog.skills,
        "CARD": catalog.cards,
        "TOKEN": catalog.ruins,
    }
    if placeholder in sections:
        return [key for key, one in sections[placeholder].items() if one.set in sets]
    others: dict[str, Iterable[str]] = {
        "SPACE": pos.board.spaces,
        "DIRECTION": DIRECTIONS,
        "HERO": pos.setup.heroes,
        "COLOUR": catalog.tracks.die_faces,
        "BANNER": adjustments.banners(pos, hero),
        "TILE": [tile for kind in ("countryside", "core", "city") for tile in pos.pile(kind)],
        "PILE": (*piles.GROUPS, "offers", "all"),
    }
    return others.get(placeholder, ())


def _by_usage(pos: Position, text: str) -> list[str]:
    return [
        one for word in re.findall(r"[A-Za-z-]+", text)[1:] for one in (_of(pos, word) if word.isupper() else [word])
    ]


def _vocabulary(pos: Position, words: list[str]) -> list[str]:
    verb, hero = words[0], pos.hero(actor(pos))
    own_units = [unit.handle for unit in hero.units]
    foes = [foe.handle for foe in Combat(pos).foes if not foe.defeated] if in_combat(pos) else []
    if verb in ("shoot", "attack", "block", "damage"):
        if "with" in words:
            return ["ranged", "siege", "fire", "ice", "coldfire", *own_units]
        strikes = [strike.handle for strike in Combat(pos).strikes] if foes and verb in ("block", "damage") else foes
        return (
            own_units
            if "to" in words
            else [*strikes, *(["to" if verb == "damage" else "with"] if len(words) > 1 else [])]
        )
    if verb in ("draw", "take"):
        asked = [
            *filter(None, [agenda.blocking(pos)]),
            *(answers.open_draws(pos) if verb == "draw" else agenda.deferred(pos)),
        ]
        return [key for question in asked for key in (*question.choices, *question.unseen)]
    if verb in ("recruit", "buy"):
        kinds = ["units"] if verb == "recruit" else interaction.CARD_OFFERS.values()
        cards = [key for find in (offers.known, offers.unseen) for offer in kinds for key in find(pos, offer)]
        return cards + (list(interaction.SERVICES) if verb == "buy" else [])
    if verb == "set":
        return (
            list(in_game(pos, CORRECTIONS))
            if len(words) == 1
            else _by_usage(pos, CORRECTIONS[words[1]].usage if words[1] in CORRECTIONS else "")
        )
    playable = [source.id for source in sources.at_hand(pos, hero)] if verb == "play" else []
    special: dict[str, Sequence[str]] = {
        "effect": [*foes, "all"] if "on" in words else [*effects.KINDS, *BASIC_COLORS, "on"],
        "tactic": list(tactics.available(pos)),
        "challenge": [one.name for one in sites.on_or_beside(pos, hero) if sites.has_rampager(pos, one)],
        "use": [*hero.skills, *hero.tokens],
        "attach": own_units if "to" in words else [*adjustments.banners(pos, hero), "to"],
        "crystal": list(BASIC_COLORS),
        "play": [*foes, *own_units] if "on" in words else _PLAY_WORDS if len(words) > 1 else playable,
        **dict.fromkeys(("hold", "discard"), (*dict.fromkeys(owned_cards(hero)), "wound")),
        "trash": owned_cards(hero),
        **dict.fromkeys(("spend", "ready", "wound", "heal", "disband"), own_units),
    }
    return list(special[verb]) if verb in special else _by_usage(pos, usages(pos).get(verb, ("",))[0])


def complete(pos: Position, text: str) -> list[str]:
    """The words that could stand for the one being typed, those that it starts first."""
    words, typed = _words(text), _WORD.findall(text.lower())[0]
    if TEXT_VERBS.intersection(words[:1]):
        return []
    options = list(
        dict.fromkeys(_vocabulary(pos, words) if words else [*usages(pos), *(f"{key}:" for key in pos.setup.heroes)])
    )
    starts = [option for option in options if option.startswith(typed)]
    return starts + [option for option in names.partial(typed, names.plain(options)) if option not in starts]


def completed(text: str, word: str) -> str:
    return f"{_WORD.sub('', text)}{word} "
