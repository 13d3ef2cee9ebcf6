"""Running winnings, hand by hand."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from app.pages.hands.results.wording import signed
from app.shell.glossary import plain_tooltip
from app.shell.theme import tokens
from app.widgets.export import Rows
from app.widgets.figures import counted
from app.widgets.plot import Plot
from app.widgets.ticks import round_ticks
from engine.histories.statistics import Winnings


class WinningsPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Winnings by hand")
        self.actual: Winnings | None = None
        self.adjusted: Winnings | None = None
        self.unit = ""

    def show_winnings(self, actual: Winnings, adjusted: Winnings | None, unit: str) -> None:
        if (actual, adjusted, unit) != (self.actual, self.adjusted, self.unit):
            self.actual, self.adjusted, self.unit = actual, adjusted, unit
            self.redraw()

    def draw(self) -> None:
        if self.actual is None:
            return
        self.canvas.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        look, hands = tokens(), len(self.actual.running) - 1
        lines = [
            (each, colour)
            for each, colour in ((self.adjusted, look.warning), (self.actual, look.accent))
            if each
        ]
        low, high = min(each.running.min() for each, _ in lines), max(each.running.max() for each, _ in lines)
        room = 0.06 * (high - low) or 1
        self.set_axes(
            x=(-0.01 * hands, 1.03 * hands),
            y=(low - room, high + room),
            x_ticks=round_ticks(0, hands, self.width() // 80, least_step=1),
            y_ticks=round_ticks(low - room, high + room, self.height() // 45),
        )
        self.canvas.getAxis("left").setWidth(46)
        self.add_line((0, hands), (0, 0), look.faint, width=1)
        self.add_note(1.03 * hands, low - room, "Hands", look.muted, (1, 1))
        for winnings, colour in lines:
            places = winnings.outline()
            # Qt takes far longer over a jagged line that is wider than a pixel.
            width = 2 if hands <= 500 else 1
            self.add_line(places.tolist(), winnings.running[places].tolist(), colour, width=width)

    def describe(self, hands: int) -> str:
        lines = (("Won", self.actual), ("All-in adjusted", self.adjusted))
        totals = (
            f"{name}: {signed(each.running[hands], self.unit)} {self.unit}" for name, each in lines if each
        )
        return "\n".join((f"After {counted(hands, 'hand')}", *totals))

    def rows(self) -> Rows:
        lines = {"won": self.actual, "adjusted": self.adjusted}
        columns = {
            f"{name}_{self.unit}": each.running.round(4).tolist() for name, each in lines.items() if each
        }
        return [
            ("hands", *columns),
            *((hands, *row) for hands, row in enumerate(zip(*columns.values(), strict=True))),
        ]

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.actual and self.canvas and not self.veil.is_down:
            hands = min(max(round(self.data_at(event.pos())[0]), 0), len(self.actual.running) - 1)
            QToolTip.showText(event.globalPos(), plain_tooltip(self.describe(hands)), self)
            return True
        return super().event(event)
