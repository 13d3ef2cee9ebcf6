"""Plays many games side by side, from the shuffle to a turn."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from engine.decks.questions.formulas import OFFERED, Place
from engine.decks.questions.judging import Flags, Piles
from engine.decks.questions.piles import Numbers, first_of, off_the_top, sizes_of
from engine.decks.questions.policy import Policy
from engine.decks.questions.rules import Effect, London, Replace
from engine.decks.questions.tasks import Task

_DRAWS_A_ROUND = 200  # what a round of effects costs, however few games are still in it


class Event(NamedTuple):
    turn: int
    what: str
    cards: Numbers  # by kind
    source: int | None = None  # the kind whose effect it is


class Games:
    """A single game keeps its `events`."""

    def __init__(
        self, policy: Policy, random: np.random.Generator, games: int, thrown: Numbers | None = None
    ) -> None:
        """`thrown` is by kind: the cards that a `Replace` mulligan sends back, whatever it would keep."""
        self._thrown = thrown
        self._policy, self._dealing, self._random = policy, policy.dealing, random
        self._all = np.arange(games)
        self._library = np.tile(policy.deck, (games, 1))
        self._hand, self._used, self._bottom, self._milled = np.zeros((4, *self._library.shape), np.int64)
        self._turn = 0
        self.draws = games  # a measure of the work done, in single games drawing once
        self.is_valid = np.ones(games, bool)  # false where a hand must be redrawn: the game does not count
        self.piles: dict[Place, Piles] = {}
        self.events: list[Event] = []

    def play(self, places: Collection[Place], turns: Collection[int] = ()) -> Task[None]:
        """Fills `piles` for the places. With no effects, it steps only to their turns and to `turns`."""
        yield from self._open()
        prizes = self._take(self._all, self._dealing.prize_count)
        self.piles[Place("prizes")] = self._note("prizes", prizes)
        stops = sorted({0, *turns, *(place.turn for place in places)})
        for turn in range(stops[-1] + 1) if self._dealing.effects else stops:
            cards = self._dealing.drawn_by(turn) - self._dealing.drawn_by(self._turn)
            self._turn = turn
            self._hand += self._note("draw", self._take(self._all, cards))
            yield from self._use_effects()
            for place in places:
                if place.turn == turn and place.zone != "prizes":
                    self.piles[place] = self._pile(place.zone)
            yield

    def _pile(self, zone: str) -> Piles:
        if zone == "deck":
            return np.array(self._library + self._bottom)
        return np.array(self._hand if zone == "hand" else self._milled)

    def _note(self, what: str, cards: Piles, source: int | None = None) -> Piles:
        if len(self._all) == 1 and cards.any():
            self.events.append(Event(self._turn, what, cards[0].copy(), source))
        return cards

    def _take(self, games: Numbers, cards: Numbers | int) -> Piles:
        """From the top of the library and, once that is gone, from the cards put on the bottom."""
        if not np.any(cards):
            return np.zeros((len(games), len(self._policy.deck)), np.int64)
        self.draws += len(games)
        rows = slice(None) if games is self._all else games  # a slice copies nothing
        taken = off_the_top(self._random, self._library[rows], cards)
        self._library[rows] -= taken
        if (lacking := cards - sizes_of(taken)).any():
            last = off_the_top(self._random, self._bottom[games], lacking)
            self._bottom[games] -= last
            taken += last
        return taken

    def _open(self) -> Task[None]:
        mulligan = self._dealing.mulligan
        if isinstance(mulligan, London):
            yield from self._london(mulligan)
        else:
            self._hand += self._take(self._all, self._dealing.hand_size)
            self.is_valid = self._is_kept(self._hand)
        if isinstance(mulligan, Replace):
            unwanted = self._hand * ~self._policy.flags(mulligan.keep)
            thrown = unwanted if self._thrown is None else np.minimum(self._hand, self._thrown)
            self._note("thrown back", thrown)
            self._hand += self._take(self._all, thrown.sum(axis=1)) - thrown
            self._library += thrown
        self._note("opening hand", self._hand)

    def _is_kept(self, hands: Piles) -> Flags:
        keep = self._policy.keep
        return keep.holds({OFFERED: hands}, len(hands)) if keep else np.ones(len(hands), bool)

    def _london(self, london: London) -> Task[None]:
        size, is_land = self._dealing.hand_size, self._policy.flags(london.lands)
        games = self._all
        for taken in range(london.most + 1):
            hands = off_the_top(self._random, self._library.take(games, axis=0), size)
            is_kept = self._is_kept(hands) | (taken == london.most)
            self._note("mulligan", hands[~is_kept])
            kept, hands, games = games[is_kept], hands[is_kept], games[~is_kept]
            self._library[kept] -= hands
            if cards := london.bottomed(taken):
                by_lands = np.array([london.lands_bottomed(lands, size, cards) for lands in range(size + 1)])
                lands = by_lands[sizes_of(hands * is_land)]
                bottom = first_of(hands * is_land, lands) + first_of(hands * ~is_land, cards - lands)
                self._bottom[kept] = self._note("bottom", bottom)
                hands = hands - bottom
            self._hand[kept] = hands
            yield

    def _use_effects(self) -> Task[None]:
        """Each effect in order, a card at a time, round and round until no game has one to use."""
        effects = self._dealing.effects
        uses = np.zeros((len(effects), len(self._all)), np.int64)
        games = self._all
        while len(games):
            before = uses.sum(axis=0)
            for effect, users, used in zip(effects, self._policy.users, uses, strict=True):
                if self._turn < effect.from_turn:
                    continue
                self.draws += len(games) + _DRAWS_A_ROUND
                ready = (self._hand.take(games, axis=0) - self._used.take(games, axis=0)) * users
                can = (sizes_of(ready) > 0) & (effect.per_turn is None or used[games] < effect.per_turn)
                if can.any():
                    card, playing = first_of(ready.compress(can, axis=0), 1), games[can]
                    self._used[playing] += card
                    used[playing] += 1
                    yield from self._resolve(effect, playing, int(card[0].argmax()))
            games = np.flatnonzero(uses.sum(axis=0) > before)

    def _resolve(self, effect: Effect, games: Numbers, source: int) -> Task[None]:
        if effect.action == "draw":
            self._hand[games] += self._note("draws", self._take(games, effect.amount), source)
        elif effect.action == "mill":
            self._milled[games] += self._note("mills", self._take(games, effect.amount), source)
        elif effect.action == "look":
            seen = self._take(games, effect.amount)
            self._bottom[games] += self._note(
                "passes over", seen - self._find(effect, games, seen, source), source
            )
        else:
            self._library[games] += self._bottom[games]  # a search ends in a shuffle
            self._bottom[games] = 0
            for _ in range(effect.amount):
                found = self._find(effect, games, self._library[games], source)
                self._library[games] -= found
                if not found.any():
                    break
                yield
        yield

    def _find(self, effect: Effect, games: Numbers, among: Piles, source: int) -> Piles:
        card = self._policy.best_card(
            self._hand.take(games, axis=0), among * self._policy.flags(effect.target)
        )
        self._hand[games] += self._note("finds", card, source)
        return card
