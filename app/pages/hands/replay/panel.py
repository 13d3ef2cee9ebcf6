"""The replayer: the table, its controls, the actions with their prices, and equity by street."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.pages.hands.context import HandsContext
from app.pages.hands.replay.equities import ReplayEquities
from app.pages.hands.replay.felt import Felt, Scene
from app.pages.hands.replay.loading import Loaded, LoadRequest
from app.pages.hands.replay.review_bar import ReviewBar
from app.pages.hands.replay.review_wording import mark
from app.pages.hands.replay.reviews import Reviews
from app.pages.hands.replay.stepper import Stepper
from app.pages.hands.replay.studier import Studier
from app.pages.hands.replay.wording import (
    action_columns,
    action_rows,
    equity_caption,
    ev_text,
    heading,
    in_big_blinds,
    price_line,
    street_facts,
)
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.navigation import TournamentSpot
from app.shell.page import Check
from app.widgets.controls import ElidedLabel, Panel, Switch, button, column, paragraph, row, title
from app.widgets.data_table import DataTable
from app.widgets.export import Export
from app.widgets.facts import Facts
from app.widgets.figures import percent
from app.widgets.veil import Veil
from engine.errors import InputError
from engine.histories import format_money, tournament_of
from engine.histories.store import HandKey

_SIDE_WIDTH = 232  # pixels


class ReplayPanel(Panel):
    def __init__(self, context: HandsContext) -> None:
        super().__init__()
        self._context = context
        self.loaded: Loaded | None = None
        self.frame = 0
        self._studier = Studier(context, self)
        self._build_controls()
        self._lay_out()
        self._loading: Computation[Loaded] = Computation(context.services.jobs, self)
        self._loading.changed.connect(self._take_hand)
        self.equities = ReplayEquities(context.services.jobs, self)
        self.equities.changed.connect(self._show)
        self.reviews = Reviews(context.services.jobs, self._studier, self)
        self.reviews.changed.connect(self._show)
        self._studier.edited.connect(self._follow_edit)
        self.show_hand(None)

    @property
    def is_in_use(self) -> bool:
        """The user has stepped into the hand, or the keyboard is here."""
        return self.frame > 0 or self.isAncestorOf(self.window().focusWidget())

    def show_hand(self, key: HandKey | None, frame: int = 0) -> None:
        self.stepper.pause()
        self.frame, database = frame, self._context.database
        self._loading.ask(LoadRequest(database, key) if key and database else None)
        if self._loading.request is None:
            self.loaded = None
            self.veil.explain("Choose a hand to replay it.")

    def step(self, by: int) -> None:
        self.go_to(self.frame + by)

    def go_to(self, frame: int) -> None:
        if (loaded := self.loaded) is None:
            return
        self.frame = min(max(frame, 0), len(loaded.frames) - 1)
        self.stepper.show_place(self.frame, len(loaded.frames) - 1)
        self.reviews.ask(loaded)
        self.equities.ask(
            loaded, self.frame, partial(self._studier.moment, loaded), reveal=self.show_cards.isChecked()
        )

    def study(self) -> None:
        if self.loaded is not None:
            self._studier.study(self.loaded, self.frame, reveal=self.show_cards.isChecked())

    def open_numbers(self) -> None:
        if self.loaded is not None and (review := self.reviews.at(self.frame)):
            plan = review.plan if review.decision.is_modelled else None
            self._studier.show_numbers(self.loaded, review.frame - 1, review.decision.spot, plan)

    def open_tournament(self) -> None:
        if self.loaded is None:
            return
        try:
            spot = TournamentSpot(*tournament_of(self.loaded.hand), asks_for_field=True)
        except InputError as error:
            self._context.services.notices.post(str(error))
        else:
            self._context.services.navigate(spot)

    def checks(self) -> Iterator[Check]:
        def pot_less_the_sites() -> float | None:
            self.go_to(10**6)
            scene = self.felt.scene
            return float(scene.frame.middle - scene.hand.pot) if scene else None

        yield Check("replay", pot_less_the_sites, 0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if event.key() in steps:
            self.step(steps[event.key()])
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.go_to(self.frame)  # the ranges may have been edited on the Table

    def _build_controls(self) -> None:
        self.heading = title()
        self.unit = Switch("Amounts in", (("Money", explain("unit")), ("bb", explain("big_blinds"))))
        self.unit.chosen.connect(self._show)
        self.show_cards = button(
            "Show cards", "Show the opponents' known cards, and use them for equity.", lambda: self.step(0)
        )
        self.show_cards.setCheckable(True)
        self.to_tournament = button(
            "ICM", "Open the Tournament page with these stacks, blinds and antes.", self.open_tournament
        )
        self.felt, self.review = Felt(), ReviewBar(self.open_numbers)
        self.stepper = Stepper()
        self.stepper.wanted.connect(self.go_to)
        self.price = ElidedLabel(tip=explain("replay_price"))
        self.study_button = button(
            "Study this moment",
            "Open the Table with these cards, chips and ranges.",
            self.study,
            kind="primary",
        )
        self.action_list = DataTable("Actions", action_columns(), row_height=18, is_sortable=False)
        self.action_list.pointed.connect(lambda record: self.go_to(record[0]))
        self.streets = Facts(per_row=2)
        self.caption = paragraph(tip=explain("replay_equity"))

    def _lay_out(self) -> None:
        side = QWidget()
        side.setFixedWidth(_SIDE_WIDTH)
        side.setLayout(
            column(
                ElidedLabel("Equity by street", bold=True, tip=explain("replay_equity")),
                self.streets,
                self.caption,
                None,
            )
        )
        controls = row(self.stepper, self.price, None, self.to_tournament, self.study_button, spacing=4)
        lower = QWidget()
        lower.setLayout(row(self.action_list, side, spacing=12))
        lower.setMinimumHeight(160)
        body = QWidget()
        upper = QWidget()
        upper.setLayout(table := column(self.felt, self.review))
        table.setStretch(0, 1)
        # A label takes its room from the table, so that the controls stay under the mouse.
        upper.setMinimumSize(480, 256)
        upper.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = column(row(self.heading, None, self.unit, self.show_cards), upper, controls, lower)
        layout.setStretch(1, 7)
        layout.setStretch(3, 4)
        body.setLayout(layout)
        self.fill(body)
        self.veil = Veil(body)
        Export(body, "Replay", self._context.services.notices, self.action_list.rows)

    def _take_hand(self) -> None:
        self.loaded = self._loading.state.result
        self.veil.follow(self._loading.state)
        self.go_to(self.frame)

    def _follow_edit(self) -> None:
        if self.isVisible():  # as when one is undone from this page
            self.go_to(self.frame)

    def _show(self) -> None:
        if (loaded := self.loaded) is None:
            return
        money = partial(in_big_blinds, loaded.hand) if self.unit.index else format_money
        frame, now = loaded.frames[self.frame], self.equities.now
        shares = {
            player: "≈" * bool(found.margin) + percent(found.equity, 0)
            for player, found in now.by_player().items()
        }
        self.heading.setText(heading(loaded.hand))
        self.felt.show_scene(
            Scene(loaded.hand, frame, loaded.focus, self.show_cards.isChecked(), shares, money)
        )
        self.price.setText(price_line(loaded.hand, frame, money))
        marks = {index: mark(review) for index, review in self.reviews.by_frame().items()}
        self.action_list.show_rows([(*each, marks.get(each[0])) for each in action_rows(loaded, money)])
        self.review.show_review(self.reviews.at(self.frame), loaded.hand, partial(ev_text, money))
        self.action_list.mark(self.frame)
        self.streets.show_facts(street_facts(loaded, self.equities))
        self.caption.setText(equity_caption(loaded, self.equities, reveal=self.show_cards.isChecked()))
        self.unit.buttons[0].setText("Money" if loaded.hand.tournament is None else "Chips")
        self.to_tournament.setVisible(loaded.hand.tournament is not None)
        self.study_button.setEnabled(now.moment is not None or self.frame in marks)
