import csv
import sqlite3
from datetime import date, timedelta

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from app.pages.hands.browse.filter_text import read_date
from app.shell.navigation import HandLink
from engine.errors import InputError
from engine.histories.store import Annotation, HandKey, Store, default_database
from tests.app.pages.hands.browsing import TUESDAY, TWO_NIGHTS, Browser, hand_text, run_of_hands


@pytest.fixture
def browser(player):
    browser = Browser(player)
    browser.paste(TWO_NIGHTS)
    return browser


def stored(home, number):
    with Store(default_database(home)) as store:
        return store.annotation(HandKey("pokerstars", str(number)))


def test_hands_are_grouped_by_sitting_newest_first(browser):
    model = browser.view.list
    assert browser.ids() == [5, 4, 3, 2, 1]
    assert {line: (each.hands, each.net_bb) for line, each in model.lines.headings.items()} == {
        0: (3, 5 - 20 + 3),
        4: (2, 50 - 2),
    }
    cells = [model.data(model.index(2, column)) for column in range(7)]
    assert [cell.replace(" ", "") for cell in cells] == (
        ["20:01:00", "$1/2", "BTN", "QsQc", "2c7d9s3h4s", "40.0", "−20.0"]
    )
    browser.click_title("Time")
    assert browser.ids() == [1, 2, 3, 4, 5]
    assert {line: each.hands for line, each in model.lines.headings.items()} == {0: 2, 3: 3}


def test_last_nights_biggest_pot_is_two_clicks_away(browser):
    browser.click_line(0)
    browser.click_title("Pot bb")
    assert (browser.ids(), browser.open_id()) == ([4, 3, 5], 4)
    assert browser.page.filters.menus["sitting"].currentText() == "Tue 5 Mar 2024, 20:00–20:02"


def test_keys_step_over_headings_and_through_the_hand(browser, player):
    opened = []
    for key in ("Up", "Down", "Down", "Down", "End", "Down", "Ctrl+Up", "Home"):
        player.press(key)
        opened.append(browser.open_id())
    assert opened == [5, 4, 3, 2, 1, 1, 2, 5]
    for key in ("Right", "Right", "Left"):
        player.press(key)
    assert browser.page.replay.frame == 1


def test_each_typed_filter_and_clearing_them(browser, player):
    for name, text, expected in (
        ("player", "maniac", [3]),
        ("cards", "QQ", [4, 2]),
        ("since", "2024/3/5", [5, 4, 3]),
        ("until", "2024-03-04", [2, 1]),
        ("min_pot_bb", "10 bb", [4, 3, 1]),
        ("max_pot_bb", "6,5", [5, 2]),
    ):
        browser.filter(name, text)
        assert browser.ids() == expected, name
        player.click(browser.page.filters.clear_all)
        assert (browser.ids(), browser.page.filters.fields[name].text()) == ([5, 4, 3, 2, 1], "")


def test_menus_and_all_ins_filter(browser, player):
    player.click(browser.page.filters.all_in)
    assert (browser.ids(), browser.open_id()) == ([1], 1)
    browser.page.filters.menus["position"].setFocus()
    player.press("End")  # the big blind
    assert browser.ids() == []
    assert "No hand passes" in browser.page.list.veil.message
    assert browser.page.replay.loaded is None
    player.press("Ctrl+Shift+F")
    assert (browser.ids(), browser.open_id()) == ([5, 4, 3, 2, 1], 5)


def test_a_bad_filter_is_explained_and_the_others_still_apply(browser):
    filters = browser.page.filters
    browser.filter("min_pot_bb", "10")
    for name, text, cause in (
        ("since", "5/3/2024", "year first"),
        ("max_pot_bb", "3", "below the smallest"),
        ("player", "Nobody", "No player is called"),
        ("cards", "AAo", "Cards is ignored"),
    ):
        browser.filter(name, text)
        assert cause in filters.message.text()
        assert filters.fields[name].property("invalid")
        assert browser.ids() == [4, 3, 1]


def test_a_month_or_year_covers_all_its_days():
    assert (read_date("2024-02"), read_date("2024.2", is_end=True)) == (date(2024, 2, 1), date(2024, 2, 29))
    assert read_date("2023", is_end=True) == date(2023, 12, 31)
    for text in ("2023-02-29", "2024-13", "0000", "soon"):
        with pytest.raises(InputError):
            read_date(text, is_end=True)


def test_a_link_opens_a_hand_that_is_filtered_out(browser, window):
    browser.filter("cards", "QQ")
    window.open_page("table")
    window.navigate(HandLink("pokerstars", "3", 2))
    assert (browser.open_id(), browser.page.replay.frame, browser.ids()) == (3, 2, [4, 2])
    assert "not in this list" in browser.page.list.remark.text()
    browser.click_line(1)
    assert (browser.open_id(), browser.page.list.remark.text()) == (4, "")


