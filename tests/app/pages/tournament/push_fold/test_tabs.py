from PySide6.QtWidgets import QApplication
from pytest import approx

from app.pages.tournament.push_fold.figures import EvScale
from app.pages.tournament.push_fold.inputs import PushFoldInputs
from app.shell.navigation import TournamentSpot
from app.shell.page_inputs import read_inputs
from app.widgets.hand_grid import CELL_NAMES
from engine.poker import parse_range
from engine.poker.push_fold import Turn, tree_of
from engine.poker.tournament import Tournament


def settle(player):
    player.qtbot.waitUntil(lambda: not player.window.services.jobs.busy, timeout=30_000)


def test_choose_lock_paint_type_copy_and_undo(player):
    window = player.window
    window.navigate(TournamentSpot(Tournament((10, 10)), tab="push_fold", seat=1, facing=(0,)))
    page = window.open_page("tournament")
    tab = page.open("push_fold")
    panel, overview = tab.range, tab.choices.overview
    settle(player)
    assert (panel.heading.text(), panel.facts.value_of("Needs in chips")) == ("BB calls SB", "45.0%")
    assert tab.status.message.text().startswith("Equilibrium in chips")

    player.click(player.place(overview, overview.area_of(Turn(0)).center().toPoint()))
    player.click(player.cell("32o", panel.grid))  # only a locked range can be painted
    assert (panel.facts.value_of("Range"), tab.model.lock) == ("58.3%", None)
    player.click(panel.lock)
    player.click(player.cell("32o", panel.grid))
    settle(player)
    assert panel.grid.describe(CELL_NAMES.index("32o")).startswith("32o jams. All in: −")

    panel.field.setPlainText("AA")
    assert tab.model.state.result is None
    assert "All in" not in panel.grid.describe(0)  # the EVs were for the earlier lock
    settle(player)
    assert tab.model.state.result.decision(1, (0,)).text == "AA"
    panel.field.setPlainText("AA, KZ")
    assert (panel.remark.text(), tab.model.lock) == (panel.field.error, parse_range("AA"))
    player.click(panel.copy)
    assert QApplication.clipboard().text() == "AA"

    player.click(tab.choices.unlock)
    settle(player)
    assert panel.facts.value_of("Range") == "58.3%"
    window.services.history.undo()
    assert tab.model.lock == parse_range("AA")

    assert panel.players.text() == ""
    page.model.edit("change stacks", stacks="Ann 1, Ben 1")
    tab.model.choose(Turn(1, (0,)))
    assert panel.players.text() == "Ben against Ann"

    page.model.edit("change stacks", stacks="10 " * 10)
    assert "2 to 9 seats" in panel.veil.message
    assert not panel.copy.isEnabled()
    assert window.size().toTuple() == (1280, 720)


def test_the_chart_follows_the_ante_and_the_depth(player):
    player.window.navigate(TournamentSpot(Tournament((10, 10), ante=2), tab="heads_up"))
    tab = player.window.open_page("tournament").open("heads_up")
    settle(player)
    assert "ante 2 bb" in tab.status.message.text()
    tab.stack.handle.setValue(10)  # both are all in by posting
    assert [each.text() for each in tab.titles] == [
        "Small blind jams 100.0% at 2 bb",
        "Big blind calls 100.0% at 2 bb",
    ]
    player.hover(player.cell("KK", tab.grids[1]))
    assert tab.detail.text() == "KK jams at 1–20+ bb, and calls at 1–20+ bb."
    model = player.window.open_page("tournament").model
    model.edit("pay more places than there are players", payouts="50 30 20")
    settle(player)
    assert tab.titles[0].text() == "Small blind jams 100.0% at 2 bb"
    model.edit("change the blinds", small_blind=3.0)
    assert tab.status.message.text() == "The small blind cannot be more than the big blind."


def test_stored_inputs_that_do_not_fit_the_table_are_passed_over():
    lock = {"seats": 3, "seat": 2, "facing": [0], "range": "AA"}
    misfits = [{**lock, "seats": 4}, {**lock, "seat": 7}, {**lock, "facing": [1], "range": "zz"}]
    stored = {"push_fold_seat": 2, "push_fold_facing": [5], "push_fold_locks": [lock, *misfits]}
    inputs, tree = read_inputs(stored, PushFoldInputs), tree_of(Tournament((5, 5, 5)))
    assert inputs.turn_in(tree) == Turn(2, (0,))
    assert inputs.locks_in(tree) == ((Turn(2, (0,)), parse_range("AA")),)


def test_large_prizes_are_scaled_to_fit_a_cell():
    scale = EvScale(pool=1e6, step=1000)
    assert (scale.brief(-0.00425), scale.caption) == ("−4.25", "in prize money, in units of 1,000")
    assert EvScale(pool=100, step=0.1).caption == "in units of 0.1% of the prize pool"
    assert float(EvScale().brief(1e-5)) == approx(0)
