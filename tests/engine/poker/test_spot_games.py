"""Spots of every game: changing the game, and their text."""

from dataclasses import replace

import pytest

from engine.cards import parse_cards
from engine.errors import DealError, InputError
from engine.poker import GAMES, HOLDEM, Seat, Spot, change_game, format_spot, parse_range, parse_spot
from tests.engine.poker.game_spots import SPOTS

HERO = Seat(name="Hero", cards=parse_cards("As5s"), stack=250)
VILLAIN = Seat(name="Villain", range=parse_range("QQ+, 22"), uses_range=True)
FLOP = Spot(seats=(HERO, VILLAIN), board=parse_cards("Kd4h9cTs"), dead=parse_cards("2d7d"))


def test_short_deck_keeps_the_cards_that_it_has_in_their_places():
    spot = change_game(FLOP, GAMES["shortdeck"])
    king, nine, ten = parse_cards("Kd9cTs")
    assert (spot.board, spot.dead) == ((king, None, nine, ten), parse_cards("7d"))
    assert spot.seats == (replace(HERO, cards=parse_cards("As")), VILLAIN)


def test_a_range_sits_out_a_game_that_it_does_not_suit_and_returns():
    omaha = change_game(FLOP, GAMES["omaha"])
    assert not omaha.seats[1].uses_range
    assert change_game(omaha, HOLDEM) == FLOP

    patterned = omaha.with_seat(1, replace(omaha.seats[1], pattern="AA**", uses_range=True))
    stud = change_game(patterned, GAMES["stud"])
    assert (stud.board, stud.seats[1].uses_range) == ((), False)
    assert change_game(stud, GAMES["omaha8"]).seats == patterned.seats


def test_cards_set_aside_do_not_come_back_to_clash():
    spot = FLOP.with_seat(1, replace(VILLAIN, cards=parse_cards("Kd4h")))
    assert change_game(spot, GAMES["razz"]).seats[1].cards == ()


def test_omaha_becomes_third_street_and_extra_players_leave():
    seats = (Seat(name="Hero", cards=parse_cards("AsKsQdJd")), *(Seat(name=f"V{n}") for n in range(9)))
    stud = change_game(Spot(seats=seats, game=GAMES["omaha"]), GAMES["stud"])
    assert (stud.seats[0].cards, stud.seats[0].up_cards) == (parse_cards("AsKs"), parse_cards("Qd"))
    assert (len(stud.seats), stud.last_street, stud.layout.board_size) == (8, 0, 1)


def test_the_common_card_leaves_with_the_need_for_it():
    spot = SPOTS["common card"]
    assert spot.with_table(seats=spot.seats[:7], board=spot.board, dead=()).board == ()
    with pytest.raises(DealError, match="deck runs out"):
        spot.with_seat(0, replace(spot.seats[0], cards=parse_cards("2c3c4c")))


@pytest.mark.parametrize("name", SPOTS)
def test_text_comes_back_from_a_quoted_and_wrapped_post(name):
    text = format_spot(SPOTS[name], title=name)
    assert parse_spot(text) == (name, SPOTS[name])
    posted = "\r\n".join(f"> {line}" for line in text.replace("}, ", "},\n").splitlines())
    assert parse_spot(posted) == (name, SPOTS[name])


def test_a_deck_near_the_usual_one_is_written_as_its_differences():
    text = format_spot(SPOTS["jokers"])
    assert "Joker" in text
    assert "Clubs" not in text


def test_stud_text_reads_as_typed_with_the_game_last():
    _, spot = parse_spot(
        "runout spot\nMe hand: ah 2d\nMe shows: 3c 10s\nYou hand: unknown\ngame: RAZZ\nend of spot"
    )
    assert (spot.game.key, spot.seats[0].up_cards, spot.last_street) == ("razz", parse_cards("3cTs"), 1)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Game: Short deck\nBoard: 2s", "Line 3: 2s is not in the short deck"),
        ("Game: Custom game", "Line 2: .* must give its counts"),
        ("Game: Custom game; 1 in hand; 2 on board", "Line 2: A poker hand needs 5 cards"),
        ("Game: Custom game; 2 in hand; 5 on board\nDeck: {", "Line 3"),
        ('Game: Omaha\nDeck: {"standard": true}', "Only a custom game"),
        ("Game: Stud\nBoard: 2s", "The board holds 0 cards"),
        ("Game: Stud\nC range: AA", "not a range"),
        ("Game: Omaha\nC hand: unknown\nC on the flop: keeps set", "Line 4: Ranges are not narrowed"),
        ("C hand: unknown\nC shows: 2s", "C can show 0 cards"),
    ],
)
def test_text_that_does_not_suit_its_game_names_the_cause(lines, cause):
    with pytest.raises(InputError, match=cause):
        parse_spot(f"Runout spot\n{lines}\nA hand: unknown\nB hand: unknown\nEnd of spot")
