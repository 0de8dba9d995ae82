"""English for any layer: counts, lists and articles."""

from collections.abc import Iterable


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(items: Iterable[str], word: str = "and", *, empty: str = "nothing") -> str:
    """Items as they stand in a sentence: "red, blue and green"."""
    *most, last = list(items) or [empty]
    return f"{', '.join(most)} {word} {last}" if most else last


def either(items: list[str]) -> str:
    """Alternatives, of which a long list shows only the first seven."""
    return joined(items if len(items) <= 8 else [*items[:7], f"{len(items) - 7} more"], "or")


def noun_for(count: int, noun: str, plural: str = "") -> str:
    """The noun in the form that goes with this count."""
    return noun if abs(count) == 1 else plural or noun + "s"


def counted(count: int, noun: str, plural: str = "") -> str:
    """A count with its noun: "1 wound", "2 wounds"."""
    return f"{count} {noun_for(count, noun, plural)}"


def several(count: int, noun: str) -> str:
    """As `counted`, but a single thing goes without its number."""
    return noun if count == 1 else counted(count, noun)


def with_article(noun: str) -> str:
    """The noun after "a" or "an". It goes by the first letter, except that it knows "a unit"."""
    return f"an {noun}" if noun[:1].lower() in "aeio" else f"a {noun}"


def is_plural(name: str) -> bool:
    return name.endswith(("s", "men"))


def plural(name: str) -> str:
    """A name as it stands after a number: "Medusas", "Werewolves". One that is plural already stays."""
    return name if is_plural(name) else name[:-1] + {"f": "ves", "y": "ies"}.get(name[-1], name[-1] + "s")
