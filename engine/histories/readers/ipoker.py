"""iPoker's XML: a session that names the game, then one element a hand."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache, partial
from xml.etree.ElementTree import Element, ParseError, fromstring

from engine.errors import quoted
from engine.histories.hand import ZERO, Hand, Skipped
from engine.histories.readers.betting import Seat
from engine.histories.readers.games import OMAHA_OF_SIZE, find_game
from engine.histories.readers.grammar import Handler
from engine.histories.readers.header import Header
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import CUT_OFF, MAX_DEPTH, TOO_DEEP, HandError
from engine.histories.readers.records import check_size, read_or_skip, split_records
from engine.histories.readers.settlement import (
    settle,
    take_returns_if_overpaid,
    take_returns_unless_underpaid,
)
from engine.histories.readers.strays import explain_strays
from engine.histories.readers.times import read_time
from engine.histories.readers.tokens import MONEY, find_currency, read_cards, read_money, read_number

START = re.compile(r"<(?:session[ >]|game gamecode|!DOCTYPE|!ENTITY)")

_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,20};)")
_STAKES = re.compile(f"{MONEY}/{MONEY}")
_NUMBER_IN_NAME = re.compile(r"\d{6,20}")
_WHOLE_NUMBER = re.compile("[0-9]{1,6}")


def _post_big_blind(ledger: Ledger, seat: Seat, amount: Decimal) -> None:
    """A returning player's two blinds come as one sum."""
    if ledger.big_blind:
        ledger.post_both_blinds(seat, amount)
    else:
        ledger.post_big_blind(seat, amount)


_CHOICES: dict[str, Handler] = {"0": Ledger.fold, "4": Ledger.check}
_WAGERS: dict[str, Handler] = {
    "1": Ledger.post_live_small_blind,
    "2": _post_big_blind,
    "3": Ledger.call,
    "5": Ledger.put_in,
    "6": Ledger.put_in,
    "7": Ledger.put_in,
    "15": Ledger.post_ante,
    "23": Ledger.raise_to,
}
_SITTING_OUT = ("8", "9")


def read_ipoker(lines: Iterable[str], first_number: int) -> Iterator[Hand | Skipped]:
    session = ""
    for line, text in split_records(lines, first_number, START):
        if text.startswith("<!"):
            yield Skipped(line, "XML that declares a document type or entities is not read.")
            return
        if text.startswith("<session"):
            head, end, _ = text.partition("</general>")
            session, rest = head + end, text[len(head) :]
        elif text.startswith("<game"):
            game, end, rest = text.partition("</game>")
            if not end:  # a paste can stop at its last round, and the balance shows whether that is all
                game, end, rest = text.rpartition("</round>")
                end = end and "</round></game>"
            yield read_or_skip(partial(_read_game, session), game + end or text, line)
            rest = rest if end and "<round" not in rest else ""
        else:
            rest = text
        yield from explain_strays(rest, line + text.count("\n") - rest.count("\n"))


def _read_game(session: str, text: str, line: int) -> Hand:
    check_size(session + text)
    if not text.endswith("</game>"):
        raise HandError(CUT_OFF)
    facts, game = _read_session(session), _parse(text)
    ledger = Ledger(_make_header(facts, game))
    players = [player for player in game.findall("general/players/player") if player.get("name")]
    for player in players:
        seat = ledger.sit(
            _integer(player, "seat"), player.get("name", ""), read_money(player.get("chips", ""))
        )
        seat.won = read_money(player.get("win") or "0")
        if player.get("dealer") == "1":
            ledger.header.button = seat.number
    ledger.hero = ledger.seats.get(facts.get("nickname", ""))
    for betting_round in sorted(game.findall("round"), key=lambda each: _integer(each, "no")):
        _play_round(ledger, betting_round)
    if facts.get("uncalled_bet_enabled") == "true":
        take_returns_if_overpaid(ledger)
    else:
        take_returns_unless_underpaid(ledger)
    if (
        ledger.header.tournament is None
    ):  # a tournament balances exactly, and its bets can count an ante twice
        for player in players:
            _check_bet(game, ledger.seat_of(player.get("name", "")), player.get("bet"))
    return settle(ledger, f"{session}\n{text}\n</session>", line)


