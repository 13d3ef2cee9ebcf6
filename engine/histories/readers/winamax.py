"""Winamax. Its printed pot is after rake, and holds any uncalled bet."""

import re
from decimal import Decimal

from engine.histories.readers import stars_family
from engine.histories.readers.games import find_game
from engine.histories.readers.grammar import Layout, Rules, drop_cash, ignore, match_line, read_seats
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.settlement import take_returns_from_winnings, undo_rounding
from engine.histories.readers.stars_family import ALL_IN
from engine.histories.readers.times import read_time
from engine.histories.readers.tokens import MONEY, find_currency, read_number

_FIRST_LINE = re.compile(
    rf"Winamax Poker - (.*) - HandId: #([\d-]{{1,60}}) - ([^(]*)\(((?:[^/)]*/)?{MONEY}/{MONEY})\) - (.*)"
)
_TABLE = re.compile(r"Table:? '(.*)'(?:.*?Seat #(\d{1,3}) is the button)?")
_HALF_CHIP = Decimal("0.5")  # early tournaments took bets of half a chip and paid whole ones
_TOURNAMENT = re.compile(r"\((\d{1,20})\)#")
_SEAT = re.compile(rf"Seat (\d{{1,3}}): (.+) \({MONEY}(?:, [^)]*)?\)$")


def _read_head(lines: list[str]) -> tuple[Ledger, int]:
    kind, hand_id, description, stakes, small, big, time_text = match_line(_FIRST_LINE, lines, 0).groups()
    table, button = match_line(_TABLE, lines, 1).groups()
    game, limit = find_game(description)
    number = _TOURNAMENT.search(table)
    header = Header(
        site="winamax",
        id=hand_id,
        game=game,
        limit=limit,
        small_blind=read_number(small),
        big_blind=read_number(big),
        currency="" if "(play money)" in lines[1] else find_currency(stakes) or "EUR",
        tournament=(number[1] if number else table) if kind.startswith("Tournament") else None,
        table=table,
        played_at=read_time(time_text),
        time_text=time_text,
        button=int(button or 0),
    )
    ledger = Ledger(header)
    end = read_seats(ledger, lines, 2, _SEAT)
    header.is_anonymous = any(name.startswith("Incognito ") for name in ledger.seats)
    return ledger, end


def _place_returns(ledger: Ledger) -> None:
    take_returns_from_winnings(ledger)
    undo_rounding(ledger, _HALF_CHIP)


LAYOUT = Layout(
    first_line="Winamax Poker - (?!Tournament summary)",
    read_head=_read_head,
    separator=" ",
    player_rules=Rules(
        *stars_family.PLAYER_RULES,
        (f"posts small blind <money>{ALL_IN} out of position{ALL_IN}", Ledger.post_missed_blinds),
        (f"posts big blind <money>{ALL_IN} out of position{ALL_IN}", Ledger.post_big_blind),
        (r"collected <money> from (?:main |side )?pot(?: \d{1,2})?(?: ?\((?:HI|LO)\))?", Ledger.collect),
        ("denies (?:small|big) blind", ignore),
    ),
    table_rules=Rules(
        *stars_family.TABLE_RULES,
        ("Dealt to <text> <cards>", Ledger.deal_to_hero),
        ("Escape to Pot ?: total <money>", drop_cash),
    ),
    summary_line=stars_family.SUMMARY,
    read_summary=stars_family.read_summary,
    place_returns=_place_returns,
)
