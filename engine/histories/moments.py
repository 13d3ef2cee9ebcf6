"""A moment of a played hand as a spot for the Table."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import product

from engine.cards import Card
from engine.errors import InputError
from engine.histories.frames import Frame, describe_action, next_to_act, playable
from engine.histories.games import cards_of, game_of
from engine.histories.hand import PREFLOP, Act, Hand
from engine.histories.starting_ranges import Habits, guess_range
from engine.poker.spot import MAX_NAME, Seat, Spot
from engine.poker.stakes import Stakes, Unit

_UNKNOWN_STACK = 1000  # big blinds
_ANY_HAND = "random"


@dataclass(frozen=True)
class Moment:
    spot: Spot
    players: tuple[int, ...]  # each seat's index in the hand
    bases: tuple[str, ...]  # where each seat's range comes from


def moment_of(
    hand: Hand, frame: Frame, habits: Mapping[str, Habits] | None = None, *, reveal: bool = False
) -> Moment:
    """Seat 0 is the hero while they are in the hand, and else whoever acts next.

    Opponents play ranges, with any cards that they showed set aside; in stud they are their up cards.
    `reveal` has them play the cards that they showed. Raises InputError if the Table cannot hold the moment.
    """
    if len(frame.live) < 2:
        raise InputError("Only one player is left. Step back to a decision.")
    game, players = game_of(hand), _seated(hand, frame)
    guesses = [
        guess_range(hand, frame.played, each, (habits or {}).get(hand.players[each].name)) for each in players
    ]
    seats = []
    for player, guess in zip(players, guesses, strict=True):
        seat, (down, up) = _seat(hand, frame, player), cards_of(hand, player, frame.street)
        is_hero = player == players[0] and hand.hero in (None, player)
        if game.is_stud:
            seat = replace(seat, cards=down if is_hero or reveal else (), up_cards=up)
        else:
            seat = replace(seat, cards=down, uses_range=not (is_hero and down))
            seat = replace(seat, range=guess.range) if game.has_grid else replace(seat, pattern=_ANY_HAND)
        seats.append(seat)
    dead = _dead(hand, frame, players)
    spot = Spot(
        seats=tuple(seats),
        board=frame.board,
        dead=tuple(dead),
        dead_from=tuple(dead.items()),
        game=game,
        stakes=_stakes(hand, frame, players),
    )
    return Moment(revealed(spot) if reveal else spot, players, tuple(guess.basis for guess in guesses))


def revealed(spot: Spot, is_wanted: bool = True, shown: Iterable[tuple[str, str]] = ()) -> Spot:
    """The opponents whose whole hands are known play those, or else go back to their ranges.

    A stud seat cannot set cards aside, so `shown` has each name with the text of its down cards.
    """
    if spot.game.is_stud:
        return _with_down_cards(spot, dict(shown), is_wanted)
    seats, taken = [spot.seats[0]], {*spot.seats[0].cards, *spot.board_cards, *spot.dead}
    if is_wanted and len(taken) == spot.game.hole_size + len(spot.board_cards) + len(spot.dead):
        seats[0] = replace(seats[0], uses_range=False)  # an opponent sits first once the hero has folded
    for seat in spot.seats[1:]:
        is_known = len(seat.cards) == spot.game.hole_size and taken.isdisjoint(seat.cards)
        seats.append(replace(seat, uses_range=not is_wanted) if is_known else seat)
        taken.update(seats[-1].known_cards)
    return replace(spot, seats=tuple(seats))


def _with_down_cards(spot: Spot, shown: dict[str, str], is_wanted: bool) -> Spot:
    """Leaves alone any seat whose down cards the user has chosen."""
    for index, seat in enumerate(spot.seats[1:], start=1):
        with suppress(InputError):  # a card has been dealt elsewhere since
            cards = spot.game.deck.parse(shown.get(seat.name, ""))
            if seat.cards in ((), cards):
                spot = spot.with_seat(index, replace(seat, cards=cards if is_wanted else ()))
    return spot


def with_edits(spot: Spot, edited: Iterable[Spot]) -> Spot:
    """Takes over ranges and narrowings from other moments of the hand, wherever the player had done the
    same. Later spots win.
    """
    seats = list(spot.seats)
    for other in (each for each in edited if each.game == spot.game):
        by_name = {seat.name: seat for seat in other.seats}
        for index, seat in enumerate(seats):
            if (source := by_name.get(seat.name)) is not None:
                seats[index] = _carry_over(seat, source)
    return replace(spot, seats=tuple(seats))


def _carry_over(seat: Seat, source: Seat) -> Seat:
    for street, (own, theirs) in enumerate(zip(seat.actions, source.actions, strict=False)):
        if own != theirs:
            break
        if street == PREFLOP:
            seat = replace(seat, range=source.range, pattern=source.pattern)
        seat = seat.with_narrowing(street, source.narrowing_on(street))
    return seat


def _seated(hand: Hand, frame: Frame) -> tuple[int, ...]:
    """The one whose decision it is, then the latest aggressor, then the rest.

    On the first street, those who have yet to act are left out: most will fold, so seating them misleads.
    """
    live, acting = frame.live, next_to_act(hand, frame)
    hero = hand.hero if hand.hero in live else acting if acting is not None else live[0]
    assert hero is not None
    others = [player for player in live if player != hero]
    choices = [action for action in hand.actions[: frame.played] if action.act.is_choice]
    if frame.street == PREFLOP and acting is not None:
        acted = {action.player for action in hand.actions[: frame.played] if action.act >= Act.FOLD}
        blind = others if game_of(hand).is_stud else [max(others, key=frame.bets.__getitem__)]
        others = [player for player in others if player in acted] or blind
    bettors = [
        action.player for action in choices if action.act in (Act.BET, Act.RAISE) and action.player in others
    ]
    others.sort(key=lambda player: [player] != bettors[-1:])
    return (hero, *others[: game_of(hand).max_players - 1])


def _dead(hand: Hand, frame: Frame, seated: tuple[int, ...]) -> dict[Card, int]:
    """What the hero has seen of the players who have no seat (up cards, and the hero's own), and when."""
    dead: dict[Card, int] = {}
    for street, player in product(range(frame.street + 1), range(len(hand.players))):
        if player not in seated:
            down, up = cards_of(hand, player, street)
            for card in down + up if player == hand.hero else up:
                dead.setdefault(card, street)
    return dead


def _seat(hand: Hand, frame: Frame, player: int) -> Seat:
    """All but its cards and its range."""
    own, behind = hand.players[player], playable(hand, frame, player)
    bet = frame.bets[player]
    done = [
        action for action in hand.actions[: frame.played] if action.player == player and action.act.is_choice
    ]
    name = "".join(sign if sign.isprintable() else "?" for sign in own.name)[:MAX_NAME]
    return Seat(
        name=name or own.position or f"Player {player + 1}",
        position=f"{own.position} ({_table_size(hand)}-max)" if own.position else "",
        stack=float(bet + (_UNKNOWN_STACK * hand.big_blind if behind is None else behind)),
        bet=float(bet),
        earlier=float(frame.put_in[player] - bet) if frame.street != PREFLOP else 0.0,
        actions=tuple(
            "; ".join(describe_action(action) for action in done if action.street == street)
            for street in range(frame.street + 1)
        ),
    )


def _table_size(hand: Hand) -> int:
    """From three to six players, the seats have the names and the ranges of six."""
    players = len(hand.players)
    return 6 if 2 < players < 6 else players


def _stakes(hand: Hand, frame: Frame, players: tuple[int, ...]) -> Stakes:
    absent = sum((bet for player, bet in enumerate(frame.bets) if player not in players), Decimal(0))
    pot, antes = (Decimal(0), frame.pot + absent) if frame.street == PREFLOP else (frame.pot, absent)
    # The site's rule is not printed, so the hand's own rake stands for both its rate and its cap.
    taken = hand.rake + hand.fees
    return Stakes(
        pot=float(pot),
        antes=float(antes),
        rake=min(float(taken / hand.pot), 0.5) if taken else 0.0,
        rake_cap=float(taken) if taken else None,
        unit=Unit.MONEY if hand.currency else Unit.CHIPS,
        players_behind=len(frame.live) - len(players),
    )
