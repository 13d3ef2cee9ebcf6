"""Times Runout against OMPEval (the `pokerfast` package), in turn and on one thread each."""

import argparse
import sys
from dataclasses import dataclass
from functools import partial
from statistics import median

import numpy as np
from pokerfast import equity as ompeval

from engine.poker import equity
from engine.poker.equities.results import Z_95
from tests.benchmarks.cases import FLOP, TOP_10, TOP_20, TOP_30, TOP_50, Report, timed

MARGIN = 0.001


@dataclass(frozen=True)
class Case:
    name: str
    target: float  # times OMPEval's speed; 0 is none
    players: tuple[str, ...]
    board: str = ""
    by_combo: int | None = None
    slow: bool = False  # OMPEval takes ten seconds or more


EXACT = (
    Case("20% v 50%, preflop, exact", 5000, (TOP_20, TOP_50), slow=True),
    Case("All v all on Ks7s2d, exact, with every combo's equity", 200, ("random",) * 2, FLOP, by_combo=0),
    Case("20% v 50% on Ks7s2d, exact", 40, (TOP_20, TOP_50), FLOP),
    Case("10% v 20% v 30% on Ks7s2d, exact", 100, (TOP_10, TOP_20, TOP_30), FLOP, slow=True),
    Case("Three known hands, preflop, exact", 1, ("AsKs", "QhQd", "7c6c")),
)
SAMPLED = (
    Case("10% v 20% v 30%, preflop, to a real ±0.1%", 2, (TOP_10, TOP_20, TOP_30)),
    Case("Six unknown hands, to a real ±0.1%", 2, ("random",) * 6),
    Case("AsKs v five unknown hands, to a real ±0.1%", 0, ("AsKs", *("random",) * 5)),
)


def ours(case, **options):
    return equity(case.players, board=case.board, by_combo=case.by_combo, **options)


def theirs(case, **options):
    return ompeval.equity(list(case.players), board=case.board, threads=1, **options)


def equities(result):
    return np.array([player.equity for player in result.players])


def time_exact(case, rounds):
    """The median seconds of Runout and of OMPEval. Exits if their answers differ."""
    ours(case, exact=True)  # loads the tables
    our_seconds, their_seconds = [], []
    for _ in range(rounds):
        expected, seconds = timed(partial(theirs, case, exact=True))
        their_seconds.append(seconds)
        for _ in range(5):
            result, seconds = timed(partial(ours, case, exact=True))
            our_seconds.append(seconds)
            if np.abs(equities(result) - expected).max() > 1e-9:
                sys.exit(f"{case.name}: Runout gives {equities(result)} and OMPEval {expected}.")
    return median(our_seconds), median(their_seconds)


def time_sampled(case, seeds):
    """Each engine's seconds to a real 95% error of MARGIN, and how often Runout's stated margin held."""
    is_fair = len(set(case.players)) == 1
    precise = ours(case, threads=2, **({"exact": True} if len(case.players) < 4 else {"margin": MARGIN / 20}))
    truth = np.full(len(case.players), 1 / len(case.players)) if is_fair else equities(precise)
    errors, seconds, held = np.zeros((2, seeds, len(truth))), np.zeros((2, seeds)), []
    for seed in range(seeds):
        result, seconds[0, seed] = timed(partial(ours, case, margin=MARGIN, seed=seed))
        answer, seconds[1, seed] = timed(partial(theirs, case, exact=False, stdev=MARGIN / Z_95))
        errors[:, seed] = equities(result) - truth, answer - truth
        if is_fair:  # symmetry gives Runout these equities with no error, so its chances of a tie are judged
            errors[0, seed] = [player.tie - precise.players[0].tie for player in result.players]
        held += [
            abs(error) <= player.margin for error, player in zip(errors[0, seed], result.players, strict=True)
        ]
    by_player = (errors**2).mean(axis=1)
    spread = np.sqrt(by_player.mean(axis=1) if is_fair else by_player.max(axis=1))
    if (np.abs(errors.mean(axis=1)) > 5 * spread[:, None] / np.sqrt(seeds)).any():
        sys.exit(f"{case.name}: the mean errors are {errors.mean(axis=1)}, Runout's first.")
    # The error falls with the root of the time.
    return *(np.median(seconds, axis=1) * (Z_95 * spread / MARGIN) ** 2), np.mean(held)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="skip the slowest cases, and use fewer seeds")
    quick, report = parser.parse_args().quick, Report()

    def show(case, our_seconds, their_seconds):
        ratio = their_seconds / our_seconds
        times = (f"{1e3 * seconds:,.1f} ms" for seconds in (our_seconds, their_seconds))
        shown = f"{ratio:,.{0 if ratio >= 10 else 1}f}×"
        report.row(
            case.name, *times, shown, f"{case.target:,}×" * bool(case.target), met=ratio >= case.target
        )

    report.heading("Work", "Runout", "OMPEval", "Ratio", "Target")
    for case in EXACT:
        if not (quick and case.slow):
            show(case, *time_exact(case, rounds=3 if case.slow else 7))
    coverage = []
    for case in SAMPLED:
        *seconds, held = time_sampled(case, seeds=40 if quick else 200)
        show(case, *seconds)
        coverage.append(f"{held:.1%}")
    print(f"\nRunout's stated 95% margins held in {', '.join(coverage)} of the sampled answers.")
    report.finish()


if __name__ == "__main__":
    main()
