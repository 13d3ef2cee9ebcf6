"""What a long run of results may look like."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.errors import AmountError
from engine.numbers import whole_in
from engine.poker.betting.amounts import parse_amount
from engine.poker.betting.showdowns import Floats
from engine.poker.stakes import check_amount

MAX_TRIALS = 100_000_000  # repeats or hands
FAN_LEVELS = (0.025, 0.15, 0.5, 0.85, 0.975)  # the middle 95% and 70%, and the median
SHOWN_RUNS = 12
SEED = 0  # fixed, so that the same inputs always give the same picture

_FAN_STEPS = 120


@dataclass(frozen=True)
class Chance:
    value: float
    margin: float = 0.0  # 95%; 0 when it is not sampled


@dataclass(frozen=True, eq=False)
class Fan:
    """Running totals. Runs play on after losing the bankroll."""

    trials: NDArray[np.int64]  # from 0 to the whole run
    mean: Floats
    levels: Floats  # a row for each of FAN_LEVELS
    runs: Floats  # a row for each of a few simulated runs


@dataclass(frozen=True)
class Forecast:
    fan: Fan
    bankroll: float
    deviation: float  # of the final total
    behind: Chance  # that the final total is below 0
    ruin: Chance | None  # that the total ever falls to minus the bankroll; None until it is known


def parse_trials(text: str, *, name: str) -> int:
    """`500`, `100,000`, `100.000`, `50k` or `1.5m`. Raises AmountError."""
    whole = whole_in(text)
    count = parse_amount(text, name=name) if whole is None else whole
    _check_trials(round(count, 6), name)
    return round(count)


def check_run(trials: int, bankroll: float) -> None:
    _check_trials(trials, "The length of a run")
    check_amount("The bankroll", bankroll)
    if not bankroll:
        raise AmountError("The bankroll must be above 0.")


def checkpoints(trials: int) -> NDArray[np.int64]:
    return np.linspace(0, trials, min(trials, _FAN_STEPS) + 1).round().astype(np.int64)


def _check_trials(count: float, name: str) -> None:
    if not 1 <= count <= MAX_TRIALS or count % 1:
        raise AmountError(f"{name} must be a whole number from 1 to {MAX_TRIALS:,}.")
