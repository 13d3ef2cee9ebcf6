"""One hand against one upcard."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from app.pages.blackjack.cards import CardTab
from app.pages.blackjack.dealer_panel import DealerPanel
from app.pages.blackjack.dealing import Dealing
from app.pages.blackjack.model import BlackjackModel
from app.pages.blackjack.plays_panel import PlaysPanel, charted_play
from app.pages.blackjack.requests import DealerRequest, HandRequest, ShoeRequest
from app.pages.blackjack.wording import hand_text, play_name, signed, table_text
from app.shell.computation import Computation, ComputationGroup
from app.shell.glossary import explain
from app.shell.page import Check, Services
from app.widgets.controls import GAP, ElidedLabel, Panel, button, column, drop_down, row
from app.widgets.export import Export
from app.widgets.status_line import StatusLine
from engine.blackjack import Analysis, DealerResult, HandResult, Play, value_name

_NOT_SEEN = "The hand and upcard are dealt from the cards left. Do not mark them as seen too."
_AFTER_SPLIT = "The first card is the one split. Mark your other hands' cards as seen."


class HandTab(CardTab):
    def __init__(self, services: Services, model: BlackjackModel) -> None:
        super().__init__()
        self._model = model
        self.dealing, self.plays, self.dealer = Dealing(model, self), PlaysPanel(), DealerPanel()
        self.message = ElidedLabel(size=11)
        self.split = drop_down("Whether the hand was split", explain("split_hand"))
        self.split.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a card typed next is dealt
        self.split.activated.connect(lambda index: model.set_hands(index + 1))
        self.clear = button("Clear", "Put these cards back in the shoe. (Delete)", self.dealing.clear)
        self.discard = button(
            "Move to cards seen",
            "End the round: the hand and the upcard join the cards seen. (Enter)",
            self.dealing.discard,
            kind="primary",
        )
        self.status = StatusLine()
        self._lay_out()
        Export(self.plays.content, "Plays", services.notices, self.plays.plays.rows)
        Export(self.dealer.content, "Dealer's final totals", services.notices, self.dealer.chart.rows)

        self._hand: Computation[HandResult] = Computation(services.jobs, self)
        self._totals: Computation[DealerResult] = Computation(services.jobs, self)
        self._chart: Computation[Analysis] = Computation(services.jobs, self)
        self._computations = ComputationGroup(self, self._hand, self._totals, self._chart)
        self._computations.changed.connect(self._show)
        self.dealing.remarked.connect(self._show_message)
        model.changed.connect(self._ask)
        self._ask()

    def take_key(self, event: QKeyEvent) -> bool:
        return self.dealing.take_key(event)

    def summary(self) -> str:
        result, model = self._hand.state.result, self._model
        if result is None or model.upcard is None:
            return ""
        spot = f"{hand_text(model.hand, model.hands)} against {value_name(model.upcard)}"
        return f"{spot}: {play_name(result.best)}, EV {signed(result.ev[result.best])}"

    def checks(self) -> Iterator[Check]:
        def hitting() -> float | None:
            return result.ev[Play.HIT] if (result := self.plays.plays.result) else None

        yield Check("hand", hitting, -0.534675562453, 1e-9)  # by Eric Farmer's analyser

    def _lay_out(self) -> None:
        bar = Panel()
        bar.fill(row(self.message, None, self.split, self.clear, self.discard)).setContentsMargins(
            10, 5, 10, 5
        )
        grid = QGridLayout()
        grid.setSpacing(GAP)
        grid.addWidget(self.dealing.player, 0, 0)
        grid.addWidget(self.dealing.dealer, 0, 1)
        grid.addWidget(bar, 1, 0, 1, 2)
        for place, (answer, stretch) in enumerate(((self.plays, 8), (self.dealer, 5))):
            grid.addWidget(answer, 2, place)
            grid.setColumnStretch(place, stretch)
        grid.setRowStretch(0, 1)
        grid.setRowStretch(2, 2)
        self.setLayout(column(grid, self.status, spacing=3))

    def _ask(self) -> None:
        model = self._model
        rules, shoe, hand, upcard, hands = model.rules, model.remaining, model.hand, model.upcard, model.hands
        self._offer_splits()
        with self._computations.asking():
            if shoe is None or upcard is None:
                self._hand.ask(None)
                self._totals.ask(None)
            else:
                self._hand.ask(HandRequest(rules, shoe, hand, upcard, hands) if len(hand) > 1 else None)
                self._totals.ask(DealerRequest(rules, shoe, hand, upcard))
            self._chart.ask(None if shoe is None else ShoeRequest(rules, shoe))

    def _offer_splits(self) -> None:
        """A number that the rules no longer allow stays on offer, and the plays say why it has no answer."""
        most = max(self._model.rules.max_hands, self._model.hands)
        if self.split.count() != most:
            self.split.clear()
            self.split.addItems(["Not split", *(f"Split, 1 of {hands}" for hands in range(2, most + 1))])
        self.split.setCurrentIndex(self._model.hands - 1)
        self.split.setEnabled(most > 1)

    def _show(self) -> None:
        model, state = self._model, self._hand.state
        if state.result and isinstance(asked := self._hand.request, HandRequest):
            chart = self._chart.state.result if asked.hands == 1 else None
            self.plays.show_result(state.result, asked, charted_play(chart, asked.hand, asked.upcard))
        if self._totals.state.result:
            self.dealer.show_result(self._totals.state.result, model.rules, model.hand, model.hands)
        if self._hand.request is None:
            self.plays.veil.explain(model.error or self._what_is_missing())
        else:
            self.plays.veil.follow(state)
        if self._totals.request is None:
            self.dealer.veil.explain("No dealer's totals" if model.error else "Pick the dealer's upcard.")
        else:
            self.dealer.veil.follow(self._totals.state)
        table = table_text(model.rules, model.starting_shoe, len(model.seen))
        if cause := model.error or state.error:
            self.status.say(cause, "bad")
        elif state.result:
            self.status.say(f"Exact · {table}", "good", tip=explain("exact"))
        else:
            self.status.say(table, "muted")
        self._show_message()

    def _what_is_missing(self) -> str:
        if len(self._model.hand) > 1:
            return "Click or type the dealer's upcard."
        return "Click your two cards and the upcard, or type them in that order: T6T."

    def _show_message(self) -> None:
        cause = self.dealing.complaint
        self.message.say(
            cause or (_AFTER_SPLIT if self._model.hands > 1 else _NOT_SEEN), "bad" if cause else "muted"
        )
        self.message.setToolTip(explain("cards_seen", lead=cause))
        self.clear.setEnabled(bool(self._model.dealt))
        self.discard.setEnabled(bool(self._model.dealt) and not self.dealing.is_mistyped)
