"""Takes the Table's spot to the Solver."""

from PySide6.QtWidgets import QPushButton

from app.pages.table.model import TableModel
from app.shell.glossary import explain
from app.shell.navigation import SolveSpot
from app.widgets.controls import button
from engine.errors import InputError
from engine.poker import HOLDEM


def solve_button(model: TableModel) -> QPushButton:
    result = button("Solve this spot", "", lambda: open_in_solver(model), kind="quiet")
    result.setToolTip(explain("spot_to_solver"))
    if model.spot.game != HOLDEM:  # the only game that the solver plays
        result.hide()
    return result


def open_in_solver(model: TableModel) -> None:
    from engine.poker.strategies import check_solvable  # the solver loads when it is first wanted

    try:
        check_solvable(model.spot)
    except InputError as error:
        model.refused.emit(str(error))
    else:
        model.services.navigate(SolveSpot(model.spot))
