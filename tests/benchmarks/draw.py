"""Times pay tables and showdowns on one thread, and measures what the showdown's model leaves out."""

import sys
import time
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from engine.cards import STANDARD_DECK, format_cards, parse_cards
from engine.poker.draw import PAY_TABLES, best_holds, draw_equity, optimal_return
from engine.poker.draw.shapes import shapes_of
from tests.engine.poker.draw.plain_draw import simulate

ALLOWED = 2  # seconds for a pay table's return
GAMES = 40_000
# The hand, the pot, and the cards that the opponent draws.
SHOWDOWNS = (("JcJhQhKh4s", "high", 3), ("7h5h4c2hKd", "deuce-to-seven", 2), ("Ah2h5c9dKs", "split8", 3))


def timed(job):
    """The result, the processor time from cold, and the time with the deck's shapes already judged."""
    shapes_of.cache_clear()
    seconds = []
    for _ in range(2):
        start = time.thread_time()
        result = job()
        seconds.append(time.thread_time() - start)
    return result, *seconds


def time_pay_tables():
    """Returns the names of those that were too slow."""
    slow = []
    print("| Pay table | Return | First | Again | 32 holds |\n|---|---|---|---|---|")
    for table in PAY_TABLES.values():
        result, first, again = timed(partial(optimal_return, table))
        holds = timed(partial(best_holds, "JcJhQhKh4s", pay_table=table))[2]
        times = f"{first:.2f} s | {again:.2f} s | {1000 * holds:.0f} ms"
        print(f"| {table.name} | {float(result.value):.4%} | {times} |", flush=True)
        if first > ALLOWED:
            slow.append(table.name)
    return slow


def time_showdowns():
    print("\n| Showdown | First | Again | Best hold | Equity | Simulated, discards left out |")
    print("|---|---|---|---|---|---|")
    for hand, pot, draws in SHOWDOWNS:
        result, first, again = timed(partial(draw_equity, hand, opponent_draws=draws, pot_type=pot))
        best = result.holds[0]
        mean, error = simulate(
            STANDARD_DECK, parse_cards(hand), best.cards, pot, draws, GAMES, reshuffles=False
        )
        equities = f"{format_cards(best.cards)} | {best.value:.2%} | {mean:.2%} ±{1.96 * error:.2%}"
        print(f"| {hand}, {pot}, draws {draws} | {first:.2f} s | {again:.2f} s | {equities} |", flush=True)


def main():
    slow = time_pay_tables()
    time_showdowns()
    if slow:
        sys.exit(f"Too slow: {'; '.join(slow)}.")


if __name__ == "__main__":
    main()
