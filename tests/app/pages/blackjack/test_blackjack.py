"""Expected figures are Eric Farmer's, from tests/reference/blackjack.json."""

import csv
import io
import json
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from app.pages.blackjack.chart_layout import cell_area
from app.pages.blackjack.model import Inputs
from app.pages.blackjack.signed_bars import ev_colour
from app.shell.navigation import BlackjackSpot
from app.shell.page_inputs import read_inputs
from engine.blackjack import Play, Rules, Shoe

REFERENCE = json.loads((Path(__file__).parents[3] / "reference" / "blackjack.json").read_text("utf-8"))
EDGES = {name: case["ev"] for name, case in REFERENCE["overall_ev"]["cases"].items()}


@pytest.fixture
def page(player):
    player.click(player.window.sidebar.buttons["blackjack"])
    return player.window.pages["blackjack"]


def settle(player):
    player.qtbot.waitUntil(lambda: not player.window.services.jobs.busy, timeout=60_000)


def summary(player, page):
    settle(player)
    return page.summary()


def click_item(player, view, item, button=Qt.MouseButton.LeftButton):
    player.place(view)
    player.click(player.place(view, view.area_of(item).center().toPoint()), button)


def replace_text(player, field, text):
    player.click(field)
    player.press("Ctrl+A")
    player.paste(text)


def test_a_hand_from_a_split_has_no_blackjack_and_the_next_round_is_unsplit(player, page):
    tab = page.open("hand")
    player.press("Delete")
    player.type("at6")
    assert summary(player, page) == "Blackjack against 6: Stand, EV +1.5000"
    tab.split.setFocus()
    player.press("Down")
    settle(player)
    # Only a dealer's 21 stops it, and that pushes.
    assert tab.plays.plays.result.ev == {Play.STAND: pytest.approx(1 - tab.dealer.chart.totals["21"])}
    assert page.summary().startswith("Soft 21 against 6")
    player.press("Down")
    settle(player)
    assert "splits aces to 2 hands at most" in tab.plays.veil.message
    player.click(tab.discard)
    assert tab.split.currentText() == "Not split"


def test_a_hand_is_typed_clicked_and_moved_to_the_cards_seen(player, page):
    tab, model = page.open("hand"), page.model
    assert summary(player, page) == "Hard 16 against T: Hit, EV −0.5347"
    busts, blackjacks = 0.2125, 0.0772  # with only the upcard removed
    assert tab.dealer.chart.totals["bust"] == pytest.approx(busts / (1 - blackjacks), abs=1e-3)
    player.click(tab.dealer.moment.buttons[1])
    assert tab.dealer.chart.totals["blackjack"] == pytest.approx(24 / 309)
    assert "not counted" in tab.dealer.note.text()

    player.press("Delete")
    player.type("4510")
    player.type("7")
    assert summary(player, page) == "Hard 16 against T: Stand, EV −0.5392"
    player.type("k2")
    assert summary(player, page) == "Your edge: −0.403%"
    assert "already bust" in tab.plays.veil.message
    assert "takes no more cards" in tab.message.text()
    player.press("Backspace")
    assert (model.hand, model.upcard, model.remaining.size) == ((4, 5, 7), 10, 312)

    player.press("Return")
    assert (model.seen, model.dealt, model.remaining.size) == ((4, 5, 7, 10), (), 308)
    player.click(page.shoe.shuffle)
    for value in (6, 5):
        click_item(player, tab.dealing.player.picker, value)
    click_item(player, tab.dealing.dealer.picker, 1)
    assert summary(player, page) == "Hard 11 against A: Hit, EV +0.1476"
    assert tab.plays.insurance.value_of("Insurance") == "Decline"
    assert tab.plays.plays.rows()[-1][:2] == ("insurance", pytest.approx(3 * 96 / 309 - 1))

    replace_text(player, tab.dealing.player.field, "8♠, 8♥")
    replace_text(player, tab.dealing.dealer.field, "Q")
    player.press("Return")  # ends the typing, and moves nothing
    assert summary(player, page) == "Pair of 8s against T: Split, EV −0.4749"
    assert tab.plays.plays.result.ev[Play.STAND] == pytest.approx(-0.536853299238, abs=1e-9)
    player.type("x")
    assert 'Unknown card "x"' in tab.message.text()
    assert tab.dealing.dealer.field.text() == "Tx"
    assert not tab.discard.isEnabled()


