"""Draw odds for any card game. Each inner package exports its own names; these are shared."""

from engine.decks.chance_text import (
    Share,
    fraction_text,
    number_text,
    one_in_text,
    percent_text,
    short_fraction_text,
)
from engine.decks.counts import MAX_DECK_SIZE, read_count

__all__ = [
    "MAX_DECK_SIZE",
    "Share",
    "fraction_text",
    "number_text",
    "one_in_text",
    "percent_text",
    "read_count",
    "short_fraction_text",
]
