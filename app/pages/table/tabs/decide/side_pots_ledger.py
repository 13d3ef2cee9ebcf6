"""A payout of the Side pots view, in words and as rows to export."""

from dataclasses import dataclass

from app.widgets.export import Row, Rows
from app.widgets.figures import margin_points
from engine.poker import Method, Spot
from engine.poker.betting import format_amount
from engine.poker.risk import Payout


def pot_name(index: int) -> str:
    return f"Side {index}" if index else "Main"


@dataclass(frozen=True)
class Ledger:
    spot: Spot
    payout: Payout
    before: Payout | None  # without the fold, if there is one

    def amount(self, chips: float, *, signed: bool = False) -> str:
        return format_amount(chips, self.spot.stakes.unit, signed=signed)

    def balance(self) -> str:
        """All that went in, and where it goes."""
        ending, stakes = self.payout.ending, self.spot.stakes
        pots = "to win" if len(ending.settled.pots) == 1 else f"in {len(ending.settled.pots)} pots"
        returned = zip(ending.settled.returned, self.spot.seats, strict=True)
        sources = [(stakes.pot, "pot"), (stakes.antes, "antes"), (sum(ending.bets), "put in")]
        uses = [
            (ending.contested, pots),
            *((chips, f"back to {seat.name}") for chips, seat in returned),
            (ending.settled.rake, "rake"),
        ]
        return " = ".join(
            " + ".join(f"{self.amount(chips)} {name}" for chips, name in side if chips)
            for side in (sources, uses)
        )

    def assumptions(self, *, all_in: bool) -> str:
        payout, folded = self.payout, self.payout.ending.folded
        accuracy = "Exact."
        if payout.method is not Method.EXACT:
            equity, chips = margin_points(payout.equity_margins.max()), self.amount(payout.chip_margins.max())
            accuracy = f"Sampled: equity {equity} points, chips ±{chips}."
        everyone = "Everyone" if folded is None else "Everyone else"
        action = "calls, and no more is bet" if any(payout.ending.bets) else "checks down"
        text = f"{accuracy} {everyone} {'goes all in' if all_in else action}."
        if folded is not None:
            text += f" {self.spot.seats[folded].name}'s cards stay out of the deck."
        if self.spot.game.splits_low:
            text += " Each pot is split between the best high and the best low among its own players."
        return f"{text} Net is the change in each stack on this street."

    def rows(self) -> Rows:
        """For CSV: a row per player and pot, then each player's totals, then the rake."""
        payout, ending, seats = self.payout, self.payout.ending, self.spot.seats
        header = ("pot", "chips", "player", "equity", "equity_margin", "expected", "expected_margin")
        rows: list[Row] = [(*header, "put_in", "returned", "net", "change")]
        for index, pot in enumerate(ending.settled.pots):
            for seat in pot.seats:
                equity, margin = (
                    float(payout.equities[index, seat]),
                    float(payout.equity_margins[index, seat]),
                )
                figures = (equity, margin, equity * pot.amount, margin * pot.amount)
                rows.append((pot_name(index), pot.amount, seats[seat].name, *figures, *[None] * 4))
        for seat, each in enumerate(seats):
            expected = (float(payout.expected[seat]), float(payout.chip_margins[seat]))
            chips = (ending.bets[seat], ending.settled.returned[seat], float(payout.net[seat]))
            rows.append(("All", None, each.name, None, None, *expected, *chips, self.change(seat)))
        return [*rows, ("Rake", ending.settled.rake, *[None] * 9)]

    def change(self, seat: int) -> float | None:
        """What the fold does to a seat's net."""
        return float(self.payout.net[seat] - self.before.net[seat]) if self.before else None