def _check_bet(game: Element, seat: Seat, text: str | None) -> None:
    """Some versions add up the printed sums, although that of a raise is a street total."""
    if not text or read_money(text) in (seat.put_in, seat.put_in + seat.returned):
        return
    sums = [action.get("sum") or "0" for action in game.iter("action") if action.get("player") == seat.name]
    if read_money(text) != sum(map(read_money, sums)):
        raise HandError(
            f"The hand does not balance: the actions of {quoted(seat.name)} do not add up to their bet."
        )


@lru_cache(maxsize=1)
def _read_session(text: str) -> dict[str, str]:
    if not text:
        raise HandError("The hand lacks the session's header, which names its game.")
    return {fact.tag: (fact.text or "").strip() for fact in _parse(f"{text}</session>").findall("general/*")}


def _parse(text: str) -> Element:
    """The text starts at an element, so nothing in it can declare an entity."""
    try:
        root = fromstring(_BARE_AMPERSAND.sub("&amp;", text))
    except (ParseError, UnicodeError) as error:
        raise HandError(f"The XML is damaged: {str(error).partition(':')[0]}.") from None
    level = [root]
    for _ in range(MAX_DEPTH):
        if not (level := [child for element in level for child in element]):
            return root
    raise HandError(TOO_DEEP)


def _make_header(facts: dict[str, str], game: Element) -> Header:
    description, table = facts.get("gametype", ""), facts.get("tablename", "")
    # Five-card Omaha can go unnamed, but every hand shows how many cards are dealt.
    larger_omaha = OMAHA_OF_SIZE.get(len(game.findtext("round/cards[@type='Pocket']", "").split()))
    key, limit = find_game(f"Omaha {description}" if larger_omaha else description)
    if larger_omaha and key == "omaha":
        key = larger_omaha
    if not (hand_id := game.get("gamecode")):
        raise HandError("The hand has no number.")
    stakes = _STAKES.findall(description)
    small, big = map(read_number, stakes[-1]) if stakes else (ZERO, ZERO)
    tournament = None
    if facts.keys() & {"tournamentcode", "tournamentname"}:
        tournament = facts.get("tournamentcode") or next(iter(_NUMBER_IN_NAME.findall(table)), table)
    currency = facts.get("tablecurrency") or find_currency(description) or facts.get("currency", "")
    time_text = game.findtext("general/startdate", "").strip()
    return Header(
        site="ipoker",
        id=hand_id,
        game=key,
        limit=limit,
        small_blind=small,
        big_blind=big,
        currency=currency if facts.get("mode", "real") == "real" else "",
        tournament=tournament,
        table=table,
        played_at=read_time(time_text),
        time_text=time_text,
    )


def _play_round(ledger: Ledger, betting_round: Element) -> None:
    for cards in betting_round.findall("cards"):
        if cards.get("type") == "Pocket":
            ledger.show(ledger.seat_of(cards.get("player", "")), read_cards(cards.text or ""))
        else:
            ledger.deal_board(read_cards(cards.text or ""), _integer(cards, "board", "1") - 1)
    big_blinds = [action.get("player") for action in betting_round.findall("action[@type='2']")]
    for action in sorted(betting_round.findall("action"), key=lambda each: _integer(each, "no")):
        kind = action.get("type", "")
        if kind in _SITTING_OUT:
            continue
        seat = ledger.seat_of(action.get("player", ""))
        if kind in _CHOICES:
            _CHOICES[kind](ledger, seat)
        elif kind == "1" and ledger.small_blind and seat.name in big_blinds:
            ledger.post_dead(seat, read_money(action.get("sum", "")))
        elif kind in _WAGERS:
            _WAGERS[kind](ledger, seat, read_money(action.get("sum", "")))
        else:
            raise HandError(f"The action of type {quoted(kind)} is not understood.")


def _integer(element: Element, name: str, default: str = "") -> int:
    if not _WHOLE_NUMBER.fullmatch(text := element.get(name, default)):
        raise HandError(f"The XML is damaged: {quoted(text)} is not a number.")
    return int(text)
