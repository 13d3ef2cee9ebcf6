"""What is said of a hidden hand: its points, its shape and the lengths of its suits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from engine.decks.bridge.census import Census
from engine.decks.bridge.limits import HAND_SIZE, MOST_POINTS, SUIT_NAMES
from engine.errors import InputError, quoted
from engine.numbers import check_count

Bounds = tuple[int, int]  # both ends included
Pattern = tuple[int, ...]  # suit lengths, longest first

ANY_POINTS, ANY_LENGTH = (0, MOST_POINTS), (0, HAND_SIZE)
ANY_LENGTHS = (ANY_LENGTH, ANY_LENGTH, ANY_LENGTH, ANY_LENGTH)
PATTERNS = tuple(
    each[::-1] for each in combinations_with_replacement(range(HAND_SIZE + 1), 4) if sum(each) == HAND_SIZE
)
_BALANCED = frozenset({(4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2)})
SHAPES: dict[str, frozenset[Pattern]] = {
    "any": frozenset(PATTERNS),
    "balanced": _BALANCED,
    "semi-balanced": _BALANCED | {(5, 4, 2, 2), (6, 3, 2, 2)},
    "unbalanced": frozenset(PATTERNS) - _BALANCED,
}


@dataclass(frozen=True)
class Description:
    points: Bounds = ANY_POINTS
    shape: str = "any"  # a key of SHAPES, or a pattern such as 5-4-3-1
    lengths: Sequence[Bounds] = ANY_LENGTHS

    def __post_init__(self) -> None:
        _check_bounds(self.points, "points", MOST_POINTS)
        if len(self.lengths) != len(SUIT_NAMES):
            raise InputError(f"Lengths are given for {len(self.lengths)} suits: give four, spades first.")
        for bounds, name in zip(self.lengths, SUIT_NAMES, strict=True):
            _check_bounds(bounds, name, HAND_SIZE)

    def select(self, census: Census, who: str) -> Census:
        """The hands that fit. If there are none, the error says what `who` could hold."""
        fitting = self._with_shape(census, who)
        chosen = fitting.among(np.ones(len(fitting.lengths), np.bool_), *self.points)
        if not chosen.total:
            possible = [points for points, count in enumerate(fitting.by_points()) if count]
            shaped = "" if fitting.total == census.total else " with that shape"
            raise InputError(
                f"{who} cannot hold {bounds_text(self.points, MOST_POINTS)} points{shaped}: the cards "
                f"allow {bounds_text((possible[0], possible[-1]))}."
            )
        return chosen

    def _with_shape(self, census: Census, who: str) -> Census:
        lows, highs = np.array(self.lengths).T
        for bounds, name, column in zip(self.lengths, SUIT_NAMES, census.lengths.T, strict=True):
            if bounds[0] > column.max() or bounds[1] < column.min():
                raise InputError(
                    f"{who} cannot hold {bounds_text(bounds, HAND_SIZE)} {name}: the cards allow "
                    f"{bounds_text((column.min(), column.max()))}."
                )
        highs = np.minimum(highs, census.lengths.max(axis=0))
        if not lows.sum() <= HAND_SIZE <= highs.sum():
            total = f"at least {lows.sum()}" if lows.sum() > HAND_SIZE else f"at most {highs.sum()}"
            raise InputError(f"The suit lengths come to {total} cards: they must allow {HAND_SIZE}.")
        has_lengths = ((lows <= census.lengths) & (census.lengths <= highs)).all(axis=1)
        allowed, patterns = _patterns_of(self.shape), patterns_in(census)
        shapes = has_lengths & np.array([each in allowed for each in patterns])
        if not shapes.any():
            likeliest = patterns[int(np.argmax(census.hands.sum(axis=1) * has_lengths))]
            raise InputError(
                f"{who} cannot be {self.shape} with these cards and suit lengths: allow any shape, or one "
                f"such as {pattern_text(likeliest)}."
            )
        return census.among(shapes, *ANY_POINTS)


def patterns_in(census: Census) -> list[Pattern]:
    return list(map(tuple, np.sort(census.lengths)[:, ::-1].tolist()))


def pattern_text(pattern: Sequence[int]) -> str:
    return "-".join(map(str, pattern))


def bounds_text(bounds: Bounds, most: int | None = None) -> str:
    """`5`, `15–17`, or `12+` when it reaches `most`."""
    low, high = bounds
    return str(low) if low == high else f"{low}+" if high == most else f"{low}–{high}"


def _patterns_of(shape: str) -> frozenset[Pattern]:
    name = shape.strip().lower()
    if name in SHAPES:
        return SHAPES[name]
    if match := re.fullmatch(r"(\d)(\d)(\d)(\d)|(\d\d?)[-– ](\d\d?)[-– ](\d\d?)[-– ](\d\d?)", name):
        pattern = tuple(sorted((int(each) for each in match.groups() if each), reverse=True))
        if pattern in PATTERNS:
            return frozenset({pattern})
    raise InputError(
        f"{quoted(shape)} is not a shape: use {', '.join(SHAPES)}, or four lengths that come to "
        f"{HAND_SIZE}, such as 5-4-3-1."
    )


def _check_bounds(bounds: Bounds, name: str, most: int) -> None:
    check_count(bounds[0], name=f"The least number of {name}", highest=most)
    check_count(bounds[1], name=f"The greatest number of {name}", lowest=bounds[0], highest=most)
