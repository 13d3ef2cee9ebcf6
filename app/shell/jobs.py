"""The one door to background work."""

import os
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, QRunnable, Qt, QThread, QThreadPool, Signal

from engine.errors import InputError
from engine.work import ChunkMap, Work, pooled_map

Result_co = TypeVar("Result_co", covariant=True)

_REPORT_INTERVAL = 0.1  # seconds
_SWITCH_INTERVAL = 0.0002
_REMEMBERED_RESULTS = 128
_CHUNK_NICENESS = 5
# Jobs mostly wait for their chunks, so a long one must not keep a short one from starting.
_JOB_THREADS = 16
# Python's recursion limit assumes a large stack. With the 512 kB of macOS, deeply nested JSON would crash.
_STACK_BYTES = 16 * 2**20


class Request(Hashable, Protocol[Result_co]):
    """A question, as a value. Equal requests share one run and one remembered answer.

    A class whose answers take megabytes sets `is_bulky = True`, and only its latest one is remembered.
    """

    def work(self, chunk_map: ChunkMap) -> Work[Result_co]: ...


@dataclass(frozen=True)
class JobState(Generic[Result_co]):
    result: Result_co | None = None
    error: str = ""
    running: bool = True
    stopped: bool = False  # by the user, before its end
    progress: float = 0.0
    seconds_left: float | None = None


Listener = Callable[[JobState[Any]], None]


@dataclass
class _Job:
    id: int
    cancelled: threading.Event = field(default_factory=threading.Event)
    state: JobState[Any] = field(default_factory=JobState)
    listeners: list[Listener] = field(default_factory=list)


class _Task(QRunnable):
    def __init__(self, function: Callable[[], None]) -> None:
        super().__init__()
        self._function = function

    def run(self) -> None:
        # PySide can keep a task long after it has run, and its function may hold a solver's tables.
        vars(self).pop("_function")()


def _give_way_to_the_window() -> None:
    """Linux ignores Qt's thread priorities, but lets each thread have a niceness of its own."""
    if sys.platform == "linux":
        with suppress(OSError):  # the process is nicer than that already
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _CHUNK_NICENESS)


class JobRunner(QObject):
    """Runs each request on a worker for as long as anyone listens, and answers on the GUI thread."""

    reported = Signal()  # some job has moved on, or ended
    # (request, job id, JobState, unexpected exception or None). One long-lived sender, as signals
    # owned by a QRunnable get lost.
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        # At Python's usual 5 ms, the window would wait that long for the GIL after each of its calls into Qt.
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._ids = count()
        self._jobs: dict[Request[Any], _Job] = {}
        self._answers: OrderedDict[Request[Any], JobState[Any]] = OrderedDict()
        self._closed = False
        self._job_pool = QThreadPool(self)
        self._job_pool.setMaxThreadCount(_JOB_THREADS)
        # A job that waited on its own pool could deadlock, so chunks have another.
        self._chunk_pool = QThreadPool(self)
        self._chunk_pool.setThreadPriority(QThread.Priority.LowPriority)
        for pool in (self._job_pool, self._chunk_pool):
            pool.setStackSize(_STACK_BYTES)
        self._chunk_map = pooled_map(self._submit_chunk, QThread.idealThreadCount())
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def active_threads(self) -> int:
        """Cancelled jobs count until their last chunks have ended."""
        return self._job_pool.activeThreadCount() + self._chunk_pool.activeThreadCount()

    def listen(self, request: Request[Result_co], listener: Listener) -> JobState[Result_co]:
        """Returns the state of the request now, and calls the listener with each later one."""
        if request in self._answers:
            self._answers.move_to_end(request)
            return self._answers[request]
        if self._closed:
            return JobState(running=False, stopped=True)
        job = self._jobs.get(request) or self._start(request)
        job.listeners.append(listener)
        return job.state

    def leave(self, request: Request[Any], listener: Listener) -> None:
        """The listener hears no more. A job that nobody listens to is cancelled."""
        job = self._jobs.get(request)
        if job and listener in job.listeners:
            job.listeners.remove(listener)
            if not job.listeners:
                self._jobs.pop(request).cancelled.set()
                self.reported.emit()

    def stop(self, request: Request[Any]) -> None:
        """Cancels a job, leaving its listeners with the best result so far."""
        if job := self._jobs.pop(request, None):
            job.cancelled.set()
            self._announce(job, replace(job.state, running=False, stopped=True))

    def close(self) -> None:
        """Cancels everything, and waits for the chunks in flight."""
        self._closed = True
        while self._jobs:
            self._jobs.popitem()[1].cancelled.set()
        self._job_pool.waitForDone()
        self._chunk_pool.waitForDone()

    def _start(self, request: Request[Any]) -> _Job:
        job = self._jobs[request] = _Job(next(self._ids))
        # The worker gets no listeners, so that it never holds the last reference to a widget.
        job_id, cancelled = job.id, job.cancelled
        self._job_pool.start(_Task(lambda: self._run(request, job_id, cancelled)))
        return job

    def _run(self, request: Request[Any], job_id: int, cancelled: threading.Event) -> None:
        if cancelled.is_set():
            return
        state: JobState[Any] = JobState()
        reported_at = time.monotonic()
        failure = None
        try:
            with closing(request.work(self._chunk_map)) as work:
                for update in work:
                    if cancelled.is_set():
                        return
                    is_first_result = state.result is None and update.result is not None
                    state = JobState(
                        update.result, progress=update.progress, seconds_left=update.seconds_left
                    )
                    is_due = time.monotonic() - reported_at >= _REPORT_INTERVAL
                    if update.progress < 1 and (is_first_result or is_due):
                        reported_at = time.monotonic()
                        self._posted.emit((request, job_id, state, None))
            state = JobState(state.result, running=False, progress=1.0)
        except InputError as error:
            state = JobState(error=str(error), running=False)
        except Exception as error:
            state, failure = JobState(error="The calculation failed unexpectedly.", running=False), error
        self._posted.emit((request, job_id, state, failure))

    def _submit_chunk(self, function: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()

        def run() -> None:
            _give_way_to_the_window()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function())
                except Exception as error:
                    future.set_exception(error)

        self._chunk_pool.start(_Task(run))
        return future

    def _deliver(self, message: tuple[Request[Any], int, JobState[Any], Exception | None]) -> None:
        request, job_id, state, failure = message
        job = self._jobs.get(request)
        if job is None or job.id != job_id:
            return
        if not state.running:
            del self._jobs[request]
            if failure is None:
                self._remember(request, state)
        self._announce(job, state)
        if failure is not None:
            sys.excepthook(type(failure), failure, failure.__traceback__)

    def _remember(self, request: Request[Any], state: JobState[Any]) -> None:
        if getattr(request, "is_bulky", False):
            for older in [each for each in self._answers if type(each) is type(request)]:
                del self._answers[older]
        self._answers[request] = state
        if len(self._answers) > _REMEMBERED_RESULTS:
            self._answers.popitem(last=False)

    def _announce(self, job: _Job, state: JobState[Any]) -> None:
        job.state = state
        for listener in list(job.listeners):
            if listener in job.listeners:
                listener(state)
        self.reported.emit()
