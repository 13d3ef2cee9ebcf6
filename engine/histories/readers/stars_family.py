"""The actions, streets and summary that PokerStars writes and other sites imitate."""

import re
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile

from engine.cards import Card
from engine.histories.hand import ZERO
from engine.histories.readers.betting import Seat
from engine.histories.readers.grammar import Handler, cancel, fold_face_up, give_back, ignore, unknown_line
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import MAX_SEATS, HandError
from engine.histories.readers.tokens import MONEY, read_cards, read_number

SUMMARY = "*** SUMMARY ***"
ALL_IN = "(?: and is all-in|)"

_RUNS = ("FIRST", "SECOND", "THIRD")
_TOTAL = re.compile(f"Total pot {MONEY}([kKM]?)(?= |$)")
_DEDUCTION = re.compile(f" ?([A-Za-z][A-Za-z ]{{0,20}}?):? {MONEY} ?")
_SEAT_LINE = re.compile(r"Seat (\d{1,3}): ")
_SHOWN = re.compile(r" (?:showed|mucked) \[([^\]]{0,40})\]")
_WON = re.compile(rf" (?:won|collected) \(?{MONEY}")
_OTHER_LINES = (
    "Hand was run",
    *_RUNS,
    "Board 1",
    "Board 2",
    "Main pot",
    "Side pot",
)


def deal_run(run: int) -> Handler:
    def deal(ledger: Ledger, cards: tuple[Card, ...]) -> None:
        ledger.deal_board(cards, run)

    return deal


PLAYER_RULES: tuple[tuple[str, Handler], ...] = (
    ("folds", Ledger.fold),
    ("checks", Ledger.check),
    (f"calls <money>{ALL_IN}", Ledger.call),
    (f"bets <money>{ALL_IN}", Ledger.raise_by),
    (f"raises <_> to <money>{ALL_IN}", Ledger.raise_to),
    (f"posts (?:the )?small blind <money>{ALL_IN}", Ledger.post_small_blind),
    (f"posts (?:the )?(?:big|button) blind <money>{ALL_IN}", Ledger.post_big_blind),
    (f"posts (?:the )?ante <money>{ALL_IN}", Ledger.post_ante),
    (f"posts (?:a |the )?straddle <money>{ALL_IN}", Ledger.post_straddle),
    ("folds <cards>", fold_face_up),
    (r"(?:shows|mucks) <cards>(?: \(.*)?", Ledger.show),
    ("(?:doesn't show|mucks) hand", ignore),
)
_STREET = r"(?:FLOP|TURN|RIVER) \*\*\*:?  ?(?:\[[^\]]{0,40}\] ?){0,2}<cards>"
TABLE_RULES: tuple[tuple[str, Handler], ...] = (
    (rf"\*\*\* {_STREET}", Ledger.deal_board),
    (r"\*\*\* (?:HOLE CARDS|PRE-FLOP|ANTE/BLINDS|(?:FIRST |SECOND |THIRD )?SHOW ?DOWN) \*\*\*", ignore),
    (r"Uncalled bet \(<money>\) returned to <text>", give_back),
    *((rf"\*\*\* {name} {_STREET}", deal_run(run)) for run, name in enumerate(_RUNS)),
    ("Hand cancell?ed", cancel),
)


def read_summary(ledger: Ledger, lines: list[str]) -> int:
    for index, line in enumerate(lines):
        if not index and line.startswith("Total pot "):
            _read_total(ledger, line)
        elif line.startswith("Seat "):
            if "[" in line:
                _read_shown(ledger, line)
        elif line.startswith(("Board [", "Board: [")) and line.endswith("]"):
            if len(ledger.boards) == 1:
                ledger.complete_board(read_cards(line[6:]))
        elif not line.startswith(_OTHER_LINES) and not _shows_cards_below(lines, index):
            return index
    return len(lines)


def _shows_cards_below(lines: list[str], index: int) -> bool:
    """Then an unknown line does not end the summary, which would lose those cards in silence."""
    below = takewhile(lambda line: not line.startswith("***"), lines[index + 1 : index + MAX_SEATS])
    return any(_SEAT_LINE.match(line) and _SHOWN.search(line) for line in below)


def summary_winnings(ledger: Ledger, lines: list[str]) -> dict[Seat, Decimal]:
    """What each seat's line in the summary says that it won."""
    told = filter(None, (_split_seat_line(ledger, line) for line in lines))
    return {seat: sum(map(read_number, _WON.findall(rest)), ZERO) for seat, rest in told}


def _read_total(ledger: Ledger, line: str) -> None:
    ledger.printed_pot, ledger.rake, ledger.fees = _parse_total(line)
    ledger.is_paid_out = True


@lru_cache(maxsize=4096)
def _parse_total(line: str) -> tuple[Decimal | None, Decimal | None, Decimal]:
    """The pot, the rake and the other fees."""
    total, *deductions = line.split("|")
    if not (match := _TOTAL.match(total)):
        raise unknown_line(line)
    pot = None if match[2] else read_number(match[1])  # 15.52k is rounded
    rake, fees = None, ZERO
    for deduction in deductions:
        if deduction == " No rake":
            rake = ZERO
        elif not (match := _DEDUCTION.fullmatch(deduction)):
            raise HandError("The summary's line of the pot is cut off or not understood.")
        elif match[1] == "Rake":
            rake = read_number(match[2])
        else:
            fees += read_number(match[2])
    return pot, rake, fees


def _split_seat_line(ledger: Ledger, line: str) -> tuple[Seat, str] | None:
    if match := _SEAT_LINE.match(line):
        number = int(match[1])
        for seat in ledger.seats.values():
            if seat.number == number and line.startswith(seat.name, match.end()):
                return seat, line[match.end() + len(seat.name) :]
    return None


def _read_shown(ledger: Ledger, line: str) -> None:
    if (told := _split_seat_line(ledger, line)) and (match := _SHOWN.search(told[1])):
        ledger.show(told[0], read_cards(match[1]))
