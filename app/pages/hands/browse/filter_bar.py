"""The filters, which apply to the list, the results and the opponents alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStringListModel, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QLineEdit,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from app.pages.hands.browse.filter_text import read_cards, read_date, read_player, read_pot
from app.pages.hands.browse.wording import sitting_name
from app.pages.hands.context import HandsContext
from app.shell.computation import Computation
from app.shell.glossary import explain, plain_tooltip
from app.widgets.controls import ElidedLabel, button, row, set_style_property
from engine.errors import InputError
from engine.histories.store import POSITIONS, HandFilter, Store
from engine.work import ChunkMap, Update, Work

_TYPING_PAUSE = 350  # milliseconds
_LONGEST_TEXT = 20_000  # characters
_WIDTHS = (  # least pixels; spare room is shared in proportion
    *(("sitting", 130), ("player", 90), ("position", 84), ("stakes", 100), ("since", 84), ("until", 84)),
    *(("cards", 80), ("min_pot_bb", 64), ("max_pot_bb", 64), ("tag", 80), ("notes", 66)),
)
_BOUNDS = (
    ("since", "until", "The last day comes before the first."),
    ("min_pot_bb", "max_pot_bb", "The largest pot is below the smallest."),
)

Options = Sequence[tuple[str, Any]]  # pairs of text and value


@dataclass(frozen=True)
class _Offer:
    players: tuple[str, ...]
    spellings: dict[str, list[str]]
    menus: dict[str, Options]


@dataclass(frozen=True)
class _OfferRequest:
    database: Path
    revision: int
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[_Offer]:
        with Store(self.database) as store:
            choices, sittings = store.choices(), store.sittings()
        players = tuple(dict.fromkeys((*choices.heroes, *choices.players)))
        spellings: dict[str, list[str]] = {}
        for name in players:
            spellings.setdefault(name.casefold(), []).append(name)
        menus: dict[str, Options] = {
            "sitting": [(sitting_name(each), each.key) for each in sittings],
            "stakes": [(each, each) for each in choices.stakes],
            "tag": [(each, each) for each in choices.tags],
        }
        yield Update(_Offer(players, spellings, menus))


class _Field(QLineEdit):
    def __init__(self, name: str, term: str, read: Callable[[str], Any], blank: object) -> None:
        super().__init__(placeholderText=name, maxLength=_LONGEST_TEXT)
        self._read, self.blank = read, blank
        self.setAccessibleName(f"Filter: {name}")
        self.setToolTip(explain(term))
        self.setAcceptDrops(False)  # a dropped file is for the window

    def value(self) -> Any:
        """Raises InputError."""
        text = self.text().strip()
        return self._read(text) if text else self.blank

    def show_value(self, value: object) -> None:
        self.setText("" if value == self.blank else f"{value:g}" if isinstance(value, float) else str(value))


class _Menu(QComboBox):
    def __init__(self, name: str, term: str, blank: object, options: Options = ()) -> None:
        super().__init__()
        self._first, self._options = (name, blank), options
        self.setAccessibleName(f"Filter: {name}")
        self.setToolTip(explain(term))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setStyleSheet("combobox-popup: 0;")  # a scrolling list, however many sittings there are
        self.setMaxVisibleItems(20)
        self._listed: Options = ()
        self.show_value(blank)

    def value(self) -> Any:
        return self._listed[self.currentIndex()][1]

    def offer(self, options: Options) -> None:
        self._options = options
        self.show_value(self.value())

    def show_value(self, value: object) -> None:
        """A value that is no longer on offer stays listed while it is in force."""
        listed = [self._first, *self._options]
        if all(each != value for _, each in listed):
            listed.append((value if isinstance(value, str) else "One sitting", value))
        if listed != self._listed:
            self._listed = listed
            self.clear()
            self.addItems([text for text, _ in listed])
        self.setCurrentIndex([each for _, each in listed].index(value))

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt's, which would cut a long choice off in mid-letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        box = QStyle.ComplexControl.CC_ComboBox
        room = self.style().subControlRect(box, option, QStyle.SubControl.SC_ComboBoxEditField, self).width()
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()


class FilterBar(QWidget):
    """`message` is for the page to place. A filter that cannot be read is marked and left out."""

    def __init__(self, context: HandsContext) -> None:
        super().__init__()
        self._context = context
        self._shown = HandFilter()
        self._offer: _Offer | None = None
        self.message = ElidedLabel(tone="bad", size=11)
        self.message.setAccessibleName("Problem with a filter")
        self._build_controls()
        self._lay_out()
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._apply)
        for field in self.fields.values():
            field.textEdited.connect(lambda: self._pause.start())
            field.editingFinished.connect(self._apply)
        for menu in self.menus.values():
            menu.activated.connect(self._apply)
        self._offers: Computation[_Offer] = Computation(context.services.jobs, self)
        self._offers.changed.connect(self._take_offer)
        context.changed.connect(self._follow)
        self._follow()

    def clear(self) -> None:
        self._show(HandFilter())
        self._context.apply_filter(self._shown)

    def _build_controls(self) -> None:
        self.menus = {
            "sitting": _Menu("Any sitting", "sitting", None),
            "position": _Menu("Any seat", "hand_position", "", [(each, each) for each in POSITIONS]),
            "stakes": _Menu("Any stakes", "hand_stakes", ""),
            "tag": _Menu("Any tag", "hand_tags", ""),
        }
        self.fields = {
            "player": _Field("Player", "filter_player", self._read_player, ""),
            "since": _Field("From date", "filter_dates", read_date, None),
            "until": _Field("To date", "filter_dates", partial(read_date, is_end=True), None),
            "cards": _Field("Cards", "filter_cards", read_cards, ""),
            "min_pot_bb": _Field("Pot ≥ bb", "hand_pot", read_pot, None),
            "max_pot_bb": _Field("Pot ≤ bb", "hand_pot", read_pot, None),
            "notes": _Field("In notes", "filter_notes", str, ""),
        }
        self._controls: dict[str, _Menu | _Field] = {**self.menus, **self.fields}
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.activated.connect(self._apply, Qt.ConnectionType.QueuedConnection)
        self.fields["player"].setCompleter(completer)
        self.all_in = button("All-ins", "", self._apply)
        self.all_in.setToolTip(explain("filter_all_in"))
        self.all_in.setCheckable(True)
        self.clear_all = button("Clear", "Remove every filter. (Ctrl+Shift+F)", self.clear, kind="quiet")
        self.stops = (*(self._controls[name] for name, _ in _WIDTHS), self.all_in, self.clear_all)  # of Tab

    def _lay_out(self) -> None:
        controls = self._controls
        layout = row(spacing=4)
        for name, width in _WIDTHS:
            controls[name].setMinimumWidth(width)
            controls[name].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            layout.addWidget(controls[name], width)
        layout.addWidget(self.all_in)
        layout.addWidget(self.clear_all)
        self.setLayout(layout)

    def _read_player(self, text: str) -> str:
        if self._offer is None or text == self._shown.player:
            return text
        return read_player(text, self._offer.spellings)

    def _apply(self) -> None:
        self._pause.stop()
        values = {name: menu.value() for name, menu in self.menus.items()}
        problems: dict[str, str] = {}
        for name, field in self.fields.items():
            try:
                values[name] = field.value()
            except InputError as error:
                values[name], problems[name] = field.blank, str(error)
        for low, high, problem in _BOUNDS:
            if None not in (values[low], values[high]) and values[high] < values[low]:
                values[high], problems[high] = None, problem
        self._shown = replace(self._shown, all_in=self.all_in.isChecked(), **values)
        self._mark(problems)
        self._context.apply_filter(self._shown)

    def _mark(self, problems: dict[str, str]) -> None:
        for name, field in self.fields.items():
            set_style_property(field, "invalid", name in problems)
            field.setAccessibleDescription(problems.get(name, ""))
        lines = [f"{self.fields[name].placeholderText()} is ignored. {why}" for name, why in problems.items()]
        self.message.setText("  ".join(lines))
        self.message.setToolTip(plain_tooltip("\n".join(lines)))
        self.clear_all.setEnabled(bool(problems) or self._shown != HandFilter())

    def _show(self, wanted: HandFilter) -> None:
        self._pause.stop()
        self._shown = wanted
        for name, control in self._controls.items():
            control.show_value(getattr(wanted, name))
        self.all_in.setChecked(wanted.all_in)
        self._mark({})

    def _follow(self) -> None:
        context = self._context
        if context.filter != self._shown or context.database is None:
            self._show(context.filter)
        self._offers.ask(_OfferRequest(context.database, context.revision) if context.database else None)

    def _take_offer(self) -> None:
        if (offer := self._offers.state.result) is None:
            return
        if self._offer is None or offer.players != self._offer.players:
            self._names.setStringList(offer.players)
        self._offer = offer
        for name, options in offer.menus.items():
            self.menus[name].offer(options)
        if self.message.text():  # an unknown player may have arrived
            self._apply()
