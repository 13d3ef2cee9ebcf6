"""PartyPoker: the old layout, which trackers also export, and the one with a summary used from 2019."""

import re
from decimal import Decimal

from engine.histories.hand import ZERO
from engine.histories.readers.betting import UNKNOWN_STACK, Seat
from engine.histories.readers.games import find_game
from engine.histories.readers.grammar import Layout, Rules, ignore, match_line, pay, read_seats
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import CUT_OFF, HandError
from engine.histories.readers.settlement import (
    take_returns_from_winnings,
    take_returns_unless_underpaid,
    undo_rounding,
    unpaid,
)
from engine.histories.readers.times import read_time
from engine.histories.readers.tokens import MONEY, find_currency, fingerprint, read_cards, read_number

_FIRST_LINE = re.compile(r".* Game (\w{1,40}) \*{5}(.*)")
_DESCRIPTION = re.compile(r"(.*)- ?((?:Mon|Tue|Wed|Thu|Fri|Sat|Sun).*)")
_STAKES = re.compile(f"(?:^|(?:Stakes|Blinds(?:-Antes)?) ?\\(){MONEY}/{MONEY}")
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #)(\d{1,20})|Buy-?in|Tourney")
_TOURNAMENT_TABLE = re.compile(r"\((\d{4,20})\)")
_TABLE = re.compile(r"Table (.*?) ?(?:\(((?:Real|Play) Money)\).*)?$")
_BUTTON = re.compile(r"(?:^|-- ?)Seat (\d{1,3}) is the button", re.MULTILINE)
_SEAT = re.compile(rf"[Ss]eat ?(\d{{1,3}}): (.+) \( ?{MONEY} ?\)")
_PLAY = re.compile(r"(.+) (?:folds|checks|calls|raises|is all-In|shows|doesn't show|wins)\b")
_SPACES = re.compile(" {2,}")
_HOLE_CARDS = re.compile(r"\[([^\]-]{0,40})\]")
_POSTS = (Ledger.post_live_small_blind, Ledger.post_big_blind)
_SUM = r" ?[\[(] ?<money> ?[\])]\.?"
# The new layout rounds each pot to six digits.
_LARGEST_EXACT = 10**6


class _Ledger(Ledger):
    actors: tuple[str, ...] = ()  # the name on each line of play
    summarised: tuple[Seat, ...] = ()


def _read_head(lines: list[str]) -> tuple[Ledger, int]:
    hand_id, converted_from = match_line(_FIRST_LINE, lines, 0).groups()
    description, time_text = match_line(_DESCRIPTION, lines, 1).groups()
    table, money = match_line(_TABLE, lines, 2).groups()
    game, limit = find_game(description)
    # A level that has just begun shows only below the seats.
    level = next((line for line in lines if line.startswith(("Blinds(", "Blinds-", "Stakes("))), description)
    stakes = _STAKES.search(level)
    small, big = map(read_number, stakes.groups()) if stakes else (ZERO, ZERO)
    button = _BUTTON.search("\n".join(lines[2:4]))
    header = Header(
        site="partypoker",
        id=hand_id,
        scope=fingerprint("\n".join(lines[1:8]))
        if converted_from
        else "",  # converters give all hands one id
        game=game,
        limit=limit or "FL",
        small_blind=small / 2 if level.startswith("Stakes") else small,
        big_blind=small if level.startswith("Stakes") else big,
        tournament=_find_tournament(description, table),
        table=table,
        played_at=read_time(time_text),
        time_text=time_text,
        button=int(button[1]) if button else 0,
    )
    ledger = _Ledger(header)
    end = read_seats(ledger, lines, 3, _SEAT)
    if header.tournament is not None:
        ledger.actors = tuple(match[1] for match in map(_PLAY.match, lines[end:]) if match)
    for seat in ledger.seats.values():
        if not seat.stack and header.tournament is None:  # a newcomer who is still buying in
            seat.stack = seat.left = UNKNOWN_STACK
    if money != "Play Money":
        header.currency = find_currency(description) or find_currency(lines[end - 1].rpartition("(")[2])
    header.is_anonymous = "Game Table" in description and any(
        re.fullmatch(r"Player\d+", n) for n in ledger.seats
    )
    return ledger, end


def _find_tournament(description: str, table: str) -> str | None:
    if not (signs := _TOURNAMENT.findall(description)):
        return None
    return next(filter(None, signs + _TOURNAMENT_TABLE.findall(table)), table)


def _tidy(line: str) -> str:
    return _SPACES.sub(" ", line) if "  " in line else line


def _post_unprinted_blinds(ledger: _Ledger) -> None:
    """Tournaments before 2014 print no blinds."""
    header = ledger.header
    if header.tournament is None or ledger.big_blind or ledger.small_blind:
        return
    dealt = [seat for seat in ledger.seats.values() if seat.name in ledger.actors]
    ring = sorted(dealt, key=lambda seat: (seat.number <= header.button, seat.number))
    if len(ring) == 2:
        ring.reverse()
    elif len(ring) > 2 and ring[1].name == ledger.actors[0]:  # the small blind's seat has been vacated
        ledger.post_big_blind(ring[0], min(header.big_blind, ring[0].left))
        return
    for seat, post, blind in zip(ring, _POSTS, (header.small_blind, header.big_blind), strict=False):
        post(ledger, seat, min(blind, seat.left))


