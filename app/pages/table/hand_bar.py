"""Above a spot that came from a played hand: where it is from, and the way back."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame

from app.pages.table.model import TableModel
from app.shell.glossary import explain
from app.shell.navigation import HandLink, ShowSpot, hand_link_of
from app.widgets.controls import ElidedLabel, button, row
from engine.poker import Spot


class HandBar(QFrame):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self.setObjectName("hint")
        self._model = model
        self.back = button("‹ Back", "Return to this action in the hand's replay. (Alt+Left)", self._go_back)
        self.caption = ElidedLabel(tip=explain("studied_hand"))
        self.next_step = button(
            "",
            "Open the first action that the range does not show yet; after the last, Decide. (Ctrl+Enter)",
            self._open_step,
        )
        self.next_step.setAccessibleName("Next step")
        self.reveal = button(
            "Reveal cards", "Let the opponents play the hands that they showed.", self._reveal
        )
        self.reveal.setCheckable(True)
        layout = row(self.back, self.caption, None, self.next_step, self.reveal, spacing=8)
        layout.setContentsMargins(4, 3, 4, 3)
        self.setLayout(layout)
        self.hide()
        model.changed.connect(self.refresh)

    def refresh(self) -> None:
        spot, link = self._model.spot, hand_link_of(self._model.services.history.study.entry)
        self.setVisible(link is not None)
        if link is None:
            return
        self.caption.setText(link.caption)
        steps = len(self._steps())
        self.next_step.setText(f"Narrow next ({steps} left)" if steps else "Decide ›")
        can_hide, can_reveal = (_revealed(spot, wanted, link) != spot for wanted in (False, True))
        self.reveal.setEnabled(can_hide or can_reveal)
        self.reveal.setChecked(can_hide)

    def _steps(self) -> list[tuple[int, int]]:
        return replace(self._model.spot, street=None).unnarrowed_steps()

    def _go_back(self) -> None:
        self._model.services.navigate(hand_link_of(self._model.services.history.study.entry))

    def _reveal(self) -> None:
        if link := hand_link_of(self._model.services.history.study.entry):
            spot = _revealed(self._model.spot, self.reveal.isChecked(), link)
            self._model.edit(spot, "reveal or hide cards")

    def _open_step(self) -> None:
        model = self._model
        if steps := self._steps():
            seat, street = min(steps, key=lambda step: step[1])
            model.select(seat)
            model.view_street(street)
            model.services.navigate(ShowSpot("narrow"))
            return
        hero, *others = model.spot.seats
        model.view_street(model.spot.last_street)
        is_facing = any(seat.bet > hero.bet for seat in others)
        model.services.navigate(ShowSpot("decide", "call" if is_facing else "bet"))


def _revealed(spot: Spot, is_wanted: bool, link: HandLink) -> Spot:
    from engine.histories import revealed  # late, so that launch is sooner

    return revealed(spot, is_wanted, link.shown)
