from dataclasses import replace

import numpy as np
import pytest

from engine.cards import parse_cards
from engine.errors import InputError
from engine.poker import CELL_OF_COMBO, Narrowing, Seat, Spot, Stakes, change_game, find_game, parse_range
from engine.poker.solver import ALL_IN, IP, OOP, Lock, Setup, Sizing, Solver
from engine.poker.strategies import (
    check_solvable,
    fitting_locks,
    hand_over,
    lock_hands,
    locked_combos,
    nudge,
    spot_at,
    total_by_cell,
    total_groups,
)
from engine.work import finish

BOARD = parse_cards("2c3d7d8c9h")
ACES, QUEENS, KINGS = (parse_range(text).weights > 0 for text in ("AsAh", "QsQh", "KsKh"))
# Half nuts and half air, with one bet of the pot, against a bluff catcher: half the air bluffs.
POLARISED = Setup(
    ranges=(parse_range("AsAh, QsQh"), parse_range("KsKh")),
    board=BOARD,
    pot=100,
    stack=100,
    river=(Sizing((1.0,), ()), Sizing((), ())),
)
HERO = Seat(name="Hero", range=parse_range("AA, 99, 54s"), uses_range=True, stack=300)
VILLAIN = Seat(name="Villain", range=parse_range("KK, 88"), uses_range=True, stack=200)
SPOT = Spot(seats=(HERO, VILLAIN), board=BOARD, stakes=Stakes(pot=90, antes=10))


def solved(setup):
    return finish(Solver(setup).run(accuracy=1e-4))


@pytest.fixture(scope="module")
def solution():
    return solved(POLARISED)


def test_totals_of_the_polarised_game(solution):
    totals = total_groups(solution.node(), OOP, [ACES, QUEENS, ACES | QUEENS, KINGS])
    assert totals.share == pytest.approx([0.5, 0.5, 1, 0])
    assert totals.equity == pytest.approx([1, 0, 0.5, np.nan], nan_ok=True)
    assert totals.ev == pytest.approx([150, 0, 75, np.nan], abs=0.2, nan_ok=True)
    assert totals.mix[1] == pytest.approx([1, 0.5, 0.75, np.nan], abs=0.005, nan_ok=True)
    after_bet = total_by_cell(solution.node(("bet 100",)), OOP)
    assert after_bet.share[CELL_OF_COMBO[QUEENS]] == pytest.approx([1 / 3], abs=0.005)
    assert len(after_bet.mix) == 0  # it is the other player's turn


def test_totals_allow_for_card_removal():
    # The kings leave one of the opponent's two hands for AsKs, and both for AhQh.
    setup = replace(POLARISED, ranges=(parse_range("AsKs, AhQh"), parse_range("KsJs, QcJc")))
    totals = total_groups(solved(setup).node(), OOP, [parse_range("AsKs").weights > 0])
    assert (totals.combos[0], totals.share[0]) == pytest.approx((1, 1 / 3))


def test_locks_hold_free_or_keep_the_other_hands(solution):
    root = solution.node()
    honest = lock_hands(root, QUEENS, (5, 0), holds_rest=False)
    assert (locked_combos(honest) == QUEENS).all()
    assert solved(replace(POLARISED, locks=(honest,))).ev[OOP] == pytest.approx(50, abs=0.05)
    assert (locked_combos(lock_hands(root, QUEENS, None, holds_rest=True)) == ACES | QUEENS).all()
    both = lock_hands(root, ACES, (1, 3), holds_rest=True, earlier=honest)
    assert dict(both.shares) == {"check": parse_range("AsAh:0.25, QsQh"), "bet 100": parse_range("AsAh:0.75")}
    with pytest.raises(InputError, match="at least one action"):
        lock_hands(root, ACES, (0, 0), holds_rest=True)
    elsewhere = Lock(("bet 50",), (("fold", parse_range("KK")),))
    assert fitting_locks(replace(POLARISED, locks=(elsewhere, both))) == (both,)


def test_a_nudge_moves_the_closest_decisions_first():
    # Against aces and bluffing queens, kings are indifferent, a set must call, and fours must fold.
    setup = replace(POLARISED, ranges=(POLARISED.ranges[OOP], parse_range("KsKh, 9c9d:0.25, 4s4h:0.25")))
    bluffs = Lock((), (("bet 100", parse_range("AsAh, QsQh:0.5")), ("check", parse_range("QsQh:0.5"))))
    calls = Lock(("bet 100",), (("call", parse_range("KsKh:0.5, 99")), ("fold", parse_range("KsKh:0.5, 44"))))
    node = solved(replace(setup, locks=(bluffs, calls))).node(("bet 100",))
    hands = [parse_range(text).weights.argmax() for text in ("4s4h", "KsKh", "9c9d")]
    anyone = np.ones_like(KINGS)
    for change, folds in ((0.1, [1, 0.65, 0]), (0.4, [1, 1, 0.4]), (-0.4, [0.6, 0, 0]), (1, [1, 1, 1])):
        strategy = nudge(node, anyone, 0, change)
        assert strategy[:, hands] == pytest.approx(np.array([folds, 1 - np.array(folds)]))
    assert nudge(node, KINGS, 1, 0.1)[0, hands] == pytest.approx([1, 0.4, 0])


