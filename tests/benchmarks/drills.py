"""Times the questions of four tests of each drill, on one thread."""

import os
import sys
import time
from pathlib import Path
from statistics import median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the app
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from engine.drills import DRILLS, TEST_LENGTH, Kind, Options, Recipe, plan_test, question_work
from engine.poker.library import shipped_library
from engine.work import finish

# Seconds. A push/fold test waits for its first table, and solves the others while the player thinks.
ALLOWED, ALLOWED_TO_START, ALLOWED_TO_SOLVE = 0.3, 2.0, 10.0


def seconds_for(recipe: Recipe) -> float:
    start = time.process_time()
    finish(question_work(recipe, shipped_library().items.get(recipe.path)))
    return time.process_time() - start


def main() -> int:
    is_slow = False
    for kind, drill in DRILLS.items():
        tests = (plan_test([kind], Options(), library=shipped_library(), seed=seed) for seed in range(4))
        times = [seconds_for(recipe) for test in tests for recipe in test]
        first = max(times[::TEST_LENGTH])
        print(
            f"{drill.name:20} median {1000 * median(times):4.0f} ms, slowest {1000 * max(times):5.0f} ms,"
            f" slowest first question {1000 * first:4.0f} ms"
        )
        is_slow |= first > ALLOWED_TO_START
        is_slow |= max(times) > (ALLOWED_TO_SOLVE if kind is Kind.PUSH_FOLD else ALLOWED)
    return int(is_slow)


if __name__ == "__main__":
    sys.exit(main())
