"""The model-made preflop ranges that ship with Runout, by table, seat and opener."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from engine.poker.library.charts import Chart, Colour, Group
from engine.poker.library.library import Library
from engine.poker.library.names import NamePath
from engine.poker.ranges import Range
from resources import resource_path

# In the order of acting before the flop.
_SEATS = {
    6: ("UTG", "HJ", "CO", "BTN", "SB", "BB"),
    9: ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"),
}
_POSITION_TEXT = re.compile(r"(\S+)(?: \(([2-9]|10)-max\))?")
_FROM_THE_BLINDS = ("BB", "SB", "BTN", "CO", "HJ", "LJ")
_FROM_THE_FIRST = ("UTG", "UTG+1", "UTG+2", "UTG+3", "UTG+4")


@dataclass(frozen=True)
class Position:
    table: int  # seats: 6 or 9
    name: str

    def __str__(self) -> str:
        """The form that `Seat.position` keeps."""
        return f"{self.name} ({self.table}-max)"

    @property
    def behind(self) -> int:
        """The players still to act. Seats with as many behind play alike at any table."""
        return self.table - 1 - _SEATS[self.table].index(self.name)


POSITIONS = {table: tuple(Position(table, name) for name in names) for table, names in _SEATS.items()}


@dataclass(frozen=True)
class Preset:
    position: Position
    opener: Position | None  # None when nobody has raised
    name: str
    chart: Chart

    @property
    def path(self) -> NamePath:
        """Its place in `shipped_library`."""
        folder = "Open" if self.opener is None else f"{self.position.name} facing an open"
        return (f"{self.position.table}-max", folder, self.name)

    @property
    def raises(self) -> Range:
        """The opening range, or the 3-bets against an opener."""
        return self.chart.groups[0].range

    @property
    def calls(self) -> Range:
        return Range.empty() if self.opener is None else self.chart.groups[1].range

    def fits(self, others: Iterable[Position]) -> bool:
        """Whether it can be this seat's part in a pot with players in those positions."""
        behind = {other.behind for other in others}
        if self.opener is not None:
            return self.opener.behind in behind
        if self.position.name == "BB":  # it raises first only over the small blind's limp
            return behind == {1}
        return any(each < self.position.behind for each in behind)


def read_position(text: str) -> Position | None:
    """From `BTN (9-max)`, or from `BTN` on the smallest table that has it. None for anything else.

    A seat that the library lacks, such as `LJ (6-max)` or `UTG (8-max)`, reads as the one with as many
    players behind it. Heads-up, the button plays as a small blind.
    """
    if not (found := _POSITION_TEXT.fullmatch(text)):
        return None
    name = found[1]
    if found[2] is None:
        return next((Position(table, name) for table, names in _SEATS.items() if name in names), None)
    players = int(found[2])
    seats = POSITIONS[6 if players <= 6 else 9]
    if name in _FROM_THE_BLINDS:
        behind = min(_FROM_THE_BLINDS.index(name), players - 1)
    elif name in _FROM_THE_FIRST:
        behind = min(players - 1 - _FROM_THE_FIRST.index(name), len(seats) - 1)
    else:
        return None
    return next((seat for seat in seats if seat.behind == behind), None)


@cache
def presets_for(position: Position) -> tuple[Preset, ...]:
    """Its opening range, then its answer to each earlier seat."""
    openers = (each for each in POSITIONS[position.table] if each.behind > position.behind)
    return (_opening(position), *(_answer(position, opener) for opener in openers))


def find_preset(position: Position, opener: Position | None = None) -> Preset | None:
    """None if the opener does not act before the position, at the same table."""
    return next((preset for preset in presets_for(position) if preset.opener == opener), None)


@cache
def shipped_library() -> Library:
    presets = [preset for seats in POSITIONS.values() for seat in seats for preset in presets_for(seat)]
    return Library((preset.path, preset.chart) for preset in presets)


def _opening(position: Position) -> Preset:
    chart = Chart((Group("Raise", Colour.RED, _texts(position)["open"]),))
    name = "BB v SB limp, 3.5 bb" if position.name == "BB" else f"{position.name} open, {_size(position)}"
    return Preset(position, None, name, chart)


def _answer(position: Position, opener: Position) -> Preset:
    texts, key = _texts(opener), _full_ring_name(position)
    raises, calls = texts[f"{key} 3-bet"], texts[f"{key} call"]
    chart = Chart((Group("3-bet", Colour.RED, raises), Group("Call", Colour.GREEN, calls)))
    return Preset(position, opener, f"{position.name} v {opener.name}, {_size(opener)}", chart)


def _size(opener: Position) -> str:
    return "3 bb" if opener.name == "SB" else "2.5 bb"


def _full_ring_name(position: Position) -> str:
    return _SEATS[9][-1 - position.behind]


def _texts(opener: Position) -> dict[str, str]:
    return _file()[_full_ring_name(opener)]


@cache
def _file() -> dict[str, dict[str, str]]:
    return tomllib.loads(resource_path("presets/cash-100bb.toml").read_text(encoding="utf-8"))
