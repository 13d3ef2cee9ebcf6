from fractions import Fraction
from math import comb

import pytest
from scipy.stats import binom

from engine.decks.questions import (
    AllOf,
    Count,
    Dealing,
    Effect,
    London,
    Question,
    Redraw,
    Replace,
    ask,
    group,
    reckoning,
    sample_hand,
)
from engine.decks.questions.kinds import sort_into_kinds
from engine.decks.questions.reckoning import Problem, quietly, reckon
from engine.decks.questions.sampling import estimate
from engine.decks.questions.tasks import paced
from engine.work import Update, finish
from tests.engine.decks.questions.plain_decks import answer_to, deck_of
from tests.engine.decks.questions.random_questions import random_case

A, B, E, L = map(group, "ABEL")


def found(deck, dealing, question, **options):
    problem = Problem(sort_into_kinds(deck, dealing, (question.want, question.given)), dealing, question)

    def work():
        yield Update((yield from paced(quietly(reckon(problem, **options)), Update(None))))

    return finish(work()).chance


def test_the_simulation_agrees_with_the_counting():
    within = compared = 0
    for seed in range(100):
        case = random_case(seed)
        counted = found(*case)
        if counted is None:
            continue
        sampled = found(*case, steps=-1, samples=4000, seed=seed)
        error = abs(sampled.share - counted.share)
        assert not sampled.is_exact
        assert error <= 2 * sampled.margin, seed
        if 0 < counted.share < 1:
            compared += 1
            within += error <= sampled.margin
    assert within >= 0.9 * compared > 35


@pytest.mark.parametrize("share", [0.0005, 0.02, 0.5])
def test_the_margin_covers_the_truth_19_times_in_20(share):
    covered = [hits for hits in range(1001) if abs(hits / 1000 - share) <= estimate(hits, 1000).margin]
    assert binom(1000, share).pmf(covered).sum() >= 0.945


# 10 cards, 3 in hand, no draws. E is in hand and A is not with chance 3/10 * 7/9; then 7 cards are left.
ONLY_E = Fraction(7, 30)
EFFECTS = [
    (Effect(E, "draw", 2), Count(A, turn=1), Fraction(3, 10) + ONLY_E * Fraction(2, 7)),
    (Effect(E, "draw", 50), Count(A, turn=1), Fraction(3, 10) + ONLY_E),
    (Effect(E, "search"), Count(A, turn=1), Fraction(3, 10) + ONLY_E),
    (Effect(E, "search", target=B), Count(A, turn=1), Fraction(3, 10)),
    (Effect(E, "look", 3), Count(A, turn=1), Fraction(3, 10) + ONLY_E * Fraction(3, 7)),
    (Effect(E, "mill", 4), Count(A, turn=1, zone="graveyard"), ONLY_E * Fraction(4, 7)),
    (Effect(E, "mill", 4), Count(A, turn=1, zone="deck"), Fraction(7, 10) - ONLY_E * Fraction(4, 7)),
    # A search takes whichever is missing, so any two of the three cards will do.
    (Effect(E, "search"), AllOf((Count(A, turn=1), Count(B, turn=1))), Fraction(3 * 7 + 1, comb(10, 3))),
]


@pytest.mark.parametrize(("effect", "want", "expected"), EFFECTS)
def test_an_effect_agrees_with_a_sum_on_paper(effect, want, expected):
    dealing = Dealing(hand=3, draws=0, effects=(effect,))
    chance = found(deck_of(10, A=1, B=1, E=1), dealing, Question(want), samples=20_000)
    assert abs(chance.share - expected) <= 2 * chance.margin < 0.015


@pytest.mark.parametrize(
    ("effect", "cards"),
    [(Effect(E), 20), (Effect(E, per_turn=2), 9), (Effect(E, from_turn=3, per_turn=1), 4)],
)
def test_effects_chain_within_their_limits(effect, cards):
    dealing = Dealing(hand=3, draws=0, effects=(effect,))
    assert found(deck_of(20, E=20), dealing, Question(Count(E, cards, cards, 3)), samples=200).share == 1


def test_a_sampled_answer_says_why_and_repeats_for_a_seed():
    deck, dealing = deck_of(60, A=4, E=4), Dealing(effects=(Effect(E),))
    first, again, other = (
        answer_to(deck, Count(A, turn=1), dealing=dealing, seed=seed) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert "Sampled" in first.method
    assert "Each of E draws 1 card, from turn 1." in first.assumptions
    assert answer_to(deck, Count(A), dealing=dealing).chance.is_exact  # no effect comes before turn 1


def test_a_question_too_large_to_count_is_sampled():
    deck = deck_of(10_000, A=2000, AB=1000, B=2000, BL=1000, L=2000, AL=1000)
    want = AllOf(tuple(Count(cards, 1500) for cards in (A, B, L)))
    answer = finish(ask(deck, Dealing(hand=5000), Question(want)))
    assert reckoning.TOO_LARGE in answer.method
    # The three groups hold 4,500 of the 5,000 cards on average, with a deviation of 15.
    assert answer.chance.value == pytest.approx(0.513, abs=0.005)


def test_sample_hands_follow_each_mulligan():
    deck, seen = deck_of(40, L=10, A=6, E=4), set()
    london = Dealing("magic", mulligan=London(Count(L, 3, 5), lands=L), effects=(Effect(E, "look", 2),))
    for seed in range(25):
        game = finish(sample_hand(deck, london, seed=seed, turns=3, question=Question(Count(A, turn=3))))
        seen |= {step.label for step in game.steps}
        assert len(game.cards_by(0)) == 7 - game.mulligans
        assert game.mulligans == 2 or sum(map(L.has, game.cards_by(0))) >= 3
        assert game.holds == any(map(A.has, game.cards_by(3)))
        longer = finish(sample_hand(deck, london, seed=seed, turns=5, question=Question(Count(A, turn=3))))
        assert longer.steps[: len(game.steps)] == game.steps

        game = finish(sample_hand(deck, Dealing("pokemon", mulligan=Redraw(Count(E))), seed=seed))
        *redrawn, hand, prizes = game.steps
        assert [any(map(E.has, step.cards)) for step in (*redrawn, hand)] == [False] * game.mulligans + [True]
        assert (prizes.label, len(prizes.cards)) == ("Prizes", 6)

        game = finish(
            sample_hand(deck_of(8, A=1, B=1), Dealing("hearthstone", False, mulligan=Replace(L)), seed=seed)
        )
        thrown, hand = game.steps
        assert game.has_coin
        assert sorted(card.name for card in thrown.cards + hand.cards) == ["A", "B", *["blank"] * 6]
    assert seen >= {"Mulligan 2", "Put on the bottom", "Opening hand", "Draw", "E finds", "E passes over"}
