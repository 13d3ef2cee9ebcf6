"""The study's questions and dealing rules, over its deck."""

from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from app.pages.decks.deck.model import DeckModel
from app.pages.decks.questions.examples import example_questions
from app.pages.decks.questions.missing import missing_from_question, missing_from_rules
from app.shell.history import History
from app.shell.page_inputs import PageInputs
from engine.decks.lists import Decklist
from engine.decks.questions import Cards, Dealing, Question, standard_dealing

MAX_QUESTIONS = 24
MAX_NAME = 60  # characters


class SavedQuestion(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    question: Question
    varied: Cards | None = None  # whose copies are plotted; None is the first that the question names
    target: int = 90  # percent


class QuestionInputs(msgspec.Struct, frozen=True):
    questions: tuple[SavedQuestion, ...] = ()  # none stands for the examples that suit the deck
    question_shown: int = 0
    dealing_rules: tuple[Dealing, ...] = ()  # one for each game whose rules were changed


class QuestionModel(QObject):
    """Each tab may make its own: they all follow the study.

    `changed` waits while the tab is hidden, so that editing a long list does not redraw it each time.
    """

    changed = Signal()

    def __init__(self, history: History, tab: QWidget) -> None:
        super().__init__(tab)
        self._is_shown, self._is_behind = tab.isVisible(), False
        tab.installEventFilter(self)
        self.decks = DeckModel(history, self)
        self._inputs = PageInputs(history, "decks", QuestionInputs, self)
        self.decks.changed.connect(self._follow)
        self._inputs.changed.connect(self._follow)
        self._derive()

    @property
    def deck(self) -> Decklist:
        return self.decks.deck

    @property
    def saved(self) -> SavedQuestion:
        return self.questions[self.index]

    @property
    def obstacle(self) -> str:
        """Why nothing can be dealt, if that is so."""
        if self.decks.error:
            return f"{self.decks.error} Mend it on the Deck tab."
        return missing_from_rules(self.deck, self.dealing)

    def obstacle_to(self, question: Question) -> str:
        return self.obstacle or missing_from_question(self.deck, question)

    def show(self, index: int) -> None:
        # Looking through the questions is one step to undo.
        self._inputs.edit("Choose a question", gesture=self, question_shown=index)

    def add(self, saved: SavedQuestion) -> None:
        self._inputs.edit(
            "Add a question", questions=(*self.questions, saved), question_shown=len(self.questions)
        )

    def remove(self) -> None:
        kept = self.questions[: self.index] + self.questions[self.index + 1 :]
        self._inputs.edit("Delete a question", questions=kept, question_shown=max(self.index - 1, 0))

    def edit_saved(self, label: str, *, gesture: object = None, **changes: Any) -> None:
        questions = list(self.questions)
        questions[self.index] = replace(self.saved, **changes)
        if questions[self.index] != self.saved:
            self._inputs.edit(label, gesture=gesture, questions=tuple(questions))

    def edit_question(self, *, gesture: object = None, **changes: Any) -> None:
        self.edit_saved("Edit a question", gesture=gesture, question=replace(self.saved.question, **changes))

    def edit_rules(self, *, gesture: object = None, **changes: Any) -> None:
        self.set_rules(replace(self.dealing, **changes), gesture=gesture)

    def set_rules(self, dealing: Dealing, *, gesture: object = None) -> None:
        if dealing != self.dealing:
            others = (each for each in self._inputs.value.dealing_rules if each.game != dealing.game)
            self._inputs.edit("Change the dealing rules", gesture=gesture, dealing_rules=(*others, dealing))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._is_shown = event.type() == QEvent.Type.Show
            if self._is_shown and self._is_behind:
                self._follow()
        return False

    def _follow(self) -> None:
        self._derive()
        self._is_behind = not self._is_shown
        if self._is_shown:
            self.changed.emit()

    def _derive(self) -> None:
        inputs, game = self._inputs.value, self.deck.game
        self.questions = inputs.questions[:MAX_QUESTIONS] or tuple(
            SavedQuestion(*example) for example in example_questions(self.deck)
        )
        self.index = min(max(inputs.question_shown, 0), len(self.questions) - 1)
        self.dealing = next(
            (each for each in inputs.dealing_rules if each.game == game), standard_dealing(game)
        )
