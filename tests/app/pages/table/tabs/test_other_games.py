"""Next card, Outs and Decide in the games other than hold'em."""

import pytest
from pytest import approx

from engine.cards import parse_cards, standard_with
from engine.poker import custom_game
from tests.engine.poker.runouts.plain_games import every_deal, make_spot, mean, shares


@pytest.fixture(autouse=True)
def small_samples(player, monkeypatch):
    player.window.services.settings.update(margin=0.005)
    monkeypatch.setattr("engine.poker.bet_trees.survey.STRENGTH_DEALS", 10)


def seat(player, spot):
    history = player.window.services.history
    history.edit(history.study.with_spot(spot), "deal")
    player.settle()


def opened(player, key, view=None):
    tab = player.tab(key)
    shown = tab.views.open(view) if view else tab
    player.settle()
    return shown


def click_card(player, tab, card):
    player.click(player.place(tab.map, tab.map.area_of(card).center().toPoint()))
    player.settle()


def equity(spot):
    return mean(shares(spot.layout, hands, board)[0] for hands, board in every_deal(spot))


def test_a_razz_hand_from_sixth_street_to_the_last_call(player):
    seat(player, make_spot("razz", ["As2s/3s7dKsKd", "5h6h/Qh4c4d9c"], bets=(0, 20)))
    outs = opened(player, "outs")
    assert outs.caption.text() == "Exact · 40 unseen cards, 1 to come"
    assert outs.cards.rows[0].title == "7 low · 8"  # two fours, three fives and three sixes
    assert not outs.side.isVisible()

    tab, (eight,) = opened(player, "next_card"), parse_cards("8d")
    assert [each.text() for each in tab.place.buttons if each.isVisible()] == ["Sixth", "Seventh"]
    click_card(player, tab, eight)
    spot = player.table.model.spot
    assert spot.seats[0].cards[-1] == eight
    assert tab.map.describe_card(eight).startswith(f"8♦: {equity(spot):.1%}")

    call = opened(player, "decide", "call")
    assert call.source.state.result.verdict.ev == approx(140 * equity(spot) - 20)
    assert "The call ends the betting." in call.verdict.reasons.text()
    assert "Of every 100 of P1's hands" in call.bluffs.answer.text()
    assert "bring-in" in opened(player, "decide", "chips").fields[0]["bet"].accessibleName()


def test_omaha_hi_lo_is_quartered_and_pot_limit(player):
    spot = make_spot("omaha8", ["As2sKdQh", "Ah2h7c7h"], "3s7dKs5c", bets=(0, 50))
    seat(player, spot)
    outs = opened(player, "outs")
    assert [tile.accessibleName().split()[3] for tile in outs.tiles[:2]] == ["high:", "low:"]
    assert ("Largest raise", "250") in [row[:2] for row in opened(player, "decide", "call").facts.rows()]
    quarters = mean(shares(spot.game, hands, board)[0] == 0.25 for hands, board in every_deal(spot))
    assert opened(player, "decide", "variance").spot.table.records[-1] == ("Under half", 0, approx(quarters))
    tree = opened(player, "decide", "tree")
    assert [each.text() for each in tree.bar.defence.buttons] == ["Set share", "Minimum"]
    assert "Pot limit: sizes stop at 250." in tree.assumptions.text()
    assert ("Call 50", "Split") in [branch.names for branch in tree.canvas.branches]


def test_the_map_has_the_shape_of_the_deck(player):
    seat(player, make_spot("shortdeck", ["AsKs", "9d9h"], "9s7sQd"))
    assert len(opened(player, "next_card").map.groups) == (4 + 1) * (9 + 1)
    assert [cell.text() for cell in opened(player, "outs").chances.cells[0][2::2]] == ["×3", "×6"]

    game = custom_game(standard_with(jokers=2))
    seat(player, make_spot(game, ["AsKs", "9d9h"], "9s7sQd"))
    tab, jokers = opened(player, "next_card"), game.deck.cards[52:]
    click_card(player, tab, jokers[0])
    player.click(tab.place.buttons[4])
    player.settle()
    click_card(player, tab, jokers[0])
    assert player.table.model.spot.board[3:] == jokers
