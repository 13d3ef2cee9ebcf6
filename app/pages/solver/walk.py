"""Where in the solved tree the user is, whose hands they look at, and which of those they have chosen."""

from enum import IntEnum
from weakref import ref

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.pages.solver.model import SolverModel
from app.pages.solver.requests import Path, PathRequest
from app.pages.solver.solving import Solving, Stage
from app.shell.computation import Computation
from app.shell.jobs import JobRunner
from engine.poker import COMBO_COUNT, ComboMask
from engine.poker.solver import OOP, Line, Lock, Node, RiverSummary, Setup, Solution

_MOMENT = 0.3  # seconds
_REDRAW_INTERVAL = 0.7  # seconds of solving; drawing every checkpoint would take a core from the solve


class Mode(IntEnum):
    STRATEGY = 0
    EV = 1
    EQUITY = 2


class Walk(QObject):
    """Going back keeps the rest of the line, to go forward along again."""

    changed = Signal()
    choice_changed = Signal()

    def __init__(self, model: SolverModel, solving: Solving, jobs: JobRunner, page: QWidget) -> None:
        super().__init__(page)
        self._model, self._solving = model, solving
        self._looking: Computation[Path] = Computation(jobs, page)
        self._line: Line = ()
        self._depth = 0
        self._asked_setup: Setup | None = None  # of the solution that was last looked into
        self._asked_seconds = 0.0
        self._player: int | None = None  # None follows the one to act
        self._has_moved = True  # off the path that was last looked up
        self.path: Path | None = None  # it may be out of date: see `is_current`
        self.mode = Mode.STRATEGY
        self.chosen: ComboMask = np.zeros(COMBO_COUNT, dtype=np.bool_)
        solving.changed.connect(self._ask)
        model.changed.connect(self._ask)  # the unit is no part of the solve
        self._looking.changed.connect(self._take_path)

    @property
    def solution(self) -> Solution | None:
        """While locks wait to be solved, the equilibrium stands in, so that more can be set."""
        solving = self._solving
        if solving.is_small and solving.stage is Stage.SOLVING:
            # Its first iterations would only flash.
            return solving.solution if solving.solution and solving.solution.seconds > _MOMENT else None
        return solving.solution or solving.equilibrium

    @property
    def is_current(self) -> bool:
        solution = self.solution
        return bool(self.path and solution and self.path.setup is solution.setup and not self._has_moved)

    @property
    def node(self) -> Node | None:
        return self.path.nodes[min(self._depth, len(self.path.nodes) - 1)] if self.path else None

    @property
    def rivers(self) -> tuple[RiverSummary, ...]:
        return self.path.rivers.get(self.node.line, ()) if self.path and self.node else ()

    @property
    def player(self) -> int:
        if self._player is not None:
            return self._player
        return self.node.player if self.node and self.node.player is not None else OOP

    @property
    def held(self) -> ComboMask:
        """The combos that the player can have here."""
        return self.node.presence[self.player] > 0 if self.node else np.zeros_like(self.chosen)

    @property
    def lock(self) -> Lock | None:
        """The one in force at this node."""
        survey, node = self._solving.survey, self.node
        locks = reversed(survey.setup.locks) if survey else ()
        return next((lock for lock in locks if node and lock.line == node.line), None)

    def go(self, line: Line) -> None:
        if line != self._line[: len(line)]:
            self._line, self._has_moved = line, True
        if self._has_moved or len(line) != self._depth:
            self._depth, self._player = len(line), None
            self.choose(None)
        self._ask()

    def start_at(self, line: Line) -> None:
        """As `go`, with no line beyond to go forward along."""
        self._line, self._has_moved = line, self._has_moved or line != self._line
        self.go(line)

    def take(self, step: str) -> None:
        if self.node is not None:
            self.go((*self.node.line, step))

    def take_action(self, index: int) -> None:
        if self.is_current and self.node and index < len(self.node.actions):
            self.take(self.node.actions[index].key)

    def step(self, count: int) -> None:
        known = self.path.nodes[-1].line if self.path and not self._has_moved else self._line
        self.go(known[: max(self._depth + count, 0)])

    def look_at(self, player: int) -> None:
        if player != self.player:
            self._player = player
            self.choose(None)
            self.changed.emit()

    def set_mode(self, index: int) -> None:
        self.mode = Mode(index)
        self.changed.emit()

    def choose(self, combos: ComboMask | None) -> None:
        self.chosen = np.zeros_like(self.chosen) if combos is None else combos
        self.choice_changed.emit()

    def toggle(self, combos: ComboMask) -> None:
        self.choose(self.chosen & ~combos if self.chosen[combos].all() else self.chosen | combos)

    def _ask(self) -> None:
        if (solution := self.solution) is None:
            self._looking.ask(None)
        elif not self._is_asked(solution):
            self._asked_setup, self._asked_seconds = solution.setup, solution.seconds
            self._looking.ask(PathRequest(ref(solution), self._line, self._model.inputs.unit))
        self.changed.emit()

    def _is_asked(self, solution: Solution) -> bool:
        request, unit = self._looking.request, self._model.inputs.unit
        if not isinstance(request, PathRequest) or (request.line, request.unit) != (self._line, unit):
            return False
        asked = request.solution()
        if asked is solution or self._asked_setup is not solution.setup:
            return asked is solution
        if self._looking.is_working:  # a running solve must not cancel each look-up with the next
            return asked is not None
        is_recent = solution.seconds - self._asked_seconds < _REDRAW_INTERVAL
        return is_recent and self.is_current and self._solving.stage is Stage.SOLVING

    def _take_path(self) -> None:
        state = self._looking.state
        if not state.running and self._looking.request is not None:
            if state.result is not None:
                self.path, self._has_moved = state.result, False
                # The rest of the line is kept, as the sizes that it needs may be half typed.
                self._depth = min(self._depth, len(state.result.nodes) - 1)
            self._ask()
