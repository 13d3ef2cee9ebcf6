"""The way from a river's set-up to a test on it."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from app.pages.solver.inputs import BOARD_SIZE
from app.pages.solver.model import SolverModel
from app.pages.solver.solving import Solving
from app.shell.glossary import explain
from app.shell.navigation import DrillRiver
from app.widgets.controls import button


def drill_button(model: SolverModel, solving: Solving, on_click: Callable[[], None]) -> QPushButton:
    result = button("Drill this river", "", on_click)

    def refresh() -> None:
        refusal = drill_refusal(model, solving)
        result.setEnabled(not refusal)
        result.setToolTip(explain("river_to_train", lead=refusal))

    solving.changed.connect(refresh)
    refresh()
    return result


def drill_refusal(model: SolverModel, solving: Solving) -> str:
    """Why the set-up cannot be drilled, or nothing."""
    if len(model.setup.board) < BOARD_SIZE:
        return "Only a river can be drilled: give the board five cards."
    if solving.error:
        return f"This river cannot be drilled. {solving.error}"
    if solving.survey is None:
        return "The tree is still being measured."
    if not model.setup.stack or not any(sizing.bets for sizing in model.setup.river):
        return "Neither player can bet, so there is no decision to drill."
    return ""


def river_to_drill(model: SolverModel, solving: Solving) -> DrillRiver:
    """With only the locks that are in use."""
    assert solving.survey is not None
    return DrillRiver(solving.survey.setup, model.inputs.names, model.inputs.unit)
