"""A small field for a count of cards, turns or outs."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PySide6.QtCore import Qt

from app.widgets.amount_field import AmountField
from engine.decks import MAX_DECK_SIZE
from engine.numbers import read_count, read_number

_DIGIT_WIDTH, _PADDING = 8, 18  # pixels


class CountField(AmountField):
    """`apply(count, gesture)` gets a whole number, or with `fractional` one such as 7.5. With `blank`, an
    empty field stands for None, and shows that word. `name` opens a refusal, as "The turn" does.
    """

    def __init__(
        self,
        name: str,
        apply: Callable[[Any, object], None],
        tip: str,
        *,
        lowest: int = 0,
        highest: int = MAX_DECK_SIZE,
        blank: str = "",
        fractional: bool = False,
    ) -> None:
        super().__init__(name, self._take, tip=tip, placeholder=blank)
        self.lowest, self.highest = lowest, highest
        self._give = apply
        self._read_number = read_number if fractional else read_count
        self._fewest_digits = 4 if fractional else 2
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.textChanged.connect(self._fit)
        self._fit()

    def show_count(self, count: float | None) -> None:
        self.show_value("" if count is None else np.format_float_positional(count, trim="-"))

    def _take(self, text: str, gesture: object) -> None:
        if self.placeholderText() and not text.strip():
            self._give(None, gesture)
        else:
            name = self.accessibleName()
            self._give(self._read_number(text, name=name, lowest=self.lowest, highest=self.highest), gesture)

    def _fit(self) -> None:
        digits = min(max(len(self.text() or self.placeholderText()), self._fewest_digits), 6)
        self.setFixedWidth(_PADDING + digits * _DIGIT_WIDTH)
