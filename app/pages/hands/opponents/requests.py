"""The questions that the Opponents tab asks of the store."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from app.widgets.data_table import Record
from engine.histories.statistics import (
    Census,
    PlayerStats,
    Profile,
    Style,
    profile_of,
    style_of,
    take_census,
)
from engine.histories.store import HandFilter, Store
from engine.work import ChunkMap, Update, Work

LISTED_RATES = ("vpip", "pfr", "three_bet", "fold_to_three_bet", "c_bet", "fold_to_c_bet", "aggression")
MOST_DOTS = 1000

_PLAYERS_AT_ONCE = 500


class Who(NamedTuple):
    name: str
    site: str


@dataclass(frozen=True)
class Dot:
    player: PlayerStats
    style: Style
    vpip: float
    pfr: float


@dataclass(frozen=True, eq=False)
class Roster:
    census: Census
    records: list[Record]  # for the list: a Who, the hands, each listed rate, and the PlayerStats
    dots: list[Dot]  # of the players with most hands
    heroes: frozenset[Who]
    namesakes: frozenset[str]  # names that are on several sites


@dataclass(frozen=True)
class RosterRequest:
    database: Path
    revision: int
    filter: HandFilter
    game: str
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[Roster]:
        with Store(self.database) as store:
            for update in take_census(store, self.filter, self.game):
                census = update.result
                yield Update(None, 0.9 * update.progress)
        assert census is not None
        players, records = census.players, []
        for start in range(0, len(players), _PLAYERS_AT_ONCE):
            records += [_record(each) for each in players[start : start + _PLAYERS_AT_ONCE]]
            yield Update(None, 0.9)
        dots = [
            Dot(each, style, each.rates["vpip"].share or 0, each.rates["pfr"].share or 0)
            for each in players[:MOST_DOTS]
            if (style := style_of(each.rates))
        ]
        heroes = frozenset(who_is(each) for each in players if each.is_hero)
        sites = Counter(each.name for each in players)
        namesakes = frozenset(name for name, count in sites.items() if count > 1)
        yield Update(Roster(census, records, dots, heroes, namesakes))


@dataclass(frozen=True)
class ProfileRequest:
    roster: RosterRequest
    who: Who
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[Profile]:
        with Store(self.roster.database) as store:
            yield from profile_of(store, self.who.site, self.who.name, self.roster.filter, self.roster.game)


def who_is(player: PlayerStats) -> Who:
    return Who(player.name, player.site)


def _record(player: PlayerStats) -> Record:
    rates = (player.rates[name] for name in LISTED_RATES)
    return who_is(player), player.hands, *(rate if rate.chances else None for rate in rates), player
