from collections import Counter

import pytest

from engine.drills import Grade, Kind, Recipe, question_work
from engine.errors import InputError
from engine.poker import CELL_OF_COMBO, Range, cell_name, combo_name, parse_range
from engine.poker.library import Chart, Colour, Group
from engine.work import finish


def chart_of(**groups):
    return Chart(tuple(Group(name, Colour.RED, text) for name, text in groups.items()))


def ask(kind, chart, seed=0, name="Range", variant=0):
    return finish(question_work(Recipe(kind, seed=seed, path=("Mine", name), variant=variant), chart))


def hand_of(question):
    return cell_name(CELL_OF_COMBO[question.source.combo])


def test_painting_is_graded_in_combos():
    question = ask(Kind.PAINT, chart_of(Raise="TT+, AK, AQs:0.5"))  # 30 + 16 + 2
    verdict = question.judge(parse_range("99+, AKs, AQs"))
    assert (verdict.cost, verdict.grade) == (pytest.approx((12 + 6 + 2) / 48), Grade.MISTAKE)
    parts = {group.name: group.range for group in verdict.chart.groups}
    assert parts["Missed"] == parse_range("AKo")
    assert parts["Added"] == parse_range("99, AQs:0.5")
    assert "Missed, 12 combos: AKo." in verdict.explanation
    assert question.judge(parse_range("TT+, AK, AQs:0.5")).summary == "Every combo is right."
    assert question.judge(Range.empty()).grade is Grade.BLUNDER
    with pytest.raises(InputError):
        question.judge("AA")


def test_a_chart_is_painted_one_action_at_a_time():
    chart = chart_of(Raise="AA", Limp="", Call="AKo")
    asked = [ask(Kind.PAINT, chart, seed) for seed in range(2)]
    assert [(each.prompt, each.judge(Range.empty()).right) for each in asked] == [
        ("Paint Range: Raise", "6 combos"),
        ("Paint Range: Call", "12 combos"),
    ]


def test_dealt_hands_are_balanced_borderline_and_graded_by_distance():
    chart = chart_of(Raise="KK+, QQ:0.5, AKs", Call="QQ:0.5, JJ-88, AQs-AJs")
    asked = [ask(Kind.DEALT, chart, seed) for seed in range(240)]
    by_hand = {hand_of(each): each for each in asked}
    costs = {hand: [each.judge(key).cost for key in "FRC"] for hand, each in by_hand.items()}
    assert costs["QQ"] == [5, 0, 0]
    assert costs["88"] == [1, 4, 0]
    assert costs["77"] == [0, 5, 1]
    assert costs["ATs"] == [0, 3, 1]
    assert [by_hand["ATs"].judge(key).grade for key in "frc"] == ["acceptable", "blunder", "inaccuracy"]
    folds = Counter(hand_of(each) for each in asked if each.judge("F").right == "Fold")
    assert folds.total() == 80
    # Five of the 159 folded hands are one step from being played.
    assert sum(folds[hand] for hand in ("77", "ATs", "KQs", "KJs", "AKo")) > 20
    assert hand_of(ask(Kind.DEALT, chart, 5, variant=1)) == hand_of(asked[5])


def test_a_dealt_hand_is_explained_by_its_row_and_its_nearest_neighbours():
    chart = chart_of(Raise="22+, AKs, AQs:0.5", Call="AQs:0.5, AJs")
    asked = {hand_of(each): each for each in (ask(Kind.DEALT, chart, seed) for seed in range(90))}
    assert [each.label for each in asked["ATs"].asks.choices] == ["Fold", "Call", "Raise"]
    assert asked["ATs"].judge("C").explanation == (
        "Suited aces: AKs raise · AQs 50% call, 50% raise · AJs call · ATs–A2s fold.",
        "Call would be right with AJs, 1 step away.",
        "Raise would be right with AQs, 2 steps away.",
        "Of all hands: 93.2% fold · 0.5% call · 6.3% raise.",  # 1,236, 6 and 84 combos
    )
    offsuit = ask(Kind.DEALT, chart_of(Raise="KJo+"), 1).judge("F")
    assert offsuit.explanation[0] == "Offsuit kings: KQo–KJo raise · KTo–K2o fold."
    assert asked["22"].judge("F").explanation[:3] == (
        "Pairs: AA–22 raise.",
        "Fold counts as starting just below 22, 1 step away.",
        "Call is right for no pair.",
    )


def test_suits_and_rare_weights():
    chart = chart_of(Raise="AsKs, 72o:0.01")
    question = ask(Kind.DEALT, chart, 1)
    assert (combo_name(question.source.combo), question.judge("F").cost) == ("AsKs", 1)
    assert {ask(Kind.DEALT, chart, seed).judge("F").right for seed in range(0, 40, 2)} == {"Fold"}


@pytest.mark.parametrize(
    ("chart", "name", "choices"),
    [
        (Chart.of(Range.full()), "All", {"F": "Fold", "P": "Play"}),
        (chart_of(Flat="AA", fold="KK", Рейз="QQ"), "Odd", {"F": "Fold", "L": "Flat", "1": "Рейз"}),
        (chart_of(Raise="AA"), "BB v SB limp, 3.5 bb", {"C": "Check", "R": "Raise"}),
    ],
)
def test_each_action_has_a_key_of_its_own(chart, name, choices):
    assert {each.key: each.label for each in ask(Kind.DEALT, chart, name=name).asks.choices} == choices


@pytest.mark.parametrize("chart", [None, Chart.blank(), chart_of(Raise="what?")])
def test_a_range_that_is_gone_or_spoilt(chart):
    with pytest.raises(InputError):
        ask(Kind.DEALT, chart)
