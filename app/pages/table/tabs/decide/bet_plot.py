"""The drawing of EV by bet size."""

import numpy as np

from app.pages.table.requests import HERO
from app.shell.theme import faded, tokens
from app.widgets.plot import Plot
from app.widgets.ticks import level_ticks, round_ticks
from engine.poker.bet_trees import Analysis
from engine.poker.betting import format_amount

_FAR = 2.0  # an all-in this many times the size before it would squeeze the rest, so it is drawn nearer
_TICK_WIDTH, _TICK_HEIGHT = 70, 32  # pixels


class SizePlot(Plot):
    def __init__(self) -> None:
        super().__init__("EV by bet size")
        self.analysis: Analysis | None = None

    def draw(self) -> None:
        if self.analysis is None or (bet := self.analysis.bet) is None:
            return
        look, passive = tokens(), self.analysis.passive
        xs, evs = [point.amount for point in bet.curve], [point.ev for point in bet.curve]
        is_far = len(xs) > 2 and xs[-1] > _FAR * xs[-2]
        near = len(xs) - is_far
        x_ticks = list(round_ticks(0, xs[near - 1], max(2, self.width() // _TICK_WIDTH)))
        if is_far:
            xs[-1] = 1.25 * xs[-2]
            x_ticks.append((xs[-1], "all in"))
        level = passive.ev or 0.0
        low, high = min(*evs, level), max(*evs, level)
        room = 0.22 * ((high - low) or abs(high) or 1)
        span, heights = (0.0, 1.08 * xs[-1]), (low - room, high + room)
        y_ticks = level_ticks(*heights, self.height(), _TICK_HEIGHT)
        self.set_axes(x=span, y=heights, x_ticks=x_ticks, y_ticks=y_ticks)
        self.add_line(span, (level, level), look.muted, width=1.2, dashed=True)
        self.add_note(0, level, passive.step.capitalize(), look.muted, (0, 0 if evs[0] >= level else 1))
        colour = look.players[HERO]
        if margins := [point.margin for point in bet.curve if point.margin]:
            edges = np.array(evs) + np.outer([-1, 1], margins)
            self.add_band(xs, edges[0], edges[1], faded(colour, 0.25))
        self.add_line(xs[:near], evs[:near], colour)
        self.add_line(xs[near - 1 :], evs[near - 1 :], colour, dashed=True)
        best = bet.curve.index(bet.best_size)
        chosen = [point.amount for point in bet.curve].index(bet.node.amount)
        for index, name, ink, is_above in ((chosen, "Yours", look.text, 0), (best, "Best", look.good, 1)):
            self.add_line([xs[index]], [evs[index]], ink, dots=True)
            text = f"{name} {format_amount(bet.curve[index].amount)}"
            across = xs[index] / span[1]
            side = across if is_above else float(across > 0.75)
            self.add_note(xs[index], evs[index], text, ink, (side, is_above))
