"""What the bridge views share: a form on the left, and answers that are hidden while it is at fault."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Generic

import msgspec
from PySide6.QtWidgets import QLayout, QWidget

from app.shell.glossary import explain
from app.shell.page import Check, Services
from app.shell.page_inputs import Inputs, PageInputs
from app.widgets.amount_field import AmountField, FieldErrors
from app.widgets.controls import GAP, Label, Panel, column, paragraph, row
from app.widgets.export import Export, Rows
from app.widgets.veil import Veil
from engine.decks.bridge import HAND_SIZE
from engine.errors import InputError
from engine.numbers import read_count

Item = QWidget | QLayout | None
CardCount = Annotated[int, msgspec.Meta(ge=0, le=HAND_SIZE)]

_FORM_WIDTHS = (330, 440)  # pixels, in the smallest window and in a large one
_FORM_SHARE = (2, 5)  # of the width, against the answers


class BridgeView(QWidget, Generic[Inputs]):
    """Every answer takes a few milliseconds, so it is worked out on the spot."""

    def __init__(self, services: Services, kind: type[Inputs]) -> None:
        super().__init__()
        self.inputs = PageInputs(services.history, "decks", kind, self)
        self.errors = FieldErrors()
        self.conflict = paragraph(tone="bad")  # entries that are each fine, but cannot hold together
        self.veils: list[Veil] = []
        self._notices = services.notices
        self._fields: list[tuple[AmountField, Callable[[], str]]] = []
        self._summary = ""

    def show_inputs(self) -> None:
        """Brings the controls that are not fields into line with the inputs."""

    def show_answer(self) -> str:
        """Returns the answer in one line. Raises InputError before it changes anything."""
        raise NotImplementedError

    def checks(self) -> Iterator[Check]:
        raise NotImplementedError

    def summary(self) -> str:
        return self._summary

    def field(
        self,
        key: str,
        name: str,
        tip: str,
        read: Callable[[str], object],
        write: Callable[[], str] | None = None,
    ) -> AmountField:
        """A field for the input stored as `key`."""

        def apply(text: str, visit: object) -> None:
            self.inputs.edit(_step(name), gesture=visit, **{key: read(text)})

        field = AmountField(name, apply, tip=tip)
        self.watch(field, write or (lambda: str(getattr(self.inputs.value, key))))
        return field

    def count_field(
        self, key: str, name: str, tip: str, lowest: int = 0, highest: int = HAND_SIZE
    ) -> AmountField:
        return self.field(key, name, tip, partial(read_count, name=name, lowest=lowest, highest=highest))

    def place_fields(self, west_key: str, east_key: str) -> tuple[AmountField, AmountField]:
        tip = explain("bridge_vacant_places")
        return (
            self.count_field(west_key, "West's vacant places", tip),
            self.count_field(east_key, "East's vacant places", tip),
        )

    def watch(self, field: AmountField, write: Callable[[], str]) -> None:
        self._fields.append((field, write))
        self.errors.watch(field)

    def choose(self, label: str, gesture: object = None, **changes: object) -> None:
        """An edit by a click, which replaces refused text even where it changes no input."""
        self.inputs.edit(label, gesture=gesture, **changes)
        for field, write in self._fields:
            if field.error:
                field.show_value(f"{write()} ")  # only a new value replaces the text
                field.show_value(write())

    def form(self, *items: Item) -> Panel:
        panel = Panel()
        panel.fill(*items, self.errors, self.conflict, spacing=7)
        return panel

    def answer_panel(self, name: str, rows: Callable[[], Rows], *items: Item, spacing: int = 5) -> Panel:
        body, panel = QWidget(), Panel()
        body.setLayout(column(*items, spacing=spacing))
        panel.fill(body)
        self.veils.append(Veil(body))
        Export(panel, name, self._notices, rows)
        return panel

    def lay_out(self, form: Panel, below: Panel, answers: QLayout) -> None:
        """Call it last: it shows the first answer."""
        for panel in (form, below):
            panel.setMinimumWidth(_FORM_WIDTHS[0])
            panel.setMaximumWidth(_FORM_WIDTHS[1])
        left = column(form, below, spacing=GAP)
        left.setStretch(1, 1)
        self.setLayout(beside(*zip((left, answers), _FORM_SHARE, strict=True)))
        for changed in (self.inputs.changed, self.errors.changed):
            changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        for field, write in self._fields:
            field.show_value(write())
        self.show_inputs()
        self._summary = conflict = ""
        if not self.errors.text():
            try:
                self._summary = self.show_answer()
            except InputError as error:
                conflict = str(error)
        self.conflict.setText(conflict)
        self.conflict.setVisible(bool(conflict))
        for veil in self.veils:
            if self._summary:
                veil.lift()
            else:
                veil.explain("No answer until the entry is complete and possible.")


def hint(text: str) -> Label:
    return Label(text, tone="muted", size=11)


def captioned(*pairs: tuple[str, QWidget]) -> QLayout:
    """Controls side by side, each below its caption."""
    return beside(*((column(hint(text), control, spacing=2), 1) for text, control in pairs), spacing=6)


def beside(*parts: tuple[Item, int], spacing: int = GAP) -> QLayout:
    """Each part comes with its share of the room."""
    layout = row(*(part for part, _ in parts), spacing=spacing)
    for index, (_, share) in enumerate(parts):
        layout.setStretch(index, share)
    return layout


def stacked(*parts: tuple[Item, int]) -> QLayout:
    layout = column(*(part for part, _ in parts), spacing=GAP)
    for index, (_, share) in enumerate(parts):
        layout.setStretch(index, share)
    return layout


def _step(name: str) -> str:
    return f"Change {name if name.startswith(('West', 'East')) else name[0].lower() + name[1:]}"
