"""The grade of an answer, and the numbers behind it."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from app.pages.train.answer_forms import large_button
from app.pages.train.card_groups import CardGroup, CardGroups
from app.pages.train.chart_view import ChartView
from app.pages.train.decision_table import DecisionTable
from app.pages.train.ladder import Ladder, measure_text
from app.pages.train.opening import place_of
from app.pages.train.outcome_bars import OutcomeBars
from app.pages.train.part_table import PartTable
from app.pages.train.sitting import Decision, Sitting
from app.shell.glossary import explain
from app.shell.theme import font
from app.widgets.controls import Label, Panel, ScrollColumn, column, paragraph, row, title

_TALLEST_CARD = 44  # pixels


class _Filler(QWidget):
    """Asks only for what it must have, and takes what the text leaves."""

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class VerdictPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.decision: Decision | None = None
        self.grade = Label(size=20, bold=True, tip=explain("drill_grade"))
        self.grade.setAccessibleName("Grade")
        self.cost = Label(tone="muted", size=13, tip=explain("ev_given_up"))
        self._measure, self.ladder = paragraph(), Ladder()
        self.summary, self.explanation = paragraph(tone=""), paragraph(tone="", size=12)
        self.summary.setFont(font(13, bold=True))
        self._assumptions = paragraph()
        self.bars, self.chart, self.parts = OutcomeBars(), ChartView(), PartTable()
        self.cards = CardGroups("The cards that decide it", tallest=_TALLEST_CARD)
        self.table, self._so_far = DecisionTable("The test so far", is_full=False), _Filler()
        self._chart_room = _Filler()
        self._chart_room.setLayout(column(self.chart))
        self._so_far.setLayout(column(title("So far"), self.table))
        self.open = large_button("", "Study this question on its own page. F6 comes back to the test.")
        self.next = large_button("", "Go on with the test. Space does so too.", kind="primary")
        self._scroll = ScrollColumn(self._lay_out_content())
        self._scroll.setAccessibleName("Explanation")
        buttons = row(self.open, self.next)
        buttons.setStretch(1, 1)
        self.fill(row(self.grade, None, self.cost), self.ladder, self._measure, self._scroll, buttons)

    def show_decision(self, decision: Decision, sitting: Sitting) -> None:
        question, verdict = decision.question, decision.verdict
        assert question is not None
        assert verdict is not None
        onward = "Look again" if sitting.shows_summary else "Summary" if sitting.is_over else "Next"
        self.next.setText(f"{onward} [Enter]")
        self.next.setAccessibleName(onward)
        self._so_far.setVisible(verdict.chart is None and not sitting.shows_summary)
        self.table.show_sitting(sitting)
        self.table.mark(sitting.place + 1)
        if decision is self.decision:
            return
        self.decision = decision
        self.grade.setText(verdict.grade.label)
        self.cost.setText(question.scale.text(verdict.cost) if verdict.cost else "")
        self.ladder.show_scale(question.scale, verdict.grade)
        self._measure.setText(measure_text(question.scale))
        self.summary.setText(verdict.summary)
        self.explanation.setText("\n".join(verdict.explanation))
        self._assumptions.setText(question.assumptions)
        self.bars.show_outcomes(verdict.outcomes, question.scale, decision.answer)
        self.parts.show_parts(verdict.parts)
        self.cards.show_groups([CardGroup(*group) for group in verdict.cards])
        self.chart.show_chart(verdict.chart, verdict.combo)
        self._chart_room.setVisible(verdict.chart is not None)
        self.open.setText(f"Open {place_of(question.source)} [O]")
        self.open.setAccessibleName(self.open.text())
        self._scroll.verticalScrollBar().setValue(0)
        self._fit()

    def scroll_text(self, lines: int) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.value() + lines * 2 * bar.singleStep())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        width = self.width() - 30  # less the margins and a scroll bar
        self.cards.setFixedHeight(self.cards.height_for(width))
        self._chart_room.setMaximumHeight(max(width, self.chart.minimumSizeHint().height()))

    def _lay_out_content(self) -> QLayout:
        views = (self.bars, self._chart_room, self.cards, self.explanation, self.parts)
        layout = column(self.summary, *views, self._assumptions, self._so_far, spacing=7)
        layout.setContentsMargins(0, 3, 0, 0)
        for filler in (self._chart_room, self._so_far):
            layout.setStretchFactor(filler, 100)
        layout.addStretch(1)
        return layout
