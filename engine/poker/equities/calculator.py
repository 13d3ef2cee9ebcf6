"""Equity in one call, from text."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards import Card, Deck
from engine.errors import InputError, labelled
from engine.poker.deal import AnyDeal, Deal, PatternDeal
from engine.poker.equities.options import ComboView, Precision
from engine.poker.equities.refine import refine_equity
from engine.poker.equities.results import Equity, Method
from engine.poker.game import Game, find_game
from engine.poker.pattern_range import PatternRange, read_pattern
from engine.poker.ranges import Range, parse_range
from engine.work import finish, thread_map

Player = str | Range | PatternRange


def equity(
    players: Sequence[Player],
    *,
    board: str | Sequence[Card] = "",
    dead: str | Sequence[Card] = "",
    game: str | Game = "holdem",
    exact: bool = False,
    margin: float | None = None,
    by_combo: int | None = None,
    seed: int | None = None,
    threads: int = 1,
) -> Equity:
    """Each player's equity: exact where that is quick, as hold'em heads-up always is, and otherwise sampled.

    `exact` forces an exhaustive run; `margin` samples until every 95% margin is within it. `by_combo` is a
    seat, from 0, whose equity is also given for each of its combos. Raises InputError for bad input.
    """
    if exact and margin is not None:
        raise InputError("Ask for an exact result or for a margin, not both.")
    if margin is None:
        precision = Precision(Method.EXACT if exact else None, seed=seed)
    else:
        precision = Precision(Method.MONTE_CARLO, margin, seed)
    deal = make_deal(players, board=board, dead=dead, game=game)
    if by_combo is not None and isinstance(deal, PatternDeal):
        raise InputError(f"Equity by combo needs a game with a hand grid, and {deal.game.name} has none.")
    view = None if by_combo is None else ComboView(by_combo, by_combo)
    with thread_map(threads) as chunk_map:
        return finish(refine_equity(deal, precision=precision, view=view, chunk_map=chunk_map))


def make_deal(
    players: Sequence[Player],
    *,
    board: str | Sequence[Card] = "",
    dead: str | Sequence[Card] = "",
    game: str | Game = "holdem",
) -> AnyDeal:
    """Reads a deal. A blank player, or `random`, is an unknown hand. An error says which input it is in."""
    if isinstance(players, str):
        raise InputError('Give the players as a list, such as ["AsKs", "QQ+"].')
    chosen = game if isinstance(game, Game) else find_game(game)
    taken: set[Card] = set()
    if chosen.has_grid:
        ranges = tuple(_read_range(player, seat, chosen) for seat, player in enumerate(players))
        return Deal(ranges, *_read_table(board, dead, chosen.deck, taken), chosen)
    patterns = [_read_pattern(player, seat, chosen, taken) for seat, player in enumerate(players)]
    shared, out = _read_table(board, dead, chosen.deck, taken)
    dealt = chosen.dealt_to(len(players), len(out))
    return PatternDeal(tuple(replace(held, game=dealt) for held in patterns), shared, out, dealt)


def _read_range(player: Player, seat: int, game: Game) -> Range:
    with labelled(f"Player {seat + 1}"):
        if isinstance(player, PatternRange):
            raise InputError(f"{game.name} takes a Range, not a PatternRange.")
        if isinstance(player, Range):
            return player
        return Range.full() if player.strip().lower() in ("", "random") else parse_range(player, game=game)


def _read_pattern(player: Player, seat: int, game: Game, taken: set[Card]) -> PatternRange:
    with labelled(f"Player {seat + 1}"):
        if isinstance(player, Range):
            raise InputError(f"{game.name} has no hand grid, so it takes cards or patterns, not a Range.")
        if isinstance(player, str):
            player = read_pattern(player if player.strip() else "random", game).range
            player = replace(player, cards=game.deck.parse(game.deck.format(player.cards), taken=taken))
    taken.update(player.cards)
    return player


def _read_table(
    board: str | Sequence[Card], dead: str | Sequence[Card], deck: Deck, taken: set[Card]
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Of a card that the deck has several times, text gets a copy that is not yet taken."""
    with labelled("Board"):
        shared = deck.parse(board, taken=taken) if isinstance(board, str) else tuple(board)
    with labelled("Dead cards"):
        return shared, deck.parse(dead, taken={*taken, *shared}) if isinstance(dead, str) else tuple(dead)
