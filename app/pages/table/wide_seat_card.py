"""A seat in a game without a hand grid: a row of up to seven cards, or the text of a pattern."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from app.pages.table.seat_card import SeatCard
from app.pages.table.seat_wording import chances, describe_known_cards, shortened
from app.pages.table.slots import Place
from app.shell.glossary import explain, plain_tooltip
from app.shell.jobs import JobState
from app.widgets.controls import ElidedLabel, button, column, row
from app.widgets.figures import counted
from app.widgets.painting import RIGHT
from app.widgets.veil import Veil
from engine.poker import Equity, PlayerEquity, Spot

_CARDS_WIDTH = 218  # pixels beside a roomy seat's ring, in the narrowest window
_LONGEST_PATTERN = 400  # characters; more would only be elided


class WideSeatCard(SeatCard):
    ROOMY_HEIGHT = 108

    def _lay_out_roomy(self) -> None:
        self._make_parts(lines=1, size=11)
        self.ring.setFixedSize(72, 72)
        width = min(34, _CARDS_WIDTH // len(self.slots) - 3)
        holding = self._holding(width, 44 if width > 30 else 40, spacing=3)
        left = column(self._heading(), holding, spacing=1)
        left.setStretch(1, 1)
        layout = self.fill(row(left, self.ring, spacing=6), self.description, self._figures, spacing=0)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 3, 8, 4)

    def _lay_out_compact(self) -> None:
        self._make_parts(lines=2, size=10)
        for line in self.chances:
            line.setAlignment(RIGHT)
            line.setFixedHeight(12)
        self.description.setParent(self)
        self.description.hide()
        body = row(self._holding(18 if len(self.slots) > 5 else 20, 24, spacing=1), self._figures, spacing=4)
        body.setStretch(0, 1)
        left = column(self._heading(), body, spacing=0)
        self.fill(row(left, self.ring, spacing=5)).setContentsMargins(7, 2, 6, 3)

    def _make_parts(self, *, lines: int, size: int) -> None:
        tip = explain("split_shares" if self._model.spot.game.splits_low else "win_tie")
        self.chances = [ElidedLabel(tone="muted", size=size, tip=tip) for _ in range(lines)]
        self._figures = QWidget()
        self._figures.setLayout(column(*self.chances, spacing=0))
        self.pattern = ElidedLabel(size=size + 2 * (3 - lines), bold=True)
        self.pattern.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.description = ElidedLabel(size=11)
        self._count_veil = Veil(self.description)
        self._veils.append(Veil(self._figures))
        self._player: PlayerEquity | None = None
        self._is_awaited = True

    def _heading(self) -> QHBoxLayout:
        tip = "Take this player out of the hand. Their cards become dead, and their bet stays in the pot."
        self.fold = button("Fold", tip, lambda: self._model.fold_player(self._index), kind="quiet")
        self.fold.setAccessibleName(f"Fold player {self._index + 1}")
        heading = row(self.name, None, self.position, self.switch, self.fold, self.remove, spacing=2)
        if self._model.spot.game.is_stud:  # which has neither ranges nor fixed positions
            self.switch.hide()
            self.position.hide()
        return heading

    def _holding(self, width: int, height: int, *, spacing: int) -> QHBoxLayout:
        """In stud the up cards stand a little higher than the down cards, as at a real table."""
        layout, lift = row(spacing=spacing), height // 8 * self._model.spot.game.is_stud
        for slot in self.slots:
            slot.setFixedSize(width, height - lift // 2)
            place = column(slot)
            place.setContentsMargins(0, *((0, 0, lift) if slot.slot.place is Place.UP else (lift, 0, 0)))
            place.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            layout.addLayout(place)
        layout.addWidget(self.pattern, 1)
        layout.addStretch(0)
        return layout

    def show_state(self, state: JobState[Equity]) -> None:
        super().show_state(state)
        self._is_awaited = state.result is None and state.running
        self._describe(self._model.spot)

    def _show_holding(self, spot: Spot) -> None:
        seat = spot.seats[self._index]
        text = " ".join(seat.pattern[:_LONGEST_PATTERN].split())
        self.fold.setVisible(spot.game.is_stud and self._model.can_leave(self._index))
        self.pattern.setVisible(seat.uses_range)
        self.pattern.say(text or "Empty range", "" if text else "muted")
        self._describe(spot)

    def _describe(self, spot: Spot) -> None:
        """A range's combos come with the equity, since counting them is too slow for the window's thread."""
        if self._index >= len(spot.seats):
            return
        seat = spot.seats[self._index]
        if not seat.uses_range:
            text = describe_known_cards(spot, self._index)
        elif self._player is not None:
            text = f"{counted(self._player.combos, 'combo')} left after blockers"
        else:
            text = "" if seat.pattern.strip() else "Type or build a pattern"
        if seat.uses_range and self._is_awaited:
            self._count_veil.dim()
        else:
            self._count_veil.lift()
        self.description.setText(shortened(text))
        self.description.setToolTip(
            explain("stud_seat", lead=text) if spot.game.is_stud else plain_tooltip(text)
        )
        self.name.setToolTip(self.description.toolTip())
        self.pattern.setToolTip(plain_tooltip(self.pattern.text()))

    def _show_chances(self, player: PlayerEquity | None) -> None:
        game, self._player = self._model.spot.game, player
        if len(self.chances) == 1:
            figures = chances(game, player)
            order = (0, 2, 3, 1) if game.splits_low else (0, 1)
            self.chances[0].setText(("  " if game.splits_low else "   ").join(figures[at] for at in order))
            return
        figures = chances(game, player, 0 if game.splits_low else 1)
        half = len(figures) // 2
        for line, part in zip(self.chances, (figures[:half], figures[half:]), strict=True):
            line.setText("  ".join(part).replace("Quartered", "¼"))
