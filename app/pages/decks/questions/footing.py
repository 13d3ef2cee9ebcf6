"""What stands below a tab's results: their assumptions, and the progress of the work."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import accumulate
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from app.pages.decks.questions.controls import Scrolling
from app.shell.computation import Computation
from app.widgets.controls import Panel, button, paragraph, title
from app.widgets.status_line import StatusLine

_TWO_COLUMNS = 460  # pixels, at least
_SIDES, _HEADING = 34, 44  # pixels around the text, with room for a scroll bar
_LEAST_HEIGHT = 110  # pixels
_BEFORE_LAST_NUMBER = re.compile(r" (?=\d+\.$)")  # or "1." could stand alone on a line


class AssumptionsPanel(Panel):
    def __init__(self, *, tallest: int = 180) -> None:
        """Text that needs more than `tallest` pixels scrolls."""
        super().__init__()
        self._tallest = tallest
        self._sentences: list[str] = []
        self.text = paragraph()
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setAccessibleName("Assumptions")
        self.fill(title("Assumptions"), Scrolling(self.text), spacing=3)

    def show_sentences(self, sentences: Iterable[str]) -> None:
        """Several results repeat most of theirs. A new one goes after the one that it followed."""
        merged: list[str] = []
        place = 0
        for sentence in sentences:
            if sentence not in merged:
                merged.insert(place, sentence)
            place = merged.index(sentence) + 1
        if merged == self._sentences:
            return  # each report of progress comes here, and laying out takes milliseconds
        self._sentences = merged
        self.text.setAccessibleDescription(" ".join(self._sentences))
        # Sentences come and go with the results, and the views above must not jump with each edit.
        self._lay_out(max(self.minimumHeight(), _LEAST_HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out(_LEAST_HEIGHT)

    def _lay_out(self, least: int) -> None:
        columns = _halves(self._sentences) if self.width() >= _TWO_COLUMNS else [self._sentences]
        cells = "".join(f'<td width="{100 // len(columns)}%">{_bulleted(each)}</td>' for each in columns)
        table = f'<table width="100%" cellspacing="0"><tr>{cells}</tr></table>'
        self.text.setText(table if self._sentences else "They are listed with the answers.")
        # Left alone, a label of tables asks for far more height than it draws on.
        self.text.setMinimumHeight(0)
        height = self.text.heightForWidth(self.width() - _SIDES)
        self.text.setFixedHeight(max(height, 0))
        self.setFixedHeight(min(max(height + _HEADING, least), self._tallest))


def _halves(sentences: list[str]) -> list[list[str]]:
    # On average, a sentence leaves some 25 characters of its last line empty.
    ends = list(accumulate(len(each) + 25 for each in sentences))
    cut = min(range(len(ends)), key=lambda at: abs(2 * ends[at] - ends[-1]), default=0) + 1
    return [sentences[:cut], sentences[cut:]]


def _bulleted(sentences: list[str]) -> str:
    sentences = [_BEFORE_LAST_NUMBER.sub("\N{NO-BREAK SPACE}", each) for each in sentences]
    rows = (f'<tr><td width="10">•</td><td>{escape(each, quote=False)}</td></tr>' for each in sentences)
    return f'<table cellspacing="0" style="margin-right: 8px">{"".join(rows)}</table>'


class WorkLine(StatusLine):
    """Shows the progress of several computations, and stops or restarts them together."""

    def __init__(self) -> None:
        again = button("Start again", "Finish what was stopped.", self._restart, kind="quiet")
        super().__init__(again)
        self.again = again
        self._works: Sequence[Computation[Any]] = ()
        self.cancelled.connect(self.stop)

    def follow(self, works: Sequence[Computation[Any]]) -> None:
        self._works = works
        self.show_progress(next((work.state for work in works if work.is_working), None))
        self.again.setVisible(any(work.state.stopped for work in works))

    def stop(self) -> None:
        for work in self._works:
            work.stop()

    def _restart(self) -> None:
        for work in self._works:
            work.restart()
