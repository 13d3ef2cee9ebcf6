from itertools import combinations, pairwise

import pytest

from engine.poker import parse_range, read_range
from engine.poker.library import POSITIONS, Position, find_preset, presets_for, read_position, shipped_library

PRESETS = [preset for seats in POSITIONS.values() for seat in seats for preset in presets_for(seat)]


def width(*ranges):
    return sum(each.weight for each in ranges) / 13.26


def test_every_seat_opens_and_answers_every_earlier_one():
    assert len(shipped_library().charts()) == (6 + 15) + (9 + 36)
    for seats in POSITIONS.values():
        for opener, seat in combinations(seats, 2):
            assert find_preset(seat, opener).name.startswith(f"{seat.name} v {opener.name}, ")
            assert find_preset(opener, seat) is None


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: f"{preset.position.table} {preset.name}")
def test_a_preset_is_sound(preset):
    played = preset.raises.weights + preset.calls.weights
    assert played.max() == 1
    assert preset.raises.weights[parse_range("KK+, AKs").weights > 0].min() == 1
    assert played[parse_range("TT+, AQs+, AKo").weights > 0].min() == 1
    assert played[parse_range("72o, 83o, 32o").weights > 0].max() == 0
    assert bool(preset.calls) == (preset.opener is not None)
    assert not any(read_range(group.text).notes for group in preset.chart.groups)


@pytest.mark.parametrize(
    ("table", "name", "low", "high"),
    [(9, "UTG", 9, 13), (6, "UTG", 15, 20), (6, "HJ", 19, 24), (6, "CO", 25, 31), (6, "BTN", 40, 50)],
)
def test_opens_have_the_usual_widths(table, name, low, high):
    assert low < width(find_preset(Position(table, name)).raises) < high


def test_a_later_seat_opens_all_that_an_earlier_one_does():
    for early, late in pairwise(find_preset(seat).raises for seat in POSITIONS[9][:-1]):
        assert (early.weights <= late.weights).all()


def test_later_openers_are_fought_harder():
    for seat in POSITIONS[9]:
        for early, late in pairwise(presets_for(seat)[1:]):
            assert width(early.raises) < width(late.raises)
            assert width(early.raises, early.calls) < width(late.raises, late.calls)
    defence = find_preset(Position(6, "BB"), Position(6, "BTN"))
    assert 45 < width(defence.raises, defence.calls) < 60


def test_positions_read_back():
    assert all(read_position(str(seat)) == seat for seats in POSITIONS.values() for seat in seats)
    assert [read_position(text) for text in ("BTN", "LJ", "MP (6-max)", "")] == [
        Position(6, "BTN"),
        Position(9, "LJ"),
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("text", "alike"),
    [
        ("LJ (6-max)", Position(6, "UTG")),
        ("UTG (7-max)", Position(9, "UTG+2")),
        ("UTG (8-max)", Position(9, "UTG+1")),
        ("UTG (10-max)", Position(9, "UTG")),
        ("BTN (2-max)", Position(6, "SB")),
        ("UTG+4 (3-max)", None),
    ],
)
def test_a_seat_of_another_table_reads_as_the_one_with_as_many_players_behind(text, alike):
    assert read_position(text) == alike
