"""The options and fields of docs/api.md that no example or other test reads."""

from fractions import Fraction
from math import comb

import pytest
from pytest import approx

from engine.blackjack import strategy_chart
from engine.cards import format_cards
from engine.decks.bridge import contract_odds, finesse_or_drop, partner_odds
from engine.decks.distributions import draw_chance
from engine.decks.questions import Count, Effect, London, deck_chance, group, named
from engine.errors import InputError
from engine.poker import combo_of, format_range, parse_range
from engine.poker.draw import draw_equity, optimal_return
from engine.poker.frequencies import hand_frequencies
from engine.poker.push_fold import push_fold
from engine.poker.solver import solve

DECK = "24 Forest #Lands\n36 Grizzly Bears"
A_LAND = Count(group("Lands"))


def no_land(cards):
    return Fraction(comb(36, cards), comb(60, cards))


def test_poker_options_and_fields():
    assert format_range(parse_range("AA:0.5"), style="flopzilla") == "[50]AA[/50]"
    assert hand_frequencies(5, game="shortdeck").total == comb(36, 5)
    assert push_fold([10, 10], payouts=[70, 30]).unit == "prize_pool"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: format_range(parse_range("AA"), style="fancy"), "Unknown style"),
        (lambda: hand_frequencies(5, threads=0), "threads"),
        (lambda: optimal_return("jacks", threads=1.5), "threads"),
        (lambda: draw_equity("AhKhQhJh9h", opponent_draws=1, threads=257), "threads"),
        (lambda: strategy_chart(threads=-1), "threads"),
        (lambda: deck_chance(DECK, A_LAND, game="chess"), "Unknown game"),
        (lambda: deck_chance(DECK + "\n3.5 Opt", A_LAND), "Line 3"),
        (lambda: deck_chance(DECK, Count(group("Land"))), 'no group "Land"'),
        (lambda: deck_chance(DECK, A_LAND, effects=[Effect(named("Opt"))]), 'no card "opt"'),
        (lambda: combo_of(3, 3), "two different cards"),
        (lambda: format_cards([-1]), "0 to 51"),
    ],
)
def test_bad_options_are_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_what_cannot_be_drawn_has_no_chance():
    assert draw_chance(deck=60, draw=7, want="4:5+") == 0
    assert deck_chance(DECK, Count(group("Lands"), least=8)).fraction == 0


def test_a_solution_names_its_actions():
    solution = solve("AA", "KK", board="2c3d7d8c9h", pot=100, stack=200, oop_bets="50, allin", threads=2)
    bets = solution.node().actions[1:]
    assert [(each.amount, each.is_all_in) for each in bets] == [(50, False), (200, True)]
    assert solution.seconds > 0


def test_bridge_options_and_fields():
    assert finesse_or_drop(4, honours="QJ", west_played="xx", east_played="J").neither == 0
    assert partner_odds("AKxx.Qxx.xx.Kxxx", fit=7).has_fit == 1  # 26 cards in four suits
    assert contract_odds(4, "major", chance=0.5).stop == 3


@pytest.mark.parametrize(
    ("options", "seen"),
    [
        ({"game": "magic"}, 7),
        ({"game": "magic", "going_first": False}, 8),
        ({"game": "magic", "first_skips_draw": False, "draws": 2}, 9),
        ({"game": "yugioh"}, 5),
        ({"game": "other", "hand": 3}, 4),
    ],
)
def test_the_cards_seen_by_the_first_turn(options, seen):
    assert deck_chance(DECK, Count(named("FOREST"), turn=1), **options).fraction == 1 - no_land(seen)


def test_mulligans():
    free = London(A_LAND, most=1, first_is_free=True)
    assert deck_chance(DECK, A_LAND, mulligan=free).fraction == 1 - no_land(7) ** 2
    basics = "8 Pikachu #Basic Pokémon\n52 Potion"
    assert deck_chance(basics, Count(named("Pikachu")), game="pokemon").fraction == 1


def test_a_seed_fixes_a_sampled_chance():
    # One card of three is dealt. Only an Opt draws, and it finds the Forest half the time.
    options = {"hand": 1, "draws": 0, "effects": [Effect(named("Opt"))]}
    one, again, other = (
        deck_chance("1 Forest\n1 Opt\n1 Shock", Count(named("Forest"), turn=1), seed=seed, **options)
        for seed in (-1, -1, 2)
    )
    assert one.probability == again.probability != other.probability
    assert (one.method, one.fraction) == ("monte_carlo", None)
    assert one.probability == approx(1 / 3 + 1 / 6, abs=2 * one.margin)
