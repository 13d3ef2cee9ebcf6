"""Closes a ledger: checks that the money and the cards add up, and makes the Hand."""

from decimal import Decimal
from operator import attrgetter

from engine.cards import Card, format_cards
from engine.errors import quoted
from engine.histories.hand import RIVER, ZERO, Act, Action, Hand, Player
from engine.histories.readers.betting import UNKNOWN_STACK, Seat
from engine.histories.readers.games import HOLE_SIZES, STUD_GAMES
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import CUT_OFF, HandError
from engine.histories.readers.seating import check_turns, name_positions, order_players

# No site rakes more than this share of a pot, though a jackpot drop can add up to a big blind.
_HIGHEST_RAKE = Decimal("0.1")
_HIGHEST_RAKE_WITH_DROP = Decimal("0.25")
_SEVENTH_STREET = 4
_UNPRINTED_RETURN = attrgetter("unprinted_return")


def take_returns_from_winnings(ledger: Ledger) -> None:
    """For sites that leave an uncalled bet in the pot and let its owner win it back."""
    ledger.close_betting()
    for seat in ledger.seats.values():
        if seat.unprinted_return and seat.won >= seat.unprinted_return:
            seat.won -= seat.unprinted_return
            if ledger.printed_pot is not None:
                ledger.printed_pot -= seat.unprinted_return
            seat.unprinted_return = ZERO


def take_returns_if_overpaid(ledger: Ledger) -> None:
    """For formats whose writers differ over whether the winnings hold an uncalled bet."""
    ledger.close_betting()
    seats = ledger.seats.values()
    if any(map(_UNPRINTED_RETURN, seats)):
        pot = sum((seat.put_in for seat in seats), ledger.house_chips)
        if unpaid(ledger) < 0 or (ledger.printed_pot or ZERO) > pot:
            take_returns_from_winnings(ledger)


def take_returns_unless_underpaid(ledger: Ledger) -> None:
    """For sites whose winnings hold an uncalled bet, though not in every version and export."""
    ledger.close_betting()
    seats = ledger.seats.values()
    pot, rest = sum((seat.put_in for seat in seats), ZERO), unpaid(ledger)
    returned = sum((seat.unprinted_return for seat in seats), ZERO)
    if rest < 0 or (ledger.rake is None and is_plausible_rake(ledger, rest + returned, pot)):
        take_returns_from_winnings(ledger)


def undo_rounding(ledger: Ledger, most: Decimal) -> None:
    """Where a site rounds a tournament's winnings by up to so many chips, the bets give the exact sum."""
    rest = unpaid(ledger)
    if ledger.header.tournament is None or not 0 < abs(rest) <= most:
        return
    if winners := [seat for seat in ledger.contenders if seat.won and seat.won + rest >= 0]:
        min(winners, key=attrgetter("won")).won += rest
        ledger.printed_pot = None


def unpaid(ledger: Ledger) -> Decimal:
    """What is in the pot beyond the winnings, and the rake and fees that were printed."""
    kept = (ledger.rake or ZERO) + ledger.fees
    return sum((seat.put_in - seat.won for seat in ledger.seats.values()), ledger.house_chips - kept)


def is_plausible_rake(ledger: Ledger, rake: Decimal, pot: Decimal) -> bool:
    if ledger.header.tournament is not None:
        return not rake
    return ZERO <= rake <= min(pot * _HIGHEST_RAKE + ledger.full_blind, pot * _HIGHEST_RAKE_WITH_DROP)


def check_finished(ledger: Ledger) -> None:
    """Closes the betting, which must leave one player or reach the last street."""
    ledger.close_betting()
    last_street = _SEVENTH_STREET if ledger.header.game in STUD_GAMES else RIVER
    if len(ledger.contenders) > 1 and ledger.street != last_street:
        raise HandError(CUT_OFF)


