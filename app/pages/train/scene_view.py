"""What a question shows: the cards, the ranges, the pot and the stacks."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.pages.train.card_groups import CardGroup, CardGroups
from app.pages.train.seat_row import SeatRow
from app.shell.glossary import plain_tooltip
from app.widgets.controls import ElidedLabel, column
from app.widgets.facts import Fact, Facts
from app.widgets.range_grid import RangeGrid
from engine.cards import Card
from engine.drills import Player, Scene
from engine.poker import Cell

_TALLEST_CARD = 150  # pixels


class ShownGrid(RangeGrid):
    """A range to look at."""

    def describe(self, cell: Cell) -> str:
        return super().describe(cell).removesuffix("Right-click for single suits.").strip()


class RangeView(QWidget):
    """The opponent's range."""

    def __init__(self) -> None:
        super().__init__()
        self.caption, self.grid = ElidedLabel(bold=True), ShownGrid("Range")
        self.grid.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.grid.setMinimumSize(240, 210)
        self.setLayout(column(self.caption, self.grid, spacing=3))

    def show_player(self, player: Player | None, blockers: tuple[Card, ...]) -> None:
        self.setVisible(player is not None and player.range is not None)
        if player is not None and player.range is not None:
            self.caption.setText(_caption(player))
            self.caption.setToolTip(plain_tooltip(self.caption.text()))
            self.grid.setAccessibleName(self.caption.text())
            self.grid.show_range(player.range, player=1, blockers=blockers)


class SceneView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.felt = CardGroups("The cards", tallest=_TALLEST_CARD, on_felt=True)
        self.felt.setMinimumHeight(86)
        self.range, self.seats = RangeView(), SeatRow()
        self._facts = [Facts(count) for count in range(1, 4)]  # so that any number of them fills the width
        layout = column(self.range, self.seats, self.felt, *self._facts, spacing=6)
        layout.setStretchFactor(self.range, 5)
        layout.setStretchFactor(self.felt, 2)
        self.setLayout(layout)

    def show_scene(self, scene: Scene) -> None:
        hero, other = (*scene.players, None, None)[:2]
        self.felt.show_groups(
            [
                _hand(other, 1),
                CardGroup("Board", scene.board),
                CardGroup("Dealt, in order", scene.run),
                _hand(hero, 0),
            ]
        )
        self.range.show_player(other, scene.board + (hero.cards if hero else ()))
        self.seats.show_seats(scene.seats)
        for count, facts in enumerate(self._facts, 1):
            facts.setVisible(count == min(len(scene.facts), len(self._facts)))
            if not facts.isHidden():
                facts.show_facts([Fact(*fact, plain_tooltip(": ".join(fact))) for fact in scene.facts])

    @property
    def has_picture(self) -> bool:
        return not (self.felt.isHidden() and self.range.isHidden())


def _hand(player: Player | None, index: int) -> CardGroup:
    return CardGroup("", ()) if player is None else CardGroup(_caption(player), player.cards, index)


def _caption(player: Player) -> str:
    return f"{player.name} · {player.note}" if player.note else player.name
