from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QListWidget, QMenu

from app.shell.theme import BASE_FONT_SIZE, apply_theme, font


class Counting(QFrame):
    restylings = 0

    def changeEvent(self, event):
        self.restylings += event.type() == QEvent.Type.StyleChange


def test_a_change_of_theme_costs_a_deep_widget_no_more_than_a_shallow_one(qtbot):
    apply_theme("light", four_colour=True)
    nest = [Counting()]
    for _ in range(10):
        nest.append(Counting(nest[-1]))
    qtbot.addWidget(nest[0])
    nest[0].show()
    apply_theme("dark", four_colour=True)
    assert 0 < nest[-1].restylings <= nest[1].restylings


def test_lists_and_menus_keep_the_apps_font_where_the_system_has_its_own_for_them(qtbot):
    apply_theme("light", four_colour=True)
    frame = QFrame()
    qtbot.addWidget(frame)
    old = [QListWidget(frame), QMenu(frame)]
    frame.show()
    apply_theme("dark", four_colour=True)
    assert {each.font().pixelSize() for each in (*old, QListWidget(frame))} == {BASE_FONT_SIZE}


def test_without_inter_every_size_falls_back_to_one_face(qapp):
    apply_theme("dark", four_colour=True)
    inter, fallback = font(97).families()  # a size first asked for after the application's font is set
    assert inter != fallback == font().families()[1]
