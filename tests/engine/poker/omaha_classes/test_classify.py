import random
from itertools import combinations

import numpy as np
import pytest

from engine.cards import parse_cards
from engine.poker import GAMES
from engine.poker.omaha_classes import Group, OmahaClass, describe_omaha, groups_on
from engine.poker.omaha_classes.classify import classify
from engine.poker.showdown import categories_of_values, category_names, rank_hands

OMAHA8 = GAMES["omaha8"]


@pytest.mark.parametrize(
    ("hand", "board", "lines"),
    [
        ("QsJd8c7h", "Ts9d2c", "No pair; Wrap, 20 outs"),
        ("QsJd8c3h", "Th9c2d", "No pair; Wrap, 17 outs"),
        ("KsQdJc3h", "Th9c2d", "No pair; Wrap, 13 outs"),
        ("KsQdJc3h", "AhTc5d", "No pair; Wrap, 9 outs"),
        ("QsJd4c3h", "Th9c2d", "No pair; Open-ended, 8 outs"),
        ("AsKsQd4d", "Js7s2d", "No pair; Nut flush draw"),
        ("KsQs4d4c", "AsTs2d", "Lower pair; Nut flush draw; Gutshot, 4 outs"),
        ("AhKd9c9s", "Qh7h4h2h", "Lower pair"),
        ("Ah3hKsKd", "Qh7h4h", "Nut flush"),
        ("KhJh2s2d", "Qh7h4h", "Lower flush"),
        ("AsAdAc2h", "Kh7c7d", "Overpair"),
        ("Ks7s3d2c", "Kh7c7d", "Lower full house"),
        ("KsKd3d2c", "Kh7c7d", "Top full house"),
        ("As7s3d2c", "Kh7c7d", "Trips"),
        ("AsQs3d2c", "7h7c7dKh9s", "No pair"),
        ("KsKdQhJh", "Kh7c2d", "Top set; Backdoor flush draw"),
        ("Ks7d2c3h", "Kh7c2d", "Top two pair"),
        ("7s6d2c2h", "Th9c8d", "Lower straight"),
        ("AsAdKsKd", "", "Two or more pairs; Double-suited"),
        ("JsTs9s7d", "", "Unpaired rundown; Three or more of a suit"),
        ("As", "Th9c8d", ""),
    ],
)
def test_hands_worked_out_from_the_rules(hand, board, lines):
    assert "; ".join(describe_omaha(GAMES["omaha"], parse_cards(hand), parse_cards(board))) == lines


@pytest.mark.parametrize(
    ("hand", "board", "low"),
    [
        ("As3dKcKh", "2c5d8h", "Nut low"),
        ("As4dKcKh", "2c5d8h", "Second-nut low"),
        ("As2dKcKh", "2c5d8h", "Weaker low draw"),
        ("As2dKcKh", "2c5d8h7sQd", "Weaker low"),
        ("As3dKcKh", "2c5dQh", "Nut low draw"),
        ("As3dKcKh", "2cJdQh", "Backdoor low draw"),
        ("As3dKcKh", "2cJdQhQs", "No low"),
        ("As3dKcKh", "", "A-3 or 2-3"),
    ],
)
def test_lows(hand, board, low):
    assert describe_omaha(OMAHA8, parse_cards(hand), parse_cards(board))[-1] == low


def makes_straight(hand, board):
    runs = [{rank % 13 for rank in range(low, low + 5)} for low in range(-1, 9)]
    fives = (two + three for two in combinations(hand, 2) for three in combinations(board, 3))
    return any({card // 4 for card in five} in runs for five in fives)


def test_random_hands_against_dealing_every_next_card():
    rng = random.Random(1)
    strong = ("straight", "flush", "full house", "four")
    for _ in range(60):
        cards = rng.sample(range(52), rng.choice((7, 8)))
        hand, board = tuple(cards[:4]), tuple(cards[4:])
        unseen = [card for card in range(52) if card not in cards]
        (marks,), (outs,) = classify(OMAHA8, np.uint8([hand]), board)
        held = {each for each in OmahaClass if marks & each.bit}
        (high,), (low,) = rank_hands(OMAHA8, np.uint8([hand]), np.uint8([board]))
        _, next_lows = rank_hands(
            OMAHA8, np.uint8([hand] * len(unseen)), np.uint8([(*board, c) for c in unseen])
        )

        is_strong = category_names(OMAHA8)[categories_of_values(OMAHA8, high)].lower().startswith(strong)
        assert is_strong == (min(each.bit for each in held) <= OmahaClass.STRAIGHT.bit)
        assert outs == (0 if is_strong else sum(makes_straight(hand, (*board, card)) for card in unseen))
        assert bool(low) == bool(held & {OmahaClass.NUT_LOW, OmahaClass.SECOND_LOW, OmahaClass.LOW})
        assert (not low and next_lows.any()) == bool(held & {OmahaClass.NUT_LOW_DRAW, OmahaClass.LOW_DRAW})
        for group in set(groups_on(OMAHA8, board)) - {Group.DRAWS}:
            assert sum(each.group == group for each in held) == 1
