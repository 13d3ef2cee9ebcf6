"""The Play tab: the dealing rules and a sample hand, beside the views that suit the deck's game."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QStackedWidget

from app.pages.decks.play.context import Context, PlayInputs
from app.pages.decks.play.counts import HandCountView, MulliganView, PrizedView
from app.pages.decks.play.resources import CastingView, CostsView, CurveView, EnergyView, LandDropsView
from app.pages.decks.play.sample_panel import SamplePanel
from app.pages.decks.play.tables import GroupsView, OrderTable, QuestionsView
from app.pages.decks.questions.chart_panel import ChartPanel
from app.pages.decks.questions.controls import holder
from app.pages.decks.questions.footing import AssumptionsPanel, WorkLine
from app.pages.decks.questions.model import QuestionModel
from app.pages.decks.questions.rules_panel import RulesPanel
from app.shell.glossary import plain_tooltip
from app.shell.page import Check, Services
from app.shell.page_inputs import PageInputs
from app.widgets.controls import GAP, column, row
from app.widgets.tab_order import follow_layout
from app.widgets.tabbed_page import PageTab
from engine.decks.lists import GAME_TITLES, CardGame

View = ChartPanel | OrderTable

_SIDE_WIDTH, _SAMPLE_HEIGHT = 500, 230  # pixels, at least
_VIEWS: Mapping[CardGame, tuple[Callable[[Context], View], ...]] = {
    "magic": (HandCountView, MulliganView, LandDropsView, CastingView),
    "pokemon": (MulliganView, PrizedView, HandCountView, EnergyView),
    "hearthstone": (MulliganView, HandCountView, CostsView, CurveView),
    "yugioh": (GroupsView, QuestionsView, HandCountView),
    "other": (GroupsView, HandCountView, MulliganView),
}


class PlayTab(PageTab):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.model = QuestionModel(services.history, self)
        self._context = Context(services, self.model, PageInputs(services.history, "decks", PlayInputs, self))
        self._built: dict[CardGame, list[View]] = {}
        self._stack = QStackedWidget()
        self.rules, self.sample = RulesPanel(self.model), SamplePanel(self._context)
        self.assumptions, self.status = AssumptionsPanel(tallest=144), WorkLine()
        self.sample.setMinimumSize(_SIDE_WIDTH, _SAMPLE_HEIGHT)
        side = column(self.rules, self.sample, self.assumptions, spacing=GAP)
        body = row(side, self._stack, spacing=GAP)
        for layout, stretches in ((side, (0, 4, 1)), (body, (2, 3))):
            for index, stretch in enumerate(stretches):
                layout.setStretch(index, stretch)
        self.setLayout(column(body, self.status, spacing=3))
        self.model.changed.connect(self._ask)
        self._context.inputs.changed.connect(self._ask)
        self._ask()

    @property
    def views(self) -> list[View]:
        return self._built.get(self.model.deck.game, [])

    def checks(self) -> Iterator[Check]:
        lands = self.views[0]
        if isinstance(lands, ChartPanel):  # C(22, 3) C(38, 4) / C(60, 7)
            yield Check("play", lambda: lands.value_at(3), 1540 * 73815 / 386206920, 1e-12)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.status.stop()
        else:
            super().keyPressEvent(event)

    def _build(self, game: CardGame) -> None:
        """In two columns. Of three views, the first is twice as wide."""
        views = self._built[game] = [build(self._context) for build in _VIEWS[game]]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        cells = (
            ((0, 0, 1), (0, 1, 1), (1, 0, 1), (1, 1, 1))
            if len(views) == 4
            else ((0, 0, 2), (1, 0, 1), (1, 1, 1))
        )
        for view, (line, at, span) in zip(views, cells, strict=True):
            grid.addWidget(view, line, at, 1, span)
            grid.setRowStretch(line, 1)
            grid.setColumnStretch(at, 1)
            view.work.changed.connect(self._show)
        self._stack.addWidget(holder(grid))

    def _ask(self) -> None:
        game = self.model.deck.game
        if game not in self._built:
            self._build(game)
        self._stack.setCurrentIndex(list(self._built).index(game))
        for view in self.views:
            view.ask_again()
        self.sample.ask_again()
        self._show()
        follow_layout(self)

    def _show(self) -> None:
        model = self.model
        self.assumptions.show_sentences(line for view in self.views for line in view.assumptions)
        sampled = next((view.sampling for view in self.views if view.sampling), "")
        if model.obstacle:
            self.status.say(model.obstacle, "bad", tip=plain_tooltip(model.obstacle))
        else:
            parts = (
                model.decks.caveat.removesuffix("."),
                f"{GAME_TITLES[model.deck.game]}, {model.deck.size:,} cards as listed",
                sampled,
            )
            text = " · ".join(filter(None, parts))
            self.status.say(
                text, "warning" if sampled or model.decks.caveat else "good", tip=plain_tooltip(text)
            )
        self.status.follow([view.work for view in self.views])
