from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from engine.decks.bridge import finesse_or_drop, suit_splits
from engine.errors import InputError


def deals(suit, west, east):
    """Each way to give West his vacant places, as the defenders' cards of the suit."""
    for held in combinations(range(west + east), west):
        yield tuple(
            "".join(card for at, card in enumerate(suit) if (at in held) == side) for side in (True, False)
        )


@pytest.mark.parametrize(("missing", "west", "east"), [(4, 5, 5), (5, 3, 7), (6, 2, 4), (1, 0, 3), (7, 6, 5)])
def test_splits_match_every_deal(missing, west, east):
    every = list(deals("Q" + "x" * (missing - 1), west, east))
    splits, lengths = suit_splits(missing, west=west, east=east), [tuple(map(len, each)) for each in every]
    assert {key: share * len(every) for key, share in splits.by_direction.items()} == Counter(lengths)
    assert {key: share * len(every) for key, share in splits.joined.items()} == Counter(
        (max(each), min(each)) for each in lengths
    )
    assert splits.west_holds * len(every) == sum("Q" in held for held, _ in every)


def plays(held, rounds, habit):
    """Each sequence that a defender may play, card by card, with its chance."""
    if not rounds:
        yield "", 1
        return
    if "x" in held or not held:
        options = {"x" if held else "-": 1}
    elif len(held) == 2:
        options = {held[0]: 1 - habit, held[1]: habit}
    else:
        options = dict.fromkeys(held, Fraction(1, len(held)))
    for card, chance in options.items():
        for rest, more in plays(held.replace(card, "", 1), rounds - 1, habit):
            yield card + rest, chance * more


@pytest.mark.parametrize(
    ("suit", "tops", "habit"),
    [
        ("Kxx", 1, 0),
        ("Qxxxx", 2, 0),
        ("Jxxxxx", 3, 0),
        ("QJxx", 2, Fraction(1, 3)),
        ("JTxx", 3, 1),
        ("QJTx", 2, Fraction(1, 2)),
    ],
)
def test_every_guess_matches_playing_out_every_deal(suit, tops, habit):
    honours, tallies = suit.rstrip("x"), {}
    moments = [(done + west, done + east) for done in range(tops) for west, east in ((0, 0), (1, 0), (0, 1))]
    for (west, east), copies in Counter(deals(suit, 4, 6)).items():
        for west_rounds, east_rounds in moments:
            for first, one in plays(west, west_rounds, habit):
                for second, other in plays(east, east_rounds, habit):
                    if (out := set(honours) - set(first + second)) and one * other:
                        guarded = {card for held in (west, east) if len(held) > tops for card in held}
                        tally = tallies.setdefault((first, second), Counter())
                        for key, counts in (
                            ("all", 1),
                            ("finesse", out <= set(west)),
                            ("drop", not out & guarded),
                        ):
                            tally[key] += Fraction(copies * one * other * counts)
    assert len(tallies) >= 5
    for (first, second), tally in tallies.items():
        guess = finesse_or_drop(
            len(suit), honours=honours, west_played=first, east_played=second, west=4, east=6, habit=habit
        )
        assert (guess.finesse, guess.drop) == (tally["finesse"] / tally["all"], tally["drop"] / tally["all"])


def test_the_textbook_guesses():
    restricted = {"west_played": "3, 5", "east_played": "j"}
    assert finesse_or_drop(4, honours="jq", **restricted).finesse == Fraction(11, 17)
    assert finesse_or_drop(4, honours="QJ", habit=1, **restricted).drop == Fraction(12, 23)
    assert finesse_or_drop(4, honours="QJ", habit=0, **restricted).finesse == 1
    assert finesse_or_drop(2, honours="K", west_played="X").drop == Fraction(13, 25)
    assert round(float(finesse_or_drop(4).drop), 4) == 0.5313


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"west": 1, "east": 2}, "4 missing cards cannot lie in 3 vacant places"),
        ({"west": 14}, "from 0 to 13, not 14"),
        ({"honours": "KJ"}, "touching"),
        ({"west_played": "J"}, 'cannot have played "J" with Q missing'),
        ({"west_played": "xx"}, "differ by one"),
        ({"west_played": "Q"}, "no guess is left"),
        ({"west_played": "xx", "east_played": "xx"}, "make it 5 missing"),
        ({"west_played": "xx", "east_played": "x-"}, "no top card is left"),
        ({"west_played": "-x", "east_played": "x"}, "in that order"),
        ({"west_played": "-", "east_played": "-"}, "No layout"),
        ({"habit": float("nan")}, "from 0 to 1"),
    ],
)
def test_a_guess_that_cannot_arise_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        finesse_or_drop(4, **options)
