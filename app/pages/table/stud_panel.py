"""The Table's middle column in stud games: final hands, live cards and the bring-in."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import Annotated

import msgspec
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from app.pages.table.model import TableModel
from app.pages.table.requests import HERO
from app.pages.table.stud_charts import DoorMap, LiveCards, rank_order
from app.pages.table.stud_survey import StudRequest, StudSurvey
from app.shell.computation import Computation
from app.shell.glossary import explain, plain_tooltip
from app.widgets.controls import ElidedLabel, Panel, Slider, Switch, column, paragraph, row, title
from app.widgets.data_table import Column, DataTable, Record
from app.widgets.export import Export
from app.widgets.facts import Fact, Facts
from app.widgets.figures import percent, points
from app.widgets.painting import LEFT
from app.widgets.veil import Veil
from engine.cards import RANK_NAMES, format_cards
from engine.poker import Order
from engine.poker.stud import NO_LOW, FinalHands

_KEY = "stud"
_RUNS_OUT = "The deck runs out: seventh street is one card that all players share."
_MOST_PLAYERS = 8
_MOST_ROOMY_SEATS = 5  # with more, a column has no room for the percent sign
_MOST_SEATS_WITH_TENTHS = 6
_SLIDER_WIDTH, _HAND_WIDTH, _SEATS_WIDTH, _HERO_WIDTH = 210, 100, 268, 42  # pixels
_DOOR_ROWS_PER_PANEL = 36


class StudInputs(msgspec.Struct, frozen=True):
    players: Annotated[int, msgspec.Meta(ge=0, le=_MOST_PLAYERS)] = 0  # dealt in; never fewer than the seats


class StudPanel(Panel):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        is_razz = model.spot.game.order is Order.ACE_TO_FIVE
        views = (("Exactly", explain("final_hands")), ("Or better", explain("final_hands")))
        self.view = Switch("Count each hand", views)
        self.view.set_index(int(is_razz))
        self.finals = DataTable("Final hands", [Column("")], row_height=13, tallest_row=52, is_sortable=False)
        self.common = paragraph(_RUNS_OUT, tone="warning", tip=explain("stud_common_card"))
        self.live = LiveCards(rank_order(aces_low=is_razz))
        self.unseen = ElidedLabel(tone="muted", size=11, tip=explain("live_cards"))
        self.players = Slider("Dealt in", explain("dealt_in"), low=2, high=_MOST_PLAYERS)
        self.players.setFixedWidth(_SLIDER_WIDTH)
        self.bring_ins = Facts(per_row=4)
        self.door_caption = ElidedLabel(tone="muted", size=11, tip=explain("door_map"))
        self.doors = DoorMap(rank_order(aces_low=is_razz))
        self._lay_out()

        self.survey: Computation[StudSurvey] = Computation(model.jobs, self)
        self.survey.changed.connect(self._show)
        self.view.chosen.connect(self._show)
        self.players.moved.connect(self._set_players)
        model.changed.connect(self._ask)
        Export(self, "Final hands", model.notices, self.finals.rows)
        self._ask()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.doors.fit_rows(self.height() // _DOOR_ROWS_PER_PANEL)

    def _lay_out(self) -> None:
        exact = ElidedLabel("Exact, if they stay in", tone="muted", size=11, tip=explain("final_hands"))
        body = QWidget()
        layout = column(
            row(title("By seventh street", tip=explain("final_hands")), exact, None, self.view, spacing=8),
            self.finals,
            self.common,
            row(title("Live cards", tip=explain("live_cards")), None, self.unseen),
            self.live,
            row(title("Bring-in", tip=explain("bring_in")), None, self.players),
            self.bring_ins,
            self.door_caption,
            self.doors,
            spacing=4,
        )
        layout.setStretch(1, 1)
        body.setLayout(layout)
        self.fill(body)
        self.veil = Veil(body)

    def _set_players(self, players: int, gesture: object) -> None:
        self._model.set_inputs(_KEY, StudInputs(players), "change the players dealt in", gesture)

    def _ask(self) -> None:
        spot = self._model.spot
        players = max(self._model.inputs(_KEY, StudInputs).players, len(spot.seats))
        self.players.show_value(players, str(players))
        self.common.setVisible(spot.layout.board_size > 0)
        request = StudRequest.of(spot, players)
        if request == self.survey.request:
            self._show()  # a name may have changed
        self.survey.ask(request)

    def _show(self) -> None:
        self.veil.follow(self.survey.state)
        if (survey := self.survey.state.result) is None:
            return
        names = [seat.name for seat in self._model.spot.seats]
        self.finals.show_rows(_final_rows(survey.finals, bool(self.view.index)), _final_columns(names))
        self.live.show_live(survey.live)
        self.unseen.setText(f"{len(survey.live)} unseen")
        self.bring_ins.show_facts(_bring_in_facts(survey, names))
        self.door_caption.setText(f"% for any door card, against {len(survey.doors) - 1} not yet seen")
        seats = {door: seat for seat, door in enumerate(survey.doors) if door is not None}
        self.doors.show_chances(survey.by_door, seats)


def _final_columns(names: Sequence[str]) -> list[Column]:
    is_roomy = len(names) <= _MOST_ROOMY_SEATS
    figure = percent if is_roomy else partial(points, digits=int(len(names) <= _MOST_SEATS_WITH_TENTHS))
    seats = (
        Column(
            name if is_roomy else name.replace("Villain ", "V").replace("Villain", "V"),
            plain_tooltip(f"{name}'s chance, in percent."),
            lambda chance: figure(chance) if chance else "–",
            bar=float,
            player=seat,
            width=max(_SEATS_WIDTH // len(names), _HERO_WIDTH * (seat == HERO)),
        )
        for seat, name in enumerate(names)
    )
    return [Column("Hand", explain("final_hands"), align=LEFT, width=_HAND_WIDTH), *seats]


def _final_rows(finals: Sequence[FinalHands], or_better: bool) -> list[Record]:
    """The best hand first."""
    highs = {
        category.name.replace("_", " ").capitalize(): [each.highs[category] for each in finals]
        for category in reversed(finals[0].highs)
    }
    lows = {_low_name(top, bool(highs)): [each.lows[top] for each in finals] for top in finals[0].lows}
    records: list[Record] = []
    for group in (highs, lows):
        chances = list(group.values())
        if or_better:  # the worst hand or better is certain, and says nothing
            chances = list(accumulate(chances, lambda a, b: [x + y for x, y in zip(a, b, strict=True)]))[:-1]
        records += [(name, *each) for name, each in zip(group, chances, strict=False)]
    return records


def _low_name(top: int, needs_qualifier: bool) -> str:
    if top == NO_LOW:
        return "No low" if needs_qualifier else "Paired low"
    return f"{RANK_NAMES[top - 2].capitalize()} low"


def _bring_in_facts(survey: StudSurvey, names: Sequence[str]) -> list[Fact]:
    tip, facts = explain("bring_in"), []
    for name, door, chance in zip(names, survey.doors, survey.bring_ins, strict=False):
        card = "?" if door is None else format_cards([door], symbols=True)
        facts.append(Fact(f"{name} · {card}", percent(chance), tip, "warning" if chance == 1 else ""))
    if others := survey.bring_ins[len(names) :]:
        facts.append(Fact(f"{len(others)} more dealt in", percent(sum(others)), tip))
    return facts
