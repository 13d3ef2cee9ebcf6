"""The Draw page: the hand and what it plays against, the holds, and what the chosen one becomes."""

from collections.abc import Iterator
from math import comb
from typing import Any

from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QStackedWidget

from app.pages.draw.final_bars import FinalBars
from app.pages.draw.hand_panel import HandPanel
from app.pages.draw.hold_list import HoldList
from app.pages.draw.model import DrawModel
from app.pages.draw.opponent_form import OpponentForm
from app.pages.draw.pay_editor import PayEditor
from app.pages.draw.requests import PayHoldsRequest, ReturnRequest, ShowdownRequest
from app.pages.draw.return_panel import ReturnPanel
from app.pages.draw.wording import play_text, value_text
from app.shell.computation import Computation, ComputationGroup
from app.shell.glossary import explain
from app.shell.menus import add_action
from app.shell.page import Check, Page, Services
from app.widgets.controls import GAP, Panel, Switch, button, column, row, title
from app.widgets.export import Export
from app.widgets.figures import counted, percent
from app.widgets.status_line import StatusLine
from app.widgets.tab_order import follow_layout
from engine.poker.draw import HAND_SIZE, POTS, Hold, PayReturn, Showdown, describe_opponent

_LEFT_WIDTH = 320  # pixels


class DrawPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.model = DrawModel(services.history, self)
        self.hand = HandPanel(self.model)
        modes = [("Pay table", explain("pay_table")), ("Showdown", explain("draw_equity"))]
        self.mode = Switch("Play against", modes)
        self.pays, self.opponent = PayEditor(self.model, services.notices), OpponentForm(self.model)
        self.holds, self.returns = HoldList(), ReturnPanel()
        self.finals = FinalBars("Your final hand", "final_hand", is_hero=True)
        self.their_finals = FinalBars("Their final hand", "opponent_draw", is_hero=False)
        self.again = button("Start again", "Finish what was stopped.", kind="quiet")
        self.status, self._refusal = StatusLine(self.again), ""
        self._forms, self._overviews = QStackedWidget(), QStackedWidget()
        self._lay_out()
        for view, name in (
            *((self.holds, "Holds"), (self.finals, "Your final hand")),
            *((self.returns, "Pay table return"), (self.their_finals, "Their final hand")),
        ):
            Export(view, name, services.notices, view.rows)

        self._paid: Computation[tuple[Hold, ...]] = Computation(services.jobs, self)
        self._shown_down: Computation[Showdown] = Computation(services.jobs, self)
        self._returned: Computation[PayReturn] = Computation(services.jobs, self)
        self._computations = ComputationGroup(self, self._paid, self._shown_down, self._returned)
        self._computations.changed.connect(self._show)
        self.again.clicked.connect(self._computations.restart)
        self._menu = self._make_menu()
        self.mode.chosen.connect(self._set_mode)
        self.holds.chosen_changed.connect(self._show_chosen)
        self.hand.refused.connect(self._refuse)
        self.status.cancelled.connect(self._computations.stop)
        self.model.changed.connect(self._ask)
        self._ask()

    def menu(self) -> QMenu:
        return self._menu

    def summary(self) -> str:
        if self.holds.veil.is_down or not self.holds.holds:
            return ""
        best, inputs = self.holds.holds[0], self.model.inputs
        return f"{play_text(best, inputs.deck)}: {value_text(best.value, is_showdown=inputs.is_showdown)}"

    def view_keys(self) -> tuple[str, ...]:
        return ("showdown" if self.mode.index else "pay_table",)

    def checks(self) -> Iterator[Check]:
        def overall() -> float | None:
            return float(self.returns.result.value) if self.returns.result else None

        def trips() -> float | None:
            return None if (hold := self.holds.chosen) is None else hold.finals["three_of_a_kind"]

        self._set_mode(0)
        yield Check("pay-table", lambda: float(self.holds.holds[0].value), 1661 / 1081, 1e-12)
        yield Check("return", overall, 0.995439, 1e-6)  # as the books print it
        self._set_mode(1)
        # A third jack, and two of the other 45 cards that are no pair: nine ranks of four and three of three.
        yield Check("showdown", trips, 2 * (comb(45, 2) - 9 * 6 - 3 * 3), 0)
        self._set_mode(0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.hand.deck.setFocus()  # not as a focus proxy, or Tab would skip all before the deck

    def focusNextPrevChild(self, forward: bool) -> bool:
        follow_layout(self)  # at each key, as the pay table's lines come and go
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().strip() and event.text().isprintable():
            self.hand.field.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        for stack, views in (
            (self._forms, (self.pays, self.opponent)),
            (self._overviews, (self.returns, self.their_finals)),
        ):
            for view in views:
                stack.addWidget(view)
        against = Panel()
        against.fill(row(title("Against"), None, self.mode), self._forms, spacing=6)
        for panel in (self.hand, against):
            panel.setFixedWidth(_LEFT_WIDTH)
        left, right = (
            column(self.hand, against, spacing=GAP),
            column(self.finals, self._overviews, spacing=GAP),
        )
        body = row(left, self.holds, right, spacing=GAP)
        for box, stretches in ((left, (0, 1)), (right, (6, 7)), (body, (0, 10, 9))):
            for index, stretch in enumerate(stretches):
                box.setStretch(index, stretch)
        layout = column(body, self.status, spacing=3)
        layout.setContentsMargins(GAP, GAP, GAP, 3)
        self.setLayout(layout)

    def _make_menu(self) -> QMenu:
        menu = QMenu("&Draw", self)
        add_action(menu, "&Deal a hand", self.model.deal_random, "Ctrl+D")
        add_action(menu, "&Clear the hand", self.model.clear)
        add_action(menu, "&Edit the deck…", self.hand.edit_deck)
        add_action(menu, "&Stop", self._computations.stop, "Esc")
        return menu

    def _set_mode(self, index: int) -> None:
        self.model.edit("change what the hand plays against", is_showdown=bool(index))

    def _refuse(self, cause: str) -> None:
        self._refusal = cause
        self._show_status()

    def _ask(self) -> None:
        inputs, hand = self.model.inputs, self.model.inputs.hand
        for view in (self._forms, self._overviews):
            view.setCurrentIndex(inputs.is_showdown)
        self.mode.set_index(inputs.is_showdown)
        is_dealt = len(hand) == HAND_SIZE
        showdown = ShowdownRequest(inputs.deck, hand, inputs.pot, inputs.opponent_draws)
        with self._computations.asking():
            self._paid.ask(
                PayHoldsRequest(inputs.pay_table, hand) if is_dealt and not inputs.is_showdown else None
            )
            self._shown_down.ask(showdown if is_dealt and inputs.is_showdown else None)
            self._returned.ask(None if inputs.is_showdown else ReturnRequest(inputs.pay_table))

    @property
    def _ranking(self) -> Computation[Any]:
        return self._shown_down if self.model.inputs.is_showdown else self._paid

    def _show(self) -> None:
        inputs = self.model.inputs
        if showdown := self._shown_down.state.result:
            self.holds.show_holds(showdown.holds, inputs)
            model = describe_opponent(POTS[inputs.pot], inputs.opponent_draws)
            note = f"{model} That is their play on {percent(showdown.opponent_share)} of deals."
            self.their_finals.show_chances("Their final hand", showdown.opponent_finals, note)
        elif holds := self._paid.state.result:
            self.holds.show_holds(holds, inputs)
        for view in (self.holds, self.finals, self.their_finals):
            if missing := HAND_SIZE - len(inputs.hand):
                view.veil.explain(f"Pick or type {counted(missing, 'more card')}, or press Deal.")
            else:
                view.veil.follow(self._ranking.state)
        self.returns.show_return(self._returned.state.result)
        self.returns.veil.follow(self._returned.state)
        self._show_status()

    def _show_chosen(self) -> None:
        if (hold := self.holds.chosen) is None or self._ranking.state.result is None:
            return
        deck = self.model.inputs.deck
        note = f"{counted(hold.draws, 'draw')} from the {len(deck) - HAND_SIZE} cards that you have not seen."
        chances = {key: hold.chance(key) for key in hold.finals}
        self.finals.show_chances(play_text(hold, deck), chances, note if hold.draws > 1 else "")

    def _show_status(self) -> None:
        inputs, state = self.model.inputs, self._ranking.state
        deck = f"{inputs.deck.name}, {len(inputs.deck)} cards"
        if cause := self._refusal or state.error:
            self.status.say(cause, "bad")
        elif lost := inputs.lost_cards:
            self.status.say(f"The {inputs.deck.name} has no card for {', '.join(lost)}.", "warning")
        elif state.result is None:
            self.status.say("Working…" if state.running else "No answer yet", "muted")
        elif inputs.is_showdown:
            self.status.say(
                f"Exact, if the opponent follows the rule · {deck}", "good", tip=explain("opponent_draw")
            )
        else:
            self.status.say(
                f"Exact · pay per coin bet, stake included · {deck}", "good", tip=explain("hold_ev")
            )
        self.again.setVisible(any(each.state.stopped for each in self._computations.members))
        self.status.show_progress(
            next((each.state for each in self._computations.members if each.state.running), None)
        )
