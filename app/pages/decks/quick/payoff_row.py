"""One row of the expected-value table."""

from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from app.pages.decks.chance import chance_line, percent_text
from app.pages.decks.quick.fields import SPACING, Entry
from app.shell.glossary import explain, plain_tooltip
from app.widgets.controls import ElidedLabel, button, row
from engine.decks import number_text

_REMOVE_WIDTH = 20  # pixels


class PayoffRow(QWidget):
    def __init__(self, place: int) -> None:
        super().__init__()
        name = f"Payoff {place + 1}"
        self.when = Entry(f"{name}: when", explain("draw_payoffs"))
        self.pays = Entry(f"{name}: pays", explain("draw_payoffs"))
        self.chance, self.share = ElidedLabel(tone="muted"), ElidedLabel(tip=explain("draw_ev"))
        self.remove = button("×", "Remove this row.", kind="quiet")
        self.remove.setAccessibleName(f"{name}: remove")
        self.setLayout(in_columns(self.when, self.pays, self.chance, self.share, self.remove))

    def show_result(self, chance: Fraction | None, share: Fraction | None) -> None:
        self.chance.setText("" if chance is None else percent_text(chance))
        self.chance.setToolTip("" if chance is None else plain_tooltip(chance_line(chance)))
        self.share.setText("" if share is None else signed(share))


def in_columns(
    when: QWidget, pays: QWidget, chance: ElidedLabel, share: ElidedLabel, last: QWidget
) -> QHBoxLayout:
    layout = row(when, pays, chance, share, last, spacing=SPACING)
    for index, each in enumerate((when, pays, chance, share)):
        each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout.setStretch(index, 6 if each in (pays, share) else 5)
    for label in (chance, share):
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    last.setFixedWidth(_REMOVE_WIDTH)
    return layout


def signed(amount: Fraction) -> str:
    return "+" * (amount > 0) + number_text(amount)
