from dataclasses import replace

from PySide6.QtWidgets import QApplication, QLabel

from app.pages.table.library_controls import LibraryButton, PositionButton, SaveAboveButton
from app.shell.library import LibraryStore, library_of
from engine.cards import parse_cards
from engine.poker import Seat, Spot, parse_range
from engine.poker.library import Position, find_preset
from tests.app.widgets.library.gestures import choose, entries, pick, shown


def test_a_range_is_saved_picked_and_subtracted(player):
    model = player.table.model
    button = shown(player, LibraryButton(model))
    player.enter_range("QQ+")
    assert player.window.findChild(LibraryStore) is None
    pick(player, button, "Save this range…")
    player.type("Nits & co")
    player.press("Return")
    shown_texts = [each.text() for each in button.window().findChildren(QLabel) if each.isVisible()]
    assert "Saved “Nits & co” in My ranges" in shown_texts
    model.set_range(parse_range("TT+"))
    pick(player, button, "Subtract a range", "My ranges", "Nits && co")
    assert player.range_text() == "JJ-TT"
    pick(player, button, "My ranges", "Nits && co")
    assert player.range_text() == "QQ+"


def test_a_position_offers_first_what_fits_the_other_seats(player, qtbot):
    model = player.table.model
    model.edit(model.spot.with_seat(1, replace(model.spot.seats[1], position="BTN (6-max)")), "seat")
    button = shown(player, PositionButton(model, 0))
    assert button.text() == "Seat"
    player.click(button)
    choose(player, "6-max seat", "BB")
    qtbot.waitUntil(button.choices.isVisible)
    assert entries()[1:4] == ["BB v BTN, 2.5 bb: 3-bet", "BB v BTN, 2.5 bb: call", "Other BB ranges"]
    choose(player, "BB v BTN, 2.5 bb: call")
    hero = model.spot.seats[0]
    assert (button.text(), hero.position, hero.uses_range) == ("BB", "BB (6-max)", True)
    assert hero.range == find_preset(Position(6, "BB"), Position(6, "BTN")).calls


def test_a_position_button_outlives_its_seat(player):
    model = player.table.model
    model.add_player()
    button = shown(player, PositionButton(model, 2))
    model.remove_player(2)
    player.click(button)
    assert button.choices.isEmpty()
    button.choices.close()


def test_hands_on_either_side_of_a_threshold_are_saved_and_given(player, qtbot):
    model, tab = player.table.model, player.tab("by_hand")
    villain = Seat(name="Villain", range=parse_range("AA:0.5, KK, QQ"), uses_range=True)
    hero = Seat(name="Hero", cards=parse_cards("KsKh"))
    model.edit(Spot(seats=(hero, villain), board=parse_cards("2c7d9h3s4c")), "deal")
    player.settle()
    heats = [None]
    button = shown(player, SaveAboveButton(model, lambda: heats[-1], lambda: 1))
    player.click(button)
    popup = QApplication.activePopupWidget()
    assert not popup.give.isEnabled()
    heats.append(tab.heatmap.heat)
    qtbot.waitUntil(popup.give.isEnabled)
    assert (popup.text.toPlainText(), popup.count.text()) == ("QQ, KdKc", "7 of 10 combos")
    assert popup.rule.text() == "Villain's hands where Hero's equity is at least 50%. Exact."
    player.click(popup.unit.buttons[1])
    player.click(popup.form.save)
    (saved,) = library_of(model.services).library.charts().values()
    assert saved.whole == parse_range("KK-QQ")
    player.click(button)
    popup = QApplication.activePopupWidget()
    player.click(popup.side.buttons[1])
    player.click(popup.give)
    assert player.range_text() == "AA:0.5"
