"""Penetration. Burned cards belong here alone: being unseen, they change no chance."""

from dataclasses import dataclass

from engine.errors import DealError


@dataclass(frozen=True)
class Depth:
    """In cards."""

    size: int  # as shuffled
    seen: int
    burned: int
    cut_percent: int  # of the shoe, in front of the cut card

    def __post_init__(self) -> None:
        if not self.size:
            raise DealError("The shoe is empty.")
        if self.burned > (unseen := self.size - self.seen):
            raise DealError(f"More cards are burned ({self.burned:,}) than are unseen ({unseen:,}).")

    @property
    def penetration(self) -> float:
        return (self.seen + self.burned) / self.size

    @property
    def cut_card(self) -> int:
        return round(self.size * self.cut_percent / 100)

    @property
    def to_cut_card(self) -> int:
        return max(0, self.cut_card - self.seen - self.burned)
