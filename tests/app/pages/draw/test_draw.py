import json
from dataclasses import replace

import pytest

from engine.cards import STANDARD_DECK, make_deck, parse_cards, standard_with
from tests.app.pages.table.test_keyboard import round_of_tabs


@pytest.fixture
def page(player):
    player.click(player.window.sidebar.buttons["draw"])
    return player.window.pages["draw"]


def summary(player, page):
    player.qtbot.waitUntil(lambda: not player.window.services.jobs.busy, timeout=60_000)
    return page.summary()


def test_a_pay_table_then_a_showdown(player, page, answer, tmp_path):
    edit_and_save_a_pay_table(player, page, answer, tmp_path)
    add_a_joker_to_the_pay_table(player, page)
    show_down_in_a_deck_from_the_editor(player, page)


def edit_and_save_a_pay_table(player, page, answer, tmp_path):
    assert summary(player, page) == "Hold J♣ J♥: 1.5365"
    assert page.returns.facts.value_of("Return") == "99.5439%"
    player.click(page.hand.field)
    player.type("5c5d8dJd")
    assert (page.summary(), page.holds.veil.message) == ("", "Pick or type 1 more card, or press Deal.")
    player.type("8d")
    assert page.status.message.text() == "8d is already in the hand."
    player.click(player.place(page.hand.deck, page.hand.deck.area_of(*parse_cards("Kd")).center().toPoint()))
    assert summary(player, page) == "Hold 5♦ 8♦ J♦ K♦: 1.2766"
    page.holds.table.setFocus()
    player.press("Down")
    assert page.finals.heading.text() == "Hold 5♣ 5♦"
    assert dict(page.finals.rows())["Four of a kind"] == 45 / 16_215
    assert page.holds.rows()[1][:3] == ("5d 8d Jd Kd", 60 / 47, 0)

    for key, pay in (("full_house", "8"), ("flush", "5")):
        player.click(page.pays.rows[key].field)
        player.press("Ctrl+A")
        player.type(pay)
    assert page.returns.veil.is_down
    assert summary(player, page) == "Hold 5♦ 8♦ J♦ K♦: 1.0851"  # (9 × 5 + 6) / 47
    assert page.returns.facts.value_of("Return") == "97.2984%"  # as published for 8/5
    assert page.pays.choice.currentText() == "Jacks or Better 9/6 (edited)"
    answer(file := tmp_path / "eight-five.json")
    player.click(page.pays.save)
    assert json.loads(file.read_text())["pays"]["flush"] == 5
    player.press("Ctrl+Z")
    player.press("Ctrl+Z")
    assert page.pays.choice.currentText() == "Jacks or Better 9/6"
    answer(file)
    player.click(page.pays.open)
    assert page.pays.rows["full_house"].field.text() == "8"


def add_a_joker_to_the_pay_table(player, page):
    assert not page.pays.unlisted.isVisible()
    page.model.set_deck(standard_with(jokers=1))
    page.model.add_cards("Jk9c9d9h2s")
    player.press("Esc")
    player.click(page.again)
    assert summary(player, page) == "Stand pat: 25.0000"
    assert page.returns.result.deals == 2_869_685
    assert page.pays.unlisted.text().endswith("five of a kind, wild royal.")
    page.model.set_deck(STANDARD_DECK)


def show_down_in_a_deck_from_the_editor(player, page):
    deck = make_deck(face for _, face in STANDARD_DECK.faces if face.rank >= 7)
    page.model.add_cards("JcJhQhKh4s")
    player.click(page.mode.buttons[1])
    player.click(page.opponent.draws.buttons[0])
    player.click(page.hand.change_deck)
    page.hand.editor.deck_chosen.emit(deck)
    page.hand.editor.close()
    assert [slot.card for slot in page.hand.slots] == [*parse_cards("JcJhQhKh"), None]  # the four is gone
    assert page.status.message.text() == "The custom deck has no card for 4s."
    page.model.add_cards("AhKhQhJhTh")
    assert summary(player, page).startswith("Stand pat: 99.")  # all but another royal
    assert "stands pat with a straight or better" in page.their_finals.note.text()
    assert page.model.inputs.pay_table.deck == STANDARD_DECK

    history = player.window.services.history
    damaged = {
        "cards": ["7", "", "Ah", "Ah", "?"],
        "pay_table": [],
        "deck": 3,
        "pot": {},
        "opponent_draws": 9,
    }
    history.edit(replace(history.study, pages={"draw": damaged}), "open a damaged study")
    assert (page.model.inputs.hand, page.model.inputs.opponent_draws) == (parse_cards("Ah"), 3)


def test_tab_goes_round_the_whole_page(player, page):
    player.settle()
    wanted = [page.pays.rows["flush"].field, page.holds.table, page.hand.deal, page.hand.deck]
    assert [stop for stop in round_of_tabs(player) if stop in wanted] == wanted
