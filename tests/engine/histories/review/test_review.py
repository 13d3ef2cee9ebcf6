from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from msgspec import structs
from pytest import approx

from engine.histories.readers import read_text
from engine.histories.review import Obstacle, plan_for
from engine.poker.bet_trees import BetPlan, Defence, Step
from tests.engine.histories.review.played import (
    LIMIT,
    LIMIT_RIVER,
    TO_THE_RIVER,
    decisions,
    hand_of,
    holding,
    three_way,
    weighed,
)


@pytest.mark.parametrize(
    ("reply", "pot", "rival", "loss"),
    [
        # Three sets beat the hero and three or one bluffs do not: a call of 20 is worth 60 × equity − 20.
        ("Hero: calls 20\nRival: shows [9c 9d]\n", 60, "99, AhJh, AhTh, JhTh", 0),
        ("Hero: calls 20\nRival: shows [Jh Th]\n", 60, "99, JhTh", 5),
        ("Hero: folds\nUncalled bet (20) returned to Rival\n", 20, "99, AhJh, AhTh, JhTh", 10),
    ],
)
def test_a_river_call_or_fold_is_weighed_against_the_range_and_never_the_cards_shown(reply, pot, rival, loss):
    hand = hand_of(f"{TO_THE_RIVER}Rival: bets 20\n{reply}", pot)
    [decision] = decisions(hand, holding(rival))
    found = weighed(hand, decision)
    assert (found.loss, found.pot, found.margin) == approx((loss, 40, 0))


def test_every_street_must_be_narrowed():
    hand = hand_of(f"{TO_THE_RIVER}Rival: bets 20\nHero: calls 20\n", 60)
    for streets in range(3):
        [decision] = decisions(hand, holding("99", streets))
        assert (decision.obstacle, decision.street) == (Obstacle.NOT_NARROWED, streets + 1)


def test_a_bet_and_a_check_are_weighed_under_the_model():
    # Against three sets and three worse pairs, a check wins half of 20. A bet of 20 meets minimum defence,
    # which is just the sets: it wins 20 or loses 20.
    bet = hand_of(f"{TO_THE_RIVER}Rival: checks\nHero: bets 20\nRival: calls 20\n", 60)
    [decision] = decisions(bet, holding("99, 8c8d, 8c8h, 8d8h"))
    found = weighed(bet, decision, BetPlan(defence=Defence.MINIMUM, raises=0, bluffs=0))
    assert (found.played.amount, found.played.ev, found.rival.ev, found.pot) == approx((20, 0, 10, 20))

    # Worse pairs that always call would have paid the bet of 10 that the hero did not make.
    check = hand_of(f"{TO_THE_RIVER}Rival: checks\nHero: checks\n", 20, winner="Hero")
    [decision] = decisions(check, holding("88"))
    found = weighed(check, decision, BetPlan(size="1/2", continues=100, raises=0, bluffs=0))
    assert (found.rival.step, found.loss, decision.is_last_to_act) == (Step.BET, approx(10), True)


@pytest.mark.parametrize(("short", "ev"), [("99", -20), ("88", 25)])
def test_a_side_pot_is_won_from_those_in_it_alone(short, ev):
    # The call is 100: the main pot is 90, the side pot 160, and 180 of Rival's bet comes back.
    # Rival holds three sets and three busted draws, so half of the side pot is the hero's, and
    # half of the main pot unless Short has the hero beaten.
    river = "Short: bets 20 and is all-in\nRival: raises 260 to 280\nHero: calls 100 and is all-in\n"
    payout = "Rival collected 250 from pot\n*** SUMMARY ***\nTotal pot 250 | Rake 0"
    ranges = {"Short": short, "Rival": "22, AhJh, AhTh, JhTh"}
    hand = three_way(river, payout)
    [decision] = decisions(hand, lambda seat: holding(ranges[seat.name])(seat))
    found = weighed(hand, decision)
    assert (found.played.ev, found.loss, found.margin) == approx((ev, max(-ev, 0), 0))
    assert (found.played.amount, found.pot, found.needed) == approx((100, 150, 0.4))


def test_at_fixed_limit_a_check_is_weighed_against_a_big_bet_whatever_size_is_set():
    hand = hand_of(f"{LIMIT_RIVER}Rival: checks\nHero: checks\n", 8, winner="Hero", game=LIMIT)
    [decision] = decisions(hand, holding("88"))
    found = weighed(hand, decision, BetPlan(size="all-in", continues=100, raises=0, bluffs=0))
    assert (found.rival.amount, found.played.ev, found.rival.ev) == approx((4, 8, 12))


def test_at_fixed_limit_a_stack_below_a_big_bet_goes_in_whole():
    hand = hand_of(f"{LIMIT_RIVER}Rival: checks\nHero: checks\n", 8, stack=7, winner="Hero", game=LIMIT)
    [decision] = decisions(hand, holding("88"))
    assert weighed(hand, decision).rival.amount == 3


def test_at_fixed_limit_a_raise_is_re_raised_by_one_big_bet():
    play = f"{LIMIT_RIVER}Rival: bets 4\nHero: raises 4 to 8\nRival: calls 4\n"
    hand = hand_of(play, 24, game=LIMIT)
    [decision] = decisions(hand, holding("AhJh, AhTh, JhTh"))
    assert (plan_for(hand, decision).size, plan_for(hand, decision).raise_size) == ("8", "12")
    # Busted draws that always re-raise lose the pot of 8 and their 12; a call wins the pot and their 4.
    found = weighed(hand, decision, BetPlan(continues=100, raises=100, bluffs=0))
    assert (found.played.ev, found.rival.ev) == approx((20, 12))


@pytest.mark.parametrize(("stack", "obstacle"), [(200, None), (30, Obstacle.ONLY_GUESSED)])
def test_the_guess_suits_an_all_in_before_the_flop_only_when_stacks_are_deep(stack, obstacle):
    play = f"Hero: raises 3 to 5\nRival: raises {stack - 5} to {stack} and is all-in\nHero: folds\n"
    hand = hand_of(f"{play}Uncalled bet ({stack - 5}) returned to Rival\n", 10, stack=stack)
    [guessed] = decisions(hand)
    [own] = decisions(hand, holding("AA", 0))
    assert (guessed.obstacle, bool(guessed.guesses[1]), own.guesses[1]) == (obstacle, True, "")
    assert (weighed(hand, own).loss, weighed(hand, own).needed) == approx((0, (stack - 5) / (2 * stack)))


def test_a_pattern_counts_only_where_it_was_given_and_stud_never_does():
    hand = hand_of(f"{TO_THE_RIVER}Rival: bets 20\nHero: calls 20\n", 60)
    hero = hand.players[hand.hero]
    players = tuple(
        structs.replace(each, cards=(*hero.cards, 1, 2)) if each is hero else each for each in hand.players
    )
    omaha = structs.replace(hand, game="omaha", players=players)
    cases = [("random", True), ("****", True), ("99", False), ("99", True)]
    found = [decisions(omaha, partial(replace, pattern=text), is_studied=here)[0] for text, here in cases]
    assert [each.obstacle for each in found] == [*[Obstacle.ONLY_GUESSED] * 3, None]
    assert weighed(omaha, found[-1]).equity < 0.01  # three deuces, against three nines

    [stud] = read_text((Path(__file__).parents[3] / "samples" / "stud-all-in.txt").read_text())
    assert [each.obstacle for each in decisions(stud)] == [Obstacle.NO_RANGES]
