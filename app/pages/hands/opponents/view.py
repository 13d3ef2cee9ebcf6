"""The Opponents tab: every player in a list and on a plot, and one of them in full."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from app.pages.hands.context import OPENING, HandsContext
from app.pages.hands.opponents.detail import PlayerPanel
from app.pages.hands.opponents.requests import MOST_DOTS, ProfileRequest, Roster, RosterRequest, Who, who_is
from app.pages.hands.opponents.roster import RosterPanel
from app.pages.hands.opponents.scatter import StyleLegend, StylePlot
from app.pages.hands.opponents.wording import coverage_of, why_empty
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Check
from app.widgets.controls import GAP, Panel, button, column, row, title
from app.widgets.export import Export
from app.widgets.status_line import StatusLine
from app.widgets.tabbed_page import PageTab
from app.widgets.veil import Veil
from engine.histories.statistics import LEAST_STYLE_HANDS, PlayerStats


class OpponentsView(PageTab):
    def __init__(self, context: HandsContext) -> None:
        super().__init__()
        self._context = context
        self._who: Who | None = None
        self._drawn: Roster | None = None
        self.roster, self.detail = RosterPanel(context.services.notices), PlayerPanel(context)
        self.resume = button("Go on", "Finish the work that was stopped.", self._resume)
        self.plot, self.status = StylePlot(), StatusLine(self.resume)
        self._plot_title = title(tip=explain("playing_style"))
        styles, body = Panel(), QWidget()
        styles.fill(row(self._plot_title, None, StyleLegend()), self.plot)
        left = column(self.roster, styles, spacing=GAP)
        both = row(left, self.detail, spacing=GAP)
        for layout, stretches in ((left, (11, 9)), (both, (14, 11))):
            for index, stretch in enumerate(stretches):
                layout.setStretch(index, stretch)
        body.setLayout(both)
        self.veil = Veil(body)
        self.setLayout(column(body))

        self._census: Computation[Roster] = Computation(context.services.jobs, self)
        self._census.changed.connect(self._show)
        self.status.cancelled.connect(self._census.stop)
        self.roster.game.activated.connect(self._ask)
        self.roster.pointed.connect(self._choose)
        self.plot.chosen.connect(self._reveal)
        Export(styles, "Players by style", context.services.notices, self.plot.rows)
        context.changed.connect(self._ask)
        self._ask()

    def checks(self) -> Iterator[Check]:
        def loose_vpip() -> float | None:
            records = (each for each in self.roster.table.records if each[0].name == "Loose")
            return next((each[-1].rates["vpip"].share for each in records), None)

        yield Check("opponents", loose_vpip, 150 / 397, 1e-12)  # by a count of lines in the samples' text

    def _ask(self) -> None:
        context, game = self._context, self.roster.game.currentData() or ""
        self._census.ask(
            RosterRequest(context.database, context.revision, context.filter, game)
            if context.database
            else None
        )
        self._show()

    def _resume(self) -> None:
        self._census.ask(None)
        self._ask()

    def _show(self) -> None:
        state = self._census.state
        roster = state.result
        self.status.show_progress(state)
        self.resume.setVisible(state.stopped)
        if roster is None:
            self.status.say(state.error or "Counting…" * state.running, "bad" if state.error else "warning")
            self.detail.forget()
        else:
            self.status.say(coverage_of(roster.census), "good", tip=explain("anonymous_table"))
        if self._census.request is None:
            self.veil.explain(self._context.error or OPENING)
        elif roster is not None and not roster.records:
            self.veil.explain(why_empty(roster.census))
        else:
            self.veil.follow(state)
        if roster is not self._drawn:
            self._drawn = roster
            self.plot.follow(state)
            if roster is not None:
                self._show_roster(roster)

    def _show_roster(self, roster: Roster) -> None:
        players, game = roster.census.players, self.roster.game.currentData()
        self.roster.show_roster(roster)
        if game and game != self.roster.game.currentData():  # the filter has left none of its hands
            self._ask()
            return
        self.plot.dots = roster.dots
        is_cut = len(players) > len(roster.dots) == MOST_DOTS
        self._plot_title.setText(
            f"Styles, top {MOST_DOTS:,}" if is_cut else f"Styles, from {LEAST_STYLE_HANDS} hands"
        )
        if players:
            opponent = next((each for each in players if not each.is_hero), players[0])
            self._reveal(next((each[-1] for each in roster.records if each[0] == self._who), opponent))

    def _reveal(self, player: PlayerStats) -> None:
        self.roster.table.mark(who_is(player))
        self._choose(player)

    def _choose(self, player: PlayerStats) -> None:
        self._who, request = who_is(player), self._census.request
        if self._drawn is not None and isinstance(request, RosterRequest):
            self.detail.show_player(player, ProfileRequest(request, self._who))
            self.plot.mark(self._who)
