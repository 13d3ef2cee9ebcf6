import random
from math import comb

import numpy as np
import pytest
from pytest import approx

from engine.cards import STANDARD_DECK, Face, make_deck, parse_cards
from engine.cards.face import WILD_JOKER
from engine.errors import InputError
from engine.poker.draw import POTS, draw_equity, showdown_holds
from engine.poker.draw.finals import find_halves
from engine.poker.draw.shapes import shapes_of
from engine.poker.draw.steps import every_hand
from engine.work import finish, thread_map
from tests.engine.poker.draw import plain_draw


def deck_of(text, *more):
    return make_deck([*(STANDARD_DECK.face(card) for card in parse_cards(text)), *more])


SIXTEEN = "As2s3s4s5s7s Ah2h3h6h7h8h 2d7dKdKc"


@pytest.mark.parametrize(
    ("pot", "draws", "more"),
    [
        ("high", 0, "Ks9s"),
        ("high", 1, ""),
        ("high", 3, "9c9d"),
        ("ace-to-five", 2, "Kh"),
        ("ace-to-five", 4, "KhQcQd"),
        ("deuce-to-seven", 1, ""),
        ("high", 5, "9cTdJcQc"),
        ("split", 1, ""),
        ("split8", 2, "Kh"),
    ],
)
def test_small_decks_against_every_deal_and_draw(pot, draws, more):
    deck, hand = deck_of(SIXTEEN + more), parse_cards("2d7hAs4s8h")
    expected = plain_draw.equities(deck, hand, pot, draws)
    with thread_map(2) as chunk_map:
        holds = finish(showdown_holds(deck, hand, POTS[pot], draws, chunk_map)).holds
    kept = plain_draw.masks(deck, [hold.cards for hold in holds])
    assert {mask: hold.value for mask, hold in zip(kept, holds, strict=True)} == approx(expected, abs=1e-11)
    first, second = holds[0].parts
    assert holds[0].value == approx((first + second) / 2 if POTS[pot].is_split else first + second / 2)


def test_the_whole_deck_against_a_simulation():
    hand = parse_cards("7h5h4c2h2d")
    result = draw_equity(hand, opponent_draws=2, pot_type="deuce-to-seven")
    best = result.holds[0]
    mean, error = plain_draw.simulate(
        STANDARD_DECK, hand, best.cards, "deuce-to-seven", 2, 2000, reshuffles=True
    )
    assert best.value == approx(mean, abs=3 * error)
    # 7-5-4-2 makes a seven with any three or six, and no straight.
    assert (best.draws, best.finals["seven_low"], best.finals["eight_low"]) == (47, 8, 4)
    assert sum(result.opponent_finals.values()) == approx(1)


@pytest.mark.parametrize(
    ("pot", "order"), [("ace-to-five", plain_draw.ace_to_five), ("deuce-to-seven", plain_draw.deuce_to_seven)]
)
def test_wild_cards_make_their_best_low(pot, order):
    deck = deck_of("As2s3s4s5s6s7s 2h3hKh", WILD_JOKER, Face(None, None, is_wild=True, wild_suit=3))
    shapes, hands = shapes_of(deck), every_hand(deck, "")
    halves = []

    def work():
        halves.extend((yield from find_halves(POTS[pot], shapes, hands, shapes.of_hands(hands))))

    list(work())
    sample = hands[random.Random(0).sample(range(len(hands)), 150)]
    lows = [min(map(order, plain_draw.stand_ins(deck, [shapes.cards[at] for at in row]))) for row in sample]
    strengths = halves[0].strengths[shapes.of_hands(sample)].astype(int)
    expected = [[(mine < theirs) - (mine > theirs) for theirs in lows] for mine in lows]
    assert np.sign(strengths[:, None] - strengths).tolist() == expected


def test_a_joker_makes_a_pair_so_its_holder_never_draws_four():
    plain, wild = (
        draw_equity("2d2s2h3s3h", opponent_draws=4, deck=deck_of(SIXTEEN + "9cJdQc", *jokers)).opponent_share
        for jokers in ([], [WILD_JOKER])
    )
    assert wild * comb(15, 5) == approx(plain * comb(14, 5))


@pytest.mark.parametrize(
    ("hand", "options", "cause"),
    [
        ("AsKd", {}, "5 cards, not 2"),
        ("As2s3s4s5s", {"opponent_draws": 6}, "0 to 5"),
        ("As2s3s4s5s", {"pot_type": "low"}, "Unknown pot"),
        ("As2s3s4s5s", {"deck": deck_of(SIXTEEN), "opponent_draws": 2}, "can take 17 cards"),
        (
            "As2s3s4s5s",
            {"deck": deck_of(SIXTEEN + "4c5c6c8c"), "opponent_draws": 5, "pot_type": "ace-to-five"},
            "never",
        ),
    ],
)
def test_bad_input(hand, options, cause):
    with pytest.raises(InputError, match=cause):
        draw_equity(hand, **{"opponent_draws": 1} | options)
