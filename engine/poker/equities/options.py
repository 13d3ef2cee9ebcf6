"""What a caller can ask of an equity run."""

from dataclasses import dataclass

from engine.errors import InputError
from engine.poker.equities.results import Method
from engine.work import pick_seed

LEAST_MARGIN = 1e-6
GREATEST_MARGIN = 0.5
QUICK_SECONDS = 1.5  # multiway work that takes longer on one core is sampled, unless it is forced


@dataclass(frozen=True)
class Precision:
    """Raises InputError for a margin that is out of range."""

    method: Method | None = None  # None is exact heads-up and wherever that is quick, and otherwise sampled
    margin: float = 0.0005  # sampling stops when every player's 95% margin is within it
    seed: int | None = None  # None draws different deals each time

    def __post_init__(self) -> None:
        if not LEAST_MARGIN <= self.margin <= GREATEST_MARGIN:
            raise InputError(
                f"The margin must lie between {LEAST_MARGIN:f} and {GREATEST_MARGIN}, not {self.margin:g}."
            )

    def pick_seed(self) -> int:
        return pick_seed(self.seed)


@dataclass(frozen=True)
class ComboView:
    """Asks for the pot share of `subject`, split by the combo that `seat` holds."""

    seat: int
    subject: int
