"""Open Hand History: JSON objects, one a hand."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

import msgspec
from msgspec import Struct, field

from engine.errors import quoted
from engine.histories.hand import ZERO, Hand, Skipped
from engine.histories.readers.betting import Seat
from engine.histories.readers.games import OMAHA_OF_SIZE, find_game
from engine.histories.readers.grammar import Handler
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import CUT_OFF, HandError
from engine.histories.readers.records import check_size, find_object_end, split_records
from engine.histories.readers.settlement import settle, take_returns_if_overpaid
from engine.histories.readers.strays import explain_strays
from engine.histories.readers.tokens import checked_amount, fingerprint, read_cards

START = re.compile(r'"ohh"[ \t]{0,9}:')

Cards = list[str | None] | str | None


class _Player(Struct):
    id: int | str
    seat: int
    name: str
    starting_stack: Decimal


class _Action(Struct):
    action: str
    player_id: int | str | None = None
    amount: Decimal | None = None
    is_allin: bool | None = None
    cards: Cards = None


class _Round(Struct):
    street: str
    cards: Cards = None
    actions: list[_Action] | None = None


class _Win(Struct):
    player_id: int | str
    win_amount: Decimal | None = None
    cashout_amount: Decimal | None = None


class _Pot(Struct):
    amount: Decimal
    player_wins: list[_Win]
    rake: Decimal | None = None
    jackpot: Decimal | None = None


class _BetLimit(Struct):
    bet_type: str = ""
    bet_cap: Decimal | None = None


class _Tournament(Struct):
    tournament_number: int | str | None = None


class _Record(Struct):
    game_type: str
    players: list[_Player]
    rounds: list[_Round]
    pots: list[_Pot]
    site_name: str | None = None
    game_number: int | str | None = None
    start_date_utc: str | None = None
    table_name: str | None = None
    currency: str | None = None
    bet_limit: _BetLimit = field(default_factory=_BetLimit)
    tournament: bool | None = None
    tournament_info: _Tournament | None = None
    dealer_seat: int | None = None
    small_blind_amount: Decimal | None = None
    big_blind_amount: Decimal | None = None
    hero_player_id: int | str | None = None
    flags: list[str] | None = None


_DECODER = msgspec.json.Decoder(_Record, strict=False)
_POSTS: dict[str, Handler] = {
    "post ante": Ledger.post_ante,
    "post sb": Ledger.post_small_blind,
    "post bb": Ledger.post_big_blind,
    "post extra blind": Ledger.post_big_blind,
    "post dead": Ledger.post_dead,
    "straddle": Ledger.post_straddle,
}
_CHOICES: dict[str, Handler] = {"fold": Ledger.fold, "check": Ledger.check}
_SHOWING = ("dealt cards", "dealt card", "shows cards", "mucks cards")
_SEATING = ("added chips", "sits down", "stands up")
_BOARD_STREETS = ("flop", "turn", "river")
_NOT_MONEY = ("", "CHIPS", "PM", "PLAY", "PLAYMONEY", "T", "XXX")
# The acts whose amount is a street total: none by the specification, but writers disagree.
_READINGS = ((), ("raise",), ("raise", "call"))


def read_ohh(lines: Iterable[str], first_number: int) -> Iterator[Hand | Skipped]:
    opens_above = 0
    for line, text in split_records(lines, first_number, START):
        rest = text
        if START.match(text):
            try:
                end = find_object_end(text)
                check_size(text[:end])
                if end is None:
                    raise HandError(CUT_OFF)
                rest = text[end:]
                yield _read_record(text[:end], line - opens_above)
            except HandError as error:
                yield Skipped(line - opens_above, str(error))
                rest = ""
        yield from explain_strays(rest, line + text.count("\n") - rest.count("\n"))
        # The next hand's opening brace comes before its key.
        opens_above = text.count("\n", text.rfind("{")) if text.rstrip().endswith("{") else 0


def _read_record(member: str, line: int) -> Hand:
    try:
        record = _DECODER.decode(member.partition(":")[2])
    except (msgspec.DecodeError, UnicodeError, ArithmeticError) as error:
        raise HandError(f"The JSON is not a hand: {str(error)[:120].splitlines()[0]}.") from None
    text = f"{{{member}}}"
    errors = []
    for totals in _READINGS:
        try:
            return settle(_play(record, totals), text, line)
        except HandError as error:
            errors.append(error)
    raise errors[0]


def _play(record: _Record, totals: tuple[str, ...]) -> Ledger:
    ledger = Ledger(_make_header(record))
    seats = {str(p.id): ledger.sit(p.seat, p.name, checked_amount(p.starting_stack)) for p in record.players}
    if len(seats) < len(record.players):
        raise HandError("Two players have the same id.")
    ledger.hero = seats.get(str(record.hero_player_id))
    run, last_street = 0, -1
    for betting_round in record.rounds:
        if betting_round.street.lower() in _BOARD_STREETS and (cards := _cards(betting_round.cards)):
            street = _BOARD_STREETS.index(betting_round.street.lower())
            run, last_street = run + (street <= last_street), street
            ledger.deal_board(cards[-1:] if street and len(cards) == street + 3 else cards, run)
        for action in betting_round.actions or ():
            _act(ledger, seats, action, totals)
            if action.is_allin and record.bet_limit.bet_cap and ledger.entries:
                ledger.reach_cap(ledger.entries[-1][1])
    _pay(ledger, seats, record.pots)
    if ledger.header.game == "omaha":  # the format has one name for Omaha with four, five or six cards
        size = max((len(seat.cards) for seat in seats.values()), default=0)
        ledger.header.game = OMAHA_OF_SIZE.get(size, "omaha")
    return ledger


def _make_header(record: _Record) -> Header:
    game = find_game(record.game_type)[0]
    limit, currency = record.bet_limit.bet_type.upper(), (record.currency or "").upper()
    number = (record.tournament_info or _Tournament()).tournament_number
    return Header(
        site="ohh",
        id=str(record.game_number or fingerprint(repr(record))),
        scope=record.site_name or "",
        game=game,
        limit=limit if limit in ("NL", "PL", "FL") else "",
        small_blind=_amount(record.small_blind_amount),
        big_blind=_amount(record.big_blind_amount),
        currency="" if currency in _NOT_MONEY else currency,
        tournament=str(number or "") if record.tournament else None,
        table=record.table_name or "",
        played_at=_read_time(record.start_date_utc or ""),
        time_text=record.start_date_utc or "",
        is_anonymous="anonymous" in [flag.lower() for flag in record.flags or ()],
        button=record.dealer_seat or 0,
    )


def _read_time(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        time = datetime.fromisoformat(text)
        return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    return None


def _act(ledger: Ledger, seats: dict[str, Seat], action: _Action, totals: tuple[str, ...]) -> None:
    name, amount = action.action.lower(), _amount(action.amount)
    if name in _SEATING:
        return
    if name in ("add to pot", "added to pot"):
        ledger.house_chips += amount
        return
    seat = _seat(seats, action.player_id)
    if name in _CHOICES:
        _CHOICES[name](ledger, seat)
    elif name in _POSTS:
        _POSTS[name](ledger, seat, amount)
    elif name == "call":
        ledger.call(seat, amount - seat.live if name in totals else amount)
    elif name in ("bet", "raise"):
        ledger.put_in(seat, amount - seat.live if name in totals else amount)
    elif name not in _SHOWING:
        raise HandError(f"The action {quoted(action.action)} is not understood.")
    if action.cards:
        ledger.show(seat, _cards(action.cards))


def _pay(ledger: Ledger, seats: dict[str, Seat], pots: list[_Pot]) -> None:
    for pot in pots:
        ledger.printed_pot = (ledger.printed_pot or ZERO) + _amount(pot.amount)
        ledger.fees += _amount(pot.jackpot)
        if pot.rake is not None:
            ledger.rake = (ledger.rake or ZERO) + _amount(pot.rake)
        for win in pot.player_wins:
            seat = _seat(seats, win.player_id)
            ledger.collect(seat, _amount(win.win_amount))
            if win.cashout_amount:
                seat.cash_out = (seat.cash_out or ZERO) + _amount(win.cashout_amount)
    take_returns_if_overpaid(ledger)


def _seat(seats: dict[str, Seat], player_id: int | str | None) -> Seat:
    if str(player_id) not in seats:
        raise HandError(f"The player with id {quoted(str(player_id))} plays but has no seat.")
    return seats[str(player_id)]


def _amount(value: Decimal | None) -> Decimal:
    return ZERO if value is None else checked_amount(value)


def _cards(cards: Cards) -> tuple[int, ...]:
    return read_cards(cards if isinstance(cards, str) else " ".join(filter(None, cards or ())))
