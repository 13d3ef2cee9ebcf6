from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np
import pytest
from pytest import approx

from engine.decks.bridge import hand_odds, parse_hand, partner_odds, percent_entry, read_bounds, read_percent
from engine.decks.bridge.census import take_census
from engine.errors import InputError

MINE = "AKxx.Qxx.xx.Kxxx"


@pytest.mark.parametrize(
    ("suits", "size"), [(((4, 3, 0, 0),) * 4, 4), (((2, 1, 0), (), (4, 3, 2, 1, 0, 0), (3, 0, 0, 0)), 6)]
)
def test_the_census_matches_every_hand_of_a_small_deck(suits, size):
    cards = [(suit, points) for suit, held in enumerate(suits) for points in held]
    dealt = Counter(
        (tuple(sum(suit == at for suit, _ in hand) for at in range(4)), sum(points for _, points in hand))
        for hand in combinations(cards, size)
    )
    census = take_census(suits, size)
    places = zip(*census.hands.nonzero(), strict=True)
    assert {(tuple(census.lengths[at]), points): census.hands[at, points] for at, points in places} == dealt


def test_hands_that_can_be_counted_directly():
    assert (len(hand_odds().patterns), hand_odds().hands) == (39, comb(52, 13))
    assert hand_odds(shape="0-0-13-0").hands == hand_odds(points=(37, 37)).hands == 4
    assert hand_odds(lengths=[(0, 13), (5, 5), (0, 13), (0, 13)]).hands == comb(13, 5) * comb(39, 8)
    assert hand_odds(highest="10").hands == comb(36, 13)


def test_partner_matches_a_simulation():
    unseen = np.array(sorted(set(range(52)) - parse_hand(MINE).cards))
    hands = np.random.default_rng(11).permuted(np.tile(unseen, (120_000, 1)), axis=1)[:, :13]
    points = np.maximum(hands // 4 - 8, 0).sum(axis=1)
    lengths = np.stack([(hands % 4 == suit).sum(axis=1) for suit in (3, 2, 1, 0)], axis=1)
    is_balanced = (lengths.min(axis=1) >= 2) & ((lengths == 2).sum(axis=1) <= 1)
    shown = is_balanced & (points >= 8) & (points <= 15) & (lengths[:, 1] <= 4)
    fits, ours = lengths[shown] + (4, 3, 2, 4), points[shown] + 12
    odds = partner_odds(
        MINE, points=(8, 15), shape="balanced", lengths=[(0, 13), (0, 4), (0, 13), (0, 13)], combined=23
    )
    has_fit, has_major = fits.max(axis=1) >= 8, fits[:, :2].max(axis=1) >= 8
    for exact, hits in (
        (odds.shown, shown),
        (odds.has_fit, has_fit),
        (odds.has_major_fit, has_major),
        (odds.has_points, ours >= 23),
        (odds.has_both, has_fit & (ours >= 23)),
        (odds.has_both_in_major, has_major & (ours >= 23)),
        *((share, ours == total) for total, share in odds.combined.items()),
        *((share, fits.max(axis=1) == cards) for cards, share in odds.best_fit.items()),
        *((share, fits[:, at] == cards) for at in range(4) for cards, share in odds.fits[at].items()),
    ):
        assert hits.mean() == approx(float(exact), abs=4 * (exact * (1 - exact) / len(hits)) ** 0.5)


def test_an_unknown_partner_holds_a_third_of_what_is_left():
    odds = partner_odds(MINE)
    assert sum(points * share for points, share in odds.points.items()) == Fraction(28, 3)
    assert odds.fits[0][8] == Fraction(comb(9, 4) * comb(30, 9), comb(39, 13))


@pytest.mark.parametrize(
    "text",
    [
        "AKT2.Q9876..KJ43",
        " ka102  q9876 – kj43\r\n",
        "A K 10 2, Q 9 8 7 6, -, K J 4 3",
        "♠️ A K 10 2\n♥️ Q 9 8 7 6\n♦️ —\n♣️ K J 4 3",
        "♧KJ43 ♡Q9876 ♤AKT2",
        "S: AKT2 H: Q9876 D: - C: KJ43",
        "SAKT2HQ9876DCKJ43",
        "AKT2-Q9876--KJ43",
        "As Ks Ts 2s Qh 9h 8h 7h 6h Kc Jc 4c 3c",
        "S:AKT2.Q9876..KJ43",
        '[Deal "W:- AKT2.Q9876..KJ43 - -"]',
    ],
)
def test_a_hand_reads_the_same_however_it_is_written(text):
    assert str(parse_hand(text)) == "AKT2.Q9876..KJ43"


@pytest.mark.parametrize(
    ("hand", "options", "message"),
    [
        (
            "AKQJ.AKQ.AQx.xxx",
            {"points": (20, 21)},
            "25 points.*cannot hold 20–21 points: the cards allow 0–15",
        ),
        (MINE + "x", {}, "14 cards: take out 1"),
        ("", {}, "0 cards: add 13"),
        ("AAxx.Qxx.xx.Kxxx", {}, "A of spades is there twice"),
        ("AKxx.Qxx.Kxxxxx", {}, "four suits"),
        ("xxxxxxxxxx.A.A.A", {}, "10 spades below the jack"),
        ("AKxx.Q1x.xx.Kxxx", {}, '"1" in hearts'),
        (MINE, {"lengths": [(10, 13), *[(0, 13)] * 3]}, r"10\+ spades: the cards allow 0–9"),
        (MINE, {"lengths": [(4, 13)] * 4}, "at least 16 cards"),
        (MINE, {"lengths": [(0, 3)] * 4}, "at most 12 cards"),
        (MINE, {"lengths": [(6, 13), *[(0, 13)] * 3], "shape": "balanced"}, "cannot be balanced.*6-3-2-2"),
        (MINE, {"shape": "5432"}, "not a shape"),
    ],
)
def test_a_partner_who_cannot_be_is_refused(hand, options, message):
    with pytest.raises(InputError, match=message):
        partner_odds(hand, **options)


def test_typed_ranges_and_chances():
    texts = ("15-17", " 17 – 15 ", "15 TO 17", "12+", "≤ 7", "5", "")
    expected = [(15, 17)] * 3 + [(12, 37), (0, 7), (5, 5), (0, 37)]
    assert [read_bounds(text, name="Points", highest=37) for text in texts] == expected
    for text in ("-1", "3.5", "five", "15-38", "15-", "1-2-3"):
        with pytest.raises(InputError, match="from 0 to 37"):
            read_bounds(text, name="Points", highest=37)
    assert {read_percent(text, name="It") for text in ("37,5 %", "37.5", "3/8", "3 in 8")} == {Fraction(3, 8)}
    assert [percent_entry(Fraction(each)) for each in ("0", "1", "3/8", "1/3")] == [
        "0%",
        "100%",
        "37.5%",
        "1/3",
    ]
    for text in ("nan", "101", "-1", "1/0", ""):
        with pytest.raises(InputError, match="from 0% to 100%"):
            read_percent(text, name="It")


def test_a_chance_with_many_decimals_is_stored_as_text_that_reads_back():
    for text in ("33.33333333333333333333", "." + "7" * 39, "3/34.3333333333333333333"):
        chance = read_percent(text, name="It")
        assert read_percent(percent_entry(chance), name="It") == chance
    assert chance == approx(9 / 103, abs=1e-15)
