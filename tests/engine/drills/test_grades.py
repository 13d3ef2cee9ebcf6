import math

import pytest

from engine.drills import POT_SHARE, Grade, grade_loss
from engine.drills.grades import BETS, BIG_BLINDS, OUTS
from engine.errors import AmountError


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (-1, "acceptable"),
        (2, "acceptable"),
        (2.01, "inaccuracy"),
        (10, "inaccuracy"),
        (30, "mistake"),
        (30.1, "blunder"),
    ],
)
def test_a_loss_in_a_pot_of_200(loss, grade):
    assert grade_loss(loss, pot=200) is Grade(grade)


@pytest.mark.parametrize(("loss", "pot"), [(1, 0), (1, -5), (1, math.inf), (1, math.nan), (math.nan, 10)])
def test_amounts_that_cannot_be_graded(loss, pot):
    with pytest.raises(AmountError):
        grade_loss(loss, pot=pot)


def test_a_cost_never_reads_as_another_grade():
    assert POT_SHARE.text(0.032) == "3.2% of the pot"
    assert POT_SHARE.text(0.0102) == "1.02% of the pot"
    assert BIG_BLINDS.text(0.053) == "0.053 bb"
    assert [OUTS.text(1), OUTS.text(2)] == ["1 out", "2 outs"]
    assert "acceptable up to 0.5% of the bet, an inaccuracy up to 3% of the bet" in BETS.thresholds
