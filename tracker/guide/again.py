"""Playing a game again: a new save with the same set-up, seed and own cards."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from pydantic import ValidationError

from tracker.catalog.checking import explain
from tracker.game.setup import Setup
from tracker.reports.campaign.games import seats_of
from tracker.rules import Refusal
from tracker.saves.history import History
from tracker.storage import free_path, saves_folder
from tracker.table import Table


def what_the_seed_fixes(chosen: Setup) -> str:
    if chosen.draws == "app":
        return (
            "The app draws, so the seed gives both games the same tiles, tokens, offers and dice, for as long as they "
            "draw from the same piles in the same order. Your deed deck is still shuffled by hand."
        )
    fixed = "only the dummy's or Volkare's cards, and" if chosen.dummy else "only"
    return (
        f"The draws are made at the table, so the seed fixes {fixed} what you ask the app to draw. "
        "Tiles, tokens, offers and dice are each game's own luck."
    )


def start_again(story: History, players: Sequence[str], *, for_a_friend: bool = False) -> Path:
    """Write the new save. `players` has a name, or "", for each hero. Raises Refusal or StorageError."""
    seats, names = seats_of(story.setup), [name.strip() for name in players]
    if for_a_friend and all(
        name.casefold() in ("", seat.player.casefold()) for seat, name in zip(seats, names, strict=True)
    ):
        raise Refusal("Type your friend's name, so that the record can tell your games apart.", "set-up")
    named = [name or seat.hero_name for seat, name in zip(seats, names, strict=True)] if any(names) else []
    try:
        chosen = Setup.model_validate(story.setup.model_dump() | {"players": named})
    except ValidationError as error:
        raise Refusal(f"That name cannot be used: {explain(error)}.", "set-up") from None
    whose = f"for {' '.join(filter(None, names))}" if for_a_friend else "again"
    path = free_path(saves_folder(), f"{date.today()} {chosen.scenario} {whose}")
    Table.create(path, story.book.catalog, chosen).close()
    return path
