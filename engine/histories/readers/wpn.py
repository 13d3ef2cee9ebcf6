"""The Winning Poker Network since 2019. Its printed pot is after rake and the jackpot fee."""

import re

from engine.histories.hand import ZERO
from engine.histories.readers import stars_family
from engine.histories.readers.games import find_game
from engine.histories.readers.grammar import Layout, Rules, capped, ignore, match_line, read_seats
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.stars_family import ALL_IN
from engine.histories.readers.times import read_time
from engine.histories.readers.tokens import MONEY, find_currency, read_number

_FIRST_LINE = re.compile(rf"(?:Game )?Hand #(\d{{1,40}}) - (.*[ (])({MONEY}/{MONEY})\)? ?- (\d{{4}}/.*)")
_TOURNAMENT = re.compile(r"Tournament #(\d{1,20})")
_TABLE = re.compile(r"(?:Table '(.*)'|(.*)) \d{1,2}-max(?: Seat #(\d{1,3}) is the button)?")
_SEAT = re.compile(rf"Seat (\d{{1,3}}): (.+) \({MONEY}\)")


def _read_head(lines: list[str]) -> tuple[Ledger, int]:
    hand_id, description, stakes, small, big, time_text = match_line(_FIRST_LINE, lines, 0).groups()
    number, name, button = match_line(_TABLE, lines, 1).groups()
    game, limit = find_game(description)
    tournament = _TOURNAMENT.search(description)
    header = Header(
        site="wpn",
        id=hand_id,
        game=game,
        limit=limit,
        small_blind=read_number(small),
        big_blind=read_number(big),
        currency=find_currency(stakes),
        tournament=tournament[1] if tournament else None,
        table=number or name or "",
        played_at=read_time(time_text),
        time_text=time_text,
        button=int(button or 0),
    )
    ledger = Ledger(header)
    return ledger, read_seats(ledger, lines, 2, _SEAT)


def _read_summary(ledger: Ledger, lines: list[str]) -> int:
    count = stars_family.read_summary(ledger, lines)
    ledger.rake = ledger.rake or ZERO  # it is left out when there is none
    if not any(seat.won for seat in ledger.contenders):  # with no showdown, only the summary names the winner
        for seat, amount in stars_family.summary_winnings(ledger, lines[:count]).items():
            ledger.collect(seat, amount)
    return count


_STREET = r"\*\*\* (?:FLOP|TURN|RIVER) {} \*\*\* (?:\[[^\]]{{0,40}}\] )?<cards>"
LAYOUT = Layout(
    first_line=r"(?:Game )?Hand #\d{1,40} - (?=.{0,200}Limit\))",
    read_head=_read_head,
    separator=" ",
    player_rules=Rules(
        *stars_family.PLAYER_RULES,
        (f"posts dead <money>{ALL_IN}", Ledger.post_missed_blinds),
        (f"posts <money>{ALL_IN}", Ledger.post_big_blind),
        (f"straddles? <money>{ALL_IN}", Ledger.post_straddle),
        ("caps <money>", capped(Ledger.put_in)),
        (r"collected <money> from (?:main |side )?pot(?:[ -]\d{1,2}){0,2}", Ledger.collect),
        ("does not show", ignore),
    ),
    table_rules=Rules(
        *stars_family.TABLE_RULES,
        (r"Dealt to .+ \[\w{2}\]", ignore),  # the draw for the button
        ("Dealt to <text> <cards>", Ledger.deal_to_hero),
        (r"(?:Main|Side) pot[ (-].*|\*\*\* (?:RUN IT TWICE|SHOW DOWN \d) \*\*\*", ignore),
        *((_STREET.format(run + 1), stars_family.deal_run(run)) for run in range(2)),
    ),
    summary_line=stars_family.SUMMARY,
    read_summary=_read_summary,
)
