"""The kind of mulligan, and the rule for keeping a hand."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from app.pages.decks.questions.cards_button import CardsButton
from app.pages.decks.questions.condition_box import ConditionBox
from app.pages.decks.questions.controls import Choice, holder, word
from app.pages.decks.questions.examples import usual_london, usual_redraw, usual_replace
from app.pages.decks.questions.model import QuestionModel
from app.shell.glossary import explain
from app.widgets.amount_field import FieldErrors
from app.widgets.controls import column, row
from app.widgets.count_field import CountField
from engine.decks.lists import Decklist
from engine.decks.questions import London, Mulligan, Redraw, Replace

_KINDS = (
    ("None", None),
    ("London (Magic)", London),
    ("Redraw (Pokémon)", Redraw),
    ("Replace (Hearthstone)", Replace),
)
_FREE = (("none is free", False), ("the first is free", True))
_USUAL: dict[type, Callable[[Decklist], Mulligan]] = {
    London: usual_london,
    Redraw: usual_redraw,
    Replace: usual_replace,
}


class MulliganForm(QWidget):
    def __init__(self, model: QuestionModel) -> None:
        super().__init__()
        self._model = model
        tip, london_tip = explain("deck_mulligan"), explain("london_bottom")
        self.kind = Choice("Mulligan", _KINDS, tip)
        self.most = CountField(
            "The most mulligans", lambda most, gesture: self._change(gesture, most=most), tip
        )
        self.free = Choice("Whether the first mulligan is free", _FREE, explain("free_mulligan"))
        self.lands, self.kept = CardsButton("The lands"), CardsButton("The cards to keep")
        self.lands_kept = CountField(
            "The lands to keep", lambda lands, gesture: self._change(gesture, lands_kept=lands), london_tip
        )
        self.keep = ConditionBox("Keep", has_places=False, is_required=True)
        self._limit = holder(row(word("at most", tip), self.most, word("times", tip), self.free, spacing=4))
        self._replacing = holder(row(word("all but", tip), self.kept, spacing=4))
        self._bottom = holder(
            row(
                word("To the bottom go", london_tip),
                self.lands,
                word("beyond", london_tip),
                self.lands_kept,
                word("and then other cards", london_tip),
                None,
                spacing=4,
            )
        )
        self.errors = FieldErrors(self.most, self.lands_kept)
        heading = row(word("Mulligan", tip), self.kind, self._limit, self._replacing, None, spacing=4)
        self.setLayout(column(heading, self.keep, self._bottom, self.errors, spacing=4))
        self.kind.chosen.connect(self._set_kind)
        self.free.chosen.connect(lambda is_free: self._change(first_is_free=is_free))
        self.lands.chosen.connect(lambda cards: self._change(lands=cards))
        self.kept.chosen.connect(lambda cards: self._change(keep=cards))
        self.keep.edited.connect(lambda keep, gesture: self._change(gesture, keep=keep))
        model.changed.connect(self._show)
        self._show()

    def _set_kind(self, kind: type | None) -> None:
        if type(self._model.dealing.mulligan) is not kind:
            self._model.edit_rules(mulligan=None if kind is None else _USUAL[kind](self._model.deck))

    def _change(self, gesture: object = None, **changes: Any) -> None:
        if (mulligan := self._model.dealing.mulligan) is not None:
            self._model.edit_rules(gesture=gesture, mulligan=replace(mulligan, **changes))

    def _show(self) -> None:
        deck, mulligan = self._model.deck, self._model.dealing.mulligan
        self.kind.show_value(None if mulligan is None else type(mulligan))
        self.keep.setVisible(isinstance(mulligan, London | Redraw))
        self._replacing.setVisible(isinstance(mulligan, Replace))
        for widget in (self._limit, self._bottom):
            widget.setVisible(isinstance(mulligan, London))
        if isinstance(mulligan, Replace):
            self.kept.show_cards(deck, mulligan.keep)
        elif mulligan is not None:
            self.keep.show_condition(deck, mulligan.keep)
        london = mulligan if isinstance(mulligan, London) else usual_london(deck)
        self.most.show_count(london.most)
        self.free.show_value(london.first_is_free)
        self.lands.show_cards(deck, london.lands)
        self.lands_kept.show_count(london.lands_kept)
