"""How deep the shoe has been dealt: the cards seen, those burned, and the cut card."""

from typing import Annotated

from msgspec import Meta, Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.pages.blackjack.model import PAGE_KEY, BlackjackModel
from app.shell.glossary import explain
from app.shell.history import History
from app.shell.page_inputs import PageInputs
from app.shell.theme import faded, tokens
from app.widgets.controls import ElidedLabel, Label, Panel, Slider, row, title
from app.widgets.count_field import CountField
from app.widgets.figures import counted, percent
from app.widgets.painting import Painter
from engine.blackjack import MAX_SHOE_CARDS
from engine.blackjack.counting import Depth
from engine.errors import InputError

_SHALLOWEST = 10  # percent
_BURN_NOTE = "Burned cards bring the cut card nearer, and change nothing in the count or the odds."


class DepthInputs(Struct, frozen=True):
    burned: Annotated[int, Meta(ge=0, le=MAX_SHOE_CARDS)] = 1
    cut_percent: Annotated[int, Meta(ge=_SHALLOWEST, le=100)] = 75


class DepthPanel(Panel):
    def __init__(self, history: History, model: BlackjackModel) -> None:
        super().__init__()
        self._model = model
        self._inputs = PageInputs(history, PAGE_KEY, DepthInputs, self)
        burn_tip, tip = explain("burn_cards"), explain("penetration")
        self.burned = CountField("The cards burned", self._burn, burn_tip, highest=MAX_SHOE_CARDS, blank="0")
        self.cut = Slider("Cut card at", tip, low=_SHALLOWEST, high=100)
        self.cut.setFixedWidth(220)
        self.reading, self.note, self._bar = ElidedLabel(tip=tip), ElidedLabel(size=11), _DepthBar()
        caption = Label("Burned unseen", tone="muted", tip=burn_tip)
        self.fill(
            row(title("Penetration", tip=tip), self.reading, None, caption, self.burned, self.cut, spacing=9),
            self._bar,
            self.note,
            spacing=4,
        )
        self.cut.moved.connect(
            lambda value, drag: self._inputs.edit("move the cut card", gesture=drag, cut_percent=value)
        )
        for signal in (model.changed, self._inputs.changed, self.burned.error_changed):
            signal.connect(self._show)
        self._show()

    def _burn(self, cards: int | None, gesture: object) -> None:
        self._inputs.edit("change the cards burned", gesture=gesture, burned=cards or 0)

    def _show(self) -> None:
        inputs, model = self._inputs.value, self._model
        self.burned.show_count(inputs.burned)
        self.cut.show_value(inputs.cut_percent, f"{inputs.cut_percent}%")
        depth, cause = None, self.burned.error
        try:
            if not model.error:
                depth = Depth(model.starting_shoe.size, len(model.seen), inputs.burned, inputs.cut_percent)
        except InputError as error:
            cause = cause or str(error)
        self._bar.show_depth(depth)
        self.reading.say(*_reading(depth))
        self.note.say(cause or _BURN_NOTE, "bad" if cause else "muted")


def _reading(depth: Depth | None) -> tuple[str, str]:
    if depth is None:
        return "", ""
    dealt = f"{percent(depth.penetration, 0)} dealt"
    if depth.to_cut_card:
        return f"{dealt} · {counted(depth.to_cut_card, 'card')} to the cut card", ""
    return f"{dealt} · the cut card is out", "warning"


class _DepthBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._depth: Depth | None = None
        self.setAccessibleName("Penetration")
        self.setToolTip(explain("penetration", lead="From the left: burned, seen, and the cut card."))
        self.setFixedHeight(16)

    def show_depth(self, depth: Depth | None) -> None:
        self._depth = depth
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, track = tokens(), QRectF(self.rect()).adjusted(0, 3, 0, -3)
        with Painter(self) as painter:
            painter.box(track, look.hover)
            if (depth := self._depth) is None:
                return
            scale = track.width() / depth.size
            for start, cards, colour in (
                (depth.cut_card, depth.size - depth.cut_card, faded(look.panel, 0.55)),
                (0, depth.burned, look.faint),
                (depth.burned, depth.seen, look.accent),
            ):
                painter.box(QRectF(start * scale, track.top(), cards * scale, track.height()), colour, 2)
            painter.box(
                QRectF(min(depth.cut_card * scale, track.width() - 3), 0, 3, self.height()), look.warning, 1
            )
