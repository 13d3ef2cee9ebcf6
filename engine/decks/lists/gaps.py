"""Which blank line, if any, ends the main deck.

MTGO marks the sideboard with nothing else, but people also leave blank rows between kinds of card, by
accident, or after every line. So the choice rests on the size of the deck that it would leave.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.decks.lists.reading import Entry, Gap

_USUAL_SIZES = (40, 60, 80, 99, 100)
_FULL_SIDEBOARD = 15
_COMMANDER_DECK = 100  # with its one or two commanders
_NEAR = 2  # cards


@dataclass(frozen=True)
class _Break:
    line: int
    rows: int
    above: int  # cards
    below: int
    lines_below: int

    @property
    def is_commander(self) -> bool:
        return self.above + self.below == _COMMANDER_DECK and self.below == self.lines_below <= 2


def find_gap(entries: Sequence[Entry], filled: set[int], headed: set[int], *, is_magic: bool) -> Gap | None:
    """`filled` numbers the lines that are not blank, and `headed` those that head a kind of card.

    A list that is not known to be Magic is divided only if it looks just like one.
    """
    breaks = _breaks(entries, filled, headed)
    if not breaks:
        return None
    total = breaks[0].above + breaks[0].below
    is_spaced_out = len(breaks) > 2 and len(breaks) == len(entries) - 1
    if not is_spaced_out and breaks[-1].is_commander and (is_magic or len(entries) > 50):
        return Gap(breaks[-1].line, breaks[-1].below, "commander")
    likely = [each for each in breaks if each.below <= _FULL_SIDEBOARD or _oddness(each.above) <= _NEAR]
    best = min(
        likely or breaks, key=lambda each: (_oddness(each.above), each.below > _FULL_SIDEBOARD, -each.rows)
    )
    is_plain_case = best.above == 60 and best.below <= _FULL_SIDEBOARD and len(entries) >= 10
    is_better = bool(likely) and _oddness(best.above) < _oddness(total)
    if is_plain_case or (is_magic and is_better and not (is_spaced_out and _oddness(best.above))):
        return Gap(best.line, best.below, "sideboard")
    if is_spaced_out:
        return None
    offered = max(breaks, key=lambda each: (each.rows, each.line))
    return Gap(offered.line, offered.below, "main")


def _breaks(entries: Sequence[Entry], filled: set[int], headed: set[int]) -> list[_Break]:
    """Runs of blank rows with a card on each side. If every line has one, only the longer runs count."""
    total = sum(entry.card.count for entry in entries)
    above, breaks, neighbours = 0, [], 0
    for index, (upper, lower) in enumerate(pairwise(entries), start=1):
        above += upper.card.count
        between = range(upper.line + 1, lower.line)
        if headed.isdisjoint(between):
            neighbours += 1
            if between and (blank := [line for line in between if line not in filled]):
                breaks.append(_Break(blank[0], len(blank), above, total - above, len(entries) - index))
    if len(breaks) < neighbours:
        return breaks
    spacing = min((each.rows for each in breaks), default=0)
    return [each for each in breaks if each.rows > spacing] or breaks


def _oddness(size: int) -> int:
    return min(abs(size - usual) for usual in _USUAL_SIZES)
