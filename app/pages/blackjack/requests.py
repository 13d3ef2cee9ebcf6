"""The page's questions to the engine. A shoe is the shoe before the deal."""

from dataclasses import dataclass

from engine.blackjack import (
    Analysis,
    DealerResult,
    HandResult,
    Rules,
    Shoe,
    analyse_hand,
    analyse_shoe,
    dealer_totals,
)
from engine.work import ChunkMap, Update, Work


@dataclass(frozen=True)
class ShoeRequest:
    rules: Rules
    shoe: Shoe

    def work(self, chunk_map: ChunkMap) -> Work[Analysis]:
        return analyse_shoe(self.rules, self.shoe, chunk_map)


@dataclass(frozen=True)
class HandRequest:
    rules: Rules
    shoe: Shoe
    hand: tuple[int, ...]
    upcard: int
    hands: int

    def work(self, chunk_map: ChunkMap) -> Work[HandResult]:
        return analyse_hand(
            self.rules, self.shoe, self.hand, self.upcard, needs_split=False, hands=self.hands
        )


@dataclass(frozen=True)
class DealerRequest:
    rules: Rules
    shoe: Shoe
    hand: tuple[int, ...]  # of any size, and perhaps bust
    upcard: int

    def work(self, chunk_map: ChunkMap) -> Work[DealerResult]:
        yield Update(dealer_totals(self.rules, self.shoe.without(self.hand), self.upcard))
