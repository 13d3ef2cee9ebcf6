"""The list of players, with its search field."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit

from app.pages.hands.opponents.requests import LISTED_RATES, Roster, Who
from app.pages.hands.opponents.wording import RATE_TITLES, brief_text
from app.shell.glossary import explain
from app.shell.notices import Notices
from app.widgets.controls import Panel, drop_down, row, title
from app.widgets.data_table import Column, DataTable
from app.widgets.export import Export, Row, Rows
from app.widgets.figures import counted
from app.widgets.painting import LEFT
from app.widgets.veil import Veil
from engine.histories import SITES
from engine.histories.statistics import RATE_NAMES

_MOST_SEARCH_TEXT = 200  # characters
_SHORT_TITLES = {
    "fold_to_three_bet": "Fold to\n3-bet",
    "fold_to_c_bet": "Fold to\nc-bet",
    "aggression": "Aggr.",
}


class RosterPanel(Panel):
    pointed = Signal(object)  # a PlayerStats

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self._roster: Roster | None = None
        self.heading = title("Players")
        self.search = QLineEdit(placeholderText="Find a player", clearButtonEnabled=True)
        self.search.setAccessibleName("Find a player")
        self.search.setMaxLength(_MOST_SEARCH_TEXT)
        self.search.setAcceptDrops(False)  # a dropped file is for the window
        self.search.setFixedWidth(190)
        self.game = drop_down(
            "Game", "People play each game differently, so rates mean most for one game at a time."
        )
        self.game.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.game.hide()
        self.table = DataTable("Players", self._columns(), row_height=21, tallest_row=32)
        self.veil = Veil(self.table.viewport())
        self.fill(row(self.heading, None, self.game, self.search), self.table)
        self.search.textChanged.connect(self._show_matches)
        self.search.returnPressed.connect(self._enter_list)
        self.table.pointed.connect(lambda record: self.pointed.emit(record[-1]))
        Export(self.table, "Players", notices, self._rows)

    def show_roster(self, roster: Roster) -> None:
        self._roster = roster
        wanted, games = self.game.currentData(), roster.census.games
        self.game.clear()
        self.game.addItem("All games", "")
        for game in games:
            self.game.addItem(game.capitalize().replace("Holdem", "Hold'em"), game)
        self.game.setCurrentIndex(max(self.game.findData(wanted), 0))
        self.game.setVisible(len(games) > 1)
        self._show_matches()

    def _show_matches(self) -> None:
        if self._roster is None:
            return
        text, records = self.search.text().strip().casefold(), self._roster.records
        found = [each for each in records if text in each[0].name.casefold()] if text else records
        self.table.show_rows(found)
        self.heading.setText(f"{len(found):,} of " * bool(text) + counted(len(records), "player"))
        if found:
            self.veil.lift()
        else:
            self.veil.explain("No player's name holds that text.")

    def _enter_list(self) -> None:
        self.table.setFocus()
        self.table.selectRow(0)

    def _name(self, who: Who) -> str:
        assert self._roster is not None
        own = " (you)" * (who in self._roster.heroes)
        return who.name + own + f" · {SITES[who.site]}" * (who.name in self._roster.namesakes)

    def _columns(self) -> list[Column]:
        rates = (
            Column(
                _SHORT_TITLES.get(name, RATE_TITLES[name]),
                explain(name, lead="In percent, ± its 95% margin."),
                brief_text,
                sort_key=lambda rate: rate.done / rate.chances,
                width=60,
            )
            for name in LISTED_RATES
        )
        return [
            Column(
                "Player", format=self._name, align=LEFT, sort_key=lambda who: who.name.casefold(), width=126
            ),
            Column("Hands", format="{:,}".format, width=64),
            *rates,
        ]

    def _rows(self) -> Rows:
        parts = ("", "_chances", "_low", "_high")
        rows: list[Row] = [
            ("player", "site", "hands", *(name + part for name in RATE_NAMES for part in parts))
        ]
        for who, hands, *_, player in self.table.records:
            rates = (player.rates[name] for name in RATE_NAMES)
            figures = (figure for rate in rates for figure in (rate.share, rate.chances, *rate.interval))
            rows.append((*who, hands, *figures))
        return rows
