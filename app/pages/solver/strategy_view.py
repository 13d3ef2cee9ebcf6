"""The solved tree at one node: the grid beside its actions, combos and classes."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.pages.solver.class_panel import ClassPanel
from app.pages.solver.combo_panel import ComboPanel
from app.pages.solver.grid_panel import GridPanel
from app.pages.solver.model import SolverModel
from app.pages.solver.node_panel import NodePanel
from app.pages.solver.solving import Solving, Stage
from app.pages.solver.waiting_panel import WaitingPanel
from app.pages.solver.walk import Walk
from app.shell.notices import Notices
from app.widgets.controls import GAP, column, row
from app.widgets.export import Export
from engine.cards import parse_cards
from engine.errors import InputError
from engine.poker import CELL_OF_COMBO, Combo
from engine.poker.solver import NodeKind


class StrategyView(QStackedWidget):
    def __init__(self, model: SolverModel, solving: Solving, walk: Walk, notices: Notices) -> None:
        super().__init__()
        self._model, self._solving, self._walk = model, solving, walk
        self._shown: tuple[object, ...] = ()
        self._wanted_combo: Combo | None = None
        self._typed = ""  # the last two keys, which at a chance node may be a card
        self.hands, self.node = GridPanel(model, walk, notices), NodePanel(model, walk)
        self.combos, self.classes = ComboPanel(walk), ClassPanel(walk)
        self._panels = (self.hands, self.node, self.combos, self.classes)
        right = column(self.node, spacing=GAP)
        right.addWidget(self.combos, 6)
        right.addWidget(self.classes, 7)
        layout = row(spacing=GAP)
        layout.addWidget(self.hands, 1)
        layout.addLayout(right, 1)
        self._solved, self.waiting = QWidget(), WaitingPanel(model, solving)
        self._solved.setLayout(layout)
        self.addWidget(self._solved)
        self.addWidget(self.waiting)
        Export(self.hands.grid, "Strategy grid", notices, self.hands.grid.rows)
        Export(self.node.tiles, "Actions", notices, self.node.tiles.rows)
        Export(self.node.rivers, "River cards", notices, self.node.rivers.rows)
        Export(self.combos, "Strategy by combo", notices, self.combos.rows)
        Export(self.classes, "Strategy by class", notices, self.classes.rows)
        self.hands.grid.pointed.connect(self.combos.show_cell)
        walk.changed.connect(self._refresh)
        self._refresh()

    def point_at(self, combo: Combo | None) -> None:
        """As soon as there is a solution to point into."""
        self._wanted_combo = combo
        self._refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.currentWidget() is self._solved:
            self.hands.grid.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        node, text = self._walk.node, event.text()
        if node is not None and node.kind is NodeKind.CHANCE and text.isalnum():
            self._type_river(text)
        elif text in tuple("123456789"):
            self._walk.take_action(int(text) - 1)
        elif text == "\b":
            self._walk.step(-1)
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._shown:
            self._shown = ()
            self._refresh()

    def _type_river(self, key: str) -> None:
        self._typed = self._typed[-1:] + key
        try:
            (card,) = parse_cards(self._typed.replace("0", "T"))  # the end of 10
        except InputError:
            return
        self.node.rivers.deal(card)

    def _refresh(self) -> None:
        walk = self._walk
        self._show_or_wait()
        if not walk.is_current:
            for panel in self._panels:
                panel.veil.dim()
            return
        if (shown := (walk.node, walk.player, walk.mode, self._model.inputs.names)) != self._shown:
            self._shown = shown
            for panel in self._panels:
                panel.refresh()
        for panel in self._panels:
            panel.veil.lift()
        if (combo := self._wanted_combo) is not None:
            self._wanted_combo = None
            self.hands.grid.pin(int(CELL_OF_COMBO[combo]))
            self.combos.table.mark(combo)

    def _show_or_wait(self) -> None:
        """While a tree is being measured or begun, whichever was in view stays, so that nothing flashes."""
        is_idle = self._solving.stage in (Stage.READY, Stage.PAUSED) and self._walk.solution is None
        if is_idle or self._solving.error:
            self.waiting.refresh()
            self._bring_up(self.waiting)
        elif self._walk.is_current:
            self._bring_up(self._solved)
        elif self._solving.stage is Stage.SOLVING:
            self.waiting.refresh()

    def _bring_up(self, view: QWidget) -> None:
        if view is not self.currentWidget():
            had_focus = (focus := self.window().focusWidget()) is not None and self.isAncestorOf(focus)
            self.setCurrentWidget(view)
            if had_focus:
                (self.hands.grid if view is self._solved else self).setFocus()
