"""Lists of stacks and prizes, as `icm` and `pushfold` take them."""

import re
from collections.abc import Callable

from engine.errors import labelled
from engine.poker.tournament import Listing

_NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_PLAIN_LIST = re.compile(rf"{_NUMBER}(?:,(?!0\d){_NUMBER})*", re.IGNORECASE)


def read_list(flag: str, text: str, read: Callable[[str], Listing]) -> Listing:
    """In a plain list, as a script writes it, every comma separates and every point is a decimal point."""
    if _PLAIN_LIST.fullmatch(text := text.strip()):
        return Listing(amounts := tuple(map(float, text.split(","))), ("",) * len(amounts))
    with labelled(flag):
        return read(text)
