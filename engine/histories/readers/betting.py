"""The seats and bets of a hand as it is read, with each step checked against the rules."""

from decimal import Decimal

from msgspec import Struct

from engine.cards import Card
from engine.errors import quoted
from engine.histories.hand import ZERO, Act
from engine.histories.readers.header import Header
from engine.histories.readers.limits import MAX_SEATS, HandError

UNKNOWN_STACK = Decimal("Infinity")
_DEAD = (Act.ANTE, Act.DEAD_BLIND)
# Looking a member up on its enum is slow enough to show in an import.
_FOLD, _CHECK, _CALL, _BET, _RAISE, _RETURN = Act.FOLD, Act.CHECK, Act.CALL, Act.BET, Act.RAISE, Act.RETURN


class Seat(Struct, eq=False, gc=False):
    name: str
    number: int
    stack: Decimal
    left: Decimal
    put_in: Decimal = ZERO
    live: Decimal = ZERO  # on this street, and counting towards a call
    won: Decimal = ZERO  # from the pots
    returned: Decimal = ZERO
    unprinted_return: Decimal = ZERO  # until it is taken out of winnings that hold it
    cash_out: Decimal | None = None  # paid in place of the winnings
    insurance: Decimal = ZERO  # paid, or if negative charged, beside the winnings
    cards: tuple[Card, ...] = ()
    up_cards: tuple[Card, ...] = ()
    is_listed: bool = True  # False for a newcomer whom the list of seats leaves out
    is_dealt: bool = False
    has_folded: bool = False
    is_all_in: bool = False
    acted_on: int = -1  # the street of the last choice
    index: int = 0  # among the hand's players, once they are known


# Street, seat, act, chips added, live total, and whether it is all-in.
Entry = tuple[int, Seat, Act, Decimal, Decimal, bool]


