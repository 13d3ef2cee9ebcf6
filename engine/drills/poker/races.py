"""Two known hands, and what each next card does to them."""

from dataclasses import dataclass

from engine.cards import DECK, Card
from engine.poker import Combo, cards_of
from engine.poker.evaluator import hand_value, hand_values

TWO_CARDS_TO_COME = "The exact figure also counts runner-runner hands, and outs that the river undoes."


@dataclass(frozen=True)
class Race:
    now: tuple[int, int]  # the values of the hero's hand and the opponent's; higher wins
    after: dict[Card, tuple[int, int]]  # the same after each unseen card, from the highest

    @classmethod
    def of(cls, hero: Combo, villain: Combo, board: tuple[Card, ...]) -> "Race":
        hands = [(*cards_of(combo), *board) for combo in (hero, villain)]
        unseen = [card for card in reversed(DECK) if card not in hands[0] and card not in hands[1]]
        own, other = (hand_values([(*hand, card) for card in unseen]).tolist() for hand in hands)
        after = dict(zip(unseen, zip(own, other, strict=True), strict=True))
        return cls((hand_value(hands[0]), hand_value(hands[1])), after)

    @property
    def is_behind(self) -> bool:
        return self.now[0] < self.now[1]

    @property
    def wins(self) -> list[Card]:
        return [card for card, (own, other) in self.after.items() if own > other]

    @property
    def ties(self) -> list[Card]:
        return [card for card, (own, other) in self.after.items() if own == other]

    @property
    def losses(self) -> list[Card]:
        return [card for card, (own, other) in self.after.items() if own < other]


def rule_of_thumb(outs: int, board: tuple[Card, ...]) -> str:
    factor = 4 if len(board) == 3 else 2
    return f"The rule of {factor} makes that {outs} × {factor} = {outs * factor}% by the river."
