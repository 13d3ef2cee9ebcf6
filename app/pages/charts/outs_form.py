"""What the outs calculator is asked."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLayout

from app.shell.glossary import explain
from app.shell.history import History
from app.shell.page_inputs import PageInputs
from app.widgets.controls import Label, Panel, Slider, Switch, button, column, paragraph, row, title
from app.widgets.count_field import CountField
from engine.errors import InputError
from engine.poker.next_cards import UNSEEN, outs_odds

USUAL_MOST = 21  # the most that a hold'em draw is said to have

_STREETS = tuple(UNSEEN)
_MOST_OUTS = max(UNSEEN.values())
_COMMON_DRAWS = (
    *(("Pair to a set", 2), ("Gutshot", 4), ("Two overcards", 6), ("Open-ended", 8)),
    *(("Flush draw", 9), ("Flush + gutshot", 12), ("Flush + pair", 14), ("Flush + open", 15)),
)


class _Inputs(msgspec.Struct, frozen=True):
    outs_street: Literal["flop", "turn"] = "flop"
    outs: Annotated[float, msgspec.Meta(ge=0, le=_MOST_OUTS)] = 9
    tainted_outs: Annotated[float, msgspec.Meta(ge=0, le=_MOST_OUTS)] = 0
    tainted_worth: Annotated[int, msgspec.Meta(ge=0, le=100)] = 50  # percent


@dataclass(frozen=True)
class OutsQuestion:
    street: str
    outs: float
    tainted: float  # among the outs
    worth: float  # of a tainted out, from 0 to 1

    @property
    def counted(self) -> float:
        return self.outs - self.tainted * (1 - self.worth)


class OutsForm(Panel):
    changed = Signal()

    def __init__(self, history: History) -> None:
        super().__init__()
        self._inputs = inputs = PageInputs(history, "charts", _Inputs, self)
        self.question: OutsQuestion | None = None  # None while an entry is refused
        self.street = Switch("Street", [(f"On the {each}", explain("unseen_cards")) for each in _STREETS])
        self.outs = self._field("Outs", "outs", explain("outs_count"))
        self.tainted = self._field("Tainted outs", "tainted_outs", explain("tainted_count"))
        self.remarks = {field: paragraph() for field in (self.outs, self.tainted)}
        self.worth = Slider("Tainted outs count", explain("tainted_count"), low=0, high=100)
        self.draws = [
            button(f"{name} · {outs}", f"Enter {outs} outs.", partial(self.set_outs, outs))
            for name, outs in _COMMON_DRAWS
        ]
        fields = column(
            self._line("Outs", self.outs), self._line("Tainted", self.tainted), self.worth, spacing=3
        )
        self.fill(row(title("Your draw"), None, self.street), fields, self._draw_grid(), spacing=8)
        self.street.chosen.connect(lambda index: inputs.edit("Change street", outs_street=_STREETS[index]))
        self.worth.moved.connect(
            lambda value, drag: inputs.edit("Change a tainted out's worth", tainted_worth=value, gesture=drag)
        )
        inputs.changed.connect(self._follow)
        for field in self.remarks:
            field.error_changed.connect(self._refresh)
        self._follow()

    @property
    def street_name(self) -> str:
        return _STREETS[self.street.index]

    def set_outs(self, outs: float) -> None:
        self.outs.clearFocus()  # so that a refused entry is replaced, even by the count that stands
        self._inputs.edit("Change outs", outs=outs)
        self._follow()

    def _field(self, name: str, key: str, tip: str) -> CountField:
        def store(count: float | None, gesture: object) -> None:
            self._inputs.edit(f"Change {name.lower()}", gesture=gesture, **{key: count or 0})

        return CountField(name, store, tip, highest=_MOST_OUTS, blank="0", fractional=True)

    def _line(self, caption: str, field: CountField) -> QLayout:
        name = Label(caption, tone="muted", tip=field.toolTip())
        name.setFixedWidth(48)
        self.remarks[field].setFixedHeight(30)
        layout = row(name, field, self.remarks[field], spacing=8)
        layout.setStretch(2, 1)
        return layout

    def _draw_grid(self) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, each in enumerate(self.draws):
            grid.addWidget(each, *divmod(index, 2))
        return grid

    def _follow(self) -> None:
        self.outs.show_count(self._inputs.value.outs)
        self.tainted.show_count(self._inputs.value.tainted_outs)
        self._refresh()

    def _refresh(self) -> None:
        given = self._inputs.value
        street, outs, tainted, worth = given.outs_street, given.outs, given.tainted_outs, given.tainted_worth
        self.street.set_index(_STREETS.index(street))
        self.worth.show_value(worth, f"{worth}%")
        excess = f"Tainted outs must lie between 0 and your {outs:g}, not {tainted:g}." * (tainted > outs)
        lines = (
            (self.outs, _misfit(outs, street), f"of the {UNSEEN[street]} unseen cards"),
            (self.tainted, excess, "of those outs may still lose"),
        )
        self.question = OutsQuestion(street, outs, tainted, worth / 100)
        for field, misfit, caption in lines:
            problem = field.error or misfit
            self.remarks[field].say(problem or caption, "bad" if problem else "muted")
            if problem:
                self.question = None
        self.changed.emit()


def _misfit(outs: float, street: str) -> str:
    """A count that was good on the flop may be too many for the turn."""
    try:
        outs_odds(outs, street=street)
    except InputError as error:
        return str(error)
    return ""