class Betting:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.seats: dict[str, Seat] = {}
        self.contenders: list[Seat] = []  # dealt in, and not folded
        self.entries: list[Entry] = []
        self.small_blind: Seat | None = None
        self.big_blind: Seat | None = None
        self.street = 0
        self.highest = ZERO  # live bet on this street
        self.leader: Seat | None = None  # who made it
        self.matched = ZERO  # the most that anyone else has live
        self.cap = ZERO  # the most that a player may put in, once somebody has reached it

    def sit(self, number: int, name: str, stack: Decimal) -> Seat:
        if name in self.seats:
            raise HandError(f"{quoted(name)} is seated twice.")
        if len(self.seats) == MAX_SEATS:
            raise HandError(f"The table has more than {MAX_SEATS} seats.")
        seat = self.seats[name] = Seat(name, number, stack, stack)
        return seat

    def seat_of(self, name: str) -> Seat:
        if (seat := self.seats.get(name)) is None:
            raise HandError(f"{quoted(name)} plays but has no seat.")
        return seat

    def deal_in(self, seat: Seat) -> None:
        if not seat.is_dealt:
            if self.street:
                raise HandError(f"{quoted(seat.name)} plays without having been dealt in.")
            seat.is_dealt = True
            self.contenders.append(seat)

    def post_ante(self, seat: Seat, amount: Decimal) -> None:
        self._post(seat, Act.ANTE, amount)

    def post_dead(self, seat: Seat, amount: Decimal) -> None:
        self._post(seat, Act.DEAD_BLIND, amount)

    def post_small_blind(self, seat: Seat, amount: Decimal) -> None:
        """One that makes up for a missed blind is dead, though most sites print it like the live one."""
        if self.small_blind or (self.big_blind and not self._sits_before(seat, self.big_blind)):
            self.post_dead(seat, amount)
        else:
            self.post_live_small_blind(seat, amount)

    def post_live_small_blind(self, seat: Seat, amount: Decimal) -> None:
        if not self.small_blind and not (self.big_blind and not self._sits_before(seat, self.big_blind)):
            self.small_blind = seat
        self._post(seat, Act.SMALL_BLIND, amount)

    def post_big_blind(self, seat: Seat, amount: Decimal) -> None:
        is_straddle = self.big_blind is not None and amount > self.full_blind
        self.big_blind = self.big_blind or seat
        self._post(seat, Act.STRADDLE if is_straddle else Act.BIG_BLIND, amount)

    def post_both_blinds(self, seat: Seat, amount: Decimal) -> None:
        """One sum for missed blinds: a big blind of it is live and the rest is dead."""
        live = min(amount, self.full_blind)
        self.post_dead(seat, amount - live)
        self._post(seat, Act.BIG_BLIND, live)

    def post_missed_blinds(self, seat: Seat, amount: Decimal) -> None:
        """One sum that is a dead small blind alone, or both blinds."""
        if amount > self.full_blind:
            self.post_both_blinds(seat, amount)
        else:
            self.post_dead(seat, amount)

    def post_straddle(self, seat: Seat, amount: Decimal) -> None:
        self._post(seat, Act.STRADDLE, amount)

    def bring_in(self, seat: Seat, amount: Decimal) -> None:
        self._post(seat, Act.BRING_IN, amount)
        seat.acted_on = self.street

    @property
    def full_blind(self) -> Decimal:
        """The big blind as it is posted by a player who can afford it."""
        poster = self.big_blind
        if poster and not poster.is_all_in and (self.header.limit == "FL" or not self.header.big_blind):
            return next(entry[3] for entry in self.entries if entry[2] is Act.BIG_BLIND)
        return self.header.big_blind or self.highest

    def fold(self, seat: Seat) -> None:
        if seat.has_folded or not seat.is_dealt:  # being all-in is no bar: sites fold an absent player anyway
            self._take_turn(seat)
        seat.has_folded = True
        self.contenders.remove(seat)
        self.entries.append((self.street, seat, _FOLD, ZERO, seat.live, False))

    def check(self, seat: Seat) -> None:
        self._take_turn(seat)
        if seat.live != self.highest:
            raise HandError(f"{quoted(seat.name)} checks while facing a bet.")
        self.entries.append((self.street, seat, _CHECK, ZERO, seat.live, False))

    def call(self, seat: Seat, amount: Decimal) -> None:
        self._take_turn(seat)
        total = seat.live + amount
        if amount <= ZERO or (total != self.highest and not self._is_uneven_call(seat, amount)):
            raise HandError(f"{quoted(seat.name)} calls {amount}, but {self.highest - seat.live} is owed.")
        self._wager(seat, _CALL, amount, total)
        if self.cap and seat.put_in >= self.cap:
            self.reach_cap(seat)

    def raise_to(self, seat: Seat, total: Decimal) -> None:
        """A bet or a raise, by the street total that it reaches."""
        self._take_turn(seat)
        if total <= self.highest:
            raise HandError(f"{quoted(seat.name)} raises to {total}, but the bet is already {self.highest}.")
        self._wager(seat, _RAISE if self.highest else _BET, total - seat.live, total)

    def raise_by(self, seat: Seat, amount: Decimal) -> None:
        """A bet or a raise, by the chips that it adds."""
        self.raise_to(seat, seat.live + amount)

    def put_in(self, seat: Seat, amount: Decimal) -> None:
        """Chips that the site does not reliably name as a call or a raise, such as an all-in."""
        if seat.live + amount > self.highest:
            self.raise_by(seat, amount)
        else:
            self.call(seat, amount)

    def reach_cap(self, seat: Seat) -> None:
        """The player's last action took all that the table lets them bet, which plays like an all-in."""
        self.mark_all_in(seat)
        self.cap = max(self.cap, seat.put_in)

    def mark_all_in(self, seat: Seat) -> None:
        if not seat.is_all_in:
            if not self.entries or self.entries[-1][1] is not seat or not self.entries[-1][3]:
                raise HandError(f"{quoted(seat.name)} is all-in without a bet.")
            seat.is_all_in = True
            self.entries[-1] = (*self.entries[-1][:5], True)

    def give_back(self, seat: Seat, amount: Decimal) -> None:
        """An uncalled bet that the site prints."""
        if not amount:
            return
        if seat is not self.leader or amount != self.highest - self.matched:
            # Against a player who could not pay the whole ante, some of the ante comes back too.
            others = max((other.put_in for other in self.seats.values() if other is not seat), default=ZERO)
            if amount != seat.put_in - others:
                raise HandError(
                    f"{amount} is returned to {quoted(seat.name)}, which is not the uncalled bet."
                )
        self._return(seat, amount)

    def next_street(self) -> None:
        self.close_betting()
        if self.leader:
            for seat in self.seats.values():
                seat.live = ZERO
        self.highest = self.matched = ZERO
        self.leader = None
        self.street += 1

    def close_betting(self) -> None:
        """Checks that nobody is still to act, and returns an uncalled bet."""
        if seat := self.find_player_to_act():
            raise HandError(f"The betting stops while {quoted(seat.name)} is still to act.")
        if self.leader and self.highest != self.matched:
            self.leader.unprinted_return += self.highest - self.matched
            self._return(self.leader, self.highest - self.matched)

    def find_player_to_act(self) -> Seat | None:
        """Any one of those who still have to act on this street."""
        if len(self.contenders) > 1:
            for seat in self.contenders:
                if not seat.is_all_in and (
                    seat.live != self.highest or (seat.acted_on != self.street and self._has_rival(seat))
                ):
                    return seat
        return None

    def _has_rival(self, seat: Seat) -> bool:
        return any(other is not seat and not other.is_all_in for other in self.contenders)

    def _sits_before(self, seat: Seat, other: Seat) -> bool:
        """Counting clockwise from the button itself, which posts the small blind heads-up."""
        button = self.header.button
        if seat.number == button and len(self.seats) > 2:
            return False
        return (seat.number < button, seat.number) < (other.number < button, other.number)

    def _is_uneven_call(self, seat: Seat, amount: Decimal) -> bool:
        """All-in for less, or the full blind when the player who posted it was short."""
        total = seat.live + amount
        if total < self.highest:
            return amount == seat.left
        if not self.street and not self.header.big_blind and self.big_blind and self.big_blind.is_all_in:
            self.header.big_blind = total  # no header gives the blind, so the first call is what shows it
        return not self.street and (
            total == self.full_blind or (total < self.full_blind and amount == seat.left)
        )

    def _take_turn(self, seat: Seat) -> None:
        if seat.has_folded or seat.is_all_in:
            raise HandError(
                f"{quoted(seat.name)} acts after {'folding' if seat.has_folded else 'going all-in'}."
            )
        if not seat.is_dealt:
            self.deal_in(seat)
        seat.acted_on = self.street

    def _post(self, seat: Seat, act: Act, amount: Decimal) -> None:
        if self.street or seat.has_folded:
            raise HandError(f"{quoted(seat.name)} posts in the middle of the hand.")
        self.deal_in(seat)
        if amount:
            self._wager(seat, act, amount, seat.live if act in _DEAD else seat.live + amount)

    def _wager(self, seat: Seat, act: Act, amount: Decimal, total: Decimal) -> None:
        left = seat.left = seat.left - amount
        if left <= ZERO:
            if left:
                raise HandError(f"{quoted(seat.name)} puts in more than their stack of {seat.stack}.")
            seat.is_all_in = True
        seat.put_in += amount
        seat.live = total
        if total > self.highest:
            if seat is not self.leader:
                self.matched, self.leader = self.highest, seat
            self.highest = total
        elif total > self.matched and seat is not self.leader:
            self.matched = total
        self.entries.append((self.street, seat, act, amount, total, seat.is_all_in))

    def _return(self, seat: Seat, amount: Decimal) -> None:
        seat.put_in -= amount
        seat.left += amount
        seat.returned += amount
        seat.live = max(seat.live - amount, ZERO)
        if seat is self.leader:
            self.highest = self.matched = seat.live
        self.entries.append((self.street, seat, _RETURN, amount, seat.live, False))
