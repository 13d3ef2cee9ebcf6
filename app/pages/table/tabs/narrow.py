"""A range's made hands and draws, with the controls that say what continues."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QFocusEvent

from app.pages.table.model import TableModel
from app.pages.table.narrower import ClassRow, Narrower, as_table
from app.pages.table.street_strip import combos_on
from app.pages.table.tabs.class_lists import ClassLists
from app.pages.table.tabs.flop_chances import FlopChanceLists
from app.pages.table.tabs.tab import Tab
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Check
from app.widgets.bar_list import Figure
from app.widgets.controls import ElidedLabel, Slider, button, column, row
from app.widgets.export import Export
from app.widgets.figures import combo_count, percent
from engine.poker import DRAWS, HAND_CLASSES, ComboView, Equity, Narrowing, made_hands, take_top

_WEIGHT_STEPS = 20


class NarrowTab(Tab):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._rows: tuple[list[ClassRow], list[ClassRow]] = ([], [])
        self.summary = ElidedLabel()
        self.top = Slider("Top by equity", explain("top_slice"), low=0, high=100)
        self.weight = Slider("Weight", explain("continuing_weight"), low=1, high=_WEIGHT_STEPS)
        self.reset = button(
            "Reset", "Let every hand continue on this street.", lambda: self._narrower.set(Narrowing())
        )
        self.lists = ClassLists(
            (
                Figure("combos", 44, explain("combo")),
                Figure("share", 46, explain("class_share")),
                Figure("Hero has", 56, explain("group_equity")),
            )
        )
        self.flop_chances = FlopChanceLists(model)
        sliders = row(self.top, self.weight, spacing=10)
        sliders.setStretch(0, 3)
        sliders.setStretch(1, 2)
        layout = column(row(self.summary, None, self.reset), sliders, self.lists, self.flop_chances)
        self.setLayout(layout)

        self._narrower = narrower = Narrower(model, self)
        self._own_equity: Computation[Equity] = Computation(model.jobs, self)
        self._own_equity.changed.connect(self._show_controls)
        for which, bars in enumerate((self.lists.made, self.lists.draws)):
            bars.pointed.connect(
                lambda index, which=which: narrower.light(None if index is None else self._rows[which][index])
            )
            bars.ticked.connect(lambda index, which=which: narrower.tick(self._rows[which][index]))
            bars.crossed.connect(lambda index, which=which: narrower.cross(self._rows[which][index]))
        self.top.moved.connect(self._take_top)
        self.weight.moved.connect(self._set_weight)
        narrower.changed.connect(self._show)
        Export(
            self.lists,
            "Made hands and draws",
            model.notices,
            lambda: as_table([*self._rows[0], *self._rows[1]]),
        )
        self._show()

    def checks(self) -> Iterator[Check]:
        def combos(label: str) -> float | None:
            return next((bar.length for bar in self.lists.draws.bars if bar.label == label), None)

        # On 5♠4♠2♥, with the ace and king of spades gone, the range's flush draws are Q♠J♠ and Q♠T♠.
        yield Check("narrow", partial(combos, "Flush draw"), 2, 0)
        self._model.view_street(0)
        self._model.select(0)
        # Suited cards flop a flush on 165 of 19,600 flops, one a straight flush. Blockers add a little.
        yield Check("narrow-preflop", partial(self.flop_chances.chance, "flush"), 164 / 19_600, 5e-4)
        self._model.select(1)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not as a focus proxy, or Tab would skip the sliders.
        self.lists.made.setFocus()

    def _show(self) -> None:
        model, narrower = self._model, self._narrower
        deal, state = narrower.deal, narrower.equity.state
        self._own_equity.ask(model.request(deal, ComboView(model.selected, model.selected)))
        has_flop = len(deal.board) >= model.spot.game.streets[1].board_size
        self.lists.setVisible(has_flop)
        self.flop_chances.setVisible(not has_flop)
        self.lists.veil.follow(state)
        self._show_controls()
        if state.result is not None and has_flop:
            self._rows = (narrower.rows(made_hands(deal.game)), narrower.rows(DRAWS))
            made, draws = ([each.bar(with_share=True) for each in rows] for rows in self._rows)
            self.lists.show_bars(made, draws, model.heat_colours, boxes=narrower.is_possible)

    def _show_controls(self) -> None:
        narrower = self._narrower
        top = narrower.narrowing.top_on(narrower.deal.board)
        live = narrower.deal.live_range(self._model.selected)
        # The share that the slice is of the range now, which may have been edited since it was taken.
        share = float(live.weights[top.combos.weights > 0].sum()) / live.weight if top and live else 0
        self.top.show_value(round(100 * top.share) if top else 0, percent(share, 0) if top else "off")
        self.top.setEnabled(narrower.is_possible and self._own_equity.state.result is not None)
        weight = self._model.continuing_weight
        self.weight.show_value(round(weight * _WEIGHT_STEPS), percent(weight, 0))
        self.reset.setEnabled(bool(narrower.narrowing))
        text = self._summary()
        self.summary.say(text, "" if narrower.narrowing else "muted")
        self.summary.setToolTip(explain("narrowing", lead=f"{text} {_rules(narrower.narrowing)}"))

    def _summary(self) -> str:
        spot, seat = self._model.spot, self._model.selected
        name, narrowing = spot.seats[seat].name, self._narrower.narrowing
        if not self._narrower.is_possible:
            return f"{name} holds a known hand, which cannot be narrowed."
        if narrowing.top and not narrowing.top_on(self._narrower.deal.board):
            return "The top share was taken on another board, and is off."
        before, after = combos_on(spot, seat, spot.viewed_street)
        if not narrowing and (done := spot.seats[seat].actions_on(spot.viewed_street)):
            return f"{name} {done}. With which hands?"
        if not narrowing or not before:
            return f"All of {name}'s range continues. Choose a part."
        folds = percent(1 - after / before)
        return f"{name} continues with {combo_count(after)} of {combo_count(before)} · {folds} fold."

    def _take_top(self, step: int, drag: object) -> None:
        result, deal, top = self._own_equity.state.result, self._narrower.deal, None
        if step and result is not None and result.by_combo is not None:
            held, weight = deal.live_range(self._model.selected), self._model.continuing_weight
            top = take_top(held, result.by_combo.equities, step / 100, board=deal.board, weight=weight)
        self._narrower.set(replace(self._narrower.narrowing, top=top), drag)

    def _set_weight(self, step: int) -> None:
        self._model.continuing_weight = step / _WEIGHT_STEPS
        self._show_controls()


def _rules(narrowing: Narrowing) -> str:
    """Every tick and cross, those on tiers and on classes that this board lacks included."""
    kept = [f"{HAND_CLASSES[key].label} at {percent(weight, 0)}" for key, weight in sorted(narrowing.kept)]
    crossed = [HAND_CLASSES[key].label for key in sorted(narrowing.excluded)]
    return " ".join(
        f"{verb}: {'; '.join(rules)}." for verb, rules in (("Kept", kept), ("Excluded", crossed)) if rules
    )
