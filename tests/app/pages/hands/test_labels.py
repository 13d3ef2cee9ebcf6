"""The labels and words for a weighed decision. The hero holds top pair on K-9-2-5-3."""

import pytest

from app.pages.hands.replay.review_wording import details, headline, mark
from app.pages.hands.replay.reviews import Review
from app.shell.jobs import JobState
from engine.histories.review import plan_for
from engine.poker.bet_trees import BetPlan
from tests.engine.histories.review.played import BOARD, TO_THE_RIVER, decisions, hand_of, holding, weighed

ALWAYS_CALLS = BetPlan(size="1/2", continues=100, raises=0, bluffs=0)


def said(hand, rival, own=None):
    [decision] = decisions(hand, holding(rival))
    state = JobState(running=False, result=weighed(hand, decision, own))
    review = Review(0, decision, plan_for(hand, decision, own), state)
    return mark(review), headline(review, "{:g}".format), details(review, hand, "{:g}".format)


def test_a_tournament_call_is_priced_in_chips_with_the_antes():
    # Antes of 5 make the pot 30, and 50 with the bet. Beating one hand in four, a call is worth 70 / 4 - 20.
    play = f"Hero: posts the ante 5\nRival: posts the ante 5\n{TO_THE_RIVER}Rival: bets 20\nHero: calls 20\n"
    hand = hand_of(play, 70, game="Tournament #7, $10+$1 USD Hold'em No Limit - Level I (1/2)")
    label, line, numbers = said(hand, "99, JhTh")
    assert (label, line) == ("Inaccuracy", "calling 20 gives up 2.5, 5.0% of the pot")
    assert numbers.startswith("Needs 28.6%, has 25.0%; EV is −2.5 for calling 20 (exact).")
    assert numbers.endswith("Priced in chips, not in prize money.")


@pytest.mark.parametrize(
    ("rival", "label", "line", "evs"),
    [
        # Worse pairs would have paid a bet of 10, but they might have bet into the check.
        (
            "88",
            "No label",
            "the model cannot value a check that may be bet into",
            "+20 for checking, +30 for",
        ),
        # Against sets a bet only loses 10, so the check is right whatever follows it.
        ("99", "Acceptable", "checking gives up nothing against betting 10", "+0 for checking, −10 for"),
    ],
)
def test_a_river_check_out_of_position_is_never_faulted(rival, label, line, evs):
    checks = "Hero: checks\nRival: checks\n"
    hand = hand_of(f"Rival: raises 8 to 10\nHero: calls 8\n{BOARD.format(checks)}{checks}", 20, button=2)
    found = said(hand, rival, ALWAYS_CALLS)
    assert (found[0], found[1].startswith(line)) == (label, True)
    assert found[2].startswith(f"EV is {evs} betting 10 (exact).")
    assert found[2].endswith("a check is checked behind.")


def test_the_same_check_in_position_is_a_blunder():
    hand = hand_of(f"{TO_THE_RIVER}Rival: checks\nHero: checks\n", 20, winner="Hero")
    assert said(hand, "88", ALWAYS_CALLS)[:2] == (
        "Blunder",
        "checking gives up 10, 50.0% of the pot, by the model",
    )
