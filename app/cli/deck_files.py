"""Deck files named on the command line."""

from pathlib import Path

from engine.cards import MAX_DECK_FILE, Deck, read_deck
from engine.errors import FileError, quoted


def open_deck(path: Path) -> tuple[Deck, tuple[str, ...]]:
    """The file's deck, and notes on how it was read."""
    try:
        with path.open("rb") as file:
            listed = read_deck(file.read(MAX_DECK_FILE + 1))
    except OSError as error:
        raise FileError(f"Cannot read {quoted(path.name or str(path))}: {error.strerror}.") from None
    return listed.poker_deck(), listed.notes
