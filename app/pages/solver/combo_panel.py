"""The combos of the cell pointed at: each one's equity and EV, and the frequency and EV of each action."""

from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.pages.solver.colours import action_colours
from app.pages.solver.walk import Walk
from app.pages.solver.wording import equity_text, ev_text, ev_width
from app.shell.glossary import explain
from app.shell.theme import faded, font, suit_ink, tokens
from app.widgets.controls import ElidedLabel, Panel, row, title
from app.widgets.data_table import Column, DataTable, Record
from app.widgets.export import Rows
from app.widgets.figures import percent
from app.widgets.hand_grid import CELL_NAMES
from app.widgets.painting import CENTRE, LEFT, RIGHT
from app.widgets.veil import Veil
from engine.cards import format_cards, suit_of
from engine.poker import CELL_COMBOS, COMBO_COUNT, Cell, Combo, cards_of, combo_name
from engine.poker.solver import Node


class Play(NamedTuple):
    """One action of one combo."""

    share: float
    ev: float
    is_best: bool


class ComboPanel(Panel):
    def __init__(self, walk: Walk) -> None:
        super().__init__()
        self._walk = walk
        self._cell: Cell = 0
        self.heading, self.caption = title(), ElidedLabel(tone="muted", size=11, tip=explain("action_ev"))
        self.table = DataTable("Combos of the cell", [Column("Combo")], row_height=19, tallest_row=30)
        self.fill(row(self.heading, None, self.caption), self.table, spacing=2)
        self.veil = Veil(self)
        self.table.chosen.connect(lambda record: walk.toggle(np.arange(COMBO_COUNT) == record[0]))

    def show_cell(self, cell: Cell) -> None:
        self._cell = cell
        self.refresh()

    def refresh(self) -> None:
        if (node := self._walk.node) is None:
            return
        combos = CELL_COMBOS[self._cell]
        records = [self._record(node, combo) for combo in combos[self._walk.held[combos]].tolist()]
        self.heading.setText(CELL_NAMES[self._cell])
        caption = "How often each action is taken, and its EV" if self._acts(node) else ""
        self.caption.setText(caption if records else "Not in the range here")
        self.table.show_rows(records, self._columns(node))

    def rows(self) -> Rows:
        """Of the whole range."""
        if (node := self._walk.node) is None:
            return []
        labels = [action.label for action in node.actions] * self._acts(node)
        records = (self._record(node, combo) for combo in np.flatnonzero(self._walk.held)[::-1].tolist())
        return [
            [
                "combo",
                "weight",
                "equity",
                "ev",
                *(text for label in labels for text in (label, f"{label} EV")),
            ],
            *(
                [combo_name(each[0]), *each[1:4], *(figure for play in each[4:] for figure in play[:2])]
                for each in records
            ),
        ]

    def _acts(self, node: Node) -> bool:
        return bool(node.actions) and node.player == self._walk.player

    def _record(self, node: Node, combo: Combo) -> Record:
        figures = (
            float(each[self._walk.player, combo]) for each in (node.reach, node.combo_equity, node.combo_ev)
        )
        if not self._acts(node):
            return (combo, *figures)
        shares, evs = node.strategy[:, combo].tolist(), node.action_ev[:, combo].tolist()
        best = ev_text(max(evs), node.pot)
        plays = (
            Play(share, ev, ev_text(ev, node.pot) == best) for share, ev in zip(shares, evs, strict=True)
        )
        return (combo, *figures, *plays)

    def _columns(self, node: Node) -> list[Column]:
        columns = [
            Column("", format=combo_name, align=LEFT, paint=_draw_name, width=46),
            Column("Reach", explain("reach"), partial(percent, digits=0), width=44),
            Column("Equity", explain("node_equity"), partial(equity_text, digits=0), width=45),
            Column("EV", explain("node_ev"), partial(ev_text, pot=node.pot), width=ev_width(node.pot)),
        ]
        if not self._acts(node):
            return columns
        return columns + [
            Column(
                action.label.replace(" to", ""),
                explain("action_ev", lead=action.label),
                lambda play: f"{percent(play.share, 0)}, EV {ev_text(play.ev, node.pot)}",
                align=CENTRE,
                paint=partial(_draw_play, colour=colour, pot=node.pot),
                width=max(66, ev_width(node.pot) + 10),
            )
            for action, colour in zip(node.actions, action_colours(node.actions), strict=True)
        ]


def _draw_name(painter: QPainter, area: QRectF, combo: Combo) -> None:
    for at, card in enumerate(cards_of(combo)):
        name = format_cards([card], symbols=True)
        _write(painter, area.translated(20 * at, 0), name, suit_ink(suit_of(card)), LEFT, bold=True)


def _draw_play(painter: QPainter, area: QRectF, play: Play, *, colour: QColor, pot: float) -> None:
    look, bar = tokens(), area.adjusted(-3, 1, 2, -1)
    painter.fillRect(bar, faded(colour, 0.12))
    painter.fillRect(bar.adjusted(0, 0, round((play.share - 1) * bar.width()), 0), faded(colour, 0.55))
    _write(painter, area, f"{100 * play.share:.0f}", look.text, LEFT, bold=True)
    _write(
        painter,
        area.adjusted(0, 0, -1, 0),
        ev_text(play.ev, pot),
        look.text if play.is_best else look.muted,
        RIGHT,
    )


def _write(
    painter: QPainter,
    area: QRectF,
    text: str,
    ink: QColor | str,
    align: Qt.AlignmentFlag,
    *,
    bold: bool = False,
) -> None:
    painter.setFont(font(11, bold=bold))
    painter.setPen(QColor(ink))
    painter.drawText(area, int(align), text)
