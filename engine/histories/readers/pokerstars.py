"""PokerStars, and the rooms and converters that copy its layout."""

import re
from decimal import Decimal
from functools import lru_cache

from engine.histories.hand import ZERO
from engine.histories.readers import stars_family
from engine.histories.readers.betting import Seat
from engine.histories.readers.games import STUD_GAMES, find_game
from engine.histories.readers.grammar import Layout, Rules, capped, ignore, match_line, read_seats
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import HandError
from engine.histories.readers.stars_family import ALL_IN
from engine.histories.readers.times import read_time
from engine.histories.readers.tokens import MONEY, find_currency, read_cards, read_number

_FIRST_LINE = re.compile(r"[^#]*# ?(\w{1,40}): (.*) - (\d{4}[/-].*)")
_TOURNAMENT = re.compile(r"Tournament #(\w{1,40})")
_STAKES = re.compile(f"(?:\\(|, ){MONEY}/{MONEY}")
_TABLE = re.compile(r"Table (?:'(.*)'|(\S*))(?:.*Seat #(\d{1,3}) is the button)?")
_SEAT = re.compile(rf"Seat (\d{{1,3}}): (.+) \({MONEY} in chips[,)]")
_CAP = " and has reached the <_> cap"


def read_head(lines: list[str], site: str = "pokerstars") -> tuple[Ledger, int]:
    hand_id, description, time_text = match_line(_FIRST_LINE, lines, 0).groups()
    game, limit, small_blind, big_blind, currency, tournament = _describe(description)
    name, bare_name, button = match_line(_TABLE, lines, 1).groups()
    header = Header(
        site=site,
        id=hand_id,
        game=game,
        limit=limit,
        small_blind=small_blind,
        big_blind=big_blind,
        currency=currency,
        tournament=tournament,
        table=name or bare_name or "",
        played_at=read_time(time_text),
        time_text=time_text,
        is_anonymous=site == "ggpoker",
        button=int(button or 0),
    )
    ledger = Ledger(header)
    return ledger, read_seats(ledger, lines, 2, _SEAT)


@lru_cache(maxsize=4096)
def _describe(text: str) -> tuple[str, str, Decimal, Decimal, str, str | None]:
    """Game, limit, blinds, currency and tournament."""
    game, limit = find_game(text, reads_stud=True)
    stakes = _STAKES.findall(text)
    small, big = map(read_number, stakes[-1]) if stakes else (ZERO, ZERO)
    if limit == "FL":  # the stakes are the small and big bets
        small, big = ZERO if game in STUD_GAMES else small / 2, small
    tournament = _TOURNAMENT.search(text)
    return game, limit, small, big, find_currency(text), tournament[1] if tournament else None


def _cash_out(ledger: Ledger, seat: Seat, amount: Decimal) -> None:
    seat.cash_out = (seat.cash_out or seat.won) + amount


def _deal(ledger: Ledger, text: str) -> None:
    """What follows `Dealt to`: a name, alone or with cards. Stud repeats the earlier cards before the new."""
    if text in ledger.seats:
        return
    name, _, last = text.rpartition(" [")
    if ledger.header.game not in STUD_GAMES:
        ledger.deal_to_hero(name, read_cards(last))
        return
    if name not in ledger.seats:
        name = name.rpartition(" [")[0]
    cards = read_cards(text[len(name) :])
    if not ledger.street and len(cards) == 3:
        ledger.deal_to_hero(name, cards)
    ledger.show(ledger.seat_of(name), cards)
    ledger.turn_up(ledger.seat_of(name), cards)


def _deal_stud_street(ledger: Ledger) -> None:
    if ledger.header.game not in STUD_GAMES:
        raise HandError("A street is dealt without its cards.")
    ledger.next_street()


def _collect(ledger: Ledger, name: str, amount: Decimal) -> None:
    ledger.collect(ledger.seat_of(name), amount)


def _read_summary(ledger: Ledger, lines: list[str]) -> int:
    count = stars_family.read_summary(ledger, lines)
    for seat in ledger.contenders:
        if seat.cash_out is not None:  # the pot that they gave up shows only here
            seat.won = max(seat.won, stars_family.summary_winnings(ledger, lines[:count]).get(seat, ZERO))
    return count


PLAYER_RULES = Rules(
    *stars_family.PLAYER_RULES,
    (f"posts small & big blinds <money>{ALL_IN}", Ledger.post_both_blinds),
    (f"brings[ -]in (?:low |high )?(?:for )?<money>{ALL_IN}", Ledger.bring_in),
    (f"completes (?:it )?to <money>{ALL_IN}", Ledger.raise_to),
    (f"calls <money>{_CAP}", capped(Ledger.call)),
    (f"bets <money>{_CAP}", capped(Ledger.raise_by)),
    (f"raises <_> to <money>{_CAP}", capped(Ledger.raise_to)),
    (r" cashed out the hand for <money>(?: \| Cash Out Fee <_>)?", _cash_out),
)
TABLE_RULES = Rules(
    *stars_family.TABLE_RULES,
    ("Dealt to <text>", _deal),
    (r"\*\*\* 3rd STREET \*\*\*", ignore),
    (r"\*\*\* (?:[4-7]th STREET|RIVER) \*\*\*", _deal_stud_street),
    (r"<text> collected <money> from (?:main |side )?pot(?:[ -]\d{1,2})?", _collect),
)
LAYOUT = Layout(
    first_line=r"(?:PokerStars|POKERSTARS|PokerMaster|PokerBros|PPPoker)(?: [A-Za-z]{3,8}){1,3} # ?\d",
    read_head=read_head,
    separator=": ",
    player_rules=PLAYER_RULES,
    table_rules=TABLE_RULES,
    summary_line=stars_family.SUMMARY,
    read_summary=_read_summary,
)
