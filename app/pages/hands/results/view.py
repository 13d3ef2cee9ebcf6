"""The Results tab: winnings by currency, their plot, and the all-ins behind the adjustment."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.pages.hands.context import NO_HANDS, OPENING, HandsContext
from app.pages.hands.results.plot import WinningsPlot
from app.pages.hands.results.wording import (
    BIG_BLINDS,
    adjustment_of,
    facts_of,
    method_of,
    signed,
    unit_of,
    win_rate,
)
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Check
from app.widgets.card_column import card_column
from app.widgets.controls import GAP, Label, Panel, Switch, button, column, paragraph, row, title
from app.widgets.data_table import Column, DataTable, Record
from app.widgets.export import Export, Rows
from app.widgets.facts import Facts
from app.widgets.figures import counted
from app.widgets.painting import LEFT
from app.widgets.status_line import StatusLine
from app.widgets.tabbed_page import PageTab
from app.widgets.veil import Veil
from engine.histories.statistics import Account, AllIn, Results, hero_results
from engine.histories.store import HandFilter, Store
from engine.work import ChunkMap, Work

_SIDE_WIDTH = 400  # pixels
_ROW_HEIGHT = 22
_MOST_ACCOUNT_ROWS = 6  # in sight at once
_LUCK_COLUMN = 4


@dataclass(frozen=True)
class _ResultsRequest:
    database: Path
    revision: int
    filter: HandFilter
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[Results]:
        with Store(self.database) as store:
            yield from hero_results(store, self.filter, chunk_map)


class ResultsView(PageTab):
    def __init__(self, context: HandsContext) -> None:
        super().__init__()
        self._context = context
        self._wanted_unit = ""
        self._drawn: Results | None = None
        self.account: Account | None = None
        self.heading = title()
        self.scale = Switch(
            "Unit", (("Money", explain("winnings")), ("Big blinds", explain("in_big_blinds")))
        )
        self.facts, self.plot = Facts(5), WinningsPlot()
        self.accounts = DataTable("Results by currency", _account_columns(), row_height=_ROW_HEIGHT)
        self.all_ins = DataTable("Adjusted all-ins", _all_in_columns(), row_height=_ROW_HEIGHT)
        self.all_ins.sort_by(_LUCK_COLUMN)
        self.adjustment = paragraph(tip=explain("all_in_adjusted"))
        self.resume = button("Go on", "Finish the work that was stopped.", self._resume)
        self.status = StatusLine(self.resume)
        body = self._lay_out()
        self.veil = Veil(body)
        self.setLayout(column(body))

        self._results: Computation[Results] = Computation(context.services.jobs, self)
        self._results.changed.connect(self._show)
        self.status.cancelled.connect(self._results.stop)
        self.scale.chosen.connect(self._show_winnings)
        self.accounts.pointed.connect(self._choose_account)
        self.all_ins.chosen.connect(lambda record: context.show_hand(record[-1]))
        notices = context.services.notices
        Export(self.plot, "Winnings", notices, self.plot.rows)
        Export(self.accounts, "Results by currency", notices, self._account_rows)
        Export(self.all_ins, "All-ins", notices, self.all_ins.rows)
        context.changed.connect(self._ask)
        self._ask()

    def checks(self) -> Iterator[Check]:
        def won() -> float | None:
            return self.account.actual.total if self.account and self.account.actual else None

        yield Check("results", won, -12.04, 1e-9)  # the sum of the amounts in the samples' text

    def _lay_out(self) -> QWidget:
        legend = (
            Label("● Won", tone="accent", size=11, tip=explain("winnings")),
            Label("● All-in adjusted", tone="warning", size=11, tip=explain("all_in_adjusted")),
        )
        chart, totals, all_ins, side, body = Panel(), Panel(), Panel(), QWidget(), QWidget()
        chart.fill(row(self.heading, None, *legend, self.scale, spacing=12), self.facts, self.plot)
        totals.fill(title("By currency", tip=explain("winnings")), self.accounts)
        hint = Label("in big blinds · a click opens the hand", tone="muted", size=11)
        all_ins.fill(
            row(title("All-ins", tip=explain("all_in_adjusted")), None, hint), self.adjustment, self.all_ins
        )
        side.setLayout(layout := column(totals, all_ins, spacing=GAP))
        layout.setStretch(1, 1)
        side.setFixedWidth(_SIDE_WIDTH)
        body.setLayout(row(chart, side, spacing=GAP))
        return body

    def _ask(self) -> None:
        context = self._context
        self._results.ask(
            _ResultsRequest(context.database, context.revision, context.filter) if context.database else None
        )
        self._show()

    def _resume(self) -> None:
        self._results.ask(None)
        self._ask()

    def _show(self) -> None:
        state = self._results.state
        results = state.result
        if self._results.request is None:
            self.veil.explain(self._context.error or OPENING)
        elif results is None:
            self.veil.follow(state)
        elif not results.accounts:
            self.veil.explain(_why_empty(results))
        else:
            self.veil.lift()
        if results is not self._drawn:
            self._drawn = results
            self._show_accounts()
            self.plot.follow(state)
        self._show_status()

    def _show_status(self) -> None:
        state = self._results.state
        self.status.show_progress(state)
        self.resume.setVisible(state.stopped)
        if state.running:
            self.status.say("Adjusting all-ins…" if state.result else "Adding up…", "warning")
        elif state.stopped:
            self.status.say("Stopped. The all-ins adjusted so far are kept.", "warning")
        elif state.result and self.account:
            self.status.say(method_of(self.account, state.result.hands_without_hero), "good")
        else:
            self.status.say(state.error or "No winnings to add up.", "bad" if state.error else "muted")

    def _show_accounts(self) -> None:
        accounts = self._drawn.accounts if self._drawn else []
        self.account = next(
            (each for each in accounts if each.unit == self._wanted_unit), next(iter(accounts), None)
        )
        if self.account is not None:
            self.accounts.show_rows([_account_record(each) for each in accounts])
            self.accounts.setFixedHeight(_ROW_HEIGHT * (1 + min(len(accounts), _MOST_ACCOUNT_ROWS)) + 4)
            self.accounts.mark(self.account.unit)
            self._show_account()

    def _choose_account(self, record: Record) -> None:
        self._wanted_unit = record[0]
        if self._drawn is not None:
            self.account = record[-1]
            self._show_account()

    def _show_account(self) -> None:
        if (account := self.account) is None:
            return
        self.heading.setText(f"{account.unit} · {counted(account.hands, 'hand')}")
        self._show_status()
        self.adjustment.setText(adjustment_of(account) if account.adjusted_bb else "Not all adjusted yet.")
        self.all_ins.show_rows([_all_in_record(each) for each in account.all_ins])
        self.scale.buttons[0].setText("Chips" if unit_of(account) == "chips" else "Money")
        self.scale.buttons[0].setEnabled(account.actual is not None)
        if account.actual is None:
            self.scale.set_index(1)
        self._show_winnings()

    def _show_winnings(self) -> None:
        if (account := self.account) is None:
            return
        if account.actual is None or self.scale.index:
            shown = (account.actual_bb, account.adjusted_bb, BIG_BLINDS)
        else:
            shown = (account.actual, account.adjusted, unit_of(account))
        self.plot.show_winnings(*shown)
        self.facts.show_facts(facts_of(account, *shown))

    def _account_rows(self) -> Rows:
        rows: list[list[str | float | None]] = [
            ["currency", "hands", "won", "adjusted", "won_bb", "adjusted_bb", "bb_per_100", "margin"]
        ]
        for each in self._drawn.accounts if self._drawn else ():
            totals = (each.actual, each.adjusted, each.actual_bb, each.adjusted_bb)
            rate = (each.actual_bb.per_hundred, each.actual_bb.margin)
            rows.append(
                [each.unit, each.hands, *(round(one.total, 4) if one else None for one in totals), *rate]
            )
        return rows


def _why_empty(results: Results) -> str:
    if results.hands_without_hero:
        return (
            "None of these hands has a hero, so there are no winnings to plot. Import hands that you played."
        )
    return NO_HANDS


def _account_columns() -> list[Column]:
    return [
        Column("Currency", align=LEFT, width=118),
        Column("Hands", format="{:,}".format, width=60),
        Column("Won", explain("winnings"), lambda won: signed(*won), width=90),
        Column(
            "bb/100",
            explain("big_blinds_per_hundred"),
            win_rate,
            sort_key=lambda each: each.per_hundred,
            width=104,
        ),
    ]


def _account_record(account: Account) -> Record:
    won = (account.actual.total, unit_of(account)) if account.actual else None
    return account.unit, account.hands, won, account.actual_bb, account


def _all_in_columns() -> list[Column]:
    return [
        Column("Played", format="{:%Y-%m-%d %H:%M}".format, align=LEFT, width=120),
        card_column("Cards", 2),
        Column("Expected", explain("all_in_adjusted"), signed, width=68),
        Column("Won", explain("winnings"), signed, width=60),
        Column("Luck", explain("all_in_luck"), signed, width=60),
    ]


def _all_in_record(all_in: AllIn) -> Record:
    expected, actual = all_in.expected / all_in.big_blind, all_in.actual / all_in.big_blind
    return all_in.played_at, all_in.cards, expected, actual, actual - expected, all_in.key
