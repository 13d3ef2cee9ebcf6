import json
import math
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from engine.cards import (
    BLANK_JOKER,
    BUG,
    SHORT_DECK,
    STANDARD_DECK,
    WILD_JOKER,
    Face,
    make_deck,
    standard_with,
)
from engine.errors import DealError
from engine.poker import Order
from engine.poker.evaluator import HandCategory, categories_of, hand_values, value_categories
from engine.poker.frequencies import Frequencies, hand_frequencies, simulate_frequencies
from engine.poker.wilds import ROYAL_FLUSH, wild_values
from engine.work import finish

KNOWN = json.loads((Path(__file__).parents[3] / "reference/hand_frequencies.json").read_text("utf-8"))
DECKS = {
    "standard52": (STANDARD_DECK, "holdem"),
    "short36_straight_over_trips": (SHORT_DECK, "shortdeck"),
    "one_joker53": (standard_with(jokers=1), "holdem"),
    "two_jokers54": (standard_with(jokers=2), "holdem"),
    "deuces_wild52": (standard_with(wild_rank=0), "holdem"),
}
NAMES = [*(category.name.lower() for category in HandCategory), "five_of_a_kind"]


@pytest.mark.parametrize("name", [f"{deck}_{cards}_cards" for deck in DECKS for cards in (5, 7)])
def test_known_counts_in_their_order(name):
    deck, cards, _ = name.rsplit("_", 2)
    found = hand_frequencies(int(cards), deck=DECKS[deck][0], game=DECKS[deck][1])
    assert list(found.counts.items()) == list(KNOWN[name]["counts"].items())
    assert found.total == KNOWN[name]["total"]


def one_by_one(deck, cards):
    hands = np.array(list(combinations(deck.cards, cards)), np.uint8)
    values = wild_values(deck, hands)
    counts = Counter(NAMES[value >> 20] for value in values[values != ROYAL_FLUSH].tolist())
    has_wilds = any(face.is_wild for _, face in deck.faces)
    for hand in hands[values == ROYAL_FLUSH].tolist():
        natural = {(face.rank, face.suit) for face in map(deck.face, hand) if not face.is_wild}
        is_natural = any(all((rank, suit) in natural for rank in range(8, 13)) for suit in range(8))
        counts["royal_flush" if not has_wilds else "natural_royal" if is_natural else "wild_royal"] += 1
    return counts


@pytest.mark.parametrize("seed", range(24))
def test_odd_decks_agree_with_ranking_every_hand(seed):
    chance = random.Random(seed)
    suits, ranks = chance.choice([1, 2, 3, 8]), chance.choice([range(7, 13), [12, 0, 1, 2, 3, 4, 9]])
    odd = [WILD_JOKER, WILD_JOKER, BLANK_JOKER, BUG, Face(None, None, True, wild_suit=0)]
    odd += [
        Face(ranks[1], suits - 1, True, wild_rank=12),
        Face(ranks[2], 0, True),
        Face(ranks[3], 0, True, None, 1),
    ]
    faces = chance.sample(odd, seed % 6)
    weights = [4, *[1] * (suits - 1)]
    faces += [
        Face(chance.choice(ranks), *chance.choices(range(suits), weights)) for _ in range(17 - len(faces))
    ]
    deck, cards = make_deck(faces, suit_names=tuple("cdhswxyz"[: max(suits, 2)])), 5 + seed // 8
    assert +Counter(hand_frequencies(cards, deck=deck).counts) == one_by_one(deck, cards)


@pytest.mark.parametrize(
    ("game", "order"), [("shortdeck", Order.SHORT), ("shortdeck-trips", Order.SHORT_TRIPS)]
)
def test_short_orders_with_a_joker_agree_with_trying_every_card(game, order):
    cards = [card for card in SHORT_DECK if card & 3 < 2 and card >> 2 not in (8, 9)] + [18]
    strength = np.argsort(categories_of(order))[value_categories(order)]
    natural = strength[hand_values(list(combinations(cards, 7)), order)].tolist()
    # No rank has four cards here, so the joker never needs to copy one.
    tries = [[(*six, card) for card in SHORT_DECK if card not in six] for six in combinations(cards, 6)]
    wild = strength[hand_values(np.reshape(tries, (-1, 7)), order)].reshape(len(tries), -1).max(axis=1)
    expected = Counter(categories_of(order)[place].name.lower() for place in (*natural, *wild))
    deck = make_deck([*map(SHORT_DECK.face, cards), WILD_JOKER])
    assert +Counter(hand_frequencies(7, deck=deck, game=game).counts) == expected


def test_a_double_deck_on_two_threads():
    deck = make_deck([face for _, face in STANDARD_DECK.faces] * 2)
    found = hand_frequencies(7, deck=deck, threads=2)
    assert found.total == math.comb(104, 7)
    assert found.counts["five_of_a_kind"] == 13 * sum(
        math.comb(8, k) * math.comb(96, 7 - k) for k in (5, 6, 7)
    )


def test_derived_figures():
    found = hand_frequencies(5, deck=standard_with(jokers=1))
    assert {key: rarer for key in found.counts if (rarer := found.rarer_below(key))} == {
        "three_of_a_kind": ("two_pair",)
    }
    assert found.or_better("wild_royal") == (20 + 13 + 4) / 2_869_685


def test_simulation_accepts_right_counts_and_doubts_wrong_ones():
    deck = standard_with(jokers=2)
    exact, sampled = (
        hand_frequencies(5, deck=deck),
        finish(simulate_frequencies(5, deck=deck, deals=1_020_000)),
    )
    assert (sampled.deals, sampled.doubts(exact)) == (1_020_000, ())
    assert sampled.margin("pair") == pytest.approx(1.96 * math.sqrt(0.4547 * 0.5453 / 1_020_000), rel=0.01)
    wrong = Frequencies(5, {**exact.counts, "flush": 10_000, "natural_royal": 1392})
    assert sampled.doubts(wrong) == ("flush", "natural_royal")


@pytest.mark.parametrize(
    ("cards", "deck", "game", "cause"),
    [
        (8, STANDARD_DECK, "holdem", "5, 6 or 7 cards, not 8"),
        (7, make_deck(Face(rank, 0) for rank in range(6)), "holdem", "has 6"),
        (5, STANDARD_DECK, "shortdeck", "without 2 to 5"),
        (5, make_deck(Face(rank, 0, True, 12) for rank in range(6)), "razz", "wild for another"),
        (
            5,
            make_deck(Face(*divmod(card, 4), True, 12) for card in range(40)),
            "holdem",
            "24 different",
        ),
    ],
)
def test_refusals(cards, deck, game, cause):
    with pytest.raises(DealError, match=cause):
        hand_frequencies(cards, deck=deck, game=game)
