import pytest

from app.widgets.export import Export
from engine.cards import parse_cards
from engine.poker import Seat, Spot


@pytest.fixture
def tab(player):
    opened = player.tab("outs")
    player.settle()
    return opened


def deal(player, *hands, board):
    seats = tuple(Seat(name=f"<b>{place}", cards=parse_cards(hand)) for place, hand in enumerate(hands))
    player.table.model.edit(Spot(seats=seats, board=parse_cards(board)), "deal")
    player.settle()


def titles(tab):
    return [row.title for row in tab.cards.rows]


def totals(tab):
    return [tile.figure.text() for tile in tab.tiles]


def test_the_example(tab):
    (check,) = tab.checks()
    assert check.read() == check.expected
    assert titles(tab) == ["Flush · 9", "Straight · 3", "Top pair · 6"]
    assert [row.title for row in tab.threats.rows] == ["Straight · 3", "Top pair · 21"]


def test_a_big_draw_against_aces(player, tab):
    deal(player, "9s8s", "AhAd", board="7s6s2h")
    assert totals(tab) == ["15", "6", "15"]
    assert [cell.text() for cell in tab.chances.cells[2]] == ["One that wins", "33.3%", "30%", "56.1%", "60%"]
    assert [row[1] for row in tab.findChild(Export).rows()].count("clean") == 15
    player.click(tab.side.buttons[1])
    assert "does not lead" in tab.veil.message
    player.click(tab.side.buttons[0])
    player.pick("Kd")
    player.settle()
    assert [cell.text() for cell in tab.chances.cells[2] if cell.isVisible()][1:] == ["34.1%", "30%"]


def test_a_hero_who_leads_sees_the_opponents_outs(player, tab):
    deal(player, "AhAd", "9s8s", board="7s6s2h")
    assert titles(tab) == ["Straight flush · 2", "Flush · 7", "Straight · 6"]
    assert totals(tab) == ["100%", "15", "15"]
    player.click(tab.side.buttons[0])
    assert titles(tab) == ["Set · 2"]


def test_the_keyboard_reads_each_card(player, tab):
    tab.cards.setFocus()
    player.press("Right")
    assert tab.cards.accessibleDescription().startswith("J♠ makes: Flush.")


def test_multiway_states_its_margin(player, tab):
    deal(player, "9s8s", "", "", board="7s6s2h")
    assert tab.caption.text().startswith("Sampled, each card within ±")


@pytest.mark.parametrize(
    ("hand", "board", "advice"),
    [("AsKs", "", "Deal a flop"), ("AsKs", "2c3c4c5d9h", "Step back"), ("As", "2c3c4c", "two cards")],
)
def test_it_says_why_there_are_no_outs(player, tab, hand, board, advice):
    deal(player, hand, "", board=board)
    assert advice in tab.veil.message
