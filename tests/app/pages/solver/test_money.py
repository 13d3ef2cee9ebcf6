from dataclasses import replace

from app.pages.solver.checks import KUHN
from app.shell.navigation import ShowSolve
from engine.poker import Unit
from engine.poker.solver import Sizing


def test_money_is_shown_in_cents_and_solved_as_given(player):
    def show(sizes, unit):
        setup = replace(KUHN, pot=1.19, stack=2.5, river=(Sizing(sizes, ()),) * 2)
        player.window.navigate(ShowSolve(setup, unit=unit))
        player.settle()
        return [name for name, *_ in player.window.pages["solver"].strategy.node.tiles.rows()[2:]]

    assert show((0.336134,), Unit.CHIPS) == ["Bet 0.4"]
    assert show((0.336134,), Unit.MONEY) == ["Bet 0.40"]
    page = player.window.pages["solver"]
    assert (page.betting.stack.text(), page.betting.sizes["river_bets", 0].text()) == ("2.50", "33.6")
    assert page.strategy.node.chips.text() == "Pot 1.19 · 2.50 behind"
    assert page.solving.solution.setup.river[0].bets == (0.336134,)
    assert show((0.334, 0.338), Unit.MONEY) == ["Bet 0.397", "Bet 0.402"]
