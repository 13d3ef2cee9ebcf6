"""Implied and reverse implied odds: what a draw must win later."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from app.pages.table.call_inputs import CALL_KEY, CallInputs
from app.pages.table.model import TableModel
from app.pages.table.tabs.decide.draw_source import outs_request
from app.pages.table.tabs.tab import Tab
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Check
from app.shell.theme import tokens
from app.widgets.controls import ElidedLabel, Slider, column, paragraph
from app.widgets.export import Export
from app.widgets.facts import Fact, Facts
from app.widgets.figures import percent, with_margin
from app.widgets.plot import Plot
from app.widgets.ticks import level_ticks, round_ticks
from app.widgets.veil import Veil
from engine.cards import parse_cards
from engine.errors import InputError
from engine.poker import Method, Unit
from engine.poker.betting import DrawPrice, format_amount, price_call
from engine.poker.next_cards import Outs

_STEPS = 100
_TICK_WIDTH, _TICK_HEIGHT = 70, 32  # pixels


class ImpliedPlot(Plot):
    """EV against what a good hit is paid."""

    def __init__(self) -> None:
        super().__init__("EV by what a hit is paid")
        self._shown: tuple[DrawPrice, float, float] | None = None

    def show_draw(self, draw: DrawPrice, paid_off: float, lost: float) -> None:
        self._shown = (draw, paid_off, lost)
        self.redraw()

    def draw(self) -> None:
        if self._shown is None:
            return
        draw, paid_off, lost = self._shown
        behind, look = draw.price.behind, tokens()
        ends = (draw.ev(0, lost), draw.ev(behind, lost))
        low, high = min(*ends, 0), max(*ends, 0)
        room = 0.14 * (high - low) or 1
        self.set_axes(
            x=(-0.03 * behind, 1.08 * behind),
            y=(low - room, high + room),
            x_ticks=round_ticks(0, behind, self.width() // _TICK_WIDTH),
            y_ticks=level_ticks(low - room, high + room, self.height(), _TICK_HEIGHT),
        )
        self.add_line((0, behind), (0, 0), look.faint, width=1)
        self.add_line((0, behind), ends, look.players[0])
        self.add_line((paid_off,), (draw.ev(paid_off, lost),), look.text, dots=True)
        if 0 < (even := draw.must_win(lost) or 0) <= behind:
            self.add_note(
                even, 0, "break-even", look.muted, (0.0, 0.0) if even < 0.7 * behind else (1.0, 1.0)
            )


class ImpliedView(Tab):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self.headline = ElidedLabel(size=15, bold=True, tip=explain("implied_odds"))
        self.facts = Facts()
        self.paid_off = Slider("Paid off on a good hit", explain("implied_odds"), low=0, high=_STEPS)
        self.lost = Slider("Lost on a tainted hit", explain("reverse_implied_odds"), low=0, high=_STEPS)
        self.lost.caption.setMinimumWidth(self.paid_off.caption.sizeHint().width())
        self.plot = ImpliedPlot()
        self.assumptions = paragraph()
        caption = ElidedLabel(
            "EV of calling, by what a good hit is paid", tone="muted", size=11, tip=explain("implied_odds")
        )
        self.setLayout(
            column(
                self.headline,
                self.facts,
                self.paid_off,
                self.lost,
                caption,
                self.plot,
                self.assumptions,
                spacing=6,
            )
        )
        self.veil = Veil(self)
        Export(self, "Implied odds", model.notices, self.facts.rows)

        self._outs: Computation[Outs] = Computation(model.jobs, self)
        self._outs.changed.connect(self._show)
        self.paid_off.moved.connect(lambda step, drag: self._set(drag, paid_off=step / _STEPS))
        self.lost.moved.connect(lambda step, drag: self._set(drag, lost=step / _STEPS))
        model.changed.connect(self._refresh)
        self._refresh()

    def checks(self) -> Iterator[Check]:
        model = self._model
        villain = dataclasses.replace(model.spot.seats[1], cards=parse_cards("8d8c"), uses_range=False)
        model.edit(model.spot.with_seat(1, villain), "give the opponent a hand")

        def good_hit() -> float | None:
            return outs.discounted.next_card.equity if (outs := self._outs.state.result) else None

        # Against 8♦8♣: nine spades, three threes, three aces and three kings, of 45 cards.
        yield Check("decide-implied", good_hit, 18 / 45, 1e-9)

    def _refresh(self) -> None:
        self._outs.ask(outs_request(self._model))
        self._show()

    def _show(self) -> None:
        spot, outs = self._model.spot, self._outs.state.result
        try:
            price = price_call(spot)
        except InputError as error:
            self.veil.explain(str(error))
            return
        if self._outs.request is None:
            when = "before seventh street" if spot.game.is_stud else "on the flop or the turn"
            self.veil.explain(f"Implied odds price a draw: give the hero one hand, {when}.")
        elif not price.behind:
            self.veil.explain("Nothing is left to bet after this call, so there are no implied odds.")
        elif outs is None:
            self.veil.follow(self._outs.state)
        else:
            self.veil.lift()
            good = outs.discounted.next_card.equity
            self._show_draw(
                DrawPrice(price, good, max(outs.improve.next_card.equity - good, 0)), outs, spot.stakes.unit
            )

    def _show_draw(self, draw: DrawPrice, outs: Outs, unit: Unit) -> None:
        inputs, behind = self._model.inputs(CALL_KEY, CallInputs), draw.price.behind
        paid_off, lost = inputs.paid_off * behind, inputs.lost * behind
        self.paid_off.show_value(round(inputs.paid_off * _STEPS), format_amount(paid_off))
        self.lost.show_value(round(inputs.lost * _STEPS), format_amount(lost))
        self.headline.say(*_headline(draw, lost, unit, lead=outs.lead.equity))
        ev, margin = draw.ev(paid_off, lost), outs.discounted.next_card.margin
        self.facts.show_facts(
            [
                Fact("Good hit", with_margin(draw.good_hit, margin), explain("draw_odds")),
                Fact("Tainted hit", with_margin(draw.tainted_hit, margin), explain("reverse_implied_odds")),
                Fact("Stack left", format_amount(behind, unit), explain("stack")),
                Fact(
                    "EV, as set",
                    format_amount(ev, unit, signed=True),
                    explain("implied_odds"),
                    "good" if ev > 0 else "bad",
                ),
            ]
        )
        self.plot.show_draw(draw, paid_off, lost)
        method = "Exact" if outs.method is Method.EXACT else "Sampled"
        ahead = f" It is ahead already {percent(outs.lead.equity, 0)} of the time, which this leaves out." * (
            outs.lead.equity >= 0.05
        )
        game = self._model.spot.game
        wins = "keeps the share that it then has" if game.splits_low else "wins whenever it hits and leads"
        self.assumptions.setText(
            f"{method} chances; the payoffs are your guess. The hand sees one card, gives up on a miss, "
            f"and {wins}. Later bets are not raked.{ahead}"
        )

    def _set(self, drag: object, **changes: float) -> None:
        inputs = replace(self._model.inputs(CALL_KEY, CallInputs), **changes)
        self._model.set_inputs(CALL_KEY, inputs, "change the implied odds", drag)


def _headline(draw: DrawPrice, lost: float, unit: Unit, *, lead: float) -> tuple[str, str]:
    """Its text and tone."""
    must_win = draw.must_win(lost)
    if must_win != 0 and lead >= 0.5:  # pricing a made hand as a draw would tell it to fold
        return f"Not a draw: ahead {percent(lead, 0)} of the time. See Call", "warning"
    if must_win is None:
        return "No next card improves it to the best hand", "bad"
    if not must_win:
        return "The pot alone pays for one card", "good"
    if must_win > draw.price.behind:
        return f"Must win {format_amount(must_win, unit)}: more than is left", "bad"
    return f"Must win {format_amount(must_win, unit)} more on a hit", "warning"
