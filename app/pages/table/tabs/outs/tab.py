"""The Outs tab."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from app.pages.table.model import TableModel
from app.pages.table.requests import HERO, OutsRequest
from app.pages.table.tabs.outs.summary import ChanceTable, Tile
from app.pages.table.tabs.outs.wording import Side, assumptions, by_the_end, hero_side, their_side
from app.pages.table.tabs.tab import Tab
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Check
from app.widgets.card_rows import CardRows
from app.widgets.controls import ElidedLabel, Label, ScrollColumn, Switch, column, row
from app.widgets.export import Export, Row, Rows
from app.widgets.figures import combo_count, margin_points, with_margin
from app.widgets.veil import Veil
from engine.poker import Method
from engine.poker.next_cards import Outs, why_no_outs_at

_MINE, _THEIRS = 0, 1


class OutsTab(Tab):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._game = game = model.spot.game
        self._is_side_chosen = False
        self._advice = ""  # why there are no outs
        # Room for such titles as `Nut straight + nut low · 12`.
        titles = 112 if game.has_grid else 170 if game.splits_low and not game.is_stud else 128
        self.side = Switch("Outs of", (("My outs", explain("out")), ("Their outs", explain("their_outs"))))
        self.caption = ElidedLabel(tone="muted", size=11)
        self.standing = ElidedLabel()
        self.tiles = [Tile() for _ in range(3)]
        self.legend = ElidedLabel(tone="muted", size=11)
        self.cards = CardRows("Outs by the hand that they make", title_width=titles, deck=game.deck)
        self._threats_title = ElidedLabel(tone="muted", size=11, tip=explain("their_outs"))
        self.threats = CardRows("Their outs by the hand that they make", title_width=titles, deck=game.deck)
        self.chances = ChanceTable(by_the_end(game).replace("the ", ""))
        results = self._lay_out_results()
        self.veil = Veil(results)
        self.setLayout(column(row(self.side, self.caption, None, spacing=8), results))
        self.side.setHidden(game.is_stud)  # each player is dealt their own card

        self._outs: Computation[Outs] = Computation(model.jobs, self)
        self._outs.changed.connect(self._show)
        Export(self, "Outs", model.notices, self._rows)
        self.side.chosen.connect(self._choose_side)
        model.changed.connect(self._refresh)
        self._refresh()

    def checks(self) -> Iterator[Check]:
        self.side.set_index(_MINE)
        self._show()
        # AsKs on 5s4s2h: nine spades, and three each of the other threes, aces and kings.
        yield Check(
            "outs", lambda: sum(len(row.chips) for row in self.cards.rows if row.term == "out"), 18, 0
        )

    def _lay_out_results(self) -> QWidget:
        scroll = ScrollColumn(column(self.cards, self._threats_title, self.threats, None, spacing=4))
        for cards in (self.cards, self.threats):
            cards.pointed.connect(lambda point, cards=cards: scroll.ensureVisible(0, cards.y() + point.y()))
        tiles = row()
        for tile in self.tiles:
            tiles.addWidget(tile, 1)
        note = Label(assumptions(self._game), tone="muted", size=10)
        note.setWordWrap(True)
        layout = column(self.standing, tiles, self.chances, self.legend, scroll, note, spacing=6)
        layout.setStretchFactor(scroll, 1)
        results = QWidget()
        results.setLayout(layout)
        return results

    def _choose_side(self) -> None:
        self._is_side_chosen = True
        self._show()

    def _refresh(self) -> None:
        spot = self._model.spot
        self._advice = why_no_outs_at(spot)
        self._outs.ask(None if self._advice else OutsRequest(spot.deal(), self._model.precision))
        self._show()

    def _show(self) -> None:
        state = self._outs.state
        if self._advice:
            self.veil.explain(self._advice)
        else:
            self.veil.follow(state)
        self.caption.setText(f"Working, {int(100 * state.progress)}%" if state.running else "")
        if (outs := state.result) is None:
            return
        if not self._is_side_chosen and not self._game.is_stud:
            # With nothing to catch, the question is what can catch the hero.
            self.side.set_index(_THEIRS if outs.lead.equity > 1 - 1e-12 else _MINE)
        self._show_caption(outs)
        hero, rival = self._names()
        theirs = their_side(outs, outs.theirs, hero, self._game) if outs.theirs else None
        self._show_threats(theirs if self.side.index == _MINE else None)
        if self.side.index == _MINE:
            self._show_side(outs, hero_side(outs, rival, self._game))
        elif theirs:
            self._show_side(outs, theirs)
        else:
            self.veil.explain(f"{hero} does not lead, so there is no lead to take. See My outs.")

    def _names(self) -> tuple[str, str]:
        seats = self._model.spot.seats
        rivals = {2: seats[1].name, 3: "both opponents"}.get(len(seats), f"all {len(seats) - 1} opponents")
        return seats[HERO].name, rivals

    def _show_threats(self, theirs: Side | None) -> None:
        """The opponents' cards follow the hero's, in the room that those leave."""
        self._threats_title.setText(f"Their outs · {theirs.legend}" if theirs else "")
        self.threats.show_rows(theirs.rows if theirs else ())
        self.threats.setVisible(bool(self.threats.rows))

    def _show_caption(self, outs: Outs) -> None:
        text = f"Exact · {outs.unseen} unseen cards"
        if outs.method is not Method.EXACT:
            listed = (*outs.outs, *outs.counterfeits, *outs.threats)
            widest = max([outs.lead.margin, *(out.margin for out in listed)])
            text = f"Sampled, each card within {margin_points(widest, 1)}"
        if self._game.is_stud:
            unseen = f" · {outs.unseen} unseen cards" * (outs.method is not Method.EXACT)
            text += f"{unseen}, {outs.to_come} to come"
        self.caption.setText(" · ".join(filter(None, (self.caption.text(), text))))
        self.caption.setToolTip(explain("exact" if outs.method is Method.EXACT else "margin", lead=text))

    def _show_side(self, outs: Outs, side: Side) -> None:
        hero, _ = self._names()
        verb = "scoop" if self._game.splits_low else "lead"
        standing = f"{hero} does not {verb} now."
        if outs.lead.equity:
            faces = f", and then faces {combo_count(outs.theirs.count)} outs" if outs.theirs else ""
            standing = (
                f"{hero} {verb}s {with_margin(outs.lead.equity, outs.lead.margin)} of the time now{faces}."
            )
        self.standing.setText(standing)
        self.standing.setToolTip(explain("lead", lead=standing))
        for tile, total in zip(self.tiles, side.totals, strict=True):
            tile.show_total(total)
        self.legend.setText(side.legend)
        self.cards.show_rows(side.rows)
        self.chances.show_chances(side.chances, outs)

    def _rows(self) -> Rows:
        rows: list[Row] = [("card", "kind", "makes", "worth", "margin")]
        if outs := self._outs.state.result:
            for kind, listed in (
                ("", outs.outs),
                ("counterfeit", outs.counterfeits),
                ("theirs", outs.threats),
            ):
                rows += [
                    (
                        self._game.deck.format([out.card]),
                        kind or ("clean" if out.is_clean else "tainted"),
                        out.makes,
                        out.worth,
                        out.margin,
                    )
                    for out in listed
                ]
        return rows
