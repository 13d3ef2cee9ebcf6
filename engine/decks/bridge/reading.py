"""Ranges of points or cards, and chances, as people type them."""

import re
from fractions import Fraction

from engine.decks.bridge.description import Bounds
from engine.errors import InputError, quoted
from engine.numbers import MAX_NUMBER_TEXT, read_count, share_in

_RANGE = re.compile(r"(\S+?)\s*(?:[-–—−…]|\.\.|to)\s*(\d\S*)")
_AT_LEAST = re.compile(r"(?:>=|≥)(.+)|(.+?)(?:\+|or more)")
_AT_MOST = re.compile(r"(?:<=|≤)(.+)|(.+?)or (?:fewer|less)")


def read_bounds(text: str, *, name: str, highest: int) -> Bounds:
    """`15-17`, `12+`, `<=7` or `5`. Nothing, or `any`, is every count up to `highest`."""

    def count(part: str) -> int:
        return read_count(part, name=name, highest=highest)

    plain = text.strip().lower()
    if plain in ("", "any"):
        return 0, highest
    if len(plain) <= MAX_NUMBER_TEXT:
        if match := _AT_LEAST.fullmatch(plain):
            return count(match[1] or match[2]), highest
        if match := _AT_MOST.fullmatch(plain):
            return 0, count(match[1] or match[2])
        if match := _RANGE.fullmatch(plain):
            low, high = sorted(map(count, match.groups()))
            return low, high
    return count(text), count(text)


def read_percent(text: str, *, name: str) -> Fraction:
    """`40`, `37,5%`, `3/8` or `1 in 3`. A bare number is a percentage."""
    chance = share_in(text, bare_is_percent=True)
    if chance is None or not 0 <= chance <= 1:
        raise InputError(f"{name} must be from 0% to 100%, or a fraction such as 3/8, not {quoted(text)}.")
    return chance.limit_denominator(10**18)  # so that it can be written within an entry's length


def percent_entry(chance: Fraction) -> str:
    """Text that `read_percent` reads back exactly."""
    if (chance * 10**6).denominator == 1:
        return f"{float(100 * chance):.4f}".rstrip("0").rstrip(".") + "%"
    return str(chance)
