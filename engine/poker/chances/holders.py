"""How often the hero and the opponents hold each made hand, now and by the river."""

import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from engine.kernels.classes import classify_combos, classify_deals
from engine.poker.chances.events import (
    AUTOMATIC,
    DealSampler,
    Floats,
    combos_in,
    is_sampled,
    sums_by,
    timed,
    weigh,
)
from engine.poker.class_tables import Bytes, class_tables
from engine.poker.combos import COMBO_CARDS
from engine.poker.deal import Deal
from engine.poker.equities.dealable import require_dealable
from engine.poker.equities.field import Field, prepare
from engine.poker.equities.options import Precision
from engine.poker.evaluator import ranker
from engine.poker.game import Game
from engine.poker.hand_classes import MADE_HANDS, made_hands
from engine.poker.holding_kinds import made_order
from engine.poker.holdings import classify
from engine.poker.symmetry import distinct_boards
from engine.work import ChunkMap, Update, Work, serial_map

_MADE_COUNT = len(MADE_HANDS)
_CHUNK_STEPS = 1_500_000  # combos on boards, in about 10 ms
_STEPS_PER_BOARD = 40  # what a board costs before its first combo
_INSTANT_CHUNKS = 8  # exact work that is longer shows a sampled answer first
_PREVIEW_MARGIN = 0.002


@dataclass(frozen=True)
class Holders:
    """Chances by the key of each made hand. `or_better` adds the classes that the game ranks above it."""

    exactly: Mapping[str, float]
    or_better: Mapping[str, float]


@dataclass(frozen=True)
class WhoHasWhat:
    """`opponents` is at least one of them, so with several its `exactly` sums to more than 1."""

    hero_now: Holders
    opponents_now: Holders
    hero_by_river: Holders
    opponents_by_river: Holders
    margin: float  # at 95%, the widest of any figure; 0 when exact


def who_has_what(
    deal: Deal, *, precision: Precision = AUTOMATIC, chunk_map: ChunkMap = serial_map
) -> Work[WhoHasWhat]:
    """Seat 0 is the hero. Exact heads-up, after a sampled answer if that takes long, and else sampled."""
    field = prepare(deal)
    sampler = DealSampler(field)
    if not sampler.success_rate:
        yield from require_dealable(field)
    estimate = partial(sampler.estimate, partial(_tally_holders, deal), partial(_who_has_what, deal.game))
    if is_sampled(field, precision):
        yield from estimate(precision, chunk_map)
        return
    batch = _CHUNK_STEPS // (sum(field.sizes) + 2 * _STEPS_PER_BOARD)
    boards = distinct_boards(deal.board, field.deck, field.symmetries, batch)
    preview = None
    if field.runouts > _INSTANT_CHUNKS * batch * len(field.symmetries):
        with closing(estimate(Precision(margin=_PREVIEW_MARGIN, seed=precision.seed), chunk_map)) as updates:
            for update in updates:
                preview = update.result
                yield Update(preview, 0.0)
    start, now, river = time.perf_counter(), _weigh_now(field), np.zeros((2, _MADE_COUNT))
    with closing(chunk_map(partial(_weigh_rivers, field), boards)) as parts:
        for part in parts:
            river += part
            yield timed(preview, river.sum() / (now.sum() * field.runouts), start)
    exactly = np.array([sums / sums.sum() for sums in (*now, *river)])[:, list(made_order(deal.game))]
    yield Update(_who_has_what(deal.game, np.stack([exactly, exactly.cumsum(axis=1)], axis=1), 0.0))


def _who_has_what(game: Game, chances: Floats, margin: float) -> WhoHasWhat:
    keys = [each.key for each in made_hands(game)]
    hero_now, opponents_now, hero_by_river, opponents_by_river = (
        Holders(*(dict(zip(keys, row, strict=True)) for row in rows))
        for rows in chances.clip(0, 1).reshape(4, 2, _MADE_COUNT).tolist()
    )
    return WhoHasWhat(hero_now, opponents_now, hero_by_river, opponents_by_river, margin)


def _weigh_now(field: Field) -> Floats:
    board = np.array([field.deal.board], np.uint8)
    made = classify(field.deal.board, field.deal.game).made.view(np.uint8)
    sides = (field.weights, field.weights[::-1])
    return np.array([weigh(side, board, np.ones(1), made[None, side[0] > 0], _MADE_COUNT) for side in sides])


def _weigh_rivers(field: Field, batch: tuple[Bytes, Floats]) -> Floats:
    (boards, counts), tables, sums = batch, class_tables(field.deal.game), []
    values = ranker(field.deal.game.order)
    for side in (field.weights, field.weights[::-1]):
        cards = COMBO_CARDS[side[0] > 0]
        made = np.empty((len(boards), len(cards)), np.uint8)
        classify_combos(values, tables.river_by_ranks, tables.river_by_value, cards, boards, made)
        sums.append(weigh(side, boards, counts, made, _MADE_COUNT))
    return np.array(sums)


def _tally_holders(deal: Deal, deals: Bytes, moments: Floats) -> Floats:
    tables, now = class_tables(deal.game), classify(deal.board, deal.game).made.take(combos_in(deals))
    river = np.empty(now.shape, np.uint8)
    classify_deals(ranker(deal.game.order), tables.river_by_ranks, tables.river_by_value, deals, river)
    groups = (now[:1], now[1:], river[:1], river[1:])
    return np.hstack([_tally_group(made, moments, deal.game) for made in groups])


def _tally_group(made: NDArray[np.integer], moments: Floats, game: Game) -> Floats:
    """For each made hand, the deals in which one of the players (the rows) holds it; then it or better."""
    sums = sums_by(np.bitwise_or.reduce(np.int32(1) << made.astype(np.int32), axis=0), moments)
    sets = np.flatnonzero(sums[0])
    holds = sets[:, None] >> np.array(made_order(game)) & 1
    return sums[:, sets] @ np.hstack([holds, np.maximum.accumulate(holds, axis=1)]).astype(np.float64)
