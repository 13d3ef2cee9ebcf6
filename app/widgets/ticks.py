"""Round numbers for a plot's axis."""

import math

from app.widgets.figures import true_minus
from app.widgets.plot import Ticks

_SIZES = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))
_HALF_LABEL, _BOTTOM_AXIS = 7, 24  # pixels


def round_ticks(low: float, high: float, most: int, *, least_step: float = 0) -> Ticks:
    rough = max((high - low) / max(most, 2), least_step)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    places = range(math.ceil(low / step), math.floor(high / step) + 1)
    return [(place * step, _compact(place * step)) for place in places]


def level_ticks(low: float, high: float, height: int, spacing: int) -> Ticks:
    """For the left axis of a plot this many pixels high, with none so near an end that its label is cut."""
    clear = (high - low) * min(_HALF_LABEL / max(height - _BOTTOM_AXIS, 1), 0.1)
    return round_ticks(low + clear, high - clear, height // spacing)


def _compact(number: float) -> str:
    size, suffix = next((each for each in _SIZES if abs(number) >= each[0]), (1, ""))
    return true_minus(f"{number / size:.4g}{suffix}")
