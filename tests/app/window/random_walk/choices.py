"""What is being looked at is not in the study, so a new page has to be turned to it."""

import inspect
from collections import defaultdict

from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QScrollBar

from app.pages.hands.page import HandsPage
from app.pages.solver.page import SolverPage
from app.pages.table.page import TablePage
from app.pages.tournament.page import TournamentPage
from app.widgets.data_table import DataTable
from tests.app.window.random_walk.screen import name_of, shown_in, turn_event_loop

_MOST_CHOICES = 30


def copy_choices(used, fresh, history, settle):
    """Sets the new page's controls as the used one's are. False if its work did not end."""
    study, tried = history.study, set()
    _copy_place(used, fresh, settle)
    wanted = {key: _setting(control) for key, control in _controls(used).items()}
    is_settled = False
    for _ in range(_MOST_CHOICES):
        turn_event_loop()
        controls = _controls(fresh)
        unlike = [key for key in wanted if key in controls and _setting(controls[key]) != wanted[key]]
        # Ticking first, as that is what unticks the rest of a group.
        if untried := sorted(
            (key for key in unlike if key not in tried), key=lambda key: wanted[key] is not True
        ):
            tried.add(untried[0])
            _set(controls[untried[0]], wanted[untried[0]])
            history.view(study)  # in case that was an edit, such as text that is yet to be entered
            is_settled = False
        elif is_settled:
            _copy_pointed_hand(used, fresh)
            return True
        elif not (is_settled := settle()):  # an answer can bring more controls
            break
    return False


def _copy_place(used, fresh, settle):
    """The choices that no control holds."""
    if isinstance(used, TablePage):
        fresh.model.select(used.model.selected)
        fresh.model.point_at(used.model.cursor)
        fresh.model.force_exact(used.model.forced is not None)
    elif isinstance(used, SolverPage) and used.walk.node is not None:
        fresh.walk.start_at(used.walk.node.line)
        settle()
        fresh.walk.look_at(used.walk.player)
        fresh.walk.choose(used.walk.chosen)
    elif isinstance(used, HandsPage):
        settle()
        fresh.context.apply_filter(used.context.filter)
        if used.list.key is not None:
            fresh.show_hand(used.list.key, used.replay.frame)


def _copy_pointed_hand(used, fresh):
    """After the controls, as either grid of the heads-up chart moves it."""
    if isinstance(used, TournamentPage) and used.view_keys()[0] == "heads_up":
        fresh.open("heads_up")._point_at(used.open("heads_up")._cell)


def _controls(page):
    found = defaultdict(list)
    for widget in shown_in(page):
        if isinstance(widget, DataTable) or _setting(widget) is not None:
            found[name_of(widget)].append(widget)
    return {(name, index): each for name, alike in found.items() for index, each in enumerate(alike)}


def _setting(widget):
    if isinstance(widget, QAbstractButton):
        return widget.isChecked() if widget.isCheckable() else None
    if isinstance(widget, QComboBox):
        return widget.currentIndex()
    if isinstance(widget, QAbstractSlider) and not isinstance(widget, QScrollBar):
        return widget.value()
    if isinstance(widget, QLineEdit) and not widget.property("invalid"):
        return widget.text()
    if isinstance(widget, DataTable):
        return None if widget.current is None else repr(widget.current[0])
    return widget.current if hasattr(widget, "point_at") and hasattr(widget, "current") else None


def _set(control, setting):
    if isinstance(control, QAbstractButton):
        control.click()
    elif isinstance(control, QComboBox):
        if 0 <= setting < control.count():
            control.setCurrentIndex(setting)
            control.activated.emit(setting)
    elif isinstance(control, QAbstractSlider):
        control.setValue(setting)
    elif isinstance(control, QLineEdit):
        control.selectAll()
        control.insert(setting)
    elif isinstance(control, DataTable):
        rows = [repr(record[0]) for record in control.records]
        if setting in rows:
            control.selectRow(rows.index(setting))
    elif len(inspect.signature(control.point_at).parameters) == 1:
        control.point_at(setting)
    else:  # a row and a column
        control.point_at(*setting)
