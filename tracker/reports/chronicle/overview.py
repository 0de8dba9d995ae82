"""What the web page and the Markdown both say about a game, as plain text."""

from tracker.reports import words
from tracker.rules import Position
from tracker.rules.state.hero import Hero
from tracker.saves.history import History
from tracker.wording import counted


def facts(story: History) -> list[str]:
    """The campaign, the dates and how far the game has come."""
    first, last = (entry.time.date().isoformat() for entry in (story.entries[0], story.entries[-1]))
    return [
        *([f"Campaign: {story.setup.campaign}"] if story.setup.campaign else []),
        first if first == last else f"{first} to {last}",
        words.when(story.pos),
        counted(len(story.entries) - 1, "entry", "entries"),
    ]


def score_title(pos: Position) -> str:
    return "Score sheet" if pos.over else "Score if the game ended now"


def map_title(pos: Position) -> str:
    return "The map at the end" if pos.over else "The map as it stands"


def hero_line(pos: Position, hero: Hero) -> str:
    parts = [f"Fame {hero.fame}", f"level {hero.level}", words.reputation(hero), counted(hero.wounds, "wound")]
    return ", ".join([*parts, words.whereabouts(pos, hero)])


def hero_facts(pos: Position, hero: Hero) -> dict[str, str]:
    cards = {"Cards gained": words.tally(words.card_name(pos, card) for card in hero.cards)} if hero.cards else {}
    return words.belongings(pos, hero) | cards
