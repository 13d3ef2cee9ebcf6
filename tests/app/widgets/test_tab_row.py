from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from app.widgets.controls import column
from app.widgets.tab_row import TabRow


def test_tab_stops_once_at_the_open_tab(qtbot):
    window, before, after = QWidget(), QLineEdit(), QLineEdit()
    tabs = TabRow("Views", [(title, "") for title in "ABC"])
    window.setLayout(column(before, tabs, after))
    qtbot.addWidget(window)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    for index in (1, 0, 2):
        before.setFocus()
        tabs.choose(index)
        for stop in (tabs.buttons[index], after):
            qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
            assert window.focusWidget() is stop
