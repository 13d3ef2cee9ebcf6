"""The chosen drill, its options, and the test under way, whose questions are prepared ahead."""

import random
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.pages.train.courses import COURSES, Course
from app.pages.train.progress import Progress
from app.pages.train.shelves import both_shelves
from app.pages.train.sitting import Decision, QuestionRequest, Sitting
from app.shell.computation import Computation
from app.shell.library import library_of
from app.shell.page import Services
from app.shell.page_inputs import PageInputs
from engine.drills import Answer, Attempt, Kind, Options, OwnRiver, Question, Recipe, due_misses, plan_test
from engine.errors import InputError

PAGE_KEY = "train"


class Inputs(Struct, frozen=True):
    drill: str = Kind.EQUITY.value  # a key of COURSES
    options: Options = Options()


class TrainModel(QObject):
    """Each drill keeps its own test until its options change or another is dealt."""

    changed = Signal()
    worked = Signal()  # the work on a question has moved on

    def __init__(self, services: Services, page: QWidget) -> None:
        super().__init__(page)
        window = services.jobs.parent() or services.jobs
        self.progress = Progress(services.home / "progress.json", services.notices, window)
        self.preparation: Computation[Question] = Computation(services.jobs, page)
        self._inputs = PageInputs(services.history, PAGE_KEY, Inputs, self)
        self._store = library_of(services)
        self.library = both_shelves(self._store.library)
        self._sittings: dict[str, Sitting] = {}
        self.own_river: OwnRiver | None = None  # the last that came from the Solver
        self._drills_own_river = False
        self._inputs.changed.connect(self._follow)
        self._store.changed.connect(self._follow_library)
        self.preparation.changed.connect(self._take_question)
        self._follow()

    @property
    def course(self) -> Course:
        return COURSES.get(self._inputs.value.drill, COURSES[Kind.EQUITY])

    @property
    def options(self) -> Options:
        return self.course.own(self._inputs.value.options)

    @property
    def river(self) -> OwnRiver | None:
        """The user's river, if the chosen drill deals from it."""
        return self.own_river if self._drills_own_river and self.course.key == Kind.RIVER else None

    @property
    def sitting(self) -> Sitting:
        return self._sittings[self.course.key]

    @property
    def to_review(self) -> int:
        return len(self._due(self.progress.attempts(self.course.kinds)))

    def choose(self, key: str) -> None:
        self._inputs.edit("choose a drill", drill=key)

    def set_options(self, **changes: Any) -> None:
        self._inputs.edit(
            "change the drill's options", options=replace(self._inputs.value.options, **changes)
        )

    def drill_river(self, river: OwnRiver | None) -> None:
        """Starts a test of the river drill on this river, or with None on those that it makes itself."""
        self.own_river, self._drills_own_river = river or self.own_river, river is not None
        self._sittings.pop(Kind.RIVER, None)
        if self.course.key == Kind.RIVER:
            self._follow()
        else:
            self.choose(Kind.RIVER.value)

    def new_test(self) -> None:
        del self._sittings[self.course.key]
        self._follow()

    def answer(self, given: Answer) -> None:
        """Raises InputError for an answer that cannot be graded, which then does not count."""
        decision = self.sitting.current
        if decision and decision.question and decision.verdict is None:
            decision.verdict, decision.answer = decision.question.judge(given), given
            self.progress.add(decision.request.recipe, decision.verdict)
            self.changed.emit()

    def go_on(self) -> None:
        """From a graded decision to the first that is not; from one that failed, to another in its place."""
        sitting = self.sitting
        if (decision := sitting.current) and decision.verdict:
            self.look_at(sitting.answered)
        elif decision and decision.error:
            if others := self._plan(()).decisions:
                sitting.decisions[sitting.place] = others[0]
                self._follow()
            else:
                self.new_test()

    def look_at(self, place: int) -> None:
        if 0 <= place <= self.sitting.answered:
            self.sitting.place = place
            self.changed.emit()

    @property
    def _river_key(self) -> str:
        return self.river.key if self.river else ""

    def _follow(self) -> None:
        key = self.course.key
        if key not in self._sittings or self._sittings[key].options != self.options:
            self._sittings[key] = self._plan(self.progress.attempts(self.course.kinds))
        self._prepare()
        self.changed.emit()

    def _plan(self, attempts: Sequence[Attempt]) -> Sitting:
        kinds, options, seed = self.course.kinds, self.options, random.getrandbits(32)
        try:
            recipes = plan_test(
                kinds, options, attempts=attempts, library=self.library, seed=seed, river=self._river_key
            )
        except InputError as error:
            return Sitting(options, error=str(error))
        missed = self._due(attempts)
        return Sitting(options, [Decision(self._request(each), each in missed) for each in recipes])

    def _due(self, attempts: Sequence[Attempt]) -> set[Recipe]:
        misses = due_misses(
            self.course.kinds, self.options, attempts=attempts, library=self.library, river=self._river_key
        )
        return {miss.recipe for miss in misses}

    def _request(self, recipe: Recipe) -> QuestionRequest:
        return QuestionRequest(
            recipe, self.library.items.get(recipe.path), self.own_river if recipe.river else None
        )

    def _follow_library(self) -> None:
        """An answer still to come is graded against the range as it now is."""
        self.library = both_shelves(self._store.library)
        self._sittings = {key: sitting for key, sitting in self._sittings.items() if not sitting.error}
        for sitting in self._sittings.values():
            for place, decision in enumerate(sitting.decisions):
                request = self._request(decision.request.recipe)
                if decision.verdict is None and request != decision.request:
                    sitting.decisions[place] = Decision(request, decision.is_review)
        self._follow()

    def _prepare(self) -> None:
        awaited = next((each.request for each in self.sitting.decisions if each.is_awaited), None)
        self.preparation.ask(awaited)

    def _take_question(self) -> None:
        request, state = self.preparation.request, self.preparation.state
        if request is not None and not state.running:
            for decision in self.sitting.decisions:
                if decision.is_awaited and decision.request == request:
                    decision.question = state.result
                    if state.result is None:
                        decision.error = state.error or "Stopped before the question was ready."
                    if decision is self.sitting.current:
                        self.changed.emit()
            self._prepare()
        self.worked.emit()
