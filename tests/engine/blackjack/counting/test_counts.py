import numpy as np
import pytest

from engine.blackjack import DECK_COUNTS, Shoe
from engine.blackjack.counting import Depth, count_shoe, hi_lo, nearest_decks, parse_run
from engine.blackjack.counting.model_shoes import MODEL_COUNTS, model_shoes
from engine.errors import InputError


def test_the_counts_of_a_part_dealt_shoe():
    seen = [2, 3, 4, 5, 6] * 4 + [7, 8, 9, 10, 10, 1]
    count = count_shoe(Shoe.of_decks(2).without(seen))
    assert count.running == hi_lo(seen) == 17
    assert (count.decks, count.true) == pytest.approx((1.5, 17 / 1.5))
    assert count.ace_surplus == pytest.approx(7 / 1.5 - 4)
    assert count.insurance_ev == pytest.approx(2 * 30 / 78 - 48 / 78)


def test_an_unbalanced_shoe_starts_off_zero_and_an_empty_one_has_no_ratios():
    spanish = Shoe((24,) * 9 + (72,))
    assert (count_shoe(spanish).running, nearest_decks(spanish)) == (-24, 6)
    empty = count_shoe(Shoe((0,) * 10))
    assert (empty.running, empty.true, empty.ace_surplus, empty.insurance_ev) == (0, None, None, None)


@pytest.mark.parametrize("decks", [1, 2, 3, 4, 5])
def test_model_shoes_average_to_an_even_swap(decks):
    per_count = np.array([0.1, *[-0.1] * 5, 0, 0, 0, 0.4])
    for true_count in MODEL_COUNTS:
        shoes = model_shoes(decks, true_count)
        assert {(count_shoe(shoe).true, shoe.size) for shoe in shoes} == {(true_count, 52 * decks)}
        mean = np.mean([shoe.counts for shoe in shoes], axis=0)
        assert mean == pytest.approx(decks * (DECK_COUNTS + true_count * per_count))


def test_burned_cards_bring_the_cut_card_nearer():
    depth = Depth(312, seen=100, burned=4, cut_percent=75)
    assert (depth.penetration, depth.cut_card, depth.to_cut_card) == (pytest.approx(1 / 3), 234, 130)
    assert Depth(52, seen=50, burned=2, cut_percent=50).to_cut_card == 0
    with pytest.raises(InputError, match=r"burned \(3\) than are unseen \(2\)"):
        Depth(52, seen=50, burned=3, cut_percent=50)


def test_a_run_may_be_a_whole_shoe_with_suits():
    assert parse_run("\ufeffA ♠, 10h;k\r\n5 d\t" * 100) == (1, 10, 10, 5) * 100
    with pytest.raises(InputError, match='Unknown card "x"'):
        parse_run("5 6 x")
    with pytest.raises(InputError, match="limited to 20,000"):
        parse_run("5 " * 10_001)


def test_a_long_run_needs_no_separators():
    assert parse_run("Ks10h5" * 200) == (10, 10, 5) * 200
