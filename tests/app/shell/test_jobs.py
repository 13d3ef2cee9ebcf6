import threading
import weakref
from dataclasses import dataclass, field

import pytest
from PySide6.QtWidgets import QWidget

from app.shell.computation import Computation
from app.shell.jobs import JobRunner
from engine.errors import InputError
from engine.work import Update


@dataclass(frozen=True)
class Squares:
    """Sums squares on the chunk pool, once `gate` opens."""

    size: int
    gate: threading.Event = field(default_factory=threading.Event, compare=False)
    runs: list = field(default_factory=list, compare=False)

    def work(self, chunk_map):
        self.runs.append(threading.current_thread())
        while not self.gate.wait(0.002):
            yield Update(-1, 0.5)
        yield Update(sum(chunk_map(lambda number: number**2, range(self.size))))


@dataclass(frozen=True)
class Failing:
    error: Exception

    def work(self, chunk_map):
        raise self.error


@pytest.fixture
def jobs(qapp):
    runner = JobRunner()
    yield runner
    runner.close()


@pytest.fixture
def owner(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    return widget


def finished(qtbot, computation):
    qtbot.waitUntil(lambda: not computation.state.running)
    return computation.state


def test_the_newest_request_wins_even_when_an_older_one_has_finished(jobs, owner, qtbot):
    computation, seen = Computation(jobs, owner), []
    computation.changed.connect(lambda: seen.append(computation.state.result))
    for size in range(1, 101):
        request = Squares(size)
        request.gate.set()
        computation.ask(request)
    assert finished(qtbot, computation).result == 99 * 100 * 199 // 6
    assert set(seen) == {None, computation.state.result}
    assert request.runs != [threading.main_thread()]


def test_equal_requests_share_a_run_and_its_answer_is_remembered(jobs, owner, qtbot):
    request = Squares(4)
    first, second, third = (Computation(jobs, owner) for _ in range(3))
    first.ask(request)
    second.ask(request)
    first.ask(None)
    request.gate.set()
    assert finished(qtbot, second).result == 14
    third.ask(request)
    assert (third.state.result, len(request.runs)) == (14, 1)


def test_stopping_keeps_the_best_answer_and_does_not_remember_it(jobs, owner, qtbot):
    computation = Computation(jobs, owner)
    computation.ask(Squares(4))
    qtbot.waitUntil(lambda: computation.state.result == -1)
    computation.stop()
    assert (computation.state.result, computation.state.stopped, jobs.busy) == (-1, True, False)
    assert jobs.listen(Squares(4), lambda state: None).running


@pytest.mark.parametrize("carry_on", [False, True])
def test_a_hidden_owner_pauses_its_work_unless_told_to_carry_on(jobs, owner, qtbot, carry_on):
    computation, request = Computation(jobs, owner), Squares(4)
    computation.ask(request, carry_on=carry_on)
    owner.hide()
    assert jobs.busy == carry_on
    request.gate.set()
    owner.show()
    assert finished(qtbot, computation).result == 14


def test_bad_input_becomes_a_message_and_a_bug_is_reported(jobs, owner, qtbot):
    computation = Computation(jobs, owner)
    computation.ask(Failing(InputError("No hand is left.")))
    assert finished(qtbot, computation).error == "No hand is left."
    with qtbot.captureExceptions() as caught:
        computation.ask(Failing(ZeroDivisionError()))
        assert finished(qtbot, computation).error
    assert [kind for kind, _, _ in caught] == [ZeroDivisionError]


def test_finished_tasks_hold_nothing(jobs, qtbot):
    held = weakref.WeakSet()

    class Bulky:
        def work(self, chunk_map):
            table = Squares(0)
            held.add(table)
            yield Update(sum(chunk_map(lambda number: number + table.size, range(50))))

    for _ in range(20):
        jobs.listen(Bulky(), lambda state: None)
        qtbot.waitUntil(lambda: not jobs.busy and not jobs.active_threads)
    assert not held
