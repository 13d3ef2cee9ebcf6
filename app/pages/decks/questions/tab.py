"""The Questions tab: a question and the dealing rules on the left, and the answers on the right."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from app.pages.decks.chance import chance_line
from app.pages.decks.questions.answer_panel import AnswerPanel
from app.pages.decks.questions.builder_panel import BuilderPanel
from app.pages.decks.questions.chance_plot import Axis
from app.pages.decks.questions.chart_panel import ChartPanel
from app.pages.decks.questions.copies_panel import CopiesPanel
from app.pages.decks.questions.footing import AssumptionsPanel, WorkLine
from app.pages.decks.questions.model import QuestionModel
from app.pages.decks.questions.question_list import QuestionList
from app.pages.decks.questions.requests import call
from app.pages.decks.questions.rules_panel import RulesPanel
from app.shell.glossary import explain, plain_tooltip
from app.shell.page import Check, Services
from app.widgets.controls import GAP, column, row
from app.widgets.tab_order import follow_layout
from app.widgets.tabbed_page import PageTab
from engine.decks.questions import MAX_TURN, chance_by_turn, counts_in

_TURNS = 10  # plotted, unless the question names a later one
_SIDE_WIDTH, _BUILDER_HEIGHT = 520, 230  # pixels, at least
_NO_ANSWER = "The question has no answer as it stands."


class QuestionsTab(PageTab):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.model = model = QuestionModel(services.history, self)
        self.list, self.builder, self.rules = (
            QuestionList(services, model),
            BuilderPanel(model),
            RulesPanel(model),
        )
        self.answer, self.copies = AnswerPanel(services, model), CopiesPanel(services, model)
        self.turns = ChartPanel(services, "By turn", explain("chance_by_turn"), Axis("turn"))
        self.assumptions, self.status = AssumptionsPanel(), WorkLine()
        self._lay_out()
        self._works = (
            self.answer.work,
            self.answer.swapped_work,
            self.turns.work,
            self.copies.work,
            self.list.table.work,
        )
        for work in self._works:
            work.changed.connect(self._show)
        model.changed.connect(self._ask)
        self._ask()

    def summary(self) -> str:
        answer = self.answer.work.state.result
        if answer is None:
            return ""
        return f"{self.answer.sentence.text()}: {chance_line(answer.chance.share, answer.chance.margin)}"

    def checks(self) -> Iterator[Check]:
        def four_of_in_opener() -> float | None:
            chance = self.list.table.chance_at(2, 0)
            return None if chance is None else chance.value

        yield Check("questions", four_of_in_opener, 38962 / 97527, 1e-12)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.status.stop()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self.builder.setMinimumSize(_SIDE_WIDTH, _BUILDER_HEIGHT)
        inputs = column(self.list, self.builder, self.rules, spacing=GAP)
        plots = row(self.turns, self.copies, spacing=GAP)
        results = column(self.answer, plots, self.assumptions, spacing=GAP)
        body = row(inputs, results, spacing=GAP)
        for layout, stretches in ((inputs, (0, 1, 0)), (plots, (1, 1)), (results, (0, 4, 1)), (body, (2, 3))):
            for index, stretch in enumerate(stretches):
                layout.setStretch(index, stretch)
        self.setLayout(column(body, self.status, spacing=3))

    def _ask(self) -> None:
        model, question = self.model, self.model.saved.question
        obstacle = model.obstacle_to(question)
        last = max((count.turn for count, _ in counts_in(question.want)), default=0)
        request = call(
            chance_by_turn, model.deck, model.dealing, question, turns=min(max(last, _TURNS), MAX_TURN)
        )
        self.answer.follow(obstacle)
        self.turns.ask(request, obstacle and _NO_ANSWER, resting=last)
        self.copies.follow(obstacle and _NO_ANSWER)
        self._show()
        follow_layout(self)

    def _show(self) -> None:
        state, caveat = self.answer.work.state, self.model.decks.caveat
        # Counting is Python, so jobs take turns: side by side, the answer would come several times later.
        for work in self._works[1:]:
            work.hold(state.running)
        results = (state.result, self.turns.chart, self.copies.chart)
        self.assumptions.show_sentences(line for each in results if each for line in each.assumptions)
        if problem := self.model.obstacle_to(self.model.saved.question) or state.error:
            self.status.say(problem, "bad", tip=plain_tooltip(problem))
        elif state.result is None:
            self.status.say("Working…" if state.running else "Stopped.", "muted")
        else:
            text = f"{caveat} {state.result.method}".strip()
            is_sound = state.result.chance.is_exact and not caveat
            self.status.say(text, "good" if is_sound else "warning", tip=plain_tooltip(text))
        self.status.follow(self._works)