@pytest.mark.parametrize(
    ("spot", "cause"),
    [
        (replace(SPOT, board=BOARD[:3]), "deal at least four"),
        (replace(SPOT, street=1), "view the turn or river"),
        (replace(SPOT, seats=(HERO, VILLAIN, Seat(name="Third"))), "has 3 players"),
        (change_game(SPOT, find_game("omaha")), "hold'em only"),
        (SPOT.with_seat(1, replace(VILLAIN, stack=0)), "Villain has no chips"),
    ],
)
def test_a_spot_that_cannot_be_solved_says_why(spot, cause):
    with pytest.raises(InputError, match=cause):
        check_solvable(spot)


@pytest.mark.parametrize(
    ("hero", "villain", "first", "is_guess"),
    [
        ("BTN (6-max)", "BB (6-max)", "Villain", False),
        ("CO", "UTG (9-max)", "Villain", False),
        ("BB", "UTG", "Hero", False),
        ("BTN (2-max)", "BB (2-max)", "Villain", False),
        ("HJ (6-max)", "LJ (6-max)", "Villain", False),
        ("BTN", "", "Villain", False),
        ("BB", "SB", "Villain", True),
        ("IP", "OOP", "Villain", False),
        ("", "", "Hero", True),
    ],
)
def test_who_is_out_of_position(hero, villain, first, is_guess):
    seats = (replace(HERO, position=hero), replace(VILLAIN, position=villain))
    handover = hand_over(replace(SPOT, seats=seats), POLARISED)
    assert (handover.names[OOP], bool(handover.notes)) == (first, is_guess)


def test_narrowing_chips_known_hands_and_a_bet_come_along():
    sets_only = VILLAIN.with_narrowing(3, Narrowing(kept=frozenset({("set", 1.0)})))
    spot = replace(SPOT, seats=(replace(HERO, cards=parse_cards("AsAh"), uses_range=False), sets_only))
    handover = hand_over(spot, POLARISED)
    assert handover.setup.ranges[OOP] == HERO.range
    assert handover.setup.ranges[IP].without(BOARD) == parse_range("88").without(BOARD)
    assert (handover.setup.pot, handover.setup.stack, handover.line) == (100, 200, ())
    assert ACES[handover.combo]

    for bet, size in ((100 / 3, 0.333333), (200, ALL_IN)):
        faced = hand_over(spot.with_seat(1, replace(sets_only, bet=bet)), POLARISED)
        assert (faced.setup.ranges[IP], faced.setup.river[IP].bets) == (VILLAIN.range, (size,))
        assert solved(faced.setup).node(faced.line).bets == pytest.approx((0, bet), abs=1e-3)
    raised = hand_over(replace(SPOT, seats=(replace(HERO, bet=20), replace(VILLAIN, bet=80))), POLARISED)
    assert raised.line == ()
    assert "taken back" in raised.notes[0]


@pytest.mark.parametrize(
    ("sizes", "bet", "merged"),
    [
        ((0.33, 0.66, ALL_IN), 64, (0.33, 0.64, ALL_IN)),
        ((0.33, 1), 64, (0.33, 0.64, 1)),
        ((0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, ALL_IN), 150, (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 1.5, ALL_IN)),
    ],
)
def test_a_bet_takes_the_place_of_a_size_like_it(sizes, bet, merged):
    setup = replace(POLARISED, river=(Sizing(sizes), Sizing()))
    assert hand_over(SPOT.with_seat(0, replace(HERO, bet=bet)), setup).setup.river[OOP].bets == merged


def test_the_heros_hand_joins_a_range_that_lacks_it_and_unnarrowed_streets_are_named():
    played = ("calls 2", "calls 4", "calls 9", "checks")
    hero = replace(HERO, cards=parse_cards("KcQd"), uses_range=False, position="BB", actions=played)
    villain = replace(VILLAIN, actions=played).with_narrowing(1, Narrowing(excluded=frozenset({"set"})))
    handover = hand_over(replace(SPOT, seats=(hero, villain)), POLARISED)
    assert handover.setup.ranges[OOP] == parse_range("AA, 99, 54s, KcQd")
    assert handover.notes == (
        "Hero plays their range, with KcQd added to it.",
        "Hero's range was not narrowed on the Table's flop or turn.",
        "Villain's range was not narrowed on the Table's turn.",
    )


def test_dead_cards_go_to_the_solver_and_back():
    seats = [replace(seat, range=parse_range(text)) for seat, text in ((HERO, "AsAh"), (VILLAIN, "KK"))]
    spot = replace(SPOT, seats=seats, board=BOARD[:4], dead=parse_cards("Kc"))
    solution = solved(replace(hand_over(spot, POLARISED).setup, turn=(Sizing((), ()),) * 2))
    assert solution.node().equity[IP] == pytest.approx(1 / 43, abs=1e-6)  # the last king
    assert len(solution.rivers(("check", "check"))) == 47
    assert spot_at(solution.node(), OOP).dead == spot.dead


def test_a_node_as_a_spot(solution):
    spot = spot_at(solution.node(("bet 100",)), IP)
    assert [(seat.name, seat.bet, seat.stack) for seat in spot.seats] == [("IP", 0, 100), ("OOP", 100, 100)]
    assert (spot.stakes.pot, spot.board) == (100, BOARD)
    assert spot.seats[1].range.weights[QUEENS] == pytest.approx([0.5], abs=0.005)
    never = lock_hands(solution.node(), ACES | QUEENS, (1, 0), holds_rest=True)
    with pytest.raises(InputError, match="OOP never plays this line"):
        spot_at(solved(replace(POLARISED, locks=(never,))).node(("bet 100",)), IP)
