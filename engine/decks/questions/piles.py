"""Takes cards from many piles at once. A shuffled pile is only how many cards it has of each kind."""

import numpy as np
from numpy.typing import NDArray

from engine.decks.questions.judging import Piles

Numbers = NDArray[np.int64]  # one for each game

_FEW_CARDS = 40


def sizes_of(piles: Piles) -> Numbers:
    """Several times quicker than `sum`, which is slow along a short axis."""
    sizes: Numbers = np.einsum("ij->i", piles)
    return sizes


def off_the_top(random: np.random.Generator, piles: Piles, cards: Numbers | int) -> Piles:
    """So many cards at random from each pile, or all that it has. The piles are left as they are."""
    games, kinds = piles.shape
    rest = sizes_of(piles)
    wanted = np.minimum(cards, rest)
    if wanted.max(initial=0) <= min(_FEW_CARDS, 2 * kinds):
        return _card_by_card(random, piles, rest, wanted)
    taken = np.zeros_like(piles)
    if games < kinds:
        for game in range(games):
            taken[game] = random.multivariate_hypergeometric(piles[game], wanted[game])
    else:
        for kind in range(kinds - 1):
            rest -= piles[:, kind]
            taken[:, kind] = random.hypergeometric(piles[:, kind], rest, wanted)
            wanted -= taken[:, kind]
        taken[:, -1] = wanted
    return taken


def _card_by_card(random: np.random.Generator, piles: Piles, sizes: Numbers, wanted: Numbers) -> Piles:
    """Floyd's way to choose distinct positions, in all the piles laid end to end."""
    ends = piles.ravel().cumsum()
    starts = sizes.cumsum() - sizes
    chosen = np.empty((wanted.max(initial=0), len(piles)), np.int64)
    for card in range(len(chosen)):
        top = sizes - wanted + card
        position = (random.random(len(piles)) * (top + 1)).astype(np.int64)
        chosen[card] = np.where((chosen[:card] == position).any(axis=0), top, position)
    positions = (chosen + starts).T[np.arange(len(chosen)) < wanted[:, None]]
    return np.bincount(ends.searchsorted(positions, "right"), minlength=piles.size).reshape(piles.shape)


def first_of(piles: Piles, cards: Numbers | int) -> Piles:
    """So many cards from each pile, or all that it has, in the order of the kinds."""
    before = piles.cumsum(axis=1) - piles
    taken: Piles = np.clip(np.reshape(cards, (-1, 1)) - before, 0, piles)
    return taken
