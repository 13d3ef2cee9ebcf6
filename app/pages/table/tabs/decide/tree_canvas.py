"""The drawing of a tree: an outline where it is narrow, and left to right where there is room."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from app.pages.table.requests import HERO
from app.pages.table.tabs.decide.tree_branches import EDITABLE, Branch, Path
from app.shell.glossary import explain
from app.shell.theme import faded, font, tokens
from app.widgets.controls import let_height_follow_width
from app.widgets.painting import LEFT, RIGHT, Painter
from engine.poker.bet_trees import Step

# Pixels.
_WIDE = 640
_OUTLINE_ROWS, _WIDE_ROWS = (19, 32), (30, 50)  # the least and the greatest height of a row
_INDENT, _HANDLE, _LINK, _CHANCE_WIDTH = 16, 17, 22, 50
_LEVELS = 4

_LEAVES = (Step.WIN, Step.TIE, Step.LOSE)


class TreeCanvas(QWidget):
    edit_asked = Signal(object)  # a Branch
    moved = Signal(object)  # the QRectF of the branch that the keyboard has reached

    def __init__(self) -> None:
        super().__init__()
        self.branches: Sequence[Branch] = ()
        self.areas: dict[Path, QRectF] = {}  # of the branches in sight, parents first
        self.current: Path = (0,)
        self._by_path: dict[Path, Branch] = {}
        self._collapsed: set[Path] = set()
        self._is_settled = True
        self.setAccessibleName("Decision tree")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        let_height_follow_width(self)

    def show_branches(self, branches: Sequence[Branch], *, is_settled: bool = True) -> None:
        """Unless `is_settled`, the best line rests on later betting, and is marked more faintly."""
        self.branches, self._is_settled = branches, is_settled
        self._by_path = {branch.path: branch for branch in branches}
        self._arrange()
        self.updateGeometry()

    def handle_of(self, path: Path) -> QRectF:
        area = self.areas[path]
        return QRectF(area.left(), area.top(), _HANDLE, area.height())

    def heightForWidth(self, width: int) -> int:
        rows, least, _ = self._rows_at(width)
        return least * len(rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            if branch := self._branch_at(QPointF(event.pos())):
                tip = explain("decision_tree", lead=branch.description)
                QToolTip.showText(event.globalPos(), tip, self, QRect(event.pos(), QSize(1, 1)))
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        branch = self._branch_at(event.position())
        is_live = branch and (branch.node.children or branch.node.step in EDITABLE)
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (branch := self._branch_at(event.position())):
            self._move_to(branch.path)
            on_handle = bool(branch.node.children) and self.handle_of(branch.path).contains(event.position())
            self._press(branch, folds=on_handle)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, paths, path = event.key(), list(self.areas), self.current
        if path not in paths:
            super().keyPressEvent(event)
            return
        branch, is_open = self._by_path[path], (*path, 0) in self.areas
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._move_to(paths[(paths.index(path) + (1 if key == Qt.Key.Key_Down else -1)) % len(paths)])
        elif key == Qt.Key.Key_Left and not is_open:
            self._move_to(path[:-1] or path)
        elif key == Qt.Key.Key_Right and is_open:
            self._move_to((*path, 0))
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space):
            self._press(branch, folds=True)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._press(branch, folds=False)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = [self._by_path[path] for path in self.areas]
        with Painter(self) as painter:
            for branch in sorted(shown, key=lambda each: each.is_on_best_line):
                if len(branch.path) > 1:
                    self._draw_link(painter, branch)
            for branch in shown:
                self._draw_box(painter, branch)
                self._draw_words(painter, branch)

    @property
    def _is_wide(self) -> bool:
        return self.width() >= _WIDE

    def _branch_at(self, position: QPointF) -> Branch | None:
        return next(
            (self._by_path[path] for path, area in self.areas.items() if area.contains(position)), None
        )

    def _press(self, branch: Branch, *, folds: bool) -> None:
        if branch.node.step in EDITABLE and not folds:
            self.edit_asked.emit(branch)
        elif branch.node.children:
            self._collapsed ^= {branch.path}
            self._arrange()
            self.updateGeometry()

    def _move_to(self, path: Path) -> None:
        self.current = path
        self._describe()
        self.moved.emit(self.areas[path])

    def _describe(self) -> None:
        branch = self._by_path.get(self.current)
        self.setAccessibleDescription(branch.description if branch else "")
        self.update()

    def _paths_in_sight(self) -> list[Path]:
        return [
            path
            for path in self._by_path
            if not any(path[:depth] in self._collapsed for depth in range(1, len(path)))
        ]

    def _rows_at(self, width: int) -> tuple[list[Path], int, int]:
        """The branches that have a row of their own, and the least and the greatest height of one."""
        paths = self._paths_in_sight()
        if width >= _WIDE:
            return [path for path in paths if (*path, 0) not in paths], *_WIDE_ROWS
        return paths, *_OUTLINE_ROWS

    def _arrange(self) -> None:
        paths, (rows, least, most) = self._paths_in_sight(), self._rows_at(self.width())
        pitch = max(least, min(most, self.height() // max(len(rows), 1)))
        tops = {path: float(index * pitch) for index, path in enumerate(rows)}
        for path in reversed(paths):
            if path not in tops:  # midway between its first child and its last
                tops[path] = (tops[*path, 0] + tops[*path, len(self._by_path[path].node.children) - 1]) / 2
        self.areas = {path: self._area(len(path) - 1, tops[path], pitch) for path in paths}
        while self.current not in self.areas and self.current != (0,):
            self.current = self.current[:-1] or (0,)
        self._describe()

    def _area(self, depth: int, top: float, pitch: int) -> QRectF:
        if not self._is_wide:
            return QRectF(depth * _INDENT, top + 1, self.width() - depth * _INDENT, pitch - 2)
        step = (self.width() + _LINK) / _LEVELS
        return QRectF(depth * step, top + 1, step - _LINK, pitch - 2)

    def _draw_link(self, painter: Painter, branch: Branch) -> None:
        parent, area = self.areas[branch.path[:-1]], self.areas[branch.path]
        end = QPointF(area.left(), area.center().y())
        if self._is_wide:
            start, bend = QPointF(parent.right(), parent.center().y()), QPointF(_LINK / 2, 0)
            line = QPainterPath(start)
            line.cubicTo(start + bend, end - bend, end)
        else:
            line = QPainterPath(QPointF(parent.left() + _INDENT / 2, parent.bottom()))
            line.lineTo(parent.left() + _INDENT / 2, end.y())
            line.lineTo(end)
        painter.strokePath(
            line, QPen(QColor(tokens().good if branch.is_on_best_line else tokens().faint), 1.4)
        )

    def _draw_box(self, painter: Painter, branch: Branch) -> None:
        look, node, area = tokens(), branch.node, self.areas[branch.path]
        if node.step in _LEAVES:
            colour = (look.good, look.muted, look.bad)[_LEAVES.index(node.step)]
        else:
            colour = look.players[HERO if node.chance is None else node.seats[0] if node.seats else 1]
        painter.box(area, faded(colour, 0.26 if node.chance is None else 0.08), 4)
        if node.chance:
            painter.box(
                QRectF(area.topLeft(), area.size()).adjusted(0, 0, (node.chance - 1) * area.width(), 0),
                faded(colour, 0.2),
                4,
            )
        if self.hasFocus() and branch.path == self.current:
            painter.outline(area, look.text, 4)
        elif node.is_best and branch.is_on_best_line:
            painter.outline(area, look.good, 4, dashed=not self._is_settled)
        if node.children:
            painter.text(
                self.handle_of(branch.path), "▸" if branch.path in self._collapsed else "▾", look.text, 12
            )

    def _draw_words(self, painter: Painter, branch: Branch) -> None:
        look, node = tokens(), branch.node
        name = figures = self.areas[branch.path].adjusted(_HANDLE, 0, -6, 0)
        if self._is_wide:
            middle = name.center().y()
            name, figures = (QRectF(name.left(), top, name.width(), 13) for top in (middle - 13, middle))
            chance = figures
        else:
            painter.setFont(font(12, bold=True))
            widest = max(
                painter.fontMetrics().horizontalAdvance(each.ev) for each in self.branches if each.chance
            )
            chance = QRectF(
                figures.right() - widest - 8 - _CHANCE_WIDTH, figures.top(), _CHANCE_WIDTH, figures.height()
            )
            taken = painter.fontMetrics().horizontalAdvance(branch.ev)
            name = name.adjusted(0, 0, -(widest + _CHANCE_WIDTH if branch.chance else taken) - 8, 0)
        mark = (" ★" if self._is_settled else " ☆") * node.is_best + " ✎" * (node.step in EDITABLE)
        size, ink = 11 if self._is_wide else 12, look.muted if node.chance == 0 else look.text
        painter.text(
            name, branch.names[-1] + mark, ink, size, bold=node.chance is None, align=LEFT, elide=True
        )
        painter.text(chance, branch.chance, look.muted, 11, align=LEFT if self._is_wide else RIGHT)
        painter.text(
            figures, branch.ev, look.bad if (node.ev or 0) < 0 else ink, size, bold=True, align=RIGHT
        )
