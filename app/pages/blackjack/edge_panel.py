"""The edge on the next round, for the shoe as it stands."""

from PySide6.QtWidgets import QWidget

from app.pages.blackjack.model import BlackjackModel
from app.pages.blackjack.requests import ShoeRequest
from app.pages.blackjack.upcard_bars import UpcardBars
from app.pages.blackjack.wording import edge_text
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Services
from app.widgets.controls import Label, Panel, column, paragraph, row, title
from app.widgets.export import Export
from app.widgets.figures import gain_tone
from app.widgets.veil import Veil
from engine.blackjack import Analysis


class EdgePanel(Panel):
    def __init__(self, services: Services, model: BlackjackModel) -> None:
        super().__init__()
        self._model = model
        tip = explain("blackjack_edge")
        self.figure, self.meaning = Label(size=26, bold=True, tip=tip), paragraph(tip=tip)
        self.figure.setAccessibleName("Your edge")
        self.upcards, content = UpcardBars(), QWidget()
        caption = Label("By the dealer's upcard, in %", tone="muted", size=11, tip=explain("upcard_edge"))
        caption.setContentsMargins(0, 6, 0, 0)
        content.setLayout(column(self.figure, self.meaning, caption, self.upcards, spacing=2))
        Export(content, "Edge by upcard", services.notices, self.upcards.rows)
        self._method = Label("Exact", tone="muted", size=11, tip=explain("exact"))
        self.fill(
            row(title("Your edge on the next round", tip=tip), None, self._method), content, spacing=2
        ).setStretch(1, 1)
        self.veil = Veil(content)
        self._analysis: Computation[Analysis] = Computation(services.jobs, self)
        self._analysis.changed.connect(self._show)
        model.changed.connect(self._ask)
        self._ask()

    @property
    def edge(self) -> float | None:
        result = self._analysis.state.result
        return None if result is None else result.overall_ev

    def _ask(self) -> None:
        model = self._model
        self._analysis.ask(None if model.remaining is None else ShoeRequest(model.rules, model.remaining))
        self._show()

    def _show(self) -> None:
        self._method.setVisible(not (self._model.error or self._analysis.state.error))
        if self._model.error:
            self.veil.explain("The cards seen do not fit this shoe.")
            return
        self.veil.follow(self._analysis.state)
        if analysis := self._analysis.state.result:
            edge = analysis.overall_ev
            self.upcards.show_analysis(analysis)
            self.figure.say(edge_text(edge), gain_tone(edge))
            self.meaning.setText(
                f"You {'win' if edge > 0 else 'lose'} {abs(100 * edge):.2f} for each 100 bet, on average, "
                "with the best play for the cards left and no insurance."
            )
