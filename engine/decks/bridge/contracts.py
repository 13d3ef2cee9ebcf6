"""What a contract is worth at a given chance of making it, against stopping lower."""

from dataclasses import dataclass
from fractions import Fraction

from engine.decks.bridge.limits import exact_chance
from engine.decks.bridge.scoring import BOOK, GRAND_SLAM, SMALL_SLAM, STRAINS, game_level, imps, score
from engine.errors import InputError, quoted
from engine.numbers import check_count

MOST_DOWN = BOOK + 1  # all the tricks of the lowest contract


@dataclass(frozen=True)
class Gamble:
    """A result that is one number if the contract makes and another if it fails."""

    made: int
    failed: int

    def expected(self, chance: Fraction) -> Fraction:
        return chance * self.made + (1 - chance) * self.failed

    @property
    def break_even(self) -> Fraction:
        """The chance at which the expected result is 0."""
        return Fraction(-self.failed, self.made - self.failed)


@dataclass(frozen=True)
class ContractOdds:
    kind: str  # part-score, game, small slam or grand slam
    stop: int  # the level that it is compared with; 0 is passing the deal out
    chance: Fraction
    scores: Gamble
    stop_scores: Gamble  # of the lower contract, with the same tricks

    @property
    def expected(self) -> Fraction:
        return self.scores.expected(self.chance)

    @property
    def swings(self) -> dict[str, Gamble]:
        """What bidding gains on a table that stops, by form of scoring. A matchpoint swing is 1, 0 or −1."""
        made, failed = self.scores.made - self.stop_scores.made, self.scores.failed - self.stop_scores.failed
        return {
            "points": Gamble(made, failed),
            "imps": Gamble(imps(made), imps(failed)),
            "matchpoints": Gamble(_sign(made), _sign(failed)),
        }

    @property
    def break_even(self) -> dict[str, Fraction]:
        return {form: swing.break_even for form, swing in self.swings.items()}


def contract_odds(
    level: int,
    strain: str,
    *,
    chance: Fraction | float,
    vulnerable: bool = False,
    down: int = 1,
    doubled: bool = False,
) -> ContractOdds:
    """The contract makes exactly, or else goes `down`, and only then is `doubled`. The lower one never is."""
    check_count(level, name="The level", lowest=1, highest=GRAND_SLAM)
    check_count(down, name="The number of undertricks", lowest=1, highest=MOST_DOWN)
    if strain not in STRAINS:
        raise InputError(f"The strain is {quoted(str(strain))}: use minor, major or no-trump.")
    kind, stop = _stage(level, game_level(strain))

    def outcomes(bid: int, is_doubled: bool) -> Gamble:
        made, failed = (
            score(bid, strain, tricks, vulnerable=bool(vulnerable), doubled_if_down=is_doubled)
            for tricks in (BOOK + level, BOOK + level - down)
        )
        return Gamble(made, failed)

    exact = exact_chance(chance, "The chance of making it")
    return ContractOdds(kind, stop, exact, outcomes(level, doubled), outcomes(stop, False))


def _stage(level: int, game: int) -> tuple[str, int]:
    """The kind of contract, and the level of the resting place below it."""
    if level < game:
        return "part-score", 0
    if level < SMALL_SLAM:
        return "game", game - 1 if level == game else game
    return ("small slam", game) if level == SMALL_SLAM else ("grand slam", SMALL_SLAM)


def _sign(difference: int) -> int:
    return (difference > 0) - (difference < 0)
