"""Reads the lines of a plain-text hand by a site's rules."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from engine.cards import Card
from engine.errors import quoted
from engine.histories.hand import Hand
from engine.histories.readers.betting import Seat
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import CANCELLED, CUT_OFF, MAX_TEXT_LINE, HandError
from engine.histories.readers.settlement import settle, take_returns_if_overpaid
from engine.histories.readers.tokens import MONEY, read_cards, read_number

Handler = Callable[..., object]
Step = tuple[Handler, tuple[object, ...]]

LONG_LINE = "[an overlong line]"  # stands in for one

_SLOT = re.compile(r"<(money|cards|text|_)>")
_SLOT_PATTERNS = {
    "money": MONEY,
    "cards": r"\[([^\]]{0,40})\]",
    "text": "(.+)",
    "_": MONEY.replace("([0-9]", "(?:[0-9]", 1),
}
# Lines that move no chips, whoever they are about: they can name somebody who has no seat.
_NOTICE = re.compile(
    r' said, "|(?:joins|joined|leaves|left) the table|(?:sits|sitting) out|will be allowed to play|timed out'
    r"|(?:is|been|has) (?:dis|re)?connected|has returned|was removed from|[Tt]ime ?[Bb]ank|wait(?:s|ing)? for"
    r"|finished (?:the tournament|in )|wins the tournament|for eliminating|[Bb]ounty|re-buys|takes the add-on"
    r"|wins an? .{0,80}(?:ticket|entry)|seconds (?:left )?to (?:act|reconnect)"
    r"|^(?:Betting is capped|Pair on board|# \{)"
)
_AMONG_SEATS = re.compile(
    r"Seat \d{1,3}(?: is the button|: .* will be allowed)|Total number of|Table Info|Seating Info"
)
_COULD_MOVE_CHIPS = re.compile(r"[0-9\[*]|\b(?:fold|check|call|bet|raise|post|all.in|cash)", re.IGNORECASE)


class Rules:
    """Patterns of whole lines, each with the handler that takes the ledger and the pattern's slots.

    The slots are <money>, <cards> with their brackets, <text>, and <_> for an amount that is not needed.
    """

    def __init__(
        self, *rules: tuple[str, Handler], cards: Callable[[str], tuple[Card, ...]] = read_cards
    ) -> None:
        readers: dict[str, Callable[[str], object]] = {"money": read_number, "cards": cards, "text": str}
        self.rules = rules
        self._by_group: dict[int | None, tuple[Handler, list[tuple[int, Callable[[str], object]]]]] = {}
        patterns = []
        group = 1
        for pattern, handler in rules:
            slots = [readers[slot] for slot in _SLOT.findall(pattern) if slot != "_"]
            # An empty group tells which rule matched. At the front it would slow the pass over the others.
            self._by_group[group + len(slots)] = handler, list(enumerate(slots, group))
            body = _SLOT.sub(lambda slot: _SLOT_PATTERNS[slot[1]], pattern)
            patterns.append(f"(?:{body})()")
            group += len(slots) + 1
        self._pattern = re.compile("|".join(patterns))
        self.find = lru_cache(maxsize=4096)(self._find)

    def _find(self, text: str) -> Step | None:
        if not (match := self._pattern.fullmatch(text)):
            return None
        handler, slots = self._by_group[match.lastindex]
        return handler, tuple([read(match[group]) for group, read in slots])


@dataclass(frozen=True)
class Layout:
    """How one site, in one era, writes a hand."""

    first_line: str  # a pattern for its start
    read_head: Callable[[list[str]], tuple[Ledger, int]]  # and how many lines that took
    separator: str  # between a name and what the player does
    player_rules: Rules  # their handlers take the seat after the ledger
    table_rules: Rules
    summary_line: str = ""
    read_summary: Callable[[Ledger, list[str]], int] | None = None  # returns how many lines are its own
    place_returns: Callable[[Ledger], None] = take_returns_if_overpaid
    notice: re.Pattern[str] | None = None  # lines of its own that move no chips, less a leading name
    tidy: Callable[[str], str] | None = None  # applied to each line first


def ignore(*_: object) -> None:
    """The handler of a line that changes nothing."""


def cancel(*_: object) -> None:
    raise HandError(CANCELLED)


def give_back(ledger: Ledger, amount: Decimal, name: str) -> None:
    ledger.give_back(ledger.seat_of(name), amount)


def capped(handler: Handler) -> Handler:
    def act(ledger: Ledger, seat: Seat, amount: Decimal) -> None:
        handler(ledger, seat, amount)
        ledger.reach_cap(seat)

    return act


def fold_face_up(ledger: Ledger, seat: Seat, cards: tuple[Card, ...]) -> None:
    ledger.fold(seat)
    ledger.show(seat, cards)


def pay(ledger: Ledger, seat: Seat, amount: Decimal) -> None:
    """Winnings at a site with no summary, where they show that the hand is over."""
    ledger.collect(seat, amount)
    ledger.is_paid_out = True


def drop_cash(ledger: Ledger, amount: Decimal) -> None:
    ledger.house_chips += amount


def unknown_line(line: str) -> HandError:
    if line == LONG_LINE:
        return HandError(f"A line of the hand is longer than {MAX_TEXT_LINE:,} characters.")
    return HandError(f"The line {quoted(line)} is not understood.")


def read_seats(ledger: Ledger, lines: list[str], start: int, pattern: re.Pattern[str]) -> int:
    """Seats the players by a pattern of number, name and stack. Returns the index of the next line."""
    for index in range(start, len(lines)):
        if match := pattern.match(lines[index]):
            number, name, stack = match.groups()
            ledger.sit(int(number), name, read_number(stack))
        elif not _AMONG_SEATS.match(lines[index]):
            if not ledger.seats:
                raise unknown_line(lines[index])
            return index
    raise HandError(CUT_OFF)


def match_line(pattern: re.Pattern[str], lines: list[str], index: int) -> re.Match[str]:
    """The match of a line that every hand has."""
    if index >= len(lines) - 1:
        raise HandError(CUT_OFF)
    if not (match := pattern.match(lines[index])):
        raise unknown_line(lines[index])
    return match


def read_hand(layout: Layout, lines: list[str], line_number: int) -> tuple[Hand, int]:
    """The hand at the top of these trimmed, non-blank lines, and how many of them it takes."""
    tidied = list(map(layout.tidy, lines)) if layout.tidy else lines
    ledger, start = layout.read_head(tidied)
    if layout.read_summary:
        try:
            end = tidied.index(layout.summary_line, start)
        except ValueError:
            is_cancelled = any(line.lower().startswith("hand cancel") for line in lines)
            raise HandError(CANCELLED if is_cancelled else CUT_OFF) from None
        _play(layout, ledger, tidied[start:end])
        end += 1 + layout.read_summary(ledger, tidied[end + 1 :])
    else:
        end = start + _play(layout, ledger, tidied[start:])
    if not ledger.is_paid_out:
        raise HandError(CUT_OFF)
    layout.place_returns(ledger)
    return settle(ledger, "\n".join(lines[:end]), line_number), end


def _play(layout: Layout, ledger: Ledger, lines: list[str]) -> int:
    """Returns how many lines are the hand's own: once the pot is paid, one that is not known ends it."""
    seats, separator = ledger.seats, layout.separator
    find_action, find_event = layout.player_rules.find, layout.table_rules.find
    asides = []
    end = len(lines)
    for index, line in enumerate(lines):
        name, _, rest = line.partition(separator)
        if name in seats and (step := find_action(rest)):
            handler, slots = step
            # Most lines come here, and a call is far quicker without a star.
            if not slots:
                handler(ledger, seats[name])
            elif len(slots) == 1:
                handler(ledger, seats[name], slots[0])
            else:
                handler(ledger, seats[name], *slots)
        elif step := find_event(line):
            step[0](ledger, *step[1])
        elif not _play_odd_name(layout, ledger, line):
            rest = _without_name(ledger, line)
            if _NOTICE.search(rest) or (layout.notice and layout.notice.search(rest)):
                asides.append(index)
            elif ledger.is_paid_out:
                end = index
                break
            elif _COULD_MOVE_CHIPS.search(rest):
                raise (
                    HandError(CUT_OFF) if index == end - 1 and not layout.read_summary else unknown_line(line)
                )
    while asides and asides.pop() == end - 1:
        end -= 1
    return end


def _play_odd_name(layout: Layout, ledger: Ledger, line: str) -> bool:
    """Plays a line whose name holds the separator or is not followed by it, trying the longest name first."""
    for name in sorted(filter(line.startswith, ledger.seats), key=len, reverse=True):
        if step := layout.player_rules.find(line[len(name) :].removeprefix(layout.separator)):
            step[0](ledger, ledger.seats[name], *step[1])
            return True
    return False


def _without_name(ledger: Ledger, line: str) -> str:
    return line[max(map(len, filter(line.startswith, ledger.seats)), default=0) :]
