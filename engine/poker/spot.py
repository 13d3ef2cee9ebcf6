"""A situation at the table, as one immutable value."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from engine.cards import Card
from engine.errors import AmountError, CardError, DealError
from engine.poker.deal import AnyDeal, Deal, PatternDeal
from engine.poker.game import HOLDEM, Game
from engine.poker.narrowing import Narrowing
from engine.poker.pattern_range import PatternRange
from engine.poker.ranges.range import Range
from engine.poker.stakes import Stakes, check_amount

MAX_NAME, MAX_POSITION = 60, 20  # characters


@dataclass(frozen=True, kw_only=True)
class Seat:
    """A player. It keeps both its cards and its range, and `uses_range` says which of them plays."""

    name: str
    cards: tuple[Card, ...] = ()  # face down; none is any hand, and some are any hand that holds them
    up_cards: tuple[Card, ...] = ()  # in stud, in dealing order: the first is the door card
    range: Range = field(default_factory=Range.empty)  # in games with a hand grid
    pattern: str = ""  # the range in the other games, as it was typed
    uses_range: bool = False
    narrowings: tuple[Narrowing, ...] = ()  # by street; those after the last are empty
    position: str = ""  # such as BTN; it never alters equity
    stack: float = 1000.0  # at the start of this street's betting, so the bet is part of it
    bet: float = 0.0  # put in on this street, a blind included
    earlier: float = 0.0  # put in on earlier streets; it matters only once someone is all in
    actions: tuple[str, ...] = ()  # by street, in words, when the spot comes from a played hand

    def __post_init__(self) -> None:
        for what, amount in (("stack", self.stack), ("bet", self.bet), ("share of the pot", self.earlier)):
            check_amount(f"{self.name}'s {what}", amount)
        if self.bet > self.stack:
            raise AmountError(
                f"{self.name}'s bet, {self.bet:,g}, is more than their stack of {self.stack:,g}."
            )

    @property
    def can_narrow(self) -> bool:
        """A known hand is known to have continued."""
        return len(self.known_cards) < 2

    @property
    def known_cards(self) -> tuple[Card, ...]:
        return () if self.uses_range else (*self.cards, *self.up_cards)

    @property
    def starting_range(self) -> Range:
        return self.range if self.uses_range else Range.holding(self.cards)

    def narrowing_on(self, street: int) -> Narrowing:
        return self.narrowings[street] if street < len(self.narrowings) else Narrowing()

    def actions_on(self, street: int) -> str:
        return self.actions[street] if street < len(self.actions) else ""

    def with_narrowing(self, street: int, narrowing: Narrowing) -> "Seat":
        narrowings = [self.narrowing_on(each) for each in range(max(street + 1, len(self.narrowings)))]
        narrowings[street] = narrowing
        while narrowings and not narrowings[-1]:
            narrowings.pop()
        return replace(self, narrowings=tuple(narrowings))


@dataclass(frozen=True, kw_only=True)
class Spot:
    """Seats, board and dead cards. The first seat is the hero's.

    Raises CardError for a card in two places, and DealError for counts that the game does not allow.
    """

    seats: tuple[Seat, ...]
    board: tuple[Card | None, ...] = ()  # in dealing order; None is a gap before a later card
    dead: tuple[Card, ...] = ()
    dead_from: tuple[tuple[Card, int], ...] = ()  # in stud, those first seen after third street, and when
    game: Game = HOLDEM
    street: int | None = None  # an earlier street being viewed; None is the latest
    stakes: Stakes = field(default_factory=Stakes)  # with the seats' chips, they belong to the street viewed

    def __post_init__(self) -> None:
        board = tuple(self.board)
        while board and board[-1] is None:
            board = board[:-1]
        object.__setattr__(self, "board", board)
        object.__setattr__(self, "seats", tuple(self.seats))
        object.__setattr__(self, "dead", tuple(self.dead))
        streets = range(1, len(self.game.streets) * self.game.is_stud)
        since = dict(self.dead_from)
        dated = tuple((card, since[card]) for card in self.dead if since.get(card, 0) in streets)
        object.__setattr__(self, "dead_from", dated)
        self._check_counts()
        self._check_cards()
        if self.street is not None and not 0 <= self.street < self.last_street:
            object.__setattr__(self, "street", None)

    @property
    def layout(self) -> Game:
        """The game as it is dealt to this table, which in stud may end with a common card."""
        return self.game.dealt_to(len(self.seats), len(self.dead))

    @property
    def board_cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.board if card is not None)

    @property
    def used_cards(self) -> frozenset[Card]:
        return frozenset(card for card, _ in self._placed_cards())

    @cached_property
    def last_street(self) -> int:
        """The index of the latest street that has a card."""
        down = max(len(seat.cards) for seat in self.seats) if self.game.is_stud else 0
        up = max(len(seat.up_cards) for seat in self.seats)
        return next(
            index
            for index, street in enumerate(self.layout.streets)
            if street.board_size >= len(self.board) and street.down >= down and street.up >= up
        )

    @property
    def viewed_street(self) -> int:
        return self.last_street if self.street is None else self.street

    def board_on(self, street: int) -> tuple[Card, ...]:
        size = self.layout.streets[street].board_size
        return tuple(card for card in self.board[:size] if card is not None)

    def dead_on(self, street: int) -> tuple[Card, ...]:
        """The latest street has them all."""
        later = {card for card, since in self.dead_from if street < min(since, self.last_street)}
        return tuple(card for card in self.dead if card not in later)

    def cards_on(self, index: int, street: int) -> tuple[Card, ...]:
        """What is known of a seat's cards once the street is dealt."""
        seat, dealt = self.seats[index], self.layout.streets[street]
        if not self.game.is_stud:
            return seat.known_cards
        return (*seat.cards[: dealt.down], *seat.up_cards[: dealt.up])

    def deal(self, street: int | None = None, *, narrowed: bool = True) -> AnyDeal:
        """What equity sees on a street, the viewed one by default.

        Ranges have been narrowed on every earlier street, and on this one too unless `narrowed` is false.
        """
        return self.grid_deal(street, narrowed=narrowed) if self.game.has_grid else self.pattern_deal(street)

    def pattern_deal(self, street: int | None = None) -> PatternDeal:
        """As `deal`, for a game without a hand grid."""
        street, game = self.viewed_street if street is None else street, self.layout
        ranges = tuple(
            PatternRange(game, self.cards_on(index, street), seat.pattern if seat.uses_range else None)
            for index, seat in enumerate(self.seats)
        )
        names = tuple(seat.name for seat in self.seats)
        return PatternDeal(ranges, self.board_on(street), self.dead_on(street), game, names)

    def grid_deal(self, street: int | None = None, *, narrowed: bool = True) -> Deal:
        """As `deal`, for a game with a hand grid."""
        if not self.game.has_grid:
            raise DealError(f"This needs a game with a hand grid, and {self.game.name} has none.")
        street = self.viewed_street if street is None else street
        boards = tuple(self.board_on(each) for each in range(street + narrowed))
        ranges = tuple(_range_after(seat, boards, self.game) for seat in self.seats)
        emptied = (index for index, seat in enumerate(self.seats) if seat.narrowings and not ranges[index])
        return Deal(
            ranges=ranges,
            narrowed_away=tuple(index for index in emptied if self.seats[index].starting_range),
            board=self.board_on(street),
            dead=self.dead,
            game=self.game,
            names=tuple(seat.name for seat in self.seats),
        )

    def unnarrowed_steps(self) -> list[tuple[int, int]]:
        """The seats and streets, after the flop and up to the one viewed, where an opponent has acted but
        their range does not show it.
        """
        if not self.game.has_grid:
            return []
        return [
            (index, street)
            for index, seat in enumerate(self.seats[1:], start=1)
            for street in range(1, self.viewed_street + 1)
            if seat.can_narrow and seat.actions_on(street) and not seat.narrowing_on(street)
        ]

    def with_seat(self, index: int, seat: Seat) -> "Spot":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_table(
        self, *, seats: tuple[Seat, ...], board: tuple[Card | None, ...], dead: tuple[Card, ...]
    ) -> "Spot":
        """As `replace`, but stud's common card goes back to a deck that no longer runs out."""
        size = self.game.dealt_to(len(seats), len(dead)).board_size
        return replace(self, seats=seats, board=board[:size], dead=dead)

    def after_fold(self, index: int) -> "Spot":
        """In stud: the seat goes, its bet stays, and its cards are dead from the streets that dealt them."""
        seat, since = self.seats[index], dict[Card, int]()
        for street in range(len(self.game.streets)):
            since = dict.fromkeys(self.cards_on(index, street), street) | since
        seats, dead = (*self.seats[:index], *self.seats[index + 1 :]), (*self.dead, *since)
        return replace(
            self.with_table(seats=seats, board=self.board, dead=dead),
            dead_from=(*self.dead_from, *since.items()),
            stakes=replace(self.stakes, antes=self.stakes.antes + seat.bet),
        )

    def _placed_cards(self) -> list[tuple[Card, str]]:
        return [
            *((card, f"in {seat.name}'s hand") for seat in self.seats for card in seat.known_cards),
            *((card, "on the board") for card in self.board_cards),
            *((card, "among the dead cards") for card in self.dead),
        ]

    def _check_counts(self) -> None:
        game = self.layout
        if not 2 <= len(self.seats) <= game.max_players:
            raise DealError(f"{game.name} takes 2 to {game.max_players} players, not {len(self.seats)}.")
        if len(self.board) > game.board_size:
            raise DealError(f"The board holds {game.board_size} cards, not {len(self.board)}.")
        for seat in self.seats:
            if not 0 < len(seat.name) <= MAX_NAME or not seat.name.isprintable():
                raise DealError(f"A player's name is one line of 1 to {MAX_NAME} characters.")
            if len(seat.position) > MAX_POSITION or not seat.position.isprintable():
                raise DealError(f"A position is one line of at most {MAX_POSITION} characters.")
            if len(seat.cards) > (down := game.hole_size - game.up_size):
                where = " face down" * game.is_stud
                where += " when the deck runs out and the last card is common" * (game != self.game)
                raise DealError(f"{seat.name} can hold {down} cards{where}, not {len(seat.cards)}.")
            if len(seat.up_cards) > game.up_size:
                raise DealError(f"{seat.name} can show {game.up_size} cards, not {len(seat.up_cards)}.")
            if seat.uses_range and game.is_stud:
                raise DealError(f"In {game.name} a player is the cards known so far, and not a range.")

    def _check_cards(self) -> None:
        deck = self.game.deck
        places: dict[Card, str] = {}
        for card, place in self._placed_cards():
            deck.require(card, place)
            if card in places:
                raise CardError(f"{deck.format([card])} is used twice: it is already {places[card]}.")
            places[card] = place


@lru_cache(maxsize=256)
def _range_after(seat: Seat, boards: tuple[tuple[Card, ...], ...], game: Game) -> Range:
    held = seat.starting_range.in_game(game)
    if seat.can_narrow:
        for narrowing, board in zip(seat.narrowings, boards, strict=False):
            if narrowing:
                held = Range(held.weights * narrowing.weights(board, game))
    return held
