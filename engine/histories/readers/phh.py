"""Poker Hand History: TOML, with one hand a file or one hand a table."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, time
from decimal import Decimal
from typing import Any

import msgspec
from msgspec import Struct

from engine.errors import quoted
from engine.histories.hand import ZERO, Act, Hand, Skipped
from engine.histories.readers.betting import UNKNOWN_STACK, Seat
from engine.histories.readers.games import STUD_GAMES
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import HandError
from engine.histories.readers.records import check_size, check_toml_depth, read_or_skip, split_records
from engine.histories.readers.settlement import check_finished, is_plausible_rake, settle, unpaid
from engine.histories.readers.showdown import pay_pots
from engine.histories.readers.strays import explain_strays
from engine.histories.readers.times import to_utc
from engine.histories.readers.tokens import checked_amount, find_currency, fingerprint, read_cards

START = re.compile(r"^[ \t\ufeff]{0,20}(?:variant|antes|starting_stacks|actions)[ \t]{0,40}=")
# What may belong to a hand above the line that shows it to be one.
LEAD = re.compile(r"[ \t\ufeff]*(?:#|[\w-]+[ \t]*=|\[[\w\"' .-]+\][ \t\r\n]*$|[\r\n]*$)")

_TABLE = re.compile(r"^[ \t\ufeff]{0,20}\[(?:[\w-]{1,80}|\"[^\"]{1,80}\")\](?=[ \t]*(?:#|$))")
_FIELD = re.compile(r"^[ \t]{0,20}\w{1,40}[ \t]{0,40}=", re.MULTILINE)
_PLAYER = re.compile("p([0-9]{1,2})")
_AMOUNT = re.compile(r"[0-9]{1,15}(?:\.[0-9]{0,20})?")
_VARIANTS = {
    "NT": ("holdem", "NL"),
    "FT": ("holdem", "FL"),
    "NS": ("shortdeck", "NL"),
    "PO": ("omaha", "PL"),
    "FO/8": ("omaha8", "FL"),
    "F7S": ("stud", "FL"),
    "F7S/8": ("stud8", "FL"),
    "FR": ("razz", "FL"),
}
_STUD_FIRST_DEAL = 3  # cards


class _Record(Struct):
    variant: str
    antes: list[Decimal]
    starting_stacks: list[Decimal]
    actions: list[str]
    ante_trimming_status: bool = False
    blinds_or_straddles: list[Decimal] | None = None
    bring_in: Decimal = ZERO
    small_bet: Decimal = ZERO
    min_bet: Decimal = ZERO
    hand: int | str | None = None
    players: list[str] | None = None
    seats: list[int] | None = None
    table: int | str = ""
    currency: str = ""
    currency_symbol: str = ""
    year: int | None = None
    month: int | None = None
    day: int | None = None
    time: Any = None
    time_zone_abbreviation: str = ""
    finishing_stacks: list[Decimal] | None = None
    winnings: list[Decimal] | None = None


def read_phh(lines: Iterable[str], first_number: int) -> Iterator[Hand | Skipped]:
    for line, text in split_records(lines, first_number, _TABLE):
        if _FIELD.search(text):
            body = text.lstrip("\ufeff \t\n")
            yield read_or_skip(_read_table, body.rstrip(), line + text.count("\n") - body.count("\n"))
        else:
            yield from explain_strays(text, line)


def _read_table(text: str, line: int) -> Hand:
    record = _parse(text)
    ledger = Ledger(_make_header(record))
    seats = _seat_players(ledger, record)
    _post(ledger, seats, record)
    mucked: set[Seat] = set()
    dealt: dict[Seat, int] = {}
    for action in record.actions:
        _act(ledger, seats, record, action, mucked, dealt)
    check_finished(ledger)
    _pay(ledger, seats, record, mucked)
    return settle(ledger, text, line)


def _parse(text: str) -> _Record:
    check_size(text)
    check_toml_depth(text)
    try:
        fields = tomllib.loads(
            _TABLE.sub("", text.partition("\n")[0]) + "\n" + text.partition("\n")[2], parse_float=Decimal
        )
        return msgspec.convert(fields, _Record)
    except (ValueError, ArithmeticError, RecursionError, msgspec.ValidationError) as error:
        raise HandError(f"The TOML is not a hand: {str(error)[:120].splitlines()[0]}.") from None


def _make_header(record: _Record) -> Header:
    if record.variant not in _VARIANTS:
        raise HandError(f"The game {quoted(record.variant)} is not one that can be read.")
    game, limit = _VARIANTS[record.variant]
    small, big, *_ = [abs(blind) for blind in record.blinds_or_straddles or () if blind.is_finite()] + [
        ZERO
    ] * 2
    # Hands are often numbered within one event or file, so the number alone does not identify one.
    content = fingerprint(repr((record.variant, record.players, record.starting_stacks, record.actions)))
    played_at, time_text = _read_time(record)
    return Header(
        site="phh",
        id=content if record.hand is None else str(record.hand),
        scope="" if record.hand is None else content,
        game=game,
        limit=limit,
        small_blind=checked_amount(min(small, big)),
        big_blind=checked_amount(max(small, big) or record.min_bet or record.small_bet),
        currency=record.currency or find_currency(record.currency_symbol),
        table=str(record.table),
        played_at=played_at,
        time_text=time_text,
        is_anonymous=record.players is None,
    )


def _read_time(record: _Record) -> tuple[datetime | None, str]:
    date = "-".join(f"{part:02}" for part in (record.year, record.month, record.day) if part)
    clock = record.time if isinstance(record.time, time) else None
    text = " ".join(filter(None, (date, str(clock or ""), record.time_zone_abbreviation)))
    with suppress(ValueError, OverflowError):
        day = datetime(record.year or 0, record.month or 0, record.day or 0)
        return to_utc(datetime.combine(day, clock), record.time_zone_abbreviation) if clock else day, text
    return None, text


def _seat_players(ledger: Ledger, record: _Record) -> list[Seat]:
    count = len(record.starting_stacks)
    lists = (
        record.antes,
        record.blinds_or_straddles,
        record.players,
        record.finishing_stacks,
        record.winnings,
    )
    if count < 2 or any(each is not None and len(each) != count for each in lists):
        raise HandError("The hand's lists do not each have one entry for every player.")
    numbers = record.seats or []
    turns = sum(numbers[index - 1] >= number for index, number in enumerate(numbers))
    if len(numbers) != count or turns != 1:  # the order of the lists is what counts
        numbers = list(range(1, count + 1))
    names = record.players or [f"p{number}" for number in range(1, count + 1)]
    stacks = [
        UNKNOWN_STACK if str(stack) == "Infinity" else checked_amount(stack)
        for stack in record.starting_stacks
    ]
    seats = [ledger.sit(*player) for player in zip(numbers, names, stacks, strict=True)]
    ledger.header.button = numbers[-1]
    for seat in seats:
        ledger.deal_in(seat)
    return seats


def _post(ledger: Ledger, seats: list[Seat], record: _Record) -> None:
    posters = seats[::-1] if len(seats) == 2 else seats
    antes = [min(checked_amount(ante), seat.left) for seat, ante in zip(posters, record.antes, strict=True)]
    most = sorted(antes)[-2 if record.ante_trimming_status else -1]
    for seat, ante in zip(posters, antes, strict=True):
        ledger.post_ante(seat, min(ante, most))
    for index, (seat, blind) in enumerate(zip(posters, record.blinds_or_straddles or (), strict=False)):
        # A negative blind is one posted out of turn to join the game.
        if not (amount := min(checked_amount(blind.copy_abs()), seat.left)):
            continue
        if not index and abs(blind) == ledger.header.small_blind:
            ledger.post_small_blind(seat, amount)
        else:
            ledger.post_big_blind(seat, amount)


def _act(
    ledger: Ledger, seats: list[Seat], record: _Record, action: str, mucked: set[Seat], dealt: dict[Seat, int]
) -> None:
    match action.partition("#")[0].split():
        case []:
            pass
        case ["d", "db", cards] if ledger.header.game not in STUD_GAMES:
            ledger.deal_board(_cards(cards))
        case ["d", "dh", player, cards]:
            seat = _seat(seats, player)
            dealt[seat] = dealt.get(seat, 0) + len(cards) // 2
            if ledger.header.game in STUD_GAMES and dealt[seat] > _STUD_FIRST_DEAL + ledger.street:
                ledger.next_street()
            seat.cards += _cards(cards)
            if ledger.header.game in STUD_GAMES and dealt[seat] == _STUD_FIRST_DEAL + ledger.street:
                ledger.turn_up(seat, _cards(cards[-2:]))
        case [player, "f"]:
            ledger.fold(_seat(seats, player))
        case [player, "cc"]:
            seat = _seat(seats, player)
            if owed := min(ledger.highest - seat.live, seat.left):
                ledger.call(seat, owed)
            else:
                ledger.check(seat)
        case [player, "cbr", total] if _AMOUNT.fullmatch(total):
            ledger.raise_to(_seat(seats, player), checked_amount(Decimal(total)))
        case [player, "pb"]:
            seat = _seat(seats, player)
            ledger.bring_in(seat, min(checked_amount(record.bring_in), seat.left))
        case [_, "sm", "-"]:
            pass
        case [player, "sm", *shown] if len(shown) < 2:
            seat = _seat(seats, player)
            ledger.show(seat, _cards("".join(shown)))
            if not shown or not seat.cards:
                mucked.add(seat)
        case _:
            raise HandError(f"The action {quoted(action)} is not understood.")


def _seat(seats: list[Seat], player: str) -> Seat:
    if not (match := _PLAYER.fullmatch(player)) or not 1 <= int(match[1]) <= len(seats):
        raise HandError(f"{quoted(player)} plays but has no seat.")
    return seats[int(match[1]) - 1]


def _cards(text: str) -> tuple[int, ...]:
    pairs = (text[start : start + 2] for start in range(0, len(text), 2))
    return read_cards(" ".join(pair for pair in pairs if "?" not in pair))


def _pay(ledger: Ledger, seats: list[Seat], record: _Record, mucked: set[Seat]) -> None:
    """By the finishing stacks, else by winnings that add up, else by the cards and with no rake."""
    if record.finishing_stacks and all(seat.stack is not UNKNOWN_STACK for seat in seats):
        for seat, stack in zip(seats, record.finishing_stacks, strict=True):
            if checked_amount(stack) < seat.left:
                raise HandError(
                    f"The hand does not balance: {quoted(seat.name)} loses more than they put in."
                )
            ledger.collect(seat, checked_amount(stack) - seat.left)
        return
    winnings = [checked_amount(amount) for amount in record.winnings or [ZERO] * len(seats)]
    if any(winnings) and _take_winnings(ledger, seats, winnings):
        return
    antes = {seat: amount for _, seat, act, amount, _, _ in ledger.entries if act is Act.ANTE}
    pay_pots(ledger, mucked, {} if record.ante_trimming_status else antes)
    if any(
        amount and not seat.won + seat.unprinted_return for seat, amount in zip(seats, winnings, strict=True)
    ):
        raise HandError("The hand does not balance: its winnings go to a player who lost.")


def _take_winnings(ledger: Ledger, seats: list[Seat], winnings: list[Decimal]) -> bool:
    """Converted files differ over whether these hold an uncalled bet, and some hold nothing else."""
    pot = unpaid(ledger)
    returns = [seat.unprinted_return for seat in seats]
    for amounts in (winnings, [won - back for won, back in zip(winnings, returns, strict=True)]):
        rake = pot - sum(amounts)
        if min(amounts) >= 0 and (not rake or (ledger.street and is_plausible_rake(ledger, rake, pot))):
            for seat, amount in zip(seats, amounts, strict=True):
                ledger.collect(seat, amount)
            return True
    return False
