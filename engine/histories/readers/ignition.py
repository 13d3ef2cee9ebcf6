"""Ignition, Bovada and Bodog. Players are named by their positions."""

import re
from decimal import Decimal

from engine.cards import Card
from engine.histories.hand import ZERO
from engine.histories.readers import stars_family
from engine.histories.readers.betting import Seat
from engine.histories.readers.games import find_game
from engine.histories.readers.grammar import (
    Handler,
    Layout,
    Rules,
    fold_face_up,
    ignore,
    match_line,
    read_seats,
)
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import CUT_OFF, HandError
from engine.histories.readers.settlement import take_returns_unless_underpaid
from engine.histories.readers.times import read_time
from engine.histories.readers.tokens import MONEY, find_currency, read_cards, read_number

_FIRST_LINE = re.compile(r"[^#]*#C?(\d{1,40}):? (.*) - (\d{4}-.*)")
_TOURNAMENT = re.compile(r"Tournament #(\d{1,20})")
_TABLE = re.compile(r"(?:TBL|ID)#(\w{1,20})")
_LEVEL = re.compile(rf"Level \d+ \({MONEY}/{MONEY}")
_SEAT = re.compile(rf"Seat (\d{{1,5}}): (.+?)(?:  ?\[ME\])? \({MONEY} in chips\)")
_ME = re.compile(r"  ?\[ME\] :")
_TOTAL = re.compile(rf"Total Pot ?\({MONEY}\)(?: \| Rake \({MONEY}\))?$")
_BOARD = re.compile(r"Board \[([^\]]{0,40})\]$")
_WHY = r"(?: chip info)? ?(?:\([A-Za-z -]{1,30}\))?"  # such as (timeout)


class _Ledger(Ledger):
    """Files of 2012 print no streets, so each is dealt from the summary once its turn comes."""

    unprinted_board: tuple[Card, ...] = ()
    has_antes = False
    has_hole_cards = False

    def deal_if_due(self) -> None:
        size = len(self.boards[0])
        if size < len(self.unprinted_board) and not self.find_player_to_act():
            self.deal_board(self.unprinted_board[size : max(size + 1, 3)])


def _read_head(lines: list[str]) -> tuple[Ledger, int]:
    hand_id, description, time_text = match_line(_FIRST_LINE, lines, 0).groups()
    game, limit = find_game(description)
    tournament, table, level = (pattern.search(description) for pattern in (_TOURNAMENT, _TABLE, _LEVEL))
    header = Header(
        site="ignition",
        id=hand_id,
        game=game,
        limit=limit,
        small_blind=read_number(level[1]) if level else ZERO,
        big_blind=read_number(level[2]) if level else ZERO,
        tournament=tournament[1] if tournament else None,
        table=table[1] if table else "",
        played_at=read_time(time_text),
        time_text=time_text,
        is_anonymous=True,
    )
    ledger = _Ledger(header)
    end = read_seats(ledger, lines, 1, _SEAT)
    ledger.has_antes = any("Ante chip" in line for line in lines)
    header.currency = find_currency(lines[end - 1])
    header.button = ledger.seats["Dealer"].number if "Dealer" in ledger.seats else 0
    if hero := next((_SEAT.match(line) for line in lines[1:end] if "[ME]" in line), None):
        ledger.hero = ledger.seats[hero[2]]
    if not any(line.startswith(("*** FLOP", "Card dealt to table", "Card to the table")) for line in lines):
        board = next(filter(None, map(_BOARD.match, lines)), None)
        ledger.unprinted_board = read_cards(board[1]) if board else ()
    return ledger, end


def _tidy(line: str) -> str:
    return _ME.sub(" :", line) if "[ME] :" in line else line


def _in_turn(handler: Handler) -> Handler:
    def act(ledger: _Ledger, seat: Seat, *details: object) -> None:
        if ledger.unprinted_board and seat.is_dealt:
            ledger.deal_if_due()
        handler(ledger, seat, *details)

    return act


def _start_play(ledger: _Ledger) -> None:
    ledger.has_hole_cards = True


