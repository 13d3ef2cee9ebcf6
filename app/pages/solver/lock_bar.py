"""The locks that are set, and what exploiting them gains."""

from PySide6.QtWidgets import QFrame

from app.pages.solver.chip_strip import Chip, ChipStrip
from app.pages.solver.inputs import StoredLock, is_for_board, restore_lock
from app.pages.solver.model import SolverModel
from app.pages.solver.solving import Solving, Stage
from app.pages.solver.walk import Walk
from app.pages.solver.wording import ev_text, line_text
from app.shell.glossary import explain
from app.widgets.controls import Label, button, row
from app.widgets.figures import counted, percent
from engine.poker.solver import IP, OOP, PLAYER_NAMES
from engine.poker.strategies import locked_combos


class LockBar(QFrame):
    """Each lock has two chips: one goes to its node, and the other removes it."""

    def __init__(self, model: SolverModel, solving: Solving, walk: Walk) -> None:
        super().__init__()
        self.setObjectName("hint")
        self._model, self._solving, self._walk = model, solving, walk
        self.strip = ChipStrip("Locks", spacing=1)
        self.gain = Label(bold=True, tip=explain("exploit_gain"))
        self.clear = button("Remove all", "Remove every lock.", model.remove_locks, kind="quiet")
        layout = row(Label("Locked", tip=explain("node_lock")), self.strip, self.gain, self.clear, spacing=8)
        layout.setStretch(1, 1)
        layout.setContentsMargins(10, 3, 4, 3)
        self.setLayout(layout)
        self.hide()
        self.strip.chosen.connect(self._choose)
        solving.changed.connect(self.refresh)
        model.changed.connect(self.refresh)  # a lock that is not in use is no part of the solve

    def refresh(self) -> None:
        locks = self._model.inputs.locks
        self.setVisible(bool(locks))
        self.strip.show_chips([chip for lock in locks for chip in self._chips_of(lock)])
        self.gain.say(*self._verdict())

    def _is_in_force(self, lock: StoredLock) -> bool:
        survey = self._solving.survey
        fits = survey is None or restore_lock(lock) in survey.setup.locks
        return fits and is_for_board(lock, self._model.setup.board)

    def _chips_of(self, lock: StoredLock) -> tuple[Chip, Chip]:
        where = f"after {line_text(lock.line, self._model.inputs.unit)}" if lock.line else "at the start"
        text, remove = f"{PLAYER_NAMES[lock.player]} {where}", Chip("✕", "Remove this lock.", is_quiet=True)
        if not self._is_in_force(lock):
            return Chip(f"{text} (not in use)", "It was made for another board or other sizes.", True), remove
        count = int(locked_combos(restore_lock(lock)).sum())
        return Chip(text, f"{counted(count, 'combo')} locked. Click to go there."), remove

    def _choose(self, index: int) -> None:
        lock = self._model.inputs.locks[index // 2]
        if index % 2:
            self._model.remove_lock(lock)
        elif self._is_in_force(lock):
            self._walk.go(lock.line)

    def _verdict(self) -> tuple[str, str]:
        solving = self._solving
        locked, free = solving.solution, solving.equilibrium
        if solving.survey is None or not solving.survey.setup.locks or solving.error:
            return "", ""
        if locked is None or free is None:
            return ("Solving…" if solving.stage is Stage.SOLVING else "Press Solve to apply"), "warning"
        pot, winner = locked.setup.pot, OOP if locked.ev[OOP] > free.ev[OOP] else IP
        gain, is_final = locked.ev[winner] - free.ev[winner], solving.stage is Stage.SOLVED
        # Each EV is within twice its exploitability of the true one.
        if gain <= 2 * pot * (locked.exploitability + free.exploitability):
            return "No gain that this accuracy can show", "muted"
        text = f"{PLAYER_NAMES[winner]} gains {ev_text(gain, pot)} ({percent(gain / pot)} of the pot)"
        return (text, "good") if is_final else (f"{text} so far", "warning")
