"""How often a hand or range flops each class."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from engine.errors import DealError
from engine.poker.chances.events import (
    AUTOMATIC,
    DealSampler,
    Floats,
    combos_in,
    is_sampled,
    sums_by,
    weigh,
)
from engine.poker.class_tables import Bytes, class_tables
from engine.poker.combos import COMBO_COUNT
from engine.poker.deal import Deal
from engine.poker.equities.checks import check_seat
from engine.poker.equities.dealable import require_dealable
from engine.poker.equities.field import Field, prepare
from engine.poker.equities.options import Precision
from engine.poker.game import Game
from engine.poker.hand_classes import HAND_CLASSES
from engine.poker.holdings import Holdings
from engine.poker.symmetry import CARD_IMAGES, COMBO_IMAGES
from engine.work import ChunkMap, Update, Work, serial_map

_FLOP_SIZE = 3


@dataclass(frozen=True)
class ClassChances:
    chances: Mapping[str, float]  # by the key of every hand class
    margin: float  # at 95%, the widest of any class; 0 when exact


def flop_chances(
    deal: Deal, seat: int, *, precision: Precision = AUTOMATIC, chunk_map: ChunkMap = serial_map
) -> Work[ClassChances]:
    """How often a seat flops each class, from a board of 0 to 2 cards. Exact heads-up, and else sampled."""
    field = prepare(deal)
    check_seat(deal, seat)
    if len(deal.board) >= _FLOP_SIZE:
        raise DealError("The flop has already been dealt.")
    sampler = DealSampler(field)
    if not sampler.success_rate:
        yield from require_dealable(field)
    if is_sampled(field, precision):
        yield from sampler.estimate(
            partial(_tally_flops, deal.game, seat), _class_chances, precision, chunk_map
        )
        return
    looks, sums = _flop_looks(field, seat), np.zeros(len(class_tables(deal.game).kind_made))
    with closing(chunk_map(partial(_weigh_flops, deal.game), looks)) as parts:
        for done, part in enumerate(parts, 1):
            sums += part
            yield Update(None, done / len(looks))
    yield Update(_class_chances(_classes_of_kinds(deal.game) @ sums / sums.sum(), 0.0))


def _class_chances(chances: Floats, margin: float) -> ClassChances:
    return ClassChances(dict(zip(HAND_CLASSES, chances.clip(0, 1).tolist(), strict=True)), margin)


@cache
def _classes_of_kinds(game: Game) -> Floats:
    """1 where a class (the row) holds a kind."""
    kinds = Holdings(class_tables(game).kind_made, class_tables(game).kind_draws)
    return np.array([each.holds(kinds) for each in HAND_CLASSES.values()], np.float64)


def _flop_looks(field: Field, seat: int) -> list[tuple[Floats, Floats]]:
    """The distinct flops under all 24 renamings of suits cover every flop evenly.

    Renaming the ranges instead comes to the same. This gives each look they take, with its flops' counts.
    """
    tables, looks = class_tables(field.deal.game), dict[bytes, Floats]()
    for cards, combos in zip(CARD_IMAGES, COMBO_IMAGES, strict=True):
        weights = np.empty((2, COMBO_COUNT))
        weights[:, combos] = field.weights[[seat, 1 - seat]]
        fits = np.zeros(len(cards), int)
        fits[cards[list(field.deal.board)]], fits[cards[list(field.deal.dead)]] = 1, -_FLOP_SIZE
        counts = tables.flop_counts * (fits[tables.flops].sum(axis=1) == len(field.deal.board))
        looks[weights.tobytes()] = looks.get(weights.tobytes(), 0) + counts
    return [(np.frombuffer(look).reshape(2, COMBO_COUNT), counts) for look, counts in looks.items()]


def _weigh_flops(game: Game, look: tuple[Floats, Floats]) -> Floats:
    (weights, counts), tables = look, class_tables(game)
    rows = counts > 0
    kinds = tables.flop_kinds[rows].compress(weights[0] > 0, axis=1)
    return weigh(weights, tables.flops[rows], counts[rows], kinds, len(tables.kind_made))


def _tally_flops(game: Game, seat: int, deals: Bytes, moments: Floats) -> Floats:
    tables, flops = class_tables(game), tuple(deals.T[:_FLOP_SIZE])
    combos = COMBO_IMAGES[tables.flop_symmetries[flops], combos_in(deals)[seat]]
    kinds = tables.flop_kinds[tables.flop_rows[flops], combos]
    return sums_by(kinds, moments, len(tables.kind_made)) @ _classes_of_kinds(game).T
