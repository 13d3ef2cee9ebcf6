"""The outcomes that are asked for: exactly, at least, at most or between."""

import re
import unicodedata
from dataclasses import dataclass

from engine.decks.counts import check_count, read_count
from engine.errors import InputError, quoted
from engine.numbers import MAX_NUMBER_TEXT

_DASHES = str.maketrans("‐‑‒–—−", "------")
_BETWEEN = re.compile(r"(.+?)(?:-|\.\.|\bto\b)(.+)")
_NAME = "The number wanted"


@dataclass(frozen=True)
class Wanted:
    """From `low` to `high`, both included. None has no end."""

    low: int
    high: int | None

    def __post_init__(self) -> None:
        check_count(self.low, name=_NAME)
        if self.high is not None and check_count(self.high, name=_NAME) < self.low:
            raise InputError(
                f"Nothing lies from {self.low:,} up to {self.high:,}: "
                f"ask for {self.high:,} to {self.low:,} instead."
            )

    def __contains__(self, outcome: int) -> bool:
        return self.low <= outcome and (self.high is None or outcome <= self.high)

    def __str__(self) -> str:
        if self.high is None:
            return f"at least {self.low:,}"
        if self.low == self.high:
            return f"exactly {self.low:,}"
        return f"{self.low:,} to {self.high:,}" if self.low else f"at most {self.high:,}"

    def within(self, first: int, last: int) -> range:
        return range(max(self.low, first), (last if self.high is None else min(self.high, last)) + 1)

    def overlaps(self, other: "Wanted") -> bool:
        return self.low in other or other.low in self


def read_wanted(text: str) -> Wanted:
    """`2`, `1+` or `2-5`. Raises InputError."""
    entered = text.strip()
    if len(entered) > MAX_NUMBER_TEXT or not any(sign.isalnum() for sign in entered):
        raise InputError(f"{_NAME} must be like 2, 1+ or 2-5, not {quoted(entered)}.")
    if unicodedata.normalize("NFKC", entered[-1]) == "+":
        return Wanted(read_count(entered[:-1], name=_NAME), None)
    if between := _BETWEEN.fullmatch(entered.translate(_DASHES).lower()):
        return Wanted(read_count(between[1], name=_NAME), read_count(between[2], name=_NAME))
    if not entered.replace(" ", "").replace(",", "").replace(".", "").isalnum():
        raise InputError(f"{_NAME} must be like 2, 1+ or 2-5, not {quoted(entered)}.")
    count = read_count(entered, name=_NAME)
    return Wanted(count, count)
