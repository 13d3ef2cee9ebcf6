"""Where the dealer ends, before or after the peek."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from app.pages.blackjack.dealer_chart import DealerChart
from app.shell.glossary import explain
from app.widgets.controls import Panel, Switch, column, paragraph, row, title
from app.widgets.figures import percent
from app.widgets.veil import Veil
from engine.blackjack import DealerResult, Rules


class DealerPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[DealerResult, Rules, Sequence[int], int] | None = None
        tip = explain("dealer_peek")
        self.moment = Switch("Dealer's totals", [("After the peek", tip), ("Before", tip)])
        self.chart, self.note = DealerChart(), paragraph(tip=tip)
        self.content = QWidget()
        heading = row(title("Dealer ends on", tip=explain("dealer_totals")), None, self.moment)
        layout = column(heading, self.chart, self.note)
        layout.setStretch(1, 1)
        self.content.setLayout(layout)
        self.fill(self.content)
        self.veil = Veil(self.content)
        self.moment.chosen.connect(self._draw)

    def show_result(self, result: DealerResult, rules: Rules, hand: Sequence[int], hands: int) -> None:
        self._shown = (result, rules, hand, hands)
        self._draw()

    def _draw(self) -> None:
        if self._shown is None:
            return
        result, rules, hand, hands = self._shown
        totals, blackjack = result.totals, result.totals["blackjack"]
        after_peek = result.after_peek if rules.peek and blackjack else None
        self.moment.setVisible(after_peek is not None)
        if after_peek is not None and self.moment.index == 0:
            totals = after_peek
            note = f"The peek is counted: it has ruled out a blackjack ({percent(blackjack)} before it)."
        elif not blackjack:
            note = "No blackjack is possible, so a peek changes nothing."
        elif rules.peek:
            note = "The peek is not counted: the dealer may have a blackjack (BJ)."
        else:
            note = "There is no hole card to peek at, so a blackjack (BJ) may still come."
        self.chart.show_totals(totals, hand, hands)
        self.note.setText(note)
