"""Made hands above draws, as two lists that share the height by their lengths."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from app.shell.glossary import explain
from app.shell.theme import HeatColours
from app.widgets.bar_list import Bar, BarList, Figure
from app.widgets.controls import Label, column
from app.widgets.veil import Veil


class ClassLists(QWidget):
    def __init__(self, figures: Sequence[Figure]) -> None:
        super().__init__()
        self.made, self.draws = BarList("Made hands", figures), BarList("Draws", figures)
        self.made_title = Label("Made hands", bold=True, tip=explain("hand_classes"))
        self.draws_title = Label("Draws", bold=True, tip=explain("draws"))
        draws_heading = self.draws.heading(self.draws_title)
        draws_heading.setContentsMargins(0, 6, 0, 0)
        self._layout = column(
            self.made.heading(self.made_title), self.made, draws_heading, self.draws, None, spacing=2
        )
        self.setLayout(self._layout)
        self.veil = Veil(self)

    def show_bars(
        self, made: Sequence[Bar], draws: Sequence[Bar], colours: HeatColours, *, boxes: bool = False
    ) -> None:
        for bars, shown in ((self.made, made), (self.draws, draws)):
            bars.show_bars(shown, colours, boxes=boxes)
            bars.leave_room_for([bar.label for bar in (*made, *draws)])
            bars.fit_rows()
            self._layout.setStretchFactor(bars, 100 * len(shown))
        self.draws_title.setText("Draws" if draws else "No draws")
        for heading in self.draws.headings:
            heading.setVisible(bool(draws))
