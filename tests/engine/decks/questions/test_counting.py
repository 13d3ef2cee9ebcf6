import random
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest
from scipy.stats import hypergeom, multivariate_hypergeom

from engine.decks.lists import Decklist, ListedCard
from engine.decks.questions import (
    AllOf,
    AnyOf,
    Count,
    Dealing,
    Not,
    Question,
    ask,
    counting,
    group,
    matchings,
)
from engine.errors import InputError
from engine.work import finish
from tests.engine.decks.questions.plain_decks import answer_to, deck_of, holds, plain_chance
from tests.engine.decks.questions.random_questions import random_case

A, B, C = group("A"), group("B"), group("C")


def exact(deck, dealing, question):
    try:
        chance = finish(ask(deck, dealing, question)).chance
    except InputError:
        return None
    assert chance.is_exact
    return chance.share


def tagged_at_random(seed, size, groups, share):
    draw = random.Random(seed)
    tags = (tuple(name for name in groups if draw.random() < share) for _ in range(size))
    return Decklist(tuple(ListedCard(f"Card {index}", groups=each) for index, each in enumerate(tags)))


def test_counting_agrees_with_every_order_of_small_decks(monkeypatch):
    between_0_and_1 = 0
    for seed in range(80):
        case = random_case(seed)
        expected = plain_chance(*case)
        assert exact(*case) == expected, seed
        with monkeypatch.context() as patch:
            patch.setattr(counting, "_MOST_PACKED_BITS", 0)
            assert exact(*case) == expected, seed
        between_0_and_1 += expected not in (None, 0, 1)
    assert between_0_and_1 > 35


@pytest.mark.parametrize("seed", range(9))
def test_many_needs_by_one_turn_agree_with_every_hand(seed, monkeypatch):
    deck, draw = tagged_at_random(seed, 11, "ABCDEFGH", 0.4), random.Random(seed)
    needs = [
        Count(group(name), 1 + (name == "A"), draw.choice([None, None, 3]) if seed < 6 else None)
        for name in "ABCDE"
    ]
    others = [(), (Count(group("G"), 0, 2),), (Count(group("G"), 3, shared=True),)][seed % 3]
    want = AllOf((Not(AllOf(tuple(needs))), *others) if seed > 5 else (*needs, *others))
    hits = sum(
        holds(want, lambda count, hand=hand: ("hand", 0, [c for c in hand if count.cards.has(c)]), False)
        for hand in combinations(deck.cards, 7)
    )
    assert exact(deck, Dealing(), Question(want)) == Fraction(hits, comb(11, 7))
    monkeypatch.setattr(matchings, "_FEWEST_NEEDS", 99)
    assert exact(deck, Dealing(), Question(want)) == Fraction(hits, comb(11, 7))


def test_eight_groups_are_exact_by_either_method(monkeypatch):
    deck = Decklist((*tagged_at_random(1, 90, "ABCDEFG", 0.18).cards, ListedCard("Apart", 10, groups=("H",))))
    want = AllOf(tuple(Count(group(name), 1 + (name < "C"), turn=8) for name in "ABCDEFGH"))
    own_cards = exact(deck, Dealing(), Question(want))
    monkeypatch.setattr(matchings, "_FEWEST_NEEDS", 99)
    assert exact(deck, Dealing(), Question(want)) == own_cards
    assert 0 < own_cards < exact(deck, Dealing(), Question(want, shared=True))


def test_shared_groups_agree_with_inclusion_and_exclusion():
    deck = tagged_at_random(2, 100, "ABCDEFGH", 0.25)
    hands = sum(
        (-1) ** size * comb(sum(not set(missing) & set(card.groups) for card in deck.cards), 12)
        for size in range(9)
        for missing in combinations("ABCDEFGH", size)
    )
    want = AllOf(tuple(Count(group(name), turn=5) for name in "ABCDEFGH"))
    assert exact(deck, Dealing(), Question(want, shared=True)) == Fraction(hands, comb(100, 12))


@pytest.mark.parametrize("seed", range(12))
def test_one_group_agrees_with_scipy(seed):
    draw = random.Random(seed)
    size = draw.choice([1, 40, 600, 10_000])
    copies, hand = draw.randint(1, size), draw.randint(0, size)
    law = hypergeom(size, copies, hand)
    least = max(0, copies * hand // size - 2)
    found = exact(deck_of(size, A=copies), Dealing(hand=hand), Question(Count(A, least, least + 5)))
    assert float(found) == pytest.approx(law.pmf(range(least, least + 6)).sum(), rel=1e-9)


def test_three_groups_of_a_large_deck_agree_with_scipy():
    want = AllOf((Count(A, 5, 12), Count(B, 0, 9), Count(C, 3, 6)))
    hands = [(*each, 400 - sum(each)) for each in product(range(5, 13), range(10), range(3, 7))]
    expected = multivariate_hypergeom([250, 200, 100, 9450], 400).pmf(hands).sum()
    found = exact(deck_of(10_000, A=250, B=200, C=100), Dealing(hand=400), Question(want))
    assert float(found) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    ("want", "expected"),
    [
        (AllOf((Count(A), Count(B))), 0),
        (AllOf((Count(A), Count(B, shared=True))), Fraction(1, 2)),
        (AllOf((Count(A), Count(B, 0, 0))), 0),  # an upper limit sees the card that serves A
        (AllOf((Count(A), Not(Count(B)))), 0),
        (Not(AllOf((Count(A), Count(B)))), 1),
        (AllOf((Count(A), AnyOf((Count(A), Count(B))))), 0),
        (AllOf((Count(A), Count(A, turn=1))), Fraction(1, 2)),  # a running total
    ],
)
def test_what_one_card_in_two_groups_can_serve(want, expected):
    assert answer_to(deck_of(4, AB=1), want, dealing=Dealing(hand=2)).chance.share == expected
