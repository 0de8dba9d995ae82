"""Enemies, cards, prizes and numbers as they stand in a sentence."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tracker.reports.chronicle.deeds import Enemy, Means, Prize
from tracker.reports.chronicle.prose.voice import HIS, title
from tracker.wording import is_plural, joined, noun_for, plural, with_article

_LONG_LIST = 3
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def some(count: int, noun: str, plural: str = "") -> str:
    """As in "a wound" or "two wounds"."""
    return with_article(noun) if count == 1 else f"{number(count)} {noun_for(count, noun, plural)}"


def _several(name: str) -> str:
    return f"bands of {name}" if is_plural(name) else plural(name)


def enemies(met: Iterable[Enemy]) -> str:
    """As they are first met: "Guardsmen, a Minotaur and two Gargoyles"."""

    def kind(enemy: Enemy, count: int) -> str:
        if count > 1:
            return f"{number(count)} {_several(enemy.name)}"
        return enemy.name if enemy.proper or is_plural(enemy.name) else with_article(enemy.name)

    return joined(kind(enemy, count) for enemy, count in Counter(met).items())


def the_enemies(named: Iterable[Enemy], among: Sequence[Enemy] = (), before: Sequence[Enemy] = ()) -> str:
    """Some of those that were met: "the Guardsmen and one Gargoyle". Those told of `before` make it "the other"."""

    def kind(enemy: Enemy, count: int) -> str:
        name, total = enemy.name, among.count(enemy)
        if count > 1:
            return f"{'both' if count == total == 2 else number(count)} {_several(name)}"
        if total < 2:
            return name if enemy.proper else f"the {name}"
        which = "one" if enemy not in before else "the other" if total == 2 else "another"
        return f"{which} {'band of ' if is_plural(name) else ''}{name}"

    return joined(kind(enemy, count) for enemy, count in Counter(named).items())


def units(names: Iterable[str], whose: str = "the") -> str:
    """As in "the Peasants and Foresters"."""
    counts = Counter(names)
    single = [name for name, count in counts.items() if count == 1]
    several = [f"{number(count)} units of {name}" for name, count in counts.items() if count > 1]
    return joined([*(f"{whose} {name}" for name in single[:1]), *single[1:], *several])


def means(played: Sequence[Means]) -> str:
    """As in "Rage, his Peasants and two cards played sideways". A long list does without the last."""
    cards = Counter(one.name for one in played if one.kind == "card")
    parts = [title(name) if count == 1 else f"{number(count)} {title(name)} cards" for name, count in cards.items()]
    parts += (f"{HIS} {name}" for name in dict.fromkeys(one.name for one in played if one.kind == "unit"))
    if len(parts) < _LONG_LIST and (sideways := sum(one.kind == "sideways" for one in played)):
        parts.append(f"{some(sideways, 'card')} played sideways")
    return joined(parts)


def prizes(gained: Sequence[Prize], crystals: int = 0) -> list[str]:
    """A phrase for each kind: "the spell Fireball", "an artifact"."""
    parts = []
    for kind in dict.fromkeys(prize.kind for prize in gained):
        names = [prize.name for prize in gained if prize.kind == kind]
        known = [title(name) for name in names if name]
        if kind == "unit":
            parts.append(f"the aid of {units(names)}")
        elif known:
            parts.append(f"the {noun_for(len(known), kind)} {joined(known)}")
        if unnamed := names.count(""):
            parts.append(some(unnamed, kind))
    return [*parts, *([some(crystals, "crystal")] if crystals else [])]
