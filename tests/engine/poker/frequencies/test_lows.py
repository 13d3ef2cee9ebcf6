import random
from collections import Counter
from functools import cache
from itertools import combinations, product
from math import comb

import pytest

from engine.cards import BLANK_JOKER, BUG, WILD_JOKER, Face, make_deck
from engine.poker.frequencies import hand_frequencies

NAMES = ("five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "joker")
TOPS = {top: f"{name}_low" for top, name in enumerate(NAMES, 5)}
SETS = {
    (2, 1): "pair",
    (2, 2): "two_pair",
    (3, 1): "three_of_a_kind",
    (3, 2): "full_house",
    (4, 1): "four_of_a_kind",
    (5,): "five_of_a_kind",
}
BEST_FIRST = [*TOPS.values(), *SETS.values()]
BLANK = 14


def test_five_card_lows_by_formula():
    counts = hand_frequencies(5, game="razz").counts
    unpaired = [(TOPS[top], comb(top - 1, 4) * 4**5) for top in range(13, 4, -1)]
    paired = {"four_of_a_kind": 624, "full_house": 3744, "three_of_a_kind": 54_912, "two_pair": 123_552}
    assert list(counts.items()) == [*paired.items(), ("pair", 1_098_240), *unpaired]


def pips(deck, face):
    """All that a card can be, with the ace as 1."""
    ranks = [face.rank]
    if face.is_wild:
        ranks = deck.ranks if face.wild_rank is None or face.is_bug else [face.wild_rank]
    return tuple(BLANK if rank is None else (rank + 1) % 13 + 1 for rank in ranks)


@cache
def best_place(five):
    def name(hand):
        sets = [*Counter(each for each in hand if each != BLANK).values(), *[1] * hand.count(BLANK)]
        return SETS.get(tuple(sorted(sets, reverse=True)[:2])) or TOPS[max(hand)]

    return min(BEST_FIRST.index(name(hand)) for hand in product(*five))


@pytest.mark.parametrize("seed", range(12))
def test_odd_decks_agree_with_trying_every_hand(seed):
    chance, cards = random.Random(seed), 5 + seed % 3
    ranks = chance.sample(range(13), (2, 3, 6, 9)[seed % 4])
    odd = [WILD_JOKER, BUG, BLANK_JOKER, BLANK_JOKER, Face(None, None, True, 12), Face(ranks[0], 0, True)]
    faces = chance.sample(odd, seed % 5)
    deck = make_deck(
        faces + [Face(chance.choice(ranks), chance.randrange(2)) for _ in range(12 - len(faces))]
    )
    hands = combinations(sorted(pips(deck, face) for _, face in deck.faces), cards)
    expected = Counter(BEST_FIRST[min(map(best_place, combinations(hand, 5)))] for hand in hands)
    assert +Counter(hand_frequencies(cards, deck=deck, game="razz").counts) == expected
