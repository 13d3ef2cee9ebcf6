"""Reads what is typed into the filter bar."""

import re
from calendar import monthrange
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from engine.errors import InputError, quoted
from engine.poker import parse_range
from engine.poker.betting import parse_amount

_DATE = re.compile(r"(\d{4})(?:[-/. ](\d{1,2})(?:[-/. ](\d{1,2}))?)?")


def read_date(text: str, *, is_end: bool = False) -> date:
    """A year or a month stands for its first day, or with `is_end` its last."""
    if match := _DATE.fullmatch(text):
        with suppress(ValueError):
            year, month = int(match[1]), int(match[2] or (12 if is_end else 1))
            return date(year, month, int(match[3] or (monthrange(year, month)[1] if is_end else 1)))
    raise InputError(f"{quoted(text)} is not a date. Put the year first: 2024-03-09 or 2024-03.")


def read_pot(text: str) -> float:
    return parse_amount(text, name="The pot")


def read_cards(text: str) -> str:
    parse_range(text)
    return text


def read_player(text: str, spellings: Mapping[str, list[str]]) -> str:
    """`spellings` has the known names under their folded form. A name in any case will do."""
    known = spellings.get(text.casefold())
    if not known:
        raise InputError(f"No player is called {quoted(text)}.")
    return text if text in known else known[0]