def test_the_chart_matches_the_book_and_follows_the_shoe(player, page):
    player.click(page.rules.switches["surrender"].buttons[0])
    tab = page.open("chart")
    settle(player)
    assert page.edge.edge == pytest.approx(EDGES["6d_s17_das_ls"], abs=1e-5)
    book = REFERENCE["basic_strategy_4_to_8_decks_s17"]
    exported = csv.DictReader(io.StringIO(tab.export.csv().decode("utf-8-sig")))
    assert {(line["hand"], line["upcard"]): line["play"] for line in exported} == {
        (key, upcard): code
        for key, codes in book["rows"].items()
        for upcard, code in zip(book["upcards"], codes.split(), strict=True)
    }
    assert not QImage.fromData(tab.export.png()).isNull()
    assert not tab.chart.strategy.changes

    # With a true count above 0, 16 stands against a ten where it cannot surrender.
    for value in (4, 5, 5):
        click_item(player, page.shoe.cards, value)
    settle(player)
    assert tab.chart.strategy.changes["hard_16", 10] == "Rh"
    assert tab.cell.verdict.text() == "Surrender, or else stand"
    assert "Rh → Rs" in [record[1] for record in tab.notable.table.records]
    for value in (5, 4, 5):
        click_item(player, page.shoe.cards, value, Qt.MouseButton.RightButton)
    settle(player)

    player.press("Right")
    player.press("Right")
    assert tab.cell.heading.text() == "Pair of 5s against 2"
    player.click(player.place(tab.chart, cell_area(("hard_12", 4), tab.chart.size()).center().toPoint()))
    assert summary(player, page) == "Hard 12 against 4: Hit, EV −0.2104"
    assert "the chart says stand" in page.open("hand").plays.remark.text()


def test_each_rule_has_its_worth_and_a_click_applies_it(player, page):
    tab = page.open("rules")
    settle(player)
    changes = {name: change for name, change, _ in (*tab.rules.rows()[1:], *tab.decks.rows()[1:])}
    for name, case in (
        ("Dealer hits soft 17", "6d_h17_das"),
        ("Blackjack pays 6:5", "6d_s17_das_6to5"),
        ("Late surrender", "6d_s17_das_ls"),
        ("Split to 2 hands", "6d_s17_das_no_resplit"),
        ("2 decks", "2d_s17_das_split4"),
    ):
        assert changes[name] == pytest.approx(EDGES[case] - EDGES["6d_s17_das_split4"], abs=1e-5)
    click_item(player, tab.rules, list(changes).index("Dealer hits soft 17"))
    assert page.rules.presets.currentText() == "Six decks, H17"
    player.press("Ctrl+Z")
    click_item(player, tab.decks, 0)
    assert summary(player, page) == "Your edge: +0.182%"
    assert page.rules.presets.currentIndex() == -1
    picture, middle = tab.rules.grab().toImage(), round(tab.rules.area_of(1).center().y())
    assert ev_colour(-1).lower() in {picture.pixelColor(x, middle).name() for x in range(picture.width())}
    click_item(player, tab.tables, 1)
    assert page.rules.presets.currentText() == "Six decks, H17"


def test_a_hand_that_only_a_split_can_run_out_has_its_other_plays(player, page):
    page.model.set_shoe(Shoe((0,) * 9 + (6,)))
    page.model.deal((10, 10), 10)
    plays = page.open("hand").plays
    settle(player)
    assert plays.plays.result.ev == {Play.STAND: 0, Play.HIT: -1, Play.DOUBLE: -2}  # all are tens
    assert (plays.spot.text(), plays.remark.text()) == ("T T against T", "is best if you do not split")
    assert "too thin" in plays.note.text()


def test_what_cannot_be_dealt_is_named(player, page):
    model = page.model
    player.window.navigate(BlackjackSpot(Rules(), 2, seen=(5,) * 8, hand=(5, 6), upcard=10))
    tab = page.open("hand")
    assert summary(player, page).startswith("Your edge")
    assert "no more 5s" in tab.plays.veil.message
    click_item(player, page.shoe.cards, 5)
    assert page.shoe.note.text() == "The shoe holds no more 5s."
    click_item(player, tab.dealing.player.fan, 0)
    click_item(player, tab.dealing.player.picker, 5)
    assert (model.hand, tab.message.text()) == ((6,), "The shoe holds no more 5s.")

    player.click(page.shoe.decks.buttons[0])
    assert "More 5s have been seen (8)" in page.shoe.note.text()
    assert (page.edge.edge, len(model.seen)) == (None, 8)
    player.click(page.shoe.shuffle)

    replace_text(player, page.shoe.counts, "0 2 1 0 0 1 0 0 0 1")
    settle(player)
    assert "too thin" in page.edge.veil.message
    assert "too thin" in page.open("chart").veil.message
    assert page.shoe.decks.index == -1
    replace_text(player, page.shoe.counts, "4 4 4")
    assert "ten counts" in page.shoe.note.text()
    assert player.window.size().toTuple() == (1280, 720)


def test_stored_inputs_that_cannot_be_keep_their_defaults():
    stored = {"rules": {"max_hands": 99}, "shoe": {"counts": [1, 2]}, "seen": [0], "hand": "T6", "upcard": 11}
    assert read_inputs(stored, Inputs) == Inputs()
    stored = {"rules": {"peek": False}, "shoe": {"counts": [4] * 9 + [16]}, "seen": [1], "upcard": None}
    assert read_inputs(stored, Inputs) == Inputs(Rules(peek=False), Shoe.of_decks(1), (1,), upcard=None)
