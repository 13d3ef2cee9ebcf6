"""The chosen drill's grades over time."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from app.pages.train.courses import COURSES, MIX
from app.pages.train.grade_art import grade_fill
from app.pages.train.model import TrainModel
from app.shell.glossary import explain
from app.shell.jobs import JobState
from app.shell.theme import faded
from app.widgets.controls import ElidedLabel, Panel, button, row, title
from app.widgets.dialogs import ask
from app.widgets.export import Rows
from app.widgets.facts import Fact, Facts
from app.widgets.figures import counted, percent
from app.widgets.plot import Plot
from engine.drills import TEST_LENGTH, Grade

_MOST_POINTS = 100


def window_for(count: int) -> int:
    """How many answers one point of the plot averages: a test's worth, or more on a long record."""
    return TEST_LENGTH * (1 + count // 240)


def running_shares(grades: Sequence[Grade]) -> NDArray[np.float64]:
    """A row per answer and a column per grade: the share of the latest answers that were no worse."""
    ranks = {grade: rank for rank, grade in enumerate(Grade)}
    is_no_worse = np.array([ranks[grade] for grade in grades])[:, None] <= np.arange(len(Grade))
    totals = np.vstack([np.zeros(len(Grade)), is_no_worse.cumsum(axis=0)])
    ends = np.arange(1, len(grades) + 1)
    starts = np.maximum(ends - window_for(len(grades)), 0)
    shares: NDArray[np.float64] = (totals[ends] - totals[starts]) / (ends - starts)[:, None]
    return shares


class GradePlot(Plot):
    def __init__(self) -> None:
        super().__init__("Grades over time")
        self.grades: Sequence[Grade] = ()
        self.setToolTip(explain("progress_plot"))

    def draw(self) -> None:
        count = len(self.grades)
        last = max(count, TEST_LENGTH)
        self.set_axes(
            x=(0, last * 1.08),
            y=(-0.04, 1.08),
            x_ticks=[(each, f"{each:,}") for each in (last // 3, 2 * last // 3, last)],
            y_ticks=[(level, percent(level, 0)) for level in (0, 0.5, 1)],
        )
        if count:
            places = np.linspace(0, count - 1, min(count, _MOST_POINTS)).round().astype(int)
            xs, shares = [0, *(places + 1).tolist()], running_shares(self.grades)[[0, *places]]
            edges = [[0.0] * len(xs), *shares.T.tolist()]
            for grade, (lows, highs) in zip(Grade, pairwise(edges), strict=True):
                self.add_band(xs, lows, highs, faded(grade_fill(grade), 0.85))


class ProgressPanel(Panel):
    def __init__(self, model: TrainModel) -> None:
        super().__init__()
        self._model = model
        self._shown: object = None
        self.plot, self.facts = GradePlot(), Facts(3)
        self._caption = ElidedLabel(tone="muted", size=11)
        self.eraser = button("Erase…", "Forget past answers.", self.erase, kind="quiet")
        heading = row(title("Progress", tip=explain("progress_plot")), None, self.eraser)
        self.fill(heading, self.facts, self._caption, self.plot, spacing=4)
        model.changed.connect(self._follow_course)
        model.progress.changed.connect(self._show)
        self._show()

    def erase(self) -> None:
        course, progress = self._model.course, self._model.progress
        answers = {"Erase every drill": COURSES[MIX].kinds}
        if course.key != MIX and progress.of(course.kinds):
            answers = {f"Erase “{course.name}”": course.kinds, **answers}
        question = "Erase your past answers, and the misses that are to come back? This cannot be undone."
        if chosen := ask(self, question, list(answers), is_destructive=True):
            progress.erase(answers[chosen])

    def rows(self) -> Rows:
        answers = (
            (str(datetime.fromtimestamp(each.time)), each.recipe.kind.value, each.grade.value, each.cost)
            for each in self._model.progress.of(self._model.course.kinds)
        )
        return [("time", "drill", "grade", "cost"), *answers]

    @property
    def _subject(self) -> object:
        """All that the figures depend on, but for the answers."""
        return self._model.course.key, self._model.options, self._model.library, self._model.river

    def _follow_course(self) -> None:
        if self._subject != self._shown:
            self._show()

    def _show(self) -> None:
        course, progress = self._model.course, self._model.progress
        self._shown = self._subject
        grades = self.plot.grades = [each.grade for each in progress.of(course.kinds)]
        share = percent(grades.count(Grade.ACCEPTABLE) / len(grades), 0) if grades else "–"
        self.facts.show_facts(
            [
                Fact("Answers", f"{len(grades):,}", explain("progress_plot")),
                Fact("Acceptable", share, explain("drill_grade")),
                Fact("To review", f"{self._model.to_review:,}", explain("miss_review")),
            ]
        )
        window = counted(window_for(len(grades)), "answer")
        self._caption.setText(f"Grades, averaged over {window}" if grades else "")
        self.eraser.setEnabled(bool(progress.records))
        self.plot.follow(JobState(grades or None, "Your grades will be plotted here.", running=False))
