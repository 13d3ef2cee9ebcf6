from dataclasses import replace
from weakref import ref

import pytest
from PySide6.QtWidgets import QApplication

from app.pages.solver.checks import ACES_AGAINST_KINGS, KUHN
from app.pages.solver.lock_popups import MixPopup, NudgePopup
from app.pages.solver.solving import Stage
from app.pages.solver.wording import size_texts
from app.shell.navigation import ShowSolve
from engine.cards import parse_cards
from engine.poker import combo_of, parse_range
from engine.poker.solver import footprint
from tests.app.pages.table.test_keyboard import round_of_tabs


@pytest.fixture
def page(player):
    player.click(player.window.sidebar.buttons["solver"])
    return player.window.pages["solver"]


def status(player, page):
    player.settle()
    return page.status.message.text()


def figure(player, page, name):
    player.settle()
    assert page.walk.is_current
    return float(page.strategy.node.facts.value_of(name).removesuffix("%"))


def retype(player, field, text):
    player.click(field)
    player.press("Ctrl+A")
    player.paste(text)


def choose_from(menu, text):
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == text).trigger()


def test_the_polarised_game_is_set_up_walked_locked_and_kept(player, page, launch):
    assert status(player, page).startswith("Solved")
    set_up_the_polarised_game(player, page)
    walk_it(player, page)
    lock_it(player, page)
    player.window.close()
    again = launch().pages["solver"]
    player.qtbot.waitUntil(lambda: again.locks.gain.text().startswith("OOP gains"), timeout=20_000)


def set_up_the_polarised_game(player, page):
    player.click(page.board.field)
    player.type("2c3d7d")
    assert "turn" in status(player, page)
    player.type("8c8c")
    assert page.board.complaint.text() == "8c is already on the board."
    player.click(
        player.place(page.board.deck, page.board.deck.area_of(*parse_cards("9h")).center().toPoint())
    )
    player.press("Ctrl+R")
    player.click(page.ranges.panels[1].clear)
    assert status(player, page) == "IP's range is empty."
    for panel, text in zip(page.ranges.panels, ("AsAh, QsQh", "KsKh"), strict=True):
        retype(player, panel.editor.field, text)
    sizes = page.betting.sizes
    retype(player, sizes["river_bets", 0], "lots")
    assert "OOP's river bets" in page.betting.errors.text()
    for field, text in (
        *((sizes["river_bets", 0], "100%"), (sizes["river_bets", 1], "none")),
        *((page.betting.stack, "100"), (page.progress.target, "0,01")),
    ):
        retype(player, field, text)
    player.press("Ctrl+R")
    assert figure(player, page, "OOP EV") == 75


def walk_it(player, page):
    view = page.strategy
    player.click(player.cell("QQ", view.hands.grid))
    assert view.hands.caption.text() == "1 combo chosen, 50.0% of the range"
    (queens,) = view.combos.table.records
    assert [play.share for play in queens[4:]] == pytest.approx([0.5, 0.5], abs=0.005)
    assert view.combos.rows()[1][:4] == ["AsAh", 1, 1, pytest.approx(150, abs=0.1)]
    assert view.classes.rows()[1] == pytest.approx(["Overpair", 1, 0.5, 75, 0.25, 0.75], abs=0.02)
    player.press("2")
    assert figure(player, page, "IP equity") == pytest.approx(33.3, abs=0.2)
    player.click(player.place(view.node.tiles, view.node.tiles.area_of(1).center().toPoint()))
    player.settle()
    assert view.node.heading.text() == "Showdown"
    player.press("Alt+Left")
    assert [(chip.text, chip.is_current) for chip in page.line.chips] == [
        *(("River", False), ("› OOP all-in 100", True), ("› IP call 100", False))
    ]


def lock_it(player, page):
    menu = page.strategy.hands.lock.menu()
    choose_from(menu, "Always call 100")
    assert page.strategy.node.veil.is_down
    player.settle()
    # Never bluffing now wins 200 half the time.
    assert page.locks.gain.text() == "OOP gains 25.0 (25.0% of the pot)"
    choose_from(menu, "A mix…")
    popup = page.findChild(MixPopup)
    popup.fields[0].setText("many")
    popup.confirm.click()
    assert "must be a number" in popup.remark.text()
    for field, text in zip(popup.fields, ("3", "1"), strict=True):
        field.setText(text)
    popup.confirm.click()
    player.settle()
    assert page.summary() == "EV: OOP 87.5, IP 12.5"  # the nuts make 125, and air 75 − 25
    choose_from(menu, "More or less of an action…")
    nudge = page.findChild(NudgePopup)
    nudge.amount.setText("500")
    assert not nudge.confirm.isEnabled()
    nudge.amount.setText("10")
    assert nudge.remark.text().startswith("From 75.0% to 85.0%")
    nudge.confirm.click()
    player.settle()
    assert page.summary() == "EV: OOP 92.5, IP 7.5"  # 115, and 85 − 15
    player.press("Ctrl+Z")
    assert [chip.text for chip in page.locks.strip.chips] == ["IP after bet 100", "✕"]

    retype(player, page.betting.stack, "80")
    player.settle()
    assert (page.locks.strip.chips[0].text, page.locks.gain.text()) == ("IP after bet 100 (not in use)", "")
    player.click(page.locks.strip.buttons[1])
    assert page.locks.isHidden()
    player.press("Ctrl+Z")
    player.press("Ctrl+Z")
    player.settle()
    assert page.summary() == "EV: OOP 87.5, IP 12.5"


