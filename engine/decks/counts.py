"""Counts of cards, which no deck lets pass its largest size."""

from functools import partial

from engine import numbers

MAX_DECK_SIZE = 10_000  # cards

read_count = partial(numbers.read_count, highest=MAX_DECK_SIZE)
check_count = partial(numbers.check_count, highest=MAX_DECK_SIZE)
