import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.widgets.card_slot import CardSlot
from app.widgets.controls import row
from app.widgets.deck_editor import DeckEditor
from app.widgets.deck_editor.brushes import Brush
from app.widgets.deck_picker import DeckPicker
from app.widgets.deck_presets import presets
from engine.cards import BUG, SHORT_DECK, STANDARD_DECK, Face, read_deck, standard_with
from engine.poker import HOLDEM

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def editor(qtbot):
    editor = DeckEditor(with_counts=True)
    qtbot.addWidget(editor)
    with qtbot.waitActive(editor):
        editor.show_game(HOLDEM)
    return editor


def test_a_game_is_made_saved_and_opened_again(editor, qtbot, tmp_path):
    cards, grid = editor.cards, editor.cards.grid

    def at(rank, suit):
        return grid.area_of(rank, suit).center().toPoint()

    qtbot.mousePress(grid, LEFT, pos=at(0, None))
    qtbot.mouseMove(grid, at(3, None))
    qtbot.mouseRelease(grid, LEFT, pos=at(3, None))
    assert editor.draft.deck() == SHORT_DECK
    editor.undo.click()
    assert editor.draft.deck() == STANDARD_DECK
    editor.redo.click()

    cards.add_suit.click()
    cards.add_suit.click()
    cards.suits[4].remove.click()
    for name, remark in (("heart", 'There is a suit named "hearts" already.'), ("<b>Leaves", "")):
        cards.suits[4].name.selectAll()
        qtbot.keyClicks(cards.suits[4].name, name + "\r")
        assert editor.remark.text() == remark
    cards.brush.buttons[Brush.MORE].click()
    qtbot.mouseClick(grid, LEFT, pos=at(None, 3))
    cards.brush.buttons[Brush.WILD].click()
    cards.wild_for.setCurrentText("for hearts")
    qtbot.mouseClick(grid, LEFT, pos=at(12, 4))
    qtbot.keyClick(grid, Qt.Key.Key_Right)
    qtbot.keyClick(grid, "3")
    editor.jokers.rows[BUG].stepper.more.click()
    assert editor.summary.text() == "57 cards: 9 ranks, 5 suits, 1 joker; 2 wild"

    for _ in range(3):
        editor.board.fewer.click()
    assert "needs 5 cards" in editor.verdict.text()
    assert not editor.use.isEnabled()
    editor.hole.more.click()
    editor.save_file(tmp_path / "mine.json")
    made = editor.draft.game()
    editor.show_game(HOLDEM)
    editor.open_file(tmp_path / "mine.json")
    with qtbot.waitSignal(editor.game_chosen) as chosen:
        editor.use.click()
    assert chosen.args == [made]
    assert (made.hole_size, made.board_size, made.deck.suit_names[4]) == (3, 2, "<b>Leaves")
    assert len(made.deck.kinds[Face(11, 4)]) == 3
    assert Face(12, 4, True, None, 2) in made.deck.kinds


def test_presets_and_files_from_elsewhere(editor, tmp_path):
    sizes = [len(preset.poker_deck()) for preset in presets().values()]
    assert sizes == [52, 53, 54, 53, 52, 52, 104, 65, 36, 32, 20, 48]
    next(each for each in editor.preset_menu.actions() if each.text() == "Deuces wild").trigger()
    assert editor.draft.deck() == standard_with(wild_rank=0)
    editor.jokers.rows[BUG].stepper.more.click()
    assert editor.draft.name == "custom deck"

    path, before = tmp_path / "deck.json", editor.draft
    path.write_text('[{"rank": "Knight", "suit": "Cups"}]')
    editor.open_file(path)
    assert '"Knight of Cups" has no rank' in editor.remark.text()
    assert editor.draft == before
    path.write_text(json.dumps({"standard": True, "cards": [{"rank": "A", "value": 11}]}))
    editor.open_file(path)
    editor.show_deck(editor.draft.deck())  # as when the deck is used, and edited again
    editor.save_file(path)
    assert [entry.rank for entry in read_deck(path.read_bytes()).entries if entry.value == 11] == ["Ace"] * 4


def test_copies_are_picked_in_turn_and_dragged_to_a_slot(qtbot):
    deck, window, picker, slot = standard_with(jokers=2), QWidget(), DeckPicker(), CardSlot("Hero")
    qtbot.addWidget(window)
    window.setLayout(row(picker, slot))
    slot.setFixedSize(40, 56)
    picker.set_deck(deck)
    slot.set_deck(deck)
    with qtbot.waitExposed(window):
        window.show()
    joker = picker.area_of(53).center().toPoint()
    with qtbot.waitSignal(picker.picked) as picked:
        qtbot.mouseClick(picker, LEFT, pos=joker)
    picker.show_used(frozenset(picked.args))
    target = slot.mapTo(window, slot.rect().center()) - picker.pos()
    with qtbot.waitSignal(slot.dropped) as dropped:
        qtbot.mousePress(picker, LEFT, pos=joker)
        qtbot.mouseMove(picker, target)
        qtbot.mouseRelease(picker, LEFT, pos=target)
    assert picked.args + dropped.args == [52, 53]
    slot.show_card(53, is_next=False)
    assert slot.accessibleName() == "Hero: joker, wild"
    picker.set_deck(SHORT_DECK)
    assert picker.area_of(16).right() == picker.width()
