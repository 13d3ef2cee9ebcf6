"""The stacks side by side, cut into layers by the pots."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.pages.table.tabs.decide.side_pots_ledger import Ledger, pot_name
from app.shell.glossary import explain
from app.shell.theme import faded, font, tokens
from app.widgets.painting import LEFT, WHITE, Painter

_LINE, _KEY_WIDTH, _WIDEST_STACK = 15, 104, 110  # pixels


class StackPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._ledger: Ledger | None = None
        self.setAccessibleName("Stacks, cut into pots")
        self.setToolTip(explain("stack_layers"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_ledger(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (ledger := self._ledger) is None:
            return
        ending = ledger.payout.ending
        matched = [bet - back for bet, back in zip(ending.bets, ending.settled.returned, strict=True)]
        levels = [min(matched[seat] for seat in pot.seats) for pot in ending.settled.pots[:-1]]
        layers = list(zip([0.0, *levels], [*levels, max(matched)], strict=True))
        tallest = max(seat.stack for seat in ledger.spot.seats) or 1
        scale = (self.height() - 2 * _LINE - 2) / tallest
        with Painter(self) as painter:
            self._draw_key(painter, ledger, layers, scale)
            for seat in range(len(matched)):
                self._draw_stack(painter, ledger, seat, layers, scale)

    def _slab(self, left: float, width: float, low: float, high: float, scale: float) -> QRectF:
        return QRectF(left, self.height() - _LINE - 2 - high * scale, width, (high - low) * scale)

    def _draw_key(
        self, painter: Painter, ledger: Ledger, layers: list[tuple[float, float]], scale: float
    ) -> None:
        look, free_from = tokens(), float(self.height())
        bands = [self._slab(0, self.width(), *layer, scale) for layer in layers]
        for band in bands:
            if band.height() > 1:
                painter.box(band.adjusted(0, 1, 0, 0), look.raised)
        for index, (pot, band) in enumerate(zip(ledger.payout.ending.settled.pots, bands, strict=True)):
            label = QRectF(self.width() - _KEY_WIDTH, band.center().y() - _LINE / 2, _KEY_WIDTH, _LINE)
            if label.bottom() <= free_from + 2:
                text = f"{pot_name(index)} · {ledger.amount(pot.amount)}"
                painter.text(label, text, look.text, 11, align=LEFT, elide=True)
                free_from = label.top()

    def _draw_stack(
        self, painter: Painter, ledger: Ledger, seat: int, layers: list[tuple[float, float]], scale: float
    ) -> None:
        look, ending, player = tokens(), ledger.payout.ending, ledger.spot.seats[seat]
        step = (self.width() - _KEY_WIDTH - 6) / len(ending.bets)
        width = min(step * 0.8, _WIDEST_STACK)
        left, back = step * seat + (step - width) / 2 + 2, ending.settled.returned[seat]
        matched = ending.bets[seat] - back
        colour = look.even if seat == ending.folded else look.player_fills[seat]
        parts = [(low, min(high, matched), faded(colour, 1), "", WHITE) for low, high in layers]
        parts.append((matched, matched + back, faded(colour, 0.45), " back", look.text))
        parts.append((matched + back, player.stack, faded(colour, 0.16), " behind", look.muted))
        for low, high, fill, suffix, ink in parts:
            if high > low:
                area = self._slab(left, width, low, high, scale)
                painter.box(area.adjusted(0, min(1, area.height() / 2), 0, 0), fill)
                if area.height() >= _LINE - 3:
                    amount = ledger.amount(high - low)
                    _write_if_it_fits(painter, area, amount + suffix, ink, shorter=amount)
        top = self._slab(left, width, 0, player.stack, scale).top()
        above = QRectF(step * seat + 2, top - _LINE, step, _LINE)
        _write_if_it_fits(painter, above, ledger.amount(player.stack), look.muted)
        below = QRectF(above.left(), self.height() - _LINE, step, _LINE)
        _write_if_it_fits(painter, below, player.name, look.players[seat], shorter=_initials(player.name))


def _initials(name: str) -> str:
    return "".join(word if word.isdecimal() else word[0] for word in name.split())[:3]


def _write_if_it_fits(painter: Painter, area: QRectF, text: str, ink: str, *, shorter: str = "") -> None:

    metrics = QFontMetricsF(font(11))
    fitting = (each for each in (text, shorter) if metrics.horizontalAdvance(each) + 2 <= area.width())
    painter.text(area, next(fitting, ""), ink, 11)