def test_raises_are_typed_as_multiples(player, page):
    page.receive(ShowSolve(replace(KUHN, stack=400), ("bet 50",)))
    player.click(page.betting.sizes["river_raises", 1])
    player.press("Ctrl+A")
    player.type("2.5x")
    player.click(page.betting.all_in)
    player.settle()
    assert page.model.inputs.river_raises == ("allin", "2.5x, allin")
    assert [action.label for action in page.walk.node.actions[2:]] == ["Raise to 125", "All-in 400"]
    node = page.walk.node  # 75 and 350 more, into a called pot of 200
    assert [size_texts(node, each) for each in node.actions[1:]] == [
        [],
        ["38% pot", "2.5x"],
        ["175% pot", "8x"],
    ]
    retype(player, page.betting.sizes["river_bets", 0], "2.5x")
    assert "cannot be multiples" in page.betting.errors.text()


def test_a_solve_too_large_to_keep_outlives_a_slip_and_is_then_released(player, page, monkeypatch):
    monkeypatch.setattr("app.pages.solver.solving._KEPT_BYTES", 0)
    player.settle()
    solution = ref(page.solving.solution)
    player.click(page.board.clear)
    player.settle()
    player.press("Ctrl+Z")
    player.settle()
    assert page.solving.solution is solution()
    page.solving.release.setInterval(0)
    player.click(page.board.clear)
    player.qtbot.waitUntil(lambda: solution() is None)


def test_tab_goes_round_the_whole_page(player, page):
    player.settle()
    wanted = [
        *(page.strategy.node.tiles, page.board.field, page.betting.pot, page.progress.target),
        *(page.line.buttons[0], page.to_table, page.strategy.hands.grid),
    ]
    assert [stop for stop in round_of_tabs(player) if stop in wanted] == wanted


def test_a_large_solve_waits_pauses_and_carries_on_unseen(player, page, monkeypatch):
    solving, available = page.solving, footprint.available_memory
    monkeypatch.setattr(footprint, "available_memory", lambda: 1_000_000)
    player.click(page.board.slots[4])
    assert "and 1.0 MB is free" in status(player, page)
    monkeypatch.setattr(footprint, "available_memory", available)
    retype(player, page.progress.target, "0.001")
    player.click(page.progress.solve)
    assert status(player, page) == "Waiting for Solve"
    player.click(page.strategy.waiting.solve)
    player.qtbot.waitUntil(lambda: page.walk.is_current, timeout=20_000)
    player.press("Esc")
    assert status(player, page).startswith("Paused · exploitable by")
    reached = solving.solution.history
    player.press("Ctrl+Return")
    player.click(player.window.sidebar.buttons["charts"])
    player.qtbot.waitUntil(lambda: len(solving.solution.history) > len(reached) + 1, timeout=20_000)
    assert solving.solution.history[: len(reached)] == reached  # resumed, not begun again
    page.model.edit("loosen the target", accuracy=0.05)
    player.qtbot.waitUntil(lambda: solving.stage is Stage.SOLVED, timeout=20_000)


def test_rivers_and_the_way_to_and_from_the_table(player, table):
    window, history = player.window, player.window.services.history
    player.press("Ctrl+L")
    assert "starts on the turn or river" in player.status()

    window.navigate(ShowSolve(KUHN, ("bet 50",), combo_of(*parse_cards("QsQh"))))
    page = window.pages["solver"]
    player.settle()
    assert (page.strategy.combos.heading.text(), page.walk.node.line) == ("QQ", ("bet 50",))
    window.navigate(ShowSolve(ACES_AGAINST_KINGS, ("check", "check")))
    assert figure(player, page, "OOP equity") == 95.5  # 42 of 44
    rivers = page.strategy.node.rivers
    assert {row[0] for row in rivers.rows()[1:] if row[4] < 1e-5} == {"Kc", "Kd"}
    player.click(player.place(rivers, rivers.area_of(*parse_cards("Kd")).center().toPoint()))
    assert figure(player, page, "OOP equity") == 0
    player.press("Backspace")
    player.type("10h")
    assert figure(player, page, "OOP equity") == 100

    player.click(page.to_table)
    assert (table.isVisible(), player.board(), player.equity()) == (True, "2c 3d 7d 8c Th", 1)
    assert history.study.entry.name == "Solved: check, check, T♥"
    player.enter_range("KK, TT")
    player.click(table.status.solve)
    assert page.isVisible()
    assert (page.model.setup.ranges[1], page.model.setup.stack) == (parse_range("KK, TT"), 50)
    assert figure(player, page, "OOP equity") == 66.7  # six kings and three sets
    assert QApplication.focusWidget() is page.strategy.hands.grid
    page.model.edit("kill a king", dead="Ks")
    assert (figure(player, page, "OOP equity"), page.board.dead.text()) == (50, "Dead: K♠")
    player.click(page.board.revive)
    assert figure(player, page, "OOP equity") == 66.7

    lock = {"board": "?", "player": 0, "line": ["bet x", ""], "shares": {"fold": "?"}}
    damaged = {"ranges": ["AA", "?"], "board": 7, "pot": -1, "river_bets": ["?", ""], "locks": [lock]}
    history.edit(replace(history.study, pages={"solver": damaged}), "open a damaged study")
    player.settle()
    assert page.solving.stage is Stage.REFUSED
    assert page.locks.strip.chips[0].text.endswith("(not in use)")


def test_what_the_solver_assumed_is_told_on_its_page_alone_until_dismissed(player, table):
    window, bar = player.window, player.window.notice_bar
    table.model.edit(replace(table.model.spot, board=parse_cards("5s4s2h9cJd")), "deal a river")
    player.press("Ctrl+L")
    for is_told in (True, False):
        window.open_page("table")
        assert not bar.isVisible()
        window.open_page("solver")
        assert ("who acts first" in bar.message.text()) == is_told
        if is_told:
            player.click(bar.dismiss)
