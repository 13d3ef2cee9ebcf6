"""A titled plot that asks its own question of the engine."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from app.pages.decks.questions.chance_plot import Axis, ChancePlot
from app.shell.computation import Computation
from app.shell.glossary import plain_tooltip
from app.shell.jobs import Request
from app.shell.page import Services
from app.widgets.controls import Label, Panel, row, title
from app.widgets.export import Export
from engine.decks.questions import Chart


class ChartPanel(Panel):
    changed = Signal()

    def __init__(self, services: Services, name: str, tip: str, axis: Axis) -> None:
        super().__init__()
        self.plot = ChancePlot(name, axis)
        self.work: Computation[Chart] = Computation(services.jobs, self)
        self.method = Label(tone="muted", size=11)
        self._obstacle = ""
        self._layout = self.fill(row(title(name, tip=tip), None, self.method), self.plot, spacing=4)
        self._layout.setStretchFactor(self.plot, 1)
        Export(self.plot, name, services.notices, self.plot.rows)
        self.work.changed.connect(self._show)

    @property
    def chart(self) -> Chart | None:
        return self.work.state.result

    @property
    def assumptions(self) -> tuple[str, ...]:
        return () if self.chart is None else self.chart.assumptions

    @property
    def sampling(self) -> str:
        """How and why, if any point was sampled."""
        chances = (chance for line in self.chart.lines for _, chance in line.points) if self.chart else ()
        return self.chart.method if self.chart and not all(each.is_exact for each in chances) else ""

    def ask_again(self) -> None:
        """Follows a change of the inputs."""

    def put_above(self, *items: QWidget | QLayout) -> None:
        """Controls, between the title and the plot."""
        for item in items:
            place = self._layout.indexOf(self.plot)
            if isinstance(item, QLayout):
                self._layout.insertLayout(place, item)
            else:
                self._layout.insertWidget(place, item)

    def ask(self, request: Request[Chart] | None, obstacle: str = "", *, resting: int | None = None) -> None:
        """An obstacle is shown in place of the plot, and nothing is asked."""
        self._obstacle, self.plot.resting = obstacle, resting
        self.work.ask(None if obstacle else request)
        self._show()

    def value_at(self, place: int, line: int = 0) -> float | None:
        chance = None if self.chart is None else self.plot.chance_at(place, line)
        return None if chance is None else chance.value

    def _show(self) -> None:
        if chart := self.chart:
            self.plot.lines = chart.lines
            self.method.setText(("Sampled" if self.sampling else "Exact") + "…" * self.work.state.running)
            self.method.setToolTip(plain_tooltip(chart.method))
        else:
            self.method.clear()
        self.plot.follow(self.work.state)
        if self._obstacle:
            self.plot.veil.explain(self._obstacle)
        self.changed.emit()
