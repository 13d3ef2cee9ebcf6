"""888 and its skins, once the Pacific network. It prints no pot, rake or uncalled bet."""

import re
from decimal import Decimal

from engine.cards import Card
from engine.histories.readers.betting import Seat
from engine.histories.readers.games import find_game
from engine.histories.readers.grammar import Layout, Rules, ignore, match_line, pay, read_seats
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import HandError
from engine.histories.readers.times import read_time
from engine.histories.readers.tokens import MONEY, find_currency, read_cards, read_number

_FIRST_LINE = re.compile(r".* for Game (\d{1,40}) ")
_STAKES = re.compile(rf"({MONEY}/{MONEY})(?:/\S{{1,20}})? Blinds (.*?) ?- \*\*\* ?(.*)")
_TABLE = re.compile(r"(?:Tournament #(\d{1,20}) |Table )(.*?)(?: \d{1,2} Max)? ?\(([^()]*)\)$")
_BUTTON = re.compile(r"Seat (\d{1,3}) is the button")
_SEAT = re.compile(rf"Seat (\d{{1,3}}): (.*) \( ?{MONEY} ?\)")
_RANKS = str.maketrans("HVBDE", "KQJQA")  # Dutch, then Swedish, whose jack is Kn


def _read_head(lines: list[str]) -> tuple[Ledger, int]:
    hand_id = match_line(_FIRST_LINE, lines, 0)[1]
    stakes, small, big, description, time_text = match_line(_STAKES, lines, 1).groups()
    tournament, table, money = match_line(_TABLE, lines, 2).groups()
    game, limit = find_game(description)
    header = Header(
        site="888",
        id=hand_id,
        game=game,
        limit=limit,
        small_blind=read_number(small),
        big_blind=read_number(big),
        currency="" if "Play" in money else find_currency(stakes),
        tournament=tournament,
        table=table.rpartition(" - Table ")[2],
        played_at=read_time(time_text),
        time_text=time_text,
        button=int(match_line(_BUTTON, lines, 3)[1]),
    )
    ledger = Ledger(header)
    return ledger, read_seats(ledger, lines, 4, _SEAT)


def _read_cards(text: str) -> tuple[Card, ...]:
    try:
        return read_cards(text.replace("Kn", "J").translate(_RANKS))
    except HandError as error:
        raise HandError(f"{error} Cards are read in English, Dutch and Swedish.") from None


def _post_dead_and_live(ledger: Ledger, seat: Seat, dead: Decimal, live: Decimal) -> None:
    ledger.post_dead(seat, dead)
    ledger.post_big_blind(seat, live)


def _deal_to_nameless(ledger: Ledger, cards: tuple[Card, ...]) -> None:
    ledger.deal_to_hero("", cards)


LAYOUT = Layout(
    first_line=r"\*\*\*\*\* (?!Hand)[\w.][\w. -]{1,40} Hand History for Game \d",
    read_head=_read_head,
    separator=" ",
    player_rules=Rules(
        ("folds", Ledger.fold),
        ("checks", Ledger.check),
        (r"calls \[<money>\]", Ledger.call),
        (r"(?:bets|raises) \[<money>\]", Ledger.put_in),
        (r"posts small blind \[<money>\]", Ledger.post_small_blind),
        (r"posts big blind \[<money>\]", Ledger.post_big_blind),
        (r"posts ante \[<money>\]", Ledger.post_ante),
        (r"posts dead blind \[<money> \+ <money>\]", _post_dead_and_live),
        (r"posts dead blind \[<money>\]", Ledger.post_dead),
        (r"(?:posts )?straddles? \[<money>\]", Ledger.post_straddle),
        ("(?:shows|mucks) <cards>", Ledger.show),
        ("did not show (?:his|her|their) hand", ignore),
        (r"collected \[ ?<money> ?\]", pay),
        cards=_read_cards,
    ),
    table_rules=Rules(
        (r"\*\* Dealing (?i:flop|turn|river) \*\* <cards>", Ledger.deal_board),
        (r"\*\* (?:Dealing down cards|Summary) \*\*", ignore),
        ("Dealt to <text> <cards>", Ledger.deal_to_hero),
        ("Dealt to  <cards>", _deal_to_nameless),
        (r"\((?:Hi|Lo): .*", ignore),
        cards=_read_cards,
    ),
)
