"""Long work as a generator of ever better results, and the map that spreads its chunks over cores."""

import operator
import random
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from engine.numbers import check_count

MAX_THREADS = 256

Item = TypeVar("Item")
Result = TypeVar("Result")
Result_co = TypeVar("Result_co", covariant=True)


@dataclass(frozen=True)
class Update(Generic[Result_co]):
    """The best result so far (None before the first), and how much work remains."""

    result: Result_co | None
    progress: float = 1.0  # 0 to 1
    seconds_left: float | None = None


# Yields about every 10 ms, so that its consumer can cancel it. The last update holds the final result.
Work = Generator[Update[Result], None, None]


class ChunkMap(Protocol):
    """Like `map`: lazy, in order, and fit for endless input."""

    def __call__(
        self, function: Callable[[Item], Result], items: Iterable[Item], /
    ) -> Generator[Result, None, None]: ...


def serial_map(function: Callable[[Item], Result], items: Iterable[Item], /) -> Generator[Result, None, None]:
    for item in items:
        yield function(item)


def pooled_map(submit: Callable[[Callable[[], Any]], Future[Any]], threads: int) -> ChunkMap:
    """A map over a pool's `submit` that runs only a little ahead, so memory stays flat."""

    def run(function: Callable[[Item], Result], items: Iterable[Item], /) -> Generator[Result, None, None]:
        pending: deque[Future[Result]] = deque()
        try:
            for item in items:
                pending.append(submit(partial(function, item)))
                if len(pending) >= 2 * threads:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()

    return run


@contextmanager
def thread_map(threads: int) -> Iterator[ChunkMap]:
    """A map on its own pool of threads, for as long as the context lasts. Raises InputError."""
    threads = check_count(threads, name="The number of threads", lowest=1, highest=MAX_THREADS)
    if threads == 1:
        yield serial_map
        return
    with ThreadPoolExecutor(threads) as pool:
        yield pooled_map(pool.submit, threads)


def pick_seed(seed: int | None) -> int:
    """The 64 bits that seed a run's chunks: the same for one `seed`, and new each time for None."""
    return random.getrandbits(64) if seed is None else operator.index(seed) % 2**64


def finish(work: Iterable[Update[Result]]) -> Result:
    """Runs work to its end and returns the final result."""
    result = deque(work, maxlen=1)[0].result
    if result is None:
        raise RuntimeError("The work ended without a result.")
    return result
