import pytest
from PySide6.QtCore import QPoint
from pytest import approx

from tests.app.player import Player


def fill(player, field, text):
    player.click(field)
    field.selectAll()
    player.press("Delete")
    player.type(text)
    player.press("Return")
    player.settle()


def set_up(player, cards, held, **amounts):
    player.click(player.table.board.new_hand)
    player.pick(cards)
    player.enter_range(held)
    decide = player.tab("decide")
    for name, text in amounts.items():
        fill(player, getattr(decide.amounts, name), text)
    return decide


def test_adding_bluffs_flips_a_river_verdict(player, launch, qtbot):
    call = set_up(player, "KsQs Kh9h2c5d3s", "AA, 99, 22, JhTh", bet="1/2").views.open("call")
    assert call.verdict.headline.text() == "Fold: calling is −34.62"  # 200 / 13 − 50
    assert call.bluffs.answer.text() == "4 combos. Villain has 12 value combos and 1 bluff."

    call.bluffs.slider.handle.setFocus()
    for _ in range(6):
        player.press("Right")
    assert call.verdict.headline.text() == "Break-even"
    handle = call.bluffs.slider.handle
    start = QPoint(6 + (handle.width() - 14) * handle.value() // handle.maximum(), handle.height() // 2)
    player.drag(player.place(handle, start), player.place(handle, QPoint(handle.width(), start.y())))
    assert call.verdict.headline.text() == "Call: +40.91"  # 200 × 10 / 22 − 50
    assert call.verdict.reasons.text().startswith("Supposing 10 bluffs")

    player.enter_range("AA, 99, 22, JTs, 87s")
    player.settle()
    assert call.verdict.headline.text() == "Call: +30"  # 200 × 8 / 20 − 50
    player.window.close()
    again = Player(launch(), qtbot)
    call = again.tab("decide").views.open("call")
    again.settle()
    assert call.verdict.headline.text() == "Call: +30"


def test_72o_in_the_big_blind_is_never_told_to_call(player):
    decide = set_up(player, "7h2c", "45%", pot="0", mine="1", bet="2x", stack="100")
    chips = decide.views.open("chips")
    fill(player, chips.antes, "0,5")
    player.click(chips.unit.buttons[2])
    call = decide.views.open("call")
    player.settle()
    assert [call.facts.value_of(name) for name in ("To call", "Equity needed")] == ["1 bb", "22.2%"]
    assert call.source.state.result.verdict.ev > 0
    assert call.verdict.headline.text().startswith("Must realise 7")

    before = player.equity()
    call.realisation.handle.setFocus()
    player.press("PgDown")
    assert call.realised.text().startswith("If you think it realises 50%, the EV is −")
    assert player.equity() == before


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pot", "-5", "The pot cannot be negative"),
        ("pot", "", "The pot is empty"),
        ("bet", "big", 'not "big"'),
        ("bet", "5x", "Villain's bet, 500, is more than the stack of 400"),
        ("stack", "4oo", 'not "4oo"'),
    ],
)
def test_a_bad_amount_gets_a_message_beside_its_field(player, name, text, cause):
    amounts = player.tab("decide").amounts
    field = getattr(amounts, name)
    fill(player, field, text)
    assert (cause in amounts.errors.text(), amounts.errors.isVisible(), field.text()) == (True, True, text)
    fill(player, field, "60")
    assert not amounts.errors.isVisible()


def test_a_refused_amount_leaves_nothing_behind_and_its_message_ends_with_the_next_change(player, table):
    amounts = player.tab("decide").amounts
    fill(player, amounts.bet, "1500")
    assert (table.model.spot.seats[1].bet, player.window.edit_menu.undo.isEnabled()) == (50, False)
    fill(player, amounts.stack, "2000")
    assert (amounts.bet.text(), amounts.errors.text()) == ("50", "")


def test_the_stack_field_sets_only_the_heros_when_it_cannot_be_everyones(player, table):
    amounts = player.tab("decide").amounts
    for text, stacks in (("300", [300, 300]), ("30", [30, 300]), ("500", [500, 300])):
        fill(player, amounts.stack, text)
        assert [seat.stack for seat in table.model.spot.seats] == stacks


def test_a_draw_is_priced_by_one_card_and_by_two_and_by_what_it_must_win(player):
    decide = set_up(player, "8h7h Ah9h2c", "AsKs", bet="pot")
    call = decide.views.open("call")
    player.settle()
    assert [call.facts.value_of(name) for name in ("Hits next card", "By the river")] == ["20.0%", "36.4%"]
    implied = decide.views.open("implied")
    implied.lost.handle.setFocus()
    player.press("Home")
    player.settle()
    assert implied.headline.text() == "Must win 200 more on a hit"  # 100 / 0.2 − 300


def test_a_hand_that_leads_is_not_priced_as_a_draw(player):
    implied = set_up(player, "AdAs Ah9h2c", "KcKd", bet="pot").views.open("implied")
    player.settle()
    assert implied.headline.text() == "Not a draw: ahead 100% of the time. See Call"


def test_a_short_all_in_makes_a_side_pot(player):
    decide = set_up(player, "KsQs Kh9h2c5d3s", "JhTh", bet="100")
    player.press("Ctrl+P")
    player.pick("AsAd")
    chips = decide.views.open("chips")
    fill(player, chips.fields[2]["stack"], "20")
    fill(player, chips.fields[2]["bet"], "all-in")
    call = decide.views.open("call")
    player.settle()
    assert (player.equity(), call.verdict.headline.text()) == (0, "Call: +60")  # the side pot of 160


def test_dangers_are_flagged(player):
    call = set_up(player, "8h7h Kh9h9c2d", "KK", bet="50").views.open("call")
    assert call.warnings.text() == "Hero is drawing dead."


def test_the_heatmap_centres_on_break_even(player):
    by_hand = player.tab("by_hand")
    player.settle()
    player.click(by_hand.centre)
    assert by_hand.heatmap.heat.colours.centre == approx(0.25)


def test_a_tall_window_shows_the_price_below_the_seats(player, table, window, qtbot):
    assert not table.facing.isVisible()
    window.resize(1280, 900)
    qtbot.waitUntil(table.facing.isVisible)
    fill(player, table.facing.amounts.bet, "all-in")
    assert table.facing.verdict.headline.text() == "Call: +303.8"  # 0.782 × 900 − 400