def test_a_long_list_is_read_by_page_and_keeps_its_place_as_hands_arrive(browser, player):
    browser.paste(run_of_hands(1000, 700, TUESDAY + timedelta(days=1)))
    assert browser.page.list.hand_count == 705
    browser.view.go_to(401)
    assert browser.open_id() == 1699 - 400
    player.press("Right")
    height = browser.view.rowViewportPosition(401)
    browser.paste(run_of_hands(5000, 3, TUESDAY + timedelta(days=5)))
    assert (browser.open_id(), browser.page.replay.frame) == (1299, 1)
    assert (browser.view.current_line, browser.view.rowViewportPosition(405)) == (405, height)
    assert len(browser.ids()) < 708
    player.press("End")
    assert browser.open_id() == 1


def test_notes_and_tags_survive_moving_on_and_quitting(browser, player, window, home):
    player.press("Ctrl+M")
    player.type("<b>thin</b> call")
    player.press("Ctrl+Down")
    browser.settle()
    assert browser.page.notes.notes.toPlainText() == ""
    player.press("Ctrl+Shift+M")
    player.type("cooler, Review")
    window.close()
    assert stored(home, 5) == Annotation("<b>thin</b> call")
    assert set(stored(home, 4).tags) == {"cooler", "Review"}


def test_tags_and_notes_become_filters(browser, player):
    player.press("Ctrl+Shift+M")
    player.type("bluff")
    player.press("Ctrl+Down")
    browser.settle()
    player.press("Ctrl+M")
    player.type("Too Loose")
    player.press("Ctrl+Down")
    browser.filter("notes", "loose")
    assert browser.ids() == [4]
    player.press("Ctrl+Shift+F")
    browser.page.filters.menus["tag"].setFocus()
    player.press("Down")
    assert (browser.ids(), browser.page.notes.tags.text()) == ([5], "bluff")


def test_a_note_waits_for_another_writer(browser, player, home):
    other = sqlite3.connect(default_database(home), isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    player.press("Ctrl+M")
    player.type("kept")
    player.press("Ctrl+Down")
    player.press("Ctrl+Up")
    player.qtbot.waitUntil(lambda: browser.page.notes.notes.toPlainText() == "kept")
    assert stored(home, 5).notes == ""
    other.close()
    browser.settle()
    assert stored(home, 5).notes == "kept"


def test_a_refused_tag_is_reported_and_stays_to_be_mended(browser, player):
    player.press("Ctrl+Shift+M")
    player.paste("x" * 61)
    player.press("Ctrl+Down")
    player.press("Ctrl+Up")
    browser.settle()
    assert "limited to 60" in player.window.notice_bar.message.text()
    assert browser.page.notes.tags.text() == "x" * 61


def test_the_original_text_is_shown_and_copied(browser, player):
    original = hand_text(5, TUESDAY + timedelta(minutes=2), bet=4).strip()
    player.click(browser.page.notes.copy)
    assert QApplication.clipboard().text().strip() == original
    player.click(browser.page.notes.original)
    assert browser.page.notes.text_window.text.toPlainText().strip() == original


def test_the_list_exports_as_filtered_and_sorted(browser, player, answer, tmp_path):
    browser.click_line(2)
    player.press("Ctrl+M")
    player.type("=1+1")
    browser.filter("cards", "QQ")
    browser.click_title("Net bb")
    answer(tmp_path / "list.csv")
    player.click(browser.page.list.export)
    browser.settle()
    with (tmp_path / "list.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = [
            (row["Hand"], row["Pot (bb)"], row["Net (bb)"], row["Notes"]) for row in csv.DictReader(stream)
        ]
    assert rows == [("2", "4.0", "-2.0", ""), ("4", "40.0", "-20.0", "'=1+1")]


def test_no_shortcut_clashes_and_the_page_fits(browser, window):
    menus = [action.menu() for action in window.menuBar().actions()]
    actions = {action for menu in menus for action in menu.findChildren(QAction)}
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert "Ctrl+I" in keys
    assert len(keys) == len(set(keys))
    assert window.size().toTuple() == (1280, 720)


def test_an_evenings_biggest_losses_come_first_with_their_times(browser):
    browser.click_line(0)
    for _ in range(2):
        browser.click_title("Net bb")
    assert (browser.ids(), browser.open_id()) == ([4, 5, 3], 4)
    assert browser.view.list.index(0, 0).data() == "20:01:00"


def test_tab_passes_every_filter_on_its_way_to_the_list(player, browser):
    page = browser.page
    for _ in range(50):  # from the list, round the window
        if not page.watch_button.hasFocus():
            player.press("Tab")
    filters = (page.filters.menus["sitting"], *page.filters.stops[1:-1])  # Clear is off
    for control in (*filters, page.list.delete, page.list.export, browser.view):
        player.press("Tab")
        assert player.window.focusWidget() is control
