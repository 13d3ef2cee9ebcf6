"""The outs calculator: a number of outs, its odds, and where it stands among the others."""

import math
from collections.abc import Iterator

from app.pages.charts.outs_answer import OutsAnswer
from app.pages.charts.outs_figures import WAITS, Wait, rule_percent, signed_points
from app.pages.charts.outs_form import USUAL_MOST, OutsForm
from app.pages.charts.outs_plots import ChancePlot, ErrorPlot
from app.shell.glossary import explain
from app.shell.page import Check, Services
from app.widgets.controls import GAP, Label, Panel, column, row, title
from app.widgets.data_table import Column, DataTable
from app.widgets.export import Export
from app.widgets.figures import percent
from app.widgets.tabbed_page import PageTab

_FORM_WIDTHS = (320, 400)  # pixels, in the smallest window and in a large one


class OutsChart(PageTab):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.form = OutsForm(services.history)
        self.answer = OutsAnswer()
        self.chances = ChancePlot("Chance to hit by number of outs")
        self.errors = ErrorPlot("The rule's error by number of outs")
        self.table = DataTable("Odds by number of outs", (), tallest_row=46)
        plots, listing = Panel(), Panel()
        key = Label("solid: exact · dashed: rule", tone="muted", size=11, tip=explain("rule_estimate"))
        layout = plots.fill(
            row(title("Chance to hit, by outs", tip=explain("chance_to_hit")), None, key),
            self.chances,
            title("The rule's error, in points", tip=explain("rule_error")),
            self.errors,
        )
        layout.setStretch(1, 5)
        layout.setStretch(3, 2)
        listing.fill(
            row(title("Every count"), None, Label("Click a row to enter it", tone="muted", size=11)),
            self.table,
        )
        self._lay_out(plots, listing)
        Export(plots, "Chance to hit", services.notices, self.table.rows)
        Export(listing, "Odds by outs", services.notices, self.table.rows)
        for signal in (self.table.pointed, self.table.chosen):
            signal.connect(lambda record: self.form.set_outs(record[0]))
        self.form.changed.connect(self._show)
        self._listed: tuple[str, int] | None = None
        self._show()

    def checks(self) -> Iterator[Check]:
        yield Check("outs", lambda: self.answer.cards[1].chance, 1 - 38 * 37 / (47 * 46), 1e-12)

    def _lay_out(self, plots: Panel, listing: Panel) -> None:
        for panel in (self.form, self.answer):
            panel.setMinimumWidth(_FORM_WIDTHS[0])
            panel.setMaximumWidth(_FORM_WIDTHS[1])
        left = column(self.form, self.answer, spacing=GAP)
        left.setStretch(1, 1)
        layout = row(left, plots, listing, spacing=GAP)
        for index, stretch in enumerate((7, 10, 10)):
            layout.setStretch(index, stretch)
        self.setLayout(layout)

    def _show(self) -> None:
        question, street = self.form.question, self.form.street_name
        waits, most = WAITS[street], max(USUAL_MOST, math.ceil(question.outs) if question else 0)
        self.answer.show_question(question)
        for plot in (self.chances, self.errors):
            plot.show_outs(waits, most, question.counted if question else None)
        if self._listed != (street, most):
            self._listed = (street, most)
            self.table.show_rows([_record(waits, outs) for outs in range(1, most + 1)], _columns(waits))
        self.table.mark(question.outs if question else None)


def _record(waits: tuple[Wait, ...], outs: int) -> tuple[float, ...]:
    return (outs, *(figure(outs) for wait in waits for figure in (wait.exact, wait.rule, wait.error)))


def _columns(waits: tuple[Wait, ...]) -> list[Column]:
    columns = [Column("Outs", explain("outs_count"), width=36)]
    for wait in waits:
        columns += [
            Column(wait.title, explain("chance_to_hit"), percent, bar=float, player=wait.player, width=76),
            Column(f"×{wait.factor}", explain("rule_estimate"), rule_percent, width=42),
            Column("Error", explain("rule_error"), signed_points, width=44),
        ]
    return columns
