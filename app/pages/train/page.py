"""The Train page: the drills, the question in view, and its grade."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from app.pages.train.checks import train_checks
from app.pages.train.courses import COURSES
from app.pages.train.drill_list import DrillList
from app.pages.train.model import TrainModel
from app.pages.train.opening import Opener
from app.pages.train.options_panel import OptionsPanel
from app.pages.train.paint_form import ENTER_KEYS
from app.pages.train.progress_panel import ProgressPanel
from app.pages.train.question_panel import QuestionPanel
from app.pages.train.sitting import Decision
from app.pages.train.strip import Strip
from app.pages.train.summary_panel import SummaryPanel
from app.pages.train.thinking_panel import ThinkingPanel
from app.pages.train.verdict_panel import VerdictPanel
from app.shell.glossary import explain
from app.shell.menus import add_action
from app.shell.navigation import DrillRiver, ResumeTest
from app.shell.page import Check, Page, Services
from app.widgets.controls import GAP, Label, Panel, button, column, row, title
from app.widgets.export import Export
from app.widgets.status_line import StatusLine
from engine.drills import Answer, OwnRiver
from engine.errors import InputError

_LEAST_LEFT_WIDTH, _LEAST_RIGHT_WIDTH, _HEADING_HEIGHT = 244, 360, 38  # pixels
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_SCROLLS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class TrainPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.model, self.opener = TrainModel(services, self), Opener(services, self)
        self.drills, self.strip = DrillList(), Strip()
        self.options, self.progress = OptionsPanel(self.model, services.history), ProgressPanel(self.model)
        self.question, self.results = QuestionPanel(), SummaryPanel()
        self.thinking, self.verdict = ThinkingPanel(), VerdictPanel()
        self.deal = button("New test", "Leave this test for another. (Ctrl+D)", self.model.new_test)
        self.status = StatusLine()
        self._view: tuple[Decision | None, bool] | None = None  # what the keyboard was last sent to
        self._lay_out()
        self._menu = self._make_menu()
        self._connect(services)
        self.drills.show_progress(self.model.progress)
        self._show()

    def menu(self) -> QMenu:
        return self._menu

    def receive(self, value: object) -> None:
        if isinstance(value, DrillRiver):
            self.model.drill_river(OwnRiver(value.setup, value.names, value.unit))
        self.setFocus()

    def summary(self) -> str:
        sitting = self.model.sitting
        return f"{sitting.score} of {sitting.answered} acceptable" if sitting.answered else ""

    def checks(self) -> Iterator[Check]:
        return train_checks(self.model, self.strip)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # With a focus proxy instead, the Tab key would skip the drills and their options.
        self._focus_answer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A key that is held down must not race through the test.
        if not event.isAutoRepeat() and not self._take_key(event):
            super().keyPressEvent(event)

    def _take_key(self, event: QKeyEvent) -> bool:
        sitting, key = self.model.sitting, event.key()
        text = event.text().strip() if event.text().isprintable() else ""
        if event.modifiers() & ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier):
            return False
        if self._is_asking and key in ENTER_KEYS:
            self.question.form.submit()
        elif self._is_asking and text:
            self.question.form.take_text(text)
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._go_on()
        elif key == Qt.Key.Key_O:
            self._open()
        elif key == Qt.Key.Key_N and sitting.is_over:
            self.model.new_test()
        elif key in _STEPS and (self.hasFocus() or self.question.choices.hasFocus()):
            self._step(_STEPS[key])
        elif key in _SCROLLS:
            self.verdict.scroll_text(_SCROLLS[key])
        else:
            return False
        return True

    @property
    def _is_asking(self) -> bool:
        decision = self.model.sitting.current
        return decision is not None and decision.question is not None and decision.verdict is None

    @property
    def _graded(self) -> Decision | None:
        """The decision whose grade is to be shown."""
        sitting = self.model.sitting
        decision = sitting.decisions[self.results.place] if sitting.shows_summary else sitting.current
        return decision if decision and decision.verdict else None

    def _lay_out(self) -> None:
        side, listed, marks = QWidget(), Panel(), Panel()
        heading = row(
            title("Drills"), None, Label("last 12", tone="muted", size=11, tip=explain("recent_score"))
        )
        listed.fill(heading, self.drills)
        listed.setMaximumHeight(self.drills.maximumHeight() + _HEADING_HEIGHT)
        marks.fill(row(self.strip, self.deal, spacing=GAP)).setContentsMargins(10, 9, 10, 5)
        left = column(listed, self.options, self.progress, spacing=GAP)
        side.setLayout(left)
        side.setMinimumWidth(_LEAST_LEFT_WIDTH)
        middle = column(marks, self.question, self.results, spacing=GAP)
        right = column(self.thinking, self.verdict)
        right.addStrut(_LEAST_RIGHT_WIDTH)
        body = row(side, middle, right, spacing=GAP)
        for box, stretches in ((left, (1, 0, 1)), (middle, (0, 1, 1)), (body, (1, 3, 2))):
            for index, stretch in enumerate(stretches):
                box.setStretch(index, stretch)
        layout = column(body, self.status, spacing=3)
        layout.setContentsMargins(GAP, GAP, GAP, 3)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _make_menu(self) -> QMenu:
        menu = QMenu("&Train", self)
        add_action(menu, "&New test", self.model.new_test, "Ctrl+D")
        add_action(menu, "Drill &above", lambda: self._step_course(-1), "Ctrl+Up")
        add_action(menu, "Drill &below", lambda: self._step_course(1), "Ctrl+Down")
        menu.addSeparator()
        add_action(menu, "&Earlier decision", lambda: self._step(-1), "PgUp")
        add_action(menu, "&Later decision", lambda: self._step(1), "PgDown")
        self._open_action = add_action(menu, "&Open the question on its page\tO", self._open)
        self._stop_action = add_action(menu, "&Stop", self.model.preparation.stop, "Esc")
        menu.addSeparator()
        add_action(menu, "E&rase progress…", self.progress.erase)
        return menu

    def _connect(self, services: Services) -> None:
        model = self.model
        model.changed.connect(self._show)
        model.worked.connect(self._show_status)
        model.progress.changed.connect(lambda: self.drills.show_progress(model.progress))
        self.drills.ticked.connect(self._choose)
        self.strip.ticked.connect(model.look_at)
        self.question.answered.connect(self._answer)
        for table in (self.thinking.table, self.verdict.table, self.results.table):
            table.chosen.connect(lambda record: model.look_at(record[0] - 1))
        self.results.table.pointed.connect(self._show_grade)
        self.results.again.clicked.connect(model.new_test)
        self.verdict.open.clicked.connect(self._open)
        self.verdict.next.clicked.connect(self._go_on)
        self.status.cancelled.connect(model.preparation.stop)
        # On the window, as it must work while another page is shown.
        if isinstance(window := services.jobs.parent(), QWidget):
            QShortcut(QKeySequence("F6"), window).activated.connect(lambda: services.navigate(ResumeTest()))
        for view, name, rows in (
            (self.progress.plot, "Progress", self.progress.rows),
            (self.results.table, "Test", self.results.table.rows),
            (self.verdict.bars, "Choices", self.verdict.bars.rows),
            (self.verdict.parts, "Equity by hand", self.verdict.parts.rows),
            (self.verdict.chart, "Answer grid", None),
        ):
            Export(view, name, services.notices, rows)

    def _choose(self, index: int) -> None:
        self.model.choose(list(COURSES)[index])
        self.setFocus()

    def _step_course(self, step: int) -> None:
        self._choose((list(COURSES).index(self.model.course.key) + step) % len(COURSES))

    def _step(self, step: int) -> None:
        self.model.look_at(self.model.sitting.place + step)

    def _answer(self, given: Answer) -> None:
        try:
            self.model.answer(given)
        except InputError as error:
            self.question.form.refused.emit(str(error))

    def _go_on(self) -> None:
        if self.model.sitting.shows_summary:
            self.model.look_at(self.results.place)
        else:
            self.model.go_on()

    def _open(self) -> None:
        if (decision := self._graded) and decision.question:
            self.opener.open(decision.question)

    def _show(self) -> None:
        sitting, focus = self.model.sitting, self.window().focusWidget()
        # Hiding the widget that has the keyboard would send it to whichever comes next.
        has_keyboard = focus is not None and (focus is self or self.isAncestorOf(focus))
        view = (sitting.current, self._is_asking)
        is_new, self._view = view != self._view, view
        self.drills.show_chosen(self.model.course.key)
        self.strip.show_sitting(sitting)
        if sitting.shows_summary:
            self.results.show_sitting(sitting)
        else:
            self.question.show_sitting(sitting)
        _swap(*((self.question, self.results) if sitting.shows_summary else (self.results, self.question)))
        self._show_grade()
        self._show_status()
        if has_keyboard and is_new:
            self._focus_answer()

    def _focus_answer(self) -> None:
        if self.model.sitting.shows_summary:
            self.results.setFocus()
        else:
            (self.question.form if self._is_asking else self).setFocus()

    def _show_grade(self) -> None:
        sitting, decision = self.model.sitting, self._graded
        if decision is None:
            self.thinking.show_sitting(sitting)
            _swap(self.verdict, self.thinking)
        else:
            self.verdict.show_decision(decision, sitting)
            _swap(self.thinking, self.verdict)
        self._open_action.setEnabled(decision is not None)

    def _show_status(self) -> None:
        sitting, decision = self.model.sitting, self.model.sitting.current
        is_waiting = decision is not None and decision.is_awaited
        if cause := sitting.error or (decision.error if decision else ""):
            self.status.say(cause, "bad")
        elif is_waiting:
            self.status.say("Preparing the question…", "muted")
        else:
            self.status.say(" · ".join(filter(None, (self.model.course.name, self.summary()))), "good")
        self.status.show_progress(self.model.preparation.state if is_waiting else None)
        self._stop_action.setEnabled(is_waiting)


def _swap(leaving: QWidget, coming: QWidget) -> None:
    leaving.hide()
    coming.show()
