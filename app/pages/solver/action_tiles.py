"""A node's actions, each with how often it is taken. A click follows one."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent

from app.pages.solver.colours import action_colours, draw_mix
from app.pages.solver.wording import combos_text, size_texts
from app.shell.glossary import explain
from app.shell.theme import faded, tokens
from app.widgets.export import Rows
from app.widgets.figures import percent
from app.widgets.item_view import ItemView
from app.widgets.lattice import Lattice
from app.widgets.painting import LEFT, RIGHT, WHITE, Painter
from engine.poker.solver import Node

_PER_ROW = 5
_TILE_HEIGHT, _BAR_HEIGHT, _GAP = 56, 7, 4  # pixels


class ActionTiles(ItemView):
    """`ticked` gives the index of an action."""

    def __init__(self) -> None:
        super().__init__("Actions")
        self._node: Node | None = None
        self._combos: list[float] = []
        self._lattice = Lattice(1, 1, _GAP)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_node(self, node: Node) -> None:
        assert node.player is not None
        has_moved = self._node is None or self._node.actions != node.actions
        self._node, rows = node, -(-len(node.actions) // _PER_ROW)
        held = node.reach[node.player] > 0
        self._combos = (node.strategy[:, held] @ node.reach[node.player, held]).tolist()
        self._lattice = Lattice(rows, -(-len(node.actions) // rows), _GAP)
        self.setFixedHeight(rows * (_TILE_HEIGHT + _GAP) + _BAR_HEIGHT)
        leads = [
            f"{', '.join([action.label, *size_texts(node, action)])}: {self._frequency(at)}"
            for at, action in enumerate(node.actions)
        ]
        self.show_items(
            [(lead, explain("action_total", lead=lead)) for lead in leads],
            moved=has_moved and not self.hasFocus(),
        )

    def rows(self) -> Rows:
        actions, shares = (self._node.actions, self._node.frequencies) if self._node else ((), ())
        return [
            ("action", "frequency", "combos"),
            *zip((each.label for each in actions), shares, self._combos, strict=True),
        ]

    def area_of(self, index: int) -> QRectF:
        return self._lattice.area(index, self.rect().adjusted(0, 0, 0, -_BAR_HEIGHT - _GAP).size())

    def index_at(self, position: QPointF) -> int | None:
        return next((at for at in range(len(self._combos)) if self.area_of(at).contains(position)), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (node := self._node) is None:
            return
        colours, soft = action_colours(node.actions), faded(WHITE, 0.85)
        with Painter(self) as painter:
            for at, action in enumerate(node.actions):
                area = self.area_of(at)
                painter.box(area, colours[at], 6)
                is_wide = area.width() > 115
                line = QRectF(area.left() + 6, area.top() + 3, area.width() - 11, 16)
                label = action.label if is_wide else action.label.replace(" to", "")
                painter.text(
                    line, label, WHITE, 12 if area.width() > 90 else 11, bold=True, align=LEFT, elide=True
                )
                sizes = size_texts(node, action)
                for down, text in zip((17, 34), sizes * is_wide, strict=False):
                    painter.text(line.translated(0, down), text, soft, 10, align=RIGHT)
                painter.text(line.translated(0, 17), self._frequency(at), WHITE, 16, bold=True, align=LEFT)
                weight = self._combos[at]
                combos = combos_text(weight if is_wide or weight < 10 else round(weight))
                foot = " · ".join(sizes[::-1]) if sizes and not is_wide else combos
                painter.text(line.translated(0, 34), foot, soft, 10, align=LEFT, elide=True)
                if at == self.current:
                    painter.outline(area, tokens().text, 6, width=2)
            if node.probability > 0:
                bar = QRectF(0, self.height() - _BAR_HEIGHT, self.width(), _BAR_HEIGHT)
                draw_mix(painter, bar, node.frequencies, colours)

    def _frequency(self, index: int) -> str:
        return percent(self._node.frequencies[index]) if self._node and self._node.probability > 0 else "–"
