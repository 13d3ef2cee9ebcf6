import json

import pytest

from engine.cards import BLANK_JOKER, BUG, SHORT_DECK, DeckEntry, Face, read_deck, standard_with, write_deck
from engine.errors import CardError, FileError

ONE_JOKER = """{"deck": {"standard": true, "cards": [
  {"rank": "Ace", "suit": "Spades", "wild": false},
  {"rank": "Joker", "suit": "Wild", "wild": true, "wild_type": "any_rank"}]}}"""


def listed(*cards, **fields):
    return read_deck(json.dumps({"deck": {"cards": cards, **fields}}))


@pytest.mark.parametrize(
    "content",
    [
        ONE_JOKER,
        ONE_JOKER.upper().replace("TRUE", '"yes"').replace("FALSE", "0"),
        ONE_JOKER.replace("\n", " // a note\r\n").replace("}]", "},]").encode("utf-16"),
        ONE_JOKER.replace('"', "”").encode("cp1252"),
        ("\ufeff" + ONE_JOKER.replace('"Ace"', '" a "').replace("Spades", "♠\ufe0f")).encode(),
        '{"version": 1, "standard": true, "deck": [{"name": "joker", "wildType": "Any card"}, null]}',
    ],
)
def test_one_deck_written_in_many_ways(content):
    assert read_deck(content).poker_deck().faces == standard_with(jokers=1).faces


def test_the_usual_52_can_be_changed_by_card_rank_or_suit():
    assert listed(standard=True, remove=[2, "threes", {"rank": "Four"}, "5"]).poker_deck() == SHORT_DECK
    assert (
        listed({"rank": 2, "wild": True}, standard=True).poker_deck().faces
        == standard_with(jokers=0, wild_rank=0).faces
    )
    deck = listed(
        {"rank": "Ten", "suit": "h", "count": 3},
        {"suit": "Hearts", "count": 2},
        {"rank": "K", "suit": "d", "count": 0},
        standard=True,
        remove=["Clubs", "Ace of Spades", "10d"],
    ).poker_deck()
    assert len(deck) == (12 * 2 + 3) + 11 + 12


@pytest.mark.parametrize(
    ("card", "face"),
    [
        ({"rank": "Joker"}, BLANK_JOKER),
        ({"rank": "Joker", "suit": "Wild", "wild": False, "wild_type": "any_rank"}, BLANK_JOKER),
        ({"rank": "Joker", "suit": "Red", "wild_type": "bug"}, BUG),
        ({"rank": "Joker", "wild_type": "specific_rank", "wild_rank": "K"}, Face(None, None, True, 11)),
        ({"rank": "Joker", "wild_type": "one suit", "wild_for": "♥"}, Face(None, None, True, None, 2)),
        ({"rank": "Joker", "suit": "Hearts", "wild_type": "specific_suit"}, Face(None, None, True, None, 2)),
        ({"rank": "Ace", "suit": "Wild", "wild_type": "specific_rank"}, Face(None, None, True, 12)),
        ({"rank": 10, "suit": "c", "wild": True, "wild_type": "specific_rank"}, Face(8, 0, True, 8)),
        ({"rank": 10, "suit": "c", "wild_for": "ace"}, Face(8, 0, True, 12)),
    ],
)
def test_kinds_of_wild_card(card, face):
    assert listed(card).poker_faces() == [face]


def test_any_game_s_cards_are_kept_and_poker_says_why_not():
    tarot = listed(
        {"name": "The Fool", "value": 4.5, "image": "fool.png"},
        {"rank": "Knight", "suit": "Épées", "count": "2"},
        {"rank": "knight", "suit": "Cups", "value": 0},
        name="Tarot",
        hole_cards=3,
    )
    assert tarot.entries == (
        DeckEntry(name="The Fool", value=4.5),
        DeckEntry("Knight", "Épées", 2),
        DeckEntry("Knight", "Cups", value=0),
    )
    assert tarot.game_counts == {"hole_size": 3}
    assert '"image"' in tarot.notes[0]
    assert read_deck(write_deck(tarot)) == tarot
    assert [entry.rank for entry in listed({"rank": "A"}, {"rank": "B"}).entries] == ["A", "B"]
    for deck, cause in (
        (tarot, '"The Fool" has no rank from 2 to ace'),
        (listed("Ah", "Ace"), '"Ace" has no suit'),
        (listed("Ah", "Kh"), "needs 5 cards, and the deck has 2"),
        (listed({"rank": "A", "suit": "h", "count": 10_000}), "up to 200 cards, not 10,000"),
        (listed(*(f"Ace of Suit {n}" for n in range(9))), "up to 8 suits, not 9"),
        (listed({"rank": "Joker", "count": 5}), "jokers alone"),
    ):
        with pytest.raises(CardError, match=cause):
            deck.poker_deck()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "is empty"),
        ('{"deck":\n{"cards": [}}', "Line 2, column 12"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 5_000_001, "limited to 5 MB"),
        ('{"version": 2, "deck": {}}', "needs a newer Runout"),
        ('{"deck": {"cards": []}}', "has no cards"),
        ('["Ah", {"rank": "K", "suit": "h", "count": "five"}]', 'Card 2, "K of h": "count" must be a whole'),
        ('[{"rank": "K", "count": 3.5}]', 'not "3.5"'),
        ('[{"rank": "K", "value": NaN}]', "must be a number"),
        ('[{"rank": "K", "wlid": true}]', 'Card 1: unknown field "wlid"; you may mean "wild"'),
        ('[{"rank": "K", "rank": "Q"}]', "given twice"),
        ('[{"rank": "Joker", "wild_type": "specific_rank"}]', "say which rank"),
        ('[{"rank": "Joker", "wild_type": "any_rank", "wild_suit": "h"}]', "disagree"),
        ('[{"rank": "Joker", "wild_type": "sometimes"}]', 'unknown "wild_type" "sometimes"'),
        ('{"standard": true, "remove": ["Harts"]}', '"Harts" cannot be removed'),
        ('[{"rank": "A", "count": 10000}, "Kh"]', "this has 10,001"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_names_its_fault(content, cause):
    with pytest.raises(FileError) as refusal:
        read_deck(content)
    assert cause in str(refusal.value)
