"""The Table menu. It stays in the menu bar while the panels that it acts on are rebuilt."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QPlainTextEdit

from app.pages.table.range_panel import RangePanel
from app.shell.menus import add_action
from engine.poker import RangeStyle, format_range

if TYPE_CHECKING:
    from app.pages.table.page import TablePage


class TableMenu(QMenu):
    def __init__(self, page: "TablePage") -> None:
        super().__init__("&Table", page)
        self._page = page
        self.addMenu(page.games)
        self.addSeparator()
        add_action(self, "&New hand", lambda: page.model.new_hand(), "Ctrl+Shift+N")
        self._clear_board = add_action(self, "Clear &board", lambda: page.model.clear_board(), "Ctrl+B")
        clear_range = add_action(self, "Clear &range", self._clear_range, "Ctrl+Shift+B")
        self.addSeparator()
        add_action(self, "Deal a random &card", lambda: page.model.deal_random_card(), "Ctrl+D")
        self._deal = add_action(self, "", lambda: page.model.deal_random_street(), "Ctrl+F")
        self.addSeparator()
        add_action(self, "&Add player", lambda: page.model.add_player(), "Ctrl+P")
        add_action(self, "Select next &player", self._select_next, "Ctrl+J")
        add_action(self, "Type car&ds", lambda: page.deck.field.setFocus(), "Ctrl+K")
        self._for_ranges = (
            clear_range,
            add_action(self, "Type ran&ge", self._type_range, "Ctrl+R"),
            add_action(self, "Cop&y range", lambda: self._copy_range(RangeStyle.PLAIN)),
        )
        self._for_grids = add_action(
            self, "Copy range for Flop&zilla", lambda: self._copy_range(RangeStyle.FLOPZILLA)
        )
        self.addSeparator()
        self._for_hands = (
            add_action(self, "Ne&xt step", self._take_step, "Ctrl+Return", "Ctrl+Enter"),
            add_action(self, "Bac&k to the replay", lambda: page.hand_bar.back.click(), "Alt+Left"),
        )
        add_action(self, "S&olve this spot", lambda: page.status.solve.click(), "Ctrl+L")
        add_action(self, "Run &exactly", lambda: page.status.run_exactly.click(), "Ctrl+E")
        self._stop = add_action(self, "&Stop", page.cancel, "Esc")

    def follow_panels(self) -> None:
        """Hidden entries lose their shortcuts too."""
        game = self._page.model.spot.game
        self._clear_board.setVisible(game.board_size > 0)
        self._deal.setText("Deal a random s&treet" if game.is_stud else "Deal a random &flop")
        self._deal.setVisible(len(game.streets) > 1)
        for action in self._for_ranges:
            action.setVisible(not game.is_stud)
        self._for_grids.setVisible(game.has_grid)
        self.insertMenu(self._stop, self._page.status.margin.menu())  # it leaves with its panel

    def follow_spot(self) -> None:
        for action in self._for_hands:
            action.setVisible(not self._page.hand_bar.isHidden())

    def _take_step(self) -> None:
        self._page.hand_bar.next_step.click()
        if (tabs := self._page.tabs).stack.key == "narrow":
            tabs.open("narrow").setFocus()

    def _select_next(self) -> None:
        model = self._page.model
        model.select((model.selected + 1) % len(model.spot.seats))

    def _clear_range(self) -> None:
        if isinstance(panel := self._page.range, RangePanel):
            panel.editor.clear()
        else:
            self._page.model.set_pattern("")

    def _type_range(self) -> None:
        panel = self._page.range
        field = panel.findChild(QPlainTextEdit) or panel.findChild(QLineEdit)
        if field is not None:
            field.setFocus()
            field.selectAll()

    def _copy_range(self, style: RangeStyle) -> None:
        model = self._page.model
        seat, game = model.spot.seats[model.selected], model.spot.game
        text = format_range(seat.range, style=style, game=game) if game.has_grid else seat.pattern
        QApplication.clipboard().setText(text)