def _go_all_in(ledger: _Ledger, seat: Seat, amount: Decimal) -> None:
    """An ante or a blind that takes the whole stack is printed as no more than an all-in."""
    if ledger.has_hole_cards:
        _in_turn(Ledger.put_in)(ledger, seat, amount)
    elif ledger.has_antes and not seat.put_in:
        ledger.post_ante(seat, amount)
    elif seat.name == "Small Blind" or (seat.name == "Dealer" and not ledger.big_blind):
        ledger.post_small_blind(seat, amount)
    else:
        ledger.post_big_blind(seat, amount)


def _receive(ledger: Ledger, seat: Seat, cards: tuple[Card, ...]) -> None:
    ledger.deal_in(seat)
    ledger.show(seat, cards)


def _read_summary(ledger: Ledger, lines: list[str]) -> int:
    ledger.is_paid_out = True
    if not lines or not lines[0].startswith("Total P"):  # Zone Poker can leave the summary empty
        return 0
    if not (total := _TOTAL.match(lines[0])):
        raise HandError(CUT_OFF)
    ledger.printed_pot = read_number(total[1])
    ledger.rake = read_number(total[2]) if total[2] else None
    for index, line in enumerate(lines[1:], 1):
        if board := _BOARD.match(line):
            ledger.complete_board(read_cards(board[1]))
        elif not line.startswith(("Seat ", "Seat+")):
            return index
    return len(lines)


_SEATING = (
    r"Set dealer.*|(?:Seat|Table) (?:re-join|sit|stand|leave|enter|deposit).*|(?:Enter|Leave)\(Auto\)"
    r"|Sit ?out.*|Re-join|Stand"
)
LAYOUT = Layout(
    first_line=r"(?:Ignition|Bovada|Bodog)(?:[ .][A-Za-z0-9]{2,6})? Hand #C?\d",
    read_head=_read_head,
    separator=" : ",
    player_rules=Rules(
        ("Card dealt to a spot <cards>", _receive),
        (f"Folds?{_WHY}", _in_turn(Ledger.fold)),
        (f"Checks?{_WHY}", _in_turn(Ledger.check)),
        (f"Calls?{_WHY} <money>", _in_turn(Ledger.call)),
        (rf"(?:Raises{_WHY}|All-in\(raise(?:-timeout)?\))(?: <_> to)? <money>", _in_turn(Ledger.raise_to)),
        (f"Bets{_WHY} <money>", _in_turn(Ledger.put_in)),
        (f"All-in{_WHY} <money>", _go_all_in),
        ("Folds & [Ss]hows <cards>.*", _in_turn(fold_face_up)),
        ("(?:Ante/)?Small [Bb]lind <money>", Ledger.post_small_blind),
        ("(?:Big [Bb]lind(?:/Bring in)?|Posts chip) <money>", Ledger.post_big_blind),
        ("Posts dead chip <money>", Ledger.post_missed_blinds),
        ("Ante chip <money>", Ledger.post_ante),
        ("Return uncalled portion of bet <money>", Ledger.give_back),
        ("Hand [Rr]esult(?:-Side [Pp]ot)? <money>", Ledger.collect),
        ("(?:Does not show|Mucks) <cards>.*", Ledger.show),
        (f"{_SEATING}|(?:Showdown|Draw for dealer|Ranking|Prize|BOUNTY|Addon|Rebuy|Double rebuy).*", ignore),
    ),
    table_rules=Rules(
        (r"\*\*\* HOLE CARDS \*\*\*", _start_play),
        *stars_family.TABLE_RULES,
        ("Card (?:dealt to|to the) table <cards>", Ledger.deal_board),
        (f"{_SEATING}|(?:Table|Player|Seating) Info: .*", ignore),
        (f"[A-Za-z+0-9 ]{{1,12}} : (?:{_SEATING})", ignore),
    ),
    summary_line=stars_family.SUMMARY,
    read_summary=_read_summary,
    place_returns=take_returns_unless_underpaid,
    tidy=_tidy,
)
