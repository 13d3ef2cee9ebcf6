"""What must hold in every view of every page. One walk checks it all, as bringing the views up is slow."""

from itertools import groupby

import pytest
from PySide6.QtCore import QMetaMethod, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from app.pages.table.range_panel import RangePanel
from app.widgets.controls import Switch
from app.widgets.export import Export
from app.widgets.tab_row import TabRow
from app.window.registry import PAGES


def assert_it_fits_a_small_screen_with_room_for_its_frame(window, view):
    assert window.minimumSizeHint().width() <= 1260, view
    assert window.minimumSizeHint().height() <= 660, view


def shown(window, kind):
    found = window.centralWidget().findChildren(kind)
    return [widget for widget in found if widget.isVisible() and widget.window() is window]


def controls_of(window):
    return [widget for widget in shown(window, QWidget) if widget.focusPolicy() & Qt.FocusPolicy.TabFocus]


def assert_controls_have_names_and_buttons_tooltips(window, view):
    controls = controls_of(window)
    assert controls, view
    assert [control for control in controls if not control.accessibleName()] == [], view
    assert [each for each in controls if isinstance(each, QAbstractButton) and not each.toolTip()] == [], view


def stop_of(control):
    """Tab stops once in an exclusive group, as the arrow keys move within it."""
    while control.focusProxy():
        control = control.focusProxy()
    if isinstance(control, QAbstractButton):
        if control.group() and control.group().exclusive():
            return control.group()
        if control.autoExclusive():
            return control.parentWidget()
    return control


def assert_tab_goes_round_every_control(window, page, view):
    page.setFocus()
    visited = []
    while (focus := window.focusWidget()) not in visited:
        visited.append(focus)
        QTest.keyClick(focus, Qt.Key.Key_Tab)
    lap = {stop_of(each) for each in visited[visited.index(focus) :]}
    missed = [each for each in controls_of(window) if each.isEnabled() and stop_of(each) not in lap]
    assert [each.accessibleName() for each in missed] == [], (view, focus.accessibleName())
    assert window.sidebar in lap, view


def is_heard(*signals):
    return any(
        sender.isSignalConnected(QMetaMethod.fromSignal(getattr(sender, name))) for sender, name in signals
    )


def does_something(button):
    if isinstance(button, QPushButton) and button.menu():
        return True
    if is_heard((button, "clicked"), (button, "toggled"), (button, "pressed")):
        return True
    owner = button.parentWidget()
    if isinstance(owner, Switch | TabRow):  # they always listen to their own buttons
        return is_heard((owner, "chosen"))
    return bool(button.group()) and is_heard((button.group(), "idClicked"), (button.group(), "idToggled"))


def assert_no_button_is_dead(window, view):
    dead = [each for each in shown(window, QAbstractButton) if not does_something(each)]
    assert [each.accessibleName() for each in dead] == [], view


def has_nothing_yet(export, view):
    """No hand is painted, or no drill answered."""
    if isinstance(export.view, RangePanel):
        return not export.view.editor.grid.range
    return (export.name, view) == ("Progress", "question")


def assert_exports_have_a_picture_and_even_rows(window, view):
    for export in window.findChildren(Export):
        if export.view.isVisible():
            assert not QImage.fromData(export.png()).isNull(), (view, export.name)
            if export.rows:
                assert len(export.rows()) > 1 or has_nothing_yet(export, view), (view, export.name)
                for _, table in groupby(export.rows(), key=bool):  # a blank row parts two tables
                    assert len({len(row) for row in table}) == 1, (view, export.name)


@pytest.mark.parametrize("page", [entry.key for entry in PAGES])
def test_every_view(page, player, window, qtbot):
    opened = window.open_page(page)
    for check in opened.checks():
        player.settle()
        qtbot.wait(60)  # plots draw a moment later
        player.settle()
        assert_it_fits_a_small_screen_with_room_for_its_frame(window, check.view)
        assert_controls_have_names_and_buttons_tooltips(window, check.view)
        assert_exports_have_a_picture_and_even_rows(window, check.view)
        assert_no_button_is_dead(window, check.view)
        assert_tab_goes_round_every_control(window, opened, check.view)