def settle(ledger: Ledger, text: str, line: int) -> Hand:
    check_finished(ledger)
    header = ledger.header
    seats = order_players(ledger)
    players = []
    pot, won, cash_outs = ledger.house_chips, ZERO, ZERO
    for index, (seat, position) in enumerate(zip(seats, name_positions(ledger, seats), strict=True)):
        seat.index = index
        pot += seat.put_in
        paid, cashed_out = seat.won, seat.cash_out is not None or seat.insurance != ZERO
        if paid or cashed_out:
            if seat.has_folded and ledger.contenders:
                raise HandError(f"{quoted(seat.name)} wins after folding.")
            won += paid
            paid = (paid if seat.cash_out is None else seat.cash_out) + seat.insurance
            cash_outs += paid - seat.won
        stack = None if seat.stack is UNKNOWN_STACK else seat.stack
        players.append(
            Player(
                seat.name,
                seat.number,
                position,
                stack,
                seat.cards,
                seat.put_in,
                paid,
                cashed_out,
                seat.up_cards,
            )
        )
    small_blind, big_blind = _find_blinds(ledger)
    rake = _check_money(ledger, seats, pot, won)
    return Hand(
        site=header.site,
        id=header.id,
        scope=header.scope,
        game=header.game,
        limit=header.limit,
        small_blind=small_blind,
        big_blind=big_blind,
        currency=header.currency if header.tournament is None else "",
        tournament=header.tournament,
        table=header.table,
        played_at=header.played_at,
        time_text=header.time_text,
        is_anonymous=header.is_anonymous,
        players=tuple(players),
        hero=ledger.hero.index if ledger.hero and ledger.hero.is_dealt else None,
        actions=tuple(
            [Action(s, by.index, a, added, total, i) for s, by, a, added, total, i in ledger.entries]
        ),
        boards=_check_cards(ledger, seats),
        pot=pot,
        rake=rake,
        fees=ledger.fees,
        house_chips=ledger.house_chips,
        cash_outs=cash_outs,
        cap=ledger.cap,
        text=text,
        line=line,
    )


def _find_blinds(ledger: Ledger) -> tuple[Decimal, Decimal]:
    """A fixed-limit header can give the bets and some headers give the buy-in, so there the posts decide."""
    header = ledger.header
    if header.big_blind and (header.limit != "FL" or header.game in STUD_GAMES):
        return header.small_blind, header.big_blind
    posts: dict[Act, Decimal] = {}
    for _, _, act, amount, _, is_all_in in reversed(ledger.entries):
        if not is_all_in or not header.big_blind:
            posts[act] = amount
    big = posts.get(Act.BIG_BLIND) or header.big_blind or posts.get(Act.ANTE)
    if not big:
        raise HandError("The hand has no blinds.")
    return posts.get(Act.SMALL_BLIND, header.small_blind), big


def _check_money(ledger: Ledger, seats: list[Seat], pot: Decimal, won: Decimal) -> Decimal:
    """Returns the rake, which is what is left over where the site prints none."""
    # Some sites, and the trackers' exports, print the pot after rake.
    if ledger.printed_pot not in (None, pot, won):
        raise HandError(
            f"The hand does not balance: the bets make {pot}, but the pot is {ledger.printed_pot}."
        )
    rake = pot - won - ledger.fees
    if rake == ledger.rake:
        return ledger.rake
    if ledger.rake is not None or not is_plausible_rake(ledger, rake, pot):
        out = won + ledger.fees + (ledger.rake or ZERO)
        raise HandError(f"The hand does not balance: {pot} goes into the pot and {out} comes out.")
    check_turns(ledger, seats)
    _check_side_pots(ledger, seats)
    return rake


def _check_side_pots(ledger: Ledger, seats: list[Seat]) -> None:
    """What an all-in player did not match must go to others, or a lost line would pass for rake."""
    dead = sum((entry[3] for entry in ledger.entries if entry[2] <= Act.DEAD_BLIND), ZERO)
    for short in ledger.contenders:
        if short.is_all_in:
            side = sum((max(seat.put_in - short.put_in, ZERO) for seat in seats), -dead)
            paid = sum((seat.won for seat in seats if seat.put_in > short.put_in), ledger.fees)
            if paid < side and not is_plausible_rake(ledger, side - paid, side):
                raise HandError("The hand does not balance: a side pot goes to nobody who could win it.")


def _check_cards(ledger: Ledger, seats: list[Seat]) -> tuple[tuple[Card, ...], ...]:
    """Returns each run of the board in full."""
    first, *later = ledger.boards
    game = ledger.header.game
    if later and any(not 0 < len(run) <= len(first) == 5 for run in later):
        raise HandError("A run of the board has the wrong number of cards.")
    cards = [card for run in ledger.boards for card in run]
    for seat in seats:
        if seat.cards:
            if len(seat.cards) > HOLE_SIZES[game]:
                raise HandError(f"{quoted(seat.name)} holds more cards than the game deals.")
            cards += seat.cards
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise HandError(f"The card {format_cards([twice])} appears twice.")
    return (first, *[first[: 5 - len(run)] + run for run in later])
