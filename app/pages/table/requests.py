"""The Table's questions to the engine."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.poker import AnyDeal, ComboView, Equity, Outlook, Precision, refine_equity, refine_outlook
from engine.poker.next_cards import Outs, refine_outs
from engine.work import ChunkMap, Work

HERO = 0

Result = TypeVar("Result")


@dataclass(frozen=True)
class EquityRequest:
    deal: AnyDeal
    precision: Precision
    view: ComboView | None = None

    def work(self, chunk_map: ChunkMap) -> Work[Equity]:
        return refine_equity(self.deal, precision=self.precision, view=self.view, chunk_map=chunk_map)


@dataclass(frozen=True)
class ChipsRequest(Generic[Result]):
    """Who wins what over a deal's run-outs. `at_stake` is the pots, in the form that `refine` takes."""

    refine: Callable[..., Work[Result]]
    deal: AnyDeal
    at_stake: Hashable
    precision: Precision

    def work(self, chunk_map: ChunkMap) -> Work[Result]:
        return self.refine(self.deal, self.at_stake, precision=self.precision, chunk_map=chunk_map)


@dataclass(frozen=True)
class OutlookRequest:
    deal: AnyDeal
    down: tuple[int, ...] = ()  # in stud, each seat's number of known down cards

    def work(self, chunk_map: ChunkMap) -> Work[Outlook]:
        return refine_outlook(self.deal, HERO, down=self.down, chunk_map=chunk_map)


@dataclass(frozen=True)
class OutsRequest:
    deal: AnyDeal
    precision: Precision

    def work(self, chunk_map: ChunkMap) -> Work[Outs]:
        return refine_outs(self.deal, precision=self.precision, chunk_map=chunk_map)
