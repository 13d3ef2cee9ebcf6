"""The Solver page: the set-up beside the two ranges or the solved tree."""

from collections.abc import Iterator

from PySide6.QtGui import QFocusEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from app.pages.solver import checks
from app.pages.solver.betting_panel import BettingPanel
from app.pages.solver.board_panel import BoardPanel
from app.pages.solver.drill_button import drill_button, drill_refusal, river_to_drill
from app.pages.solver.line_strip import LineStrip
from app.pages.solver.lock_bar import LockBar
from app.pages.solver.model import SolverModel
from app.pages.solver.ranges_view import RangesView
from app.pages.solver.solve_panel import SolvePanel
from app.pages.solver.solving import Solving, Stage
from app.pages.solver.status import SolverStatus
from app.pages.solver.strategy_view import StrategyView
from app.pages.solver.walk import Mode, Walk
from app.pages.solver.wording import ev_text, line_text
from app.shell.glossary import explain, plain_tooltip
from app.shell.menus import add_action
from app.shell.navigation import ShowSolve, ShowSpot, SolveSpot
from app.shell.page import Check, Page, Services
from app.shell.study import NamedSpot
from app.widgets.controls import GAP, Panel, Switch, button, column, row
from app.widgets.export import Export
from app.widgets.tab_order import follow_layout
from engine.errors import InputError
from engine.poker import Combo
from engine.poker.solver import IP, OOP, Line
from engine.poker.strategies import hand_over, spot_at

_LEFT_WIDTHS = (300, 370)  # pixels, in the smallest window and in a large one
RANGES, STRATEGY = 0, 1


class SolverPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._notice = services, ""
        self.model = model = SolverModel(services.history, self)
        self.solving = solving = Solving(model, services.jobs, self)
        self.walk = walk = Walk(model, solving, services.jobs, self)
        self.board, self.betting = BoardPanel(model), BettingPanel(model, services.notices)
        self.progress = SolvePanel(model, solving)
        views = (
            ("Ranges", "Edit both starting ranges. (Ctrl+R)"),
            ("Strategy", "Walk the solved tree. (Ctrl+R)"),
        )
        self.view = Switch("View", [(name, plain_tooltip(tip)) for name, tip in views])
        self.line, self.locks = LineStrip(walk), LockBar(model, solving, walk)
        self.swap = button("Swap", "Let the other range act first.", model.swap)
        self.to_table = button("To the Table", "", self._send_to_table)
        self.to_table.setToolTip(explain("node_to_table"))
        self.drill = drill_button(model, solving, self._send_to_train)
        self.ranges = RangesView(model, services)
        self.strategy = StrategyView(model, solving, walk, services.notices)
        self.status = SolverStatus(solving)
        self._views = QStackedWidget()
        self._lay_out()
        self._menu = self._make_menu()
        Export(self.progress.plot, "Exploitability", services.notices, self.progress.plot.rows)
        self.strategy.waiting.ranges_wanted.connect(lambda: self.open_view(RANGES))
        self.line.chosen.connect(lambda: self.open_view(STRATEGY))
        self.view.chosen.connect(self.open_view)
        walk.changed.connect(self._follow_walk)
        self.locks.refresh()
        self._follow_walk()
        self.open_view(STRATEGY)

    def menu(self) -> QMenu:
        return self._menu

    def open_view(self, index: int) -> None:
        self.view.set_index(index)
        self._views.setCurrentIndex(index)
        self.swap.setVisible(index == RANGES)
        self.drill.setVisible(index == STRATEGY)
        self.to_table.setVisible(index == STRATEGY)
        if self.isVisible():
            self.setFocus()

    def receive(self, value: object) -> None:
        if isinstance(value, SolveSpot):
            handover = hand_over(value.spot, self.model.setup)
            self.model.load(handover.setup, names=handover.names, unit=value.spot.stakes.unit)
            self._open_at(handover.line, handover.combo, " ".join(handover.notes))
        elif isinstance(value, ShowSolve):
            self.model.load(value.setup, names=value.names, unit=value.unit)
            self._open_at(value.line, value.combo, "")

    def summary(self) -> str:
        if (solution := self.solving.solution) is None or self.solving.stage is not Stage.SOLVED:
            return ""
        oop, ip = (ev_text(solution.ev[player], solution.setup.pot) for player in (OOP, IP))
        return f"EV: OOP {oop}, IP {ip}"

    def view_keys(self) -> tuple[str, ...]:
        return ("ranges" if self.view.index == RANGES else "strategy",)

    def checks(self) -> Iterator[Check]:
        def shown(figure: str) -> float | None:
            return getattr(self.walk.node, figure)[OOP] if self.walk.is_current else None

        study = self._services.history.study
        self.receive(ShowSolve(checks.KUHN))
        yield Check("strategy", lambda: shown("ev"), checks.KUHN_VALUE, 0.2)
        self.receive(ShowSolve(checks.ACES_AGAINST_KINGS, ("check", "check")))
        yield Check("rivers", lambda: shown("equity"), checks.ACES_EQUITY, 1e-6)
        self.receive(ShowSolve(checks.FOLDING_KUHN))
        self.open_view(RANGES)
        yield Check("ranges", lambda: shown("ev"), checks.KUHN.pot, 0.2)
        self._services.history.edit(study, "restore the example")
        self.open_view(STRATEGY)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not as a focus proxy, or Tab would skip the set-up.
        (self.ranges.panels[OOP].editor.grid if self.view.index == RANGES else self.strategy).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._tell(self._notice)

    def hideEvent(self, event: QHideEvent) -> None:
        """The notice speaks of this page alone, so it waits here unless it was dismissed."""
        notices = self._services.notices
        if event.spontaneous():
            return
        if self._notice not in notices.messages:
            self._notice = ""
        notices.withdraw(self._notice)

    def focusNextPrevChild(self, forward: bool) -> bool:
        follow_layout(self)  # at each key, as the line's steps and the locks come and go
        return super().focusNextPrevChild(forward)

    def _lay_out(self) -> None:
        inputs = QWidget()
        inputs.setMinimumWidth(_LEFT_WIDTHS[0])
        inputs.setMaximumWidth(_LEFT_WIDTHS[1])
        inputs.setLayout(left := column(self.board, self.betting, self.progress, spacing=GAP))
        bar = Panel()
        top = row(self.view, self.line, self.swap, self.drill, self.to_table, spacing=10)
        bar.fill(top).setContentsMargins(10, 5, 10, 5)
        for view in (self.ranges, self.strategy):
            self._views.addWidget(view)
        right = column(bar, self.locks, self._views, spacing=GAP)
        body = row(inputs, right, spacing=GAP)
        for box, index, stretch in ((left, 2, 1), (top, 1, 1), (right, 2, 1), (body, 0, 1), (body, 1, 4)):
            box.setStretch(index, stretch)
        layout = column(body, self.status, spacing=3)
        layout.setContentsMargins(GAP, GAP, GAP, 3)
        self.setLayout(layout)

    def _make_menu(self) -> QMenu:
        menu, walk = QMenu("S&olver", self), self.walk
        add_action(menu, "&Solve, pause or resume", self.solving.toggle, "Ctrl+Return", "Ctrl+Enter")
        add_action(menu, "&Pause", self.solving.pause, "Esc")
        add_action(menu, "&Ranges or strategy", lambda: self.open_view(1 - self.view.index), "Ctrl+R")
        add_action(menu, "Type the boar&d", self.board.field.setFocus, "Ctrl+K")
        menu.addSeparator()
        add_action(menu, "&Back", lambda: walk.step(-1), "Alt+Left")
        add_action(menu, "&Forward", lambda: walk.step(1), "Alt+Right")
        add_action(menu, "To the s&tart", lambda: walk.go(()), "Alt+Home")
        add_action(menu, "The &other player's hands", lambda: walk.look_at(1 - walk.player), "Ctrl+J")
        add_action(menu, "&Mix, EV or equity", lambda: walk.set_mode((walk.mode + 1) % len(Mode)), "Ctrl+E")
        menu.addSeparator()
        add_action(menu, "&Lock this node…", self._open_lock_menu, "Ctrl+L")
        add_action(menu, "Remove &all locks", self.model.remove_locks)
        add_action(menu, "Take this &node to the Table", self.to_table.click, "Ctrl+Shift+T")
        add_action(menu, "Drill this ri&ver", self._send_to_train, "Ctrl+D")
        return menu

    def _open_at(self, line: Line, combo: Combo | None, notice: str) -> None:
        self.walk.start_at(line)
        self.strategy.point_at(combo)
        self.open_view(STRATEGY)
        self._tell(notice)

    def _follow_walk(self) -> None:
        self.to_table.setEnabled(self.walk.is_current)
        if self.strategy.currentWidget() is self.strategy.waiting:
            self.line.show_chips(())
        else:
            self.line.refresh()

    def _open_lock_menu(self) -> None:
        self.open_view(STRATEGY)
        if self.walk.is_current and self.walk.node and (actor := self.walk.node.player) is not None:
            self.walk.look_at(actor)
            self.strategy.hands.lock.click()

    def _send_to_table(self) -> None:
        history = self._services.history
        if (node := self.walk.node) is None:
            return
        try:
            spot = spot_at(node, self.walk.player, self.model.inputs.unit)
            entry = NamedSpot(f"Solved: {line_text(node.line, self.model.inputs.unit) or 'start'}", spot)
            history.edit(history.study.with_added(entry), "take a node to the Table")
        except InputError as error:
            self._tell(str(error))
        else:
            self._tell("")
            self._services.navigate(ShowSpot())

    def _send_to_train(self) -> None:
        if refusal := drill_refusal(self.model, self.solving):
            self._tell(refusal)
        else:
            self._services.navigate(river_to_drill(self.model, self.solving))

    def _tell(self, notice: str) -> None:
        """In place of the page's last notice."""
        self._services.notices.withdraw(self._notice)
        self._notice = notice
        if notice:
            self._services.notices.post(notice)
