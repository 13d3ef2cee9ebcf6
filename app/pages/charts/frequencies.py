"""How often each hand is dealt from any deck, and a check of that by simulation."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtWidgets import QWidget

from app.pages.charts.frequencies_deck import DeckChoice
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Check, Services
from app.widgets.controls import Panel, button, column, paragraph, title
from app.widgets.data_table import Column, DataTable
from app.widgets.export import Export, Row, Rows
from app.widgets.painting import LEFT
from app.widgets.status_line import StatusLine
from app.widgets.tabbed_page import PageTab
from app.widgets.veil import Veil
from engine.cards import Deck
from engine.poker import Order
from engine.poker.frequencies import (
    HAND_LABELS,
    Frequencies,
    Simulation,
    count_frequencies,
    simulate_frequencies,
)
from engine.work import ChunkMap, Work

_FIGURES = 4  # significant ones, as shares span eight powers of ten
_MOST_NAMED = 2


@dataclass(frozen=True)
class _Count:
    cards: int
    deck: Deck
    order: Order

    def work(self, chunk_map: ChunkMap) -> Work[Frequencies]:
        return count_frequencies(self.cards, deck=self.deck, order=self.order, chunk_map=chunk_map)


@dataclass(frozen=True)
class _Simulate:
    asked: _Count
    seed: int

    def work(self, chunk_map: ChunkMap) -> Work[Simulation]:
        asked = self.asked
        return simulate_frequencies(
            asked.cards, deck=asked.deck, order=asked.order, seed=self.seed, chunk_map=chunk_map
        )


class FrequenciesChart(PageTab):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._runs = 0
        self.choice = DeckChoice(services)
        self.heading = title(tip=explain("hand_frequency"))
        self.table = DataTable("Hand frequencies", (), row_height=22, tallest_row=72)
        self.rules = paragraph(tip=explain("best_five"))
        self.simulate = button(
            "Check by simulation", "Shuffle and deal ten million hands, and compare.", self._start_simulation
        )
        self.again = button("Start again", "Count the hands after all.", self._restart, kind="quiet")
        self.status = StatusLine(self.again, self.simulate)
        results, panel = QWidget(), Panel()
        results.setLayout(column(self.heading, self.table, self.rules, spacing=6))
        self.veil = Veil(results)
        panel.fill(self.choice, results, self.status, spacing=8)
        self.setLayout(column(panel))
        Export(panel, "Hand frequencies", services.notices, self._rows)

        self._exact: Computation[Frequencies] = Computation(services.jobs, self)
        self._sampled: Computation[Simulation] = Computation(services.jobs, self)
        for computation in (self._exact, self._sampled):
            computation.changed.connect(self._show)
            self.status.cancelled.connect(computation.stop)
        self.choice.changed.connect(self._refresh)
        self._refresh()

    def checks(self) -> Iterator[Check]:
        def full_houses() -> float | None:
            return next((record[1] for record in self.table.records if record[0] == "Full house"), None)

        yield Check("frequencies", full_houses, 13 * 4 * 12 * 6, 0)

    def _question(self) -> _Count:
        return _Count(self.choice.cards, self.choice.deck, self.choice.order)

    def _refresh(self) -> None:
        if self._question() != self._exact.request:
            self._sampled.ask(None)
            self._exact.ask(self._question())

    def _restart(self) -> None:
        self._exact.ask(None)
        self._refresh()

    def _start_simulation(self) -> None:
        self._runs += 1
        self._sampled.ask(_Simulate(self._question(), self._runs))

    def _show(self) -> None:
        state, check = self._exact.state, self._sampled.state
        self.veil.follow(state)
        self.status.show_progress(state if state.running else check)
        self.again.setVisible(state.stopped)
        self.simulate.setEnabled(state.result is not None)
        if (exact := state.result) is None:
            self.status.say("Counting…" if state.running else "No answer", "muted")
            return
        deck = self.choice.deck
        self.heading.setText(f"The best hand in {exact.cards} cards · {deck.name}, {len(deck)} cards")
        self.rules.setText(_rules(deck, self.choice.order))
        records = [_record(exact, check.result, key) for key in reversed(list(exact.counts))]
        columns = _columns(exact, is_checked=check.result is not None)
        if not any(record[-1] for record in records):  # no hand is commoner than one below it
            records, columns = [record[:-1] for record in records], columns[:-1]
        self.table.show_rows(records, columns)
        text, tone = _verdict(exact, check.result)
        self.status.say(text, tone, tip=explain("simulation_check" if check.result else "exact"))

    def _rows(self) -> Rows:
        if (exact := self._exact.state.result) is None:
            return ()
        check = self._sampled.state.result
        header = ["hand", "count", "share", "one_in", "or_better", "commoner_than"]
        rows: list[Row] = [header + ["simulated", "margin"] * bool(check)]
        for key in reversed(list(exact.counts)):
            rarer = "; ".join(HAND_LABELS[other] for other in exact.rarer_below(key))
            sampled = (check.share(key), check.margin(key)) if check else ()
            rows.append([*_record(exact, None, key)[:5], rarer, *sampled])
        return rows


def _record(exact: Frequencies, check: Simulation | None, key: str) -> Row:
    share, rarer = exact.share(key), [HAND_LABELS[other].lower() for other in exact.rarer_below(key)]
    more = f" and {len(rarer) - _MOST_NAMED} more" * (len(rarer) > _MOST_NAMED)
    flag = f"▲ {', '.join(rarer[:_MOST_NAMED])}{more}" if rarer else None
    sampled = (check.share(key), check.margin(key)) if check else ()
    figures = (exact.counts[key], share, 1 / share if share else None, exact.or_better(key))
    return (HAND_LABELS[key], *figures, *sampled, flag)


def _columns(exact: Frequencies, *, is_checked: bool) -> list[Column]:
    ranking, most = [HAND_LABELS[key] for key in exact.counts], max(map(exact.share, exact.counts))
    tip, check_tip = explain("hand_frequency"), explain("simulation_check")
    share = Column("Share", tip, _percent, bar=lambda share: share / most, width=200)
    sampled = [
        Column("Simulated", check_tip, _percent, width=84),
        Column("Margin", explain("margin"), lambda margin: f"±{_percent(margin, 2)}", width=84),
    ]
    return [
        Column("Hand", explain("best_five"), align=LEFT, sort_key=ranking.index, width=130),
        Column("Count", tip, "{:,}".format, width=110),
        share,
        Column("1 in", tip, lambda odds: f"{odds:,.{2 if odds < 10 else 1 if odds < 100 else 0}f}", width=90),
        replace(share, title="This or better", tip=explain("this_or_better"), bar=float, width=130),
        *sampled * is_checked,
        Column("Commoner than", explain("commoner_than"), align=LEFT, width=190),
    ]


def _percent(share: float, figures: int = _FIGURES) -> str:
    if not share:
        return "0%"
    if 0.9999 < share < 1:
        return ">99.99%"
    return f"{100 * share:.{max(figures - 1 - math.floor(math.log10(100 * share)), 0)}f}%"


def _verdict(exact: Frequencies, check: Simulation | None) -> tuple[str, str]:
    counted = f"Exact · all {exact.total:,} deals"
    if check is None:
        return counted, "good"
    if doubts := check.doubts(exact):
        names = ", ".join(HAND_LABELS[key].lower() for key in doubts)
        return f"{check.deals:,} random deals differ by more than chance: {names}", "bad"
    return f"{counted} · {check.deals:,} random deals agree, to within chance", "good"


def _rules(deck: Deck, order: Order) -> str:
    has_wilds = any(face.is_wild for _, face in deck.faces)
    if order is Order.ACE_TO_FIVE:
        low = "Each deal counts once, as its lowest five. Aces are low; straights and flushes do not count."
        return low + " A wild card is the lowest rank that the hand lacks." * has_wilds
    rules = ["Each deal counts once, as its best five cards. A straight flush excludes the royal."]
    if order is not Order.STANDARD:
        rules.append("A-6-7-8-9 is a straight, and a flush beats a full house.")
    if has_wilds:
        rules.append("A wild card may copy a card in the hand, and a royal that uses one is wild.")
    if not deck.is_plain:
        rules.append("A flush needs five different ranks.")
    return " ".join(rules)
