"""One played hand, whichever site it came from. Money is exact."""

from datetime import datetime
from decimal import Decimal
from enum import IntEnum

from msgspec import Struct

from engine.cards import Card

ZERO = Decimal(0)
PREFLOP, FLOP, TURN, RIVER = range(4)  # stud has five streets: third street is 0 and seventh is 4
SITES = {
    "pokerstars": "PokerStars",
    "ggpoker": "GGPoker",
    "winamax": "Winamax",
    "888": "888",
    "partypoker": "PartyPoker",
    "ipoker": "iPoker",
    "wpn": "WPN",
    "ignition": "Ignition",
    "phh": "PHH",
    "ohh": "OHH",
}


class Act(IntEnum):
    ANTE = 0
    DEAD_BLIND = 1  # like an ante, it does not count towards a call
    SMALL_BLIND = 2
    BIG_BLIND = 3  # also one posted out of position
    STRADDLE = 4
    FOLD = 5
    CHECK = 6
    CALL = 7
    BET = 8
    RAISE = 9
    RETURN = 10  # of an uncalled bet, whether or not the site prints it
    BRING_IN = 11  # stud's forced opening bet

    @property
    def is_choice(self) -> bool:
        return Act.FOLD <= self <= Act.RAISE


class Action(Struct, frozen=True, gc=False):
    street: int
    player: int  # index into the hand's players
    act: Act
    amount: Decimal  # chips added; for a return, chips taken back
    total: Decimal  # the player's live bet on this street afterwards
    is_all_in: bool = False


class Player(Struct, frozen=True, gc=False):
    name: str
    seat: int  # as printed, or 0 if it is not
    position: str  # UTG, UTG+1, UTG+2, UTG+3, LJ, HJ, CO, BTN, SB or BB; heads-up, BTN and BB; empty in stud
    stack: Decimal | None  # before anything is posted; None where it is not known
    cards: tuple[Card, ...]  # those that are known
    put_in: Decimal  # less what was returned
    won: Decimal  # from the pots, after rake; for a player who cashed out, what they were paid
    cashed_out: bool = False
    up_cards: tuple[Card, ...] = ()  # in stud, those of `cards` that were dealt face up, in that order

    @property
    def net(self) -> Decimal:
        return self.won - self.put_in


class Hand(Struct, frozen=True, kw_only=True):
    """It balances: `put_in` + `house_chips` = `pot`, and `pot` + `cash_outs` = `won` + `rake` + `fees`."""

    site: str  # a key of SITES
    id: str  # unique within the site and the scope
    scope: str = ""  # set where ids alone can repeat: PHH, Open Hand History and converted hands
    game: str  # holdem, shortdeck, omaha, omaha5, omaha6, omaha8, omaha5-8, stud, stud8 or razz
    limit: str  # NL, PL or FL; empty where the site does not say
    small_blind: Decimal
    big_blind: Decimal  # above 0; in stud the small bet, and in a game of antes alone the ante
    currency: str  # such as USD; empty for tournament chips, play money and where the site does not say
    tournament: str | None  # its id, or None in a cash game
    table: str
    played_at: datetime | None  # with no zone: in UTC where that can be told, and else as printed
    time_text: str  # as printed
    is_anonymous: bool  # its names do not identify opponents from hand to hand
    players: tuple[Player, ...]  # those dealt in, clockwise from the first after the button
    hero: int | None
    actions: tuple[Action, ...]
    boards: tuple[tuple[Card, ...], ...]  # each run in full; at least one, which may be empty
    pot: Decimal  # before rake, without uncalled bets
    rake: Decimal
    fees: Decimal = ZERO  # jackpot and other drops
    house_chips: Decimal = ZERO  # added to the pot by a promotion
    cash_outs: Decimal = ZERO  # what the site paid those who cashed out, less the winnings they gave up
    cap: Decimal = ZERO  # in a cap game, the most that a player may put in, if anyone reached it
    text: str  # the original, complete enough to be read again by itself
    line: int  # where it starts in its file

    @property
    def key(self) -> str:
        """The same for two copies of a hand, and different for any two hands of one site."""
        return f"{self.id}/{self.scope}" if self.scope else self.id

    @property
    def board(self) -> tuple[Card, ...]:
        return self.boards[0]


class Skipped(Struct, frozen=True):
    """A hand, or a whole file, that was not read."""

    line: int
    reason: str
