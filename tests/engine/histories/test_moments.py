from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest
from msgspec import structs
from pytest import approx

from engine.cards import parse_cards
from engine.histories import (
    Habits,
    Hand,
    describe_action,
    moment_of,
    next_to_act,
    price_faced,
    replay,
    revealed,
    stack_of,
    with_edits,
)
from engine.histories.readers import read_stream, read_text
from engine.poker import Narrowing, Range, parse_range
from engine.poker.betting import price_call
from engine.poker.library import Position, find_preset

ROOT = Path(__file__).parents[3]
CORPUS = ROOT.parent / "shared" / "hand-histories"
TEXT = (ROOT / "tests" / "samples" / "river-bet.txt").read_text()
(HAND,) = read_text(TEXT)
FRAMES = replay(HAND)
HERO = HAND.hero


def after(words):
    """The first frame that an action in these words leads to."""
    return next(
        frame
        for frame in FRAMES
        if frame.action
        and f"{HAND.players[frame.action.player].name} {describe_action(frame.action)}" == words
    )


def test_frames_follow_the_chips():
    assert [(frame.street, str(frame.middle.normalize())) for frame in FRAMES if frame.action is None] == [
        (0, "1.5"),
        (1, "9.5"),
        (2, "19.5"),
        (3, "39.5"),
        (3, "203.5"),
    ]
    assert (stack_of(HAND, after("Hero bets 10"), HERO), stack_of(HAND, FRAMES[-1], HERO)) == (
        82,
        Decimal("200.5"),
    )


def test_the_price_leaves_out_what_a_short_stack_cannot_win():
    assert price_faced(HAND, after("Opener bets 5"), HERO) == (5, approx(5 / 19.5))
    assert price_faced(HAND, after("Opener bets 102, all in"), HERO) == (82, approx(82 / 203.5))
    assert price_faced(HAND, after("Opener checks"), HERO) is None


def test_a_river_moment_has_the_cards_chips_ranges_and_steps():
    spot = moment_of(HAND, after("Opener bets 102, all in")).spot
    hero, opener = spot.seats
    assert (hero.known_cards, hero.stack, opener.bet, spot.stakes.pot) == (parse_cards("KsQs"), 82, 102, 39.5)
    assert (price_call(spot).call, price_call(spot).pot) == approx((82, 200.5))
    assert (opener.uses_range, opener.range) == (True, find_preset(Position(6, "CO")).raises)
    assert opener.actions == ("raises to 3", "bets 5", "checks; calls 10", "bets 102, all in")
    assert spot.unnarrowed_steps() == [(1, 1), (1, 2), (1, 3)]
    assert revealed(spot).seats[1].known_cards == parse_cards("QhJh")
    assert revealed(revealed(spot), False) == spot


def test_before_the_flop_those_yet_to_act_are_not_seated_but_keep_the_verdict_open():
    spot = moment_of(HAND, after("Opener raises to 3")).spot
    assert [seat.name for seat in spot.seats] == ["Hero", "Opener"]
    assert (spot.stakes.antes, spot.stakes.players_behind, price_call(spot).ends_betting) == (1.5, 2, False)


def test_ranges_follow_action_and_with_enough_hands_habits():
    def ranges(**habits):
        return {seat.name: seat.range for seat in moment_of(HAND, after("Big checks"), habits).spot.seats}

    usual = ranges()
    assert usual["Big"] == find_preset(Position(6, "BB"), Position(6, "CO")).calls
    assert ranges(Opener=Habits(99, 0.6, 0.38)) == usual
    assert ranges(Opener=Habits(100, 0.6, 0.38))["Opener"].weight == approx(
        2 * usual["Opener"].weight, abs=12
    )
    # Even a player who has never called gets the hands from 2.5% to 6% of the order.
    assert ranges(Big=Habits(100, 0.1, 0.1))["Big"].weight >= 0.035 * 1326


def test_edits_carry_over_only_where_the_player_had_done_the_same():
    turn = moment_of(HAND, after("Opener checks")).spot
    kept = Narrowing(kept=frozenset({("set", 1)}))
    opener = replace(turn.seats[1], range=parse_range("99+")).with_narrowing(1, kept).with_narrowing(2, kept)
    river = with_edits(moment_of(HAND, after("Opener bets 102, all in")).spot, [turn.with_seat(1, opener)])
    assert (river.seats[1].range, river.unnarrowed_steps()) == (parse_range("99+"), [(1, 2), (1, 3)])
    start = with_edits(moment_of(HAND, FRAMES[0]).spot, [turn.with_seat(1, opener)])
    assert start.seats[1].range == Range.full()


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the public hand histories are not beside the project")
def test_every_hand_of_the_corpus_replays_to_its_pot_and_every_decision_can_be_studied():
    studied = 0
    for path in sorted(CORPUS.glob("*/*")):
        with path.open("rb") as stream:
            hands = [hand for hand in read_stream(stream) if isinstance(hand, Hand)][:5]
        for hand in hands:
            frames = replay(hand)
            assert (frames[-1].middle, frames[-1].board) == (hand.pot, hand.board), path
            for frame in frames:
                if next_to_act(hand, frame) is not None and len(frame.live) > 1:
                    spot = moment_of(hand, frame).spot
                    assert spot.stakes.pot + spot.stakes.antes + sum(
                        seat.bet for seat in spot.seats
                    ) == approx(float(frame.middle))
                    studied += 1
    assert studied > 500


def test_a_player_who_can_only_call_keeps_the_best_hands():
    shove = TEXT[: TEXT.index("Opener: raises")] + "\n".join(
        (
            "Opener: raises $119 to $120 and is all-in",
            "Hero: folds\nSmall: folds",
            "Big: calls $39 and is all-in",
            "Uncalled bet ($80) returned to Opener",
            "*** FLOP *** [Kh 9h 2c]\n*** TURN *** [Kh 9h 2c] [5d]\n*** RIVER *** [Kh 9h 2c 5d] [3s]",
            "*** SHOW DOWN ***\nBig: shows [As Ad]\nOpener: shows [Qh Jh]\nBig collected $80.50 from pot",
            "*** SUMMARY ***\nTotal pot $80.50 | Rake $0\n",
        )
    )
    (hand,) = read_text(shove)
    caller = next(seat for seat in moment_of(hand, replay(hand)[-2]).spot.seats if seat.name == "Big")
    assert caller.range.weights[parse_range("AA").weights > 0].all()


def test_a_cap_limits_the_stacks():
    spot = moment_of(structs.replace(HAND, cap=Decimal(20)), after("Opener bets 5")).spot
    assert [seat.stack for seat in spot.seats] == [17, 17, 17]
