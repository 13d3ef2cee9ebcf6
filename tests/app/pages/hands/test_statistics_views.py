"""The Results and Opponents tabs, in the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from app.pages.table.tabs.decide.tab import PLAN_KEY, BetPlan
from app.widgets.status_line import StatusLine
from engine.histories.store import HandFilter, HandKey, default_database
from tests.app.pages.hands.browsing import TWO_NIGHTS
from tests.engine.histories.statistics.histories import (
    HIDDEN_ALL_IN,
    RIVER_ALL_IN,
    THREE_BET,
    TURN_ALL_IN,
    WALK,
    fill,
)


@pytest.fixture
def database(home):
    return default_database(home)


@pytest.fixture
def show(player):
    def open_tab(key):
        page = player.window.open_page("hands")
        view = page.open(key)
        settle(player)
        return page, view

    return open_tab


def settle(player):
    player.qtbot.waitUntil(lambda: not player.window.services.jobs.busy, timeout=60_000)
    player.qtbot.wait(80)  # plots draw a moment later


def click_row(player, table, row):
    QApplication.processEvents()
    player.click(player.place(table.viewport(), QPoint(20, table.rowViewportPosition(row) + 8)))


def opened_hands(page):
    keys = []
    page.context.hand_wanted.connect(keys.append)
    return keys


def test_results_in_money_and_big_blinds_by_currency(player, database, show):
    fill(database, WALK, TURN_ALL_IN, HIDDEN_ALL_IN)
    fill(database, THREE_BET, first=10, currency="EUR")
    _, view = show("results")
    assert [fact.value for fact in view.facts.facts[:3]] == ["−199.00 USD", "−163.00 USD", "−36.00 USD"]
    assert view.adjustment.text() == "1 all-in adjusted, exactly; 1 could not be (unknown cards: 1)."
    assert view.plot.rows()[-1] == (3, -199, -163)
    click_row(player, view.accounts, 1)
    assert view.facts.value_of("Won") == "+6.00 EUR"
    player.click(view.scale.buttons[1])
    assert view.facts.value_of("Won") == "+3.0 bb"
    click_row(player, view.accounts, 2)
    assert (view.facts.value_of("Won"), view.scale.buttons[0].isEnabled()) == ("−96.5 bb", False)


def test_results_follow_the_filter_and_an_all_in_opens_its_hand(player, database, show):
    fill(database, WALK, TURN_ALL_IN)
    page, view = show("results")
    page.context.apply_filter(HandFilter(min_pot_bb=500))
    assert view.veil.is_down
    settle(player)
    assert view.veil.message.startswith("No hand passes")
    page.context.apply_filter(HandFilter(all_in=True))
    settle(player)
    assert (view.facts.value_of("Won"), view.veil.is_down, view.plot.veil.is_down) == (
        "−100.00 USD",
        False,
        False,
    )
    opened = opened_hands(page)
    click_row(player, view.all_ins, 0)
    assert opened == [HandKey("pokerstars", "2")]


def test_stopped_work_can_go_on(player, database, show):
    fill(database, WALK, TURN_ALL_IN)
    page, view = show("results")
    page.context.apply_filter(HandFilter(all_in=True))
    view.status.cancelled.emit()
    player.click(view.resume)
    settle(player)
    assert (view.facts.value_of("All-in adjusted"), view.resume.isVisible()) == ("−64.00 USD", False)


def test_a_player_is_found_and_their_hint_needs_an_unslanted_filter(player, database, show):
    fill(database, *[THREE_BET] * 30, WALK)
    page, view = show("opponents")
    player.click(view.roster.search)
    player.type("sMa")
    player.press("Return")
    assert (view.roster.heading.text(), view.detail.name.text()) == ("1 of 3 players", "Small")
    view.roster.search.clear()
    player.click(player.place(view.plot, view.plot.position_of(30 / 31, 30 / 31).toPoint() - QPoint(2, 0)))
    assert view.roster.table.current[0].name == "Opener"
    assert "Folds to 3-bets 100 ± 12%; a bluff to 3× the raise needs 65%." in view.detail.hints.text()
    page.context.apply_filter(HandFilter(min_pot_bb=2))
    settle(player)
    assert view.detail.name.text() == "Opener"
    assert "slants" in view.detail.hints.text()


def test_what_they_called_down_with_opens_its_hand(player, database, show):
    fill(database, RIVER_ALL_IN, TURN_ALL_IN)
    page, view = show("opponents")
    shown, opened = view.detail.showdowns, opened_hands(page)
    player.click(view.detail.tabs.buttons[2])
    player.click(player.cell("AA", shown.grid))
    assert shown.caption.text().startswith("2 with AA")
    player.click(shown.which.buttons[1])
    assert sum(shown.grid.counts) == 1
    click_row(player, shown.table, 0)
    assert opened == [HandKey("pokerstars", "1")]


def test_their_rates_fill_the_decide_sliders(player, database, show):
    fill(database, RIVER_ALL_IN)
    _, view = show("opponents")
    player.click(view.detail.decide)
    plan = player.table.model.inputs(PLAN_KEY, BetPlan)
    assert (player.table.isVisible(), plan.continues, plan.raises) == (True, 100, 0)


def test_anonymous_tables_say_why_they_have_no_opponents(database, show):
    fill(database, THREE_BET, is_anonymous=True)
    _, view = show("opponents")
    assert [record[0].name for record in view.roster.table.records] == ["Hero"]
    assert "Anonymous tables (1 hand) count for you alone" in view.status.message.text()


@pytest.mark.parametrize("tab", ["results", "opponents"])
def test_the_self_tests_checks_hold_on_the_samples(show, tab):
    (check,) = show(tab)[1].checks()
    assert check.read() == pytest.approx(check.expected, abs=check.tolerance)


def test_the_foot_has_one_line_which_an_import_borrows(player, show):
    def lines():
        return [line for line in page.findChildren(StatusLine) if line.isVisible()]

    page, view = show("results")
    assert lines() == [view.status]
    page.importer.add(TWO_NIGHTS)
    assert lines() == [page.status]
    player.qtbot.waitUntil(lambda: not page.importer.state.running, timeout=60_000)
    assert "The import has ended. 5 hands added" in player.window.notice_bar.message.text()
    view = page.open("opponents")
    assert lines() == [view.status]
