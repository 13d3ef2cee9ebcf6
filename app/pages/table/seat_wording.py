"""What a seat's card says about its hand and its chances."""

import re

from app.widgets.figures import combo_count, percent
from engine.poker import CUSTOM, Game, PlayerEquity, Spot, describe_hand, grid_of

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
# The lines that are too long for the room beside a seat's cards.
_SHORTER = {
    "Open-ended straight draw": "Open-ended",
    "Backdoor flush draw": "Backdoor flush",
    "Backdoor straight draw": "Backdoor straight",
    "Pocket pair below top": "Pocket pair",
}
_SHORTHAND = (
    (r"(?<= )flush draw", "FD"),
    (r", (\d+) outs", r" (\1)"),
    ("Open-ended", "OESD"),
    (r"(?<=low) draw", " dr."),
    ("unknown, and so far", "unknown"),
)
_LONGEST_LINE = 55  # characters, beneath the cards
_SHARED = "on the board"
_LONGEST_COUNTS = len("215.5 of 276")  # that leave room for the word combos


def describe_grid_seat(spot: Spot, index: int) -> tuple[str, ...]:
    seat, game = spot.seats[index], spot.game
    if seat.uses_range:
        if not (held := seat.range.in_game(game)):
            return ("Empty range", "Paint some hands")
        live = spot.grid_deal().live_range(index)
        counts = f"{combo_count(live.weight)} of {combo_count(held.weight)}"
        fate = "continue" if any(seat.narrowings[: spot.viewed_street + 1]) else "left after blockers"
        return (
            f"{percent(held.weight / grid_of(game).combo_count)} of hands",
            counts + " combos" * (len(counts) <= _LONGEST_COUNTS),
            fate,
        )
    if len(seat.cards) == game.hole_size:
        lines = describe_hand(seat.cards, spot.board_on(spot.viewed_street), game)
        if lines[0].endswith(_SHARED):
            return (lines[0].removesuffix(_SHARED).strip(), _SHARED)
        return tuple(_SHORTER.get(line, line) for line in lines)
    return (
        ("Any hand", f"with {game.deck.format(seat.cards)}") if seat.cards else ("Unknown:", "any two cards")
    )


def describe_known_cards(spot: Spot, index: int) -> str:
    """For a seat that plays a hand, in a game without a grid."""
    # Here, so that hold'em starts without them.
    from engine.poker.omaha_classes import describe_omaha
    from engine.poker.showdown import describe_cards

    game, street = spot.layout, spot.viewed_street
    cards, board = spot.cards_on(index, street), spot.board_on(street)
    if not cards:
        return "Unknown cards" if game.is_stud else f"Unknown: any {counted_cards(game.hole_size)}"
    if game.is_stud:
        lead = "" if spot.seats[index].cards else "Showing: "
        return lead + " · ".join(describe_cards(game, cards, board))
    lines = describe_omaha(game, cards, board) if game.key != CUSTOM else ()
    text = " · ".join(lines or describe_cards(game, cards, board))
    missing = game.hole_size - len(cards)
    return f"{missing} unknown, and so far: {text}" if missing else text


def shortened(description: str) -> str:
    """In a player's shorthand, as far as a seat's one line needs it."""
    for words, short in _SHORTHAND:
        if len(description) > _LONGEST_LINE:
            description = re.sub(words, short, description)
    return description


def counted_cards(count: int) -> str:
    return f"{_NUMBERS[count]} card{'s' * (count != 1)}"


def chances(game: Game, player: PlayerEquity | None, digits: int = 1) -> tuple[str, ...]:
    """The figures beside the ring; dashes while there is no result."""
    names = ("Scoop", "Quartered", "High", "Low") if game.splits_low else ("Win", "Tie")
    if player is None:
        return tuple(f"{name} –" for name in names)
    split = player.split
    shares = (player.win, split.quartered, split.high, split.low) if split else (player.win, player.tie)
    return tuple(f"{name} {percent(share, digits)}" for name, share in zip(names, shares, strict=True))
