import pytest

from engine.cards import standard_with
from engine.poker import GAMES, custom_game
from engine.poker.showdown import categories_of_values, category_names, describe_cards, rank_hands

ALL = {**GAMES, "jokers": custom_game(standard_with(jokers=2))}


@pytest.mark.parametrize(
    ("key", "hand", "board", "lines"),
    [
        ("stud", "", "", ()),
        ("stud", "As", "", ("Ace high",)),
        ("stud", "6s6dKh", "", ("Pair of sixes",)),
        ("stud", "KsKd9h9c2s2d", "", ("Two pair, kings and nines",)),
        ("stud8", "As2d3h4c5s9d9h", "", ("Straight, five high", "Low 5-4-3-2-A")),
        ("stud8", "As2dKh", "", ("Ace high", "Low draw 2-A")),
        ("stud8", "KsKdKh9c9s", "", ("Full house, kings over nines", "No low")),
        ("razz", "KsAd2h2c", "", ("Low draw K-2-A",)),
        ("razz", "8s6d4h2cAsKd", "", ("Low 8-6-4-2-A",)),
        ("razz", "8s8d4h4c2sAd", "", ("Paired low 8-4-4-2-A",)),
        ("omaha", "AsAhAdKc", "", ("Pair of aces",)),
        ("omaha", "AhKd7c3s", "Th8h6h4h2h", ("Ace high",)),
        ("omaha", "AhKh7c3s", "ThJhQh", ("Royal flush",)),
        ("omaha8", "Ah2h3c4c", "2d6h7s", ("Pair of twos", "Low 7-6-3-2-A")),
        ("omaha8", "Ah2h3c4c", "Kd6h7s", ("Ace high", "Low draw 7-6-2-A")),
        ("omaha8", "Ah2h3c4c", "KdQh7s9c", ("Ace high", "No low")),
        ("omaha8", "AhAdKcQc", "", ("Pair of aces", "No low")),
        ("shortdeck", "As6d", "7h8c9s", ("Straight, nine high",)),
        ("shortdeck-trips", "9d9h", "7h8c9sTsJd", ("Three nines",)),
        ("jokers", "JkJk", "7h7c7s", ("Five sevens",)),
    ],
)
def test_descriptions(key, hand, board, lines):
    deck = ALL[key].deck
    assert describe_cards(ALL[key], deck.parse(hand), deck.parse(board)) == lines


@pytest.mark.parametrize(
    ("key", "hand", "board", "name"),
    [
        ("omaha", "KsKd9h2c", "9c9s3d", "Three of a kind"),
        ("shortdeck", "AsKs", "6s7sJs", "Flush"),
        ("razz", "As2d3h4c5s", "", "Five low"),
        ("razz", "KsQdJhTc9s", "", "King low"),
        ("razz", "AsAd2h3c4s", "", "Paired low"),
        ("jokers", "JkAs", "AhAcAd", "Five of a kind"),
    ],
)
def test_categories(key, hand, board, name):
    game = ALL[key]
    highs, _ = rank_hands(game, [game.deck.parse(hand)], [game.deck.parse(board)])
    assert category_names(game)[categories_of_values(game, highs[0])] == name
