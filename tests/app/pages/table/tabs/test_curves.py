import numpy as np
import pytest

from engine.poker import parse_range


@pytest.fixture
def tab(player, qtbot):
    """On this river the aces beat everything, and threes nothing."""
    player.seat_ranges("KK, 33", "AA:0.5, 44")
    player.pick("2c7d9hJsQc")
    tab = player.tab("curves")
    player.settle()
    qtbot.waitUntil(lambda: tab.plot.canvas is not None and not tab.plot.veil.is_down)
    return tab


def test_the_threshold_moves_the_share_of_strong_hands(player, tab):
    # Kings beat the fours, which are two thirds of the range.
    assert [each.strong.text() for each in tab.legends] == ["0.0% strong", "33.3% strong"]
    tab.threshold.handle.setFocus()
    for _ in range(4):
        player.press("Left")
    assert tab.threshold.reading.text() == "66%"
    assert [each.strong.text() for each in tab.legends] == ["50.0% strong", "33.3% strong"]


def test_pointing_names_the_hands_and_lights_the_selected_seats(player, tab):
    lit = []
    player.table.model.combos_pointed.connect(lit.append)
    player.hover(player.place(tab.plot, tab.plot.position_of(0.9, 0.5).toPoint()))
    assert [each.hands.text() for each in tab.legends] == ["At 90%: 66.7% · KK", "At 90%: 100.0% · AA"]
    assert np.array_equal(lit[-1], parse_range("AA").weights > 0)
    player.press("Ctrl+J")
    tab.plot.setFocus()
    player.press("Home")
    assert np.array_equal(lit[-1], parse_range("33").weights > 0)
    player.tab("by_hand")
    assert lit[-1] is None


def test_a_bad_spot_says_why(player, tab):
    player.table.model.set_range(parse_range("Js2c"))
    player.settle()
    assert "used twice" in tab.plot.veil.message


def test_the_legend_names_the_hands_that_fit_and_counts_the_rest(player, tab):
    player.table.model.set_range(parse_range("44, 55"))
    player.table.model.select(0)
    player.table.model.set_range(parse_range("KK"))
    player.settle()
    legend = tab.legends[1]
    assert legend.hands.text() == "Median: 0.0% · 55, 44"
    legend.setFixedWidth(legend.hands.sizeHint().width() - 1)
    assert legend.hands.text() == "Median: 0.0% · 55 and 1 more"
