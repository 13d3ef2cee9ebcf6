"""The chance that several disjoint groups all come as wanted: by the cheapest exact count, or sampled."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.decks.distributions.by_card import cost_by_card, count_by_card
from engine.decks.distributions.by_group import cost_by_group, count_by_group, worth_inverting
from engine.decks.distributions.laws import ways
from engine.decks.distributions.questions import Draw, DrawError
from engine.decks.distributions.steps import Pacer, Steps
from engine.decks.margins import margin_of

# In steps on short numbers, of which a core makes a few million a second.
QUICK_STEPS = 2e6  # a longer count is worth an estimate meanwhile
USUAL_STEPS = 2e7  # a longer one is sampled instead
_MOST_STEPS = 2e8  # a longer one is refused, even on demand

_SAMPLES, _BATCH = 100_000, 2_000


class DrawChance(NamedTuple):
    share: Fraction
    margin: float = 0.0  # 95%; 0 when exact
    samples: int = 0


def chance_steps(draw: Draw, *, exact: bool = False, seed: int = 0) -> Steps[DrawChance]:
    if exact or cost_of(draw) <= USUAL_STEPS:
        return DrawChance((yield from draw_steps(draw)))
    return (yield from sample_steps(draw, seed))


def cost_of(draw: Draw) -> float:
    return 0 if len(draw.wanted) == 1 else _cheapest(draw)[0]


def draw_steps(draw: Draw) -> Steps[Fraction]:
    if len(draw.wanted) == 1:
        return (yield from draw.law().chance(draw.wanted[0]))
    cost, count = _cheapest(draw)
    if cost > _MOST_STEPS:
        message = f"{len(draw.wanted)} such groups in {draw.drawn:,} cards would take minutes to count"
        raise DrawError(f"{message}: use fewer groups, narrower counts or a smaller draw.", "drawn")
    return Fraction((yield from count(draw)), ways(draw.pile.left, draw.drawn, draw.replace))


def sample_steps(draw: Draw, seed: int = 0) -> Steps[DrawChance]:
    """By default from one seed, so that a question in the window keeps its answer."""
    random, pacer, hits = np.random.default_rng(seed), Pacer(), 0
    cards = np.array([*draw.pile.copies_left, draw.others])
    least, most = np.array([(each[0], each[-1]) for each in map(draw.counts, range(len(draw.wanted)))]).T
    for done in range(0, _SAMPLES, _BATCH):
        if draw.replace:
            hands = random.multinomial(draw.drawn, cards / draw.pile.left, _BATCH)
        else:
            hands = random.multivariate_hypergeometric(cards, draw.drawn, _BATCH)
        hits += int(((least <= hands[:, :-1]) & (hands[:, :-1] <= most)).all(axis=1).sum())
        yield from pacer.pause(done / _SAMPLES)
    return DrawChance(Fraction(hits, _SAMPLES), margin_of(hits, _SAMPLES), _SAMPLES)


def _cheapest(draw: Draw) -> tuple[float, Callable[[Draw], Steps[int]]]:
    inverted = worth_inverting(draw)
    counts: list[tuple[float, Callable[[Draw], Steps[int]]]] = [
        (cost_by_group(draw), count_by_group),
        (cost_by_group(draw, inverted), partial(count_by_group, inverted=inverted)),
        (cost_by_card(draw), count_by_card),
    ]
    return min(counts, key=lambda each: each[0])
