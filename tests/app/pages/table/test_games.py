"""The one Table, taken through the games."""

import gc
import weakref

import pytest
from msgspec import convert
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from pytest import approx

from app.shell.computation import Computation
from app.shell.spot_format import StoredSpot, restore_spot, store_spot
from app.widgets.export import Export
from engine.cards import format_cards, parse_cards, standard_with
from engine.poker import GAMES, change_game, custom_game, equity, format_spot, parse_spot


@pytest.fixture(autouse=True)
def coarse_samples(window):
    window.services.settings.update(margin=0.005)


def choose(table, name):
    menu = table.board.game.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == name).trigger()


def tabs(table):
    return [button.text() for button in table.tabs.row.buttons]


def flush_deletions():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()


def test_changing_the_game_is_one_step_and_leaves_nothing_behind(player, table, window):
    player.settle()
    example, old, library = table.model.spot, table.model, table.range.library.open_library()
    player.tab("outs")
    old.force_exact()
    window.activateWindow()
    choose(table, "Omaha hi/lo")
    assert not library.isVisible()
    assert not any(each.request for each in old.parent().findChildren(Computation))
    old.clear_board()
    assert (old.spot, player.board(), player.hand()) == (example, "5s 4s 2h - -", "AsKs")
    assert (tabs(table), table.tabs.stack.entry.key) == (
        ["Showdown", "Next card", "Outs", "Holdings", "Decide"],
        "outs",
    )
    gone = weakref.ref(old)
    del old, library
    flush_deletions()
    assert gone() is None
    assert [each.name for each in window.findChildren(Export)].count("Equity by street") == 1

    player.press("Ctrl+Shift+N")
    player.paste("As2dJh9c Ah2cQd6d")
    player.press("Ctrl+P")
    player.paste("Ad2hKsKh 3s4h8cKdTs")
    assert [player.equity(seat) for seat in range(3)] == approx([1 / 6, 1 / 6, 2 / 3])  # PokerStove's
    figures = " ".join(line.text() for line in table.seats.cards[2].chances)
    assert all(each in figures for each in ("Scoop 0", "High 50", "Low 1"))

    while table.model.spot.game != example.game:
        player.press("Ctrl+Z")
    assert window.edit_menu.redo.text() == "&Redo: change the game"
    assert (table.model.spot, player.equity()) == (example, approx(0.782, abs=1e-3))
    counts = []
    for _ in range(2):
        player.press("Ctrl+Y")
        player.press("Ctrl+Z")
        player.settle()
        flush_deletions()
        counts.append(len(window.findChildren(QObject)))
    assert counts[0] == counts[1]
    assert [action.text() for action in table.menu().actions()].count("Sample &to") == 1


def test_stud_is_dealt_round_the_table_up_to_a_common_card(player, table):
    def cards(seat):
        held = table.model.spot.seats[seat]
        return format_cards(held.cards), format_cards(held.up_cards)

    player.press("Ctrl+Shift+N")
    choose(table, "Stud")
    player.tab("outs")
    player.paste("KdKh5s 9c 7d3c 2dJh")
    assert (cards(0), cards(1), table.board.slots) == (("KdKh", "5s7d2d"), ("", "9c3cJh"), [])
    player.pick("7d5c")  # fourth street's card is replaced where it stood
    player.click(table.seats.cards[1].slots[1])
    player.paste("AcQc")
    assert (cards(0), cards(1)) == (("KdKh", "5s5c2d"), ("AcQc", "9c3cJh"))
    assert player.equity() == approx(0.661997081509)  # PokerStove's
    assert player.status().startswith("Exact")

    player.click(table.board.strip.buttons[1])
    assert [slot.is_ahead for slot in table.seats.cards[0].slots[:5]] == [False] * 4 + [True]
    player.press("Ctrl+F")
    assert (table.model.spot.viewed_street, len(cards(1)[1])) == (3, 8)

    player.press("Ctrl+Shift+N")
    for _ in range(7):
        player.press("Ctrl+P")
    assert table.seats.add_player.text() == "52 cards deal at most 8 players"
    assert [len(table.board.slots), len(table.seats.cards[0].slots)] == [1, 6]
    player.type("2c")
    assert cards(7) == ("", "2c")
    player.click(table.board.slots[0])
    player.type("3c")
    assert table.model.spot.board == parse_cards("3c")
    player.click(table.seats.cards[7].remove)
    assert (table.model.spot.board, len(table.seats.cards[0].slots)) == ((), 7)


def test_a_stud_player_who_folds_leaves_cards_that_are_dead_from_their_own_streets(player, table, window):
    player.press("Ctrl+Shift+N")
    choose(table, "Razz")
    player.press("Ctrl+P")
    table.model.point_at(table.seats.cards[0].slots[0].slot)
    player.paste("As2s3s 9c 4h 7d8c5h")
    player.click(table.seats.cards[2].fold)
    spot = table.model.spot
    assert (len(spot.seats), format_cards(spot.dead)) == (2, "4h5h")
    assert not table.seats.cards[1].fold.isVisible()

    player.click(table.board.strip.buttons[0])
    player.settle()
    assert [slot.is_ahead for slot in table.board.dead_slots[:2]] == [False, True]
    assert table.range.unseen.text() == "47 unseen"
    assert player.equity() == approx(equity(["As2s3s", "9c"], dead="4h", game="razz").players[0].equity)

    entry = window.services.history.study.entry
    stored, text = store_spot(entry), format_spot(entry.spot)
    assert (stored["dead_from"], "Dead: 4h\nDead from fourth: 5h" in text) == ({"5h": 1}, True)
    assert restore_spot(convert(stored, StoredSpot), stored).spot == entry.spot
    assert parse_spot(text)[1].dead_from == spot.dead_from
    assert change_game(spot, GAMES["omaha"]).deal(0).dead == spot.dead


def test_a_custom_game_comes_from_the_editor_and_through_the_clipboard(player, table, window):
    choose(table, "Custom game…")
    game = custom_game(standard_with(jokers=2), hole_size=5, board_size=0)
    table.games.editor.game_chosen.emit(game)
    table.games.editor.close()
    player.press("Ctrl+Shift+N")
    assert (tabs(table), table.streets.isVisible()) == (["Showdown", "Decide"], False)
    player.press("Ctrl+K")
    player.type("jk")
    player.paste("9s9h9d9c jkAsKsQsJs")
    assert player.equity() == 1  # five of a kind beats a royal flush
    assert table.seats.cards[0].description.text() == "Five nines"
    assert [record[0] for record in player.tab("showdown").table.records] == [
        "Five of a kind",
        "Straight flush",
    ]

    wild = table.model.spot
    player.press("Ctrl+Shift+C")
    table.model.set_game(GAMES["razz"])
    player.press("Ctrl+Shift+V")
    assert (table.model.spot.deal(), table.board.game.text()) == (wild.deal(), "Custom game")
    player.press("Ctrl+PgUp")
    assert table.board.game.text() == "Razz"
