import pytest

from engine.errors import AmountError
from engine.poker.solver import ALL_IN, format_sizes, parse_raises, parse_sizes, solve
from engine.poker.solver.sizes import Multiple


@pytest.mark.parametrize(
    ("texts", "sizes"),
    [
        (
            ["50,100", "100 50 50", " 50 %; 100% ", "1/2 pot, POT", "５０，１００", "50% of the pot\t100,"],
            (0.5, 1),
        ),
        (["12.5, allin", "12,5 All-In", "12,50; all in", "jam,12.5"], (0.125, ALL_IN)),
        (["2x pot", "2 × the pot", "200"], (2,)),
        (["none", "None", "", "-"], ()),
    ],
)
def test_sizes_as_people_type_them(texts, sizes):
    assert {parse_sizes(text) for text in [*texts, format_sizes(sizes)]} == {sizes}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0.5", "half the pot is 50"),
        ("0", "from 1%"),
        ("-50", "percentages of the pot"),
        ("nan", "percentages of the pot"),
        ("inf", "percentages of the pot"),
        ("2.5x", "no bet is faced"),
        ("33/75", 'not "33/75"'),
        ("none, 50", "both"),
        ("10 20 30 40 50 60 70 80 90", "limited to 8"),
        ("5" * 201, "200 characters"),
    ],
)
def test_other_text_is_refused(text, cause):
    with pytest.raises(AmountError, match=cause):
        parse_sizes(text)


@pytest.mark.parametrize(
    ("texts", "sizes"),
    [
        (["2.5x", "2,5x", "2.5 X", "x2.5", "2.5×", "2,50x; 2.5x"], (Multiple(2.5),)),
        (["2.25x,3x", "3x 2,25x"], (Multiple(2.25), Multiple(3))),
        (["50,3x,allin", "jam 50 x3", "3x, 1/2 pot, a"], (Multiple(3), 0.5, ALL_IN)),
        (["3x, pot"], (Multiple(3), 1)),
        (["3x pot"], (3,)),
    ],
)
def test_raises_can_be_multiples(texts, sizes):
    assert {parse_raises(text) for text in [*texts, format_sizes(sizes)]} == {sizes}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1x", "from 1.1x"), ("1001x", "to 1,000x"), ("2.5.1x", "such as 2.5x"), ("x", "such as")],
)
def test_other_raises_are_refused(text, cause):
    with pytest.raises(AmountError, match=cause):
        parse_raises(text)


def test_a_multiple_raises_to_so_many_times_the_total_faced():
    options = {"bets": "50", "raises": "1.5x, 2.5x, 3x, 50", "max_iterations": 1}
    solution = solve("AA", "KK", board="2c3d7d8c", pot=100, stack=400, **options)

    def raises(*line):
        return [action.amount for action in solution.node(line).actions[2:]]

    # 75 is short of the least raise, and half of the called pot of 200 is the same as 3x.
    assert raises("bet 50") == [100, 125, 150]
    # The least raise is by 75, and half of the called pot is 175.
    assert raises("bet 50", "raise 125") == [200, 300, 312.5, 375]
    assert raises("bet 50", "raise 125", "raise 200") == [300, 400]
    # The turn's chips do not count: 100 is bet into 200, with 350 behind.
    assert raises("bet 50", "call", "9h", "bet 100") == [200, 250, 300]
