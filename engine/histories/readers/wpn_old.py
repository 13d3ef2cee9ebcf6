"""The Winning Poker Network until 2019. It names no limit, currency or zone."""

import re
from decimal import Decimal
from functools import partial

from engine.cards import Card
from engine.histories.hand import ZERO
from engine.histories.readers import stars_family
from engine.histories.readers.betting import Seat
from engine.histories.readers.games import find_game
from engine.histories.readers.grammar import Layout, Rules, capped, give_back, ignore, match_line, read_seats
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.settlement import is_plausible_rake, take_returns_if_overpaid, unpaid
from engine.histories.readers.times import read_time
from engine.histories.readers.tokens import MONEY, read_cards, read_number

_FIRST_LINE = re.compile("Game started at: (.*)")
_GAME = re.compile(rf"Game ID: (\d{{1,40}}) {MONEY}/{MONEY} (.*)\(([^()]*)\)(?: \d{{1,2}}-max)?$")
_TOURNAMENT_TABLE = re.compile(r"(.*), Table \d+")
_BUTTON = re.compile(r"Seat (\d{1,3}) is the button")
_SEAT = re.compile(rf"Seat (\d{{1,3}}): (.*) \({MONEY}\)\.?$")
_HOLE_CARDS = re.compile(r"\[([^\]]{0,40})\]")
_SUM = r" \(<money>\)"


def _read_head(lines: list[str]) -> tuple[Ledger, int]:
    time_text = match_line(_FIRST_LINE, lines, 0)[1]
    hand_id, small, big, table, description = match_line(_GAME, lines, 1).groups()
    tournament = _TOURNAMENT_TABLE.match(table)
    header = Header(
        site="wpn",
        id=hand_id,
        game=find_game(description)[0],
        limit="",
        small_blind=read_number(small),
        big_blind=read_number(big),
        tournament=tournament[1] if tournament else None,
        table=table.strip(),
        played_at=read_time(time_text),
        time_text=time_text,
        button=int(match_line(_BUTTON, lines, 2)[1]),
    )
    ledger = Ledger(header)
    return ledger, read_seats(ledger, lines, 3, _SEAT)


def _tidy(line: str) -> str:
    return line.removeprefix("*")[len("Player ") :] if line.startswith(("Player ", "*Player ")) else line


def _receive(ledger: Ledger, seat: Seat, cards: tuple[Card, ...]) -> None:
    ledger.deal_in(seat)
    ledger.deal_to_hero(seat.name, cards)


def _note_pot(ledger: Ledger, pot: Decimal, rake: Decimal = ZERO, fee: Decimal = ZERO) -> None:
    ledger.printed_pot, ledger.rake, ledger.fees = pot + rake + fee, rake, fee


def _end(ledger: Ledger) -> None:
    ledger.is_paid_out = ledger.printed_pot is not None


def _note_result(ledger: Ledger, seat: Seat, shown: str, collected: Decimal) -> None:
    ledger.collect(seat, collected)
    if cards := _HOLE_CARDS.search(shown):
        ledger.show(seat, read_cards(cards[1]))


def _find_jackpot_fee(ledger: Ledger) -> None:
    """Early files take it from the pot of a jackpot table without listing it."""
    take_returns_if_overpaid(ledger)
    fee, paid = unpaid(ledger), sum((seat.won for seat in ledger.seats.values()), ledger.rake or ZERO)
    if fee > 0 and ledger.rake and paid == ledger.printed_pot and is_plausible_rake(ledger, fee, paid + fee):
        ledger.fees, ledger.printed_pot = fee, paid + fee


LAYOUT = Layout(
    first_line=r"Game started at: \d",
    read_head=_read_head,
    separator=" ",
    player_rules=Rules(
        (r"received a card\.", Ledger.deal_in),
        ("received card: <cards>", _receive),
        ("folds", Ledger.fold),
        ("checks", Ledger.check),
        (f"calls{_SUM}", Ledger.call),
        (f"(?:bets|raises|allin){_SUM}", Ledger.put_in),
        (f"caps{_SUM}", capped(Ledger.put_in)),
        (f"has small blind{_SUM}", Ledger.post_small_blind),
        (f"(?:has big blind|posts){_SUM}", Ledger.post_big_blind),
        (f"posts{_SUM} as a dead bet", Ledger.post_dead),
        (f"(?:posts )?ante{_SUM}", Ledger.post_ante),
        (f"straddle{_SUM}", Ledger.post_straddle),
        (r"(?=shows|does|mucks)<text>Bets: <_>\. Collects: <money>\. (?:Wins|Loses): <_>\.?", _note_result),
        ("mucks cards|wait BB", ignore),
    ),
    table_rules=Rules(
        *stars_family.TABLE_RULES,
        (r"Uncalled bet \(<money>\) returned to", partial(give_back, name="")),
        (r"Pot: <money>\. Rake:? <money>\. JP fee:? <money>\.?", _note_pot),
        (r"Pot: <money>\. Rake:? <money>\.?", _note_pot),
        (r"Pot: <money>\.?", _note_pot),
        ("Board: <cards>", Ledger.complete_board),
        ("-{6} Summary -{6}", ignore),
        (
            r".* does not show cards\. ?Bets: 0\. Collects: 0\. \w{4,5}: 0\.",
            ignore,
        ),  # somebody without a seat
        ("Game ended at: .*", _end),
    ),
    place_returns=_find_jackpot_fee,
    tidy=_tidy,
)
