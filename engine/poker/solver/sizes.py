"""Bet and raise sizes, and their text."""

import math
import re
import unicodedata
from dataclasses import dataclass

from engine.errors import AmountError, quoted


@dataclass(frozen=True)
class Multiple:
    """A raise to so many times the bet or raise that is faced."""

    times: float


# Shares of the pot: 0.5 is half. A raise puts in the call, and then that share of the pot after calling.
Sizes = tuple[float, ...]
Raises = tuple[float | Multiple, ...]

ALL_IN = math.inf
DEFAULT_BETS, DEFAULT_RAISES = "50,100", "100"
MAX_SIZES = 8
MAX_SIZES_TEXT = 200  # characters
_SMALLEST, _LEAST_MULTIPLE, _LARGEST = 0.01, 1.1, 1000.0

_WORDS = {"allin": ALL_IN, "ai": ALL_IN, "a": ALL_IN, "jam": ALL_IN, "shove": ALL_IN, "pot": 1.0}
_NOTHING = ("none", "no", "-")
_NUMBER = r"\d+\.?\d*|\.\d+"
_PERCENT = re.compile(rf"({_NUMBER})%?")
_MULTIPLE = re.compile(rf"({_NUMBER})x|x({_NUMBER})")
_POTS = re.compile(rf"({_NUMBER})xpot")
_FRACTION = re.compile(r"([1-9])/([1-9]|10)")
# 33,3 and 2,25x are one size each, and 50,100 and 50,3x two, unless semicolons part the sizes.
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(\d+(?=,\d(?![\dx]|[,.]\d))|\d(?=,\d\d?x)),")
_DECIMAL_COMMA_AMONG_SEMICOLONS = re.compile(r"(\d),(?=\d)")


@dataclass(frozen=True)
class Sizing:
    """What one player may bet and raise on one street. Checking, calling and folding are always open."""

    bets: Sizes = (0.5, 1.0)
    raises: Raises = (1.0,)

    def __post_init__(self) -> None:
        _check_sizes(self.bets, "Bet sizes")
        _check_sizes(self.raises, "Raise sizes")


def parse_sizes(text: str, *, name: str = "Sizes") -> Sizes:
    """`33, 75%, allin`, `1/2 pot`, `2x pot`, or `none` as is blank text. Sorted. Raises AmountError."""
    sizes = _parse(text, name, "percentages of the pot")
    shares = tuple(size for size in sizes if not isinstance(size, Multiple))
    if shares != sizes:
        raise AmountError(f"{name} cannot be multiples, as no bet is faced: twice the pot is 200.")
    return shares


def parse_raises(text: str, *, name: str = "Raises") -> Raises:
    """As `parse_sizes`, with multiples such as `2.5x`, which come first."""
    return _parse(text, name, "multiples such as 2.5x, percentages of the pot")


def format_sizes(sizes: Raises) -> str:
    """Text that reads back as the same sizes."""
    return ", ".join(map(_size_text, sizes)) or "none"


def _size_text(size: float | Multiple) -> str:
    if isinstance(size, Multiple):
        return f"{size.times:.10g}x"
    return "allin" if size == ALL_IN else f"{100 * size:.10g}"


def _parse(text: str, name: str, forms: str) -> Raises:
    if len(text) > MAX_SIZES_TEXT:
        raise AmountError(f"{name} are limited to {MAX_SIZES_TEXT} characters.")
    words = _words_of(text)
    if len(words) == 1 and words[0] in _NOTHING:
        return ()
    read = {_read_size(word, name, forms) for word in words}
    sizes = tuple(sorted(read, key=lambda size: (0, size.times) if isinstance(size, Multiple) else (1, size)))
    _check_sizes(sizes, name)
    return sizes


def _words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold().replace("⁄", "/").replace("×", "x")
    text = re.sub(r"all[\s_‐–-]*in", "allin", text)
    text = re.sub(r"\s+(%|x(?![\d.]))", r"\1", text)
    text = re.sub(r"x ?(?:the )?pot", "xpot", text)
    text = re.sub(r"(%|/\d+) ?(?:of )?(?:the )?pot", r"\1", text)
    comma = _DECIMAL_COMMA_AMONG_SEMICOLONS if ";" in text else _DECIMAL_COMMA
    return re.findall(r"[^\s,;|]+", comma.sub(r"\1.", text))


def _read_size(word: str, name: str, forms: str) -> float | Multiple:
    if word in _WORDS:
        return _WORDS[word]
    if match := _PERCENT.fullmatch(word):
        return float(match[1]) / 100
    if match := _FRACTION.fullmatch(word):
        return int(match[1]) / int(match[2])
    if match := _POTS.fullmatch(word):
        return float(match[1])
    if match := _MULTIPLE.fullmatch(word):
        return Multiple(float(match[1] or match[2]))
    if word in _NOTHING:
        raise AmountError(f"{name} cannot hold both {quoted(word)} and a size.")
    raise AmountError(f"{name} are {forms}, allin or none, not {quoted(word)}.")


def _check_sizes(sizes: Raises, name: str) -> None:
    if len(sizes) > MAX_SIZES:
        raise AmountError(f"{name} are limited to {MAX_SIZES}, not {len(sizes)}.")
    for size in sizes:
        if isinstance(size, Multiple):
            if not _LEAST_MULTIPLE <= size.times <= _LARGEST:
                raise AmountError(
                    f"{name} must be from {_LEAST_MULTIPLE}x to {_LARGEST:,.0f}x, not {size.times:g}x."
                )
        elif size != ALL_IN and not _SMALLEST <= size <= _LARGEST:
            raise AmountError(
                f"{name} must be from {_SMALLEST:.0%} to {_LARGEST:,.0%} of the pot, not {100 * size:g}%: "
                "half the pot is 50."
            )
