"""The rules, the shoe, the cards seen and the hand, which every tab reads."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from PySide6.QtCore import QObject, Signal

from app.shell.history import History
from app.shell.navigation import BlackjackSpot
from app.shell.page_inputs import PageInputs
from engine.blackjack import (
    ACE,
    MAX_HANDS,
    MAX_SHOE_CARDS,
    PRESETS,
    TEN,
    VALUES,
    Preset,
    Rules,
    Shoe,
    value_plural,
)
from engine.errors import CardError, DealError

PAGE_KEY = "blackjack"
MOST_HAND_CARDS = 22  # twenty-one aces, and the card that busts them

Value = Annotated[int, Meta(ge=ACE, le=TEN)]


class Inputs(Struct, frozen=True):
    rules: Rules = PRESETS[0].rules
    shoe: Shoe = Shoe.of_decks(PRESETS[0].decks)  # as shuffled
    seen: Annotated[tuple[Value, ...], Meta(max_length=MAX_SHOE_CARDS)] = ()  # oldest first
    hand: Annotated[tuple[Value, ...], Meta(max_length=MOST_HAND_CARDS)] = (TEN, 6)
    upcard: Value | None = TEN
    hands: Annotated[int, Meta(ge=1, le=MAX_HANDS)] = 1  # that splitting has made, this one included


class BlackjackModel(QObject):
    """The hand and the upcard are dealt from the remaining shoe, and are not among the cards seen.

    An edit that cannot be made raises InputError, and changes nothing.
    """

    changed = Signal()
    hand_opened = Signal()  # a tab has dealt a hand to be looked at

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._inputs = PageInputs(history, PAGE_KEY, Inputs, self)
        self._inputs.changed.connect(self._follow)
        self._read()

    def _read(self) -> None:
        inputs = self._inputs.value
        self.rules, self.starting_shoe, self.seen = inputs.rules, inputs.shoe, inputs.seen
        self.hand, self.upcard, self.hands = inputs.hand, inputs.upcard, inputs.hands
        # A smaller shoe may be chosen after the cards were seen. Then none remains, and `error` says why.
        self.error = _excess(self.starting_shoe, self.seen)
        self.remaining = None if self.error else self.starting_shoe.without(self.seen)

    def _follow(self) -> None:
        self._read()
        self.changed.emit()

    @property
    def dealt(self) -> tuple[int, ...]:
        return self.hand if self.upcard is None else (*self.hand, self.upcard)

    def set_rules(self, rules: Rules, *, gesture: object = None) -> None:
        self._inputs.edit("change the rules", gesture=gesture, rules=rules)

    def set_shoe(self, shoe: Shoe, *, gesture: object = None) -> None:
        self._inputs.edit("change the shoe", gesture=gesture, shoe=shoe)

    def choose_preset(self, preset: Preset) -> None:
        self._inputs.edit("choose a table", rules=preset.rules, shoe=Shoe.of_decks(preset.decks))

    def see(self, cards: Sequence[int], *, gesture: object = None) -> None:
        self._require_left(cards)
        self._inputs.edit("see a card", gesture=gesture, seen=(*self.seen, *cards))

    def unsee(self, value: int | None = None) -> None:
        """Puts back the latest card seen of that value, or of any."""
        places = [place for place, each in enumerate(self.seen) if value in (None, each)]
        if not places:
            raise CardError(f"No {'cards' if value is None else value_plural(value)} have been seen.")
        self._inputs.edit("put a card back", seen=self.seen[: places[-1]] + self.seen[places[-1] + 1 :])

    def shuffle(self, *, gesture: object = None) -> None:
        self._inputs.edit("shuffle", gesture=gesture, seen=())

    def deal(self, hand: Sequence[int], upcard: int | None, *, gesture: object = None) -> None:
        self._check_deal(hand, upcard)
        self._inputs.edit("change the hand", gesture=gesture, hand=tuple(hand), upcard=upcard)

    def deal_afresh(self, hand: Sequence[int], upcard: int | None) -> None:
        """As `deal`, for a hand that was not split."""
        self._check_deal(hand, upcard)
        self._inputs.edit("change the hand", hand=tuple(hand), upcard=upcard, hands=1)

    def set_hands(self, hands: int) -> None:
        self._inputs.edit("change the split", hands=hands)

    def discard(self) -> None:
        """Moves the hand and the upcard to the cards seen, in one step."""
        self._require_left(self.dealt)
        self._inputs.edit(
            "move the hand to the cards seen", seen=self.seen + self.dealt, hand=(), upcard=None, hands=1
        )

    def open(self, spot: BlackjackSpot) -> None:
        self._inputs.edit(
            "open a blackjack hand",
            rules=spot.rules,
            shoe=Shoe.of_decks(spot.decks),
            seen=spot.seen,
            hand=spot.hand,
            upcard=spot.upcard,
            hands=1,
        )

    def _check_deal(self, hand: Sequence[int], upcard: int | None) -> None:
        """Refuses only cards that the edit adds, so that a hand which the shoe lacks can be taken apart."""
        if len(hand) > MOST_HAND_CARDS:
            raise CardError(f"A hand is limited to {MOST_HAND_CARDS} cards.")
        cards = [*hand] if upcard is None else [*hand, upcard]
        if added := [each for each in cards if cards.count(each) > self.dealt.count(each)]:
            self._require_left(added)

    def _require_left(self, cards: Sequence[int]) -> None:
        if self.remaining is None:
            raise DealError(self.error)
        self.remaining.without(cards)


def _excess(shoe: Shoe, seen: Sequence[int]) -> str:
    for value in VALUES:
        if (count := seen.count(value)) > shoe.count(value):
            return (
                f"More {value_plural(value)} have been seen ({count:,}) than this shoe starts with "
                f"({shoe.count(value):,}). Shuffle, or choose a larger shoe."
            )
    return ""
