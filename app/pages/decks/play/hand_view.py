"""The cards of a sample game, in the order that they came."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.shell.theme import faded, font, tokens
from app.widgets.controls import let_height_follow_width
from app.widgets.export import Rows
from app.widgets.painting import LEFT, RIGHT, WHITE, Painter
from engine.decks.lists import ListedCard, cost_text
from engine.decks.questions import Step

_PER_ROW, _GAP, _CAPTION = 7, 4, 17  # the last two in pixels
_MOST_CARDS = 60  # drawn for one step
_WRAPPED = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextWordWrap)


@dataclass(frozen=True)
class _Place:
    step: Step
    caption: QRectF
    cards: list[QRectF]


class HandView(QWidget):
    """Steps flow like words. Cards that did not join the hand are pale."""

    def __init__(self) -> None:
        super().__init__()
        self.steps: Sequence[Step] = ()
        self._is_wanted: Callable[[ListedCard], bool] = lambda card: False
        self._places: list[_Place] = []
        self.is_marking = False
        self._marked: set[int] = set()  # places in the opening hand
        self.setAccessibleName("Sample hand")
        let_height_follow_width(self)

    def show_steps(self, steps: Sequence[Step], is_wanted: Callable[[ListedCard], bool]) -> None:
        shown = [step for step in steps if step.cards]
        if shown != self.steps:
            self._marked.clear()
        self.steps, self._is_wanted = shown, is_wanted
        self.setAccessibleDescription(
            ". ".join(
                f"{_caption(step)}: {', '.join(card.label for card in step.cards[:_MOST_CARDS])}"
                for step in self.steps
            )
        )
        self._arrange()
        self.updateGeometry()

    def let_mark(self, is_marking: bool) -> None:
        """Whether cards of the opening hand can be marked to be thrown back."""
        self.is_marking = is_marking and bool(self.steps)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_marking else Qt.FocusPolicy.NoFocus)
        self.setToolTip("Click a card, or press its place from 1 to 9, to mark it." * is_marking)
        if not is_marking:
            self._marked.clear()

    def marked(self) -> list[ListedCard]:
        return [self.steps[0].cards[index] for index in sorted(self._marked)]

    def mark(self, index: int) -> None:
        if self.is_marking and 0 <= index < len(self.steps[0].cards):
            self._marked ^= {index}
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.is_marking and event.button() == Qt.MouseButton.LeftButton:
            areas = enumerate(self._places[0].cards)
            self.mark(next((index for index, area in areas if area.contains(event.position())), -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.is_marking and event.text().isdecimal():
            self.mark(int(event.text()) - 1)
        else:
            super().keyPressEvent(event)

    def rows(self) -> Rows:
        return [
            ("turn", "step", "card"),
            *((step.turn, step.label, card.label) for step in self.steps for card in step.cards),
        ]

    def heightForWidth(self, width: int) -> int:
        return max((round(place.cards[-1].bottom()) + 1 for place in self._flow(width)), default=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            for place in self._places:
                painter.text(place.caption, _caption(place.step), tokens().muted, 10, align=LEFT, elide=True)
                for index, (card, area) in enumerate(zip(place.step.cards, place.cards, strict=False)):
                    is_marked = place is self._places[0] and index in self._marked
                    if area.intersects(QRectF(event.rect())):
                        self._draw_card(painter, area, card, is_kept=place.step.is_kept and not is_marked)
                    if is_marked:
                        foot = area.adjusted(0, area.height() - 16, 0, 0)
                        painter.text(foot, "Throw back", tokens().bad, 10, bold=True)

    def _arrange(self) -> None:
        self._places = list(self._flow(self.width()))
        self.update()

    def _flow(self, width: int) -> Iterator[_Place]:
        pitch = (width + _GAP) / _PER_ROW
        height, top, column = min(pitch * 1.05, 110), 0.0, 0
        for step in self.steps:
            count = min(len(step.cards), _MOST_CARDS)
            if column and column + count > _PER_ROW:
                top, column = top + _CAPTION + height + _GAP, 0
            caption = QRectF(column * pitch, top, min(count, _PER_ROW) * pitch - _GAP, _CAPTION)
            cells = [divmod(column + index, _PER_ROW) for index in range(count)]
            areas = [
                QRectF(at * pitch, top + _CAPTION + line * (height + _GAP), pitch - _GAP, height)
                for line, at in cells
            ]
            yield _Place(step, caption, areas)
            top, column = areas[-1].top() - _CAPTION, cells[-1][1] + 1

    def _draw_card(self, painter: Painter, area: QRectF, card: ListedCard, *, is_kept: bool) -> None:
        look, is_wanted = tokens(), self._is_wanted(card)
        if is_kept:
            painter.box(area, look.player_fills[0] if is_wanted else look.suit_fills[3], 6)
        else:
            painter.box(area, faded(look.accent, 0.15) if is_wanted else look.raised, 6)
        ink, inner = WHITE if is_kept else look.muted, area.adjusted(2, 2, -2, -2)
        painter.text(
            QRectF(inner.left(), inner.top(), inner.width() - 3, 13),
            cost_text(card),
            faded(ink, 0.8),
            10,
            align=RIGHT,
        )
        for size in range(11 if area.width() < 80 else 13, 8, -1):
            painter.setFont(font(size, bold=True))
            needed = painter.boundingRect(inner, _WRAPPED, card.label)
            if needed.width() <= inner.width() - 4 and needed.height() <= inner.height() - 24:
                break
        painter.setPen(ink)
        painter.drawText(inner, _WRAPPED, card.label)


def _caption(step: Step) -> str:
    label = {"Draw": f"Turn {step.turn}", "Put on the bottom": "Bottom"}.get(step.label, step.label)
    return label + f" (the first {_MOST_CARDS} of {len(step.cards):,})" * (len(step.cards) > _MOST_CARDS)
