"""Times the games other than hold'em against the `poker-equity` package, in turn and on one thread each."""

import argparse
import sys
import time
from functools import partial
from statistics import median

import numpy as np
import poker_equity

from engine.poker import equity
from tests.benchmarks.cases import Report

MARGIN = 0.001
THEIR_SAMPLES = 300_000
THEIR_NAMES = {
    "shortdeck": "short_deck",
    "omaha5": "omaha_five",
    "omaha6": "omaha_six",
    "omaha8": "omaha_hi_lo",
    "stud8": "stud_hi_lo",
}

# The game, the hands, and the target in times the peer's speed; 0 is none.
EXACT = (
    ("omaha", ("AsAhKsKh", "JdTd9c8c"), 20),
    ("omaha5", ("AcAd7h6h2s", "KhKdQsJsTc"), 20),
    ("omaha6", ("AcAd7h6h2s3s", "KhKdQsJsTc9c"), 20),
    ("omaha8", ("As2s3dKd", "AhAcKhQc"), 20),
    ("omaha8", ("As2sKdQd", "Ah2hJcTc", "Ad2d9s9h", "3c4c5h6h"), 0),
)
SAMPLED = (
    ("shortdeck", ("JhTh", "AcKd")),
    ("shortdeck", ("6s6h", "Ac7d", "9d8d", "KsQs", "JcJd", "AhTh")),
    ("omaha", ("AsAhKsKh", "JdTd9c8c")),
    ("omaha", ("JdTd9c8c", "AA**")),
    ("omaha", ("AsAhKsKh", *("****",) * 5)),
    ("omaha5", ("AcAd7h6h2s", "KhKdQsJsTc")),
    ("omaha6", ("AcAd7h6h2s3s", "KhKdQsJsTc9c")),
    ("omaha8", ("As2s3dKd", "AhAcKhQc")),
    ("stud", ("AsAd7h", "KhQhJh")),
    ("stud8", ("As2d3h", "KsKd9c", "4c5c6c")),
    ("razz", ("As2d3h", "4c5s7d")),
)
ALONE = (
    ("omaha", ("AsAhKsKh", "random"), "Ts9h2h"),
    ("omaha", ("JdTd9c8c", "AA**"), "Ts9h2h"),
    ("omaha8", ("As2hKsKh", "random"), "Ts3h4h"),
    ("omaha5", ("AsAhKsKh2c", "random"), "Ts9h2h"),
)


def cpu_timed(run):
    start = time.process_time()
    answer = run()
    return answer, time.process_time() - start


def gap_between(result, answer):
    pairs = zip(result.players, answer["players"], strict=True)
    return max(abs(ours.equity - theirs["equity"]) for ours, theirs in pairs)


def time_exact(game, hands, rounds):
    """The median seconds of Runout and of the peer. Exits if their answers differ."""
    equity(hands, game=game)  # loads the tables
    ours, theirs = [], []
    for _ in range(rounds):
        answer, seconds = cpu_timed(partial(poker_equity.exact_from_text, THEIR_NAMES.get(game, game), hands))
        theirs.append(seconds)
        for _ in range(5):
            result, seconds = cpu_timed(partial(equity, hands, game=game, exact=True))
            ours.append(seconds)
        if gap_between(result, answer) > 1e-9:
            sys.exit(f"{game} {hands}: the exact answers differ.")
    return median(ours), median(theirs)


def time_sampled(game, hands, rounds):
    """Each engine's median seconds for a million deals. Exits if their answers differ."""
    equity(hands, game=game, margin=0.1)
    sample = partial(poker_equity.chunk_from_text, THEIR_NAMES.get(game, game), hands, threads=1)
    seconds = np.zeros((2, rounds))
    for seed in range(rounds):
        result, seconds[0, seed] = cpu_timed(partial(equity, hands, game=game, margin=MARGIN, seed=seed))
        answer, seconds[1, seed] = cpu_timed(partial(sample, samples=THEIR_SAMPLES, seed=seed))
        seconds[:, seed] *= 1e6 / np.array([result.samples, answer["samples"]])
        if gap_between(result, answer) > 5 * MARGIN:
            sys.exit(f"{game} {hands}: the sampled answers differ.")
    return np.median(seconds, axis=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="time each case once")
    rounds, report = 1 if parser.parse_args().quick else 5, Report()

    def show(game, hands, ours, theirs, target):
        times, ratio = (f"{1e3 * seconds:,.1f} ms" for seconds in (ours, theirs)), theirs / ours
        shown = f"{ratio:,.{0 if ratio >= 10 else 1}f}×"
        report.row(
            f"{game}: `{' '.join(hands)}`", *times, shown, f"{target}×" * bool(target), met=ratio >= target
        )

    report.heading("Preflop, exact", "Runout", "poker-equity", "Ratio", "Target")
    for game, hands, target in EXACT:
        show(game, hands, *time_exact(game, hands, rounds), target)
    report.heading("A million sampled deals", "Runout", "poker-equity", "Ratio", "Target")
    for game, hands in SAMPLED:
        show(game, hands, *time_sampled(game, hands, rounds), 1)
    report.heading("A hand against a range, exact", "Runout")
    for game, hands, board in ALONE:
        run = partial(equity, hands, board=board, game=game, exact=True)
        seconds = median(cpu_timed(run)[1] for _ in range(rounds))
        report.row(f"{game}: `{' '.join(hands)}` on {board}", f"{1e3 * seconds:,.0f} ms")
    report.finish()


if __name__ == "__main__":
    main()
