"""Thin and lopsided shoes give the brute force's answer, and are refused exactly when it runs out."""

import random
from dataclasses import astuple

import pytest
from pytest import approx

from engine.blackjack import (
    DOUBLES,
    VALUES,
    Play,
    Rules,
    Shoe,
    analyse_hand,
    analyse_shoe,
    best_plays,
    dealer_totals,
)
from engine.errors import DealError
from engine.work import finish
from tests.engine.blackjack.plain_blackjack import PlainTable, RanOutError, total

CLOSE = {"abs": 1e-10, "rel": 0}
SWITCHES = ("hits_soft_17", "double_after_split", "resplit_aces", "hit_split_aces", "surrender", "peek")


def random_table(chance, most_cards):
    rules = Rules(
        double=chance.choice(["any", *DOUBLES]),
        max_hands=chance.choice([1, 2, 3, 4, 4, 6]),
        pays=chance.choice([1.2, 1.5]),
        **{name: chance.random() < 0.5 for name in SWITCHES},
    )
    values = chance.choices([1, *VALUES, 10, 10], k=chance.randint(2, 5))
    return rules, chance.choices(values, k=chance.randint(4, most_cards))


def shoe_of(cards):
    return Shoe(tuple(map(cards.count, VALUES)))


def compare_hand(rules, cards, hand, upcard):
    shoe = shoe_of([*cards, *hand, upcard])
    table = PlainTable(rules, shoe, upcard)
    try:
        expected = table.plays(tuple(sorted(hand))) if table.starts(hand) else None
        refusal = "certain to have blackjack"
    except RanOutError:
        expected, refusal = None, "^The shoe is too thin"
    if expected is None:
        with pytest.raises(DealError, match=refusal):
            finish(analyse_hand(rules, shoe, hand, upcard))
        return refusal
    found = finish(analyse_hand(rules, shoe, hand, upcard))
    assert found.ev == approx({play: tally[0] for play, tally in expected.items()}, **CLOSE)
    for play, (_, *counts) in expected.items():
        hands = sum(counts[:3])
        assert astuple(found.chances[play]) == approx([each / hands for each in counts], **CLOSE)
        assert play != "split" or found.split_hands == approx(hands)
    return "split" if "split" in expected else "answered"


@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize("pair", [1, 5, 8, 10])
@pytest.mark.parametrize("is_liberal", [True, False])
def test_the_hands_of_a_split_add_up_to_the_split(pair, peek, is_liberal):
    rules = Rules(
        max_hands=2, peek=peek, surrender=True, double_after_split=is_liberal, hit_split_aces=is_liberal
    )
    shoe, upcard = Shoe.of_decks(1), 6
    # The other hand's second card is unseen, so each hand is worth half of the split.
    left, worth = shoe.without([pair, pair, upcard]), 0
    for card in VALUES:
        found = finish(analyse_hand(rules, shoe.without([pair]), (pair, card), upcard, hands=2))
        assert not {Play.SPLIT, Play.SURRENDER} & set(found.ev)
        worth += 2 * left.count(card) / left.size * found.ev[found.best]
    split = finish(analyse_hand(rules, shoe, (pair, pair), upcard)).ev[Play.SPLIT]
    # Within a split, a hand is played without regard to the other pair card, which costs a little.
    assert -1e-12 <= worth - split < 0.002


def test_a_split_hand_may_use_the_hands_that_are_left():
    cards, rules = [8, 8, 8, 9, 9, *[10] * 12], Rules(max_hands=4)
    shoe = shoe_of([*cards, 8, 8, 9])
    for hands, most in ((2, 3), (3, 2)):
        expected = PlainTable(Rules(max_hands=most), shoe, 9).tally((8, 8), "split")[0]
        found = finish(analyse_hand(rules, shoe, (8, 8), 9, hands=hands))
        assert found.ev[Play.SPLIT] == approx(expected, **CLOSE)
    assert Play.SPLIT not in finish(analyse_hand(rules, shoe, (8, 8), 9, hands=4)).ev
    for hand, hands, cause in (
        ((8, 9), 5, "8s to 4 hands"),
        ((1, 9), 3, "aces to 2"),
        ((1, 2, 3), 2, "one card"),
    ):
        with pytest.raises(DealError, match=cause):
            finish(analyse_hand(rules, Shoe.of_decks(1), hand, 10, hands=hands))


def compare_shoe(rules, cards):
    shoe = shoe_of(cards)
    try:
        expected = sum(cards.count(up) * PlainTable(rules, shoe, up).round_ev() for up in set(cards))
    except RanOutError:
        with pytest.raises(DealError, match=r"^The shoe is too thin"):
            finish(analyse_shoe(rules, shoe))
        return "refused"
    assert finish(analyse_shoe(rules, shoe)).overall_ev == approx(expected / len(cards), **CLOSE)
    return "answered"


def random_hand(chance, most_cards):
    rules, cards = random_table(chance, most_cards)
    hand = chance.choices(cards, k=chance.choice([2, 2, 3]))
    if total(hand) > 21 or chance.random() < 0.5:
        hand = hand[:1] * 2
    return rules, cards[chance.choice([0, 0, 3]) :], hand, chance.choice([1, 10, *cards[:3]])


def test_hands():
    chance = random.Random(1)
    assert len({compare_hand(*random_hand(chance, chance.choice([5, 12, 16]))) for _ in range(250)}) == 4


def test_whole_shoes():
    chance = random.Random(2)
    assert len({compare_shoe(*random_table(chance, 16)) for _ in range(25)}) == 2


@pytest.mark.parametrize(
    ("rules", "cards", "hand", "upcard"),
    [
        (Rules(max_hands=8), [10] * 30 + [1, 6, 9], (10, 10), 6),
        (Rules(max_hands=8, resplit_aces=True, peek=False), [1] * 12 + [10] * 9, (1, 1), 10),
        (Rules(hits_soft_17=True, max_hands=2), [1] * 60 + [5], (1, 1), 1),  # the dealer's longest hand
    ],
)
def test_extremes(rules, cards, hand, upcard):
    assert compare_hand(rules, cards, hand, upcard) == "split"


@pytest.mark.parametrize("counts", [(8, 8, 6, 4, 3, 2, 2, 1, 1, 2), (8, 3, 3, 3, 3, 3, 3, 3, 3, 5)])
def test_too_many_orders_are_refused_with_advice_that_works(counts, monkeypatch):
    monkeypatch.setattr("engine.blackjack.split_search._MOST_BITS", 2**26)

    def plays(most):
        rules = Rules(max_hands=most, resplit_aces=True, hit_split_aces=True)
        return best_plays("AA", "2", shoe=counts, rules=rules).ev

    with pytest.raises(DealError, match="allow fewer hands"):
        plays(8)
    assert "split" in plays(4)


def test_the_dealer_alone():
    chance, refused = random.Random(3), 0
    for _ in range(40):
        rules, cards = random_table(chance, 6)
        table = PlainTable(rules, shoe_of(cards), cards[0])
        try:
            finals = table.dealer((cards[0],), table.cards)
        except RanOutError:
            refused += 1
            with pytest.raises(DealError, match="the dealer can run out"):
                dealer_totals(rules, shoe_of(cards), cards[0])
            continue
        found = dealer_totals(rules, shoe_of(cards), cards[0]).totals
        assert list(found.values()) == approx([finals.get(each, 0) for each in (*range(17, 23), 0)], **CLOSE)
    assert 0 < refused < 20
