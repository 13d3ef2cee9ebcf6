import pytest

from engine.blackjack import (
    PRESETS,
    Rules,
    Shoe,
    best_plays,
    dealer_chances,
    describe_hand,
    format_pays,
    parse_pays,
    parse_shoe,
    parse_values,
    strategy_chart,
)
from engine.errors import InputError

ACE_AND_TENS = (1, 0, 0, 0, 0, 0, 0, 0, 0, 20)


@pytest.mark.parametrize(
    "text", ["T6", "10 6", "106", "k,6", "Q♠ 6♥", "jh6D", "[Td 6c]", "10+6", "１０　６\n"]
)
def test_cards(text):
    assert parse_values(text) == (10, 6)


@pytest.mark.parametrize("text", ["4,4,4,4,4,4,4,4,4,16", "[4; 4 4\t4,4, 4|4 4\r\n4 16],"])
def test_shoes(text):
    assert parse_shoe(text) == Shoe.of_decks(1)


@pytest.mark.parametrize("text", ["1.2", "1,2", "6:5", " 6 / 5", "6 to 5", "6-to-5"])
def test_payouts(text):
    assert (parse_pays(text), format_pays(parse_pays(text))) == (1.2, "6:5")


def test_descriptions():
    found = [describe_hand(parse_values(text)) for text in ("AK", "AA", "A25", "A88", "KQ5")]
    assert found == ["Blackjack", "Pair of aces", "Soft 18", "Hard 17", "Bust with 25"]


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: parse_values("T 1"), 'Unknown card "1"'),
        (lambda: parse_shoe("4,4"), "ten counts.*this has 2"),
        (lambda: parse_shoe("4,-4,4,4,4,4,4,4,4,16"), 'count of 2s .* "-4"'),
        (lambda: Shoe((1.5,) * 10), "count of aces"),
        (lambda: Shoe((1001,) * 10), "limited to 10,000"),
        (lambda: parse_pays("3:0"), "like 1.5 or 3:2"),
        (lambda: Rules(pays=float("nan")), "pays from 0 to 100"),
        (lambda: Rules(max_hands=9), "1 to 8 hands"),
        (lambda: Rules(double="8-11"), "any, 9-11 or 10-11"),
        (lambda: strategy_chart(decks=0), "1 to 8 decks"),
        (lambda: strategy_chart(decks=1, shoe=ACE_AND_TENS), "not both"),
        (lambda: strategy_chart(shoe=(0,) * 10), "too thin .* no cards"),
        (lambda: best_plays("T", "5"), "at least two cards"),
        (lambda: best_plays("T6", "55"), "one card, not 2"),
        (lambda: best_plays("T66", "5"), "already bust, with 22"),
        (lambda: best_plays("2222", "2", decks=1), "takes 5 2s, and the shoe holds only 4"),
        (lambda: best_plays("T6", "T", shoe=ACE_AND_TENS), "no more 6s"),
        (lambda: best_plays("TT", "A", shoe=ACE_AND_TENS), "certain to have blackjack: only tens"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()


def test_a_certain_blackjack_is_answered_where_it_can_be():
    dealer = dealer_chances("A", shoe=ACE_AND_TENS)
    assert (dealer.totals["blackjack"], dealer.after_peek) == (1, None)
    hand = best_plays("TT", "A", shoe=ACE_AND_TENS, rules=Rules(peek=False))
    assert hand.ev == pytest.approx({"stand": -1, "hit": -1, "double": -2, "split": -4})
    assert hand.insurance.ev == 2
    column = strategy_chart(shoe=ACE_AND_TENS).columns[1]
    assert (column.ev, column.cells) == (pytest.approx(-1), {})


def test_a_cell_that_cannot_arise_is_none_and_a_misspelt_row_is_refused():
    chart = strategy_chart(shoe=ACE_AND_TENS)
    assert chart.cell("hard_16", 5) is None
    with pytest.raises(InputError, match="no row"):
        chart.cell("hard 16", 5)


def test_insurance_counts_the_players_cards():
    assert best_plays("T6", "A", decks=1).insurance.ev == pytest.approx((2 * 15 - 34) / 49)
    assert best_plays("T24", "A").insurance is best_plays("T6", "T").insurance is None


def test_the_largest_shoe_comes_close_to_an_endless_one():
    rules = Rules(max_hands=8, resplit_aces=True)
    assert best_plays("TT", "T", shoe=[768] * 9 + [3072], rules=rules).dealer.totals["blackjack"] == (
        pytest.approx(1 / 13, abs=1e-4)
    )
    # The edge is all but linear in 1 / decks.
    four, eight = (strategy_chart(decks=decks, rules=rules).overall_ev for decks in (4, 8))
    found = strategy_chart(shoe=[768] * 9 + [3072], rules=rules).overall_ev
    assert found == pytest.approx(eight + (eight - four) * (1 - 8 / 192), abs=3e-5)


def test_presets_differ():
    assert len({(preset.decks, preset.rules) for preset in PRESETS}) == len(PRESETS)
