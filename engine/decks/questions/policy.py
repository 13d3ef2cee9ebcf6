"""What every simulated game shares: the deck, the rules, and how the player chooses."""

import numpy as np

from engine.decks.questions.conditions import Cards, Condition, Count, counts_in
from engine.decks.questions.judging import Flags, Judge, Piles
from engine.decks.questions.kinds import Kinds
from engine.decks.questions.piles import sizes_of
from engine.decks.questions.rules import Dealing


class Policy:
    def __init__(self, kinds: Kinds, dealing: Dealing, keep: Judge | None, goal: Condition | None) -> None:
        self.kinds, self.dealing, self.keep = kinds, dealing, keep
        self.deck = np.array(kinds.counts, np.int64)
        self._flags: dict[Cards, Flags] = {}
        self.users = []  # for each effect; a card in several has the first
        unused = np.ones(len(self.deck), bool)
        for effect in dealing.effects:
            self.users.append(self.flags(effect.cards) & unused)
            unused &= ~self.users[-1]
        self._goals: dict[Cards, list[tuple[Count, bool]]] = {}
        for count, is_wanted in counts_in(goal):
            if count.zone == "hand":
                self._goals.setdefault(count.cards, []).append((count, is_wanted))

    def flags(self, cards: Cards) -> Flags:
        if cards not in self._flags:
            self._flags[cards] = np.array(self.kinds.flags(cards), bool)
        return self._flags[cards]

    def best_card(self, hands: Piles, choices: Piles) -> Piles:
        """One card from each pile of choices, if it has any: the one that helps the most unmet counts."""
        score = np.zeros_like(hands)
        for cards, goals in self._goals.items():
            flags = self.flags(cards)
            held = sizes_of(hands * flags)
            gain = np.zeros_like(held)
            for count, is_wanted in goals:
                helps = (held < count.least).astype(np.int64) - (
                    count.most is not None and held >= count.most
                )
                gain += helps if is_wanted else -helps
            score += np.outer(gain, flags)
        # Of equals, the last kind: the one that would go to the bottom last.
        rank = np.where(
            choices > 0, score * len(self.deck) + np.arange(len(self.deck)), np.iinfo(np.int64).min
        )
        taken = np.zeros_like(choices)
        taken[np.arange(len(hands)), rank.argmax(axis=1)] = sizes_of(choices) > 0
        return taken
