"""Tab follows the layout, though Qt's own order is that in which the widgets were made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def follow_layout(root: QWidget) -> None:
    for first, second in pairwise(_stops(root)):
        QWidget.setTabOrder(first, second)


def _stops(item: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(item, QScrollArea):
        yield from _stops(item.widget())
    elif isinstance(item, QLayout):
        for index in range(item.count()):
            if child := item.itemAt(index):
                yield from _stops(child.widget() or child.layout())
    elif item is not None:
        is_stop = item.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        if is_stop:
            yield item
        if item.layout() is not None:
            yield from _stops(item.layout())
        elif not is_stop:  # it places its own children, as a row of tabs does
            for part in item.children():
                if isinstance(part, QWidget) and not part.isWindow():
                    yield from _stops(part)
