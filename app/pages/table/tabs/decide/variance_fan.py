"""The fan of running totals."""

from app.shell.theme import faded, tokens
from app.widgets.plot import Plot
from app.widgets.ticks import level_ticks, round_ticks
from engine.poker.risk import Forecast

_LABEL_HEIGHT, _LABEL_WIDTH = 26, 70  # pixels for each tick


class FanPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Fan of results")
        self.forecast: Forecast | None = None

    def draw(self) -> None:
        if (forecast := self.forecast) is None:
            return
        fan, look, floor = forecast.fan, tokens(), -forecast.bankroll
        trials, colour = fan.trials.tolist(), look.players[0]
        curves = (fan.levels, fan.runs, fan.mean)
        low, high = float(min(each.min() for each in curves)), float(max(each.max() for each in curves))
        span = high - low or 1
        shows_floor = floor >= low - span / 2  # further down, it would squash the fan
        low, high = (min(low, floor) if shows_floor else low) - 0.12 * span, high + 0.04 * span
        across = (0, trials[-1])
        self.set_axes(
            x=(-0.01 * trials[-1], 1.05 * trials[-1]),
            y=(low, high),
            x_ticks=round_ticks(*across, self.width() // _LABEL_WIDTH, least_step=1),
            y_ticks=level_ticks(low, high, self.height(), _LABEL_HEIGHT),
        )
        for edge, opacity in ((0, 0.16), (1, 0.22)):
            self.add_band(trials, fan.levels[edge], fan.levels[-1 - edge], faded(colour, opacity))
        self.add_line(across, (0, 0), look.muted, width=1)
        for run in fan.runs:
            self.add_line(trials, run, faded(look.bad if run[-1] < 0 else look.text, 0.36), width=1)
        self.add_line(trials, fan.mean.tolist(), colour, width=2.5)
        if shows_floor:
            self.add_line(across, (floor, floor), look.bad, width=1.2, dashed=True)
            self.add_note(trials[-1], floor, "Bankroll lost", look.bad, (1, 0.1))
