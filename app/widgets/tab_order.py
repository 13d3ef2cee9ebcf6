"""Tab follows the layout, though Qt's own order is that in which the widgets were made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QStackedWidget, QWidget


def follow_layout(root: QWidget) -> None:
    """Of a stack, only the open view is ordered, so call it again when another opens."""
    for first, second in pairwise(_stops(root)):
        QWidget.setTabOrder(first, second)


def _stops(widget: QWidget | None) -> Iterator[QWidget]:
    if isinstance(widget, QScrollArea):
        yield from _stops(widget.widget())
    elif isinstance(widget, QStackedWidget):
        yield from _stops(widget.currentWidget())
    elif widget is not None:
        is_stop = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        parts = [part for part in widget.children() if isinstance(part, QWidget) and not part.isWindow()]
        if is_stop:
            yield widget
        if (layout := widget.layout()) is not None:
            yield from _stops_in(layout, parts)
        elif not is_stop:  # it places its own children, as a row of tabs does
            for part in parts:
                yield from _stops(part)


def _stops_in(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    # Not by `itemAt`: PySide keeps its wrapper of an item alive after Qt has freed the item.
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(each): each for each in widgets}
    parts |= {layout.indexOf(each): each for each in layout.children() if isinstance(each, QLayout)}
    for index in sorted(parts.keys() - {-1}):
        part = parts[index]
        yield from _stops_in(part, widgets) if isinstance(part, QLayout) else _stops(part)
