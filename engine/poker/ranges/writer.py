"""Writes a range as short text that reads back to the same weights."""

import re
from collections.abc import Iterator
from decimal import Decimal
from enum import StrEnum
from functools import cache
from itertools import combinations, groupby

import numpy as np

from engine.errors import InputError, quoted
from engine.poker.combos import (
    CELL_COMBOS,
    CELL_OF_COMBO,
    COMBO_COUNT,
    Cell,
    cell_name,
    cell_totals,
    combo_name,
)
from engine.poker.game import HOLDEM, Game
from engine.poker.ranges.range import Range

Term = tuple[str, float]  # hands and their weight

# The rows of cells that a run can cover, each from its strongest hand down: pairs, suited, offsuit.
_LINES = (
    [14 * row for row in range(13)],
    *([13 * high + low for low in range(high + 1, 13)] for high in range(12)),
    *([13 * low + high for low in range(high + 1, 13)] for high in range(12)),
)
_COMBOS_OF_CELL: list[list[int]] = [combos.tolist() for combos in CELL_COMBOS]
_FIRST_OF_OWN_CELL = np.array([combos[0] for combos in CELL_COMBOS])[CELL_OF_COMBO]
_COMBO_NAMES = [combo_name(combo) for combo in range(COMBO_COUNT)]
_LONGEST_NUMBER = 24  # characters; a longer one takes an exponent
_PLAIN_TERM = re.compile(r"([^:]+)(?::(0\.[0-9]{1,22}))?")


class RangeStyle(StrEnum):
    PLAIN = "plain"  # QQ+, AKs:0.5
    FLOPZILLA = "flopzilla"  # AA-QQ,[50]AKs[/50]


def format_range(range: Range, *, style: str = "plain", game: Game = HOLDEM) -> str:
    """The game's part of a range as text: "" if that is empty, and in the plain style `random` if full."""
    if style not in tuple(RangeStyle):
        raise InputError(f"Unknown style {quoted(str(style))}: choose from {', '.join(RangeStyle)}.")
    range = range.in_game(game)
    if style == RangeStyle.FLOPZILLA:
        return _flopzilla_text(range)
    if range == Range.full().in_game(game):
        return "random"
    return ", ".join(
        hands if weight == 1 else f"{hands}:{_number_text(weight)}"
        for hands, weight in _terms(range, plus=True)
    )


def read_written(text: str) -> Range | None:
    """The range if the text has only such terms as the plain style writes, else None.

    Studies hold many ranges with a weight per combo, which this reads far sooner than the full grammar.
    """
    terms = text.split(", ", COMBO_COUNT)
    weights = [0.0] * COMBO_COUNT
    for term in terms:
        match = _PLAIN_TERM.fullmatch(term)
        if not match or (combos := _combos_by_name().get(match[1])) is None:
            return None
        for combo in combos:
            weights[combo] = float(match[2] or 1)
    return Range(np.array(weights))


@cache
def _combos_by_name() -> dict[str, list[int]]:
    named = {name: [combo] for combo, name in enumerate(_COMBO_NAMES)}
    for line in _LINES:
        for start, end in combinations(range(len(line) + 1), 2):
            run = line[start:end]
            named[_run_text(run, plus=start == 0)] = [
                combo for cell in run for combo in _COMBOS_OF_CELL[cell]
            ]
    return named


def _flopzilla_text(range: Range) -> str:
    by_weight: dict[float, list[str]] = {}
    for hands, weight in _terms(range, plus=False):
        by_weight.setdefault(weight, []).append(hands)
    blocks = []
    for weight in sorted(by_weight, reverse=True):
        hands, percent = ",".join(by_weight[weight]), _number_text(weight, shift=2)
        blocks.append(hands if weight == 1 else f"[{percent}]{hands}[/{percent}]")
    return ",".join(blocks)


def _terms(range: Range, *, plus: bool) -> Iterator[Term]:
    """Runs of whole cells, then the single combos of the cells whose weights differ."""
    weights: list[float] = range.weights.tolist()
    is_mixed: list[bool] = (cell_totals(range.weights != range.weights[_FIRST_OF_OWN_CELL]) > 0).tolist()
    single_combos: list[int] = []

    def cell_weight(cell: Cell) -> float | None:
        return None if is_mixed[cell] else weights[_COMBOS_OF_CELL[cell][0]]

    for line in _LINES:
        for weight, cells in groupby(line, cell_weight):
            run = list(cells)
            if weight is None:
                single_combos += (combo for cell in run for combo in _COMBOS_OF_CELL[cell])
            elif weight > 0:
                yield _run_text(run, plus=plus and run[0] == line[0]), weight
    yield from ((_COMBO_NAMES[combo], weights[combo]) for combo in single_combos if weights[combo] > 0)


def _run_text(run: list[Cell], *, plus: bool) -> str:
    first, last = cell_name(run[0]), cell_name(run[-1])
    if len(run) == 1:
        return first
    return f"{last}+" if plus else f"{first}-{last}"


def _number_text(weight: float, *, shift: int = 0) -> str:
    """The fewest digits that read back to the weight, with the point moved `shift` places to the right."""
    value = Decimal(repr(weight)).scaleb(shift)
    text = f"{value:f}"
    return text if len(text) <= _LONGEST_NUMBER else f"{value:e}"
