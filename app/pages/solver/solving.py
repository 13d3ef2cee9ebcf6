"""Sizing up the set-up, and solving it: without its locks, to measure the exploit against, then with."""

from dataclasses import replace
from enum import Enum, auto
from weakref import ref

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from app.pages.solver.model import SolverModel
from app.pages.solver.requests import SolveRequest, Survey, SurveyRequest
from app.shell.computation import Computation
from app.shell.jobs import JobRunner
from engine.poker.solver import DEFAULT_MAX_ITERATIONS, Setup, Solution, Solver, format_bytes

_SMALL = 300_000  # decisions times combos: about a second's work
_KEPT_BYTES, _KEPT_SOLVERS = 200_000_000, 16  # of earlier set-ups, so that undo need not solve again
_GRACE = 30_000  # milliseconds for which more is kept, so that a slip of a key does not cost a long solve


class Stage(Enum):
    MEASURING = auto()
    REFUSED = auto()
    READY = auto()  # it waits for Solve
    SOLVING = auto()
    PAUSED = auto()
    SOLVED = auto()


class Solving(QObject):
    changed = Signal()

    def __init__(self, model: SolverModel, jobs: JobRunner, page: QWidget) -> None:
        super().__init__(page)
        self._model = model
        self._asked: tuple[Setup, float] | None = None
        self._surveying: Computation[Survey] = Computation(jobs, page)
        self.run: Computation[bool] = Computation(jobs, page)
        self.survey: Survey | None = None
        self._solvers: tuple[Solver, ...] = ()  # the equilibrium's, then the locked game's if there are locks
        self._solutions: tuple[Solution | None, ...] = ()  # as last announced; a worker moves the solvers on
        self._kept: dict[Setup, tuple[Solver, int]] = {}  # with their bytes, oldest first
        self.release = QTimer(self, interval=_GRACE, singleShot=True)
        self.release.timeout.connect(lambda: self._forget(_KEPT_BYTES))
        self._surveying.changed.connect(self._take_survey)
        self.run.changed.connect(self._announce)
        model.changed.connect(self._follow_inputs)
        self._follow_inputs()

    @property
    def solution(self) -> Solution | None:
        """Of the set-up with its locks."""
        return self._solutions[-1] if self._solutions else None

    @property
    def equilibrium(self) -> Solution | None:
        return self._solutions[0] if self._solutions else None

    @property
    def is_small(self) -> bool:
        footprint = self.survey.footprint if self.survey else None
        return footprint is not None and footprint.decisions * sum(footprint.combos) <= _SMALL

    @property
    def error(self) -> str:
        if self.survey is not None and (needed := self._needed()) > (free := self.survey.footprint.available):
            return (
                f"This tree needs {format_bytes(needed)} of memory, and {format_bytes(free)} is free. "
                "Use fewer sizes or raises, or narrower ranges."
            )
        return self._surveying.state.error or self.run.state.error

    @property
    def stage(self) -> Stage:
        if self.error:
            return Stage.REFUSED
        if self.survey is None:
            return Stage.MEASURING
        if self.run.state.running:
            return Stage.SOLVING
        if all(map(self._is_finished, self._solutions)):
            return Stage.SOLVED
        return Stage.PAUSED if self.solution or self.run.state.stopped else Stage.READY

    @property
    def has_missed_target(self) -> bool:
        return any(each and each.exploitability > self._model.inputs.accuracy for each in self._solutions)

    def start(self) -> None:
        if self.stage in (Stage.READY, Stage.PAUSED):
            self._forget(_KEPT_BYTES)
            solvers = tuple(ref(each) for each in self._solvers if not self._is_finished(each.solution))
            self.run.ask(SolveRequest(solvers, self._model.inputs.accuracy), carry_on=True)

    def pause(self) -> None:
        self.run.stop()

    def toggle(self) -> None:
        if self.stage is Stage.SOLVING:
            self.pause()
        elif self.stage is Stage.REFUSED:
            self._ask_survey()  # memory may have come free
        else:
            self.start()

    def _is_finished(self, solution: Solution | None) -> bool:
        return solution is not None and (
            solution.exploitability <= self._model.inputs.accuracy
            or solution.iterations >= DEFAULT_MAX_ITERATIONS
        )

    def _needed(self) -> int:
        """A solver that has begun holds its memory already."""
        unstarted = sum(solution is None for solution in self._solutions)
        return unstarted * self.survey.footprint.memory if self.survey else 0

    def _follow_inputs(self) -> None:
        before, self._asked = self._asked, (self._model.setup, self._model.inputs.accuracy)
        if before is None or before[0] != self._model.setup:
            self._ask_survey()
        elif before != self._asked:
            was_running = self.run.state.running
            self.run.ask(None)
            if was_running or self.is_small:
                self.start()
            self._announce()

    def _ask_survey(self) -> None:
        self.survey, self._solvers, self._solutions = None, (), ()
        self._surveying.ask(SurveyRequest(self._model.setup))
        self.run.ask(None)
        self.release.start()

    def _take_survey(self) -> None:
        if (survey := self._surveying.state.result) is not None and survey is not self.survey:
            setups = dict.fromkeys((replace(survey.setup, locks=()), survey.setup))
            for setup in setups:
                self._kept[setup] = self._kept.pop(setup, (Solver(setup), survey.footprint.memory))
            self.survey, self._solvers = survey, tuple(self._kept[setup][0] for setup in setups)
            self._solutions = tuple(solver.solution for solver in self._solvers)
            if self.error and self._forget(0):
                self._ask_survey()
            elif self.is_small:
                self.start()
        self._announce()

    def _forget(self, budget: int) -> bool:
        """Drops the oldest solvers of other set-ups, down to so many bytes. True if any held memory."""
        held, count, has_freed = 0, 0, False
        for setup, (solver, size) in reversed(list(self._kept.items())):
            if solver not in self._solvers:
                is_started = solver.solution is not None
                held, count = held + size * is_started, count + is_started
                if not is_started or held > budget or count > _KEPT_SOLVERS:
                    has_freed |= is_started
                    del self._kept[setup]
        return has_freed

    def _announce(self) -> None:
        self._solutions = tuple(solver.solution for solver in self._solvers)
        self.changed.emit()
