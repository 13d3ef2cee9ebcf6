import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from engine.cards import (
    BLANK_JOKER,
    BUG,
    STANDARD_DECK,
    SUIT_NAMES,
    WILD_JOKER,
    Face,
    make_deck,
    standard_with,
)
from engine.errors import CardError
from engine.poker.evaluator import hand_values
from engine.poker.wilds import ROYAL_FLUSH, value_ranks, wild_values
from tests.engine.poker.plain_wilds import plain_value

DECKS = 80
USUAL = [face for _, face in STANDARD_DECK.faces]
EIGHT_SUITS = (*SUIT_NAMES, "Stars", "Moons", "Crowns", "Shields")


def random_deck(rng):
    suits = rng.sample(range(8), rng.choice([1, 2, 2, 3, 8]))
    ranks = rng.sample(range(13), rng.choice([3, 6, 10, 12, 13, 13]))
    kinds = [
        *(WILD_JOKER, BUG, BLANK_JOKER),
        *(replace(WILD_JOKER, wild_rank=rng.randrange(13)) for _ in range(2)),
        *(replace(WILD_JOKER, wild_suit=rng.choice(suits)) for _ in range(2)),
    ]
    faces = [Face(rank, suit) for rank in ranks for suit in suits for _ in range(rng.choice([1, 1, 1, 3]))][
        :150
    ]
    share = 1 + len(faces) // 8
    jokers = rng.choices(kinds, k=1 + rng.randint(1, share))
    wild = [replace(rng.choice(kinds), rank=rng.choice(ranks), suit=rng.choice(suits)) for _ in range(share)]
    return make_deck(faces + jokers + wild, suit_names=EIGHT_SUITS)


def test_values_match_trying_every_substitution():
    rng, seen = random.Random(8), set()
    for _ in range(DECKS):
        deck = random_deck(rng)
        for size in (rng.randint(1, 4), 5, 5, 5, 5, 6, 6, 7):
            hand = rng.sample(deck.cards, min(size, len(deck)))
            if sum(deck.face(card).is_wild for card in hand) <= (3 if size <= 5 else 2):
                value = wild_values(deck, [hand])[0]
                assert value == plain_value(deck, hand), [deck.card_name(card) for card in hand]
                seen.add(value >> 20)
    assert seen == set(range(10))


def test_twelve_cards_are_worth_their_best_five():
    rng = random.Random(12)
    for deck in (deck for deck in (random_deck(rng) for _ in range(60)) if len(deck) >= 12):
        hand = rng.sample(deck.cards, rng.randint(8, 12))
        assert wild_values(deck, [hand])[0] == wild_values(deck, list(combinations(hand, 5))).max()


def test_plain_cards_rank_as_in_the_fast_tables():
    hands = np.random.default_rng(3).random((30_000, 52)).argsort()[:, :7]
    general, fast = wild_values(STANDARD_DECK, hands), hand_values(hands)
    assert (np.unique(general, return_inverse=True)[1] == np.unique(fast, return_inverse=True)[1]).all()


def test_every_hand_with_deuces_wild_gives_the_known_counts():
    """The counts of the reference enumeration, which video-poker tables also print."""
    hands = np.arange(52, dtype=np.uint8)[:, None]
    for _ in range(4):
        rows, cards = np.nonzero(hands[:, -1:] < np.arange(52))
        hands = np.column_stack((hands[rows], cards.astype(np.uint8)))
    values = wild_values(standard_with(wild_rank=0), hands)
    expected = [799680, 1225008, 95040, 355080, 62232, 14472, 12672, 31552, 2068 + 484, 672]
    assert np.bincount(values >> 20).tolist() == expected
    assert np.count_nonzero(values == ROYAL_FLUSH) == 484
    assert np.count_nonzero(np.bincount(values)) == 5162


@pytest.mark.parametrize(
    ("faces", "text", "category", "ranks"),
    [
        ([*USUAL, WILD_JOKER], "Ah9h7h3h Jk", 5, "AK973"),  # no double-ace flush
        ([*USUAL, *[WILD_JOKER] * 5], "JkJkJkJkJk", 9, "AAAAA"),
        ([*USUAL[:40], *[WILD_JOKER] * 4], "JkJkJkJk Jh", 9, "JJJJJ"),
        ([*USUAL[:48], WILD_JOKER], "KhQdJcTs Jk", 4, "KQJT9"),  # the deck has no aces
        ([*USUAL, BUG], "KhKd7c2s Bg", 1, "KKA72"),
        ([*USUAL, BUG], "5h4d3c2s Bg", 4, "65432"),
        ([*USUAL, BLANK_JOKER, BLANK_JOKER], "9h7d2c BlBl", 0, "972"),
        (USUAL * 2, "AsAsKsQs9s", 1, "AAKQ9"),
        (USUAL * 2, "7s7s7h7h7d", 9, "77777"),
    ],
)
def test_the_rules_that_the_manual_states(faces, text, category, ranks):
    deck = make_deck(faces)
    value = int(wild_values(deck, [deck.parse(text)])[0])
    assert (value >> 20, "".join("23456789TJQKA"[rank] for rank in value_ranks(value))) == (category, ranks)


@pytest.mark.parametrize("hand", [[0, 1, 2, 3, 53], [0, 1, 2, 3, 256], [0, 1, 2, 3, -1], list(range(13))])
def test_cards_from_outside_the_deck_are_refused(hand):
    with pytest.raises(CardError):
        wild_values(standard_with(jokers=1), [hand])
