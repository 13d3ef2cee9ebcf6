"""Chances and payoffs as people type them, read with no rounding."""

import re
from fractions import Fraction

from engine.errors import InputError, quoted
from engine.numbers import number_in, ratio_in, regular, share_in

MAX_PAYOFF = 10**15

_PAYOFF = re.compile(r"([+-]?) ?[$€£¥₹]? ?([+-]?)(.+?) ?([km]?) ?[$€£¥₹]?")
_SUFFIXES = {"": 1, "k": 10**3, "m": 10**6}


def read_chance(text: str) -> Fraction:
    """`25%`, `0.25`, `1/4` or `1 in 4`. Raises InputError."""
    chance, entered = share_in(text), quoted(text.strip())
    if chance is None:
        raise InputError(f"A chance must be like 25%, 1/4 or 1 in 4, not {entered}.")
    if 1 < chance <= 100 and number_in(text, is_small=True) is not None:
        raise InputError(f"A chance of {entered} is over 1: for a percentage, type {regular(text)}%.")
    if not 0 <= chance <= 1:
        raise InputError(f"A chance must be from 0% to 100%, not {entered}.")
    return chance


def read_payoff(text: str) -> Fraction:
    """`35`, `-2,5`, `$1,250.50`, `1.5k` or `3/2`. Raises InputError."""
    match, entered, size = _PAYOFF.fullmatch(regular(text)), quoted(text.strip()), None
    if match and not (match[1] and match[2]) and match[3][0] not in "+-":
        size = ratio_in(match[3]) if "/" in match[3] else number_in(match[3])
    if match is None or size is None:
        raise InputError(f"A payoff must be a number, such as 35, -1 or 2.5, not {entered}.")
    if (size := size * _SUFFIXES[match[4]]) > MAX_PAYOFF:
        raise InputError(f"A payoff must lie within ±{MAX_PAYOFF:,}, not {entered}.")
    return -size if "-" in match[1] + match[2] else size