def _post_as_newcomer(ledger: Ledger, name: str, amount: Decimal) -> None:
    """One who joins as the blinds are posted is missing from the list of seats."""
    if name not in ledger.seats:
        ledger.sit(0, name, UNKNOWN_STACK).is_listed = False
    ledger.post_big_blind(ledger.seats[name], amount)


def _show_in_summary(ledger: _Ledger, seat: Seat, rest: str) -> None:
    ledger.summarised += (seat,)
    if cards := _HOLE_CARDS.search(rest):
        ledger.show(seat, read_cards(cards[1]))


def _collect_in_summary(ledger: _Ledger, seat: Seat, amount: Decimal, rest: str) -> None:
    pay(ledger, seat, amount)
    _show_in_summary(ledger, seat, rest)


def _cash_out(ledger: Ledger, seat: Seat, amount: Decimal) -> None:
    seat.cash_out = amount


def _cash_out_in_summary(ledger: _Ledger, seat: Seat, rest: str) -> None:
    if seat.cash_out is None:
        raise HandError("A player cashes out for an amount that is not given.")
    _show_in_summary(ledger, seat, rest)
    ledger.is_paid_out = True


def _note_rake(ledger: Ledger, amount: Decimal) -> None:
    ledger.rake = amount


def _place_returns(ledger: Ledger) -> None:
    assert isinstance(ledger, _Ledger)
    if not ledger.summarised:
        take_returns_unless_underpaid(ledger)
        return
    if not set(ledger.contenders) <= set(ledger.summarised):
        raise HandError(CUT_OFF)
    take_returns_from_winnings(ledger)
    cashed_out = [seat for seat in ledger.contenders if seat.cash_out is not None]
    if cashed_out and ledger.rake is not None:  # the pot that they gave up is not printed
        cashed_out[0].won += max(unpaid(ledger), ZERO)
    chips = sum((seat.won + seat.returned for seat in ledger.contenders), ZERO)
    undo_rounding(ledger, chips // _LARGEST_EXACT * 10)


LAYOUT = Layout(
    first_line=r"\*\*\*\*\* Hand History [Ff]or Game \w",
    read_head=_read_head,
    separator=" ",
    player_rules=Rules(
        (r"folds\.?", Ledger.fold),
        (r"checks\.?", Ledger.check),
        (f"calls{_SUM}", Ledger.call),
        (f"(?:bets|raises|is all-In){_SUM}", Ledger.put_in),
        (r"raises <_> to <money>", Ledger.raise_to),
        (f"posts small blind{_SUM}", Ledger.post_live_small_blind),
        (f"posts (?:big|button) blind{_SUM}", Ledger.post_big_blind),
        (rf"posts big blind \+ dead{_SUM}", Ledger.post_both_blinds),
        (f"posts ante(?: of)?{_SUM}", Ledger.post_ante),
        (f"posts straddle{_SUM}", Ledger.post_straddle),
        ("(?:shows|doesn't show) ?<cards>.*", Ledger.show),
        (r"wins <money>(?: from .*|(?<![0-9])\.?)", pay),  # ending in a digit, it may have been cut short
        (r"wins Lo \(<money>\)(?: from .*)?", pay),
        ("balance <_>, bet <_>, collected <money>, <text>", _collect_in_summary),
        ("Cashout Amount is <money>", _cash_out),
        ("Cashed out balance <text>", _cash_out_in_summary),
        ("balance <_>, <text>", _show_in_summary),
        (r"is all-In\.", Ledger.mark_all_in),
        (r"does not show cards\.|shows ?[\dA,]{9} for low\.|Forward Folds", ignore),
        ("(?:could|did) not respond in time.*", ignore),
        ("(?:Cash-out Premium|opted for cash-out|probabil?i?ty is).*", ignore),
    ),
    table_rules=Rules(
        (r"\*\* Dealing (?:Flop|Turn|River) \*\* (?:: )?<cards>", Ledger.deal_board),
        (r"\*\* Dealing down cards \*\*", _post_unprinted_blinds),
        (r"\*\* Summary \*\*", ignore),
        (f"<text> posts big blind{_SUM}", _post_as_newcomer),
        ("Dealt to <text> <cards>", Ledger.deal_to_hero),
        ("Main Pot: .* Rake: <money>", _note_rake),
        ("Board: <cards>", Ledger.complete_board),
        (r"(?:Main Pot: |Creating (?:Main|Side) Pot |Trny: ?\d|Blinds[(-]|Stakes\().*", ignore),
    ),
    notice=re.compile(r"^(?:[^ :]{0,40}: |>?You have options|Congratulations to)"),
    place_returns=_place_returns,
    tidy=_tidy,
)
