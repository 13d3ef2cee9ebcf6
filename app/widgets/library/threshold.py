"""The hands of a heatmap on one side of an equity threshold."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.shell.glossary import explain
from app.shell.library import LibraryStore
from app.shell.menus import literal
from app.widgets.controls import Label, Slider, Switch, button, row, title
from app.widgets.figures import combo_count, percent
from app.widgets.heatmap import Heat
from app.widgets.library.saving import Popup, SaveForm
from engine.poker import CELL_COMBOS, CELL_OF_COMBO, ComboMask, Range, format_range

_FOLLOW_INTERVAL = 150  # milliseconds; a sampled heatmap goes on improving
_ROUNDING = 1e-12  # an even split is at 50%, whatever the order of its sums


def combos_past(heat: Heat, threshold: float, *, above: bool, by_cell: bool) -> ComboMask:
    """Above includes the threshold and below does not, so the two share out the hands that have equity."""
    equities = heat.breakdown.equities
    if by_cell:
        cells = (heat.breakdown.given(combos) for combos in CELL_COMBOS)
        equities = np.array([cell.equity if cell else np.nan for cell in cells])[CELL_OF_COMBO]
    edge = threshold - _ROUNDING
    return (equities >= edge if above else equities < edge) & (heat.held.weights > 0)


class ThresholdPopup(Popup):
    given = Signal(object)  # the ComboMask of the hands kept

    def __init__(
        self, anchor: QWidget, store: LibraryStore, heat: Callable[[], Heat | None], *, holder: str, hero: str
    ) -> None:
        """The map shows the hands of `holder`, and the equity of `hero`."""
        super().__init__(anchor)
        self._heat, self._holder, self._hero = heat, holder, hero
        self._shown: Heat | None = None
        tip = explain("equity_threshold")
        self.side = Switch("Side of the threshold", (("At or above", tip), ("Below", tip)))
        self.unit = Switch("Judged by", (("Combos", tip), ("Cells", tip)))
        self.threshold = Slider("Equity", tip, low=0, high=100)
        self.threshold.handle.setValue(50)
        self.rule, self.count = Label(tone="muted", size=11), Label()
        self.rule.setWordWrap(True)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("Hands kept")
        self.text.setFixedHeight(64)
        self.form = SaveForm(store, self.hands)
        self.give = button(literal(f"Give to {holder}"), "Make these hands the player's range.", self._give)
        for signal in (self.side.chosen, self.unit.chosen, self.threshold.moved):
            signal.connect(self._refresh)
        self.form.saved.connect(self.close_saying)
        timer = QTimer(self, interval=_FOLLOW_INTERVAL)
        timer.timeout.connect(self._follow)
        timer.start()
        self._refresh()
        choices, outcome = row(self.side, None, self.unit), row(self.count, None, self.give)
        heading = title("Hands by equity", tip=tip)
        self.open_with(heading, choices, self.threshold, self.rule, self.text, outcome, self.form)
        self.threshold.handle.setFocus()

    def hands(self) -> Range | None:
        """None while the heatmap is stale, or if no hand passes."""
        heat = self._heat()
        return (Range(heat.held.weights * self._kept(heat)) or None) if heat else None

    def _kept(self, heat: Heat) -> ComboMask:
        threshold = self.threshold.handle.value() / 100
        return combos_past(heat, threshold, above=self.side.index == 0, by_cell=self.unit.index == 1)

    def _follow(self) -> None:
        if self._heat() is not self._shown:
            self._refresh()

    def _refresh(self) -> None:
        heat = self._shown = self._heat()
        hands, threshold = self.hands(), percent(self.threshold.handle.value() / 100, 0)
        bound = f"{'under' if self.side.index else 'at least'} {threshold}"
        self.threshold.reading.setText(threshold)
        self.form.suggest(f"{self._holder}'s hands, {self._hero}'s equity {bound}")
        self.text.setPlainText(format_range(hands) if hands else "")
        self.give.setEnabled(hands is not None)
        self.form.save.setEnabled(hands is not None)
        rule = f"{self._holder}'s hands where {self._hero}'s equity is {bound}."
        if heat is None:
            self.rule.setText(rule)
            self.count.say("No result yet", "muted")
            return
        sampled = "Sampled: hands near the threshold may fall on either side."
        self.rule.setText(f"{rule} {'Exact.' if heat.breakdown.moments is None else sampled}")
        total = (heat.held if self.unit.index else heat.live).weight
        self.count.say(f"{combo_count(hands.weight if hands else 0)} of {combo_count(total)} combos")

    def _give(self) -> None:
        if heat := self._heat():
            self.close()
            self.given.emit(self._kept(heat))
