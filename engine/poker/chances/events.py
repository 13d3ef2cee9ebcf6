"""The weight of events of a whole deal: counted for two players, or sampled for any number."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.kernels.classes import weigh_classes
from engine.poker.class_tables import Bytes
from engine.poker.combos import COMBO_CARDS
from engine.poker.equities.field import Field
from engine.poker.equities.options import Precision
from engine.poker.equities.results import Method, sampled_margin
from engine.poker.equities.sampled import Sampler
from engine.work import ChunkMap, Update, Work

Floats = NDArray[np.float64]
Result = TypeVar("Result")
# From deals (five board cards, then each seat's hand) and two rows of weights, to two rows of sums by event.
Tally = Callable[[Bytes, Floats], Floats]
AUTOMATIC = Precision()
_CHUNK_HANDS = 120_000  # sampled in about 10 ms
_IN_TURN_COST = 4  # how much slower it is to deal in turn
_LEAST_DEALS = 2_000  # of equal weight; fewer give no trustworthy variance


class DealSampler(Sampler):
    """Estimates the chances of any events of a whole deal."""

    def estimate(
        self,
        tally: Tally,
        build: Callable[[Floats, float], Result],
        precision: Precision,
        chunk_map: ChunkMap,
    ) -> Work[Result]:
        seed = precision.pick_seed()
        start, total = time.perf_counter(), np.zeros(())
        with closing(chunk_map(partial(self._tally_chunk, tally, seed), count())) as parts:
            for part in parts:
                total = total + part
                (weight, squares), chances = total[:, 0].tolist(), total[0, 1:] / (total[0, 0] or 1)
                if weight**2 <= _LEAST_DEALS * squares:
                    yield Update(None, 0.0)
                    continue
                events = zip(chances.tolist(), total[1, 1:].tolist(), strict=True)
                margin = max(sampled_margin(weight, chance, squares, hits, hits) for chance, hits in events)
                yield timed(build(chances, margin), (precision.margin / margin) ** 2, start)
                if margin <= precision.margin:
                    return

    def _tally_chunk(self, tally: Tally, seed: int, stream: int) -> Floats:
        """Σw and Σw² (the rows) over all deals, and then over those of each event."""
        attempts = _CHUNK_HANDS // self.field.players // (_IN_TURN_COST if self.in_turn else 1)
        boards, hands, weights = self.draw_deals(attempts, seed, stream)
        moments = np.array([weights, weights**2])
        by_seat = np.hstack([boards, hands.reshape(len(boards), 2 * self.field.players)])
        return np.column_stack([moments.sum(axis=1), tally(by_seat, moments)])


def is_sampled(field: Field, precision: Precision) -> bool:
    return field.players > 2 or precision.method is Method.MONTE_CARLO


def timed(result: Result | None, progress: float, start: float) -> Update[Result]:
    done = min(float(progress), 1.0)
    return Update(result, done, (time.perf_counter() - start) * (1 - done) / done if done else None)


def combos_in(deals: Bytes) -> NDArray[np.int16]:
    """By seat and deal."""
    first, second = deals.T[5::2].astype(np.int16, order="C"), deals.T[6::2].astype(np.int16, order="C")
    high = np.maximum(first, second)
    combos: NDArray[np.int16] = (high * (high - 1) >> 1) + np.minimum(first, second)
    return combos


def sums_by(labels: NDArray[np.integer], moments: Floats, size: int = 0) -> Floats:
    return np.array([np.bincount(labels, weights, size) for weights in moments], np.float64)


def weigh(weights: Floats, boards: Bytes, counts: Floats, classes: Bytes, size: int) -> Floats:
    """Deal weight by the first of two players' class. `classes` has a column for each combo they hold."""
    (own, rival), (held, rival_held), sums = weights, weights > 0, np.zeros(size)
    weigh_classes(
        COMBO_CARDS[held],
        own[held],
        COMBO_CARDS[rival_held],
        rival[rival_held],
        boards,
        counts,
        classes,
        sums,
    )
    return sums
